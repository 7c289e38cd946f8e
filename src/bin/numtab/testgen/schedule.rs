//! The tests that `stress` runs, in order: the suite, and random cases.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::shapes::{Random, SHAPES};
use super::suite::{Origin, Test, is_typical, suite};
use crate::problem::Problem;

/// How many random cases run unless the user says, if the program is quick enough.
pub const USUAL_CASES: u32 = 300;

/// How long the usual random cases may take together.
pub const USUAL_TIME: Duration = Duration::from_secs(10);

/// A series runs this many cases however slow they are: its smallest and its largest.
const FEWEST_CASES: u32 = 2;

const MIN_CASE_LEN: f64 = 4.0;
const MAX_CASE_LEN: f64 = 2000.0;

#[derive(Clone, Copy)]
pub struct Schedule {
    pub problem: Problem,
    pub seed: u64,
    /// Exactly how many random cases to run, if the user said.
    pub cases: Option<u32>,
    pub only_typical: bool,
}

/// Random cases that are all typical, or all not.
struct Series {
    /// How many cases come before it.
    first: u32,
    count: u32,
    is_typical: bool,
}

impl Schedule {
    /// Every typical test comes before any other, so a failure on one of those others needs it.
    ///
    /// The random cases are timed by the calls to `next`, so run each test before taking another.
    pub fn tests(self) -> impl Iterator<Item = Test> {
        let mut fixed = suite(self.problem, self.seed, self.only_typical);
        fixed.sort_by_key(|test| test.input.len());
        let (typical, unusual): (Vec<Test>, Vec<Test>) =
            fixed.into_iter().partition(|test| is_typical(&test.input));

        let total = self.cases.unwrap_or(USUAL_CASES);
        // Every valid Sevens input is typical.
        let has_unusual = !self.only_typical && self.problem == Problem::Diputs;
        let unusual_count = if has_unusual { total / 4 } else { 0 };
        let typical_count = total - unusual_count;
        typical
            .into_iter()
            .chain(self.random_cases(Series { first: 0, count: typical_count, is_typical: true }))
            .chain(unusual)
            .chain(self.random_cases(Series {
                first: typical_count,
                count: unusual_count,
                is_typical: false,
            }))
    }

    fn random_cases(self, series: Series) -> impl Iterator<Item = Test> {
        let time_share = match self.cases {
            Some(_) => Duration::MAX,
            None => USUAL_TIME * series.count / USUAL_CASES,
        };
        let mut start: Option<Instant> = None;
        let is_in_time = move |&index: &u32| {
            let elapsed = start.get_or_insert_with(Instant::now).elapsed();
            index < FEWEST_CASES || elapsed < time_share
        };

        let shapes = SHAPES.iter().filter(|shape| shape.problem == self.problem).collect_vec();
        let mut random = Random::new(self.seed ^ u64::from(series.first) << 32);
        (0..series.count).take_while(is_in_time).map(move |index| {
            let sample = random.pick(&shapes).sample(&mut random, case_len(index));
            let line_end = if series.is_typical { "\n" } else { "" };
            Test {
                name: format!("random-{}", series.first + index + 1),
                input: [sample.trim_end_matches('\n'), line_end].concat().into_bytes(),
                origin: Origin::Random,
            }
        })
    }
}

/// The size of a series' case. Wherever the series stops, its sizes span the whole range.
///
/// After the two ends, each case halves a widest gap: 1/2, 1/4, 3/4, 1/8 and so on, which is a
/// count with its bits reversed. Squaring that favours the small inputs.
fn case_len(index: u32) -> usize {
    let fraction = match index {
        0 => 0.0,
        1 => 1.0,
        _ => f64::from((index - 1).reverse_bits()) / f64::from(u32::MAX),
    };
    (MIN_CASE_LEN + fraction * fraction * MAX_CASE_LEN) as usize
}
