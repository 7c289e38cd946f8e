//! Rewrites the two things that judging systems pass and clap cannot be told about.
//!
//! - testlib spells its flag `-appes` with one dash.
//! - An ICPC package may append any arguments of its own, which are no business of numtab's.

use std::ffi::{OsStr, OsString};
use std::path::Path;

/// The program's name and the command's.
const HEAD_LEN: usize = 2;

/// PROBLEM INPUT ANSWER FEEDBACK_DIR.
const CHECK_OPERANDS: usize = 4;

/// PROBLEM.
const VALIDATE_OPERANDS: usize = 1;

pub fn adapt(arguments: &mut Vec<OsString>) {
    match arguments.get(1).and_then(|command| command.to_str()) {
        Some("check") => match icpc_call_len(arguments, CHECK_OPERANDS) {
            Some(len) if is_help(&arguments[len..]) => {}
            Some(len) => arguments.truncate(len),
            None => respell_appes(arguments),
        },
        Some("validate") => match icpc_call_len(arguments, VALIDATE_OPERANDS) {
            Some(len) if is_help(&arguments[len..]) => {}
            Some(len) if starts_with_file(&arguments[len..]) => arguments.truncate(len + 1),
            Some(len) => arguments.truncate(len),
            None => {}
        },
        _ => {}
    }
}

/// How many arguments it takes to name the ICPC protocol and give `operands` operands.
///
/// `None` if they never do, or if `--` says that the rest are operands too.
fn icpc_call_len(arguments: &[OsString], operands: usize) -> Option<usize> {
    let mut is_icpc = false;
    let mut found = 0;
    for at in HEAD_LEN..arguments.len() {
        let argument = &arguments[at];
        if argument == "--" || arguments.get(at + 1).is_some_and(|next| next == "--") {
            return None;
        }
        if argument == "--protocol=icpc"
            || (arguments[at - 1] == "--protocol" && argument == "icpc")
        {
            is_icpc = true;
        } else if !is_flag(argument) {
            found += 1;
        }
        if is_icpc && found >= operands {
            return Some(at + 1);
        }
    }
    None
}

fn is_help(rest: &[OsString]) -> bool {
    rest == ["--help"] || rest == ["-h"]
}

/// Whether `rest` starts with `validate`'s FILE. A mistyped one must stay an error, and a real one
/// must not be passed over.
fn starts_with_file(rest: &[OsString]) -> bool {
    match rest {
        [only] if !is_flag(only) && !only.as_encoded_bytes().contains(&b'=') => true,
        [first, ..] => Path::new(first).is_file(),
        [] => false,
    }
}

fn is_flag(argument: &OsStr) -> bool {
    argument.as_encoded_bytes().starts_with(b"-")
}

fn respell_appes(arguments: &mut [OsString]) {
    for argument in arguments.iter_mut().take_while(|argument| *argument != "--") {
        if argument == "-appes" || argument == "-APPES" {
            *argument = "--appes".into();
        }
    }
}
