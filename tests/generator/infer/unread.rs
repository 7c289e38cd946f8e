//! `infer` reads a font whole and names it usefully, or says what it left.

use itertools::Itertools;
use numtab::generator::{Emit, Inference, Language, Table};
use pretty_assertions::assert_eq;
use proptest::prelude::*;

use super::*;
use crate::common::seeded;

const LETTERS: &str = " A:77 b:7C C:39 d:5E E:79 F:71";

#[test]
fn a_font_that_goes_on_in_another_form_is_never_cut_short_in_silence() {
    // In each, what is left starts on line 2. H and L draw no run of letters.
    let more = "0x76, 0x38";
    for source in [
        format!("F = [{D}] \\\n + [{more}]"),
        format!("F = bytes([{D}]) +\n bytes([{more}])"),
        format!("F = [{D}]\nF += [{more}]"),
        format!("F = [{D}]\nF.extend(({more}))"),
        format!("self.f = [{D}]\nself.f.append(0x76)"),
        format!("F = [{D}]\nALL = F + [{more}]"),
        format!("F = [{D}]\nALL = [*F, {more}]"),
        format!("F = [{D}] +\n LETTERS"),
        format!("const f = [{D}]\n.concat([{more}]);"),
        format!("#define DIGITS {D}\nchar f[] = {{DIGITS, {more}}};"),
        format!("char f[12] = {{{D}}};\nvoid init() {{ f[10] = 0x76; }}"),
        format!("char f[2][10] = {{{{{D}}},\n{{{more}}}}};"),
        format!("{{{D}, \n{{{more}}}}}"),
        format!("{{{D},\nDASH, 0x40}}"),
        format!("{{{D},\nf(1)}}"),
        format!("{{{D},\n'v'}}"),
        format!("{{{D},\n#include \"more.inc\"\n}}"),
        format!("{{\nBLANK,\n{D}}}"),
        format!(
            "{{{}['A'] = 0x77,\n0x7C, 0x39}}",
            rows(10, |n, code| format!("['{n}'] = {code:#04X}, "))
        ),
        format!("F = {{{}}}\nF['H'] = 0x76", items()),
        format!("F = {{{}}}\nF.update(H=0x76)", items()),
        format!(
            "switch (n) {{ {} break;\ncase 10: x = 0x76; }}",
            rows(10, |n, code| format!("case {n}: x = {code:#04X}; "))
        ),
        format!("switch (n) {{ {} default: return 0;\ncase 10: return 0x76; }}", cases()),
        format!(
            "match n {{ {}\n10 | 11 => 0x76, _ => 0 }}",
            rows(10, |n, code| format!("{n} => {code:#04X}, "))
        ),
        format!(
            "match n {{ {}\n10..=15 => 0x76, _ => 0 }}",
            rows(10, |n, code| format!("{n} => {code:#04X}, "))
        ),
        format!(
            "case (n) {}\n4'hA, 4'hB: s = 7'h76; endcase",
            rows(10, |n, code| format!("4'h{n}: s = 7'h{code:02X}; "))
        ),
        format!(
            "s = {}\n(n > 9) ? 7'h76 : 0;",
            rows(10, |n, code| format!("(n == {n}) ? 7'h{code:02X} : "))
        ),
        format!(
            "with n select s <= {}\nletter when 10;",
            rows(10, |n, code| format!("x\"{code:02X}\" when {n}, "))
        ),
        format!("FONT: DB {D}\n DB X+1"),
        format!("FONT DCD {D}\n DCD {more}"),
        format!("s = \"{}\"\n \"v8\";", rows(10, |_, code| format!("\\x{code:02X}"))),
        format!(
            "enum {{ {}\nG_H = other(1) }};",
            rows(10, |n, code| format!("G_{n} = {code:#04X}, "))
        ),
        format!(
            "enum {{ {}\nG_EQUAL = 0x48 }};",
            rows(10, |n, code| format!("G_{n} = {code:#04X}, "))
        ),
        format!("F = [{D}]\nALL = F + MORE"),
        format!("F = [{D}]\nfor code in more: F.append(code)"),
        format!("f := []byte{{{D}}}\nf = append(f, {more})"),
        format!("digits = [{D}]\nletters = [{L}]"),
        format!("char f[] = {{{D}, {L}}};\nswitch (c) {{ case 'G': case 'H': return 0x76; }}"),
        format!("digits = [{D}]\nletters = {{\"h\": 0x74}}"),
        format!("char f[] = {{{D}}};\nif (c == 'L') {{ code = 0x38; }}"),
        format!("char f[] = {{{D}}};\n#define LETTER_P 0x73"),
    ] {
        let said = match Inference::from_source(source.as_bytes()) {
            Ok(found) => found.notes.join("\n"),
            Err(error) => error.to_string(),
        };
        assert!(said.starts_with("line 2: "), "{source}\n{said}");
    }
    let notes = infer(&format!("{{{D}\n#ifdef HEX\n, {L}\n#endif\n}}")).notes;
    assert_eq!(notes[0], "line 3: `0x77` and 5 more could be part of the font, but are left out");
}

