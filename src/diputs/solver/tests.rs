//! The vector and the portable path, each against the naive oracle.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{BLOCK, CHUNK, Error, solve, solve_on};
use crate::cpu::Portable;
use crate::testing::oracle::Notation;
use crate::testing::oracle::published::{DIPUTS_DIGITS, DIPUTS_MAX_VALUE as LARGEST};
use crate::testing::{Broken, Trickle, seeded};

/// Checks both paths on `input`, and again with the other parity.
fn check_in_steps(input: &[u8], step: usize) {
    for input in [input.to_vec(), [b"7 ", input].concat()] {
        let expected = Notation::diputs().solve(&input);
        let (mut best, mut portable) = (Vec::new(), Vec::new());
        solve(&mut Trickle::new(&input, step), &mut best).unwrap();
        solve_on(Portable, &mut Trickle::new(&input, step), &mut portable).unwrap();
        assert!(best == expected, "the best path fails on {}", input.escape_ascii());
        assert!(portable == expected, "the portable path fails on {}", input.escape_ascii());
    }
}

fn check(input: &[u8]) {
    check_in_steps(input, usize::MAX);
}

/// Numbers whose ends are hard to find.
fn awkward_numbers() -> Vec<Vec<u8>> {
    let notation = Notation::diputs();
    let runs = notation.digits.iter().map(|&(symbol, max)| vec![symbol; 2 * usize::from(max) + 1]);
    let decimals = [
        &LARGEST.to_string(),
        &(LARGEST + 1).to_string(),
        "9000000000123",
        "0000120",
        "9",
        "12345678901234567890",
    ]
    .map(Vec::from);
    let numerals = [notation.encode(LARGEST).repeat(2), b"\"O_.,-~".to_vec(), b"-,._".to_vec()];
    runs.chain(decimals).chain(numerals).collect()
}

#[test]
fn numbers_at_every_offset_in_a_block() {
    for number in awkward_numbers() {
        for offset in 0..2 * BLOCK {
            // Enough text follows that the vector path does not leave the number to the other.
            check(&[&vec![b'x'; offset], &number[..], &[b'x'; 4 * BLOCK]].concat());
        }
    }
}

#[test]
fn numbers_across_the_end_of_a_chunk() {
    let numbers = awkward_numbers().concat();
    for offset in (CHUNK - numbers.len() - 4 * BLOCK..CHUNK).step_by(7) {
        check(&[&vec![b' '; offset], &numbers[..]].concat());
    }
}

#[test]
fn input_that_ends_near_the_edge_of_a_buffer() {
    let text = awkward_numbers().concat().repeat(100);
    for edge in [super::tape::SMALL_INPUT, CHUNK] {
        (edge - 2..=edge + 2).for_each(|len| check(&text[..len]));
    }
}

#[test]
fn input_that_ends_at_every_offset() {
    let text = awkward_numbers().concat();
    for len in 0..text.len() {
        check(&text[..len]);
    }
}

#[test]
fn endless_runs_of_one_byte() {
    for byte in *b"_\"^O019x" {
        check(&vec![byte; 2 * CHUNK + 1]);
    }
}

#[test]
fn every_pair_of_bytes() {
    let pairs = (0..=u16::MAX).flat_map(u16::to_le_bytes);
    check(&pairs.collect::<Vec<u8>>());
}

#[test]
fn the_longest_answers_overflow_no_buffer() {
    // Sorting puts long numerals in places that are one byte each. These are on either side of
    // each width that is written in its own way.
    let widths = [1, 2, 3, 8, 9, 15, 16].map(|len| b"\"".repeat(len));
    for numeral in widths.into_iter().chain([Notation::diputs().encode(LARGEST)]) {
        check(&[[&numeral[..], b" "].concat().repeat(1000), b"0".repeat(1001)].concat());
    }
}

#[test]
fn runs_of_equal_values_of_every_length() {
    let values = [0, 1, 1023, 1024, 1025, 6912, 6913, 96_767, 34_836_480, LARGEST];
    for count in (1..8).chain([63, 64, 65, 300]) {
        let spell =
            |value: u64| [Notation::diputs().encode(value), format!(" {value} ").into()].concat();
        check(&values.map(|value| spell(value).repeat(count)).concat());
    }
}

