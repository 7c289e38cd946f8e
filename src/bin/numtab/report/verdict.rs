//! Names a verdict, and says what led to it.

use super::sums;
use crate::judge::Verdict;
use crate::problem::{Problem, in_seconds};
use crate::process::{MIB, OutputExcess, Program, Run, Stream, Termination};
use crate::text::Position;
use crate::verify::checker::{Checker, Difference};

const NO_OUTPUT: &str = "it wrote nothing to standard output, which is where the judge reads";

pub fn get_verdict_name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "ok",
        Verdict::WrongAnswer(_) => "wrong answer",
        Verdict::RuntimeError(_) => "crash",
        Verdict::TimeLimitExceeded => "time-out",
        Verdict::MemoryLimitExceeded => "memory limit",
        Verdict::OutputLimitExceeded(_) => "runaway output",
    }
}

/// What the description of a verdict refers to.
pub struct VerdictContext<'a> {
    pub program: &'a Program,
    pub checker: &'a Checker,
    pub run: &'a Run,
}

impl VerdictContext<'_> {
    /// The details of `verdict`, with no final newline. `format_difference` words a wrong answer.
    pub fn describe_verdict(
        &self,
        verdict: &Verdict,
        format_difference: fn(&Checker, &Difference) -> String,
    ) -> String {
        match verdict {
            Verdict::Accepted => "the output is right".to_owned(),
            Verdict::WrongAnswer(_) if self.run.stdout.is_empty() => NO_OUTPUT.to_owned(),
            Verdict::WrongAnswer(difference) => {
                let sum = self.describe_sum(difference);
                let sum = sum.map_or_default(|sum| format!("\nin decimals: {sum}"));
                format_difference(self.checker, difference) + &sum
            }
            Verdict::RuntimeError(status) => status.clone(),
            Verdict::TimeLimitExceeded => self.describe_timeout(),
            Verdict::MemoryLimitExceeded => {
                let (used, limit) = (self.run.usage.mebibytes(), self.program.memory_limit / MIB);
                format!("used {used}; --memory-limit is {limit} MiB")
            }
            Verdict::OutputLimitExceeded(OutputExcess { stream, len, limit }) => {
                let name = if *stream == Stream::Stdout { "stdout" } else { "stderr" };
                format!(
                    "{name} reached {len} bytes, and exceeded the output limit of {limit} bytes"
                )
            }
        }
    }

    fn describe_sum(&self, difference: &Difference) -> Option<String> {
        let Checker { problem: Problem::Sevens, answer, .. } = self.checker else { return None };
        let line = Position::START.after(&answer[..difference.answer_offset]).line;
        sums::in_decimals(answer, &self.run.stdout, line)
    }

    fn describe_timeout(&self) -> String {
        let time = self.run.usage.seconds();
        let is_sampled = self.program.monitoring_mode.takes_samples();
        let event = match self.run.termination {
            Termination::WallClockLimitExceeded => {
                let limit = in_seconds(self.program.wall_clock_limit);
                // Without samples, the time of a child that was never waited for is unknown.
                let used = is_sampled.then(|| format!(", having used {time} of CPU time"));
                let used = used.unwrap_or_default();
                return format!(
                    "still running after {limit} s{used}; a higher --time-limit waits longer"
                );
            }
            Termination::ExitedOverTimeLimit(_) => format!("it finished, but used {time}"),
            _ if is_sampled => "it did not finish, and was stopped at the limit".to_owned(),
            _ => format!("it did not finish, and was stopped after {time}"),
        };
        format!("{event} of CPU time; --time-limit is {} s", in_seconds(self.program.time_limit))
    }
}
