//! The vector operations in NEON. A vector is two registers.

use std::arch::aarch64::*;

use super::Cpu;
use super::vector::{AsciiMap, Simd, Vector};

#[derive(Clone, Copy)]
pub struct Neon(());

#[derive(Clone, Copy)]
pub struct Pair([uint8x16_t; 2]);

/// Evaluates an expression of instructions for each half.
macro_rules! each_half {
    (|$half:ident| $body:expr) => {
        // SAFETY: a `Neon` or a `Pair` is at hand, which proves NEON. No caller touches memory.
        Pair(unsafe {
            [
                {
                    let $half = 0;
                    $body
                },
                {
                    let $half = 1;
                    $body
                },
            ]
        })
    };
}

impl Neon {
    pub fn detect() -> Option<Neon> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Neon(()))
    }
}

impl Cpu for Neon {
    /// Every target with std already compiles for NEON.
    #[inline(always)]
    fn run<T>(self, job: impl FnOnce() -> T) -> T {
        job()
    }
}

impl Simd for Neon {
    type Vector = Pair;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Pair {
        let (low, high) = bytes[..32].split_at(16);
        self.load_halves(low, high)
    }

    #[inline(always)]
    fn load_halves(self, low: &[u8], high: &[u8]) -> Pair {
        // SAFETY: `self` proves NEON, and the slicing that 16 bytes can be read at each pointer.
        Pair(unsafe { [vld1q_u8(low[..16].as_ptr()), vld1q_u8(high[..16].as_ptr())] })
    }

    #[inline(always)]
    fn splat(self, byte: u8) -> Pair {
        each_half!(|_half| vdupq_n_u8(byte))
    }

    #[inline(always)]
    fn bits(self, masks: [Pair; 2]) -> u64 {
        // Each byte keeps its own bit, and then neighbours are added until eight make one.
        let own_bits = self.load_twice(&[1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128]);
        let [Pair([a, b]), Pair([c, d])] = [masks[0].and(own_bits), masks[1].and(own_bits)];
        // SAFETY: `self` proves NEON, and the instructions touch no memory.
        unsafe {
            let fours = vpaddq_u8(vpaddq_u8(a, b), vpaddq_u8(c, d));
            vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)))
        }
    }

    #[inline(always)]
    fn map(self, map: &AsciiMap, bytes: Pair) -> Pair {
        let table = |entries: &[u8]| {
            let [Pair([a, b]), Pair([c, d])] = [self.load(entries), self.load(&entries[32..])];
            uint8x16x4_t(a, b, c, d)
        };
        let (low, high) = (table(map.entries), table(&map.entries[64..]));
        let from_64 = bytes.wrapping_sub(self.splat(64));
        each_half!(|half| vqtbx4q_u8(vqtbl4q_u8(low, bytes.0[half]), high, from_64.0[half]))
    }

    #[inline(always)]
    fn pick<const N: usize>(self, rows: [Pair; N], indices: Pair) -> Pair {
        // One instruction can take three rows, as the scan with the built-in table needs.
        if let [Pair(first), Pair(second), Pair(third)] = rows[..] {
            return each_half!(|half| {
                let table = uint8x16x3_t(first[half], second[half], third[half]);
                vqtbl3q_u8(table, indices.0[half])
            });
        }
        let mut found = rows[0].shuffle(indices);
        for (index, row) in rows.iter().enumerate().skip(1) {
            let columns = indices.wrapping_sub(self.splat(16 * index as u8));
            found = each_half!(|half| vqtbx1q_u8(found.0[half], row.0[half], columns.0[half]));
        }
        found
    }
}

/// Defines methods that are one instruction for each half.
macro_rules! operations {
    ($($name:ident = $instruction:ident;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Pair) -> Pair {
            each_half!(|half| $instruction(self.0[half], other.0[half]))
        }
    )*};
}

impl Vector for Pair {
    operations! {
        and = vandq_u8;
        or = vorrq_u8;
        wrapping_add = vaddq_u8;
        wrapping_sub = vsubq_u8;
        equals = vceqq_u8;
        shuffle = vqtbl1q_u8;
    }

