//! Where a source's brackets close and its statements start, as far as all languages agree.

use std::ops::Range;

use super::token::{Kind, Neighbours, Token};
use crate::generator::infer::vocabulary::{
    AFTER_EXPRESSION, BEFORE_EXPRESSION, CLOSERS, ELSES, HARDWARE_CASES, OPEN_ENDS, OPEN_STARTS,
    OPENERS,
};

pub struct Outline<'a> {
    pub tokens: &'a [Token<'a>],
    /// For each bracket, the other of its pair; for any other token, itself. A hardware
    /// language's `case` pairs with its end.
    partners: Vec<usize>,
    starts_statement: Vec<bool>,
}

/// The indices of a pair of brackets.
#[derive(Clone, Copy)]
pub struct Group {
    pub open: usize,
    pub close: usize,
}

impl Group {
    pub fn inside(self) -> Range<usize> {
        self.open + 1..self.close
    }

    pub fn whole(self) -> Range<usize> {
        self.open..self.close + 1
    }
}

impl<'a> Outline<'a> {
    pub fn new(tokens: &'a [Token<'a>]) -> Outline<'a> {
        Outline { tokens, partners: partners(tokens), starts_statement: statement_starts(tokens) }
    }

    pub fn starts_statement(&self, at: usize) -> bool {
        self.starts_statement.get(at).is_none_or(|&starts| starts)
    }

    /// The token after the one at `at`, or after the whole group that it opens.
    pub fn after(&self, at: usize) -> usize {
        self.partners.get(at).map_or(at, |&partner| partner.max(at)) + 1
    }

    /// The innermost group that holds all of `span`.
    pub fn enclosing(&self, span: &Range<usize>) -> Option<Group> {
        let open = (0..span.start).rfind(|&open| self.partners[open] >= span.end)?;
        Some(Group { open, close: self.partners[open] })
    }

    /// Whether a group holds statements, and not data.
    pub fn is_block(&self, group: Group) -> bool {
        let items = std::iter::successors(Some(group.open + 1), |&at| Some(self.after(at)));
        let mut items = items.take_while(|&at| at < group.close);
        self.tokens[group.open].is("{") && items.any(|at| self.tokens[at].is(";"))
    }

    /// Goes left from `start` to the first token of its statement, or to just after a token that
    /// `is_stop`. A pair of brackets is stepped over with all that it holds.
    pub fn back_to(&self, mut start: usize, is_stop: impl Fn(usize) -> bool) -> usize {
        while !self.starts_statement(start) && !is_stop(start - 1) {
            start = self.partners[start - 1].min(start - 1);
        }
        start
    }

    /// Goes right from `end` to the first token of the next statement, or to a token that
    /// `is_stop`. A pair of brackets is stepped over with all that it holds.
    pub fn on_to(&self, mut end: usize, is_stop: impl Fn(usize) -> bool) -> usize {
        while !self.starts_statement(end) && !is_stop(end) {
            end = self.after(end);
        }
        end
    }

    /// The whole expression that `span` is a part of.
    pub fn expression(&self, span: Range<usize>) -> Range<usize> {
        let is_before = |at: usize| {
            let token = &self.tokens[at];
            token.is_any(OPENERS) || token.is_any(BEFORE_EXPRESSION)
        };
        let is_after =
            |at: usize| self.tokens[at].is_any(CLOSERS) || self.tokens[at].is_any(AFTER_EXPRESSION);
        self.back_to(span.start, is_before)..self.on_to(span.end, is_after)
    }
}

fn partners(tokens: &[Token<'_>]) -> Vec<usize> {
    let mut partners: Vec<usize> = (0..tokens.len()).collect();
    // Brackets and `case`s have a stack each. C's `case` is never closed, and on one stack it would
    // pair with the next closing bracket.
    let (mut brackets, mut cases): (Vec<usize>, Vec<usize>) = Default::default();
    for (at, token) in tokens.iter().enumerate() {
        let mut closed = None;
        if token.is_any(OPENERS) {
            brackets.push(at);
        } else if token.is_any(CLOSERS) {
            closed = brackets.pop();
        } else if token.is("endcase") || (token.is("case") && tokens.beside(at, -1).is("end")) {
            closed = cases.pop();
        } else if token.is_any(HARDWARE_CASES) {
            cases.push(at);
        }
        if let Some(open) = closed {
            partners.swap(open, at);
        }
    }
    partners
}

fn statement_starts(tokens: &[Token<'_>]) -> Vec<bool> {
    let mut line_has_data = false;
    let starts = |(at, token): (usize, &Token<'_>)| {
        let last = tokens.beside(at, -1);
        // An assembler's table goes on for as long as its lines have no label.
        let is_more_data = token.kind == Kind::Data && line_has_data;
        line_has_data = token.kind == Kind::Data || (line_has_data && !token.starts_line);
        let is_never_first = || token.is_any(CLOSERS) || token.is_any(ELSES);
        let joins_lines = || {
            is_more_data
                || (last.is_literal() && token.is_literal())
                || (last.is_operator() || last.is_any(OPENERS) || last.is_any(OPEN_ENDS))
                || (token.is_operator() || token.is_any(OPEN_STARTS))
        };
        at == 0 || ((last.is(";") || (token.starts_line && !joins_lines())) && !is_never_first())
    };
    tokens.iter().enumerate().map(starts).collect()
}
