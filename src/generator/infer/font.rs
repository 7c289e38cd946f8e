//! Fonts as they were found in source code.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::note::Note;
use super::syntax::Token;
use crate::generator::table::names::is_printable_name;
use crate::generator::table::wiring::{Shape, Wiring};

/// The search stops at this many fonts, which keeps its time and memory small.
pub const MAX_FONTS: usize = 256;

/// What the source says of a glyph's name.
#[derive(PartialEq)]
pub enum Label {
    /// Only how far it stands from the digit 0, which has the index 0.
    Index(usize),
    /// A key, or a name that is as fixed as one.
    Name(String),
    /// Nothing. It is an item of a later list, and takes the index after the glyph before it.
    Next,
}

impl Label {
    pub fn character(point: u32) -> Label {
        char::from_u32(point).map_or(Label::Index(point as usize), |c| Label::Name(c.into()))
    }
}

/// One code of a font.
pub struct Entry {
    pub label: Label,
    pub code: u32,
    /// The index of the code's token.
    pub at: usize,
}

/// How a font is written.
pub enum Form {
    /// Codes, and nothing between them.
    List,
    /// A row of `stride` tokens for each code.
    Rows { stride: usize },
    /// A definition for each code.
    Constants(Constants),
}

/// A font that is a run of definitions, such as `#define SEG_0 0x3F`.
pub struct Constants {
    /// What the names of the digits' constants start with, such as `SEG_`.
    pub prefix: String,
    /// The definitions that became entries.
    pub read: Vec<Constant>,
    /// The definitions that stand in the same run as those, but were not taken for glyphs. Some may
    /// be glyphs all the same, so the audit looks at them.
    pub unread: Vec<Constant>,
}

/// The tokens of a definition's name and of the start of its value.
#[derive(Clone, Copy)]
pub struct Constant {
    pub name: usize,
    pub code: usize,
}

/// The entries that were found together in one place of a source.
///
/// Two ranges of tokens say where it stands, and a `Region` has two wider ones. In this source,
/// whose font is cut down to two rows, they are:
///
/// ```text
/// static glyph font[] = (glyph[]) { {0, 0x3F}, {1, 0x06}, UNKNOWN };
///                                    ^^^^^^^^^^^^^^^^^^               span
///                                   ^^^^^^^^^^^^^^^^^^^^^             rows
///                                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^     Region::home
///                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^   Region::around
/// ```
pub struct Font {
    pub form: Form,
    /// The wiring that the codes of its ten digits fit.
    pub wiring: Wiring,
    pub entries: Vec<Entry>,
    /// The line of the digit 0.
    pub line: usize,
    /// The tokens from the first entry to the last, with their keys.
    pub span: Range<usize>,
    /// `span`, and the rest of its first and last rows.
    pub rows: Range<usize>,
    /// The tokens within `rows` that look like a part of an entry, but were not read as one.
    pub skipped: Vec<usize>,
    /// Whether the entries' names come from their places in a list in the order of ASCII.
    pub is_ascii: bool,
    /// The digit that has no case. `wiring` is provisional until the default supplies that digit.
    pub missing_digit: Option<usize>,
    pub notes: Vec<Note>,
}

/// How complete a font is. Of several on one wiring, the one with the greatest `Fullness` is
/// chosen. The first field counts most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Fullness {
    /// How many lit glyphs have a name from a key or from a place in ASCII.
    named: usize,
    /// How many glyphs light a segment.
    lit: usize,
    /// Whether it is more than a run of constants. An array that lists those constants wins a tie
    /// with them, since it also gives their order.
    has_indices: bool,
}

impl Font {
    /// A font whose `span` and `rows` reach from the first code of `entries` to the last. `zero` is
    /// the token of the digit 0's code.
    pub fn new(form: Form, wiring: Wiring, entries: Vec<Entry>, zero: &Token<'_>) -> Font {
        let ends = entries.iter().map(|entry| entry.at).minmax().into_option();
        let span = ends.map_or(0..0, |(first, last)| first..last + 1);
        let (line, rows) = (zero.line, span.clone());
        let (skipped, is_ascii, missing_digit, notes) = Default::default();
        Font { form, wiring, entries, line, span, rows, skipped, is_ascii, missing_digit, notes }
    }

    pub fn blank(&self) -> u32 {
        self.wiring.code(Shape::default()).into()
    }

    /// The lines of its first code and of its last, if it has any.
    pub fn code_lines(&self, tokens: &[Token<'_>]) -> Option<(usize, usize)> {
        self.entries.iter().map(|entry| tokens[entry.at].line).minmax().into_option()
    }

    pub fn fullness(&self) -> Fullness {
        let blank = self.blank();
        let lit = || self.entries.iter().filter(|entry| entry.code != blank);
        let is_named =
            |entry: &&Entry| matches!(&entry.label, Label::Name(name) if is_printable_name(name));
        let has_indices = !matches!(self.form, Form::Constants(_));
        let named = if has_indices { lit().filter(is_named).count() } else { 0 };
        Fullness { named, lit: lit().count(), has_indices }
    }
}

/// For each of `tokens`, whether it was read as a part of one of `fonts`.
pub fn mark_read_tokens<'a>(
    tokens: &[Token<'_>],
    fonts: impl Iterator<Item = &'a Font>,
) -> Vec<bool> {
    let mut is_read = vec![false; tokens.len()];
    for font in fonts {
        let skipped: HashSet<&usize> = font.skipped.iter().collect();
        font.rows.clone().for_each(|index| is_read[index] |= !skipped.contains(&index));
    }
    is_read
}

/// Whether any of the `parts` of a font has `code`.
pub fn any_has_code(parts: &[Font], code: u32) -> bool {
    parts.iter().flat_map(|part| &part.entries).any(|entry| entry.code == code)
}
