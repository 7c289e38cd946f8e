//! Gives each name that the source defines as one constant its value.
//!
//! This is no preprocessor, and it knows no scopes. So a name has a value only if the whole source
//! agrees on it, and any other stays a word.

use std::collections::HashMap;
use std::ops::Range;

use super::fold::Folder;
use crate::generator::infer::syntax::{Definition, Kind, Neighbours, Number, Token, definitions};
use crate::generator::infer::vocabulary::{MEMBER_MARKS, SELECTORS};

/// The most tokens in a constant. A longer definition is a table.
const MAX_BODY_LEN: usize = 256;

/// What is known of a name.
enum Meaning {
    Body(Range<usize>),
    Value(Number),
    /// It has no value: it is a variable, or is not one number. A name also counts as this while it
    /// is being worked out, so that a circle of definitions ends.
    Unknown,
}

type Names<'a> = HashMap<&'a str, Meaning>;

/// Turns every use of a constant among `tokens` into a number.
pub fn substitute<'a>(folder: &Folder<'a>, tokens: &mut [Token<'a>]) {
    let mut names = Names::new();
    let mut is_definition = vec![false; tokens.len()];
    for Definition { name, body } in definitions(tokens) {
        is_definition[name] = true;
        let spelling = |body: &Range<usize>| tokens[body.clone()].iter().map(|token| token.source);
        let is_sure = match names.get(tokens[name].source) {
            None => (1..=MAX_BODY_LEN).contains(&body.len()),
            Some(Meaning::Body(earlier)) => spelling(earlier).eq(spelling(&body)),
            Some(_) => false,
        };
        let meaning = if is_sure { Meaning::Body(body) } else { Meaning::Unknown };
        names.insert(tokens[name].source, meaning);
    }

    for at in 0..tokens.len() {
        if is_use(tokens, at) && !is_definition[at] {
            let number = evaluate(folder, tokens, &mut names, tokens[at].source);
            tokens[at].kind = number.map_or(Kind::Word, Kind::Number);
        }
    }
}

/// Whether the token at `at` is a plain name: no member, function or array.
fn is_use(tokens: &[Token<'_>], at: usize) -> bool {
    tokens[at].kind == Kind::Word
        && !tokens.beside(at, -1).is_any(MEMBER_MARKS)
        && !tokens.beside(at, 1).is_any(SELECTORS)
}

/// The value of `name`. It first works out the names in its definition, and remembers each result
/// in `names`. It keeps a stack of its own, since a long chain of definitions would overflow the
/// call stack.
fn evaluate<'a>(
    folder: &Folder<'a>,
    tokens: &[Token<'a>],
    names: &mut Names<'a>,
    name: &'a str,
) -> Option<Number> {
    enum Step<'a> {
        Visit(&'a str),
        Fold(&'a str, Range<usize>),
    }
    let value = |names: &Names<'a>, name: &str| match names.get(name) {
        Some(&Meaning::Value(number)) => Some(number),
        _ => None,
    };
    let mut steps = vec![Step::Visit(name)];
    while let Some(step) = steps.pop() {
        match step {
            Step::Visit(name) => {
                let Some(Meaning::Body(body)) = names.get(name) else { continue };
                let uses = body.clone().filter(|&at| is_use(tokens, at));
                steps.push(Step::Fold(name, body.clone()));
                steps.extend(uses.map(|at| Step::Visit(tokens[at].source)));
                names.insert(name, Meaning::Unknown);
            }
            Step::Fold(name, body) => {
                let substituted = |at: usize| match value(names, tokens[at].source) {
                    Some(number) if is_use(tokens, at) => {
                        Token { kind: Kind::Number(number), ..tokens[at] }
                    }
                    _ => tokens[at],
                };
                let is_macro = tokens.beside(body.start, -2).kind == Kind::Define;
                let mut expression: Vec<Token<'a>> = body.map(substituted).collect();
                folder.fold(&mut expression);
                if let [Token { kind: Kind::Number(number), .. }] = expression[..] {
                    // A macro stands for its text, and any other constant for its value.
                    let number = if is_macro { number } else { number.in_brackets() };
                    names.insert(name, Meaning::Value(number));
                }
            }
        }
    }
    value(names, name)
}
