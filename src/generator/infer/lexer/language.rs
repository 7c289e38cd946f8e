//! Tells a source's language by its tokens, for the few rules in which languages disagree.

use std::collections::HashSet;

use itertools::Itertools;

use super::dialect::{Dialect, Language};
use super::lex;
use crate::generator::infer::syntax::{Definition, Kind, Neighbours, Token, definitions};
use crate::generator::infer::vocabulary::{
    C_WORDS, CASTS, CLOSERS, DECLARERS, NON_RUST_WORDS, OTHER_DECLARERS, PYTHON_BLOCKS,
    SCRIPT_OBJECTS, TYPE_SUFFIXES, VALUE_LEADS, VERILOG_ENDS,
};

/// Whether what stands at an index of the tokens is typical of some language.
type Sign = fn(&[Token<'_>], usize) -> bool;

/// The first language whose sign is anywhere in the source is taken.
const SIGNS: [(Language, Sign); 4] = [
    (Language::Rust, is_rust),
    (Language::Verilog, is_verilog),
    (Language::C, is_c),
    (Language::NotRust, |tokens, at| tokens[at].is_any(NON_RUST_WORDS)),
];

/// The language of `text`, which is no assembler's. `dialect` says how to cut it.
pub fn recognise(text: &str, dialect: Dialect) -> Language {
    if is_python(text, dialect) {
        return Language::Python;
    }
    let tokens = lex::tokens(text, dialect);
    let found = SIGNS.into_iter().find(|&(_, sign)| has(&tokens, sign));
    found.map_or(Language::Unknown, |(language, _)| language)
}

fn has(tokens: &[Token<'_>], sign: Sign) -> bool {
    (0..tokens.len()).any(|at| sign(tokens, at))
}

/// Cuts `text` as Python, and looks whether that makes sense. A short script may have nothing that
/// is Python's alone, so it is enough that it assigns and has nothing of another language.
///
/// In such a script `// A` is more likely a comment than a division. It decides nothing beside a
/// sure division, or `0xEC // 2` would be read as 0xEC because of some `n // base`.
fn is_python(text: &str, dialect: Dialect) -> bool {
    let tokens = lex::tokens(text, Dialect { language: Language::Python, ..dialect });
    let assigns = || tokens.iter().any(|token| token.is("="));
    let has_comment = || has(&tokens, is_slashes_and_word) && !has_division(&tokens);
    let is_foreign = || has(&tokens, is_foreign_to_python) || has_comment();
    has(&tokens, is_python_alone) || (!dialect.has_preprocessor && assigns() && !is_foreign())
}

/// A line such as `def show(digit):` or `from machine import Pin`.
fn is_python_alone(tokens: &[Token<'_>], at: usize) -> bool {
    let first = &tokens[at];
    let rest_of_line = || tokens[at + 1..].iter().take_while(|token| !token.starts_line);
    let opens_block = || rest_of_line().last().is_some_and(|last| last.is(":"));
    let imports = || rest_of_line().any(|token| token.is("import"));
    first.starts_line
        && ((first.is_any(PYTHON_BLOCKS) && opens_block()) || (first.is("from") && imports()))
}

/// A `;`, a declaration, `{` or `[]` after a name, or a `//` that is no division.
fn is_foreign_to_python(tokens: &[Token<'_>], at: usize) -> bool {
    let (token, next) = (&tokens[at], tokens.beside(at, 1));
    let is_declarer =
        || token.is_any(DECLARERS) || token.is_any(OTHER_DECLARERS) || token.is_any(CASTS);
    let starts_declaration =
        || token.starts_line && is_declarer() && (next.is_name_or_type() || next.is("("));
    let opens_initialiser = next.is("{") || (next.is("[") && tokens.beside(at, 2).is("]"));
    token.is(";")
        || starts_declaration()
        || (opens_initialiser && token.is_name_or_type())
        || (token.is_any(SCRIPT_OBJECTS) && (next.is(".") || tokens.beside(at, -1).is(".")))
        || (token.is("//") && !could_divide(tokens, at))
}

fn is_slashes_and_word(tokens: &[Token<'_>], at: usize) -> bool {
    tokens[at].is("//") && tokens.beside(at, 1).kind == Kind::Word
}

/// Whether the source has `0xEC // 2`, or `// HALF` with `HALF = 2`. `4 // 4 digits` does not count.
fn has_division(tokens: &[Token<'_>]) -> bool {
    // The number must be a name's whole value, or `A = 0x77 // A` would be its own sign.
    let divisor = |Definition { name, body }| {
        let value = tokens[body].iter().filter(|token| token.is_plain()).exactly_one().ok()?;
        (value.value()? > 1).then_some(tokens[name].source)
    };
    let divisors: HashSet<&str> = definitions(tokens).filter_map(divisor).collect();
    (0..tokens.len()).filter(|&at| tokens[at].is("//")).any(|at| {
        let near = |distance: isize| tokens.beside(at, distance);
        let has_numbers = near(-1).number().and(near(1).number()).is_some();
        let is_prose = near(2).kind == Kind::Word && !near(2).starts_line && !near(2).is("if");
        (has_numbers || divisors.contains(near(1).source)) && !is_prose
    })
}

/// Whether the mark at `at` has a value on either side, on its own line. Nobody divides by 0 or 1.
fn could_divide(tokens: &[Token<'_>], at: usize) -> bool {
    let (left, right) = (tokens.beside(at, -1), tokens.beside(at, 1));
    let has_left = left.number().is_some() || left.is_name_or_type() || left.is_any(CLOSERS);
    let has_right = right.value() > Some(1) || right.is_name_or_type() || right.is_any(VALUE_LEADS);
    has_left && has_right && !tokens[at].starts_line && !right.starts_line
}

/// `fn show(`, `match digit {`, `: u8 =` or `[u8`.
fn is_rust(tokens: &[Token<'_>], at: usize) -> bool {
    let near = |distance: isize| tokens.beside(at, distance);
    let is_declared_type = || near(-1).is(":") && near(1).is("=");
    let is_item_type = || near(-1).is("[") && (near(1).is(";") || near(1).is("]"));
    (near(0).is("fn") && near(1).is_name() && (near(2).is("(") || near(2).is("<")))
        || (near(0).is("match") && near(1).kind == Kind::Word && near(2).is("{"))
        || (near(0).is_any(TYPE_SUFFIXES) && (is_declared_type() || is_item_type()))
}

fn is_verilog(tokens: &[Token<'_>], at: usize) -> bool {
    tokens[at].is_any(VERILOG_ENDS) || tokens[at].has_sized_literal()
}

/// What C and C++ have, but neither Java nor C#: `#include`, a macro with a body, one of their own
/// words, or a `const` array.
fn is_c(tokens: &[Token<'_>], at: usize) -> bool {
    let near = |distance: isize| tokens.beside(at, distance);
    let is_unsigned_type = || near(0).is("unsigned") && near(1).is_any(CASTS);
    let is_constant_array = || near(0).is("const") && near(2).is_name() && near(3).is("[");
    match near(0).kind {
        Kind::Directive => near(0).source.contains("include"),
        Kind::Define => !near(2).starts_line,
        _ => near(0).is_any(C_WORDS) || is_unsigned_type() || is_constant_array(),
    }
}
