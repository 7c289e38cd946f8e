//! How `emit -o` writes a file, and what it keeps of the one that it replaces.

use crate::common::Scratch;
#[cfg(unix)]
use crate::common::{NUMTAB, numtab, run};
use pretty_assertions::assert_eq;

#[test]
fn a_failure_leaves_the_old_file_whole() {
    let scratch = Scratch::new();
    scratch.write("font.h", "old");
    scratch.write("bad.toml", "kind = 'segments'\norder = 'abx'\n");
    scratch
        .numtab("emit bad.toml --lang c -o font.h")
        .ends(1, "numtab: bad.toml:2: `order`: unknown segment 'x'");
    scratch.numtab("emit hex --lang c -o absent/font.h").ends(1, "absent/font.h: ");
    #[cfg(unix)]
    {
        let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" emit hex --lang c -o font.h";
        run(scratch.command("sh").args(["-c", script, NUMTAB]), "").ends(1, "font.h: ");
    }
    assert_eq!(scratch.read("font.h"), "old");
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 2);
}

#[test]
#[cfg(unix)]
fn replacing_a_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let scratch = Scratch::new();
    scratch.write("real.py", "old");
    std::fs::set_permissions(scratch.path("real.py"), PermissionsExt::from_mode(0o750)).unwrap();
    symlink("real.py", scratch.path("link.py")).unwrap();
    scratch.numtab("emit hex --lang python -o link.py").ok();
    assert_eq!(scratch.read("real.py"), numtab("emit hex --lang python", "").ok());
    assert_eq!(scratch.path("real.py").metadata().unwrap().permissions().mode() & 0o777, 0o750);
}

#[test]
#[cfg(unix)]
fn a_stream_is_appended_to() {
    let scratch = Scratch::new();
    let json = numtab("emit hex --lang json", "").ok();
    for (path, redirect) in
        [("/dev/fd/1", ""), ("/dev/stdout", ""), ("-", ""), ("/dev/fd/3", "3>&1")]
    {
        scratch.write("log", "old\n");
        let script =
            format!("{{ \"$0\" emit hex --lang json -o {path} {redirect}; echo end; }} >> log");
        run(scratch.command("sh").args(["-c", &script, NUMTAB]), "").ok();
        assert_eq!(scratch.read("log"), format!("old\n{json}end\n"), "{path}");
    }
}

#[test]
#[cfg(unix)]
fn a_dangling_link_gets_its_target_written() {
    use std::os::unix::fs::symlink;
    let scratch = Scratch::new();
    scratch.write("src/other", "");
    symlink("../font.h", scratch.path("src/link.h")).unwrap();
    scratch.numtab("emit hex --lang c -o src/link.h").ok();
    assert!(
        scratch.path("src/link.h").is_symlink() && scratch.read("font.h").contains("hex_codes")
    );
    symlink("loop.h", scratch.path("loop.h")).unwrap();
    scratch.numtab("emit hex --lang c -o loop.h").ends(1, "too many levels");
}

#[test]
fn an_unchanged_file_is_not_rewritten() {
    let scratch = Scratch::new();
    let path = scratch.path("font.h");
    scratch.numtab("emit hex --lang c -o font.h").ok();
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30);
    std::fs::File::options().write(true).open(&path).unwrap().set_modified(long_ago).unwrap();
    scratch.numtab("emit hex --lang c -o font.h").ok();
    assert_eq!(path.metadata().unwrap().modified().unwrap(), long_ago);
    scratch.numtab("emit hex --lang c -o font.h --active-low").ok();
    assert_ne!(path.metadata().unwrap().modified().unwrap(), long_ago);
}

/// Runs `emit -o` over an old file of this `mode`, on a disk whose faults are the C functions in `shim`.
/// Written or not, the file must keep its mode, and no other file may be left.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn assert_emit_on_disk(shim: &str, mode: u32, is_written: bool) {
    use std::os::unix::fs::PermissionsExt;
    let scratch = Scratch::new();
    scratch.write("shim.c", format!("#include <errno.h>\n{shim}"));
    scratch.run("gcc", "-shared -fPIC shim.c -o shim.so").ok();
    let path = scratch.path("out/font.h");
    scratch.write("out/font.h", "old");
    std::fs::set_permissions(&path, PermissionsExt::from_mode(mode)).unwrap();

    let script = "umask 022; LD_PRELOAD=./shim.so \"$0\" emit hex --lang c -o out/font.h";
    let ran = run(scratch.command("sh").args(["-c", script, NUMTAB]), "");
    ran.ends(if is_written { 0 } else { 1 }, "");
    assert_eq!(scratch.read("out/font.h") != "old", is_written, "{mode:o}: {shim}");
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, mode);
    assert_eq!(std::fs::read_dir(scratch.path("out")).unwrap().count(), 1);
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[ignore = "needs gcc"]
fn a_disk_that_cannot_sync_is_written_to_but_one_that_fails_to_is_not() {
    for (code, is_written) in
        [("ENOTSUP", true), ("EINVAL", true), ("ENOTTY", true), ("EIO", false), ("ENOSPC", false)]
    {
        let shim = format!("int fsync(int fd) {{ errno = {code}; return -1; }}");
        assert_emit_on_disk(&shim, 0o644, is_written);
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[ignore = "needs gcc"]
fn a_disk_that_refuses_or_ignores_a_mode_is_written_to() {
    let refusal = "int fchmod() { errno = EPERM; return -1; }";
    let no_effect = "int fchmod() { return 0; }";
    // The umask keeps a new file from having the mode 664.
    for (shim, mode) in
        [(refusal, 0o644), (refusal, 0o600), (refusal, 0o664), (no_effect, 0o664), ("", 0o664)]
    {
        assert_emit_on_disk(shim, mode, true);
    }
}
