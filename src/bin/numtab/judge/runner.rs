//! The retry policy, which decides the run that counts for a test.

use std::mem;
use std::time::Duration;

use super::{JudgedInput, Judgement, judge_run};
use crate::error::Error;
use crate::process::Program;
use crate::terminal;
use crate::verify::checker::Checker;

/// The wall-clock timeout for the retry of a first run.
const RETRY_TIMEOUT: Duration = Duration::from_secs(4);

pub struct Runner {
    pub program: Program,
    /// Whether the very first run timed out, and its retry did not.
    pub is_first_run_discarded: bool,
    has_run: bool,
}

impl Runner {
    pub fn new(program: Program) -> Runner {
        Runner { program, is_first_run_discarded: false, has_run: false }
    }

    /// Gives the verdict on one test.
    ///
    /// A virus scanner can delay the first launch of a program that has just been compiled. So a
    /// timeout on the very first run counts only if it repeats.
    pub fn judge_input(&mut self, checker: Checker) -> Result<JudgedInput, Error> {
        let is_first_run = !mem::replace(&mut self.has_run, true);
        let mut judgement = judge_run(&checker, &self.program, None)?;
        if is_first_run
            && judgement.verdict.is_timeout()
            && let Some(retry) = self.retry_run(&checker)?
        {
            self.is_first_run_discarded = !retry.verdict.is_timeout();
            judgement = retry;
        }
        Ok(JudgedInput { checker, judgement })
    }

    /// It is `None` if the retry exceeds [`RETRY_TIMEOUT`].
    fn retry_run(&self, checker: &Checker) -> Result<Option<Judgement>, Error> {
        terminal::progress("the first run was over the time limit; running it again");
        let retry = judge_run(checker, &self.program, Some(RETRY_TIMEOUT));
        terminal::progress("");
        match retry {
            Err(Error::Timeout) => Ok(None),
            other => other.map(Some),
        }
    }
}
