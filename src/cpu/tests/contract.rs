//! Each vector operation against its plain definition. A new instruction set must pass these.

use std::array::from_fn;

use oorandom::Rand32;

use crate::cpu::vector::{AsciiMap, NOTHING, Simd, Vector};

type Bytes = [u8; 32];

/// Runs a test on many seeded inputs, on this processor's vectors.
macro_rules! contracts {
    ($(fn $name:ident($cpu:ident, $random:ident) $body:block)*) => {$(
        #[test]
        #[cfg_attr(target_arch = "x86_64", ignore = "needs a processor with AVX2")]
        fn $name() {
            #[cfg(target_arch = "x86_64")]
            let $cpu = crate::cpu::avx2::Avx2::detect();
            #[cfg(target_arch = "aarch64")]
            let $cpu = crate::cpu::neon::Neon::detect();
            let $cpu = $cpu.expect("these tests need a processor with the instruction set");
            let $random = &mut Rand32::new(436);
            for _ in 0..300 {
                run_on!($cpu, $body);
            }
        }
    )*};
}

fn below(random: &mut Rand32, limit: u32) -> Bytes {
    from_fn(|_| random.rand_range(0..limit) as u8)
}

/// Any bytes, with the edges of both signednesses common enough to meet each other.
fn any(random: &mut Rand32) -> Bytes {
    from_fn(|_| match random.rand_range(0..8) as usize {
        edge @ 0..4 => [0, 127, 128, 255][edge],
        _ => random.rand_u32() as u8,
    })
}

fn mask(is_true: bool) -> u8 {
    if is_true { 0xFF } else { 0 }
}

fn masks(random: &mut Rand32) -> Bytes {
    below(random, 2).map(|bit| mask(bit == 1))
}

/// The byte at `index` of the half that `at` is in.
fn in_half(bytes: Bytes, at: usize, index: u8) -> u8 {
    bytes[at / 16 * 16 + usize::from(index)]
}

#[inline(always)]
fn check_pick<const ROWS: usize>(cpu: impl Simd, random: &mut Rand32) {
    let rows: [Bytes; ROWS] = from_fn(|_| any(random));
    let indices = below(random, ROWS as u32 * 16);
    let row = |at: usize| rows[usize::from(indices[at] / 16)];
    let picked = cpu.pick(rows.map(|row| cpu.load(&row)), cpu.load(&indices));
    assert_eq!(picked.to_bytes(), from_fn(|at| in_half(row(at), at, indices[at] % 16)));
}

