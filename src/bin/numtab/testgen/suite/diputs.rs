//! The Diputs tests that aim at one rule each.

use std::iter;

use itertools::{Itertools, chain, iproduct, izip};
use numtab::tables::diputs::{MAX_COUNTS, MAX_VALUE, PLACE_VALUES, SYMBOLS};

use super::{Drafts, EXAMPLE, sorts};
use crate::problem::{MAX_TEST_LEN, Problem};
use crate::testgen::shapes::{Random, answer, numeral, with_parity};

pub fn add_tests(drafts: &mut Drafts, random: &mut Random) {
    add_examples(drafts);
    add_edges(drafts);
    add_sorts(drafts, random);
    // Unsorted, each number is checked in its place; sorted, the count must be right too.
    for (name, text) in boundaries() {
        drafts.add(format!("{name}-even"), with_parity(text.clone(), 0));
        drafts.add(format!("{name}-odd"), with_parity(text, 1));
    }
    add_extremes(drafts, random);
    add_limits(drafts, random);
    sorts::add_tests(drafts);
}

/// Valid UTF-8 that a language's own functions take for digits, spaces or line ends, as Python's
/// `isdigit`, `\d`, `split` and `splitlines` do. To the statement it is all plain text.
pub fn add_multibyte_test(drafts: &mut Drafts) {
    // Arabic-Indic, Devanagari, full-width, superscript, and a bold one that takes four bytes.
    const DIGITS: &str = "\u{663}\u{96D}\u{FF15}\u{B2}\u{1D7D7}";
    const SPACES: &str = "\u{A0}\u{2003}\u{3000}";
    const LINE_ENDS: &str = "\u{85}\u{2028}\u{2029}";
    let four = numeral(4);
    let characters = chain!(DIGITS.chars(), SPACES.chars(), LINE_ENDS.chars());
    let line = |character: char| format!("12{character}7 {character} {four}{character}{four}\n");
    drafts.add("multibyte-characters", characters.map(line).collect::<String>());
}

fn add_examples(drafts: &mut Drafts) {
    let [zero, one, two, sixteen, dash] = [0, 1, 2, 16, 72].map(numeral);
    let examples = [
        format!("{two}{one}"),
        "020".to_owned(),
        format!("2 {zero} {one}"),
        format!("{one}12"),
        format!("need 2 sort\n{zero}\n{one}\n"),
        format!("1\n2\n020\n{two}{one}\n{dash}A{dash}\n{sixteen}\n0\n"),
    ];
    for (number, example) in (1..).zip(examples) {
        drafts.add(format!("{EXAMPLE}-{number}"), example);
    }
}

fn add_edges(drafts: &mut Drafts) {
    let [zero, four] = [0, 4].map(numeral);
    drafts.add("no-numbers", "just text\n\n  with blanks \nand (signs): + * %s\n");
    drafts.add("one-number", "7\n");
    drafts.add("no-final-newline-decimal", format!("a {four} b 17"));
    drafts.add("no-final-newline-numeral", format!("a 17 b {four}"));
    drafts.add("no-final-newline-text", "5 and 3 more");
    drafts.add("zero-inside-words", format!("N{zero}T {zero}NE FO{zero}d {zero}ok\n"));
    let printable: String = (' '..='~').collect();
    drafts.add("every-character", printable + "\n");
    drafts.add("empty", "");
    drafts.add("every-byte", (0..=u8::MAX).chain(*b" 5 end\n").collect_vec());
    drafts.add("lone-cr", format!("a\rb 1\r{four}\r\nc\n"));
}

fn add_sorts(drafts: &mut Drafts, random: &mut Random) {
    let [two, five, nine] = [2, 5, 9].map(numeral);
    drafts.add("even-count-stays", format!("9 {five} 3 {two}\n"));
    drafts.add("odd-count-sorts", "30 4 200 1 10\n");
    drafts.add("places-keep-notation", format!("{nine} 7 {five} 1 3\n"));
    drafts.add("count-spans-lines", format!("9 8\n{five} {two}\n1\n"));
    drafts.add("ties", format!("5 {five} 2 5 {two} 2 {five}\n"));
    let tie = |_| {
        let value = random.between(0, 5);
        either_notation(random, value)
    };
    drafts.add("many-ties", (0..501).map(tie).join(" ") + "\n");
}

