//! `infer` gives a code after the digits its true value, or says that it cannot.
//!
//! In each source, `$D` stands for the digits, `$V` for those in Verilog and `$H` for those in VHDL.

use numtab::generator::Inference;
use pretty_assertions::assert_eq;

use super::*;

fn with_digits(source: &str) -> String {
    source
        .replace("$D", D)
        .replace("$V", &rows(10, |_, code| format!("7'h{code:02X}, ")))
        .replace("$H", &rows(10, |_, code| format!("\"{code:07b}\", ")))
}

/// The source gives the digits, then the glyphs `more`, and no note.
#[track_caller]
fn assert_read(source: &str, more: &str) {
    let found = infer(&with_digits(source));
    assert_eq!(
        (glyphs(&found.table), found.notes),
        (format!("{DIGITS}{more}"), vec![]),
        "{source}"
    );
}

/// The source gives nothing after the digits, and a refusal or a note that has `quoted`.
#[track_caller]
fn assert_unread(source: &str, quoted: &str) {
    let said = match Inference::from_source(with_digits(source).as_bytes()) {
        Ok(found) => {
            assert_eq!(glyphs(&found.table), DIGITS, "{source}");
            found.notes.join("\n")
        }
        Err(error) => error.to_string(),
    };
    assert!(said.contains(quoted), "{source}\n{said}");
}

#[test]
fn two_slashes_divide_in_python() {
    for source in [
        "F = [$D, 0xEE // 2\n]",
        "F = bytes([$D, 0xEE // 2])",
        "# See http://example.org; it has more.\nurl = 'a://b;'\nF = [$D, 0xEE // 2]",
        "val = 3\nval.append(1)\nF = [$D, 0xEE // (2)]",
        "def f(): \n  a = 1; a //= 2\n  return [$D, 0xEE\n  // 2]",
        "from machine import Pin;\nF = [$D, 0xEE // 2];",
        "from machine import Pin\nF = [$D, 0xEE // HALF]",
        "def f(): \n  return [$D, 0xEE // 1]",
        "F = [$D, 0xEE // 2]\ntens = n // base",
    ] {
        assert_unread(source, "`0xEE // ");
    }
    assert_unread("A = 0xEE // 2\nF = [$D, A]", "`A` as one number");
    assert_unread("A = 0xEE\nA //= 2\nF = [$D, A]", "`A` as one number");
    assert_read("F = [$D, 0x77]\ntens = n // 10", " A:77");
}

#[test]
fn two_slashes_divide_before_a_name_for_a_number() {
    for half in ["HALF = 2", "HALF = const(2)  # bits", "HALF: int = 0x02"] {
        for font in [
            "F = [$D, 0xEE // HALF\n]",
            "F = [$D, 0xEE // HALF, 0x7C,\n0x39]",
            "F = [$D, (0xEE) // HALF\n]\ntens = n // base",
            "F = [$D, 0xEE // HALF if wide else 0\n]",
        ] {
            assert_unread(&format!("{half}\n{font}"), " // ");
        }
        assert_unread(&format!("{half}\nA = 0xEE // HALF\nF = [$D, A]"), "`A` as one number");
    }
    for source in [
        "A = 0x77 // A\nF = [$D, A]",
        "A = 1\nF = [$D, 0x77 // A\n]",
        "CELLS = 4\nF = [$D, 0x77 // A\n]",
        "digits = [$D, 0x77 // digits\n]",
        "digits = 4\nF = [$D, 0x77 // digits and A\n]",
        "A = 2;\nF = [$D, 0x77 // A\n];",
    ] {
        assert_read(source, " A:77");
    }
}

