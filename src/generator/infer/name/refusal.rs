//! Says why a source gives no table, as far as there is a clue.
//!
//! A wrong clue would mislead. So clues are taken only from something that looks like a font: ten
//! or more values that stand close together, and are all introduced in the same way.

use std::char::REPLACEMENT_CHARACTER;

use itertools::Itertools;

use crate::generator::infer::find::{lists, nearest_wiring};
use crate::generator::infer::font::{Entry, Font, Label};
use crate::generator::infer::note::Unknown;
use crate::generator::infer::recogniser::HEX;
use crate::generator::infer::syntax::{Kind, Neighbours, Token};
use crate::generator::infer::vocabulary::{
    AFTER_CODE, BEFORE_CODE, BEFORE_ITEM, UNKNOWN_OPERATORS,
};

/// The most tokens between two codes of one font, in the forms that these clues look for.
const MAX_GAP: usize = 12;

/// Every segment is lit in at least this many digits.
const FEWEST_MASK_USES: usize = 4;

/// A number or a name that stands where a code could.
struct Value<'a> {
    at: usize,
    /// What introduces it, such as `return`. For any item of a list this is a comma.
    lead: &'a str,
}

impl<'a> Value<'a> {
    fn find(tokens: &[Token<'a>], at: usize) -> Option<Value<'a>> {
        let near = |distance: isize| tokens.beside(at, distance);
        let is_defined = near(-2).kind == Kind::Define;
        let lead = match near(-1) {
            _ if is_defined => near(-2).source,
            before if before.is_any(BEFORE_ITEM) => ",",
            before if matches!(before.kind, Kind::Data | Kind::Directive) => ",",
            before if before.is_any(BEFORE_CODE) => before.source,
            _ => return None,
        };
        let is_whole = near(1).is_any(AFTER_CODE) || near(1).starts_line;
        let could_be_code = near(0).is_name() || near(0).number().is_some();
        (is_whole && could_be_code).then_some(Value { at, lead })
    }
}

/// Refuses a font if a glyph's name was lost because its bytes are not valid in `encoding`.
pub fn check_names(tokens: &[Token<'_>], parts: &[Font], encoding: &str) -> Result<(), String> {
    let is_lost = |text: &str| text.contains(REPLACEMENT_CHARACTER);
    let has_lost_name = |entry: &&Entry| matches!(&entry.label, Label::Name(name) if is_lost(name));
    let mut entries = parts.iter().flat_map(|part| &part.entries);
    let Some(entry) = entries.find(has_lost_name) else { return Ok(()) };
    // An array of names stands apart from its codes.
    let lines = tokens.iter().filter(|token| is_lost(token.source)).map(|token| token.line);
    let code_line = tokens[entry.at].line;
    let line = lines.min_by_key(|line| line.abs_diff(code_line)).unwrap_or(code_line);
    Err(format!("line {line}: a glyph's name is not valid {encoding}; save the source as UTF-8"))
}

pub fn explain(tokens: &[Token<'_>]) -> String {
    const NO_FONT: &str = "found no ten codes that are the digits 0 to 9";
    if let Some(misfit) = near_miss(tokens) {
        return format!("{NO_FONT}; {misfit}");
    }
    match &suspects(tokens)[..] {
        [] => NO_FONT.to_owned(),
        [only] => format!("{NO_FONT}; a possible cause: {only}"),
        several => format!("{NO_FONT}; possible causes: {}", several.join("; ")),
    }
}

/// A clue for each thing in the source that could keep a font from being read. All are listed,
/// since only the source's author can tell which one does.
fn suspects(tokens: &[Token<'_>]) -> Vec<String> {
    let values = (0..tokens.len()).filter_map(|at| Value::find(tokens, at)).collect_vec();
    let runs = values.chunk_by(|a, b| a.lead == b.lead && b.at - a.at <= MAX_GAP);
    let runs = runs.filter(|run| run.len() >= 10).collect_vec();
    let clues = [
        runs.iter().find_map(|run| directive_within(tokens, run)),
        unknown_mask(tokens)
            .or_else(|| runs.iter().find_map(|run| unknown_entry(tokens, run)))
            .map(|at| format!("on line {}, {}", tokens[at].line, Unknown::at(tokens, at))),
        unknown_operator(tokens),
        wide_codes(tokens, &runs),
    ];
    clues.into_iter().flatten().collect()
}

/// What is wrong with the first list of 10 to 16 codes, if it is nearly the digits. If most of it
/// is wrong, it was probably never meant for a font.
fn near_miss(tokens: &[Token<'_>]) -> Option<String> {
    let list = lists::lists(tokens).find(|list| (10..=HEX.len()).contains(&list.len()))?;
    let bytes = list.iter().map(|&at| u8::try_from(tokens[at].value()?).ok());
    let misfit = nearest_wiring::wiring(&bytes.collect::<Option<Vec<u8>>>()?).err()?;
    misfit.is_near().then(|| format!("for the list on line {}, {misfit}", tokens[list[0]].line))
}

/// An `#ifdef` or the like among the items of a list of numbers.
fn directive_within(tokens: &[Token<'_>], run: &[Value<'_>]) -> Option<String> {
    let lists = run.split(|value| value.lead != "," || tokens[value.at].is_name());
    let lists = lists.filter(|list| list.len() >= 10);
    let mut within = lists.flat_map(|list| &tokens[list[0].at..list[list.len() - 1].at]);
    let directive = within.find(|token| token.kind == Kind::Directive)?;
    Some(format!(
        "on line {}, {} cuts a list in two; keep the codes that you want, without it",
        directive.line,
        directive.quoted()
    ))
}

/// The first name without a value that stands beside a `|` often enough to be a segment's mask, as
/// `SEG_A` does in a font whose masks come from another file.
fn unknown_mask(tokens: &[Token<'_>]) -> Option<usize> {
    let is_joined = |&at: &usize| {
        let follows_bar = tokens.beside(at, -1).is("|");
        (follows_bar || tokens.beside(at, 1).is("|")) && tokens[at].is_name()
    };
    let joined = (0..tokens.len()).filter(is_joined);
    let uses = joined.clone().counts_by(|at| tokens[at].source);
    joined.into_iter().find(|&at| uses[tokens[at].source] >= FEWEST_MASK_USES)
}

fn unknown_entry(tokens: &[Token<'_>], run: &[Value<'_>]) -> Option<usize> {
    run.iter().map(|value| value.at).find(|&at| tokens[at].is_name())
}

/// A clue if an operator that is not evaluated stands between numbers at least ten times, as it
/// would in a font that adds up its masks.
fn unknown_operator(tokens: &[Token<'_>]) -> Option<String> {
    let joins_numbers = |three: &&[Token<'_>]| {
        three[0].number().and(three[2].number()).is_some() && three[1].is_any(UNKNOWN_OPERATORS)
    };
    let uses = tokens.windows(3).filter(joins_numbers).take(10).collect_vec();
    let operator = uses.first().filter(|_| uses.len() == 10)?[1];
    Some(format!(
        "on line {}, the operator {} cannot be evaluated",
        operator.line,
        operator.quoted()
    ))
}

/// A clue if some run has codes of more than 8 bits. It names the run that has the most.
fn wide_codes(tokens: &[Token<'_>], runs: &[&[Value<'_>]]) -> Option<String> {
    let is_wide = |value: &&Value<'_>| tokens[value.at].value() > Some(255);
    let widest = runs.iter().max_by_key(|run| run.iter().filter(is_wide).count())?;
    Some(format!(
        "the list on line {} has codes wider than 8 bits, as for 14 or 16 segments, which cannot be read",
        tokens[widest.iter().find(is_wide)?.at].line
    ))
}
