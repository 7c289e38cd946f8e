//! The row that `judge` prints for one test.

use super::verdict::get_verdict_name;
use crate::error::Error;
use crate::judge::Judgement;
use crate::judge::test_file::TestResult;
use crate::terminal::{self, Grade};

const VERDICT_WIDTH: usize = 14;

pub fn print_row(name: &str, name_width: usize, result: &TestResult) -> Result<(), Error> {
    let (grade, details) = match result {
        TestResult::Unsolvable(_) => (Grade::Bad("not run"), "  bad test".to_owned()),
        TestResult::Judged { judged, wrong_answer_file, broken_rule } => {
            let Judgement { run, verdict } = &judged.judgement;
            let grade = if verdict.is_accepted() { Grade::Good } else { Grade::Bad };
            let mut details =
                format!("  {:>8}  {:>10}", run.usage.seconds(), run.usage.mebibytes());
            details.extend(wrong_answer_file.is_some().then_some("  bad test"));
            details.extend(broken_rule.is_some().then_some("  invalid input"));
            (grade(get_verdict_name(verdict)), details)
        }
    };
    let (Grade::Good(label) | Grade::Bad(label)) = grade;
    let padding = " ".repeat(VERDICT_WIDTH - label.len());
    terminal::report_grade(format_args!("{name:name_width$}  "), grade, padding + &details + "\n")
}
