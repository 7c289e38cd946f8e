//! Prints a diagnosis, for both `stress` and `judge`.

use std::path::Path;

use super::comparison::format_comparison;
use super::difference::{format_parity, locate_difference};
use super::findings::format_finding;
use super::verdict::{VerdictContext, get_verdict_name};
use crate::diagnosis::{Diagnosis, EXTENDED_LIMIT, Finding, Step, is_large};
use crate::error::Error;
use crate::judge::{JudgedInput, Verdict};
use crate::problem::Problem;
use crate::process::Program;
use crate::terminal::{self, Grade};
use crate::text::format_count;

const NEEDS_UNUSUAL_INPUT: &str = "\
This failure needs an unusual input: every typical test passed. The statement allows any bytes,
but a judge's own tests are probably plain lines of text. --typical keeps to those.
";

/// Where the failed test came from, and what is known of the tests after it.
#[derive(Clone, Copy)]
pub enum TestSource {
    /// `stress` runs every typical test first, and stops at a failure.
    Generated { has_remaining_tests: bool },
    /// `judge` has run every test.
    User { timeout_count: usize },
}

pub struct FailureReport<'a> {
    pub diagnosis: &'a Diagnosis,
    pub program: &'a Program,
    pub test_name: &'a str,
    pub source: TestSource,
    /// The value of `--save`.
    pub save_path: Option<&'a Path>,
}

impl FailureReport<'_> {
    pub fn print(&self) -> Result<(), Error> {
        let smallest = self.diagnosis.smallest();
        let verdict = &smallest.judgement.verdict;
        let context = self.get_context(smallest);
        let findings = self.diagnosis.findings.iter().map(|it| format_finding(it, &context));
        let body = [
            format!(": {}\n", context.describe_verdict(verdict, locate_difference)),
            format_comparison(smallest),
            format_input_notes(smallest),
            self.format_size_note(),
            findings.collect(),
            self.format_other_tests(),
        ];
        terminal::report_grade(
            self.format_heading(),
            Grade::Bad(get_verdict_name(verdict)),
            body.concat(),
        )
    }

    fn get_context<'a>(&'a self, judged: &'a JudgedInput) -> VerdictContext<'a> {
        VerdictContext {
            program: self.program,
            checker: &judged.checker,
            run: &judged.judgement.run,
        }
    }

    /// What precedes the verdict on the smallest input.
    fn format_heading(&self) -> String {
        let name = self.test_name;
        match (self.source, self.diagnosis.shrunk.is_some()) {
            (TestSource::Generated { .. }, true) => {
                format!("test {name} failed; this is the smallest failure found\n")
            }
            (TestSource::Generated { .. }, false) => {
                format!("test {name} failed; this is the test as it is\n")
            }
            // The user can open this test, and so is told where it goes wrong too.
            (TestSource::User { .. }, true) => {
                let original = &self.diagnosis.original;
                let verdict = &original.judgement.verdict;
                format!(
                    "first failure: {name}: {}: {}\nthis is the smallest failure found in it\n",
                    get_verdict_name(verdict),
                    self.get_context(original).describe_verdict(verdict, locate_difference)
                )
            }
            (TestSource::User { .. }, false) => format!("first failure: {name}: "),
        }
    }

    fn format_size_note(&self) -> String {
        if !(self.diagnosis.is_valid && is_large(self.diagnosis.smallest())) {
            return String::new();
        }
        let remedy = match self.save_path {
            Some(path) => format!("--save puts the input in {}", path.display()),
            None => "--save FILE writes the input".to_owned(),
        };
        format!("No small input was found to fail in the same way. {remedy}.\n")
    }

    /// The time of one test says nothing of the others, so it must not read as a near miss.
    fn format_other_tests(&self) -> String {
        let is_timeout = self.diagnosis.original.judgement.verdict.is_timeout();
        let is_normalization =
            |finding: &Finding| matches!(finding, Finding::PassesWhenNormalized(_));
        let mut lines = String::new();
        match self.source {
            TestSource::Generated { has_remaining_tests } => {
                if is_timeout && has_remaining_tests {
                    lines += "The remaining tests were not run, and may be slower.\n";
                }
                if self.diagnosis.findings.iter().any(is_normalization) {
                    lines += NEEDS_UNUSUAL_INPUT;
                }
            }
            TestSource::User { timeout_count } if is_timeout && timeout_count > 1 => {
                let tests = format_count(timeout_count - 1, "later test");
                lines += &format!("{tests} timed out too, and may be slower.\n");
            }
            TestSource::User { .. } => {}
        }
        lines
    }
}

/// What is hard to see in the input's bytes.
fn format_input_notes(judged: &JudgedInput) -> String {
    let parity = match &judged.judgement.verdict {
        Verdict::WrongAnswer(difference) if !judged.judgement.run.stdout.is_empty() => {
            format_parity(&judged.checker, difference)
        }
        _ => String::new(),
    };
    let text = str::from_utf8(&judged.checker.input).ok().filter(|_| !is_large(judged));
    let character = text.and_then(|text| text.chars().find(|character| !character.is_ascii()));
    parity + &character.map_or_default(|it| format_non_ascii_character(it, judged.checker.problem))
}

fn format_non_ascii_character(character: char, problem: Problem) -> String {
    let code_point = u32::from(character);
    let mut lines =
        format!("The input is UTF-8, and its first character beyond ASCII is U+{code_point:04X}.");
    if character.is_numeric() {
        lines += " Only 0 to 9 are digits.";
    }
    if problem == Problem::Diputs {
        lines += "\nBytes that are no part of a number are copied as they are.";
    }
    lines + "\n"
}

pub fn show_progress(step: Step) {
    let experiment = match step {
        Step::Shrink { input_len } => {
            return terminal::progress(format_args!("shrinking: {input_len} bytes"));
        }
        Step::ExtendedRun => format!("a longer run, of up to {} s", EXTENDED_LIMIT.as_secs()),
        Step::FeedComparison { round } => format!("a file against a pipe, round {round}"),
        Step::Rerun { number } => format!("whether the failure repeats, run {number}"),
        Step::Normalization => "the input in a more typical form".to_owned(),
    };
    terminal::progress(format_args!("looking for the cause: {experiment}"));
}
