//! Labels codes that have no keys: by their places in ASCII, or by their distance from the digit 0.

use itertools::{Itertools, izip};

use super::Search;
use crate::generator::infer::font::{Entry, Font, Form, Label};
use crate::generator::infer::note::Remark;
use crate::generator::infer::recogniser::{self, DigitRun, HEX};
use crate::generator::table::segments::MAX_GLYPHS;

/// Past this many runs of the digits, a list is too long for a table anyway.
const MAX_RUNS: usize = MAX_GLYPHS / 10 + 1;

/// How many of A to F must be in their places for a list to be taken for ASCII.
const TELLING_LETTERS: usize = 4;

/// Where fonts start in `codes`: at the first run of digits for each wiring. If a list has the
/// digits twice, the run that makes it an ASCII list is preferred.
pub fn starts(codes: &[u32]) -> Vec<DigitRun> {
    let runs = recogniser::digit_runs(codes).take(MAX_RUNS);
    let ranked = runs.sorted_by_key(|run| first_code_point(codes, run).is_none());
    ranked.unique_by(|run| run.wiring.to_string()).collect()
}

/// The font whose `codes` are the tokens at `places`.
pub fn font(
    search: &Search<'_>,
    form: Form,
    places: &[usize],
    codes: &[u32],
    run: DigitRun,
) -> Font {
    let first_point = first_code_point(codes, &run);
    let left_out = if first_point.is_some() { 0 } else { run.zero };
    let label = |index: usize| match first_point {
        Some(first) => Label::character(first + index as u32),
        None => Label::Index(index),
    };
    // A font with too many glyphs is refused later, and one entry past the limit shows that.
    let entries = izip!(0..=MAX_GLYPHS, &places[left_out..], &codes[left_out..])
        .map(|(index, &at, &code)| Entry { label: label(index), code, at })
        .collect();

    let mut found = Font::new(form, run.wiring, entries, &search.tokens[places[run.zero]]);
    found.is_ascii = first_point.is_some();
    found.span.start = places[0];
    found.rows.start = places[0];
    let line_of = |at: usize| search.tokens[at].line;
    if left_out > 0 {
        found.notes.push(Remark::before_zero(left_out).on(line_of(places[0])));
    }
    let past_ascii = first_point.and_then(|first| found.entries.get(128 - first as usize..));
    let lit = past_ascii.into_iter().flatten().find(|entry| entry.code != found.blank());
    found.notes.extend(lit.map(|entry| Remark::past_ascii().on(line_of(entry.at))));
    found
}

/// The code point of the list's first code, if the list is in the order of ASCII.
///
/// Its space or its first letters must stand where ASCII has them. Also, most of the lit codes in
/// the places of A to Z must look like those letters. Blank ones do not count, since many fonts
/// leave most of the capitals out.
fn first_code_point(codes: &[u32], run: &DigitRun) -> Option<u32> {
    let first = usize::from(b'0').checked_sub(run.zero)?;
    let place_draws = |place: char, glyph: char| {
        let code = codes.get((place as usize).checked_sub(first)?)?;
        Some(recogniser::draws(&run.wiring, *code, glyph))
    };
    let is_in_place = |c: &char| place_draws(*c, *c) == Some(true);
    let has_letters = ['A'..='F', 'a'..='f']
        .into_iter()
        .any(|letters| letters.filter(is_in_place).count() >= TELLING_LETTERS);
    let is_past_hex = codes.len() > run.zero + HEX.len();
    let has_space = [0, usize::from(b' ')].contains(&first) && is_past_hex && is_in_place(&' ');

    let lit = ('A'..='Z').filter(|&c| place_draws(c, ' ') == Some(false));
    let capitals_agree = match lit.clone().count() {
        // An A right after the 9 makes it a hex font with blanks around it.
        0 => place_draws(':', 'A') != Some(true),
        count => 2 * lit.filter(is_in_place).count() > count,
    };
    ((has_letters || has_space) && capitals_agree).then_some(first as u32)
}
