//! The tables that every language is tried on, and what each should answer.

use itertools::Itertools;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::common::oracle::Notation;
use crate::common::published::{SEVENS_CODES, SEVENS_ORDER};
use crate::common::{Scratch, random_tables, root, seeded};

pub struct Case {
    /// The prefix of its names, and the stem of its file.
    pub name: String,
    /// TABLE and any wiring flags.
    pub arguments: String,
    pub model: Model,
}

pub enum Model {
    Numerals(Notation),
    Segments(Font),
}

pub struct Font {
    /// Names and codes, in the order of their indices.
    pub glyphs: Vec<(String, u8)>,
    pub order: String,
    /// The code that lights nothing.
    pub blank: u8,
    /// The names that win a shared code although they are not the first to have it.
    winners: &'static [&'static str],
    /// The characters that light a point.
    points: &'static str,
}

impl Font {
    fn code(&self, name: &str) -> Option<u8> {
        self.glyphs.iter().find(|glyph| glyph.0 == name).map(|glyph| glyph.1)
    }

    fn name(&self, code: u8) -> Option<String> {
        let names = self.glyphs.iter().filter(|glyph| glyph.1 == code).map(|glyph| &glyph.0);
        names.min_by_key(|name| !self.winners.contains(&name.as_str())).cloned()
    }

    fn bit(&self, letter: char) -> u8 {
        self.order.find(letter).map_or(0, |at| 1 << (self.order.len() - 1 - at))
    }

    fn render(&self, text: &str) -> Vec<u8> {
        let (mut cells, point) = (Vec::<u8>::new(), self.bit('p'));
        for c in text.chars() {
            let is_dark = |cell: u8| point != 0 && cell & point == self.blank & point;
            match cells.last_mut() {
                Some(cell) if self.points.contains(c) && is_dark(*cell) => *cell ^= point,
                _ if self.points.contains(c) => {
                    cells.push(self.code(".").unwrap_or(self.blank ^ point))
                }
                _ => cells.push(self.code(&c.to_string()).unwrap_or(self.blank)),
            }
        }
        cells
    }

    fn probes(&self) -> Vec<Probe> {
        let names = self.glyphs.iter().map(|(name, _)| name.as_str()).chain(["10", "zz", ""]);
        let codes = self.glyphs.iter().flat_map(|glyph| [glyph.1, glyph.1 ^ 1]).chain([0, 255]);
        let characters = names.clone().flat_map(str::chars).chain("\0\x7F/:°é€🙂".chars());
        let char_code = |c: char| self.code(&c.to_string()).unwrap_or(self.blank);
        let bits = "abcdefgp".chars().map(|c| (format!("SEG_{c}").to_uppercase(), self.bit(c)));
        let texts = ["", "21.5°C", ".1..", "-é_.", "9€.🙂o", "12:34", "21,5", "1::", ":1.,'\\\""];
        (names.map(|name| Probe::EncodeGlyph(name.to_owned(), self.code(name))))
            .chain(codes.unique().map(|code| Probe::DecodeCode(code, self.name(code))))
            .chain(characters.unique().map(|c| Probe::CharCode(c, char_code(c))))
            .chain(bits.map(|(name, bit)| Probe::Constant(name, bit)))
            .chain([Probe::Constant("BLANK".to_owned(), self.blank)])
            .chain(texts.map(|text| Probe::Render(text, self.render(text))))
            .collect()
    }
}

#[test]
fn the_model_renders_the_documented_examples() {
    let font = ascii_font();
    assert_eq!(font.render("21.5°C"), [0x5B, 0x86, 0x6D, 0x63, 0x39]);
    assert_eq!(font.render(".1.."), [0x80, 0x86, 0x80]);
    assert_eq!(font.render("-é_."), [0x40, 0x00, 0x88]);
    let font = Font { points: ".:,", ..font };
    assert_eq!(font.render("12:34"), [0x06, 0xDB, 0x4F, 0x66]);
    assert_eq!(font.render("21,5"), [0x5B, 0x86, 0x6D]);
    assert_eq!(font.render("1::"), [0x86, 0x80]);
}

