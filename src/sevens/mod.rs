//! The seven-segment display codes of "Adding Sevens" (ANARC 2008).
//!
//! A digit is written as its display code in three decimal places, a *triplet*, and a number as
//! its digits' triplets in a row. [`crate::tables::sevens`] lists the codes.

#[clippy::msrv = "1.78"]
mod solver;

use std::fmt;
use std::io::{Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;
use solver::number::{Fault, Parsed};
use solver::portable::quick_digit;
pub use solver::{Cause, Error};

use crate::tables::sevens::{DIGIT_BY_TRIPLET, TRIPLETS};
use crate::utf16;

/// The digit that `triplet` stands for, from the perfect-hash map [`DIGIT_BY_TRIPLET`].
///
/// ```
/// assert_eq!(numtab::sevens::digit(*b"093"), Some(2));
/// assert_eq!(numtab::sevens::digit(*b"999"), None);
/// ```
pub fn digit(triplet: [u8; 3]) -> Option<u8> {
    let [hundreds, tens, units] = triplet;
    DIGIT_BY_TRIPLET.get(&u32::from_le_bytes([hundreds, tens, units, 0])).copied()
}

/// Writes `value` in triplets.
///
/// ```
/// assert_eq!(numtab::sevens::encode(144), "010106106");
/// ```
pub fn encode(value: u64) -> String {
    encode_with(value, &TRIPLETS)
}

/// [`encode`] for any font, given as the triplet of each digit.
pub(crate) fn encode_with(value: u64, triplets: &[[u8; 3]; 10]) -> String {
    let mut text = [0; solver::number::MAX_LEN];
    let len = solver::number::write(value, triplets, &mut text);
    str::from_utf8(&text[..len]).expect("triplets are ASCII").to_owned()
}

/// Reads `text` as exactly one number. Leading zeros are allowed.
///
/// ```
/// use numtab::sevens::{Cause, decode};
///
/// assert_eq!(decode("010106106"), Ok(144));
/// let error = decode("010999").unwrap_err();
/// assert_eq!((error.offset, error.cause), (3, Cause::UnknownCode(*b"999")));
/// ```
///
/// # Errors
///
/// If `text` is anything but one or more triplets, or their value is past `u64`.
pub fn decode(text: impl AsRef<[u8]>) -> Result<u64, DecodeError> {
    let text = text.as_ref();
    decode_valid(text).map_or_else(|| decode_with(text, digit), Ok)
}

/// The fast path of [`decode`], by the column hash. It is `None` for any error, and for a number
/// with so many digits that it could overflow.
#[inline]
fn decode_valid(text: &[u8]) -> Option<u64> {
    const MAX_DIGITS: usize = u64::MAX.ilog10() as usize;
    let (triplets, rest) = text.as_chunks();
    if !rest.is_empty() || !(1..=MAX_DIGITS).contains(&triplets.len()) {
        return None;
    }
    triplets
        .iter()
        .try_fold(0, |value, &triplet| Some(10 * value + u64::from(quick_digit(triplet)?)))
}

/// [`decode`] for any font. `get_digit` looks up a triplet.
pub(crate) fn decode_with(
    text: &[u8],
    get_digit: impl Fn([u8; 3]) -> Option<u8>,
) -> Result<u64, DecodeError> {
    match solver::number::read(text, usize::MAX, get_digit) {
        Ok(Parsed { value, len }) if len == text.len() => Ok(value),
        Ok(Parsed { len: offset, .. }) => Err(DecodeError { offset, cause: Cause::ExpectedCode }),
        Err(Fault { offset, cause }) => Err(DecodeError { offset, cause }),
    }
}

/// Solves the problem: answers each line `A+B=` with `A+B=C`, until `BYE` or the end of `input`.
///
/// It streams in constant memory, and flushes its answers before each read. Neither side needs
/// a buffer. It forgives blanks around operands, blank lines, any line ends, a missing `=`, a
/// byte order mark and UTF-16. An operand may have up to 18 digits, and a line 4096 bytes.
///
/// ```
/// let mut answer = Vec::new();
/// numtab::sevens::solve("106010+010=\nBYE\n".as_bytes(), &mut answer)?;
/// assert_eq!(answer, b"106010+010=106093\n");
/// # Ok::<(), numtab::sevens::Error>(())
/// ```
///
/// # Errors
///
/// If I/O fails or a line is no sum. The answers before that line have been written.
pub fn solve(input: impl Read, mut output: impl Write) -> Result<(), Error> {
    match utf16::sniff(input).map_err(Error::Read)? {
        (None, mut input) => solver::solve(&mut input, &mut output),
        (encoding, input) => {
            let mut text = DecodeReaderBytesBuilder::new().encoding(encoding).build(input);
            solver::solve(&mut text, &mut output)
        }
    }
}

/// Where and why a text stops being one number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DecodeError {
    /// How many bytes were part of the number.
    pub offset: usize,
    /// What is wrong with the next.
    pub cause: Cause,
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}: {}", self.offset + 1, self.cause)
    }
}

impl std::error::Error for DecodeError {}
