//! The copy of numtab that runs a program once, within its limits, and reports how that ended.
//!
//! It reads a [`Request`] as one line of JSON, and replies with a `Result<Report, Error>`.
//!
//! The program writes to files, and a thread of its own feeds the pipe. So nothing blocks if it
//! reads no input, writes before it reads, or has a child that keeps a stream open.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{io, thread};

use serde::{Deserialize, Serialize};

use super::{
    MonitoringMode, OutputExcess, Program, Stream, Termination, Usage, describe_storage_error,
    interrupt, launch, tree,
};
use crate::error::Error;

/// The only argument of a supervisor. It is no part of the command line that users are promised.
pub const FLAG: &str = "--supervise";

/// Debugging output is allowed, but not enough of it to fill a disk.
const MAX_STDERR_LEN: u64 = 256_000_000;

/// How often a running program is measured. It can touch some tens of megabytes in that time.
const SAMPLE_PERIOD: Duration = Duration::from_millis(10);

/// The exit code of `env`, as in `#!/usr/bin/env python3`, when it finds no such program.
const NOT_FOUND_CODE: i32 = 127;

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub program: Program,
    /// Where the [`Streams`] are. A `PathBuf` is serialised only if it is UTF-8.
    pub directory: OsString,
    pub output_limit: u64,
    pub timeout: Option<Duration>,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub termination: Termination,
    pub was_stopped: bool,
    pub usage: Usage,
}

/// The files for the program's standard streams.
pub struct Streams {
    pub stdin: PathBuf,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
}

impl Streams {
    pub fn within(directory: &Path) -> Streams {
        let [stdin, stdout, stderr] =
            ["stdin", "stdout", "stderr"].map(|name| directory.join(name));
        Streams { stdin, stdout, stderr }
    }
}

/// Does a supervisor's job, and gives its reply.
pub fn serve() -> Vec<u8> {
    let reply = read_request().map_err(Error::system).and_then(|request| supervise(&request));
    serde_json::to_vec(&reply).expect("a reply is plain data")
}

fn read_request() -> io::Result<Request> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    Ok(serde_json::from_str(&line)?)
}

fn supervise(request: &Request) -> Result<Report, Error> {
    stop_on_interrupt().map_err(Error::system)?;
    let program = &request.program;
    if let Some(remedy) = launch::source_file(&program.path) {
        return Err(describe_launch_error(program, remedy));
    }
    let streams = Streams::within(Path::new(&request.directory));
    let stdout = File::create(&streams.stdout).map_err(describe_storage_error)?;
    let stderr = File::create(&streams.stderr).map_err(describe_storage_error)?;
    let command =
        build_command(program, &streams.stdin, &stdout, &stderr).map_err(Error::system)?;
    let find_output_excess = || {
        let stdout = check_output_len(Stream::Stdout, &stdout, request.output_limit)?;
        Ok(stdout.or(check_output_len(Stream::Stderr, &stderr, MAX_STDERR_LEN)?))
    };

    let start = Instant::now();
    let mut child = tree::spawn(command, program.memory_limit, program.monitoring_mode)
        .map_err(|error| describe_launch_error(program, launch::explain(&program.path, &error)))?;
    let watched = watch(request, &mut child, find_output_excess);
    let total = tree::kill(child, program.monitoring_mode);
    let Report { termination, was_stopped, usage } = watched?;
    let usage = usage.max(total.unwrap_or(Usage { time: start.elapsed(), memory: 0 }));
    let termination = match (check_usage(program, usage), termination) {
        (
            Some(Termination::TimeLimitExceeded),
            own @ (Termination::Succeeded | Termination::Crashed(_)),
        ) => Termination::ExitedOverTimeLimit(Box::new(own)),
        (exceeded, termination) => exceeded.unwrap_or(termination),
    };
    Ok(Report { termination, was_stopped, usage })
}

/// Raises an interrupt at a signal, and when the control pipe closes.
fn stop_on_interrupt() -> io::Result<()> {
    interrupt::on_signals()?;
    thread::Builder::new().spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        interrupt::raise();
    })?;
    Ok(())
}

