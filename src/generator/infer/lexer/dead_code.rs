//! Drops the code that `#if 0`, `#if 1` or such an `#elif` rules out.

use std::ops::Range;

use super::dialect::Directive;
use crate::generator::infer::syntax::{Kind, Token};

/// An `#if`, `#elif` or `#else`.
struct Branch {
    /// The index of its token.
    at: usize,
    /// Its condition, if that is a constant.
    holds: Option<bool>,
}

pub fn remove(tokens: &mut Vec<Token<'_>>) {
    // The branches so far of each `#if` whose `#endif` is yet to come.
    let mut open: Vec<Vec<Branch>> = Vec::new();
    let mut dead: Vec<Range<usize>> = Vec::new();
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Directive)
    {
        let Some(Directive { name, argument }) = Directive::parse(token.source) else { continue };
        let holds = match (name, argument) {
            ("else", _) | (_, "1") => Some(true),
            (_, "0") => Some(false),
            _ => None,
        };
        match (name, open.last_mut()) {
            ("if" | "ifdef" | "ifndef", _) => open.push(vec![Branch { at, holds }]),
            ("elif" | "elifdef" | "elifndef" | "else", Some(branches)) => {
                branches.push(Branch { at, holds })
            }
            ("endif", Some(branches)) => {
                dead.extend(dead_parts(branches, at));
                open.pop();
            }
            _ => {}
        }
    }

    dead.sort_by_key(|part| part.start);
    let mut dead = dead.into_iter().peekable();
    let (mut at, mut dead_end) = (0, 0);
    tokens.retain(|_| {
        while let Some(part) = dead.next_if(|part| part.start == at) {
            dead_end = dead_end.max(part.end);
        }
        at += 1;
        at > dead_end
    });
}

/// The tokens to drop for one `#if`, whose `#endif` is at `endif`. Those are the branches that are
/// never taken. If every condition up to the taken branch is a constant, its directives go too, so
/// that they do not cut a list in two.
fn dead_parts(branches: &[Branch], endif: usize) -> Vec<Range<usize>> {
    let mut dead = Vec::new();
    let (mut is_decided, mut is_in_doubt) = (false, false);
    for (index, &Branch { at, holds }) in branches.iter().enumerate() {
        let end = branches.get(index + 1).map_or(endif, |next| next.at);
        if is_decided || holds == Some(false) {
            dead.push(at..end);
        } else if holds == Some(true) {
            is_decided = true;
            dead.extend((!is_in_doubt).then_some(at..at + 1));
        } else {
            is_in_doubt = true;
        }
    }
    dead.extend((!is_in_doubt).then_some(endif..endif + 1));
    dead
}
