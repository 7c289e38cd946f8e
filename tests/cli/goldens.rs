//! The files in `tests/goldens/` are what the tables emit today.

use crate::common::{Scratch, numtab, root};
use pretty_assertions::assert_eq;

const GOLDENS: [(&str, &str, &str); 12] = [
    ("diputs", "typescript", "diputs.ts"),
    ("sevens", "typescript", "sevens.ts"),
    ("diputs", "rust", "diputs.rs"),
    ("diputs", "c", "diputs.h"),
    ("diputs", "python", "diputs.py"),
    ("diputs", "json", "diputs.json"),
    ("sevens", "rust", "sevens.rs"),
    ("sevens", "rust-phf", "sevens_phf.rs"),
    ("sevens", "c", "sevens.h"),
    ("sevens", "python", "sevens.py"),
    ("sevens", "verilog", "sevens.v"),
    ("sevens", "json", "sevens.json"),
];

/// Compares the golden file `name` with `fresh`, or rewrites it if `UPDATE_GOLDENS` is set.
fn assert_golden(name: &str, fresh: &str) {
    let path = root().join("tests/goldens").join(name);
    if std::env::var_os("UPDATE_GOLDENS").is_some() {
        std::fs::write(&path, fresh).unwrap();
    }
    assert_eq!(
        std::fs::read_to_string(path).unwrap(),
        fresh,
        "\ntests/goldens/{name} (left) differs from what numtab gives now (right).\n\
         If that is intended, run: UPDATE_GOLDENS=1 cargo test --test cli goldens"
    );
}

#[test]
fn goldens_match_their_tables() {
    for (table, language, name) in GOLDENS {
        assert_golden(name, &numtab(&format!("emit {table} --lang {language}"), "").ok());
    }
}

#[test]
fn a_seed_fixes_every_byte_of_a_suite() {
    let hash_suite = |problem: &str, seed: u32| {
        let scratch = Scratch::new();
        scratch.numtab(&format!("generate {problem} --out . --seed {seed}")).ok();
        let bytes = scratch.suite(".").into_iter().flat_map(|(_, input, _)| input);
        bytes.fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let [diputs, sevens] = ["diputs", "sevens"].map(|problem| hash_suite(problem, 1));
    assert_golden("suite-hashes.txt", &format!("diputs {diputs}\nsevens {sevens}\n"));
    assert_ne!(hash_suite("sevens", 2), sevens);
}

#[test]
fn the_phf_golden_names_the_version_that_made_it() {
    let manifest = std::fs::read_to_string(root().join("Cargo.toml")).unwrap();
    // Parsed, since packaging lays the manifest out in another way.
    let manifest =
        toml::de::DeValue::Table(toml::de::DeTable::parse(&manifest).unwrap().into_inner());
    let path = ["dependencies", "phf_codegen", "version"];
    let version = path.iter().fold(&manifest, |value, key| value.get(*key).unwrap().get_ref());
    let version = version.as_str().unwrap();
    assert!(
        numtab("emit sevens --lang rust-phf", "").ok().contains(&format!("phf = \"{version}\""))
    );
}
