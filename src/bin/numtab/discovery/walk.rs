//! Lists the files that some paths lead to: each given file, and those below each given directory.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::error::Error;

/// The directory that macOS adds to a zip file.
pub const MACOS_LITTER: &str = "__MACOSX";

pub struct File {
    /// The absolute path, so that even a file in `.` has a directory with a name.
    pub path: PathBuf,
    /// A path that is the same however the file was reached; see [`identity`].
    pub identity: PathBuf,
    /// What a report calls it.
    pub name: String,
    /// Whether the user named the file itself, and not only a directory above it.
    pub is_given: bool,
}

/// A directory that the user named.
pub struct Directory {
    /// The absolute path.
    pub path: PathBuf,
    pub name: String,
    /// The [`identity`] of each file below it.
    pub contents: Vec<PathBuf>,
}

/// What some paths lead to.
pub struct Found {
    /// Each file once, in the order of the paths. Within a directory, `t9` comes before `t10`.
    pub files: Vec<File>,
    pub directories: Vec<Directory>,
}

pub fn walk(paths: &[PathBuf]) -> Result<Found, Error> {
    let mut files = Vec::new();
    let mut directories = Vec::new();
    let mut given_files = HashSet::new();
    for given in paths {
        let fail = |error: io::Error| Error::at(given.display(), error);
        let metadata = fs::metadata(given).map_err(fail)?;
        let root = path::absolute(given).map_err(fail)?;
        if metadata.is_file() {
            given_files.insert(identity(&root));
            files.push(File::new(root, given));
        } else if metadata.is_dir() {
            // Only the rows of several paths need the directory's name to be told apart.
            let start = if paths.len() > 1 { given } else { Path::new("") };
            let mut contents = Vec::new();
            for path in files_below(&root)? {
                let shown = start.join(path.strip_prefix(&root).unwrap_or(&path));
                let file = File::new(path, &shown);
                contents.push(file.identity.clone());
                files.push(file);
            }
            directories.push(Directory { path: root, name: report_name(given), contents });
        } else {
            return Err(Error::at(given.display(), "it is neither a regular file nor a directory"));
        }
    }
    let files = files
        .into_iter()
        .unique_by(|file| file.identity.clone())
        .map(|file| File { is_given: given_files.contains(&file.identity), ..file })
        .collect();
    Ok(Found { files, directories })
}

impl File {
    fn new(path: PathBuf, shown: &Path) -> File {
        File { identity: identity(&path), path, name: report_name(shown), is_given: false }
    }
}

/// `path` as one line, since a line end would break a report's row.
fn report_name(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_whitespace, " ")
}

/// One path for all the ways to reach the file at the absolute `path`.
///
/// A link to a file stays itself, since under its own name it may have an answer of its own.
pub fn identity(path: &Path) -> PathBuf {
    let resolved = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    resolved().unwrap_or_else(|| path.to_owned())
}

fn files_below(root: &Path) -> Result<Vec<PathBuf>, Error> {
    let is_wanted = |path: &Path| path == root || !(is_litter(path) || holds_packages(path));
    let walk = WalkDir::new(root).follow_links(true).into_iter();
    let mut files = Vec::new();
    for entry in sort_entries(walk.filter_entry(|entry| is_wanted(entry.path()))) {
        match entry {
            Ok(entry) => files.extend(entry.file_type().is_file().then(|| entry.into_path())),
            Err(error) => match error.path() {
                Some(path) if !is_wanted(path) => {}
                // A link to nothing is an error only if it is read as a test.
                Some(path) if !path.exists() => files.push(path.to_owned()),
                _ => return Err(Error::Input(describe_walk_error(&error))),
            },
        }
    }
    Ok(files)
}

fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".") || name.eq_ignore_ascii_case(MACOS_LITTER)
}

/// Whether npm, pip or conda installs into this directory. Packages have thousands of files, and some
/// of those are named like tests, as `MANIFEST.in` is.
fn holds_packages(path: &Path) -> bool {
    let is_environment = || path.join("pyvenv.cfg").is_file() || path.join("conda-meta").is_dir();
    path.is_dir() && (path.ends_with("node_modules") || is_environment())
}

type WalkResult = Result<DirEntry, walkdir::Error>;

/// Sorts a traversal depth-first, with the entries of each directory in natural order.
///
/// `WalkDir::sort_by` is no substitute: it yields errors, such as broken links, before all entries.
pub fn sort_entries(entries: impl Iterator<Item = WalkResult>) -> impl Iterator<Item = WalkResult> {
    fn get_path(entry: &WalkResult) -> &Path {
        entry.as_ref().map_or_else(|error| error.path().unwrap_or(Path::new("")), DirEntry::path)
    }
    entries.sorted_by(|a, b| compare_paths(get_path(a), get_path(b)))
}

/// The path and cause of `error`. Its own `Display` omits the operating system's cause.
pub fn describe_walk_error(error: &walkdir::Error) -> String {
    match (error.path().map(Path::display), error.io_error(), error.loop_ancestor()) {
        (Some(path), Some(cause), _) => format!("IO error for operation on {path}: {cause}"),
        (None, Some(cause), _) => cause.to_string(),
        (Some(link), _, Some(ancestor)) => {
            format!("File system loop found: {link} points to an ancestor {}", ancestor.display())
        }
        _ => error.to_string(),
    }
}

/// Compares the first components that differ. A directory precedes its contents.
fn compare_paths(a: &Path, b: &Path) -> Ordering {
    let difference = a.iter().zip(b).find(|(a, b)| a != b);
    difference.map_or_else(|| a.cmp(b), |(a, b)| compare_names(a, b))
}

/// Puts `t9` before `t10`. All names are compared as text, even those that are not UTF-8, since a
/// sort may panic if some pairs follow another order.
fn compare_names(a: &OsStr, b: &OsStr) -> Ordering {
    alphanumeric_sort::compare_str(a.to_string_lossy(), b.to_string_lossy()).then(a.cmp(b))
}
