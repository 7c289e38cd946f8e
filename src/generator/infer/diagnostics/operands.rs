//! Checks that each code stands alone. If it is an operand, an argument or a part of a
//! concatenation, the display is sent something else than the number that was read.

use std::ops::Range;

use itertools::Itertools;

use crate::generator::infer::font::{Entry, Font, Form, Label};
use crate::generator::infer::note::{Note, Remark, Unknown};
use crate::generator::infer::syntax::{Kind, Neighbours, Number, Outline, Quote, Token, fits};
use crate::generator::infer::vocabulary::{
    BEFORE_STATEMENT, CLOSERS, INVERTERS, OPENERS, WORD_OPERATORS,
};

/// How many tokens around an operator are quoted with it, at least.
const CONTEXT_LEN: usize = 3;

/// How far from a code the braces of its concatenation may be, in tokens.
const MAX_REACH: usize = 16;

/// Refuses a code in an expression that was not folded. Gives a note for one in a call or a
/// concatenation, and for one that its own row goes on to change.
pub fn check(outline: &Outline<'_>, font: &Font) -> Result<Option<Note>, String> {
    let tokens = outline.tokens;
    let is_operator = |token: &Token<'_>| token.is_operator() || token.is_any(WORD_OPERATORS);
    let code_width = verilog_width(tokens, font);
    let mut first_note = None;
    for entry in &font.entries {
        let (at, line) = (entry.at, tokens[entry.at].line);
        if is_operator(tokens.beside(at, -1)) || tokens.beside(at, -1).is_any(INVERTERS) {
            return Err(unreadable(line, &tokens[at.saturating_sub(CONTEXT_LEN)..=at]));
        }
        if is_operator(tokens.beside(at, 1)) || tokens.beside(at, 1).is("?") {
            let is_part = |token: &&Token<'_>| is_operator(token) || token.number().is_some();
            let len = tokens[at..].iter().take_while(is_part).count().max(1 + CONTEXT_LEN);
            return Err(unreadable(line, &tokens[at..tokens.len().min(at + len)]));
        }
        if let (Some(code), Some(width)) = (tokens[at].number(), code_width)
            && !is_sure_at(code, width)
        {
            return Err(format!(
                "line {line}: {} is worked out at another width than the digits have, so its value \
                 depends on where it goes; write it as one number",
                tokens[at].quoted()
            ));
        }
        let remark = match font.form {
            Form::List => None,
            Form::Constants(_) => concatenation(outline, entry),
            Form::Rows { stride } => call(tokens, entry, stride)?
                .or_else(|| concatenation(outline, entry))
                .or_else(|| later_change(tokens, at, stride, font)),
        };
        first_note = first_note.or(remark.map(|remark| remark.on(line)));
    }
    Ok(first_note)
}

