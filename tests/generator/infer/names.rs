//! Glyphs keep the indices and the names that their author gave them.

use pretty_assertions::assert_eq;

use super::*;

/// The glyphs after the digits, and the notes.
#[track_caller]
fn beyond_digits(source: &str) -> (String, Vec<String>) {
    let found = infer(source);
    (glyphs(&found.table).replace(DIGITS, "").trim_end().to_owned(), found.notes)
}

#[track_caller]
fn assert_silent(source: &str, expected: &str) {
    assert_eq!(beyond_digits(source), (expected.to_owned(), vec![]), "{source}");
}

/// The one note must list exactly the characters of `guesses`.
#[track_caller]
fn assert_guessed(source: &str, expected: &str, guesses: &str) {
    let (named, notes) = beyond_digits(source);
    assert_eq!((&*named, notes.len(), guessed(&notes)), (expected, 1, guesses.into()), "{source}");
}

/// An array whose digits have their comments, and then `more`.
fn commented(more: &str) -> String {
    format!("char f[] = {{\n{}{more}\n}};", rows(10, |n, code| format!("{code}, // {n}\n")))
}

#[test]
fn an_index_stays_where_its_key_puts_it() {
    let arms = rows(10, |n, code| format!("4'd{n}: q = 7'd{code};\n"));
    let pairs = |mark: &str| rows(10, |n, code| format!("{n}{mark} {code}, "));
    let gap = " 10:00 11:00 12:00 13:00 14:00 -:40";
    for source in [
        format!("case (n)\n{arms}4'd15: q = 7'h40;\nendcase"),
        format!("case (n)\n{arms}4'd15: q = 7'h40;\ndefault: q = 0;\nendcase"),
        format!("case (n)\n{arms}4'd15: q = 7'h40;\ndefault: q = 7'h08;\nendcase"),
        format!("switch (n) {{ {}case 15: return 0x40; }} return 0x08;", cases()),
        format!("f = {{{}[15] = 0x40}};", rows(10, |n, code| format!("[{n}] = {code}, "))),
        format!("F = {{15: 0x40, {}}}", pairs(":")),
        format!("match n {{ {}15 => 0x40, _ => panic!() }}", pairs(" =>")),
        defines() + "#define SEG_15 0x40",
    ] {
        let (named, notes) = beyond_digits(&source);
        let note = ": no code was found for index 10 to 14, so the table is blank there";
        assert!(
            named == gap && notes.len() == 1 && notes[0].ends_with(note),
            "{source}: {notes:?}"
        );
    }
    let two_gaps = beyond_digits(&format!("{{{}11: 0x7C, 13: 0x5E}}", pairs(":"))).1;
    let note = "line 1: no code was found for index 10, 12, so the table is blank there";
    assert_eq!(two_gaps, [note]);

    let note = "line 1: the code at index 512 is left out, since a table holds at most 512 glyphs";
    assert_eq!(beyond_digits(&format!("{{{}512: 0x40}}", pairs(":"))).1, [note]);
    let last = infer(&format!("{{{}511: 0x40}}", pairs(":"))).table;
    assert_eq!(last.glyphs().nth(511), Some(("-", 0x40)));
    let twice = Inference::from_source(format!("{{{}10: 0x40, 10: 0}}", pairs(":")).as_bytes());
    assert!(twice.unwrap_err().to_string().contains("a second, different code"));
}

