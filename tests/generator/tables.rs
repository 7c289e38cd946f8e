//! The built-in fonts, and the parser of table files.

use std::path::PathBuf;

use itertools::Itertools;
use numtab::generator::{Emit, Language, Table};
use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::common::{root, utf16};

fn file(name: &str) -> String {
    std::fs::read_to_string(root().join(format!("tables/{name}.toml"))).unwrap()
}

/// A table file that stays the same when `tables/` is edited.
fn read_fixture(name: &str) -> String {
    std::fs::read_to_string(root().join(format!("tests/fixtures/format-1/{name}.toml"))).unwrap()
}

/// All that a table file means.
fn meaning(file: impl AsRef<[u8]>) -> String {
    Table::parse(file.as_ref()).unwrap().to_toml()
}

fn json(file: &str) -> Value {
    let table = Table::parse(file.as_bytes()).unwrap();
    serde_json::from_str(&Emit::new(&table, Language::Json).render().unwrap()).unwrap()
}

fn codes(file: &str) -> String {
    let table = json(file);
    let codes = table["codes"].as_object().unwrap().iter();
    codes.map(|(name, code)| format!("{name}:{:02X}", code.as_u64().unwrap())).join(" ")
}

#[test]
fn the_other_files_are_the_fonts_in_common_use() {
    assert_eq!(
        codes(&file("hex")),
        "0:3F 1:06 2:5B 3:4F 4:66 5:6D 6:7D 7:07 8:7F 9:6F A:77 b:7C C:39 d:5E E:79 F:71"
    );
    assert_eq!(codes(&file("7447")), "0:40 1:79 2:24 3:30 4:19 5:12 6:03 7:78 8:00 9:18");
}

