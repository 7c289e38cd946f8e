//! What the vector loops need of an instruction set.
//!
//! A [`Simd`] comes only from detecting its instructions, and a [`Vector`] only from a `Simd`, so
//! holding either proves that they can run. Memory is reached only through slices.

use super::Cpu;

/// A shuffle index that gives 0.
pub const NOTHING: u8 = 128;

/// A byte for each ASCII byte, in the layout that suits each instruction set.
// Each processor reads one of the two.
#[allow(dead_code)]
pub struct AsciiMap {
    /// For NEON, whose look-ups take 64 entries: the entry of every byte, with zeros past ASCII.
    pub entries: &'static [u8; 256],
    /// For AVX2, whose look-ups take only 16: the entries that are not 0, packed into as many hash
    /// tables of 16 slots as they need.
    ///
    /// A table is `[offsets, keys, entries]`. A byte's slot is `(byte + offsets[byte / 16]) % 16`.
    /// If `keys[slot]` is that byte, its entry is `entries[slot]`. A byte that is in no table has
    /// the entry 0.
    pub hashes: &'static [[[u8; 16]; 3]],
}

pub trait Simd: Cpu {
    type Vector: Vector;

    fn splat(self, byte: u8) -> Self::Vector;

    /// The first 32 of `bytes`.
    fn load(self, bytes: &[u8]) -> Self::Vector;

    /// The first 16 bytes of each slice, as the two halves of a vector.
    fn load_halves(self, low: &[u8], high: &[u8]) -> Self::Vector;

    /// The top bit of each of 64 bytes, first byte lowest. Each byte must be 0 or 0xFF.
    ///
    /// It takes two vectors because NEON gathers 64 bits for hardly more than the cost of 32.
    fn bits(self, masks: [Self::Vector; 2]) -> u64;

    /// The entry of each byte, or 0 if that is not ASCII.
    fn map(self, map: &AsciiMap, bytes: Self::Vector) -> Self::Vector;

    /// A [`Vector::shuffle`] of several rows: an index of 16 is the first byte of the second row's
    /// half. Every index must lie within the rows.
    fn pick<const N: usize>(self, rows: [Self::Vector; N], indices: Self::Vector) -> Self::Vector;

    /// The first 16 of `bytes`, in both halves.
    #[inline(always)]
    fn load_twice(self, bytes: &[u8]) -> Self::Vector {
        self.load_halves(bytes, bytes)
    }

    /// All ones in each byte that is a decimal digit.
    #[inline(always)]
    fn find_digits(self, bytes: Self::Vector) -> Self::Vector {
        // The addition moves `0` to `9` to the ten lowest signed bytes, so that one signed compare
        // finds them.
        self.splat(128 + 10).exceeds(bytes.wrapping_add(self.splat(128 - b'0')))
    }

    /// The entry of `table` at each of `indices`, which must lie within it.
    #[inline(always)]
    fn look_up<const N: usize>(self, table: &[[u8; 16]; N], indices: Self::Vector) -> Self::Vector {
        let mut rows = [indices; N];
        for (row, entries) in rows.iter_mut().zip(table) {
            *row = self.load_twice(entries);
        }
        self.pick(rows, indices)
    }
}

/// Thirty-two bytes, in two halves of sixteen. A comparison gives 0xFF for true and 0 for false.
pub trait Vector: Copy {
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;

    /// Compares as signed bytes.
    fn exceeds(self, other: Self) -> Self;

    /// Takes the bytes of `other` where `mask` is true.
    fn blend(self, other: Self, mask: Self) -> Self;

    /// Picks from each half by the indices in that half. Each must be below 16, or [`NOTHING`].
    fn shuffle(self, indices: Self) -> Self;

    /// Picks from each half by the low four bits of each ASCII byte. Other bytes pick anything.
    fn shuffle_by_low_nibbles(self, bytes: Self) -> Self;

    /// The high four bits of each byte, as a number below 16.
    fn high_nibbles(self) -> Self;

    /// Moves every byte up one place, and brings in the last byte of `before`.
    fn shift_in(self, before: Self) -> Self;

    /// Alternates the bytes of the two: the first eight of each half, and then the last eight.
    fn zip(self, other: Self) -> [Self; 2];

    /// Adds `weight` times each of `bytes` to a running sum, which starts as all zeros.
    fn add_weighted<const N: usize>(self, bytes: [Self; N], weight: u32) -> Self;

    /// The value of such a sum, which must fit.
    fn total(self) -> u32;

    /// Turns each eight bytes into their sum, as a `u64`.
    fn sum_eights(self) -> Self;

    /// Turns each eight decimal digits, most significant first, into their value, as a `u64`.
    fn decimal_eights(self) -> Self;

    /// Adds `weight` times each `u32` of `other` to that of `self`, wrapping.
    fn multiply_add(self, other: Self, weight: u32) -> Self;

    fn to_bytes(self) -> [u8; 32];

    /// Each eight bytes as a `u64`, first byte lowest.
    #[inline(always)]
    fn to_words(self) -> [u64; 4] {
        let bytes = self.to_bytes();
        std::array::from_fn(|at| {
            u64::from_le_bytes(std::array::from_fn(|byte| bytes[8 * at + byte]))
        })
    }
}
