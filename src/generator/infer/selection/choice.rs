//! Chooses among a source's fonts.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::generator::infer::font::Font;
use crate::generator::infer::syntax::{Outline, Region};

/// Sorts `fonts` with the fullest first. They must have one wiring.
pub fn rank_fonts(mut fonts: Vec<Font>) -> Result<Vec<Font>, String> {
    if let Some((a, b)) = fonts.iter().tuple_windows().find(|(a, b)| a.wiring != b.wiring) {
        let remedy = match a.line == b.line {
            true => "they start on one line, so keep only the codes of the one that you want",
            false => "choose one with --line",
        };
        return Err(format!(
            "two fonts have different wirings: line {} ({}) and line {} ({}); {remedy}",
            a.line, a.wiring, b.line, b.wiring
        ));
    }
    fonts.sort_by_cached_key(|font| Reverse(font.fullness()));
    Ok(fonts)
}

/// Separates the fonts whose entries span `line` from the others. If there is none, it takes the
/// nearest font whose declaration or brackets are on that line.
pub fn partition_by_line(
    outline: &Outline<'_>,
    mut fonts: Vec<Font>,
    line: usize,
) -> Result<(Vec<Font>, Vec<Font>), String> {
    const LISTED: usize = 8;
    let distance = |font: &Font| {
        let first = outline.tokens[font.span.start].line;
        let last = outline.tokens[font.span.end - 1].line;
        line.abs_diff(line.clamp(first, last))
    };
    // One list may hold the digits on two wirings, such as upright and upside down. The last digits
    // that start by `line` then decide, or else the first that start after it.
    let spanning = fonts.iter().filter(|font| distance(font) == 0);
    let nearest = spanning.min_set_by_key(|font| (font.line > line, font.line.abs_diff(line)));
    let wirings = nearest.into_iter().map(|font| font.wiring.clone()).collect_vec();
    if !wirings.is_empty() {
        let is_selected = |font: &Font| distance(font) == 0 && wirings.contains(&font.wiring);
        return Ok(fonts.into_iter().partition(is_selected));
    }
    let known = fonts.iter().map(|font| font.line).dedup().take(LISTED).join(", ");
    fonts.sort_by_key(distance);
    let has_line = |font: &Font| Region::of(outline, font).has_line(outline, line);
    let index = fonts.iter().take(LISTED).position(has_line);
    let index = index.ok_or_else(|| format!("no font has line {line}; try --line with {known}"))?;
    Ok((vec![fonts.remove(index)], fonts))
}
