//! Says in decimals what is wrong with a line of a Sevens output.

use numtab::sevens;

use crate::text::{QUOTE_LEN, UTF8_BOM, quote};

/// Such as `5 + 7 is 12, found 2`, for that `line` of the `answer` and of the `output`.
///
/// It is `None` unless the output's line is the right `A+B=` and then one word. In any other line,
/// it would be a guess which part is meant for the sum.
pub fn in_decimals(answer: &[u8], output: &[u8], line: usize) -> Option<String> {
    let right = nth_line(answer, line)?;
    let mut numbers = right.split(is_sign);
    let mut next = || sevens::decode(numbers.next()?).ok();
    let (a, b, sum) = (next()?, next()?, next()?);

    let question = right.split_inclusive(|&byte| byte == b'=').next()?;
    let output = output.trim_prefix(UTF8_BOM);
    let written = nth_line(output, line)?.strip_prefix(question)?.trim_ascii();
    let ends_word = |byte: &u8| is_sign(byte) || byte.is_ascii_whitespace();
    if written.is_empty() || written.iter().any(ends_word) {
        return None;
    }
    let found = match sevens::decode(written) {
        Ok(value) if value != sum => format!("found {value}"),
        Ok(_) if written.len() > sevens::encode(sum).len() => {
            "found it with a leading zero digit".to_owned()
        }
        Ok(_) => "and that sum is there; the text around it differs".to_owned(),
        Err(_) => format!("found no number: {}", why_no_number(written)),
    };
    Some(format!("{a} + {b} is {sum}, {found}"))
}

fn is_sign(byte: &u8) -> bool {
    b"+=".contains(byte)
}

/// `line` is counted from 1.
fn nth_line(text: &[u8], line: usize) -> Option<&[u8]> {
    text.split(|&byte| byte == b'\n').nth(line - 1)
}

fn why_no_number(written: &[u8]) -> String {
    let is_digit = |triplet: &&[u8]| triplet.as_array().copied().and_then(sevens::digit).is_some();
    match written.chunks(3).find(|triplet| !is_digit(triplet)) {
        Some(triplet) => format!("{} is no digit's triplet", quote(triplet, QUOTE_LEN)),
        None => "it has too many digits".to_owned(),
    }
}
