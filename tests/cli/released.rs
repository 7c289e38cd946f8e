//! What a release has offered, and so every later one must. Add to this file; take nothing away.

use std::error::Error;
use std::fmt::Debug;
use std::ops::Range;
use std::{fs, io};

use itertools::Itertools;
use numtab::{diputs, sevens, tables};
use pretty_assertions::assert_eq;

use crate::common::{numtab, root, spell};

fn is_error<E: Error + Send + Sync + 'static>() {}
fn is_value<T: Clone + Debug + Eq + Send + Sync>() {}
fn is_copy<T: Copy + Debug + Eq + Send + Sync>() {}

#[test]
fn the_diputs_items() {
    use diputs::{DecodeError, EncodeError, Error, Notation, Number, Stop};
    is_error::<Error>();
    is_error::<EncodeError>();
    is_error::<DecodeError>();
    is_value::<(EncodeError, DecodeError, Number)>();
    is_copy::<(Notation, Stop)>();
    let _: fn(u32) -> Result<String, EncodeError> = diputs::encode;
    let _: [fn(io::Error) -> Error; 2] = [Error::Read, Error::Write];
    let _ = [Error::TooLong, Error::OutOfMemory];
    let _ = [Stop::EndOfInput, Stop::Zero, Stop::MoreSignificant, Stop::TooManyRepeats];
    let _ = (Stop::TooLarge.to_string(), EncodeError::default());

    let DecodeError { offset, stop, .. } = diputs::decode(b"_x").unwrap_err();
    assert_eq!((offset, stop), (1usize, Stop::OtherByte));
    let Number { range, notation, value, stop, .. } = diputs::numbers(b"7").next().unwrap();
    let _: (Range<usize>, Stop) = (range, stop);
    // With no wildcard, so that a new variant is a break too.
    let (Notation::Decimal | Notation::Numeral) = notation;
    assert_eq!((value, diputs::decode("_"), diputs::MAX_INPUT_LEN), (7u32, Ok(1u32), 1u64 << 30));
    let _: Result<Option<String>, std::collections::TryReserveError> = diputs::utf16_text(b"");
    let _: Result<(), Error> = diputs::solve(io::empty(), io::sink());
}

#[test]
fn the_sevens_items() {
    use sevens::{Cause, DecodeError, Error};
    is_error::<Error>();
    is_error::<DecodeError>();
    is_value::<DecodeError>();
    is_copy::<Cause>();
    let _: fn([u8; 3]) -> Option<u8> = sevens::digit;
    let _: fn(u64) -> String = sevens::encode;
    let _: [fn(io::Error) -> Error; 2] = [Error::Read, Error::Write];
    let _ = Error::Line { line: 1u64, column: 1usize, cause: Cause::ExpectedCode };
    let _ = [Cause::ShortCode, Cause::ExpectedPlus, Cause::ExpectedEquals, Cause::TextAfterEquals];
    let _ = [Cause::TooManyDigits, Cause::TooLarge, Cause::LineTooLong].map(|c| c.to_string());

    let DecodeError { offset, cause, .. } = sevens::decode(b"999").unwrap_err();
    assert_eq!((offset, cause), (0usize, Cause::UnknownCode(*b"999")));
    assert_eq!(sevens::decode(spell("[1]")), Ok(1u64));
    let _: Result<(), Error> = sevens::solve(io::empty(), io::sink());
}

const _: (u8, u32) = (tables::diputs::ZERO, tables::diputs::MAX_VALUE);
const _: [&[u8]; 2] = [tables::diputs::SYMBOLS, tables::diputs::MAX_COUNTS];
const _: &[u32] = tables::diputs::PLACE_VALUES;
const _: (&str, bool) = (tables::sevens::ORDER, tables::sevens::ACTIVE_LOW);
const _: ([u8; 10], [[u8; 3]; 10]) = (tables::sevens::CODES, tables::sevens::TRIPLETS);
static _MAP: &phf::Map<u32, u8> = &tables::sevens::DIGIT_BY_TRIPLET;

