//! The rows of a failure report that show the input, the expected output and the actual one.

use super::excerpt;
use crate::diagnosis::{MAX_SMALL_LEN, is_large};
use crate::judge::{JudgedInput, Judgement, Verdict};
use crate::text::{ELLIPSIS, escape_bytes, quote};
use crate::verify::checker::Difference;

/// How many bytes an excerpt shows on either side of the first difference.
const EXCERPT_RADIUS: usize = 40;

/// A caret past this column would be useless, since a terminal would wrap the row above it.
const MAX_CARET_COLUMN: usize = 80;

/// The width of a row's label, such as `expected: `.
const LABEL_WIDTH: usize = 10;

pub fn format_comparison(judged: &JudgedInput) -> String {
    let JudgedInput { checker, judgement: Judgement { run, verdict } } = judged;
    let (len, is_large) = (checker.input.len(), is_large(judged));
    let input = match is_large {
        true => format!("input:    {len} bytes\n"),
        false => format!("input:    {} (length {len})\n", quote(&checker.input, MAX_SMALL_LEN)),
    };
    let outputs = match verdict {
        Verdict::WrongAnswer(difference) => format_wrong_answer(judged, difference),
        Verdict::TimeLimitExceeded => String::new(),
        _ if is_large => String::new(),
        _ => {
            format_outputs(quote(&checker.answer, MAX_SMALL_LEN), quote(&run.stdout, MAX_SMALL_LEN))
        }
    };
    let mut stream = excerpt::of_stream("stderr", &run.stderr);
    // A JVM that cannot start says why on its standard output.
    let is_stdout_shown = !is_large && run.stdout.len() <= MAX_SMALL_LEN;
    if stream.is_empty() && matches!(verdict, Verdict::RuntimeError(_)) && !is_stdout_shown {
        stream = excerpt::of_stream("stdout", &run.stdout);
    }
    input + &outputs + &stream
}

fn format_outputs(expected: String, found: String) -> String {
    format!("expected: {expected}\nfound:    {found}\n")
}

/// Both outputs, whole or in excerpts, and a caret under the first byte of `found` that differs.
fn format_wrong_answer(judged: &JudgedInput, difference: &Difference) -> String {
    let (answer, stdout) = (&judged.checker.answer, &judged.judgement.run.stdout);
    let Difference { answer_offset, output_offset, .. } = *difference;
    let is_whole = !is_large(judged)
        && output_offset <= MAX_CARET_COLUMN
        && escape_bytes(&stdout[..output_offset]).len() <= MAX_CARET_COLUMN;
    let quote_output = if is_whole { Quotation::from_start } else { Quotation::around };
    let (expected, found) =
        (quote_output(answer, answer_offset), quote_output(stdout, output_offset));
    let indent = " ".repeat(LABEL_WIDTH + found.caret_column);
    format_outputs(expected.text, found.text) + &indent + "^\n"
}

struct Quotation {
    text: String,
    /// How many characters of `text` precede the byte that differs.
    caret_column: usize,
}

impl Quotation {
    fn from_start(output: &[u8], offset: usize) -> Quotation {
        let caret_column = "`".len() + escape_bytes(&output[..offset]).len();
        Quotation { text: quote(output, MAX_SMALL_LEN), caret_column }
    }

    fn around(output: &[u8], offset: usize) -> Quotation {
        let start = offset.saturating_sub(EXCERPT_RADIUS);
        let ellipsis = if start > 0 { ELLIPSIS } else { "" };
        let quoted = quote(&output[start..], 2 * EXCERPT_RADIUS);
        Quotation {
            text: format!("{ellipsis}{quoted} (from byte {start} of {})", output.len()),
            caret_column: ellipsis.len() + "`".len() + escape_bytes(&output[start..offset]).len(),
        }
    }
}
