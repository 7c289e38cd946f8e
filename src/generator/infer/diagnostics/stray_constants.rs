//! Notices the constants that may be glyphs of a font of constants, and were not read.

use std::collections::HashSet;

use super::audit::{Audit, Finding};
use crate::generator::infer::find::{Family, ending, has_other_word};
use crate::generator::infer::font::{Constant, Constants, Font};
use crate::generator::infer::note::{Remark, StrayCause};
use crate::generator::infer::syntax::{Definition, definitions};

/// The note on the constants that may be glyphs of `font`, first in the run of its own `constants`
/// and then elsewhere. It says why the first was not read. `digits` is the line of the digit 0.
pub fn find(
    audit: &Audit<'_>,
    font: &Font,
    constants: &Constants,
    digits: usize,
) -> Option<Finding> {
    let (tokens, is_read) = (audit.outline.tokens, &audit.is_read);
    let family = Family { tokens, wiring: &font.wiring, prefix: &constants.prefix };
    let name_of = |constant: &Constant| tokens[constant.name].source;
    let beside = constants.unread.iter().copied().filter(|stray| {
        // A constant between two glyphs is probably a glyph too, unless its name has a word such as
        // `COUNT`.
        let is_within = font.span.contains(&stray.code) && !has_other_word(name_of(stray));
        !is_read[stray.code] && (is_within || family.may_have(*stray) || family.resembles(*stray))
    });
    let own_names: HashSet<&str> =
        constants.read.iter().chain(&constants.unread).map(name_of).collect();
    let elsewhere = definitions(tokens)
        .filter(|Definition { body, .. }| is_read[body.clone()].contains(&false))
        .map(|Definition { name, body }| Constant { name, code: body.start })
        .filter(|stray| family.may_have(*stray) && !own_names.contains(name_of(stray)));
    let strays: Vec<_> = beside.chain(elsewhere).filter(|&stray| !family.is_mask(stray)).collect();

    let (&first, others) = strays.split_first()?;
    let (name, code) = (&tokens[first.name], &tokens[first.code]);
    let cause = match (code.value(), ending(name.source)) {
        (None, _) => StrayCause::NoValue(code.quoted()),
        _ if family.label(first).is_some() => StrayCause::Apart { digits },
        (_, Some(glyph)) => StrayCause::Unlike(glyph),
        (_, None) => StrayCause::NoName,
    };
    let note = Remark::stray_constants(name.quoted(), cause, others.len()).on(name.line);
    let glyphs = strays.iter().filter(|&&stray| family.label(stray).is_some());
    Some(Finding { note, apart: glyphs.map(|stray| stray.code).collect() })
}
