//! What `infer` says about a font that it has read.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::syntax::{Neighbours, Quote, Token};
use crate::generator::table::segments::MAX_GLYPHS;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Note {
    /// The line that it is about, or `None` if it is about the whole source.
    pub line: Option<usize>,
    pub remark: Remark,
    /// The values of the `--line` flags with which `infer` would also read what was left out. It is
    /// empty if none would help.
    pub flags: Vec<usize>,
}

/// The words of a note.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Remark(String);

/// What a guessed name rests on, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    Index,
    Place,
    Shape,
    Source,
}

/// Why a constant was not read as a glyph.
#[derive(Clone, PartialEq)]
pub enum StrayCause {
    /// Its value starts with this token, and is not one number.
    NoValue(Quote),
    /// It does not stand in one run with the digits, which start on this line.
    Apart {
        digits: usize,
    },
    /// Its name ends in this glyph's, but nothing else shows that it is one.
    Unlike(char),
    NoName,
}

/// A name that has no value.
#[derive(Clone, PartialEq)]
pub enum Unknown {
    Call(Quote),
    Constant(Quote),
}

impl Unknown {
    pub fn at(tokens: &[Token<'_>], at: usize) -> Unknown {
        match tokens.beside(at, 1).is("(") {
            true => Unknown::Call(tokens[at].quoted()),
            false => Unknown::Constant(tokens[at].quoted()),
        }
    }
}

impl Remark {
    pub fn on(self, line: usize) -> Note {
        Note { line: Some(line), remark: self, flags: Vec::new() }
    }

    pub fn on_source(self) -> Note {
        Note { line: None, remark: self, flags: Vec::new() }
    }

    /// Tokens in the font that were not understood: the first of them, how many more there are, and
    /// the first that is a name without a value.
    pub fn unaccounted(first: Quote, more: usize, unknown: Option<Unknown>) -> Remark {
        let cause = unknown.map_or_default(|unknown| format!("; {unknown}"));
        Remark(match more {
            0 => format!("{first} could be part of the font, but is left out{cause}"),
            _ => format!(
                "{first} and {more} more could be part of the font, but are left out{cause}"
            ),
        })
    }

    pub fn operator(operator: Quote) -> Remark {
        Remark(format!(
            "the operator {operator} is not evaluated, so the table holds the codes as they are \
             written"
        ))
    }

    /// A statement assigns to the font's `name`, and so do this many `more`. `infer` knows no scopes,
    /// so that may be another variable.
    pub fn changed(name: Quote, more: usize) -> Remark {
        let who = match more {
            0 => "this line seems to change".to_owned(),
            _ => format!("this statement and {more} more seem to change"),
        };
        Remark(format!("{who} {name}, and the table holds the codes as they were first written"))
    }

    pub fn continued_comment() -> Remark {
        Remark("a C compiler drops the next line, since this comment ends in a backslash".into())
    }

    pub fn concatenation(braces: Quote) -> Remark {
        Remark(format!(
            "the concatenation {braces} is not evaluated, so the table holds only a part of each \
             code, and its bits may be in other places; write each code as one number"
        ))
    }

    pub fn call(callee: Quote) -> Remark {
        Remark(format!(
            "the call of {callee} cannot be evaluated, so the table holds the codes as they are \
             written"
        ))
    }

    /// Constants that may be glyphs: the first, why it was not read, and how many more there are.
    pub fn stray_constants(first: Quote, cause: StrayCause, more: usize) -> Remark {
        Remark(match more {
            0 => format!("{first} {cause}, so it is left out"),
            1 => format!("{first} {cause}, so it is left out; 1 more constant is left out too"),
            _ => format!(
                "{first} {cause}, so it is left out; {more} more constants are left out too"
            ),
        })
    }

    pub fn unread_keys(first: Quote) -> Remark {
        Remark(format!(
            "the codes are read in the order of their rows, since {first} and the like are not the \
             keys 0 to 9"
        ))
    }

