use itertools::Itertools;
use serde_json::json;

use super::cases::{Model, Probe, cases};
use crate::common::{Scratch, root};

const DRIVER_START: &str = r#"import assert from "node:assert/strict";
function assertRefuses(convert, argument) {
    const namesArgument = (error) => error.message.includes(JSON.stringify(argument));
    assert.throws(() => convert(argument), (error) => error instanceof RangeError && namesArgument(error));
}
"#;

/// Type-checks and lints `files`, which are separated by spaces.
pub fn assert_lint_clean(scratch: &Scratch, files: &str) {
    let flags = "--noEmit --strict --noUncheckedIndexedAccess --erasableSyntaxOnly";
    scratch.run("tsc", &format!("{flags} {files}")).ok();
    let mut eslint = scratch.command("eslint");
    eslint.arg("--config").arg(root().join("tests/fixtures/eslint.config.cjs"));
    crate::common::run(eslint.args(["--max-warnings", "0"]).args(files.split(' ')), "").ok();
}

fn format_assertion(name: &str, probe: Probe) -> String {
    let (function, argument, expected) = match probe {
        Probe::EncodeValue(value, text) => ("encode", json!(value), json!(text)),
        Probe::DecodeText(text, value) => ("decode", json!(text), json!(value)),
        Probe::EncodeGlyph(glyph, code) => ("encode", json!(glyph), json!(code)),
        Probe::DecodeCode(code, glyph) => ("decode", json!(code), json!(glyph)),
        Probe::CharCode(character, code) => ("char_code", json!(character), json!(code)),
        Probe::Render(text, cells) => {
            let call = format!("{name}.{name}_render({})", json!(text));
            return format!("assert.deepEqual({call}, new Uint8Array({cells:?}));\n");
        }
        Probe::Constant(constant, value) => {
            return format!("assert.equal({name}.{}_{constant}, {value});\n", name.to_uppercase());
        }
    };
    match expected.is_null() {
        true => format!("assertRefuses({name}.{name}_{function}, {argument});\n"),
        false => format!("assert.equal({name}.{name}_{function}({argument}), {expected});\n"),
    }
}

#[test]
#[ignore = "needs Node.js 26, tsc and eslint with typescript-eslint"]
fn typescript_is_lint_clean_and_answers() {
    let scratch = Scratch::new();
    let mut driver = DRIVER_START.to_owned();
    let mut files = Vec::new();
    for case in cases(&scratch) {
        let (name, file) = (&case.name, case.emit(&scratch, "--lang typescript", "ts"));
        driver += &format!("import * as {name} from './{file}';\n");
        driver.extend(case.probes().into_iter().map(|probe| format_assertion(name, probe)));
        let takes_number = match &case.model {
            Model::Numerals(_) => "encode",
            Model::Segments(font) => {
                let (codes, glyphs) =
                    (format!("{}_CODES", name.to_uppercase()), json!(font.glyphs));
                driver += &format!("assert.deepEqual([...{name}.{codes}], {glyphs});\n");
                "decode"
            }
        };
        for number in ["-1", "0.5", "1e21"] {
            driver += &format!("assertRefuses({name}.{name}_{takes_number}, {number});\n");
        }
        files.push(file);
    }
    scratch.write("driver.mjs", driver);
    scratch.run("node", "driver.mjs").ok();
    assert_lint_clean(&scratch, &files.iter().join(" "));
}

#[test]
#[ignore = "needs Node.js 26"]
fn object_property_names_are_plain_glyph_names() {
    let scratch = Scratch::new();
    let glyphs = "__proto__ = 'a'\n'${x}`' = 'b'\n'🙂' = 'c'\nab = 'd'\n";
    scratch.write("font.toml", scratch.numtab("show hex --toml").ok() + glyphs);
    scratch.numtab("emit font.toml --lang typescript -o font.ts").ok();
    let checks = r#"import { char_code, decode, encode, render } from "./font.ts";
        assert.deepEqual(["__proto__", "${x}`"].map(encode), [1, 2]);
        assert.equal(decode(1), "__proto__");
        assertRefuses(encode, "constructor");
        assert.throws(() => decode(NaN), RangeError);
        assert.deepEqual(["🙂", "ab", ""].map(char_code), [4, 0, 0]);
        assert.deepEqual(render("🙂.\ud83d"), Uint8Array.of(0x84, 0));"#;
    scratch.write("main.mjs", DRIVER_START.to_owned() + checks);
    scratch.run("node", "main.mjs").ok();
}
