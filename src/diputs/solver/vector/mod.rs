//! The solver's loops with vectors. A scan makes three passes over a chunk. `boundaries` finds the
//! bytes that continue a number, `values` lists the values of the longer numbers, and `squeeze`
//! drops all but the first byte of each.

mod boundaries;
mod census;
mod classes;
mod expand;
mod long;
mod short;
mod squeeze;
mod starts;
mod values;

use std::collections::TryReserveError;

use self::boundaries::{Bits, WINDOW, joins_from};
use self::classes::positions;
use super::spellings::{Spelling, Spellings};
use super::tape::{Census, DECIMAL_MARK, NUMERAL_MARK};
use super::{BLOCK, Kernel, Scanned};
use crate::cpu::vector::Simd;
use crate::tables::diputs::MAX_NUMERAL_LEN;

/// How many blocks at the end of a chunk are left for the next scan. A number that starts before
/// them ends within them, with a block to spare for wide loads.
const LOOKAHEAD: usize = MAX_NUMERAL_LEN / BLOCK + 2;

impl<S: Simd> Kernel for S {
    type BlockNotes = Bits;

    fn scan(self, buffer: &mut [u8], blocks: &mut [Bits], listed: &mut Vec<u32>) -> Scanned {
        let blocks = &mut blocks[..(buffer.len() + BLOCK).saturating_sub(WINDOW) / BLOCK];
        let Some(count) = blocks.len().checked_sub(LOOKAHEAD) else { return Scanned::default() };
        let has_digits = run_on!(self, boundaries::find(self, buffer, blocks));
        let text = &mut buffer[BLOCK..];
        match has_digits {
            true => run_on!(self, values::list::<true>(self, text, blocks, listed)),
            false => run_on!(self, values::list::<false>(self, text, blocks, listed)),
        }
        let kept = run_on!(self, squeeze::squeeze(self, text, &blocks[..count]));

        // The last number may reach into the blocks that were left. It has been read whole, so its
        // bytes there count as read.
        let limit = count * BLOCK;
        Scanned { read: limit + joins_from(blocks, limit), kept }
    }

    fn odd_census(self, skeleton: &[u8]) -> Result<Option<Census>, TryReserveError> {
        run_on!(self, census::take_if_odd(self, skeleton))
    }

    #[inline(always)]
    fn number_bits(self, block: &[u8]) -> u64 {
        let [low, high] = classes::load_block(self, block);
        !self.bits([classes::text(self, low), classes::text(self, high)])
    }

    #[inline(always)]
    fn mark_bits(self, block: &[u8]) -> u64 {
        let halves = classes::load_block(self, block);
        positions(self, halves, DECIMAL_MARK) | positions(self, halves, NUMERAL_MARK)
    }

    #[inline(always)]
    fn swap_short(self, block: &[u8], places: u64, out: &mut [u8]) -> Option<usize> {
        expand::swap_short(self, block, places, out)
    }

    #[inline(always)]
    fn repeat(self, spelling: &Spelling, count: usize, out: &mut [u8]) -> usize {
        expand::repeat(self, spelling, count, out)
    }

    #[inline(always)]
    fn expand(self, block: &[u8], spellings: &Spellings, out: &mut [u8]) -> usize {
        match spellings.pair.width() {
            ..=2 => expand::one_value(self, block, &spellings.pair, out),
            _ => spellings.expand(block, out),
        }
    }
}
