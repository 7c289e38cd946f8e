//! The hint for a call of `stress` or `judge` that lacks its `--`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Command;
use itertools::Itertools;

use crate::discovery;
use crate::error::Error;
use crate::process::launch;

/// Shows the right call, if `stress` or `judge` lacks only the `--` before the program.
pub fn suggest_separator(arguments: &[OsString], mut parser: Command) -> Option<Error> {
    let name = arguments.get(1)?;
    if !(name == "stress" || name == "judge") || arguments.iter().any(|word| word == "--") {
        return None;
    }
    let operands =
        (2..arguments.len()).filter(|&at| !arguments[at].as_encoded_bytes().starts_with(b"-"));
    // `judge` takes any number of paths, so only the files themselves show where those end.
    let is_data = |paths: Vec<PathBuf>| paths.iter().any(|path| launch::is_data(path));
    let is_test =
        |at: usize| name == "judge" && discovery::expand(arguments[at].as_ref()).is_ok_and(is_data);
    let starts = operands.clone().filter(|&at| !is_test(at)).chain(operands.rev().take(1));
    let mut calls = starts.map(|at| [&arguments[..at], &["--".into()], &arguments[at..]].concat());
    let call = calls.find(|call| parser.try_get_matches_from_mut(call).is_ok())?;
    let words = call[1..].iter().map(|word| word.to_string_lossy()).collect_vec();
    let call = shlex::try_join(words.iter().map(AsRef::as_ref)).ok()?;
    Some(Error::Usage(format!("put `--` before your program:\n  numtab {call}")))
}
