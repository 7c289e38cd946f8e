//! Writing a file changes nobody's access to it. Root sets each case up, and a real user writes.

#![cfg(target_os = "linux")]

use pretty_assertions::assert_eq;

use crate::common::{NUMTAB, Ran, Scratch, run};

/// Prefixes of a command, which say who runs it.
const ROOT: &str = "";
const USER: &str = "setpriv --reuid 1001 --regid 1001 --clear-groups";
const MEMBER: &str = "setpriv --reuid 1001 --regid 1001 --groups 2002";
const NOBODY: &str = "setpriv --reuid 65534 --regid 65534 --clear-groups";

const EMIT: &str = "../numtab emit hex --lang c -o font.h";

/// Runs a script as root, with mounts of its own, in a folder that everyone may write to. There the
/// file `font.h` holds `old`, and `own OWNER MODE` and `mark ATTRIBUTE VALUE` set that up.
fn as_root(script: &str) -> Ran {
    let scratch = Scratch::new();
    let is_root = scratch.run("id", "-u").ok() == "0\n";
    let script = format!(
        "set -e; umask 022; chmod 755 .; cp \"$0\" numtab; mkdir -m 777 work; cd work
         trap 'set +e; umount -q font.h; cd ..; umount -q work; rm -r work' EXIT
         own() {{ chown $1 font.h; chmod $2 font.h; }}
         mark() {{ setfattr -n $1 -v $2 font.h; }}
         echo old > font.h
         {script}"
    );
    let words = ["unshare", "--mount", "sh", "-c", &script, NUMTAB];
    run(scratch.command(if is_root { "env" } else { "sudo" }).args(words), "")
}

/// How `emit -o` wrote the file, after checking that its access and attributes are as before.
fn way_of_writing(setup: &str, who: &str) -> String {
    let script = format!(
        "{setup}; access() {{ getfacl -n font.h; getfattr -d -m - font.h 2>&1 || true; }}
         access > ../before; inode=$(stat -c %i font.h)
         {who} {EMIT}
         access | diff ../before -; {EMIT} --check; [ \"$(ls -A)\" = font.h ]
         if [ $inode = $(stat -c %i font.h) ]; then printf 'in place'; else printf replaced; fi"
    );
    as_root(&script).ok()
}

#[test]
#[ignore = "needs setfacl, setfattr and setpriv, and root or sudo"]
fn a_file_is_replaced_if_the_new_one_comes_out_the_same() {
    for (setup, who) in [
        ("own 1001:1001 664", USER),
        ("own 1001:1001 400", USER),
        ("own 1001:1001 6755", USER),
        ("chgrp 2002 .; chmod g+s .; own 1001:2002 640", USER),
        ("own 65534:65534 600", NOBODY),
        ("own 0:0 600", ROOT),
        // This disk has no extended attributes at all.
        ("mount -t ramfs none ../work; cd ../work; echo old > font.h", ROOT),
    ] {
        assert_eq!(way_of_writing(setup, who), "replaced", "{setup}");
    }
}

#[test]
#[ignore = "needs setfacl, setfattr and setpriv, and root or sudo"]
fn any_other_file_is_written_into() {
    let in_container = |id: u32| format!("{USER} unshare --map-user {id} --map-group {id}");
    for (setup, who) in [
        ("own 1001:1001 600; setfacl -m u:4321:rw font.h", USER),
        ("own 1001:1001 640; setfacl -d -m u:4321:rw .", USER),
        ("own 1001:1001 644; mark security.NTACL 0x0400", USER),
        ("own 1001:1001 644; mark user.origin here", USER),
        // Its owner may not read this attribute's value.
        ("own 1001:1001 200; mark user.origin here", USER),
        ("own 1001:2002 660", USER),
        ("own 1001:2002 640", MEMBER),
        ("own 1002:2002 664", MEMBER),
        ("own 1002:2002 622", USER),
        ("own 1001:1001 600", ROOT),
        ("own 1002:2002 666", &in_container(0)),
        // There the writer's own number is also the one that every stranger seems to have.
        ("own 1002:2002 666", &in_container(65534)),
        ("own 1001:1001 644; chmod 755 .", USER),
        ("own 0:0 644; mount --bind font.h font.h", ROOT),
        ("own 1001:1001 600; seq 100000 > font.h", ROOT),
    ] {
        assert_eq!(way_of_writing(setup, who), "in place", "{setup}");
    }
}

#[test]
#[ignore = "needs setfacl, setfattr and setpriv, and root or sudo"]
fn a_public_file_that_the_caller_may_not_write_is_replaced() {
    for (setup, mode) in [
        ("own 0:0 644", "-rw-r--r--"),
        ("own 0:0 6755", "-rwxr-xr-x"),
        ("own 1001:2002 444", "-r--r--r--"),
        ("own 0:0 644; setfacl -d -m u:4321:- .", "-rw-r--r--"),
    ] {
        // `ls` puts a `+` after the mode of a file with an ACL.
        let script = format!("{setup}; umask 077; {USER} {EMIT}; {EMIT} --check; ls -An");
        let listing = as_root(&script).ok();
        assert!(listing.contains(&format!("\n{mode} 1 1001 1001 ")), "{setup}: {listing}");
        assert_eq!(listing.lines().count(), 2, "{listing}");
    }
}

#[test]
#[ignore = "needs setfacl, setfattr and setpriv, and root or sudo"]
fn any_other_file_that_the_caller_may_not_write_is_left_whole() {
    for (setup, cause) in [
        ("own 1002:2002 600", "not everyone may read it"),
        ("own 1002:2002 604", "not everyone may read it"),
        ("own 1002:2002 664", "others than its owner may write it"),
        ("own 0:0 644; setfacl -m u:4321:r font.h", "it has an ACL"),
        ("own 0:0 644; mark security.NTACL 0x0400", "would not have its extended attributes"),
        ("own 0:0 644; chmod 755 .", "it cannot be replaced: Permission denied"),
        ("own 0:0 644; chmod +t .", "it cannot be replaced: Operation not permitted"),
    ] {
        let ran = as_root(&format!("{setup}; {USER} {EMIT} || echo $?; ls -A; cat font.h"));
        assert_eq!(ran.ok(), "1\nfont.h\nold\n", "{setup}");
        ran.ends(0, "numtab: font.h: you may not write it, and ");
        ran.ends(0, cause);
    }
}

#[test]
#[ignore = "needs root or sudo"]
fn a_full_disk_leaves_the_old_contents_and_their_time() {
    // The first is replaced, and the second is written into. The header needs more than two pages.
    for owner in ["0:0", "1001:1001"] {
        let ran = as_root(&format!(
            "mount -t tmpfs -o nr_blocks=2 none ../work; cd ../work
             echo old > font.h; own {owner} 644; touch -d @1000 font.h
             ../numtab emit ascii --lang c --char-range 0-511 -o font.h || echo $?
             ls -A; cat font.h; stat -c %Y font.h"
        ));
        assert_eq!(ran.ok(), "1\nfont.h\nold\n1000\n", "{owner}");
        ran.ends(0, "font.h: No space left on device");
    }
}

#[test]
#[ignore = "needs setpriv, and root or sudo"]
fn unreadable_test_directory_error_names_the_system_cause() {
    for paths in ["t", "'t/**'"] {
        let setup = "mkdir -m 755 t; mkdir -m 700 t/private; echo 1 > t/a.in";
        let ran = as_root(&format!("{setup}; {USER} ../numtab judge diputs {paths} -- cat"));
        ran.ends(1, "IO error for operation on ");
        ran.ends(1, "t/private: Permission denied (os error 13)\n");
    }
}
