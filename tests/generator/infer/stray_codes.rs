//! `infer` lists the numbers outside a font that would draw a glyph whose code the font lacks.

use numtab::generator::Inference;
use pretty_assertions::assert_eq;

use super::*;

/// A Verilog `case` for the first `count` hex digits, with this `default` on line 2.
fn build_case(count: usize, default: &str) -> String {
    let arms = rows(count, |n, code| format!("{n}: s = 7'h{code:02X}; "));
    format!("case (n) {arms}\ndefault: {default} endcase")
}

/// The ten digits as a list, with each code written by `format_code`.
fn build_list(format_code: impl Fn(u8) -> String) -> String {
    format!("char f[] = {{{}}};", rows(10, |_, code| format_code(code) + ", "))
}

fn build_hex_list() -> String {
    format!("char f[] = {{{D}}};")
}

/// The ten digits as expressions of the masks `S0` to `S6`, which it defines on the same line.
fn build_mask_list() -> String {
    let masks = (0..7).map(|bit| format!("const int S{bit} = {}; ", 1 << bit)).join("");
    let join_masks = |code: u8| {
        (0..7).filter(|bit| code >> bit & 1 == 1).map(|bit| format!("S{bit}")).join(" | ")
    };
    masks + &build_list(join_masks)
}

/// Asserts that the only note lists `code` on line 2, whether or not a `--line` hint follows.
#[track_caller]
fn assert_listed(source: &str, code: &str, glyph: char) {
    let notes = infer(source).notes;
    let notes = notes.iter().map(|note| note.split("; to read more").next().unwrap()).collect_vec();
    let expected = format!("line 2: `{code}` would draw `{glyph}`, but is left out");
    assert_eq!(notes, [expected], "{source}");
}

#[track_caller]
fn assert_no_notes(source: &str) {
    assert_eq!(infer(source).notes, [""; 0], "{source}");
}

#[test]
fn numbers_in_the_notation_of_the_font_are_listed() {
    let hex = build_hex_list();
    let decimal = build_list(|code| code.to_string());
    let binary = build_list(|code| format!("0b{code:07b}"));
    let active_low = build_list(|code| format!("7'b{:07b}", code ^ 0x7F));
    let masks = build_mask_list();
    for (font, more, code, glyph) in [
        (&hex, "return 0x79;", "0x79", 'E'),
        (&hex, "#define DATA_COMMAND 0x40", "0x40", '-'),
        (&hex, "const int SEG_G = 0x40; send(SEG_G);", "SEG_G", '-'),
        (&hex, "send(0x63);", "0x63", '°'),
        (&hex, "send(0x74);", "0x74", 'h'),
        (&hex, "send(b'\\x38');", "\\x38", 'L'),
        (&decimal, "send(118);", "118", 'H'),
        (&binary, "send(B01110011);", "B01110011", 'P'),
        (&binary, "byte x[] = {1,0,0,0,0,0,0};", "{1,0,0,0,0,0,0}", '-'),
        (&active_low, "if (neg) seg = 7'b0111111;", "7'b0111111", '-'),
        (&masks, "send(S3 | S4 | S5);", "S3 | S4 | S5", 'L'),
        (&masks, "send(S6);", "S6", '-'),
    ] {
        assert_listed(&format!("{font}\n{more}"), code, glyph);
    }
    assert_listed(&format!("switch (n) {{ {} }}\nreturn 0x79;", cases()), "0x79", 'E');
}

#[test]
fn unnamed_numbers_in_another_notation_or_shape_are_not_listed() {
    let (hex, masks) = (build_hex_list(), build_mask_list());
    // On this wiring the code 1 draws a minus.
    let reversed = build_list(|code| format!("7'b{:07b}", code.reverse_bits() >> 1));
    for (font, more) in [
        (&hex, "int dashboard_width = 64;"),
        (&hex, "bool minus; char size = 64;"),
        (&hex, "#define KEY_MINUS 4\n#define SIZE 64"),
        (&hex, "for (i = 0; i < 4; i++) delay((uint32_t)120);"),
        (&hex, "send(0x50, 0x30, 0x04, 0x48, 0x6D, 0x140, -0x40);"),
        (&hex, "send(b'very');"),
        (&hex, "#if 0\n#define MINUS 0x40\n#endif"),
        (&hex, "char buffer[0x40]; const int SEG_G = 0x40;"),
        (&masks, "const int SIZE = 64; char buffer[SIZE];"),
        (&reversed, "state = 2'b01; dash_on = 1'b1; mode = 0b01;"),
    ] {
        assert_no_notes(&format!("{font}\n{more}"));
    }
    assert_no_notes(&format!("F = [{D}, 0x40]\nMINUS = 0x40"));
}

#[test]
fn a_key_or_name_marks_a_code_in_any_notation() {
    for (more, code, glyph) in [
        ("switch (c) { case '-': return 64; }", "64", '-'),
        ("if (c == 'H') { code = 118; }", "118", 'H'),
        ("if (c == 'r') return 0x50;", "0x50", 'r'),
        ("#define CHAR_H 118", "118", 'H'),
        ("byte minus[1] = {64};", "64", '-'),
        ("const char minusSegments = 64;", "64", '-'),
        ("#define _Dash (1 << 6)", "(1 << 6)", '-'),
        ("byte kDegreeSign = 99;", "99", '°'),
        ("constant MINUS : std_logic_vector(6 downto 0) := \"1000000\";", "\"1000000\"", '-'),
        ("const int KEY_MINUS = 4; switch (k) { case KEY_MINUS: return 64; }", "64", '-'),
    ] {
        assert_listed(&format!("{}\n{more}", build_hex_list()), code, glyph);
    }
}

