//! Changes each token of a sample's font in several ways. For each such mutant, `infer` must give the
//! right table, a note or a refusal.
//!
//! The samples are cut and their numbers are read here, with no code of the crate's. A token is a
//! code if it has the value of a glyph that the sample's table file lists.

use std::collections::HashSet;
use std::mem::discriminant;
use std::ops::Range;

use itertools::Itertools;
use numtab::generator::{Inference, Table};

use super::samples::Sample;

/// What a token of a sample is there for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Code(u8),
    /// The index or the character that a code belongs to.
    Key(Key),
    /// A level, a mask or a bit's number, which is a piece of a code.
    Piece,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Key {
    Index(usize),
    Character(char),
}

struct Token {
    line: usize,
    place: Range<usize>,
    role: Role,
}

/// What a mutant's table must be, if it comes without a note.
#[derive(Debug)]
enum Right {
    /// No table is. The source now computes something, or lacks something.
    Nothing,
    /// The mutant means the same as the sample, or nothing at all.
    Unchanged,
    CodeReplaced {
        old: u8,
        new: u8,
    },
    /// The last item of a list may go, and an assembler's line may be empty.
    CodeGone(u8),
    Rekeyed {
        old: Key,
        new: Key,
    },
}

struct Mutant {
    source: String,
    right: Right,
}

/// A code that no sample has, and an index past all of theirs.
const NEW_CODE: u8 = 0x49;
const NEW_INDEX: usize = 20;

fn number(text: &str) -> Option<u32> {
    let text = text.replace(['_', '\\'], "").replace("u8", "");
    let prefixes = [
        ("0x", 16),
        ("x\"", 16),
        ("b\"x", 16),
        ("\"x", 16),
        ("16#", 16),
        ("$", 16),
        ("4'h", 16),
        ("7'h", 16),
        ("8'h", 16),
        ("0b", 2),
        ("B", 2),
        ("%", 2),
        ("b'", 2),
        ("4'b", 2),
        ("7'b", 2),
        ("7b\"", 2),
        ("\"", 2),
        ("4'd", 10),
        ("'d", 10),
        ("0", 8),
        ("", 10),
    ];
    let with_suffix =
        text.strip_suffix('H').and_then(|digits| u32::from_str_radix(digits, 16).ok());
    with_suffix.or_else(|| {
        prefixes.into_iter().find_map(|(prefix, radix)| {
            let digits = text.strip_prefix(prefix)?.replace(['"', '\'', '#', 'U', ' '], "");
            u32::from_str_radix(&digits, radix).ok()
        })
    })
}

/// Where each token of a line is, up to its comment.
fn cut(line: &str, comment: &str) -> Vec<Range<usize>> {
    let is_inner = |c: char| c.is_alphanumeric() || "_#$%".contains(c);
    let mut places = Vec::new();
    let mut at = 0;
    while let Some(first) = line[at..].chars().next().filter(|_| !line[at..].starts_with(comment)) {
        let rest = &line[at..];
        let word = rest.find(|c| !is_inner(c)).unwrap_or(rest.len());
        let through = |from: usize, end: &str| from + rest[from..].find(end).unwrap() + end.len();
        let is_verilog = |after: &str| {
            word > 0 && first.is_ascii_digit()
                || after.starts_with("'d") && !after.starts_with("'d'")
        };
        let len = match &rest[word..] {
            _ if rest.starts_with("/*") => through(2, "*/"),
            after if after.starts_with("'b ") => word + 3 + after[3..].find(';').unwrap(),
            after if after.starts_with('\'') && is_verilog(after) => {
                word + 1 + after[1..].find(|c| !is_inner(c)).unwrap_or(after.len() - 1)
            }
            after if after.starts_with(['"', '\'']) => through(word + 1, &after[..1]),
            _ if word > 0 => word,
            _ if ["=>", "==", "<="].iter().any(|mark| rest.starts_with(mark)) => 2,
            _ => first.len_utf8(),
        };
        if !first.is_whitespace() && !rest.starts_with("/*") {
            places.push(at..at + len);
        }
        at += len;
    }
    places
}

