//! The output languages, and which options suit each.

use itertools::Itertools;

/// What a table can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `no_std` constants and functions, as a module or for `include!`.
    Rust,
    /// A `phf` map from each digit's code, in three decimal places, to the digit. Segments only.
    RustPhf,
    /// One header for C99 and C++.
    C,
    /// A typed module, for CPython and MicroPython.
    Python,
    /// A combinational decoder. Segments only.
    Verilog,
    /// The data alone.
    Json,
    /// An ES module with types, which Node.js runs as it is.
    TypeScript,
}

impl Language {
    /// Every language.
    pub const ALL: &[Language] = &[
        Self::Rust,
        Self::RustPhf,
        Self::C,
        Self::Python,
        Self::Verilog,
        Self::Json,
        Self::TypeScript,
    ];

    /// The name that `--lang` takes.
    pub fn name(self) -> &'static str {
        self.profile().name
    }

    pub(super) fn profile(self) -> Profile {
        use Flag::{CharRange, Chars, CodesOnly, Fold, Message, Prefix, Progmem};
        match self {
            Language::Rust => Profile {
                name: "rust",
                comment_mark: Some("//"),
                has_global_names: false,
                flags: &[Prefix, Chars, CharRange, CodesOnly, Fold, Message],
            },
            Language::RustPhf => Profile {
                name: "rust-phf",
                comment_mark: Some("//"),
                has_global_names: false,
                flags: &[Prefix],
            },
            Language::C => Profile {
                name: "c",
                comment_mark: Some("//"),
                has_global_names: true,
                flags: &[Prefix, Chars, CharRange, CodesOnly, Fold, Message, Progmem],
            },
            Language::Python => Profile {
                name: "python",
                comment_mark: Some("#"),
                has_global_names: false,
                flags: &[Prefix, Chars, CharRange, CodesOnly, Fold, Message],
            },
            Language::TypeScript => Profile {
                name: "typescript",
                comment_mark: Some("//"),
                has_global_names: false,
                flags: &[Prefix, Chars, CharRange, CodesOnly, Fold, Message],
            },
            Language::Verilog => Profile {
                name: "verilog",
                comment_mark: Some("//"),
                has_global_names: true,
                flags: &[Prefix, Chars, CharRange],
            },
            Language::Json => Profile {
                name: "json",
                comment_mark: None,
                has_global_names: false,
                flags: &[Chars, CharRange],
            },
        }
    }
}

/// All that differs between languages, besides the code that is written in them.
pub struct Profile {
    name: &'static str,
    /// What starts a comment. A language without comments gets no header.
    pub comment_mark: Option<&'static str>,
    /// Whether the emitted names share one scope with the user's, and so always need a prefix.
    pub has_global_names: bool,
    flags: &'static [Flag],
}

/// An option that not every language takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Flag {
    Prefix,
    Progmem,
    Chars,
    CharRange,
    CodesOnly,
    Fold,
    Message,
}

impl Flag {
    /// Refuses this option where it could have no effect.
    pub fn check(self, language: Language, is_font: bool) -> Result<(), String> {
        let flag = self.name();
        let takes_it = |language: &Language| language.profile().flags.contains(&self);
        if self.needs_font() && !is_font {
            Err(format!("{flag} needs a segments table, and this one is numerals"))
        } else if !takes_it(&language) {
            let others = Language::ALL.iter().copied().filter(takes_it).map(Language::name);
            let (language, others) = (language.name(), others.format(", "));
            Err(format!("{flag} does not go with --lang {language}, but only with {others}"))
        } else {
            Ok(())
        }
    }

    fn name(self) -> &'static str {
        match self {
            Flag::Prefix => "--prefix",
            Flag::Progmem => "--progmem",
            Flag::Chars => "--chars",
            Flag::CharRange => "--char-range",
            Flag::CodesOnly => "--codes-only",
            Flag::Fold => "--fold",
            Flag::Message => "--message",
        }
    }

    fn needs_font(self) -> bool {
        match self {
            Flag::Prefix | Flag::Progmem => false,
            Flag::Chars | Flag::CharRange | Flag::CodesOnly | Flag::Fold | Flag::Message => true,
        }
    }
}
