//! Quotes bytes for a message, and locates a byte by line and column.

use std::fmt;

/// How much of a text a message quotes, in bytes.
pub const QUOTE_LEN: usize = 40;

/// Stands at either end of a quotation where the text goes on.
pub const ELLIPSIS: &str = "...";

/// The UTF-8 byte order mark, which some languages put before their output.
pub const UTF8_BOM: &[u8] = "\u{FEFF}".as_bytes();

/// The start of `text`, escaped and in backticks, which no number contains.
pub fn quote(text: &[u8], max_len: usize) -> String {
    let shown = escape_bytes(&text[..text.len().min(max_len)]);
    format!("`{shown}`{}", if text.len() > max_len { ELLIPSIS } else { "" })
}

/// `text` as printable ASCII.
pub fn escape_bytes(text: &[u8]) -> String {
    // Quotation marks are Diputs symbols, and are easier to count without backslashes.
    text.escape_ascii().to_string().replace("\\'", "'").replace("\\\"", "\"")
}

/// Such as `1 test` or `2 tests`.
pub fn format_count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A line and a column, counted from 1. Columns count bytes.
#[derive(Clone, Copy)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub const START: Position = Position { line: 1, column: 1 };

    /// Where `text` ends if it starts here.
    pub fn after(self, text: &[u8]) -> Position {
        match memchr::memrchr(b'\n', text) {
            Some(last) => Position {
                line: self.line + memchr::memchr_iter(b'\n', text).count(),
                column: text.len() - last,
            },
            None => Position { column: self.column + text.len(), ..self },
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