/// Whether a table file says that `line` was read.
fn names_line(table_file: &str, line: usize) -> bool {
    let (_, origin) = table_file.lines().next().unwrap().split_once("from").unwrap();
    origin.split("and").any(|part| {
        let ends = part.split([' ', '.']).filter_map(|word| word.parse().ok()).collect_vec();
        (ends[0]..=ends[ends.len() - 1]).contains(&line)
    })
}

/// The tokens on the lines that the sample's table file names.
fn tokens(sample: &Sample, table: &Table) -> Vec<Token> {
    let comment = match sample.name.rsplit('.').next().unwrap() {
        "py" => "#",
        "vhd" => "--",
        "asm" | "s" => ";",
        _ => "//",
    };

    let mut tokens = Vec::new();
    let mut start = 0;
    for (line, text) in (1..).zip(sample.source.split_inclusive('\n')) {
        let places =
            if names_line(&sample.table_file, line) { cut(text, comment) } else { Vec::new() };
        let words = places.iter().map(|place| &text[place.clone()]).collect_vec();
        for (at, place) in places.iter().enumerate() {
            let role = role(&words, at, table);
            tokens.push(Token { line, place: start + place.start..start + place.end, role });
        }
        start += text.len();
    }
    tokens
}

fn role(line: &[&str], at: usize, table: &Table) -> Role {
    let word = line[at];
    let before = if at > 0 { line[at - 1] } else { "" };
    let after = line[at + 1..].iter().take(2).join("");
    let is_key = ["case", "when", "=="].contains(&before)
        || (before != "?" && after.starts_with(':') && !line[..at].ends_with(&["["]))
        || after.starts_with("=>")
        || after == "]=";
    let character = word.trim_start_matches('b').strip_prefix(['\'', '"']);
    let character = character.and_then(|rest| rest.chars().collect_tuple()).map(|(c, _)| c);
    let has_levels = line.iter().filter(|word| ["0", "1"].contains(word)).count() >= 7;
    let is_code = |code: &u8| table.glyphs().any(|(_, known)| known == *code);
    let is_in_range =
        (after.starts_with(':') && before == "[") || (after.starts_with(']') && before == ":");
    match (character, number(word)) {
        _ if is_in_range => Role::Other,
        (Some(character), _) => Role::Key(Key::Character(character)),
        (_, Some(point @ 32..)) if is_key => Role::Key(Key::Character(point as u8 as char)),
        (_, Some(index)) if is_key => Role::Key(Key::Index(index as usize)),
        (_, Some(_)) if has_levels || line[..at].ends_with(&["BIT", "("]) => Role::Piece,
        (_, Some(_)) if ["~", "!", "not", "&"].contains(&before) => Role::Piece,
        (_, Some(value)) if before != ":" || line[0] != "default" => {
            u8::try_from(value).ok().filter(is_code).map_or(Role::Other, Role::Code)
        }
        _ if word.starts_with("SEG_") || word == "BIT" => Role::Piece,
        _ => Role::Other,
    }
}

fn mutants(source: &str, Token { place, role, .. }: &Token) -> Vec<Mutant> {
    let text = &source[place.clone()];
    let with = |new: String, right: Right| Mutant {
        source: format!("{} {new} {}", &source[..place.start], &source[place.end..]),
        right,
    };
    // A token with no bearing on the font may change without a word.
    let computed = || if *role == Role::Other { Right::Unchanged } else { Right::Nothing };
    let mut mutants = vec![
        with(format!("{text} + 1"), computed()),
        with(format!("{text} >> 1"), computed()),
        with(format!("2 * {text}"), computed()),
        with("UNKNOWN".to_owned(), computed()),
    ];
    mutants.extend(match *role {
        Role::Code(old) => vec![
            with(String::new(), Right::CodeGone(old)),
            with(NEW_CODE.to_string(), Right::CodeReplaced { old, new: NEW_CODE }),
            with(format!("{text} | 8"), Right::CodeReplaced { old, new: old | 8 }),
        ],
        Role::Key(old) => {
            let (text, new) = match old {
                Key::Index(_) => (NEW_INDEX.to_string(), Key::Index(NEW_INDEX)),
                Key::Character(_) => ("'Z'".to_owned(), Key::Character('Z')),
            };
            vec![with(String::new(), Right::Nothing), with(text, Right::Rekeyed { old, new })]
        }
        // Without its macro, a bit's number is just another number.
        Role::Piece if text == "BIT" => Vec::new(),
        Role::Piece => vec![with(String::new(), Right::Nothing)],
        Role::Other => {
            vec![with(String::new(), Right::Unchanged), with("-".to_owned(), Right::Unchanged)]
        }
    });
    mutants
}

