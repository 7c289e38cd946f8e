//! `infer` on any source: it never panics, and what it prints is a valid table file.

#![no_main]

use numtab::generator::{Error, Inference, Table};

/// The search for the nearest wiring is slow, so only one source in this many may start it.
const SEARCH_EVERY: usize = 256;

/// A refusal searches with the first list that has a font's length. This one is too wide for it.
const WIDE_LIST: &[u8] = b"{256, 256, 256, 256, 256, 256, 256, 256, 256, 256};\n";

fn check(result: Result<Inference, Error>) {
    if let Ok(found) = result {
        Table::parse(found.table.to_toml().as_bytes()).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    if source.len() % SEARCH_EVERY == 1 {
        check(Inference::from_codes(&String::from_utf8_lossy(source)));
        check(Inference::from_source(source));
    } else {
        let source = [WIDE_LIST, source].concat();
        check(Inference::from_source(&source));
        check(Inference::from_source_line(&source, source.len() % 8));
        check(Inference::from_source_lines(&source, &[source.len() % 8, source.len() % 23]));
    }
});
