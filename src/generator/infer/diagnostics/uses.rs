//! Finds the statements that use a font's name to add to it or to change it. A font that is the arms
//! of a `case` has no name, so the variable that those arms set stands in for one.

use std::collections::HashSet;
use std::iter;
use std::ops::Range;

use crate::generator::infer::font::{Font, Form};
use crate::generator::infer::note::{Note, Remark};
use crate::generator::infer::syntax::{
    Declared, Kind, Neighbours, Outline, Token, is_adder, is_branching,
};
use crate::generator::infer::vocabulary::{
    APPENDER_OPENERS, APPENDERS, ASSIGNERS, ASSIGNING_OPERATORS, CLOSERS, DECLARERS, EXTENDERS,
    JOINERS, OPENERS, PART_SELECTORS, REORDERERS, SELVES, SPREADERS,
};

/// The most tokens of a type, where a pair of brackets counts as one with all that it holds.
const MAX_TYPE_LEN: usize = 16;

/// The tokens of each such statement, anywhere in the source.
#[derive(Default)]
pub struct Uses {
    pub additions: Vec<Range<usize>>,
    /// Each starts at the name that it assigns to.
    pub changes: Vec<Range<usize>>,
}

impl Uses {
    pub fn of(outline: &Outline<'_>, font: &Font, declared: &Declared<'_>) -> Uses {
        let tokens = outline.tokens;
        let globals = tokens.array_windows().filter(|[keyword, _]| keyword.is("global"));
        let globals: HashSet<&str> = globals.map(|[_, name]| name.source).collect();
        // Above the font, `t = h(t)` is about another `t`, unless it reaches out of its function.
        let may_remake = |at: usize| {
            at > font.span.start || is_own_member(tokens, at) || globals.contains(tokens[at].source)
        };
        let is_apart =
            |range: &Range<usize>| range.end <= font.span.start || range.start >= font.span.end;

        let arm_variable = ArmVariable::of(outline, font);

        let mut uses = Uses::default();
        let mut done = 0;
        for (at, token) in tokens.iter().enumerate() {
            if at < done || token.kind != Kind::Word {
                continue;
            }
            let is_font = declared.names.contains(token.source);
            let change = match is_font {
                true => change(outline, at, declared, may_remake(at)).filter(is_apart),
                false => arm_variable.as_ref().and_then(|variable| variable.change(outline, at)),
            };
            if let Some(range) = change {
                done = range.end;
                uses.changes.push(range);
            } else if is_font && let Some(range) = addition(outline, at, declared) {
                done = range.end;
                uses.additions.push(range);
            }
        }
        uses
    }

    pub fn note_on_changes(&self, tokens: &[Token<'_>]) -> Option<Note> {
        let (first, rest) = self.changes.split_first()?;
        let name = &tokens[first.start];
        Some(Remark::changed(name.quoted(), rest.len()).on(name.line))
    }
}

/// The variable to which the arms of a branching give their codes, as in `case 0: seg = 0x3F;`.
struct ArmVariable<'a> {
    name: &'a str,
    /// How the arms assign to it. Only that shows whether a `<=` assigns or compares.
    sign: &'a str,
    /// The first token after the arms.
    below: usize,
}

