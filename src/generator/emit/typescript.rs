//! Writes a table as a TypeScript module, in syntax that Node.js can erase.

use itertools::Itertools;

use super::font::{Entry, Font};
use super::message::Rendered;
use super::prefix::Prefix;
use super::template::{fill, fold_remark, hex, lines, rows};
use crate::generator::points::Points;
use crate::generator::table::Numerals;

pub fn write_numerals(table: &Numerals, prefix: &Prefix) -> String {
    let quote_symbol = |byte: &u8| quote_string(&char::from(*byte).to_string());
    fill(
        include_str!("templates/numerals.ts.in"),
        prefix,
        &[
            ("zero", &quote_symbol(&table.zero)),
            ("symbols", &rows(table.symbols.iter().map(quote_symbol))),
            ("max_counts", &rows(&table.max_counts)),
            ("place_values", &rows(&table.place_values)),
            ("max_value", &table.max_value),
        ],
    )
}

pub fn write_codes_only(font: &Font<'_>, messages: &str, prefix: &Prefix) -> String {
    let format_row =
        |entry: &Entry<'_>| format!("    {}, // {}", format_code_entry(entry), entry.comment());
    write_constants(font, &font.entries.iter().map(format_row).join("\n"), prefix) + messages
}

pub fn write_segments(font: &Font<'_>, points: &Points, messages: &str, prefix: &Prefix) -> String {
    let codes = rows(font.entries.iter().map(format_code_entry));
    let decoded = font.decoded().into_iter().map(|index| {
        let Entry { name, code } = font.entries[index];
        format!("[{}, {}]", hex(code), quote_string(name))
    });
    let quoted_points = quote_string(&String::from_iter(points.all()));
    let is_no_point = match points.has_others() {
        true => format!("!{quoted_points}.includes(c)"),
        false => format!("c !== {quoted_points}"),
    };
    fill(
        include_str!("templates/segments.ts.in"),
        prefix,
        &[
            ("constants", &write_constants(font, &codes, prefix)),
            ("messages", &messages),
            ("decoded", &rows(decoded)),
            ("is_no_point", &is_no_point),
            ("fold_remark", &fold_remark(" *", points)),
            ("lone_point", &hex(font.lone_point())),
        ],
    )
}

pub fn write_message(Rendered { constant, quoted, codes }: &Rendered, prefix: &Prefix) -> String {
    let codes = codes.iter().copied().map(hex).join(", ");
    fill(
        include_str!("templates/message.ts.in"),
        prefix,
        &[("constant", constant), ("quoted", quoted), ("codes", &codes)],
    )
}

/// `codes` is the lines of the map's entries.
fn write_constants(font: &Font<'_>, codes: &str, prefix: &Prefix) -> String {
    let format_bit = |(letter, bit): (char, u8)| {
        format!("export const {}SEG_{letter} = {};", prefix.upper(), hex(bit))
    };
    fill(
        include_str!("templates/constants.ts.in"),
        prefix,
        &[
            ("order", &font.wiring.order),
            ("active_low", &font.wiring.active_low),
            ("blank", &hex(font.blank())),
            ("segment_bits", &lines(font.segment_bits().map(format_bit))),
            ("index_rule", &font.index_rule),
            ("codes", &codes),
        ],
    )
}

fn format_code_entry(entry: &Entry<'_>) -> String {
    format!("[{}, {}]", quote_string(entry.name), hex(entry.code))
}

/// A string literal in printable ASCII.
fn quote_string(text: &str) -> String {
    let escape = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        ' '..='~' => character.to_string(),
        _ => character.escape_unicode().to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).format(""))
}
