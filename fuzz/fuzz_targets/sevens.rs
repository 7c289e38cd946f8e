//! The Sevens solver against its oracle.

#![no_main]

#[path = "../../tests/common/oracle.rs"]
mod oracle;

use std::io::Read;

use numtab::sevens::{Error, solve};
use oracle::Display;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Ten control bytes stand for whole triplets, or few inputs would get past their first line.
    let spell = |&byte: &u8| match byte {
        0..9 => Display::SEVENS.encode(byte.into()).into_bytes(),
        11 => Display::SEVENS.encode(9).into_bytes(),
        _ => vec![byte],
    };
    let input: Vec<u8> = data.iter().flat_map(spell).collect();
    let (first_read, rest) = input.split_at(input.len() / 3);
    let mut answers = Vec::new();
    let bad_line = solve(first_read.chain(rest), &mut answers).err().map(|error| match error {
        Error::Line { line, .. } => line,
        other => panic!("{other}"),
    });
    if !matches!(input[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
        assert_eq!((String::from_utf8(answers).unwrap(), bad_line), Display::SEVENS.solve(&input));
    }
});
