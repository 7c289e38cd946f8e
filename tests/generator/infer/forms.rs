//! Finding fonts as people write them.

use itertools::Itertools;
use numtab::generator::{Emit, Inference, Language, Table};
use pretty_assertions::assert_eq;
use proptest::prelude::*;

use super::*;
use crate::common::seeded;

#[test]
fn keys_and_names_decide_what_a_glyph_is_called() {
    for (source, more) in [
        (format!("{{{}}}", rows(10, |n, _| format!("{}: {}, ", 9 - n, HEX[9 - n]))), ""),
        (format!("{{{}'-': 0x40, 'deg': 0x63, '\\'': 2}}", items()), " -:40 deg:63 ':02"),
        (
            format!("{{{}15: 0x71}}", rows(10, |n, code| format!("{n}: {code:#04X}, "))),
            " 10:00 11:00 12:00 13:00 14:00 F:71",
        ),
        (
            format!(
                "{}case 'H': case 'h': return 0x76; }}",
                rows(10, |n, code| format!("case '{n}': return {code:#04X}; "))
            ),
            " H:76 h:76",
        ),
        (format!("names = \"0123456789-H\"; f = {{{D}, 0x40, 0x76}};"), " -:40 H:76"),
        (format!("{}#define LETTER_H 0x76\n#define SEG_A 1", defines()), " H:76"),
        (r"b'?\x06[Ofm}\a\x7fow'".to_owned(), " A:77"),
        ("{{63, 6, 91, 79, 102}, {109, 125, 7, 127, 111}}".to_owned(), ""),
        (format!("{{{D}, 0xF7 & 0x7F}}"), " A:77"),
        (format!("{{{D}}}; 5"), ""),
    ] {
        assert_eq!(glyphs(&infer(&source).table), format!("{DIGITS}{more}"), "{source}");
    }
}

#[test]
fn what_cannot_be_read_for_sure_is_refused() {
    let anode = inverted();
    for (source, message) in [
        (format!("{{{D},\n0167}}"), "line 2: 0167 is octal in C"),
        (format!("{{{D}, 0x77 | POINT}}"), "cannot read the font at `0x77 | POINT"),
        (format!("{{{D},\n1 + 6}}"), "line 2: cannot read the font at `1 + 6"),
        (format!("{{{D}, 0x80 >> 1}}"), "at `0x80 >> 1}`"),
        (format!("f := ({D}, \"0111\" & \"0111\");"), "at `\"0111\" & \"0111\")`"),
        (rows(10, |n, code| format!("when {n} => s <= {code} xor flip;")), "at `63 xor flip;`"),
        (format!("{{{D}, 0x177}}"), "\"A\", 0x177, has a bit more"),
        (format!("{{{}}}", rows(10, |_, code| format!("0xFF ^ {code:#04X}, "))), "0xFF ^ 0x3F`"),
        (
            format!("{{{}}}", rows(10, |_, code| format!("INVERT({code:#04X}), "))),
            "the call of `INVERT`",
        ),
        (format!("{}case 10: return 0x77 + 1;", cases()), "at `0x77 + 1"),
        (format!("{{{}'-': 0x40, '-': 8}}", items()), "a second, different code"),
        (
            format!("a = {{{D}}};\n\nb = {{{anode}}};"),
            "line 1 (gfedcba, active high) and line 3 (pg",
        ),
        (
            format!(
                "{}\n{}",
                rows(10, |n, code| format!("a[{n}] = {code:#04X};")),
                rows(10, |n, code| format!("b[{n}] = {:#04X};", !code))
            ),
            "line 1 (gfedcba, active high) and line 2",
        ),
        (format!("{{{}}}", format!("{D}, ").repeat(52)), "at most 512 glyphs"),
        (
            format!("\n{{{}}}", D.replace("66", "67")),
            "on line 2, no wiring fits; the nearest is gfedcba",
        ),
        (format!("{{{}}}", "SEG_A | SEG_B, ".repeat(10)), "does not define `SEG_A`"),
        (format!("{{{}}}", D.replace("0x06", "ONE")), "does not define `ONE`"),
        (
            "bsf STATUS,RP1\naddwf PCL,1\n".to_owned()
                + &rows(10, |_, code| format!("retlw {code}\n")).replace("102", "103"),
            "0 to 9; a possible cause: on line 1, ",
        ),
        (cases().replace("0x5B", "two()"), "the call of `two`"),
        (format!("{{{}}}", D.replace("0x3F", "0x0C3F")), "wider than 8 bits"),
        (
            format!("{{{}}}", rows(10, |n, code| format!("'{n}': 0x20{code:02X}, "))),
            "wider than 8 bits",
        ),
        (rows(10, |n, code| format!("#define G_{n} 0x20{code:02X}\n")), "wider than 8 bits"),
        (
            format!(
                "case (n) {} endcase",
                rows(10, |n, code| format!("{n}: s = 14'h20{code:02X}; "))
            ),
            "wider than 8 bits",
        ),
        (
            format!("{{{}}}", D.replace("0x07,", "\n#ifdef TAIL\n0x27,\n#else\n0x07,\n#endif\n")),
            "on line 2, `#ifdef TAIL` cuts a list in two",
        ),
        (
            format!(
                "#if ROM\n__at(9)\n#endif\nf[] = {{{}}}",
                D.replace("0x07,", "\n#if A\n0x27,\n#else\n0x07,\n#endif\n")
            ),
            "on line 5, `#if A` cuts a list in two",
        ),
        (format!("{:?}", HEX.map(|code| code | 0x80)), "bit 7 would light the point"),
        (format!("{:?}", HEX.map(|code| !code << 1)), "bit 0 would light the point"),
        (format!("#define BIT(n) (128 >> (n))\n{{{}}}", "BIT(0) | BIT(1), ".repeat(10)), "`BIT`"),
        (format!("s = \"{D}\""), "found no ten codes"),
    ] {
        let error = Inference::from_source(source.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(message), "{source}: {error}");
    }
}

