//! Cuts source code of any language into tokens, in one pass, and drops its comments.

use std::ops::Range;

use super::dialect::{Dialect, Directive, Language, is_data};
use crate::generator::infer::syntax::{Kind, Notation, Number, Token, is_word_char, literal};
use crate::generator::infer::vocabulary::{
    ASSIGNING_OPERATORS, DIRECTIVES, LONG_MARKS, QUOTE_PREFIXES,
};

/// What stands at the start of some text, and how many bytes it takes.
struct Lexeme {
    len: usize,
    meaning: Meaning,
}

enum Meaning {
    Nothing,
    Comment,
    One(Kind),
    /// A byte string, which is a number for each byte.
    Bytes(Vec<u8>),
}

impl Lexeme {
    fn one(len: usize, kind: Kind) -> Lexeme {
        Lexeme { len, meaning: Meaning::One(kind) }
    }
}

/// The tokens of `text`, which must have LF line ends.
pub fn tokens(text: &str, dialect: Dialect) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut at, mut line, mut starts_line) = (0, 1, true);
    while at < text.len() {
        let (before, rest) = text.split_at(at);
        let last = before.chars().next_back().unwrap_or(' ');
        let Lexeme { len, meaning } = lexeme(rest, last, starts_line, dialect);
        let source = &rest[..len];
        let mut push = |kind: Kind| {
            tokens.push(Token { kind, source, line, starts_line });
            starts_line = false;
        };
        match meaning {
            Meaning::Nothing | Meaning::Comment => {
                starts_line |= source.contains('\n') && last != '\\'
            }
            Meaning::One(kind) => push(kind),
            Meaning::Bytes(bytes) => {
                let notation =
                    if source.contains("\\x") { Notation::Radix(16) } else { Notation::Other };
                let numbers = bytes.into_iter().map(|byte| Number::new(byte.into(), notation));
                numbers.map(Kind::Number).for_each(push);
            }
        }
        line += source.bytes().filter(|&byte| byte == b'\n').count();
        at += len;
    }
    tokens
}

/// Where the comments are in `text`, which is the gap between two tokens. A comment before a
/// directive may belong to code that the directive rules out, so it is not listed.
pub fn comments(text: &str, dialect: Dialect) -> Vec<Range<usize>> {
    let mut comments = Vec::new();
    let mut at = 0;
    while at < text.len() {
        let (before, rest) = text.split_at(at);
        let last = before.chars().next_back().unwrap_or(' ');
        let Lexeme { len, meaning } = lexeme(rest, last, last.is_whitespace(), dialect);
        match meaning {
            Meaning::Comment => comments.push(at..at + len),
            Meaning::One(Kind::Directive) => comments.clear(),
            _ => {}
        }
        at += len;
    }
    comments
}

/// What stands at the start of `rest`. `last` is the character before it.
fn lexeme(rest: &str, last: char, starts_line: bool, dialect: Dialect) -> Lexeme {
    directive(rest, starts_line, dialect)
        .or_else(|| skipped(rest, last, dialect))
        .or_else(|| string(rest, last, dialect))
        .unwrap_or_else(|| word_or_mark(rest, last, dialect))
}

/// `text` with a line end in place of each comment of C's kinds, each docstring and each `#`
/// comment that follows code.
pub fn without_common_comments(text: &str) -> String {
    let mut code = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.find(['/', '#', '"', '\'']) {
        code.push_str(&rest[..at]);
        rest = &rest[at..];
        let may_be_directive = rest.starts_with('#')
            && code
                .trim_end_matches([' ', '\t'])
                .chars()
                .next_back()
                .is_none_or(|last| last == '\n');
        let len = match skipped(rest, ' ', Dialect::default()).filter(|_| !may_be_directive) {
            Some(comment) => {
                code.push('\n');
                comment.len
            }
            None => {
                let len = quoted(rest).map_or(1, |string| string.len);
                code.push_str(&rest[..len]);
                len
            }
        };
        rest = &rest[len..];
    }
    code + rest
}

/// What each string or character in a [`Kind::Text`] stands for.
pub fn texts(token: &Token<'_>) -> impl Iterator<Item = String> {
    let parts = tokens(token.source, Dialect::default()).into_iter();
    let strings =
        parts.filter(|part| part.kind == Kind::Text).filter_map(|part| quoted(part.source));
    strings.map(|string| String::from_utf8_lossy(&literal::unescape(&string.inside)).into_owned())
}

fn len_while(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(c)).unwrap_or(text.len())
}

