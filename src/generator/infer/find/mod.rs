//! The third stage finds the fonts: ten codes that are the digits on some wiring, and whatever is
//! listed with them.

mod constant_names;
mod constant_rows;
mod keyed_rows;
pub mod lists;
mod name_arrays;
pub mod nearest_wiring;
pub mod pasted;
mod positions;
mod rows;
mod size;
mod stretch;
pub mod terminator;

pub use constant_names::{
    Family, ending, has_other_word, shared_prefix, sign_word, split_words, word_starts,
};
pub use keyed_rows::{Numbering, Row};
pub use size::is_size;

use super::font::{Font, MAX_FONTS};
use super::syntax::Token;

/// Every font with ten digits, or with cases for nine, in the order of the source, up to [`MAX_FONTS`].
pub fn fonts(tokens: &[Token<'_>]) -> Vec<Font> {
    let is_taken = vec![false; tokens.len()];
    let mut search = Search { tokens, fonts: Vec::new(), is_taken };
    lists::find(&mut search);
    rows::find(&mut search);
    search.fonts.sort_by_key(|font| font.span.start);
    search.fonts
}

/// A source, and the fonts that have been found in it so far.
struct Search<'a> {
    tokens: &'a [Token<'a>],
    fonts: Vec<Font>,
    /// For each token, whether it is a code of one of them.
    is_taken: Vec<bool>,
}

impl Search<'_> {
    fn is_full(&self) -> bool {
        self.fonts.len() >= MAX_FONTS
    }

    fn add(&mut self, font: Font) {
        if !self.is_full() {
            let is_complete = font.missing_digit.is_none();
            font.entries.iter().for_each(|entry| self.is_taken[entry.at] |= is_complete);
            self.fonts.push(font);
        }
    }

    /// The value of the token at each of `places`. One that is no number gets a value that is too
    /// large to be a code.
    fn codes(&self, places: &[usize]) -> Vec<u32> {
        places.iter().map(|&at| self.tokens[at].value().unwrap_or(u32::MAX)).collect()
    }
}
