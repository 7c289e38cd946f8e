//! Finds fonts that are plain lists: arrays, byte strings and an assembler's data.

use std::cell::LazyCell;
use std::iter;

use itertools::Itertools;

use super::name_arrays::NameArrays;
use super::{Search, positions};
use crate::generator::infer::font::Form;
use crate::generator::infer::syntax::{Kind, Token};
use crate::generator::infer::vocabulary::{ARRAY_CLOSERS, ARRAY_OPENERS};

pub(super) fn find(search: &mut Search<'_>) {
    let tokens = search.tokens;
    let names = LazyCell::new(|| NameArrays::find(tokens));
    for list in lists(tokens).filter(|list| list.len() >= 10) {
        if search.is_full() {
            return;
        }
        let codes = search.codes(&list);
        for run in positions::starts(&codes) {
            let named = names.font(search, &list, &codes, &run);
            let by_position = || positions::font(search, Form::List, &list, &codes, run);
            search.add(named.unwrap_or_else(by_position));
        }
    }
}

/// The token indices of each list of numbers.
pub fn lists<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = Vec<usize>> {
    let mut numbers = tokens.iter().positions(|token| token.number().is_some()).peekable();
    let next_list = move || {
        let mut list = vec![numbers.next()?];
        let mut row_len = 1;
        while let Some(&next) = numbers.peek() {
            let gap = &tokens[list[list.len() - 1] + 1..next];
            if is_between_items(gap) {
                row_len += 1;
            } else if row_len < 10 && is_between_rows(gap) {
                // An array of rows is read as one list if each row is too short to hold the digits.
                row_len = 1;
            } else {
                break;
            }
            list.extend(numbers.next());
        }
        Some(list)
    };
    iter::from_fn(next_list)
}

/// Whether only a comma, or an assembler's `DB`, stands between two numbers. Two commas would leave
/// a hole that moves every later index, so they end the list.
fn is_between_items(gap: &[Token<'_>]) -> bool {
    gap.iter().all(|token| token.kind == Kind::Data || token.is(","))
        && gap.iter().filter(|token| token.is(",")).count() <= 1
}

fn is_between_rows(gap: &[Token<'_>]) -> bool {
    matches!(gap, [close, comma, open]
        if close.is_any(ARRAY_CLOSERS) && comma.is(",") && open.is_any(ARRAY_OPENERS))
}
