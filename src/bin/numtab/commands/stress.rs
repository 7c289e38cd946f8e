//! The command `stress`, which looks for an input on which a contestant's program fails.

use clap::Args;

use crate::args::contestant::Contestant;
use crate::args::save::Save;
use crate::args::{Seed, Typical, WhichProblem, example};
use crate::diagnosis::diagnose_failure;
use crate::error::{CommandResult, Error, Status};
use crate::judge::JudgedInput;
use crate::judge::runner::Runner;
use crate::report::failure::{FailureReport, TestSource, show_progress};
use crate::report::tally::{Tally, format_caveats};
use crate::terminal::{self, Grade};
use crate::testgen::schedule::{Schedule, USUAL_CASES, USUAL_TIME};
use crate::testgen::suite::{Origin, Test};
use crate::verify::checker::Checker;

/// Find a small input on which your program fails
#[derive(Args)]
#[command(after_help = example("numtab stress diputs --save small.in -- ./a.out"))]
pub struct Stress {
    #[command(flatten)]
    which: WhichProblem,
    #[command(flatten)]
    random: Seed,
    #[command(flatten)]
    only: Typical,
    #[arg(long, value_name = "N", help = cases_help())]
    cases: Option<u32>,
    #[command(flatten)]
    save: Save,
    #[command(flatten)]
    contestant: Contestant,
}

fn cases_help() -> String {
    format!("Run exactly N random cases [default: up to {USUAL_CASES}, for about {USUAL_TIME:?}]")
}

impl Stress {
    pub fn run(self) -> CommandResult {
        self.save.check_against_command(&self.contestant.command)?;
        let schedule = Schedule {
            problem: self.which.problem,
            seed: self.random.seed,
            cases: self.cases,
            only_typical: self.only.typical,
        };
        let mut runner = Runner::new(self.contestant.prepare()?);
        let mut tally = Tally::default();
        let (mut pass_count, mut random_count): (u64, u32) = (0, 0);
        let mut tests = schedule.tests();
        while let Some(Test { name, input, origin }) = tests.next() {
            let checker =
                Checker::new(schedule.problem, input).map_err(|error| Error::at(&name, error))?;
            terminal::progress(format_args!("{pass_count} passed; running {name}"));
            let judged = runner.judge_input(checker);
            terminal::progress("");
            let judged = judged?;
            if !judged.judgement.verdict.is_accepted() {
                let source = TestSource::Generated { has_remaining_tests: tests.next().is_some() };
                return self.report_failure(&runner, &name, source, judged);
            }
            tally.add_run(&name, &judged.judgement.run);
            pass_count += 1;
            random_count += u32::from(origin == Origin::Random);
        }

        let mut report =
            format!(": passed all {pass_count} tests, {random_count} of them random\n");
        if schedule.cases.is_none() && random_count < USUAL_CASES {
            report +=
                &format!("the random cases ran out of time; --cases {USUAL_CASES} runs all\n");
        }
        report += &tally.format_lines();
        report += &format_caveats(&runner);
        terminal::report_grade("", Grade::Good("ok"), report)?;
        Ok(Status::Success)
    }

    fn report_failure(
        &self,
        runner: &Runner,
        test_name: &str,
        source: TestSource,
        judged: JudgedInput,
    ) -> CommandResult {
        let program = &runner.program;
        let diagnosis = &diagnose_failure(program, judged, self.only.typical, show_progress);
        terminal::progress("");
        let save_path = self.save.path.as_deref();
        let report = FailureReport { diagnosis, program, test_name, source, save_path };
        let printed = report.print().and_then(|()| terminal::report(format_caveats(runner)));
        self.save.write_input(diagnosis)?;
        printed.and(Ok(Status::TestFailed))
    }
}
