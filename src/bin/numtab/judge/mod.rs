//! Runs a contestant's program on one test, and gives its verdict.

pub mod runner;
pub mod test_file;

use std::time::Duration;

use crate::error::Error;
use crate::process::{OutputExcess, Program, Run, Termination};
use crate::verify::checker::{Checker, Difference};

pub enum Verdict {
    Accepted,
    WrongAnswer(Difference),
    /// The program ended by a signal or with an error code, which this describes.
    RuntimeError(String),
    TimeLimitExceeded,
    MemoryLimitExceeded,
    OutputLimitExceeded(OutputExcess),
}

impl Verdict {
    pub fn is_accepted(&self) -> bool {
        matches!(self, Verdict::Accepted)
    }

    pub fn is_timeout(&self) -> bool {
        matches!(self, Verdict::TimeLimitExceeded)
    }
}

/// A run, and the verdict on it.
pub struct Judgement {
    pub run: Run,
    pub verdict: Verdict,
}

/// A judgement, with the input and the answer that it is about.
pub struct JudgedInput {
    pub checker: Checker,
    pub judgement: Judgement,
}

/// Runs `program` once on the checker's input. A run past `timeout` gives [`Error::Timeout`].
pub fn judge_run(
    checker: &Checker,
    program: &Program,
    timeout: Option<Duration>,
) -> Result<Judgement, Error> {
    let run = program.run(&checker.input, checker.answer.len(), timeout)?;
    let verdict = decide_verdict(checker, &run.stdout, &run.termination);
    Ok(Judgement { run, verdict })
}

/// The verdict that `run` would have with no time limit, if it ended by itself.
pub fn judge_without_time_limit(checker: &Checker, run: &Run) -> Verdict {
    let termination = match &run.termination {
        Termination::ExitedOverTimeLimit(own) => own,
        other => other,
    };
    decide_verdict(checker, &run.stdout, termination)
}

fn decide_verdict(checker: &Checker, stdout: &[u8], termination: &Termination) -> Verdict {
    match termination {
        Termination::Succeeded => {
            let difference = checker.find_difference(stdout).expect("reading a slice cannot fail");
            difference.map_or(Verdict::Accepted, Verdict::WrongAnswer)
        }
        Termination::Crashed(status) => Verdict::RuntimeError(status.clone()),
        Termination::ExitedOverTimeLimit(_)
        | Termination::TimeLimitExceeded
        | Termination::WallClockLimitExceeded => Verdict::TimeLimitExceeded,
        Termination::MemoryLimitExceeded => Verdict::MemoryLimitExceeded,
        Termination::OutputLimitExceeded(excess) => Verdict::OutputLimitExceeded(*excess),
    }
}
