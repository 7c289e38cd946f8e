//! A temporary file that takes its real name in one step, once it is whole.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::get_parent_directory;

/// It is deleted if it is dropped.
pub struct Draft(NamedTempFile);

impl Draft {
    /// Makes an empty file in the directory of `path`. Its permissions are those of `options`, where
    /// tempfile would make it private.
    pub fn beside(path: &Path, options: &mut OpenOptions) -> io::Result<Draft> {
        options.write(true).create_new(true);
        tempfile::Builder::new()
            .make_in(get_parent_directory(path), |path| options.open(path))
            .map(Draft)
    }

    pub fn file(&self) -> &File {
        self.0.as_file()
    }

    #[cfg(target_os = "linux")]
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn fill(&self, contents: &[u8]) -> io::Result<()> {
        self.file().write_all(contents)?;
        sync_if_possible(self.file())
    }

    pub fn rename_to(self, path: &Path) -> io::Result<()> {
        self.0.persist(path).map(drop).map_err(|failure| failure.error)
    }
}

/// A disk that cannot sync, such as a network share or exFAT on macOS, is no error.
pub fn sync_if_possible(file: &File) -> io::Result<()> {
    // The first two are one number on Linux, but not on macOS.
    const CANNOT_SYNC: &[i32] = cfg_select! {
        unix => &[libc::ENOTSUP, libc::EOPNOTSUPP, libc::EINVAL, libc::ENOTTY],
        _ => &[],
    };

    match file.sync_all() {
        Err(error) if error.raw_os_error().is_some_and(|code| CANNOT_SYNC.contains(&code)) => {
            Ok(())
        }
        result => result,
    }
}
