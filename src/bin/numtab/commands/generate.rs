//! The command `generate`, which writes a problem's test suite.

use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;

use crate::args::{Force, Seed, Typical, WhichProblem, example};
use crate::error::{CommandResult, Status};
use crate::io::output;
use crate::terminal;
use crate::testgen::suite::suite;

/// Write a full test suite
#[derive(Args)]
#[command(after_help = example("numtab generate diputs --out tests --seed 7"))]
pub struct Generate {
    #[command(flatten)]
    which: WhichProblem,
    /// The folder for NAME.in and NAME.ans; it is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    random: Seed,
    #[command(flatten)]
    only: Typical,
    /// The extension of the answers; oj wants out
    #[arg(long, value_name = "EXT", default_value = "ans", value_parser = answer_extension)]
    answer_ext: String,
    #[command(flatten)]
    overwrite: Force,
}

fn answer_extension(text: &str) -> Result<String, &'static str> {
    let extension = text.trim_prefix('.');
    let is_word = !extension.is_empty() && extension.chars().all(|c| c.is_ascii_alphanumeric());
    match is_word && !extension.eq_ignore_ascii_case("in") {
        true => Ok(extension.to_owned()),
        false => Err("expected letters or digits, other than the inputs' own `in`"),
    }
}

impl Generate {
    pub fn run(self) -> CommandResult {
        let problem = self.which.problem;
        let tests = suite(problem, self.random.seed, self.only.typical);
        let count = tests.len();
        let planned = tests.into_iter().flat_map(|test| test.into_files(problem, &self.answer_ext));
        output::write_all(&self.out, &planned.collect_vec(), self.overwrite.force)?;
        terminal::report(format!("wrote {count} tests to {}\n", self.out.display()))?;
        Ok(Status::Success)
    }
}
