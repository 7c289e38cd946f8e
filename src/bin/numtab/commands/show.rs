//! The command `show`, which draws a table.

use clap::Args;
use numtab::generator::Table;

use crate::args::example;
use crate::args::table::{self, Fold, WiredTable};
use crate::error::{CommandResult, Error};
use crate::io::streams;

/// Draw a table, or list the built-in ones
#[derive(Args)]
#[command(after_help = example("numtab show hex --order pabcdefg"))]
#[command(mut_arg("fold", |fold| fold.requires("text").conflicts_with("toml")))]
pub struct Show {
    #[command(flatten)]
    table: WiredTable,
    /// Print a table file to start your own from
    #[arg(long, requires = "TABLE")]
    toml: bool,
    /// Draw this text as the emitted render would fill its cells
    #[arg(long, allow_hyphen_values = true, requires = "TABLE", conflicts_with = "toml")]
    text: Option<String>,
    #[command(flatten)]
    points: Fold,
}

impl Show {
    pub fn run(self) -> CommandResult {
        let Some(path) = &self.table.path else {
            let rows = Table::builtins().map(|(name, summary)| format!("{name:<8}{summary}\n"));
            return streams::finish_with(rows.collect::<String>());
        };
        let rewired =
            table::load(path)?.rewired(self.table.order.as_deref(), self.table.polarity());
        let table = rewired.map_err(Error::usage)?;
        streams::finish_with(match &self.text {
            Some(text) => {
                table.draw_text(text, self.points.fold.as_deref()).map_err(Error::usage)?
            }
            None if self.toml => table.to_toml(),
            None => table.draw(),
        })
    }
}
