//! Shrinks a failing input, and runs experiments to find the cause of the failure.
//!
//! A diagnosis holds only what another run or a measurement has shown, and never changes a verdict.
//! An error or a signal ends an experiment with no finding, since the rest is still worth reporting.

mod counterexample;
mod normalization;
mod reruns;
mod shrink;
mod timing;

use std::path::Path;
use std::time::Duration;

use crate::judge::{JudgedInput, Verdict};
use crate::process::{Program, Run};
use crate::testgen::suite::is_typical;
use crate::verify::validator::validate;
pub use normalization::Normalization;
use reruns::Reruns;
pub use reruns::{PIPE_FAILURE_COUNT, PassCount};
pub use timing::{Clock, EXTENDED_LIMIT};

/// A failing input that is longer than this is too long to read.
pub const MAX_SMALL_LEN: usize = 400;

pub struct Diagnosis {
    /// The test on which the program failed.
    pub original: JudgedInput,
    /// Whether the test keeps to the statement. Only then is it shrunk.
    pub is_valid: bool,
    /// A smaller input with the same verdict, if one was found.
    pub shrunk: Option<JudgedInput>,
    /// In the order of the experiments.
    pub findings: Vec<Finding>,
}

impl Diagnosis {
    /// The input that a report shows.
    pub fn smallest(&self) -> &JudgedInput {
        self.shrunk.as_ref().unwrap_or(&self.original)
    }
}

pub enum Finding {
    /// The program used up its CPU time on a small input.
    Computing,
    /// It used up its wall-clock time, but little CPU time.
    Waiting,
    /// With [`EXTENDED_LIMIT`] on this clock, it was stopped again.
    StillRunning(Clock),
    /// With that limit, it ended by itself after this time.
    EndsWithMoreTime(Clock, Duration),
    /// Apart from its time, a run has this verdict. That is the extended run, if there was one.
    FailsRegardlessOfTime { verdict: Verdict, extended_run: Option<Run> },
    /// The time limit is numtab's default, which the statement does not set.
    ArbitraryTimeLimit,
    /// The program is a JVM with no `-Xmx`.
    UncappedJvmHeap,
    /// In `round_count` runs from each, the test failed from a pipe and never from a file.
    FailsOnlyFromPipe { round_count: u32 },
    /// The whole test passed some further runs.
    FlakyTest(PassCount),
    /// The reported input passed some further runs.
    FlakyInput(PassCount),
    /// No run on the reported input passed, but one did after this change.
    PassesWhenNormalized(Normalization),
}

/// The step that a diagnosis is starting, for a progress line.
#[derive(Clone, Copy)]
pub enum Step {
    Shrink { input_len: usize },
    ExtendedRun,
    FeedComparison { round: u32 },
    Rerun { number: u32 },
    Normalization,
}

/// Diagnoses the failure of `program` on `original`. With `only_typical`, a shrunk input is typical.
pub fn diagnose_failure(
    program: &Program,
    original: JudgedInput,
    only_typical: bool,
    on_progress: fn(Step),
) -> Diagnosis {
    let checker = &original.checker;
    let is_valid = matches!(validate(checker.problem, &checker.input[..]), Ok(Ok(())));
    let shrink = || counterexample::shrink_failure(program, &original, only_typical, on_progress);
    let shrunk = is_valid.then(shrink).flatten();
    let mut analyzer = FailureAnalyzer {
        program,
        original: &original,
        smallest: shrunk.as_ref().unwrap_or(&original),
        on_progress,
        findings: Vec::new(),
        has_passed: false,
    };
    analyzer.run_experiments();
    let findings = analyzer.findings;
    Diagnosis { original, is_valid, shrunk, findings }
}

/// Whether the input is too long for a report to show.
pub fn is_large(judged: &JudgedInput) -> bool {
    judged.checker.input.len() > MAX_SMALL_LEN
}

/// The state that the experiments share.
struct FailureAnalyzer<'a> {
    program: &'a Program,
    original: &'a JudgedInput,
    smallest: &'a JudgedInput,
    on_progress: fn(Step),
    findings: Vec<Finding>,
    /// Whether any further run has passed within the user's limits.
    has_passed: bool,
}

impl FailureAnalyzer<'_> {
    fn run_experiments(&mut self) {
        let mut has_rerun_test = false;
        match self.smallest.judgement.verdict {
            Verdict::TimeLimitExceeded => self.examine_timeout(),
            Verdict::MemoryLimitExceeded => {
                self.findings.extend(self.is_uncapped_jvm().then_some(Finding::UncappedJvmHeap));
            }
            _ => has_rerun_test = self.rerun_test(),
        }

        // Unusual bytes can be the cause only if the test had them before it was shrunk. After a
        // pass, a further pass without them would show nothing.
        let suspects_bytes = !is_typical(&self.original.checker.input) && !self.has_passed;
        // Shrinking keeps any input that fails once, so it drifts to one that fails only by chance.
        let was_shrunk = self.smallest.checker.input != self.original.checker.input;
        let needs_reruns = was_shrunk || (suspects_bytes && !has_rerun_test);
        let reruns = Reruns::new(&self.smallest.checker, self.on_progress);
        if needs_reruns && let Ok(Some(passes)) = reruns.search_for_pass(self.program) {
            self.findings.push(Finding::FlakyInput(passes));
        } else if suspects_bytes {
            self.findings.extend(self.find_normalization().map(Finding::PassesWhenNormalized));
        }
    }

    /// This takes the whole test, since shrinking ends just where a failure comes and goes. Returns
    /// whether the reruns were completed.
    fn rerun_test(&mut self) -> bool {
        let reruns = Reruns::new(&self.original.checker, self.on_progress);
        let Ok(finding) = reruns.examine_test(self.program) else { return false };
        self.has_passed = finding.is_some();
        self.findings.extend(finding);
        true
    }

    fn is_uncapped_jvm(&self) -> bool {
        let Program { path, arguments, .. } = self.program;
        let is_java = Path::new(path).file_stem().is_some_and(|name| name == "java");
        is_java && !arguments.iter().any(|word| word.as_encoded_bytes().starts_with(b"-Xmx"))
    }
}
