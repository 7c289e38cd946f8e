//! Finds where numbers start and end, a block at a time.
//!
//! Greedy reading seems to need one byte after another. But whether a byte *joins*, that is
//! continues, the number before it depends almost wholly on that byte and the one before:
//!
//! - A symbol joins a symbol that is at least as significant, unless it is a repeat too many.
//! - A digit joins a digit that is not a leading zero, unless the value grows too large.
//!
//! The last case needs the value, so it is left to the step that works out values.
//!
//! A `u64` here has a bit for each byte of a block, first byte lowest. So `bits << 1` gives each
//! byte the bit of the byte before it, and a carry runs on through the text. The pictures have
//! the first byte on the left, as the text does.

use super::super::BLOCK;
use super::super::tape::{DECIMAL_MARK, NUMERAL_MARK};
use super::classes::{self, positions};
use crate::cpu::vector::{Simd, Vector};
use crate::tables::diputs::{GREATEST_MAX_COUNT, LEAST_MAX_COUNT, MAX_COUNT_BY_RANK, RANKS};

/// How many bytes are looked at for one block: the block before it, the block itself, and the start
/// of the next, for wide loads.
pub const WINDOW: usize = 2 * BLOCK + 16;

/// What is known of each byte of a block.
#[derive(Clone, Copy, Default)]
pub struct Bits {
    /// The bytes that continue the number before them.
    pub joins: u64,
    /// The bytes of the input that equal one of the tape's two marks. Their values must be listed,
    /// even if they stand alone.
    pub marks: u64,
}

/// Fills each entry of `blocks` with the bits for one block of `buffer[BLOCK..]`, from the first
/// on. Returns whether any of those blocks has a decimal digit.
#[inline(always)]
pub fn find<S: Simd>(cpu: S, buffer: &[u8], blocks: &mut [Bits]) -> bool {
    let mut has_digits = false;
    let nothing = [cpu.splat(0); 2];
    // These three carry over from one block to the next.
    let mut ranks = nothing;
    let mut last_repeats: u64 = 0;
    let mut last_open: u64 = 0;
    for (window, bits) in buffer.windows(WINDOW).step_by(BLOCK).zip(blocks) {
        let halves = classes::load_block(cpu, &window[BLOCK..]);
        let [mut descents, mut repeats, mut digits] = [nothing; 3];
        for (half, bytes) in (0..).zip(halves) {
            ranks[half] = classes::ranks(cpu, bytes);
            let ranks_before = ranks[half].shift_in(ranks[1 - half]);
            let is_symbol = ranks[half].exceeds(cpu.splat(0));
            repeats[half] = is_symbol.and(ranks[half].equals(ranks_before));
            descents[half] = is_symbol.and(ranks_before.exceeds(ranks[half]));
            digits[half] = cpu.find_digits(bytes);
        }
        bits.joins = cpu.bits(descents);
        bits.marks = positions(cpu, halves, NUMERAL_MARK);

        let digits = cpu.bits(digits);
        let mut open = 0;
        if digits != 0 {
            has_digits = true;
            let carry = last_open >> 63;
            open = open_digits(digits, positions(cpu, halves, b'0'), carry);
            bits.joins |= digits & (open << 1 | carry);
            bits.marks |= positions(cpu, halves, DECIMAL_MARK);
        }
        last_open = open;

        // A *repeat* is a symbol that equals the byte before it. If every symbol may stand at least
        // twice, only a repeat that follows another can be one too many. Most blocks have no such
        // candidate, and skip the dearer test.
        let mut repeats = cpu.bits(repeats);
        let after_repeats = repeats << 1 | last_repeats >> 63;
        let candidates = if LEAST_MAX_COUNT == 1 { repeats } else { repeats & after_repeats };
        if candidates != 0 {
            let suspects = candidates & suspects(cpu, window, ranks);
            repeats &= !excess_repeats(&window[BLOCK..], suspects, repeats, last_repeats);
        }
        bits.joins |= repeats;
        last_repeats = repeats;
    }
    has_digits
}

/// Each run of 1s in `set` that begins at one of `starts`, from that bit to the end of the run.
///
/// To add a bit makes a carry ripple through the 1s from there on, which clears exactly those.
#[inline(always)]
fn unbroken_from(starts: u64, set: u64) -> u64 {
    let rest = set.wrapping_add(starts);
    set & !rest
}

