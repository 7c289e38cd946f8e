//! Judges one of the user's own tests: the program on its input, and the test's files themselves.

use std::io;
use std::path::{Path, PathBuf};

use super::JudgedInput;
use super::runner::Runner;
use crate::discovery::TestFiles;
use crate::error::Error;
use crate::io::bounded;
use crate::problem::Problem;
use crate::verify::checker::{Checker, Difference};
use crate::verify::validator::{UTF16_RULE, validate};

pub enum TestResult {
    /// The input has no answer, for this reason, so the program was not run.
    Unsolvable(String),
    Judged {
        judged: Box<JudgedInput>,
        wrong_answer_file: Option<WrongAnswerFile>,
        /// The statement's rule that the input breaks, if the program failed on it.
        broken_rule: Option<String>,
    },
}

pub struct WrongAnswerFile {
    pub path: PathBuf,
    pub difference: Difference,
}

impl TestResult {
    /// Whether the program was run, and passed.
    pub fn is_accepted(&self) -> bool {
        matches!(self, TestResult::Judged { judged, .. } if judged.judgement.verdict.is_accepted())
    }

    /// The run, if the program failed.
    pub fn into_failure(self) -> Option<JudgedInput> {
        let TestResult::Judged { judged, .. } = self else { return None };
        (!judged.judgement.verdict.is_accepted()).then_some(*judged)
    }
}

pub fn judge_test(
    problem: Problem,
    runner: &mut Runner,
    test: &TestFiles,
) -> Result<TestResult, Error> {
    let input_error = |error: io::Error| Error::at(test.input.display(), error);
    let checker = match load_input(problem, &test.input) {
        Err(error) if error.kind() == io::ErrorKind::InvalidData => {
            return Ok(TestResult::Unsolvable(error.to_string()));
        }
        other => other.map_err(input_error)?,
    };
    let mut wrong_answer_file = None;
    for path in &test.answers {
        let found = check_answer_file(&checker, path);
        wrong_answer_file =
            wrong_answer_file.or(found.map_err(|error| Error::at(path.display(), error))?);
    }
    let judged = Box::new(runner.judge_input(checker)?);
    let broken_rule = match judged.judgement.verdict.is_accepted() {
        true => None,
        false => validate(problem, &judged.checker.input[..]).map_err(input_error)?.err(),
    };
    Ok(TestResult::Judged { judged, wrong_answer_file, broken_rule })
}

/// An error's kind is `InvalidData` if the input is at fault.
fn load_input(problem: Problem, path: &Path) -> io::Result<Checker> {
    let input = problem.read_input(path)?;
    if bounded::utf16_text(&input)?.is_some() {
        return Err(io::Error::new(io::ErrorKind::InvalidData, UTF16_RULE));
    }
    Checker::new(problem, input)
}

/// PowerShell's `>` writes an answer file in UTF-16, which is no defect.
fn check_answer_file(checker: &Checker, path: &Path) -> io::Result<Option<WrongAnswerFile>> {
    let answer = bounded::read(path)?;
    if answer == checker.answer {
        return Ok(None);
    }
    let answer = bounded::utf16_text(&answer)?.unwrap_or(answer);
    let difference = checker.find_difference(&answer[..])?;
    Ok(difference.map(|difference| WrongAnswerFile { path: path.to_owned(), difference }))
}
