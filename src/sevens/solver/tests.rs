//! The vector and the portable path, each against the naive oracle.

use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{AFTER, ANSWER_ROOM, BEFORE, CHUNK, Error, Kernel, portable, solve, solve_on};
use crate::cpu::Portable;
use crate::testing::oracle::{Display, spell};
use crate::testing::{Broken, Trickle, seeded};

fn check_in_steps(input: &[u8], step: usize) {
    let expected = Display::SEVENS.solve(input);
    for is_portable in [false, true] {
        let (reader, mut answers) = (&mut Trickle::new(input, step), Vec::new());
        let result = match is_portable {
            true => solve_on(Portable, reader, &mut answers),
            false => solve(reader, &mut answers),
        };
        let bad_line = result.err().map(|error| match error {
            Error::Line { line, .. } => line,
            other => panic!("{other}"),
        });
        let found = (String::from_utf8(answers).unwrap(), bad_line);
        assert!(found == expected, "portable: {is_portable}, input: {}", input.escape_ascii());
    }
}

fn question(a: u64, b: u64) -> String {
    format!("{}+{}=", Display::SEVENS.encode(a), Display::SEVENS.encode(b))
}

/// What each kernel makes of one line, without the fallback parser.
fn kernel_answers(window: &[u8]) -> Vec<Option<String>> {
    fn answer(cpu: impl Kernel, window: &[u8]) -> Option<String> {
        let mut out = [0; ANSWER_ROOM];
        let super::Lengths { question, answer: len } =
            cpu.run(|| cpu.add(window.try_into().unwrap(), &mut out))?;
        assert_eq!(out[question - 1], b'=');
        Some(String::from_utf8_lossy(&out[..len]).into_owned())
    }
    vec![answer(Portable, window), with_best!(cpu => answer(cpu, window))]
}

fn window(line: &str) -> Vec<u8> {
    format!("{:0<BEFORE$}{line:\n<AFTER$}", "").into_bytes()
}

#[test]
fn the_quick_hash_agrees_with_the_phf_map_on_every_triplet() {
    let mut hits = 0;
    for bits in 0..1u32 << 24 {
        let [hundreds, tens, units, _] = bits.to_le_bytes();
        let digit = crate::sevens::digit([hundreds, tens, units]);
        assert!(portable::quick_digit([hundreds, tens, units]) == digit, "{bits:06x}");
        hits += usize::from(digit.is_some());
    }
    assert_eq!(hits, 10);
}

#[test]
fn the_kernels_answer_clean_lines_of_every_length() {
    let operands =
        (0..9).flat_map(|n| [0, 10u64.pow(n), 10u64.pow(n + 1) - 1, 123_456_789 / 10u64.pow(n)]);
    for (a, b) in itertools::iproduct!(operands.clone(), operands) {
        let expected = format!("{}{}\n", question(a, b), Display::SEVENS.encode(a + b));
        for answer in kernel_answers(&window(&question(a, b))) {
            assert_eq!(answer.as_ref(), Some(&expected));
        }
    }
}

#[test]
fn the_kernels_take_no_wrong_byte_for_part_of_a_clean_line() {
    let line = question(987_654_321, 102_030_405);
    for (at, byte) in itertools::iproduct!(0..line.len(), 0..=u8::MAX) {
        let mut window = window(&line);
        window[BEFORE + at] = byte;
        let text = window[BEFORE..].split_inclusive(|&byte| byte == b'=').next().unwrap();
        let (expected, _) = Display::SEVENS.solve(text);
        for answer in kernel_answers(&window).into_iter().flatten() {
            assert_eq!(answer, expected);
        }
    }
}

#[test]
#[cfg(unix)]
fn the_kernels_stay_inside_their_window() {
    crate::testing::at_page_end(&window(&question(999_999_999, 999_999_999)), |window| {
        assert!(kernel_answers(window).iter().all(Option::is_some));
    });
}

#[test]
fn clean_lines_never_leave_the_kernel_loop() {
    let mut stream = super::Stream::new();
    stream
        .refill(&mut &spell("[1]+[1]=\n[2]+[1]=\r\n[1]+[2]=\n [1]+[1]=\n").as_bytes()[..])
        .unwrap();
    stream.answer_clean_lines(Portable);
    assert_eq!(&stream.text[stream.start..stream.end], spell(" [1]+[1]=\n").as_bytes());
    assert_eq!((stream.line, stream.answers_len), (4, 36));
}

#[test]
fn untidy_lines_never_reach_the_fallback_parser() {
    let input = spell(" [1] +\t[1] = \n\n[2]+[1]\r\n \r\n[1]+[2]=\r[1] + [1]\n01 0+[1]=\n");
    let mut stream = super::Stream::new();
    stream.refill(&mut input.as_bytes()).unwrap();
    with_best!(cpu => stream.answer_usual_lines(cpu));
    assert_eq!(&stream.text[stream.start..stream.end], spell("01 0+[1]=\n").as_bytes());
    assert_eq!((stream.line, stream.answers_len), (7, 48));
}

#[test]
fn a_blank_inside_an_operand_is_an_error() {
    let line = question(987_654_321, 102_030_405);
    for (offset, line_end) in itertools::iproduct!(0..=line.len(), ["\n", "\r\n", "\r"]) {
        let (before, after) = line.split_at(offset);
        check_in_steps(format!("{before} {after}{line_end}{line}").as_bytes(), usize::MAX);
    }
}

