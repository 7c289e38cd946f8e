//! The commands `diputs` and `sevens`, which solve the two problems.

use std::ffi::OsString;
use std::path::Path;

use clap::Args;
use numtab::{diputs, sevens};

use crate::args::{InputFile, example};
use crate::error::{CommandResult, Error, Status};
use crate::io::streams::{self, Input};

/// Swap decimals and Diputs numerals in a text (SGU 436)
#[derive(Args)]
#[command(after_help = example("echo '2 O _' | numtab diputs"))]
pub struct Diputs {
    #[command(flatten)]
    input: InputFile,
}

impl Diputs {
    pub fn run(self) -> CommandResult {
        solve_diputs(&self.input.path)
    }
}

/// Add numbers written in seven-segment codes (ANARC 2008)
#[derive(Args)]
#[command(after_help = example("echo '106010+010=' | numtab sevens"))]
pub struct Sevens {
    #[command(flatten)]
    input: InputFile,
}

impl Sevens {
    pub fn run(self) -> CommandResult {
        solve_sevens(&self.input.path)
    }
}

/// Runs a solver that is called with no flag. Building clap's parser would add a tenth to its time.
#[inline(always)]
pub fn run_if_plain(arguments: &[OsString]) -> Option<CommandResult> {
    let (name, path) = match arguments {
        [_, name] => (name, Path::new("-")),
        [_, name, path] if path.as_encoded_bytes().first().is_some_and(|&byte| byte != b'-') => {
            (name, Path::new(path))
        }
        _ => return None,
    };
    match name.as_encoded_bytes() {
        b"diputs" => Some(solve_diputs(path)),
        b"sevens" => Some(solve_sevens(path)),
        _ => None,
    }
}

#[inline(always)]
fn solve_diputs(path: &Path) -> CommandResult {
    let mut input = Input::open(path)?;
    input.check_len()?;
    diputs::solve(input.file, streams::stdout()?).map_err(|error| match error {
        diputs::Error::Write(error) => Error::output(error),
        error => Error::at(input.name, error),
    })?;
    Ok(Status::Success)
}

#[inline(always)]
fn solve_sevens(path: &Path) -> CommandResult {
    let Input { name, file } = Input::open(path)?;
    sevens::solve(file, streams::stdout()?).map_err(|error| match error {
        sevens::Error::Write(error) => Error::output(error),
        sevens::Error::Line { line, column, cause } => {
            Error::at(format_args!("{name}:{line}:{column}"), cause)
        }
        error => Error::at(name, error),
    })?;
    Ok(Status::Success)
}
