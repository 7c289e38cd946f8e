//! The vector operations in AVX2.

use std::arch::x86_64::*;

use super::Cpu;
use super::vector::{AsciiMap, Simd, Vector};

/// AVX2, with the bit instructions that came with it.
#[derive(Clone, Copy)]
pub struct Avx2 {
    /// A zero that the compiler cannot see.
    zero: u64,
}

#[derive(Clone, Copy)]
pub struct Ymm(__m256i);

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Avx2 { zero: std::hint::black_box(0) })
    }
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn run<T>(self, job: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        unsafe fn compiled<T>(job: impl FnOnce() -> T) -> T {
            job()
        }
        // SAFETY: `detect` found each of these features before it made `self`.
        unsafe { compiled(job) }
    }
}

impl Simd for Avx2 {
    type Vector = Ymm;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Ymm {
        // SAFETY: `self` proves AVX2, and the slicing that 32 bytes can be read.
        Ymm(unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) })
    }

    #[inline(always)]
    fn load_halves(self, low: &[u8], high: &[u8]) -> Ymm {
        let (low, high) = (low[..16].as_ptr(), high[..16].as_ptr());
        // SAFETY: `self` proves AVX2, and the slicing that 16 bytes can be read at each pointer.
        Ymm(unsafe { _mm256_loadu2_m128i(high.cast(), low.cast()) })
    }

    #[inline(always)]
    fn splat(self, byte: u8) -> Ymm {
        // SAFETY: `self` proves AVX2, and the instruction touches no memory.
        Ymm(unsafe { _mm256_set1_epi8(byte as i8) })
    }

    #[inline(always)]
    fn bits(self, [low, high]: [Ymm; 2]) -> u64 {
        // SAFETY: `self` proves AVX2, and the instruction touches no memory.
        let (low, high) = unsafe { (_mm256_movemask_epi8(low.0), _mm256_movemask_epi8(high.0)) };
        // If LLVM sees where masks come from, it rebuilds those that are later combined one byte
        // at a time. That makes the boundary scan several times slower.
        u64::from(low as u32) | u64::from(high as u32) << (32 + self.zero)
    }

    #[inline(always)]
    fn map(self, map: &AsciiMap, bytes: Ymm) -> Ymm {
        let mut found = self.splat(0);
        for [offsets, keys, entries] in map.hashes {
            let slots = bytes.wrapping_add(self.load_twice(offsets).shuffle(bytes.high_nibbles()));
            let hits = self.load_twice(keys).shuffle_by_low_nibbles(slots).equals(bytes);
            found = found.or(self.load_twice(entries).shuffle_by_low_nibbles(slots).and(hits));
        }
        found
    }

    #[inline(always)]
    fn pick<const N: usize>(self, rows: [Ymm; N], indices: Ymm) -> Ymm {
        let mut found = rows[0].shuffle_by_low_nibbles(indices);
        for (index, row) in rows.iter().enumerate().skip(1) {
            let is_reached = indices.exceeds(self.splat(16 * index as u8 - 1));
            found = found.blend(row.shuffle_by_low_nibbles(indices), is_reached);
        }
        found
    }
}

/// Defines methods that are one instruction.
macro_rules! operations {
    ($($name:ident($($argument:ident),*) = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: Ymm),*) -> Ymm {
            // SAFETY: `self` proves AVX2, and the instruction touches no memory.
            Ymm(unsafe { $body(self.0, $($argument.0),*) })
        }
    )*};
}

impl Vector for Ymm {
    operations! {
        and(other) = _mm256_and_si256;
        or(other) = _mm256_or_si256;
        wrapping_add(other) = _mm256_add_epi8;
        wrapping_sub(other) = _mm256_sub_epi8;
        equals(other) = _mm256_cmpeq_epi8;
        exceeds(other) = _mm256_cmpgt_epi8;
        blend(other, mask) = _mm256_blendv_epi8;
        shuffle(indices) = _mm256_shuffle_epi8;
        shuffle_by_low_nibbles(bytes) = _mm256_shuffle_epi8;
    }

    #[inline(always)]
    fn high_nibbles(self) -> Ymm {
        // SAFETY: `self` proves AVX2, and the instructions touch no memory.
        Ymm(unsafe { _mm256_and_si256(_mm256_srli_epi16::<4>(self.0), _mm256_set1_epi8(15)) })
    }

    #[inline(always)]
    fn shift_in(self, before: Ymm) -> Ymm {
        // SAFETY: `self` proves AVX2, and the instructions touch no memory.
        Ymm(unsafe {
            _mm256_alignr_epi8::<15>(self.0, _mm256_permute2x128_si256::<0x21>(before.0, self.0))
        })
    }

    #[inline(always)]
    fn zip(self, other: Ymm) -> [Ymm; 2] {
        let (a, b) = (self.0, other.0);
        // SAFETY: `self` proves AVX2, and the instructions touch no memory.
        unsafe { [Ymm(_mm256_unpacklo_epi8(a, b)), Ymm(_mm256_unpackhi_epi8(a, b))] }
    }

    #[inline(always)]
    fn add_weighted<const N: usize>(self, bytes: [Ymm; N], weight: u32) -> Ymm {
        // SAFETY: `self` proves AVX2, and the instructions touch no memory.
        Ymm(unsafe {
            let mut sums = _mm256_setzero_si256();
            for bytes in bytes {
                sums = _mm256_add_epi64(sums, _mm256_sad_epu8(bytes.0, _mm256_setzero_si256()));
            }
            _mm256_add_epi64(self.0, _mm256_mul_epu32(sums, _mm256_set1_epi64x(weight.into())))
        })
    }

    #[inline(always)]
    fn total(self) -> u32 {
        // SAFETY: the types have one size, and every bit pattern is valid in both.
        unsafe { std::mem::transmute::<__m256i, [u64; 4]>(self.0) }.iter().sum::<u64>() as u32
    }

    #[inline(always)]
    fn sum_eights(self) -> Ymm {
        // SAFETY: `self` proves AVX2, and the instructions touch no memory.
        Ymm(unsafe { _mm256_sad_epu8(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn decimal_eights(self) -> Ymm {
        // SAFETY: `self` proves AVX2, and the instructions touch no memory.
        Ymm(unsafe {
            let twos = _mm256_maddubs_epi16(self.0, _mm256_set1_epi16(1 << 8 | 10));
            let fours = _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100));
            let first_fours = _mm256_mul_epu32(fours, _mm256_set1_epi64x(10_000));
            _mm256_add_epi64(first_fours, _mm256_srli_epi64::<32>(fours))
        })
    }

    #[inline(always)]
    fn multiply_add(self, other: Ymm, weight: u32) -> Ymm {
        // SAFETY: `self` proves AVX2, and the instructions touch no memory.
        Ymm(unsafe {
            _mm256_add_epi32(self.0, _mm256_mullo_epi32(other.0, _mm256_set1_epi32(weight as i32)))
        })
    }

    #[inline(always)]
    fn to_bytes(self) -> [u8; 32] {
        // SAFETY: the types have one size, and every bit pattern is valid in both.
        unsafe { std::mem::transmute::<__m256i, [u8; 32]>(self.0) }
    }
}
