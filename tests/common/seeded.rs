//! Property tests that try the same cases on every run.

use proptest::test_runner::{Config, RngSeed};

pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(436), failure_persistence: None, ..Config::default() }
}
