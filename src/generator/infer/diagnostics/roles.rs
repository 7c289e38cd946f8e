//! Decides whether a token beside a font's codes and keys has a harmless *role*, such as a size or
//! a type. One that has none may be a glyph that was missed, or may change the codes.
//!
//! A role comes from where a token stands. Its value matters in two cases only: the `{0}` that
//! fills an array, and the row of zeros or blanks that ends a list.

use crate::generator::infer::find::{is_size, terminator};
use crate::generator::infer::font::{Font, Form};
use crate::generator::infer::syntax::{
    Declared, Kind, Neighbours, Region, Token, is_adder, is_macro_mark,
};
use crate::generator::infer::vocabulary::{
    ALLOCATORS, BEFORE_OPERAND, CLOSERS, INVERTERS, JOINERS, LIST_ASSIGNERS, OPENERS, REFERENCES,
    TYPE_BRACKETS,
};

/// Judges the tokens of a font's region that no finder has read.
pub struct Roles<'a> {
    pub tokens: &'a [Token<'a>],
    pub font: &'a Font,
    pub region: &'a Region,
    pub declared: &'a Declared<'a>,
}

impl Roles<'_> {
    /// Whether the token at `at` could be a code or a key that was not read. Within the font's own
    /// brackets, any value or name could.
    pub fn is_stray_value(&self, at: usize) -> bool {
        let token = &self.tokens[at];
        let (before, after) = (self.tokens.beside(at, -1), self.tokens.beside(at, 1));
        let is_at_home = self.region.home.contains(&at);
        let could_be_entry = match token.kind {
            Kind::Number(_) => is_at_home || !is_size(self.tokens, at),
            Kind::Text => is_at_home || self.is_operand(at) || before.is_literal() || after.is(":"),
            Kind::Word | Kind::OwnMacro => {
                let is_operand = self.is_operand(at) && !after.is("=");
                let allocates = token.is_any(ALLOCATORS) && is_size(self.tokens, at + 2);
                token.is_name() && (is_at_home || (is_operand && !allocates))
            }
            Kind::Directive => is_at_home && token.source.contains("include"),
            Kind::Mark | Kind::Data | Kind::Define => false,
        };
        could_be_entry && !self.ends_list(at)
    }

    /// Whether the token at `at` is an operator that could act on the codes or the keys.
    pub fn is_stray_operator(&self, at: usize) -> bool {
        let token = &self.tokens[at];
        let has_role = || {
            self.is_reference(at)
                || self.is_type_bracket(at)
                || is_macro_mark(self.tokens, at)
                || self.is_logical(at)
                || self.is_join(at)
        };
        (token.is_operator() || token.is_any(INVERTERS))
            && (self.region.home.contains(&at) || !has_role())
    }

    /// Whether a value stands where it could become a part of a list.
    fn is_operand(&self, at: usize) -> bool {
        let near = |distance: isize| self.tokens.beside(at, distance);
        // Outside the font's own brackets, an `=` belongs to a call that wraps the font, as in
        // `array([...], dtype=uint8)`, and adds nothing to it.
        let wraps_home = !self.region.home.is_empty() && self.region.around.contains(&at);
        // In `return bytes([...])`, what is returned is the font itself.
        let starts_font = wraps_home && at == self.region.around.start;
        // C joins a string to a macro beside it.
        let is_string =
            |token: &Token<'_>| token.number().is_some() && token.source.starts_with('"');
        // After a name or a bracket, a bracket starts a call or a subscript, and no list.
        let starts_list =
            near(-1).is_any(OPENERS) && !near(-2).is_name() && !near(-2).is_any(CLOSERS);
        let is_added =
            !self.region.around.contains(&at) && !self.declared.names.contains(near(0).source);
        near(-1).kind == Kind::Data
            || (starts_list && is_added)
            || (is_string(near(-1)) || is_string(near(1)))
            || (near(-1).is_any(BEFORE_OPERAND) && !starts_font)
            || (near(-1).is_any(LIST_ASSIGNERS) && !wraps_home)
            || (near(-1).is("(") && is_adder(near(-2)))
            || near(1).is_any(JOINERS)
    }

    fn ends_list(&self, at: usize) -> bool {
        matches!(self.font.form, Form::Rows { .. })
            && at >= self.font.span.end
            && terminator::holds(self.tokens, at, self.font.blank())
    }

    /// Whether the operator takes a reference or follows one, as in Rust's `&[` and `*b"`.
    fn is_reference(&self, at: usize) -> bool {
        let before = self.tokens.beside(at, -1);
        let follows_value = before.is_literal() || before.is_any(CLOSERS);
        self.tokens[at].is_any(REFERENCES) && !follows_value && at < self.font.span.start
            || self.tokens[at].is("*") && before.precedes_item()
    }

    /// Whether the operator is a bracket of a type, as in `Vec<u8>`. A number beside it is judged
    /// on its own.
    fn is_type_bracket(&self, at: usize) -> bool {
        self.tokens[at].is_any(TYPE_BRACKETS) && at < self.font.span.start
    }

    /// Whether the operator is in a condition, as in `if (!on || busy)`. That chooses an arm, and
    /// makes no code.
    fn is_logical(&self, at: usize) -> bool {
        let near = |distance: isize| self.tokens.beside(at, distance);
        let is_doubled = near(-1).is(near(0).source) || near(1).is(near(0).source);
        is_doubled
            || (near(0).is_any(INVERTERS) && near(1).is_name() && self.region.home.is_empty())
    }

    /// Whether the operator appends to the font, as in `FONT + MORE`. That cannot move the font's
    /// own codes, and what is appended is judged on its own.
    fn is_join(&self, at: usize) -> bool {
        let next = self.tokens.beside(at, 1);
        self.tokens[at].is_any(JOINERS)
            && at >= self.font.span.end
            && (next.is_name() || next.is_any(OPENERS) || next.is_literal())
    }
}
