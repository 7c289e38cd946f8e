//! Describes where an output differs from the answer, and which part of the input is behind that.

use crate::text::{ELLIPSIS, Position, QUOTE_LEN, format_count, quote};
use crate::verify::checker::{Checker, Difference};
use crate::verify::origin::{Origin, find_origin};

/// How much of the line before a difference is quoted with it.
const CONTEXT_LEN: usize = 10;

/// One self-contained line, which quotes both texts.
pub fn describe_difference(checker: &Checker, difference: &Difference) -> String {
    let (before, expected) = checker.answer.split_at(difference.answer_offset);
    let position = Position::START.after(before);
    let context = &before[before.len() - CONTEXT_LEN.min(position.column - 1)..];
    let ellipsis = if context.len() < position.column - 1 { ELLIPSIS } else { "" };
    let quote_line = |rest: &[u8]| {
        let rest = &rest[..rest.len().min(QUOTE_LEN + 1)];
        let line = rest.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        match (context, line) {
            ([], []) => "the end of the output".to_owned(),
            (_, []) => format!("{ellipsis}{} and then the end", quote(context, QUOTE_LEN)),
            _ => format!("{ellipsis}{}", quote(&[context, line].concat(), QUOTE_LEN)),
        }
    };
    let (expected, found) = (quote_line(expected), quote_line(&difference.found));
    // Tracing the origin takes memory. If there is none, the origin is left out.
    let origin = find_origin(checker, difference.answer_offset).map_or_default(|origin| {
        let described = describe_origin(&origin);
        match origin {
            Origin::Number { number_count, .. } => {
                format!(" ({described}; {})", describe_parity(number_count))
            }
            _ => format!(" ({described})"),
        }
    });
    format!("{position}: expected {expected}, found {found}{origin}")
}

/// The position and the origin alone, for a report that shows both texts below.
pub fn locate_difference(checker: &Checker, difference: &Difference) -> String {
    let position = Position::START.after(&checker.answer[..difference.answer_offset]);
    match find_origin(checker, difference.answer_offset) {
        Ok(origin) => format!("{position} ({})", describe_origin(&origin)),
        Err(_) => position.to_string(),
    }
}

/// The lines on the count of numbers, if the difference is in a Diputs number. A program that splits
/// one number wrongly sorts wrongly too, and then differs far from its mistake.
pub fn format_parity(checker: &Checker, difference: &Difference) -> String {
    let Ok(Origin::Number { number_count, .. }) = find_origin(checker, difference.answer_offset)
    else {
        return String::new();
    };
    let (count, rule) = (format_count(number_count, "number"), describe_parity(number_count));
    format!("The input has {count}: {rule}.\n`numtab explain diputs` shows how each is read.\n")
}

fn describe_parity(number_count: usize) -> &'static str {
    match number_count % 2 {
        1 => "the count is odd, so values are sorted",
        _ => "the count is even, so nothing is sorted",
    }
}

fn describe_origin(origin: &Origin) -> String {
    match origin {
        Origin::Number { ordinal, quoted, position, .. } => {
            format!("in the place of input number {ordinal}, {quoted}, at {position}")
        }
        Origin::Text(position) => format!("text from input {position}"),
        Origin::Line { number, quoted } => format!("from input line {number}, {quoted}"),
        Origin::EndOfInput => "at the end of the input".to_owned(),
    }
}