#[test]
fn constants_and_defaults_are_read() {
    for (source, more) in [
        (format!("static const uint8_t GAP = 0; f = {{{D}, GAP}};"), "  :00"),
        (format!("f = {{{D}, DASH}};\n#define DASH MID\n#define MID BIT(6)\n"), " -:40"),
        (format!("const DASH: u8 = !0xBF; const F: [u8; 11] = [{D}, DASH];"), " -:40"),
        (format!("constant A : bits(6 downto 0) := \"1110111\"; f := ({D}, A);"), " A:77"),
        (format!("`define A 7'h77\nf = '{{{D}, `A}};"), " A:77"),
        (format!("DASH EQU 40H\nFONT: DB {D}, DASH"), " -:40"),
        (format!("{{{D}, 3 | 1 << 2 | ~0x8F & 0xF0}}"), " A:77"),
        (
            format!(
                "{}#define G_O G_0\n",
                rows(10, |n, code| format!("#define G_{n} {code:#04X}\n"))
            ),
            " O:3F",
        ),
        (
            format!(
                "{{{}u'°': 0x63, u'\\xb0': 0x63}}",
                rows(10, |n, code| format!("u'{n}': {code:#04X}, "))
            ),
            " °:63",
        ),
        (
            format!(
                "case (n) {} default: s = 7'h71; endcase",
                rows(15, |n, code| format!("{n}: s = 7'h{code:02X}; "))
            ),
            LETTERS,
        ),
        (
            format!(
                "case n is {} when others => s <= x\"71\"; end case;",
                rows(15, |n, code| format!("when {n} => s <= x\"{code:02X}\"; "))
            ),
            LETTERS,
        ),
        (
            format!(
                "with n select s <= {} x\"71\" when others;",
                rows(15, |n, code| format!("x\"{code:02X}\" when {n}, "))
            ),
            LETTERS,
        ),
        (
            format!(
                "case (n) {} default: s = 0; endcase",
                rows(15, |n, code| format!("{n}: s = 7'h{code:02X}; "))
            ),
            &LETTERS[..25],
        ),
        (format!("#if 0\n{{{}}}\n#else\n{{{D}}}\n#endif", inverted()), ""),
    ] {
        let found = infer(&source);
        assert_eq!(
            (glyphs(&found.table), found.notes),
            (format!("{DIGITS}{more}"), vec![]),
            "{source}"
        );
    }
}

#[test]
fn a_first_arm_is_read_whatever_its_key() {
    let found = infer(&format!(
        "match c {{ ' ' => 0, {} _ => 8 }}",
        rows(10, |n, code| format!("'{n}' => {code:#04X}, "))
    ));
    assert_eq!((glyphs(&found.table), found.notes), (format!(" :00 {DIGITS}"), vec![]));
}

