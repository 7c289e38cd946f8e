//! The solvers' table files and generated constants have the values in `tests/common/published.rs`.

use itertools::izip;
use numtab::generator::{Emit, Language, Table};
use numtab::tables::{diputs, sevens};
use serde_json::{Value, json};

use crate::common::published::{
    DIPUTS_DIGITS, DIPUTS_MAX_VALUE, DIPUTS_ZERO, SEVENS_CODES, SEVENS_ORDER,
};

/// Compares one entry of a table, as the constants and as the generator have it, with its published value.
#[track_caller]
fn assert_entry(table: &str, entry: &str, constant: Value, emitted: &Value, published: Value) {
    for found in [&constant, emitted] {
        assert!(
            *found == published,
            "tables/{table}.toml gives {found} for {entry}, but tests/common/published.rs has {published}"
        );
    }
}

fn emit_json(name: &str) -> Value {
    let table = Table::builtin(name).unwrap();
    serde_json::from_str(&Emit::new(&table, Language::Json).render().unwrap()).unwrap()
}

#[test]
fn diputs_table_has_the_published_values() {
    let table = emit_json("diputs");
    let check = |entry: &str, constant, emitted, published| {
        assert_entry("diputs", entry, constant, emitted, published);
    };
    let character = |byte: u8| json!(char::from(byte));
    check("`zero`", character(diputs::ZERO), &table["zero"], character(DIPUTS_ZERO));
    assert_eq!(diputs::SYMBOLS.len(), DIPUTS_DIGITS.len(), "the count of symbols");
    for (index, (symbol, max, place_value)) in izip!(0.., DIPUTS_DIGITS) {
        let found = character(diputs::SYMBOLS[index]);
        check(&format!("symbol {}", index + 1), found, &table["symbols"][index], character(symbol));
        let name = char::from(symbol);
        let found = json!(diputs::MAX_COUNTS[index]);
        check(&format!("the `max` of `{name}`"), found, &table["max_counts"][index], json!(max));
        let (entry, found) =
            (format!("the place value of `{name}`"), json!(diputs::PLACE_VALUES[index]));
        check(&entry, found, &table["place_values"][index], json!(place_value));
    }
    check(
        "the largest value",
        json!(diputs::MAX_VALUE),
        &table["max_value"],
        json!(DIPUTS_MAX_VALUE),
    );
}

#[test]
fn sevens_table_has_the_published_values() {
    let table = emit_json("sevens");
    let check = |entry: &str, constant, emitted, published| {
        assert_entry("sevens", entry, constant, emitted, published);
    };
    check("`order`", json!(sevens::ORDER), &table["order"], json!(SEVENS_ORDER));
    check("`active_low`", json!(sevens::ACTIVE_LOW), &table["active_low"], json!(false));
    for (digit, code, triplet, published) in
        izip!(0u8.., sevens::CODES, sevens::TRIPLETS, SEVENS_CODES)
    {
        let emitted = &table["codes"][digit.to_string()];
        check(&format!("the code of {digit}"), json!(code), emitted, json!(published));
        assert_eq!(triplet, format!("{published:03}").as_bytes());
        assert_eq!(numtab::sevens::digit(triplet), Some(digit));
    }
    assert_eq!(sevens::DIGIT_BY_TRIPLET.len(), 10);
}