/// The digits that another may join: all but the leading zeros, each of which is a whole number.
///
/// `carry` is 1 if the byte before the block is such a digit.
///
/// ```text
/// text     0 0 1 0 x 2 0
/// firsts   1 . . . . 1 .
/// zeros    1 1 . 1 . . 1
/// leading  1 1 . . . . .
/// open     . . 1 1 . 1 1
/// ```
#[inline(always)]
fn open_digits(digits: u64, zeros: u64, carry: u64) -> u64 {
    let firsts = digits & !(digits << 1 | carry);
    let leading = unbroken_from(firsts, zeros);
    digits & !leading
}

/// The symbols that could be a repeat too many. A symbol that may stand `n` times can be that only
/// if the same symbol stands `n` bytes before it. Ordinary numerals have no such pair.
#[inline(always)]
fn suspects<S: Simd>(cpu: S, window: &[u8], ranks: [S::Vector; 2]) -> u64 {
    const REACH: usize = GREATEST_MAX_COUNT as usize;
    // A shuffle works within sixteen bytes. So each sixteen are loaded with the `REACH` bytes
    // before them, and these are their own indices in that longer text.
    let own_indices = cpu.load_twice(&std::array::from_fn::<u8, 16, _>(|at| (REACH + at) as u8));
    let mut suspects = ranks;
    for (half, start) in (0..).zip([BLOCK, BLOCK + 32]) {
        let mut text = [ranks[half]; (REACH + 16).div_ceil(16)];
        for (index, sixteen) in text.iter_mut().enumerate() {
            *sixteen = cpu.load(&window[start - REACH + 16 * index..]);
        }
        let max_counts = cpu.look_up(&MAX_COUNT_BY_RANK, ranks[half]);
        let earlier = cpu.pick(text, own_indices.wrapping_sub(max_counts));
        suspects[half] = earlier.equals(cpu.load(&window[start..]));
    }
    cpu.bits(suspects)
}

/// Which `repeats` of a block of `text` are one too many, and so start a numeral.
///
/// Where one symbol stands many times in a row, a numeral starts after every `max` of them. So
/// count back to the last start, and then mark all the later ones at once. For a `max` of 3:
///
/// ```text
/// text      x . . . . . . . . x
/// repeats   0 0 1 1 1 1 1 1 1 0
/// suspects  0 0 0 0 1 1 1 1 1 0
/// excess    0 0 0 0 1 0 0 1 0 0
/// ```
///
/// `last_repeats` holds the repeats of the block before that were not too many.
#[inline(always)]
fn excess_repeats(text: &[u8], mut suspects: u64, repeats: u64, last_repeats: u64) -> u64 {
    let mut excess: u64 = 0;
    while suspects != 0 {
        let at = suspects.trailing_zeros();
        let rank = usize::from(RANKS[usize::from(text[at as usize])]);
        let max = MAX_COUNT_BY_RANK[rank / 16][rank % 16];

        // The repeat bits of this suspect and of the 63 bytes before it, with the suspect's
        // highest.
        let up_to_here = repeats << (63 - at) | last_repeats >> 1 >> at;
        let repeats_so_far = up_to_here.leading_ones();
        let still_allowed = u32::from(max) - repeats_so_far;

        let row = unbroken_from(1 << at, repeats);
        excess |= row & EVERY_NTH[usize::from(max)] << at << still_allowed;
        suspects &= !row;
    }
    excess
}

/// Entry `n` has bits 0, `n`, `2 * n` and so on.
static EVERY_NTH: [u64; BLOCK] = {
    let mut table = [0; BLOCK];
    let mut n = 1;
    while n < BLOCK {
        let mut bit = 0;
        while bit < BLOCK {
            table[n] |= 1 << bit;
            bit += n;
        }
        n += 1;
    }
    table
};

/// How many bytes in a row, from `start` on, join the number before them.
#[inline(always)]
pub fn joins_from(blocks: &[Bits], start: usize) -> usize {
    let mut end = start;
    loop {
        let in_block = (blocks[end / BLOCK].joins >> (end % BLOCK)).trailing_ones() as usize;
        end += in_block;
        if in_block == 0 || end % BLOCK != 0 {
            return end - start;
        }
    }
}
