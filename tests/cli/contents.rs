//! The files of a folder that `judge` runs as inputs, although they have no test's name.

use std::sync::LazyLock;

use pretty_assertions::assert_eq;

use crate::common::published::DIPUTS_MAX_VALUE;
use crate::common::{Ran, Scratch, spell, utf16};
use crate::judge::verdicts;
use crate::stress::with_buggy;

/// The bug `wrong-six` gets the first of these right, and the second wrong.
static EASY_SUM: LazyLock<&str> = LazyLock::new(|| spell("[1]+[1]=\nBYE\n"));
static HARD_SUM: LazyLock<&str> = LazyLock::new(|| spell("[3]+[3]=\nBYE\n"));

const LOOKS_LIKE_INPUT: &str =
    "not among the tests, but taken for an input because it looks like one: ";

fn judge(scratch: &Scratch, problem: &str, paths: &str, bug: &str) -> Ran {
    scratch.numtab(&format!("judge {problem} {paths} --time-limit 60 -- ./buggy {problem} {bug}"))
}

#[test]
fn a_failing_input_is_found_without_a_tests_name() {
    for (problem, easy, hard, bug) in
        [("sevens", *EASY_SUM, *HARD_SUM, "wrong-six"), ("diputs", "1 2", "3 2 1", "never-sorts")]
    {
        for name in ["big.txt", "input.txt", "tests/001.dat", "out/x", "z.2"] {
            let scratch = with_buggy();
            scratch.write("t/a.in", easy);
            scratch.write("t/Makefile", "all:\n");
            scratch.write(&format!("t/{name}"), hard);
            let ran = judge(&scratch, problem, "t", bug);
            ran.ends(1, "");
            let report = ran.text().replace("tests\\", "tests/").replace("out\\", "out/");
            assert_eq!(verdicts(&ran).len(), 2, "{report}");
            for part in [
                &format!("\n{name}  wrong answer "),
                "\npassed 1 of 1 tests\n",
                &format!("\nfirst failure: {name}: wrong answer: line 1"),
                &format!(
                    "\n{LOOKS_LIKE_INPUT}{name}\nTo leave such a file out, give the tests as files"
                ),
            ] {
                assert!(report.contains(part), "{part}: {report}");
            }
            judge(&scratch, problem, "t/*.in", bug).ok();
            assert_eq!(verdicts(&judge(&scratch, problem, "t", "none")), ["a ok"]);
        }
    }
}

/// Whether `judge` runs a file with this `name` and these `contents`.
fn is_taken(problem: &str, name: &str, contents: impl AsRef<[u8]>) -> bool {
    let scratch = with_buggy();
    scratch.write("t/a.in", *EASY_SUM);
    scratch.write(&format!("t/{name}"), contents);
    let report = judge(&scratch, problem, "t", "none").text();
    let is_taken = report.contains("\n1 other file was run as an input");
    assert_eq!(report.contains(&format!("\n1 file was not used: {name}\n")), !is_taken, "{report}");
    is_taken
}

#[test]
fn a_sevens_input_starts_with_a_sum() {
    let long = spell("[1]+[1]=\n").repeat(300_000);
    for input in
        [spell("\u{FEFF}[1]+[1]=\r\nBYE\r\n"), spell("[1]+[1]="), spell("\n\n [1] + [1]\n"), &long]
    {
        assert!(is_taken("sevens", "other", input), "{input:.40}");
    }
    for other in
        ["", "BYE\n", spell("[1]+[1]=[2]\n"), "1+1=\n", spell("# Sums\n[1]+[1]=\n"), "\x7FELF\0"]
    {
        assert!(!is_taken("sevens", "other", other), "{other}");
    }
}

#[test]
fn only_a_diputs_input_needs_a_name_that_data_has() {
    for name in
        ["big", "a.b.TXT", "1.dat", "a.data", "a.inp", "a.Input", "a.test", "a.tst", "a.t07"]
    {
        assert!(is_taken("diputs", name, *EASY_SUM), "{name}");
    }
    for name in ["README.md", "sol.py", "run.log", "1.err", "z.ans", "a.txt.bak", "a.1b"] {
        assert!(!is_taken("diputs", name, *EASY_SUM), "{name}");
        assert!(is_taken("sevens", name, *EASY_SUM), "{name}");
    }
}