#[test]
fn two_slashes_start_a_comment_elsewhere() {
    for source in [
        "char f[] = {$D, 0x77 // A\n};",
        "f[] = {$D, 0x77 // A\n}",
        "#define A 0x77 // A\nF = {$D, A}",
        "var f = []byte{$D, 0x77 // A\n}",
        "f := [...]segment{$D, 0x77 // A\n}",
        "const f = [$D, 0x77 // A\n]",
        "export const f = [$D, 0x77 // A\n]",
        "module.exports = [$D, 0x77 // A\n]",
        "this.f = [$D, 0x77 // A\n]",
        "f = [$D, // digits\n0x77 // A\n]",
        "$D, 0x77 // A",
        "F = [$D, 0x77 // A\n]",
        "f = {$D, 0x77 // capital A, as in 10 // x\n}",
        "F = [$D, 0x70 | 7 // A\n]\nCELLS = 4 // 4 digits",
        "TOP = 1\nF = [$D, 0x76 | TOP // A\n]",
        "F = [$D, 0x77 // 1\n]",
        "for (;;) // as follows:\nf = {$D, 0x77 // A\n};",
    ] {
        assert_read(source, " A:77");
    }
}

#[test]
fn constants_with_no_semicolon_may_have_their_digits_as_comments() {
    assert_read(&rows(10, |n, code| format!("SEG_{n} = {code:#04X} // {n}\n")), "");
}

#[test]
fn a_comment_holds_another_in_rust_alone() {
    let list = "$D, /* old /* b */ 0x7C, */ 0x77";
    assert_read(&format!("const F: [u8; 11] = [{list}];"), " A:77");
    assert_read(&format!("fn f() {{ let f = [{list}]; }}"), " A:77");
    assert_read("const F: &[u8] = &[$D, /*/ 1, */ 0x77]; /* /* */", " A:77");
    assert_read("static const u8 f[] = {$D, /* /* */ 0x77};", " A:77");
}

#[test]
fn a_comment_that_ends_in_a_backslash_is_one_line_and_gets_a_note() {
    let assert_noted = |source: &str, line: usize| {
        let found = infer(&with_digits(source));
        let note = "a C compiler drops the next line, since this comment ends in a backslash";
        assert_eq!(glyphs(&found.table), format!("{DIGITS} A:77"), "{source}");
        assert_eq!(found.notes, [format!("line {line}: {note}")], "{source}");
    };
    for end in ["\\\n", "\\\r\n", "\\ \n", "a \\\n// b \\\n"] {
        for head in ["uint8_t f[]", "const byte f[]", "byte f[]", "static final int[] f"] {
            assert_noted(&format!("{head} = {{$D, // {end}0x77}};"), 1);
        }
    }
    assert_noted("#include <a.h>\nchar f[] = { // \\\n$D,\n0x77};", 2);
    assert_noted("char f[] = {\n$D,\n0x77, /* A */ // \\\n};", 3);

    for source in [
        "uint8_t f[] = {$D, // '\\'\n0x77};",
        "uint8_t f[] = {$D, /* \\ */\n0x77};",
        "#define FONT $D, /* // */ \\\n0x77",
        "// \\\n\nuint8_t f[] = {$D, 0x77};\n// \\\n",
        "F = [$D, # // \\\n0x77]",
    ] {
        assert_read(source, " A:77");
    }
}

#[test]
fn the_glyphs_after_a_commented_backslash_keep_their_names() {
    let font =
        |comment| infer(&format!("uint8_t f[] = {{\n{}}};", ascii_codes(' '..='~', comment)));
    let (bare, closed) = (font("// $c\n"), font("/* $c */\n"));
    assert_eq!(glyphs(&bare.table), glyphs(&closed.table));
    assert!(bare.notes[0].starts_with("line 62: a C compiler drops"), "{:?}", bare.notes);
    assert_eq!(bare.notes[1..], closed.notes);
}