#[test]
fn a_comment_names_its_entry() {
    for comment in [
        "// H",
        "//H",
        "/* 'H' */",
        "/*H*/",
        "///< H",
        "// \"H\"",
        "// (H)",
        "// H, as in Hi",
        "// 10: H",
        "// 10 - H",
        "// 0x0A H",
        "// 72 'H'",
        "// 104 'H'",
        "// [10] H",
        "// H (same as X)",
        "// H = humidity",
    ] {
        assert_silent(&commented(&format!("0x76, {comment}")), " H:76");
    }
    for (comment, name) in [
        ("Blank", " "),
        ("' '", " "),
        ("<space>", " "),
        ("MINUS", "-"),
        ("dash", "-"),
        ("hyphen", "-"),
        ("-", "-"),
        ("10 -", "-"),
        ("degree sign", "°"),
        ("degrees", "°"),
        ("°", "°"),
        ("underscore", "_"),
        ("dot", "."),
        ("point", "."),
        ("period", "."),
        ("DP", "."),
        ("question mark", "?"),
        (r#""\"""#, "\""),
        ("'\\''", "'"),
    ] {
        assert_guessed(&commented(&format!("0x4B, // {comment}")), &format!(" {name}:4B"), name);
    }
    let before = rows(10, |n, code| format!("/* {n} */ {code}, "));
    assert_silent(&format!("{{{before}/* H */ 0x76, /* L */ 0x38}};"), " H:76 L:38");
    let above = rows(10, |n, code| format!("# {n}\n{code},\n"));
    assert_silent(&format!("F = [\n{above}# H\n0x76,\n0x7C]"), " H:76 b:7C");
}

#[test]
fn an_entry_whose_comment_gives_no_free_name_is_named_for_its_place() {
    for (more, expected) in [
        ("0x76, // humidity", " A:76"),
        ("0x76, // N/A", " A:76"),
        ("0x76, // 11: H", " A:76"),
        ("0x76, // 10 - unused", " A:76"),
        ("0x76, // 5", " A:76"),
        ("0x76, // H\n0x74, // H", " H:76 b:74"),
        ("0x76, 0x38, // H L", " A:76 b:38"),
        ("0x76,\n0x5F, // A", " 10:76 A:5F"),
    ] {
        let (named, notes) = beyond_digits(&commented(more));
        assert_eq!((&*named, notes.len()), (expected, 1), "{more}");
    }
    let segments = rows(10, |_, code| format!("{code}, // a, b and more\n"));
    assert_eq!(beyond_digits(&format!("{{{segments}0x76, // H\n}}")).0, " A:76");
}

#[test]
fn a_letter_in_its_usual_place_keeps_its_usual_case() {
    assert_silent(&commented("0x77, // a\n0x7C, // B\n0x58, // c"), " A:77 b:7C c:58");

    let ascii = Table::builtin("ascii").unwrap();
    let letter = |name: char| format!("{}, // {name}\n", ascii.code(&name.to_string()).unwrap());
    let alphabet = ('a'..='z').map(letter).join("");
    let (named, notes) = beyond_digits(&commented(&alphabet));
    assert!(named.starts_with(" A:5F B:7C") && named.contains(" Z:5B a:5F b:7C"), "{named}");
    assert_eq!(notes, [""; 0]);

    // A dash stands in for k and z, and is a glyph of its own after them.
    let dash = "0x40, // -\n";
    let with_dashes = alphabet.replace(&letter('k'), dash).replace(&letter('z'), dash) + dash;
    let (named, _) = beyond_digits(&commented(&with_dashes));
    assert!(named.contains(" K:40 L:") && named.contains(" Z:40 -:40 a:"), "{named}");
}

#[test]
fn a_word_in_a_constant_names_a_sign() {
    for (more, expected) in [
        ("#define SEG_MINUS 0x40\n#define SEG_DASH 0x40", " -:40"),
        ("#define SEG_Blank 0\n#define SEG_DEGREES 0x63", "  :00 °:63"),
        ("#define SIGN_QUESTION_MARK 0x53\n#define kUnderscore 8", " ?:53 _:08"),
        ("#define SEG_DP 0x80", " .:80"),
        ("#define SEG_G 0x40\n#define SEG_DP 0x80", ""),
        ("#define SEG_DOT 0x80\n#define SEG_A 1", ""),
        ("#define SEG_DP 7\n#define SCAN_PERIOD 20\n#define PERIOD 1000", ""),
    ] {
        assert_silent(&(defines() + more), expected);
    }
    let glyphs = rows(10, |n, code| format!("G_{n} = {code}, "));
    assert_silent(&format!("enum {{ {glyphs}MINUS = 0x40 }};"), " -:40");
    assert_silent(
        &format!("DEGREE = 0x63\nCHAR_H = 0x76\nF = [{D}, DEGREE, CHAR_H]"),
        " °:63 H:76",
    );

    let note = "line 12: `-` has a second, different code here, and keeps the one from line 11";
    let twice = defines() + "#define SEG_MINUS 0x40\n#define SEG_DASH 0x08";
    assert_eq!(beyond_digits(&twice), (" -:40".to_owned(), vec![note.to_owned()]));
}

#[test]
fn a_name_with_one_witness_is_a_guess() {
    for (more, expected, guesses) in [
        ("0x40, // a dash for negative values", " -:40", "-"),
        ("0x40, // g only", " -:40", "-"),
        ("0x00, // 灭", "  :00", " "),
        ("0x00, // A", "  :00", " "),
        ("0x40, // '='", " =:40", "="),
        ("0x40, // -\n0x40, // K", " -:40 K:40", "K"),
        ("0x40, // g only\n0x48, // minus", " g:40 -:48", "g-"),
        // Its place and its shape say A, but the author may mean what the comment says.
        ("0x77, // R", " R:77", "R"),
        ("0x49, // A\n0x5F, // A", " 10:49 A:5F", "10"),
    ] {
        assert_guessed(&commented(more), expected, guesses);
    }
    let indexed = rows(10, |n, code| format!("{code}, // {n}: {n}\n"));
    assert_guessed(&format!("{{{indexed}0x76, // A: H\n}}"), " A:76", "A");
    assert_guessed(&(defines() + "#define SEG_K 0x49"), " K:49", "K");
    assert_guessed(&format!("DEGREE = 0x61\nF = [{D}, DEGREE]"), " °:61", "°");
    assert_guessed(&format!("names = '0123456789K-'\nF = [{D}, 0x49, 0x40]"), " K:49 -:40", "K");
}

#[test]
fn a_key_beside_the_digits_or_a_constant_in_its_place_needs_no_shape() {
    assert_silent(&format!("F = {{{}'K': 0x49}}", items()), " K:49");
    assert_silent(
        &format!(
            "{}char f[] = {{{}SEG_A}};",
            defines() + "#define SEG_A 0x49\n",
            rows(10, |n, _| format!("SEG_{n}, "))
        ),
        " A:49",
    );
}

#[test]
fn a_constant_outside_the_family_must_draw_its_glyph() {
    let (named, notes) = beyond_digits(&(defines() + "#define BLANK 10\n#define MINUS 11"));
    assert!(named.is_empty() && notes[0].contains("`BLANK` may not be meant"), "{named} {notes:?}");

    let note = "line 11: `L` has a second, different code here, and keeps the one from line 12";
    let source = defines() + "#define SEG_BAR_L 0x30\n#define SEG_L 0x38";
    assert_eq!(beyond_digits(&source), (" L:38".to_owned(), vec![note.to_owned()]));
}

#[test]
fn a_list_is_ascii_only_if_its_capitals_agree() {
    let blanks = "0, ".repeat(16);
    let (named, notes) = beyond_digits(&format!("{{{blanks}{D}, {}}}", ascii_codes('A'..='Z', "")));
    assert!(named.starts_with(" A:77 B:7C") && notes[0].contains("16 codes before"), "{named}");
    let hex = format!("{{{blanks}{}0}}", rows(16, |_, code| format!("{code}, ")));
    assert_eq!(beyond_digits(&hex).0, " A:77 b:7C C:39 d:5E E:79 F:71  :00");

    let sparse =
        (' '..='Z').map(|c| if c.is_ascii_digit() || "CHLPU".contains(c) { c } else { ' ' });
    let found = infer(&format!("{{{}}}", ascii_codes(sparse, "")));
    assert_eq!((found.table.code("H"), found.table.code("K")), (Some(0x76), Some(0)));
    assert_eq!(
        found.notes,
        ["to get the array back in its own order, give emit --char-range 32-90"]
    );
}

#[test]
fn a_comment_can_dispute_a_place_in_ascii() {
    let read = |skipped: char| {
        let list = ascii_codes((' '..='Z').filter(|&c| c != skipped), "// '$c'\n");
        infer(&format!("{{{list}}}")).notes
    };
    assert_eq!(read('~').len(), 1);
    assert_eq!(guessed(&read('W')), "WXY");
    // Most letters are now out of place, so their comments name them.
    let list = ascii_codes(('0'..='Z').filter(|&c| c != 'K'), "// $c\n");
    let table = infer(&format!("{{{list}}}")).table;
    assert_eq!((table.code("K"), table.code("L")), (None, Some(0x38)));
}

#[test]
fn the_note_says_what_each_guess_rests_on_from_the_weakest() {
    let more = "0x0F, // J\n0x49,\n0x40, // g only\n0x5E,\n0x79,\n0x71,\n0x12,\n0x13, // K";
    let note = "line 12: each of these names is a guess, to check with `show`: \
        only the index gives `16` for 0x12; only the place gives `b` for 0x49; \
        the shape, against a comment, gives `-` for 0x40; \
        the source's word gives `J` for 0x0F, `K` for 0x13";
    assert_eq!(beyond_digits(&commented(more)).1, [note]);
}

#[test]
fn a_name_that_is_not_utf8_is_refused_but_such_a_comment_is_harmless() {
    let in_latin_1 =
        |source: String| Inference::from_source(&source.chars().map(|c| c as u8).collect_vec());
    for source in [
        format!("# café\nF = {{{}'°': 0x63, 'µ': 0x1C}}", items()),
        format!("\nnames = '0123456789°'\n\nF = [{D}, 0x63]"),
    ] {
        let error = in_latin_1(source).unwrap_err().to_string();
        assert_eq!(error, "line 2: a glyph's name is not valid UTF-8; save the source as UTF-8");
    }
    let found = in_latin_1(format!("print('°')\nF = {{{}'H': 0x76}} # °", items())).unwrap();
    assert_eq!((found.table.code("H"), found.notes), (Some(0x76), vec![]));
    let found = in_latin_1(commented("0x63, // °")).unwrap();
    assert_eq!((found.table.code("A"), guessed(&found.notes)), (Some(0x63), "A".to_owned()));

    for (key, name) in [("\u{FFFD}", "\u{FFFD}"), (r"\260", "°"), (r"\xB0", "°")] {
        assert_silent(&format!("F = {{{}'{key}': 0x63}}", items()), &format!(" {name}:63"));
    }
}
