//! The solver's loops without vectors. The vector kernel gives the same results, and leaves the
//! last few blocks of the input to the `scan` here.

use std::collections::TryReserveError;

use super::spellings::{Spelling, Spellings};
use super::tape::{self, Census};
use super::{BLOCK, Kernel, Scanned, greedy};
use crate::cpu::Portable;
use crate::tables::diputs::{BYTE_VALUES, MAX_DECIMAL_LEN, MAX_NUMERAL_LEN, NUMBER_BYTES, ZERO};

impl Kernel for Portable {
    type BlockNotes = ();

    fn scan(self, buffer: &mut [u8], _: &mut [()], values: &mut Vec<u32>) -> Scanned {
        let text = &mut buffer[BLOCK..];
        scan(text, text.len().saturating_sub(MAX_NUMERAL_LEN.max(MAX_DECIMAL_LEN)), values)
    }

    fn odd_census(self, skeleton: &[u8]) -> Result<Option<Census>, TryReserveError> {
        let mut counts = [0; 256];
        for &byte in skeleton {
            counts[usize::from(byte)] += 1;
        }
        let census = NUMBER_BYTES.map(|byte| counts[usize::from(byte)]);
        Ok((census.iter().sum::<usize>() % 2 == 1).then_some(census))
    }

    fn number_bits(self, block: &[u8]) -> u64 {
        bits_where(block, is_number)
    }

    fn mark_bits(self, block: &[u8]) -> u64 {
        bits_where(block, |byte| tape::MARKS.contains(&byte))
    }

    /// Without vectors this would be no quicker than the caller's general loop, so it leaves the
    /// block to that.
    fn swap_short(self, _: &[u8], _: u64, _: &mut [u8]) -> Option<usize> {
        None
    }

    fn repeat(self, spelling: &Spelling, count: usize, out: &mut [u8]) -> usize {
        (0..count).fold(0, |len, _| len + spelling.write(&mut out[len..]))
    }

    fn expand(self, block: &[u8], spellings: &Spellings, out: &mut [u8]) -> usize {
        spellings.expand(block, out)
    }
}

fn bits_where(block: &[u8], test: impl Fn(u8) -> bool) -> u64 {
    block[..BLOCK].iter().rev().fold(0, |bits, &byte| bits << 1 | u64::from(test(byte)))
}

fn is_number(byte: u8) -> bool {
    (BYTE_VALUES[usize::from(byte)] != 0) | (byte == b'0') | (byte == ZERO)
}

/// Turns each number or byte of text that starts before `limit` into one byte of skeleton, in
/// place, and appends the value of each mark to `values`.
pub fn scan(text: &mut [u8], limit: usize, values: &mut Vec<u32>) -> Scanned {
    let mut done = Scanned::default();
    while done.read < limit {
        let rest = &text[done.read..];
        let mut byte = rest[0];
        let mut len = 1;
        if is_number(byte) {
            let read =
                if byte.is_ascii_digit() { greedy::decimal(rest) } else { greedy::numeral(rest) };
            len = read.len;
            if tape::is_listed(byte, len) {
                values.push(read.value);
                byte = tape::MARK_BY_FIRST[usize::from(byte)];
            }
        }
        text[done.kept] = byte;
        done.kept += 1;
        done.read += len;
    }
    done
}
