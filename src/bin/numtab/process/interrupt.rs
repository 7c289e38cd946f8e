//! Stops the current run, and every later one, when a signal asks for that.
//!
//! A supervisor stops when its standard input, the *control pipe*, closes. An interrupt closes it, and
//! so does the system if numtab is killed.

use std::process::ChildStdin;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::Error;
#[cfg(unix)]
pub use system::die_if_ctrl_c;
pub use system::on_signals;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn raise() {
    INTERRUPTED.store(true, Ordering::SeqCst);
    system::replace_control_pipe(None);
}

pub fn check() -> Result<(), Error> {
    if INTERRUPTED.load(Ordering::SeqCst) { Err(Error::Interrupted) } else { Ok(()) }
}

/// Keeps `pipe` open until there is an interrupt.
pub fn hold_control_pipe(pipe: ChildStdin) {
    system::replace_control_pipe(Some(pipe));
    // An interrupt that came earlier did not find this pipe.
    if check().is_err() {
        system::replace_control_pipe(None);
    }
}

/// The signal handler itself raises the interrupt. A thread for that, as `ctrlc` has, may start only
/// after a large test has filled the address space, and then aborts the process.
#[cfg(unix)]
mod system {
    use std::io;
    use std::os::fd::{IntoRawFd, RawFd};
    use std::process::ChildStdin;
    use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};

    const NO_CONTROL_PIPE: RawFd = -1;

    /// A signal handler may not take a lock, so this is a bare descriptor.
    static CONTROL_PIPE: AtomicI32 = AtomicI32::new(NO_CONTROL_PIPE);

    static GOT_CTRL_C: AtomicBool = AtomicBool::new(false);

    /// Makes Ctrl-C, a request to terminate and a hang-up each raise an interrupt. A hang-up that
    /// is ignored, as under `nohup`, stays so.
    ///
    /// It also stops ignoring SIGCHLD, as a parent may have asked: no child could then be waited for.
    /// And it makes a write past `ulimit -f` an error to report, where SIGXFSZ would kill numtab.
    pub fn on_signals() -> io::Result<()> {
        extern "C" fn handle(signal: libc::c_int) {
            GOT_CTRL_C.fetch_or(signal == libc::SIGINT, Ordering::SeqCst);
            super::raise();
        }
        extern "C" fn do_nothing(_: libc::c_int) {}
        let as_action = |handler: extern "C" fn(libc::c_int)| handler as libc::sighandler_t;
        let handler = as_action(handle);
        let replace_action = |signal: libc::c_int, action: libc::sighandler_t| {
            // SAFETY: the only functions given are the two above. They use nothing but atomics and
            // `close`, which a signal handler may.
            match unsafe { libc::signal(signal, action) } {
                libc::SIG_ERR => Err(io::Error::last_os_error()),
                old_action => Ok(old_action),
            }
        };

        replace_action(libc::SIGCHLD, libc::SIG_DFL)?;
        // The program would inherit `SIG_IGN`, but inherits no handler.
        replace_action(libc::SIGXFSZ, as_action(do_nothing))?;
        replace_action(libc::SIGINT, handler)?;
        replace_action(libc::SIGTERM, handler)?;
        if replace_action(libc::SIGHUP, libc::SIG_IGN)? != libc::SIG_IGN {
            replace_action(libc::SIGHUP, handler)?;
        }
        Ok(())
    }

    /// Dies of SIGINT if one has come, since a shell stops its loop or script only for a child that
    /// died so. It returns in process 1 of a container, which cannot kill itself with a signal.
    pub fn die_if_ctrl_c() {
        if GOT_CTRL_C.load(Ordering::SeqCst) {
            // SAFETY: neither call takes a pointer or a function.
            unsafe {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                libc::raise(libc::SIGINT);
            }
        }
    }

    /// Closes the control pipe that was held, if any.
    pub fn replace_control_pipe(pipe: Option<ChildStdin>) {
        let new = pipe.map_or(NO_CONTROL_PIPE, IntoRawFd::into_raw_fd);
        let old = CONTROL_PIPE.swap(new, Ordering::SeqCst);
        if old != NO_CONTROL_PIPE {
            // SAFETY: `CONTROL_PIPE` owned this descriptor, and the swap gave it to this call alone.
            unsafe { libc::close(old) };
        }
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;
    use std::process::ChildStdin;
    use std::sync::{Mutex, PoisonError};

    static CONTROL_PIPE: Mutex<Option<ChildStdin>> = Mutex::new(None);

    /// Makes Ctrl-C raise an interrupt. Closing the console ends the process, whatever a handler does.
    pub fn on_signals() -> io::Result<()> {
        ctrlc::set_handler(super::raise).map_err(io::Error::other)
    }

    /// Closes the control pipe that was held, if any.
    pub fn replace_control_pipe(pipe: Option<ChildStdin>) {
        *CONTROL_PIPE.lock().unwrap_or_else(PoisonError::into_inner) = pipe;
    }
}