#[test]
fn operators_are_folded_only_if_their_order_is_sure_or_does_not_matter() {
    assert_unread("var f = []byte{$D, 0x0F & 3 << 4}", "`0x0F & 3 << 4`");
    assert_unread("var f = []byte{$D, 0x0F & 3 << 4 | 1}", "`0x0F & 3 << ");
    assert_unread("var f = []byte{$D, 1 | 0x3F & 1 << 2 << 4}", "cannot read");
    assert_unread("const A = 0x0F & 3 << 4\nvar f = []byte{$D, A}", "`A` as one number");
    assert_unread(".byte $D, 0x70 | 0x0F & 0x07", "`0x70 | 0x0F & 0x07`");
    assert_unread(".byte $D, 0x0F & 3 << 4", "`0x0F & 3 << 4`");
    assert_unread("A = 0x70 | 0x0F & 0x07\n.byte $D, A", "`A` as one number");
    assert_unread(
        "Z = 0x3F\n.byte Z, 6, 91, 79, 102, 109, 125, 7, 127, 111, 0x70 | 15 & 7",
        "15 & 7",
    );
    assert_unread("#define LOW_BITS 0x0F & 0x07\n.byte $D, 0x70 | LOW_BITS", "`0x70 | LOW_BITS`");
    for source in [
        "char f[] = {$D, 0x37 | 0xFF & 1 << 6};",
        "char f[] = {$D, 0x70 | 0x0F & 0x07};",
        "uint8_t f[] = {$D, 0x47 | 0x30 & 3 << 4};",
        "F = [$D, 0x47 | 0x30 & 3 << 4]",
        "var f = []byte{$D, 0x37 | 0xFF & 1 << 6}",
        "var f = []byte{$D, 0x47 | 0x30 & (3 << 4)}",
        ".byte $D, 0x70 | 0x07 & 0x7F",
        ".byte $D, 0x70 | (0x0F & 0x07)",
        ".byte $D, 0xF0 & 0x7F | 3 << 1 | 1 << 0",
    ] {
        assert_read(source, " A:77");
    }
}

#[test]
fn a_macro_with_no_brackets_has_no_value_beside_a_tighter_operator() {
    let macros = "#define TOP 0x01 | 0x08\n#define SAME TOP\n#define WHOLE (TOP)\n#define G 1 << 6
        #define TWO 1 << 1\n#define NONE 0x7F & ~TOP\n#define BIT(n) 1 << n\nconst int K = TOP;\n";
    for code in [
        "0x7F & ~TOP",
        "0x7F & ~SAME",
        "0x7F & ~(uint8_t)TOP",
        "TOP & 0x08",
        "0x08 & TOP",
        "TOP << 1",
        "1 << TWO",
        "0x7F & ~G",
        "0x7F & ~BIT(3)",
        "BIT(1 | 2)",
        "NONE",
    ] {
        let line = format!("char f[] = {{$D, {code}}};");
        assert_unread(&format!("{macros}{line}"), "line 9: ");
    }
    for code in [
        "0x37 | G",
        "(0x76 | TOP) & 0x77",
        "0x37 | G & 0x7F",
        "0x73 | TWO << 1",
        "0x37 | BIT(6)",
        "0x7F & ~(TOP) | 1",
        "0x7F & ~WHOLE | 1",
        "0x7F & ~K | 1",
    ] {
        assert_read(&format!("{macros}char f[] = {{$D, {code}}};"), " A:77");
    }
    assert_read("#define BIT(n) (1 << (n))\nchar f[] = {$D, 0x7F & ~BIT(1 | 2)};", " A:77");
    assert_unread("`define TOP 7'h01 | 7'h08\nf = '{$V ~`TOP};", "TOP");
}

