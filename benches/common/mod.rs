//! What the benchmarks share. `docs/performance.md` gives their method.

#![allow(dead_code, reason = "each benchmark needs only some of it")]

pub mod inputs;
#[path = "../../tests/common/oracle.rs"]
pub mod oracle;
pub mod program;
