//! Picks the characters that `--chars` or `--char-range` asks for out of a font.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::generator::table::Segments;
use crate::generator::table::segments::MAX_GLYPHS;

/// The glyph names that the flags ask for, in order.
pub fn names(
    table: &Segments,
    chars: Option<&str>,
    range: Option<&RangeInclusive<u32>>,
) -> Result<Vec<String>, String> {
    match (chars, range) {
        (Some(text), None) => listed(table, text),
        (None, Some(range)) => consecutive(range),
        _ => Err("--chars cannot be used with --char-range".to_owned()),
    }
}

fn listed(table: &Segments, text: &str) -> Result<Vec<String>, String> {
    let names = || text.chars().map(String::from);
    if text.is_empty() {
        Err("--chars needs at least one character".to_owned())
    } else if let Some(name) = names().duplicates().next() {
        Err(format!("--chars repeats {name:?}"))
    } else if let Some(name) = names().find(|name| table.glyph(name).is_none()) {
        Err(format!("--chars has {name:?}, which the table lacks"))
    } else {
        Ok(names().collect())
    }
}

fn consecutive(range: &RangeInclusive<u32>) -> Result<Vec<String>, String> {
    if range.is_empty() || (range.end() - range.start()) as usize >= MAX_GLYPHS {
        return Err(format!(
            "--char-range must run upwards, over 1 to {MAX_GLYPHS} code points, but runs from {} to {}",
            range.start(),
            range.end()
        ));
    }
    let name = |point: u32| match char::from_u32(point) {
        Some(character) => Ok(character.to_string()),
        None => Err(format!("--char-range has {point}, which is no character")),
    };
    range.clone().map(name).collect()
}
