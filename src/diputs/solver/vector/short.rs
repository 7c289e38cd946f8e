//! Works out the values of short numbers, four at a time and with no branch on any of them.
//!
//! Each number is copied to the end of a word of eight bytes, after zeros. A vector of four words
//! is then read twice, once as decimals and once as numerals. A decimal has no symbol and a numeral
//! no digit, so one of the two readings is 0, and their sum is the value.
//!
//! ```text
//! text     4 2 , . _ 7 7 7
//! words    ······42  ·····,._  ·····777
//! decimal        42         0       777
//! numeral         0        16         0
//! ```

use super::super::BLOCK;
use super::classes;
use super::starts::Starts;
use crate::cpu::vector::{Simd, Vector};
use crate::tables::diputs::{PLACE_VALUE_PLANES, Plane};

/// The most bytes in a short number.
pub const WORD: usize = 8;

/// How many words a batch can hold. It counts as full at half of that, so the numbers of one more
/// block always fit.
const ROOM: usize = 4 * BLOCK;

/// The words of numbers that are yet to be listed.
///
/// A batch gathers the numbers of several blocks, because longer loops have fewer mispredicted
/// ends. If `HAS_DIGITS` is false, no word is read as a decimal.
pub struct Batch<const HAS_DIGITS: bool> {
    words: [u8; ROOM * WORD],
    values: [u32; ROOM],
    len: usize,
}

impl<const HAS_DIGITS: bool> Batch<HAS_DIGITS> {
    #[inline(always)]
    pub fn new() -> Self {
        Batch { words: [0; ROOM * WORD], values: [0; ROOM], len: 0 }
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.len >= ROOM / 2
    }

    /// Adds the numbers at `starts` in `text`, which are all short.
    #[inline(always)]
    pub fn add(&mut self, text: &[u8], starts: Starts) {
        let text = &text[..BLOCK + WORD];
        let word = |start: usize, end: usize| {
            let bytes = text[start..].first_chunk().expect("a start is at most a block in");
            let zeros_before = start.wrapping_sub(end) % WORD;
            (u64::from_le_bytes(*bytes) << (8 * zeros_before)).to_le_bytes()
        };
        let words = &mut self.words[self.len * WORD..][..BLOCK * WORD];

        // Numbers are copied four at a time. If their count is no multiple of four, the last round
        // also copies junk, which later words overwrite.
        let (mut firsts, mut ends) = (starts.all, starts.ends());
        for four in words.chunks_exact_mut(4 * WORD).take(starts.count().div_ceil(4)) {
            for slot in four.chunks_exact_mut(WORD) {
                slot.copy_from_slice(&word(take_lowest(&mut firsts), take_lowest(&mut ends)));
            }
        }
        // The last number may end in the next block, where `ends` cannot show it. So it is copied
        // again, by its true length.
        let last = starts.last();
        let slot = &mut words[(starts.count() - 1) * WORD..][..WORD];
        slot.copy_from_slice(&word(last, last + starts.len(last)));
        self.len += starts.count();
    }

    /// Appends the value of each word to `values`, and empties the batch.
    #[inline(always)]
    pub fn flush(&mut self, cpu: impl Simd, values: &mut Vec<u32>) {
        if self.len == 0 {
            return;
        }
        let words = &self.words[..self.len.next_multiple_of(4) * WORD];
        for (words, four) in words.chunks_exact(4 * WORD).zip(self.values.chunks_exact_mut(4)) {
            four.copy_from_slice(&evaluate::<HAS_DIGITS, _>(cpu, cpu.load(words)));
        }
        values.extend_from_slice(&self.values[..self.len]);
        self.len = 0;
    }
}

/// Clears the lowest set bit and gives its position, which is 64 if there is none.
#[inline(always)]
fn take_lowest(bits: &mut u64) -> usize {
    let lowest = bits.trailing_zeros() as usize;
    *bits &= bits.wrapping_sub(1);
    lowest
}

/// The values of four words.
#[inline(always)]
fn evaluate<const HAS_DIGITS: bool, S: Simd>(cpu: S, words: S::Vector) -> [u32; 4] {
    let mut values = cpu.splat(0);
    if HAS_DIGITS {
        values = words.and(cpu.splat(15)).and(cpu.find_digits(words)).decimal_eights();
    }
    let ranks = classes::ranks(cpu, words);
    for Plane { unit, multiples } in &PLACE_VALUE_PLANES {
        values = values.multiply_add(cpu.look_up(multiples, ranks).sum_eights(), *unit);
    }
    values.to_words().map(|value| value as u32)
}
