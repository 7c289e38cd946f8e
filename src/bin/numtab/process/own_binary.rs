//! Finds numtab's own binary, from which each supervisor is started.

use std::io;
use std::path::PathBuf;

use super::MonitoringMode;

pub fn path(monitoring_mode: MonitoringMode) -> io::Result<PathBuf> {
    match monitoring_mode {
        // This still works after the binary has been replaced by a newer one.
        #[cfg(target_os = "linux")]
        MonitoringMode::Sampling => Ok("/proc/self/exe".into()),
        MonitoringMode::AtExit => cfg_select! {
            // `env::current_exe` would need `/proc` too.
            target_os = "linux" => std::path::absolute(path_given_to_exec()?),
            _ => std::env::current_exe(),
        },
    }
}

#[cfg(target_os = "linux")]
fn path_given_to_exec() -> io::Result<PathBuf> {
    use std::ffi::{CStr, OsStr};
    use std::os::unix::ffi::OsStrExt;
    // SAFETY: `getauxval` takes no pointer.
    let path = unsafe { libc::getauxval(libc::AT_EXECFN) } as *const libc::c_char;
    if path.is_null() {
        return Err(io::Error::other("numtab cannot find its own binary"));
    }
    // SAFETY: this entry points to a C string, which lasts as long as the process.
    let path = unsafe { CStr::from_ptr(path) };
    Ok(OsStr::from_bytes(path.to_bytes()).into())
}