    #[inline(always)]
    fn exceeds(self, other: Pair) -> Pair {
        each_half!(|half| vcgtq_s8(
            vreinterpretq_s8_u8(self.0[half]),
            vreinterpretq_s8_u8(other.0[half])
        ))
    }

    #[inline(always)]
    fn blend(self, other: Pair, mask: Pair) -> Pair {
        each_half!(|half| vbslq_u8(mask.0[half], other.0[half], self.0[half]))
    }

    #[inline(always)]
    fn shuffle_by_low_nibbles(self, bytes: Pair) -> Pair {
        self.shuffle(each_half!(|half| vandq_u8(bytes.0[half], vdupq_n_u8(15))))
    }

    #[inline(always)]
    fn high_nibbles(self) -> Pair {
        each_half!(|half| vshrq_n_u8::<4>(self.0[half]))
    }

    #[inline(always)]
    fn shift_in(self, before: Pair) -> Pair {
        let earlier = [before.0[1], self.0[0]];
        each_half!(|half| vextq_u8::<15>(earlier[half], self.0[half]))
    }

    #[inline(always)]
    fn zip(self, other: Pair) -> [Pair; 2] {
        [
            each_half!(|half| vzip1q_u8(self.0[half], other.0[half])),
            each_half!(|half| vzip2q_u8(self.0[half], other.0[half])),
        ]
    }

    /// The running sum is kept as four `u32` parts in the first half of the vector, which `total`
    /// adds up. The second half is not used. The new bytes are first added up, by pairs, into four
    /// parts too, so that one multiplication weighs them all.
    #[inline(always)]
    fn add_weighted<const N: usize>(self, bytes: [Pair; N], weight: u32) -> Pair {
        // SAFETY: `self` proves NEON, and the instructions touch no memory.
        let sums = unsafe {
            let mut sums = vdupq_n_u16(0);
            for Pair([low, high]) in bytes {
                sums = vpadalq_u8(vpadalq_u8(sums, low), high);
            }
            vreinterpretq_u8_u32(vmlaq_n_u32(
                vreinterpretq_u32_u8(self.0[0]),
                vpaddlq_u16(sums),
                weight,
            ))
        };
        Pair([sums, self.0[1]])
    }

    #[inline(always)]
    fn total(self) -> u32 {
        // SAFETY: `self` proves NEON, and the instruction touches no memory.
        unsafe { vaddvq_u32(vreinterpretq_u32_u8(self.0[0])) }
    }

    #[inline(always)]
    fn sum_eights(self) -> Pair {
        each_half!(|half| vreinterpretq_u8_u64(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(self.0[half])))))
    }

    #[inline(always)]
    fn decimal_eights(self) -> Pair {
        each_half!(|half| {
            let twos = vmulq_u8(self.0[half], vreinterpretq_u8_u16(vdupq_n_u16(1 << 8 | 10)));
            let fours =
                vmulq_u16(vpaddlq_u8(twos), vreinterpretq_u16_u32(vdupq_n_u32(1 << 16 | 100)));
            let eights =
                vmulq_u32(vpaddlq_u16(fours), vreinterpretq_u32_u64(vdupq_n_u64(1 << 32 | 10_000)));
            vreinterpretq_u8_u64(vpaddlq_u32(eights))
        })
    }

    #[inline(always)]
    fn multiply_add(self, other: Pair, weight: u32) -> Pair {
        each_half!(|half| vreinterpretq_u8_u32(vmlaq_n_u32(
            vreinterpretq_u32_u8(self.0[half]),
            vreinterpretq_u32_u8(other.0[half]),
            weight
        )))
    }

    #[inline(always)]
    fn to_bytes(self) -> [u8; 32] {
        // SAFETY: the types have one size, and every bit pattern is valid in both.
        unsafe { std::mem::transmute::<[uint8x16_t; 2], [u8; 32]>(self.0) }
    }
}
