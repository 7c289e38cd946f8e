//! Notices what stands in a font and was not read.
//!
//! `find` reads only the forms that it knows. Any other token in the region needs a role or a note.

use std::collections::HashSet;

use itertools::Itertools;

use super::roles::Roles;
use super::stray_constants;
use super::uses::Uses;
use super::wrappers;
use crate::generator::infer::font::{Font, Form};
use crate::generator::infer::note::{Note, Remark, Unknown};
use crate::generator::infer::selection::defaults;
use crate::generator::infer::syntax::{Kind, Outline, Region, Token};

pub struct Audit<'a> {
    pub outline: &'a Outline<'a>,
    /// For each token, whether some font was read from it.
    pub is_read: Vec<bool>,
}

pub struct Finding {
    pub note: Note,
    /// The tokens of the codes that were left out, if another `--line` could read them.
    pub apart: Vec<usize>,
}

impl Audit<'_> {
    /// The notes on what could belong to the `parts` of a font, but was not read. Each part gets at
    /// most one, about its own region.
    pub fn findings(&self, parts: &[Font]) -> Vec<Finding> {
        let within = |part: &Font| match &part.form {
            // Constants have no brackets around them, so only their names can show which belong to
            // the font.
            Form::Constants(constants) => {
                stray_constants::find(self, part, constants, parts[0].line)
            }
            _ => self.note_on_region(part, parts).map(|note| Finding { note, apart: Vec::new() }),
        };
        let mut findings = parts.iter().filter_map(within).collect_vec();
        findings.dedup_by(|a, b| a.note == b.note);
        findings
    }

    fn note_on_region(&self, font: &Font, parts: &[Font]) -> Option<Note> {
        let tokens = self.outline.tokens;
        let region = Region::of(self.outline, font);
        let declared = region.declared(self.outline, font);
        let mut is_open = vec![false; tokens.len()];
        let Uses { additions, changes } = Uses::of(self.outline, font, &declared);
        for range in additions.into_iter().chain([region.around.clone()]) {
            is_open[range].fill(true);
        }
        // A change has a note of its own.
        for at in changes.into_iter().flatten().chain(defaults::arms(tokens, font, &region)) {
            is_open[at] = false;
        }

        let words = tokens[font.rows.clone()].iter().filter(|token| token.kind == Kind::Word);
        let mut own_words: HashSet<&str> = words.map(|token| token.source).collect();
        // A source may join the parts by their names, as in `ALL = DIGITS + LETTERS`. Those names
        // are no unread values.
        for part in parts.iter().filter(|_| parts.len() > 1) {
            own_words.extend(Region::of(self.outline, part).declared(self.outline, part).names);
        }
        let is_unread = |&at: &usize| {
            is_open[at] && !self.is_read[at] && !own_words.contains(tokens[at].source)
        };
        let unread = (0..tokens.len()).filter(is_unread);
        let roles = Roles { tokens, font, region: &region, declared: &declared };
        let values = unread.clone().filter(|&at| roles.is_stray_value(at)).collect_vec();
        let operator = || {
            let at = unread.clone().find(|&at| roles.is_stray_operator(at))?;
            Some(Remark::operator(tokens[at].quoted()).on(tokens[at].line))
        };
        let wrapper = || wrappers::note(self.outline, font, &region);
        describe(tokens, &values).or_else(operator).or_else(wrapper)
    }
}

fn describe(tokens: &[Token<'_>], unexplained: &[usize]) -> Option<Note> {
    let (&first, rest) = unexplained.split_first()?;
    let name = unexplained.iter().find(|&&at| tokens[at].is_name());
    let unknown = name.map(|&at| Unknown::at(tokens, at));
    let remark = Remark::unaccounted(tokens[first].quoted(), rest.len(), unknown);
    Some(remark.on(tokens[first].line))
}
