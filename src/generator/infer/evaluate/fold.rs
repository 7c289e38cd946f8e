//! Folds each constant expression, such as `(uint8_t)~(1 << 6 | 3)`, into one number token.
//!
//! Tokens are pushed on a stack, and its top is reduced for as long as a rule fits. That takes one
//! pass and no recursion, however deep the brackets. What no rule knows, such as `+`, and what
//! has no sure value, stays beside the number, where the font's readers notice it.

use super::bit_macro::BitMacro;
use super::operators::{self, Lead};
use crate::generator::infer::lexer::dialect::Language;
use crate::generator::infer::lexer::locate_substring;
use crate::generator::infer::syntax::{Kind, Neighbours, Number, Operator, Token, is_macro_mark};
use crate::generator::infer::vocabulary::{
    BIT_MACROS, CASTS, CLOSERS, HIGH_LEVELS, INVERTERS, KEY_LEADS, LOW_LEVELS, OPENERS,
    TYPE_CLOSERS, precedence,
};

/// A step that replaces the last `len` tokens of the stack by one token of this `kind`, or by
/// nothing.
struct Reduction {
    len: usize,
    kind: Option<Kind>,
}

impl Reduction {
    fn to_number(len: usize, number: Number) -> Option<Reduction> {
        Some(Reduction { len, kind: Some(Kind::Number(number)) })
    }
}

/// What must be known of a source to fold its tokens.
pub struct Folder<'a> {
    /// The text that the tokens were cut from.
    pub text: &'a str,
    pub language: Language,
    pub bit_macro: BitMacro,
}

impl<'a> Folder<'a> {
    /// Folds `tokens` in place. The start of the list serves as the stack, since that never holds
    /// more tokens than have been read.
    pub fn fold(&self, tokens: &mut Vec<Token<'a>>) {
        let mut height = 0;
        for at in 0..tokens.len() {
            let next = *tokens.beside(at, 1);
            tokens[height] = tokens[at];
            height += 1;
            while let Some(Reduction { len, kind }) = self.reduce(&tokens[..height], &next) {
                let first = height - len;
                let source = spanning(self.text, tokens[first].source, tokens[height - 1].source);
                height = first;
                if let Some(kind) = kind {
                    tokens[first] = Token { kind, source, ..tokens[first] };
                    height += 1;
                }
            }
        }
        tokens.truncate(height);
    }