#[test]
fn files_open_as_editors_save_them() {
    for name in ["diputs", "sevens"] {
        let text = file(name);
        let windows = text.replace('\n', "\r\n");
        for variant in [
            format!("\u{FEFF}{windows}").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            utf16(&windows, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
            text.replace("abc", "ABC").replace("gfe", "GFE").into_bytes(),
        ] {
            assert_eq!(meaning(variant), meaning(&text));
        }
    }
}

#[track_caller]
fn assert_refused(file: &[u8], message: &str) {
    let error = Table::parse(file).unwrap_err().to_string();
    assert!(error.starts_with(&format!("line {message}")), "expected {message:?}, found {error:?}");
}

#[test]
fn a_bad_numerals_file_gives_its_line_and_cause() {
    for (old, new, message) in [
        ("\"~\"", "\"_\"", "10: symbol `_` is repeated"),
        ("\"~\"", "\"O\"", "10: symbol `O` is repeated"),
        ("\"~\"", "\"é\"", "10: symbol \"é\" is not ASCII"),
        ("\"~\"", "\"7\"", "10: symbol \"7\" is a decimal digit"),
        ("\"~\"", "\" \"", "10: symbol \" \" is not a visible character"),
        ("\"~\"", "\"~~\"", "10: symbol \"~~\" is not exactly one character"),
        ("\"~\"", "5", "10: `symbol` must be a string, but its type is integer"),
        ("max = 11", "max = 0", "10: `max` must be from 1 to 63"),
        ("max = 11", "max = 64", "10: `max` must be from 1 to 63"),
        ("max = 11", "max = -1", "10: `max` must be from 1 to 63"),
        ("max = 11", "max = 63", "14: the largest value reaches 4459069439, past u32"),
        ("max = 11", "most = 11", "10: unknown key `most`; expected `symbol`, `max`"),
        (", max = 11", "", "10: missing key `max`"),
        ("zero", "nil", "3: unknown key `nil`"),
        ("numerals", "roman", "2: unknown kind \"roman\""),
        ("= \"O\"", "= \"O", "3: "),
    ] {
        assert_refused(read_fixture("diputs").replace(old, new).as_bytes(), message);
    }
    assert_refused(b"kind = 'numerals'\nzero = 'O'\ndigits = []", "3: `digits` needs at least one");
}

#[test]
fn a_bad_segments_file_gives_its_line_and_cause() {
    let last = "F = \"aefg\"";
    let long_name = format!("{} = 'a'", "x".repeat(33));
    for (old, new, message) in [
        ("\"bc\"", "\"bx\"", "8: glyph \"1\": unknown segment 'x'"),
        ("\"bc\"", "\"bcB\"", "8: glyph \"1\": segment 'b' is repeated"),
        ("pgfedcba", "pgfedcb", "3: `order`: the order lacks segment 'a'"),
        ("false", "0", "4: `active_low` must be true or false"),
        ("4 = \"bcfg\"\n", "", "6: missing digit 4"),
        ("4 = ", "04 = ", "6: missing digit 4"),
        ("\"abc\"", "\"bc\"", "14: glyphs \"1\" and \"7\" have the same code, 0x06"),
        (
            "\"acdefg\"",
            "\"cdefg\"",
            "18: glyphs \"6\" and \"b\" have the same code, 0x7c; if that is meant, write \"b\" = { alias = \"6\" }",
        ),
        (
            "[glyphs]",
            "[glyphs]\nI = 'bc'",
            "9: glyphs \"I\" and \"1\" have the same code, 0x06; if that is meant, write \"I\"",
        ),
        (last, "F = { alias = 'Z' }", "22: alias \"F\" names \"Z\", which is no glyph"),
        (last, "F = { alias = 'F' }", "22: alias \"F\" names \"F\", itself an alias"),
        ("\"bc\"", "{ alias = '7' }", "8: digit 1 needs its own segments"),
        (last, "'' = 'a'", "22: glyph name \"\" must be"),
        (last, "\"a\\n\" = 'a'", "22: glyph name \"a\\n\" must be"),
        (last, &long_name, "22: glyph name"),
        (last, "E = 'a'", "22: duplicate key `E`"),
    ] {
        assert_refused(file("hex").replace(old, new).as_bytes(), message);
    }
    assert_refused(
        read_fixture("sevens").replace("\"bc\"", "\"bcp\"").as_bytes(),
        "8: glyph \"1\" lights p",
    );
}

#[test]
fn limits_on_a_file_are_exact() {
    let text = read_fixture("sevens");
    let padded = |len: usize| text.clone() + &" ".repeat(len - text.len());
    assert_eq!(meaning(padded(1_000_000)), meaning(&text));
    assert_refused(padded(1_000_001).as_bytes(), "1: a table file may hold at most 1 MB");

    let aliases = |count| (0..count).map(|n| format!("x{n:031} = {{ alias = '0' }}\n")).join("");
    assert_eq!(codes(&(text.clone() + &aliases(502))).split(' ').count(), 512);
    assert_refused((text.clone() + &aliases(503)).as_bytes(), "519: a table may hold at most 512");
}

#[test]
fn an_error_cuts_a_long_quotation_short() {
    let long = "é".repeat(450_000);
    for (old, new, cause) in [
        ("active_low", format!("'{long}'"), "expected `kind`"),
        ("segments\"", format!("{long}\""), "expected \"numerals\""),
        ("F =", format!("'{long}' ="), "1 to 32 bytes"),
        ("\"aefg\"", format!("{{ alias = '{long}' }}"), "which is no glyph"),
    ] {
        let error = Table::parse(file("hex").replace(old, &new).as_bytes()).unwrap_err();
        assert!(error.message().len() < 500 && error.message().contains(cause), "{error}");
    }
}

#[test]
fn glyphs_come_in_the_order_of_the_emitted_array() {
    let table = Table::parse(include_bytes!("../fixtures/format-1/awkward-segments.toml")).unwrap();
    let names = table.glyphs().map(|(name, _)| name).join("|");
    assert_eq!(names, "0|1|2|3|4|5|6|7|8|9|\"|'|\\|??/|*/|@codes@|°C|\u{202E}🙂| |O|b");
    assert!(table.glyphs().all(|(name, code)| table.code(name) == Some(code)));
    assert_eq!(["O", "°C", "x"].map(|name| table.code(name)), [Some(0x50), Some(0x93), None]);
    let diputs = Table::builtin("diputs").unwrap();
    assert_eq!((diputs.glyphs().count(), diputs.code("O")), (0, None));
}

#[test]
fn every_table_file_is_built_in_under_its_name() {
    let paths = std::fs::read_dir(root().join("tables")).unwrap().map(|file| file.unwrap().path());
    let stem = |path: PathBuf| Some(path.file_name()?.to_str()?.strip_suffix(".toml")?.to_owned());
    // An editor's lock file is a link to nothing.
    let names = paths.filter(|path| path.is_file()).filter_map(stem).sorted().collect_vec();
    let built_in = Table::builtins().map(|(name, _)| name).sorted().collect_vec();
    assert_eq!(built_in, names, "src/generator/builtin.rs must list each file in tables/");
    for name in built_in {
        assert_eq!(Table::builtin(name).unwrap().to_toml(), meaning(file(name)), "{name}");
    }
}

#[test]
fn broken_encodings_give_their_line() {
    assert_refused(b"#\n\xFF", "2: the text is not valid UTF-8");
    assert_refused(b"\xFF\xFE\n\0\x00\xD8", "2: the text is not valid UTF-16");
    assert_refused(b"\xFF\xFE\n\0#", "2: the text is not valid UTF-16");
    assert_refused(b"", "1: missing key `kind`");
}

#[test]
fn a_slip_names_its_key_and_says_what_to_write() {
    let (seven, last) = ("7 = \"abc\"", "F = \"aefg\"");
    let letters = "wants its lit segment letters in quotes, such as \"abc\"; `numtab infer`";
    for (old, new, line, parts) in [
        (seven, "7 = 0x07", 14, ["glyph \"7\"", letters]),
        (seven, "7 = \"0x07\"", 14, ["glyph \"7\"", letters]),
        (seven, "7 = 07", 14, ["glyph \"7\"", letters]),
        (seven, "7 = ['a', 'b']", 14, ["glyph \"7\"", letters]),
        (last, "S = \"5\"", 22, ["glyph \"S\"", "write S = { alias = \"5\" }"]),
        (last, "S = 5", 22, [letters, "write S = { alias = \"5\" }"]),
        (last, "O = { alias = 0 }", 22, ["alias \"O\"", "write O = { alias = \"0\" }"]),
        (last, "° = \"abfg\"", 22, ["`°` needs quotes", "write \"°\" = \"abfg\""]),
        (last, ". = \"p\"", 22, ["`.` needs quotes", "write \".\" = \"p\""]),
        (last, "= = dg", 22, ["`=` needs quotes", "write \"=\" = \"dg\""]),
        (last, "\" = 'bf'", 22, ["`\"` needs quotes", "write \"\\\"\" = \"bf\""]),
        (last, r#""\" = "cf""#, 22, [r"the character \ ", r#"write "\\""#]),
        (seven, "\"\"\" = \"bf\"\n7 = 'abc'", 14, ["the character \" ", r#"write "\"""#]),
        (seven, "'''='f'\n7 = 'abc'", 14, ["the character ' ", r#"write "'""#]),
        (last, r#"x = { alias = "\" }"#, 22, [r"the character \ ", r#"write "\\""#]),
        (last, "[ = 'adef'", 22, ["`[` needs quotes", "write \"[\" = \"adef\""]),
        (last, "H = bcefg # tall", 22, ["`H`", "write H = \"bcefg\""]),
        (last, "\"-\" = “g”", 22, ["`-`", "write \"-\" = \"g\""]),
        (last, "F\u{A0}= 'aefg'", 22, ["no-break space", "an ordinary one"]),
        ("\"segments\"", "segments # a\u{A0}font", 2, ["`kind`", "write kind = \"segments\""]),
        (last, "'\u{A0}' = g", 22, ["needs straight quotes", "= \"g\""]),
        ("false", "False", 4, ["`active_low`", "true or false"]),
        (last, "active_low = true", 22, ["`active_low`", "above the [glyphs] line"]),
        (last, "shared_codes = true", 22, ["`shared_codes`", "above the [glyphs] line"]),
        ("[glyphs]\n", "", 6, ["glyph \"0\"", "below a [glyphs] line"]),
        ("pgfedcba", "dpgfedcba", 3, ["`order`", "point is `p`"]),
        ("pgfedcba", "hgfedcba", 3, ["`order`", "point is `p`"]),
        ("pgfedcba", "DP G F E D C B A", 3, ["`order`", "point is `p`"]),
        (last, "'!' = 'b, dp'", 22, ["glyph \"!\"", "point is `p`"]),
        (last, "'!' = 'b h'", 22, ["glyph \"!\"", "point is `p`"]),
    ] {
        let error = Table::parse(file("hex").replace(old, new).as_bytes()).unwrap_err();
        let says_all = parts.iter().all(|part| error.message().contains(part));
        assert!(error.line() == line && says_all, "{new}: {error}");
    }
    let late_order = file("hex").replace("order", "#") + "order = 'pgfedcba'";
    assert_refused(late_order.as_bytes(), "23: `order` belongs above");
}

#[test]
fn letters_may_be_separated_and_old_spellings_keep_their_meaning() {
    let hex = file("hex");
    let spaced = hex.replace("\"bc\"", "\"b, c\"").replace("pgfedcba", "p g f e d c b a");
    assert_eq!(meaning(spaced), meaning(&hex));
    assert!(codes(&(hex + "x = 'dp'\norder = 'g'")).ends_with("x:88 order:40"));
}

#[test]
fn shared_codes_let_any_glyphs_but_two_digits_share() {
    let shared = file("hex").replace("[glyphs]", "shared_codes = true\n[glyphs]\nO = 'abcdef'");
    assert!(codes(&shared).starts_with("O:3F 0:3F 1:06"));
    assert!(meaning(meaning(&shared)).contains("shared_codes = true\n"));
    assert_refused(shared.replace("\"abc\"", "\"bc\"").as_bytes(), "16: glyphs \"1\" and \"7\"");
}

#[test]
fn the_ascii_file_has_every_character_and_the_usual_codes() {
    let table = json(&file("ascii"));
    let names = table["codes"].as_object().unwrap().keys().join("");
    assert_eq!(names, (' '..='~').chain(['°']).collect::<String>());
    assert_eq!(table["order"], "pgfedcba");
    let code = |c: char| format!("{:02X}", table["codes"][c.to_string()].as_u64().unwrap());
    assert_eq!(
        "0123456789AbCdEF -_.=HLPUnort°".chars().map(code).join(" "),
        "3F 06 5B 4F 66 6D 7D 07 7F 6F 77 7C 39 5E 79 71 00 40 08 80 48 76 38 73 3E 54 5C 50 78 63"
    );
    assert_eq!((' '..='~').filter(|&c| code(c).as_str() >= "80").collect_vec(), ['.']);
    assert_eq!((' '..='~').filter(|&c| code(c) == "00").collect_vec(), [' ']);
}
