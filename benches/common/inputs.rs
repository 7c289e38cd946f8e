//! The benchmark's inputs, which are the limit-sized tests of `numtab generate`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use itertools::Itertools;
use tempfile::NamedTempFile;

use super::oracle::{Display, Notation};

/// Each problem, and the shapes of its inputs.
const SHAPES: [(&str, &[&str]); 2] = [
    (
        "diputs",
        &[
            "long",
            "decimal",
            "prose",
            "dense",
            "noise",
            "runs",
            "symbols",
            "table",
            "one-symbol",
            "unsorted",
        ],
    ),
    ("sevens", &["mixed", "wide", "short"]),
];

/// A file such as `diputs-long.in`.
pub struct Input {
    pub problem: &'static str,
    pub name: String,
    pub path: PathBuf,
}

/// A text to time, and its answer.
pub struct Case {
    pub file: NamedTempFile,
    pub text: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Input {
    /// For Diputs, the text with an odd and with an even count. One of them has a number added.
    pub fn cases(&self) -> io::Result<Vec<Case>> {
        let text = fs::read(&self.path)?;
        if self.problem == "sevens" {
            return Ok(vec![Case::new(Display::SEVENS.solve(&text).0.into_bytes(), text)?]);
        }
        let notation = Notation::diputs();
        let mut texts = [[&text[..], b" 0\n"].concat(), text];
        texts.sort_by_key(|text| notation.list_values(text).len().is_multiple_of(2));
        texts.into_iter().map(|text| Case::new(notation.solve(&text), text)).collect()
    }
}

impl Case {
    fn new(answer: Vec<u8>, text: Vec<u8>) -> io::Result<Case> {
        let file = NamedTempFile::new()?;
        fs::write(&file, &text)?;
        Ok(Case { file, text, answer })
    }
}

/// The inputs in `folder`, by name.
pub fn find(folder: &Path) -> io::Result<Vec<Input>> {
    let input = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.strip_suffix(".in")?.to_owned();
        let (problem, _) = SHAPES.into_iter().find(|(problem, _)| name.starts_with(problem))?;
        Some(Input { problem, name, path })
    };
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let inputs = paths.sorted().filter_map(input).collect_vec();
    match inputs.is_empty() {
        true => {
            Err(io::Error::other(format!("{} has no diputs-*.in or sevens-*.in", folder.display())))
        }
        false => Ok(inputs),
    }
}

/// Writes every input into `folder`. Each joins the tests of `scale` seeds.
pub fn write(folder: &Path, seed: u32, scale: u32) -> io::Result<()> {
    for (problem, shapes) in SHAPES {
        let mut texts = vec![Vec::new(); shapes.len()];
        for seed in (u64::from(seed)..).take(scale as usize) {
            let suite = tempfile::tempdir()?;
            let mut generate = Command::new(env!("CARGO_BIN_EXE_numtab"));
            generate.args(["generate", problem, "--seed", &seed.to_string(), "--out"]);
            generate.arg(suite.path()).output()?;
            for (text, shape) in texts.iter_mut().zip(shapes) {
                let test = read_test(suite.path(), &format!("-limit-{shape}.in"))?;
                text.extend_from_slice(test.trim_suffix(b"BYE\n"));
            }
        }
        for (mut text, shape) in texts.into_iter().zip(shapes) {
            if problem == "sevens" {
                text.extend_from_slice(b"BYE\n");
            }
            // Here it is timed with either count, so that name would mislead.
            let shape = shape.replace("unsorted", "mixture");
            fs::write(folder.join(format!("{problem}-{shape}.in")), text)?;
        }
    }
    Ok(())
}

fn read_test(suite: &Path, name_end: &str) -> io::Result<Vec<u8>> {
    let mut paths = fs::read_dir(suite)?.flatten().map(|entry| entry.path());
    let path = paths.find(|path| path.to_string_lossy().ends_with(name_end));
    fs::read(path.ok_or_else(|| io::Error::other(format!("the suite has no *{name_end}")))?)
}
