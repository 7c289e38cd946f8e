//! Tells the size of an array from its codes.

use crate::generator::infer::syntax::{Neighbours, Token};
use crate::generator::infer::vocabulary::{ALLOCATORS, BEFORE_NEW_ARRAY, CASTS, TYPE_BRACKETS};

/// Whether the number at `at` is the size of an array, as the 16 is in `font[16]`, `[16]byte`,
/// `[u8; 16]`, `array<uint8_t, 16>` and `zeros(16)`. The 0 of `= {0}`, which fills an array, counts
/// too.
pub fn is_size(tokens: &[Token<'_>], at: usize) -> bool {
    let near = |distance: isize| tokens.beside(at, distance);
    let is_within = |open: &str, close: &str| near(-1).is(open) && near(1).is(close);
    let is_typed = near(-2).is_name_or_type() || near(-2).is("]") || near(2).is_any(CASTS);
    (is_within("[", "]") && is_typed)
        || is_within(";", "]")
        || (near(-1).is(",") && near(1).is_any(TYPE_BRACKETS))
        || (is_within("(", ")") && near(-2).is_any(ALLOCATORS) && near(-3).is_any(BEFORE_NEW_ARRAY))
        || (is_within("{", "}") && near(0).value() == Some(0) && !near(-2).is(","))
}
