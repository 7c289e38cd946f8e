//! Runs a contestant's program once, as a judge does, and leaves none of its processes behind.
//!
//! A fresh copy of numtab, the `supervisor`, starts and watches the program. It has no other
//! child, so all that it adopts, measures and kills is the program's. It is also small, which
//! matters because a process's peak memory is never less than its parent's was.

#[allow(unsafe_code)]
pub mod interrupt;
pub mod launch;
#[allow(unsafe_code)]
mod own_binary;
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod procfs;
pub mod supervisor;
#[allow(unsafe_code)]
mod tree;
mod usage;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Duration;
use std::{env, fs};

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::io::bounded::{read_ends, read_start};
use crate::problem::MAX_TEST_LEN;
use supervisor::{Report, Request, Streams};
pub use tree::MonitoringMode;
pub use usage::{MIB, Usage};

/// How much is kept of each end of a stream that is only shown, and not compared.
const KEPT_END_LEN: usize = 1 << 16;

/// The environment variable that names the temporary directory.
const TEMP_DIRECTORY_VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

/// A block of a usual disk.
const BLOCK_LEN: u64 = 4096;

#[derive(Clone, Serialize, Deserialize)]
pub struct Program {
    pub path: OsString,
    pub arguments: Vec<OsString>,
    /// CPU time.
    pub time_limit: Duration,
    /// The wall-clock time after which a program that uses little CPU is taken to hang. Time spent
    /// waiting for a core does not count, where the system tells.
    pub wall_clock_limit: Duration,
    /// Resident memory, in bytes.
    pub memory_limit: u64,
    /// Whether the input comes through a pipe, and not from a file.
    pub is_piped: bool,
    pub monitoring_mode: MonitoringMode,
}

/// How a run ended.
#[derive(Serialize, Deserialize)]
pub enum Termination {
    Succeeded,
    /// It ended by a signal or with an error code, which this describes.
    Crashed(String),
    /// It ended by itself in one of those two ways, but had used too much CPU time by then.
    ExitedOverTimeLimit(Box<Termination>),
    /// It was stopped for its CPU time.
    TimeLimitExceeded,
    WallClockLimitExceeded,
    MemoryLimitExceeded,
    OutputLimitExceeded(OutputExcess),
}

/// A stream that has `len` bytes, and may have `limit`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct OutputExcess {
    pub stream: Stream,
    pub len: u64,
    pub limit: u64,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Stream {
    Stdout,
    Stderr,
}

pub struct Run {
    pub termination: Termination,
    /// Whether the program was still running, and had to be killed. A run can pass a limit and yet
    /// end by itself.
    pub was_stopped: bool,
    pub usage: Usage,
    /// The standard output. After a crash it lacks its middle if it is long.
    pub stdout: Vec<u8>,
    /// The standard error, without its middle if it is long.
    pub stderr: Vec<u8>,
}

impl Program {
    /// Runs the program on `input`. A run past `timeout` gives [`Error::Timeout`].
    pub fn run(
        &self,
        input: &[u8],
        answer_len: usize,
        timeout: Option<Duration>,
    ) -> Result<Run, Error> {
        interrupt::check()?;
        // No right answer comes near this, even with CRLF.
        let output_limit = (8 * MAX_TEST_LEN).max(answer_len.saturating_mul(3));
        let directory = tempfile::tempdir().map_err(describe_directory_error)?;
        let streams = Streams::within(directory.path());
        fs::write(&streams.stdin, input).map_err(describe_storage_error)?;
        let Report { termination, was_stopped, usage } = ask_supervisor(&Request {
            program: self.clone(),
            directory: directory.path().into(),
            output_limit: output_limit as u64,
            timeout,
        })?;
        // Too much output is a failure however much of it was stored.
        if !matches!(termination, Termination::OutputLimitExceeded(_)) {
            let stored_len = fs::metadata(&streams.stdout).map_err(Error::system)?.len();
            let missing_len = (answer_len as u64).saturating_sub(stored_len);
            check_free_space(directory.path(), missing_len).map_err(describe_storage_error)?;
        }
        let stdout = match termination {
            Termination::Crashed(_) => read_ends(&streams.stdout, KEPT_END_LEN),
            _ => read_start(&streams.stdout, output_limit),
        };
        let stdout = stdout.map_err(Error::system)?;
        let stderr = read_ends(&streams.stderr, KEPT_END_LEN).map_err(Error::system)?;
        Ok(Run { termination, was_stopped, usage, stdout, stderr })
    }
}

/// Only the program learns that one of its writes has failed, so this tries whether the part of the
/// answer that is missing would fit, and a block more. On ext4 a large write can fail where a block
/// alone still fits.
fn check_free_space(directory: &Path, missing_len: u64) -> io::Result<()> {
    let mut zeros = io::repeat(0).take(missing_len + BLOCK_LEN);
    io::copy(&mut zeros, &mut File::create(directory.join("probe"))?).map(drop)
}

/// The error for a temporary directory that could not be created.
fn describe_directory_error(error: io::Error) -> Error {
    if matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded) {
        return describe_storage_error(error);
    }
    Error::Input(format!(
        "cannot make a temporary directory in {}: {}; set {TEMP_DIRECTORY_VARIABLE} to a writable \
         directory",
        env::temp_dir().display(),
        error.kind()
    ))
}

/// The error for a file of a run that could not be written.
fn describe_storage_error(error: io::Error) -> Error {
    Error::system(format!(
        "cannot store its input and output in the temporary directory {}: {}; set \
         {TEMP_DIRECTORY_VARIABLE} to a directory with more free space",
        env::temp_dir().display(),
        error.kind()
    ))
}

fn ask_supervisor(request: &Request) -> Result<Report, Error> {
    let Output { status, stdout: reply, .. } = run_supervisor(request).map_err(Error::system)?;
    interrupt::check()?;
    serde_json::from_slice(&reply).map_err(|_| {
        Error::system(format_args!("its supervisor process ended with no reply ({status})"))
    })?
}

fn run_supervisor(request: &Request) -> io::Result<Output> {
    let mut command = Command::new(own_binary::path(request.program.monitoring_mode)?);
    command.arg(supervisor::FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = tree::own_group(&mut command).spawn()?;

    let mut control_pipe = child.stdin.take().expect("it is piped");
    let line = serde_json::to_string(request).expect("a request is plain data") + "\n";
    // This fails only if the supervisor has died, which its missing reply shows.
    let _ = control_pipe.write_all(line.as_bytes());
    interrupt::hold_control_pipe(control_pipe);
    child.wait_with_output()
}
