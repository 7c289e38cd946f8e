//! `validate`, `check`, `generate` and `explain` follow the problem statements.

use crate::common::oracle::{Display, Notation};
use crate::common::published::{DIPUTS_DIGITS, DIPUTS_MAX_VALUE};
use crate::common::{NUMTAB, Ran, Scratch, numtab, spell, utf16};
use pretty_assertions::assert_eq;

#[test]
fn validate_holds_sevens_to_the_statement() {
    let (nines, too_long) =
        (spell("[9]").repeat(9), spell("[1]").repeat(100) + spell("+[1]=\nBYE\n"));
    for (input, message) in [
        ("", "line 1: the last line must be BYE"),
        ("BYE\n", "line 1: at least one case"),
        (spell("[1]+[1]=\n"), "line 2: the last line must be BYE"),
        (spell("[1]+[1]=\nBYE"), "line 2: every line must end in LF"),
        (spell("[1]+[1]=\nBYE\n\n"), "line 3: nothing may follow BYE"),
        (spell("[1]+[1]=\r\nBYE\r\n"), "line 1: lines must end in LF"),
        (spell("[1]+[1]=\nbye\n"), "line 2: expected A+B= or BYE"),
        (spell("[1]+[1]\nBYE\n"), "line 1: expected A+B= or BYE"),
        (spell("\n[1]+[1]=\nBYE\n"), "line 1: expected A+B= or BYE"),
        (spell("[1]+ [1]=\nBYE\n"), "line 1: column 5: expected a three-digit"),
        (spell("[1]+999=\nBYE\n"), "line 1: column 5: 999 is no digit's code"),
        (spell("[0]+[1]=\nBYE\n"), "line 1: a must be positive"),
        (spell("[1]+[01]=\nBYE\n"), "line 1: b must have no leading zero"),
        (spell(&format!("{nines}+[1]=\nBYE\n")), "line 1: a + b must be below 1000000000"),
        (&too_long, "line 1: the line is too long"),
    ] {
        numtab("validate sevens", input).ends(3, &format!("FAIL {message}"));
        numtab("validate sevens --protocol icpc", input).ends(43, message);
    }
    let largest = spell(&format!("{}[8]+[1]=\nBYE\n", spell("[9]").repeat(8)));
    numtab("validate sevens", largest).ok();
    numtab("validate sevens --protocol icpc", largest).ends(42, "");
    numtab("validate sevens absent.in", "").ends(3, "FAIL absent.in: ");
}

#[test]
fn validate_holds_diputs_to_its_sizes() {
    let text = "x\n".repeat(499_999);
    let long = (2..10).find(|&value| Notation::diputs().encode(value).len() > 1).unwrap();
    numtab("validate diputs", "").ok();
    numtab("validate diputs", text.clone() + "x1").ok();
    numtab("validate diputs", text.clone() + "xxx")
        .ends(3, "FAIL line 500000: the input passes the limit");
    numtab("validate diputs", format!("{text}x{long}"))
        .ends(3, "FAIL line 500000: the answer passes the limit");
    numtab("validate diputs", utf16("1", u16::to_le_bytes))
        .ends(3, "FAIL line 1: the input is UTF-16");
}

/// Its values are only 0 and 1, whose numerals depend on no `max`.
pub const INPUT: &str = "a 1\nb 0 _ c\n";
pub const ANSWER: &str = "a O\nb _ 1 c\n";

fn check(problem: &str, input: &str, output: impl AsRef<[u8]>, answer: &str) -> Ran {
    let scratch = Scratch::new();
    scratch.write("in", input);
    scratch.write("out", output);
    scratch.write("ans", answer);
    let ran = scratch.numtab(&format!("check {problem} in out ans report"));
    assert!(ran.stderr.ends_with(&format!(" {}\n", scratch.read("report"))));
    ran
}

#[test]
fn check_forgives_only_crlf_and_white_space_at_the_end() {
    for output in [ANSWER, "a O\r\nb _ 1 c\r\n", "a O\nb _ 1 c", "a O\nb _ 1 c \t\n\r\n"] {
        check("diputs", INPUT, output, ANSWER).ends(0, "ok ");
    }
    check("diputs", "1\r\n0\r\n", "_\nO", "_\r\nO\r\n").ends(0, "ok ");
    for output in ["a O \nb _ 1 c\n", " a O\nb _ 1 c\n", "a O\rb _ 1 c\n", "a O\nb _ 1 c\n\0", ""] {
        check("diputs", INPUT, output, ANSWER).ends(1, "wrong answer line ");
    }
}

