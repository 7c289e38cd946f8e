//! The two problems, and the limits that their statements set.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use numtab::{diputs, sevens};

use crate::io::bounded::{self, Buffer, with_headroom};

/// The most bytes in a Diputs input or answer. Generated Sevens inputs keep to it too.
pub const MAX_TEST_LEN: usize = 1_000_000;

/// The largest sum in a Sevens input.
pub const MAX_SUM: u32 = 999_999_999;

/// The limits on a solution, as a flag or a package gives them.
pub const TIME_LIMIT_SECONDS: &str = "0.5";
pub const MEMORY_LIMIT_MIB: &str = "256";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    Diputs,
    Sevens,
}

impl Problem {
    pub const ALL: [Problem; 2] = [Problem::Diputs, Problem::Sevens];

    pub fn name(self) -> &'static str {
        match self {
            Problem::Diputs => "diputs",
            Problem::Sevens => "sevens",
        }
    }

    /// All of a test's input. One that is too long to solve is `InvalidData`, and is not read.
    pub fn read_input(self, path: &Path) -> io::Result<Vec<u8>> {
        if self == Problem::Diputs && fs::metadata(path)?.len() > diputs::MAX_INPUT_LEN {
            return Err(io::Error::new(io::ErrorKind::InvalidData, diputs::Error::TooLong));
        }
        bounded::read(path)
    }

    /// Solves `input`. An error's kind is `InvalidData` if the input is at fault, and `OutOfMemory`
    /// otherwise.
    pub fn answer(self, input: &[u8]) -> io::Result<Vec<u8>> {
        let mut answer = Buffer::default();
        // A buffer that grows is copied, into pages that must be faulted in too.
        if input.len() > MAX_TEST_LEN / 10 {
            answer.0.try_reserve_exact(MAX_TEST_LEN)?;
        }
        let invalid = |error: String| io::Error::new(io::ErrorKind::InvalidData, error);
        match self {
            Problem::Diputs => diputs::solve(input, &mut answer).map_err(|error| match error {
                diputs::Error::TooLong => invalid(error.to_string()),
                _ => io::ErrorKind::OutOfMemory.into(),
            }),
            Problem::Sevens => sevens::solve(input, &mut answer).map_err(|error| match error {
                sevens::Error::Line { .. } => invalid(error.to_string()),
                _ => io::ErrorKind::OutOfMemory.into(),
            }),
        }?;
        with_headroom(answer.0)
    }
}

/// A limit in seconds, which prints as it was typed. `as_secs_f64` makes 1.14 into 1.1400000000000001.
pub fn in_seconds(limit: Duration) -> f64 {
    limit.div_duration_f64(Duration::from_secs(1))
}
