//! The command `infer`, which makes a table file from a driver's codes.

use std::path::{Path, PathBuf};

use clap::Args;
use numtab::generator::Inference;

use crate::args::example;
use crate::error::{CommandResult, Error};
use crate::io::streams::{self, Input};
use crate::terminal;

/// Find the font in source code or a list of codes, and print its table file
#[derive(Args)]
#[command(after_help = example("numtab infer 063 010 093 079 106 103 119 011 127 107"))]
pub struct Infer {
    /// The codes for 0, 1, 2... as they are pasted from source code
    #[arg(id = "CODE", required_unless_present = "file")]
    codes: Vec<String>,
    /// Search this source file, or - for standard input
    #[arg(long, value_name = "SOURCE", conflicts_with = "CODE")]
    file: Option<PathBuf>,
    /// Take the font that has this line; repeat it to add tables with no digits
    #[arg(long, value_name = "N", requires = "file", conflicts_with = "CODE")]
    line: Vec<usize>,
}

impl Infer {
    pub fn run(self) -> CommandResult {
        let found = match &self.file {
            Some(path) => from_file(path, &self.line)?,
            None => Inference::from_codes(&self.codes.join(" "))
                .map_err(|error| Error::Input(error.to_string()))?,
        };
        for note in &found.notes {
            terminal::note(format_args!("numtab: {note}\n"));
        }
        streams::finish_with(found.table.to_toml())
    }
}

fn from_file(path: &Path, lines: &[usize]) -> Result<Inference, Error> {
    let input = Input::open(path)?;
    let source = input.read_start(Inference::MAX_SOURCE_LEN + 1)?;
    Inference::from_source_lines(&source, lines).map_err(|error| Error::at(input.name, error))
}
