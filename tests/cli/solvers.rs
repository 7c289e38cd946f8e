//! `diputs`, `sevens`, `encode` and `decode` give the expected answers and errors.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use crate::common::oracle::Notation;
use crate::common::published::{
    DIPUTS_DIGITS, DIPUTS_EXAMPLES, DIPUTS_MAX_VALUE, DIPUTS_NUMERALS, SEVENS_EXAMPLE,
};
use crate::common::{NUMTAB, Scratch, numtab, spell, utf16};
use pretty_assertions::assert_eq;

#[test]
fn diputs_examples() {
    for (input, output) in DIPUTS_EXAMPLES {
        assert_eq!(numtab("diputs", input).ok(), output, "DIPUTS_EXAMPLES in published.rs");
    }
    for input in ["", "_.", "Hello, world.", "9000000000", "\u{FEFF}é 1\r\n"] {
        assert_eq!(numtab("diputs", input).stdout, Notation::diputs().solve(input.as_bytes()));
    }
}

#[test]
fn sevens_example() {
    let (input, output) = SEVENS_EXAMPLE;
    assert_eq!(numtab("sevens", input).ok(), output, "SEVENS_EXAMPLE in published.rs");
}

#[test]
fn diputs_passes_any_bytes_through() {
    assert_eq!(numtab("diputs", b"\0\xFF1\x80").stdout, b"\0\xFF_\x80");
    // As UTF-16 this is valid, but has no ASCII character. Every command takes it for bytes.
    assert_eq!(numtab("diputs", b"\xFF\xFE1 0 ").stdout, b"\xFF\xFE_ O ");
    numtab("validate diputs", b"\xFF\xFE1 2 ").ok();
    assert!(numtab("explain diputs", b"\xFF\xFE1 2 ").ok().contains("2 numbers"));
    // These start like UTF-16, but have an odd length and half a surrogate pair.
    assert_eq!(numtab("diputs", b"\xFF\xFE1\x000").stdout, b"\xFF\xFE_\0O");
    assert_eq!(numtab("diputs", b"\xFF\xFE1\0\0\xD8").stdout, b"\xFF\xFE_\0\0\xD8");
}

#[test]
fn utf16_is_read_as_its_text() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        // Long enough that some surrogate pair is split between two reads.
        let smiles = "é🙂".repeat(9000);
        assert_eq!(
            numtab("diputs", utf16(&format!("{smiles}2 O _"), order)).ok(),
            smiles + "O 1 2"
        );
        assert_eq!(
            numtab("sevens", utf16(spell("[1]+[1]=\r\nBYE\r\n"), order)).ok(),
            spell("[1]+[1]=[2]\n")
        );
        assert_eq!(numtab("diputs", utf16("", order)).stdout, utf16("", order));
        assert_eq!(numtab("sevens", utf16("", order)).ok(), "");
        // Only the first mark is one.
        assert_eq!(numtab("diputs", utf16("\u{FEFF}€€€1", order)).ok(), "\u{FEFF}€€€_");
    }
    let mut cut_short = utf16(spell("[1]+[1]=\n[1]+[1]"), u16::to_le_bytes);
    cut_short.push(b'=');
    numtab("sevens", cut_short).ends(1, "<stdin>:2:8: ");
}

#[test]
fn sevens_forgives_untidy_input() {
    for input in [
        spell("[131]+[13]=\n[41]+[1]=\nBYE\n"),
        spell("[131]+[13]=\r\n[41]+[1]=\r\nBYE\r\n"),
        spell("[131]+[13]=\r[41]+[1]=\rBYE\r"),
        spell("\u{FEFF}[131]+[13]=\n\n \n[41]+[1]=\nBYE"),
        spell(" [131]\t+ [13] = \n[41]+[1]\nbye\n"),
        spell("[131]+[13]=\n[41]+[1]="),
        spell("[131]+[13]=\n[41]+[1]=\nBYE\n[1]+[1]=\nanything"),
    ] {
        assert_eq!(numtab("sevens", input).ok(), spell("[131]+[13]=[144]\n[41]+[1]=[42]\n"));
    }
}

