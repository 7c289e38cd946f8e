//! Answers a clean line with vectors, without a branch on its length.
//!
//! The sum is done as on paper. Each operand takes half of a vector, one digit in each byte,
//! units first. The halves are added as two 128-bit integers, and the digits that result are
//! spelled by shuffles. Nothing is ever converted to binary.

use super::{AFTER, BEFORE, CLEAN_DIGITS, Kernel, Lengths, OPERAND_WINDOW_LEN};
use crate::cpu::vector::{NOTHING, Simd, Vector};
use crate::tables::sevens::{DIGIT_BY_SLOT, SLOT_TERMS, TRIPLET_COLUMNS};

impl<S: Simd> Kernel for S {
    #[inline(always)]
    fn add(self, window: &[u8; BEFORE + AFTER], out: &mut [u8]) -> Option<Lengths> {
        let line = &window[BEFORE..];
        let (front, back) = (self.load(line), self.load(&line[32..]));
        let (plus, equals) = (self.splat(b'+'), self.splat(b'='));
        let plus = self.bits([front.equals(plus), self.splat(0)]).trailing_zeros() as usize;
        let equals = self.bits([front.equals(equals), back.equals(equals)]).trailing_zeros();
        let (a_len, b_len) = (plus, (equals as usize).wrapping_sub(plus + 1));
        if !is_operand_len(a_len) || !is_operand_len(b_len) {
            return None;
        }
        let digits = read_digits(self, window, a_len, b_len)?.to_bytes();
        let (a, b) = (*digits.first_chunk()?, *digits.last_chunk()?);
        let sum = add_digits(u128::from_le_bytes(a), u128::from_le_bytes(b));
        let sum_digits = (sum | 1).ilog2() as usize / 8 + 1;

        let question = a_len + b_len + 2;
        let end = question + 3 * sum_digits;
        out[..AFTER].copy_from_slice(line);
        out[question..][..32].copy_from_slice(&spell(self, sum, sum_digits).to_bytes());
        out[end] = b'\n';
        Some(Lengths { question, answer: end + 1 })
    }

    #[inline(always)]
    fn count_digits(self, text: &[u8; OPERAND_WINDOW_LEN]) -> usize {
        let is_digit = self.find_digits(self.load(text));
        self.bits([is_digit, self.splat(0)]).trailing_ones() as usize
    }
}

#[inline(always)]
fn is_operand_len(len: usize) -> bool {
    (3..=3 * CLEAN_DIGITS).contains(&len) && len % 3 == 0
}

/// The digits of both operands, or `None` if a triplet is no digit's.
#[inline(always)]
fn read_digits<S: Simd>(cpu: S, window: &[u8], a_len: usize, b_len: usize) -> Option<S::Vector> {
    // The last 32 bytes up to the end of each operand, as a nearer and a farther sixteen.
    let (a, b) = (&window[BEFORE + a_len - 32..], &window[BEFORE + a_len + 1 + b_len - 32..]);
    let (far, near) = (cpu.load_halves(a, b), cpu.load_halves(&a[16..], &b[16..]));

    let mut columns = [cpu.splat(0); 3];
    let mut slots = cpu.splat(0);
    for column in [0, 1, 2] {
        let from_far = far.shuffle(cpu.load_twice(&GATHER[column][0]));
        columns[column] = from_far.or(near.shuffle(cpu.load_twice(&GATHER[column][1])));
        slots = slots.wrapping_add(
            cpu.load_twice(&SLOT_TERMS[column]).shuffle_by_low_nibbles(columns[column]),
        );
    }
    let digits = cpu.load_twice(&DIGIT_BY_SLOT).shuffle_by_low_nibbles(slots);

    // The hash finds some digit for any bytes; only spelling it again shows that they were it.
    let mut right = cpu.splat(0xFF);
    for column in [0, 1, 2] {
        let spelled = cpu.load_twice(&TRIPLET_COLUMNS[column]).shuffle(digits);
        right = right.and(spelled.equals(columns[column]));
    }
    const OFFSETS: [u8; 16] = [0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36, 39, 42, 45];
    let lens = cpu.load_halves(&[a_len as u8; 16], &[b_len as u8; 16]);
    let inside = lens.exceeds(cpu.load_twice(&OFFSETS));
    let wrong = inside.and(right.equals(cpu.splat(0)));
    (cpu.bits([wrong, cpu.splat(0)]) == 0).then_some(digits.and(inside))
}

/// Entry `[column][piece]` picks that column of each triplet, last triplet first, from one
/// sixteen-byte piece of the 32 bytes that end an operand.
const GATHER: [[[u8; 16]; 2]; 3] = {
    let mut table = [[[NOTHING; 16]; 2]; 3];
    let mut back = 0;
    while back < 3 * CLEAN_DIGITS {
        let at = 31 - back;
        table[2 - back % 3][at / 16][back / 3] = (at % 16) as u8;
        back += 1;
    }
    table
};

/// Adds two numbers that have a decimal digit in each byte.
#[inline(always)]
fn add_digits(a: u128, b: u128) -> u128 {
    // With 246 more in each byte, a decimal carry is a binary one, and takes that bias with it.
    // The bytes that did not carry still have their top bit set.
    const ONES: u128 = u128::from_le_bytes([1; 16]);
    let biased = (a + b).wrapping_add(246 * ONES);
    biased - 246 * (biased >> 7 & ONES)
}

/// The triplets of the lowest `count` of `digits`, most significant first.
#[inline(always)]
fn spell<S: Simd>(cpu: S, digits: u128, count: usize) -> S::Vector {
    let tripled =
        cpu.load_twice(&digits.to_le_bytes()).shuffle(cpu.load(&PLACES[48 - 3 * count..]));
    let mut text = cpu.splat(0);
    for column in [0, 1, 2] {
        let spelled = cpu.load_twice(&TRIPLET_COLUMNS[column]).shuffle(tripled);
        text = text.or(spelled.and(cpu.load(&EVERY_THIRD[(3 - column) % 3..])));
    }
    text
}

/// Which digit each byte of a sixteen-digit number's text belongs to, then padding.
const PLACES: [u8; 80] = {
    let mut table = [NOTHING; 80];
    let mut at = 0;
    while at < 48 {
        table[at] = 15 - (at / 3) as u8;
        at += 1;
    }
    table
};

const EVERY_THIRD: [u8; 36] = {
    let mut table = [0; 36];
    let mut at = 0;
    while at < table.len() {
        table[at] = 0xFF;
        at += 3;
    }
    table
};