#[test]
fn the_generator_items() -> Result<(), Box<dyn Error>> {
    use numtab::generator::{self, Emit, Inference, Language, ParseError, Table};
    is_error::<ParseError>();
    is_error::<generator::Error>();
    is_copy::<Language>();
    let _: fn(&[u8]) -> Result<Table, ParseError> = Table::parse;
    let _: (fn(&ParseError) -> usize, usize) = (ParseError::line, Table::MAX_FILE_LEN);
    let _: fn(&ParseError) -> &str = ParseError::message;
    let _: fn(&Table) -> &[ParseError] = Table::warnings;
    let _: Vec<(&str, &str)> = Table::builtins().collect();
    let _: [fn(&Table) -> String; 2] = [Table::to_toml, Table::draw];
    let _ =
        [Language::Rust, Language::RustPhf, Language::Python, Language::Verilog, Language::Json];
    let _: &str = Language::TypeScript.name();
    let _: &[Language] = Language::ALL;
    let _: fn(&Table, u64) -> Result<String, generator::Error> = Table::encode;
    let _: fn(&Table, &str) -> Result<u64, generator::Error> = Table::decode;
    let _: fn(&str) -> Result<Inference, generator::Error> = Inference::from_codes;
    let _: fn(&[u8]) -> Result<Inference, generator::Error> = Inference::from_source;
    let _: fn(&[u8], usize) -> Result<Inference, generator::Error> = Inference::from_source_line;
    let _: fn(&[u8], &[usize]) -> Result<Inference, generator::Error> =
        Inference::from_source_lines;
    let _: usize = Inference::MAX_SOURCE_LEN;
    let _ = |Inference { table, notes, .. }| -> (Table, Vec<String>) { (table, notes) };

    let table =
        Table::builtin("hex").unwrap().named("font").rewired(Some("abcdefg"), Some(true))?;
    let emit = Emit::new(&table, Language::C).order("gfedcba").active_low(false).prefix("x");
    let emit = emit.progmem(true).chars("01").regenerate_with(["make"]);
    let _ = emit.clone().char_range(32u32..=126).codes_only(true).fold(":").message("a", "1");
    let _: fn(&Table, &str) -> Option<u8> = Table::code;
    let _: Vec<(&str, u8)> = table.glyphs().collect();
    let _: String = table.draw_text("1", None::<&str>)?;
    assert!(emit.is_current(&emit.render()?)?);
    Ok(())
}

#[track_caller]
fn assert_has_words(text: &str, words: &str) {
    let found = text.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).collect_vec();
    let missing = words.split_whitespace().filter(|word| !found.contains(word)).collect_vec();
    assert!(missing.is_empty(), "{missing:?} not in:\n{text}");
}

#[test]
fn the_commands_and_their_flags() {
    let wiring = "--order --active-low --active-high diputs sevens hex 7447";
    let languages = "--lang rust rust-phf c python verilog json typescript";
    for (command, words) in [
        ("", "--help -h --version -V"),
        ("diputs", "FILE"),
        ("sevens", "FILE"),
        ("encode", "diputs sevens"),
        ("decode", "diputs sevens"),
        ("emit", &format!("{languages} {wiring} -o --output --check --prefix --progmem")),
        ("emit", "--chars --char-range ascii"),
        ("emit", "--codes-only --fold --message"),
        ("show", "--text --fold"),
        ("show", &format!("{wiring} --toml")),
        ("infer", "CODE --file --line"),
        ("validate", "FILE --protocol testlib icpc"),
        ("check", "--protocol testlib icpc"),
        ("generate", "--out --seed --answer-ext --force"),
        ("stress", "--seed --time-limit --cases --save"),
        ("stress", "--typical --memory-limit --feed pipe file"),
        ("judge", "PATH --time-limit --memory-limit --feed pipe file"),
        ("generate", "--typical"),
        ("judge", "--save"),
        ("package", "--out --seed --force --time-limit"),
        ("check", "--testset --group -appes"),
        ("validate", "--testset --group --testOverviewLogFileName --testMarkupFileName"),
        ("validate", "--testCase --testCaseFileName"),
        ("explain", "diputs FILE"),
        ("submission", "--lang rust c"),
        ("completions", "bash elvish fish powershell zsh"),
    ] {
        assert_has_words(&numtab(&format!("{command} --help"), "").ok(), words);
    }
}

