//! The numbers of a text, one at a time, with where and why each ends.

use std::ops::Range;
use std::{fmt, iter};

use super::solver::greedy;
use crate::tables::diputs::{MAX_VALUE, NUMBER_BYTES, RANKS, ZERO};

/// A way to write a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// The digits 0 to 9.
    Decimal,
    /// Diputs symbols.
    Numeral,
}

/// Why the greedy read of a number stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// Nothing follows.
    EndOfInput,
    /// The number is zero, which is always one byte.
    Zero,
    /// The next symbol is more significant than the last.
    MoreSignificant,
    /// The next symbol would be a repeat too many.
    TooManyRepeats,
    /// The next digit would take the value past the largest.
    TooLarge,
    /// The next byte cannot go on a number in this notation.
    OtherByte,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Stop::EndOfInput => write!(f, "end of input"),
            Stop::Zero => write!(f, "zero is a whole number"),
            Stop::MoreSignificant => write!(f, "next symbol is more significant"),
            Stop::TooManyRepeats => write!(f, "next symbol is a repeat too many"),
            Stop::TooLarge => write!(f, "next digit would pass {MAX_VALUE}"),
            Stop::OtherByte => write!(f, "next byte cannot continue it"),
        }
    }
}

/// A number that [`numbers`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Number {
    /// Its bytes in the text.
    pub range: Range<usize>,
    /// How it is written.
    pub notation: Notation,
    /// What it is worth.
    pub value: u32,
    /// Why it is no longer.
    pub stop: Stop,
}

impl Number {
    /// The number that starts at `start`, if one does.
    #[inline]
    pub(super) fn at(text: &[u8], start: usize) -> Option<Number> {
        let (notation, greedy::Parsed { value, len }) = match *text.get(start)? {
            b'0'..=b'9' => (Notation::Decimal, greedy::decimal(&text[start..])),
            byte if byte == ZERO || rank(byte) > 0 => {
                (Notation::Numeral, greedy::numeral(&text[start..]))
            }
            _ => return None,
        };
        let end = start + len;
        let last = text[end - 1];
        let stop = match (text.get(end), notation) {
            (None, _) => Stop::EndOfInput,
            _ if value == 0 => Stop::Zero,
            (Some(b'0'..=b'9'), Notation::Decimal) => Stop::TooLarge,
            (Some(&next), Notation::Numeral) if next == last => Stop::TooManyRepeats,
            (Some(&next), Notation::Numeral) if rank(next) > 0 => Stop::MoreSignificant,
            _ => Stop::OtherByte,
        };
        Some(Number { range: start..end, notation, value, stop })
    }
}

/// Whether each byte starts a number, so that text is skipped with one lookup a byte.
static STARTS_NUMBER: [bool; 256] = {
    let mut table = [false; 256];
    let mut index = 0;
    while index < NUMBER_BYTES.len() {
        table[NUMBER_BYTES[index] as usize] = true;
        index += 1;
    }
    table
};

fn rank(byte: u8) -> u8 {
    RANKS[usize::from(byte)]
}

/// Finds the numbers in `text`, greedily and from left to right, as [`solve`](super::solve) does.
///
/// ```
/// let values: Vec<u32> = numtab::diputs::numbers(b"9000000000 _.").map(|n| n.value).collect();
/// assert_eq!(values, [90_000_000, 0, 0, 1, 3]);
/// ```
pub fn numbers(text: &[u8]) -> impl Iterator<Item = Number> {
    let mut from = 0;
    iter::from_fn(move || {
        let gap_len = text[from..].iter().position(|&byte| STARTS_NUMBER[usize::from(byte)]);
        let number = gap_len.and_then(|gap_len| Number::at(text, from + gap_len));
        from = number.as_ref().map_or(text.len(), |number| number.range.end);
        number
    })
}
