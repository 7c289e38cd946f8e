//! The small drivers in `tests/fixtures/fonts/`.
//!
//! Beside each `NAME` stands `NAME.toml`, its table file, and `NAME.notes` if it gets any. A driver
//! that needs `--line` says so in a comment.

use std::fs;

use itertools::Itertools;
use numtab::generator::{Error, Inference};
use pretty_assertions::assert_eq;

use super::glyphs;
use crate::common::{root, utf16};

pub struct Sample {
    pub name: String,
    pub source: String,
    pub table_file: String,
    pub notes: Vec<String>,
}

impl Sample {
    pub fn all() -> Vec<Sample> {
        let folder = root().join("tests/fixtures/fonts");
        let read = |name: &str| fs::read_to_string(folder.join(name));
        let names = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name());
        let names = names.map(|name| name.into_string().unwrap()).sorted();
        let sample = |name: String| Sample {
            source: read(&name).unwrap(),
            table_file: read(&format!("{name}.toml")).unwrap(),
            notes: read(&format!("{name}.notes")).unwrap_or_default().lines().map_into().collect(),
            name,
        };
        let is_source = |name: &String| !name.ends_with(".toml") && !name.ends_with(".notes");
        let samples = names.filter(is_source).map(sample).collect_vec();
        assert!(samples.len() >= 50);
        samples
    }

    /// The values of its `--line` flags.
    pub fn lines(&self) -> Vec<usize> {
        let flags =
            self.source.split_whitespace().tuple_windows().filter(|&(flag, _)| flag == "--line");
        flags.map(|(_, line)| line.parse().unwrap()).collect()
    }

    fn read(&self, saved: impl AsRef<[u8]>) -> Result<Inference, Error> {
        Inference::from_source_lines(saved.as_ref(), &self.lines())
    }
}

#[test]
fn each_sample_gives_its_table_and_its_notes() {
    for sample in Sample::all() {
        let found = sample.read(&sample.source).unwrap();
        assert_eq!(found.table.to_toml(), sample.table_file, "{}", sample.name);
        assert_eq!(found.notes, sample.notes, "{}", sample.name);
    }
}

#[test]
fn it_does_not_matter_how_a_sample_was_saved() {
    for sample in Sample::all() {
        let source = &sample.source;
        for saved in [
            source.replace('\n', "\r").into_bytes(),
            format!("\u{FEFF}{}", source.replace('\n', "\r\n")).into_bytes(),
            utf16(source, u16::to_le_bytes),
        ] {
            let found = sample.read(saved).unwrap();
            assert_eq!(found.table.to_toml(), sample.table_file, "{}", sample.name);
        }
    }
}

#[test]
fn a_sample_may_be_pasted_in_place_of_codes() {
    for Sample { name, source, .. } in Sample::all() {
        let pasted = Inference::from_codes(&source).unwrap();
        let found = Inference::from_source(source.as_bytes()).unwrap();
        assert_eq!(glyphs(&pasted.table), glyphs(&found.table), "{name}");
    }
}
