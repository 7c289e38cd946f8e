//! The way that `emit` and `show` are given a table.

use std::path::{Path, PathBuf};

use clap::Args;
use itertools::Itertools;
use numtab::generator::{ParseError, Table};

use crate::error::Error;
use crate::io::streams::Input;
use crate::terminal;

/// TABLE and the flags that rewire it.
#[derive(Args)]
pub struct WiredTable {
    #[arg(id = "TABLE", help = format_help())]
    pub path: Option<PathBuf>,
    /// The segment that each bit drives, most significant first
    #[arg(long, value_name = "LETTERS", requires = "TABLE")]
    pub order: Option<String>,
    /// A 0 bit lights its segment (common anode)
    #[arg(long, requires = "TABLE")]
    pub active_low: bool,
    /// A 1 bit lights its segment (common cathode)
    #[arg(long, requires = "TABLE", conflicts_with = "active_low")]
    pub active_high: bool,
}

impl WiredTable {
    /// Whether the table is to be active low, if either flag was given.
    pub fn polarity(&self) -> Option<bool> {
        (self.active_low || self.active_high).then_some(self.active_low)
    }
}

#[derive(Args)]
pub struct Fold {
    /// Let these characters, such as ':,', light the point of the cell before, as . does
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    pub fold: Option<String>,
}

/// The description of the argument TABLE.
pub fn format_help() -> String {
    format!("The path of a table file, - for standard input, or one of {}", builtin_names())
}

fn builtin_names() -> String {
    Table::builtins().map(|(name, _)| name).join(", ")
}

/// The built-in table, the standard input or the file that `path` names.
pub fn load(path: &Path) -> Result<Table, Error> {
    if let Some(table) = path.to_str().and_then(Table::builtin) {
        return Ok(table);
    }
    if path.as_os_str() != "-" && path.try_exists().is_ok_and(|exists| !exists) {
        let cause = format!("no such file, and no built-in table ({})", builtin_names());
        return Err(Error::at(path.display(), cause));
    }
    let input = Input::open(path)?;
    let file = input.read_start(Table::MAX_FILE_LEN + 1)?;
    if file.is_empty() {
        return Err(Error::at(input.name, "expected a table file, but the input is empty"));
    }
    let locate = |found: &ParseError| format!("{}:{}", input.name, found.line());
    let table = Table::parse(&file).map_err(|error| Error::at(locate(&error), error.message()))?;
    for warning in table.warnings() {
        terminal::note(format_args!(
            "numtab: {}: warning: {}\n",
            locate(warning),
            warning.message()
        ));
    }
    Ok(table.named(&path.file_stem().unwrap_or_default().to_string_lossy()))
}
