//! The way that `stress` and `judge` are given a contestant's program.

use std::ffi::OsString;
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::TimeLimit;
use crate::error::Error;
use crate::problem::MEMORY_LIMIT_MIB;
use crate::process::{MIB, MonitoringMode, Program, interrupt};
use crate::terminal;

/// However low the time limit is, a program that only waits gets this long to end.
const MIN_WALL_CLOCK_LIMIT: Duration = Duration::from_secs(2);

/// A memory limit of this many MiB or more was probably meant in another unit.
const DOUBTFUL_MIB: u64 = 65_536;

/// From this value on, that unit is more likely bytes than KB.
const MIN_LIKELY_BYTES: u64 = 10_000_000;

/// COMMAND and the limits on it.
#[derive(Args)]
pub struct Contestant {
    #[command(flatten)]
    time: TimeLimit,
    /// The peak resident memory of the program and its children, in MiB
    #[arg(long, value_name = "MIB", default_value = MEMORY_LIMIT_MIB, value_parser = mebibytes)]
    memory_limit: u64,
    /// What the program's standard input is
    #[arg(long, value_name = "HOW", default_value = "pipe")]
    feed: Feed,
    /// Your program and its arguments
    #[arg(id = "COMMAND", required = true, last = true)]
    pub command: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Feed {
    Pipe,
    File,
}

fn mebibytes(text: &str) -> Result<u64, &'static str> {
    let bytes = text.parse().ok().and_then(|count: u64| count.checked_mul(MIB));
    bytes.filter(|&bytes| bytes > 0).ok_or("expected a whole number of MiB, such as 256")
}

impl Contestant {
    /// The program, with signals set up to stop it.
    pub fn prepare(&self) -> Result<Program, Error> {
        self.note_doubtful_units();
        interrupt::on_signals().map_err(|error| Error::at("cannot handle signals", error))?;
        Ok(Program {
            path: self.command[0].clone(),
            arguments: self.command[1..].to_vec(),
            time_limit: self.time.time_limit,
            wall_clock_limit: self.time.time_limit.saturating_mul(4).max(MIN_WALL_CLOCK_LIMIT),
            memory_limit: self.memory_limit,
            is_piped: self.feed == Feed::Pipe,
            monitoring_mode: MonitoringMode::detect(),
        })
    }

    /// A limit in the wrong unit is so high that it would pass any program.
    fn note_doubtful_units(&self) {
        self.time.note_doubtful_unit();
        let typed = self.memory_limit / MIB;
        if typed < DOUBTFUL_MIB {
            return;
        }
        let (unit, meant) = match typed < MIN_LIKELY_BYTES {
            true => ("KB", typed.div_ceil(1024)),
            false => ("bytes", typed.div_ceil(MIB)),
        };
        let remedy =
            (meant < DOUBTFUL_MIB).then(|| format!("; {typed} looks like {unit}: give {meant}"));
        let remedy = remedy.unwrap_or_default();
        terminal::note(format_args!("numtab: --memory-limit is in MiB{remedy}\n"));
    }
}