#[test]
fn whole_blocks_of_each_small_value() {
    // Each mix of spellings of one and two bytes, among text of every byte value.
    let text = (0..=u8::MAX).filter(|byte| !b"0123456789O\"^'=~-,._".contains(byte));
    let places =
        text.cycle().zip([&b"0"[..], b"O", b"", b"O0", b"0"].into_iter().cycle()).take(900);
    let places: Vec<u8> = places.flat_map(|(byte, place)| [&[byte], place].concat()).collect();
    for value in (0..16).chain([72, 73, 144]) {
        check(&[&places[..], format!("{value} ").repeat(2000).as_bytes()].concat());
    }
}

#[test]
fn more_repeated_values_than_can_be_counted() {
    let value = |index: u64| if index % 3 == 0 { 77 } else { index % 9973 * 83_777 + 10 };
    check((0..40_000).map(|index| format!("{} ", value(index))).collect::<String>().as_bytes());
}

#[test]
fn small_values_are_counted_beside_large_ones() {
    // Each count from 0 to 19, on both sides of the last small value.
    let small = (8_000..10_020u64).flat_map(|value| vec![value; value as usize % 20]);
    let large = (0..300).map(|index| 20_000 + index % 70 * 1_000_003);
    check(small.chain(large).rev().map(|value| format!("{value} ")).collect::<String>().as_bytes());
}

#[test]
fn short_numbers_of_every_length_at_every_offset() {
    let numbers = "12,.9\"345^=~__6789'',,._10000-----.._87654321\"^'=~-,.0O99 ".repeat(9);
    for offset in 0..BLOCK {
        check(format!("{:offset$}{numbers}", "").as_bytes());
    }
}

#[test]
fn zeros_after_a_split_are_not_taken_for_a_short_number() {
    for offset in 0..2 * BLOCK {
        check(format!("{:offset$}900000000012{}", "", " 12".repeat(100)).as_bytes());
    }
}

#[test]
fn numerals_with_nothing_between_them() {
    // Each is a repeat too many after itself, and has a decimal of another length.
    let digits = Notation::diputs().digits;
    let full = digits.iter().map(|&(symbol, max)| vec![symbol; max.into()]);
    for count in [1, 7, 8, 64, 200] {
        check(&full.clone().flat_map(|numeral| numeral.repeat(count)).collect::<Vec<u8>>());
    }
}

#[test]
fn dense_places_keep_small_values_of_either_notation() {
    let spell =
        |value: u64| [Notation::diputs().encode(value), format!(" {value}O0x").into()].concat();
    check(
        &(0..300).flat_map(|value| [spell(value), b"1_3.".repeat(5)].concat()).collect::<Vec<u8>>(),
    );
}

/// Each of `values` in both notations, among one-byte numbers, often enough to be spelled beforehand.
fn common_values(values: &[u64]) -> Vec<u8> {
    let spell =
        |&value: &u64| [Notation::diputs().encode(value), format!("x{value}O1_").into()].concat();
    // One more value than a multiple of 7, so that each in turn asks for a slot.
    let round = [values.iter().flat_map(spell).collect(), b"77O".repeat(8 - 2 * values.len() % 7)];
    round.concat().repeat(16 + 1024 / values.len())
}

#[test]
fn common_values_on_both_sides_of_the_longest_spelling() {
    let of_len = |len: u64| len * u64::from(DIPUTS_DIGITS[8].2);
    let text = common_values(&[9, 10, 71, of_len(1), of_len(15), of_len(15) + 1, LARGEST]);
    for offset in 0..BLOCK {
        check(&[&vec![b' '; offset], &text[..]].concat());
    }
    check(&text.repeat(1 + 2 * CHUNK / text.len()));
}

#[test]
fn more_common_values_than_can_be_spelled() {
    let many: Vec<u64> = (10..3000).collect();
    check(&[common_values(&[13, 14]).repeat(20), common_values(&many)].concat());
}

