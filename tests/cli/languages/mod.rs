//! Compiles and runs what `emit` writes, hits and misses, in every language, for built-in, awkward
//! and random tables.

mod c;
mod cases;
mod codes_only;
mod json;
mod messages;
mod python;
mod rust;
mod typescript;
mod verilog;
