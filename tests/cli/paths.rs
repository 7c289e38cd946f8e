//! Which files `judge` takes for tests, among the paths that it is given.

use std::env::consts::EXE_SUFFIX;

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::common::{Scratch, spell};
use crate::judge::verdicts;
use crate::stress::with_buggy;

#[test]
fn every_layout_is_read_in_any_letter_case() {
    let scratch = with_buggy();
    let layouts = [
        ("01", "01.a"),
        ("02", "02.A"),
        ("BIG.IN", "big.Ans"),
        ("Input3.TXT", "OUTPUT3.txt"),
        ("sum.in.2", "sum.OUT.2"),
        ("w/input/07", "w/output/07.a"),
        ("w/input/08", "w/output/08"),
        ("w/input/a.in", "w/output/a.out"),
        ("w/input/a.in.1", "w/output/a.out.1"),
        ("x/INPUT/input0.txt", "x/Output/output0.txt"),
    ];
    let judge = |folder: &str, answer: &str| {
        for (input_name, answer_name) in layouts {
            scratch.write(&format!("t/{input_name}"), "2");
            scratch.write(&format!("t/{answer_name}"), answer);
        }
        scratch.numtab(&format!("judge diputs {folder} --time-limit 60 -- ./buggy diputs none"))
    };
    let right = judge("t", spell("<2>")).ok();
    assert!(right.contains("passed 10 of 10 tests\nslowest"), "{right}");
    for (folder, count) in [("t", 10), ("t/w/input", 4), ("t/01", 1)] {
        let wrong = judge(folder, "_");
        wrong.ends(1, "");
        assert_eq!(wrong.text().matches("the test's fault").count(), count, "{}", wrong.text());
    }
}

#[test]
#[cfg(unix)]
fn only_tests_are_taken_for_tests() {
    // Each file holds `text`, which `cat` answers rightly, unless its name ends in `!`.
    let judge = |files: &[&str], command: &str| {
        let scratch = Scratch::new();
        for name in files {
            scratch
                .write(name.trim_end_matches('!'), if name.ends_with('!') { "1" } else { "text" });
        }
        if let Some(program) = command.strip_prefix("./") {
            scratch.write(program, "#!/bin/sh\ncat\n");
            scratch.run("chmod", &format!("+x {program}")).ok();
        }
        verdicts(&scratch.numtab(&format!("judge diputs . --time-limit 60 -- {command}")))
            .join("; ")
    };
    for (files, command, rows) in [
        (&["a.in"][..], "./a.out", "a ok"),
        (&["t/1"], "./4273", "t/1 ok"),
        (&["a.in", "b.in"], "cat - ./b.in", "a wrong answer; b wrong answer"),
        (&["small.in", "tests/01!"], "cat", "small ok; tests/01 wrong answer"),
        (&["1", "1.a", "2!"], "nice -n 2 cat", "ok; wrong answer"),
        (&["input/1", "output/1", "input/a.in", "output/a.in"], "cat", "input/1 ok; input/a ok"),
        (&["a.in", "a.in.bak!"], "cat", "a ok; a.in.bak wrong answer"),
        (
            &["a.in", "t/2", "t/2.a", "b.in.2a!", "b.out.2a"],
            "cat",
            "a ok; b.in.2a wrong answer bad test; t/2 ok",
        ),
        (&["b.in.1", "b.in.2a!"], "cat", "b.in.1 ok; b.in.2a wrong answer"),
        (&["a.in", "a.ans", "a.out!"], "cat", "a ok"),
        (&["a.in", "a.ans!", "a.out"], "cat", "a ok bad test"),
    ] {
        assert_eq!(judge(files, command), rows, "{files:?}");
    }
}

#[test]
fn a_loose_name_is_left_out_only_if_it_is_no_input_and_has_no_answer() {
    let scratch = with_buggy();
    let judge = || scratch.numtab("judge sevens t --time-limit 60 -- ./buggy sevens none");
    scratch.write("t/1", spell("[1]+[1]=[2]\n"));
    judge().ends(1, "found no test");
    scratch.write("t/a.in", spell("[1]+[1]=\nBYE\n"));
    assert!(judge().ok().contains("passed 1 of 1 tests\n1 file was not used: 1\n"));
    scratch.write("t/1.a", "");
    assert_eq!(verdicts(&judge()), ["not run bad test", "a ok"]);
}

