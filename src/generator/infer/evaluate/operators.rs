//! Applies one operator to numbers. There is no result where the source's own compiler might give
//! another, and the expression then stays as it is written.

use crate::generator::infer::lexer::dialect::Language;
use crate::generator::infer::syntax::{Notation, Number, Operator, Token, fits};

/// The widths of a code: a bit for each bar, and perhaps one for the point.
const BARS: u8 = 7;
const BYTE: u8 = 8;

/// Whether `language` may group two operators in another way than C does. `outer` is the first of
/// them in the text, and `inner` is the second, which C applies first.
///
/// C reads `a & b << c` as `a & (b << c)`, but Go as `(a & b) << c`. C reads `a | b & c` as
/// `a | (b & c)`, but the GNU assembler as `(a | b) & c`.
fn is_order_in_doubt(outer: Operator, inner: Operator, language: Language) -> bool {
    let binds_as_c =
        matches!(language, Language::C | Language::Python | Language::Rust | Language::Verilog);
    match (outer, inner) {
        (Operator::And, Operator::Shift) => !binds_as_c,
        (Operator::Or, Operator::And) => language == Language::Assembler,
        _ => false,
    }
}

pub fn apply(
    left: Number,
    operator: Operator,
    right: Number,
    language: Language,
) -> Option<Number> {
    // A macro is replaced by its text, so an operator beside it may take only a part of it.
    let splits_left = left.bare_operator.is_some_and(|own| own < operator);
    let splits_right = right.bare_operator.is_some_and(|own| {
        own < operator || operator == Operator::Shift || is_order_in_doubt(operator, own, language)
    });
    if splits_left || splits_right {
        return None;
    }
    let value = match operator {
        Operator::Or => left.value | right.value,
        // Between VHDL's strings of bits it is a concatenation.
        Operator::And if left.is_bit_string || right.is_bit_string => return None,
        Operator::And => left.value & right.value,
        Operator::Shift => left.value.checked_mul(1u32.checked_shl(right.value)?)?,
    };
    let inverted_width = [left, right].iter().filter_map(|number| number.inverted_width).min();
    let overflows = operator == Operator::Shift && !fits(value, left.width);
    let has_overflowed = overflows || left.has_overflowed || right.has_overflowed;
    let (notation, bare_operator) = (Notation::Expression, Some(operator));
    Some(Number { value, notation, bare_operator, inverted_width, has_overflowed, ..left })
}

/// A number and the operator after it.
pub struct Lead {
    pub number: Number,
    pub operator: Operator,
}

/// As [`apply`], for `b inner c` where that follows `lead`. If the order of the two operators is in
/// doubt, there is a result only if both orders give the same.
pub fn apply_after(
    lead: Lead,
    b: Number,
    inner: Operator,
    c: Number,
    language: Language,
) -> Option<Number> {
    let Lead { number: a, operator: outer } = lead;
    let result = apply(b, inner, c, language)?;
    if !is_order_in_doubt(outer, inner, language) {
        return Some(result);
    }
    let from_right = apply(a, outer, result.in_brackets(), language)?;
    let from_left = apply(apply(a, outer, b, language)?.in_brackets(), inner, c, language)?;
    (from_right.value == from_left.value).then(|| result.in_brackets())
}

/// Applies `~`, `!` or `not`.
pub fn invert(inverter: &Token<'_>, number: Number, language: Language) -> Option<Number> {
    let is_logical = match language {
        Language::Rust | Language::Unknown => false,
        Language::Python => !inverter.is("~"),
        _ => inverter.is("!"),
    };
    // An assembler works on whole bytes, however few bits are written.
    let width = if language == Language::Assembler { number.width.max(BYTE) } else { number.width };
    // Verilog first widens a value to the place that it goes to, which is not known here.
    let is_widened = width < BARS || (width < BYTE && !fits(number.value, width));
    if is_logical || is_widened || number.bare_operator.is_some() {
        return None;
    }
    let ones = (1 << width.min(16)) - 1;
    Some(Number { value: number.value ^ ones, inverted_width: Some(width), ..number })
}
