//! What a glyph may be called, and how TOML spells that.

use itertools::Itertools;

/// In bytes. Emitted C keeps the names in rows of a fixed width.
pub const MAX_NAME_LEN: usize = 32;

pub fn digit_named(name: &str) -> Option<u8> {
    name.parse().ok().filter(|_| name.len() == 1)
}

/// A control character may stand alone, since a driver's array can have a glyph in its slot.
pub fn is_glyph_name(name: &str) -> bool {
    is_printable_name(name) || name.chars().count() == 1
}

pub fn is_printable_name(name: &str) -> bool {
    (1..=MAX_NAME_LEN).contains(&name.len()) && !name.contains(char::is_control)
}

/// `name` as a TOML key.
pub fn key(name: &str) -> String {
    let is_bare = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if is_bare { name.to_owned() } else { string(name) }
}

/// `text` as a TOML string.
pub fn string(text: impl ToString) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => format!("\\u{:04X}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.to_string().chars().map(escape).format(""))
}