#[test]
fn a_function_named_bit_is_folded_only_if_it_returns_the_usual_bit() {
    let font = "F = [$D, 0x76 | bit(0)]";
    for function in [
        "def bit(n):\n    return BODY",
        "def bit(n: int) -> int:\n    \"\"\"One bar.\"\"\"\n    return BODY",
        "static inline uint8_t bit(uint8_t n) { return BODY; }",
        "mask_t bit(int n);\nmask_t\nbit(int n)\n{\n    return (uint8_t)(BODY);\n}",
        "const fn bit(n: usize) -> u8 { BODY }",
        "func bit(n uint) byte { return BODY }",
        "function bit(n) { return BODY; }",
        "const bit = (n) => BODY;",
        "bit = function (n) { return BODY }",
        "static byte bit(int n) => (byte)(BODY);",
        "bit = lambda n: BODY",
        "auto bit = [](int n) { return BODY; };",
        "constexpr auto bit = [&](int n) -> uint8_t { return BODY; };",
        "let bit = |n| BODY;",
        "let bit = |n: u8| -> u8 { BODY };",
        "const bit = (n: number): number => BODY;",
    ] {
        let usual = function.replace("BODY", "1 << n");
        for body in ["1 << n", "(1u << (n))", "(uint32_t)1 << n", "(1 << n) as u32"] {
            assert_read(&format!("{}\n{font}", function.replace("BODY", body)), " A:77");
        }
        for body in [
            "0x80 >> n",
            "1 << (7 - n)",
            "~(1 << n)",
            "1 << n ^ 0xFF",
            "1 << n\n ^ 0xFF",
            "(1 << n) as u8 ^ 0xFF",
            "1 << PINS[n]",
            "1 << SHIFT",
            "MASKS[n]",
            "pin(n)",
            "flip(1 << n)",
            "flipped ? TOP : 1 << n",
        ] {
            let own = function.replace("BODY", body);
            assert_unread(&format!("{own}\n{font}"), "bit");
            assert_unread(&format!("{own}\n{}\n{font}", usual.replace("bit", "mask")), "bit");
        }
    }
    for function in [
        "def bit(n):\n  return (1 << n\n    if upright else 0x80 >> n)",
        "fn bit(n: u8) -> u8 {\n  (1u8 << n)\n    .reverse_bits()\n}",
        "bit = MASKS.get",
        "auto bit{[](int n) { return 0x80 >> n; }};",
        "int (*bit)(int) = flipped;",
        "bit := func(n uint) byte { return 0x80 >> n }",
        "let bit: fn(u8) -> u8 = flipped;",
        "bit: Callable = flipped",
        "def bit(n):\n  if upright:\n    return 1 << n\n  return MASKS[n]",
        "byte bit(int n) { if (n == 7) return DOT; return 1 << n; }",
        "fn bit(n: u8) -> u8 { match SIDE { Up => { 1 << n } Down => { 0x80 >> n } } }",
        "byte bit(int n) {\n#ifdef UPRIGHT\nreturn 1 << n;\n#else\nreturn 0x80 >> n;\n#endif\n}",
    ] {
        assert_unread(&format!("{function}\n{font}"), "bit");
    }
    for change in ["n = 7 - n", "n ^= 7", "n = PINS[n]"] {
        assert_unread(&format!("def bit(n):\n  {change}\n  return 1 << n\n{font}"), "bit");
    }
    assert_read(&format!("const bit = n => 1 << n\nconst {font}"), " A:77");

    for other in [
        "int bit = (value >> 7) & 1;",
        "void f() { for (bit = 0; bit < 8; bit++) send(); }",
        "fn set(bit: u8) { let x = y; }",
        "#define TOP bit(PIN)",
        "void f() { return bit(pin) | x >> 1; }",
        "void Bit(bool level) { send(level >> 1); }",
        "#define _BV(n) (0x80 >> (n))",
    ] {
        assert_read(&format!("{other}\n{font}"), " A:77");
    }
}

