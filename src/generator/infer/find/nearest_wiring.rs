//! Tries every wiring, for codes that are too few or too wrong for the quick test.

use std::fmt;

use itertools::{Itertools, iproduct};

use crate::generator::infer::recogniser;
use crate::generator::table::wiring::{LETTERS, Shape, Wiring};

/// How many of several wirings that fit are named.
const LISTED: usize = 4;

/// With more wrong digits than this, a list is hardly meant for a font.
const MAX_NEAR_MISSES: usize = 4;

/// Why codes have no one wiring.
pub enum Misfit {
    Several(Vec<Wiring>),
    /// The codes would be the digits if this bit, which lights the point in all ten, were flipped.
    PointLit {
        bit: u32,
    },
    WrongDigits {
        nearest: Wiring,
        misses: Vec<Miss>,
    },
}

impl Misfit {
    pub fn is_near(&self) -> bool {
        !matches!(self, Misfit::WrongDigits { misses, .. } if misses.len() > MAX_NEAR_MISSES)
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Misfit::Several(wirings) => write!(
                f,
                "several wirings fit ({}), such as {}; give the codes of more digits",
                wirings.len(),
                wirings.iter().take(LISTED).format("; ")
            ),
            Misfit::PointLit { bit } => {
                write!(f, "bit {bit} would light the point of every digit; flip it in each code")
            }
            Misfit::WrongDigits { nearest, misses } => {
                let misses = misses.iter().format_with("; ", |Miss { digit, found, wanted }, f| {
                    f(&format_args!("digit {digit} would be 0x{wanted:02X}, not 0x{found:02X}"))
                });
                write!(f, "no wiring fits; the nearest is {nearest}, where {misses}")
            }
        }
    }
}

/// The one wiring on which `codes` are the first digits.
pub fn wiring(codes: &[u8]) -> Result<Wiring, Misfit> {
    let digits =
        (0..10).zip(codes).map(|(digit, &code)| (recogniser::forms(digit), code)).collect_vec();
    let mut nearest = wirings().min_set_by_key(|wiring| {
        let misses = misses(wiring, &digits);
        (misses.len(), misses.iter().map(Miss::wrong_bits).sum::<u32>())
    });

    let misses = misses(&nearest[0], &digits);
    if misses.is_empty() {
        return nearest.into_iter().exactly_one().map_err(|all| Misfit::Several(all.collect()));
    }
    Err(match lit_point(codes) {
        Some(bit) => Misfit::PointLit { bit },
        None => Misfit::WrongDigits { nearest: nearest.swap_remove(0), misses },
    })
}

/// The bit that is the same in ten digits, and keeps them from fitting a wiring.
fn lit_point(codes: &[u8]) -> Option<u32> {
    let digits = codes.first_chunk::<10>()?;
    (0..8).find(|bit| {
        let flipped = digits.map(|code| u32::from(code) ^ 1 << bit);
        digits.iter().map(|code| code >> bit & 1).all_equal() && recogniser::fit(&flipped).is_some()
    })
}

/// Every wiring, but none that differs from a shorter one only by a leading 0 bit.
fn wirings() -> impl Iterator<Item = Wiring> {
    // The letters are permuted from `g` down, so that the commonest order, `gfedcba`, comes first
    // and wins ties.
    let orders = |len: usize| LETTERS[..len].chars().rev().permutations(len).map(String::from_iter);
    iproduct!(orders(7).chain(orders(8)), [false, true])
        .filter(|(order, active_low)| *active_low || !order.starts_with('p'))
        .map(|(order, active_low)| Wiring { order, active_low })
}

pub struct Miss {
    digit: usize,
    found: u8,
    wanted: u8,
}

impl Miss {
    fn wrong_bits(&self) -> u32 {
        (self.found ^ self.wanted).count_ones()
    }
}

fn misses(wiring: &Wiring, digits: &[([Shape; 2], u8)]) -> Vec<Miss> {
    let nearest_forms = digits.iter().enumerate().filter_map(|(digit, &(forms, found))| {
        let misses = forms.map(|shape| Miss { digit, found, wanted: wiring.code(shape) });
        misses.into_iter().min_by_key(Miss::wrong_bits)
    });
    nearest_forms.filter(|miss| miss.wrong_bits() > 0).collect()
}
