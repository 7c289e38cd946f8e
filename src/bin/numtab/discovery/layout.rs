//! The names that inputs and their answers have in the layouts that people download.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::file_set::FileSet;
use super::walk::{MACOS_LITTER, identity};

/// The names of an input and of its possible answers, in small letters. `*` stands for any text,
/// `#` for digits and `?` for letters or digits, the same in each.
struct Pattern {
    input: &'static str,
    /// The names that its answer may have. If several such files exist, the first is used.
    answers: &'static [&'static str],
    naming: Naming,
}

/// How surely a file's name makes it an input.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Strict,
    /// A name such as `01`, which a backup, an answer or a program may have too.
    Loose,
    /// The name fits no layout.
    Other,
}

const PATTERNS: [Pattern; 4] = [
    Pattern { input: "*.in", answers: &["*.ans", "*.out"], naming: Naming::Strict },
    Pattern { input: "input#.txt", answers: &["output#.txt"], naming: Naming::Strict },
    Pattern { input: "#", answers: &["#.a"], naming: Naming::Loose },
    Pattern { input: "*.in.?", answers: &["*.out.?"], naming: Naming::Loose },
];

/// An input in the directory `input/` may have its answer in a directory `output/` beside that.
const INPUT_DIRECTORY: &str = "input";
const OUTPUT_DIRECTORY: &str = "output";

/// The usual names of a directory of answers. Only `output/` is paired with its inputs, since people
/// also keep their own old outputs in the others.
const ANSWER_DIRECTORIES: [&str; 7] =
    ["out", OUTPUT_DIRECTORY, "outputs", "ans", "answer", "answers", "expected"];

/// Whether the name of `directory` shows that it is not meant to hold tests. A shell's `*` gives such a
/// directory along with the others.
pub fn needs_no_test(directory: &Path) -> bool {
    let name = file_name(directory);
    ANSWER_DIRECTORIES.iter().chain([&MACOS_LITTER]).any(|known| name.eq_ignore_ascii_case(known))
}

impl Naming {
    pub fn of(input: &Path) -> Naming {
        fit(&file_name(input)).map_or(Naming::Other, |(pattern, _)| pattern.naming)
    }
}

fn fit(name: &str) -> Option<(&'static Pattern, Wildcards<'_>)> {
    PATTERNS.iter().find_map(|pattern| Some((pattern, Wildcards::find(pattern.input, name)?)))
}

/// The inputs' names, as a user would describe them.
pub fn input_names() -> String {
    let example = Wildcards { text: "NAME", tag: "01" };
    PATTERNS.iter().map(|pattern| example.fill(pattern.input)).join(", ")
}

/// What a pattern's `*`, and its `#` or `?`, stand for in one name.
#[derive(Default)]
struct Wildcards<'a> {
    text: &'a str,
    tag: &'a str,
}

impl<'a> Wildcards<'a> {
    /// Matches `name` in any letter case. It works from the right, since `*` can only come first.
    fn find(pattern: &str, mut name: &'a str) -> Option<Wildcards<'a>> {
        let mut found = Wildcards::default();
        for wanted in pattern.chars().rev() {
            name = match wanted {
                '*' => return Some(Wildcards { text: name, ..found }),
                '#' | '?' => {
                    let before = name.trim_end_matches(|c: char| {
                        c.is_ascii_digit() || (wanted == '?' && c.is_ascii_alphabetic())
                    });
                    found.tag = &name[before.len()..];
                    (!found.tag.is_empty()).then_some(before)?
                }
                _ => name.strip_suffix([wanted, wanted.to_ascii_uppercase()])?,
            };
        }
        name.is_empty().then_some(found)
    }

    fn fill(&self, pattern: &str) -> String {
        pattern.replace(['#', '?'], self.tag).replace('*', self.text)
    }
}

/// The files that are named as answers to one input.
#[derive(Default)]
pub struct Answers {
    pub used: Vec<PathBuf>,
    /// The answer files that are ignored because a better name exists, as `a.out` is beside `a.ans`.
    pub spare: Vec<PathBuf>,
}

/// Looks for the answers to inputs.
pub struct Listings<'a> {
    /// The files that the command names, so that `./a.out` is no answer to `a.in`.
    never_answers: &'a FileSet,
    /// For each directory that has been read, its entries by their names in small letters.
    directories: HashMap<PathBuf, HashMap<String, Vec<PathBuf>>>,
}

