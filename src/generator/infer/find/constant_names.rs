//! Judges by its name whether a constant is a glyph, and which.

use itertools::Itertools;

use crate::generator::infer::font::{Constant, Constants, Entry, Label};
use crate::generator::infer::glyph_name::glyph_name;
use crate::generator::infer::recogniser::{self, with_point};
use crate::generator::infer::syntax::{Definition, Neighbours, Token, definitions};
use crate::generator::infer::vocabulary::{GLYPH_WORDS, OTHER_WORDS};
use crate::generator::table::segments::MAX_GLYPHS;
use crate::generator::table::wiring::{Shape, Wiring};

/// The most tokens from a constant's name to the far end of the definition beside it.
const NEIGHBOUR_REACH: usize = 24;

/// The constants whose names start as the digits' do. If the digits are `SEG_0` to `SEG_9`, the
/// prefix is `SEG_`, and `SEG_H` is of the family.
pub struct Family<'a> {
    pub tokens: &'a [Token<'a>],
    pub wiring: &'a Wiring,
    pub prefix: &'a str,
}

/// What all of `names` start with.
pub fn shared_prefix<'a>(names: impl Iterator<Item = &'a str>) -> &'a str {
    let shared_start = |a: &'a str, b: &'a str| {
        let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
        &a[..shared.map(|(c, _)| c.len_utf8()).sum()]
    };
    names.reduce(shared_start).unwrap_or_default()
}

impl Family<'_> {
    /// What follows the prefix in `name`, if there is a prefix and `name` has it.
    pub fn part<'b>(&self, name: &'b str) -> Option<&'b str> {
        name.strip_prefix(self.prefix).filter(|_| !self.prefix.is_empty())
    }

    /// The glyph that a constant stands for, by its name and its code. It is `None` if there is a
    /// doubt.
    pub fn label(&self, constant: Constant) -> Option<Label> {
        let (name, code) = (self.tokens[constant.name].source, self.tokens[constant.code].value()?);
        if let Some(Ok(index @ 10..16)) = self.part(name).map(str::parse) {
            return Some(Label::Index(index));
        }
        let glyph = self.glyph(name, code).filter(|_| !self.is_mask(constant))?;
        Some(Label::Name(glyph.into()))
    }

    /// The letter or sign that `name` ends in. `PORT_A` and `SCAN_PERIOD` end in one too, and
    /// `BLANK` may be an index. So the name must be of this family, or else `code` must draw it.
    pub fn glyph(&self, name: &str, code: u32) -> Option<char> {
        let own = self.own_glyph(name);
        let glyph = own.or_else(|| ending(name).filter(|_| !has_other_word(name)))?;
        let fits = || with_point(self.wiring).shape(code).is_some();
        // `SEG_DP` is as often the number of a bit or a pin, so a point must always be drawn.
        let name_suffices = own.is_some() && glyph != '.' && (glyph.is_alphabetic() || fits());
        let is_glyph = name_suffices || recogniser::draws(self.wiring, code, glyph);
        (is_glyph && !self.is_bar(glyph, code)).then_some(glyph)
    }

    /// The glyph of a name that is this family's prefix and then that glyph alone, as `SEG_L` is.
    fn own_glyph(&self, name: &str) -> Option<char> {
        self.part(name).and_then(letter_or_sign)
    }

    /// Makes an entry of each constant that comes with a label, and lists the others as unread.
    pub fn sort_out(
        &self,
        labelled: impl Iterator<Item = (Constant, Option<Label>)>,
    ) -> (Vec<Entry>, Constants) {
        let is_own =
            |constant: &Constant| self.own_glyph(self.tokens[constant.name].source).is_some();
        let mut entries: Vec<Entry> = Vec::new();
        let (mut read, mut unread) = (Vec::new(), Vec::new());
        for (constant, label) in labelled {
            // One too many is enough to refuse the font.
            let label = label.filter(|_| entries.len() <= MAX_GLYPHS);
            let Some((label, code)) = label.zip(self.tokens[constant.code].value()) else {
                unread.push(constant);
                continue;
            };
            // The first entry of a name is the one that counts, so `SEG_L` goes before `SEG_BAR_L`.
            let outranks = |at: &usize| {
                entries[*at].label == label && is_own(&constant) && !is_own(&read[*at])
            };
            let place = (0..entries.len()).find(outranks).unwrap_or(entries.len());
            entries.insert(place, Entry { label, code, at: constant.code });
            read.insert(place, constant);
        }
        (entries, Constants { prefix: self.prefix.into(), read, unread })
    }

    /// Whether a constant is the mask of one segment, and no glyph. `SEG_A` is that if it lights
    /// bar a alone. `SEG_DP` is that if it stands beside such a mask, or does not light the point
    /// alone.
    pub fn is_mask(&self, Constant { name, code }: Constant) -> bool {
        let Some(value) = self.tokens[code].value() else { return false };
        match ending(self.tokens[name].source) {
            Some('.') => {
                let is_dp = last_part(self.tokens[name].source).eq_ignore_ascii_case("dp");
                self.is_beside_mask(name) || (is_dp && !recogniser::draws(self.wiring, value, '.'))
            }
            letter => letter.is_some_and(|letter| self.is_bar(letter, value)),
        }
    }

    /// Whether the definition before or after that of the name at `name` is a bar's mask.
    fn is_beside_mask(&self, name: usize) -> bool {
        let start = name.saturating_sub(NEIGHBOUR_REACH);
        let near = &self.tokens[start..self.tokens.len().min(name + NEIGHBOUR_REACH)];
        let is_bar_mask = |Definition { name, body }: Definition| {
            let letter = ending(near[name].source);
            let code = near.beside(body.start, 0).value();
            letter.zip(code).is_some_and(|(letter, code)| self.is_bar(letter, code))
        };
        let before = definitions(near).take_while(|other| start + other.name < name).last();
        let after = definitions(near).find(|other| start + other.name > name);
        before.into_iter().chain(after).any(is_bar_mask)
    }

    /// Whether `letter` is a segment's, and `code` is that segment alone.
    fn is_bar(&self, letter: char, code: u32) -> bool {
        let Ok(shape) = letter.to_string().parse::<Shape>() else { return false };
        let lit_alone = self.wiring.code(shape);
        let bit = lit_alone ^ self.wiring.code(Shape::default());
        bit != 0 && [lit_alone, bit].map(u32::from).contains(&code)
    }

    /// Whether a constant that was not read may be a glyph of this font, and so deserves a note.
    /// This test is strict, since it is applied to every definition in the source.
    pub fn may_have(&self, constant: Constant) -> bool {
        let name = self.tokens[constant.name].source;
        let is_kin = self.prefix.ends_with('_') && !has_other_word(name);
        self.part(name).is_some() && (is_kin || self.label(constant).is_some())
    }

    /// Whether a constant that was not read looks enough like a glyph to deserve a note. This test
    /// is looser than `may_have`, so it is only for constants in the same run as the digits.
    pub fn resembles(&self, constant: Constant) -> bool {
        let name = self.tokens[constant.name].source;
        let small = name.to_ascii_lowercase();
        let is_like = GLYPH_WORDS.iter().any(|word| small.contains(word))
            || split_words(name).filter_map(sign_word).any(|sign| sign != '.')
            || self.part(name).is_some()
            || last_part(name).len() == 1;
        is_like && !has_other_word(name)
    }
}

