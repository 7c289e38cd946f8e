//! A font whose letters or signs stand apart from its digits.

use pretty_assertions::assert_eq;

use super::*;

/// Reads the digits on line 1 and the `lines` of `more`, which starts on line 2.
fn read(more: &str, lines: &[usize]) -> Result<(String, Vec<String>), String> {
    let source = format!("const char digits[] = {{{D}}};\n{more}");
    let found = Inference::from_source_lines(source.as_bytes(), &[&[1], lines].concat());
    let found = found.map_err(|error| error.to_string())?;
    Ok((glyphs(&found.table).replace(DIGITS, ""), found.notes))
}

#[test]
fn a_later_table_of_any_form_is_appended_from_any_of_its_lines() {
    for more in [
        "const char more[2] = {\n0x76, // H\n0x38 // L\n};",
        "const char more[] = {\n/* H */ 0x76,\n/* L */ 0x38};",
        "const char more[] = {\n/* H */ 0x76,\n/* L */ 0x38}; // a few letters",
        "more = [ # a few letters\n0x76, # 72 'H'\n0x38, # 1: L\n]",
        "more = {\n'H': 0x76,\n'L': 0x38}",
        "more = {\nH: 0x76,\nL: 0x38};",
        "char more[128] = {\n['H'] = 0x76,\n['L'] = 0x38};",
        "glyph more[] = {\n{'H', 0x76},\n{'L', 0x38}, {0, 0}};",
        "glyph more[] = {\n{0x76, 'H'},\n{0x38, 'L'}};",
        "glyph more[] = {\n{.c = 'H', .code = 0x76},\n{.c = 'L', .code = 0x38}};",
        "switch (c) {\ncase 'H': return 0x76;\ncase 'L': return 0x38;\ndefault: return 8; }",
        "switch (c) { case 'H':\n{ x = 0x76; break; } case 'L':\n{ x = 0x38; break; } }",
        "switch (c) {\ncase CHAR_H: return 0x76;\ncase CHAR_L: return 0x38; }",
        "match c {\n'H' => Some(0x76),\n'L' => Some(0x38),\n_ => None }",
        "int f(char c) {\nif (c == 'H') { return 0x76; }\nelse if (c == 'L') { return 0x38; }\n}",
        "more['H'] = 0x76\nmore[\n'L'] = 0x38",
        "case (c)\n\"H\": q = 7'h76;\n\"L\": q = 7'h38;\nendcase",
        "#define CLOCK_PIN 3\n#define LETTER_H 0x76\n#define LETTER_L 0x38\n#define PIN_A 4",
        "enum { Letter_H = 0x76, Letter_L\n= 0x38, Letter_COUNT\n= 2 };",
    ] {
        let lines = if more.starts_with("enum") { 2..=2 } else { 2..=4 };
        for line in lines {
            assert_eq!(
                read(more, &[line]),
                Ok((" H:76 L:38".to_owned(), vec![])),
                "{line}: {more}"
            );
        }
    }
}

#[test]
fn a_plain_list_goes_on_from_the_end() {
    let hex = " A:77 b:7C C:39 d:5E E:79 F:71";
    for (more, lines, expected) in [
        ("char more[6] = {0x77, 0x7C, 0x39, 0x5E, 0x79, 0x71};", &[2][..], hex),
        (r"more = b'\x77\x7C\x39\x5E\x79\x71'", &[2], hex),
        ("a = (0x77, 0x7C)\nb = [0x39, 0x5E, 0x79, 0x71]", &[2, 3, 2, 1], hex),
        ("a = [0x77, 0x7C]\nall = digits + a", &[2], " A:77 b:7C"),
        ("digits.append(0x40)", &[2], " -:40"),
        ("const byte MINUS = 0x40;\nint x;\nchar f[] = {0x7C};", &[2, 4], " -:40 b:7C"),
        ("more = {11: 0x40}\nrest = {10: 0x77}", &[2, 3], " A:77 -:40"),
    ] {
        assert_eq!(read(more, lines), Ok((expected.to_owned(), vec![])), "{more}");
    }
}

#[test]
fn a_glyph_keeps_its_first_code() {
    let (named, notes) =
        read("a = {'H': 0x76, '0': 0x3F}\nb = {'H': 0x74, 'L': 0x38}", &[2, 3]).unwrap();
    assert_eq!(named, " H:76 L:38");
    assert_eq!(
        notes,
        ["line 3: `H` has a second, different code here, and keeps the one from line 2"]
    );
}

#[test]
fn a_later_table_is_audited_too() {
    for (more, said) in [
        ("more = [0x77, UNKNOWN, 0x39]", "`UNKNOWN` and 1 more could be"),
        ("more = {'H': 0x76, 'L': UNKNOWN, 'P': 0x73}", "`'L'` could be"),
        ("more = {'H': 0x76 + 1}", "cannot read the font at `0x76 + 1}`"),
        ("more = {'H': flip(0x76)}", "the call of `flip`"),
        ("more = ~array([0x77, 0x7C])", "the operator `~`"),
        ("match c { 'H' => 0x76, 'a'..='f' => 0x40 }", "`'a'` and 2 more could be"),
        ("#define LETTER_H 0x76\n#define LETTER_EQUAL 0x48", "`LETTER_EQUAL` names no character"),
    ] {
        let text = read(more, &[2]).map_or_else(|error| error, |(_, notes)| notes.join("\n"));
        assert!(text.contains(said), "{more}: {text}");
    }
}

