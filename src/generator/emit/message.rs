//! The fixed texts of `--message`, which are rendered here and not on the display's processor.

use itertools::Itertools;

use super::prefix::{IDENTIFIER_RULE, is_identifier};
use crate::generator::cells::Cells;
use crate::generator::points::Points;
use crate::generator::table::Segments;

/// A message as it was asked for.
#[derive(Clone, Debug)]
pub struct Message {
    pub name: String,
    pub text: String,
}

/// A message as every language emits it.
pub struct Rendered {
    /// The constant's name, without the prefix.
    pub constant: String,
    /// The text for a comment. The quotes keep it from going on to the next line.
    pub quoted: String,
    pub codes: Vec<u8>,
}

/// `table` has the wiring to emit, and every glyph, even one that the wiring cannot show.
pub fn render(
    messages: &[Message],
    table: &Segments,
    points: &Points,
) -> Result<Vec<Rendered>, String> {
    let rendered: Vec<Rendered> =
        messages.iter().map(|message| message.render(table, points)).try_collect()?;
    match rendered.iter().map(|message| &message.constant).duplicates().next() {
        Some(constant) => Err(format!(
            "two messages would both be {constant}; their names must differ in more than case"
        )),
        None => Ok(rendered),
    }
}

impl Message {
    fn render(&self, table: &Segments, points: &Points) -> Result<Rendered, String> {
        let Message { name, text } = self;
        let Cells { shapes, lacking } = Cells::new(table, text, points);
        if !is_identifier(name) {
            Err(format!("--message: the name {name:?} must be {IDENTIFIER_RULE}"))
        } else if text.is_empty() {
            Err(format!("--message {name} has an empty text"))
        } else if let Some(character) = lacking.first() {
            Err(format!("--message {name} has {character:?}, which the table lacks"))
        } else if !shapes.iter().all(|&shape| table.wiring.can_show(shape)) {
            Err(format!("--message {name} lights p, which --order lacks"))
        } else {
            Ok(Rendered {
                constant: format!("MESSAGE_{}", name.to_ascii_uppercase()),
                quoted: format!("{text:?}"),
                codes: shapes.into_iter().map(|shape| table.wiring.code(shape)).collect(),
            })
        }
    }
}
