//! Shows a bounded part of what a program wrote to one of its streams.

use itertools::Itertools;

/// How many lines are shown. A sanitizer and Java name the cause in their first lines. Python names
/// it in its last, and so does any program that has written debugging output before.
const FIRST_LINES: usize = 10;
const LAST_LINES: usize = 8;

/// How many characters are shown of each end of a long line.
const SHOWN_END_LEN: usize = 100;

/// The first and last lines of `written`, under the `stream`'s name. It is empty if they are blank.
pub fn of_stream(stream: &str, written: &[u8]) -> String {
    let text = String::from_utf8_lossy(written);
    let mut lines = text.trim().lines().collect_vec();
    let heading = match lines.len() {
        0 => String::new(),
        count if count <= FIRST_LINES + LAST_LINES => format!("{stream}:\n"),
        count => {
            lines.splice(FIRST_LINES..count - LAST_LINES, ["..."]);
            format!("{stream}, its first and last lines:\n")
        }
    };
    lines.iter().fold(heading, |excerpt, line| excerpt + "  " + &both_ends(line) + "\n")
}

/// The first line that is not blank, without its line end.
pub fn first_line(stderr: &[u8]) -> String {
    both_ends(String::from_utf8_lossy(stderr).trim().lines().next().unwrap_or_default())
}

/// A message may start a long line, or follow debugging output that has no line end.
fn both_ends(line: &str) -> String {
    let characters: Vec<char> = line.chars().collect();
    if characters.len() <= 2 * SHOWN_END_LEN {
        return line.to_owned();
    }
    let start = String::from_iter(&characters[..SHOWN_END_LEN]);
    let end = String::from_iter(&characters[characters.len() - SHOWN_END_LEN..]);
    format!("{start} ... {end}")
}
