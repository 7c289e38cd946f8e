//! The experiment on a timeout. A run that is stopped shows only the limit, so the program is run
//! again with more time.

use std::time::{Duration, Instant};

use super::{FailureAnalyzer, Finding, Step, is_large};
use crate::judge::{Judgement, judge_run, judge_without_time_limit};
use crate::problem::{Problem, TIME_LIMIT_SECONDS};
use crate::process::{Program, Run, Termination};

/// The limit on both the CPU time and the wall-clock time of the extended run.
pub const EXTENDED_LIMIT: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, PartialEq)]
pub enum Clock {
    Cpu,
    Wall,
}

struct ExtendedRun {
    judgement: Judgement,
    wall_time: Duration,
}

impl FailureAnalyzer<'_> {
    pub(super) fn examine_timeout(&mut self) {
        let Some(clock) = get_expired_clock(&self.smallest.judgement.run) else {
            return self.examine_other_verdict(None);
        };
        let extended = self.run_with_more_time(clock);
        let expired_again = extended.as_ref().and_then(|extended| {
            let run = &extended.judgement.run;
            get_expired_clock(run).filter(|_| run.was_stopped)
        });
        let finished = extended.filter(|_| expired_again.is_none());

        // Only samples of all of a program's processes can show how it spent its time.
        let is_sampled = self.program.monitoring_mode.takes_samples();
        self.findings.extend(match clock {
            Clock::Wall => is_sampled.then_some(Finding::Waiting),
            Clock::Cpu if finished.is_some() => None,
            // On a long input, a program that is only slow may need even more.
            Clock::Cpu if is_large(self.smallest) => self.check_time_limit(),
            Clock::Cpu => is_sampled.then_some(Finding::Computing),
        });
        self.findings.extend(expired_again.map(Finding::StillRunning));
        if let Some(finished) = finished {
            self.examine_extended_run(finished, clock);
        }
    }

    /// It is `None` if the program has had [`EXTENDED_LIMIT`] already.
    fn run_with_more_time(&self, expired_clock: Clock) -> Option<ExtendedRun> {
        let Program { time_limit, wall_clock_limit, monitoring_mode, .. } = *self.program;
        // Without samples, only the wall-clock limit stops a program.
        let was_stopped_by_cpu_time =
            expired_clock == Clock::Cpu && monitoring_mode.takes_samples();
        let time_given = if was_stopped_by_cpu_time { time_limit } else { wall_clock_limit };
        if time_given >= EXTENDED_LIMIT {
            return None;
        }
        (self.on_progress)(Step::ExtendedRun);
        let program = Program {
            time_limit: EXTENDED_LIMIT,
            wall_clock_limit: EXTENDED_LIMIT,
            ..self.program.clone()
        };
        let start = Instant::now();
        let judgement = judge_run(&self.smallest.checker, &program, None).ok()?;
        Some(ExtendedRun { judgement, wall_time: start.elapsed() })
    }

    fn examine_extended_run(&mut self, extended: ExtendedRun, clock: Clock) {
        let ExtendedRun { judgement: Judgement { run, verdict }, wall_time } = extended;
        self.has_passed = verdict.is_accepted()
            && run.usage.time <= self.program.time_limit
            && wall_time <= self.program.wall_clock_limit;
        // If it was stopped for its output or its memory, nothing shows that it would ever end.
        if !run.was_stopped {
            let time = if clock == Clock::Cpu { run.usage.time } else { wall_time };
            self.findings.push(Finding::EndsWithMoreTime(clock, time));
        }
        self.examine_other_verdict(Some(run));
    }

    /// A higher limit helps a slow run only if that has no other fault.
    fn examine_other_verdict(&mut self, extended_run: Option<Run>) {
        let run = extended_run.as_ref().unwrap_or(&self.smallest.judgement.run);
        let verdict = judge_without_time_limit(&self.smallest.checker, run);
        self.findings.extend(match verdict.is_accepted() {
            true => self.check_time_limit(),
            false => Some(Finding::FailsRegardlessOfTime { verdict, extended_run }),
        });
    }

    fn check_time_limit(&self) -> Option<Finding> {
        let is_default = TIME_LIMIT_SECONDS.parse() == Ok(self.program.time_limit.as_secs_f64());
        let is_arbitrary = is_default && self.smallest.checker.problem == Problem::Sevens;
        is_arbitrary.then_some(Finding::ArbitraryTimeLimit)
    }
}

/// The clock whose limit stopped `run`, if one did.
fn get_expired_clock(run: &Run) -> Option<Clock> {
    match run.termination {
        Termination::TimeLimitExceeded => Some(Clock::Cpu),
        Termination::WallClockLimitExceeded => Some(Clock::Wall),
        _ => None,
    }
}
