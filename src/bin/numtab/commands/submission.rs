//! The command `submission`, which prints a solver as one source file.

use clap::{Args, ValueEnum};

use crate::args::{WhichProblem, example};
use crate::error::CommandResult;
use crate::io::streams;
use crate::submission;

/// Print a solver as one source file, to paste into a judge
#[derive(Args)]
#[command(after_help = example("numtab submission sevens --lang c > sevens.c"))]
pub struct Submission {
    #[command(flatten)]
    which: WhichProblem,
    /// The language of the source file
    #[arg(long, ignore_case = true)]
    lang: Language,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    Rust,
    C,
}

impl Submission {
    pub fn run(self) -> CommandResult {
        match self.lang {
            Language::Rust => streams::finish_with(submission::rust(self.which.problem)),
            Language::C => streams::finish_with(submission::c(self.which.problem)),
        }
    }
}
