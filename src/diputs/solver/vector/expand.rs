//! Writes a block in which every number becomes one or two bytes, with shuffles and no loop over
//! the numbers.
//!
//! For each byte of the block it works out two bytes of output. It interleaves the first bytes with
//! the second ones, and then drops each second byte that is not needed.

use super::super::BLOCK;
use super::super::spellings::{Pair, Spelling};
use super::classes;
use crate::cpu::vector::{AsciiMap, Simd, Vector};
use crate::tables::diputs::{FIRST_BYTE_HASHES, FIRST_BYTES, SECOND_BYTE_HASHES, SECOND_BYTES};

/// Writes a block whose numbers all have the value of `pair`.
#[inline(always)]
pub fn one_value<S: Simd>(cpu: S, block: &[u8], pair: &Pair, out: &mut [u8]) -> usize {
    let Pair([for_numerals, for_decimals]) = pair;
    let mut firsts = classes::load_block(cpu, block);
    let (mut seconds, mut has_second) = (firsts, firsts);
    for half in [0, 1] {
        let (is_text, is_decimal) =
            (classes::text(cpu, firsts[half]), cpu.find_digits(firsts[half]));
        let first = cpu.splat(for_numerals.0[0]).blend(cpu.splat(for_decimals.0[0]), is_decimal);
        firsts[half] = first.blend(firsts[half], is_text);
        seconds[half] =
            cpu.splat(for_numerals.0[1]).blend(cpu.splat(for_decimals.0[1]), is_decimal);
        let lens = cpu
            .splat(for_numerals.len() as u8)
            .blend(cpu.splat(for_decimals.len() as u8), is_decimal);
        has_second[half] = lens.exceeds(is_text.and(cpu.splat(2)).or(cpu.splat(1)));
    }
    if pair.width() == 1 {
        out[..32].copy_from_slice(&firsts[0].to_bytes());
        out[32..BLOCK].copy_from_slice(&firsts[1].to_bytes());
        return BLOCK;
    }
    interleave(cpu, firsts, seconds, cpu.bits(has_second), out)
}

/// Writes a block of one-byte numbers that keep their own values. Gives `None` if the number at one
/// of `places` would take more than two bytes.
#[inline(always)]
pub fn swap_short<S: Simd>(cpu: S, block: &[u8], places: u64, out: &mut [u8]) -> Option<usize> {
    const FIRSTS: AsciiMap = AsciiMap { entries: &FIRST_BYTES, hashes: FIRST_BYTE_HASHES };
    const SECONDS: AsciiMap = AsciiMap { entries: &SECOND_BYTES, hashes: SECOND_BYTE_HASHES };
    let bytes = classes::load_block(cpu, block);
    let [mut firsts, mut seconds, mut is_short, mut has_second] = [bytes; 4];
    for half in [0, 1] {
        let first = cpu.map(&FIRSTS, bytes[half]);
        is_short[half] = first.exceeds(cpu.splat(0));
        firsts[half] = bytes[half].blend(first, is_short[half]);
        seconds[half] = cpu.map(&SECONDS, bytes[half]);
        has_second[half] = seconds[half].exceeds(cpu.splat(0));
    }
    if cpu.bits(is_short) != places {
        return None;
    }
    Some(interleave(cpu, firsts, seconds, cpu.bits(has_second), out))
}

/// Writes each byte of `firsts`, followed by the same byte of `seconds` if `wanted` has its bit.
/// Returns the length.
#[inline(always)]
fn interleave<S: Simd>(
    cpu: S,
    firsts: [S::Vector; 2],
    seconds: [S::Vector; 2],
    wanted: u64,
    out: &mut [u8],
) -> usize {
    let out = &mut out[..2 * BLOCK + 16];
    for half in [0, 1] {
        let groups = ((wanted >> (32 * half)) as u32).to_le_bytes().map(usize::from);
        let [even, odd] = firsts[half].zip(seconds[half]);
        let even = even.shuffle(cpu.load_halves(&PICKS[groups[0]], &PICKS[groups[2]])).to_bytes();
        let odd = odd.shuffle(cpu.load_halves(&PICKS[groups[1]], &PICKS[groups[3]])).to_bytes();
        for (group, text) in (0..).zip([&even[..16], &odd[..16], &even[16..], &odd[16..]]) {
            let start = 32 * half + 8 * group;
            let at = start + (wanted & ((1 << start) - 1)).count_ones() as usize;
            out[at..][..16].copy_from_slice(text);
        }
    }
    BLOCK + wanted.count_ones() as usize
}

/// Writes `spelling` `count` times, and returns the length. It fills a vector with copies, and
/// stores that again and again, each time a whole number of copies further on.
#[inline(always)]
pub fn repeat(cpu: impl Simd, spelling: &Spelling, count: usize, out: &mut [u8]) -> usize {
    let cycle = &CYCLES[spelling.len()];
    let copies = cpu.load_twice(&spelling.0).shuffle(cpu.load(cycle)).to_bytes();
    // The last copy that starts in the vector may be cut short, so the next store begins where that
    // copy does.
    let step = 31 - usize::from(cycle[31]);
    let len = count * spelling.len();
    let mut rest = &mut out[..len + 31];
    while rest.len() >= 32 {
        rest[..32].copy_from_slice(&copies);
        rest = &mut rest[step..];
    }
    len
}

/// Entry `len` is the shuffle that repeats a text of that length: it counts from 0 to `len - 1`
/// over and over.
static CYCLES: [[u8; 32]; 16] = {
    let mut table = [[0; 32]; 16];
    let mut at = 32;
    while at < 16 * 32 {
        table[at / 32][at % 32] = (at % 32 % (at / 32)) as u8;
        at += 1;
    }
    table
};

/// Shuffles for eight pairs of bytes. Entry `bits` keeps the first byte of every pair, and the
/// second byte of pair `n` if bit `n` is set.
static PICKS: [[u8; 16]; 256] = {
    let mut table = [[0; 16]; 256];
    let mut bits: usize = 0;
    while bits < 256 {
        let (mut from, mut to) = (0, 0);
        while from < 16 {
            table[bits][to] = from as u8;
            to += (from % 2 == 0 || bits >> (from / 2) & 1 == 1) as usize;
            from += 1;
        }
        bits += 1;
    }
    table
};
