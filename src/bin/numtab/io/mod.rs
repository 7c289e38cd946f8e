//! Streams, reads that can fail for lack of memory, and file replacement.

pub mod bounded;
pub mod lines;
pub mod output;
pub mod streams;
pub mod table_guard;
