//! The input as it is held between reading and writing.

use std::collections::TryReserveError;

use super::grow;
use crate::tables::diputs::{NUMBER_BYTES, SYMBOLS};

/// An input up to this long gets only the memory that it needs, since a large buffer would take
/// longer to set up than the input takes to solve.
pub const SMALL_INPUT: usize = 2048;

/// In a skeleton, a decimal whose value is listed.
pub const DECIMAL_MARK: u8 = b'9';

/// In a skeleton, a numeral whose value is listed.
pub const NUMERAL_MARK: u8 = SYMBOLS[SYMBOLS.len() - 1];

pub const MARKS: [u8; 2] = [DECIMAL_MARK, NUMERAL_MARK];

/// How often each of [`NUMBER_BYTES`] stands in a skeleton.
pub type Census = [usize; NUMBER_BYTES.len()];

/// The input with each number shrunk to one byte.
///
/// A number of one byte stays as it is, so the densest inputs need no work for most of their
/// numbers. A longer number is replaced by one byte, a *mark*, and its value is appended to a list.
/// Any byte can be text, so no byte is free to serve as a mark. The marks are therefore two of the
/// one-byte numbers, and where those really stand in the input, their values are listed too.
#[derive(Default)]
pub struct Tape {
    /// Starts with a block of zeros, so that wide loads may reach back.
    pub skeleton: Vec<u8>,
    /// The value behind each mark, in order.
    pub values: Vec<u32>,
}

// Memory that is never touched costs nothing, but a buffer that grows must be copied. So an input
// that is not small gets at once the room that a judge's largest needs. Together with the solver's
// later buffers, that fits one huge page of 2 MiB.
const SKELETON_ROOM: usize = 1_040_000;
const VALUE_ROOM: usize = 220_000;

impl Tape {
    /// Makes room to read `len` bytes of input at `start`.
    pub fn make_room(&mut self, start: usize, len: usize) -> Result<(), TryReserveError> {
        if len > SMALL_INPUT && self.skeleton.capacity() < SKELETON_ROOM {
            self.skeleton.try_reserve_exact(SKELETON_ROOM - self.skeleton.len())?;
            self.values.try_reserve_exact(VALUE_ROOM)?;
        }
        grow(&mut self.skeleton, start + len)
    }
}

/// Whether a number of `len` bytes, which starts with `first`, becomes a mark and has its value
/// listed.
#[inline(always)]
pub fn is_listed(first: u8, len: usize) -> bool {
    len > 1 || MARKS.contains(&first)
}

/// The mark for a number, by its first byte.
pub static MARK_BY_FIRST: [u8; 256] = {
    let mut table = [NUMERAL_MARK; 256];
    let mut digit = b'0';
    while digit <= b'9' {
        table[digit as usize] = DECIMAL_MARK;
        digit += 1;
    }
    table
};
