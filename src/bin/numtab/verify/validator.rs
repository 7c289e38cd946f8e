//! Checks that an input keeps every rule of its problem statement.

use std::io::{self, BufRead, Read};

use numtab::sevens;
use numtab::tables::sevens::TRIPLETS;

use crate::io::bounded;
use crate::problem::{MAX_SUM, MAX_TEST_LEN, Problem};
use crate::text::{Position, QUOTE_LEN, quote};

/// Far more than a valid Sevens line has, and all that is read of one.
const MAX_LINE_LEN: u64 = 256;

pub const UTF16_RULE: &str =
    "the input is UTF-16, which numtab reads as text but a contestant as bytes";

/// The inner error names a line and the rule that it breaks.
pub fn validate(problem: Problem, input: impl BufRead) -> io::Result<Result<(), String>> {
    let fault = match problem {
        Problem::Diputs => diputs_fault(input)?,
        Problem::Sevens => sevens_fault(input)?,
    };
    Ok(fault.map_or(Ok(()), |(line, rule)| Err(format!("line {line}: {rule}"))))
}

fn diputs_fault(input: impl BufRead) -> io::Result<Option<(usize, String)>> {
    let mut text = Vec::new();
    input.take(MAX_TEST_LEN as u64 + 1).read_to_end(&mut text)?;
    // Line ends pass through, so a line of the answer is the same line of the input.
    let excess = |name: &str, bytes: &[u8]| {
        (bytes.len() > MAX_TEST_LEN).then(|| {
            let line = Position::START.after(&bytes[..MAX_TEST_LEN]).line;
            (line, format!("the {name} passes the limit of {MAX_TEST_LEN} bytes"))
        })
    };
    if let Some(fault) = excess("input", &text) {
        return Ok(Some(fault));
    }
    if bounded::utf16_text(&text)?.is_some() {
        return Ok(Some((1, UTF16_RULE.to_owned())));
    }
    let answer = Problem::Diputs.answer(&text)?;
    Ok(excess("answer", &answer))
}

fn sevens_fault(mut input: impl BufRead) -> io::Result<Option<(usize, String)>> {
    let mut line = Vec::new();
    let mut number: usize = 0;
    loop {
        number += skip_valid_cases(&mut input)? + 1;
        line.clear();
        input.by_ref().take(MAX_LINE_LEN).read_until(b'\n', &mut line)?;
        let rule = match line.as_slice() {
            [] => "the last line must be BYE",
            _ if line.contains(&b'\r') => "lines must end in LF, with no CR",
            b"BYE\n" if number == 1 => "at least one case must come before BYE",
            b"BYE\n" if input.fill_buf()?.is_empty() => return Ok(None),
            b"BYE\n" => return Ok(Some((number + 1, "nothing may follow BYE".to_owned()))),
            [case @ .., b'\n'] => match check_case(case) {
                Ok(()) => continue,
                Err(rule) => return Ok(Some((number, rule))),
            },
            _ if line.len() as u64 == MAX_LINE_LEN => "the line is too long to be A+B=",
            _ => "every line must end in LF, the last one too",
        };
        return Ok(Some((number, rule.to_owned())));
    }
}

/// Consumes the valid cases that are already in the buffer, without a copy, and returns their count.
fn skip_valid_cases(input: &mut impl BufRead) -> io::Result<usize> {
    let buffer = input.fill_buf()?;
    let (mut start, mut count) = (0, 0);
    for end in memchr::memchr_iter(b'\n', buffer) {
        let line = &buffer[start..end];
        if line.len() as u64 >= MAX_LINE_LEN || check_case(line).is_err() {
            break;
        }
        (start, count) = (end + 1, count + 1);
    }
    input.consume(start);
    Ok(count)
}

#[inline]
fn check_case(line: &[u8]) -> Result<(), String> {
    let plus = memchr::memchr(b'+', line);
    let (Some(plus), Some(operands)) = (plus, line.strip_suffix(b"=")) else {
        return Err(format!("expected A+B= or BYE, found {}", quote(line, QUOTE_LEN)));
    };
    let a = operand("a", &operands[..plus], 0)?;
    let b = operand("b", &operands[plus + 1..], plus + 1)?;
    match a.saturating_add(b) <= u64::from(MAX_SUM) {
        true => Ok(()),
        false => Err(format!("a + b must be below {}, but is {a} + {b}", MAX_SUM + 1)),
    }
}

#[inline]
fn operand(name: &str, text: &[u8], offset: usize) -> Result<u64, String> {
    match sevens::decode(text) {
        Err(error) => Err(format!("column {}: {}", offset + error.offset + 1, error.cause)),
        Ok(0) => Err(format!("{name} must be positive")),
        Ok(_) if text.starts_with(&TRIPLETS[0]) => {
            Err(format!("{name} must have no leading zero digit"))
        }
        Ok(value) => Ok(value),
    }
}