#[test]
fn a_diputs_input_is_valid_text_in_any_encoding() {
    let in_cp1251 = b"\xF2\xE5\xF1\xF2 2";
    for input in ["\u{FEFF}Größe 12\r\n".as_bytes(), in_cp1251, b"\n", &[b'x'; 1_000_000]] {
        assert!(is_taken("diputs", "other", input), "{:.40}", input.escape_ascii().to_string());
    }
    let (too_long, with_too_long_answer) =
        ("x".repeat(1_000_001), format!("{DIPUTS_MAX_VALUE} ").repeat(50_000));
    for other in [
        &b"\x7FELF\0"[..],
        b"",
        &utf16("1", u16::to_le_bytes),
        too_long.as_bytes(),
        with_too_long_answer.as_bytes(),
    ] {
        assert!(!is_taken("diputs", "other", other), "{:.40}", other.escape_ascii().to_string());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn only_the_start_of_a_large_file_is_read() {
    for problem in ["diputs", "sevens"] {
        let scratch = with_buggy();
        scratch.write("t/a.in", *EASY_SUM);
        // It has no blocks on the disk, but would not fit in memory.
        std::fs::File::create(scratch.path("t/disk.dat")).unwrap().set_len(1 << 40).unwrap();
        assert!(judge(&scratch, problem, "t", "none").ok().contains("not used: disk.dat\n"));
    }
}

#[test]
fn an_input_that_goes_wrong_after_its_first_sum_is_a_bad_test() {
    let typo = spell("[1]+[1]=\n[1]+999=\nBYE\n").as_bytes().to_vec();
    for (name, contents, flaw) in [
        ("02", typo, "line 2, column 5"),
        ("03.txt", utf16(*EASY_SUM, u16::to_le_bytes), "the input is UTF-16"),
    ] {
        let scratch = with_buggy();
        scratch.write("t/a.in", *EASY_SUM);
        scratch.write(&format!("t/{name}"), contents);
        let ran = judge(&scratch, "sevens", "t", "none");
        ran.ends(1, "");
        assert!(verdicts(&ran)[1].ends_with("not run bad test"), "{ran:?}");
        let report = ran.text();
        assert!(report.contains(&format!("not the program's: {name}: {flaw}")), "{report}");
        assert!(report.contains(LOOKS_LIKE_INPUT) && !report.contains("was run"), "{report}");
    }
}

#[test]
fn hidden_files_spare_answers_and_the_commands_files_stay_out() {
    let scratch = with_buggy();
    scratch.write("a.in", *EASY_SUM);
    scratch.write("a.ans", spell("[1]+[1]=[2]\n"));
    for name in [".hidden", ".git/x", "__MACOSX/x", "a.out", "word", "sub/path"] {
        scratch.write(name, *HARD_SUM);
    }
    let report = judge(&scratch, "sevens", ".", "wrong-six word sub/../sub/path").ok();
    assert!(
        report.contains("passed 1 of 1 tests\n4 files were not used: a.out, buggy"),
        "{report}"
    );
}

#[test]
fn installed_packages_are_searched_only_if_they_are_given() {
    for (problem, easy, hard, bug) in
        [("sevens", *EASY_SUM, *HARD_SUM, "wrong-six"), ("diputs", "1 2", "3 2 1", "never-sorts")]
    {
        let scratch = with_buggy();
        scratch.write("t/a.in", easy);
        scratch.write("t/env/pyvenv.cfg", "home = /usr/bin\n");
        scratch.write("t/conda/conda-meta/history", "");
        for folder in ["t/env", "t/conda", "t/js/node_modules"] {
            scratch.write(&format!("{folder}/lib/MANIFEST.in"), hard);
            scratch.write(&format!("{folder}/LICENSE"), hard);
            assert!(
                judge(&scratch, problem, folder, bug).text().contains("MANIFEST: wrong answer")
            );
        }
        assert!(judge(&scratch, problem, "t", bug).ok().contains("passed 1 of 1 tests\nslowest"));

        for folder in ["build", "target", "venv", "conda", "node_modules_old"] {
            scratch.write(&format!("{folder}/a.in"), easy);
            scratch.write(&format!("{folder}/{folder}/input.txt"), hard);
            judge(&scratch, problem, folder, bug).ends(1, "");
        }
    }
}

#[test]
fn other_inputs_never_stand_in_for_tests() {
    let scratch = with_buggy();
    scratch.write("t/a.in", "1");
    scratch.write("sources/notes.txt", "to do\n");
    judge(&scratch, "diputs", "sources", "none").ends(1, "found no test\n1 file was not used");
    let ran = judge(&scratch, "diputs", "t sources", "none");
    ran.ends(1, "");
    assert!(ran.text().contains("found no test in the directory sources\n"), "{ran:?}");
}

#[test]
fn the_summary_counts_the_other_inputs_and_names_five_unused_files() {
    let scratch = with_buggy();
    scratch.write("t/a.in", *EASY_SUM);
    for (name, contents) in [("a", *HARD_SUM), ("b", *EASY_SUM), ("c", *HARD_SUM)] {
        scratch.write(&format!("t/{name}"), contents);
    }
    for number in 1..=7 {
        scratch.write(&format!("t/n{number}"), "notes");
    }
    let unused = "7 files were not used: n1, n2, n3, n4, n5 and 2 more\nslowest test: ";
    let right = judge(&scratch, "sevens", "t", "none").ok();
    assert!(right.starts_with("a.in  ok "), "{right}");
    assert!(right.contains(&format!("\n3 other files were run as inputs, and 3 passed\n{unused}")));
}

#[test]
fn after_a_failure_every_test_runs_but_no_other_file() {
    let scratch = with_buggy();
    for (name, contents) in [
        ("1.in", *EASY_SUM),
        ("2.in", *EASY_SUM),
        ("a", "notes"),
        ("b", spell("[1]+[1]=\n[1]+999=\n")),
        ("c", *EASY_SUM),
        ("d", *HARD_SUM),
        ("e", *HARD_SUM),
        ("f.cpp", "int main() {}"),
    ] {
        scratch.write(&format!("t/{name}"), contents);
    }
    // The bad test `b` is no failure of the program, so it stops nothing.
    let ran = judge(&scratch, "sevens", "t", "wrong-six");
    assert_eq!(verdicts(&ran), ["ok", "ok", "b not run bad test", "d wrong answer"]);
    let files = "\n2 other files were run as inputs, and 1 passed\n\
                 1 other file starts like an input, but was not run after the failure\n\
                 2 files were not used: a, f.cpp\nslowest";
    assert!(ran.text().contains(files), "{ran:?}");
    assert!(ran.text().contains(&format!("{LOOKS_LIKE_INPUT}b, d\n")), "{ran:?}");

    scratch.write("t/1.in", *HARD_SUM);
    let ran = judge(&scratch, "sevens", "t", "wrong-six");
    assert_eq!(verdicts(&ran), ["wrong answer", "ok"]);
    let files = "passed 1 of 2 tests\n4 other files start like inputs, but were not run after the failure\n\
                 2 files were not used: a, f.cpp\nslowest";
    assert!(ran.text().contains(files), "{ran:?}");
}

#[test]
fn sources_are_unused_after_a_failure_as_after_a_pass() {
    let scratch = with_buggy();
    for name in ["1.in", "README.md", "a.cpp"] {
        scratch.write(&format!("t/{name}"), "3 2 1\n");
    }
    for bug in ["none", "never-sorts"] {
        let report = judge(&scratch, "diputs", "t", bug).text();
        assert!(
            report.contains(" tests\n2 files were not used: README.md, a.cpp\nslow"),
            "{report}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_warning_on_another_input_is_not_lost() {
    let scratch = Scratch::new();
    scratch.write("a.in", "quiet");
    scratch.write("big.txt", "loud");
    scratch.write("program", "read word; [ $word = quiet ] || echo overflow >&2; echo $word");
    let report = scratch.numtab("judge diputs . --time-limit 60 -- sh program").ok();
    assert!(report.contains("1 run wrote to standard error, first on big.txt: overflow\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_time_and_the_memory_of_another_input_count() {
    let scratch = with_buggy();
    scratch.write("a.in", "small");
    scratch.write("max.txt", "large");
    let program = "read word; echo $word
        [ $word = small ] || for bug in touches-300-mib spins-350-ms; do ./buggy diputs $bug; done";
    scratch.write("program", program);
    let report =
        scratch.numtab("judge diputs . --time-limit 60 --memory-limit 400 -- sh program").ok();
    assert!(report.contains("slowest test: max.txt, "), "{report}");
    assert!(report.contains("; peak memory: 30"), "{report}");
}