#[test]
fn a_line_without_codes_is_an_error() {
    for more in [
        "",
        "// 0x76",
        "int pins[4];",
        "delay(100);",
        "#define CLOCK 3",
        "x = y + 1;",
        "void f()\n{ print(\"x\", 5); }",
        "void f() {\nprint(\"x\", 5); }",
    ] {
        assert_eq!(read(more, &[2]), Err("line 2 holds no codes".to_owned()), "{more}");
    }
    assert!(read(&format!("f = {{{D}}};"), &[2]).unwrap_err().contains("has the digits too"));
}

#[test]
fn the_hint_ends_with_the_flags_that_read_all_the_letters() {
    let more = "char hex[] = {\n0x77, 0x7C, 0x39};\n#define CHAR_H 0x76\n#define CHAR_L 0x38\nP = {'P': 0x73}";
    for given in [&[][..], &[3]] {
        let (_, notes) = read(more, given).unwrap();
        assert!(
            notes.len() == 1 && notes[0].ends_with(" --line 1 --line 3 --line 4 --line 6"),
            "{notes:?}"
        );
    }
    assert_eq!(read(more, &[3, 4, 6]), Ok((" A:77 b:7C C:39 H:76 L:38 P:73".to_owned(), vec![])));

    let constants = defines() + "int x;\n#define SEG_H 0x76";
    assert!(infer(&constants).notes[0].ends_with(" --line 1 --line 12"));
    let found = Inference::from_source_lines(constants.as_bytes(), &[1, 12]).unwrap();
    assert!(
        found.table.to_toml().starts_with("# 11 codes were read, from lines 1 to 10 and line 12.")
    );
    assert_eq!(found.notes, [""; 0]);
}

#[test]
fn no_hint_points_into_the_font() {
    let arm = |n: usize, code: u8| {
        format!("when \"{n:04b}\" => seg_n <= \"{:07b}\";\n", !code.reverse_bits() >> 1)
    };
    assert_eq!(infer(&format!("case n is\n{}end case;", rows(10, arm))).notes, [""; 0]);
}

#[test]
fn a_later_key_needs_a_second_witness() {
    for (more, expected, guesses) in [
        ("more = {'H': 0x89, 'L': 0xC7}", " H:89 L:C7", "HL"),
        ("more = {'H': [1,1,1,0,1,1,0,0], 'L': 0x38}", " H:EC L:38", "H"),
        ("more = [0x88, 0x83]", " A:88 b:83", "Ab"),
        ("#define LETTER_H 0x89", " H:89", "H"),
    ] {
        let (named, notes) = read(more, &[2]).unwrap();
        assert_eq!((&*named, guessed(&notes)), (expected, guesses.to_owned()), "{more}");
    }
}

#[test]
fn a_later_list_may_start_the_alphabet() {
    let alphabet = format!("letters = [{}]", ascii_codes('A'..='Z', ""));
    for (first, start) in
        [("[0x00]", "  :00 A:77 B:7C C:39 "), ("[0x77, 0x7C]", " A:77 b:7C B:7C C:39 ")]
    {
        let (named, notes) = read(&format!("first = {first}\n{alphabet}"), &[2, 3]).unwrap();
        assert!(named.starts_with(start) && named.contains(" Z:5B a:77 "), "{named}");
        assert_eq!(notes, [""; 0]);
    }
}

#[test]
fn a_second_list_from_a_on_gets_a_note_only_if_it_adds_a_letter() {
    let source = |more: &str| format!("HEX = [{D}, {L}]\n{more}");
    let keyed = "0: 0x77, 1: 0x7C, 2: 0x39, 3: 0x5E, 4: 0x79, 5: 0x71, 6: 0x3D";
    for more in [
        format!("ABC = [{L}, 0x3D, 0x76]"),
        format!("ABC = [{L}, 0x76, 0x38]"),
        format!("SOME = [{L}]\nABC = [{L}, 0x3D]"),
        format!("ABC = {{{keyed}}}"),
    ] {
        let line = 1 + more.lines().count();
        let [note] = &infer(&source(&more)).notes[..] else { panic!("{more}") };
        assert!(note.starts_with(&format!("line {line}: `0x")), "{note}");
        assert!(note.ends_with(&format!("to read more, give --line 1 --line {line}")), "{note}");
    }
    for more in [format!("ABC = [{L}]"), format!("ABC = [{L}, 0]"), format!("SAME = [{D}, {L}]")] {
        assert_eq!(infer(&source(&more)).notes, [""; 0], "{more}");
    }
    let fuller = source(&format!("ALL = [{D}, {L}, 0x3D, 0x76]"));
    assert!(!infer(&fuller).notes.concat().contains("left out"));

    let both = source(&format!("ABC = [{}]", ascii_codes('A'..='Z', "")));
    let found = Inference::from_source_lines(both.as_bytes(), &[1, 2]).unwrap();
    assert!(glyphs(&found.table).contains(" G:3D H:76 "));
}