#[test]
fn sevens_adds_outside_the_statements_range() {
    assert_eq!(
        numtab("sevens", spell("[0]+[0]=\n[01]+[02]=\n")).ok(),
        spell("[0]+[0]=[0]\n[01]+[02]=[3]\n")
    );
    let question = format!("{0}+{0}=", spell("[9]").repeat(18));
    assert_eq!(
        numtab("sevens", &question).ok(),
        spell(&format!("{question}[1]{}[8]\n", spell("[9]").repeat(17)))
    );
}

#[test]
fn sevens_prints_the_answers_before_an_error() {
    let scratch = Scratch::new();
    scratch.write("sums.txt", spell("[1]+[1]=\r\n\r\n[1]+999=\r\n[1]+[1]=\r\n"));
    let ran = scratch.numtab("sevens sums.txt");
    assert_eq!(ran.text(), spell("[1]+[1]=[2]\n"));
    ran.ends(1, "numtab: sums.txt:3:5: 999 is no digit's code\n");
}

#[test]
fn sevens_answers_a_line_before_the_next_arrives() {
    let mut command = Command::new(NUMTAB);
    let mut child =
        command.arg("sevens").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    for line in [spell("[1]+[1]=\n"), spell("[1] + [1]\r")] {
        input.write_all(line.as_bytes()).unwrap();
        let mut answer = String::new();
        output.read_line(&mut answer).unwrap();
        assert_eq!(answer, spell("[1]+[1]=[2]\n"));
    }
    input.write_all(b"BYE\n").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn input_comes_from_a_file_or_a_dash() {
    let scratch = Scratch::new();
    scratch.write("-in", "020");
    assert_eq!(scratch.numtab("diputs ./-in").ok(), spell("O<20>"));
    assert_eq!(scratch.numtab("diputs -- -in").ok(), spell("O<20>"));
    assert_eq!(numtab("diputs -", "020").ok(), spell("O<20>"));
    assert_eq!(numtab("sevens -", spell("[1]+[1]")).ok(), spell("[1]+[1]=[2]\n"));
    scratch.numtab("diputs absent").ends(1, "numtab: absent: ");
    scratch.numtab("sevens .").ends(1, "numtab: .: ");
}

#[test]
fn diputs_refuses_a_file_past_a_gibibyte() {
    let scratch = Scratch::new();
    std::fs::File::create(scratch.path("sparse")).unwrap().set_len((1 << 30) + 1).unwrap();
    scratch.numtab("diputs sparse").ends(1, "sparse: the input is longer than 1 GiB");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let scratch = Scratch::new();
    scratch.write("in", spell("[1]+[1]=\n").repeat(200_000));
    for problem in ["diputs", "sevens"] {
        let mut command = scratch.command(NUMTAB);
        let mut child = command
            .args([problem, "in"])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
#[cfg(unix)]
fn a_closed_standard_stream_is_an_empty_one() {
    let scratch = Scratch::new();
    let script = "\"$0\" diputs <&- && \"$0\" generate sevens --out . >&- 2>&-";
    let ran = crate::common::run(scratch.command("sh").args(["-c", script, NUMTAB]), "");
    assert_eq!(
        (ran.ok().as_str(), scratch.read("02-one-case.ans").as_str()),
        ("", spell("[1]+[1]=[2]\n"))
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in ["diputs", "sevens", "encode diputs 1", "show", "explain diputs", "--help"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let ran = crate::common::run(
            Command::new(NUMTAB).args(arguments.split(' ')).stdout(full),
            spell("[1]+[1]=\n"),
        );
        ran.ends(1, "cannot write the output");
    }
}

#[test]
fn encode_and_decode_take_one_number_an_argument() {
    for (value, numeral) in DIPUTS_NUMERALS {
        let found = numtab(&format!("encode diputs {value} 0"), "").ok();
        assert_eq!(found, format!("{numeral}\nO\n"), "DIPUTS_NUMERALS in published.rs");
        assert_eq!(numtab(&format!("decode diputs {numeral} O"), "").ok(), format!("{value}\n0\n"));
    }
    let decode =
        |rest| numtab(&format!("decode tests/fixtures/format-1/diputs.toml {rest}"), "").ok();
    assert_eq!(decode("-._ O - -- ---"), "76\n0\n72\n144\n216\n");
    assert_eq!(decode("--"), "144\n");
    assert_eq!(decode("-- -- -"), "144\n72\n");
    assert_eq!(numtab("encode sevens 13 0", "").ok(), spell("[13]\n[0]\n"));
    assert_eq!(numtab(spell("decode sevens [144] [01]"), "").ok(), "144\n1\n");
    let largest = numtab("encode sevens 18446744073709551615", "").ok();
    assert_eq!(numtab(&format!("decode sevens {largest}"), "").ok(), "18446744073709551615\n");
}

#[test]
fn encode_and_decode_say_what_is_wrong() {
    let too_large = format!("the largest value with a numeral is {DIPUTS_MAX_VALUE}");
    let max_count = usize::from(DIPUTS_DIGITS[0].1);
    for (arguments, message) in [
        (&*format!("encode diputs {}", DIPUTS_MAX_VALUE + 1), &*too_large),
        ("encode diputs 99999999999999999999999", &too_large),
        ("encode sevens 18446744073709551616", "the value is past 18446744073709551615"),
        ("encode diputs -1", "`-1`: expected a whole decimal number"),
        ("decode diputs _.", "column 2: the numeral has ended: next symbol is more significant"),
        (
            &format!("decode diputs ._{}", "_".repeat(max_count)),
            &format!(
                "column {}: the numeral has ended: next symbol is a repeat too many",
                max_count + 2
            ),
        ),
        ("decode diputs OO", "column 2: the numeral has ended: zero is a whole number"),
        ("decode diputs _x", "column 2: the numeral has ended: next byte cannot continue it"),
        ("decode diputs 12", "column 1: expected a numeral"),
        (spell("decode sevens [1]01"), "column 4: incomplete code"),
        (spell("decode sevens [1]+"), "column 4: expected a three-digit display code"),
        (&format!("decode sevens {}", spell("[9]").repeat(20)), "column 58: the value is past"),
    ] {
        numtab(arguments, "").ends(1, message);
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in ["", "roman", "diputs a b", "diputs --fast", "encode", "validate roman"] {
        numtab(arguments, "").ends(2, "--help");
    }
}

#[test]
fn help_starts_with_the_solvers_and_every_command_has_an_example() {
    let help = numtab("--help", "").ok();
    let rows = help
        .lines()
        .take_while(|&line| line != "Options:")
        .filter_map(|line| line.strip_prefix("  "));
    let commands: Vec<_> = rows.filter_map(|row| row.split(' ').next()).collect();
    assert_eq!((&commands[..2], commands.len()), (&["diputs", "sevens"][..], 16));
    let completions = numtab("completions bash", "").ok();
    for command in commands {
        let help = numtab(&format!("{command} --help"), "").ok();
        assert!(help.split_once("Example:").unwrap().1.contains(&format!("numtab {command}")));
        assert!(completions.contains(command));
        for line in help.lines() {
            assert!(line.len() <= 120, "{command}: {line}");
            // An argument's description follows its name, after at least two spaces.
            if line.starts_with("  ") && line.trim_start().starts_with(['-', '<', '[']) {
                let description = line.trim_start().split_once("  ").map(|(_, rest)| rest.trim());
                assert!(description.is_some_and(|it| !it.starts_with('[')), "{command}: {line}");
            }
        }
    }
}