#[test]
fn a_name_that_is_no_sure_constant_gets_a_note() {
    let chain = (0..50_000).map(|n| format!("#define N{n} N{0} | N{0}\n", n + 1)).join("");
    for (definitions, is_read) in [
        ("#define N0 N1\n#define N1 N0\n".to_owned(), false),
        ("#ifdef X\n#define N0 1\n#else\n#define N0 2\n#endif\n".to_owned(), false),
        ("int N0 = 0; N0 |= 0x40;".to_owned(), false),
        ("#define N0 0x20 + 0x20\n".to_owned(), false),
        ("#define N0 0x40, 0\n".to_owned(), false),
        ("N0 = 0x40, 0\n".to_owned(), false),
        (chain.clone(), false),
        (chain + "#define N50000 0x40\n", true),
    ] {
        let found = infer(&format!("{definitions}f = {{{D}, N0}};"));
        assert_eq!(glyphs(&found.table).ends_with("-:40"), is_read);
        assert_eq!(found.notes.iter().any(|note| note.contains("`N0` as one number")), !is_read);
    }
    let deep = format!("{{{D}, {}0x40{}}}", "(".repeat(100_000), ")".repeat(100_000));
    assert_eq!(glyphs(&infer(&deep).table), format!("{DIGITS} -:40"));
}

#[test]
fn a_to_z_after_the_digits_get_their_names_in_both_cases() {
    let ascii = Table::builtin("ascii").unwrap();
    let letters = json(Emit::new(&ascii, Language::Json).char_range(65..=90));
    let mut letters =
        letters["codes"].as_object().unwrap().values().map(ToString::to_string).collect_vec();
    letters[10] = "0".to_owned();
    let found = infer(&format!("{{{D}, {}, 0, 0x40}}", letters.join(", ")));
    assert_eq!(
        found.notes,
        [
            "line 1: each of these names is a guess, to check with `show`: only the place gives `K` for 0x00"
        ]
    );
    let all = glyphs(&found.table);
    assert!(
        all.contains(" J:1E K:00 L:38 ") && all.contains(" Z:5B  :00 -:40 a:77 b:7C "),
        "{all}"
    );

    let short = infer(&format!("{{{D}, {}}}", letters[..25].join(", ")));
    assert!(glyphs(&short.table).ends_with(" 34:6E") && short.notes.len() == 1);
}

#[test]
fn the_first_blank_and_dash_are_named_for_their_shapes() {
    let found = infer(&format!("hex = \"0123456789AB\"; f = {{{D}, 0x00, 0x40}};"));
    assert_eq!((glyphs(&found.table), found.notes), (format!("{DIGITS}  :00 -:40"), vec![]));
    let twice = infer(&format!("{{{D}, 0x40, 0, 0x40, 0, 0x79}}")).table;
    assert_eq!(glyphs(&twice), format!("{DIGITS} -:40  :00 12:40 13:00 E:79"));
}

#[test]
fn every_slot_of_an_ascii_array_survives() {
    let slots = |table: &Table| {
        let table = json(Emit::new(table, Language::Json).char_range(0..=127));
        table["codes"].as_object().unwrap().values().map(ToString::to_string).collect_vec()
    };
    let mut codes = slots(&Table::builtin("ascii").unwrap());
    codes.splice(..16, HEX.map(|code| code.to_string()));
    codes[127] = "1".to_owned();
    let found = infer(&format!("{{{}}}", codes.join(", ")));
    let table = Table::parse(found.table.to_toml().as_bytes()).unwrap();
    let hint = "to get the array back in its own order, give emit --char-range 0-127";
    assert!(found.table.to_toml().contains(&format!("\n# Hint: {hint}.\n")));
    assert_eq!((slots(&table), found.notes), (codes, vec![hint.to_owned()]));

    let emitted =
        Language::ALL.iter().map(|&language| Emit::new(&table, language).render().unwrap());
    for text in emitted.chain([table.to_toml(), table.draw()]) {
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text}");
    }
    let python = Emit::new(&table, Language::Python).render().unwrap();
    assert!(python.contains("0x77: \"A\"") && python.contains("0x00: \" \""));
}

