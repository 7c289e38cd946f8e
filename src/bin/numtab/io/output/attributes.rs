//! Reads a file's extended attributes. Its ACL and its SELinux label are among them.

use std::collections::BTreeMap;
use std::path::Path;

use rustix::fs::{getxattr, listxattr};
use rustix::io::Errno;

/// The attributes that hold a file's ACL.
pub const POSIX_ACL: &str = "system.posix_acl_access";
const NFS4_ACL: &str = "system.nfs4_acl";

/// The most bytes that Linux gives as one value, or as the list of names.
const MAX_LEN: usize = 1 << 16;

/// Each value by its name.
type Attributes = BTreeMap<Vec<u8>, Vec<u8>>;

/// A file whose ACL cannot be looked up counts as having one, unless its disk has no ACLs.
pub fn has_acl(path: &Path) -> bool {
    [POSIX_ACL, NFS4_ACL].into_iter().any(|name| {
        let len = getxattr(path, name, &mut [0u8; 0]);
        !matches!(len, Err(Errno::NODATA | Errno::NOTSUP))
    })
}

/// Whether two files have the same attributes, by name and value. They do not if one cannot be read.
pub fn have_same_attributes(old: &Path, new: &Path) -> bool {
    matches!((attributes(old), attributes(new)), (Ok(old), Ok(new)) if old == new)
}

fn attributes(path: &Path) -> Result<Attributes, Errno> {
    let mut names = vec![0u8; MAX_LEN];
    let names_len = match listxattr(path, &mut names[..]) {
        Err(Errno::NOTSUP) => 0,
        len => len?,
    };
    let mut attributes = Attributes::new();
    let mut value = vec![0u8; MAX_LEN];
    for name in names[..names_len].split(|&byte| byte == 0).filter(|name| !name.is_empty()) {
        let value_len = getxattr(path, name, &mut value[..])?;
        attributes.insert(name.to_vec(), value[..value_len].to_vec());
    }
    Ok(attributes)
}

#[cfg(test)]
mod tests {
    use rustix::fs::{XattrFlags, setxattr};
    use tempfile::NamedTempFile;

    use super::*;

    #[test]
    #[ignore = "needs a temporary directory with extended attributes"]
    fn attributes_are_compared_by_name_and_value() {
        let with = |attributes: &[(&str, &str)]| {
            let file = NamedTempFile::new().unwrap();
            for (name, value) in attributes {
                setxattr(file.path(), *name, value.as_bytes(), XattrFlags::empty()).unwrap();
            }
            file
        };
        let old = with(&[("user.a", "1"), ("user.b", "")]);
        for (new, is_same) in [
            (&[("user.b", ""), ("user.a", "1")][..], true),
            (&[("user.a", "2"), ("user.b", "")], false),
            (&[("user.a", "1"), ("user.c", "")], false),
            (&[("user.a", "1")], false),
        ] {
            assert_eq!(have_same_attributes(old.path(), with(new).path()), is_same, "{new:?}");
        }
    }
}
