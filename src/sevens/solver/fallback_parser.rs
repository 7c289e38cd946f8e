//! Answers a line as people type it, or says what is wrong with it.

use super::number::{self, Fault, Parsed};
use super::untidy::skip_blanks;
use super::{Cause, MAX_DIGITS, MAX_LINE_LEN};
use crate::sevens::digit;
use crate::tables::sevens::TRIPLETS;

/// Writes the answer to `line` and returns its length: 0 for a blank line, and `None` for `BYE`.
pub fn answer(line: &[u8], out: &mut [u8]) -> Result<Option<usize>, Fault> {
    let too_long = line.len() > MAX_LINE_LEN;
    // Files that were joined end to end have a byte order mark on a later line too.
    let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
    let mut cursor = Cursor { line, at: 0 };
    cursor.advance(0);
    if cursor.rest().get(..3).is_some_and(|word| word.eq_ignore_ascii_case(b"BYE")) {
        return Ok(None);
    }
    if too_long {
        return Err(Fault::at(MAX_LINE_LEN, Cause::LineTooLong));
    }
    if cursor.rest().is_empty() {
        return Ok(Some(0));
    }

    let (a, a_text) = cursor.operand()?;
    if !cursor.eat(b'+') {
        return Err(Fault::at(cursor.at, Cause::ExpectedPlus));
    }
    let (b, b_text) = cursor.operand()?;
    let cause = if cursor.eat(b'=') { Cause::TextAfterEquals } else { Cause::ExpectedEquals };
    if !cursor.rest().is_empty() {
        return Err(Fault::at(cursor.at, cause));
    }

    let mut len = 0;
    for part in [a_text, b"+", b_text, b"="] {
        out[len..][..part.len()].copy_from_slice(part);
        len += part.len();
    }
    len += number::write(a + b, &TRIPLETS, &mut out[len..]);
    out[len] = b'\n';
    Ok(Some(len + 1))
}

/// A place in a line, never on a blank.
struct Cursor<'a> {
    line: &'a [u8],
    at: usize,
}

impl<'a> Cursor<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.line[self.at..]
    }

    /// Steps over `len` bytes and the blanks after them.
    fn advance(&mut self, len: usize) {
        self.at = self.line.len() - skip_blanks(&self.line[self.at + len..]).len();
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.rest().first() == Some(&byte);
        self.advance(usize::from(found));
        found
    }

    fn operand(&mut self) -> Result<(u64, &'a [u8]), Fault> {
        let (text, start) = (self.rest(), self.at);
        let Parsed { value, len } = number::read(text, MAX_DIGITS, digit)
            .map_err(|fault| Fault::at(start + fault.offset, fault.cause))?;
        self.advance(len);
        Ok((value, &text[..len]))
    }
}
