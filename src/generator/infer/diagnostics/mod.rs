//! The fifth stage returns notes on what the selected font leaves out. It changes nothing.

mod audit;
mod operands;
mod roles;
mod stray_codes;
mod stray_constants;
mod uses;
mod wrappers;

use std::slice;

use itertools::{Itertools, chain};

use super::font::{Font, any_has_code, mark_read_tokens};
use super::note::{Note, Remark};
use super::recogniser::with_point;
use super::selection::Selection;
use super::selection::supplementary::TableReader;
use super::syntax::{Outline, Region};
use audit::{Audit, Finding};
use uses::Uses;

/// How many alternatives are audited too, since one that was read in part may be the fullest.
const AUDITED_OTHERS: usize = 3;

/// The most lines that are tried for a note's `--line` flags.
const MAX_HINTED_LINES: usize = 12;

/// The notes on `selection`, which was made with the `--line` values `lines`. It is an error if a
/// code is an operand of an expression that was not evaluated.
pub fn collect_notes(
    outline: &Outline<'_>,
    selection: &Selection,
    lines: &[usize],
) -> Result<Vec<Note>, String> {
    let Selection { parts, alternatives, excluded } = selection;
    let mut notes = Vec::new();
    for part in parts {
        notes.extend(operands::check(outline, part)?);
        let declared = Region::of(outline, part).declared(outline, part);
        notes.extend(Uses::of(outline, part, &declared).note_on_changes(outline.tokens));
    }

    let is_read = mark_read_tokens(outline.tokens, chain!(parts, alternatives, excluded));
    let audit = Audit { outline, is_read };
    let findings = audit.findings(parts);
    let on_others = note_on_others(&audit, parts, &findings, alternatives);
    let given = if lines.is_empty() { &[parts[0].line] } else { lines };
    let with_flags = |Finding { note, apart }: Finding| {
        let more = list_hinted_lines(TableReader::new(outline, parts), &apart);
        Note { flags: if more.is_empty() { more } else { [given, &more].concat() }, ..note }
    };
    notes.extend(findings.into_iter().map(with_flags).chain(on_others));
    notes.extend(stray_codes::find(outline, selection).map(with_flags));
    Ok(notes)
}

/// The `--line` values that read the codes at `indices`: one for each table that holds some.
fn list_hinted_lines(mut reader: TableReader<'_>, indices: &[usize]) -> Vec<usize> {
    let mut lines = Vec::new();
    let mut attempts = 0..MAX_HINTED_LINES;
    for &index in indices.iter().sorted() {
        let line = reader.outline.tokens[index].line;
        if reader.has_taken(index) || lines.contains(&line) || attempts.next().is_none() {
            continue;
        }
        // The hint is true only if the line gives this very code, in a table that is accepted.
        let mut trial = reader.clone();
        let Ok(Some(table)) = trial.read(line) else { continue };
        let wiring = with_point(&table.wiring);
        let fits = table.entries.iter().all(|entry| wiring.shape(entry.code).is_some());
        if trial.has_taken(index) && fits && operands::check(reader.outline, &table).is_ok() {
            reader = trial;
            lines.push(line);
        }
    }
    lines
}

/// The note on another font that has, or may have, what the selected `parts` lack.
fn note_on_others(
    audit: &Audit<'_>,
    parts: &[Font],
    findings: &[Finding],
    others: &[Font],
) -> Option<Note> {
    let is_new = |code: u32| code != parts[0].blank() && !any_has_code(parts, code);
    let has_more = |font: &&Font| font.entries.iter().map(|entry| entry.code).unique().any(is_new);
    let is_known = |found: &Finding| findings.iter().any(|known| known.note == found.note);
    let may_have_more = |font: &&Font| !audit.findings(slice::from_ref(font)).iter().all(is_known);
    let mut audited = others.iter().take(AUDITED_OTHERS);
    let other = others.iter().find(has_more).or_else(|| audited.find(may_have_more))?;
    Some(Remark::other_font().on(other.line))
}
