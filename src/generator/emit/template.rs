//! Fills in the files of `templates/`.

use std::fmt::Display;

use itertools::Itertools;

use super::font::Font;
use super::prefix::Prefix;
use crate::generator::points::Points;

/// Replaces each `@key@` in `template`, in one pass, so that a value is never read as a key.
///
/// `@p@` and `@P@` are the prefix in lower and upper case.
pub fn fill(template: &str, prefix: &Prefix, values: &[(&str, &dyn Display)]) -> String {
    let value_of = |key: &str| match key {
        "p" => prefix.lower(),
        "P" => prefix.upper(),
        _ => {
            let value = values.iter().find(|(name, _)| *name == key);
            value.unwrap_or_else(|| panic!("a template has the unknown key {key}")).1.to_string()
        }
    };
    let pieces = template.split('@').enumerate();
    pieces
        .map(|(index, piece)| if index % 2 == 0 { piece.to_owned() } else { value_of(piece) })
        .collect()
}

/// The items of a list literal, each indented on its own line and followed by a comma.
pub fn rows(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| format!("    {item},")).join("\n")
}

/// Each item and a newline, so that a template has no empty line if there is no item.
pub fn lines(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}

pub fn hex(code: u8) -> String {
    format!("0x{code:02X}")
}

/// Codes as the items of a list literal, eight to a line.
pub fn code_rows(codes: &[u8], indent: usize) -> String {
    let row =
        |row: &[u8]| format!("{:indent$}{},", "", row.iter().map(|&code| hex(code)).format(", "));
    codes.chunks(8).map(row).join("\n")
}

/// Each code as an item of a C or Rust array, with its glyph's name in a comment.
pub fn commented_codes(font: &Font<'_>) -> String {
    font.entries
        .iter()
        .map(|entry| format!("    {}, // {}", hex(entry.code), entry.comment()))
        .join("\n")
}

/// A line for the comment on `render`, which starts with `mark`, if anything but `.` folds.
pub fn fold_remark(mark: &str, points: &Points) -> String {
    lines(
        points
            .has_others()
            .then(|| format!("{mark} So does each character that was given to `--fold`.")),
    )
}