#[test]
fn the_emitted_names() {
    let notation = "X_ZERO X_SYMBOLS X_MAX_COUNTS X_PLACE_VALUES X_MAX_VALUE x_encode x_decode";
    let font = "X_ORDER X_ACTIVE_LOW x_encode x_decode";
    let text = "x_char_code x_render X_BLANK X_SEG_A X_SEG_B X_SEG_C X_SEG_D X_SEG_E X_SEG_F X_SEG_G X_SEG_P";
    let header = "X_NUMTAB_H X_STORAGE X_READ_BYTE X_READ_DWORD X_MAX_LEN x_encode x_decode";
    for (table, language, names) in [
        ("diputs", "rust", format!("{notation} X_MAX_LEN")),
        ("diputs", "python", notation.to_owned()),
        ("diputs", "c", format!("{header} X_ZERO X_SYMBOL_COUNT X_MAX_VALUE x_scan x_symbols")),
        ("diputs", "c", "x_max_counts x_place_values x_symbol x_max_count x_place_value".into()),
        ("hex", "rust", format!("{font} X_GLYPHS X_CODES")),
        ("hex", "python", format!("{font} X_CODES")),
        ("hex", "c", format!("{header} {font} X_GLYPH_COUNT x_glyphs x_codes x_code x_index")),
        ("ascii", "rust", text.to_owned()),
        ("ascii", "python", text.to_owned()),
        ("ascii", "c", text.to_owned()),
        ("diputs", "typescript", notation.to_owned()),
        ("ascii", "typescript", format!("{font} X_CODES {text}")),
        ("hex", "rust-phf", "X_DIGIT_BY_TRIPLET x_digit".to_owned()),
        ("hex", "verilog", "x_decoder glyph segments valid".to_owned()),
    ] {
        let code = numtab(&format!("emit {table} --lang {language} --prefix x"), "").ok();
        let is_comment = |line: &&str| line.starts_with("//") || line.starts_with("# ");
        assert_has_words(&code.lines().filter(|line| !is_comment(line)).join("\n"), &names);
    }
}

/// `tests/fixtures/format-1/` holds table files of that format, and the JSON that they gave.
#[test]
fn old_table_files_give_the_same_json() {
    for name in ["7447", "awkward-numerals", "awkward-segments", "diputs", "hex", "sevens"] {
        let path = format!("tests/fixtures/format-1/{name}");
        let expected = fs::read_to_string(root().join(format!("{path}.json"))).unwrap();
        assert_eq!(numtab(&format!("emit {path}.toml --lang json"), "").ok(), expected);
    }
}

/// Format 2 adds `shared_codes`, and format 3 a control character as a glyph's name.
#[test]
fn later_formats_still_open() {
    let digits = "0 = 'abcdef'\n1 = 'bc'\n2 = 'abdeg'\n3 = 'abcdg'\n4 = 'bcfg'\n5 = 'acdfg'\n\
                  6 = 'acdefg'\n7 = 'abc'\n8 = 'abcdefg'\n9 = 'abcdfg'\n";
    for (entry, name) in [("O = 'abcdef'", "O"), (r#""\u0000" = 'abcdef'"#, "\0")] {
        let file = format!(
            "kind = 'segments'\norder = 'gfedcba'\nshared_codes = true\n[glyphs]\n{digits}{entry}"
        );
        let table = numtab::generator::Table::parse(file.as_bytes()).unwrap();
        assert_eq!(table.glyphs().skip(9).collect_vec(), [("9", 0x6F), (name, 0x3F)]);
    }
}
