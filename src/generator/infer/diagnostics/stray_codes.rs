//! Finds the numbers outside a font that would draw a glyph whose code the font lacks.
//!
//! Many numbers draw a letter by chance. So one counts only if it is written as the font's codes
//! are, is a default's code, or closely follows its glyph's key or name.

use std::collections::HashSet;

use itertools::{Itertools, chain};

use super::audit::Finding;
use crate::generator::infer::find::{Family, is_size, split_words};
use crate::generator::infer::font::{Constant, Font, any_has_code, mark_read_tokens};
use crate::generator::infer::glyph_name::glyph_name;
use crate::generator::infer::lexer::lex;
use crate::generator::infer::note::Remark;
use crate::generator::infer::recogniser;
use crate::generator::infer::selection::{Selection, defaults};
use crate::generator::infer::syntax::{Kind, Neighbours, Notation, Outline, Token, definitions};

/// How many tokens before its code a name may stand, as in `MINUS : vector(6 downto 0) := code`.
const MAX_NAME_DISTANCE: usize = 10;

/// A letter with fewer segments is too often a plain number, unless a name or a default marks it.
const MIN_SEGMENT_COUNT: u32 = 3;

/// The number token at `index`, which would draw `glyph`.
struct StrayCode {
    index: usize,
    glyph: char,
    /// Whether it is a default's code or follows the glyph's name.
    is_marked: bool,
}

/// The note on the numbers that `selection` leaves out. It lists each code once.
pub fn find(outline: &Outline<'_>, selection: &Selection) -> Option<Finding> {
    let (tokens, parts) = (outline.tokens, &selection.parts);
    let mut missing_glyphs = recogniser::group_letters_by_code(&parts[0].wiring);
    missing_glyphs.retain(|&code, _| !any_has_code(parts, code));
    let notations = list_notations(tokens, &parts[0]);
    let default_codes: HashSet<usize> =
        parts.iter().flat_map(|part| defaults::list_codes(outline, part)).collect();

    let classify = |index: usize| {
        let token = &tokens[index];
        let is_negated = tokens.beside(index, -1).is("-");
        let number = token.number().filter(|number| number.width >= 7 && !is_negated)?;
        let (code, glyphs) = (number.value, missing_glyphs.get(&number.value)?);
        let named = find_named_glyph(tokens, index, glyphs);
        let is_marked = named.is_some() || default_codes.contains(&index);
        let glyph = named.unwrap_or(glyphs[0]);
        // A lone mask is an expression of masks too.
        let is_mask = token.constant().is_some() && notations.contains(&Notation::Expression);
        let is_alike = notations.contains(&number.notation) || is_mask;
        let is_distinctive =
            glyph == '-' || (code ^ parts[0].blank()).count_ones() >= MIN_SEGMENT_COUNT;
        let is_stray = is_marked || (is_alike && is_distinctive && !is_size(tokens, index));
        is_stray.then_some(StrayCode { index, glyph, is_marked })
    };
    let is_exempt = mark_exempt_tokens(tokens, selection);
    let strays = (0..tokens.len()).filter(|&index| !is_exempt[index]).filter_map(classify);
    // Of a command 0x40 and a `MINUS = 0x40`, the second is the one to show.
    let strays = strays.sorted_by_key(|stray| !stray.is_marked);
    let strays = strays.unique_by(|stray| tokens[stray.index].value());
    let strays = strays.sorted_by_key(|stray| stray.index);
    let (apart, listed): (_, Vec<_>) =
        strays.map(|stray| (stray.index, (&tokens[stray.index], stray.glyph))).unzip();
    Some(Finding { note: Remark::stray_codes(&listed)?, apart })
}

/// For each token, whether it is in the selected font, is in a font on another wiring, or defines a
/// segment's mask, as in `SEG_G = 0x40`. A use of that mask is not exempt.
fn mark_exempt_tokens(tokens: &[Token<'_>], selection: &Selection) -> Vec<bool> {
    let wiring = &selection.parts[0].wiring;
    let rewired = selection.excluded.iter().filter(|font| font.wiring != *wiring);
    let mut is_exempt = mark_read_tokens(tokens, chain(&selection.parts, rewired));
    let family = Family { tokens, wiring, prefix: "" };
    for definition in definitions(tokens).filter(|definition| definition.body.len() == 1) {
        let code = definition.body.start;
        is_exempt[code] |= family.is_mask(Constant { name: definition.name, code });
    }
    is_exempt
}

fn list_notations(tokens: &[Token<'_>], font: &Font) -> HashSet<Notation> {
    let lit = font.entries.iter().filter(|entry| entry.code != font.blank());
    let notations = lit.filter_map(|entry| Some(tokens[entry.at].number()?.notation));
    notations.filter(|&notation| notation != Notation::Other).collect()
}

/// The one of `glyphs` whose key or name closely precedes the token at `index`, in its statement.
fn find_named_glyph(tokens: &[Token<'_>], index: usize, glyphs: &[char]) -> Option<char> {
    let is_boundary = |token: &Token<'_>| token.is(";") || token.kind == Kind::Define;
    let earlier = (0..index).rev().take(MAX_NAME_DISTANCE);
    let earlier = earlier.take_while(|&index| !is_boundary(&tokens[index]));
    let mut named = earlier.flat_map(|index| list_named_glyphs(tokens, index));
    named.find(|name| glyphs.iter().any(|glyph| glyph.eq_ignore_ascii_case(name)))
}

/// The glyphs that the token at `index` names, as a key or by a whole word.
fn list_named_glyphs(tokens: &[Token<'_>], index: usize) -> Vec<char> {
    let token = &tokens[index];
    // The variable `i` and the type `size_t` name no letter.
    let is_type = token.source.ends_with("_t") && !tokens.beside(index, 1).is("=");
    let is_ordinary =
        token.source.starts_with(char::is_lowercase) && (token.source.len() == 1 || is_type);
    match token.kind {
        Kind::Text => lex::texts(token).filter_map(|key| glyph_name(&key)).collect(),
        _ if is_ordinary || !(token.is_name() || token.constant().is_some()) => Vec::new(),
        _ => split_words(token.source).filter_map(glyph_name).collect(),
    }
}
