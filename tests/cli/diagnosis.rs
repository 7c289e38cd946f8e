//! The failure report that `stress` and `judge` share: the shrunk input, the caret and the notes.

#![cfg(unix)]

use pretty_assertions::assert_eq;

use crate::common::published::DIPUTS_MAX_VALUE;
use crate::common::{NUMTAB, Scratch, run, spell};
use crate::stress::{stress_script, with_buggy};

/// The report from `first failure: ` on, for a shell script on one Diputs test. `$0` is the solver.
fn judge_script(input: impl AsRef<[u8]>, script: &str) -> String {
    let scratch = with_buggy();
    scratch.write("a.in", input);
    let arguments = "judge diputs a.in --time-limit 60 -- sh -c".split(' ');
    let ran = run(scratch.command(NUMTAB).args(arguments).args([script, NUMTAB]), "");
    ran.ends(1, "");
    ran.text().split_once("first failure: ").unwrap().1.to_owned()
}

#[test]
fn judge_shrinks_its_first_failure() {
    let input = "some text 1 2\n".repeat(50) + "x 00 y\n";
    let expected = r"this is the smallest failure found in it
wrong answer: line 1, column 2 (in the place of input number 2, `0`, at line 1, column 2)
input:    `00\n` (length 3)
expected: `OO\n`
found:    `O\n`
            ^
The input has 2 numbers: the count is even, so nothing is sorted.
`numtab explain diputs` shows how each is read.
";
    let report = judge_script(input, "./buggy diputs merges-zeros");
    assert_eq!(report.split_once('\n').unwrap().1, expected);
    assert!(report.starts_with("a: wrong answer: line 1, column 11 (in the place of"), "{report}");
}

#[test]
fn judge_runs_every_test_before_it_shrinks() {
    let scratch = Scratch::new();
    scratch.write("t/a.in", "first 1\n");
    scratch.write("t/b.in", "second 2\n");
    scratch.numtab("judge diputs t --time-limit 60 -- tee -a log").ends(1, "");
    assert!(scratch.read("log").starts_with("first 1\nsecond 2\n"));
}

#[test]
fn invalid_test_is_shown_with_its_rule_and_not_shrunk() {
    let scratch = with_buggy();
    let input = spell("[1]+[1]=\r\n[3]+[3]=\r\nBYE\r\n");
    scratch.write("a.in", input);
    let call = "judge sevens a.in --time-limit 60 --save saved -- ./buggy sevens wrong-six";
    let report = scratch.numtab(call).text();
    assert!(report.contains(spell("\ninput:    `[1]+[1]=\\r\\n[3]+[3]=")), "{report}");
    assert!(report.contains("not valid by the statement: a: line 1: lines must end in LF"));
    assert_eq!(scratch.read("saved"), input);
}

#[test]
fn judge_saves_the_shrunk_input_but_never_over_a_test_or_the_program() {
    let scratch = with_buggy();
    let files = [("t/a.in", "x 00 y 1 1\n"), ("t/a.ans", "x OO y _ _\n"), ("t/a.out", "old")];
    for (name, contents) in files {
        scratch.write(name, contents);
    }
    scratch.run("ln", "t/a.in hard").ok();
    let judge = |save: &str, bug: &str| {
        let call = format!("judge diputs t --time-limit 60 --save {save} -- ./buggy diputs {bug}");
        scratch.numtab(&call)
    };
    for save in ["t/a.in", "t/../t/a.ans", "t/a.out", "hard"] {
        judge(save, "merges-zeros").ends(2, &format!("replace {save}, which is a test's input or"));
    }
    judge("buggy", "merges-zeros").ends(2, "which COMMAND names");
    assert_eq!(files.map(|(name, _)| scratch.read(name)), files.map(|(_, contents)| contents));

    judge("small", "none").ok();
    assert!(!scratch.path("small").exists());
    judge("small", "merges-zeros").ends(1, "");
    assert_eq!(scratch.read("small"), "00\n");
}

#[test]
fn caret_is_under_the_first_differing_byte() {
    let long = "x".repeat(500);
    for (input, output) in [
        ("a\tb\nc\n".to_owned(), "a\tb\r\nX\n".to_owned()),
        ("é\n".to_owned(), "\u{FEFF}éX".to_owned()),
        (format!("{}\n", &long[..300]), format!("{}X\n", &long[..299])),
        (format!("{long}\n"), format!("{long}X\n")),
    ] {
        // Every other input passes, so the report shows this one.
        let script = format!("cat > input; cmp -s input a.in && printf '{output}' || cat input");
        let report = judge_script(input, &script);
        let mut rows = report.lines().skip_while(|line| !line.starts_with("found:"));
        let column = rows.next().unwrap().find('X').unwrap();
        assert_eq!(rows.next().unwrap(), " ".repeat(column) + "^", "{report}");
        assert!(column < 100 && !report.contains("expected `"), "{report}");
    }
}

#[test]
fn wrongly_sorted_even_count_is_named() {
    let script = r#"cat > input; cmp -s input a.in && echo 'O _ x' || "$0" diputs input"#;
    let report = judge_script(format!("1 {DIPUTS_MAX_VALUE}0 0\n"), script);
    let expected = "The input has 4 numbers: the count is even, so nothing is sorted.\n\
                    `numtab explain diputs` shows how each is read.\n";
    assert!(report.ends_with(expected), "{report}");
}

#[test]
fn unusual_byte_is_the_one_in_the_shrunk_input() {
    let report = judge_script("a 1\r\nbé 2\r\n", r#""$0" diputs | LC_ALL=C tr -d '\200-\377'"#);
    assert!(report.contains("\ninput:    `\\xc3\\xa9` (length 2)\n"), "{report}");
    assert!(report.ends_with("The first is `\\xc3`, at line 1, column 1.\n"), "{report}");
    assert!(report.contains("U+00E9.\n") && !report.contains("Only 0 to 9"), "{report}");
}

#[test]
fn timeout_report_mentions_the_other_tests() {
    let scratch = Scratch::new();
    let report = stress_script(&scratch, "sevens --time-limit 0.1", "sleep 2.5").text();
    assert!(
        report.contains("\nThe remaining tests were not run, and may be slower.\n"),
        "{report}"
    );

    scratch.write("t/a.in", "");
    scratch.write("t/b.in", "");
    let report = scratch.numtab("judge diputs t --time-limit 0.1 -- sleep 2.5").text();
    assert!(report.contains("\n1 later test timed out too, and may be slower.\n"), "{report}");
}

#[test]
fn output_limit_verdict_names_the_size_and_the_limit() {
    let report = judge_script("", "head -c 8000001 /dev/zero");
    let expected = "stdout reached 8000001 bytes, and exceeded the output limit of 8000000 bytes\n";
    assert!(report.contains(expected), "{report}");
}

#[test]
fn dead_supervisor_error_names_its_exit_status() {
    stress_script(&Scratch::new(), "sevens --time-limit 60", "kill -KILL $PPID")
        .ends(1, "its supervisor process ended with no reply (signal: 9 (SIGKILL))");
}
