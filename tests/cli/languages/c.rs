use itertools::Itertools;

use super::cases::{Case, Model, Probe, cases};
use crate::common::Scratch;

const STRICT: &str = "-Wall -Wextra -Wconversion -Wshadow -pedantic -Werror -O1";

fn literal(text: &str) -> String {
    format!("TEXT(\"{}\")", text.bytes().map(|byte| format!("\\{byte:03o}")).format(""))
}

/// An expression that is true if the probe gets its answer.
fn condition(name: &str, probe: &Probe) -> String {
    let writes = |function: &str, argument: String, text: &Option<String>| {
        let call = |size: usize| format!("{name}_{function}({argument}, out, {size})");
        match text {
            None => format!("{} == 0", call(400)),
            Some(text) => {
                let (len, text) = (text.len(), literal(text));
                format!("{} == 0 && {} == {len} && !strcmp(out, {text})", call(len), call(len + 1))
            }
        }
    };
    match probe {
        Probe::EncodeValue(value, text) => writes("encode", format!("{value}u"), text),
        Probe::DecodeCode(code, glyph) => {
            writes("decode", code.to_string(), &glyph.clone().filter(|glyph| glyph != "\0"))
        }
        Probe::DecodeText(text, value) => {
            let call = format!("{name}_decode({}, {}, &value)", literal(text), text.len());
            value.map_or(format!("!{call}"), |value| format!("{call} && value == {value}u"))
        }
        // C has no way to name the NUL glyph, or to give its name back.
        Probe::EncodeGlyph(glyph, _) if glyph == "\0" => {
            format!("{name}_encode({}) == -1", literal(""))
        }
        Probe::EncodeGlyph(glyph, code) => {
            format!("{name}_encode({}) == {}", literal(glyph), code.map_or(-1, i32::from))
        }
        Probe::CharCode(c, code) if c.is_ascii() => {
            format!("{name}_char_code({}) == {code}", *c as u8)
        }
        Probe::CharCode(c, _) => {
            format!("{name}_char_code((char){}) == {}_BLANK", *c as u8 | 0x80, name.to_uppercase())
        }
        Probe::Constant(constant, value) => {
            format!("{}_{constant} == {value}", name.to_uppercase())
        }
        Probe::Render(text, cells) => {
            let fills = |size: usize| {
                let len = size.min(cells.len());
                let call =
                    format!("{name}_render({}, (uint8_t *)out, {size}) == {len}", literal(text));
                let checks = (0..len).map(|at| format!("(uint8_t)out[{at}] == {}", cells[at]));
                [call].into_iter().chain(checks).join(" && ")
            };
            [0, 2, 9].map(fills).join(" && ")
        }
    }
}

