//! Runs programs and measures them.

#![allow(unsafe_code)]

use std::env;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Instant;

use itertools::Itertools;

/// The first argument of a copy of the benchmark that only reports a program's peak memory.
const PEAK_MEMORY: &str = "--peak-memory-of";

#[derive(Clone, Copy)]
pub enum Feed<'a> {
    File(&'a Path),
    Pipe(&'a [u8]),
}

pub struct Program {
    path: PathBuf,
    arguments: Vec<String>,
    exit_code: i32,
}

impl Program {
    /// Searches `PATH` now, so that no program is timed with that search in it.
    pub fn new<'a>(words: impl IntoIterator<Item = &'a str>) -> Program {
        let mut words = words.into_iter();
        let name = words.next().unwrap_or_default();
        let folders = env::var_os("PATH").filter(|_| !name.contains('/')).unwrap_or_default();
        let found =
            env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file());
        Program {
            path: found.unwrap_or_else(|| name.into()),
            arguments: words.map(str::to_owned).collect(),
            exit_code: 0,
        }
    }

    pub fn expect_exit_code(self, exit_code: i32) -> Program {
        Program { exit_code, ..self }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        // Or `cat` would be timed searching the folders that Cargo names, and loading a locale.
        command.args(&self.arguments).env_remove("LD_LIBRARY_PATH").env("LC_ALL", "C");
        command
    }

    fn failed(&self, how: &str) -> io::Error {
        io::Error::other(format!("{} {how}", self.path.display()))
    }

    pub fn check(&self, input: &Path, answer: &[u8]) -> io::Result<()> {
        let is_right = self.capture_output(input)?.stdout == answer;
        if is_right { Ok(()) } else { Err(self.failed("gives a wrong answer")) }
    }

    pub fn capture_output(&self, input: &Path) -> io::Result<Output> {
        let output = self.command().stdin(File::open(input)?).output();
        output.map_err(|error| self.failed(&format!("cannot run: {error}")))
    }

    /// From spawn to exit, in seconds.
    pub fn time(&self, feed: Feed<'_>) -> io::Result<f64> {
        let mut command = self.command();
        command.stdout(Stdio::null()).stderr(Stdio::null()).stdin(match feed {
            Feed::File(path) => File::open(path)?.into(),
            Feed::Pipe(_) => Stdio::piped(),
        });
        let start = Instant::now();
        let mut child = command.spawn()?;
        if let (Feed::Pipe(bytes), Some(mut pipe)) = (feed, child.stdin.take()) {
            pipe.write_all(bytes)?;
        }
        let status = child.wait()?;
        let seconds = start.elapsed().as_secs_f64();
        let is_expected = status.code() == Some(self.exit_code);
        if is_expected { Ok(seconds) } else { Err(self.failed(&format!("ends with {status}"))) }
    }

    /// In bytes, where the system tells. A child's figure is never less than its parent's was,
    /// so the parent is a fresh copy of the benchmark, which holds no input.
    pub fn peak_memory(&self, input: &Path) -> io::Result<Option<u64>> {
        let mut helper = Command::new(env::current_exe()?);
        helper.arg(PEAK_MEMORY).arg(&self.path).args(&self.arguments).stdin(File::open(input)?);
        Ok(String::from_utf8_lossy(&helper.output()?.stdout).trim().parse().ok())
    }
}

/// Does the helper's part of [`Program::peak_memory`], if this process is one.
pub fn serve_peak_memory() -> Option<io::Result<()>> {
    let mut arguments = env::args_os().skip(1);
    arguments.next().filter(|first| first == PEAK_MEMORY)?;
    let status = Command::new(arguments.next()?).args(arguments).stdout(Stdio::null()).status();
    #[cfg(target_os = "linux")]
    {
        // SAFETY: `rusage` is plain integers, and `getrusage` writes nothing but that one.
        let usage = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage);
            usage
        };
        println!("{}", usage.ru_maxrss * 1024);
    }
    Some(status.map(drop))
}

/// One program's time in each round, in seconds.
#[derive(Clone, Default)]
pub struct Times(Vec<f64>);

impl Times {
    pub fn median(&self) -> f64 {
        median(self.0.clone())
    }

    /// The median of each round's own ratio. A slow spell of the machine slows both programs of a
    /// round, so this moves far less than a ratio of two medians.
    pub fn ratio_to(&self, other: &Times) -> f64 {
        median(self.0.iter().zip(&other.0).map(|(own, other)| own / other).collect())
    }
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Times each program on each feed once a round, and gives a row of times for each feed.
pub fn race(programs: &[Program], feeds: &[Feed<'_>], rounds: u32) -> io::Result<Vec<Vec<Times>>> {
    let runs = feeds.iter().cartesian_product(programs).collect_vec();
    let times = interleave(&runs, rounds, |&(&feed, program)| program.time(feed))?;
    Ok(times.chunks(programs.len()).map(<[Times]>::to_vec).collect())
}

/// Measures each of `jobs` once a round. They take turns at going first.
pub fn interleave<Job>(
    jobs: &[Job],
    round_count: u32,
    measure: impl Fn(&Job) -> io::Result<f64>,
) -> io::Result<Vec<Times>> {
    let mut times = vec![Times::default(); jobs.len()];
    let mut order = (0..jobs.len()).collect_vec();
    for _ in 0..round_count {
        for &index in &order {
            times[index].0.push(measure(&jobs[index])?);
        }
        order.rotate_left(1);
    }
    Ok(times)
}
