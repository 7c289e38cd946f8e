//! Writes a table as JSON.

use itertools::Itertools;
use serde_json::{Value, json};

use super::font::Font;
use crate::generator::table::Numerals;

pub fn numerals(table: &Numerals) -> String {
    let document = json!({
        "kind": "numerals",
        "zero": char::from(table.zero),
        "symbols": table.symbols.iter().copied().map(char::from).collect_vec(),
        "max_counts": table.max_counts,
        "place_values": table.place_values,
        "max_value": table.max_value,
    });
    text(&document)
}

pub fn segments(font: &Font<'_>) -> String {
    let document = json!({
        "kind": "segments",
        "order": font.wiring.order,
        "active_low": font.wiring.active_low,
        "codes": Value::from_iter(font.entries.iter().map(|entry| (entry.name, entry.code))),
    });
    text(&document)
}

/// serde_json leaves the control characters from DEL on as they are.
fn text(document: &Value) -> String {
    let escape = |c: char| match c {
        '\x7F'.. if c.is_control() => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("{document:#}\n").chars().map(escape).collect()
}
