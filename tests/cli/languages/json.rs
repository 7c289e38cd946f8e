use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::cases::{Font, Model, unfolded_cases};
use crate::common::{Scratch, numtab};

#[test]
fn json_holds_every_table() {
    let scratch = Scratch::new();
    for case in unfolded_cases(&scratch) {
        let file = case.emit(&scratch, "--lang json", "json");
        let found: Value = serde_json::from_str(&scratch.read(&file)).unwrap();
        match case.model {
            Model::Segments(Font { glyphs, blank, .. }) => {
                assert_eq!(
                    (&found["kind"], &found["active_low"]),
                    (&json!("segments"), &json!(blank != 0))
                );
                assert_eq!(found["codes"], Value::from_iter(glyphs));
            }
            Model::Numerals(notation) => {
                let (symbols, max_counts): (Vec<u8>, Vec<u8>) =
                    notation.digits.iter().copied().unzip();
                let expected = json!({
                    "kind": "numerals",
                    "zero": char::from(notation.zero),
                    "symbols": symbols.iter().copied().map(char::from).collect_vec(),
                    "max_counts": max_counts,
                    "place_values": symbols.iter().map(|&symbol| notation.read_numeral(&[symbol]).0).collect_vec(),
                    "max_value": notation.largest(),
                });
                assert_eq!(found, expected);
            }
        }
    }
}

#[test]
fn json_keeps_file_order() {
    let text = numtab("emit tests/fixtures/format-1/awkward-segments.toml --lang json", "").ok();
    let found: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(found["order"], "cgapfbde");
    assert_eq!(found["codes"].as_object().unwrap().keys().take(7).join(" "), "O \" 9 8 7 6 b");
}
