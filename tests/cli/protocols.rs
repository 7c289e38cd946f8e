//! The calls that testlib and ICPC systems really make.

use pretty_assertions::assert_eq;

use crate::common::published::SEVENS_EXAMPLE;
use crate::common::{NUMTAB, Scratch, run};
use crate::jury::{ANSWER, INPUT};

fn with_test() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("in", INPUT);
    scratch.write("ans", ANSWER);
    scratch
}

#[test]
fn a_testlib_checker_takes_a_testset_and_a_group_anywhere() {
    let scratch = with_test();
    for arguments in [
        "--testset tests --group 1 in ans ans report",
        "in ans ans report --group -1 --testset tests",
        "in ans --group a ans report",
    ] {
        scratch.write("report", "old");
        scratch.numtab(&format!("check diputs {arguments}")).ends(0, "ok the output is right");
        assert_eq!(scratch.read("report"), "the output is right");
    }
    scratch.numtab("check diputs in ans ans -appes").ends(3, "FAIL expected INPUT");
}

#[test]
fn report_never_overwrites_a_test() {
    let scratch = with_test();
    let tests = [
        "2.in",
        "2.out",
        "B.IN",
        "b.ans",
        "input3.txt",
        "output3.txt",
        "04",
        "04.a",
        "s.in.5",
        "s.out.5",
        "input/6",
        "output/6",
        "in",
        "ans",
    ];
    let others = ["result.txt", "checker.out", "7", "output8.txt"];
    for name in tests[..12].iter().chain(&others) {
        scratch.write(name, "old");
    }
    for name in tests {
        let contents = scratch.read(name);
        let ran = scratch.numtab(&format!("check diputs in ans ans {name}"));
        ran.ends(3, &format!("FAIL {name}: REPORT is a test's input or answer"));
        assert_eq!(scratch.read(name), contents);
    }
    for name in others.iter().chain(&["new.in"]) {
        scratch.numtab(&format!("check diputs in ans ans {name}")).ok();
        assert_eq!(scratch.read(name), "the output is right");
    }
}

#[test]
fn appes_writes_xml() {
    let scratch = with_test();
    scratch.write("out", b"<&\">\x01\x98");
    for (arguments, code, outcome, message) in [
        ("ans ans report -appes", 0, "accepted", "the output is right"),
        ("out ans report -APPES --testset t", 1, "wrong-answer", r"`&lt;&amp;&quot;&gt;\x01\x98`"),
        ("é\u{1} ans report -appes", 2, "presentation-error", "&#233;.: "),
        ("ans out report -appes", 3, "fail", "the jury's answer is wrong"),
    ] {
        scratch.numtab(&format!("check diputs in {arguments}")).ends(code, "");
        let report = scratch.read("report");
        let start = format!(
            r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "{outcome}">"#
        );
        let text = report.strip_circumfix(&start, "</result>\n").unwrap();
        assert!(
            text.contains(message) && text.is_ascii() && !text.contains(['<', '>', '\n']),
            "{report}"
        );
    }
}

#[test]
fn a_byte_order_mark_is_skipped_unless_the_answer_has_one() {
    let scratch = Scratch::new();
    for (input, output, code) in [
        ("a", "\u{FEFF}a", 0),
        ("a", "\u{FEFF}\u{FEFF}a", 1),
        ("\u{FEFF}a", "\u{FEFF}a", 0),
        ("\u{FEFF}a", "a", 1),
        ("\u{FEFF}a", "\u{FEFF}\u{FEFF}a", 1),
    ] {
        scratch.write("in", input);
        scratch.write("out", output);
        scratch.numtab("check diputs in out in").ends(code, "");
    }
}

#[test]
fn a_testlib_validator_makes_its_files_for_a_valid_input() {
    let scratch = Scratch::new();
    let validate = |problem: &str, input: &[u8]| {
        let files = "--testOverviewLogFileName log --testMarkupFileName markup --testCase 1 --testCaseFileName case";
        let mut command = scratch.command(NUMTAB);
        run(
            command
                .args(["validate", problem, "--testset", "tests", "--group", ""])
                .args(files.split(' ')),
            input,
        )
    };
    validate("sevens", b"BYE\n").ends(3, "FAIL line 1");
    assert!(!scratch.path("log").exists());
    validate("diputs", b"a!\\\n").ok();
    assert_eq!(scratch.read("log"), "");
    assert_eq!(std::fs::read(scratch.path("markup")).unwrap(), b"MU\xF3\x01a\\!\\\\\n");
}

#[test]
fn a_packages_own_arguments_are_ignored() {
    let scratch = with_test();
    scratch.write("feedback/old", "");
    for own in ["maxn=10", "--max_n 10", "--strict", "float_tolerance -1", "-v a b --help"] {
        let validate = format!("validate sevens --protocol icpc {own}");
        scratch.feed(NUMTAB, &validate, SEVENS_EXAMPLE.0.as_bytes()).ends(42, "");
        scratch.feed(NUMTAB, &validate, b"BYE\n").ends(43, "");
        for call in [
            "diputs --protocol icpc in ans feedback",
            "--protocol=icpc diputs in ans feedback",
            "diputs in ans feedback --protocol icpc",
        ] {
            let check = format!("check {call} {own}");
            scratch.feed(NUMTAB, &check, ANSWER.as_bytes()).ends(42, "");
            scratch.feed(NUMTAB, &check, b"no").ends(43, "");
        }
    }
}

#[test]
fn a_file_is_still_validates_file() {
    let scratch = Scratch::new();
    scratch.write("bad.in", "BYE\n");
    scratch.write("n=1.in", "BYE\n");
    let validate = |arguments: &str| {
        scratch.feed(NUMTAB, &format!("validate sevens {arguments}"), SEVENS_EXAMPLE.0.as_bytes())
    };
    validate("--protocol icpc typo.in").ends(3, "FAIL typo.in: ");
    validate("typo.in --protocol icpc maxn=10").ends(3, "FAIL typo.in: ");
    for arguments in ["bad.in", "n=1.in", "bad.in --strict", "-- bad.in"] {
        validate(&format!("--protocol icpc {arguments}")).ends(43, "line 1");
    }
}