#[test]
fn a_default_marks_a_code_in_any_notation() {
    let selected = rows(10, |n, code| format!("\"{code:07b}\" when {n}, "));
    let matched = rows(10, |n, code| format!("{n} => {code:#04X}, "));
    let python = rows(10, |n, code| format!("case {n}: return {code:#04X}; "));
    let chained = rows(10, |n, code| format!("n == {n} ? {code:#04X} : "));
    let branched = rows(10, |n, code| format!("if (n == {n}) s = {code:#04X}; else "));
    for (source, code, glyph) in [
        (build_case(10, "s = 121;"), "121", 'E'),
        (build_case(10, "s = 7'h50;"), "7'h50", 'r'),
        (build_case(10, "begin error = 4; s = 64; end"), "64", '-'),
        (build_case(15, "s = 64;"), "64", '-'),
        (build_case(16, "s = 64;"), "64", '-'),
        (format!("switch (n) {{ {}\ndefault: return 118; }}", cases()), "118", 'H'),
        (format!("with n select s <= {selected}\nx\"40\" when others;"), "x\"40\"", '-'),
        (format!("const ERROR: u8 = 121; match n {{ {matched}\n_ => ERROR }}"), "ERROR", 'E'),
        (format!("match n: {python}\ncase _: return 64"), "64", '-'),
        (format!("s = {chained}\n64;"), "64", '-'),
        (format!("{branched}\ns = 121;"), "121", 'E'),
    ] {
        assert_listed(&source, code, glyph);
    }
    for default in ["s = 0;", "s = 7'h6D;", "s = 7'bx;", "s = -64;", "error = 64;", "exit(64);"] {
        assert_no_notes(&build_case(10, default));
    }

    let source =
        format!("f = {{{D}}};\nswitch (c) {{ case 'H': return 118; default: return 64; }}");
    let found = Inference::from_source_lines(source.as_bytes(), &[1, 2]).unwrap();
    assert_eq!(found.notes, ["line 2: `64` would draw `-`, but is left out"]);
}

#[test]
fn each_code_is_listed_once_up_to_ten() {
    let source = format!("F = [{D}]\nsend(0x40)\nsend(0x38, 0x38)\nif c == '-': send(64)");
    let expected = "line 3: `0x38` would draw `L`, but is left out; likewise `64` (`-`, line 4)";
    assert!(infer(&source).notes[0].starts_with(expected));

    let letters = format!("{L}, 0x3D, 0x76, 0x1E, 0x38, 0x73, 0x3E");
    let notes = infer(&format!("{}\nsend({letters});", build_hex_list())).notes;
    assert_eq!(notes[0].matches("`0x").count(), 10);
    assert!(notes[0].ends_with("`0x38` (`L`, line 2) and 2 more"), "{notes:?}");
}

#[test]
fn the_line_hint_is_given_only_if_it_reads_a_listed_code() {
    for (more, glyph) in [
        ("char MINUS = 0x40;", "-:40"),
        ("switch (c) { case '-': return 0x40; }", "-:40"),
        ("char off[] = {0x3F, 0x71, 0x38};", ":71"),
    ] {
        let source = format!("{}\n{more}", build_hex_list());
        assert!(
            infer(&source).notes[0].ends_with("; to read more, give --line 1 --line 2"),
            "{more}"
        );
        let found = Inference::from_source_lines(source.as_bytes(), &[1, 2]).unwrap();
        assert!(glyphs(&found.table).contains(glyph), "{more}");
        assert!(!found.notes.concat().contains("would draw"), "{more}");
    }
    for more in [
        "#define DATA_COMMAND 0x40",
        "send(0x40);",
        "int sizes[] = {0x40, 0x400};",
        "char LETTER_S = 0x6D; char COMMAND = 0x40;",
    ] {
        let notes = infer(&format!("{}\n{more}", build_hex_list())).notes;
        assert_eq!(notes, ["line 2: `0x40` would draw `-`, but is left out"], "{more}");
    }
}

#[test]
fn the_list_is_independent_of_other_notes() {
    let notes = infer(&format!("F = [{D}]\nF += [0x48]\nF[0] |= 1\nsend(0x40)")).notes;
    assert!(notes[0].starts_with("line 3: this line seems to change `F`"), "{notes:?}");
    assert_eq!(notes[1], "line 2: `0x48` could be part of the font, but is left out");
    assert_eq!(notes[2..], ["line 4: `0x40` would draw `-`, but is left out"]);

    let notes = infer(&format!("F = [{D}]\nF += [0x76]")).notes;
    assert_eq!(notes[0], "line 2: `0x76` could be part of the font, but is left out");
    assert!(notes[1].starts_with("line 2: `0x76` would draw `H`"), "{notes:?}");
}

#[test]
fn codes_of_a_font_on_another_wiring_are_not_listed() {
    let active_low = build_list(|code| format!("{:#04X}", code ^ 0x7F));
    let source = format!("{}\n{active_low}", build_hex_list());
    assert_eq!(Inference::from_source_line(source.as_bytes(), 1).unwrap().notes, [""; 0]);
}