    fn reduce(&self, stack: &[Token<'_>], next: &Token<'_>) -> Option<Reduction> {
        let (top, below) = stack.split_last()?;
        match top.kind {
            Kind::Number(number) => self
                .inversion(below, number)
                .or_else(|| cast(below, number))
                .or_else(|| self.binary(below, number, next)),
            Kind::Text => joined_labels(below),
            Kind::Mark if top.is_any(CLOSERS) => {
                self.brackets(stack).or_else(|| bit_range(stack)).or_else(|| levels(below))
            }
            Kind::Word => match below {
                [.., code, keyword] if keyword.is("as") => Reduction::to_number(3, code.number()?),
                _ => None,
            },
            _ => None,
        }
    }

    /// Folds `number` with the `~` that ends `before`.
    fn inversion(&self, before: &[Token<'_>], number: Number) -> Option<Reduction> {
        let inverter = before.last().filter(|last| last.is_any(INVERTERS))?;
        if is_macro_mark(before, before.len() - 1) {
            return None;
        }
        Reduction::to_number(2, operators::invert(inverter, number, self.language)?)
    }

    /// Folds `right` with the number and the `|`, `&` or `<<` that end `before`. It does not if the
    /// `next` token is an operator that binds more tightly, or if the left number belongs to one that
    /// was left unfolded.
    fn binary(&self, before: &[Token<'_>], right: Number, next: &Token<'_>) -> Option<Reduction> {
        let [earlier @ .., left, mark] = before else { return None };
        let (left, operator) = (left.number()?, Operator::parse(mark.source)?);
        let previous = earlier.beside(earlier.len(), -1);
        let own = precedence(mark.source);
        let has_operands = precedence(previous.source) < own && precedence(next.source) <= own;
        let lists_keys = operator == Operator::Or && (next.is("=>") || previous.is_any(KEY_LEADS));
        if !has_operands || lists_keys {
            return None;
        }
        let number = match lead(earlier) {
            Some(lead) => operators::apply_after(lead, left, operator, right, self.language),
            None => operators::apply(left, operator, right, self.language),
        };
        Reduction::to_number(3, number?)
    }

    /// Folds `(number)` or `BIT(number)` at the top of the stack. A call of anything else stays as
    /// it is.
    fn brackets(&self, stack: &[Token<'_>]) -> Option<Reduction> {
        let [before @ .., open, code, close] = stack else { return None };
        let number = code.number().filter(|_| open.is("(") && close.is(")"))?;
        match before {
            [.., define, _] if define.kind == Kind::Define => {
                Reduction::to_number(3, number.in_brackets())
            }
            [.., callee] if callee.is_any(BIT_MACROS) => {
                Reduction::to_number(4, self.bit_macro.call(number)?)
            }
            [.., callee] if callee.is_name() || callee.is("case") => None,
            _ => Reduction::to_number(3, number.in_brackets()),
        }
    }
}

/// `text` from the start of its part `first` to the end of its part `last`.
fn spanning<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[locate_substring(text, first).start..locate_substring(text, last).end]
}

/// The number and the operator that end `stack`, if any do.
fn lead(stack: &[Token<'_>]) -> Option<Lead> {
    let [.., number, mark] = stack else { return None };
    Some(Lead { number: number.number()?, operator: Operator::parse(mark.source)? })
}

/// Folds `number` with the cast that ends `before`.
fn cast(before: &[Token<'_>], number: Number) -> Option<Reduction> {
    const MAX_TYPE_LEN: usize = 5;
    let (last, inner) = before.split_last()?;
    if last.is_any(CASTS) {
        return Reduction::to_number(2, number);
    }
    if !last.is_any(TYPE_CLOSERS) {
        return None;
    }
    let is_type = |token: &&Token<'_>| token.is_any(CASTS) || token.is(":");
    let type_len = inner.iter().rev().take(MAX_TYPE_LEN).take_while(is_type).count();
    match &inner[..inner.len() - type_len] {
        _ if type_len == 0 => None,
        [.., open] if open.is("(") => Reduction::to_number(type_len + 3, number),
        [.., cast, open] if open.is("<") && cast.is("static_cast") => {
            Reduction::to_number(type_len + 4, number)
        }
        _ => None,
    }
}

/// Drops a range of bits such as Verilog's `[6:0]`, whose numbers are no codes.
fn bit_range(stack: &[Token<'_>]) -> Option<Reduction> {
    let [before @ .., open, high, colon, low, _] = stack else { return None };
    // After a list, it is Python's slice.
    let follows_list = matches!(before, [.., last_but_one, last, close]
        if close.is_any(CLOSERS) && (last_but_one.is(",") || last.is(",")));
    let has_bounds = high.number().and(low.number()).is_some();
    let is_range = open.is("[") && colon.is(":") && has_bounds && !follows_list;
    is_range.then_some(Reduction { len: 5, kind: None })
}

/// Folds a list of seven or eight levels, such as `{1,1,1,1,1,1,0}`, into one code. `before` is the
/// stack without the closing bracket.
fn levels(before: &[Token<'_>]) -> Option<Reduction> {
    let level = |token: &Token<'_>| match token.value() {
        Some(value) => char::from_digit(value, 2),
        None if token.is_any(HIGH_LEVELS) => Some('1'),
        None => token.is_any(LOW_LEVELS).then_some('0'),
    };
    [7, 8].into_iter().find_map(|bits: usize| {
        let row = &before[before.len().checked_sub(2 * bits)?..];
        let mut commas = row[2..].iter().step_by(2);
        if !commas.all(|comma| comma.is(",")) || !row[0].is_any(OPENERS) {
            return None;
        }
        let levels: String = row[1..].iter().step_by(2).map(level).collect::<Option<_>>()?;
        Reduction::to_number(row.len() + 1, Number::from_bits(&levels)?)
    })
}

/// Joins the labels of one branch into one token, as in `'A' | 'a'` or `case 'A': case 'a'`.
/// `before` is the stack without the last label.
fn joined_labels(before: &[Token<'_>]) -> Option<Reduction> {
    let len = match before {
        [.., label, or] if label.kind == Kind::Text && or.is("|") => 3,
        [.., label, colon, case]
            if label.kind == Kind::Text && colon.is(":") && case.is("case") =>
        {
            4
        }
        _ => return None,
    };
    Some(Reduction { len, kind: Some(Kind::Text) })
}
