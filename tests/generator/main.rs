//! The tests of `numtab::generator`, through its public API.

#[path = "../common/mod.rs"]
mod common;
mod conversion;
mod emit;
mod infer;
mod solver_tables;
mod tables;
