//! The marks and lines that mean different things in different languages.

use crate::generator::infer::syntax::{LeadingZero, is_word_char};
use crate::generator::infer::vocabulary::DATA;

/// How one source uses those marks.
#[derive(Clone, Copy, Default)]
pub struct Dialect {
    pub language: Language,
    /// If so, `# if` is a directive and no comment.
    pub has_preprocessor: bool,
    /// If so, `--` starts a comment, as in VHDL and Lua.
    pub has_dash_comments: bool,
    pub leading_zero: LeadingZero,
}

/// A source's language, as far as its text shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Language {
    /// `;` starts a comment.
    Assembler,
    /// C or C++.
    C,
    /// `//` is a division.
    Python,
    /// A comment may hold another.
    Rust,
    Verilog,
    /// Java, Go or the like, of which only this much is sure.
    NotRust,
    #[default]
    Unknown,
}

impl Dialect {
    pub fn is_assembler(self) -> bool {
        self.language == Language::Assembler
    }
}

pub fn is_data(word: &str) -> bool {
    DATA.iter().any(|directive| directive.eq_ignore_ascii_case(word))
}

/// A line that starts with `#`: its first word, and the rest without any comment.
pub struct Directive<'a> {
    pub name: &'a str,
    pub argument: &'a str,
}

impl<'a> Directive<'a> {
    pub fn parse(line: &'a str) -> Option<Directive<'a>> {
        let text = line.trim_start().strip_prefix('#')?.trim_start();
        let (name, rest) = text.split_at(text.find(|c| !is_word_char(c)).unwrap_or(text.len()));
        Some(Directive { name, argument: rest.split('/').next().unwrap_or_default().trim() })
    }
}
