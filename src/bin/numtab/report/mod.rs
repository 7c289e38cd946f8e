//! The text of rows, summaries, failure reports and diffs.
//!
//! A function that formats lines returns either nothing or text that ends in a newline, so that a
//! report can concatenate them.

mod comparison;
pub mod diff;
pub mod difference;
mod excerpt;
pub mod failure;
mod findings;
pub mod number_table;
pub mod row;
pub mod summary;
mod sums;
pub mod tally;
mod verdict;