#[test]
fn check_names_the_first_difference_and_its_source() {
    for (output, message) in [
        (
            "a O\r\nb _ 2 c\r\n",
            "line 2, column 5: expected `b _ 1 c\\n`, found `b _ 2 c\\n` (in the place of input \
             number 3, `_`, at line 2, column 5; the count is odd, so values are sorted)",
        ),
        (
            "a OO\n",
            "line 1, column 4: expected `a O\\n`, found `a OO\\n` (in the place of input number 1, `1`",
        ),
        ("a O\nb _ 1 d\n", "(text from input line 2, column 7)"),
        ("a O\n", "line 2, column 1: expected `b _ 1 c\\n`, found the end of the output"),
        (
            "a O\nb _ 1 c\nmore",
            "expected the end of the output, found `more` (at the end of the input)",
        ),
    ] {
        check("diputs", INPUT, output, ANSWER).ends(1, message);
    }
    check("sevens", spell("[1]+[1]=\n[2]+[1]=\nBYE\n"), spell("[1]+[1]=[2]\n[2]+[1]=[2]\n"), spell("[1]+[1]=[2]\n[2]+[1]=[3]\n"))
        .ends(1, spell("line 2, column 10: expected `[2]+[1]=[3]\\n`, found `[2]+[1]=[2]\\n` (from input line 2, `[2]+[1]=`)"));
}

#[test]
fn check_cuts_a_huge_binary_output_short() {
    let ran = check("diputs", INPUT, vec![0xFF; 5_000_000], ANSWER);
    ran.ends(1, "\\xff\\xff`...");
    assert!(ran.stderr.len() < 400);
}

#[test]
fn check_blames_the_jury_for_its_own_faults() {
    check("diputs", INPUT, "wrong", "wrong")
        .ends(3, "FAIL ans: the jury's answer is wrong at line 1");
    check("sevens", spell("999+[1]=\n"), "", "").ends(3, "FAIL in: line 1, column 1");
    let scratch = Scratch::new();
    scratch.write("in", INPUT);
    scratch.write("ans", ANSWER);
    scratch.numtab("check diputs in absent ans").ends(2, "wrong output format absent: ");
    for arguments in [
        "diputs in ans absent",
        "diputs absent ans ans",
        "diputs in ans",
        "roman in ans ans",
        "diputs --what",
    ] {
        scratch.numtab(&format!("check {arguments}")).ends(3, "FAIL ");
    }
}

#[test]
fn check_speaks_the_icpc_protocol() {
    let scratch = Scratch::new();
    scratch.write("in", INPUT);
    scratch.write("ans", ANSWER);
    scratch.write("feedback/old", "");
    let judge = |paths: &str, output: &str| {
        scratch.feed(NUMTAB, &format!("check diputs --protocol icpc {paths}"), output.as_bytes())
    };
    judge("in ans feedback/", ANSWER).ends(42, "");
    judge("in ans feedback", "a _").ends(43, "");
    assert!(scratch.read("feedback/judgemessage.txt").starts_with("wrong answer line 1, column 3"));
    judge("in in feedback", ANSWER).ends(3, "FAIL ");
    judge("in ans absent", ANSWER).ends(3, "FAIL ");
}

#[test]
fn generated_suites_are_valid_and_right() {
    let scratch = Scratch::new();
    for problem in ["diputs", "sevens"] {
        scratch.numtab(&format!("generate {problem} --out {problem} --seed 99")).ok();
        let suite = scratch.suite(problem);
        assert!(suite.len() >= 10);
        for (name, input, answer) in suite {
            scratch.numtab(&format!("validate {problem} {problem}/{name}.in")).ok();
            let expected = match problem {
                "diputs" => Notation::diputs().solve(&input),
                _ => Display::SEVENS.solve(&input).0.into_bytes(),
            };
            assert!(answer == expected, "{name}");
            let size = input.len().max(answer.len());
            assert!(
                !name[3..].starts_with("limit") || (970_000..=1_000_000).contains(&size),
                "{name}"
            );
        }
    }
    assert_eq!(
        scratch.read("diputs/06-example-6.in"),
        spell("1\n2\n020\n<2><1>\n<72>A<72>\n<16>\n0\n")
    );
    assert!(
        scratch
            .read("diputs/65-multibyte-characters.ans")
            .contains(spell("\n<12>\u{B2}<7> \u{B2} 4\u{B2}4\n"))
    );
    assert_eq!(scratch.read("sevens/01-example-1.in"), spell("[131]+[13]=\n[41]+[1]=\nBYE\n"));
}

