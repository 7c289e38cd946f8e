//! The command `package`, which writes a problem in the form that ICPC judges import.

use std::path::PathBuf;

use clap::Args;

use crate::args::{Force, Seed, TimeLimit, WhichProblem, example};
use crate::error::{CommandResult, Status};
use crate::io::output;
use crate::package;
use crate::terminal;

const TIME_LIMIT_HELP: &str = "The time limit for DOMjudge; problemtools derives its own";

/// Write an ICPC problem package, all but its statement
#[derive(Args)]
#[command(after_help = example("numtab package sevens --out sevens"))]
#[command(mut_arg("time_limit", |flag| flag.help(TIME_LIMIT_HELP)))]
pub struct Package {
    #[command(flatten)]
    which: WhichProblem,
    /// The package's folder; it is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    random: Seed,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    overwrite: Force,
}

impl Package {
    pub fn run(self) -> CommandResult {
        self.time.note_doubtful_unit();
        let planned = package::files(self.which.problem, self.random.seed, self.time.time_limit);
        output::write_all(&self.out, &planned, self.overwrite.force)?;
        terminal::report(format!(
            "wrote a package to {}; add the statement\n",
            self.out.display()
        ))?;
        Ok(Status::Success)
    }
}
