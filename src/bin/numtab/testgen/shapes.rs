//! Random inputs of several shapes, for the test suites and the random cases.

use std::iter;

use itertools::Itertools;
use numtab::tables::diputs::{MAX_VALUE, SYMBOLS, ZERO};
use numtab::{diputs, sevens};

use crate::problem::{MAX_SUM, MAX_TEST_LEN, Problem};

/// Random choices that depend on the seed alone, whatever the platform.
pub struct Random(oorandom::Rand64);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(oorandom::Rand64::new(seed.into()))
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        self.0.rand_range(u64::from(low)..u64::from(high) + 1) as u32
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.rand_range(0..items.len() as u64) as usize]
    }

    /// From 1 to `high`, with short values as likely as long ones.
    pub fn any_length(&mut self, high: u32) -> u32 {
        let digits = self.between(1, high.ilog10() + 1);
        self.between(1, 10u32.saturating_pow(digits).min(high))
    }
}

pub struct Shape {
    pub problem: Problem,
    pub name: &'static str,
    piece: fn(&mut Random) -> String,
}

/// The one Diputs shape that holds an even count when it fills the limit.
const UNSORTED: &str = "unsorted";

pub const SHAPES: &[Shape] = &[
    Shape { problem: Problem::Diputs, name: "long", piece: long },
    Shape { problem: Problem::Diputs, name: "decimal", piece: decimal },
    Shape { problem: Problem::Diputs, name: "prose", piece: prose },
    Shape { problem: Problem::Diputs, name: "dense", piece: dense },
    Shape { problem: Problem::Diputs, name: "noise", piece: noise },
    Shape { problem: Problem::Diputs, name: "runs", piece: runs },
    Shape { problem: Problem::Diputs, name: "symbols", piece: symbols },
    Shape { problem: Problem::Diputs, name: "table", piece: table },
    Shape { problem: Problem::Diputs, name: "one-symbol", piece: one_symbol },
    Shape { problem: Problem::Diputs, name: UNSORTED, piece: unsorted },
    Shape { problem: Problem::Sevens, name: "mixed", piece: mixed },
    Shape { problem: Problem::Sevens, name: "wide", piece: wide },
    Shape { problem: Problem::Sevens, name: "short", piece: short },
];

impl Shape {
    /// An input of `len` bytes or a piece more.
    pub fn sample(&self, random: &mut Random, len: usize) -> String {
        let mut text = String::new();
        while text.len() < len {
            text += &(self.piece)(random);
        }
        if self.problem == Problem::Sevens { text + "BYE\n" } else { text }
    }

    /// An input that, or whose answer, nearly fills the judge's limit.
    /// A Diputs one holds an odd count, so that it is sorted, unless it is [`UNSORTED`].
    pub fn limit_sized(&self, seed: u64) -> String {
        let target = MAX_TEST_LEN / 100 * 99;
        let mut len = target;
        loop {
            let mut text = self.sample(&mut Random::new(seed), len);
            if self.problem == Problem::Diputs {
                text = with_parity(text, usize::from(self.name != UNSORTED));
            }
            let size = answer(self.problem, text.as_bytes()).len().max(text.len());
            if size <= MAX_TEST_LEN {
                return text;
            }
            len = (len as u64 * target as u64 / size as u64) as usize;
        }
    }
}

/// The answer to a generated input.
pub fn answer(problem: Problem, input: &[u8]) -> Vec<u8> {
    problem.answer(input).expect("a generated input is valid")
}

/// Ends a Diputs text with a newline, after a zero if its count needs one to have `parity`.
pub fn with_parity(text: String, parity: usize) -> String {
    match diputs::numbers(text.as_bytes()).count() % 2 == parity {
        true => text + "\n",
        false => format!("{text} {}\n", numeral(0)),
    }
}

/// The numeral for `value`, or for the largest value if an edited table stops short of it.
pub fn numeral(value: u32) -> String {
    diputs::encode(value.min(MAX_VALUE)).expect("the value is in range")
}

pub fn sum_line(a: u32, b: u32) -> String {
    format!("{}+{}=\n", sevens::encode(a.into()), sevens::encode(b.into()))
}

const SEPARATORS: [&str; 3] = [" ", "\n", "x"];

fn long(random: &mut Random) -> String {
    numeral(random.between(0, MAX_VALUE)) + random.pick(&SEPARATORS)
}

fn decimal(random: &mut Random) -> String {
    random.between(0, MAX_VALUE).to_string() + random.pick(&SEPARATORS)
}

fn prose(random: &mut Random) -> String {
    const WORDS: [&str; 16] = [
        "the", "of", "and", "a", "to", "in", "is", "number", "digit", "notation", "greedy",
        "parse", "sort", "text", "judge", "limit",
    ];
    let word = random.pick(&WORDS);
    match random.between(0, 99) {
        0 => format!("{} ", random.between(0, 3000)),
        1..=7 => format!("{word}, "),
        8..=12 => format!("{word}.\n"),
        _ => format!("{word} "),
    }
}

fn dense(random: &mut Random) -> String {
    match random.between(0, 6) as usize {
        0 => "0".to_owned(),
        1 => "1".to_owned(),
        2 => "2 ".to_owned(),
        3 => char::from(ZERO).to_string(),
        low => char::from(SYMBOLS[(low - 4) % SYMBOLS.len()]).to_string(),
    }
}

fn noise(random: &mut Random) -> String {
    let bytes = [b"0123456789 x\n", SYMBOLS, &[ZERO]].concat();
    iter::repeat_with(|| char::from(random.pick(&bytes))).take(8).join("")
}

/// A ruler, such as a text has under a heading.
fn runs(random: &mut Random) -> String {
    let symbol = SYMBOLS[random.pick(&[0, 1, 3, 5]) % SYMBOLS.len()];
    char::from(symbol).to_string().repeat(random.between(10, 200) as usize)
        + random.pick(&[" ", "\n"])
}

fn symbols(random: &mut Random) -> String {
    char::from(random.pick(SYMBOLS)).to_string()
}

/// A row of a spreadsheet, whose punctuation is numerals too.
fn table(random: &mut Random) -> String {
    format!("{},{}.{}\n", random.between(0, 9999), random.between(0, 99), random.between(0, 99))
}

/// The symbol that makes the most numerals.
fn one_symbol(_: &mut Random) -> String {
    char::from(SYMBOLS[0]).to_string()
}

/// Short numbers of both notations, in no order that can be foreseen.
fn unsorted(random: &mut Random) -> String {
    let symbol = SYMBOLS[random.between(0, 3) as usize % SYMBOLS.len()];
    let digit = b'0' + random.between(0, 3) as u8;
    char::from(random.pick(&[symbol, digit])).to_string()
}

fn short(random: &mut Random) -> String {
    sum_line(random.between(1, 9), random.between(1, 9))
}

fn mixed(random: &mut Random) -> String {
    sum_line(random.any_length(MAX_SUM / 2), random.any_length(MAX_SUM / 2))
}

fn wide(random: &mut Random) -> String {
    let mut operand = || random.between(MAX_SUM / 10 + 1, MAX_SUM / 2);
    sum_line(operand(), operand())
}