#[test]
fn typical_suites_are_plain_lines_and_keep_the_examples() {
    let scratch = Scratch::new();
    scratch.numtab("generate diputs --typical --out .").ok();
    let suite = scratch.suite(".");
    assert!(suite.len() > 30);
    for (name, input, _) in suite {
        assert!(
            input.ends_with(b"\n") && input.iter().all(|byte| matches!(byte, 10 | 32..=126)),
            "{name}"
        );
    }
    assert_eq!(scratch.read("02-example-2.ans"), spell("O<20>\n"));
}

#[test]
fn generate_overwrites_nothing_unless_told_to() {
    let scratch = Scratch::new();
    scratch.write("tests/02-one-case.out", "mine");
    scratch
        .numtab("generate sevens --out tests --answer-ext out")
        .ends(1, "02-one-case.out: already exists");
    assert_eq!(std::fs::read_dir(scratch.path("tests")).unwrap().count(), 1);
    scratch.numtab("generate sevens --out tests --answer-ext out --force").ok();
    assert_eq!(scratch.read("tests/02-one-case.out"), spell("[1]+[1]=[2]\n"));
    scratch
        .numtab("generate sevens --out other --answer-ext in")
        .ends(2, "other than the inputs' own");
}

/// The table of `explain`, for rows of a position, a number's text, and why that ends.
fn format_explanation(rows: &[(&str, &str, &str)]) -> String {
    let heading = ["place", "text", "value", "stopped because", "written"].map(str::to_owned);
    let mut table = vec![heading];
    for &(position, text, stop) in rows {
        let (value, written) = match text.parse() {
            Ok(value) => (value, String::from_utf8(Notation::diputs().encode(value)).unwrap()),
            Err(_) => {
                let (value, _) = Notation::diputs().read_numeral(text.as_bytes());
                (value, value.to_string())
            }
        };
        table.push([position.into(), text.into(), value.to_string(), stop.into(), written]);
    }
    let [a, b, c, d] =
        [0, 1, 2, 3].map(|column| table.iter().map(|row| row[column].len()).max().unwrap());
    let format_row = |[position, text, value, stop, written]: [String; 5]| {
        format!("{position:a$}  {text:b$}  {value:>c$}  {stop:d$}  {written}\n")
    };
    table.into_iter().map(format_row).collect()
}

#[test]
fn explain_gives_a_row_for_each_number() {
    let (run, largest) = ("_".repeat(DIPUTS_DIGITS[0].1.into()), DIPUTS_MAX_VALUE.to_string());
    let expected = format_explanation(&[
        ("1:1", &run, "next symbol is a repeat too many"),
        (&format!("1:{}", run.len() + 1), "_", "next symbol is more significant"),
        (&format!("1:{}", run.len() + 2), ".", "next byte cannot continue it"),
        ("1001:1", "0", "zero is a whole number"),
        ("1001:2", &largest, &format!("next digit would pass {largest}")),
        (&format!("1001:{}", largest.len() + 2), "4", "end of input"),
    ]) + "6 numbers: an even count, so the values are not sorted\n";
    let input = format!("{run}_.{}0{largest}4", "\n".repeat(1000));
    assert_eq!(numtab("explain diputs", input).ok(), expected);
    let sorted = numtab("explain diputs", utf16("2 O _", u16::to_le_bytes)).ok();
    let written: Vec<_> = sorted.lines().filter_map(|line| line.split(' ').next_back()).collect();
    assert_eq!(written, ["written", "O", "1", "2", "sorted"]);
    assert!(sorted.ends_with("3 numbers: an odd count, so the values are sorted\n"));
}
