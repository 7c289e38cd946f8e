//! Reads rows in which a key says what each code is, as in `case 7: return 0x07;`.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::constant_names::ending;
use super::stretch::Stretch;
use super::{Search, terminator};
use crate::generator::infer::font::{Entry, Font, Form, Label};
use crate::generator::infer::lexer::lex;
use crate::generator::infer::note::Remark;
use crate::generator::infer::recogniser;
use crate::generator::infer::syntax::{Kind, Neighbours, Token};
use crate::generator::infer::vocabulary::KEY_OPENERS;
use crate::generator::table::names::digit_named;
use crate::generator::table::segments::MAX_GLYPHS;
use crate::generator::table::wiring::{Shape, Wiring};

/// The search for a font's default may read the whole source, so few fonts may lack a digit.
const MAX_INCOMPLETE: usize = 16;

/// What a font's keys are.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbering {
    /// 0, 1, 2 and so on.
    Indices,
    /// `'0'`, `'1'` and so on, or their code points.
    Characters,
}

/// The digit that a token would be the key of.
#[derive(Clone, Copy)]
struct DigitKey {
    numbering: Numbering,
    digit: u8,
}

/// For each token of a source, the digit that it would be the key of, if any.
pub struct Keys(Vec<Option<DigitKey>>);

/// Successive keys of one column, among which each digit stands once. One digit may be missing.
struct KeyRun {
    numbering: Numbering,
    /// From the first key's token to the last one's.
    keys: Range<usize>,
    /// The token of each digit's key.
    digits: [Option<usize>; 10],
}

/// The tokens of a key and of its code.
#[derive(Clone, Copy)]
pub struct Row {
    pub key: usize,
    pub code: usize,
}

impl Row {
    /// An entry for each label of the row, as `case 'H': case 'h':` has two. `numbering` says what a
    /// key that is a number stands for.
    pub fn entries(
        self,
        tokens: &[Token<'_>],
        numbering: Numbering,
    ) -> impl Iterator<Item = Entry> {
        let key = &tokens[self.key];
        let labels = match (key.value(), key.kind) {
            (Some(point), _) if numbering == Numbering::Characters => vec![Label::character(point)],
            (Some(index), _) => vec![Label::Index(index as usize)],
            (_, Kind::Text) => lex::texts(key).take(MAX_GLYPHS + 1).map(Label::Name).collect(),
            _ => Vec::from_iter(ending(key.source).map(|glyph| Label::Name(glyph.into()))),
        };
        let code = tokens[self.code].value().unwrap_or_default();
        labels.into_iter().map(move |label| Entry { label, code, at: self.code })
    }

    fn span(self) -> Range<usize> {
        self.key.min(self.code)..self.key.max(self.code) + 1
    }

    /// The words in the row, and those that name its table. In `font[9] = 0x6F; pins[10] = 4;` both
    /// rows have the same form, and only these words show that the second is not of the font.
    fn words<'a>(self, tokens: &[Token<'a>]) -> Vec<&'a str> {
        let span = self.span();
        let is_bracketed = tokens.beside(span.start, -1).is_any(KEY_OPENERS);
        // The table's name stands before the bracket: one token in `font[`, three in `font.put(`.
        let owner_len = if tokens.beside(span.start, -3).is(".") { 3 } else { 1 };
        let owner = (0..owner_len)
            .filter(|_| is_bracketed)
            .map(|back| tokens.beside(span.start, -2 - back));
        let words = owner.chain(&tokens[span.clone()]).filter(|token| token.kind == Kind::Word);
        words.map(|token| token.source).collect()
    }
}

impl Keys {
    pub fn new(tokens: &[Token<'_>]) -> Keys {
        let key = |numbering: Numbering, digit: u8| Some(DigitKey { numbering, digit });
        let digit_key = |token: &Token<'_>| match token.kind {
            Kind::Text => {
                key(Numbering::Characters, lex::texts(token).find_map(|text| digit_named(&text))?)
            }
            _ => match u8::try_from(token.value()?).ok()? {
                index @ 0..=9 => key(Numbering::Indices, index),
                point @ b'0'..=b'9' => key(Numbering::Characters, point - b'0'),
                _ => None,
            },
        };
        Keys(tokens.iter().map(digit_key).collect())
    }

    /// Tries each column of `stretch` as the keys of each other one.
    pub fn find_fonts(&self, search: &mut Search<'_>, stretch: &Stretch) {
        let stride = stretch.stride.cast_signed();
        let numberings = [Numbering::Indices, Numbering::Characters];
        for (&key_top, numbering) in iproduct!(&stretch.columns, numberings) {
            // A stretch may start in the middle of a row, so a code may lie on either side.
            let offsets = stretch.columns.iter().filter(|&&top| top != key_top).flat_map(|&top| {
                let ahead = (top.cast_signed() - key_top.cast_signed()).rem_euclid(stride);
                [ahead, ahead - stride]
            });
            for (run, offset) in iproduct!(&self.runs(stretch, key_top, numbering), offsets) {
                if let Some(wiring) = fit(search, stretch, run, offset) {
                    search.add(read(search, stretch, run, offset, wiring));
                }
            }
        }
    }

