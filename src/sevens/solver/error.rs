//! What can go wrong.

use std::{fmt, io};

use super::{MAX_DIGITS, MAX_LINE_LEN};

/// Why the solver stopped early.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input could not be read.
    Read(io::Error),
    /// The output could not be written.
    Write(io::Error),
    /// A line is not a sum.
    Line {
        /// Which line, counted from 1.
        line: u64,
        /// Where in the line, counted from 1.
        column: usize,
        /// What is wrong there.
        cause: Cause,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Read(error) => write!(f, "cannot read the input: {error}"),
            Error::Write(error) => write!(f, "cannot write the output: {error}"),
            Error::Line { line, column, cause } => {
                write!(f, "line {line}, column {column}: {cause}")
            }
        }
    }
}

impl std::error::Error for Error {}

/// What is wrong with a line or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// No triplet starts here.
    ExpectedCode,
    /// A triplet has only one or two places.
    ShortCode,
    /// This triplet is no digit's code.
    UnknownCode([u8; 3]),
    /// No `+` follows the first operand.
    ExpectedPlus,
    /// Something other than `=` follows the second operand.
    ExpectedEquals,
    /// Something follows the `=`.
    TextAfterEquals,
    /// An operand has more digits than the solver takes.
    TooManyDigits,
    /// The value is past `u64`.
    TooLarge,
    /// The line is longer than the solver takes.
    LineTooLong,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cause::ExpectedCode => write!(f, "expected a three-digit display code"),
            Cause::ShortCode => write!(f, "incomplete code: each has three digits"),
            Cause::UnknownCode(code) => write!(f, "{} is no digit's code", code.escape_ascii()),
            Cause::ExpectedPlus => write!(f, "expected '+'"),
            Cause::ExpectedEquals => write!(f, "expected '=' or the end of the line"),
            Cause::TextAfterEquals => write!(f, "unexpected text after '='"),
            Cause::TooManyDigits => write!(f, "an operand may have at most {MAX_DIGITS} digits"),
            Cause::TooLarge => write!(f, "the value is past {}", u64::MAX),
            Cause::LineTooLong => write!(f, "a line may have at most {MAX_LINE_LEN} bytes"),
        }
    }
}