#[test]
fn the_table_file_says_what_was_read_and_what_seven_letters_mean() {
    let file = infer(&format!("\nf = [\n{D},\n{L}]")).table.to_toml();
    assert!(file.starts_with("# 16 codes were read, from lines 3 to 4.\n"), "{file}");
    assert!(!file.contains("--active-low"), "{file}");
    let file = infer(&rows(10, |_, code| format!("7'd{code}, "))).table.to_toml();
    assert!(file.contains("To keep it dark, give --order pgfedcba as well.\norder = "), "{file}");
}

#[test]
fn a_byte_has_a_point_and_seven_bits_have_none() {
    let each = |code: fn(u8) -> String| rows(10, |_, value| code(value) + ", ");
    let levels = |code: u8| format!("{{{}}}", format!("{code:07b}").chars().join(","));
    for (source, order, zero_active_low) in [
        (D.to_owned(), "pgfedcba", 0xC0),
        (each(|code| format!("0b{code:07b}")), "pgfedcba", 0xC0),
        (each(|code| format!("8'h{code:02X}")), "pgfedcba", 0xC0),
        (rows(10, |_, code| format!("retlw b'{code:07b}'\n")), "pgfedcba", 0xC0),
        (each(|code| format!("7'b{code:07b}")), "gfedcba", 0x40),
        (each(|code| format!("7'h{code:02X}")) + "0", "gfedcba", 0x40),
        (each(|code| format!("\"{code:07b}\"")), "gfedcba", 0x40),
        (each(levels), "gfedcba", 0x40),
        (each(|code| (code ^ 0x7F).to_string()), "gfedcba", 0x40),
    ] {
        let table = infer(&source).table;
        assert!(table.to_toml().contains(&format!("\norder = \"{order}\"")), "{source}");
        assert_eq!(table.rewired(None, Some(true)).unwrap().code("0"), Some(zero_active_low));
    }
    let cells = infer(D).table.draw_text("21.5", None).unwrap();
    assert!(cells.ends_with("5B   86   6D\n"), "{cells}");
}

#[test]
fn a_line_picks_one_of_two_fonts() {
    let source = format!("cathode = {{\n{D}\n}};\n\nanode = {{\n{}\n}};", inverted());
    let error = Inference::from_source(source.as_bytes()).unwrap_err().to_string();
    assert!(error.ends_with("choose one with --line"), "{error}");
    let zero = |line| {
        let found = Inference::from_source_line(source.as_bytes(), line).ok()?;
        assert_eq!(found.notes, [""; 0]);
        Some(glyphs(&found.table)[2..4].to_owned())
    };
    let zeros = (0..=8).map(|line| zero(line).unwrap_or("--".to_owned())).join(" ");
    assert_eq!(zeros, "-- 3F 3F 3F -- C0 C0 C0 --");
}

/// What stands before the rows, a row with `$i` and the code `$v`, and what stands after them.
const SYNTAXES: [(&str, &str, &str); 12] = [
    ("const byte font[] = {\n", "$v,\n", "};\nint pin = 400;"),
    ("FONT = bytes([", "$v, ", "])\nPIN = 400"),
    ("byte font[] = {", "[$i] = $v, ", "};"),
    ("void init() { ", "font[$i] = $v;\n", "}"),
    ("switch (n) {", "case $i: PORTD = $v; break;\n", "default: PORTD = 0; }"),
    ("match n {", "$i => $v,\n", "_ => 0 }"),
    ("FONT = {", "$i: $v, ", "}"),
    ("case (n)\n", "$i: seg <= $v;\n", "endcase"),
    ("with n select seg <=\n", "$v when $i,\n", "0 when others;"),
    ("if (off) {} ", "else if (n == $i) x = $v;\n", ""),
    ("", "#define GLYPH_$i $v\n", ""),
    ("FONT:\n", " DB $v\n", " END"),
];

