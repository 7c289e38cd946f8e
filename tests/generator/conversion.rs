//! `Table::encode` and `Table::decode`, against the oracle and the compiled-in converters.

use numtab::generator::Table;
use numtab::{diputs, sevens};
use pretty_assertions::assert_eq;
use proptest::proptest;

use crate::common::oracle::Display;
use crate::common::{random_tables, seeded};

#[test]
fn rewired_font_encodes_with_its_new_codes() {
    let table = Table::builtin("hex").unwrap().rewired(Some("pabcdefg"), None).unwrap();
    assert_eq!(table.encode(10).unwrap(), "048126");
}

proptest! {
    #![proptest_config(seeded::config(500))]

    #[test]
    fn random_notations_match_the_oracle(notation in random_tables::notation(), seed: u64) {
        let table = Table::parse(random_tables::notation_file(&notation).as_bytes()).unwrap();
        for value in [0, seed % (notation.largest() + 1), notation.largest()] {
            let numeral = table.encode(value).unwrap();
            assert_eq!(numeral.as_bytes(), notation.encode(value));
            assert_eq!(table.decode(&numeral), Ok(value));
        }
        assert!(table.encode(notation.largest() + 1).is_err());
    }

    #[test]
    fn random_fonts_match_the_oracle(font in random_tables::font(), value: u64) {
        let table = Table::parse(random_tables::font_file(&font).as_bytes()).unwrap();
        let text = table.encode(value).unwrap();
        assert_eq!(text, Display(*font.codes.first_chunk().unwrap()).encode(value));
        assert_eq!(table.decode(&text), Ok(value));
    }

    #[test]
    fn errors_match_the_compiled_in_converters(numeral in "[_.,O1x]{0,6}", codes in "[0136+]{0,7}") {
        let decode = |name, text| Table::builtin(name).unwrap().decode(text).map_err(|it| it.to_string());
        let expected = diputs::decode(&numeral).map(u64::from).map_err(|it| it.to_string());
        assert_eq!(decode("diputs", &numeral), expected);
        assert_eq!(decode("sevens", &codes), sevens::decode(&codes).map_err(|it| it.to_string()));
    }
}
