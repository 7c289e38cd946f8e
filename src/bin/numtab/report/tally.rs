//! The lines of a report that are about all the runs together.

use super::excerpt;
use crate::judge::runner::Runner;
use crate::process::{Run, Usage};
use crate::text::format_count;

const FIRST_RUN_DISCARDED: &str =
    "the very first run was over the time limit, but its repeat was not; only the repeat counts\n";
const NO_SAMPLES: &str = "on this system, limits were checked only at the end of each run\n";

/// What the runs so far add up to, besides their verdicts.
#[derive(Default)]
pub struct Tally {
    /// The most that any run used.
    peak: Usage,
    slowest: Option<String>,
    /// How many runs wrote to the standard error. A sanitizer can warn there of a run that passes.
    stderr_run_count: usize,
    /// The first of those, by its test's name and its first line.
    first_stderr: Option<String>,
}

impl Tally {
    pub fn add_run(&mut self, test: &str, run: &Run) {
        if run.usage.time >= self.peak.time {
            self.slowest = Some(test.to_owned());
        }
        self.peak = self.peak.max(run.usage);
        if !run.stderr.is_empty() {
            self.stderr_run_count += 1;
            let stderr = || format!("{test}: {}", excerpt::first_line(&run.stderr));
            self.first_stderr.get_or_insert_with(stderr);
        }
    }

    /// The summary's lines on time, memory and the standard error. There are none if nothing ran.
    pub fn format_lines(&self) -> String {
        let Some(slowest) = &self.slowest else { return String::new() };
        let (time, memory) = (self.peak.seconds(), self.peak.mebibytes());
        let mut lines = format!("slowest test: {slowest}, {time}; peak memory: {memory}\n");
        if let Some(stderr) = &self.first_stderr {
            let runs = format_count(self.stderr_run_count, "run");
            lines += &format!("{runs} wrote to standard error, first on {stderr}\n");
        }
        lines
    }
}

/// The lines on anything unusual in how `runner` applied the limits.
pub fn format_caveats(runner: &Runner) -> String {
    let mut lines = String::new();
    if runner.is_first_run_discarded {
        lines += FIRST_RUN_DISCARDED;
    }
    if !runner.program.monitoring_mode.takes_samples() {
        lines += NO_SAMPLES;
    }
    lines
}
