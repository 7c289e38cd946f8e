//! A supplementary table that is a plain list of codes.

use std::ops::Range;

use itertools::Itertools;

use super::TableReader;
use crate::generator::infer::find::is_size;
use crate::generator::infer::find::lists::lists;
use crate::generator::infer::font::{Entry, Font, Form, Label};
use crate::generator::infer::recogniser;
use crate::generator::infer::syntax::{Kind, Neighbours, Outline, is_adder};
use crate::generator::infer::vocabulary::LIST_ASSIGNERS;
use crate::generator::table::segments::MAX_GLYPHS;

/// Finds the first item of a list within `reach`, and reads that whole list.
pub fn read(reader: &TableReader<'_>, reach: &Range<usize>) -> Result<Option<Font>, String> {
    let tokens = reader.outline.tokens;
    let item = reach.clone().find(|&at| !reader.has_taken(at) && is_item(reader.outline, at));
    let item = item.filter(|&at| !is_argument(reader.outline, at));
    let list = item.and_then(|item| lists(tokens).find(|list| list.contains(&item)));
    let Some(list) = list else { return Ok(None) };

    let codes = list.iter().filter_map(|&at| tokens[at].value()).collect_vec();
    if recogniser::digit_runs(&codes).next().is_some() {
        let line = tokens[list[0]].line;
        return Err(format!(
            "line {line}: this list has the digits too; only the first --line may"
        ));
    }
    let entry = |(&at, code): (&usize, u32)| Entry { label: Label::Next, code, at };
    // One too many is enough to refuse the font.
    let entries = list.iter().zip(codes).take(MAX_GLYPHS + 1).map(entry).collect();
    Ok(Some(reader.part(Form::List, entries)))
}

fn is_item(outline: &Outline<'_>, at: usize) -> bool {
    let (token, before) = (&outline.tokens[at], outline.tokens.beside(at, -1));
    let is_of_string = token.source.ends_with(['"', '\'']);
    token.number().is_some()
        && (before.precedes_item() || before.kind == Kind::Data || is_of_string)
        && !is_size(outline.tokens, at)
}

/// Whether the number at `at` is passed to a call that makes no list, as in `delay(100);`.
fn is_argument(outline: &Outline<'_>, at: usize) -> bool {
    let tokens = outline.tokens;
    let Some(call) = outline.enclosing(&(at..at + 1)).filter(|group| tokens[group.open].is("("))
    else {
        return false;
    };
    let start = outline.back_to(call.open, |at| tokens[at].is("{"));
    let is_assigned = tokens[start..call.open].iter().any(|token| token.is_any(LIST_ASSIGNERS));
    !is_assigned && !is_adder(tokens.beside(call.open, -1))
}
