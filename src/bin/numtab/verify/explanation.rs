//! Works out, number by number, how a Diputs input becomes its answer.

use std::io;

use numtab::diputs::{self, Notation, Number};
use numtab::tables::diputs::MAX_COUNTS;

use crate::io::bounded::with_headroom;

pub struct Explanation<'a> {
    pub text: &'a [u8],
    /// The value that the answer has for each number.
    values: Vec<u32>,
}

/// A number of the input, and the value that replaces it in the other notation.
pub struct Replacement {
    pub number: Number,
    pub value: u32,
}

impl<'a> Explanation<'a> {
    pub fn new(text: &'a [u8]) -> io::Result<Explanation<'a>> {
        let mut values = Vec::new();
        for number in diputs::numbers(text) {
            if values.len() == values.capacity() {
                // Plain doubling could reserve far more than the rest of the text can fill.
                let max_remaining = text.len() - number.range.start;
                values.try_reserve_exact(max_remaining.min(values.len() + (1 << 20)))?;
            }
            values.push(number.value);
        }
        let mut explanation = Explanation { text, values };
        if explanation.is_sorted() {
            explanation.values.sort_unstable();
        }
        with_headroom(explanation)
    }

    pub fn number_count(&self) -> usize {
        self.values.len()
    }

    pub fn is_sorted(&self) -> bool {
        self.number_count() % 2 == 1
    }

    pub fn replacements(&self) -> impl Iterator<Item = Replacement> {
        let numbers = diputs::numbers(self.text);
        numbers.zip(&self.values).map(|(number, &value)| Replacement { number, value })
    }
}

impl Replacement {
    /// How many bytes the value takes in the answer.
    pub fn written_len(&self) -> usize {
        match self.number.notation {
            Notation::Decimal => count_symbols(self.value).max(1),
            Notation::Numeral => count_decimal_digits(self.value as usize),
        }
    }
}

pub fn count_decimal_digits(value: usize) -> usize {
    value.checked_ilog10().map_or(1, |log| log as usize + 1)
}

/// A numeral is a mixed-radix number, and repeats each symbol as often as its digit says.
fn count_symbols(mut value: u32) -> usize {
    let mut count = 0;
    for &max_count in MAX_COUNTS {
        if value == 0 {
            break;
        }
        let radix = u32::from(max_count) + 1;
        count += value % radix;
        value /= radix;
    }
    count as usize
}

#[cfg(test)]
mod tests {
    use proptest::proptest;

    use super::Explanation;
    use crate::problem::Problem;

    proptest! {
        #![proptest_config(crate::seeded::config(500))]

        #[test]
        fn written_lengths_add_up_to_the_answer(text in "[0-9O_.,~\" x]{0,60}") {
            let explanation = Explanation::new(text.as_bytes()).unwrap();
            let len = explanation.replacements().fold(text.len(), |len, replacement| {
                len + replacement.written_len() - replacement.number.range.len()
            });
            assert_eq!(len, Problem::Diputs.answer(text.as_bytes()).unwrap().len());
        }
    }
}
