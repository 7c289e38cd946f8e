//! Puts a new file in an old one's place, in the two cases where that takes nobody's rights.

use std::fs::{self, File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

use rustix::fs::fremovexattr;

use super::attributes::{POSIX_ACL, has_acl, have_same_attributes};
use super::draft::Draft;

/// The part of a mode that says who may read, write and execute.
const ACCESS_BITS: u32 = 0o777;
/// The set-ID bits and the sticky bit.
const SPECIAL_BITS: u32 = 0o7000;
const ALL_MAY_READ: u32 = 0o444;
const NON_OWNERS_MAY_WRITE: u32 = 0o022;

/// What a user namespace shows for each owner and group that it has no number for.
const UNMAPPED_ID: u32 = 65534;

/// Replaces the file if a new one comes out with its owner, group, mode and extended attributes, and
/// neither has an ACL. Gives `false` if not, or if the directory, the mode or the rename is refused.
pub fn replace_if_alike(path: &Path, old: &Metadata, contents: &[u8]) -> io::Result<bool> {
    let Ok(draft) = draft_for(path, old) else { return Ok(false) };
    let is_alike = have_same_owners(old, &draft.file().metadata()?)
        && have_same_attributes(path, draft.path());
    if !is_alike || has_acl(path) || has_acl(draft.path()) {
        return Ok(false);
    }
    draft.fill(contents)?;
    // The mode comes after the contents, since a write can clear its set-ID bits.
    Ok(set_mode(draft.file(), old.mode()).is_ok() && draft.rename_to(path).is_ok())
}

/// Replaces a file that the caller may not write, if only its owner has any right to lose. Root
/// often leaves such a file in a user's directory, from a container.
pub fn replace_if_public(path: &Path, old: &Metadata, contents: &[u8]) -> io::Result<()> {
    let refusal = |cause: &str| io::Error::other(format!("you may not write it, and {cause}"));
    if let Some(obstacle) = why_not_public(path, old) {
        return Err(refusal(&format!("to replace it could change who has access: {obstacle}")));
    }
    let replace = || {
        let draft = draft_for(path, old)?;
        // A new file inherits its directory's default ACL, which the old file does not have.
        if has_acl(draft.path()) {
            fremovexattr(draft.file(), POSIX_ACL)?;
        }
        if !have_same_attributes(path, draft.path()) {
            return Err(io::Error::other("a new file would not have its extended attributes"));
        }
        draft.fill(contents)?;
        set_mode(draft.file(), old.mode() & !SPECIAL_BITS)?;
        draft.rename_to(path)
    };
    replace().map_err(|error| refusal(&format!("it cannot be replaced: {error}")))
}

fn why_not_public(path: &Path, old: &Metadata) -> Option<&'static str> {
    if has_acl(path) {
        Some("it has an ACL")
    } else if old.mode() & ALL_MAY_READ != ALL_MAY_READ {
        Some("not everyone may read it")
    } else if old.mode() & NON_OWNERS_MAY_WRITE != 0 {
        Some("others than its owner may write it")
    } else {
        None
    }
}

/// The draft starts with no bit in its mode that the `old` file lacks.
fn draft_for(path: &Path, old: &Metadata) -> io::Result<Draft> {
    Draft::beside(path, File::options().mode(old.mode() & ACCESS_BITS))
}

/// Whether two files surely have one owner and one group.
fn have_same_owners(old: &Metadata, new: &Metadata) -> bool {
    let may_be_unmapped = [old.uid(), old.gid()].contains(&UNMAPPED_ID) && !are_all_ids_mapped();
    old.uid() == new.uid() && old.gid() == new.gid() && !may_be_unmapped
}

/// It is so outside a user namespace, where the map is one range of every number.
fn are_all_ids_mapped() -> bool {
    fs::read_to_string("/proc/self/uid_map").is_ok_and(|map| map.contains(&u32::MAX.to_string()))
}

/// Some disks, such as a CIFS share, refuse to set even the mode that a file has. Others ignore a
/// change, and so does Linux for the set-group-ID bit of a stranger to the group.
fn set_mode(file: &File, mode: u32) -> io::Result<()> {
    let has_mode = || file.metadata().map(|now| now.mode() == mode);
    if !has_mode()? {
        file.set_permissions(Permissions::from_mode(mode))?;
    }
    if has_mode()? { Ok(()) } else { Err(io::Error::other("its mode cannot be kept")) }
}
