//! Fills the places when the count of numbers is even, so that each keeps its own value.
//!
//! In a block with many numbers, the processor cannot predict a branch on what each byte is. So
//! every byte gets its text from a table, with no branch. A mark is looked up by its value, if that
//! value is common. Any other byte, whether text or a one-byte number, is looked up by itself.

use std::collections::TryReserveError;
use std::mem;

use super::common::{self, SAMPLE_LEN, Sample};
use super::places::{DENSE, Filler, one_by_one};
use super::render::{self, LONGEST, ROOM};
use super::spellings::{Pair, Spelling};
use super::tape::MARKS;
use super::{BLOCK, Kernel, grow, known_below};
use crate::tables::diputs::{BYTE_VALUES, NUMBER_BYTES};

/// How many common values can have their spellings worked out beforehand. With half as many, an
/// input of random symbols misses the table too often.
const SLOTS: usize = 1024;

/// The table of common values is made only if a sample has at least this many repeats. With fewer,
/// it costs more than it saves.
const FEWEST_REPEATS: usize = 8;

/// The loop over spellings is unrolled this far.
const STRIDE: usize = 8;

pub struct InPlace<'a> {
    /// The values of the marks that are yet to come.
    listed: &'a [u32],
    /// What to write for each skeleton byte. The two marks have `Spelling::MISSING`, since their
    /// text depends on their value.
    by_byte: Vec<Spelling>,
    /// A hash table of the common values, or nothing if none is common.
    common: Vec<u32>,
    /// For each slot of `common`, the value's text in both notations.
    pairs: Vec<Pair>,
    /// How many values of the sample, out of `SAMPLE_LEN`, are in that table. This predicts how
    /// often a lookup will succeed.
    hits: usize,
}

impl<'a> InPlace<'a> {
    pub fn new(listed: &'a [u32]) -> Result<Self, TryReserveError> {
        let mut by_byte = Vec::new();
        by_byte.try_reserve(256)?;
        by_byte.extend((0..=u8::MAX).map(Spelling::text));
        for place in NUMBER_BYTES {
            by_byte[usize::from(place)] = match MARKS.contains(&place) {
                true => Spelling::MISSING,
                false => Spelling::new(BYTE_VALUES[usize::from(place)], place),
            };
        }

        let mut common: Vec<u32> = Vec::new();
        let mut pairs: Vec<Pair> = Vec::new();
        let mut hits = 0;
        if let Some(sample) = Sample::of(listed).filter(|sample| sample.repeats() >= FEWEST_REPEATS)
        {
            grow(&mut common, SLOTS)?;
            grow(&mut pairs, SLOTS)?;
            for value in common::slot_candidates(listed) {
                // A value is spelled only when it has come up for its slot twice with no other
                // value between, and it then keeps the slot. So little time goes into spelling rare
                // values.
                let slot = common::slot(value, SLOTS);
                if pairs[slot].width() == 0 && mem::replace(&mut common[slot], value) == value {
                    pairs[slot] = Pair::new(value);
                }
            }
            hits = sample.count(|value| {
                let slot = common::slot(value, SLOTS);
                common[slot] == value && pairs[slot].is_whole()
            });
        }
        Ok(InPlace { listed, by_byte, common, pairs, hits })
    }

    /// Fills a block that has many places. Gives `None`, and writes nothing that counts, if too few
    /// of them are likely to have a spelling in a table.
    #[inline(always)]
    fn fill_dense(
        &mut self,
        cpu: impl Kernel,
        block: &[u8],
        places: u64,
        out: &mut [u8],
    ) -> Option<usize> {
        let marks = cpu.mark_bits(block);
        if marks == 0 {
            if let Some(len) = cpu.swap_short(block, places, out) {
                return Some(len);
            }
        }
        let mark_count = marks.count_ones() as usize;
        let likely_hits = (mark_count * self.hits / SAMPLE_LEN) as u32;
        if (places & !marks).count_ones() + likely_hits < DENSE {
            return None;
        }
        let values;
        (values, self.listed) = self.listed.split_at(mark_count);
        Some(self.look_up(block, marks, values, out))
    }

    /// Writes a block whose `marks` have these `values`, and returns its length.
    ///
    /// First it chooses a spelling for each byte. Then it copies them out in order, and works out
    /// on the spot any that is missing.
    #[inline(always)]
    fn look_up(&self, block: &[u8], marks: u64, values: &[u32], out: &mut [u8]) -> usize {
        // The entries after the block's own are missing spellings, so the loop that copies them
        // needs no other test for its end.
        let mut spellings = [&Spelling::MISSING; BLOCK + STRIDE];
        let by_byte = &self.by_byte[..256];
        for (spelling, &byte) in spellings.iter_mut().zip(&block[..BLOCK]) {
            *spelling = &by_byte[usize::from(byte)];
        }
        if let (Some(common), Some(pairs)) = (self.common.get(..SLOTS), self.pairs.get(..SLOTS)) {
            // There are as many marks as values, so only one of the two is tested for its end.
            let mut later_marks = marks;
            for &value in values {
                let at = later_marks.trailing_zeros() as usize;
                later_marks &= later_marks - 1;
                let slot = common::slot(value, SLOTS);
                // If the slot belongs to another value, the mark must keep its missing spelling.
                // The wrong one is then stored in a spare entry past the block, which is cheaper
                // than a branch.
                let past_end = (BLOCK + 1) * usize::from(common[slot] != value);
                spellings[at.max(past_end)] = pairs[slot].at(block[at]);
            }
        }

        let out = &mut out[..BLOCK * LONGEST + ROOM];
        let (mut at, mut len) = (0, 0);
        loop {
            'spelled: loop {
                for spelling in &spellings[at..][..STRIDE] {
                    match spelling.write(&mut out[known_below(BLOCK * LONGEST, len)..]) {
                        0 => break 'spelled,
                        written => len += written,
                    }
                    at += 1;
                }
            }
            if at >= BLOCK {
                return len;
            }
            let marks_before = (marks & ((1 << at) - 1)).count_ones() as usize;
            len += render::swapped(values[marks_before], block[at], &mut out[len..]);
            at += 1;
        }
    }
}

impl Filler for InPlace<'_> {
    #[inline(always)]
    fn fill(&mut self, cpu: impl Kernel, window: &[u8], places: u64, out: &mut [u8]) -> usize {
        if places.count_ones() >= DENSE {
            if let Some(len) = self.fill_dense(cpu, window, places, out) {
                return len;
            }
        }
        let (by_byte, mut listed) = (&self.by_byte[..256], self.listed.iter());
        let len = one_by_one(window, places, out, |place, out| match MARKS.contains(&place) {
            true => render::swapped(*listed.next().expect("a mark has a value"), place, out),
            false => by_byte[usize::from(place)].write(out),
        });
        self.listed = listed.as_slice();
        len
    }
}
