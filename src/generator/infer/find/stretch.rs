//! Finds the stretches of a source in which the kinds of the tokens repeat, row after row.

use std::iter;
use std::ops::Range;

use itertools::Itertools;

use crate::generator::infer::syntax::{Kind, Token};

/// The most tokens in a row.
const MAX_STRIDE: usize = 40;

/// The most literals in a row.
const MAX_COLUMNS: usize = 12;

/// The most literals in a row that is only several copies of a shorter row. In a flat list such as
/// `0, 0x3F, 1, 0x06`, a row of a key and a code is two copies of `number ,`. But any long list of
/// numbers repeats at every stride in that way, and this limit keeps most of those strides from
/// being tried.
const MAX_FLAT_COLUMNS: usize = 3;

/// The tokens in `span`, whose forms repeat every `stride`.
pub struct Stretch {
    pub span: Range<usize>,
    pub stride: usize,
    /// The first token of each column of literals.
    pub columns: Vec<usize>,
}

/// What must be the same in all tokens of a column. All literals have one form, and all words
/// another. A mark's form is its first byte.
#[derive(Clone, Copy, PartialEq)]
struct TokenForm(u8);

impl TokenForm {
    const LITERAL: TokenForm = TokenForm(b'0');
    const WORD: TokenForm = TokenForm(b'a');

    fn of(token: &Token<'_>) -> TokenForm {
        match token.kind {
            Kind::Number(_) | Kind::Text => TokenForm::LITERAL,
            Kind::Word | Kind::OwnMacro | Kind::Data => TokenForm::WORD,
            Kind::Mark | Kind::Define | Kind::Directive => TokenForm(token.source.as_bytes()[0]),
        }
    }
}

/// Visits every stretch, those with the shortest rows first.
pub fn for_each(tokens: &[Token<'_>], visit: impl FnMut(Stretch)) {
    let forms = tokens.iter().map(TokenForm::of).collect_vec();
    (2..=MAX_STRIDE).flat_map(|stride| with_stride(&forms, stride)).for_each(visit);
}

/// The stretches with room for nine rows of `stride` tokens.
fn with_stride(forms: &[TokenForm], stride: usize) -> impl Iterator<Item = Stretch> {
    let mut start = 0;
    let next_span = move || {
        // The stretch goes on for as long as each token has the form of the one a row before it.
        let (earlier, later) = (forms.get(start..)?, forms.get(start + stride..)?);
        let repeated = earlier.iter().zip(later).take_while(|(a, b)| a == b).count();
        let span = start..start + stride + repeated;
        start += repeated + 1;
        Some(span)
    };
    iter::from_fn(next_span).filter(move |span| span.len() > 8 * stride).filter_map(move |span| {
        let first_row = span.clone().take(stride);
        let columns = first_row.filter(|&at| forms[at] == TokenForm::LITERAL).collect_vec();
        let most =
            if is_repeat(&forms[span.clone()][..stride]) { MAX_FLAT_COLUMNS } else { MAX_COLUMNS };
        (columns.len() <= most).then_some(Stretch { span, stride, columns })
    })
}

/// Whether `row` is several copies of a shorter one.
fn is_repeat(row: &[TokenForm]) -> bool {
    let mut parts = (1..row.len()).filter(|&len| row.len().is_multiple_of(len));
    parts.any(|len| row[len..] == row[..row.len() - len])
}

impl Stretch {
    pub fn column(&self, top: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        (top..self.span.end).step_by(self.stride)
    }

    /// `span` and up to `margin` more tokens of this stretch on each side.
    pub fn widen(&self, span: &Range<usize>, margin: usize) -> Range<usize> {
        self.span.start.max(span.start.saturating_sub(margin))..self.span.end.min(span.end + margin)
    }
}
