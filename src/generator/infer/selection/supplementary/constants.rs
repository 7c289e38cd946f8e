//! A supplementary table that is a run of constants, such as `#define LETTER_H 0x76`.

use std::ops::Range;

use itertools::Itertools;

use super::TableReader;
use crate::generator::infer::find::{Family, ending, word_starts};
use crate::generator::infer::font::{Constant, Font, Form};
use crate::generator::infer::syntax::{Definition, Kind, Token, definitions};
use crate::generator::infer::vocabulary::SEPARATORS;

/// The most tokens from one constant's value to the next one's name, as in `; static const byte`.
const MAX_GAP: usize = 8;

/// Reads the run of neighbouring constants that has one among the tokens `on_line`.
pub fn read(reader: &TableReader<'_>, on_line: &Range<usize>) -> Option<Font> {
    let tokens = reader.outline.tokens;
    let numbers = definitions(tokens).filter(|Definition { body, .. }| {
        body.len() == 1 && tokens[body.start].number().is_some() && !reader.has_taken(body.start)
    });
    let all =
        numbers.map(|Definition { name, body }| Constant { name, code: body.start }).collect_vec();
    let is_on_line = |constant: &Constant| on_line.contains(&constant.name);
    let mut runs = all.chunk_by(|a, b| are_neighbours(tokens, a, b));
    let run = runs.find(|run| run.iter().any(is_on_line))?;

    // With no digits to give a prefix, it is taken from the first name, from that line on, that
    // ends in a glyph. `LETTER_H` gives `LETTER_`.
    let from_line = run.iter().skip_while(|constant| !is_on_line(constant));
    let prefix = from_line.map(|constant| tokens[constant.name].source).find_map(stem)?;
    let family = Family { tokens, wiring: &reader.first.wiring, prefix };
    let labelled = run.iter().map(|&constant| (constant, family.label(constant)));
    let (entries, constants) = family.sort_out(labelled);

    let named_line = run.iter().find(|constant| is_on_line(constant))?.code;
    let skipped = constants.unread.iter().map(|constant| constant.code).collect();
    let mut part =
        (!entries.is_empty()).then(|| reader.part(Form::Constants(constants), entries))?;
    // The constant on the user's line may not be a glyph. It is put within the font anyway, so that
    // it gets a note.
    part.span = part.span.start.min(named_line)..part.span.end.max(named_line + 1);
    Some(Font { skipped, ..part })
}

/// Whether only the words of a declaration stand between two constants.
fn are_neighbours(tokens: &[Token<'_>], first: &Constant, second: &Constant) -> bool {
    let gap = tokens.get(first.code + 1..second.name).unwrap_or_default();
    let declares = |token: &Token<'_>| {
        matches!(token.kind, Kind::Word | Kind::Define) || token.is_any(SEPARATORS)
    };
    gap.len() <= MAX_GAP && gap.iter().all(declares)
}

/// What stands before the glyph that `name` ends in.
fn stem(name: &str) -> Option<&str> {
    let start = word_starts(name).take(2).find(|&start| ending(&name[start..]).is_some())?;
    Some(&name[..start])
}