#[test]
fn lines_across_the_end_of_a_chunk() {
    for end in ["\n", "\r\n", "\r"] {
        let clean = question(123_456_789, 87_654_321) + end;
        // Long blank lines fill most of the chunk, since the oracle is slow on questions.
        let padding = format!("{}\n", " ".repeat(1023)).repeat(CHUNK / 1024 - 1);
        for line in [clean.replace('+', " + "), clean.replace('=', end), clean] {
            let questions = line.repeat((CHUNK - padding.len()) / line.len() + 2);
            for blank_count in 0..=line.len() {
                // The error on the last line verifies the line count.
                let input = format!("{padding}{}{questions}?", " ".repeat(blank_count));
                check_in_steps(input.as_bytes(), usize::MAX);
            }
        }
    }
}

#[test]
fn stale_input_completes_no_line() {
    check_in_steps(spell("[1]+[1]=\n[1]+[1]").as_bytes(), 9);
    check_in_steps(spell("[1]+[1]=\r[1]+[1]=\n\n?").as_bytes(), 9);
}

#[test]
fn the_longest_answers_overflow_no_buffer() {
    let line = question(10u64.pow(18) - 1, 10u64.pow(18) - 1) + "\n";
    for short_lines in 0..15 {
        let input = spell("[1]+[1]=\n").repeat(short_lines) + &line.repeat(CHUNK / line.len());
        check_in_steps(input.as_bytes(), usize::MAX);
    }
}

#[test]
fn untidy_lines_fill_the_answer_buffer() {
    let clean = question(999_999_999, 999_999_999) + "\n";
    for line in [clean.replace('+', " + "), clean.replace('=', "")] {
        check_in_steps(line.repeat(2 * CHUNK / line.len()).as_bytes(), usize::MAX);
    }
}

#[test]
fn lines_around_the_longest() {
    for (len, line, step) in
        itertools::iproduct!(4094..4100, [spell("[1]+[1]="), "bye", ""], [1, usize::MAX])
    {
        check_in_steps(spell(&format!("{line:>len$}\n[1]+[1]")).as_bytes(), step);
        check_in_steps(format!("{line:<len$}").as_bytes(), step);
    }
}

#[test]
fn errors_name_the_column_and_the_cause() {
    let nineteen = spell("[1]").repeat(19) + spell("+[1]=");
    for (line, message) in [
        (spell("999+[1]="), "column 1: 999 is no digit's code"),
        (spell("[1]+[1]999="), "column 8: 999 is no digit's code"),
        (spell("01+[1]="), "column 1: incomplete code: each has three digits"),
        (spell("[1]*[1]="), "column 4: expected '+'"),
        (spell("[1] + ="), "column 7: expected a three-digit display code"),
        (spell("[1]+[1]+[1]="), "column 8: expected '=' or the end of the line"),
        (spell("[1]+[1]=[2]"), "column 9: unexpected text after '='"),
        (&nineteen, "column 55: an operand may have at most 18 digits"),
        (&" ".repeat(5000), "column 4097: a line may have at most 4096 bytes"),
    ] {
        let error = solve(&mut format!("\n{line}\n").as_bytes(), &mut Vec::new()).unwrap_err();
        assert_eq!(error.to_string(), format!("line 2, {message}"));
    }
}

#[test]
fn a_failed_read_keeps_the_answers_before_it() {
    let mut answers = Vec::new();
    let error =
        solve(&mut std::io::Read::chain(spell("[1]+[1]=\n[1]").as_bytes(), Broken), &mut answers);
    assert_eq!(error.unwrap_err().to_string(), "cannot read the input: broken");
    assert_eq!(answers, spell("[1]+[1]=[2]\n").as_bytes());
}

fn line() -> impl Strategy<Value = String> {
    let operand = || (1..19u32).prop_flat_map(|digits| 0..10u64.pow(digits));
    let blank = || select(&["", "", "", " ", "\t "][..]);
    let untidy =
        (operand(), operand(), [blank(), blank(), blank(), blank()], select(&["=", "", "= "][..]));
    let special =
        vec!["BYE", " bye bye", spell("[1]+"), spell("[01]+[1]="), spell("\u{FEFF}[1]+[1]=")];
    let line = prop_oneof![
        60 => (0..1_000_000_000u64, 0..1_000_000_000u64).prop_map(|(a, b)| question(a, b)),
        60 => (operand(), operand()).prop_map(|(a, b)| question(a, b)),
        60 => untidy.prop_map(|(a, b, [w, x, y, z], sign)| {
            format!("{w}{}{x}+{y}{}{z}{sign}", Display::SEVENS.encode(a), Display::SEVENS.encode(b))
        }),
        10 => blank().prop_map(str::to_owned),
        1 => select(special).prop_map(str::to_owned),
        1 => "[0136+= ]{1,12}",
    ];
    (line, select(&["\n", "\n", "\r\n", "\r"][..])).prop_map(|(line, end)| line + end)
}

proptest! {
    #![proptest_config(seeded::config(200))]

    #[test]
    fn decode_agrees_with_the_phf_reader(
        digits in vec(0..10u64, 0..23),
        junk in "[0-9 +]{0,3}",
        junk_index in 0..40usize,
    ) {
        let mut triplets: Vec<_> = digits.iter().map(|&digit| Display::SEVENS.encode(digit)).collect();
        if junk_index <= triplets.len() {
            triplets.insert(junk_index, junk);
        }
        let text = triplets.concat();
        let expected = crate::sevens::decode_with(text.as_bytes(), crate::sevens::digit);
        assert_eq!(crate::sevens::decode(&text), expected);
    }

    #[test]
    fn random_lines(
        lines in vec(line(), 0..60),
        cut in 0..3usize,
        step in select(&[1, 7, 100, usize::MAX][..]),
    ) {
        let input = lines.concat().into_bytes();
        check_in_steps(&input[..input.len().saturating_sub(cut)], step);
    }
}
