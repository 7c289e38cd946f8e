//! The Diputs notation (SGU 436).
//!
//! A numeral repeats symbols, most significant first, and is worth the sum of their place
//! values. [`crate::tables::diputs`] lists the symbols.

mod numbers;
#[clippy::msrv = "1.78"]
mod solver;

use std::collections::TryReserveError;
use std::fmt;
use std::io::{Read, Write};

use encoding_rs::{DecoderResult, Encoding, UTF_8};
pub use numbers::{Notation, Number, Stop, numbers};
pub use solver::{Error, MAX_INPUT_LEN};

use crate::tables::diputs::MAX_VALUE;
use crate::utf16;

/// Writes `value` as a numeral.
///
/// ```
/// assert_eq!(numtab::diputs::encode(4).unwrap(), "._");
/// assert!(numtab::diputs::encode(836_075_520).is_err());
/// ```
///
/// # Errors
///
/// If `value` is past [`MAX_VALUE`].
pub fn encode(value: u32) -> Result<String, EncodeError> {
    if value > MAX_VALUE {
        return Err(EncodeError);
    }
    let mut text = [0; solver::render::ROOM];
    let len = solver::render::numeral(value, &mut text);
    Ok(str::from_utf8(&text[..len]).expect("symbols are ASCII").to_owned())
}

/// Reads `text` as exactly one numeral.
///
/// ```
/// use numtab::diputs::{Stop, decode};
///
/// assert_eq!(decode(",..__"), Ok(20));
/// let error = decode("___").unwrap_err();
/// assert_eq!((error.offset, error.stop), (2, Stop::TooManyRepeats));
/// ```
///
/// # Errors
///
/// If `text` is empty, or more than one numeral.
pub fn decode(text: impl AsRef<[u8]>) -> Result<u32, DecodeError> {
    let text = text.as_ref();
    match Number::at(text, 0) {
        Some(number) if number.notation == Notation::Numeral => match number.range.end {
            end if end == text.len() => Ok(number.value),
            offset => Err(DecodeError { offset, stop: number.stop }),
        },
        _ if text.is_empty() => Err(DecodeError { offset: 0, stop: Stop::EndOfInput }),
        _ => Err(DecodeError { offset: 0, stop: Stop::OtherByte }),
    }
}

/// Solves the problem: swaps the notation of every number in `input`, and first sorts the values
/// if their count is odd. All other bytes pass through.
///
/// UTF-16 is read as the text that it holds, where [`utf16_text`] finds one. Neither side needs a
/// buffer, and `output` is flushed.
///
/// ```
/// let mut answer = Vec::new();
/// numtab::diputs::solve("Hello, world.".as_bytes(), &mut answer)?;
/// assert_eq!(answer, b"Hello12 world3");
/// # Ok::<(), numtab::diputs::Error>(())
/// ```
///
/// # Errors
///
/// If I/O fails, memory runs out or the input is longer than [`MAX_INPUT_LEN`]. Any bytes are
/// legal input.
pub fn solve(input: impl Read, mut output: impl Write) -> Result<(), Error> {
    let (encoding, mut input) = utf16::sniff(input).map_err(Error::Read)?;
    if encoding.is_none() {
        return solver::solve(&mut input, &mut output);
    }
    // Only the last byte settles whether this is UTF-16, or raw bytes that start like it.
    let mut bytes = Vec::new();
    input.take(MAX_INPUT_LEN + 1).read_to_end(&mut bytes).map_err(|error| match error.kind() {
        std::io::ErrorKind::OutOfMemory => Error::OutOfMemory,
        _ => Error::Read(error),
    })?;
    if bytes.len() as u64 > MAX_INPUT_LEN {
        return Err(Error::TooLong);
    }
    if let Some(text) = utf16_text(&bytes).map_err(|_| Error::OutOfMemory)? {
        bytes = text.into_bytes();
    }
    solver::solve(&mut &bytes[..], &mut output)
}

/// The text that [`solve`] reads in place of `input`, if it takes `input` for UTF-16.
///
/// Any bytes are legal input, so some are UTF-16 by chance. They count as text only if they start
/// with a byte order mark, are valid, and hold an ASCII character. A text that someone saved has
/// one, if only its line end.
///
/// ```
/// use numtab::diputs::utf16_text;
///
/// assert_eq!(utf16_text(b"\xFF\xFE1\0\n\0")?.as_deref(), Some("1\n"));
/// assert_eq!(utf16_text(b"\xFF\xFE1 2 ")?, None);
/// # Ok::<(), std::collections::TryReserveError>(())
/// ```
///
/// # Errors
///
/// If memory runs out.
pub fn utf16_text(input: &[u8]) -> Result<Option<String>, TryReserveError> {
    let Some((encoding, _)) = Encoding::for_bom(input).filter(|&(found, _)| found != UTF_8) else {
        return Ok(None);
    };
    // Two bytes grow to at most three. The room is reserved here, so that a lack of it is no abort.
    let mut text = String::new();
    text.try_reserve_exact(input.len() / 2 * 3 + 8)?;
    let mut decoder = encoding.new_decoder_with_bom_removal();
    let (result, _) = decoder.decode_to_string_without_replacement(input, &mut text, true);
    let is_text = result == DecoderResult::InputEmpty && text.bytes().any(|byte| byte.is_ascii());
    Ok(is_text.then_some(text))
}

/// A value too large to have a numeral.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EncodeError;

impl fmt::Display for EncodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the largest value with a numeral is {MAX_VALUE}")
    }
}

impl std::error::Error for EncodeError {}

/// Where and why a text stops being one numeral.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DecodeError {
    /// How many bytes were part of the numeral.
    pub offset: usize,
    /// What ended it.
    pub stop: Stop,
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.offset {
            0 => write!(f, "column 1: expected a numeral"),
            offset => write!(f, "column {}: the numeral has ended: {}", offset + 1, self.stop),
        }
    }
}

impl std::error::Error for DecodeError {}