    /// The runs of keys in the column that starts at `top`. A run ends where a digit's key comes a
    /// second time, since another font starts there.
    fn runs(&self, stretch: &Stretch, top: usize, numbering: Numbering) -> Vec<KeyRun> {
        let mut runs = Vec::new();
        let mut add = |keys: Range<usize>, digits: [Option<usize>; 10]| {
            if digits.iter().flatten().count() >= 9 {
                runs.push(KeyRun { numbering, keys, digits });
            }
        };
        let (mut start, mut digits) = (top, [None; 10]);
        for at in stretch.column(top) {
            let Some(key) = self.0[at].filter(|key| key.numbering == numbering) else { continue };
            if digits[usize::from(key.digit)].is_some() {
                add(start..at, digits);
                (start, digits) = (at, [None; 10]);
            }
            digits[usize::from(key.digit)] = Some(at);
        }
        add(start..stretch.span.end, digits);
        runs
    }
}

/// The row whose code is `offset` tokens after its `key`, if the stretch holds it.
fn row(stretch: &Stretch, key: usize, offset: isize) -> Option<Row> {
    let code = key.checked_add_signed(offset).filter(|code| stretch.span.contains(code))?;
    Some(Row { key, code })
}

/// The wiring on which the codes `offset` tokens after the digits' keys are the digits. It is
/// `None` if there is none, or if those codes belong to a font that was found before.
fn fit(search: &Search<'_>, stretch: &Stretch, run: &KeyRun, offset: isize) -> Option<Wiring> {
    let mut codes = [None; 10];
    for (code, key) in codes.iter_mut().zip(run.digits) {
        let Some(key) = key else { continue };
        let at = row(stretch, key, offset).filter(|row| !search.is_taken[row.code])?.code;
        *code = Some(search.tokens[at].value()?);
    }
    // A missing digit may have any code.
    let has_room =
        || search.fonts.iter().filter_map(|font| font.missing_digit).count() < MAX_INCOMPLETE;
    let mut fillers = if codes.contains(&None) { has_room().then_some(0..256)? } else { 0..1 };
    let fit_with = |filler: u32| recogniser::fit(&codes.map(|code| code.unwrap_or(filler)));
    fillers.find_map(fit_with).filter(|_| !search.is_full())
}

/// The font whose keys are `run`, with each code `offset` tokens after its key.
fn read(
    search: &Search<'_>,
    stretch: &Stretch,
    run: &KeyRun,
    offset: isize,
    wiring: Wiring,
) -> Font {
    let tokens = search.tokens;
    let digit_rows =
        run.digits.iter().flatten().filter_map(|&key| row(stretch, key, offset)).collect_vec();
    // If most of the digits' rows have the same words, only rows with those words are of the font.
    // If each has words of its own, any row may be.
    let word_counts = digit_rows.iter().map(|row| row.words(tokens)).counts();
    let digit_words = word_counts.into_iter().find(|&(_, count)| count > 5).map(|(words, _)| words);
    let is_usual = |row: &Row| digit_words.as_ref().is_none_or(|words| *words == row.words(tokens));
    let is_entry = |row: &Row| {
        tokens[row.code].number().is_some()
            && (is_usual(row) || run.digits.contains(&Some(row.key)))
    };
    let rows = run.keys.clone().step_by(stretch.stride).filter_map(|key| row(stretch, key, offset));
    let blank = wiring.code(Shape::default()).into();
    let rows = rows.filter(|row| !terminator::holds(tokens, row.key, blank));
    let (rows, others): (Vec<Row>, Vec<Row>) = rows.partition(is_entry);

    // A font with too many glyphs is refused later, and one entry past the limit shows that.
    let entries = rows.iter().flat_map(|row| row.entries(tokens, run.numbering));
    let mut entries = entries.take(MAX_GLYPHS + 1).collect_vec();
    // Rows may come in any order, but an index must stay what its key says.
    entries.sort_by_key(|entry| match entry.label {
        Label::Index(index) => index,
        Label::Name(_) | Label::Next => usize::MAX,
    });

    let form = Form::Rows { stride: stretch.stride };
    let mut found = Font::new(form, wiring, entries, &tokens[digit_rows[0].code]);
    found.missing_digit = run.digits.iter().position(Option::is_none);
    found.span = rows[0].span().start..rows[rows.len() - 1].span().end;
    found.rows = stretch.widen(&found.span, stretch.stride - rows[0].span().len());
    found.skipped = others.iter().flat_map(|row| [row.key, row.code]).collect();
    let odd_digit = digit_rows.iter().find(|row| !is_usual(row));
    found.notes.extend(odd_digit.map(|row| Remark::odd_row().on(tokens[row.key].line)));
    found
}
