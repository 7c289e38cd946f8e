//! `--message` gives the cells that `render` does, as a constant.

use crate::common::{NUMTAB, Scratch, numtab, run};

/// Texts that fold points, or that could break out of a comment or a literal.
const TEXTS: [&str; 6] =
    ["donE", ".1..2:3 °C", "a=b@p@\"\\", "*/ /* ??/", "coding: x", "`[x]` <b>"];

/// Emits `file` with each of [`TEXTS`] as a message, and gives the `check` of each by its constant.
fn checks(scratch: &Scratch, flags: &str, file: &str, check: fn(&str, &str) -> String) -> String {
    let mut emit = scratch.command(NUMTAB);
    emit.args("emit ascii --prefix font --order cgapfbde --active-low --fold :".split(' '));
    emit.args(flags.split(' ')).args(["-o", file]);
    let mut checks = String::new();
    for (index, text) in TEXTS.iter().enumerate() {
        emit.args(["--message", &format!("m{index}={text}")]);
        checks += &check(&format!("FONT_MESSAGE_M{index}"), &format!("{text:?}"));
    }
    run(&mut emit, "").ok();
    run(emit.arg("--check"), "").ok();
    checks
}

#[test]
fn a_message_has_its_cells_whatever_else_is_kept() {
    let emit = |flags: &str| numtab(&format!("emit ascii --prefix font {flags}"), "").ok();
    for (flags, constant) in [
        ("--lang c", "#define FONT_MESSAGE_DONE {0x5E, 0x5C, 0x54, 0x79}\n"),
        ("--lang c --codes-only --chars 01", "DONE {0x5E, 0x5C, 0x54, 0x79}\n"),
        ("--lang c --order abcdefg --char-range 48-57", "DONE {0x3D, 0x1D, 0x15, 0x4F}\n"),
        ("--lang c --codes-only --fold n", "DONE {0x5E, 0xDC, 0x79}\n"),
        ("--lang rust --codes-only", "DONE: [u8; 4] = [\n    0x5E, 0x5C, 0x54, 0x79,\n];\n"),
        ("--lang python --codes-only", r#"FONT_MESSAGE_DONE: bytes = b"\x5e\x5c\x54\x79""#),
    ] {
        let code = emit(&format!("{flags} --message done=donE"));
        assert!(code.contains(constant) && code.contains(" --message 'done=donE'\n"), "{code}");
    }
    assert!(emit("--lang c --message t=2.5°").contains("// The cells of \"2.5°\", 3 in all."));
    assert!(!emit("--lang c").contains("MESSAGE"));
}

#[test]
fn another_text_makes_the_file_stale() {
    let scratch = Scratch::new();
    scratch.numtab("emit hex --lang c -o font.h --message a=bAd").ok();
    scratch.numtab("emit hex --lang c -o font.h --message a=dEAd --check").ends(1, "is stale");
}

#[test]
#[ignore = "needs clippy and rustfmt"]
fn rust_has_what_render_gives() {
    let scratch = Scratch::new();
    let checks = checks(&scratch, "--lang rust", "font.rs", |constant, text| {
        format!("let len = font_render({text}, &mut out); assert_eq!(out[..len], {constant});")
    });
    let main = format!("include!(\"font.rs\"); fn main() {{ let mut out = [0; 20]; {checks} }}");
    scratch.write("main.rs", main);
    scratch.run("clippy-driver", "--edition 2018 -D warnings -D clippy::pedantic main.rs").ok();
    scratch.run(scratch.path("main"), "").ok();
    scratch.run("rustfmt", "--check font.rs").ok();
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_has_what_render_gives() {
    let scratch = Scratch::new();
    let checks = checks(&scratch, "--lang c", "font.h", |constant, text| {
        format!(
            "{{ const uint8_t cells[] = {constant}; uint8_t out[20];
                assert(font_render({}, out, 20) == sizeof cells && !memcmp(out, cells, sizeof cells)); }}",
            text.replace('?', "\\?")
        )
    });
    let includes = "#include <assert.h>\n#include <string.h>\n#include \"font.h\"";
    scratch.write("main.c", format!("{includes}\nint main(void) {{ {checks} }}"));
    for (compiler, language) in [("gcc", "-std=c99"), ("g++", "-std=c++11 -x c++")] {
        scratch.run(compiler, &format!("{language} -Wall -pedantic -Werror main.c -o main")).ok();
        scratch.run(scratch.path("main"), "").ok();
    }
}

#[test]
#[ignore = "needs python3, micropython, ruff and mypy"]
fn python_has_what_render_gives() {
    let scratch = Scratch::new();
    let checks = checks(&scratch, "--lang python", "font.py", |constant, text| {
        format!("assert font_render({text}) == {constant}\n")
    });
    scratch.write("main.py", format!("from font import *\n{checks}"));
    scratch.run("python3", "-W error main.py").ok();
    scratch.run("micropython", "main.py").ok();
    scratch.run("ruff", "check font.py").ok();
    scratch.run("mypy", "--strict font.py").ok();
}

#[test]
#[ignore = "needs Node.js 26, tsc and eslint with typescript-eslint"]
fn typescript_has_what_render_gives() {
    let scratch = Scratch::new();
    let checks = checks(&scratch, "--lang typescript", "font.ts", |constant, text| {
        format!("assert.deepEqual(font.font_render({text}), font.{constant});\n")
    });
    let imports = "import assert from 'node:assert/strict'; import * as font from './font.ts';";
    scratch.write("main.mjs", format!("{imports}\n{checks}"));
    scratch.run("node", "main.mjs").ok();
    super::typescript::assert_lint_clean(&scratch, "font.ts");
}
