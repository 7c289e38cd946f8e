//! Tests that the constants are derived rightly, on random tables.

use itertools::Itertools;
use pretty_assertions::assert_eq;
use proptest::proptest;

use crate::generator::table::{Model, Numerals, Segments};
use crate::testing::{random_tables, seeded};

fn numerals(text: &str) -> Numerals {
    match Model::parse(text.as_bytes()).unwrap().model {
        Model::Numerals(table) => table,
        other => panic!("{other:?}"),
    }
}

fn segments(text: &str) -> Segments {
    match Model::parse(text.as_bytes()).unwrap().model {
        Model::Segments(table) => table,
        other => panic!("{other:?}"),
    }
}

/// The numbers in the value of the constant `name`, which `file` defines.
fn numbers(file: &str, name: &str) -> Vec<usize> {
    let (_, definition) = file.split_once(&format!("const {name}:")).unwrap();
    let value = definition.split_once('=').unwrap().1.split(';').next().unwrap();
    value.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

proptest! {
    #![proptest_config(seeded::config(500))]

    #[test]
    fn random_notations_derive_the_oracles_values(notation in random_tables::notation()) {
        let table = numerals(&random_tables::notation_file(&notation));
        let worth = |&(symbol, _): &(u8, u8)| notation.read_numeral(&[symbol]).0 as u32;
        assert_eq!(table.place_values, notation.digits.iter().map(worth).collect_vec());
        assert_eq!(u64::from(table.max_value), notation.largest());
        assert_eq!(table.max_len(), notation.encode(notation.largest()).len());
        assert_eq!(super::diputs::render(&table).is_ok(), notation.largest() >= 9);
    }

    #[test]
    fn random_fonts_derive_their_codes_and_both_hashes(font in random_tables::font()) {
        let table = segments(&random_tables::font_file(&font));
        assert_eq!(table.digit_codes()[..], font.codes);
        let constants = super::sevens::render(&table).unwrap();
        let [terms, digits] = ["SLOT_TERMS", "DIGIT_BY_SLOT"].map(|name| numbers(&constants, name));
        for (digit, code) in font.codes.iter().enumerate() {
            let columns = format!("{code:03}").into_bytes().into_iter().zip(terms.chunks(16));
            let sum: usize = columns.map(|(byte, terms)| terms[usize::from(byte % 16)]).sum();
            assert_eq!(digits[sum % 16], digit, "{constants}");
        }
        let map = super::sevens::render_map(&table);
        for (digit, code) in font.codes.iter().enumerate() {
            let key = u32::from_le_bytes(format!("{code:03}\0").as_bytes().try_into().unwrap());
            assert!(map.contains(&format!("({key}, {digit})")), "{map}");
        }
    }
}
