//! Writes a table as one header for C99 and C++.

use itertools::Itertools;

use super::font::Font;
use super::message::Rendered;
use super::prefix::Prefix;
use super::template::{code_rows, commented_codes, fill, fold_remark, hex, lines, rows};
use crate::generator::points::Points;
use crate::generator::table::Numerals;

/// Puts the includes and the include guard around `body`.
pub fn frame(body: &str, prefix: &Prefix, progmem: bool, has_functions: bool) -> String {
    let storage = match progmem {
        true => include_str!("templates/flash.h.in"),
        false => include_str!("templates/ram.h.in"),
    };
    let how_to_read = match has_functions {
        true => "use the functions below, not the arrays",
        false => "a plain index reads the wrong memory",
    };
    let body = match has_functions {
        true => fill(include_str!("templates/casts.h.in"), prefix, &[("body", &body)]),
        false => body.to_owned(),
    };
    let contents = fill(storage, prefix, &[("how_to_read", &how_to_read)]) + "\n" + &body;
    // FNV-1a, which unlike std's hasher stays the same from one Rust to the next.
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let fingerprint = format!("0x{:08X}", contents.bytes().fold(0x811C_9DC5, step));
    fill(
        include_str!("templates/frame.h.in"),
        prefix,
        &[("fingerprint", &fingerprint), ("contents", &contents)],
    )
}

pub fn numerals(table: &Numerals, prefix: &Prefix) -> String {
    fill(
        include_str!("templates/numerals.h.in"),
        prefix,
        &[
            ("zero", &character(&table.zero)),
            ("count", &table.symbols.len()),
            ("symbols", &rows(table.symbols.iter().map(character))),
            ("max_counts", &rows(&table.max_counts)),
            ("place_values", &rows(table.place_values.iter().map(|value| format!("{value}u")))),
            ("max_value", &table.max_value),
            ("max_len", &table.max_len()),
        ],
    )
}

fn constants(font: &Font<'_>, prefix: &Prefix) -> String {
    let define =
        |(letter, bit): (char, u8)| format!("#define {}SEG_{letter} {}", prefix.upper(), hex(bit));
    fill(
        include_str!("templates/constants.h.in"),
        prefix,
        &[
            ("order", &font.wiring.order),
            ("active_low", &u8::from(font.wiring.active_low)),
            ("count", &font.entries.len()),
            ("max_len", &font.entries.iter().map(|entry| entry.name.len()).fold(0, usize::max)),
            ("blank", &hex(font.blank())),
            ("segment_bits", &lines(font.segment_bits().map(define))),
        ],
    )
}

pub fn codes_only(font: &Font<'_>, prefix: &Prefix) -> String {
    fill(
        include_str!("templates/codes.h.in"),
        prefix,
        &[
            ("constants", &constants(font, prefix)),
            ("index_rule", &font.index_rule),
            ("codes", &commented_codes(font)),
        ],
    )
}

pub fn segments(font: &Font<'_>, points: &Points, prefix: &Prefix) -> String {
    let names = || font.entries.iter().map(|entry| entry.name);
    let exception =
        |(code, index): (u8, usize)| format!("    if (code == {}) return {index};", hex(code));
    let wide = |(c, code): (char, u8)| {
        let utf8 = c.to_string().into_bytes();
        format!("    if (utf8 == 0x{:02X}ul) return {};", utf8.iter().format(""), hex(code))
    };
    let is_point = |byte: &str| {
        points
            .all()
            .iter()
            .map(|&point| format!("{byte} == {}", character(&(point as u8))))
            .join(" || ")
    };
    // In C, the name of a NUL glyph reads as an empty string, which `encode` must not find.
    let empty_name = names().contains("\0").then_some(r"    if (glyph[0] == '\0') return -1;");
    let (first_char, char_codes) = font.ascii();
    fill(
        include_str!("templates/segments.h.in"),
        prefix,
        &[
            ("constants", &constants(font, prefix)),
            ("index_rule", &font.index_rule),
            ("names", &rows(names().map(string))),
            ("codes", &rows(font.entries.iter().map(|entry| hex(entry.code)))),
            ("exceptions", &lines(font.decoded_out_of_order().map(exception))),
            ("empty_name", &lines(empty_name)),
            ("first_char", &first_char),
            ("char_codes", &code_rows(&char_codes, 8)),
            ("beyond_ascii", &lines(font.beyond_ascii().map(wide))),
            ("lead_is_point", &is_point("lead")),
            (
                "is_point",
                &if points.has_others() {
                    format!("({})", is_point("*text"))
                } else {
                    is_point("*text")
                },
            ),
            ("fold_remark", &fold_remark("//", points)),
            ("lone_point", &hex(font.lone_point())),
        ],
    )
}

pub fn message(Rendered { constant, quoted, codes }: &Rendered, prefix: &Prefix) -> String {
    fill(
        include_str!("templates/message.h.in"),
        prefix,
        &[
            ("constant", constant),
            ("quoted", quoted),
            ("count", &codes.len()),
            ("codes", &codes.iter().map(|&code| hex(code)).join(", ")),
        ],
    )
}

fn character(byte: &u8) -> String {
    format!("'{}'", escape(*byte))
}

fn string(text: &str) -> String {
    format!("\"{}\"", text.bytes().map(escape).format(""))
}

fn escape(byte: u8) -> String {
    match byte {
        // Two question marks would start a trigraph.
        b'"' | b'\'' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        // Unlike a hexadecimal escape, an octal one ends after three digits.
        _ => format!("\\{byte:03o}"),
    }
}