/// The sign that `text` spells out, as `MINUS` does.
pub fn sign_word(text: &str) -> Option<char> {
    glyph_name(text).filter(|_| text.chars().count() > 1)
}

/// The glyph that a part of a name stands for. A single character counts only if it is a letter,
/// since a `_` in a name just joins its words.
fn letter_or_sign(text: &str) -> Option<char> {
    glyph_name(text).filter(|glyph| glyph.is_ascii_alphabetic() || text.chars().count() > 1)
}

/// The glyph that the last words of `name` stand for, as in `SEG_H` or `kQuestionMark`.
pub fn ending(name: &str) -> Option<char> {
    let words = word_starts(name).take(2).map(|start| &name[start..]);
    let sign = words.filter(|words| words.len() > 1).find_map(letter_or_sign);
    sign.or_else(|| letter_or_sign(last_part(name)))
}

/// Where each word of `name` starts, from the last one back.
pub fn word_starts(name: &str) -> impl Iterator<Item = usize> {
    let starts_word = |&(at, c): &(usize, char)| match name[..at].chars().next_back() {
        None | Some('_') => true,
        Some(before) => before.is_lowercase() && c.is_uppercase(),
    };
    name.char_indices().rev().filter(starts_word).map(|(at, _)| at)
}

/// The words of `name`, from the last one back. `kMinus_sign` has three.
pub fn split_words(name: &str) -> impl Iterator<Item = &str> {
    let bounds = [name.len()].into_iter().chain(word_starts(name));
    bounds.tuple_windows().map(|(end, start)| name[start..end].trim_matches('_'))
}

fn last_part(name: &str) -> &str {
    name.rsplit('_').next().unwrap_or(name)
}

/// Whether a part of `name` gives a constant another role than a glyph's, as in `SEG_COUNT`.
pub fn has_other_word(name: &str) -> bool {
    name.split('_').any(|part| OTHER_WORDS.iter().any(|word| word.eq_ignore_ascii_case(part)))
}
