//! The text of a file, and errors that name one of its lines.

use std::fmt;

use encoding_rs::{DecoderResult, UTF_8};

/// The size of the largest table file, in bytes.
pub const MAX_FILE_LEN: usize = 1_000_000;

/// What is wrong with a table file, and on which line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    line: usize,
    message: String,
}

impl ParseError {
    /// An error on the line where the text `before` ends.
    pub(super) fn after(before: &str, message: impl Into<String>) -> ParseError {
        ParseError { line: 1 + before.matches('\n').count(), message: abridged(message.into()) }
    }

    /// The line of the file, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong there. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for ParseError {}

/// Cuts the middle out of a long message. That is where it quotes the file, at any length.
fn abridged(message: String) -> String {
    const MAX_LEN: usize = 400;
    const KEPT_AT_START: usize = 80;
    const KEPT_AT_END: usize = 160;
    let len = message.chars().count();
    if len <= MAX_LEN {
        return message;
    }
    let start: String = message.chars().take(KEPT_AT_START).collect();
    let end: String = message.chars().skip(len - KEPT_AT_END).collect();
    format!("{start}...{end}")
}

/// The text of a table file, without its byte order mark and with LF line ends.
pub fn decode(file: &[u8]) -> Result<String, ParseError> {
    if file.len() > MAX_FILE_LEN {
        let cause = format!("a table file may hold at most 1 MB ({MAX_FILE_LEN} bytes)");
        return Err(ParseError::after("", cause));
    }
    // A byte order mark switches this decoder to UTF-16. No byte grows to more than three.
    let (mut decoder, mut text) = (UTF_8.new_decoder(), String::with_capacity(3 * file.len() + 8));
    let (result, _) = decoder.decode_to_string_without_replacement(file, &mut text, true);
    let text = with_lf(text.trim_start_matches('\u{FEFF}'));
    if result != DecoderResult::InputEmpty {
        let cause = format!("the text is not valid {}", decoder.encoding().name());
        return Err(ParseError::after(&text, cause));
    }
    Ok(text)
}

pub fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
