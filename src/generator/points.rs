//! The characters that light the point of the cell before them: `.`, and those of `--fold`.

use std::iter;

use itertools::Itertools;

use super::table::wiring::Wiring;

/// A `.`, and then any others.
pub struct Points(Vec<char>);

impl Points {
    /// A `.` and the `folded` characters, if folding those on `wiring` has an effect.
    pub fn new(folded: Option<&str>, wiring: &Wiring) -> Result<Points, String> {
        let points =
            iter::once('.').chain(folded.unwrap_or_default().chars()).unique().collect_vec();
        if let Some(odd) = points.iter().find(|c| !matches!(c, ' '..='~')) {
            Err(format!("--fold has {odd:?}, but takes only printable ASCII characters"))
        } else if folded.is_some() && points.len() == 1 {
            Err("--fold needs a character other than `.`, which always folds".to_owned())
        } else if folded.is_some() && wiring.bit('p') == 0 {
            Err(format!("--fold needs a point to light, but the order {} has no p", wiring.order))
        } else {
            Ok(Points(points))
        }
    }

    pub fn all(&self) -> &[char] {
        &self.0
    }

    pub fn has_others(&self) -> bool {
        self.0.len() > 1
    }
}
