//! Sorts a tape's values in linear time.
//!
//! To count equal values is far cheaper than to move each of them. A sample shows which are worth
//! counting: small values are counted in an array, and other repeated ones in a hash table. The
//! rest are radix sorted.

use std::collections::TryReserveError;
use std::mem;

use super::common::{self, Sample};
use super::tape::{Census, MARKS};
use super::{BLOCK, SetBits, grow};
use crate::tables::diputs::{BYTE_VALUES, MAX_VALUE, NUMBER_BYTES};

/// The values below this are small. It covers every decimal of four digits.
const SMALL: u32 = 10_000;

/// How many different values the hash table can count.
const SLOTS: usize = 4096;

/// A list longer than this goes through the hash table whatever its sample says. That keeps the
/// radix sort, which doubles the list, within the memory limit.
const ALWAYS_HASH: usize = 1 << 20;

/// A value that stands fewer times than this is kept as so many singles. To prepare a run for it
/// would take longer than to write each.
const SHORTEST_RUN: u32 = 8;

/// A value, and how many times it stands.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub value: u32,
    pub count: u32,
}

/// Every value of a tape: the common ones as runs, and the rare ones singly. Both lists ascend, and
/// a value may be in both.
pub struct Sorted {
    pub runs: Vec<Run>,
    pub singles: Vec<u32>,
}

/// Sorts the `listed` values together with the one-byte numbers that `census` counts.
pub fn sort(mut listed: Vec<u32>, census: &Census) -> Result<Sorted, TryReserveError> {
    let mut small_counts = Vec::new();
    let mut sampled = Sample::of(&listed);
    let most = sampled.as_ref().map(Sample::most);
    if let Some(most) = most.filter(|&most| most < SMALL) {
        // Each entry of the array must be cleared and later read, so the array reaches only
        // somewhat past most of the values.
        small_counts = count_below(SMALL.min(8 * most), &mut listed)?;
        sampled = Sample::of(&listed);
    }
    let mut sorted = Sorted { runs: Vec::new(), singles: listed };
    if sorted.singles.len() > ALWAYS_HASH || sampled.is_some_and(|sample| sample.repeats() > 0) {
        let slots = count_repeats(&mut sorted.singles)?;
        sorted.add(slots.iter().copied())?;
    }
    radix_sort(&mut sorted.singles)?;

    // The rare small values are appended in ascending order. They are smaller than every value that
    // was radix sorted, so they are then rotated to the front.
    let large_len = sorted.singles.len();
    sorted.add((0..).zip(&small_counts).map(|(value, &count)| Run { value, count }))?;
    sorted.singles.rotate_left(large_len);

    sorted.add_one_byte_numbers(census)?;
    sorted.runs.sort_unstable_by_key(|run| run.value);
    Ok(sorted)
}

/// Takes the `values` below `limit` out, and counts them by value.
fn count_below(limit: u32, values: &mut Vec<u32>) -> Result<Vec<u32>, TryReserveError> {
    let mut counts: Vec<u32> = Vec::new();
    grow(&mut counts, limit as usize)?;
    let by_value = counts.as_mut_slice();
    values.retain(|&value| match by_value.get_mut(value as usize) {
        Some(count) => {
            *count += 1;
            false
        }
        None => true,
    });
    Ok(counts)
}

