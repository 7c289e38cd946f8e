use itertools::Itertools;

use super::cases::{Case, Font, Model, Probe, cases};
use crate::common::published::SEVENS_CODES;
use crate::common::{Scratch, root, run};

#[rustfmt::skip]
#[path = "../../goldens/sevens_phf.rs"]
mod sevens_phf;

/// Emits every case, and a `no_std` library that uses each both as a module and by `include!`.
fn write_library(scratch: &Scratch, cases: &[Case], language: &str) -> Vec<String> {
    let files = cases.iter().map(|case| case.emit(scratch, &format!("--lang {language}"), "rs"));
    let files = files.collect_vec();
    let uses =
        cases.iter().map(|Case { name, .. }| format!("mod {name};\ninclude!(\"{name}.rs\");"));
    scratch.write(
        "lib.rs",
        format!("//! Vendored.\n#![no_std]\n#![deny(missing_docs)]\n{}\n", uses.format("\n")),
    );
    files
}

fn assertion(name: &str, probe: &Probe) -> String {
    match probe {
        Probe::EncodeValue(value, text) => {
            let len = text.as_ref().map_or(999, String::len);
            format!(
                "assert_eq!({name}_encode({value}, &mut [0; {len}]), {text:?});\n\
                 assert_eq!({name}_encode({value}, &mut [0; {len} - 1]), None);"
            )
        }
        Probe::DecodeText(text, value) => {
            format!("assert_eq!({name}_decode({text:?}), {value:?});")
        }
        Probe::EncodeGlyph(glyph, code) => {
            format!("assert_eq!({name}_encode({glyph:?}), {code:?});")
        }
        Probe::DecodeCode(code, glyph) => format!("assert_eq!({name}_decode({code}), {glyph:?});"),
        Probe::CharCode(c, code) => format!("assert_eq!({name}_char_code({c:?}), {code});"),
        Probe::Constant(constant, value) => {
            format!("assert_eq!({}_{constant}, {value});", name.to_uppercase())
        }
        Probe::Render(text, cells) => format!(
            "for size in 0..9 {{
                let (mut out, cells): (_, &[u8]) = ([7; 9], &{cells:?}[..size.min({})]);
                let len = {name}_render({text:?}, &mut out[..size]);
                assert_eq!(&out[..len], cells);
            }}",
            cells.len()
        ),
    }
}

#[test]
fn rust_compiles_cleanly_and_answers() {
    let scratch = Scratch::new();
    let cases = cases(&scratch);
    write_library(&scratch, &cases, "rust");
    let assertions = cases
        .iter()
        .flat_map(|case| case.probes().into_iter().map(|probe| assertion(&case.name, &probe)));
    scratch.write("main.rs", format!("use lib::*;\nfn main() {{\n{}\n}}", assertions.format("\n")));
    for edition in [2018, 2021, 2024] {
        scratch
            .run("rustc", &format!("--edition {edition} --crate-type lib -D warnings lib.rs"))
            .ok();
    }
    scratch.run("rustc", "--edition 2024 --extern lib=liblib.rlib main.rs").ok();
    scratch.run(scratch.path("main"), "").ok();
}

#[test]
fn rust_phf_golden_finds_every_key_and_nothing_else() {
    for code in 0..1000 {
        let triplet = format!("{code:03}").as_bytes().try_into().unwrap();
        let digit = SEVENS_CODES.iter().position(|&other| u32::from(other) == code);
        assert_eq!(sevens_phf::digit(triplet).map(usize::from), digit, "the code {code:03}");
    }
}

#[test]
fn a_fonts_functions_have_no_path_to_a_panic() {
    let scratch = Scratch::new();
    scratch.numtab("emit ascii --lang rust --fold : --prefix folding -o folding.rs").ok();
    scratch.numtab("emit hex --lang rust -o font.rs").ok();
    // Taking their addresses makes the compiler write the functions out.
    let library = "#![no_std]\ninclude!(\"folding.rs\"); include!(\"font.rs\");
        pub static RENDER: [fn(&str, &mut [u8]) -> usize; 2] = [render, folding_render];
        pub static ENCODE: fn(&str) -> Option<u8> = encode;
        pub static DECODE: fn(u8) -> Option<&'static str> = decode;";
    scratch.write("lib.rs", library);
    for level in ["s", "3"] {
        let flags =
            format!("--edition 2021 --crate-type lib --emit asm -C opt-level={level} lib.rs");
        scratch.run("rustc", &flags).ok();
        let assembly = scratch.read("lib.s");
        assert!(assembly.contains("folding_render") && !assembly.contains("panic"), "{level}");
    }
}

#[test]
#[ignore = "needs clippy and rustfmt"]
fn rust_passes_pedantic_clippy_and_rustfmt() {
    let scratch = Scratch::new();
    let files = write_library(&scratch, &cases(&scratch), "rust").join(" ");
    scratch
        .run(
            "clippy-driver",
            "--edition 2024 --crate-type lib -D warnings -D clippy::pedantic lib.rs",
        )
        .ok();
    for table in ["diputs", "sevens"] {
        std::fs::copy(
            root().join(format!("tests/goldens/{table}.rs")),
            scratch.path(&format!("{table}.rs")),
        )
        .unwrap();
    }
    for edition in [2021, 2024] {
        scratch
            .run("rustfmt", &format!("--check --edition {edition} {files} diputs.rs sevens.rs"))
            .ok();
    }
}

#[test]
#[ignore = "needs clippy, rustfmt and the phf crate"]
fn rust_phf_finds_every_key_and_nothing_else() {
    let scratch = Scratch::new();
    let mut cases = cases(&scratch);
    cases.retain(|case| {
        matches!(case.model, Model::Segments(..))
            && !["--char", "--fold"].iter().any(|flag| case.arguments.contains(flag))
    });
    let files = write_library(&scratch, &cases, "rust-phf").join(" ");
    let checks = cases.iter().filter_map(|Case { name, model, .. }| {
        let Model::Segments(Font { glyphs, .. }) = model else { return None };
        Some(format!(
            "check(vendored::{name}_digit, {:?});",
            glyphs[..10].iter().map(|glyph| glyph.1).collect_vec()
        ))
    });
    scratch.write(
        "src/main.rs",
        format!(
            "fn check(digit: fn([u8; 3]) -> Option<u8>, codes: [u16; 10]) {{
                for code in 0..1000 {{
                    let found = digit(format!(\"{{code:03}}\").as_bytes().try_into().unwrap());
                    assert_eq!(found.map(usize::from), codes.iter().position(|&other| other == code));
                }}
            }}
            fn main() {{ {} }}",
            checks.format("\n")
        ),
    );
    scratch.write(
        "Cargo.toml",
        "package = { name = 'vendored', edition = '2021' }\nlib.edition = '2018'\nlib.path = 'lib.rs'\n\
         dependencies.phf = { version = '0.14', default-features = false }\n[workspace]",
    );
    for arguments in ["run --offline", "clippy --offline --lib -- -D warnings -D clippy::pedantic"]
    {
        run(scratch.command("cargo").env_remove("CARGO_TARGET_DIR").args(arguments.split(' ')), "")
            .ok();
    }
    scratch.run("rustfmt", &format!("--check {files}")).ok();
}
