//! Counts how often each byte that can be a number stands in a skeleton.
//!
//! That takes one compare for each such byte, but most texts use only a few of them. So the
//! skeleton is cut into pieces, and the numbers in each piece are counted first. A piece is then
//! searched for the bytes that have been commonest so far, and the search stops once it has found
//! that many.

use std::cmp::Reverse;
use std::collections::TryReserveError;

use super::super::tape::Census;
use super::classes;
use crate::cpu::vector::{Simd, Vector};
use crate::tables::diputs::NUMBER_BYTES;

/// How many byte values one pass over a piece counts. So many fit in registers with their counters.
const GROUP: usize = 5;

/// The length of a piece, in bytes. Each lane of a vector counts in 8 bits, and at this length
/// cannot overflow.
const PIECE: usize = 32 * 254;

#[inline(always)]
pub fn take_if_odd(cpu: impl Simd, skeleton: &[u8]) -> Result<Option<Census>, TryReserveError> {
    let zero = cpu.splat(0);
    let mut totals = Vec::new();
    totals.try_reserve(skeleton.len().div_ceil(PIECE))?;
    for piece in skeleton.chunks(PIECE) {
        let mut text = zero;
        for bytes in piece.chunks_exact(32) {
            text = text.wrapping_sub(classes::text(cpu, cpu.load(bytes)));
        }
        totals.push(piece.len() - zero.add_weighted([text], 1).total() as usize);
    }
    if totals.iter().sum::<usize>() % 2 == 0 {
        return Ok(None);
    }
    Ok(Some(take(cpu, skeleton, &totals)))
}

/// Takes the census. `totals` has the count of numbers in each piece.
#[inline(always)]
fn take(cpu: impl Simd, skeleton: &[u8], totals: &[usize]) -> Census {
    let zero = cpu.splat(0);
    let mut census = [0; NUMBER_BYTES.len()];
    let mut order: Census = std::array::from_fn(|index| index);
    for (piece, &total) in skeleton.chunks(PIECE).zip(totals) {
        let mut missing = total;
        for group in order.chunks(GROUP) {
            if missing == 0 {
                break;
            }
            let wanted: [u8; GROUP] =
                std::array::from_fn(|at| NUMBER_BYTES[group[at % group.len()]]);
            let mut counts = [zero; GROUP];
            for bytes in piece.chunks_exact(32) {
                for at in 0..GROUP {
                    counts[at] =
                        counts[at].wrapping_sub(cpu.load(bytes).equals(cpu.splat(wanted[at])));
                }
            }
            for (&index, counts) in group.iter().zip(counts) {
                let count = zero.add_weighted([counts], 1).total() as usize;
                census[index] += count;
                missing -= count;
            }
        }
        order.sort_unstable_by_key(|&index| Reverse(census[index]));
    }
    census
}
