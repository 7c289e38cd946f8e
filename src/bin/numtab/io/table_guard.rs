//! Recognises a table file, even a broken one, so that `emit -o` does not write over it.

use std::path::Path;

use numtab::generator::Table;

use super::bounded;

/// How a line of a table file may start, once it is [`squeezed`]. A table of either kind has at
/// least two such lines, so one is left after a typo.
const TABLE_LINES: [&str; 6] =
    ["kind=segments", "[glyphs]", "kind=numerals", "[[digits]]", "{symbol=", "digits=[{symbol="];

/// Whether the file at `path` is, or is meant to be, a table file.
///
/// This goes by the file, and not by whether it is the table being emitted. That one may have come
/// through a pipe, and any other table is as bad to lose.
pub fn is_table_file(path: &Path) -> bool {
    // To read a pipe or a terminal would wait for input.
    let file = path.is_file().then(|| bounded::read_start(path, Table::MAX_FILE_LEN + 1));
    let Some(Ok(bytes)) = file else { return false };
    if Table::parse(&bytes).is_ok() {
        return true;
    }
    let lines = bytes.split(|byte| b"\r\n".contains(byte)).map(squeezed);
    let mut lines = lines.filter(|line| !line.is_empty()).peekable();
    if lines.peek().is_none_or(|first| starts_emitted_file(first)) {
        return false;
    }
    let is_toml = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    is_toml || lines.any(|line| TABLE_LINES.iter().any(|start| line.starts_with(start)))
}

/// The visible ASCII characters of `line` in lower case, without quotation marks. These are the
/// same in any encoding, and however the line is spaced.
fn squeezed(line: &[u8]) -> String {
    let kept = line.iter().filter(|byte| byte.is_ascii_graphic() && !b"\"'".contains(byte));
    kept.map(|&byte| char::from(byte.to_ascii_lowercase())).collect()
}

/// JSON starts with a brace, and every other language with the same comment.
fn starts_emitted_file(squeezed_line: &str) -> bool {
    squeezed_line == "{" || squeezed_line.contains("codegeneratedbynumtab")
}