#[test]
fn a_refusal_blames_nothing_that_is_unlike_a_font() {
    for source in [
        "delay(1000); set(2, 3); wait(500); set(4, 5); ".repeat(3),
        "a = b; f(c, d, e); return g; ".repeat(5),
        "int pins[] = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};".to_owned(),
    ] {
        let error = Inference::from_source(source.as_bytes()).unwrap_err().to_string();
        assert_eq!(error, "found no ten codes that are the digits 0 to 9", "{source}");
    }
}

#[test]
fn what_is_guessed_or_left_out_gets_a_note() {
    for (source, note) in [
        (
            format!("{{{D}, 0x76}}"),
            "is a guess, to check with `show`: only the place gives `A` for 0x76",
        ),
        (format!("{{{}0x76}}", rows(16, |_, code| format!("{code:#04X}, "))), "`16` for 0x76"),
        (format!("{{0, 0x40, {D}}}"), "2 codes before the digit 0"),
        (format!("{{{}'-': DASH, '_': 8, '=': 72}}", items()), "does not define `DASH`"),
        (format!("{{'_': 8, '-': DASH, {}}}", items()), "line 1: `'_'` and 3 more"),
        (defines() + "#define SEG_EQUAL 0x48", "`SEG_EQUAL` names no character"),
        (
            rows(10, |n, code| format!("case {n}: return INVERT({code:#04X});\n")),
            "the call of `INVERT`",
        ),
        (
            rows(10, |n, code| {
                format!("case {n}: return PACK({});\n", format!("{code:07b}").chars().join(","))
            }),
            "the call of `PACK`",
        ),
        (
            format!("h = \"0123456789ABCDEF\";\nf = {{{D}, 0, 0x7C, 0x39, 0x5E, 0x79, 0x71}};"),
            "`A` for 0x00",
        ),
        (format!("{{{D}, 0x77}}\n{{{}}}", D.replace("0x07", "0x27")), "line 2: another font"),
    ] {
        let notes = infer(&source).notes;
        assert!(notes.len() == 1 && notes[0].contains(note), "{source}: {notes:?}");
    }
}

#[test]
fn a_shared_code_keeps_every_index() {
    let mut codes = HEX;
    codes[6] = 0x7C;
    let table = infer(&format!("{codes:?}")).table;
    assert!(table.to_toml().contains("shared_codes = true"));
    let code = Emit::new(&table, Language::Rust).render().unwrap().replace([' ', '\n'], "");
    assert!(
        code.contains(&format!(
            "CODES:[u8;16]=[{}]",
            rows(16, |n, _| format!("{:#04X},", codes[n]))
        ))
    );
}

#[test]
fn a_whole_ascii_font_is_named_by_its_characters_and_can_be_rewired() {
    let ascii = Table::builtin("ascii").unwrap();
    let codes = |table: &Table, order: &str, range| {
        let table = json(Emit::new(table, Language::Json).order(order).char_range(range));
        table["codes"].as_object().unwrap().values().join(", ")
    };
    // Some drivers keep the hexadecimal digits in the places of the control characters.
    let hex_first =
        rows(16, |_, code| format!("{code:#04X}, ")) + &codes(&ascii, "pgfedcba", 16..=127);
    for source in
        [codes(&ascii, "abcdefgp", 32..=126), codes(&ascii, "pabcdefg", 0..=255), hex_first]
    {
        let found = infer(&format!("font = {{{source}}};"));
        assert_eq!(codes(&found.table, "edpcgbfa", 32..=126), codes(&ascii, "edpcgbfa", 32..=126));
    }
    let from_minus = infer(&codes(&ascii, "pgfedcba", 45..=90)).table;
    assert!(glyphs(&from_minus).starts_with("-:40 .:80 /:52 0:3F"));
}

#[test]
fn emitted_code_reads_back() {
    let awkward =
        Table::parse(include_bytes!("../../fixtures/format-1/awkward-segments.toml")).unwrap();
    let sorted = |table: &Table| glyphs(table).split(' ').sorted().join(" ");
    let sevens = Table::parse(include_bytes!("../../fixtures/format-1/sevens.toml")).unwrap();
    for table in ["hex", "7447", "ascii"]
        .map(|name| Table::builtin(name).unwrap())
        .into_iter()
        .chain([sevens, awkward])
    {
        for language in [Language::C, Language::Rust, Language::Python, Language::Json] {
            let found = infer(&Emit::new(&table, language).render().unwrap());
            assert_eq!(sorted(&found.table), sorted(&table), "{language:?}");
            // An array of names is only one witness, and the awkward names have no usual shape.
            let has_guesses =
                table.code("*/").is_some() && matches!(language, Language::C | Language::Rust);
            assert_eq!(found.notes.len(), usize::from(has_guesses), "{language:?}");
        }
    }
}

