//! Reads a bare list of codes, which may stop short of the digit 9.

use itertools::Itertools;

use super::nearest_wiring;
use crate::generator::infer::font::{Entry, Font, Form, Label};
use crate::generator::infer::note::Remark;
use crate::generator::infer::recogniser::HEX;
use crate::generator::infer::syntax::Token;
use crate::generator::infer::vocabulary::{CLOSERS, OPENERS, PASTED_MARKS, SEPARATORS};

fn is_punctuation(token: &Token<'_>) -> bool {
    token.is_any(PASTED_MARKS) || token.is_any(OPENERS) || token.is_any(CLOSERS)
}

/// Whether the text is punctuation and at most the codes up to F, none after its last bracket.
pub fn is_one_list(tokens: &[Token<'_>]) -> bool {
    let last = tokens.iter().rfind(|token| !token.is_any(SEPARATORS));
    let has_brackets = tokens.iter().any(|token| token.is_any(CLOSERS));
    tokens.iter().all(|token| token.number().is_some() || is_punctuation(token))
        && tokens.iter().filter_map(Token::number).count() <= HEX.len()
        && last.is_some_and(|last| !has_brackets || last.number().is_none())
}

/// Reads what follows the last `=` as the codes for 0, 1, 2 and so on, with any punctuation.
pub fn read(tokens: &[Token<'_>]) -> Result<Font, String> {
    let start = tokens.iter().rposition(|token| token.is("=")).map_or(0, |at| at + 1);
    let places = (start..tokens.len()).filter(|&at| !is_punctuation(&tokens[at])).collect_vec();
    let byte = |&at: &usize| {
        let code = tokens[at].value().and_then(|value| u8::try_from(value).ok());
        code.ok_or_else(|| format!("{} is not a code from 0 to 255", tokens[at].quoted()))
    };
    let mut codes: Vec<u8> = places.iter().map(byte).try_collect()?;
    let given = codes.len();
    if given == 0 {
        return Err("expected the codes for 0, 1, 2 and so on, but found none".to_owned());
    }
    let wiring = nearest_wiring::wiring(&codes).map_err(|misfit| misfit.to_string())?;
    codes.extend((given..10).map(|digit| wiring.code(HEX[digit].shape)));

    let entry = |(index, code): (usize, u8)| Entry {
        label: Label::Index(index),
        code: code.into(),
        at: places[index.min(given - 1)],
    };
    let entries = codes.into_iter().enumerate().map(entry).collect();
    let mut font = Font::new(Form::List, wiring, entries, &tokens[places[0]]);
    if given < 10 {
        font.notes.push(Remark::digits_added(given).on_source());
    }
    Ok(font)
}
