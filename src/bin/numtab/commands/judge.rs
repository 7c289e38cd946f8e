//! The command `judge`, which runs a contestant's program on the user's own tests.

use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;

use crate::args::contestant::Contestant;
use crate::args::save::Save;
use crate::args::{WhichProblem, example};
use crate::diagnosis::diagnose_failure;
use crate::discovery::{self, Inventory, OtherFile, TestFiles};
use crate::error::{CommandResult, Error};
use crate::judge::JudgedInput;
use crate::judge::runner::Runner;
use crate::judge::test_file::{TestResult, judge_test};
use crate::problem::Problem;
use crate::process::interrupt;
use crate::report::failure::{FailureReport, TestSource, show_progress};
use crate::report::row::print_row;
use crate::report::summary::{self, Summary};
use crate::report::tally::format_caveats;
use crate::terminal;
use crate::testgen::suite::is_typical;

/// Run your program on tests that you already have
#[derive(Args)]
#[command(after_help = format_after_help())]
pub struct Judge {
    #[command(flatten)]
    which: WhichProblem,
    /// A test's input, a pattern such as in/*.txt, or a directory of tests
    #[arg(id = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    save: Save,
    #[command(flatten)]
    contestant: Contestant,
}

fn format_after_help() -> String {
    format!(
        "In a directory, a test is named like {}.\n\
         Until the program fails, the directory's other inputs are run too: for Sevens a file that starts\n\
         with a sum, and for Diputs a text with a name such as big, big.txt or big.dat.\n\
         Hidden directories and installed packages are not searched.\n\n{}",
        discovery::input_names(),
        example("numtab judge sevens tests -- ./a.out")
    )
}

impl Judge {
    pub fn run(self) -> CommandResult {
        let Judge { which: WhichProblem { problem }, paths, save, contestant } = self;
        save.check_against_command(&contestant.command)?;
        let inventory = discovery::find_tests(problem, &paths, &contestant.command)?;
        if inventory.tests.is_empty() {
            let unused = inventory.others.into_iter().map(|file| file.name).collect_vec();
            let location = paths.iter().map(|path| path.display()).format(", ");
            return Err(Error::at(location, summary::no_test(&unused)));
        }
        save.check_against_tests(&inventory)?;

        let mut batch = Batch::new(problem, Runner::new(contestant.prepare()?), &inventory);
        match batch.judge_files(&inventory) {
            Err(Error::Interrupted) if batch.first_failure.is_some() => {}
            result => result?,
        }
        batch.print_summary(&save)
    }
}

/// The state of one call of `judge`.
struct Batch {
    problem: Problem,
    runner: Runner,
    /// The width of the rows' first column.
    name_width: usize,
    summary: Summary,
    /// The name of the first test on which the program failed, and that run.
    first_failure: Option<(String, JudgedInput)>,
}

impl Batch {
    fn new(problem: Problem, runner: Runner, inventory: &Inventory) -> Batch {
        let name_lens = inventory.tests.iter().map(|test| test.name.chars().count());
        let name_width = name_lens.max().unwrap_or(0);
        Batch { problem, runner, name_width, summary: Summary::new(inventory), first_failure: None }
    }

    fn judge_files(&mut self, Inventory { tests, others, .. }: &Inventory) -> Result<(), Error> {
        for test in tests {
            let result = judge_test(self.problem, &mut self.runner, test)?;
            self.summary.add_test(&test.name, &result);
            self.report_result(test, result)?;
        }
        for (number, file) in (1..).zip(others) {
            // Where nothing is run, nothing else would notice a signal.
            interrupt::check()?;
            terminal::progress(format_args!("other files: {number} of {}", others.len()));
            let result = self.judge_other_file(file);
            terminal::progress("");
            // A pass gets no row, since the file may be a note that was never meant as a test.
            if let Some((input, result)) = result?.filter(|(_, result)| !result.is_accepted()) {
                self.report_result(&input, result)?;
            }
        }
        Ok(())
    }

    /// The other files only guard against a false pass, so after a failure they are only counted.
    fn judge_other_file(
        &mut self,
        file: &OtherFile,
    ) -> Result<Option<(TestFiles, TestResult)>, Error> {
        let has_failed = self.first_failure.is_some();
        if !has_failed && let Some(input) = file.as_input(self.problem) {
            let result = judge_test(self.problem, &mut self.runner, &input)?;
            self.summary.add_other(&input.name, &result);
            return Ok(Some((input, result)));
        }
        match has_failed && file.starts_like_input(self.problem) {
            true => self.summary.add_skipped(),
            false => self.summary.add_unused(&file.name),
        }
        Ok(None)
    }

    fn report_result(&mut self, test: &TestFiles, result: TestResult) -> Result<(), Error> {
        print_row(&test.name, self.name_width, &result)?;
        if self.first_failure.is_none() {
            self.first_failure = result.into_failure().map(|judged| (test.name.clone(), judged));
        }
        Ok(())
    }

    /// Diagnoses the first failure only now, so that it delays no row.
    fn print_summary(mut self, save: &Save) -> CommandResult {
        let caveats = format_caveats(&self.runner);
        let Some((test_name, judged)) = self.first_failure else {
            return self.summary.print(&caveats, None);
        };
        let program = &self.runner.program;
        // Otherwise shrinking could end at another bug, which only a missing final newline shows.
        let only_typical = is_typical(&judged.checker.input);
        let diagnosis = &diagnose_failure(program, judged, only_typical, show_progress);
        terminal::progress("");
        self.summary.is_interrupted = interrupt::check().is_err();

        let report = FailureReport {
            diagnosis,
            program,
            test_name: &test_name,
            source: TestSource::User { timeout_count: self.summary.timeout_count },
            save_path: save.path.as_deref(),
        };
        let printed = self.summary.print(&caveats, Some(report));
        save.write_input(diagnosis).and(printed)
    }
}
