//! Works out a source's dialect, before it is cut into tokens.

use itertools::Itertools;

use super::dialect::{Dialect, Directive, Language, is_data};
use super::{language, lex};
use crate::generator::infer::syntax::{LeadingZero, Number, is_word_char};

/// Judges by the source's code alone. The words in a comment could be mistaken for code, so the
/// kinds of comment that are the same in every dialect are removed first.
pub fn dialect(source: &str) -> Dialect {
    let code = lex::without_common_comments(source);
    let is_assembler = code.lines().any(lists_bytes);
    let is_like_c = code.contains('{') && code.contains(';');
    let is_like_python = code.contains('=') && !code.contains(';') && !is_assembler;
    let has_bare = |name: &str| code.lines().any(|line| is_bare(line, name));
    let has_conditional = || has_bare("endif") && (!is_like_python || has_bare("else"));
    let dialect = Dialect {
        has_preprocessor: code.lines().any(is_surely_directive) || has_conditional(),
        has_dash_comments: !is_like_c || code.lines().any(has_dash_comment),
        ..Dialect::default()
    };
    let language =
        if is_assembler { Language::Assembler } else { language::recognise(source, dialect) };
    Dialect { language, ..dialect }
}

/// Whether a line has a `--` that starts a comment, and is not C's decrement. A decrement follows
/// its variable, or else a `;` or a closing bracket comes later on the line.
fn has_dash_comment(line: &str) -> bool {
    line.split_once("--").is_some_and(|(before, after)| {
        !before.ends_with(is_word_char) && !after.contains([';', ')', ']'])
    })
}

/// Whether a line is an assembler's, such as `font: DB 03FH` or `.byte TOP`.
fn lists_bytes(line: &str) -> bool {
    let is_byte = |word: &str| {
        let first = word.split([',', ';']).next().unwrap_or_default().trim_start_matches('~');
        Number::parse(first, LeadingZero::Decimal).is_some() || first.get(1..2) == Some("'")
    };
    let words = line.split([' ', '\t', ':']).filter(|word| !word.is_empty()).take(3);
    words.tuple_windows().any(|(word, next)| {
        let takes_byte = is_data(word) || word.eq_ignore_ascii_case("equ");
        (takes_byte && is_byte(next)) || (word == ".byte" && next.starts_with(is_word_char))
    })
}

/// Whether a line is a directive of C's that could not be a `#` comment in Python or a shell
/// script.
fn is_surely_directive(line: &str) -> bool {
    Directive::parse(line).is_some_and(|Directive { name, argument }| match name {
        "ifdef" | "ifndef" => !argument.is_empty() && argument.chars().all(is_word_char),
        "include" => argument.starts_with(['<', '"']),
        "define" => line.contains("#define") || argument.starts_with(char::is_uppercase),
        _ => false,
    })
}

/// Whether a line is the directive `name`, with nothing after it.
fn is_bare(line: &str, name: &str) -> bool {
    Directive::parse(line).is_some_and(|line| line.name == name && line.argument.is_empty())
}
