//! Runs the `console` blocks of the README and the docs, and compares what they print.

#![cfg(unix)]

use std::path::Path;

use crate::common::published::SEVENS_CODES;
use crate::common::{NUMTAB, Scratch, root, run};
use crate::stress::with_buggy;
use itertools::Itertools;
use pretty_assertions::assert_eq;

/// Runs one page's commands in order, in `scratch`. Returns how many there were.
fn check_page(page: &Path, scratch: &Scratch) -> usize {
    let text = std::fs::read_to_string(page).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    let folder = Path::new(NUMTAB).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());

    let mut stale = String::new();
    for example in &examples {
        let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
        let script = format!("exec 2>&1; {command}");
        let ran = run(scratch.command("sh").env("PATH", &path).args(["-c", &script]), "");
        // The pages show Linux's output, to which macOS adds a line about its limits.
        let text = ran.text();
        let shown = text.lines().filter(|line| !line.starts_with("on this system")).join("\n");
        if shown.trim_end() != expected {
            let page = page.display();
            stale += &format!("\n{page}: `{command}` now prints\n{shown}\nand not\n{expected}\n");
        }
    }
    assert!(stale.is_empty(), "{stale}");
    examples.len()
}

#[test]
fn the_readmes_examples_print_what_it_says() {
    let (readme, scratch) = (root().join("README.md"), with_buggy());
    scratch.write("a.out", "#!/bin/sh\nexec ./buggy diputs merges-zeros\n");
    scratch.run("chmod", "+x a.out").ok();
    assert!(check_page(&readme, &scratch) > 0);

    scratch.write("tests/1.in", "2 O _\n");
    let text = std::fs::read_to_string(readme).unwrap();
    let calls = text.lines().filter_map(|line| line.strip_prefix("- `numtab ")?.split('`').next());
    let outputs: Vec<String> = calls.map(|call| scratch.numtab(call).ok()).collect();
    assert!(outputs[0].contains("passed 1 of 1 tests") && outputs[1].contains("int main("));

    let guards = std::fs::read_to_string(root().join("tests/generator/solver_tables.rs")).unwrap();
    let named = text.split('`').filter(|word| word.ends_with("_published_values")).collect_vec();
    assert!(named.len() == 2 && named.iter().all(|name| guards.contains(&format!("fn {name}("))));
}

#[test]
fn the_manuals_table_of_triplets_is_current() {
    let page = std::fs::read_to_string(root().join("docs/solving.md")).unwrap();
    let triplets = SEVENS_CODES.iter().map(|code| format!("{code:03}")).join(" | ");
    let expected = format!("| triplet | {triplets} |");
    assert!(page.contains(&expected), "docs/solving.md must have the row\n{expected}");
}

#[test]
fn the_docs_examples_print_what_they_say() {
    let pages = std::fs::read_dir(root().join("docs")).unwrap();
    assert!(
        pages.map(|page| check_page(&page.unwrap().path(), &Scratch::new())).sum::<usize>() > 0
    );
}