/// How many bits the font's codes have, if ten of them are Verilog's literals of one width.
fn verilog_width(tokens: &[Token<'_>], font: &Font) -> Option<u8> {
    let codes = font.entries.iter().map(|entry| &tokens[entry.at]);
    let sized = codes.filter(|code| code.has_sized_literal()).filter_map(Token::number);
    let widths = sized.map(|number| number.width).counts();
    widths.into_iter().filter(|&(_, count)| count >= 10).map(|(width, _)| width).max()
}

/// Whether `code` has the same value on `width` bits, to which Verilog may widen or cut it before it
/// inverts or shifts.
fn is_sure_at(code: Number, width: u8) -> bool {
    match code.inverted_width {
        Some(inverted) => inverted >= width && fits(code.value, width),
        None => !code.has_overflowed || fits(code.value, width),
    }
}

fn unreadable(line: usize, expression: &[Token<'_>]) -> String {
    format!(
        "line {line}: cannot read the font at {}; a code may be made of numbers, names that the \
         file defines, |, &, <<, ~ and BIT(n), with brackets wherever their order is in doubt",
        Quote::of_tokens(expression)
    )
}

/// Whether the entry's key is among the tokens `items`. If so, the brackets around them only pair a
/// key with its code, as in `put(7, 0x07)`, and change nothing.
fn has_key(tokens: &[Token<'_>], items: Range<usize>, entry: &Entry) -> bool {
    let is_key = |token: &Token<'_>| match &entry.label {
        Label::Index(index) => token.value() == Some(*index as u32),
        Label::Name(name) => {
            token.kind == Kind::Text || token.value() == name.chars().next().map(u32::from)
        }
        Label::Next => false,
    };
    items.into_iter().any(|at| at != entry.at && is_key(&tokens[at]))
}

/// A note if the entry's code is passed to a function, which may only send it on. If the call is an
/// item of a list, as in `{INVERT(0x3F), ...}`, its result is the real code, so that is an error.
fn call(tokens: &[Token<'_>], entry: &Entry, stride: usize) -> Result<Option<Remark>, String> {
    let Some(callee) = callee(tokens, entry, stride).map(Token::quoted) else { return Ok(None) };
    if tokens.beside(entry.at, 1).is(")") && tokens.beside(entry.at, 2).is(",") {
        let (line, cause) = (tokens[entry.at].line, Unknown::Call(callee));
        return Err(format!("line {line}: {cause}; write each code as one plain number"));
    }
    Ok(Some(Remark::call(callee)))
}

/// The name of the function to which the entry's code is passed, within its row of `stride` tokens.
fn callee<'a>(tokens: &'a [Token<'a>], entry: &Entry, stride: usize) -> Option<&'a Token<'a>> {
    let at = entry.at;
    let before = tokens.beside(at, -1);
    // In `light(1,1,1,1,1,1,0)`, the levels and their brackets have been folded into one number. If
    // that call is a whole statement, it sets the pins and needs no note.
    if before.is_name() && tokens[at].source.starts_with('(') {
        let is_statement =
            tokens.beside(at, 1).is(";") && tokens.beside(at, -2).is_any(BEFORE_STATEMENT);
        return (!is_statement).then_some(before);
    }
    let earlier = (at.saturating_sub(stride)..at).rev();
    let open =
        earlier.take_while(|&at| !tokens[at].is_any(CLOSERS)).find(|&at| tokens[at].is("("))?;
    let len = tokens[open..].iter().take(stride).position(|token| token.is(")"))?;
    let callee = tokens.beside(open, -1);
    (callee.is_name() && !has_key(tokens, open..open + len, entry)).then_some(callee)
}

/// A note if the code is a part of a concatenation, as in Verilog's `{7'h3F, dp}`. In C the same
/// braces make a record, which is recognised by being an item of a list.
fn concatenation(outline: &Outline<'_>, entry: &Entry) -> Option<Remark> {
    let (tokens, at) = (outline.tokens, entry.at);
    let start =
        outline.back_to(at, |other| tokens[other].is_any(OPENERS) || other + MAX_REACH < at);
    let open = start.checked_sub(1).filter(|&open| tokens[open].is("{"))?;
    let braces = open..outline.after(open);
    let is_beside_another = tokens.beside(at, -1).is(",") || tokens.beside(at, 1).is(",");
    let is_item = is_beside_another && tokens.beside(at, -1).precedes_item();
    let is_sized = tokens[at].source.contains('\'');
    let is_record = !is_sized && tokens.beside(open, -1).precedes_item();
    let is_joined = is_item && !is_record && braces.end <= at + MAX_REACH;
    (is_joined && !has_key(tokens, braces.clone(), entry))
        .then(|| Remark::concatenation(Quote::of_tokens(&tokens[braces])))
}

/// Tells of the `|=` in `seg = 0x3F; seg |= 0x80;`, where the code at `at` is the first number.
fn later_change(tokens: &[Token<'_>], at: usize, stride: usize, font: &Font) -> Option<Remark> {
    let target = tokens.beside(at, -2);
    if !(target.is_name() && tokens.beside(at, -1).is("=")) {
        return None;
    }
    let next_target = (at + stride - 2).min(font.rows.end);
    let uses = (at + 1..next_target).filter(|&other| tokens[other].source == target.source);
    let mut neighbours = uses.flat_map(|at| [tokens.beside(at, -1), tokens.beside(at, 1)]);
    let operator = neighbours
        .find(|token| token.is_operator() || token.is_any(INVERTERS) || token.is_mutation())?;
    Some(Remark::operator(operator.quoted()))
}
