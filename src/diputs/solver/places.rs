//! Writes one block of the answer: its text as it is, and a number in each place.

use super::render::ROOM;
use super::{BLOCK, Kernel, SetBits};

/// From this many numbers in a block on, a loop over its bytes is faster than one over its numbers.
pub const DENSE: u32 = 16;

/// The values to write, in order.
pub trait Filler {
    /// Writes the first block of `window`, which has `places`, and returns its length.
    fn fill(&mut self, cpu: impl Kernel, window: &[u8], places: u64, out: &mut [u8]) -> usize;
}

/// Writes the first block of `window`, and returns its length. It copies the text between the
/// `places`, and calls `write_next` for each number. That gets the place's byte, and returns how
/// many bytes it wrote.
#[inline(always)]
pub fn one_by_one(
    window: &[u8],
    places: u64,
    out: &mut [u8],
    mut write_next: impl FnMut(u8, &mut [u8]) -> usize,
) -> usize {
    // A copy of a fixed length is quicker than one of the exact length. The extra bytes are
    // overwritten by whatever is written next.
    let (mut from, mut len) = (0, 0);
    for at in SetBits(places) {
        let out = &mut out[len..len + BLOCK + ROOM];
        let gap = at - from;
        // Most gaps are short, and a store of a whole block is slow unless it is aligned. So eight
        // bytes are tried first.
        out[..8].copy_from_slice(&window[from..][..8]);
        if gap > 8 {
            out[..BLOCK].copy_from_slice(&window[from..][..BLOCK]);
        }
        len += gap + write_next(window[at], &mut out[gap..]);
        from = at + 1;
    }
    out[len..][..BLOCK].copy_from_slice(&window[from..][..BLOCK]);
    len + BLOCK - from
}