/// The recipes page's code blocks in `language`.
fn recipes(language: &str) -> Vec<String> {
    let page = std::fs::read_to_string(root().join("docs/recipes.md")).unwrap();
    let fence = format!("```{language}\n");
    page.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

#[test]
#[ignore = "needs examples/board-font, which a packaged crate lacks"]
fn the_build_script_recipe_is_the_example_crate() {
    let file =
        |name| std::fs::read_to_string(root().join("examples/board-font").join(name)).unwrap();
    assert_eq!(recipes("rust"), ["build.rs", "src/main.rs"].map(file));
    assert!(file("Cargo.toml").contains(&recipes("toml")[0]));
}

/// A folder with the files that the recipes page's commands write.
fn with_recipe_files() -> Scratch {
    let scratch = Scratch::new();
    check_page(&root().join("docs/recipes.md"), &scratch);
    scratch
}

#[test]
#[ignore = "needs gcc and micropython"]
fn the_text_recipes_run() {
    let scratch = with_recipe_files();
    let print = r#"#include <stdio.h>
        static void print(const uint8_t *cells, size_t count) { while (count--) printf(" %02X", *cells++); }"#;
    let minus = "print((uint8_t[]){hexdigit_code('b'), hexdigit_code('B'), hexdigit_code('-'), hexdigit_code('g')}, 4)";
    for (function, calls, expected) in [
        (
            "text_cells",
            r#"text_cells("21.5°C", cells); print(cells, 6); text_cells("21", cells); print(cells, 6)"#,
            " 5B 86 6D 63 39 00 5B 06 00 00 00 00",
        ),
        (
            "number_cells",
            "int values[] = {-42, 0, 9999, -999, 10000, -1000};
             for (int at = 0; at < 6; at++) { number_cells(values[at], cells); print(cells, 4); }",
            " 00 40 66 5B 00 00 00 3F 6F 6F 6F 6F 40 6F 6F 6F 40 40 40 40 40 40 40 40",
        ),
        (
            "tenths_cells",
            "int values[] = {215, -5, 0, -999, 9999, 10000};
             for (int at = 0; at < 6; at++) { tenths_cells(values[at], cells); print(cells, 4); }",
            " 00 5B 86 6D 00 40 BF 6D 00 00 BF 3F 40 6F EF 6F 6F 6F EF 6F 40 40 40 40",
        ),
        ("turned_cells", "turned_cells(\"21.57\", cells); print(cells, 4)", " 38 ED 30 5B"),
        ("hexdigit_code", minus, " 7C 7C 40 00"),
        (
            "clock_cells",
            "clock_cells(12, 34, true, cells); print(cells, 4); clock_cells(9, 5, false, cells); print(cells, 4)",
            " 06 DB 4F 66 00 6F 3F 6D",
        ),
    ] {
        let recipe = recipe_with(function);
        scratch.write(
            "main.c",
            format!("{recipe}{print}\nuint8_t cells[6]; int main(void) {{ {calls}; }}"),
        );
        scratch.run("gcc", "-Wall -Wextra -Werror -fsanitize=address main.c -o main").ok();
        assert_eq!(scratch.run(scratch.path("main"), "").ok(), expected, "{function}");
    }

    scratch.write("main.py", &recipes("python")[0]);
    scratch.run("micropython", "main.py").ok();
}

fn recipe_with(word: &str) -> String {
    recipes("c").into_iter().find(|recipe| recipe.contains(word)).unwrap()
}

#[test]
#[ignore = "needs sdcc"]
fn the_8051_recipe_is_as_small_as_an_array_written_by_hand() {
    let scratch = with_recipe_files();
    let recipe = recipe_with("8051.h");
    let by_hand =
        "static const unsigned char hex_font_codes[16] = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D,
        0x7D, 0x07, 0x7F, 0x6F, 0x77, 0x7C, 0x39, 0x5E, 0x79, 0x71};";
    let [emitted, by_hand] = [recipe.clone(), recipe.replace("#include \"hex_font.h\"", by_hand)]
        .map(|source| {
            scratch.write("main.c", source);
            scratch.run("sdcc", "-mmcs51 --Werror main.c").ok();
            // The map of RAM, and the size of every other memory.
            scratch.read("main.mem")
        });
    println!("{}", emitted.lines().find(|line| line.contains("ROM")).unwrap());
    assert_eq!(emitted, by_hand);
}

#[test]
#[ignore = "needs gcc"]
fn a_number_has_the_same_cells_without_printf() {
    let scratch = with_recipe_files();
    let main = r#"#include <string.h>
        int main(void) {
            int agreed = 0;
            for (int value = -1000; value <= 10000; value++) {
                // No number has these cells, so one that is left unwritten differs.
                uint8_t expected[4] = {1, 1, 1, 1}, cells[4] = {2, 2, 2, 2};
                number_cells(value, expected);
                integer_cells(value, cells);
                if (memcmp(cells, expected, 4) == 0) agreed++;
                else printf("%d differs; ", value);
            }
            printf("%d agree", agreed);
        }"#;
    scratch.write("main.c", recipe_with("number_cells") + &recipe_with("integer_cells") + main);
    let checks = "-Wall -Wextra -Werror -fsanitize=address,undefined -fno-sanitize-recover=all";
    scratch.run("gcc", &format!("{checks} main.c -o main")).ok();
    assert_eq!(scratch.run(scratch.path("main"), "").ok(), "11001 agree");
}

#[test]
#[ignore = "needs sdcc"]
fn a_number_links_on_an_8051_as_the_recipes_say() {
    let scratch = with_recipe_files();
    let link = |function: &str, flags: &str| {
        let recipe = recipe_with(function).replace("snprintf(text, sizeof text", "sprintf(text");
        let main = format!("uint8_t cells[4]; void main(void) {{ {function}(P1, cells); }}");
        scratch.write("main.c", format!("#include <8051.h>\n{recipe}{main}\n"));
        scratch.run("sdcc", &format!("-mmcs51 {flags} main.c"))
    };
    link("number_cells", "").ends(1, "consecutive bytes in internal RAM");
    for model in ["--model-medium", "--model-large"] {
        link("number_cells", model).ok();
        link("number_cells", &format!("{model} --xram-size 0"))
            .ends(1, "Insufficient EXTERNAL RAM");
    }
    link("integer_cells", "--Werror --xram-size 0 --iram-size 128 --code-size 1023").ok();
}