/// Reads one of C's directives, or Verilog's `define`, if `rest` starts with one.
fn directive(rest: &str, starts_line: bool, dialect: Dialect) -> Option<Lexeme> {
    const DEFINE: &str = "define";
    if rest.strip_prefix('`').is_some_and(|after| after.starts_with(DEFINE)) {
        return Some(Lexeme::one(1 + DEFINE.len(), Kind::Define));
    }
    if !(rest.starts_with('#') && starts_line && dialect.has_preprocessor) {
        return None;
    }
    let line = rest.lines().next()?;
    match Directive::parse(line)?.name {
        DEFINE => Some(Lexeme::one(line.find(DEFINE)? + DEFINE.len(), Kind::Define)),
        name if DIRECTIVES.contains(&name) => {
            // The directive stops before a block comment, since that may go on past this line.
            Some(Lexeme::one(line.find("/*").unwrap_or(line.len()), Kind::Directive))
        }
        _ => None,
    }
}

/// Reads white space, a comment or a docstring, if `rest` starts with one.
fn skipped(rest: &str, last: char, dialect: Dialect) -> Option<Lexeme> {
    let through = |opener: &str, closer: &str| {
        let inside = rest.strip_prefix(opener)?;
        Some(inside.find(closer).map_or(rest.len(), |len| opener.len() + len + closer.len()))
    };
    let first = rest.chars().next()?;
    let len = match first {
        _ if first.is_whitespace() => Some(first.len_utf8()),
        // A backslash only joins two lines, and a backtick only starts the name of a Verilog macro.
        '\\' | '`' => Some(1),
        '/' => match dialect.language {
            // A source may be cut as Python only on trial, and its block comments are then no code.
            Language::Python => through("/*", "*/"),
            Language::Rust => nested_comment_len(rest).or_else(|| through("//", "\n")),
            _ => through("/*", "*/").or_else(|| through("//", "\n")),
        },
        '#' if !rest.starts_with("#[") => through("#", "\n"),
        // After a variable, this is C's decrement.
        '-' if dialect.has_dash_comments && !last.is_alphabetic() && last != ']' => {
            through("--", "\n")
        }
        ';' | '@' if dialect.is_assembler() => through(&rest[..1], "\n"),
        '"' | '\'' => through("\"\"\"", "\"\"\"").or_else(|| through("'''", "'''")),
        _ => None,
    }?;
    let is_comment = len > first.len_utf8() && !matches!(first, '"' | '\'');
    Some(Lexeme { len, meaning: if is_comment { Meaning::Comment } else { Meaning::Nothing } })
}

/// The length of the block comment that starts `rest`, with the comments that it holds.
fn nested_comment_len(rest: &str) -> Option<usize> {
    let mut unread = rest.strip_prefix("/*")?.as_bytes();
    let mut depth: usize = 1;
    while depth > 0 {
        (depth, unread) = match unread {
            [b'/', b'*', after @ ..] => (depth + 1, after),
            [b'*', b'/', after @ ..] => (depth - 1, after),
            [_, after @ ..] => (depth, after),
            [] => break,
        };
    }
    Some(rest.len() - unread.len())
}

/// A literal such as `b'text'` or `7x"3F"`.
struct Quoted {
    /// VHDL's count of bits.
    width: Option<u8>,
    /// The letters before the quote, such as `b`, in lower case.
    prefix: String,
    /// Without each backslash and line end that continues it on the next line.
    inside: String,
    len: usize,
}

/// The literal in quotes that starts `rest`. One that is not closed ends with its line.
fn quoted(rest: &str) -> Option<Quoted> {
    const MAX_HEAD_LEN: usize = 3;
    let head_len = rest.bytes().take(MAX_HEAD_LEN).take_while(u8::is_ascii_alphanumeric).count();
    let (head, body) = rest.split_at(head_len);
    let quote = body.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let (width, prefix) = head.split_at(len_while(head, |c| c.is_ascii_digit()));
    let prefix = prefix.to_ascii_lowercase();
    let is_known = match width {
        "" => prefix.is_empty() || QUOTE_PREFIXES.contains(&&*prefix),
        _ => quote == '"' && !prefix.is_empty(),
    };
    let mut is_escaped = false;
    let is_end = |c: char| {
        let ends = (c == '\n' || c == quote) && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        ends
    };
    let inside = is_known.then(|| body[1..].split(is_end).next())??;
    let is_closed = body[1 + inside.len()..].starts_with(quote);
    let len = head_len + 1 + inside.len() + usize::from(is_closed);
    Some(Quoted { width: width.parse().ok(), prefix, inside: inside.replace("\\\n", ""), len })
}

