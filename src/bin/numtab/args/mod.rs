//! The arguments that several commands take, and helpers for clap.

pub mod contestant;
pub mod foreign_call;
pub mod judging_system;
pub mod save;
pub mod separator;
pub mod table;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::problem::{Problem, TIME_LIMIT_SECONDS, in_seconds};
use crate::terminal;

/// A time limit of this much or more was probably meant as milliseconds.
const DOUBTFUL_TIME: Duration = Duration::from_secs(100);

pub fn example(command_line: &str) -> String {
    format!("Example:\n  {command_line}")
}

/// Parses the name of one of `values`.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().copied().map(name)).map(move |chosen| {
        *values
            .iter()
            .find(|&&value| name(value).eq_ignore_ascii_case(&chosen))
            .expect("clap checked the name")
    })
}

#[derive(Args)]
pub struct WhichProblem {
    /// The contest problem
    #[arg(id = "PROBLEM", value_parser = one_of(&Problem::ALL, Problem::name))]
    pub problem: Problem,
}

#[derive(Args)]
pub struct InputFile {
    /// The input, or - for standard input
    #[arg(id = "FILE", default_value = "-")]
    pub path: PathBuf,
}

#[derive(Args)]
pub struct Seed {
    /// The random seed; the same seed gives the same tests on any platform
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
}

#[derive(Args)]
pub struct Typical {
    /// Keep to lines of printable ASCII, as a judge's own tests probably do
    #[arg(long)]
    pub typical: bool,
}

#[derive(Args)]
pub struct Force {
    /// Overwrite files that have the same names
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct TimeLimit {
    /// The CPU time for one run, of the program and its children
    #[arg(long, value_name = "SECONDS", default_value = TIME_LIMIT_SECONDS, value_parser = seconds)]
    pub time_limit: Duration,
}

impl TimeLimit {
    pub fn note_doubtful_unit(&self) {
        if self.time_limit < DOUBTFUL_TIME {
            return;
        }
        let (typed, meant) = (in_seconds(self.time_limit), self.time_limit / 1000);
        let remedy = (meant < DOUBTFUL_TIME)
            .then(|| format!("; for {typed} milliseconds, give {}", in_seconds(meant)));
        let remedy = remedy.unwrap_or_default();
        terminal::note(format_args!("numtab: --time-limit is in seconds{remedy}\n"));
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a positive number of seconds")
}
