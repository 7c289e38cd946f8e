//! The table parser, through every emitter.

#![no_main]

use numtab::generator::{Emit, Language, Table};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let table = match Table::parse(file) {
        Ok(table) => table,
        Err(error) => return assert!((1..=file.len() + 1).contains(&error.line())),
    };
    let rewritten = table.to_toml();
    assert_eq!(Table::parse(rewritten.as_bytes()).unwrap().to_toml(), rewritten);
    assert!(!table.draw().is_empty());

    // The file's own start doubles as a hostile path.
    let path = String::from_utf8_lossy(&file[..file.len().min(30)]).into_owned();
    let table = table.named(&path);
    for &language in Language::ALL {
        match Emit::new(&table, language).regenerate_with([&path]).render() {
            Err(_) => assert!(rewritten.starts_with("kind = \"numerals\"")),
            Ok(code) if language == Language::Json => {
                serde_json::from_str::<serde_json::Value>(&code).unwrap();
            }
            Ok(code) => {
                assert!(code.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')));
                assert!(!code.contains("\\\n"), "a line is continued");
            }
        }
    }
});
