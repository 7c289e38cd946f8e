//! Writes one number by copying a few ready-made pieces of text. For a numeral, a piece covers some
//! neighbouring symbols. For a decimal, it is three digits.
//!
//! Each function returns the number's length and may leave junk after it, within [`ROOM`].

use super::known_below;
use crate::tables::diputs::{
    MAX_NUMERAL_LEN, MAX_VALUE, PIECE_TEXT_COUNT, PIECES, PLACE_VALUES, Piece, SYMBOLS, ZERO,
};

/// A piece of a numeral, with its length in the last byte.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PieceText([u8; 64]);

/// More than the length of any numeral, and a power of two.
pub const LONGEST: usize = (MAX_NUMERAL_LEN + 1).next_power_of_two();

/// How many bytes must be writable for one number.
pub const ROOM: usize = LONGEST + 64;

/// Writes `value` as a numeral if the skeleton byte `place` is a digit, and otherwise as a decimal.
#[inline(always)]
pub fn swapped(value: u32, place: u8, out: &mut [u8]) -> usize {
    if place.is_ascii_digit() { numeral(value, out) } else { decimal(value, out) }
}

#[inline(always)]
pub fn numeral(mut value: u32, out: &mut [u8]) -> usize {
    debug_assert!(u64::from(value) <= u64::from(MAX_VALUE));
    let out = &mut out[..ROOM];
    if value == 0 {
        out[0] = ZERO;
        return 1;
    }
    let (mut len, mut first) = (0, 0);
    // The loop goes over a reference, because the compiler does not always unroll one over a copy
    // of the array.
    for &Piece { unit, texts, max_len } in &PIECES {
        let PieceText(text) = &PIECE_TEXTS[first + (value / unit) as usize];
        let width = max_len.next_multiple_of(16);
        out[known_below(LONGEST, len)..][..width].copy_from_slice(&text[..width]);
        (len, first, value) = (len + usize::from(text[63]), first + texts, value % unit);
    }
    len
}

/// The text of every possible piece. The first of [`PIECES`] has a row for each multiple of its
/// unit, from 0 up, and the rows of the other pieces follow in the same way.
static PIECE_TEXTS: [PieceText; PIECE_TEXT_COUNT] = {
    let mut table = [PieceText([0; 64]); PIECE_TEXT_COUNT];
    let (mut row, mut piece, mut multiple) = (0, 0, 0);
    while row < table.len() {
        let (mut value, mut symbol, mut len) =
            (multiple as u32 * PIECES[piece].unit, SYMBOLS.len() - 1, 0);
        while value > 0 {
            while PLACE_VALUES[symbol] > value {
                symbol -= 1;
            }
            table[row].0[len] = SYMBOLS[symbol];
            (value, len) = (value - PLACE_VALUES[symbol], len + 1);
        }
        table[row].0[63] = len as u8;
        (row, multiple) = (row + 1, (multiple + 1) % PIECES[piece].texts);
        piece += (multiple == 0) as usize;
    }
    table
};

#[inline(always)]
fn decimal(value: u32, out: &mut [u8]) -> usize {
    let out = &mut out[..ROOM];
    let groups = [1_000_000_000, 1_000_000, 1000, 1].map(|unit| (value / unit % 1000) as usize);
    match value {
        0..=999 => join(&groups[3..], out),
        1000..=999_999 => join(&groups[2..], out),
        1_000_000..=999_999_999 => join(&groups[1..], out),
        _ => join(&groups, out),
    }
}

/// Writes groups of three digits, the first without its leading zeros.
#[inline(always)]
fn join(groups: &[usize], out: &mut [u8]) -> usize {
    let first = THREE_DIGITS[groups[0]];
    let zeros = known_below(4, first[3].into());
    out[..4].copy_from_slice(&(u32::from_le_bytes(first) >> (8 * zeros)).to_le_bytes());
    for (index, &group) in groups.iter().enumerate().skip(1) {
        out[3 * index - zeros..][..4].copy_from_slice(&THREE_DIGITS[group]);
    }
    3 * groups.len() - zeros
}

/// Each value below 1000 in three digits, and then how many of those are leading zeros.
static THREE_DIGITS: [[u8; 4]; 1000] = {
    let mut table = [[0; 4]; 1000];
    let mut value = 0;
    while value < 1000 {
        let zeros = (value < 100) as u8 + (value < 10) as u8;
        table[value] = [
            b'0' + (value / 100) as u8,
            b'0' + (value / 10 % 10) as u8,
            b'0' + (value % 10) as u8,
            zeros,
        ];
        value += 1;
    }
    table
};
