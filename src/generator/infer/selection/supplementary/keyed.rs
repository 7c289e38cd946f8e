//! A supplementary table in which each code has a key: a dict, a `switch` or a list of records.

use std::ops::Range;

use itertools::Itertools;

use super::TableReader;
use crate::generator::infer::find::{Numbering, Row, ending, terminator};
use crate::generator::infer::font::{Font, Form, Label};
use crate::generator::infer::syntax::{Kind, Neighbours, Region, Token};
use crate::generator::infer::vocabulary::{
    CLOSERS, CODE_LEADS, DEFAULTS, KEY_ENDS, KEY_TESTS, OPENERS, RANGE_MARKS, SEPARATORS,
};
use crate::generator::table::segments::MAX_GLYPHS;

/// The most tokens from a key to its code, as in `'H') { self.code = 0x76`.
const MAX_DISTANCE: usize = 10;

/// Finds the first row within `reach`, and reads the whole table that it belongs to.
pub fn read(reader: &TableReader<'_>, reach: &Range<usize>) -> Option<Font> {
    let outline = reader.outline;
    // The row's key may be on the line before.
    let nearby = reach.start.saturating_sub(MAX_DISTANCE)..reach.end;
    let first = rows(reader, nearby).find(|row| row.key.max(row.code) >= reach.start)?;

    let mut alone = table(reader, &[first])?;
    if Region::of(outline, &alone).home.is_empty() {
        // The rows are statements, with no brackets around them. Their neighbours are found by the
        // word that they start with, so the span must reach back to this statement's first word.
        alone.span.start = outline.back_to(alone.span.start, |at| outline.tokens[at].is("{"));
    }
    let rows = rows(reader, Region::of(outline, &alone).around);
    // One too many is enough to refuse the font.
    table(reader, &rows.take(MAX_GLYPHS + 1).collect_vec())
}

fn table(reader: &TableReader<'_>, rows: &[Row]) -> Option<Font> {
    let tokens = reader.outline.tokens;
    // Where the digits' keys are characters, a number from the space on is a code point.
    let digits = ["0", "1"].map(|digit| Label::Name(digit.to_owned()));
    let has_characters = reader.first.entries.iter().any(|entry| digits.contains(&entry.label));
    let entries = rows.iter().flat_map(|row| {
        let is_point = has_characters && tokens[row.key].value() >= Some(' '.into());
        row.entries(tokens, if is_point { Numbering::Characters } else { Numbering::Indices })
    });
    let entries = entries.take(MAX_GLYPHS + 1).collect_vec();
    let stride = rows.iter().map(|row| row.key.abs_diff(row.code)).max()? + 2;
    let mut part = (!entries.is_empty()).then(|| reader.part(Form::Rows { stride }, entries))?;

    let read = rows.iter().flat_map(|row| [row.key, row.code]).sorted().collect_vec();
    part.span = read[0]..read[read.len() - 1] + 1;
    part.rows = part.span.clone();
    let needs_role = |token: &Token<'_>| token.is_literal() || token.is_operator();
    let is_skipped = |at: &usize| needs_role(&tokens[*at]) && read.binary_search(at).is_err();
    part.skipped = part.span.clone().filter(is_skipped).collect();
    Some(part)
}

/// The rows whose keys are in `range`, and that have not been read.
fn rows(reader: &TableReader<'_>, range: Range<usize>) -> impl Iterator<Item = Row> {
    let tokens = reader.outline.tokens;
    let keys = range.filter(move |&at| {
        is_key(reader, at) && !terminator::holds(tokens, at, reader.first.blank())
    });
    let rows = keys.filter_map(move |key| {
        Some(Row { key, code: code_before(tokens, key).or_else(|| code_after(reader, key))? })
    });
    rows.filter(|row| !reader.has_taken(row.code))
}

fn is_key(reader: &TableReader<'_>, at: usize) -> bool {
    let near = |distance: isize| reader.outline.tokens.beside(at, distance);
    // A range or a comparison stands for many keys.
    let is_part = |token: &Token<'_>| token.is_operator() || token.is_any(RANGE_MARKS);
    if is_part(near(-1))
        || is_part(near(1))
        || (near(-1).is("=") && near(-2).is("."))
        || near(-1).is("?")
    {
        return false;
    }
    match near(0).kind {
        Kind::Text => true,
        Kind::Number(_) => {
            let is_subscript = near(-1).is("[")
                && near(1).is("]")
                && near(2).is("=")
                && near(3).number().is_some();
            // `{72, 0x76}` could be a key and a code, or two codes. It is taken for the first only
            // if the digits, too, are written in rows.
            let is_pair = near(-1).is_any(OPENERS)
                && near(-2).precedes_item()
                && near(1).is(",")
                && near(3).is_any(CLOSERS);
            let is_record = is_pair && matches!(reader.first.form, Form::Rows { .. });
            near(-1).is_any(KEY_TESTS) || near(1).is_any(KEY_ENDS) || is_subscript || is_record
        }
        Kind::Word => {
            // A type follows the colon of `const A: u8`.
            let is_label = near(1).is(":") && (near(-1).is("case") || near(2).number().is_some());
            (is_label || near(1).is("=>")) && ending(near(0).source).is_some()
        }
        _ => false,
    }
}

/// The token of the code, if that stands before its key, as in `{0x76, 'H'}` or VHDL's `"1110110"
/// when 'H'`.
fn code_before(tokens: &[Token<'_>], key: usize) -> Option<usize> {
    let near = |distance: isize| tokens.beside(key, distance);
    let is_record = near(-3).is_any(OPENERS) && near(-1).is(",") && near(1).is_any(CLOSERS);
    let is_selected = near(-1).is("when") && !near(1).is("=>");
    near(-2).number().filter(|_| is_record || is_selected).map(|_| key - 2)
}

/// The first literal after a key, if that is a code of the same row.
fn code_after(reader: &TableReader<'_>, key: usize) -> Option<usize> {
    let tokens = reader.outline.tokens;
    let ends_row = |at: usize| {
        let follows_key = at == key + 1;
        (tokens[at].is_any(SEPARATORS) && !follows_key) || tokens[at].is_any(DEFAULTS)
    };
    let after = (key + 1..tokens.len()).take(MAX_DISTANCE).take_while(|&at| !ends_row(at));
    let code = after.into_iter().find(|&at| tokens[at].is_literal())?;
    let is_given = tokens[code - 1].is_any(CODE_LEADS) || tokens[code].source.starts_with('(');
    (tokens[code].number().is_some() && is_given && !is_key(reader, code)).then_some(code)
}