/// Ways to write the code `$v` that the reader does not know.
const ODD_FORMS: [&str; 9] = [
    "$v + 0",
    "0 ^ $v",
    "mask($v)",
    "UNDEFINED",
    "(on ? $v : 0)",
    "$v | POINT",
    "Seg.CODE",
    "$v.0",
    "table[$v]",
];

proptest! {
    #![proptest_config(seeded::config(500))]

    #[test]
    fn an_entry_of_an_unknown_form_is_never_lost_in_silence(
        order in Just((0..8).collect_vec()).prop_shuffle(),
        active_low: bool,
        more in prop::collection::vec(prop::sample::select(vec![true, false]), 1..=6),
        (before, row, after) in prop::sample::select(&SYNTAXES[..]),
        odd_form in prop::sample::select(&ODD_FORMS[..]),
        place: prop::sample::Index,
    ) {
        // Each glyph after the digits is its letter, or the first blank or dash, which get no note.
        let mut plain = [0x00, 0x40].into_iter();
        let more = (10..).zip(more).map(|(at, is_plain)| is_plain.then(|| plain.next()).flatten().unwrap_or(HEX[at]));
        let shapes = HEX[..10].iter().copied().chain(more).collect_vec();
        let wired = |shape: u8| order.iter().fold(0u8, |code, bit| code << 1 | (shape >> bit & 1) ^ u8::from(active_low));
        let source = |odd_place: Option<usize>| {
            let rows = shapes.iter().enumerate().map(|(at, &shape)| {
                let form = if Some(at) == odd_place { odd_form } else { "$v" };
                row.replace("$v", form).replace("$v", &wired(shape).to_string()).replace("$i", &at.to_string())
            });
            format!("{before}{}{after}", rows.format(""))
        };

        let whole = infer(&source(None));
        prop_assert_eq!(glyphs(&whole.table).matches(':').count(), shapes.len());
        prop_assert_eq!(whole.notes, [""; 0]);
        // Most often after the digits, where a table is still made.
        let place = (6..shapes.len()).chain([0]).nth(place.index(shapes.len() - 5));
        let source = source(place);
        let is_silent = Inference::from_source(source.as_bytes()).is_ok_and(|found| found.notes.is_empty());
        prop_assert!(!is_silent, "{}", source);
    }
}

#[test]
fn every_literal_and_operator_in_the_font_has_a_role_or_a_note() {
    let sixteen = rows(16, |_, code| format!("{code}, "));
    let arms = |value: fn(u8) -> String| {
        format!("case (n) {} endcase", rows(10, |n, code| format!("{n}: q = {}; ", value(code))))
    };
    for (source, note) in [
        (format!("F = [{sixteen}] + [0x10]"), "`0x10` could be part of the font"),
        (format!("F = [{D}] + [10]"), "`10` could be"),
        (format!("F = [{D}]\nF.append(10)"), "`10` could be"),
        (format!("F = [{D}] + bytearray(10)"), "could be"),
        (format!("F = [{sixteen}][0:12]"), "`0` and 1 more could be"),
        (format!("f = [{D}, , 0x40];"), "`0x40` could be"),
        (format!("F = ~np.array([{D}])"), "the operator `~`"),
        (format!("F = np.array([{D}]) ^ flip"), "the operator `^`"),
        (format!("F = [~x for x in [{D}]]"), "the operator `~`"),
        (
            format!("F = {{-10: 0x40, {}}}", rows(10, |n, code| format!("{n}: {code}, "))),
            "the operator `-`",
        ),
        (
            arms(|code| format!("{{7'b{:07b}, 1'b1}}", code ^ 0x7F)),
            "concatenation `{7'b1000000, 1'b1}`",
        ),
        (arms(|code| format!("{{7'h{code:02X}, dp}}")), "concatenation `{7'h3F, dp}`"),
        (arms(|code| format!("{{dp[12], 7'h{code:02X}}}")), "concatenation `{dp[12], 7'h3F}`"),
        (arms(|code| format!("{code}; q |= dp")), "the operator `|=`"),
        (rows(10, |n, code| format!("localparam G{n} = {{7'd{code}, 1'b0}};")), "concatenation"),
        (format!("'{{{}}}", rows(10, |_, code| format!("{{7'd{code}, dp}}, "))), "concatenation"),
        (
            rows(10, |n, code| format!("case {}: return {code};", n + 1)),
            "since `1` and the like are not the keys",
        ),
        (
            rows(10, |n, code| format!("f[{n}] = {code};")).replace("f[4]", "g[4]"),
            "this digit's row has other names",
        ),
        (defines() + "#define ODD 0x49\n#define SEG_H 0x76", "`ODD` names no character"),
    ] {
        let found = infer(&source);
        let notes = list_audit_notes(&found);
        assert!(notes.len() == 1 && notes[0].contains(note), "{source}: {notes:?}");
    }
}

