//! What the rows of `judge` add up to, and the words for that.

use itertools::Itertools;

use super::difference::describe_difference;
use super::failure::FailureReport;
use super::tally::Tally;
use crate::discovery::{self, Inventory};
use crate::error::{CommandResult, Status};
use crate::judge::test_file::{TestResult, WrongAnswerFile};
use crate::terminal::{self, Grade};

/// The most files that one line names.
const MAX_NAMED: usize = 5;

#[derive(Default)]
pub struct Summary {
    tests: Count,
    /// How many tests have no verdict yet.
    tests_left: usize,
    /// The runs on files that are no tests, but look like inputs.
    others: Count,
    /// The names of those files, if they got a row.
    reported_others: Vec<String>,
    /// How many more files start like inputs, but were not run since the program had failed.
    skipped_count: usize,
    /// The name of each file that was taken neither for an input nor for an answer.
    unused: Vec<String>,
    /// How many of the other files have not been looked at. Only a signal leaves any.
    others_left: usize,
    unused_directories: Vec<String>,
    pub timeout_count: usize,
    /// Whether a signal came after the program had failed.
    pub is_interrupted: bool,
    tally: Tally,
    /// A line for each test that is itself at fault.
    defects: String,
}

#[derive(Default)]
struct Count {
    all: usize,
    passed: usize,
}

impl Summary {
    pub fn new(inventory: &Inventory) -> Summary {
        Summary {
            tests_left: inventory.tests.len(),
            others_left: inventory.others.len(),
            unused_directories: inventory.unused_directories.clone(),
            ..Summary::default()
        }
    }

    pub fn add_test(&mut self, name: &str, result: &TestResult) {
        self.tests_left -= 1;
        self.tests.all += 1;
        self.tests.passed += usize::from(result.is_accepted());
        self.add_result(name, result);
    }

    /// Adds a file that is no test, but looks like an input.
    pub fn add_other(&mut self, name: &str, result: &TestResult) {
        self.others_left -= 1;
        self.others.all += usize::from(matches!(result, TestResult::Judged { .. }));
        self.others.passed += usize::from(result.is_accepted());
        if !result.is_accepted() {
            self.reported_others.push(name.to_owned());
        }
        self.add_result(name, result);
    }

    pub fn add_skipped(&mut self) {
        self.others_left -= 1;
        self.skipped_count += 1;
    }

    pub fn add_unused(&mut self, name: &str) {
        self.others_left -= 1;
        self.unused.push(name.to_owned());
    }

    fn add_result(&mut self, name: &str, result: &TestResult) {
        let format_defect =
            |cause: &str| format!("the test's fault, not the program's: {name}: {cause}\n");
        match result {
            TestResult::Unsolvable(cause) => self.defects += &format_defect(cause),
            TestResult::Judged { judged, wrong_answer_file, broken_rule } => {
                self.tally.add_run(name, &judged.judgement.run);
                self.timeout_count += usize::from(judged.judgement.verdict.is_timeout());
                if let Some(WrongAnswerFile { path, difference }) = wrong_answer_file {
                    let file = path.file_name().unwrap_or_default().display();
                    let difference = describe_difference(&judged.checker, difference);
                    let cause = format!("its answer file {file} is wrong at {difference}");
                    self.defects += &format_defect(&cause);
                }
                if let Some(rule) = broken_rule {
                    self.defects +=
                        &format!("the test is not valid by the statement: {name}: {rule}\n");
                }
            }
        }
    }

    /// Prints the counts, the runner's `caveats`, the program's `failure` and the tests' defects.
    pub fn print(&self, caveats: &str, failure: Option<FailureReport<'_>>) -> CommandResult {
        let defects = [
            self.defects.clone(),
            reported_other_lines(&self.reported_others),
            format_unused_directories(&self.unused_directories),
        ]
        .concat();
        let count = format!("passed {} of {} tests", self.tests.passed, self.tests.all);
        let (grade, status) = match failure.is_none() && defects.is_empty() {
            true => (Grade::Good(&count), Status::Success),
            false => (Grade::Bad(&count), Status::TestFailed),
        };
        let lines = [
            if self.is_interrupted { cut_short_line(self.tests_left) } else { String::new() },
            others_line(&self.others),
            skipped_line(self.skipped_count),
            unused_line(&self.unused),
            unseen_line(self.others_left),
            self.tally.format_lines(),
        ]
        .concat();
        terminal::report_grade("\n", grade, format_args!("\n{lines}{caveats}"))?;
        failure.as_ref().map_or(Ok(()), FailureReport::print)?;
        terminal::report(defects)?;
        Ok(status)
    }
}

/// The cause to give where the paths lead to no test, but only to the files `unused`.
pub fn no_test(unused: &[String]) -> String {
    format!("found no test\n{}{}", unused_line(unused), naming_rules())
}

fn cut_short_line(tests_left: usize) -> String {
    let loss = match tests_left {
        0 => "the failure may not be fully explained".to_owned(),
        1 => "1 more test was not judged".to_owned(),
        _ => format!("{tests_left} more tests were not judged"),
    };
    format!("cut short by a signal: {loss}\n")
}

fn others_line(&Count { all, passed }: &Count) -> String {
    let outcome = if passed == all { "passed" } else { "failed" };
    match all {
        0 => String::new(),
        1 => format!("1 other file was run as an input, and {outcome}\n"),
        _ => format!("{all} other files were run as inputs, and {passed} passed\n"),
    }
}

fn skipped_line(count: usize) -> String {
    match count {
        0 => String::new(),
        1 => "1 other file starts like an input, but was not run after the failure\n".to_owned(),
        _ => format!("{count} other files start like inputs, but were not run after the failure\n"),
    }
}

fn unused_line(names: &[String]) -> String {
    match names.len() {
        0 => String::new(),
        1 => format!("1 file was not used: {}\n", listed(names)),
        count => format!("{count} files were not used: {}\n", listed(names)),
    }
}

fn unseen_line(count: usize) -> String {
    match count {
        0 => String::new(),
        1 => "1 other file was not looked at\n".to_owned(),
        _ => format!("{count} other files were not looked at\n"),
    }
}

fn reported_other_lines(names: &[String]) -> String {
    if names.is_empty() {
        return String::new();
    }
    format!(
        "not among the tests, but taken for an input because it looks like one: {}\n\
         To leave such a file out, give the tests as files, as in `tests/*.in`.\n",
        listed(names)
    )
}

fn listed(names: &[String]) -> String {
    let first = names.iter().take(MAX_NAMED).join(", ");
    match names.len().saturating_sub(MAX_NAMED) {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}

/// The user meant each directory to be tested, so one that was not is a fault.
fn format_unused_directories(directories: &[String]) -> String {
    if directories.is_empty() {
        return String::new();
    }
    let lines = directories.iter().map(|name| format!("found no test in the directory {name}\n"));
    let remedy = "If a directory holds no tests, leave it out of the call.\n".to_owned();
    lines.chain([naming_rules(), remedy]).collect()
}

fn naming_rules() -> String {
    format!(
        "In a folder, a test is named like {}.\n\
         An input with any other name is a test if you give the file itself, as in `in/*.txt`.\n",
        discovery::input_names()
    )
}