#[test]
fn pasted_lists_take_any_punctuation() {
    for text in [
        D.replace(',', ";"),
        D.replace(',', ""),
        D.replacen(',', "} {", 3),
        format!("f[10] = &[{D},,];"),
    ] {
        assert_eq!(glyphs(&Inference::from_codes(&text).unwrap().table), DIGITS, "{text}");
    }
    for (text, more) in [
        (format!("{D}; 119"), " A:77"),
        (format!("{{{D}}}, {{119}}"), " A:77"),
        (format!("{{{D}}}; 5"), ""),
    ] {
        assert_eq!(glyphs(&Inference::from_codes(&text).unwrap().table), format!("{DIGITS}{more}"));
    }
    let sevens = infer("063 010 093 079 106 103 119 011 127 107 077").table;
    assert!(glyphs(&sevens).starts_with("0:3F 1:0A 2:5D") && glyphs(&sevens).ends_with("A:4D"));
}

proptest! {
    #![proptest_config(seeded::config(100))]

    #[test]
    fn any_wiring_is_found_with_any_tails(
        order in Just("abcdefgp".chars().collect_vec()).prop_shuffle(),
        active_low: bool,
        tails: [bool; 3],
    ) {
        let mut shapes = HEX;
        for ((digit, bit), is_changed) in [(6, 0x01), (7, 0x20), (9, 0x08)].into_iter().zip(tails) {
            shapes[digit] ^= bit * u8::from(is_changed);
        }
        let level = |shape: u8, letter: char| (shape >> "abcdefgp".find(letter).unwrap() & 1) ^ u8::from(active_low);
        let codes = shapes.map(|shape| order.iter().fold(0, |code, &letter| code << 1 | level(shape, letter)));
        let named = |codes: [u8; 16]| "0123456789AbCdEF".chars().zip(codes).map(|(name, code)| format!("{name}:{code:02X}")).join(" ");
        let table = infer(&format!("{codes:?}")).table;
        assert_eq!(glyphs(&table), named(codes));
        let standard = table.rewired(Some("pgfedcba"), Some(false)).unwrap();
        assert_eq!(glyphs(&standard), named(shapes));
    }
}

#[test]
fn comments_and_dead_code_are_those_of_the_dialect() {
    let anode = inverted();
    for source in [
        format!("void f() {{ for (i = 9; i; --i) {{}} }} char f[] = {{{D}}};"),
        format!("char f[] = {{g(1, --i)}}, h[] = {{{D}}};"),
        format!("f = {{ --the digits\n{D}, -- {anode}\n}};"),
        format!("-- f := ({anode});\nf := ({D});"),
        format!("/*\n#if 0\n*/\nchar f[] = {{{D}}};\n/*\n#endif\n*/"),
        format!("#include <a.h>\n/*\n#if 0\n*/\nchar f[] = {{{D}}};\n/*\n#endif\n*/"),
        format!("#if 0\nF = [{D}]\n#endif"),
        format!("/*\n DB 5\n*/\nint n; char f[] = {{{D}}};"),
        format!("#if 0\n#elif 0\nf = {{{anode}}};\n#else\nf = {{{D}}};\n#endif"),
        format!("#if A\nf = {{{D}}};\n#elif 0\nf = {{{anode}}};\n#endif"),
        format!("#if 0\n#elif 1\nf = {{{D}}};\n#elif A\nf = {{{anode}}};\n#endif"),
        format!("#if 0\n#if 1\nf = {{{anode}}};\n#endif\n#endif\nf = {{{D}}};"),
        format!("f = {{{}}};", D.replace("0x07,", "\n#if 0\n0x27,\n#else\n0x07,\n#endif\n")),
    ] {
        let found = infer(&source);
        assert_eq!((glyphs(&found.table), found.notes), (DIGITS.to_owned(), vec![]), "{source}");
    }
    let dead = format!("#if 0\n#elif 0\nchar f[] = {{{D}}};\n#endif");
    assert!(Inference::from_source(dead.as_bytes()).is_err());
}

#[test]
fn a_backslash_continues_a_string_on_the_next_line() {
    let codes = rows(12, |_, code| format!("\\x{code:02X}"));
    // Between two digits, after the last digit, and within an escape, as C allows.
    for at in [20, 40, 43] {
        let (first, second) = codes.split_at(at);
        for source in
            [format!("F = b'{first}\\\n{second}'"), format!("f = \"{first}\\\r\n{second}\";")]
        {
            let found = infer(&source);
            assert_eq!(
                (glyphs(&found.table), found.notes),
                (format!("{DIGITS} A:77 b:7C"), vec![])
            );
        }
    }
}
