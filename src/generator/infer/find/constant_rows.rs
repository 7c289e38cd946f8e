//! Reads rows in which each code has a name of its own, as in `#define DIGIT_7 0x07`.
//!
//! Nothing marks the end of a list of definitions. So one beside the digits is read only if its
//! name, or its name and its shape together, say which glyph it is.

use std::ops::Range;

use itertools::Itertools;

use super::Search;
use super::constant_names::{Family, shared_prefix};
use crate::generator::infer::font::{Constant, Font, Form, Label, MAX_FONTS};
use crate::generator::infer::recogniser::{self, DigitRun};
use crate::generator::infer::syntax::{Kind, Neighbours, Token, definitions};

/// How many tokens before its code each row has its name. The names are the column in which each of
/// the ten `digits` has a different word.
pub fn name_distance(tokens: &[Token<'_>], digits: &[usize], stride: usize) -> Option<isize> {
    (1..stride.cast_signed()).find(|&distance| {
        let names = digits.iter().map(|&at| tokens.beside(at, -distance));
        names.clone().all(|name| name.kind == Kind::Word)
            && names.map(|name| name.source).all_unique()
    })
}

/// The fonts whose `codes` are the tokens at `places`, each `distance` tokens after its name.
pub fn fonts(
    search: &Search<'_>,
    places: &[usize],
    codes: &[u32],
    distance: isize,
    stride: usize,
) -> Vec<Font> {
    let runs = recogniser::digit_runs(codes).take(MAX_FONTS - search.fonts.len()).collect_vec();
    let font = |(index, run): (usize, &DigitRun)| {
        // What stands between two fonts' digits goes with the first.
        let start = if index == 0 { 0 } else { run.zero };
        let end = runs.get(index + 1).map_or(places.len(), |next| next.zero.max(run.zero + 10));
        Column { search, places, distance, run }.read(start..end, stride)
    };
    runs.iter().enumerate().map(font).collect()
}

/// Named codes, among which are the digits.
struct Column<'a> {
    search: &'a Search<'a>,
    places: &'a [usize],
    distance: isize,
    run: &'a DigitRun,
}

impl<'a> Column<'a> {
    fn name(&self, row: usize) -> &'a Token<'a> {
        self.search.tokens.beside(self.places[row], -self.distance)
    }

    fn read(&self, rows: Range<usize>, stride: usize) -> Font {
        let tokens = self.search.tokens;
        let digits = self.run.zero..self.run.zero + 10;
        let prefix = shared_prefix(digits.clone().map(|row| self.name(row).source));
        let family = Family { tokens, wiring: &self.run.wiring, prefix };
        let is_ascii = self.is_in_ascii_order(&family, rows.clone());

        let labelled = rows.map(|row| {
            let at = self.places[row];
            // If the source starts in the middle of the first row, that row has no name, and the
            // subtraction stops at 0.
            let constant = Constant { name: at.saturating_add_signed(-self.distance), code: at };
            let is_kin = family.part(self.name(row).source).is_some();
            let label = match self.ascii_place(row).filter(|_| is_ascii && is_kin) {
                Some(character) => Some(Label::Name(character.into())),
                None if digits.contains(&row) => Some(Label::Index(row - digits.start)),
                None => family.label(constant),
            };
            (constant, label)
        });
        let (entries, constants) = family.sort_out(labelled);

        let zero = self.places[digits.start];
        let skipped = constants.unread.iter().map(|constant| constant.code).collect();
        let form =
            if self.is_defined(zero) { Form::Constants(constants) } else { Form::Rows { stride } };
        Font {
            skipped,
            is_ascii,
            ..Font::new(form, self.run.wiring.clone(), entries, &tokens[zero])
        }
    }

    /// Whether the names are defined here. If not, they are the keys of a `switch` or a dict.
    fn is_defined(&self, code: usize) -> bool {
        let tokens = self.search.tokens;
        let row = &tokens[code.saturating_add_signed(-self.distance - 1)..=code];
        let name = tokens.beside(code, -self.distance).source;
        let is_label = tokens.beside(code, -1).kind == Kind::Data;
        is_label || definitions(row).any(|definition| row[definition.name].source == name)
    }

    /// The printable character that a row would be in a list in the order of ASCII.
    fn ascii_place(&self, row: usize) -> Option<char> {
        let point = (usize::from(b'0') + row).checked_sub(self.run.zero)?;
        u8::try_from(point).ok().map(char::from).filter(|c| matches!(c, ' '..='~'))
    }

    /// Whether the constants are listed in the order of ASCII: some are named for letters, and each
    /// of those stands in its letter's place. The places then also name the others, such as
    /// `CHAR_HASH`.
    fn is_in_ascii_order(&self, family: &Family<'_>, rows: Range<usize>) -> bool {
        let letter = |row: usize| {
            let letter = family.part(self.name(row).source)?.chars().exactly_one().ok()?;
            letter.is_ascii_alphabetic().then(|| self.ascii_place(row) == Some(letter))
        };
        rows.filter_map(letter).all_equal_value().is_ok_and(|is_in_place| is_in_place)
    }
}
