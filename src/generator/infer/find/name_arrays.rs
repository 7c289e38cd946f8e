//! Lists of names that run beside a list of codes.
//!
//! Such a list is an array of strings or characters, as in numtab's own output, or a single string.
//! It may stand anywhere in the source. So it is matched with a list of codes only if both have the
//! same length, and have the digits at the same index.

use std::collections::HashMap;

use itertools::{Itertools, izip};

use super::Search;
use crate::generator::infer::font::{Entry, Font, Form, Label};
use crate::generator::infer::lexer::lex;
use crate::generator::infer::recogniser::{self, DigitRun};
use crate::generator::infer::syntax::{Kind, Token};
use crate::generator::table::segments::MAX_GLYPHS;

/// Enough for the most names that a table can have, in bytes.
const MAX_SOURCE_LEN: usize = 32 * MAX_GLYPHS;

/// The characters that nearly every font draws in the usual way.
const SETTLED: &str = "ABCDEFabcdef-_ ";

#[derive(PartialEq, Eq, Hash)]
struct Layout {
    len: usize,
    zero: usize,
}

/// The tokens of each list of names, by its layout. The entry is `None` if two different lists have
/// that layout, since either could be meant.
pub struct NameArrays<'a>(HashMap<Layout, Option<&'a [Token<'a>]>>);

impl<'a> NameArrays<'a> {
    pub fn find(tokens: &'a [Token<'a>]) -> NameArrays<'a> {
        let digits = (0..10).map(|digit: u8| digit.to_string()).collect_vec();
        let mut lists = HashMap::new();
        let stretches = tokens.split(|token| token.kind != Kind::Text && !token.is(","));
        let len =
            |stretch: &[Token<'_>]| stretch.iter().map(|token| token.source.len()).sum::<usize>();
        for stretch in stretches.filter(|stretch| (10..=MAX_SOURCE_LEN).contains(&len(stretch))) {
            let found = names(stretch);
            let zero = found.windows(10).position(|ten| ten == digits);
            if let Some(layout) = zero.map(|zero| Layout { len: found.len(), zero }) {
                let known = lists.entry(layout).or_insert(Some(stretch));
                *known = known.filter(|known| names(known) == found).and(Some(stretch));
            }
        }
        NameArrays(lists)
    }

    /// The font whose `codes` are the tokens at `places`, if a list names them.
    pub fn font(
        &self,
        search: &Search<'_>,
        places: &[usize],
        codes: &[u32],
        run: &DigitRun,
    ) -> Option<Font> {
        let stretch = (*self.0.get(&Layout { len: codes.len(), zero: run.zero })?)?;
        let names = names(stretch);
        let is_refuted = |(name, &code): (&String, &u32)| {
            let is_settled = name.len() == 1 && SETTLED.contains(name);
            is_settled && !recogniser::draws(&run.wiring, code, name)
        };
        // A string such as "0123456789ABCDEF" may be there for printing, and match in length by
        // chance. Then the codes draw none of its letters.
        let refuted = names.iter().zip(codes).filter(|&pair| is_refuted(pair)).count();
        let is_unrelated = refuted > 0 && refuted + 10 == names.len();
        if is_unrelated {
            return None;
        }

        let labels = names.into_iter().map(Label::Name);
        let entries =
            izip!(labels, codes, places).map(|(label, &code, &at)| Entry { label, code, at });
        let zero = &search.tokens[places[run.zero]];
        Some(Font::new(Form::List, run.wiring.clone(), entries.collect(), zero))
    }
}

/// The names in a stretch of strings and commas. A single string gives a name for each character.
/// It stops at one more than a table can hold, which is enough to refuse the font.
fn names(stretch: &[Token<'_>]) -> Vec<String> {
    let strings = stretch.iter().filter(|token| token.kind == Kind::Text);
    let texts = strings.filter_map(|token| lex::texts(token).next());
    match texts.take(MAX_GLYPHS + 1).collect_vec() {
        texts if texts.len() == 1 => {
            texts[0].chars().take(MAX_GLYPHS + 1).map(String::from).collect()
        }
        texts => texts,
    }
}
