//! The experiment on an input that is not typical: whether the program passes it in a typical form.

use super::{FailureAnalyzer, Step, is_large};
use crate::io::bounded;
use crate::judge::judge_run;
use crate::problem::Problem;
use crate::testgen::suite::is_typical_byte;
use crate::verify::checker::Checker;

/// A way to make an input more typical.
#[derive(Clone, Copy, PartialEq)]
pub enum Normalization {
    /// Each unusual byte becomes a space.
    Spaces,
    /// A final newline is added.
    Newline,
    Both,
}

impl Normalization {
    /// It is `None` if a user's test is so large that a copy does not fit in memory.
    fn apply_to(self, input: &[u8]) -> Option<Vec<u8>> {
        let mut normalized = bounded::allocate_bytes(input.len() + 1).ok()?;
        let is_kept = |byte: u8| self == Normalization::Newline || is_typical_byte(byte);
        normalized.extend(input.iter().map(|&byte| if is_kept(byte) { byte } else { b' ' }));
        if self != Normalization::Spaces {
            normalized.push(b'\n');
        }
        Some(normalized)
    }
}

impl FailureAnalyzer<'_> {
    /// The least change with which the input passes, so that no irrelevant part is blamed.
    pub(super) fn find_normalization(&self) -> Option<Normalization> {
        use Normalization::{Both, Newline, Spaces};

        let Checker { problem, input, .. } = &self.smallest.checker;
        // The Sevens statement allows no unusual byte, so the report names the broken rule instead.
        if *problem == Problem::Sevens {
            return None;
        }
        let has_unusual_byte = !input.iter().copied().all(is_typical_byte);
        // A large input keeps its length, which may be the cause.
        let lacks_newline = !is_large(self.smallest) && !input.ends_with(b"\n");
        let (complete, partial): (Normalization, &[Normalization]) =
            match (has_unusual_byte, lacks_newline) {
                (true, true) => (Both, &[Newline, Spaces]),
                (true, false) => (Spaces, &[]),
                (false, true) => (Newline, &[]),
                (false, false) => return None,
            };
        if !self.passes_with(complete) {
            return None;
        }
        Some(partial.iter().copied().find(|&part| self.passes_with(part)).unwrap_or(complete))
    }

    fn passes_with(&self, normalization: Normalization) -> bool {
        let Checker { problem, input, .. } = &self.smallest.checker;
        (self.on_progress)(Step::Normalization);
        let checker = normalization.apply_to(input).and_then(|it| Checker::new(*problem, it).ok());
        let judgement = checker.and_then(|checker| judge_run(&checker, self.program, None).ok());
        judgement.is_some_and(|judgement| judgement.verdict.is_accepted())
    }
}
