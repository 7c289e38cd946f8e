//! Decides whether a file that has no test's name is an input all the same.

use std::io;
use std::path::Path;

use numtab::sevens;

use crate::io::bounded;
use crate::problem::{MAX_TEST_LEN, Problem};
use crate::verify::validator::validate;

/// How much of a file is read to find its first sum. It leaves room for blank lines before that.
const SEVENS_START_LEN: usize = 1 << 16;

/// How much of a file shows whether it is binary.
const DIPUTS_START_LEN: usize = 4096;

/// The extensions that people give to inputs, besides those of `layout.rs`.
const DATA_EXTENSIONS: [&str; 7] = ["txt", "dat", "data", "inp", "input", "test", "tst"];

/// Reads no more than the start of a large file. One that cannot be read is no input.
pub fn is_input(problem: Problem, path: &Path) -> bool {
    starts_like_input(problem, path)
        && (problem == Problem::Sevens || is_valid_text(path).unwrap_or(false))
}

/// The part of [`is_input`] that needs only the first bytes of the file.
pub fn starts_like_input(problem: Problem, path: &Path) -> bool {
    let is_possible = match problem {
        Problem::Diputs if !is_named_like_data(path) => Ok(false),
        Problem::Diputs => bounded::read_start(path, DIPUTS_START_LEN).map(|start| is_text(&start)),
        Problem::Sevens => starts_with_sum(path),
    };
    is_possible.unwrap_or(false)
}

/// Every text is a valid Diputs input, so only its name tells one from a source or a log.
fn is_named_like_data(path: &Path) -> bool {
    let Some(extension) = path.extension() else { return true };
    let is_numbered = extension.as_encoded_bytes().last().is_some_and(u8::is_ascii_digit);
    is_numbered || DATA_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// The statement allows any bytes, so validity alone would take an executable or an empty
/// placeholder for an input.
fn is_text(bytes: &[u8]) -> bool {
    !bytes.is_empty() && !bytes.contains(&0)
}

fn is_valid_text(path: &Path) -> io::Result<bool> {
    let start = bounded::read_start(path, MAX_TEST_LEN + 1)?;
    Ok(is_text(&start) && validate(Problem::Diputs, &start[..])?.is_ok())
}

/// An answer does not start with a sum, since its lines go on after the `=`.
fn starts_with_sum(path: &Path) -> io::Result<bool> {
    let start = bounded::read_start(path, SEVENS_START_LEN)?;
    let mut answers = Vec::new();
    // A bad line after the first sum makes the file a bad test, which must be reported.
    let _ = sevens::solve(&start[..], &mut answers);
    Ok(!answers.is_empty())
}
