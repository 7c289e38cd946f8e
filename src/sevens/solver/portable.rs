//! Answers a clean line in plain code.

use super::number::{self, Parsed};
use super::{AFTER, BEFORE, CLEAN_DIGITS, Kernel, Lengths, OPERAND_WINDOW_LEN};
use crate::cpu::Portable;
use crate::tables::sevens::{DIGIT_BY_SLOT, SLOT_TERMS, TRIPLETS};

impl Kernel for Portable {
    fn add(self, window: &[u8; BEFORE + AFTER], out: &mut [u8]) -> Option<Lengths> {
        let line = &window[BEFORE..];
        let a = operand(line, b'+')?;
        let b = operand(&line[a.len + 1..], b'=')?;
        let question = a.len + b.len + 2;
        out[..AFTER].copy_from_slice(line);
        let end = question + number::write(a.value + b.value, &TRIPLETS, &mut out[question..]);
        out[end] = b'\n';
        Some(Lengths { question, answer: end + 1 })
    }

    fn count_digits(self, text: &[u8; OPERAND_WINDOW_LEN]) -> usize {
        text.iter().take_while(|byte| byte.is_ascii_digit()).count()
    }
}

/// Reads an operand that `sign` follows.
fn operand(text: &[u8], sign: u8) -> Option<Parsed> {
    let mut value: u64 = 0;
    for at in (0..3 * CLEAN_DIGITS).step_by(3) {
        value = 10 * value + u64::from(quick_digit([text[at], text[at + 1], text[at + 2]])?);
        if text[at + 3] == sign {
            return Some(Parsed { value, len: at + 3 });
        }
    }
    None
}

/// The digit of `triplet`, by a perfect hash that costs far less than the phf map's SipHash.
#[inline]
pub fn quick_digit(triplet: [u8; 3]) -> Option<u8> {
    let term = |column: usize| SLOT_TERMS[column][usize::from(triplet[column] % 16)];
    let digit = DIGIT_BY_SLOT[usize::from((term(0) + term(1) + term(2)) % 16)];
    (TRIPLETS[usize::from(digit)] == triplet).then_some(digit)
}
