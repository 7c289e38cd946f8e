//! The checker against a plain comparison, one byte at a time.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{BUFFER_LEN, Checker, Difference};
use crate::problem::Problem;
use crate::seeded;

/// The bytes of `text` with their offsets. A CRLF is an LF at the offset of its CR.
fn list_normalized_bytes(text: &[u8]) -> Vec<(usize, u8)> {
    let mut bytes = Vec::new();
    for (offset, &byte) in text.iter().enumerate() {
        match bytes.last_mut() {
            Some((_, last @ b'\r')) if byte == b'\n' => *last = byte,
            _ => bytes.push((offset, byte)),
        }
    }
    bytes
}

fn compare_naively(answer: &[u8], output: &[u8]) -> Option<Difference> {
    let (expected, found) = (list_normalized_bytes(answer), list_normalized_bytes(output));
    let index = expected.iter().zip(&found).take_while(|(a, b)| a.1 == b.1).count();
    let mut unmatched = expected[index..].iter().chain(&found[index..]);
    unmatched.any(|(_, byte)| !b" \t\n\x0B\x0C\r".contains(byte)).then(|| Difference {
        answer_offset: expected.get(index).map_or(answer.len(), |&(offset, _)| offset),
        output_offset: found.get(index).map_or(output.len(), |&(offset, _)| offset),
        found: found[index..].iter().take(41).map(|&(_, byte)| byte).collect(),
    })
}

fn assert_matches_naive_comparison(answer: &[u8], output: &[u8]) {
    let problem = Problem::Diputs;
    let checker = Checker { problem, input: Vec::new(), answer: answer.to_vec(), skips_bom: true };
    let tail = |text: &[u8]| text[text.len().saturating_sub(60)..].escape_ascii().to_string();
    let found = checker.find_difference(output).unwrap();
    assert_eq!(found, compare_naively(answer, output), "{} and {}", tail(answer), tail(output));
}

#[test]
fn line_ends_match_at_the_edge_of_the_read_buffer() {
    let endings = ["", "\n", "\r", "\r\n", "\r\r\n", "\r\nx", "\nx", "\rx", "\r\r\nx", "\n\nx"];
    for prefix_len in BUFFER_LEN - 3..=BUFFER_LEN {
        let prefix = "x".repeat(prefix_len);
        for (expected, found) in itertools::iproduct!(endings, endings) {
            let (answer, output) = (prefix.clone() + expected, prefix.clone() + found);
            assert_matches_naive_comparison(answer.as_bytes(), output.as_bytes());
        }
    }
}

/// A part of the answer, and the part of the output that stands for it.
fn generate_pair() -> impl Strategy<Value = (String, String)> {
    let line_end = || select(&["\n", "\r\n"][..]).prop_map(str::to_owned);
    prop_oneof![
        10 => "[ab \r]{0,40}".prop_map(|text| (text.clone(), text)),
        10 => (line_end(), line_end()),
        1 => ("[a \r\n]{0,3}", "[a \r\n]{0,3}"),
    ]
}

proptest! {
    #![proptest_config(seeded::config(2000))]

    #[test]
    fn random_outputs_match_the_naive_comparison(pairs in vec(generate_pair(), 0..20)) {
        let (answer, output): (String, String) = pairs.into_iter().unzip();
        assert_matches_naive_comparison(answer.as_bytes(), output.as_bytes());
    }
}
