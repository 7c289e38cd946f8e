//! Decides which of the files that `judge` is given, or finds in a directory, are tests.

mod content;
mod file_set;
mod layout;
mod walk;
mod wildcards;

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

use crate::error::Error;
use crate::problem::Problem;
pub use file_set::FileSet;
pub use layout::input_names;
use layout::{Answers, Listings, Naming, needs_no_test};
use walk::{File, Found, identity, walk};
pub use wildcards::expand;

pub struct Inventory {
    pub tests: Vec<TestFiles>,
    /// Each file that is no part of a test.
    pub others: Vec<OtherFile>,
    /// The name of each given directory that should hold a part of a test, but does not.
    pub unused_directories: Vec<String>,
}

impl Inventory {
    /// Whether `path` leads to the input or to an answer of a test, by any spelling or link.
    pub fn has_test_file(&self, path: &Path) -> bool {
        let used = self.tests.iter().flat_map(|test| test.answers.iter().chain([&test.input]));
        let spare = self.others.iter().filter(|file| file.is_ruled_out).map(|file| &file.path);
        FileSet::among(used.chain(spare).cloned()).contains(path)
    }
}

/// Whether `path` is an existing test's input or answer, going by the names around it.
pub fn is_test_file(path: &Path) -> bool {
    let no_files = FileSet::default();
    let mut listings = Listings::new(&no_files);
    // A symbolic link may have a test's name, or lead to a test.
    let mut spellings = [path::absolute(path), fs::canonicalize(path)].into_iter().flatten();
    path.is_file()
        && spellings.any(|path| match Naming::of(&path) {
            Naming::Strict => true,
            Naming::Loose if !listings.answers_to(&path).used.is_empty() => true,
            _ => listings.has_input_for(&path),
        })
}

pub struct TestFiles {
    pub name: String,
    pub input: PathBuf,
    pub answers: Vec<PathBuf>,
}

/// A file that no name makes a test or an answer. It may still look like an input.
pub struct OtherFile {
    pub name: String,
    path: PathBuf,
    /// Whether it must not be run, whatever it holds. That is so for a file that COMMAND names, such as
    /// the solution's source, and for a second answer to a test, such as `a.out` beside `a.ans`.
    is_ruled_out: bool,
}

impl OtherFile {
    /// The file as an input to run, if it looks like one.
    pub fn as_input(&self, problem: Problem) -> Option<TestFiles> {
        let is_input = !self.is_ruled_out && content::is_input(problem, &self.path);
        let input = is_input.then(|| self.path.clone())?;
        Some(TestFiles { name: self.name.clone(), input, answers: Vec::new() })
    }

    /// Whether the file could be an input, going by its name and its first bytes alone.
    pub fn starts_like_input(&self, problem: Problem) -> bool {
        !self.is_ruled_out && content::starts_like_input(problem, &self.path)
    }
}

/// A file that is a test unless there is a reason against it.
struct Candidate<'a> {
    file: &'a File,
    naming: Naming,
    answers: Answers,
}

