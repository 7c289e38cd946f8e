//! Answers a line that is clean but for its blanks, a missing `=` or its line end.
//!
//! It copies the two operands into a clean line, and gives that to the kernel.

use super::{AFTER, BEFORE, Kernel, Lengths, MAX_LINE_LEN, OPERAND_WINDOW_LEN};

/// Answers the line that starts `text`, which has [`AFTER`] zeros past its end. `question` is the
/// length of the line without its end, and a blank line has an empty answer.
///
/// It is `None` if the line is incomplete, has a long operand, or is no sum.
#[inline(always)]
pub fn answer_line(cpu: impl Kernel, text: &[u8], out: &mut [u8]) -> Option<Lengths> {
    let a = skip_blanks(text);
    if starts_with_line_end(a) {
        return measure_line(text, a).map(|question| Lengths { question, answer: 0 });
    }
    let a_len = cpu.count_digits(a.first_chunk()?);
    let b = skip_blanks(skip_blanks(&a[a_len..]).strip_prefix(b"+")?);
    let b_len = cpu.count_digits(b.first_chunk()?);
    let rest = skip_blanks(&b[b_len..]);
    let question = measure_line(text, rest.strip_prefix(b"=").map_or(rest, skip_blanks))?;

    // A copy of a fixed length is quicker than one of the exact length. The spare bytes keep one
    // for operands that are too long within the array, and the kernel then refuses those.
    let mut window = [0; BEFORE + AFTER + 2];
    let line = &mut window[BEFORE..];
    line[..OPERAND_WINDOW_LEN].copy_from_slice(&a[..OPERAND_WINDOW_LEN]);
    line[a_len] = b'+';
    line[a_len + 1..][..OPERAND_WINDOW_LEN].copy_from_slice(&b[..OPERAND_WINDOW_LEN]);
    line[a_len + 1 + b_len] = b'=';
    let Lengths { answer, .. } = cpu.add(window.first_chunk()?, out)?;
    Some(Lengths { question, answer })
}

#[inline(always)]
pub fn skip_blanks(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t', rest @ ..] = text {
        text = rest;
    }
    text
}

#[inline(always)]
fn starts_with_line_end(text: &[u8]) -> bool {
    matches!(text, [b'\n' | b'\r', ..])
}

/// The length of the line that starts `text`, if it ends where `rest` starts and is not too long.
#[inline(always)]
fn measure_line(text: &[u8], rest: &[u8]) -> Option<usize> {
    let len = text.len() - rest.len();
    (starts_with_line_end(rest) && len <= MAX_LINE_LEN).then_some(len)
}
