//! Segments, and the bits that drive them.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

/// The seven segments, then the decimal point.
pub const LETTERS: &str = "abcdefgp";

/// A set of lit segments. Bit `i` stands for letter `i` of [`LETTERS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape(pub u8);

impl Shape {
    /// The decimal point alone.
    pub const POINT: Shape = Shape(1 << 7);

    pub fn lights(self, letter: char) -> bool {
        LETTERS.find(letter).is_some_and(|bit| self.0 >> bit & 1 == 1)
    }
}

impl FromStr for Shape {
    type Err = String;

    /// Reads letters in either case, with or without blanks and commas between them.
    fn from_str(text: &str) -> Result<Shape, String> {
        const POINT: &str = "the decimal point is `p`";
        let text = text.to_ascii_lowercase();
        // As a word of its own, `dp` can only mean the point. Run together, it is d and p.
        if text.contains(is_separator) && text.split(is_separator).any(|word| word == "dp") {
            return Err(format!("`dp` is no segment; {POINT}"));
        }
        text.replace(is_separator, "").chars().try_fold(Shape::default(), |shape, letter| {
            match LETTERS.find(letter) {
                None => {
                    Err(format!("unknown segment {letter:?}; the segments are a to g, and {POINT}"))
                }
                Some(bit) if shape.0 >> bit & 1 == 0 => Ok(Shape(shape.0 | 1 << bit)),
                Some(_) if letter == 'd' && text.contains("dp") => {
                    Err(format!("segment 'd' is repeated; {POINT}, not `dp`"))
                }
                Some(_) => Err(format!("segment {letter:?} is repeated")),
            }
        })
    }
}

fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        LETTERS.chars().filter(|&letter| self.lights(letter)).format("").fmt(f)
    }
}

/// Which bit drives which segment, and at what level.
#[derive(Clone, Debug, PartialEq)]
pub struct Wiring {
    /// Lower-case segment letters, most significant bit first.
    pub order: String,
    pub active_low: bool,
}

impl Wiring {
    /// Checks an order and returns it in lower case, without separators.
    pub fn parse_order(letters: &str) -> Result<String, String> {
        let wired: Shape = letters.parse()?;
        match LETTERS.chars().find(|&letter| letter != 'p' && !wired.lights(letter)) {
            Some(letter) => Err(format!("the order lacks segment {letter:?}")),
            None => Ok(letters.replace(is_separator, "").to_ascii_lowercase()),
        }
    }

    /// Whether every lit segment has a bit. Only the decimal point can lack one.
    pub fn can_show(&self, shape: Shape) -> bool {
        !shape.lights('p') || self.order.contains('p')
    }

    pub fn code(&self, shape: Shape) -> u8 {
        let level = |letter: char| u8::from(shape.lights(letter) != self.active_low);
        self.order.chars().fold(0, |code, letter| code << 1 | level(letter))
    }

    /// What `code` lights, unless it has a bit that the order does not.
    pub fn shape(&self, code: u32) -> Option<Shape> {
        let is_lit = |&(_, letter): &(usize, char)| {
            self.bit(letter) != 0 && (code & u32::from(self.bit(letter)) == 0) == self.active_low
        };
        let shape = Shape(LETTERS.char_indices().filter(is_lit).map(|(bit, _)| 1 << bit).sum());
        (u32::from(self.code(shape)) == code).then_some(shape)
    }

    /// The bit that drives a segment, or 0 if none does.
    pub fn bit(&self, letter: char) -> u8 {
        self.order.chars().rev().position(|other| other == letter).map_or(0, |bit| 1 << bit)
    }

    /// Three lines that say which bit drives which segment.
    pub fn legend(&self) -> [String; 3] {
        let (polarity, level) = if self.active_low { ("low", 0) } else { ("high", 1) };
        [
            format!("bit      {}", (0..self.order.len()).rev().format(" ")),
            format!("segment  {}", self.order.chars().format(" ")),
            format!("active {polarity}: a {level} bit lights its segment"),
        ]
    }
}

impl fmt::Display for Wiring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, active {}", self.order, if self.active_low { "low" } else { "high" })
    }
}