#[test]
fn a_rare_value_at_every_offset_among_common_ones() {
    let rare = (0..2 * BLOCK).map(|len| format!("{}{}O", "O".repeat(len), 5000 + len));
    check(&[common_values(&[13, 14]), rare.collect::<String>().into()].concat());
}

#[test]
fn each_one_byte_number_at_every_offset_among_short_ones() {
    for byte in *b"0123456789O\"^'=~-,._ \xff" {
        let piece = |len| [&b"2,0-O4.1_ ".repeat(13)[..len], &[b'x', byte, b'x']].concat();
        check(&(BLOCK..2 * BLOCK).flat_map(piece).collect::<Vec<u8>>());
    }
}

#[test]
fn decimals_of_every_length_are_written() {
    let edges =
        (0..9).flat_map(|power| [10u64.pow(power) - 1, 10u64.pow(power), 10u64.pow(power) + 1]);
    check(
        &edges
            .flat_map(|value| [Notation::diputs().encode(value), vec![b' ']].concat())
            .collect::<Vec<u8>>(),
    );
}

#[test]
fn a_failed_read_or_write_is_an_error() {
    let error = solve(&mut Broken, &mut Vec::new()).unwrap_err();
    assert_eq!(error.to_string(), "cannot read the input: broken");
    for len in [100, 3 * CHUNK] {
        let result = solve(&mut &vec![b'x'; len][..], &mut &mut [0; 10][..]);
        assert!(matches!(result, Err(Error::Write(_))));
    }
}

#[test]
#[cfg(unix)]
fn the_vector_scan_stays_inside_its_buffer() {
    use super::{Kernel, portable};
    fn scan_all(cpu: impl Kernel, buffer: &mut [u8]) -> (Vec<u32>, usize) {
        let mut values = Vec::with_capacity(buffer.len());
        let scanned = cpu.scan(buffer, &mut vec![Default::default(); CHUNK / BLOCK], &mut values);
        let rest = &mut buffer[BLOCK + scanned.read..];
        portable::scan(rest, rest.len(), &mut values);
        (values, rest.len())
    }
    let text = [vec![0; BLOCK], Notation::diputs().encode(LARGEST).repeat(8)].concat();
    for len in BLOCK..text.len() {
        let (expected, _) = scan_all(Portable, &mut text[..len].to_vec());
        crate::testing::at_page_end(&text[..len], |buffer| {
            let (found, left) = with_best!(cpu => scan_all(cpu, buffer));
            assert_eq!(found, expected);
            assert!(left < 5 * BLOCK, "the scan left {left} bytes");
        });
    }
}

fn piece() -> impl Strategy<Value = Vec<u8>> {
    let value = || prop_oneof![0..20u64, 0..2000u64, 0..=LARGEST, LARGEST - 20..=LARGEST];
    prop_oneof![
        value().prop_map(|value| Notation::diputs().encode(value)),
        (value(), 0..9u64).prop_map(|(value, more)| (value + more).to_string().into_bytes()),
        (select(&b"_.,-~='^\"O09"[..]), 1..70usize).prop_map(|(byte, len)| vec![byte; len]),
        vec(select(&b"0123456789O\"^'=~-,._ \n"[..]), 0..30),
        vec(select(&b"_.,-019"[..]), 0..200),
        vec(any::<u8>(), 0..8),
    ]
}

proptest! {
    #![proptest_config(seeded::config(200))]

    #[test]
    fn numbers_finds_the_oracles_values(pieces in vec(piece(), 0..40)) {
        let text = pieces.concat();
        let values: Vec<u64> = crate::diputs::numbers(&text).map(|it| it.value.into()).collect();
        assert_eq!(values, Notation::diputs().list_values(&text));
    }

    #[test]
    fn random_texts(pieces in vec(piece(), 0..150), step in select(&[1, 7, usize::MAX][..])) {
        check_in_steps(&pieces.concat(), step);
    }
}

proptest! {
    #![proptest_config(seeded::config(8))]

    #[test]
    fn random_texts_of_several_chunks(pieces in vec(piece(), 5000..7000)) {
        check_in_steps(&pieces.concat(), 5000);
    }
}
