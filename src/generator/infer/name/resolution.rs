//! Decides what each glyph is called, and whether that is a guess.
//!
//! A name is sure if two of these agree on it: the *source* (a comment, a constant's name or an
//! array of names), the *index* in a hex font, in A to Z or in ASCII, and the *shape* in the `ascii`
//! font. Entries compete for names, so all claims are ranked by their [`Evidence`], and each is
//! granted in turn if its entry and its name are both still free.

use std::collections::HashSet;

use itertools::{Itertools, izip};

use super::comments::{self, Mention, Style};
use super::slots::{Slot, Status};
use crate::generator::infer::find::{Family, shared_prefix, sign_word};
use crate::generator::infer::font::{Entry, Font, Form, Label};
use crate::generator::infer::lexer::Source;
use crate::generator::infer::note::Basis;
use crate::generator::infer::recogniser::{self, HEX};
use crate::generator::table::names::digit_named;

/// The blank and the middle bar, which their shapes alone can name.
const PLAIN_NAMES: [char; 2] = [' ', '-'];

/// Why an entry may have a name, from the best reason to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// The source, and the shape or the place too.
    SourceAndAnother,
    PlaceAndShape,
    Source,
    PlaceInAlphabet,
    /// It is a blank or a middle bar.
    PlainShape,
    /// A comment such as `// a dash` or `// g only`, beside a blank or a middle bar.
    CommentOnPlainShape,
    PlaceInHex,
}

impl Evidence {
    /// How far the name that this gives to `row` can be trusted.
    fn status(self, row: &Row<'_>) -> Status {
        match self {
            Evidence::SourceAndAnother | Evidence::PlaceAndShape => Status::Sure,
            Evidence::PlainShape if row.mention.is_none() => Status::Sure,
            Evidence::PlainShape => Status::Guess(Basis::Shape),
            Evidence::Source | Evidence::CommentOnPlainShape => Status::Guess(Basis::Source),
            Evidence::PlaceInAlphabet | Evidence::PlaceInHex => Status::Guess(Basis::Place),
        }
    }
}

/// The claim of the row at the index `row` to `name`.
struct Claim {
    row: usize,
    name: char,
    evidence: Evidence,
}

struct Row<'a> {
    entry: &'a Entry,
    line: usize,
    /// Its distance from the digit 0, unless it has a name for a key. In a later list, this assumes
    /// that no entry before it is skipped.
    index: Option<usize>,
    /// What its comment or its constant calls it.
    mention: Option<Mention>,
}

/// What is known about the entries of one part of a font.
pub struct NameResolver<'a> {
    part: &'a Font,
    /// The glyphs that the parts before it have given. There are none if it has the digits.
    earlier: &'a [Slot],
    /// In the order of their indices, if any past the digits has one.
    rows: Vec<Row<'a>>,
    /// The index of A, if the codes from there on look like A to Z.
    pub alphabet: Option<usize>,
}

impl<'a> NameResolver<'a> {
    /// `first` is the part with the digits, and may be `part` itself.
    pub fn new(
        source: &Source<'_>,
        first: &Font,
        part: &'a Font,
        earlier: &'a [Slot],
    ) -> NameResolver<'a> {
        let tokens = &source.tokens[..];
        let digits =
            first.entries.iter().filter(|entry| matches!(entry.label, Label::Index(0..10)));
        let prefix = shared_prefix(digits.map(|entry| tokens[entry.at].source));
        let family = Family { tokens, wiring: &part.wiring, prefix };
        let constant = |entry: &Entry| {
            let constant = tokens[entry.at].constant().filter(|_| !part.is_ascii)?;
            let name = family.glyph(constant, entry.code).or(sign_word(constant))?;
            Some(Mention { name, style: Style::Constant })
        };
        let comments = match earlier.is_empty() {
            true => comments::vouched_names(source, part),
            false => comments::names(source, part),
        };
        let row = |(next, entry, comment): (usize, &'a Entry, Option<Mention>)| {
            let index = match entry.label {
                Label::Index(index) => Some(index),
                Label::Next => Some(next),
                Label::Name(_) => None,
            };
            let mention = comment.or_else(|| constant(entry));
            Row { entry, line: tokens[entry.at].line, index, mention }
        };
        let mut rows = izip!(earlier.len().., &part.entries, comments).map(row).collect_vec();
        if rows.iter().any(|row| matches!(row.entry.label, Label::Index(10..))) {
            rows.sort_by_key(|row| row.index.unwrap_or(usize::MAX));
        }

