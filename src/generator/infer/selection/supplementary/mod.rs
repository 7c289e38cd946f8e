//! Reads a table with no digits, on a line that the user names.
//!
//! Its rows may be too few to repeat, so punctuation identifies its keys and codes.

mod constants;
mod keyed;
mod list;

use std::collections::HashSet;
use std::ops::Range;

use crate::generator::infer::font::{Entry, Font, Form};
use crate::generator::infer::syntax::{Group, Outline, is_branching};

/// A font that is being read from several places.
#[derive(Clone)]
pub struct TableReader<'a> {
    pub outline: &'a Outline<'a>,
    /// The part with the digits.
    first: &'a Font,
    /// The tokens of the codes that its parts have so far.
    taken: HashSet<usize>,
}

impl<'a> TableReader<'a> {
    pub fn new(outline: &'a Outline<'a>, parts: &'a [Font]) -> TableReader<'a> {
        let taken = parts.iter().flat_map(|part| &part.entries).map(|entry| entry.at).collect();
        TableReader { outline, first: &parts[0], taken }
    }

    pub fn has_taken(&self, at: usize) -> bool {
        self.taken.contains(&at)
    }

    /// The table that has `line`, unless that has been read.
    pub fn read(&mut self, line: usize) -> Result<Option<Font>, String> {
        let tokens = self.outline.tokens;
        let on_line = tokens.partition_point(|token| token.line < line)
            ..tokens.partition_point(|token| token.line <= line);
        let no_codes = || format!("line {line} holds no codes");
        if on_line.is_empty() {
            return Err(no_codes());
        }
        let reach = self.reach(&on_line);
        let named = keyed::read(self, &reach).or_else(|| constants::read(self, &on_line));
        let part = if named.is_some() { named } else { list::read(self, &reach)? };
        match part {
            Some(ref part) => self.taken.extend(part.entries.iter().map(|entry| entry.at)),
            None if reach.clone().any(|at| self.has_taken(at)) => {}
            None => return Err(no_codes()),
        }
        Ok(part)
    }

    /// The tokens in which to look for a table's first entry: the line, and the rest of its
    /// statement, since the line may only declare the table. If the line opens a function, the body
    /// is not included.
    fn reach(&self, on_line: &Range<usize>) -> Range<usize> {
        let outline = self.outline;
        let mut last = on_line.start;
        while outline.after(last) < on_line.end {
            last = outline.after(last);
        }
        let end = outline.on_to(outline.after(last), |_| false);
        // A brace may end this line or start the next.
        let open = if outline.after(last) > on_line.end { last } else { on_line.end };
        let group = Group { open, close: outline.after(open) - 1 };
        let opens_body = open < end && outline.is_block(group) && !is_branching(outline, group);
        on_line.start..if opens_body { on_line.end } else { end }
    }

    /// A font of `entries`, on the wiring of the part with the digits. There must be at least one
    /// entry.
    fn part(&self, form: Form, entries: Vec<Entry>) -> Font {
        let first_code = &self.outline.tokens[entries[0].at];
        Font::new(form, self.first.wiring.clone(), entries, first_code)
    }
}
