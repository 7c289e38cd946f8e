//! Gives a regular file new contents, and changes nobody's access to it.
//!
//! For a file that exists, the first of three ways that applies is taken:
//!
//! 1. It is replaced in one step, if the new file comes out with the same access and attributes.
//! 2. The contents are written into it, as `>` does. The file stays the same one, but a signal or a
//!    second writer can leave a mixture of old and new contents in it.
//! 3. If the caller may not write it either, it is replaced in one step only if it is public.
//!
//! A replacement that fails leaves the old file whole. It needs to see ACLs and extended attributes,
//! which numtab can do only on Linux.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use super::draft::{Draft, sync_if_possible};
#[cfg(target_os = "linux")]
use super::replacement::{replace_if_alike, replace_if_public};
use crate::io::bounded;

/// `path` is no symbolic link.
pub fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    let Ok(old) = fs::metadata(path) else { return create(path, contents) };
    if !old.is_file() {
        // A device or a pipe has nothing to keep whole, and must not become a file.
        return fs::write(path, contents);
    }
    if bounded::read_start(path, contents.len() + 1).is_ok_and(|old| old == contents) {
        return Ok(());
    }

    #[cfg(target_os = "linux")]
    if replace_if_alike(path, &old, contents)? {
        return Ok(());
    }
    // The file exists, so `create` is only for safety. Linux can refuse to open another user's file
    // in a directory such as `/tmp`, in case it is a trap, but only if the caller asks to create it.
    match File::options().write(true).create(true).truncate(false).open(path) {
        Ok(file) => overwrite(&file, contents),
        #[cfg(target_os = "linux")]
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
            replace_if_public(path, &old, contents)
        }
        Err(error) => Err(error),
    }
}

fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = Draft::beside(path, &mut File::options())?;
    draft.fill(contents)?;
    draft.rename_to(path)
}

/// Writes the part past the old end first. On most disks only that needs new room, so a full disk
/// shows while the old contents are still whole. The rest needs room too on a copy-on-write disk,
/// such as btrfs or APFS, and in a sparse file. There the error says that the file is partly written.
fn overwrite(file: &File, contents: &[u8]) -> io::Result<()> {
    let old = file.metadata()?;
    let kept_len = old.len().min(contents.len() as u64);
    let (start, growth) = contents.split_at(kept_len as usize);
    if let Err(error) = write_at(file, kept_len, growth) {
        file.set_len(old.len()).map_err(partly_written)?;
        // Or `make` would take the old contents for new. Only the owner may set the time.
        let _ = old.modified().and_then(|time| file.set_modified(time));
        return Err(error);
    }
    write_at(file, 0, start).map_err(partly_written)?;
    file.set_len(contents.len() as u64).map_err(partly_written)
}

/// It syncs, since a network disk may not say sooner that it is full.
fn write_at(mut file: &File, offset: u64, bytes: &[u8]) -> io::Result<()> {
    file.seek(SeekFrom::Start(offset))?;
    file.write_all(bytes)?;
    sync_if_possible(file)
}

fn partly_written(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{error}; the file may be only partly written"))
}
