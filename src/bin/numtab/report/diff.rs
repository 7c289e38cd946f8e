//! The diff that `emit --check` shows.

use std::iter;
use std::time::{Duration, Instant};

use itertools::Itertools;
use similar::algorithms::{Capture, Replace, myers};
use similar::{Change, ChangeTag, DiffOp};

use crate::text::ELLIPSIS;

const MAX_LINES: usize = 24;

/// How many characters of a line are shown.
const MAX_LINE_LEN: usize = 200;

/// How many characters are shown before a difference that is far into its line.
const CONTEXT_LEN: usize = 40;

const NO_NEWLINE: &str = "\\ No newline at end of file\n";

/// The first lines of a diff. `similar::TextDiff` would link all of its algorithms, and their
/// half a megabyte of code delays the start of every solver.
pub fn format_diff(old: &str, new: &str) -> String {
    let [old, new] = [old, new].map(|text| text.split_inclusive('\n').collect_vec());
    let mut capture = Replace::new(Capture::new());
    let deadline = Some(Instant::now() + Duration::from_secs(1));
    let Ok(()) =
        myers::diff_deadline_raw(&mut capture, &old, 0..old.len(), &new, 0..new.len(), deadline);
    let hunks = similar::group_diff_ops(capture.into_inner().into_ops(), 1);
    let mut lines = hunks.iter().flat_map(|hunk| {
        let heading = format!("@@ line {} @@\n", hunk[0].old_range().start + 1);
        iter::once(heading).chain(hunk.iter().flat_map(|edit| format_edit(edit, &old, &new)))
    });
    let shown = lines.by_ref().take(MAX_LINES).join("");
    format!("--- on disk\n+++ from the table\n{shown}{}", lines.next().map_or("", |_| "...\n"))
}

/// The lines of one edit. It stops at one more than can be shown.
fn format_edit(edit: &DiffOp, old: &[&str], new: &[&str]) -> Vec<String> {
    let format_change = |change: Change<&str>| {
        let counterparts = match change.tag() {
            ChangeTag::Delete => &new[edit.new_range()],
            ChangeTag::Insert => &old[edit.old_range()],
            ChangeTag::Equal => &[],
        };
        let line = change.value();
        let marker = if line.ends_with('\n') { "" } else { NO_NEWLINE };
        format!("{}{}\n{marker}", change.tag(), truncate_line(line.trim_suffix('\n'), counterparts))
    };
    edit.iter_changes(old, new).take(MAX_LINES + 1).map(format_change).collect()
}

/// Cuts `line` so that it still shows where it leaves the most similar of its `counterparts`.
fn truncate_line(line: &str, counterparts: &[&str]) -> String {
    let count_shared =
        |other: &&str| iter::zip(line.chars(), other.chars()).take_while(|(a, b)| a == b).count();
    let shared_len = counterparts.iter().map(count_shared).max().unwrap_or(0);
    let start = if shared_len < MAX_LINE_LEN { 0 } else { shared_len - CONTEXT_LEN };
    let mut characters = line.chars().skip(start);
    let shown: String = characters.by_ref().take(MAX_LINE_LEN).collect();
    let before = if start > 0 { ELLIPSIS } else { "" };
    format!("{before}{shown}{}", characters.next().map_or("", |_| ELLIPSIS))
}
