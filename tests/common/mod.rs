//! Helpers that the integration tests share.

#![allow(dead_code, reason = "each test binary needs only some of them")]

pub mod oracle;
#[cfg(feature = "cli")]
mod process;
pub mod random_tables;
pub mod seeded;

use std::path::Path;

#[allow(unused_imports, reason = "each test binary needs only some of them")]
pub use oracle::{published, spell};
#[cfg(feature = "cli")]
#[allow(unused_imports, reason = "each test binary needs only some of them")]
pub use process::{NUMTAB, Ran, Scratch, numtab, run};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// `text` as UTF-16 with a byte order mark.
pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(bytes).collect()
}
