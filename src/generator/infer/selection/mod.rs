//! The fourth stage selects one font, and reads its default and its supplementary tables.

mod choice;
pub mod defaults;
pub mod supplementary;

use std::slice;

use itertools::Itertools;

use super::font::{Font, MAX_FONTS};
use super::note::Remark;
use super::syntax::Outline;
use supplementary::TableReader;

/// What was selected among the fonts of a source.
pub struct Selection {
    /// The table with the digits, and then each supplementary table.
    pub parts: Vec<Font>,
    /// The other candidates, the fullest first.
    pub alternatives: Vec<Font>,
    /// The fonts that the first `--line` rules out.
    pub excluded: Vec<Font>,
}

/// Selects one of `fonts`, or gives `None` if none has all ten digits. The first of `lines` is in
/// that font, and each later one is in a supplementary table, which has no digits.
pub fn select_font(
    outline: &Outline<'_>,
    mut fonts: Vec<Font>,
    lines: &[usize],
) -> Result<Option<Selection>, String> {
    let is_truncated = fonts.len() >= MAX_FONTS && lines.is_empty();
    fonts.retain_mut(|font| defaults::supply_digit(outline, font));
    if fonts.is_empty() {
        return Ok(None);
    }
    let (candidates, excluded) = match lines.first() {
        Some(&line) => choice::partition_by_line(outline, fonts, line)?,
        None => (fonts, Vec::new()),
    };
    let mut alternatives = choice::rank_fonts(candidates)?;
    let mut font = alternatives.remove(0);
    font.notes.extend(is_truncated.then(|| Remark::search_stopped(MAX_FONTS).on_source()));

    let mut reader = TableReader::new(outline, slice::from_ref(&font));
    let tables = lines.iter().skip(1).map(|&line| reader.read(line));
    let tables: Vec<Font> = tables.flatten_ok().try_collect()?;
    let mut parts = [font].into_iter().chain(tables).collect_vec();
    parts.iter_mut().for_each(|part| defaults::supply_f(outline, part));
    Ok(Some(Selection { parts, alternatives, excluded }))
}
