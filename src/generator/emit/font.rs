//! A font's glyphs and codes, in the order in which every language emits them.

use itertools::Itertools;

use crate::generator::table::Segments;
use crate::generator::table::wiring::{LETTERS, Shape, Wiring};

pub struct Font<'a> {
    pub wiring: &'a Wiring,
    /// By index.
    pub entries: Vec<Entry<'a>>,
    /// A sentence on the order of `entries`.
    pub index_rule: &'static str,
    table: &'a Segments,
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub name: &'a str,
    pub code: u8,
}

impl Entry<'_> {
    /// The name for a comment. The quotes keep it from going on to the next line.
    pub fn comment(&self) -> String {
        format!("{:?}", self.name)
    }
}

impl<'a> Font<'a> {
    /// All of `table`, digits first; or exactly `selection`, with a blank for what `table` lacks.
    pub fn new(table: &'a Segments, selection: Option<&'a [String]>) -> Font<'a> {
        let (names, index_rule) = match selection {
            Some(names) => (
                names.iter().map(String::as_str).collect_vec(),
                "The glyphs are the chosen characters, in order.",
            ),
            None => (
                table.digits_first().map(|glyph| glyph.name.as_str()).collect(),
                "A digit is its own index, and aliases come last.",
            ),
        };
        let shape = |name: &str| table.glyph(name).map_or(Shape::default(), |glyph| glyph.shape);
        let entries = names
            .into_iter()
            .map(|name| Entry { name, code: table.wiring.code(shape(name)) })
            .collect();
        Font { wiring: &table.wiring, entries, index_rule, table }
    }

    pub fn blank(&self) -> u8 {
        self.wiring.code(Shape::default())
    }

    /// Each segment's capital letter and its bit.
    pub fn segment_bits(&self) -> impl Iterator<Item = (char, u8)> {
        LETTERS.chars().map(|letter| (letter.to_ascii_uppercase(), self.wiring.bit(letter)))
    }

    /// The cell of a `.` that no cell before it can take. A table need not have the glyph.
    pub fn lone_point(&self) -> u8 {
        self.code_of('.').unwrap_or(self.blank() ^ self.wiring.bit('p'))
    }

    /// For each code, the index of the entry that it decodes to.
    pub fn decoded(&self) -> Vec<usize> {
        let by_rank = self.table.digits_first().map(|glyph| &glyph.name);
        let ranked =
            by_rank.filter_map(|name| self.entries.iter().position(|entry| entry.name == name));
        // The blanks that fill a range come after every glyph.
        ranked.chain(0..self.entries.len()).unique_by(|&index| self.entries[index].code).collect()
    }

    /// The codes and indices of [`Font::decoded`] that a search from the start would miss.
    pub fn decoded_out_of_order(&self) -> impl Iterator<Item = (u8, usize)> {
        let decoded = self.decoded().into_iter().map(|index| (self.entries[index].code, index));
        decoded
            .filter(|&(code, index)| self.entries[..index].iter().any(|entry| entry.code == code))
    }

    /// The first ASCII character that is not blank, and the codes from there to the last.
    pub fn ascii(&self) -> (u8, Vec<u8>) {
        let code = |byte: u8| self.code_of(byte.into()).unwrap_or(self.blank());
        let lit = (0..128).filter(|&byte| code(byte) != self.blank());
        // C has no empty arrays.
        let (first, last) = lit.minmax().into_option().unwrap_or((b' ', b' '));
        (first, (first..=last).map(code).collect())
    }

    /// The other characters that are not blank, with their codes.
    pub fn beyond_ascii(&self) -> impl Iterator<Item = (char, u8)> {
        self.characters().filter(|&(c, code)| !c.is_ascii() && code != self.blank())
    }

    fn code_of(&self, wanted: char) -> Option<u8> {
        self.characters().find(|&(c, _)| c == wanted).map(|(_, code)| code)
    }

    fn characters(&self) -> impl Iterator<Item = (char, u8)> {
        self.entries
            .iter()
            .filter_map(|&Entry { name, code }| Some((name.chars().exactly_one().ok()?, code)))
    }
}
