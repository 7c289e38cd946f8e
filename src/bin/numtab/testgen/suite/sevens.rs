//! The Sevens tests that aim at one rule each.

use itertools::iproduct;

use super::{Drafts, EXAMPLE};
use crate::problem::{MAX_SUM, MAX_TEST_LEN};
use crate::testgen::shapes::{Random, sum_line};

pub fn add_tests(drafts: &mut Drafts, random: &mut Random) {
    let powers = || (0..=MAX_SUM.ilog10()).map(|exponent| 10u32.pow(exponent));
    let repunit = MAX_SUM / 9;

    drafts.add(format!("{EXAMPLE}-1"), input([(131, 13), (41, 1)]));
    drafts.add("one-case", input([(1, 1)]));
    drafts.add(
        "largest-sum",
        input([(MAX_SUM - 1, 1), (1, MAX_SUM - 1), (MAX_SUM / 2, MAX_SUM / 2 + 1)]),
    );
    drafts.add("repeated-cases", input([(25, 17); 3]));
    drafts.add("each-digit-in-operands", input((0..=9).map(|digit| (10 + digit, 20 + digit))));
    drafts.add("each-digit-in-sums", input((1..=9).map(|digit| (digit * repunit - 1, 1))));
    drafts.add(
        "zeros-in-sums",
        input(powers().skip(1).flat_map(|p| [(p, p), (p, 1), (p / 2, p / 2)])),
    );
    drafts.add("digit-pairs", input(iproduct!(1..=9, 1..=9)));
    // A carry of each length, from each place.
    let carries = iproduct!(powers(), powers()).filter(|(low, high)| low < high);
    drafts.add(
        "carry-lengths",
        input(carries.flat_map(|(low, high)| [(high - low, low), (low, high - low)])),
    );
    let mut with_length = |power: u32| random.between(power, 5 * power - 1);
    let lengths = iproduct!(powers(), powers()).map(|(a, b)| (with_length(a), with_length(b)));
    drafts.add("length-pairs", input(lengths));
    let split = |_| {
        let sum = random.between(MAX_SUM / 2, MAX_SUM);
        let a = random.between(1, sum - 1);
        (a, sum - a)
    };
    drafts.add("large-sums", input((0..500).map(split)));
    // The longer first case takes up what the short ones would leave of the limit.
    let first = (10, 10);
    let most = (MAX_TEST_LEN - input([first]).len()) / sum_line(1, 1).len();
    let short = (0..most).map(|_| (random.between(1, 9), random.between(1, 9)));
    drafts.add("most-cases", input([first].into_iter().chain(short)));
}

fn input(cases: impl IntoIterator<Item = (u32, u32)>) -> String {
    cases.into_iter().map(|(a, b)| sum_line(a, b)).collect::<String>() + "BYE\n"
}
