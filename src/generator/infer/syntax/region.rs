//! Finds the part of a source that is about one font: the declaration or block around it, and the
//! statements that go on from that.

use std::collections::HashSet;
use std::ops::Range;

use super::outline::{Group, Outline};
use super::token::{Kind, Neighbours, Token};
use crate::generator::infer::font::{Font, Form};
use crate::generator::infer::vocabulary::{
    ADDERS, ASSEMBLER_IFS, BRANCHES, HARDWARE_CASES, HEAD_ENDS, OPENERS, SWITCHES,
};

/// The most tokens of a declaration that are searched for its name.
const MAX_HEAD_LEN: usize = 16;

/// The tokens around a font that the audit goes through. [`Font`] has a picture of both ranges.
pub struct Region {
    /// The tokens inside the brackets or the `case` that hold the font and nothing else. Any value
    /// there is probably a glyph. It is empty if the font is a row of statements, with no brackets
    /// of its own.
    pub home: Range<usize>,
    /// The tokens of the whole expression or statements that make the font, with `home` among them.
    /// A value out here may also be a size or a type.
    pub around: Range<usize>,
}

impl Region {
    pub fn of(outline: &Outline<'_>, font: &Font) -> Region {
        let span = font.span.clone();
        match outline.enclosing(&span) {
            _ if matches!(font.form, Form::Constants(_)) => Region { home: 0..0, around: span },
            Some(group) if is_branching(outline, group) => {
                let home = after_selector(outline, group).min(span.start)..group.close;
                Region { around: home.clone(), home }
            }
            Some(group) if !outline.is_block(group) => {
                Region { home: group.inside(), around: initialiser(outline, group) }
            }
            block => Region { home: 0..0, around: statements(outline, span, block) },
        }
    }

    /// Whether `line` is in the region, or in the start of its declaration.
    pub fn has_line(&self, outline: &Outline<'_>, line: usize) -> bool {
        let tokens = outline.tokens;
        let start = outline.back_to(self.around.start, |_| false);
        let last = if self.around == self.home { self.around.end } else { self.around.end - 1 };
        (tokens[start].line..=tokens[last].line).contains(&line)
    }

    /// What the font's declaration says.
    pub fn declared<'a>(&self, outline: &Outline<'a>, font: &Font) -> Declared<'a> {
        let tokens = outline.tokens;
        let end = if self.home.is_empty() { font.span.start } else { self.home.start - 1 };
        let end = (self.around.start..end).find(|&at| tokens[at].is_any(OPENERS)).unwrap_or(end);
        let start = outline.back_to(end, |at| tokens[at].precedes_item());
        let head = start.max(end.saturating_sub(MAX_HEAD_LEN))..end;
        // The names in a condition are not the font's. In Verilog's `case (digit)`, the head starts
        // inside the brackets.
        let is_condition = tokens[head.clone()].iter().any(|token| token.is_any(BRANCHES))
            || (tokens.beside(start, -1).is("(")
                && tokens.beside(start, -2).is_any(HARDWARE_CASES));
        let is_font = |&at: &usize| {
            tokens[at].is_name() && !is_condition && !is_owner(tokens, at) && !is_type(tokens, at)
        };
        Declared {
            is_macro: tokens[head.clone()].iter().any(|token| token.kind == Kind::Define),
            is_pointer: (!self.home.is_empty() && tokens[self.home.start - 1].is("{"))
                || tokens[head.clone()].iter().any(|token| token.is("*"))
                || head.clone().any(|at| {
                    tokens[at].is("[")
                        && tokens.beside(at, -1).is_name()
                        && !is_type(tokens, at - 1)
                }),
            names: head.filter(is_font).map(|at| tokens[at].source).collect(),
        }
    }
}

/// What stands in a declaration before the font itself.
pub struct Declared<'a> {
    /// The words that could be the font's name.
    pub names: HashSet<&'a str>,
    pub is_macro: bool,
    /// Whether it is an array of C's, to which `+` adds an index and no codes.
    pub is_pointer: bool,
}

