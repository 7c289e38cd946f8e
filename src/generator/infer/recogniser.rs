//! Tells what codes draw, by comparing them with the built-in fonts.
//!
//! Each segment is lit in a different set of the ten digits. So the set of digits in which a bit is
//! on tells which segment that bit drives, and ten numbers do not pass for the digits by chance.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;

use crate::generator::Table;
use crate::generator::table::segments::Glyph;
use crate::generator::table::wiring::{LETTERS, Shape, Wiring};
use crate::generator::table::{Model, Segments};

/// The digits that fonts draw both with and without a segment.
const TAILS: [(usize, char); 3] = [(6, 'a'), (7, 'f'), (9, 'd')];

/// The digits and then A to F.
pub static HEX: LazyLock<Vec<Glyph>> =
    LazyLock::new(|| load_font("hex").digits_first().cloned().collect());

static ASCII: LazyLock<Segments> = LazyLock::new(|| load_font("ascii"));

static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let pattern = |letter: char| Pattern {
        letter,
        lit: digit_set(|digit| HEX[digit].shape.lights(letter)),
        optional: digit_set(|digit| TAILS.contains(&(digit, letter))),
    };
    LETTERS.chars().map(pattern).collect()
});

/// The digits that light one segment, with a bit for each digit.
struct Pattern {
    letter: char,
    lit: u32,
    /// The digits that some fonts draw with this segment and others without it.
    optional: u32,
}

/// A place in a list where the digits start, and their wiring.
pub struct DigitRun {
    pub zero: usize,
    pub wiring: Wiring,
}

/// `wiring`, with a decimal point on bit 7 if it is active high and has only seven bits. No digit
/// lights the point, so the digits alone cannot show that it is there.
pub fn with_point(wiring: &Wiring) -> Wiring {
    let mut wiring = wiring.clone();
    if !wiring.active_low && wiring.order.len() == 7 {
        wiring.order.insert(0, 'p');
    }
    wiring
}

/// The set of the digits that pass `test`, with bit `n` for the digit `n`.
fn digit_set(test: impl Fn(usize) -> bool) -> u32 {
    (0..10).map(|digit| u32::from(test(digit)) << digit).sum()
}

fn load_font(name: &str) -> Segments {
    match Table::builtin(name).map(|table| table.model) {
        Some(Model::Segments(font)) => font,
        _ => unreachable!("the built-in table {name} is a font"),
    }
}

/// The two shapes that a digit may have. They differ only for the digits in `TAILS`.
pub fn forms(digit: usize) -> [Shape; 2] {
    let tail = TAILS.iter().find(|&&(owner, _)| owner == digit);
    let tail = tail.and_then(|&(_, letter)| LETTERS.find(letter)).map_or(0, |bit| 1 << bit);
    [HEX[digit].shape, Shape(HEX[digit].shape.0 ^ tail)]
}

/// Whether `code` on `wiring` is how `name` is usually drawn, in either case.
pub fn draws(wiring: &Wiring, code: u32, name: impl ToString) -> bool {
    let (name, wiring) = (name.to_string(), with_point(wiring));
    let cases = [name.to_ascii_lowercase(), name.to_ascii_uppercase()];
    let mut shapes = cases.iter().filter_map(|name| Some(ASCII.glyph(name)?.shape));
    shapes.any(|shape| wiring.can_show(shape) && u32::from(wiring.code(shape)) == code)
}

/// The letters, the minus and the degree sign of the `ascii` font, by their codes on `wiring`.
pub fn group_letters_by_code(wiring: &Wiring) -> HashMap<u32, Vec<char>> {
    let letters = ('A'..='Z').chain('a'..='z').chain(['-', '°']);
    let shapes = letters.filter_map(|c| Some((ASCII.glyph(&c.to_string())?.shape, c)));
    shapes.map(|(shape, letter)| (wiring.code(shape).into(), letter)).into_group_map()
}

/// The wiring on which `codes` are the ten digits.
pub fn fit(codes: &[u32]) -> Option<Wiring> {
    // A quick test: on any wiring, 0 to 5 each differ from 8 in a known number of bits.
    let is_as_far = |digit: usize| {
        (codes[digit] ^ codes[8]).count_ones() == (HEX[digit].shape.0 ^ HEX[8].shape.0).count_ones()
    };
    if !(0..6).all(is_as_far) || codes.iter().any(|&code| code > 255) {
        return None;
    }
    // A top bit that is always 0 needs no segment.
    let bits = if codes.iter().any(|&code| code > 127) { 8 } else { 7 };
    [false, true].into_iter().find_map(|active_low| {
        let segment = |bit: u32| {
            let lit = digit_set(|digit| (codes[digit] >> bit & 1 == 1) != active_low);
            let fits = |pattern: &&Pattern| (lit ^ pattern.lit) & !pattern.optional == 0;
            PATTERNS.iter().find(fits).map(|pattern| pattern.letter)
        };
        let order: String = (0..bits).rev().map(segment).collect::<Option<_>>()?;
        Some(Wiring { order: Wiring::parse_order(&order).ok()?, active_low })
    })
}

/// Each index in `codes` where the ten digits stand in order.
pub fn digit_runs(codes: &[u32]) -> impl Iterator<Item = DigitRun> {
    let windows = codes.windows(10).enumerate();
    windows.filter_map(|(zero, ten)| Some(DigitRun { zero, wiring: fit(ten)? }))
}
