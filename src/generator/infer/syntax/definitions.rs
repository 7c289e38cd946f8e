//! Finds the places where a source gives a name a value.

use std::ops::Range;

use super::token::{Kind, Neighbours, Token};
use crate::generator::infer::vocabulary::{CASTS, CLOSERS, DEFINERS, OPENERS};

/// The most tokens between the name of a VHDL constant and its `:=`.
const MAX_TYPE_LEN: usize = 16;

/// A place where a name is given a value.
pub struct Definition {
    /// The index of the name's token.
    pub name: usize,
    /// The tokens of the value. The range is empty if this only changes a variable, as `x |= 1`
    /// does.
    pub body: Range<usize>,
}

pub fn definitions<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = Definition> {
    (0..tokens.len()).filter_map(|at| {
        let token = &tokens[at];
        let (name, body) = if token.kind == Kind::Define {
            (at + 1, body_from(tokens, at + 2))
        } else if token.is_any(DEFINERS) {
            (assigned_name(tokens, at)?, body_from(tokens, at + 1))
        } else if token.is_mutation() {
            (at.checked_sub(1)?, at..at)
        } else {
            return None;
        };
        (tokens.get(name)?.kind == Kind::Word).then_some(Definition { name, body })
    })
}

/// The name in `NAME =`, `NAME: u8 =`, `NAME byte =` or `constant NAME : type :=`.
fn assigned_name(tokens: &[Token<'_>], equals: usize) -> Option<usize> {
    let last = tokens.beside(equals, -1);
    if last.is(":") {
        let head = (0..equals).rev().take(MAX_TYPE_LEN).take_while(|&at| !tokens[at].is(";"));
        let keyword = head.into_iter().find(|&at| tokens[at].is("constant"));
        return keyword.map(|at| at + 1).or(equals.checked_sub(2));
    }
    let distance = match last.is_any(CASTS) {
        true if tokens.beside(equals, -2).is(":") => 3,
        true => 2,
        false => 1,
    };
    equals.checked_sub(distance)
}

/// The expression that starts at `start`. It ends before any other definition.
pub fn body_from(tokens: &[Token<'_>], start: usize) -> Range<usize> {
    // A comma ends the value only between the items of an `enum` or the like. Any other comma makes
    // the value a tuple, or a macro for several codes, which is then no single number.
    let ends_item = |at: usize| {
        let next = tokens.beside(at, 1);
        let is_last = next.starts_line || next.is_any(CLOSERS) || tokens.beside(at, 2).is("=");
        tokens[at].is(",") && is_last && tokens.beside(start, -2).kind != Kind::Define
    };
    let mut depth: usize = 0;
    let mut end = start;
    while let Some(token) = tokens.get(end) {
        let last = tokens.beside(end, -1);
        let goes_on =
            !token.starts_line || token.is_operator() || last.is_operator() || last.is("=");
        let is_complete = depth == 0 && (!goes_on || token.is_any(CLOSERS) || ends_item(end));
        if is_complete || token.kind == Kind::Define || token.is(";") || token.is_any(DEFINERS) {
            break;
        }
        depth += usize::from(token.is_any(OPENERS));
        depth -= usize::from(token.is_any(CLOSERS));
        end += 1;
    }
    start..end
}
