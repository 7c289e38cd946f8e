//! Puts named entries in the order of the table, so that each keeps the index that the source gave it.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::generator::infer::font::{Font, Form, Label};
use crate::generator::infer::note::{Basis, Note, Remark};
use crate::generator::infer::syntax::Quote;
use crate::generator::table::names::{digit_named, is_glyph_name};
use crate::generator::table::segments::MAX_GLYPHS;

/// A glyph of the table that is being made.
pub struct Slot {
    pub name: String,
    pub status: Status,
    /// Its distance from the digit 0, if the source fixes that.
    pub index: Option<usize>,
    pub code: u32,
    pub line: usize,
}

/// How far a slot's name can be trusted.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Sure,
    Guess(Basis),
    /// It has no name yet. If it gets none, it is called by its index.
    Unnamed,
    /// It is a blank that only holds an index which the source skips.
    Gap,
}

#[derive(Default)]
pub struct Slots {
    pub all: Vec<Slot>,
    notes: Vec<Note>,
    /// Whether the part that is being added may give a name or an index twice.
    may_repeat: bool,
}

impl Slots {
    /// Adds the `slots` that were made of the entries of `part`.
    pub fn add(&mut self, part: &Font, slots: Vec<Slot>) -> Result<(), String> {
        // In the table with the digits, which of two rows with one key counts depends on the
        // language. Elsewhere the first counts.
        self.may_repeat = !self.all.is_empty() || matches!(part.form, Form::Constants(_));
        let keyed = part.entries.iter().filter(|entry| matches!(entry.label, Label::Name(_)));
        let room = MAX_GLYPHS.saturating_sub(keyed.count());
        for mut slot in slots {
            if slot.status == Status::Unnamed {
                slot.name = slot.index.unwrap_or(self.all.len()).to_string();
                slot.status = Status::Guess(Basis::Index);
            }
            match slot.index {
                Some(index @ 10..) if index < room => self.put(index, slot, part.blank())?,
                Some(index @ 10..) => self.notes.push(Remark::past_limit(index).on(slot.line)),
                _ => self.push(slot)?,
            }
        }
        Ok(())
    }

    /// The notes on what was left out, one that lists all gaps, and one that lists all guesses.
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        self.notes.clone().into_iter().chain(self.note_on_gaps()).chain(self.note_on_guesses())
    }

    fn note_on_gaps(&self) -> Option<Note> {
        let runs = self.all.chunk_by(|a, b| a.status == b.status);
        let mut gaps = runs.filter(|run| run[0].status == Status::Gap).peekable();
        let line = gaps.peek()?[0].line;
        let ends =
            |gap: &[Slot]| [&gap[0].name, &gap[gap.len() - 1].name].iter().dedup().join(" to ");
        Some(Remark::gaps(&gaps.map(ends).join(", ")).on(line))
    }

    fn note_on_guesses(&self) -> Option<Note> {
        let mut groups: BTreeMap<Basis, Vec<String>> = BTreeMap::new();
        let mut first_line = None;
        for Slot { name, status, code, line, .. } in &self.all {
            if let Status::Guess(basis) = *status {
                groups
                    .entry(basis)
                    .or_default()
                    .push(format!("{} for {code:#04X}", Quote::of(name)));
                first_line.get_or_insert(*line);
            }
        }
        Some(Remark::guesses(&groups).on(first_line?))
    }

    /// Appends a glyph, unless the font has one of that name.
    fn push(&mut self, slot: Slot) -> Result<(), String> {
        match self.all.iter().position(|twin| twin.name == slot.name) {
            Some(twin) => return self.repeat(twin, &slot),
            None if is_glyph_name(&slot.name) => self.all.push(slot),
            None => self.notes.push(Remark::bad_name(Quote::of(&slot.name)).on(slot.line)),
        }
        Ok(())
    }

    /// Gives `slot` the place `index`, with a `blank` in each place that is skipped on the way.
    fn put(&mut self, index: usize, slot: Slot, blank: u32) -> Result<(), String> {
        for gap in self.all.len()..index {
            self.push(Slot { name: gap.to_string(), code: blank, status: Status::Gap, ..slot })?;
        }
        // The digits come first in a table, wherever they stand in the source.
        let holder =
            self.all.iter().positions(|slot| digit_named(&slot.name).is_none()).nth(index - 10);
        match holder {
            Some(gap) if self.all[gap].status == Status::Gap => self.all[gap] = slot,
            Some(holder) => self.repeat(holder, &slot)?,
            None => self.push(slot)?,
        }
        Ok(())
    }

    /// Handles a `second` glyph with the name or the index of the one at `first`, which stays.
    fn repeat(&mut self, first: usize, second: &Slot) -> Result<(), String> {
        let Slot { name, code, line, .. } = &self.all[first];
        if *code == second.code {
            return Ok(());
        }
        if !self.may_repeat {
            return Err(format!("line {}: {name:?} has a second, different code", second.line));
        }
        self.notes.push(Remark::second_code(Quote::of(name), *line).on(second.line));
        Ok(())
    }
}