contracts! {
    fn loads(cpu, random) {
        let (a, b) = (any(random), any(random));
        assert_eq!(cpu.splat(a[0]).to_bytes(), [a[0]; 32]);
        assert_eq!(cpu.load(&[a, b].concat()).to_bytes(), a);
        assert_eq!(cpu.load_halves(&a, &b).to_bytes()[..], [&a[..16], &b[..16]].concat());
        assert_eq!(cpu.load_twice(&a).to_bytes()[..], a[..16].repeat(2));
    }

    fn byte_by_byte(cpu, random) {
        let (a, b, choice) = (any(random), any(random), masks(random));
        let (x, y) = (cpu.load(&a), cpu.load(&b));
        assert_eq!(x.and(y).to_bytes(), from_fn(|at| a[at] & b[at]));
        assert_eq!(x.or(y).to_bytes(), from_fn(|at| a[at] | b[at]));
        assert_eq!(x.wrapping_add(y).to_bytes(), from_fn(|at| a[at].wrapping_add(b[at])));
        assert_eq!(x.wrapping_sub(y).to_bytes(), from_fn(|at| a[at].wrapping_sub(b[at])));
        assert_eq!(x.equals(y).to_bytes(), from_fn(|at| mask(a[at] == b[at])));
        assert_eq!(x.exceeds(y).to_bytes(), from_fn(|at| mask(a[at] as i8 > b[at] as i8)));
        assert_eq!(x.high_nibbles().to_bytes(), a.map(|byte| byte / 16));
        let blended = from_fn(|at| if choice[at] == 0 { a[at] } else { b[at] });
        assert_eq!(x.blend(y, cpu.load(&choice)).to_bytes(), blended);
    }

    fn bits(cpu, random) {
        let halves = [masks(random), masks(random)];
        let expected = halves.concat().iter().rev().fold(0, |bits, byte| bits << 1 | u64::from(byte & 1));
        assert_eq!(cpu.bits(halves.map(|half| cpu.load(&half))), expected);
    }

    fn shuffles(cpu, random) {
        let a = any(random);
        let indices = below(random, 17).map(|index| if index == 16 { NOTHING } else { index });
        let picked = from_fn(|at| if indices[at] == NOTHING { 0 } else { in_half(a, at, indices[at]) });
        assert_eq!(cpu.load(&a).shuffle(cpu.load(&indices)).to_bytes(), picked);

        let ascii = below(random, 128);
        let picked = from_fn(|at| in_half(a, at, ascii[at] % 16));
        assert_eq!(cpu.load(&a).shuffle_by_low_nibbles(cpu.load(&ascii)).to_bytes(), picked);
    }

    fn pick(cpu, random) {
        // An instruction set may have a way of its own for three rows.
        check_pick::<3>(cpu, random);
        check_pick::<5>(cpu, random);
    }

    fn look_up(cpu, random) {
        let rows: [Bytes; 5] = from_fn(|_| any(random));
        let indices = below(random, 5 * 16);
        let table: [[u8; 16]; 5] = rows.map(|row| from_fn(|at| row[at]));
        let entries = indices.map(|index| table.as_flattened()[usize::from(index)]);
        assert_eq!(cpu.look_up(&table, cpu.load(&indices)).to_bytes(), entries);
    }

    fn map(cpu, random) {
        use crate::tables::diputs::{RANK_HASHES, RANKS};
        let bytes = below(random, 256);
        let found = cpu.map(&AsciiMap { entries: &RANKS, hashes: RANK_HASHES }, cpu.load(&bytes));
        let rank = |byte| b"_.,-~='^\"".iter().position(|&symbol| symbol == byte).map_or(0, |at| at + 1);
        assert_eq!(found.to_bytes(), bytes.map(|byte| rank(byte) as u8));
    }

    fn shift_in(cpu, random) {
        let (a, before) = (any(random), any(random));
        assert_eq!(cpu.load(&a).shift_in(cpu.load(&before)).to_bytes()[..], [before, a].concat()[31..63]);
    }

    fn zip(cpu, random) {
        let sources = [any(random), any(random)];
        let zipped = |first: u8| from_fn(|at| in_half(sources[at % 2], at, first + at as u8 % 16 / 2));
        let found = cpu.load(&sources[0]).zip(cpu.load(&sources[1]));
        assert_eq!(found.map(Vector::to_bytes), [zipped(0), zipped(8)]);
    }

    fn weighted_sums(cpu, random) {
        let [a, b, c] = from_fn(|_| any(random));
        let weight = random.rand_range(0..200_000);
        let sum = cpu.splat(0).add_weighted([cpu.load(&a), cpu.load(&b)], weight);
        let plain = |bytes: Bytes| bytes.map(u32::from).iter().sum::<u32>();
        assert_eq!(sum.add_weighted([cpu.load(&c)], 3).total(), weight * (plain(a) + plain(b)) + 3 * plain(c));
    }

    fn eights(cpu, random) {
        let in_base = |bytes: Bytes, base: u64| {
            from_fn(|at| bytes[8 * at..][..8].iter().fold(0, |value, &byte| base * value + u64::from(byte)))
        };
        let (mut bytes, digits) = (any(random), below(random, 10));
        assert_eq!(cpu.load(&bytes).sum_eights().to_words(), in_base(bytes, 1));
        assert_eq!(cpu.load(&digits).decimal_eights().to_words(), in_base(digits, 10));
        let words = cpu.load(&bytes).to_words();
        bytes.chunks_mut(8).for_each(<[u8]>::reverse);
        assert_eq!(words, in_base(bytes, 256));
    }

    fn multiply_add(cpu, random) {
        let [a, b]: [[u32; 8]; 2] = from_fn(|_| from_fn(|_| random.rand_u32()));
        let weight = random.rand_u32();
        let load = |words: [u32; 8]| cpu.load(words.map(u32::to_le_bytes).as_flattened());
        let expected = from_fn(|at| a[at].wrapping_add(b[at].wrapping_mul(weight)));
        assert_eq!(load(a).multiply_add(load(b), weight).to_bytes(), load(expected).to_bytes());
    }
}
