//! A package's two validators agree with `validate` and `check`. CI also holds both packages to
//! `verifyproblem`.

use itertools::Itertools;
use oorandom::Rand32;
use pretty_assertions::assert_eq;
use walkdir::WalkDir;

use crate::common::{NUMTAB, Scratch, spell, utf16};

const STRICT_C: &str = "-std=c99 -O1 -Wall -Wextra -pedantic -Werror \
    -fsanitize=address,undefined -fno-sanitize-recover";

#[test]
fn a_package_is_text_alone_and_overwrites_nothing() {
    let scratch = Scratch::new();
    scratch.write("p/problem.yaml", "mine");
    scratch.numtab("package diputs --out p").ends(1, "problem.yaml: already exists");
    assert_eq!(std::fs::read_dir(scratch.path("p")).unwrap().count(), 1);
    scratch.numtab("package diputs --out p --force").ok();
    assert!(
        scratch.read("p/problem.yaml").ends_with("validation: custom\nlimits:\n  memory: 256\n")
    );
    assert_eq!(scratch.read("p/domjudge-problem.ini"), "timelimit = 0.5\n");
    assert_eq!(scratch.suite("p/data/sample").len(), 6);
    assert!(scratch.suite("p/data/secret").len() > 30);
    for entry in WalkDir::new(scratch.path("p"))
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.path().is_file())
    {
        let bytes = std::fs::read(entry.path()).unwrap();
        assert!(
            bytes.ends_with(b"\n") && bytes.iter().all(|byte| matches!(byte, 10 | 32..=126)),
            "{entry:?}"
        );
    }
}

#[test]
fn a_host_may_choose_the_time_limit() {
    let scratch = Scratch::new();
    for limit in ["3", "1.14"] {
        scratch.numtab(&format!("package sevens --out p --force --time-limit {limit}")).ok();
        assert_eq!(scratch.read("p/domjudge-problem.ini"), format!("timelimit = {limit}\n"));
    }
    scratch.numtab("package sevens --out q --time-limit 0").ends(2, "a positive number of seconds");
}

fn agrees_with_validate(problem: &str, inputs: impl IntoIterator<Item = Vec<u8>>) {
    let scratch = Scratch::new();
    scratch.numtab(&format!("package {problem} --out .")).ok();
    scratch.run("gcc", &format!("{STRICT_C} input_validators/validate.c -o validate")).ok();
    scratch.numtab(&format!("generate {problem} --out all")).ok();
    let suite = scratch.suite("all").into_iter().map(|(_, input, _)| input);
    let verdict = |input: Vec<u8>| {
        let expected =
            scratch.feed(NUMTAB, &format!("validate {problem} --protocol icpc"), &input).code;
        let found = scratch.feed(scratch.path("validate"), "maxn=10", &input).code;
        assert_eq!(found, expected, "{}", input[..input.len().min(99)].escape_ascii());
        found
    };
    assert_eq!(suite.chain(inputs).map(verdict).unique().collect_vec(), [Some(42), Some(43)]);
}

#[test]
#[ignore = "needs gcc"]
fn the_diputs_validator_agrees_with_validate() {
    let text = "x".repeat(999_999);
    let sizes = ["1", "2", "xx", "_", ","].map(|end| (text.clone() + end).into_bytes());
    let marked = [u16::to_le_bytes, u16::to_be_bytes].into_iter().flat_map(|order| {
        let whole = utf16("é🙂2🙂", order);
        let swapped = [&whole[..4], &whole[6..8], &whole[4..6]].concat();
        (0..=whole.len()).map(|len| whole[..len].to_vec()).chain([swapped]).collect_vec()
    });
    agrees_with_validate("diputs", sizes.into_iter().chain(marked));
}

#[test]
#[ignore = "needs gcc"]
fn the_sevens_validator_agrees_with_validate() {
    let nines = spell("[9]").repeat(8);
    let lines = [
        "",
        spell("[0]+[1]=\n"),
        spell("[1]+[01]=\n"),
        spell(&format!("{nines}[9]+[1]=\n")),
        spell(&format!("{nines}{nines}{nines}+[1]=\n")),
    ];
    let valid = spell(&format!("{nines}[8]+[1]=\n[10]+[2]=\nBYE\n")).as_bytes().to_vec();
    let mut random = Rand32::new(436);
    let edits = (0..=valid.len()).flat_map(|at| {
        let byte = b"0136+=\n\r BYE\0"[random.rand_range(0..13) as usize];
        let (before, after) = (&valid[..at], valid.get(at + 1..).unwrap_or_default());
        [
            before.to_vec(),
            [before, after].concat(),
            [before, &[byte], after].concat(),
            [before, &[byte], &valid[at..]].concat(),
        ]
    });
    agrees_with_validate(
        "sevens",
        lines.map(|line| format!("{line}BYE\n").into_bytes()).into_iter().chain(edits),
    );
}

#[test]
#[ignore = "needs gcc"]
fn the_output_validator_agrees_with_check() {
    let scratch = Scratch::new();
    scratch.numtab("package diputs --out .").ok();
    scratch.run("gcc", &format!("{STRICT_C} output_validators/compare/compare.c -o compare")).ok();
    let mut codes = Vec::new();
    // With no number in it, an input is its own answer.
    for answer in [&b""[..], b"a", b"a \n\nb\n", b"a\r\r\nb\r", b"\xEF\xBB\xBF\xFF\0\n"] {
        scratch.write("in", answer);
        let inserts =
            ["", "\n", "\r", "\r\n", " \t\x0B\x0C", "\0", "\u{FEFF}", "\u{A0}", "\x1A", "A"];
        for (at, insert) in (0..=answer.len()).cartesian_product(inserts) {
            for resume in [at, answer.len().min(at + 1), answer.len()].into_iter().dedup() {
                let output = [&answer[..at], insert.as_bytes(), &answer[resume..]].concat();
                let expected =
                    scratch.feed(NUMTAB, "check diputs --protocol icpc in in .", &output);
                let found = scratch.feed(scratch.path("compare"), "in in . own", &output);
                assert_eq!(found.code, expected.code, "{}", output.escape_ascii());
                let message = scratch.read("judgemessage.txt");
                assert!(expected.stderr.starts_with(message.trim_end()), "{message}");
                codes.push(found.code);
            }
        }
    }
    assert_eq!(codes.into_iter().unique().collect_vec(), [Some(42), Some(43)]);
    for arguments in ["in in", "in absent .", "in in absent"] {
        scratch.run(scratch.path("compare"), arguments).ends(3, "");
    }
}
