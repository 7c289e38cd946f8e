//! Generates the test suites and the random inputs.

pub mod schedule;
pub mod shapes;
pub mod suite;
