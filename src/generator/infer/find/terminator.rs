//! The row of zeros with which C ends a list of records, as in `{'9', 0x6F}, {0, 0}}`.

use crate::generator::infer::lexer::lex;
use crate::generator::infer::syntax::{Kind, Neighbours, Token};
use crate::generator::infer::vocabulary::{CLOSERS, FIELD_MARKS, NULLS, OPENERS};

/// The most tokens on either side of one in such a row.
const MAX_LEN: isize = 16;

/// Whether the token at `at` is in a list's last row, and that holds only zeros or `blank` codes.
pub fn holds(tokens: &[Token<'_>], at: usize, blank: u32) -> bool {
    let near = |distance: isize| tokens.beside(at, distance);
    let is_nothing = |distance: isize| match near(distance).kind {
        Kind::Number(number) => {
            number.value == 0 || (number.value == blank && !near(distance - 1).is_any(OPENERS))
        }
        Kind::Text => lex::texts(near(distance)).all(|text| text.is_empty() || text == "\0"),
        // A field may have a designator, as in `.code = 0`.
        Kind::Word => near(distance).is_any(NULLS) || near(distance - 1).is("."),
        _ => near(distance).is_any(FIELD_MARKS),
    };
    let open = (-MAX_LEN..=0).rfind(|&distance| !is_nothing(distance));
    let close = (0..=MAX_LEN).find(|&distance| !is_nothing(distance));
    let (Some(open), Some(close)) = (open, close) else { return false };
    let after_comma = close + 1 + isize::from(near(close + 1).is(","));
    let is_row =
        near(open - 1).is(",") && near(open).is_any(OPENERS) && near(close).is_any(CLOSERS);
    is_row && near(after_comma).is_any(CLOSERS)
}
