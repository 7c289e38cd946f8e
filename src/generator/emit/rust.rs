//! Writes a table as Rust, either as plain `no_std` items or as a `phf` map.

use std::fmt::Display;

use itertools::Itertools;

use super::font::Font;
use super::message::Rendered;
use super::prefix::Prefix;
use super::template::{code_rows, commented_codes, fill, fold_remark, hex, lines, rows};
use crate::generator::points::Points;
use crate::generator::table::{Numerals, Segments};

pub fn numerals(table: &Numerals, prefix: &Prefix) -> String {
    fill(
        include_str!("templates/numerals.rs.in"),
        prefix,
        &[
            ("zero", &byte(&table.zero)),
            ("count", &table.symbols.len()),
            ("symbols", &rows(table.symbols.iter().map(byte))),
            ("max_counts", &rows(&table.max_counts)),
            ("place_values", &rows(table.place_values.iter().map(grouped))),
            ("max_value", &grouped(&table.max_value)),
            ("max_len", &table.max_len()),
        ],
    )
}

fn constants(font: &Font<'_>, prefix: &Prefix) -> String {
    let constant = |(letter, bit): (char, u8)| {
        let values: [(&str, &dyn Display); 2] = [("letter", &letter), ("bit", &hex(bit))];
        fill(include_str!("templates/segment_bit.rs.in"), prefix, &values)
    };
    fill(
        include_str!("templates/constants.rs.in"),
        prefix,
        &[
            ("order", &font.wiring.order),
            ("active_low", &font.wiring.active_low),
            ("blank", &hex(font.blank())),
            ("segment_bits", &lines(font.segment_bits().map(constant))),
        ],
    )
}

pub fn codes_only(font: &Font<'_>, prefix: &Prefix) -> String {
    fill(
        include_str!("templates/codes.rs.in"),
        prefix,
        &[
            ("constants", &constants(font, prefix)),
            ("index_rule", &font.index_rule),
            ("count", &font.entries.len()),
            ("codes", &commented_codes(font)),
        ],
    )
}

pub fn segments(font: &Font<'_>, points: &Points, prefix: &Prefix) -> String {
    let name = |index: usize| format!("\"{}\"", font.entries[index].name.escape_default());
    let exception = |(code, index): (u8, usize)| {
        format!("    if code == {} {{\n        return Some({});\n    }}", hex(code), name(index))
    };
    let arm = |(c, code): (char, u8)| format!("        '{}' => {},", c.escape_unicode(), hex(code));
    let pattern = points.all().iter().map(|point| format!("{point:?}")).join(" | ");
    // A line of its own keeps the condition short enough that rustfmt leaves it alone.
    let point_test =
        points.has_others().then(|| format!("        let is_point = matches!(c, {pattern});"));
    let is_point = if points.has_others() { "is_point" } else { "c == '.'" };
    let (first_char, char_codes) = font.ascii();
    fill(
        include_str!("templates/segments.rs.in"),
        prefix,
        &[
            ("constants", &constants(font, prefix)),
            ("count", &font.entries.len()),
            ("index_rule", &font.index_rule),
            ("names", &rows((0..font.entries.len()).map(name))),
            ("codes", &rows(font.entries.iter().map(|entry| hex(entry.code)))),
            ("exceptions", &lines(font.decoded_out_of_order().map(exception))),
            ("first_char", &first_char),
            ("char_count", &char_codes.len()),
            ("char_codes", &code_rows(&char_codes, 8)),
            ("beyond_ascii", &lines(font.beyond_ascii().map(arm))),
            ("point_test", &lines(point_test)),
            ("is_point", &is_point),
            ("points", &pattern),
            ("fold_remark", &fold_remark("///", points)),
            ("lone_point", &hex(font.lone_point())),
        ],
    )
}

pub fn message(Rendered { constant, quoted, codes }: &Rendered, prefix: &Prefix) -> String {
    fill(
        include_str!("templates/message.rs.in"),
        prefix,
        &[
            ("constant", constant),
            ("quoted", quoted),
            ("count", &codes.len()),
            ("codes", &code_rows(codes, 4)),
        ],
    )
}

pub fn phf(table: &Segments, prefix: &Prefix) -> String {
    fill(include_str!("templates/phf.rs.in"), prefix, &[("map", &table.phf_map())])
}

fn byte(byte: &u8) -> String {
    format!("b{:?}", char::from(*byte))
}

/// With underscores between the thousands, as Clippy likes long literals.
fn grouped(value: &u32) -> String {
    value.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join("_")
}