/// Every test that `paths` lead to, in their order.
///
/// To run a stray file costs little, but to skip a test can pass a wrong program. So a file that
/// is given, or has an input's name, is left out only for one of the few reasons below.
pub fn find_tests(
    problem: Problem,
    paths: &[PathBuf],
    command: &[OsString],
) -> Result<Inventory, Error> {
    let paths: Vec<PathBuf> = paths.iter().map(|path| expand(path)).flatten_ok().try_collect()?;
    let Found { files, directories } = walk(&paths)?;
    let command_files = FileSet::of_command(command);
    let mut listings = Listings::new(&command_files);
    let mut candidates = Vec::new();
    for file in &files {
        let naming = Naming::of(&file.path);
        if file.is_given || naming != Naming::Other {
            candidates.push(Candidate { file, naming, answers: listings.answers_to(&file.path) });
        }
    }

    let own_files = OwnFiles::new(command);
    candidates.retain(|candidate| !own_files.holds(candidate));
    // `output/01` looks like an input too, and a shell's `*` gives answers along with inputs.
    let answers = identities(candidates.iter().flat_map(|test| &test.answers.used));
    let spares = identities(candidates.iter().flat_map(|test| &test.answers.spare));
    candidates.retain(|Candidate { file, naming, .. }| {
        let is_spare = *naming == Naming::Other && spares.contains(&file.identity);
        !answers.contains(&file.identity) && !is_spare
    });
    candidates.retain(|candidate| !candidate.is_stray_answer(problem));

    let inputs: HashSet<&PathBuf> = candidates.iter().map(|test| &test.file.identity).collect();
    let is_used = |identity: &PathBuf| inputs.contains(identity) || answers.contains(identity);
    let as_other = |file: &File| OtherFile {
        name: file.name.clone(),
        path: file.path.clone(),
        is_ruled_out: spares.contains(&file.identity) || command_files.contains(&file.path),
    };
    let others = files.iter().filter(|file| !is_used(&file.identity)).map(as_other).collect_vec();
    let unused_directories = directories
        .into_iter()
        .filter(|directory| {
            !directory.contents.iter().any(is_used) && !needs_no_test(&directory.path)
        })
        .map(|directory| directory.name)
        .unique()
        .collect();
    Ok(Inventory { tests: named_apart(candidates, &others), others, unused_directories })
}

impl Candidate<'_> {
    /// Whether this file only has a name like an input's, and is probably an answer that could not be
    /// paired with its input, as a Sevens answer saved as `ans/1` is.
    fn is_stray_answer(&self, problem: Problem) -> bool {
        let is_unsolvable = || {
            let input = problem.read_input(&self.file.path);
            let answer = input.and_then(|input| problem.answer(&input));
            answer.is_err_and(|error| error.kind() == io::ErrorKind::InvalidData)
        };
        let is_in_doubt = self.naming == Naming::Loose && !self.file.is_given;
        is_in_doubt && self.answers.used.is_empty() && is_unsolvable()
    }
}

/// The files of the contestant's command, which may stand among the tests.
struct OwnFiles {
    program: FileSet,
    all: FileSet,
}

impl OwnFiles {
    /// Finds the files that the words of `command` name. Only a word with a path separator counts:
    /// `./4273` is the program, but the `2` of `timeout 2` is a test's name only by chance.
    fn new(command: &[OsString]) -> OwnFiles {
        let named = |words: &[OsString]| {
            let paths = words.iter().filter(|word| has_separator(word));
            FileSet::among(paths.map(PathBuf::from))
        };
        OwnFiles { program: named(&command[..1]), all: named(command) }
    }

    fn holds(&self, Candidate { file, naming, .. }: &Candidate<'_>) -> bool {
        match naming {
            Naming::Strict => false,
            // A shell's `*` gives the program too. Its arguments may really be tests.
            _ if file.is_given => self.program.contains(&file.path),
            _ => self.all.contains(&file.path),
        }
    }
}

fn has_separator(word: &OsStr) -> bool {
    word.to_string_lossy().contains(path::is_separator)
}

fn identities<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> HashSet<PathBuf> {
    paths.map(PathBuf::as_path).map(identity).collect()
}

/// Names each test by its file, without `.in` unless two rows could then have one name.
fn named_apart(tests: Vec<Candidate<'_>>, others: &[OtherFile]) -> Vec<TestFiles> {
    let test_names = tests.iter().map(|test| test.file).map(|file| without_in(&file.name));
    let other_names = others.iter().filter(|file| !file.is_ruled_out).map(|file| &*file.name);
    let uses = test_names.chain(other_names).counts();
    let named = |Candidate { file, answers, .. }| {
        let short = without_in(&file.name);
        let name = if uses[short] == 1 { short } else { &file.name };
        TestFiles { name: name.to_owned(), input: file.path.clone(), answers: answers.used }
    };
    tests.into_iter().map(named).collect()
}

fn without_in(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, extension)) if extension.eq_ignore_ascii_case("in") => stem,
        _ => name,
    }
}
