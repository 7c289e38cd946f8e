//! Makes a font's table, with every code and every index as in the source.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::comments::note_on_backslash;
use super::resolution::NameResolver;
use super::slots::{Slot, Slots};
use crate::generator::infer::font::{Entry, Font, Label};
use crate::generator::infer::lexer::Source;
use crate::generator::infer::note::{Note, Remark};
use crate::generator::infer::recogniser::with_point;
use crate::generator::infer::syntax::Token;
use crate::generator::table::Segments;
use crate::generator::table::names::is_printable_name;
use crate::generator::table::segments::{Glyph, MAX_GLYPHS};
use crate::generator::table::wiring::Wiring;

/// A table, and what there is to say about it.
pub struct Reading {
    pub table: Segments,
    pub notes: Vec<Note>,
    /// The line of the digit 0.
    pub line: usize,
    /// The comment for the table file: how many codes were read, and from which lines.
    pub origin: String,
}

/// Makes the table of a font. The first of `parts` has the digits, and the others are appended to
/// it. `diagnostics` are the notes of the stage before.
pub fn name(
    source: &Source<'_>,
    parts: &[Font],
    diagnostics: Vec<Note>,
) -> Result<Reading, String> {
    let font = &parts[0];
    let mut slots = Slots::default();
    let mut has_alphabet = false;
    for part in parts {
        let too_many =
            || format!("line {}: a table may hold at most {MAX_GLYPHS} glyphs", part.line);
        if part.entries.len() > MAX_GLYPHS {
            return Err(too_many());
        }
        let resolver = NameResolver::new(source, font, part, &slots.all);
        has_alphabet |= resolver.alphabet.is_some();
        slots.add(part, resolver.slots())?;
        if slots.all.len() > MAX_GLYPHS {
            return Err(too_many());
        }
    }

    let uses_top_bit = slots.all.iter().any(|slot| slot.code > 127);
    let is_byte = uses_top_bit || !has_seven_bits(source, font);
    let wiring = if is_byte { with_point(&font.wiring) } else { font.wiring.clone() };
    let mut glyphs: Vec<Glyph> = slots.all.iter().map(|slot| glyph(&wiring, slot)).try_collect()?;
    // A shared code decodes to its first glyph, which had better be one that can be printed.
    glyphs.sort_by_key(|glyph| !is_printable_name(&glyph.name));
    let shared_codes = !glyphs.iter().map(|glyph| glyph.shape).all_unique();
    if has_alphabet {
        add_small_letters(&mut glyphs);
    }

    let on_comments = parts.iter().filter_map(|part| note_on_backslash(source, part));
    let on_parts = parts.iter().flat_map(|part| part.notes.clone()).chain(diagnostics);
    // One comment or statement may be about several parts.
    let mut notes = on_comments.chain(on_parts).unique().chain(slots.notes()).collect_vec();
    let mut origin = origin(&source.tokens, parts);
    if let Some(hint) = char_range(font).map(|points| Remark::char_range(points).on_source()) {
        origin += &format!("\nHint: {hint}.");
        notes.push(hint);
    }
    Ok(Reading { table: Segments { wiring, shared_codes, glyphs }, notes, line: font.line, origin })
}

/// Whether the source makes the codes seven bits wide, as `7'h3F` and `"0111111"` do. An assembler
/// stores a byte, however few bits are written.
fn has_seven_bits(source: &Source<'_>, font: &Font) -> bool {
    let lit = font.entries.iter().filter(|entry| entry.code != font.blank());
    let mut codes = lit.filter_map(|entry| source.tokens[entry.at].number());
    !source.dialect.is_assembler() && codes.all(|code| code.width <= 7)
}

fn glyph(wiring: &Wiring, Slot { name, code, line, .. }: &Slot) -> Result<Glyph, String> {
    let shape = wiring.shape(*code).ok_or_else(|| {
        format!("line {line}: the digits fit {wiring}, but {name:?}, {code:#04X}, has a bit more")
    })?;
    Ok(Glyph { name: name.clone(), shape, alias_of: None })
}

fn add_small_letters(glyphs: &mut Vec<Glyph>) {
    for capital in ('A'..='Z').map(String::from) {
        let name = capital.to_lowercase();
        let shape = glyphs.iter().find(|glyph| glyph.name == capital).map(|glyph| glyph.shape);
        let has_room = glyphs.len() < MAX_GLYPHS && glyphs.iter().all(|glyph| glyph.name != name);
        if let (Some(shape), true) = (shape, has_room) {
            glyphs.push(Glyph { name, shape, alias_of: Some(capital) });
        }
    }
}

/// The code points of a font in the order of ASCII, unless a plain `emit` keeps that order anyway.
fn char_range(font: &Font) -> Option<RangeInclusive<u32>> {
    let point = |entry: &Entry| match &entry.label {
        Label::Name(name) => name.chars().exactly_one().ok().map(u32::from),
        _ => None,
    };
    let first = point(&font.entries[0]).filter(|&first| first < u32::from(b'0'))?;
    let is_in_order = (first..).zip(&font.entries).all(|(due, entry)| point(entry) == Some(due));
    is_in_order.then(|| first..=first + font.entries.len() as u32 - 1)
}

fn origin(tokens: &[Token<'_>], parts: &[Font]) -> String {
    let lines = |part: &Font| match part.code_lines(tokens) {
        Some((first, last)) if first < last => format!("lines {first} to {last}"),
        _ => format!("line {}", part.line),
    };
    let count = parts.iter().flat_map(|part| &part.entries).unique_by(|entry| entry.at).count();
    format!("{count} codes were read, from {}.", parts.iter().map(lines).dedup().join(" and "))
}
