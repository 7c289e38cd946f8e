//! Runs a failed test again, to see whether the failure needs a pipe, and whether it always repeats.
//!
//! If the program reads from a pipe, the test first runs from a file and from a pipe by turns. That
//! comparison ends when the file fails once, when the pipe is blamed, or when its time is up. If no
//! run has passed by then, the test runs as the user asked until one does. That search is short, so
//! it can miss a rare pass.

use std::time::{Duration, Instant};

use super::{Finding, Step};
use crate::error::Error;
use crate::judge::judge_run;
use crate::process::Program;
use crate::verify::checker::Checker;

/// The pipe is blamed once it has failed this often, and the file never has. By calculation, a
/// crash that comes at random gets so far about 3 times in 100 at most.
pub const PIPE_FAILURE_COUNT: u32 = 5;

/// After this long, a run that passes from the pipe ends the comparison with a file.
const COMPARISON_TIMEOUT: Duration = Duration::from_secs(10);

/// The search for a pass starts no run after this many, or after this long. The runs of the
/// comparison count towards both.
const MAX_SEARCH_RUNS: u32 = 10;
const SEARCH_TIMEOUT: Duration = Duration::from_secs(2);

/// How many further runs there were, and how many of them passed.
#[derive(Clone, Copy, Default)]
pub struct PassCount {
    pub passes: u32,
    pub runs: u32,
}

/// Makes the further runs of one input, and counts them.
pub struct Reruns<'a> {
    checker: &'a Checker,
    on_progress: fn(Step),
    start: Instant,
    count: PassCount,
}

impl<'a> Reruns<'a> {
    pub fn new(checker: &'a Checker, on_progress: fn(Step)) -> Reruns<'a> {
        Reruns { checker, on_progress, start: Instant::now(), count: PassCount::default() }
    }

    /// Has a finding if any run passed. An error, such as an interrupt, gives none: until the
    /// comparison has ended, a pass from a file may only mean that the pipe is to blame.
    pub fn examine_test(mut self, program: &Program) -> Result<Option<Finding>, Error> {
        if program.is_piped
            && let Some(finding) = self.compare_file_with_pipe(program)?
        {
            return Ok(Some(finding));
        }
        Ok(self.search_for_pass(program)?.map(Finding::FlakyTest))
    }

    /// Runs the test from a file and from a pipe by turns, since the pipe may fail only now and
    /// then. It has a finding only if the pipe is to blame.
    fn compare_file_with_pipe(&mut self, from_pipe: &Program) -> Result<Option<Finding>, Error> {
        let from_file = Program { is_piped: false, ..from_pipe.clone() };
        let (mut round_count, mut pipe_failure_count) = (0, 0);
        while pipe_failure_count < PIPE_FAILURE_COUNT {
            round_count += 1;
            (self.on_progress)(Step::FeedComparison { round: round_count });
            if !self.run_once(&from_file)? {
                return Ok(None);
            }
            if !self.run_once(from_pipe)? {
                pipe_failure_count += 1;
            } else if self.start.elapsed() > COMPARISON_TIMEOUT {
                return Ok(None);
            }
        }
        Ok(Some(Finding::FailsOnlyFromPipe { round_count }))
    }

    /// Runs the input until it has passed, within the limits of the search.
    pub fn search_for_pass(mut self, program: &Program) -> Result<Option<PassCount>, Error> {
        while self.count.passes == 0
            && self.count.runs < MAX_SEARCH_RUNS
            && self.start.elapsed() < SEARCH_TIMEOUT
        {
            (self.on_progress)(Step::Rerun { number: self.count.runs + 1 });
            self.run_once(program)?;
        }
        Ok((self.count.passes > 0).then_some(self.count))
    }

    /// Counts one run, and returns whether it passed.
    fn run_once(&mut self, program: &Program) -> Result<bool, Error> {
        let has_passed = judge_run(self.checker, program, None)?.verdict.is_accepted();
        self.count.runs += 1;
        self.count.passes += u32::from(has_passed);
        Ok(has_passed)
    }
}