    pub fn odd_row() -> Remark {
        Remark("this digit's row has other names in it than the rest, but is read alike".into())
    }

    /// Numbers outside the font, each with the glyph that it would draw.
    pub fn stray_codes(codes: &[(&Token<'_>, char)]) -> Option<Note> {
        const MAX_LISTED: usize = 10;
        let (listed, rest) = codes.split_at(codes.len().min(MAX_LISTED));
        let ((first, glyph), others) = listed.split_first()?;
        let mut text = format!("{} would draw `{glyph}`, but is left out", first.quoted());
        for (index, (code, glyph)) in others.iter().enumerate() {
            let separator = if index == 0 { "; likewise" } else { "," };
            text += &format!("{separator} {} (`{glyph}`, line {})", code.quoted(), code.line);
        }
        let text = if rest.is_empty() { text } else { format!("{text} and {} more", rest.len()) };
        Some(Remark(text).on(first.line))
    }

    pub fn other_font() -> Remark {
        Remark("another font on the same wiring is left out; --line picks it".into())
    }

    pub fn search_stopped(fonts: usize) -> Remark {
        Remark(format!("the search stopped after {fonts} fonts"))
    }

    pub fn before_zero(count: usize) -> Remark {
        Remark(match count {
            1 => "the code before the digit 0 is left out".into(),
            _ => format!("the {count} codes before the digit 0 are left out"),
        })
    }

    pub fn digits_added(first: usize) -> Remark {
        Remark(format!("the digits from {first} on come from the hex font"))
    }

    pub fn past_ascii() -> Remark {
        Remark("the codes past ASCII are named as if they were Latin-1".into())
    }

    /// The array holds exactly these code `points`, in order.
    pub fn char_range(points: RangeInclusive<u32>) -> Remark {
        let range = format!("{}-{}", points.start(), points.end());
        Remark(format!("to get the array back in its own order, give emit --char-range {range}"))
    }

    pub fn bad_name(name: Quote) -> Remark {
        Remark(format!("{name} cannot name a glyph, so its code is left out"))
    }

    pub fn second_code(name: Quote, first_line: usize) -> Remark {
        Remark(format!(
            "{name} has a second, different code here, and keeps the one from line {first_line}"
        ))
    }

    pub fn past_limit(index: usize) -> Remark {
        Remark(format!(
            "the code at index {index} is left out, since a table holds at most {MAX_GLYPHS} glyphs"
        ))
    }

    /// The source skips these `indices`, such as `10 to 14, 16`.
    pub fn gaps(indices: &str) -> Remark {
        Remark(format!("no code was found for index {indices}, so the table is blank there"))
    }

    /// Every name that is a guess, each with its code, by what it rests on.
    pub fn guesses(groups: &BTreeMap<Basis, Vec<String>>) -> Remark {
        let mut groups =
            groups.iter().map(|(basis, names)| format!("{basis} {}", names.join(", ")));
        Remark(format!(
            "each of these names is a guess, to check with `show`: {}",
            groups.join("; ")
        ))
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.remark.0)?;
        if !self.flags.is_empty() {
            write!(f, "; to read more, give --line {}", self.flags.iter().format(" --line "))?;
        }
        Ok(())
    }
}

impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Basis::Index => "only the index gives",
            Basis::Place => "only the place gives",
            Basis::Shape => "the shape, against a comment, gives",
            Basis::Source => "the source's word gives",
        })
    }
}

impl fmt::Display for StrayCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            StrayCause::NoValue(body) => write!(f, "starts with {body} and is not one number"),
            StrayCause::Apart { digits } => {
                write!(f, "stands apart from the digits on line {digits}")
            }
            StrayCause::Unlike(glyph) => write!(f, "may not be meant for `{glyph}`"),
            StrayCause::NoName => write!(f, "names no character"),
        }
    }
}

impl fmt::Display for Unknown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unknown::Call(name) => write!(f, "the call of {name} cannot be evaluated"),
            Unknown::Constant(name) => write!(f, "the file does not define {name} as one number"),
        }
    }
}