#[test]
#[ignore = "needs gcc-avr, avr-libc, simavr and sdcc"]
fn a_message_is_as_small_as_an_array_written_by_hand() {
    let scratch = with_recipe_files();
    let recipe = recipe_with("error_cell");
    let by_hand = |macros: &str| {
        let digits = "static const uint8_t word_font_codes[] WORD_FONT_STORAGE =
            {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};";
        recipe
            .replace("#include \"word_font.h\"", &format!("{macros}\n{digits}"))
            .replace("WORD_FONT_MESSAGE_ERROR", "{0x79, 0x50, 0x50, 0x00}")
    };

    let avr_macros = "#include <avr/pgmspace.h>
        #define WORD_FONT_STORAGE PROGMEM\n#define WORD_FONT_READ_BYTE pgm_read_byte";
    // It sends each cell to the serial port, where the lit ones read as `yPP` and a blank as `_`.
    let avr_main = "#include <avr/sleep.h>
        static void put(uint8_t c) { UCSR0B = 1 << TXEN0; while (!(UCSR0A & 1 << UDRE0)) {} UDR0 = c; }
        int main(void) { for (uint8_t at = 0; at < 4; at++) put(error_cell(at) ?: '_'); put(10); sleep_mode(); }";
    let [emitted, written] = [recipe.clone(), by_hand(avr_macros)].map(|source| {
        scratch.write("main.c", source + avr_main);
        scratch.run("avr-gcc", "-mmcu=atmega328p -Os -Wall -Werror main.c -o main.elf").ok();
        let ran = scratch.run("simavr", "-m atmega328p -f 16000000 main.elf");
        assert!((ran.ok() + &ran.stderr).contains("yPP_"), "{ran:?}");
        scratch.run("avr-size", "main.elf").ok()
    });
    assert_eq!(emitted, written);

    let macros = "#define WORD_FONT_STORAGE\n#define WORD_FONT_READ_BYTE(address) (*(address))";
    let main = "#include <8051.h>\nvoid main(void) { for (;;) P0 = error_cell(P1); }";
    let [emitted, written] = [recipe.clone(), by_hand(macros)].map(|source| {
        scratch.write("main.c", source + main);
        scratch.run("sdcc", "-mmcs51 --Werror main.c").ok();
        scratch.read("main.mem")
    });
    assert_eq!(emitted, written);
}

#[test]
#[ignore = "needs iverilog and verilator"]
fn the_verilog_recipe_lints_and_spells_its_word() {
    let scratch = with_recipe_files();
    let design = &recipes("verilog")[0];
    let lint = |flags: &str| scratch.run("verilator", &format!("--lint-only -Wall {flags}"));
    scratch.write("help_display.v", design);
    lint("help_display.v").ok();

    scratch.write("help_display.v", format!("`timescale 1ns/1ps\n{design}"));
    lint("text_font_decoder.v help_display.v").ends(1, "TIMESCALEMOD");
    lint("--timescale 1ns/1ps text_font_decoder.v help_display.v").ok();

    let bench = r#"module bench;
        integer at; wire [6:0] bars;
        help_display display(at[1:0], bars);
        initial for (at = 3; at >= 0; at = at - 1) #1 $write("%h ", ~bars);
    endmodule"#;
    scratch.write("bench.v", bench);
    scratch.run("iverilog", "-y . -o bench bench.v").ok();
    assert_eq!(scratch.run("vvp", "bench").ok(), "76 79 38 73 ");
}

#[test]
#[ignore = "needs gcc, clang and gcc-avr"]
fn no_recipe_warns_of_a_conversion() {
    let scratch = with_recipe_files();
    for recipe in recipes("c").into_iter().filter(|recipe| !recipe.contains("8051.h")) {
        scratch.write("recipe.c", recipe);
        for (compiler, target) in [("gcc", ""), ("clang", ""), ("avr-gcc", "-mmcu=atmega328p")] {
            scratch
                .run(compiler, &format!("{target} -Os -Wall -Wconversion -Werror -c recipe.c"))
                .ok();
        }
    }
}
