//! The arm of a `switch` or a `case` that stands for all other keys.

use std::ops::Range;

use itertools::Itertools;

use crate::generator::infer::font::{Entry, Font, Form, Label};
use crate::generator::infer::recogniser::{self, HEX};
use crate::generator::infer::syntax::{Neighbours, Outline, Region, Token};
use crate::generator::infer::vocabulary::{ARM_STARTS, DEFAULTS, KEY_ENDS};

/// Gives `font` its `missing_digit` from its default. Returns whether it then has all ten digits.
pub fn supply_digit(outline: &Outline<'_>, font: &mut Font) -> bool {
    let Some(missing) = font.missing_digit.take() else { return true };
    let cases = (0..10).map(|digit| find_case(font, digit)).collect_vec();
    // Nine digits can fit several wirings, so the tenth decides.
    let supplied = list_codes(outline, font).into_iter().find_map(|at| {
        let code = outline.tokens[at].value()?;
        let codes = cases.iter().map(|case| case.map_or(code, |entry| entry.code)).collect_vec();
        Some((at, code, recogniser::fit(&codes)?))
    });
    let Some((at, code, wiring)) = supplied else { return false };
    font.entries.insert(missing, Entry { label: Label::Index(missing), code, at });
    font.wiring = wiring;
    true
}

/// Gives `font` an F from its default, if its cases are 0 to E and the default's code draws one.
pub fn supply_f(outline: &Outline<'_>, font: &mut Font) {
    let last = HEX.len() - 1;
    if (0..=last).find(|&digit| find_case(font, digit).is_none()) == Some(last) {
        let code = font.wiring.code(HEX[last].shape).into();
        let mut indices = arms(outline.tokens, font, &Region::of(outline, font)).into_iter();
        let index = indices.find(|&index| outline.tokens[index].value() == Some(code));
        font.entries.extend(index.map(|at| Entry { label: Label::Index(last), code, at }));
    }
}

fn find_case(font: &Font, hex_digit: usize) -> Option<&Entry> {
    font.entries.iter().find(|entry| match &entry.label {
        Label::Index(index) => *index == hex_digit,
        Label::Name(name) => name.eq_ignore_ascii_case(&HEX[hex_digit].name),
        Label::Next => false,
    })
}

/// The indices of the tokens that may be a default's code. The 1 in `error = 1` or `exit(1)` is
/// not one, since the other arms do not use that name.
pub fn list_codes(outline: &Outline<'_>, font: &Font) -> Vec<usize> {
    let tokens = outline.tokens;
    let own = tokens.beside(font.entries[0].at, -2).source;
    let is_other = |name: &Token<'_>| name.is_name() && !name.is_any(DEFAULTS) && !name.is(own);
    let indices = arms(tokens, font, &Region::of(outline, font)).into_iter();
    indices.filter(|&index| !is_other(tokens.beside(index, -2))).collect()
}

/// The tokens of each `default`, `when others` or last `else`. Their codes are no glyphs, so the
/// audit passes over them.
pub fn arms(tokens: &[Token<'_>], font: &Font, region: &Region) -> Vec<usize> {
    let Form::Rows { .. } = font.form else { return Vec::new() };
    let is_ternary = tokens[font.span.clone()].iter().any(|token| token.is("?"));
    let starts_default = |at: usize| {
        // In the JavaScript object `{9: 111, _: 8}`, the `_` is a key.
        let is_item = tokens.beside(at, -1).precedes_item();
        let is_key = tokens[at].is("_") && is_item && tokens.beside(at, 1).is_any(&[":", "="]);
        (tokens[at].is_any(DEFAULTS) && !is_key)
            || (is_ternary && at == font.span.end && tokens[at].is(":"))
    };
    let starts_arm = |at: usize| {
        let is_key = tokens[at].is_literal() || tokens[at].is_name();
        tokens[at].is_any(ARM_STARTS) || (is_key && tokens.beside(at, 1).is_any(KEY_ENDS))
    };

    let mut indices: Vec<usize> = Vec::new();
    let Range { start: mut at, end } = region.around;
    while let Some(marker) = (at..end).find(|&at| starts_default(at)) {
        at = (marker + 1..end).find(|&at| starts_arm(at)).unwrap_or(end);
        // VHDL's `"0000000" when others;` has its code first.
        let has_code_first = tokens[marker].is("others") && !tokens.beside(marker, 1).is("=>");
        indices.extend(if has_code_first { marker.saturating_sub(2) } else { marker }..at);
    }
    indices
}
