//! The command `completions`, which prints a shell's completion script.

use clap::{Args, Command};
use clap_complete::Shell;

use crate::args::example;
use crate::error::CommandResult;
use crate::io::streams;

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = example("source <(numtab completions bash)"))]
pub struct Completions {
    /// The shell that will run the script
    #[arg(id = "SHELL")]
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut numtab: Command) -> CommandResult {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut numtab, "numtab", &mut script);
        streams::finish_with(script)
    }
}
