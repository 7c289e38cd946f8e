//! Lists the value of each number that has several bytes, or is itself a mark, and turns its first
//! byte into a mark.
//!
//! The plain way is to work out each such number in turn. A block with many of them, all short,
//! goes to a `short::Batch` instead, which works out four at once.

use super::super::tape::{DECIMAL_MARK, MARK_BY_FIRST, NUMERAL_MARK, is_listed};
use super::super::{BLOCK, SetBits, greedy};
use super::boundaries::{Bits, joins_from};
use super::short::{Batch, WORD};
use super::starts::Starts;
use super::{LOOKAHEAD, long};
use crate::cpu::vector::{Simd, Vector};
use crate::tables::diputs::MAX_DECIMAL_LEN;

/// With fewer numbers than this, a block is quicker one by one.
const MANY: usize = 4;

/// Lists the value and sets the mark of each number that starts in one of `blocks`, except in the
/// last `LOOKAHEAD` of them.
///
/// Without `HAS_DIGITS`, the text must have none.
#[inline(always)]
pub fn list<const HAS_DIGITS: bool>(
    cpu: impl Simd,
    mut text: &mut [u8],
    mut blocks: &mut [Bits],
    values: &mut Vec<u32>,
) {
    let mut batch = Batch::<HAS_DIGITS>::new();
    // A run of digits that is too large for one number is split into several. The rest of such a
    // run may be in the next block, where it can start with a zero that was taken to join. Only the
    // loop over single numbers notices that.
    let mut follows_split = false;
    while blocks.len() > LOOKAHEAD {
        // The first of `blocks`, and the text that its numbers can reach.
        let starts = Starts::of(blocks);
        let window = &mut text[..LOOKAHEAD * BLOCK + BLOCK];
        if starts.all == 0 {
            follows_split = false;
        } else if !follows_split && suits_batch(starts) {
            batch.add(window, starts);
            set_marks::<HAS_DIGITS>(cpu, window, starts.all);
            if batch.is_full() {
                batch.flush(cpu, values);
            }
        } else {
            batch.flush(cpu, values);
            follows_split = one_by_one(cpu, window, blocks, starts, values);
        }
        text = &mut text[BLOCK..];
        blocks = &mut blocks[1..];
    }
    batch.flush(cpu, values);
}

#[inline(always)]
fn suits_batch(starts: Starts) -> bool {
    // A batch cannot split digits. So it is not used with a table whose largest value is so small
    // that eight digits could pass it.
    MAX_DECIMAL_LEN > WORD && starts.count() >= MANY && starts.are_short()
}

/// Lists the numbers at `starts` in the first of `blocks`. Returns whether it split any digits.
#[inline(always)]
fn one_by_one(
    cpu: impl Simd,
    text: &mut [u8],
    blocks: &mut [Bits],
    starts: Starts,
    values: &mut Vec<u32>,
) -> bool {
    let mut has_split = false;
    for at in SetBits(starts.all) {
        if let Some(value) = value(cpu, text, blocks, starts, at) {
            values.push(value);
            text[at] = MARK_BY_FIRST[usize::from(text[at])];
        } else {
            split_digits(text, blocks, at, values);
            has_split = true;
        }
    }
    has_split
}

/// The value of the number at `at`, unless it is digits that turn out to be several numbers.
#[inline(always)]
fn value(cpu: impl Simd, text: &[u8], blocks: &[Bits], starts: Starts, at: usize) -> Option<u32> {
    let len = starts.len(at);
    if text[at].is_ascii_digit() {
        long::decimal(cpu, &text[at..], len)
    } else if len <= BLOCK {
        Some(long::numeral(cpu, &text[at..], len))
    } else {
        Some(long::numeral(cpu, &text[at..], 1 + joins_from(blocks, at + 1)))
    }
}

/// Turns the bytes at `firsts` in a block of `text` into marks.
///
/// To spread the 64 bits of `firsts` over 64 bytes, each lane fetches the byte of `firsts` that
/// holds its own bit, and tests that bit.
#[inline(always)]
fn set_marks<const HAS_DIGITS: bool>(cpu: impl Simd, text: &mut [u8], firsts: u64) {
    let bits = cpu.load_twice(&u128::from(firsts).to_le_bytes());
    let own_bits = cpu.load(&std::array::from_fn::<u8, 32, _>(|at| 1 << (at % 8)));
    for start in [0, 32] {
        let own_bytes = cpu.load(&std::array::from_fn::<u8, 32, _>(|at| ((start + at) / 8) as u8));
        let is_first = bits.shuffle(own_bytes).and(own_bits).equals(own_bits);
        let bytes = cpu.load(&text[start..]);
        let mut marks = cpu.splat(NUMERAL_MARK);
        if HAS_DIGITS {
            marks = marks.blend(cpu.splat(DECIMAL_MARK), cpu.find_digits(bytes));
        }
        text[start..][..32].copy_from_slice(&bytes.blend(marks, is_first).to_bytes());
    }
}

/// Reads a run of digits that is several numbers, from `start` to the end of the first block, as
/// the statement says. It lists their values, and clears the join bit where each next number
/// starts. If the run goes on, the next block sees the rest as a new number.
#[cold]
fn split_digits(text: &mut [u8], blocks: &mut [Bits], mut start: usize, values: &mut Vec<u32>) {
    while start < BLOCK && text[start].is_ascii_digit() {
        let number = greedy::decimal(&text[start..]);
        if is_listed(text[start], number.len) {
            values.push(number.value);
            text[start] = DECIMAL_MARK;
        }
        start += number.len;
        blocks[start / BLOCK].joins &= !(1 << (start % BLOCK));
    }
}
