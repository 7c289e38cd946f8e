//! Expands a path such as `in/*.txt`, which cmd and PowerShell pass on as it was typed.
//!
//! The `glob` crate matches each name. Its own walk is not used, because that skips or panics on a
//! name that is not UTF-8, and takes a directory named `day [1]` for a pattern.

use std::ffi::OsStr;
use std::io;
use std::path::{self, Path, PathBuf};

use glob::{MatchOptions, Pattern, PatternError};
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::walk::{describe_walk_error, sort_entries};
use crate::error::Error;

/// Stands for a directory and all that is below it.
const ANY_DEPTH: &str = "**";

/// A pattern for one name, which is read as a shell reads it.
struct NamePattern(Pattern);

impl NamePattern {
    fn new(text: &str) -> Result<NamePattern, PatternError> {
        // The crate negates a class only with `[!`, so this turns each `[^` that opens one into that.
        let mut rewritten = String::new();
        let mut rest = text.chars().peekable();
        while let Some(character) = rest.next() {
            rewritten.push(character);
            if character == '[' {
                rewritten.extend(rest.next_if(|&sign| sign == '^' || sign == '!').map(|_| '!'));
                // The first member of a class may be `]`, and any member may be `[`.
                rewritten.extend(rest.next());
                rewritten.extend(rest.peeking_take_while(|&member| member != ']'));
            }
        }
        Pattern::new(&rewritten).map(NamePattern)
    }

    /// Letter case counts except on Windows. A name that starts with a dot fits only a pattern that
    /// does; the crate's own option for that lets `*.*` match `.gitignore`.
    fn fits(&self, name: &OsStr) -> bool {
        let name = name.to_string_lossy();
        let is_hidden = name.starts_with('.') && !self.0.as_str().starts_with('.');
        let options = MatchOptions { case_sensitive: !cfg!(windows), ..MatchOptions::new() };
        !is_hidden && self.0.matches_with(&name, options)
    }
}

/// The paths that `path` stands for. That is itself, if it exists or has no wildcard.
pub fn expand(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let text = path.to_string_lossy();
    if Pattern::escape(&text) == text {
        return Ok(vec![path.to_owned()]);
    }
    let mut found = matches(path).map_err(|error| Error::at(&text, error))?;
    // `**` also matches the current directory, as the empty path, which names nothing.
    found.retain(|path| !path.is_empty());
    if text.ends_with(path::is_separator) {
        found.retain(|path| path.is_dir());
    }
    if found.is_empty() {
        return Err(Error::at(text, "no file has this name, and none matches it as a pattern"));
    }
    Ok(found)
}

/// Expands the directories of `pattern` first, and then matches its last name in each of those.
fn matches(pattern: &Path) -> io::Result<Vec<PathBuf>> {
    if pattern.is_empty() || pattern.symlink_metadata().is_ok() {
        return Ok(vec![pattern.to_owned()]);
    }
    let (Some(parent), Some(name)) = (pattern.parent(), pattern.file_name()) else {
        return Ok(Vec::new());
    };
    matches(parent)?.iter().map(|directory| matches_in(directory, name)).flatten_ok().collect()
}

fn matches_in(directory: &Path, name: &OsStr) -> io::Result<Vec<PathBuf>> {
    let pattern = NamePattern::new(&name.to_string_lossy()).map_err(io::Error::other)?;
    // The empty path is the current directory, but cannot be opened.
    let root = Path::new(".").join(directory);
    if !root.is_dir() {
        return Ok(Vec::new());
    }
    let walk = WalkDir::new(&root);
    let walk = if name == ANY_DEPTH { walk } else { walk.min_depth(1).max_depth(1) };
    let mut found = Vec::new();
    let is_wanted = |entry: &DirEntry| entry.depth() == 0 || pattern.fits(entry.file_name());
    for entry in sort_entries(walk.into_iter().filter_entry(is_wanted)) {
        let path =
            entry.map_err(|error| io::Error::other(describe_walk_error(&error)))?.into_path();
        found.push(directory.join(path.strip_prefix(&root).unwrap_or(&path)));
    }
    Ok(found)
}
