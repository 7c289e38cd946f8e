//! The word that starts every emitted name.

use std::str::FromStr;

use itertools::Itertools;

/// Keeps emitted lines short enough that rustfmt leaves them alone.
const MAX_LEN: usize = 24;

pub const IDENTIFIER_RULE: &str =
    "an identifier: an ASCII letter, then letters, digits or underscores";

pub fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Lower-case words, each followed by one underscore. The default is no prefix.
#[derive(Clone, Debug, Default)]
pub struct Prefix(String);

impl Prefix {
    /// The nearest prefix to any text, such as a file name.
    pub fn derive(name: &str) -> Prefix {
        let words =
            name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut name = words.format("_").to_string().to_ascii_lowercase();
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            name.insert_str(0, "table_");
        }
        name.truncate(MAX_LEN);
        Prefix(name.trim_end_matches('_').to_owned() + "_")
    }

    pub fn lower(&self) -> String {
        self.0.clone()
    }

    pub fn upper(&self) -> String {
        self.0.to_ascii_uppercase()
    }
}

impl FromStr for Prefix {
    type Err = String;

    fn from_str(name: &str) -> Result<Prefix, String> {
        if !is_identifier(name) || name.len() > MAX_LEN {
            return Err(format!(
                "--prefix {name:?} must be {IDENTIFIER_RULE}, {MAX_LEN} in all at most"
            ));
        }
        Ok(Prefix::derive(name))
    }
}
