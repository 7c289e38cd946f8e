//! Random valid table files, each with a model of what it means.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;

use super::oracle::Notation;

pub fn notation() -> impl Strategy<Value = Notation> {
    let symbols = (b'!'..=b'~').filter(|byte| !byte.is_ascii_digit()).collect_vec();
    let maxes = prop_oneof![vec(1..=63u8, 1..8), vec(1..=3u8, 1..33)];
    (Just(symbols).prop_shuffle(), maxes).prop_map(|(symbols, maxes)| {
        let mut notation = Notation { zero: symbols[0], digits: Vec::new() };
        for digit in symbols[1..].iter().copied().zip(maxes) {
            notation.digits.push(digit);
            if notation.largest() > u32::MAX.into() {
                notation.digits.pop();
            }
        }
        notation
    })
}

pub fn notation_file(notation: &Notation) -> String {
    let digits = notation
        .digits
        .iter()
        .map(|(symbol, max)| format!("{{ symbol = \"\\u{symbol:04x}\", max = {max} }}"));
    format!(
        "kind = 'numerals'\nzero = \"\\u{:04x}\"\ndigits = [{}]\n",
        notation.zero,
        digits.format(", ")
    )
}

/// The ten digits, given by their codes.
#[derive(Clone, Debug)]
pub struct Font {
    pub order: String,
    pub active_low: bool,
    pub codes: Vec<u8>,
}

pub fn font() -> impl Strategy<Value = Font> {
    (7..=8usize).prop_flat_map(|bits| {
        let order = Just("abcdefgp"[..bits].chars().collect_vec()).prop_shuffle();
        let codes = subsequence((0..=u8::MAX >> (8 - bits)).collect_vec(), 10).prop_shuffle();
        (order, any::<bool>(), codes).prop_map(|(order, active_low, codes)| Font {
            order: order.into_iter().collect(),
            active_low,
            codes,
        })
    })
}

pub fn font_file(Font { order, active_low, codes }: &Font) -> String {
    let glyphs = codes.iter().enumerate().map(|(digit, code)| {
        let lit = order
            .chars()
            .rev()
            .enumerate()
            .filter(|(bit, _)| (code >> bit & 1 == 1) != *active_low);
        format!("{digit} = '{}'", lit.map(|(_, letter)| letter).format(""))
    });
    format!(
        "kind = 'segments'\norder = '{order}'\nactive_low = {active_low}\n[glyphs]\n{}\n",
        glyphs.format("\n")
    )
}
