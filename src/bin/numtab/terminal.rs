//! Every message for a person goes through here.
//!
//! Messages quote paths, arguments, files and other programs' output, so control characters are
//! spelled out before a terminal could act on them.
//! Data that a command is asked for goes through `streams::print`, and stays exact.

use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstyle::{AnsiColor, Style};

use crate::error::Error;
use crate::io::streams;

/// Writes to the standard error. If that fails, there is nowhere left to say so.
pub fn note(text: impl Display) {
    let _ = io::stderr().write_all(escaped(text).as_bytes());
}

/// Writes to the standard output. A closed pipe is forgiven, since the exit code still has to tell.
pub fn report(text: impl Display) -> Result<(), Error> {
    forgiving_closed_pipe(streams::print(escaped(text)))
}

/// Some words that say how a program did.
pub enum Grade<'a> {
    Good(&'a str),
    Bad(&'a str),
}

/// As [`report`], with a `grade` in colour where the output is a terminal that wants it.
pub fn report_grade(
    before: impl Display,
    grade: Grade<'_>,
    after: impl Display,
) -> Result<(), Error> {
    let (colour, words) = match grade {
        Grade::Good(words) => (AnsiColor::Green, words),
        Grade::Bad(words) => (AnsiColor::Red, words),
    };
    // anstream alone would colour even a dumb terminal, if the variable `CI` is set.
    let style = if is_dumb_terminal() { Style::new() } else { colour.on_default().bold() };
    let text = format!("{}{style}{}{style:#}{}", escaped(before), escaped(words), escaped(after));
    let mut stdout = anstream::stdout();
    let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    forgiving_closed_pipe(written.map_err(Error::output))
}

fn forgiving_closed_pipe(written: Result<(), Error>) -> Result<(), Error> {
    match written {
        Err(Error::ClosedPipe) => Ok(()),
        other => other,
    }
}

/// Rewrites one line of a terminal, if there is one that can.
pub fn progress(text: impl Display) {
    const ERASE_LINE: &str = "\r\x1b[K";
    if io::stderr().is_terminal() && !is_dumb_terminal() {
        let _ = write!(io::stderr(), "{ERASE_LINE}{}", escaped(text));
    }
}

fn is_dumb_terminal() -> bool {
    env::var_os("TERM").is_some_and(|name| name == "dumb")
}

/// `text` with every control character spelled out, but for those that lay it out.
fn escaped(text: impl Display) -> String {
    let mut safe = String::new();
    for character in text.to_string().chars() {
        match character {
            '\n' | '\t' => safe.push(character),
            '\r' => safe.push_str("\\r"),
            _ if character.is_control() => safe += &format!("\\x{:02x}", u32::from(character)),
            _ => safe.push(character),
        }
    }
    safe
}
