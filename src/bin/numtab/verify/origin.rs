//! Traces a byte of the answer back to the part of the input that it comes from.

use std::io;

use super::checker::Checker;
use super::explanation::Explanation;
use crate::io::bounded;
use crate::problem::Problem;
use crate::text::{Position, QUOTE_LEN, quote};

pub enum Origin {
    /// A Diputs number: the `ordinal`-th of `number_count`, counted from 1.
    Number {
        ordinal: usize,
        number_count: usize,
        quoted: String,
        position: Position,
    },
    /// Diputs text that is copied.
    Text(Position),
    /// A line of a Sevens input.
    Line {
        number: usize,
        quoted: String,
    },
    EndOfInput,
}

/// It fails only if memory runs out.
pub fn find_origin(checker: &Checker, answer_offset: usize) -> io::Result<Origin> {
    let decoded = bounded::utf16_text(&checker.input)?;
    let text = decoded.as_deref().unwrap_or(&checker.input);
    let origin = match checker.problem {
        Problem::Diputs => find_diputs_origin(&Explanation::new(text)?, answer_offset),
        Problem::Sevens => {
            find_sevens_origin(text, Position::START.after(&checker.answer[..answer_offset]).line)
        }
    };
    Ok(origin.unwrap_or(Origin::EndOfInput))
}

fn find_diputs_origin(explanation: &Explanation<'_>, answer_offset: usize) -> Option<Origin> {
    let text = explanation.text;
    // The last number that the answer starts by `answer_offset`, and where it ends there.
    let (mut ordinal, mut range, mut answer_end) = (0, 0..0, 0);
    for replacement in explanation.replacements() {
        let answer_start = answer_end + replacement.number.range.start - range.end;
        if answer_offset < answer_start {
            break;
        }
        ordinal += 1;
        answer_end = answer_start + replacement.written_len();
        range = replacement.number.range;
    }
    // A difference just after a number is most often that number going on for too long.
    if ordinal > 0 && answer_offset <= answer_end {
        return Some(Origin::Number {
            ordinal,
            number_count: explanation.number_count(),
            position: Position::START.after(&text[..range.start]),
            quoted: quote(&text[range], QUOTE_LEN),
        });
    }
    let offset = range.end + answer_offset - answer_end;
    (offset < text.len()).then(|| Origin::Text(Position::START.after(&text[..offset])))
}

/// The input line for the answer's line `answer_line`. Blank lines have no answer.
fn find_sevens_origin(text: &[u8], answer_line: usize) -> Option<Origin> {
    let (number, line) = (1..)
        .zip(split_lines(text))
        .filter(|(_, line)| line.iter().any(u8::is_ascii_alphanumeric))
        .nth(answer_line - 1)?;
    Some(Origin::Line { number, quoted: quote(line, 2 * QUOTE_LEN) })
}

/// The lines of `text`, which end in LF, CRLF or CR.
fn split_lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let len = memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len());
        let (line, rest) = (!text.is_empty()).then(|| text.split_at(len))?;
        text = rest.trim_prefix(b"\r").trim_prefix(b"\n");
        Some(line)
    })
}
