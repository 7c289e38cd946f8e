//! Typed access to a TOML file, with errors that know their line.

use itertools::Itertools;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::advice;
use super::text::ParseError;

/// A parsed TOML file.
pub struct Document<'a> {
    text: &'a str,
    root: Spanned<DeValue<'a>>,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Document<'a>, ParseError> {
        let table = DeTable::parse(text).map_err(|error| syntax_error(text, &error))?;
        Ok(Document { text, root: Spanned::new(0..0, DeValue::Table(table.into_inner())) })
    }

    pub fn root(&self) -> Node<'_> {
        Node { text: self.text, key: "", value: &self.root }
    }
}

fn syntax_error(text: &str, error: &toml::de::Error) -> ParseError {
    let start = error.span().map_or(0, |span| span.start);
    // A quote that lacks its escape leaves a string open, so the parser may stop lines later.
    let mut line_start = 0;
    let mut last_line = "";
    for line in text.split('\n') {
        if line_start > start {
            break;
        }
        if let Some(cause) = advice::unescaped(line) {
            return ParseError::after(&text[..line_start], cause);
        }
        line_start += line.len() + 1;
        last_line = line;
    }
    let span = error.span().and_then(|span| text.get(span)).unwrap_or_default();
    let cause = advice::syntax(error.message(), span, last_line);
    ParseError::after(text.get(..start).unwrap_or_default(), cause)
}

/// A value in a [`Document`], with the key that it stands under.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    text: &'a str,
    pub key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Node<'a> {
    pub fn error(self, cause: impl Into<String>) -> ParseError {
        ParseError::after(&self.text[..self.value.span().start], cause)
    }

    fn expected(self, what: &str) -> ParseError {
        let (key, found) = (self.key.escape_debug(), self.value.get_ref().type_str());
        self.error(format!("`{key}` must be {what}, but its type is {found}"))
    }

    /// The value as the file spells it.
    pub fn source(self) -> &'a str {
        &self.text[self.value.span()]
    }

    pub fn is_table(self) -> bool {
        self.value.get_ref().is_table()
    }

    pub fn string(self) -> Result<&'a str, ParseError> {
        self.value.get_ref().as_str().ok_or_else(|| self.expected("a string"))
    }

    pub fn boolean(self) -> Result<bool, ParseError> {
        self.value.get_ref().as_bool().ok_or_else(|| self.expected("true or false"))
    }

    /// The integer, or `None` if it is outside 0 to 255.
    pub fn byte(self) -> Result<Option<u8>, ParseError> {
        let digits = self.value.get_ref().as_integer();
        let digits = digits.ok_or_else(|| self.expected("an integer"))?;
        Ok(u8::from_str_radix(digits.as_str(), digits.radix()).ok())
    }

    pub fn items(self) -> Result<Vec<Node<'a>>, ParseError> {
        let array = self.value.get_ref().as_array().ok_or_else(|| self.expected("an array"))?;
        Ok(array.iter().map(|value| Node { value, ..self }).collect())
    }

    /// The entries of a table, in file order.
    pub fn entries(self) -> Result<Vec<Node<'a>>, ParseError> {
        let table = self.value.get_ref().as_table().ok_or_else(|| self.expected("a table"))?;
        let in_file_order = table.iter().sorted_by_key(|(key, _)| key.span().start);
        Ok(in_file_order.map(|(key, value)| Node { key: key.get_ref(), value, ..self }).collect())
    }

    pub fn optional(self, key: &str) -> Result<Option<Node<'a>>, ParseError> {
        Ok(self.entries()?.into_iter().find(|entry| entry.key == key))
    }

    pub fn required(self, key: &str) -> Result<Node<'a>, ParseError> {
        self.optional(key)?.ok_or_else(|| self.error(format!("missing key `{key}`")))
    }

    pub fn allow_only(self, keys: &[&str]) -> Result<(), ParseError> {
        match self.entries()?.into_iter().find(|entry| !keys.contains(&entry.key)) {
            None => Ok(()),
            Some(entry) => Err(entry.error(format!(
                "unknown key `{}`; expected `{}`",
                entry.key.escape_debug(),
                keys.iter().format("`, `")
            ))),
        }
    }
}
