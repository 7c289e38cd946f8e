//! Compares an output with the right answer, in bounded memory.
//!
//! The rule is to replace each CRLF with LF in both texts, and then to ignore white space at the very
//! end. The texts are compared as slices, and line ends are examined only where they differ.

#[cfg(test)]
mod tests;

use std::io::{self, BufReader, Read};
use std::iter;

use itertools::Itertools;

use crate::io::streams::BUFFER_LEN;
use crate::problem::Problem;
use crate::text::{QUOTE_LEN, UTF8_BOM};

/// An input and its recomputed answer.
pub struct Checker {
    pub problem: Problem,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    /// Whether an output may start with a UTF-8 byte order mark that the answer lacks.
    pub skips_bom: bool,
}

/// The first byte at which an output differs from the answer.
#[derive(Debug, PartialEq)]
pub struct Difference {
    pub answer_offset: usize,
    pub output_offset: usize,
    /// The output from there on, with LF for CRLF. It has at most one byte more than a quotation.
    pub found: Vec<u8>,
}

impl Checker {
    pub fn new(problem: Problem, input: Vec<u8>) -> io::Result<Checker> {
        Ok(Checker { problem, answer: problem.answer(&input)?, input, skips_bom: true })
    }

    pub fn find_difference(&self, mut output: impl Read) -> io::Result<Option<Difference>> {
        let mut buffer = Vec::with_capacity(BUFFER_LEN);
        output.by_ref().take(UTF8_BOM.len() as u64).read_to_end(&mut buffer)?;
        let has_extra_bom = buffer == UTF8_BOM && !self.answer.starts_with(UTF8_BOM);
        let (mut answer_offset, mut output_offset) = (0, 0);
        if self.skips_bom && has_extra_bom {
            output_offset = buffer.drain(..).count();
        }

        let mut is_at_end = false;
        while !is_at_end {
            let free_len = BUFFER_LEN - buffer.len();
            is_at_end = output.by_ref().take(free_len as u64).read_to_end(&mut buffer)? < free_len;
            // A final CR stays in the buffer, since the next read may give its LF.
            let chunk = if is_at_end { &buffer[..] } else { buffer.trim_suffix(b"\r") };
            let matched = match_prefixes(&self.answer[answer_offset..], chunk);
            let has_mismatch = matched.output_len < chunk.len();
            answer_offset += matched.answer_len;
            output_offset += matched.output_len;
            buffer.drain(..matched.output_len);
            if has_mismatch {
                break;
            }
        }

        // A terminal reports its end only once, so it must not be read again.
        let unread = output.take(if is_at_end { 0 } else { u64::MAX });
        BufReader::new(buffer.chain(unread)).bytes().process_results(|bytes| {
            let mut output_rest = normalize_line_ends(bytes);
            let found = output_rest.by_ref().take(QUOTE_LEN + 1).collect_vec();
            let answer_rest = &self.answer[answer_offset..];
            let is_blank =
                answer_rest.iter().chain(&found).copied().chain(output_rest).all(is_space);
            (!is_blank).then_some(Difference { answer_offset, output_offset, found })
        })
    }
}

/// The lengths of two prefixes that are equal but for their line ends.
#[derive(Default)]
struct Prefixes {
    answer_len: usize,
    output_len: usize,
}

/// Finds the longest such prefixes. `output` must not end between a CR and its LF.
fn match_prefixes(answer: &[u8], output: &[u8]) -> Prefixes {
    let (mut expected, mut found) = (answer, output);
    loop {
        let mut len = count_equal_bytes(expected, found);
        // Two CRs are not equal if only one of them starts a CRLF.
        let precedes_lf = |text: &[u8]| text.get(len) == Some(&b'\n');
        if expected[..len].ends_with(b"\r") && (precedes_lf(expected) || precedes_lf(found)) {
            len -= 1;
        }
        (expected, found) = match (&expected[len..], &found[len..]) {
            ([b'\n', expected @ ..], [b'\r', b'\n', found @ ..])
            | ([b'\r', b'\n', expected @ ..], [b'\n', found @ ..]) => (expected, found),
            (expected, found) => {
                let answer_len = answer.len() - expected.len();
                return Prefixes { answer_len, output_len: output.len() - found.len() };
            }
        };
    }
}

/// The length of the common prefix. It compares 16 bytes at a time, as integers, so that the lowest
/// set bit of their XOR locates a mismatch.
fn count_equal_bytes(a: &[u8], b: &[u8]) -> usize {
    let mut len = 0;
    for (a_word, b_word) in iter::zip(a.as_chunks().0, b.as_chunks().0) {
        let unequal_bits = u128::from_le_bytes(*a_word) ^ u128::from_le_bytes(*b_word);
        if unequal_bits != 0 {
            return len + unequal_bits.trailing_zeros() as usize / 8;
        }
        len += a_word.len();
    }
    len + iter::zip(&a[len..], &b[len..]).take_while(|(a, b)| a == b).count()
}

/// Whether `byte` is white space to C's `isspace`, which unlike Rust counts the vertical tab.
fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x0B
}

fn normalize_line_ends(bytes: impl Iterator<Item = u8>) -> impl Iterator<Item = u8> {
    let mut bytes = bytes.peekable();
    iter::from_fn(move || match bytes.next()? {
        b'\r' => bytes.next_if_eq(&b'\n').or(Some(b'\r')),
        other => Some(other),
    })
}