fn boundaries() -> [(&'static str, String); 8] {
    let symbols = || SYMBOLS.iter().map(|&symbol| char::from(symbol).to_string());
    let (zero, one, largest) = (numeral(0), numeral(1), u64::from(MAX_VALUE));
    let full = numeral(MAX_VALUE);

    let repeats = izip!(symbols(), MAX_COUNTS).flat_map(|(symbol, &max)| {
        let max = usize::from(max);
        [max, max + 1, 2 * max, 2 * max + 1].map(|count| symbol.repeat(count))
    });
    let powers = iter::successors(Some(1u64), |power| Some(power * 10).filter(|&p| p <= largest));
    let near_largest = powers.clone().flat_map(|step| [largest - step, largest + step]);
    let round = PLACE_VALUES.iter().copied().chain(powers.map(|power| power as u32));
    let near_round = round.flat_map(|value| [value - 1, value, value.saturating_add(1)]);
    [
        ("zeros", format!("00 000 007 0100 100 {zero}{zero} 0{zero}0 {zero}{one} {one}{zero}")),
        ("largest-decimal", format!("{largest} {} {} {largest}0", largest + 1, largest - 1)),
        ("decimal-overflow", format!("9000000000 {} {}", "9".repeat(30), near_largest.format(" "))),
        ("notations-touch", symbols().map(|symbol| format!("12{symbol}3{zero}")).join("")),
        ("symbol-pairs", iproduct!(symbols(), symbols()).map(|(a, b)| a + &b).join(" ")),
        ("repeat-limits", repeats.format(" ").to_string()),
        (
            "largest-numeral",
            symbols().map(|symbol| format!("{full}{symbol} {symbol}{full}")).join("\n"),
        ),
        ("place-values", near_round.map(|value| format!("{value} {}", numeral(value))).join("\n")),
    ]
}

fn add_extremes(drafts: &mut Drafts, random: &mut Random) {
    // Each of these numbers fits its share of the limit in either notation.
    let count = MAX_TEST_LEN / (numeral(MAX_VALUE).len().max(10) + 2) / 2 * 2;
    let any = |_| {
        let value = random.any_length(MAX_VALUE);
        either_notation(random, value)
    };
    drafts.add("many-unsorted", (0..count).map(any).join(" ") + "\n");
    drafts.add("longest-answer", format!("{MAX_VALUE}\n").repeat(count));
}

/// Inputs that reach a limit exactly. White space at the very end is forgiven, so only a last byte
/// of another kind shows that a buffer is one short.
fn add_limits(drafts: &mut Drafts, random: &mut Random) {
    drafts.add("limit-all-equal", "0".repeat(MAX_TEST_LEN - 1) + "\n");
    drafts.add("limit-line-ends", "\n".repeat(MAX_TEST_LEN));
    drafts.add("limit-lines-then-number", "\n".repeat(MAX_TEST_LEN - 2) + "0\n");
    drafts.add("limit-numbers-sorted", one_byte_numbers(random, MAX_TEST_LEN - 1) + "\n");
    drafts.add("limit-numbers", one_byte_numbers(random, MAX_TEST_LEN));

    let line = |len: usize| format!("0{}0", "x".repeat(len - 2));
    drafts.add("limit-one-line", line(MAX_TEST_LEN - 1) + "\n");
    drafts.add("limit-one-line-no-final-newline", line(MAX_TEST_LEN));
    drafts.add("limit-answer", with_answer_len(MAX_TEST_LEN - 1) + "\n");
    drafts.add("limit-answer-no-final-newline", with_answer_len(MAX_TEST_LEN));
}

/// `count` numbers that take one byte in either notation. The notations alternate, so none join.
fn one_byte_numbers(random: &mut Random, count: usize) -> String {
    let values = (0..=9).filter(|&value| numeral(value).len() == 1);
    let spellings = values.map(|value| [value.to_string(), numeral(value)]).collect_vec();
    let spellings = spellings.iter().collect_vec();
    (0..count).map(|index| random.pick(&spellings)[index % 2].as_str()).collect()
}

/// A short input whose answer has `len` bytes, and does not end in white space.
fn with_answer_len(len: usize) -> String {
    let piece_len = numeral(MAX_VALUE).len().max(MAX_VALUE.to_string().len()) + 1;
    let numbers = format!(" {MAX_VALUE}").repeat(len / piece_len);
    "x".repeat(len - answer(Problem::Diputs, numbers.as_bytes()).len()) + &numbers
}

fn either_notation(random: &mut Random, value: u32) -> String {
    if random.pick(&[true, false]) { value.to_string() } else { numeral(value) }
}
