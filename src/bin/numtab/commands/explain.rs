//! The command `explain`, which shows how a Diputs input is read.

use clap::Args;

use crate::args::{InputFile, example};
use crate::error::{CommandResult, Error, Status};
use crate::io::bounded;
use crate::io::streams::{self, Input};
use crate::report::number_table::write_table;
use crate::verify::explanation::Explanation;

/// Show how each number of a Diputs input is read and written
#[derive(Args)]
#[command(after_help = example("echo '___ 020' | numtab explain diputs"))]
pub struct Explain {
    /// The contest problem
    #[arg(id = "PROBLEM", value_parser = ["diputs"])]
    _problem: String,
    #[command(flatten)]
    input: InputFile,
}

impl Explain {
    pub fn run(self) -> CommandResult {
        let mut input = Input::open(&self.input.path)?;
        let bytes = input.read_all()?;
        let fail = |error| Error::at(&input.name, error);
        let text = bounded::utf16_text(&bytes).map_err(fail)?.unwrap_or(bytes);
        let explanation = Explanation::new(&text).map_err(fail)?;
        write_table(&explanation, &mut streams::stdout()?).map_err(Error::output)?;
        Ok(Status::Success)
    }
}
