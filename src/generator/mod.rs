//! Turns table files into source code. It is what `numtab emit`, `show` and `infer` run on, and
//! it does no I/O.
//!
//! In a `build.rs`, with `default-features = false` and the feature `generator`:
//!
//! ```
//! use numtab::generator::{Emit, Language, Table};
//!
//! # let board_toml = Table::builtin("hex").unwrap().to_toml().into_bytes();
//! let table = Table::parse(&board_toml)?;
//! let code = Emit::new(&table, Language::Rust).order("edpcgbfa").prefix("font").render()?;
//! assert!(code.contains("pub const FONT_CODES: [u8; 16]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Table files
//!
//! A table file is TOML, of one of two kinds. A font has at least the ten digits. Its segments are
//! a top, b upper right, c lower right, d bottom, e lower left, f upper left, g middle, and p the
//! point.
//!
//! ```
//! let font = numtab::generator::Table::parse(br#"
//!     kind = "segments"
//!     order = "pgfedcba"   # the segment on each bit, most significant first; p is optional
//!     active_low = false   # optional: if true, a 0 bit lights its segment
//!     shared_codes = false # optional: if true, glyphs may share a code without an alias
//!
//!     [glyphs]
//!     0 = "abcdef"
//!     1 = "bc"
//!     2 = "abdeg"
//!     3 = "abcdg"
//!     4 = "bcfg"
//!     5 = "acdfg"
//!     6 = "acdefg"
//!     7 = "abc"
//!     8 = "abcdefg"
//!     9 = "abcdfg"
//!     O = { alias = "0" }
//!     "-" = "g"
//! "#)?;
//! assert!(font.glyphs().skip(9).eq([("9", 0x6F), ("-", 0x40), ("O", 0x3F)]));
//! # Ok::<(), numtab::generator::ParseError>(())
//! ```
//!
//! A notation like Diputs lists its symbols from the least significant, each with the most times
//! that it may repeat. The first is worth 1, and each next one `max + 1` times the last.
//!
//! ```
//! let notation = numtab::generator::Table::parse(br#"
//!     kind = "numerals"
//!     zero = "O"
//!     digits = [{ symbol = "_", max = 2 }, { symbol = ".", max = 3 }]
//! "#)?;
//! assert_eq!(notation.glyphs().count(), 0);
//! # Ok::<(), numtab::generator::ParseError>(())
//! ```

mod builtin;
mod cells;
#[cfg(test)]
mod constants;
mod conversion;
mod draw;
mod emit;
mod infer;
mod points;
mod table;

use std::fmt;

pub use emit::{Emit, Language};
pub use infer::Inference;
use points::Points;
pub use table::ParseError;
use table::{Model, Parsed, Segments};

/// A checked table: a notation like Diputs, or a seven-segment font with its wiring.
#[derive(Clone, Debug)]
pub struct Table {
    model: Model,
    name: String,
    /// The lines for the top of its table file.
    comment: String,
    warnings: Vec<ParseError>,
    /// A font's triplet for each digit, so that [`Table::encode`] need not derive them at each call.
    triplets: [[u8; 3]; 10],
}

impl Table {
    /// The size of the largest table file, in bytes.
    pub const MAX_FILE_LEN: usize = table::text::MAX_FILE_LEN;

    /// Reads the bytes of a table file: UTF-8, or UTF-16 with a byte order mark.
    ///
    /// ```
    /// let error = numtab::generator::Table::parse(b"\nkind = 'roman'").unwrap_err();
    /// assert_eq!(error.line(), 2);
    /// ```
    ///
    /// # Errors
    ///
    /// If the file breaks a rule of the format.
    pub fn parse(file: &[u8]) -> Result<Table, ParseError> {
        let Parsed { model, warnings } = Model::parse(file)?;
        Ok(Table { warnings, ..Table::unnamed(model) })
    }

    /// The lines of the parsed file that are valid but probably a slip, each with its remedy.
    pub fn warnings(&self) -> &[ParseError] {
        &self.warnings
    }