        let mut found = NameResolver { part, earlier, rows, alphabet: None };
        // A later list may start the alphabet itself, or go on with one that follows the digits.
        found.alphabet = [earlier.len().max(10), 10].into_iter().find(|&a| found.is_alphabet(a));
        found
    }

    /// A slot for each row, with the best name that it can have.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots = self.rows.iter().map(|row| self.labelled_slot(row)).collect_vec();
        let named = self.earlier.iter().chain(&slots);
        let mut taken: HashSet<String> = named.map(|slot| slot.name.clone()).collect();

        let claims = (0..self.rows.len()).flat_map(|row| self.claims(row));
        for Claim { row, name, evidence } in claims.sorted_by_key(|claim| claim.evidence) {
            let (slot, row, name) = (&mut slots[row], &self.rows[row], name.to_string());
            // A later list may repeat a glyph. It then gets the same name, and so is skipped.
            let is_repeat = row.entry.label == Label::Next
                && evidence <= Evidence::PlaceInAlphabet
                && self.earlier.iter().any(|old| old.name == name && old.code == slot.code);
            if slot.status == Status::Unnamed && (taken.insert(name.clone()) || is_repeat) {
                slot.name = name;
                slot.status = evidence.status(row);
            }
        }
        slots
    }

    /// A row's slot, named only if its label fixes the name. That is so for a digit, a key, a
    /// definition, a name from an array of names, and a place in ASCII.
    fn labelled_slot(&self, row: &Row<'_>) -> Slot {
        let (name, status) = match &row.entry.label {
            Label::Name(name) if self.is_label_sure(row, name) => (name.clone(), Status::Sure),
            Label::Name(name) if self.part.is_ascii => (name.clone(), Status::Guess(Basis::Place)),
            Label::Name(name) => (name.clone(), Status::Guess(Basis::Source)),
            Label::Index(digit @ 0..10) => (digit.to_string(), Status::Sure),
            _ => (String::new(), Status::Unnamed),
        };
        let index = row.index.filter(|_| row.entry.label != Label::Next);
        Slot { name, status, index, code: row.entry.code, line: row.line }
    }

    /// A key beside the digits needs no other evidence, and nor does an undisputed index in ASCII.
    /// Any other label needs the shape.
    fn is_label_sure(&self, row: &Row<'_>, name: &str) -> bool {
        if self.part.is_ascii {
            return !self.disputes_place(row, name);
        }
        let is_key = self.earlier.is_empty() && matches!(self.part.form, Form::Rows { .. });
        is_key || digit_named(name).is_some() || self.draws(row, name)
    }

    /// Whether a row's comment speaks against the `character` that has its place in ASCII.
    ///
    /// The place keeps the name even so. A driver finds its codes by character, and so shows the
    /// code at `*` for that character even if the comment says that it draws a degree sign.
    fn disputes_place(&self, row: &Row<'_>, character: &str) -> bool {
        let Some(Mention { name, .. }) = row.mention else { return false };
        // Drivers keep other glyphs in the control characters' places, such as the hex digits.
        let is_spare = character.starts_with(char::is_control);
        // `// blank` beside a letter only says that the font cannot draw it.
        let is_stand_in =
            character.starts_with(char::is_alphabetic) && self.plain(row) == Some(name);
        !(character.eq_ignore_ascii_case(&name.to_string()) || is_spare || is_stand_in)
    }

    /// The names that the row at `at` could have.
    fn claims(&self, at: usize) -> impl Iterator<Item = Claim> {
        let row = &self.rows[at];
        let (letter, hex, plain) = (self.letter(row), self.hex_letter(row), self.plain(row));
        let mention = row.mention.filter(|_| !self.is_stand_in(at));
        let style = mention.map(|mention| mention.style);
        let given = mention.map(|mention| self.in_usual_case(row, mention.name));

        // In a hex font `// A` may be only the index, so that place vouches for no comment.
        let place = letter.or(hex.filter(|_| style == Some(Style::Constant)));
        let is_confirmed = |name: &char| {
            self.draws(row, name) || place.is_some_and(|place| place.eq_ignore_ascii_case(name))
        };
        let is_undisputed = |name: &char| self.draws(row, name) && given.is_none();
        let yields_to_shape = plain.is_some() && style == Some(Style::Bare);
        let claims = [
            (Evidence::SourceAndAnother, given.filter(is_confirmed)),
            (Evidence::PlaceAndShape, letter.or(hex).filter(is_undisputed)),
            (Evidence::Source, given.filter(|_| !yields_to_shape)),
            (Evidence::PlaceInAlphabet, letter),
            (Evidence::PlainShape, plain),
            (Evidence::CommentOnPlainShape, given),
            (Evidence::PlaceInHex, hex.filter(|_| plain.is_none())),
        ];
        claims
            .into_iter()
            .filter_map(move |(evidence, name)| Some(Claim { row: at, name: name?, evidence }))
    }

    /// An alphabet often has `// -` beside a letter that it cannot draw, and that is no name. It
    /// shows by the same sign coming again, or by the letters going on.
    fn is_stand_in(&self, at: usize) -> bool {
        let name = |row: &Row<'_>| row.mention.map(|mention| mention.name.to_ascii_uppercase());
        let row = &self.rows[at];
        let is_sign = name(row).is_some_and(|name| !name.is_alphabetic());
        let goes_on = |later: &Row<'_>| {
            name(later).is_some() && [name(row), self.letter(later)].contains(&name(later))
        };
        is_sign && self.letter(row).is_some() && self.rows[at + 1..].iter().any(goes_on)
    }

    /// Authors write `// B` beside a small b, so a letter in its usual place keeps its usual case,
    /// unless the source gives that case to another row.
    fn in_usual_case(&self, row: &Row<'_>, name: char) -> char {
        let hex = row.index.and_then(|index| HEX.get(index));
        let has_hex_shape = hex.map(|hex| hex.shape) == self.part.wiring.shape(row.entry.code);
        let usual = self.letter(row).or(self.hex_letter(row).filter(|_| has_hex_shape));
        let is_given = |usual: char| {
            self.rows.iter().flat_map(|row| row.mention).any(|other| other.name == usual)
        };
        let applies = |usual: &char| usual.eq_ignore_ascii_case(&name) && !is_given(*usual);
        usual.filter(applies).filter(|_| row.entry.label != Label::Next).unwrap_or(name)
    }

    /// Whether this part completes 26 codes from the index `a`, most of which look like A to Z.
    fn is_alphabet(&self, a: usize) -> bool {
        let looks_like = |(letter, index): (char, usize)| {
            let own =
                self.rows.iter().find(|row| row.index == Some(index)).map(|row| row.entry.code);
            let code = own.or(self.earlier.get(index).map(|slot| slot.code))?;
            Some(recogniser::draws(&self.part.wiring, code, letter))
        };
        let likenesses: Option<Vec<bool>> = ('A'..='Z').zip(a..).map(looks_like).collect();
        let is_mostly_alike = |all: Vec<bool>| 2 * all.iter().filter(|&&is| is).count() > all.len();
        self.earlier.len() < a + 26 && likenesses.is_some_and(is_mostly_alike)
    }

    /// The capital whose place in the alphabet the row has.
    fn letter(&self, row: &Row<'_>) -> Option<char> {
        ('A'..='Z').nth(row.index?.checked_sub(self.alphabet?)?)
    }

    /// The letter whose place in a hex font the row has.
    fn hex_letter(&self, row: &Row<'_>) -> Option<char> {
        let glyph = HEX.get(row.index?).filter(|_| self.alphabet.is_none())?;
        glyph.name.chars().next()
    }

    fn plain(&self, row: &Row<'_>) -> Option<char> {
        PLAIN_NAMES.into_iter().find(|name| self.draws(row, name))
    }

    fn draws(&self, row: &Row<'_>, name: impl ToString) -> bool {
        recogniser::draws(&self.part.wiring, row.entry.code, name)
    }
}