#[test]
fn an_inversion_is_folded_only_at_a_width_that_is_sure() {
    for code in ["~(1'b1 << 6)", "~4'h9", "~1'b1", "~(7'h01 << 7)", "~(4'h1 | 7'h08)"] {
        assert_unread(&format!("f = '{{$V {code}}};"), &code[1..]);
        assert_unread(&format!("localparam A = {code};\nf = '{{$V A}};"), "`A` as one number");
    }
    assert_unread("f = '{$V ~(1 << 6)};", "`~(1 << 6)` is worked out at another width");
    let bytes = rows(10, |_, code| format!("8'h{code:02X}, "));
    assert_unread(&format!("f = '{{{bytes} ~7'h08}};"), "`~7'h08` is worked out at another width");
    for code in ["~7'h08", "~(7'h01 << 3)", "7'h7F & ~(1 << 3)", "7'h37 | 1'b1 << 6"] {
        assert_read(&format!("f = '{{$V {code}}};"), " A:77");
    }
    assert_read("char f[] = {$D, 0x77 & ~(1 << 8)};", " A:77");
    assert_read("DB $D, ~b'1000' & 0x7F", " A:77");

    let arms = rows(10, |n, code| format!("{n}: s = ~(1'b0 | 7'h{code:02X}); "));
    assert_unread(&format!("case (n) {arms} endcase"), "cannot read the font at `s = ~");
}

#[test]
fn a_shift_past_the_digits_width_has_no_sure_value() {
    assert_unread("f = '{$V 7'h17 << 3};", "`7'h17 << 3` is worked out at another width");
    assert_unread("localparam [6:0] A = 7'h6F << 1;\nf = '{$V 7'h01 | A};", "`7'h01 | A` is");
    let bytes = rows(10, |_, code| format!("8'h{code:02X}, "));
    assert_read(&format!("f = '{{{bytes} 7'h77 & 1'b1 << 7 | 7'h77}};"), " A:77");
    for code in ["8'h80", "1 << 7", "7'h00 | 8'h80"] {
        let found = infer(&with_digits(&format!("f = '{{$V {code}}};")));
        assert!(glyphs(&found.table).ends_with(":80"), "{code}");
    }
}

#[test]
fn a_verilog_literal_is_cut_to_its_size() {
    for code in
        ["7'hF7", "7'b11110111", "7'd247", "8'h177", "~7'h88", "7'h70 | 3'hF", "32'h77", "64'h77"]
    {
        assert_read(&format!("f = '{{$V {code}}};"), " A:77");
    }
    for (code, value) in [("7'hC0", ":40"), ("8'hC0", ":C0"), ("'hC0", ":C0")] {
        let found = infer(&with_digits(&format!("f = '{{$V {code}}};")));
        assert!(glyphs(&found.table).ends_with(value), "{code}");
    }
    assert_unread("f = '{$V 'h177};", "0x177, has a bit more");
}

#[test]
fn strings_of_bits_are_joined_and_not_masked() {
    let halves = "constant HI : bits := \"0111\"; constant LO : bits := x\"6\";";
    for code in ["HI & LO", "(HI) & LO", "HI & \"0110\"", "(\"0111\") & LO"] {
        assert_unread(&format!("{halves} f := ($H {code});"), code);
    }
    let through_names = "constant UP : bits := HI; constant H : bits := UP & LO;";
    assert_unread(&format!("{halves} {through_names} f := ($H H);"), "`H` as one number");
    assert_read("f := ($H not \"0001000\");", " A:77");
    assert_read("DB $D, b'11110111' & b'01111111'", " A:77");
}

#[test]
fn a_logical_not_is_no_inversion() {
    for source in [
        "uint8_t f[] = {$D, !0x88};",
        "char f[] = {$D, !0x88};",
        "var f = [$D, !0x88]",
        "f = '{$V !7'h08};",
        ".byte $D, !0x88",
        "F = [$D, not 0x88]",
    ] {
        assert_unread(source, "could be part of the font");
    }
    assert_unread("const F: [u8; 11] = [$D, flip!(0x88)];", "`flip`");
    let calls = rows(10, |_, code| format!("flip!({code}), "));
    assert_unread(&format!("const F: [u8; 10] = [{calls}];"), "flip!(63)");
    assert_unread("#define A !0x88\nchar f[] = {$D, A};", "`A` as one number");
    for source in
        ["const F: [u8; 11] = [$D, !0x88];", "fn f(byte: char) { [$D, !0x88] }", "$D, !0x88"]
    {
        assert_read(source, " A:77");
    }
}