    /// One of [`Table::builtins`], such as `hex`.
    pub fn builtin(name: &str) -> Option<Table> {
        let (_, file) = builtin::FILES.iter().find(|(known, _)| *known == name)?;
        let table = Table::parse(file.as_bytes()).expect("build.rs checked every built-in table");
        Some(table.named(name))
    }

    /// The name of each built-in table, and a line that describes it.
    pub fn builtins() -> impl Iterator<Item = (&'static str, &'static str)> {
        builtin::FILES.iter().map(|&(name, file)| (name, builtin::summary(file)))
    }

    fn unnamed(model: Model) -> Table {
        let triplets = match &model {
            Model::Segments(font) => font.triplets(),
            Model::Numerals(_) => Default::default(),
        };
        Table { model, name: String::new(), comment: String::new(), warnings: Vec::new(), triplets }
    }

    /// Gives the name from which C and Verilog take their default prefix.
    ///
    /// The command line passes the file's stem. A parsed table without one has the prefix `table`.
    #[must_use]
    pub fn named(self, name: &str) -> Table {
        Table { name: name.to_owned(), ..self }
    }

    /// The same glyphs in another order of bits, another polarity or both. `None` changes nothing.
    ///
    /// # Errors
    ///
    /// If the order is malformed or lacks a point that a glyph lights, or the table is numerals.
    pub fn rewired(&self, order: Option<&str>, active_low: Option<bool>) -> Result<Table, Error> {
        let mut table = self.clone();
        match &mut table.model {
            Model::Segments(font) => {
                font.rewire(order, active_low).map_err(Error)?;
                table.triplets = font.triplets();
            }
            Model::Numerals(_) if order.is_some() || active_low.is_some() => {
                let flags = "--order, --active-low and --active-high";
                return Err(Error(format!(
                    "{flags} need a segments table, and this one is numerals"
                )));
            }
            Model::Numerals(_) => {}
        }
        Ok(table)
    }

    /// The table file that [`Table::parse`] reads back as this table.
    pub fn to_toml(&self) -> String {
        let comment: String = self.comment.lines().map(|line| format!("# {line}\n")).collect();
        comment + &self.model.to_toml()
    }

    /// A picture for a terminal. Its layout may change between releases.
    pub fn draw(&self) -> String {
        draw::table(&self.model)
    }

    /// A picture of the cells that the emitted `render` fills for `text`, with their codes and the
    /// characters that the table lacks. `fold` is as for [`Emit::fold`].
    ///
    /// # Errors
    ///
    /// If the table is numerals, or `fold` is malformed or can have no effect.
    pub fn draw_text(&self, text: &str, fold: Option<&str>) -> Result<String, Error> {
        let font = self.font().ok_or_else(|| {
            Error("--text needs a segments table, and this one is numerals".to_owned())
        })?;
        let points = Points::new(fold, &font.wiring).map_err(Error)?;
        Ok(draw::text(font, text, &points))
    }

    /// The code of the glyph called `name`, on the table's wiring.
    ///
    /// ```
    /// let hex = numtab::generator::Table::builtin("hex").unwrap();
    /// assert_eq!((hex.code("A"), hex.code("H")), (Some(0x77), None));
    /// ```
    pub fn code(&self, name: &str) -> Option<u8> {
        let font = self.font()?;
        Some(font.wiring.code(font.glyph(name)?.shape))
    }

    /// Each glyph's name and code, in the order of the emitted array: the digits, the others in
    /// file order, and aliases last. A numerals table has none.
    pub fn glyphs(&self) -> impl Iterator<Item = (&str, u8)> {
        self.font().into_iter().flat_map(|font| {
            font.digits_first().map(|glyph| (glyph.name.as_str(), font.wiring.code(glyph.shape)))
        })
    }

    fn font(&self) -> Option<&Segments> {
        match &self.model {
            Model::Segments(font) => Some(font),
            Model::Numerals(_) => None,
        }
    }
}

/// Why a request cannot be met. Its message calls an option by the command line's flag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}
