//! The Diputs tests on which a quicksort with a fixed pivot takes quadratic time, or a
//! shortcut for sorted values goes wrong.

use itertools::Itertools;
use numtab::tables::diputs::{MAX_COUNTS, PLACE_VALUES};

use super::Drafts;
use crate::problem::MAX_TEST_LEN;
use crate::testgen::shapes::numeral;

pub fn add_tests(drafts: &mut Drafts) {
    let values = most_distinct_values();
    let text = |values: Vec<&u32>| values.into_iter().map(|&value| numeral(value)).join(" ") + "\n";
    let (evens, odds) = (values.iter().step_by(2), values.iter().skip(1).step_by(2));
    drafts.add("sort-ascending", text(values.iter().collect()));
    drafts.add("sort-descending", text(values.iter().rev().collect()));
    drafts.add("sort-organ-pipe", text(evens.chain(odds.rev()).collect()));

    let rotated = |first: usize| text(values[first..].iter().chain(&values[..first]).collect());
    drafts.add("sort-ascending-but-first", rotated(values.len() - 1));
    drafts.add("sort-ascending-but-last", rotated(1));
}

/// An odd count of values, ascending: those with the shortest numerals, for as long as both the
/// numerals and the decimals fit the limit.
fn most_distinct_values() -> Vec<u32> {
    // A numeral's value, its last symbol and how often that stands; then all that are one longer.
    let longer = |&(value, last, repeats): &(u32, usize, u8)| {
        let next =
            (0..=last).map(move |index| (index, if index == last { repeats + 1 } else { 1 }));
        next.filter(|&(index, repeats)| repeats <= MAX_COUNTS[index])
            .map(move |(index, repeats)| (value + PLACE_VALUES[index], index, repeats))
    };
    let by_length = std::iter::successors(Some(vec![(0, PLACE_VALUES.len() - 1, 0)]), |numerals| {
        Some(numerals.iter().flat_map(longer).collect_vec()).filter(|longer| !longer.is_empty())
    });
    let (mut input_len, mut answer_len) = (0, 0);
    let fits = |value: &u32| {
        input_len += numeral(*value).len() + 1;
        answer_len += value.to_string().len() + 1;
        input_len.max(answer_len) <= MAX_TEST_LEN
    };
    let mut values = by_length.flatten().map(|(value, ..)| value).take_while(fits).collect_vec();
    values.truncate(values.len() - (values.len() + 1) % 2);
    values.sort_unstable();
    values
}