/// A call and its answer. `None` is a miss.
pub enum Probe {
    EncodeValue(u64, Option<String>),
    DecodeText(String, Option<u64>),
    EncodeGlyph(String, Option<u8>),
    DecodeCode(u8, Option<String>),
    CharCode(char, u8),
    Constant(String, u8),
    Render(&'static str, Vec<u8>),
}

impl Case {
    pub fn emit(&self, scratch: &Scratch, flags: &str, extension: &str) -> String {
        let Case { name, arguments, .. } = self;
        let prefix = if extension == "json" { String::new() } else { format!("--prefix {name}") };
        let file = format!("{name}.{extension}");
        scratch.numtab(&format!("emit {arguments} {flags} {prefix} -o {file}")).ok();
        file
    }

    pub fn probes(&self) -> Vec<Probe> {
        match &self.model {
            Model::Numerals(notation) => numeral_probes(notation),
            Model::Segments(font) => font.probes(),
        }
    }
}

fn numeral_probes(notation: &Notation) -> Vec<Probe> {
    let largest = notation.largest();
    let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
    let values = [0, 1, 2, 20, largest / 7, largest / 2, largest, largest + 1, u32::MAX.into()];
    let encodes = values.into_iter().filter(|&value| value <= u32::MAX.into()).map(|value| {
        Probe::EncodeValue(value, (value <= largest).then(|| text(&notation.encode(value))))
    });

    let (lowest, zero) = (notation.digits[0].0, notation.zero);
    let hits = values.map(|value| notation.encode(value.min(largest)));
    let too_many = notation.digits.iter().map(|&(symbol, max)| vec![symbol; usize::from(max) + 1]);
    let rising = notation.digits.iter().map(|&(symbol, _)| vec![lowest, symbol]);
    let others =
        [vec![], vec![zero, zero], vec![lowest, zero], vec![zero, lowest], vec![lowest, b'1']];
    let decodes = hits.into_iter().chain(too_many).chain(rising).chain(others).map(|bytes| {
        let (value, len) = notation.read_numeral(&bytes);
        Probe::DecodeText(text(&bytes), (len > 0 && len == bytes.len()).then_some(value))
    });
    encodes.chain(decodes).collect()
}

/// `codes` is in hexadecimal, for each of `names` in turn.
fn named(
    names: &str,
    codes: &str,
    order: &str,
    blank: u8,
    winners: &'static [&'static str],
) -> Model {
    let codes = codes.split(' ').map(|code| u8::from_str_radix(code, 16).unwrap());
    let glyphs = names.chars().map(String::from).zip(codes).collect();
    Model::Segments(Font { glyphs, order: order.to_owned(), blank, winners, points: "." })
}

fn font(codes: &str, order: &str, blank: u8) -> Model {
    named("0123456789AbCdEF", codes, order, blank, &[])
}

fn folding(points: &'static str, model: Model) -> Model {
    let Model::Segments(font) = model else { unreachable!() };
    Model::Segments(Font { points, ..font })
}

/// Read from the table file, line by line.
fn ascii_font() -> Font {
    let file = std::fs::read_to_string(root().join("tables/ascii.toml")).unwrap();
    let glyph = |line: &str| {
        let (key, letters) = line.rsplit_once(" = ").unwrap();
        let bits = letters.chars().filter_map(|letter| "abcdefgp".find(letter));
        (
            key.chars().nth(key.chars().count() / 2).unwrap().to_string(),
            bits.map(|bit| 1 << bit).sum(),
        )
    };
    let glyphs = file.split_once("[glyphs]\n").unwrap().1.lines().map(glyph);
    let glyphs = glyphs.sorted_by_key(|(name, _)| name.parse::<u8>().is_err()).collect();
    Font { glyphs, order: "pgfedcba".to_owned(), blank: 0, winners: &[], points: "." }
}

fn awkward_font() -> Model {
    let names = "0|1|2|3|4|5|6|7|8|9|\"|'|\\|??/|*/|@codes@|°C|\u{202E}🙂| |O|b".split('|');
    let codes = [
        0x50, 0x7B, 0x98, 0x19, 0x33, 0x15, 0x34, 0x53, 0x10, 0x11, 0xF3, 0xF7, 0x37, 0x8A, 0xDF,
        0xFD, 0x93, 0x7C, 0xFF, 0x50, 0x34,
    ];
    let glyphs = names.map(String::from).zip_eq(codes).collect();
    Model::Segments(Font {
        glyphs,
        order: "cgapfbde".to_owned(),
        blank: 0xFF,
        winners: &[],
        points: ".",
    })
}

