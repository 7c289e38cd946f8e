//! Reads the comments among a font's codes, which may name them, as in `0x76, // H`.

use std::ops::Range;

use itertools::Itertools;

use crate::generator::infer::font::{Entry, Font, Label};
use crate::generator::infer::glyph_name::glyph_name;
use crate::generator::infer::lexer::{Source, lex};
use crate::generator::infer::note::{Note, Remark};
use crate::generator::infer::recogniser;
use crate::generator::infer::syntax::{LeadingZero, Number, unescape};
use crate::generator::infer::vocabulary::{COMMENT_OPENERS, NAME_LEADS};

/// A name that the source gives to an entry.
#[derive(Clone, Copy)]
pub struct Mention {
    pub name: char,
    pub style: Style,
}

/// How the source writes that name.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// As in `// H`.
    Bare,
    /// As in `// 'H'`.
    Quoted,
    /// As in `SEG_H`, where the entry is that constant.
    Constant,
}

/// What a comment starts with.
#[derive(Clone, Copy, Default)]
struct Gist {
    /// What its first word names.
    name: Option<Mention>,
    /// Its first word as a number, such as the 17 of `// 17: H`.
    number: Option<u32>,
    /// What the word after that number names.
    name_after_number: Option<Mention>,
}

/// What the comment of each entry names, in a font that has the digits.
///
/// The comments count only if those beside the ten digits name the digits. Those ten also show on
/// which side the comments stand, and whether they start with an index or a code point.
pub fn vouched_names(source: &Source<'_>, font: &Font) -> Vec<Option<Mention>> {
    let index_of = |entry: &Entry| match &entry.label {
        Label::Index(index) => u32::try_from(*index).ok(),
        Label::Name(name) if font.is_ascii => name.parse().ok(),
        _ => None,
    };
    let names_on = |gists: Vec<Gist>| {
        let rows = font.entries.iter().map(index_of).zip(gists).collect_vec();
        let digits = rows
            .iter()
            .filter_map(|&(index, gist)| Some((char::from_digit(index?, 10)?, index, gist)));
        let after_number = |index: Option<u32>, gist: Gist| {
            let point = gist.number.and_then(char::from_u32);
            let is_own = |Mention { name, .. }: &Mention| {
                gist.number == index || point.is_some_and(|point| point.eq_ignore_ascii_case(name))
            };
            gist.name_after_number.filter(is_own)
        };
        let names_digits = digits.clone().all(|(digit, index, gist)| {
            gist.name.iter().chain(&after_number(index, gist)).any(|found| found.name == digit)
        });
        let is_numbered = digits.clone().all(|(_, _, gist)| gist.number.is_some());
        let name = |&(index, gist): &(Option<u32>, Gist)| {
            after_number(index, gist).filter(|_| is_numbered).or(gist.name)
        };
        (names_digits && digits.count() >= 10).then(|| rows.iter().map(name).collect())
    };
    let [before, after] = gists(source, font).map(names_on);
    after.or(before).unwrap_or_else(|| vec![None; font.entries.len()])
}

/// What the comment of each entry names, in a table that has no digits to show on which side the
/// comments stand. It takes the side where more names fit the codes' shapes, or else where there
/// are more names.
pub fn names(source: &Source<'_>, table: &Font) -> Vec<Option<Mention>> {
    let name = |gist: &Gist| gist.name_after_number.or(gist.name);
    let [before, after] = gists(source, table).map(|side| side.iter().map(name).collect_vec());
    let count = |names: &[Option<Mention>]| names.iter().flatten().count();
    let fits = |(found, entry): &(&Option<Mention>, &Entry)| {
        found.is_some_and(|found| recogniser::draws(&table.wiring, entry.code, found.name))
    };
    let score = |names: &[_]| [names.iter().zip(&table.entries).filter(fits).count(), count(names)];
    // A comment above a list may be a heading, so those before the codes count only if most codes
    // have one.
    let stand_before = score(&before) > score(&after) && count(&before) * 2 > before.len();
    if stand_before { before } else { after }
}

/// A note on the first `//` comment that ends in a backslash, on the font's lines or the one before.
/// It is easily written beside that glyph. GCC and Clang join the lines even if blanks follow it.
pub fn note_on_backslash(source: &Source<'_>, font: &Font) -> Option<Note> {
    let (first, last) = font.code_lines(&source.tokens)?;
    let (line, _) = (1..=last).zip(source.text.lines()).find(|&(line, text)| {
        let has_slashes = |comment: Range<usize>| text[comment].starts_with("//");
        let is_continued = line + 1 >= first && text.trim_end().ends_with('\\');
        is_continued && lex::comments(text, source.dialect).into_iter().any(has_slashes)
    })?;
    Some(Remark::continued_comment().on(line))
}

/// The gist of the comment before each entry, and then that of the comment after each.
fn gists(source: &Source<'_>, font: &Font) -> [Vec<Gist>; 2] {
    let places = font.entries.iter().map(|entry| entry.at).sorted().dedup().collect_vec();
    let sides =
        [comments_before(source, &places, font.rows.start), comments_after(source, &places)];
    sides.map(|comments| {
        let comment = |entry: &Entry| comments[places.partition_point(|&at| at < entry.at)];
        font.entries.iter().map(|entry| comment(entry).map_or_default(Gist::of)).collect()
    })
}

