//! The tokens of source code in any language.

use std::fmt;

use super::literal::{LeadingZero, Number, is_word_char};
use crate::generator::infer::vocabulary::{
    ASSIGNING_OPERATORS, CASTS, KEYWORDS, OPENERS, OPERATORS, PARENTHESES,
};

/// The most characters of a token that a message quotes.
const QUOTE_LEN: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number(Number),
    /// A string or a character. Several that label one branch, as in `'H' | 'h'`, become one token.
    Text,
    Word,
    /// A name such as `BIT`, to which the source has given a meaning of its own.
    OwnMacro,
    /// An assembler's word for a list of bytes, such as `DB`.
    Data,
    /// `#define`.
    Define,
    /// A whole line of `#if`, `#include` or the like.
    Directive,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub source: &'a str,
    pub line: usize,
    /// Whether it is the first of its line. A backslash joins two lines into one.
    pub starts_line: bool,
}

impl Token<'_> {
    pub fn number(&self) -> Option<Number> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    pub fn value(&self) -> Option<u32> {
        self.number().map(|number| number.value)
    }

    /// The name of the constant that this token was, if `evaluate` has turned a name into this
    /// number.
    pub fn constant(&self) -> Option<&str> {
        self.number().filter(|_| !self.source.starts_with(|c: char| c.is_ascii_digit()))?;
        let is_word = self.source.chars().all(is_word_char);
        let is_literal = || Number::parse(self.source, LeadingZero::Decimal).is_some();
        (is_word && !is_literal()).then_some(self.source)
    }

    /// Whether this number is written with one of Verilog's that has a width, such as `7'h3F`.
    pub fn has_sized_literal(&self) -> bool {
        let is_sized = |(width, base): (&str, &str)| {
            width.ends_with(|c: char| c.is_ascii_digit()) && base.starts_with(char::is_alphabetic)
        };
        self.number().is_some() && self.source.split_once('\'').is_some_and(is_sized)
    }

    pub fn is_literal(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Text)
    }

    /// Whether this is that word or mark, in any letter case.
    #[inline]
    pub fn is(&self, wanted: &str) -> bool {
        matches!(self.kind, Kind::Word | Kind::Mark) && self.source.eq_ignore_ascii_case(wanted)
    }

    #[inline]
    pub fn is_any(&self, choices: &[&str]) -> bool {
        choices.iter().any(|choice| self.is(choice))
    }

    /// Whether an item of a list or a call may follow this.
    pub fn precedes_item(&self) -> bool {
        self.is(",") || self.is_any(OPENERS)
    }

    pub fn is_operator(&self) -> bool {
        self.is_any(OPERATORS)
    }

    /// Whether this changes the variable before it. `<=` is an assignment in hardware languages.
    pub fn is_mutation(&self) -> bool {
        self.is_any(ASSIGNING_OPERATORS) || self.is("++") || self.is("<=")
    }

    /// Whether this is neither a round bracket nor a cast, which leave a lone value as it is.
    pub fn is_plain(&self) -> bool {
        !self.is_any(PARENTHESES) && !self.is_any(CASTS)
    }

    /// Whether this is a word that the source's author chose, and not a keyword or a type.
    pub fn is_name(&self) -> bool {
        self.is_name_or_type() && !self.is_any(CASTS)
    }

    pub fn is_name_or_type(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::OwnMacro) && !self.is_any(KEYWORDS)
    }

    /// Of a byte string, only this token's byte is quoted.
    pub fn quoted(&self) -> Quote {
        let byte = self.value().filter(|_| self.source.contains("\\x"));
        byte.map_or_else(|| Quote::of(self.source), |byte| Quote(format!("\\x{byte:02X}")))
    }
}

/// The start of a piece of source, for a message.
#[derive(Clone, PartialEq)]
pub struct Quote(String);

impl Quote {
    pub fn of(text: &str) -> Quote {
        let shown = text.chars().take(QUOTE_LEN);
        Quote(shown.map(|c| if c.is_whitespace() { ' ' } else { c }).collect())
    }

    /// Successive tokens, with a blank wherever the source has something between them.
    pub fn of_tokens(tokens: &[Token<'_>]) -> Quote {
        let mut text = String::new();
        let mut last = tokens[0].source.as_bytes()[..0].as_ptr_range();
        for token in tokens {
            let place = token.source.as_bytes().as_ptr_range();
            // Each byte of a byte string is a token with the whole string as its source. That is
            // quoted only once.
            if place != last {
                text.extend([if place.start == last.end { "" } else { " " }, token.source]);
            }
            last = place;
        }
        Quote::of(&text)
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.0)
    }
}

/// Looks at neighbours without minding the ends of the source.
pub trait Neighbours<'a> {
    /// The token `distance` places after the one at `at`, or before it if that is negative. Past
    /// either end it is an empty mark, which matches nothing.
    fn beside(&self, at: usize, distance: isize) -> &Token<'a>;
}

impl<'a> Neighbours<'a> for [Token<'a>] {
    fn beside(&self, at: usize, distance: isize) -> &Token<'a> {
        const NOTHING: &Token<'_> =
            &Token { kind: Kind::Mark, source: "", line: 0, starts_line: true };
        at.checked_add_signed(distance).and_then(|at| self.get(at)).unwrap_or(NOTHING)
    }
}

/// Whether the token at `at` is the `!` that calls one of Rust's macros, as in `vec![`.
pub fn is_macro_mark(tokens: &[Token<'_>], at: usize) -> bool {
    tokens.beside(at, 0).is("!") && tokens.beside(at, -1).is_name()
}
