//! The statement's greedy reads, a byte at a time.

use crate::tables::diputs::{MAX_COUNTS, MAX_VALUE, PLACE_VALUES, RANKS, SYMBOLS, ZERO};

/// A number that was read.
pub struct Parsed {
    pub value: u32,
    pub len: usize,
}

/// Reads the decimal at the start of `text`, which is a digit.
pub fn decimal(text: &[u8]) -> Parsed {
    let mut number = Parsed { value: 0, len: 0 };
    while let Some(digit @ b'0'..=b'9') = text.get(number.len) {
        let longer = u64::from(number.value) * 10 + u64::from(digit - b'0');
        if longer > u64::from(MAX_VALUE) {
            break;
        }
        number = Parsed { value: longer as u32, len: number.len + 1 };
        if number.value == 0 {
            break;
        }
    }
    number
}

/// Reads the numeral at the start of `text`, which is a symbol or the zero.
pub fn numeral(text: &[u8]) -> Parsed {
    if text[0] == ZERO {
        return Parsed { value: 0, len: 1 };
    }
    let (mut value, mut last_rank, mut repeats) = (0u32, SYMBOLS.len(), 0u8);
    for (len, &byte) in text.iter().enumerate() {
        let rank = usize::from(RANKS[usize::from(byte)]);
        repeats = if rank == last_rank { repeats + 1 } else { 1 };
        if rank == 0 || rank > last_rank || repeats > MAX_COUNTS[rank - 1] {
            return Parsed { value, len };
        }
        value += PLACE_VALUES[rank - 1];
        last_rank = rank;
    }
    Parsed { value, len: text.len() }
}
