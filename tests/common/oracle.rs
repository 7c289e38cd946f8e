//! Both problems, solved as plainly as the statements put them. Shares no code with the crate.

#![allow(dead_code, reason = "each user needs only part of it")]

#[path = "published.rs"]
pub mod published;

use published::{DIPUTS_DIGITS, DIPUTS_ZERO, SEVENS_CODES};

/// Expands each `[13]` in `template` to the Sevens triplets of those digits, and each `<20>` to the
/// Diputs numeral of that value. The result is leaked, so that it can stand where a literal would.
pub fn spell(template: &str) -> &'static str {
    let mut text = String::new();
    let mut rest = template;
    while let Some(start) = rest.find(['[', '<']) {
        let (opener, after) = rest[start..].split_at(1);
        let (digits, tail) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
        text += &rest[..start];
        (text, rest) = match (opener, digits.parse(), tail.split_at_checked(1)) {
            ("[", _, Some(("]", tail))) if !digits.is_empty() => {
                (text + &Display::SEVENS.encode_digits(digits), tail)
            }
            ("<", Ok(value), Some((">", tail))) => {
                (text + str::from_utf8(&Notation::diputs().encode(value)).unwrap(), tail)
            }
            _ => (text + opener, after),
        };
    }
    (text + rest).leak()
}

/// A notation like Diputs. `digits` holds symbols and their most repeats, least significant first.
#[derive(Clone, Debug)]
pub struct Notation {
    pub zero: u8,
    pub digits: Vec<(u8, u8)>,
}

enum Piece {
    Text(u8),
    Decimal,
    Numeral,
}

impl Notation {
    pub fn diputs() -> Notation {
        Notation {
            zero: DIPUTS_ZERO,
            digits: DIPUTS_DIGITS.map(|(symbol, max, _)| (symbol, max)).into(),
        }
    }

    pub fn largest(&self) -> u64 {
        self.digits.iter().map(|&(_, max)| u64::from(max) + 1).product::<u64>() - 1
    }

    pub fn encode(&self, mut value: u64) -> Vec<u8> {
        if value == 0 {
            return vec![self.zero];
        }
        let mut text = Vec::new();
        for &(symbol, max) in &self.digits {
            let base = u64::from(max) + 1;
            text.extend((0..value % base).map(|_| symbol));
            value /= base;
        }
        text.reverse();
        text
    }

    /// The value and length of the numeral that starts `text`. The length is 0 if none does.
    pub fn read_numeral(&self, text: &[u8]) -> (u64, usize) {
        if text.first() == Some(&self.zero) {
            return (0, 1);
        }
        let (mut value, mut len) = (0, 0);
        for &(symbol, max) in self.digits.iter().rev() {
            let run = text[len..].iter().take(max.into()).take_while(|&&b| b == symbol).count();
            value = value * (u64::from(max) + 1) + run as u64;
            len += run;
        }
        (value, len)
    }

    fn read_decimal(&self, text: &[u8]) -> (u64, usize) {
        let digits = text.iter().take(11).take_while(|byte| byte.is_ascii_digit()).count();
        let longest = if text[0] == b'0' { 1 } else { digits };
        (1..=longest)
            .map(|len| (str::from_utf8(&text[..len]).unwrap().parse().unwrap(), len))
            .rfind(|&(value, _)| value <= self.largest())
            .unwrap_or((0, 0))
    }

    /// The input's pieces, and the values of those that are numbers.
    fn read(&self, input: &[u8]) -> (Vec<Piece>, Vec<u64>) {
        let (mut pieces, mut values, mut rest) = (Vec::new(), Vec::new(), input);
        while let Some(&first) = rest.first() {
            let (piece, (value, len)) = match first {
                b'0'..=b'9' => (Piece::Decimal, self.read_decimal(rest)),
                _ => (Piece::Numeral, self.read_numeral(rest)),
            };
            if len == 0 {
                pieces.push(Piece::Text(first));
            } else {
                pieces.push(piece);
                values.push(value);
            }
            rest = &rest[len.max(1)..];
        }
        (pieces, values)
    }

    pub fn list_values(&self, input: &[u8]) -> Vec<u64> {
        self.read(input).1
    }

    pub fn solve(&self, input: &[u8]) -> Vec<u8> {
        let (pieces, mut values) = self.read(input);
        if values.len() % 2 == 1 {
            values.sort();
        }
        let mut values = values.into_iter();
        let write = |piece| match piece {
            Piece::Text(byte) => vec![byte],
            Piece::Decimal => self.encode(values.next().unwrap()),
            Piece::Numeral => values.next().unwrap().to_string().into_bytes(),
        };
        pieces.into_iter().flat_map(write).collect()
    }
}

/// The codes of the ten digits.
#[derive(Clone, Copy)]
pub struct Display(pub [u8; 10]);

impl Display {
    pub const SEVENS: Display = Display(SEVENS_CODES);

    pub fn encode(self, value: u64) -> String {
        self.encode_digits(&value.to_string())
    }

    fn encode_digits(self, digits: &str) -> String {
        let code = |digit: u8| format!("{:03}", self.0[usize::from(digit - b'0')]);
        digits.bytes().map(code).collect()
    }

    fn decode(self, text: &str) -> Option<u64> {
        let digit = |code| (0..10).find(|&digit| self.encode(digit).as_bytes() == code);
        if !(1..=54).contains(&text.len()) {
            return None;
        }
        text.as_bytes().chunks(3).try_fold(0, |value, code| Some(10 * value + digit(code)?))
    }

    /// The answers, and the number of the bad line that stopped them, if one did.
    pub fn solve(self, input: &[u8]) -> (String, Option<u64>) {
        let blanks = [' ', '\t'];
        // One character for each byte, so that lengths can be counted in bytes.
        let text: String = input.iter().copied().map(char::from).collect();
        let mut answers = String::new();
        for (number, raw) in (1..).zip(text.replace("\r\n", "\n").split(['\r', '\n'])) {
            let seen: String = raw.chars().take(4097).collect();
            let line =
                seen.strip_prefix("\u{EF}\u{BB}\u{BF}").unwrap_or(&seen).trim_matches(blanks);
            if line.to_ascii_uppercase().starts_with("BYE") {
                break;
            }
            let sum = || {
                let (a, b) = line.strip_suffix('=').unwrap_or(line).split_once('+')?;
                let (a, b) = (a.trim_matches(blanks), b.trim_matches(blanks));
                Some(format!("{a}+{b}={}\n", self.encode(self.decode(a)? + self.decode(b)?)))
            };
            match sum().or(line.is_empty().then(String::new)) {
                Some(answer) if raw.chars().count() <= 4096 => answers += &answer,
                _ => return (answers, Some(number)),
            }
        }
        (answers, None)
    }
}
