//! Writes a table as a Python module with type annotations.

use itertools::Itertools;

use super::font::{Entry, Font};
use super::message::Rendered;
use super::prefix::Prefix;
use super::template::{fill, fold_remark, hex, lines, rows};
use crate::generator::points::Points;
use crate::generator::table::Numerals;

pub fn numerals(table: &Numerals, prefix: &Prefix) -> String {
    let symbol = |byte: &u8| string(&char::from(*byte).to_string());
    fill(
        include_str!("templates/numerals.py.in"),
        prefix,
        &[
            ("zero", &symbol(&table.zero)),
            ("symbols", &rows(table.symbols.iter().map(symbol))),
            ("max_counts", &rows(&table.max_counts)),
            ("place_values", &rows(&table.place_values)),
            ("max_value", &table.max_value),
        ],
    )
}

/// The constants, among which the dict's items are the lines `codes`.
fn constants(font: &Font<'_>, codes: &str, prefix: &Prefix) -> String {
    let constant =
        |(letter, bit): (char, u8)| format!("{}SEG_{letter}: int = {}", prefix.upper(), hex(bit));
    fill(
        include_str!("templates/constants.py.in"),
        prefix,
        &[
            ("order", &font.wiring.order),
            ("active_low", &if font.wiring.active_low { "True" } else { "False" }),
            ("blank", &hex(font.blank())),
            ("segment_bits", &lines(font.segment_bits().map(constant))),
            ("index_rule", &font.index_rule),
            ("codes", &codes),
        ],
    )
}

fn code_by_name(entry: &Entry<'_>) -> String {
    format!("{}: {}", string(entry.name), hex(entry.code))
}

pub fn codes_only(font: &Font<'_>, messages: &str, prefix: &Prefix) -> String {
    let item = |entry: &Entry<'_>| format!("    {},  # {}", code_by_name(entry), entry.comment());
    constants(font, &font.entries.iter().map(item).join("\n"), prefix) + messages
}

pub fn segments(font: &Font<'_>, points: &Points, messages: &str, prefix: &Prefix) -> String {
    let name_by_code = |Entry { name, code }: Entry<'_>| format!("{}: {}", hex(code), string(name));
    let decoded = font.decoded().into_iter().map(|index| font.entries[index]);
    let operator = if points.has_others() { "not in" } else { "!=" };
    let is_no_point = format!("c {operator} {}", string(&String::from_iter(points.all())));
    fill(
        include_str!("templates/segments.py.in"),
        prefix,
        &[
            ("constants", &constants(font, &rows(font.entries.iter().map(code_by_name)), prefix)),
            ("messages", &messages),
            ("decoded", &rows(decoded.map(name_by_code))),
            ("is_no_point", &is_no_point),
            ("fold_remark", &fold_remark("   ", points)),
            ("lone_point", &hex(font.lone_point())),
        ],
    )
}

pub fn message(Rendered { constant, quoted, codes }: &Rendered, prefix: &Prefix) -> String {
    let codes = codes.iter().map(|code| format!("\\x{code:02x}")).join("");
    fill(
        include_str!("templates/message.py.in"),
        prefix,
        &[("constant", constant), ("quoted", quoted), ("codes", &codes)],
    )
}

/// In the quotes that need fewer escapes, as Python's formatters choose them.
fn string(text: &str) -> String {
    let quote = if text.matches('"').count() > text.matches('\'').count() { '\'' } else { '"' };
    let escape = |c: char| match c {
        _ if c == quote || c == '\\' => format!("\\{c}"),
        ' '..='~' => c.to_string(),
        _ => format!("\\U{:08x}", u32::from(c)),
    };
    format!("{quote}{}{quote}", text.chars().map(escape).format(""))
}