impl<'a> Listings<'a> {
    pub fn new(command_files: &'a FileSet) -> Listings<'a> {
        Listings { never_answers: command_files, directories: HashMap::new() }
    }

    pub fn answers_to(&mut self, input: &Path) -> Answers {
        let Some(directory) = input.parent() else { return Answers::default() };
        let name = file_name(input);
        let (patterns, wildcards) =
            fit(&name).map_or_default(|(pattern, found)| (pattern.answers, found));
        let outputs = self.list_paired_directories(directory, INPUT_DIRECTORY, OUTPUT_DIRECTORY);
        let beside = [&[directory.to_owned()], &outputs[..]].concat();
        // Where `a.in` stands beside `A.in`, only letter case tells their answers apart.
        let has_twin = self.named(directory, &name).len() > 1;

        let mut answers = Answers::default();
        let usual = patterns.iter().map(|pattern| (wildcards.fill(pattern), &beside));
        // In a directory of its own, an answer may also have its input's name.
        for (name, directories) in usual.chain([(name.clone(), &outputs)]) {
            let mut found =
                directories.iter().flat_map(|directory| self.named(directory, &name)).collect_vec();
            found.retain(|answer| {
                let is_twins = has_twin && !file_name(answer).starts_with(wildcards.text);
                let is_input = identity(answer) == identity(input);
                answer.is_file() && !is_twins && !is_input && !self.never_answers.contains(answer)
            });
            match answers.used.is_empty() {
                true => answers.used = found,
                false => answers.spare.extend(found),
            }
        }
        answers
    }

    /// Whether an input exists to which `path` could be the answer, going by their names.
    pub fn has_input_for(&mut self, path: &Path) -> bool {
        let Some(directory) = path.parent() else { return false };
        let name = file_name(path);
        let mut input_names = Vec::new();
        for pattern in &PATTERNS {
            let matches =
                pattern.answers.iter().filter_map(|answer| Wildcards::find(answer, &name));
            input_names.extend(matches.map(|wildcards| wildcards.fill(pattern.input)));
        }
        let has_sibling = input_names.iter().any(|input| !self.named(directory, input).is_empty());

        input_names.push(name);
        let input_directories =
            self.list_paired_directories(directory, OUTPUT_DIRECTORY, INPUT_DIRECTORY);
        let mut candidates = input_directories.iter().cartesian_product(&input_names);
        has_sibling || candidates.any(|(directory, input)| !self.named(directory, input).is_empty())
    }

    /// The directories called `partner_name` beside `directory`, if that is called `own_name`.
    fn list_paired_directories(
        &mut self,
        directory: &Path,
        own_name: &str,
        partner_name: &str,
    ) -> Vec<PathBuf> {
        match directory.parent() {
            Some(parent) if file_name(directory).eq_ignore_ascii_case(own_name) => {
                self.named(parent, partner_name)
            }
            _ => Vec::new(),
        }
    }

    /// The entries of `directory` that have `name`, in any letter case.
    fn named(&mut self, directory: &Path, name: &str) -> Vec<PathBuf> {
        let listing = self.directories.entry(directory.to_owned()).or_insert_with(|| {
            let entries = fs::read_dir(directory).into_iter().flatten().flatten();
            let paths = entries.map(|entry| entry.path()).sorted();
            paths.into_group_map_by(|path| file_name(path).to_lowercase())
        });
        listing.get(&name.to_lowercase()).cloned().unwrap_or_default()
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
