//! Number and string literals, as C, Rust, Python, assemblers and hardware languages spell them.

use std::iter::Peekable;
use std::str::Chars;

use crate::generator::infer::vocabulary::TYPE_SUFFIXES;

/// How to read a number such as `010`.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum LeadingZero {
    /// As the Sevens statement does.
    #[default]
    Decimal,
    /// As C does.
    Octal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Number {
    pub value: u32,
    /// How it is written. A name has the notation of its definition.
    pub notation: Notation,
    /// How many bits `~` inverts.
    pub width: u8,
    /// Whether it is a string of bits in double quotes, as VHDL has them.
    pub is_bit_string: bool,
    /// The last operator that worked it out, unless brackets stand around that.
    pub bare_operator: Option<Operator>,
    /// How many bits were inverted to work it out, if any were.
    pub inverted_width: Option<u8>,
    /// Whether a shift has moved a bit of it past `width`.
    pub has_overflowed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Notation {
    Radix(u8),
    /// Masks that are joined by operators.
    Expression,
    /// A character of a byte string, or a binary literal of fewer than seven bits.
    #[default]
    Other,
}

/// The operators between two numbers that are evaluated, from the loosest in C to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Operator {
    Or,
    And,
    Shift,
}

impl Operator {
    pub fn parse(mark: &str) -> Option<Operator> {
        match mark {
            "|" => Some(Operator::Or),
            "&" => Some(Operator::And),
            "<<" => Some(Operator::Shift),
            _ => None,
        }
    }
}

/// Whether `value` needs no more than `width` bits.
pub fn fits(value: u32, width: u8) -> bool {
    value.checked_shr(width.into()).is_none_or(|excess| excess == 0)
}

impl Number {
    pub fn new(value: u32, notation: Notation) -> Number {
        Number { value, notation, width: 8, ..Number::default() }
    }

    pub fn in_brackets(self) -> Number {
        Number { bare_operator: None, ..self }
    }

    /// A string of 0s and 1s, most significant first.
    pub fn from_bits(bits: &str) -> Option<Number> {
        Some(Number { width: bits.len().try_into().ok()?, ..in_radix(bits, 2)? })
    }

    pub fn parse(word: &str, leading_zero: LeadingZero) -> Option<Number> {
        let starts_with_digit = word.starts_with(|c: char| c.is_ascii_digit());
        if !starts_with_digit && !word.starts_with(['$', '%', 'b', 'B', '\'']) {
            return None;
        }
        let word = word.to_ascii_lowercase().replace(['_', ' ', '\t'], "");
        if let Some(number) = verilog(&word).or_else(|| vhdl(&word)) {
            Some(number)
        } else if let Some(digits) = word.strip_prefix('$') {
            in_radix(digits, 16)
        } else if let Some(bits) = word.strip_prefix(['%', 'b']) {
            // `%0111` is an assembler's binary number, and `B01111110` is Arduino's. `B0` and `B1`
            // are more often the names of pins.
            in_radix(bits, 2).filter(|_| bits.len() > 1)
        } else if !starts_with_digit {
            None
        } else if let Some(digits) = word.strip_suffix('h') {
            in_radix(digits, 16)
        } else {
            c_like(&word.replace('\'', ""), leading_zero)
                .or_else(|| in_radix(word.strip_suffix('b')?, 2))
        }
    }
}

pub fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Whether `word` is one number in C, and another elsewhere.
pub fn has_doubtful_zero(word: &str) -> bool {
    let value = |leading_zero| Number::parse(word, leading_zero).map(|number| number.value);
    word.starts_with('0') && value(LeadingZero::Decimal) != value(LeadingZero::Octal)
}

pub fn in_radix(digits: &str, radix: u8) -> Option<Number> {
    let notation =
        if radix == 2 && digits.len() < 7 { Notation::Other } else { Notation::Radix(radix) };
    Some(Number::new(u32::from_str_radix(digits, radix.into()).ok()?, notation))
}

/// Such as `7'b1000000` or `'h3f`. Verilog cuts a literal to its size, so `7'hc0` is 0x40.
fn verilog(word: &str) -> Option<Number> {
    let (width, rest) = word.split_once('\'')?;
    let (base, digits) = rest.split_at_checked(1)?;
    let radix = match base {
        "b" => 2,
        "o" => 8,
        "d" => 10,
        "h" => 16,
        _ => return None,
    };
    let written = in_radix(digits, radix)?;
    let Ok(width) = width.parse::<u8>() else { return width.is_empty().then_some(written) };
    let excess_bits = u32::MAX.checked_shl(width.into()).unwrap_or(0);
    let notation = Notation::Radix(radix);
    Some(Number { value: written.value & !excess_bits, width, notation, ..written })
}

/// Such as `16#3f#`.
fn vhdl(word: &str) -> Option<Number> {
    let (radix, digits) = word.strip_suffix('#')?.split_once('#')?;
    in_radix(digits, radix.parse().ok().filter(|radix| (2..=16).contains(radix))?)
}

fn c_like(word: &str, leading_zero: LeadingZero) -> Option<Number> {
    let typed = TYPE_SUFFIXES.iter().find_map(|suffix| word.strip_suffix(suffix));
    let word = typed.unwrap_or(word.trim_end_matches(['u', 'l']));
    match word.split_at_checked(2) {
        Some(("0x", digits)) => in_radix(digits, 16),
        Some(("0b", digits)) => in_radix(digits, 2),
        Some(("0o", digits)) => in_radix(digits, 8),
        _ if word.starts_with('0') && leading_zero == LeadingZero::Octal => {
            in_radix(word, 8).or_else(|| in_radix(word, 10))
        }
        _ => in_radix(word, 10),
    }
}

/// The bytes that the inside of a string stands for.
pub fn unescape(text: &str) -> Vec<u8> {
    let (mut bytes, mut chars) = (Vec::new(), text.chars().peekable());
    while let Some(c) = chars.next() {
        let plain = match (c, chars.peek().copied()) {
            ('\\', Some('x' | '0'..='7')) => {
                let is_hex = chars.next_if_eq(&'x').is_some();
                let value =
                    if is_hex { digits(&mut chars, 16, 2) } else { digits(&mut chars, 8, 3) };
                bytes.push(value as u8);
                continue;
            }
            ('\\', Some(letter)) => {
                chars.next();
                escaped(letter, &mut chars)
            }
            _ => c,
        };
        bytes.extend(plain.encode_utf8(&mut [0; 4]).bytes());
    }
    bytes
}

/// The character for a backslash, `letter` and what follows.
fn escaped(letter: char, rest: &mut Peekable<Chars<'_>>) -> char {
    let value = match letter {
        'u' if rest.next_if_eq(&'{').is_some() => {
            let value = digits(rest, 16, 6);
            rest.next_if_eq(&'}');
            value
        }
        'u' => digits(rest, 16, 4),
        'U' => digits(rest, 16, 8),
        // `\a` to `\r`, in this order, are the control characters 7 to 13.
        _ => "abtnvfr".find(letter).map_or(letter.into(), |index| 7 + index as u32),
    };
    char::from_u32(value).unwrap_or(char::REPLACEMENT_CHARACTER)
}

fn digits(chars: &mut Peekable<Chars<'_>>, radix: u32, most: usize) -> u32 {
    let digits = (0..most).map_while(|_| chars.next_if_map(|c| c.to_digit(radix).ok_or(c)));
    digits.fold(0, |value, digit| value * radix + digit)
}