/// The rows of a right Sevens program on `paths`. A file whose name ends in `=` holds an answer.
fn judge_paths(files: &[&str], paths: &str) -> String {
    let scratch = with_buggy();
    for name in files {
        let contents =
            if name.ends_with('=') { spell("[1]+[1]=[2]\n") } else { spell("[1]+[1]=\nBYE\n") };
        scratch.write(name.trim_end_matches('='), contents);
    }
    let program = format!("./buggy{EXE_SUFFIX}");
    let paths = paths.replace("PROGRAM", &program[2..]);
    let ran =
        scratch.numtab(&format!("judge sevens {paths} --time-limit 60 -- {program} sevens none"));
    let rows = verdicts(&ran).join("; ").replace('\\', "/");
    ran.ends(rows.contains("bad test").into(), "");
    rows
}

#[test]
fn a_given_file_is_a_test_unless_it_is_an_answer_or_the_program() {
    for (files, paths, rows) in [
        (&["input.txt"][..], "input.txt", "input.txt ok"),
        (&["in/1.txt", "001.dat", ".x"], "in/1.txt 001.dat .x", "in/1.txt ok; 001.dat ok; .x ok"),
        (&["in/1", "out/1="], ".", "in/1 ok"),
        (&["a.in", "a.ans=", "a.out=", "b.in"], "a.ans a.in a.out b.in PROGRAM", "a ok; b ok"),
        (&["t/a.in", "t/a.ans="], "t ./t/a.ans", "t/a ok"),
        (&["input/x.txt", "output/x.txt="], "input/x.txt output/x.txt", "input/x.txt ok"),
        (&["input/x.txt", "output/x.txt"], "input/x.txt", "input/x.txt ok bad test"),
        (&["a.in", "a.ans=", "b.in"], "a.ans b.in", "a.ans not run bad test; b ok"),
        (&["t/a.in", "t/1="], "t t/1", "t/1 not run bad test; t/a ok"),
    ] {
        assert_eq!(judge_paths(files, paths), rows, "{paths}");
    }
}

#[test]
fn a_path_that_names_no_file_is_a_pattern() {
    for (files, paths, rows) in [
        (
            &["in/10.txt", "in/9.txt", "in/._9.txt=", "in/x="][..],
            "in/*.txt",
            "in/9.txt ok; in/10.txt ok",
        ),
        (&["a.in", "a.ans=", "b.txt", ".DS_Store="], "*", "a ok; b.txt ok"),
        (&["t1/a.in", "t2/b.in", "t3="], "t?/", "t1/a ok; t2/b ok"),
        (&["t/x", "u/x", "v/y", "w"], "*/x", "t/x ok; u/x ok"),
        (&["t/x", "t/u/v/x", "t/.git/x="], "t/**/x", "t/x ok; t/u/v/x ok"),
        (&["[1].txt", "1.txt"], "[1].txt", "[1].txt ok"),
        (&["[.txt"], "[.txt", "[.txt ok"),
        (&["1.txt", "2.txt", "3.txt"], "[13].txt", "1.txt ok; 3.txt ok"),
        (&["n/1.in", "n/2.in", "n/3.in"], "n/[^2].in", "n/1 ok; n/3 ok"),
        (&["n/1.in", "n/2.in", "n/3.in"], "n/[!2].in", "n/1 ok; n/3 ok"),
        (&["1/a.in", "1/b.in", "2/b.in"], "[^2]/[^a][^b]in", "1/b ok"),
        (&["[^2].in", "1.in"], "[^2].in", "[^2] ok"),
        (&["^a.in", "!a.in", "2a.in"], "[2^]a.in", "2a ok; ^a ok"),
        (&["^a.in", "!a.in"], "[][^]a.in", "^a ok"),
        (&["[^a.in", "[!a.in"], "[[]^?.in", "[^a ok"),
        (&["in/1.txt", "in/.gitignore=", "in/._1.txt="], "in/*.*", "in/1.txt ok"),
        (&["in/1.txt=", "in/.a.txt"], "in/.*", "in/.a.txt ok"),
        (&[".t/1.txt", ".t/.2.txt="], ".t/*.txt", ".t/1.txt ok"),
        (&["a.txt", "t/u/b.txt", ".git/x=", "t/.x="], "**", "a.txt ok; t/u/b.txt ok"),
        (&["a.txt", "t/u/b.txt"], "**/*.txt", "a.txt ok; t/u/b.txt ok"),
        (&["day[1]/a.txt", "day1/b.txt"], "day[1]/*.txt", "day[1]/a.txt ok"),
    ] {
        assert_eq!(judge_paths(files, paths), rows, "{paths}");
    }

    let scratch = Scratch::new();
    scratch.numtab("judge diputs ** -- x").ends(1, "**: no file has this name");
    scratch.write("t/a.in", "");
    for (path, cause) in [
        ("t/*.txt", "no file has this name, and none matches it as a pattern"),
        ("absent/*.in", "no file has this name"),
        ("t/[a.in", "Pattern syntax error"),
    ] {
        scratch.numtab(&format!("judge diputs t {path} -- x")).ends(1, &format!("{path}: {cause}"));
    }
}

