//! `BIT(n)` and `_BV(n)`, which a source may define in a way of its own, as a macro or a function.

use std::collections::HashSet;

use itertools::Itertools;

use crate::generator::infer::syntax::{
    Kind, Neighbours, Notation, Number, Operator, Token, body_from,
};
use crate::generator::infer::vocabulary::{
    BIT_MACROS, BRANCHES, CASTS, DECLARERS, HEADER_PARTS, OPEN_STARTS,
};

/// The most tokens from a function's name to the end of what it returns.
const MAX_FUNCTION_LEN: isize = 32;

/// Which brackets of `(1 << (n))` the source's definition lacks.
#[derive(Clone, Copy, Default)]
pub struct BitMacro {
    is_body_bare: bool,
    is_count_bare: bool,
}

impl BitMacro {
    /// Reads the source's definitions. If one is other than `1 << n`, no call of it may be folded, so
    /// this makes each use of its name a [`Kind::OwnMacro`].
    pub fn survey(tokens: &mut [Token<'_>]) -> BitMacro {
        let mut usual = BitMacro::default();
        let mut own_names: HashSet<&str> = HashSet::new();
        for at in tokens.iter().positions(|token| token.is_any(BIT_MACROS)) {
            let is_macro = tokens.beside(at, -1).kind == Kind::Define;
            if is_macro && let Some(one) = BitMacro::read(&tokens[body_from(tokens, at + 1)]) {
                usual.is_body_bare |= one.is_body_bare;
                usual.is_count_bare |= one.is_count_bare;
            } else if is_macro || (names_function(tokens, at) && !returns_usual_bit(tokens, at)) {
                own_names.insert(tokens[at].source);
            }
        }
        let own = tokens.iter_mut().filter(|token| own_names.contains(token.source));
        own.for_each(|name| name.kind = Kind::OwnMacro);
        usual
    }

    /// `body` starts with the parameter. It is `None` unless the rest is `1 << n`.
    fn read(body: &[Token<'_>]) -> Option<BitMacro> {
        let [parameter, one, _, count] =
            body.iter().filter(|token| token.is_plain()).collect_array()?;
        let shift = body.iter().position(|token| token.is("<<"))?;
        let before_shift = |mark: &str| body[..shift].iter().filter(|token| token.is(mark)).count();
        (one.value() == Some(1) && count.source == parameter.source).then(|| BitMacro {
            is_body_bare: before_shift("(") == before_shift(")"),
            is_count_bare: !body.beside(shift, 1).is("("),
        })
    }

    pub fn call(self, count: Number) -> Option<Number> {
        if self.is_count_bare && count.bare_operator.is_some() {
            return None;
        }
        let bare_operator = self.is_body_bare.then_some(Operator::Shift);
        let bit = Number::new(1u32.checked_shl(count.value)?, Notation::Expression);
        Some(Number { bare_operator, ..bit })
    }
}

/// Whether the name at `at` defines a function, as in `def bit(n):`. A prototype does not count, and
/// neither does the call in `#define A bit(TOP)`.
fn names_function(tokens: &[Token<'_>], at: usize) -> bool {
    let near = |distance: isize| tokens.beside(at, distance);
    let follows_word = near(-1).is_name_or_type() && near(-2).kind != Kind::Define;
    let has_parameter = near(1).is("(") && near(2).kind == Kind::Word && !near(5).is(";");
    (follows_word && has_parameter) || near(-1).is("auto") || is_assigned_function(tokens, at)
}

/// Whether the name at `index` is assigned anything that could be called. The integer variable in
/// `int bit = x` or `bit = 0` cannot, and is common beside Arduino's macro `bit`.
fn is_assigned_function(tokens: &[Token<'_>], index: usize) -> bool {
    let near = |distance: isize| tokens.beside(index, distance);
    let is_declared = near(-1).is_any(DECLARERS) || (near(-1).is("*") && near(1).is(")"));
    let line = (1..MAX_FUNCTION_LEN).take_while(|&distance| !near(distance).starts_line);
    let sign = line.into_iter().find(|&distance| near(distance).is("="));
    let is_integer = |name: &Token<'_>| name.is_any(CASTS) && !name.is("const");
    sign.is_some_and(|sign| {
        let has_colon = near(1).is(":") && (sign == 2 || near(0).starts_line);
        let is_number = is_integer(near(-1)) || near(sign + 1).number().is_some();
        (sign == 1 || has_colon || is_declared) && !is_number
    })
}

/// Whether the function at `at` does nothing but return `1 << n`, where `n` is its parameter.
fn returns_usual_bit(tokens: &[Token<'_>], at: usize) -> bool {
    let rest = (1..MAX_FUNCTION_LEN).map(|distance| *tokens.beside(at, distance)).collect_vec();
    // A closure's `|n|` and a lambda's `[&]` are no operators.
    let introducer = rest[2..].iter().position(|token| token.is_any(&["|", "]"]));
    let start = introducer.filter(|_| rest[1].is_any(&["|", "["])).map_or(1, |index| index + 3);
    let pairs = rest[start..].array_windows();
    let header_len = start + pairs.take_while(|[token, next]| is_header(token, next)).count();

    let mut depth = 0;
    let ends_body = |(index, token): (usize, &Token<'_>)| {
        let is_continued = !token.starts_line || token.is_operator() || token.is_any(OPEN_STARTS);
        let is_end = depth == 0 && (token.is_any(&[";", "}"]) || !is_continued);
        depth += i32::from(token.is("(")) - i32::from(token.is(")"));
        is_end && index > header_len
    };
    let Some(end) = rest.iter().enumerate().position(ends_body) else { return false };
    let mut body = rest[header_len..end].iter().filter(|token| token.is_plain());
    let Some([one, shift, count]) = body.next_array() else { return false };
    let is_parameter =
        rest[..header_len].iter().any(|name| name.is_name() && name.source == count.source);
    // Only Rust's `as` and a type may follow.
    one.value() == Some(1) && shift.is("<<") && is_parameter && body.all(Token::is_name)
}

/// Whether `token` may stand between a function's name and the value that it returns at once. A
/// branch, an index, an operator or a call may not.
fn is_header(token: &Token<'_>, next: &Token<'_>) -> bool {
    let is_inert_name = token.is_name() && !token.is_any(BRANCHES) && !next.is("(");
    is_inert_name || !token.is_plain() || token.is_any(HEADER_PARTS)
}
