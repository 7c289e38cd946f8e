//! The first stage splits a source into tokens, without its comments and its dead code.

mod dead_code;
pub mod dialect;
mod language;
pub mod lex;
pub mod survey;

use std::ops::Range;

use super::syntax::Token;
use dialect::Dialect;

pub struct Source<'a> {
    pub text: &'a str,
    pub dialect: Dialect,
    pub tokens: Vec<Token<'a>>,
}

impl Source<'_> {
    /// Where the token at `at` stands in the text.
    pub fn bytes_of(&self, at: usize) -> Range<usize> {
        locate_substring(self.text, self.tokens[at].source)
    }
}

/// The byte range of `substring`, which must be a slice of `text`.
pub fn locate_substring(text: &str, substring: &str) -> Range<usize> {
    text.substr_range(substring).expect("a token is a slice of its source").into()
}

/// `text` has LF line ends.
pub fn tokenize(text: &str, dialect: Dialect) -> Source<'_> {
    let mut tokens = lex::tokens(text, dialect);
    dead_code::remove(&mut tokens);
    Source { text, dialect, tokens }
}