/// Writes `main.c`, which hands the line of each failed probe to `fail`, and then calls `finish`.
fn write_driver(scratch: &Scratch, cases: &[Case], flags: &str, platform: &str) {
    let includes = cases
        .iter()
        .map(|case| format!("#include \"{}\"\n", case.emit(scratch, flags, "h")).repeat(2));
    let probes = cases.iter().flat_map(|case| {
        case.probes()
            .into_iter()
            .map(|probe| format!("if (!({})) fail(__LINE__);", condition(&case.name, &probe)))
    });
    scratch.write(
        "main.c",
        format!(
            "{}#include <string.h>\n{platform}\nchar out[400];\nuint32_t value;\n\
             int main(void) {{\n{}\nfinish();\nreturn 0;\n}}\n",
            includes.format(""),
            probes.format("\n")
        ),
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_compiles_cleanly_and_answers() {
    let host = "#include <stdio.h>\n#define TEXT(text) text\n\
                #define fail(line) printf(\"line %d\\n\", line)\n#define finish() puts(\"done\")";
    for flags in ["--lang c", "--lang c --progmem"] {
        let scratch = Scratch::new();
        let cases = cases(&scratch);
        write_driver(&scratch, &cases, flags, host);
        scratch.write(
            "unused.c",
            cases.iter().map(|case| format!("#include \"{}.h\"\n", case.name)).join(""),
        );
        for (compiler, language) in [("gcc", "-std=c99"), ("g++", "-std=c++17 -x c++")] {
            scratch
                .run(
                    compiler,
                    &format!("{language} {STRICT} -fsanitize=undefined main.c unused.c -o main"),
                )
                .ok();
            let ran = scratch.run(scratch.path("main"), "");
            assert_eq!((ran.ok().as_str(), ran.stderr.as_str()), ("done\n", ""));
        }
    }
}

#[test]
#[ignore = "needs gcc-avr, avr-libc and simavr"]
fn progmem_tables_take_no_ram_and_answer_on_an_avr() {
    let avr = "#include <avr/io.h>\n#include <avr/pgmspace.h>\n#include <avr/sleep.h>\n\
        char text[400];\n#define TEXT(literal) strcpy_P(text, PSTR(literal))\n\
        static void put(char c) { UCSR0B = 1 << TXEN0; while (!(UCSR0A & 1 << UDRE0)) {} UDR0 = (uint8_t)c; }\n\
        #define fail(line) put('X')\n\
        #define finish() put('<'); put('>'); put('\\n'); sleep_mode()";
    let scratch = Scratch::new();
    for case in cases(&scratch).chunks(1) {
        write_driver(&scratch, case, "--lang c --progmem", avr);
        let flags = "-mmcu=atmega328p -Os -Wall -Wextra -Werror main.c -o main.elf";
        scratch.run("avr-g++", &format!("-std=gnu++11 -x c++ {flags}")).ok();
        scratch.run("avr-gcc", &format!("-std=c99 {flags}")).ok();
        let sizes = scratch.run("avr-size", "main.elf").ok();
        assert_eq!(sizes.lines().nth(1).unwrap().split_whitespace().nth(1), Some("0"), "{sizes}");

        let ran = scratch.run("simavr", "-m atmega328p -f 16000000 main.elf");
        let serial = ran.ok() + &ran.stderr;
        assert!(serial.contains("<>") && !serial.contains("X<"), "{}: {serial}", case[0].name);
    }
}

#[test]
#[ignore = "needs sdcc"]
fn sdcc_warns_of_nothing_in_a_program() {
    let scratch = Scratch::new();
    for case in cases(&scratch) {
        let call = match case.model {
            Model::Segments(_) => "render(\"1.5\", (uint8_t *)out, sizeof out)",
            Model::Numerals(_) => "encode(P1, out, P2 & 7)",
        };
        let (header, name) = (case.emit(&scratch, "--lang c", "h"), case.name);
        let main = format!("char out[8];\nvoid main(void) {{ P0 = (uint8_t){name}_{call}; }}");
        scratch.write("main.c", format!("#include <8051.h>\n#include \"{header}\"\n{main}\n"));
        scratch.run("sdcc", "-mmcs51 --Werror -c main.c").ok();
    }
}

#[test]
#[ignore = "needs g++ and clang++"]
fn cpp_warns_of_the_users_old_style_casts_and_of_no_others() {
    let scratch = Scratch::new();
    scratch.numtab("emit ascii --lang c --progmem --message ok=on -o ascii.h").ok();
    scratch.numtab("emit diputs --lang c -o diputs.h").ok();
    let source = "#include \"ascii.h\"\n#include \"diputs.h\"
        constexpr uint8_t ok[] = ASCII_MESSAGE_OK;
        uint32_t sum() { return DIPUTS_MAX_VALUE + ok[0] + ascii_char_code('1'); }\n";
    scratch.write("clean.cpp", source);
    scratch.write("own.cpp", source.to_owned() + "int own(long x) { return (int)x; }");
    for compiler in ["g++", "clang++"] {
        let compile =
            |flags: &str| scratch.run(compiler, &format!("{STRICT} -fsyntax-only {flags}"));
        compile("-Wold-style-cast clean.cpp").ok();
        compile("-Wold-style-cast own.cpp").ends(1, "own.cpp:5:");
        compile("own.cpp").ok();
    }
}

#[test]
#[ignore = "needs gcc"]
fn broken_utf8_is_a_blank_cell_and_hides_nothing() {
    let scratch = Scratch::new();
    scratch.numtab("emit ascii --lang c -o ascii.h").ok();
    // A Latin-1 degree sign, a cut character, one that is too long, and a cut one at the end.
    let main = r#"#include "ascii.h"
        #include <stdio.h>
        int main(void) {
            uint8_t out[16];
            size_t len = ascii_render("1\260-\342\202-\302\260\260\360", out, sizeof out);
            for (size_t at = 0; at < len; at++) printf("%02X ", out[at]);
        }"#;
    scratch.write("main.c", main);
    scratch.run("gcc", "-fsanitize=address main.c -o main").ok();
    assert_eq!(scratch.run(scratch.path("main"), "").ok(), "06 00 40 00 40 63 00 00 ");
}

#[test]
#[ignore = "needs gcc"]
fn two_different_headers_with_one_prefix_do_not_compile() {
    let scratch = Scratch::new();
    scratch.numtab("emit hex --lang c -o a.h").ok();
    scratch.numtab("emit hex --lang c --order pgfedcba -o same.h").ok();
    scratch.numtab("emit hex --lang c --active-low -o other.h").ok();
    scratch.run("gcc", "-fsyntax-only -include a.h -x c same.h").ok();
    scratch.run("gcc", "-fsyntax-only -include a.h -x c other.h").ends(1, "another --prefix");
}

#[test]
#[ignore = "needs gcc-avr and avr-libc"]
fn char_code_costs_an_avr_at_most_112_bytes_of_flash_and_no_ram() {
    let scratch = Scratch::new();
    scratch.numtab("emit ascii --lang c --progmem -o ascii.h").ok();
    let [without, with] = ["PINB", "ascii_char_code((char)PINB)"].map(|code| {
        let main = format!("#include \"ascii.h\"\nint main(void) {{ for (;;) PORTD = {code}; }}");
        scratch.write("main.c", main);
        scratch.run("avr-gcc", "-mmcu=atmega328p -Os main.c -o main.elf").ok();
        let sizes = scratch.run("avr-size", "main.elf").ok();
        let sizes = sizes.split_whitespace().filter_map(|word| word.parse().ok());
        sizes.take(3).collect::<Vec<usize>>()
    });
    println!("char_code adds {} bytes of flash", with[0] - without[0]);
    assert!((94..=112).contains(&(with[0] - without[0])), "{without:?} {with:?}");
    assert_eq!(with[1..], [0, 0]);
}