#[test]
fn a_given_folder_of_which_nothing_is_used_is_a_fault() {
    let scratch = with_buggy();
    for name in ["input/a.in", "input/notes/a.txt", "hard/big.txt", "hidden/.b.in"] {
        scratch.write(name, spell("[1]+[1]=\nBYE\n"));
    }
    for name in ["output/a.out", "strays/1"] {
        scratch.write(name, spell("[1]+[1]=[2]\n"));
    }
    std::fs::create_dir(scratch.path("empty")).unwrap();
    for (paths, unused) in [
        ("input hard", &["hard"][..]),
        ("empty input hard empty", &["empty", "hard"]),
        ("input/a.in hidden strays", &["hidden", "strays"]),
        ("input input/notes", &["input/notes"]),
        ("input output", &[]),
        ("output input ./input input", &[]),
        (". input", &[]),
        ("input hard hard/big.txt", &[]),
    ] {
        let ran =
            scratch.numtab(&format!("judge sevens {paths} --time-limit 60 -- ./buggy sevens none"));
        ran.ends((!unused.is_empty()).into(), "");
        let report = ran.text();
        let named =
            report.lines().filter_map(|line| line.strip_prefix("found no test in the directory "));
        assert_eq!(named.collect_vec(), unused, "{paths}");
        assert_eq!(report.contains("holds no tests, leave it out"), !unused.is_empty(), "{report}");
        assert!(verdicts(&ran)[0].ends_with("a ok"), "{report}");
    }
}

#[test]
fn a_folder_that_is_named_for_answers_need_hold_no_test() {
    let judge = |file: &str, contents: &str, paths: &str| {
        let scratch = with_buggy();
        scratch.write("t/in/1.in", spell("[1]+[1]=\nBYE\n"));
        scratch.write(file, contents);
        scratch.numtab(&format!("judge sevens {paths} --time-limit 60 -- ./buggy sevens none"))
    };
    for name in ["out", "Output", "outputs", "ANS", "answer", "answers", "expected", "__MACOSX"] {
        // An old, wrong output there is not taken for the answer.
        let report = judge(&format!("t/{name}/1.out"), "wrong", "t/*").ok();
        assert!(report.contains("passed 1 of 1 tests\n1 file was not used"), "{report}");
    }
    judge("t/out/1.out", "", "t/in t/out/").ok();
    judge("t/out/1.out", "", "t/out").ends(1, "found no test");
    judge("t/outliers/1.txt", "", "t/*").ends(1, "");
    judge("out/hard/1.txt", "", "t out/hard").ends(1, "");
    let report = judge("t/out/2.in", spell("[1]+[1]=\nBYE\n"), "t/*").ok();
    assert!(report.contains("passed 2 of 2 tests"), "{report}");
}

#[test]
fn each_test_runs_once_under_a_name_of_its_own() {
    for (files, paths, rows) in [
        (&["t/a.in", "u/a.in"][..], "u t", "u/a ok; t/a ok"),
        (&["t/a.in"], "t t/a.in ./t t/../t/a.in", "t/a ok"),
        (&["a", "a.in", "b.in"], "a a.in b.in", "a ok; a.in ok; b ok"),
    ] {
        assert_eq!(judge_paths(files, paths), rows, "{paths}");
    }
}