fn describe_launch_error(program: &Program, cause: String) -> Error {
    Error::at(format_args!("cannot run {}", program.path.display()), cause)
}

fn build_command(
    program: &Program,
    stdin: &Path,
    stdout: &File,
    stderr: &File,
) -> io::Result<Command> {
    let mut command = Command::new(&program.path);
    command
        .args(&program.arguments)
        .stdin(feed(File::open(stdin)?, program.is_piped)?)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    Ok(command)
}

fn check_output_len(
    stream: Stream,
    file: &File,
    limit: u64,
) -> Result<Option<OutputExcess>, Error> {
    let len = file.metadata().map_err(Error::system)?.len();
    Ok((len > limit).then_some(OutputExcess { stream, len, limit }))
}

fn feed(mut input: File, is_piped: bool) -> io::Result<Stdio> {
    if !is_piped {
        return Ok(input.into());
    }
    let (reader, mut writer) = io::pipe()?;
    // A program need not read all of its input, so a failed write is nobody's fault.
    thread::Builder::new().spawn(move || drop(io::copy(&mut input, &mut writer)))?;
    Ok(reader.into())
}

/// Waits until the program ends or must be stopped. Gives the most that it was seen to use.
fn watch(
    request: &Request,
    child: &mut Child,
    find_output_excess: impl Fn() -> Result<Option<OutputExcess>, Error>,
) -> Result<Report, Error> {
    let program = &request.program;
    let start = Instant::now();
    let mut meter = Meter::default();
    loop {
        let elapsed = start.elapsed();
        let status = child.try_wait().map_err(Error::system)?;
        interrupt::check()?;
        if request.timeout.is_some_and(|timeout| elapsed > timeout) {
            return Err(Error::Timeout);
        }
        meter.sample_if_due(start, program.monitoring_mode);
        let is_hung = meter.without_waiting() > program.wall_clock_limit;
        let termination = match (find_output_excess()?, status) {
            (Some(excess), _) => Some(Termination::OutputLimitExceeded(excess)),
            (None, Some(status)) => Some(interpret_exit_status(program, status)?),
            (None, None) => check_usage(program, meter.usage)
                .or(is_hung.then_some(Termination::WallClockLimitExceeded)),
        };
        if let Some(termination) = termination {
            return Ok(Report { termination, was_stopped: status.is_none(), usage: meter.usage });
        }
        thread::sleep((elapsed / 8).min(Duration::from_millis(2)));
    }
}

/// What the samples of a running program add up to.
#[derive(Default)]
struct Meter {
    usage: Usage,
    /// When the last sample was taken, from the start of the run.
    elapsed: Duration,
    /// For how much of that time the program was ready to run.
    runnable: Duration,
}

impl Meter {
    fn sample_if_due(&mut self, start: Instant, monitoring_mode: MonitoringMode) {
        if start.elapsed() < self.elapsed + SAMPLE_PERIOD {
            return;
        }
        let sample = tree::sample(monitoring_mode);
        let now = start.elapsed();
        if sample.is_runnable {
            self.runnable += now - self.elapsed;
        }
        self.elapsed = now;
        self.usage = self.usage.max(sample.usage);
    }

    /// The wall-clock time, less that in which the program waited for a core.
    fn without_waiting(&self) -> Duration {
        self.elapsed - self.runnable.saturating_sub(self.usage.time)
    }
}

fn interpret_exit_status(program: &Program, status: ExitStatus) -> Result<Termination, Error> {
    if status.code() == Some(NOT_FOUND_CODE)
        && let Some(cause) = launch::crlf_script(&program.path)
    {
        return Err(describe_launch_error(program, cause));
    }
    Ok(if status.success() {
        Termination::Succeeded
    } else {
        Termination::Crashed(status.to_string())
    })
}

/// The limit that `usage` exceeds, if any.
fn check_usage(program: &Program, usage: Usage) -> Option<Termination> {
    if usage.memory > program.memory_limit {
        Some(Termination::MemoryLimitExceeded)
    } else {
        (usage.time > program.time_limit).then_some(Termination::TimeLimitExceeded)
    }
}
