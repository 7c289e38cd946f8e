//! The flag `--save`, which `stress` and `judge` share.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::diagnosis::Diagnosis;
use crate::discovery::{FileSet, Inventory};
use crate::error::Error;
use crate::io::output;

#[derive(Args)]
pub struct Save {
    /// Write the smallest failing input to this file
    #[arg(id = "save", long, value_name = "FILE")]
    pub path: Option<PathBuf>,
}

impl Save {
    pub fn check_against_command(&self, command: &[OsString]) -> Result<(), Error> {
        self.refuse_if(|path| FileSet::of_command(command).contains(path), "COMMAND names")
    }

    pub fn check_against_tests(&self, inventory: &Inventory) -> Result<(), Error> {
        self.refuse_if(|path| inventory.has_test_file(path), "is a test's input or answer")
    }

    fn refuse_if(&self, is_protected: impl Fn(&Path) -> bool, reason: &str) -> Result<(), Error> {
        match &self.path {
            Some(path) if is_protected(path) => Err(Error::usage(format!(
                "--save would replace {}, which {reason}; name another file",
                path.display()
            ))),
            _ => Ok(()),
        }
    }

    pub fn write_input(&self, diagnosis: &Diagnosis) -> Result<(), Error> {
        let input = &diagnosis.smallest().checker.input;
        self.path.as_deref().map_or(Ok(()), |path| output::replace(path, input))
    }
}