/// Whether the word at `at` owns the name after it, as `self` does in `self.font`.
fn is_owner(tokens: &[Token<'_>], at: usize) -> bool {
    tokens.beside(at, 1).is(".") && !is_adder(tokens.beside(at, 2))
}

/// Whether the word at `at` is a type, as `list` and `bytes` are in `FONT: list = bytes(`.
fn is_type(tokens: &[Token<'_>], at: usize) -> bool {
    let is_annotation = tokens.beside(at, -1).is(":") && !tokens.beside(at, -2).is(":");
    is_annotation || tokens.beside(at, -1).is("=")
}

pub fn is_adder(method: &Token<'_>) -> bool {
    let name = method.source.to_ascii_lowercase();
    method.kind == Kind::Word && ADDERS.iter().any(|adder| name.starts_with(adder))
}

/// Whether a group is a `case`, or the braces of a `switch` or a `match`.
pub fn is_branching(outline: &Outline<'_>, group: Group) -> bool {
    let opener = &outline.tokens[group.open];
    let head = &outline.tokens[outline.expression(group.whole()).start..group.open];
    let is_switch = head.iter().any(|token| token.is_any(SWITCHES));
    opener.kind == Kind::Word || (opener.is("{") && is_switch)
}

/// Where the arms start: after `case (x)` or `case x is`.
fn after_selector(outline: &Outline<'_>, group: Group) -> usize {
    let tokens = outline.tokens;
    let is_vhdl = tokens[group.close].is("case");
    match tokens[group.open].kind {
        Kind::Word if is_vhdl => {
            group.inside().find(|&at| tokens[at].is("when")).unwrap_or(group.close)
        }
        Kind::Word => outline.after(group.open + 1),
        _ => group.open + 1,
    }
}

/// The whole expression that `group` is in. If that is itself an item of a list or an argument of a
/// call, as in `bytes([...])`, it is the expression around that, and so on outwards.
fn initialiser(outline: &Outline<'_>, mut group: Group) -> Range<usize> {
    loop {
        let expression = outline.expression(group.whole());
        let before = outline.tokens.beside(expression.start, -1);
        let is_item = before.precedes_item();
        match is_item.then(|| outline.enclosing(&expression)).flatten() {
            Some(outer) if !outline.is_block(outer) && !is_branching(outline, outer) => {
                group = outer
            }
            _ => return expression,
        }
    }
}

/// The statements that `span` touches, and those before and after them in `block` that start with
/// the same word. So after `font[9] = 0x6F;`, the statement `font[10] = f();` is included.
fn statements(outline: &Outline<'_>, span: Range<usize>, block: Option<Group>) -> Range<usize> {
    let tokens = outline.tokens;
    let limits = block.map_or(0..tokens.len(), Group::inside);
    let is_outside = |at: usize| !limits.contains(&at);
    // All literals count as the same first word, since each row of a `case` starts with another
    // key.
    let lead = |at: usize| if tokens[at].is_literal() { "" } else { tokens[at].source };
    let mut leads: HashSet<&str> =
        span.clone().filter(|&at| outline.starts_statement(at)).map(lead).collect();
    match tokens.beside(span.start, -1).kind {
        Kind::Word => leads.extend([lead(span.start - 1)]),
        Kind::Data => leads.extend([lead(span.start - 1)].iter().chain(ASSEMBLER_IFS)),
        _ => {}
    }
    let is_kin = |at: usize| tokens[at].kind == Kind::Directive || leads.contains(lead(at));

    let ends_head = |at: usize| is_outside(at) || tokens[at].is_any(HEAD_ENDS);
    let mut start = outline.back_to(span.start, ends_head);
    while start > limits.start && outline.starts_statement(start) {
        match outline.back_to(start - 1, is_outside) {
            earlier if is_kin(earlier) => start = earlier,
            _ => break,
        }
    }
    let mut end = outline.on_to(span.end, is_outside);
    while end < limits.end && is_kin(end) {
        end = outline.on_to(outline.after(end), is_outside);
    }
    start..end
}
