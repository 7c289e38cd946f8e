//! What a table file means, with its parser and its writer. `docs/tables.md` gives the format.
//!
//! `build.rs` compiles this folder too, so it uses nothing else of the crate.
//!
//! The modules are layers, and each uses only those of the groups above it.

pub mod names;
pub mod text;
pub mod wiring;

mod advice;

mod document;

pub mod numerals;
pub mod segments;

mod write;

use document::Document;
pub use numerals::Numerals;
pub use segments::Segments;
pub use text::ParseError;

/// A checked table file.
#[derive(Clone, Debug, PartialEq)]
pub enum Model {
    Numerals(Numerals),
    Segments(Segments),
}

/// What a valid table file holds.
pub struct Parsed {
    pub model: Model,
    /// Lines that probably do not mean what their author meant.
    pub warnings: Vec<ParseError>,
}

impl Model {
    /// The table file that [`Model::parse`] reads back as this.
    pub fn to_toml(&self) -> String {
        match self {
            Model::Numerals(table) => write::numerals(table),
            Model::Segments(table) => write::segments(table),
        }
    }

    /// Parses the bytes of a table file: UTF-8, or UTF-16 with a byte order mark.
    pub fn parse(file: &[u8]) -> Result<Parsed, ParseError> {
        let text = text::decode(file)?;
        let document = Document::parse(&text)?;
        let root = document.root();
        segments::refuse_stray_setting(root)?;
        let kind = root.required("kind")?;
        let model = match kind.string()? {
            "numerals" => Model::Numerals(Numerals::parse(root)?),
            "segments" => Model::Segments(Segments::parse(root)?),
            other => {
                let cause =
                    format!("unknown kind {other:?}; expected \"numerals\" or \"segments\"");
                return Err(kind.error(cause));
            }
        };
        Ok(Parsed { model, warnings: segments::warnings(root)? })
    }
}