impl<'a> ArmVariable<'a> {
    fn of(outline: &Outline<'a>, font: &Font) -> Option<ArmVariable<'a>> {
        let tokens = outline.tokens;
        let Form::Rows { .. } = font.form else { return None };
        let below = match outline.enclosing(&font.span) {
            Some(group) if is_branching(outline, group) => group.close,
            // In a list, `.code = 0x3F` sets a field of one row.
            Some(group) if !outline.is_block(group) => return None,
            // A chain of `if` has no brackets of its own.
            _ => font.span.end,
        };

        let sign_at = font.entries.first()?.at.checked_sub(1)?;
        if !tokens[sign_at].is_any(ASSIGNERS) {
            return None;
        }
        // The name stands before any subscripts, and before the colon of `:=`.
        let is_name = |at: usize| !tokens[at].is("]") && !tokens[at].is(":");
        let name = tokens.beside(outline.back_to(sign_at, is_name), -1);
        let sign = tokens[sign_at].source;
        name.is_name().then_some(ArmVariable { name: name.source, sign, below })
    }

    /// The statement from `at` on, if it works out a new code from the one that the arms gave. The
    /// variable holds a single code, so nothing counts as an addition to it.
    fn change(&self, outline: &Outline<'_>, at: usize) -> Option<Range<usize>> {
        let tokens = outline.tokens;
        if at < self.below || tokens[at].source != self.name {
            return None;
        }
        let sign = after_target(outline, at)?;
        let value = || sign + 1..outline.expression(sign..sign + 1).end;
        let assigns = tokens[sign].is("=") || tokens[sign].is(self.sign);
        let changes = tokens[sign].is_any(ASSIGNING_OPERATORS)
            || (assigns && OldValue::find(tokens, self.name, value()).is_some());
        changes.then(|| at..value().end)
    }
}

/// How an assignment's value uses the variable that it is assigned to.
struct OldValue {
    /// Whether the value starts with the variable and a `+`.
    is_added_to: bool,
}

impl OldValue {
    /// It is `None` unless `value` works something out from `name`. A value that is only a name, as in
    /// `self.font = font`, is a copy and changes no code.
    fn find(tokens: &[Token<'_>], name: &str, value: Range<usize>) -> Option<OldValue> {
        let old = value.clone().find(|&at| tokens[at].source == name)?;
        let after_name = value.clone().find(|&at| !(tokens[at].is_name() || tokens[at].is(".")))?;
        Some(OldValue { is_added_to: after_name == old + 1 && tokens[after_name].is("+") })
    }
}

/// The statement from the name at `at` on, if it works out new codes from the old ones, as `f[i] &=
/// 0xFE` and `F = [~x for x in F]` do. The second kind counts only if `may_remake`. To put the
/// codes in another order, as `F.reverse()` does, is a change too.
fn change(
    outline: &Outline<'_>,
    at: usize,
    declared: &Declared<'_>,
    may_remake: bool,
) -> Option<Range<usize>> {
    let tokens = outline.tokens;
    if tokens.beside(at, 1).is(".") && tokens.beside(at, 2).is_any(REORDERERS) {
        return Some(at..at + 3);
    }
    let is_item = tokens.beside(at, 1).is("[");
    let sign = after_target(outline, at)?;
    let end = || outline.expression(sign..sign + 1).end;
    if tokens[sign].is_any(ASSIGNING_OPERATORS) {
        // `F |= MORE` joins two dicts, but `F |= 0x80` sets a bit in every code.
        let sets_bits = tokens[sign].is("|=") && tokens.beside(sign, 1).number().is_some();
        let grows = !is_item && tokens[sign].is_any(EXTENDERS) && !sets_bits;
        return (!grows).then(|| at..end());
    }
    if !(tokens[sign].is("=") && (is_item || may_remake)) {
        return None;
    }

    let value = sign + 1..end();
    let old = OldValue::find(tokens, tokens[at].source, value.clone())?;
    // `F = F + MORE` is an addition.
    let is_extended = old.is_added_to && !declared.is_pointer;
    (!is_extended).then_some(at..value.end)
}

/// The token after the name at `at`, and after its subscripts or its type.
fn after_target(outline: &Outline<'_>, at: usize) -> Option<usize> {
    let tokens = outline.tokens;
    let following = iter::successors(Some(at + 1), |&next| Some(outline.after(next)));
    let mut following = following.take_while(|&next| next < tokens.len());
    // The colon of `if key in font:` starts no type.
    let first = if is_own_member(tokens, at) { at - 2 } else { at };
    let is_declared = tokens[first].starts_line || tokens.beside(first, -1).is_any(DECLARERS);
    let is_colon_assigned = tokens.beside(at, 2).is("=");
    if tokens.beside(at, 1).is(":") && (is_declared || is_colon_assigned) {
        let on_line = following.take_while(|&next| !tokens[next].starts_line);
        return on_line.take(MAX_TYPE_LEN).find(|&next| tokens[next].is("="));
    }
    following.find(|&next| !tokens[next].is("["))
}

/// Whether the name at `at` is written as in `self.font`.
fn is_own_member(tokens: &[Token<'_>], at: usize) -> bool {
    tokens.beside(at, -1).is(".") && tokens.beside(at, -2).is_any(SELVES)
}

/// The tokens that add to the font, if its name at `at` is used for that, as in `FONT += [0x76]`.
fn addition(outline: &Outline<'_>, at: usize, declared: &Declared<'_>) -> Option<Range<usize>> {
    let tokens = outline.tokens;
    let near = |distance: isize| tokens.beside(at, distance);
    let is_extended = (near(1).is("[") && tokens.beside(outline.after(at + 1), 0).is("="))
        || near(1).is_any(EXTENDERS)
        || (near(1).is("=") && near(2).is("{") && near(3).kind == Kind::Text && near(4).is(":"))
        || (near(1).is(".") && is_adder(near(2)));
    let is_joined = !declared.is_pointer
        && !near(1).is_any(PART_SELECTORS)
        && [near(-1), near(1)].iter().any(|token| token.is_any(JOINERS));
    if is_extended {
        return Some(at + 1..outline.expression(at..at + 1).end);
    }
    if is_joined {
        return Some(outline.expression(at..at + 1));
    }

    let stars = (1..=3).take_while(|&back| near(-back).is_any(SPREADERS)).count().cast_signed();
    let is_spliced = (declared.is_macro || stars > 0)
        && near(-stars - 1).precedes_item()
        && !near(1).is_any(OPENERS);
    let is_appended_to = near(-2).is_any(APPENDERS) && near(-1).is_any(APPENDER_OPENERS);
    (is_spliced || is_appended_to).then(|| spliced_into(outline, at))
}

/// The items of the list that the name at `at` is spliced into.
fn spliced_into(outline: &Outline<'_>, at: usize) -> Range<usize> {
    let tokens = outline.tokens;
    outline.back_to(at, |at| tokens[at].is_any(OPENERS))
        ..outline.on_to(at + 1, |at| tokens[at].is_any(CLOSERS))
}
