//! Writes the files that a user names, be they regular files, links or streams.

#[cfg(target_os = "linux")]
mod attributes;
mod draft;
mod file;
#[cfg(target_os = "linux")]
mod replacement;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::streams;
use crate::error::Error;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Writes a file in one of the ways that [`mod@file`] describes. One that would not change is left
/// alone, so that `make` does not rebuild.
pub fn replace(path: &Path, contents: &[u8]) -> Result<(), Error> {
    try_replace(path, contents).map_err(|error| Error::at(path.display(), error))
}

/// As [`replace`], for a file that stands in for the standard output, and may be a pipe as that may.
pub fn redirect(path: &Path, contents: &[u8]) -> Result<(), Error> {
    try_replace(path, contents).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Error::ClosedPipe,
        _ => Error::at(path.display(), error),
    })
}

/// Writes files below `directory`. If one exists, it writes none, unless `force` is set.
pub fn write_all(
    directory: &Path,
    planned: &[(PathBuf, Vec<u8>)],
    force: bool,
) -> Result<(), Error> {
    let paths = || planned.iter().map(|(name, _)| directory.join(name));
    if !force && let Some(path) = paths().find(|path| path.symlink_metadata().is_ok()) {
        return Err(Error::at(path.display(), "already exists; --force overwrites it"));
    }
    for (path, (_, contents)) in paths().zip(planned) {
        let parent = path.parent().unwrap_or(directory);
        fs::create_dir_all(parent).map_err(|error| Error::at(parent.display(), error))?;
        replace(&path, contents)?;
    }
    Ok(())
}

fn try_replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Replace what a symbolic link points to, be it there or not, and never the link.
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        if let Some(stream) = open_descriptor(&path) {
            return stream?.write_all(contents);
        }
        match fs::read_link(&path) {
            Ok(target) => path = get_parent_directory(&path).join(target),
            Err(_) => return file::write(&path, contents),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Opens a path such as `/dev/fd/1` to go on from what the stream behind it already holds.
fn open_descriptor(path: &Path) -> Option<io::Result<File>> {
    let directory = fs::canonicalize(get_parent_directory(path)).ok()?;
    let is_ours = fs::canonicalize("/dev/fd").is_ok_and(|ours| ours == directory);
    let is_anyones = directory.starts_with("/proc") && directory.ends_with("fd");
    (is_ours || is_anyones).then(|| match path.file_name().filter(|_| is_ours) {
        // A copy shares the stream's position, so that what the shell writes next follows on.
        Some(name) if name == "1" => streams::unbuffered(io::stdout()),
        Some(name) if name == "2" => streams::unbuffered(io::stderr()),
        _ => File::options().append(true).open(path),
    })
}

fn get_parent_directory(path: &Path) -> &Path {
    path.parent().filter(|directory| !directory.is_empty()).unwrap_or(Path::new("."))
}