fn is_right(sample: &Table, mutant: &Table, right: &Right) -> bool {
    let codes = |table: &Table| table.glyphs().map(|(_, code)| code).collect_vec();
    let (before, after) = (codes(sample), codes(mutant));
    let code_of = |table: &Table, key: Key| match key {
        Key::Index(index) => codes(table).get(index).copied(),
        Key::Character(character) => table.code(&character.to_string()),
    };
    match *right {
        Right::Nothing => false,
        Right::Unchanged => sample.glyphs().eq(mutant.glyphs()),
        Right::CodeReplaced { old, new } => before
            .iter()
            .positions(|&code| code == old)
            .any(|at| after == [&before[..at], &[new], &before[at + 1..]].concat()),
        Right::CodeGone(old) => before
            .iter()
            .positions(|&code| code == old)
            .any(|at| after == [&before[..at], &before[at + 1..]].concat()),
        Right::Rekeyed { old, new } => {
            let lit = |codes: &[u8]| codes.iter().filter(|&&code| code != 0).count();
            code_of(mutant, new) == code_of(sample, old) && lit(&after) == lit(&before)
        }
    }
}

fn read_in_silence(sample: &Sample, mutant: &str) -> Option<Inference> {
    // A refusal tries every wiring on the first list that has a font's length, which is slow. This
    // one is too wide for that. It moves each line down by one.
    let source = format!("wide = [{}] end\n{mutant}", "256, ".repeat(10));
    let lines = sample.lines().iter().map(|line| line + 1).collect_vec();
    let found = Inference::from_source_lines(source.as_bytes(), &lines).ok()?;
    found.notes.is_empty().then_some(found)
}

#[test]
fn no_change_to_a_token_gives_a_wrong_table_in_silence() {
    let mut wrong = Vec::new();
    let mut compared = HashSet::new();
    for sample in Sample::all().into_iter().filter(|sample| sample.notes.is_empty()) {
        let table = Table::parse(sample.table_file.as_bytes()).unwrap();
        let tokens = tokens(&sample, &table);
        let values =
            tokens.iter().filter(|token| matches!(token.role, Role::Code(_) | Role::Piece));
        assert!(values.count() >= 10, "{}", sample.name);
        assert!(read_in_silence(&sample, &sample.source).is_some(), "{}", sample.name);

        for (at, token) in tokens.iter().enumerate() {
            let mut rest_of_line = tokens[at..].iter().take_while(|other| other.line == token.line);
            let follows_glyphs = rest_of_line.all(|other| other.role == Role::Other);
            let first_line_lost = token.line + usize::from(follows_glyphs);
            for Mutant { source, right } in mutants(&sample.source, token) {
                let Some(found) = read_in_silence(&sample, &source) else { continue };
                compared.insert(discriminant(&right));
                // The font may end at a line that is now about something else, if its file says so.
                let ends_before = !names_line(&found.table.to_toml(), first_line_lost + 1)
                    && found.table.glyphs().zip(table.glyphs()).all(|(new, old)| new == old);
                if !is_right(&table, &found.table, &right) && !ends_before {
                    let changed = source.lines().nth(token.line - 1).unwrap().trim();
                    wrong.push(format!("{}: {right:?}: {changed}", sample.name));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    // Only a mutant that is read in silence reaches the comparison, so a note on everything would
    // pass that too. These harmless changes must each have reached it, in some sample.
    for right in [Right::Unchanged, Right::CodeReplaced { old: 0, new: 0 }, Right::CodeGone(0)] {
        assert!(compared.contains(&discriminant(&right)), "no mutant was compared as {right:?}");
    }
}
