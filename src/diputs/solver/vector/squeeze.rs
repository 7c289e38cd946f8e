//! Shrinks each number to its first byte, by dropping every byte that continues one.

use super::super::BLOCK;
use super::boundaries::Bits;
use crate::cpu::vector::{Simd, Vector};

/// Drops the joins from `text` in place, and returns the length of what is left.
#[inline(always)]
pub fn squeeze(cpu: impl Simd, text: &mut [u8], blocks: &[Bits]) -> usize {
    let mut len = 0;
    for (index, bits) in blocks.iter().enumerate() {
        let (source, mut keep) = (index * BLOCK..index * BLOCK + BLOCK, !bits.joins);
        if bits.joins == 0 {
            text.copy_within(source, len);
            len += BLOCK;
            continue;
        }
        let mut block = [0; BLOCK + 16];
        block[..BLOCK].copy_from_slice(&text[source]);
        let out = &mut text[len..len + BLOCK];
        len += keep.count_ones() as usize;
        if keep.count_ones() <= 4 {
            // A block of long numerals keeps so few bytes that it is quicker to copy them one by
            // one.
            for byte in &mut out[..4] {
                *byte = block[keep.trailing_zeros() as usize];
                keep &= keep.wrapping_sub(1);
            }
        } else {
            let mut written = 0;
            for (group, keep) in (0..).zip(keep.to_le_bytes()) {
                let picks = u128::from(SET_BIT_POSITIONS[usize::from(keep)]).to_le_bytes();
                let kept = cpu.load_twice(&block[8 * group..]).shuffle(cpu.load_twice(&picks));
                out[written..][..8].copy_from_slice(&kept.to_bytes()[..8]);
                written += keep.count_ones() as usize;
            }
        }
    }
    len
}

/// Entry `bits` has the positions of the set bits of `bits`, lowest first, one in each byte. That
/// is the shuffle which gathers those bytes out of eight.
static SET_BIT_POSITIONS: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits: usize = 1;
    while bits < 256 {
        table[bits] = table[bits & (bits - 1)] << 8 | bits.trailing_zeros() as u64;
        bits += 1;
    }
    table
};
