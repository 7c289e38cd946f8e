//! The generated test suites. Each test is named for the mistake that it catches.

mod diputs;
mod sevens;
mod sorts;

use std::path::PathBuf;

use super::shapes::{self, Random, SHAPES};
use crate::problem::Problem;

/// Starts the name of a test that is one of the statement's.
const EXAMPLE: &str = "example";

pub struct Test {
    pub name: String,
    pub input: Vec<u8>,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Suite,
    /// One of the cases that `stress` makes up as it goes.
    Random,
}

impl Test {
    pub fn is_example(&self) -> bool {
        self.name.contains(EXAMPLE)
    }

    /// The paths and contents of `NAME.in` and of its answer.
    pub fn into_files(self, problem: Problem, answer_extension: &str) -> [(PathBuf, Vec<u8>); 2] {
        let path = |extension: &str| PathBuf::from(format!("{}.{extension}", self.name));
        let answer = shapes::answer(problem, &self.input);
        [(path("in"), self.input), (path(answer_extension), answer)]
    }
}

/// Tests in the making: names without their numbers, and inputs.
#[derive(Default)]
struct Drafts(Vec<(String, Vec<u8>)>);

impl Drafts {
    fn add(&mut self, name: impl Into<String>, input: impl Into<Vec<u8>>) {
        self.0.push((name.into(), input.into()));
    }
}

/// Whether `input` is what a judge's own tests probably are: lines of printable ASCII, each ended
/// by an LF.
pub fn is_typical(input: &[u8]) -> bool {
    input.ends_with(b"\n") && input.iter().copied().all(is_typical_byte)
}

pub fn is_typical_byte(byte: u8) -> bool {
    matches!(byte, b' '..=b'~' | b'\n')
}

/// The whole suite: the statement's examples, then the rest mostly from small to large. A new test
/// goes last, so that no file which users have generated changes its number.
pub fn suite(problem: Problem, seed: u64, only_typical: bool) -> Vec<Test> {
    let mut drafts = Drafts::default();
    let mut random = Random::new(seed);
    match problem {
        Problem::Diputs => diputs::add_tests(&mut drafts, &mut random),
        Problem::Sevens => sevens::add_tests(&mut drafts, &mut random),
    }
    for shape in SHAPES.iter().filter(|shape| shape.problem == problem) {
        drafts.add(format!("limit-{}", shape.name), shape.limit_sized(seed));
    }
    if problem == Problem::Diputs {
        diputs::add_multibyte_test(&mut drafts);
    }
    if only_typical {
        drafts.0.retain_mut(|(name, input)| {
            input.extend((name.starts_with(EXAMPLE) && !input.ends_with(b"\n")).then_some(b'\n'));
            is_typical(input)
        });
    }
    let numbered = (1..).zip(drafts.0);
    numbered
        .map(|(n, (name, input))| Test {
            name: format!("{n:02}-{name}"),
            input,
            origin: Origin::Suite,
        })
        .collect()
}
