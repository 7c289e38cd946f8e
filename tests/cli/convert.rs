//! `encode` and `decode` with any table, and with numbers from the standard input.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::common::{NUMTAB, Scratch, numtab, utf16};

const ROMAN: &str = "kind = 'numerals'\nzero = 'N'\ndigits = [
    { symbol = 'I', max = 4 }, { symbol = 'V', max = 1 }, { symbol = 'X', max = 4 },
    { symbol = 'L', max = 1 }, { symbol = 'C', max = 4 }, { symbol = 'D', max = 1 },
    { symbol = 'M', max = 3 },\n]";

#[test]
fn numerals_table_file_converts_both_ways() {
    let scratch = Scratch::new();
    scratch.write("roman.toml", ROMAN);
    assert_eq!(scratch.numtab("encode roman.toml 1994 0").ok(), "MDCCCCLXXXXIIII\nN\n");
    assert_eq!(scratch.numtab("decode roman.toml MDCCCCLXXXXIIII N").ok(), "1994\n0\n");
    for value in ["4000", "4294967296", "99999999999999999999999"] {
        let ran = scratch.numtab(&format!("encode roman.toml {value}"));
        ran.ends(1, "the largest value with a numeral is 3999");
    }
    scratch.numtab("decode roman.toml IV").ends(1, "column 2: the numeral has ended: next symbol");
    scratch.numtab("encode absent.toml 1").ends(1, "absent.toml: no such file");
}

#[test]
fn font_converts_digits_to_triplets() {
    assert_eq!(numtab("encode hex 12 0", "").ok(), "006091\n063\n");
    assert_eq!(numtab("decode hex 006091 063006", "").ok(), "12\n1\n");
    // This is the code of A.
    numtab("decode hex 006119", "").ends(1, "column 4: 119 is no digit's code");
}

#[test]
fn standard_input_holds_the_table_or_the_numbers() {
    assert_eq!(numtab("encode - 6", ROMAN).ok(), "VI\n");
    numtab("encode -", ROMAN).ends(2, "cannot both come from the standard input");
    assert_eq!(numtab("encode hex 1", "2\n").ok(), "006\n");
    assert_eq!(numtab("decode diputs", numtab("encode diputs 144 1", "").ok()).ok(), "144\n1\n");
}

#[test]
fn lines_are_read_as_people_save_them() {
    let windows = "1\r\n\r\n 2\t\r\n";
    for input in [
        b"1\n2".to_vec(),
        b"1\r2\r".to_vec(),
        "\u{FEFF}1\n \n\u{FEFF}2\n".into(),
        windows.into(),
        utf16(windows, u16::to_le_bytes),
        utf16(windows, u16::to_be_bytes),
    ] {
        assert_eq!(numtab("encode hex", input).ok(), "006\n091\n");
    }
    assert_eq!(numtab("encode hex", "").ok(), "");
}

#[test]
fn bad_line_follows_the_earlier_answers() {
    // Some CRLF is split between two reads.
    let ran = numtab("encode hex", "1\r\n".repeat(70_000) + "\r\n1 2\r\n3\r\n");
    assert!(ran.text() == "006\n".repeat(70_000));
    ran.ends(1, "numtab: <stdin>:70002: `1 2`: expected a whole decimal number");

    assert_eq!(numtab("encode hex", format!("{:>4096}\n", 1)).ok(), "006\n");
    numtab("encode hex", format!("1\n{:>4097}\n", 1))
        .ends(1, "<stdin>:2: a line may have at most 4096 bytes");
}

#[test]
fn each_line_is_answered_or_refused_before_the_input_ends() {
    let mut command = Command::new(NUMTAB);
    command.args(["encode", "hex"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let answers = ["1\n", "2\r"].map(|line| {
        input.write_all(line.as_bytes()).unwrap();
        output.next().unwrap().unwrap()
    });
    assert_eq!(answers.iter().join(" "), "006 091");
    input.write_all(&[b'0'; 4097]).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
