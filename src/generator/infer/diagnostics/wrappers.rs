//! Notices what a font's own declaration does to all of its codes at once, as in `np.invert([...])`
//! and `(match digit {...}) << 1`.

use std::iter;
use std::ops::Range;

use crate::generator::infer::font::{Font, Form};
use crate::generator::infer::note::{Note, Remark};
use crate::generator::infer::syntax::{
    Group, Kind, Neighbours, Outline, Region, Token, is_branching, is_macro_mark,
};
use crate::generator::infer::vocabulary::{
    ADDERS, BEFORE_BODY, BEFORE_SWITCH_STATEMENT, HOLDERS, INVERTERS, OPENERS, RESULT_TAKERS,
    SWITCHES,
};

/// An expression with a font in it.
struct Wrapper<'a> {
    outline: &'a Outline<'a>,
    whole: Range<usize>,
    /// The tokens that make the font itself.
    core: Range<usize>,
}

/// A note on the first call that may act on the whole font, or on an operator around a `match`. The
/// audit has judged the operators around a list.
pub fn note(outline: &Outline<'_>, font: &Font, region: &Region) -> Option<Note> {
    let span = font.span.clone();
    let list = match (&font.form, outline.enclosing(&span)) {
        (Form::Constants(_), _) => return None,
        (_, Some(group)) if is_branching(outline, group) => {
            let branching = Wrapper::of_branching(outline, group)?;
            return branching.note_on_operator().or_else(|| branching.note_on_call());
        }
        _ if !region.home.is_empty() => {
            Wrapper { outline, whole: region.around.clone(), core: region.home.clone() }
        }
        // A byte string has no brackets, but a method may follow it.
        (Form::List, _) => {
            let end = outline.expression(span.clone()).end;
            Wrapper { outline, whole: span.start..end, core: span }
        }
        (Form::Rows { .. }, _) => return None,
    };
    list.note_on_call()
}

impl<'a> Wrapper<'a> {
    /// The expression that uses the value of the branching whose arms are in `arms`, if any does.
    fn of_branching(outline: &'a Outline<'a>, arms: Group) -> Option<Wrapper<'a>> {
        let tokens = outline.tokens;
        let mut head = outline.expression(arms.whole()).start..arms.open;
        let keyword = head.rfind(|&at| tokens[at].is_any(SWITCHES))?;
        let core = keyword..arms.close + 1;

        let before = tokens.beside(keyword, -1);
        let is_first = outline.starts_statement(keyword) || before.is_any(BEFORE_SWITCH_STATEMENT);
        let is_statement = is_first && !tokens.beside(arms.close, 1).is(".");
        // In `|digit| match`, the bar ends a closure's parameters.
        let is_closure = before.is("|") && tokens.beside(keyword, -2).number().is_none();
        if is_statement || is_closure || before.is_mutation() {
            return None;
        }

        let mut whole = outline.expression(core.clone());
        while tokens.beside(whole.start, -1).precedes_item()
            && let Some(group) = outline.enclosing(&whole)
            && tokens[group.open].is("(")
        {
            whole = outline.expression(group.whole());
        }
        Some(Wrapper { outline, whole, core })
    }

    /// The tokens around the core. Brackets that do not hold it, such as a subscript's, are stepped
    /// over with all that they hold.
    fn places(&self) -> impl Iterator<Item = usize> {
        let next = |&at: &usize| match self.outline.after(at) {
            _ if self.core.contains(&at) => Some(self.core.end),
            after if at < self.core.start && after >= self.core.end => Some(at + 1),
            after => Some(after),
        };
        let places = iter::successors(Some(self.whole.start), next);
        places.take_while(|&at| at < self.whole.end).filter(|at| !self.core.contains(at))
    }

    fn note_on_operator(&self) -> Option<Note> {
        let tokens = self.outline.tokens;
        let is_operator = |&at: &usize| {
            tokens[at].is_operator() || (tokens[at].is_any(INVERTERS) && !is_macro_mark(tokens, at))
        };
        let operator = &tokens[self.places().find(is_operator)?];
        Some(Remark::operator(operator.quoted()).on(operator.line))
    }

    fn note_on_call(&self) -> Option<Note> {
        let callee = &self.outline.tokens[self.places().find(|&at| self.may_change_codes(at))?];
        Some(Remark::call(callee.quoted()).on(callee.line))
    }

    /// Whether the token at `at` names a call whose result may be other codes than it was given.
    fn may_change_codes(&self, at: usize) -> bool {
        let (outline, tokens) = (self.outline, self.outline.tokens);
        let Some(open) = arguments(tokens, at) else { return false };
        let after = outline.after(open);
        let is_header = tokens.beside(after, 0).is_any(BEFORE_BODY);
        // The result of `load({...});` is dropped, so that call only uses the font.
        let is_use = (open..after).contains(&self.core.start) && is_statement(outline, at..after);
        let only_holds = HOLDERS.contains(&tokens[at].source) || tokens[at].is_any(ADDERS);
        !(only_holds || is_header || is_use)
    }
}

/// Whether `call` ends a statement that neither assigns nor returns its result.
fn is_statement(outline: &Outline<'_>, call: Range<usize>) -> bool {
    let tokens = outline.tokens;
    let start = outline.back_to(call.start, |at| tokens[at].is_any(OPENERS));
    let takes_result = |token: &Token<'_>| token.is_any(RESULT_TAKERS) || token.is_mutation();
    tokens.beside(call.end, 0).is(";") && !tokens[start..call.start].iter().any(takes_result)
}

/// The bracket that opens the arguments, if the token at `at` names a function or one of Rust's
/// macros that is called.
fn arguments(tokens: &[Token<'_>], at: usize) -> Option<usize> {
    let near = |distance: isize| tokens.beside(at, distance);
    if !near(0).is_name() || near(-1).kind == Kind::Define {
        return None;
    }
    let is_macro = is_macro_mark(tokens, at + 1) && near(2).is_any(OPENERS);
    if is_macro { Some(at + 2) } else { near(1).is("(").then_some(at + 1) }
}