#[test]
#[cfg(unix)]
fn a_link_hides_no_test_and_a_device_is_none() {
    let scratch = Scratch::new();
    scratch.write("input/a.in", "text");
    scratch.write("input/b.ans", "wrong");
    std::os::unix::fs::symlink("a.in", scratch.path("input/b.in")).unwrap();
    std::os::unix::fs::symlink("input", scratch.path("output")).unwrap();
    let judge = |path| scratch.numtab(&format!("judge diputs {path} --time-limit 60 -- cat"));
    assert_eq!(verdicts(&judge(".")), ["input/a ok", "input/b ok bad test"]);
    judge("/dev/zero").ends(1, "/dev/zero: it is neither a regular file nor a directory");
}

#[test]
fn the_hint_on_missing_dashes_finds_the_end_of_the_paths() {
    let scratch = Scratch::new();
    for (name, contents) in [("t/1.txt", "1"), ("t/2.txt", "2"), ("a.py", ""), ("a.out", "\0")] {
        scratch.write(name, contents);
    }
    for call in [
        "t t/1.txt t/2.txt -- ./a.out",
        "t/1.txt a.out t/2.txt -- ./a.out t/1.txt",
        "t/1.txt t/2.txt --time-limit 3 -- python3 -u a.py",
        "t -- a.out",
    ] {
        let ran = scratch.numtab(&format!("judge sevens {}", call.replace(" -- ", " ")));
        ran.ends(2, &format!("numtab judge sevens {call}\n"));
    }
    scratch.numtab("judge sevens t t/*.txt ./a.out").ends(2, "t 't/*.txt' -- ./a.out\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_utf8_is_sorted_with_the_rest() {
    use std::os::unix::ffi::OsStrExt;
    let scratch = Scratch::new();
    for number in 1..=30 {
        scratch.write(&format!("{number}.in"), "text");
        let name = [number.to_string().as_bytes(), b"\xE9.txt"].concat();
        std::fs::write(scratch.path("").join(std::ffi::OsStr::from_bytes(&name)), "").unwrap();
    }
    let report = scratch.numtab("judge diputs . --time-limit 60 -- cat").ok();
    let names = report.lines().map_while(|row| row.split(' ').next()?.parse::<u32>().ok());
    assert_eq!(names.collect_vec(), (1..=30).collect_vec());
    let report = scratch.numtab("judge diputs *.txt --time-limit 60 -- cat").ok();
    assert!(report.contains("passed 30 of 30 tests"), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn litter_is_skipped_and_other_files_are_counted() {
    let scratch = with_buggy();
    for name in ["a.in", "A.in", "__MACOSX/b.in", "._a.in", ".git/01", "README", "libfoo.a"] {
        scratch.write(&format!("t/{name}"), name.len().to_string());
    }
    scratch.write("t/a.in", "1");
    scratch.write("t/A.ans", spell("<4>"));
    for link in ["t/.#a.in", "t/gone"] {
        std::os::unix::fs::symlink("nowhere", scratch.path(link)).unwrap();
    }
    let ran = scratch.numtab("judge diputs t --time-limit 60 -- ./buggy diputs none");
    assert_eq!(verdicts(&ran), ["A ok", "a ok"]);
    let others =
        "\n1 other file was run as an input, and passed\n2 files were not used: gone, libfoo.a\n";
    assert!(ran.ok().contains(others), "{}", ran.text());
}

#[test]
#[cfg(unix)]
fn broken_links_are_sorted_with_the_other_entries() {
    let scratch = Scratch::new();
    for name in ["t/a.in", "t/b.c", "t/d/1.c", "t/e10.c"] {
        scratch.write(name, "text");
    }
    for link in ["t/c.c", "t/d/2.c", "t/e9.c"] {
        std::os::unix::fs::symlink("missing", scratch.path(link)).unwrap();
    }
    let report = scratch.numtab("judge diputs t --time-limit 60 -- cat").ok();
    let expected = "6 files were not used: b.c, c.c, d/1.c, d/2.c, e9.c and 1 more\n";
    assert!(report.contains(expected), "{report}");
}

#[test]
#[cfg(unix)]
fn link_cycle_error_names_the_link_and_its_ancestor() {
    let scratch = Scratch::new();
    scratch.write("t/d/a.in", "text");
    std::os::unix::fs::symlink("..", scratch.path("t/d/up")).unwrap();
    let root = std::fs::canonicalize(scratch.path("t")).unwrap().display().to_string();
    let expected = format!("File system loop found: {root}/d/up points to an ancestor {root}\n");
    scratch.numtab("judge diputs t -- cat").ends(1, &expected);
}
