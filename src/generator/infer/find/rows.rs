//! Finds fonts that are rows of one form: `case`s, dicts, `#define`s, `when`s and the like.
//!
//! No language is parsed. Such rows make the kinds of the tokens repeat at a fixed stride, so each
//! stretch that repeats is a table with one token a column:
//!
//! ```text
//! case 0 : return 0x3F ;
//! case 1 : return 0x06 ;
//! ```
//!
//! The codes are the column that fits a wiring, in the order of a column of keys or of the rows.
//! A row of another form ends the stretch, and is left for the audit to notice.

use itertools::Itertools;

use super::keyed_rows::Keys;
use super::stretch::{self, Stretch};
use super::{Search, constant_rows, positions};
use crate::generator::infer::font::{Font, Form};
use crate::generator::infer::note::{Note, Remark};
use crate::generator::infer::recogniser;
use crate::generator::infer::syntax::Token;

pub fn find(search: &mut Search<'_>) {
    let keys = Keys::new(search.tokens);
    stretch::for_each(search.tokens, |stretch| {
        keys.find_fonts(search, &stretch);
        for &top in &stretch.columns {
            find_unkeyed(search, &stretch, top);
        }
    });
}

/// Finds the fonts in the column from `top` that have no keys to go by.
fn find_unkeyed(search: &mut Search<'_>, stretch: &Stretch, top: usize) {
    let tokens = search.tokens;
    let column = stretch.column(top).collect_vec();
    // A string among the codes would move every later index.
    for places in column.split(|&at| tokens[at].number().is_none()).filter(|part| part.len() >= 10)
    {
        let codes = search.codes(places);
        let Some(first) = recogniser::digit_runs(&codes).next() else { continue };
        if search.is_full() || search.is_taken[places[first.zero]] {
            continue;
        }
        let stride = stretch.stride;
        let fonts = match constant_rows::name_distance(tokens, &places[first.zero..][..10], stride)
        {
            Some(distance) => constant_rows::fonts(search, places, &codes, distance, stride),
            None => positions::starts(&codes)
                .into_iter()
                .map(|run| positions::font(search, Form::Rows { stride }, places, &codes, run))
                .update(|font| font.notes.extend(note_on_keys(tokens, stretch, top, font)))
                .collect(),
        };
        for mut font in fonts {
            font.rows = stretch.widen(&font.span, stride - 1);
            search.add(font);
        }
    }
}

/// Tells of another column that changes from row to row, in a font that was read by the order of
/// its rows. It may hold keys that say otherwise.
fn note_on_keys(
    tokens: &[Token<'_>],
    stretch: &Stretch,
    codes: usize,
    font: &Font,
) -> Option<Note> {
    let rows = stretch.widen(&font.span, stretch.stride - 1);
    let cells = |top: usize| stretch.column(top).filter(|at| rows.contains(at));
    let varies = |&top: &usize| top != codes && !cells(top).map(|at| tokens[at].source).all_equal();
    let key = &tokens[cells(stretch.columns.iter().copied().find(varies)?).next()?];
    Some(Remark::unread_keys(key.quoted()).on(key.line))
}
