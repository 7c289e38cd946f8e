//! A set of files that recognises its members by any path, so that none is overwritten or misread.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use same_file::is_same_file;

/// It holds only regular files, since a comparison opens them and could wait for ever on a pipe.
#[derive(Default)]
pub struct FileSet(Vec<PathBuf>);

impl FileSet {
    /// The file that each word of `command` names, and the program where it is on PATH.
    pub fn of_command(command: &[OsString]) -> FileSet {
        let search_path = env::var_os("PATH").unwrap_or_default();
        let on_path = env::split_paths(&search_path).map(|directory| directory.join(&command[0]));
        // An absolute path stays itself when it is joined to a directory, and need be compared only once.
        FileSet::among(command.iter().map(PathBuf::from).chain(on_path).unique())
    }

    /// Those of `paths` that name a regular file.
    pub fn among(paths: impl Iterator<Item = PathBuf>) -> FileSet {
        FileSet(paths.filter(|path| path.is_file()).collect())
    }

    /// Whether `path` leads to one of the files, by any spelling or link.
    pub fn contains(&self, path: &Path) -> bool {
        path.is_file() && self.0.iter().any(|file| is_same_file(file, path).unwrap_or(false))
    }
}
