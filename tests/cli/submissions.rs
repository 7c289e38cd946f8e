//! The single-file submissions compile as judges compile them, and pass the generated suites.

use std::ffi::OsStr;

use crate::common::{Scratch, run, spell};

fn passes_the_suites(language: &str, compiler: impl AsRef<OsStr>, arguments: &str) {
    for problem in ["diputs", "sevens"] {
        let scratch = Scratch::new();
        let source = scratch.numtab(&format!("submission {problem} --lang {language}")).ok();
        // An editor turns tabs into spaces, and a browser's form sends CRLF. A judge takes 50,000
        // bytes, and the rest is for the contestant's own lines.
        let len = source.replace('\t', "    ").replace('\n', "\r\n").len();
        assert!(len <= 46_000, "{problem}: {len} bytes");
        for banned in ["asm!", "global_allocator", "madvise"] {
            assert!(!source.contains(banned), "{problem}: {banned}");
        }
        scratch.write(if language == "rust" { "main.rs" } else { "main.c" }, source);
        let compiled = scratch.run(&compiler, arguments);
        assert_eq!(compiled.ok() + &compiled.stderr, "");

        if cfg!(target_os = "linux") {
            // A folder cannot be read, and `/dev/full` cannot be written.
            for call in ["./main < .", spell("echo [1]+[1]= | ./main > /dev/full")] {
                run(scratch.command("sh").args(["-c", call]), "").ends(1, "");
            }
        }

        scratch.numtab(&format!("generate {problem} --out suite")).ok();
        for (name, input, answer) in scratch.suite("suite") {
            let ran = scratch.feed(scratch.path("main"), "", &input);
            assert!(
                ran.code == Some(0) && ran.stdout == answer,
                "{problem} {name}: {}",
                ran.stderr
            );
        }
    }
}

/// DOMjudge names no edition, which means 2015.
#[test]
fn rust_in_the_default_edition() {
    passes_the_suites("rust", "rustc", "-O main.rs");
}

#[test]
fn rust_compiles_without_warnings_in_editions_2018_and_2021() {
    let scratch = Scratch::new();
    for (problem, edition) in itertools::iproduct!(["diputs", "sevens"], [2018, 2021]) {
        scratch.write("main.rs", scratch.numtab(&format!("submission {problem} --lang rust")).ok());
        let compiled =
            scratch.run("rustc", &format!("--edition {edition} --emit metadata main.rs"));
        assert_eq!(compiled.ok() + &compiled.stderr, "");
    }
}

#[test]
fn rust_in_edition_2024() {
    passes_the_suites("rust", "rustc", "-O --edition 2024 main.rs");
}

#[test]
#[ignore = "needs Rust 1.78, as RUSTC_1_78"]
fn rust_1_78() {
    let rustc = std::env::var("RUSTC_1_78").expect("RUSTC_1_78 names the compiler");
    assert!(Scratch::new().run(&rustc, "--version").ok().starts_with("rustc 1.78."));
    for edition in [2015, 2018, 2021] {
        passes_the_suites("rust", &rustc, &format!("-O --edition {edition} main.rs"));
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn c99_and_cpp() {
    let strict =
        "-O2 -Wall -Wextra -pedantic -Werror -fsanitize=address,undefined -fno-sanitize-recover";
    passes_the_suites("c", "gcc", &format!("-std=c99 {strict} main.c -o main"));
    passes_the_suites("c", "g++", "-O2 -Wall -Wextra -x c++ main.c -o main");
}