/// The cases for output that has no `render`.
pub fn unfolded_cases(scratch: &Scratch) -> Vec<Case> {
    cases(scratch).into_iter().filter(|case| !case.arguments.contains("--fold")).collect()
}

/// Writes the table files that the cases need into `scratch`.
pub fn cases(scratch: &Scratch) -> Vec<Case> {
    let awkward = Notation {
        zero: b'\\',
        digits: b"?/*'\"@#".iter().copied().zip([63, 1, 2, 1, 32, 1, 3]).collect(),
    };
    let mut cases = vec![
        ("diputs".to_owned(), Model::Numerals(Notation::diputs())),
        (
            "sevens".to_owned(),
            font(&format!("{:X}", SEVENS_CODES.iter().format(" ")), SEVENS_ORDER, 0),
        ),
        ("hex".to_owned(), font("3F 06 5B 4F 66 6D 7D 07 7F 6F 77 7C 39 5E 79 71", "pgfedcba", 0)),
        (
            "hex --active-low".to_owned(),
            font("C0 F9 A4 B0 99 92 82 F8 80 90 88 83 C6 A1 86 8E", "pgfedcba", 0xFF),
        ),
        (
            "hex --order pabcdefg".to_owned(),
            font("7E 30 6D 79 33 5B 5F 70 7F 7B 77 1F 4E 3D 4F 47", "pabcdefg", 0),
        ),
        ("7447".to_owned(), font("40 79 24 30 19 12 03 78 00 18", "gfedcba", 0x7F)),
        ("ascii".to_owned(), Model::Segments(ascii_font())),
        ("ascii --fold :,".to_owned(), Model::Segments(Font { points: ".:,", ..ascii_font() })),
        (
            r#"hex --active-low --fold :'\""#.to_owned(),
            folding(
                r#".:'\""#,
                font("C0 F9 A4 B0 99 92 82 F8 80 90 88 83 C6 A1 86 8E", "pgfedcba", 0xFF),
            ),
        ),
        ("hex --char-range 0-2".to_owned(), named("\0\u{1}\u{2}", "00 00 00", "pgfedcba", 0, &[])),
        ("ascii --chars O°0-.".to_owned(), named("O°0-.", "3F 63 3F 40 80", "pgfedcba", 0, &["0"])),
        ("ascii --chars ° --order abcdefg".to_owned(), named("°", "63", "abcdefg", 0, &[])),
        (
            "hex --char-range 56-66 --active-low".to_owned(),
            named("89:;<=>?@AB", "80 90 FF FF FF FF FF FF FF 88 FF", "pgfedcba", 0xFF, &[]),
        ),
    ];
    let mut add_file = |contents: String, model| {
        // The path goes into a comment, which it must not end or continue.
        let odd = if cfg!(windows) { "'" } else { "*/??/\"'\\" };
        let path = format!("{}{odd}", cases.len());
        scratch.write(&path, contents);
        cases.push((path, model));
    };
    let fixture =
        |name| std::fs::read_to_string(root().join("tests/fixtures/format-1").join(name)).unwrap();
    add_file(fixture("awkward-numerals.toml"), Model::Numerals(awkward));
    add_file(fixture("awkward-segments.toml"), awkward_font());

    let all_of_u32 =
        Notation { zero: b'!', digits: (b'A'..).take(32).map(|symbol| (symbol, 1)).collect() };
    let tiny = Notation { zero: b'o', digits: vec![(b'i', 1)] };
    let mut runner = TestRunner::new(seeded::config(1));
    let random = (0..5).map(|_| random_tables::notation().new_tree(&mut runner).unwrap().current());
    for notation in random.chain([all_of_u32, tiny]).collect_vec() {
        add_file(random_tables::notation_file(&notation), Model::Numerals(notation));
    }
    for _ in 0..5 {
        let table = random_tables::font().new_tree(&mut runner).unwrap().current();
        let blank = if table.active_low { u8::MAX >> (8 - table.order.len()) } else { 0 };
        let codes = table.codes.iter().map(|code| format!("{code:X}")).join(" ");
        add_file(random_tables::font_file(&table), font(&codes, &table.order, blank));
    }

    // The shortest prefixes and the longest, since a formatter's verdict depends on length.
    let case = |(index, (arguments, model)): (usize, _)| {
        let width = if index % 2 == 0 { 1 } else { 23 };
        Case { name: format!("t{index:0width$}"), arguments, model }
    };
    cases.into_iter().enumerate().map(case).collect()
}
