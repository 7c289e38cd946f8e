//! Tells, for each byte of a vector, whether it is a symbol or text.

use super::super::BLOCK;
use crate::cpu::vector::{AsciiMap, Simd, Vector};
use crate::tables::diputs::{NUMBER_BITMAP, RANK_HASHES, RANKS};

/// The first block of `text`.
#[inline(always)]
pub fn load_block<S: Simd>(cpu: S, text: &[u8]) -> [S::Vector; 2] {
    [cpu.load(text), cpu.load(&text[..BLOCK][32..])]
}

/// The rank of each byte: its significance as a symbol, from 1 for the least, or 0 if it is no
/// symbol.
#[inline(always)]
pub fn ranks<S: Simd>(cpu: S, bytes: S::Vector) -> S::Vector {
    const MAP: AsciiMap = AsciiMap { entries: &RANKS, hashes: RANK_HASHES };
    cpu.map(&MAP, bytes)
}

/// All ones in each byte that can be no part of a number.
///
/// `NUMBER_BITMAP` is the ASCII table as 16 columns of 8 bits. A byte's low four bits choose its
/// column, and its high four its bit in that.
#[inline(always)]
pub fn text<S: Simd>(cpu: S, bytes: S::Vector) -> S::Vector {
    const ROW_BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    let column = cpu.load_twice(&NUMBER_BITMAP).shuffle_by_low_nibbles(bytes);
    column.and(cpu.load_twice(&ROW_BITS).shuffle(bytes.high_nibbles())).equals(cpu.splat(0))
}

/// A bit for each byte of a block, which is set where that byte equals `byte`.
#[inline(always)]
pub fn positions<S: Simd>(cpu: S, [low, high]: [S::Vector; 2], byte: u8) -> u64 {
    cpu.bits([low.equals(cpu.splat(byte)), high.equals(cpu.splat(byte))])
}
