//! Turns a word of a comment, or a part of a constant's name, into the name of a glyph.

use itertools::Itertools;

use super::vocabulary::SIGN_WORDS;

/// The glyph that `text` stands for: a character for itself, and a word such as `MINUS` for its sign.
pub fn glyph_name(text: &str) -> Option<char> {
    if let Ok(character) = text.chars().exactly_one() {
        // U+FFFD stands for any byte that could not be decoded, and so names nothing.
        return (character != char::REPLACEMENT_CHARACTER).then_some(character);
    }
    let word = text.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase());
    let names_it = |words: &[&str]| words.iter().any(|known| known.bytes().eq(word.clone()));
    SIGN_WORDS.iter().find(|(_, words)| names_it(words)).map(|&(sign, _)| sign)
}