/// Gives some of the `values` a slot in a hash table, counts those there, and removes them from the
/// list.
fn count_repeats(values: &mut Vec<u32>) -> Result<Vec<Run>, TryReserveError> {
    let mut table: Vec<Run> = Vec::new();
    grow(&mut table, SLOTS)?;
    let slots = &mut table[..SLOTS];
    let hash = |value: u32| common::slot(value, SLOTS);

    for value in common::slot_candidates(values) {
        slots[hash(value)].value = value;
    }
    // The radix sort needs four more bytes for each value that is left. The memory limit has room
    // for that if the number took at least two bytes of input. The only listed numbers of one byte
    // are the two marks themselves, so their values always get a slot, and are never left.
    for value in MARKS.map(|mark| BYTE_VALUES[usize::from(mark)]) {
        slots[hash(value)].value = value;
    }

    // A branch on whether a value owns its slot would often be mispredicted. So each value of a
    // block is counted in its slot, and a bit records those that do not own it. A second loop takes
    // those counts back, and keeps the values in the list.
    let (mut read, mut kept) = (0, 0);
    while let Some(block) = values[read..].first_chunk::<BLOCK>() {
        let mut strangers: u64 = 0;
        for &value in block.iter().rev() {
            let slot = &mut slots[hash(value)];
            slot.count += 1;
            strangers = 2 * strangers + u64::from(slot.value != value);
        }
        for at in SetBits(strangers) {
            let value = values[read + at];
            slots[hash(value)].count -= 1;
            values[kept] = value;
            kept += 1;
        }
        read += BLOCK;
    }
    values.drain(kept..read);
    Ok(table)
}

impl Sorted {
    /// Appends the common values of `counted` as runs, and the rare ones as singles.
    fn add(&mut self, counted: impl Iterator<Item = Run> + Clone) -> Result<(), TryReserveError> {
        const WIDE: usize = SHORTEST_RUN as usize;
        let rare_count = |run: Run| if run.count < SHORTEST_RUN { run.count as usize } else { 0 };
        let mut len = self.singles.len();
        let room = counted.clone().map(rare_count).sum::<usize>() + WIDE;
        self.singles.try_reserve_exact(room)?;
        self.singles.resize(len + room, 0);
        for run in counted {
            // A fill of a fixed length is quicker than one of the exact length. The extra copies
            // are overwritten by the next value, or cut off at the end.
            self.singles[len..][..WIDE].fill(run.value);
            len += rare_count(run);
            if run.count >= SHORTEST_RUN {
                self.runs.try_reserve(1)?;
                self.runs.push(run);
            }
        }
        self.singles.truncate(len);
        Ok(())
    }

    fn add_one_byte_numbers(&mut self, census: &Census) -> Result<(), TryReserveError> {
        self.runs.try_reserve(census.len())?;
        for (&byte, &count) in NUMBER_BYTES.iter().zip(census) {
            if count > 0 && !MARKS.contains(&byte) {
                self.runs.push(Run { value: BYTE_VALUES[usize::from(byte)], count: count as u32 });
            }
        }
        Ok(())
    }
}

/// Sorts in three passes. Each is a stable counting sort on a third of the bits, from the lowest
/// third up.
fn radix_sort(values: &mut Vec<u32>) -> Result<(), TryReserveError> {
    const BITS: u32 = MAX_VALUE.ilog2() / 3 + 1;
    let bucket = |value: u32, pass: usize| (value >> (BITS * pass as u32)) as usize % (1 << BITS);

    // The passes move the values between the two halves of a list of twice the length. Counting has
    // removed values, so the list often has that room already.
    let len = values.len();
    values.try_reserve_exact(len)?;
    values.resize(2 * len, 0);
    let (mut from, mut to) = values.split_at_mut(len);
    let mut counts: Vec<u32> = Vec::new();
    grow(&mut counts, 3 << BITS)?;
    let counts = &mut counts[..3 << BITS];
    for &value in from.iter() {
        for pass in 0..3 {
            counts[pass << BITS | bucket(value, pass)] += 1;
        }
    }

    let mut is_in_second_half = false;
    for (pass, slots) in counts.chunks_exact_mut(1 << BITS).enumerate() {
        // If these bits are 0 in every value, the pass would change nothing.
        if slots[0] as usize == len {
            continue;
        }
        let mut start = 0;
        for slot in slots.iter_mut() {
            start += mem::replace(slot, start);
        }
        for &value in from.iter() {
            let slot = &mut slots[bucket(value, pass)];
            to[*slot as usize] = value;
            *slot += 1;
        }
        mem::swap(&mut from, &mut to);
        is_in_second_half = !is_in_second_half;
    }
    if is_in_second_half {
        to.copy_from_slice(from);
    }
    values.truncate(len);
    Ok(())
}
