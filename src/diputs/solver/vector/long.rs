//! Works out the value of one number, of any length.

use super::super::BLOCK;
use super::classes;
use crate::cpu::vector::{NOTHING, Simd, Vector};
use crate::tables::diputs::{MAX_DECIMAL_LEN, MAX_VALUE, PLACE_VALUE_PLANES, Plane};

/// The value of the `len` digits that start `text`. It is `None` if they are not one number,
/// because they are too large or start with a zero.
#[inline(always)]
pub fn decimal(cpu: impl Simd, text: &[u8], len: usize) -> Option<u32> {
    if len > MAX_DECIMAL_LEN || text[0] == b'0' {
        return None;
    }
    // Loaded from the offset `len`, this is the shuffle that moves `len` bytes to the end of
    // sixteen, and puts zeros before them.
    const ALIGN: [u8; 48] = {
        let mut table = [NOTHING; 48];
        let mut at = 0;
        while at < 16 {
            table[16 + at] = at as u8;
            at += 1;
        }
        table
    };
    let digits = cpu.load(text).and(cpu.splat(15)).shuffle(cpu.load(&ALIGN[len..]));
    let [first_eight, last_eight, ..] = digits.decimal_eights().to_words();
    let value = first_eight * 100_000_000 + last_eight;
    (value <= u64::from(MAX_VALUE)).then_some(value as u32)
}

/// The value of the `len` symbols that start `text`, which is the sum of their place values.
///
/// A place value does not fit a byte. So the place values are grouped in *planes*, within which
/// each is a small multiple of one unit. A vector adds up the multiples of each plane, and scales
/// that sum by the unit.
#[inline(always)]
pub fn numeral<S: Simd>(cpu: S, text: &[u8], len: usize) -> u32 {
    // A whole block is always added up, with the bytes past `len` masked out. A branch on the
    // length would often be mispredicted.
    let mut sum = add_symbols(cpu, cpu.splat(0), classes::load_block(cpu, text), len.min(BLOCK));
    let mut at = BLOCK;
    while at < len {
        sum = add_symbols(cpu, sum, [cpu.load(&text[at..])], BLOCK.min(len - at));
        at += 32;
    }
    sum.total()
}

/// Adds the place values of the first `len` of `symbols` to `sum`.
#[inline(always)]
fn add_symbols<S: Simd, const N: usize>(
    cpu: S,
    mut sum: S::Vector,
    mut symbols: [S::Vector; N],
    len: usize,
) -> S::Vector {
    let offsets = std::array::from_fn::<u8, BLOCK, _>(|at| at as u8);
    for (ranks, offsets) in symbols.iter_mut().zip(classes::load_block(cpu, &offsets)) {
        *ranks = classes::ranks(cpu, *ranks).and(cpu.splat(len as u8).exceeds(offsets));
    }
    for Plane { unit, multiples: plane } in &PLACE_VALUE_PLANES {
        let mut multiples = symbols;
        for multiples in &mut multiples {
            *multiples = cpu.look_up(plane, *multiples);
        }
        sum = sum.add_weighted(multiples, *unit);
    }
    sum
}