#[test]
fn a_size_a_type_and_a_last_row_of_zeros_are_no_glyphs() {
    let assignments = rows(10, |n, code| format!("f[{n}] = {code};\n"));
    let by_character = rows(10, |n, code| format!("{{'{n}', {code}}}, "));
    let by_index = rows(10, |n, code| format!("{{{n}, {code}}}, "));
    for source in [
        format!("f = new byte[30];\n{assignments}"),
        format!("f = bytearray(32)\n{assignments}"),
        format!("auto f = std::array<std::uint8_t, 12>{{{D}}};"),
        format!("let f: Vec<u8> = vec![{D}];"),
        format!("f = {{{by_character}{{0, 0}}}};"),
        format!("f = {{{by_character}{{'\\0', 0x00}},\n}};"),
        format!("f = {{{by_character}{{NULL, 0}}}};"),
        format!("f = {{{by_index}{{0, 0}}}};"),
        defines().replace("#define SEG_0", "#define SEG_COUNT 10\n#define SEG_0"),
    ] {
        let found = infer(&source);
        assert_eq!((glyphs(&found.table), found.notes), (DIGITS.to_owned(), vec![]), "{source}");
    }
    let lit = infer(&format!("f = {{{by_character}{{0, 0x40}}}};"));
    assert_eq!(lit.table.code("\0"), Some(0x40));
}

#[test]
fn a_branch_after_a_dead_one_is_read_whichever_elif_starts_it() {
    let read = |elif: &str| {
        let found = infer(&format!("f = {{{D},\n#if 0\n0x40,\n#{elif} HEX\n0x48,\n#endif\n}};"));
        (glyphs(&found.table), found.notes)
    };
    let note = "line 5: `0x48` could be part of the font, but is left out";
    for elif in ["elif", "elifdef", "elifndef"] {
        assert_eq!(read(elif), (DIGITS.to_owned(), vec![note.to_owned()]), "{elif}");
    }
}

#[test]
fn a_line_picks_one_of_two_wirings_in_one_array() {
    let turned = "0x3F, 0x30, 0x5B, 0x79, 0x74,\n0x6D, 0x6F, 0x38, 0x7F, 0x7D";
    let source = format!("f = {{\n{D},\n{turned}}};");
    let error = Inference::from_source(source.as_bytes()).unwrap_err().to_string();
    assert!(error.contains("line 2 (gfedcba") && error.contains("line 3 (gcbafed"), "{error}");
    let one = |line| Inference::from_source_line(source.as_bytes(), line).unwrap().table.code("1");
    assert_eq!([1, 2, 3, 4].map(one), [0x06, 0x06, 0x30, 0x30].map(Some));

    let error = Inference::from_source(source.replace('\n', "").as_bytes()).unwrap_err();
    assert!(error.to_string().ends_with("keep only the codes of the one that you want"), "{error}");
}