/// For each of the codes at `places`, the first comment on its line before the next code.
fn comments_after<'a>(source: &Source<'a>, places: &[usize]) -> Vec<Option<&'a str>> {
    let mut comments = Vec::new();
    // A comment after several codes on one line is about all of them, and so names none.
    let mut shares_comment = false;
    for (row, &at) in places.iter().enumerate() {
        let next = places.get(row + 1).map_or(source.text.len(), |&at| source.bytes_of(at).start);
        let gap = source.text.get(source.bytes_of(at).end..next).unwrap_or_default();
        let rest_of_line = gap.split('\n').next().unwrap_or_default();
        let comment = lex::comments(rest_of_line, source.dialect).into_iter().next();
        comments.push(comment.clone().filter(|_| !shares_comment).map(|place| &gap[place]));
        shares_comment = comment.is_none() && rest_of_line.len() == gap.len();
    }
    comments
}

/// For each of the codes at `places`, the last comment before it, unless that ends the line of the
/// code before. The first row starts with the token at `first`.
fn comments_before<'a>(
    source: &Source<'a>,
    places: &[usize],
    first: usize,
) -> Vec<Option<&'a str>> {
    let earlier = [first.checked_sub(1)].into_iter().chain(places.iter().copied().map(Some));
    let comment = |(earlier, &at): (Option<usize>, &usize)| {
        let start = earlier.map_or(0, |earlier| source.bytes_of(earlier).end);
        let gap = source.text.get(start..source.bytes_of(at).start)?;
        let place = lex::comments(gap, source.dialect).pop()?;
        let ends_earlier_line = gap.find('\n').is_some_and(|end| end > place.start);
        (earlier.is_none() || !ends_earlier_line).then(|| &gap[place])
    };
    earlier.zip(places).map(comment).collect()
}

impl Gist {
    fn of(comment: &str) -> Gist {
        let first = Word::first_of(without_marks(comment));
        let number = Number::parse(first.text, LeadingZero::Decimal).filter(|_| !first.is_quoted);
        let mut second = Word::first_of(first.rest);
        if NAME_LEADS.contains(&second.text) && !second.is_quoted && !second.rest.trim().is_empty()
        {
            second = Word::first_of(second.rest);
        }
        Gist {
            name: first.name(),
            number: number.map(|number| number.value),
            name_after_number: number.and(second.name()),
        }
    }
}

/// What a comment says, without what opens and closes it, such as `///<`.
fn without_marks(comment: &str) -> &str {
    let opener = COMMENT_OPENERS.iter().find(|opener| comment.starts_with(**opener)).unwrap_or(&"");
    let text = comment[opener.len()..].trim_end();
    let text = text.trim_suffix("*/");
    let plain = text.trim_start_matches(|c| opener.ends_with(c) || matches!(c, '!' | '<'));
    // The mark after the opener is dropped, as in `//! H`, unless it is all that the comment says.
    // Then it is the name, as in `//!`.
    if plain.starts_with(char::is_whitespace) && !plain.trim().is_empty() { plain } else { text }
}

/// A word of a comment, without the quotes or brackets around it and the punctuation after it.
struct Word<'a> {
    text: &'a str,
    is_quoted: bool,
    /// The comment after it.
    rest: &'a str,
}

impl<'a> Word<'a> {
    fn first_of(comment: &'a str) -> Word<'a> {
        let comment = comment.trim_start();
        let within = |open: char, close: char| {
            let inside = comment.strip_prefix(open)?;
            // The first character may be the closing one, bare or escaped, as in `'''` and `"\""`.
            let skipped = if inside.starts_with(&format!("\\{close}{close}")) { 2 } else { 1 };
            let (len, _) = inside.char_indices().skip(skipped).find(|&(_, c)| c == close)?;
            let is_quoted = open == close;
            Some(Word { text: &inside[..len], is_quoted, rest: &inside[len + 1..] })
        };
        let pairs = [('\'', '\''), ('"', '"'), ('`', '`'), ('(', ')'), ('[', ']'), ('<', '>')];
        pairs.into_iter().find_map(|(open, close)| within(open, close)).unwrap_or_else(|| {
            let is_plain = comment.starts_with(char::is_alphanumeric);
            let is_end = |c: char| c.is_whitespace() || (is_plain && ",:;=(".contains(c));
            let (text, rest) = comment.split_at(comment.find(is_end).unwrap_or(comment.len()));
            let text = text.strip_suffix('.').filter(|_| is_plain).unwrap_or(text);
            Word { text, is_quoted: false, rest: rest.trim_prefix([':', ',']) }
        })
    }

    fn name(&self) -> Option<Mention> {
        let (text, style) = match self.is_quoted {
            true => (String::from_utf8(unescape(self.text)).ok()?, Style::Quoted),
            false => (self.text.split_whitespace().join(""), Style::Bare),
        };
        Some(Mention { name: glyph_name(&text)?, style })
    }
}