fn string(rest: &str, last: char, dialect: Dialect) -> Option<Lexeme> {
    if rest.starts_with('\'') && is_no_quote(rest, last) {
        return None;
    }
    let Quoted { width, prefix, inside, len } = quoted(rest)?;
    let digits = inside.replace('_', "");
    let has_radix = dialect.is_assembler() || width.is_some();
    let number = match prefix.as_str() {
        "x" | "h" => literal::in_radix(&digits, 16),
        "d" if has_radix => literal::in_radix(&digits, 10),
        "o" if has_radix => literal::in_radix(&digits, 8),
        _ => Number::from_bits(&digits).filter(|bits| (4..=8).contains(&bits.width)),
    };
    if let Some(number) = number {
        let width = width.unwrap_or(number.width);
        let is_bit_string = rest[..len].ends_with('"');
        return Some(Lexeme::one(len, Kind::Number(Number { width, is_bit_string, ..number })));
    }
    let bytes = literal::unescape(&inside);
    let is_no_text = str::from_utf8(&bytes).is_err();
    let is_bytes = inside.contains("\\x") || is_no_text || (prefix == "b" && bytes.len() > 1);
    let meaning = if is_bytes { Meaning::Bytes(bytes) } else { Meaning::One(Kind::Text) };
    Some(Lexeme { len, meaning })
}

/// Whether the apostrophe that starts `rest` is a Rust lifetime's, a VHDL attribute's, a Verilog
/// number's or a SystemVerilog list's.
fn is_no_quote(rest: &str, last: char) -> bool {
    let starts_list = rest.starts_with("'{") && !rest.starts_with("'{'");
    is_word_char(last) || matches!(last, '&' | '<') || unsized_len(rest).is_some() || starts_list
}

/// The length of a Verilog number with no width, such as `'h3F`.
fn unsized_len(rest: &str) -> Option<usize> {
    let len = 1 + len_while(rest.strip_prefix('\'')?, is_word_char);
    let is_number = rest[len..].starts_with([';', ',', ':', '}'])
        && Number::parse(&rest[..len], Default::default()).is_some();
    is_number.then_some(len)
}

/// The length of the word that starts `rest` with a digit.
fn numeral_len(rest: &str) -> usize {
    let len = len_while(rest, |c| is_word_char(c) || matches!(c, '\'' | '.' | '#'));
    // Verilog allows blanks after the base, as in `7'b 0111111`.
    let ends_in_base = rest[..len].rfind('\'').is_some_and(|apostrophe| apostrophe + 2 == len);
    if ends_in_base && !rest[..len].ends_with(|c: char| c.is_ascii_digit()) {
        let digits = rest[len..].trim_start_matches([' ', '\t']);
        return rest.len() - digits.len() + len_while(digits, is_word_char);
    }
    // A `#` belongs to the number only in VHDL's `16#3F#`. Otherwise it starts a comment, as in
    // `63#zero`.
    match rest[..len].split_once('#') {
        Some((number, comment)) if !comment.ends_with('#') => number.len(),
        _ => len,
    }
}

fn word_or_mark(rest: &str, last: char, dialect: Dialect) -> Lexeme {
    let first = rest.chars().next().unwrap_or_default();
    let after_first = &rest[first.len_utf8()..];
    let is_inner = |c: char| is_word_char(c) || (dialect.is_assembler() && c == '.');
    let len = match first {
        '0'..='9' => numeral_len(rest),
        '\'' if !is_word_char(last) => unsized_len(rest).unwrap_or(0),
        '$' => 1 + len_while(after_first, is_word_char),
        '.' | '%' if dialect.is_assembler() => 1 + len_while(after_first, is_word_char),
        _ if is_word_char(first) => first.len_utf8() + len_while(after_first, is_inner),
        _ => 0,
    };
    if len == 0 {
        // In this order, `<<=` is found before `<<`.
        let long =
            ASSIGNING_OPERATORS.iter().chain(LONG_MARKS).find(|mark| rest.starts_with(**mark));
        return Lexeme::one(long.map_or(first.len_utf8(), |mark| mark.len()), Kind::Mark);
    }
    let word = &rest[..len];
    let kind = match Number::parse(word, dialect.leading_zero) {
        Some(number) => Kind::Number(number),
        None if dialect.is_assembler() && is_data(word) => Kind::Data,
        None => Kind::Word,
    };
    Lexeme::one(len, kind)
}
