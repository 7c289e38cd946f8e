//! `--codes-only` gives the usual array, and nothing that costs anything.

use itertools::Itertools;
use pretty_assertions::assert_eq;

use super::cases::{Model, unfolded_cases};
use crate::common::{Scratch, numtab};

/// Emits each font, and gives the `check` of its file, its prefix and its codes.
fn checks(
    scratch: &Scratch,
    flags: &str,
    extension: &str,
    check: impl Fn(&str, &str, &[u8]) -> String,
) -> Vec<String> {
    let cases = unfolded_cases(scratch).into_iter();
    let checks = cases.filter_map(|case| {
        let Model::Segments(font) = &case.model else { return None };
        let file = case.emit(scratch, &format!("{flags} --codes-only"), extension);
        let codes = font.glyphs.iter().map(|glyph| glyph.1).collect_vec();
        Some(check(&file, &case.name, &codes))
    });
    checks.collect()
}

#[test]
fn there_is_one_table_and_a_comment_names_each_code() {
    for (language, entry) in
        [("c", "0x63, // \"°\""), ("rust", "0x63, // \"°\""), ("python", "0x63,  # \"°\"")]
    {
        let code =
            numtab(&format!("emit ascii --lang {language} --chars 0° --codes-only"), "").ok();
        assert!(code.contains(entry) && code.contains("SEG_G"), "{code}");
        assert_eq!(
            code.lines().filter(|line| line.ends_with(['{', '[', ':'])).count(),
            1,
            "{code}"
        );
    }
}

#[test]
fn rust_has_the_codes() {
    let scratch = Scratch::new();
    let checks = checks(&scratch, "--lang rust", "rs", |file, name, codes| {
        format!(
            "mod {name} {{ include!({file:?}); }} assert_eq!({name}::{}_CODES, {codes:?});",
            name.to_uppercase()
        )
    });
    scratch.write("main.rs", format!("fn main() {{ {} }}", checks.concat()));
    scratch.run("rustc", "--edition 2018 -D warnings main.rs").ok();
    scratch.run(scratch.path("main"), "").ok();
}

#[test]
#[ignore = "needs gcc"]
fn c_has_the_codes() {
    for flags in ["--lang c", "--lang c --progmem"] {
        let scratch = Scratch::new();
        let checks = checks(&scratch, flags, "h", |file, name, codes| {
            let (len, codes) = (codes.len(), codes.iter().join(","));
            format!(
                "#include \"{file}\"\n\
                 wrong |= sizeof {name}_codes != {len} || memcmp({name}_codes, (uint8_t[]){{{codes}}}, {len});\n"
            )
        });
        let includes =
            "#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n#include <string.h>";
        scratch.write(
            "main.c",
            format!(
                "{includes}\nint main(void) {{ int wrong = 0;\n{} return wrong; }}",
                checks.concat()
            ),
        );
        scratch.run("gcc", "-std=c99 -Wall -Wextra -pedantic -Werror main.c -o main").ok();
        scratch.run(scratch.path("main"), "").ok();
    }
}

#[test]
#[ignore = "needs python3, ruff and mypy"]
fn python_has_the_codes() {
    let scratch = Scratch::new();
    let checks = checks(&scratch, "--lang python", "py", |_, name, codes| {
        format!(
            "import {name}; assert list({name}.{}_CODES.values()) == {codes:?}\n",
            name.to_uppercase()
        )
    });
    scratch.run("ruff", "check .").ok();
    scratch.run("mypy", "--strict .").ok();
    scratch.write("main.py", checks.concat());
    scratch.run("python3", "-W error main.py").ok();
}

#[test]
#[ignore = "needs Node.js 26, tsc and eslint with typescript-eslint"]
fn typescript_has_the_codes() {
    let scratch = Scratch::new();
    let checks = checks(&scratch, "--lang typescript", "ts", |file, name, codes| {
        let map = format!("{}_CODES", name.to_uppercase());
        format!(
            "import {{ {map} }} from './{file}'; assert.deepEqual([...{map}.values()], {codes:?});\n"
        )
    });
    scratch.write(
        "main.mjs",
        format!("import assert from 'node:assert/strict';\n{}", checks.concat()),
    );
    scratch.run("node", "main.mjs").ok();
    let files = checks.iter().map(|check| check.split('\'').nth(1).unwrap()).join(" ");
    super::typescript::assert_lint_clean(&scratch, &files);
}
