//! The `numtab` command line. It reaches the solvers and the generator through the library's
//! public API.

#![cfg_attr(all(target_os = "linux", target_env = "gnu", not(test)), no_main)]

mod args;
mod commands;
mod diagnosis;
mod discovery;
mod error;
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod huge_page;
mod io;
mod judge;
mod package;
mod problem;
mod process;
mod protocol;
mod report;
#[cfg(test)]
#[path = "../../../tests/common/seeded.rs"]
mod seeded;
mod submission;
mod terminal;
mod testgen;
mod text;
mod verify;

#[cfg(not(all(target_os = "linux", target_env = "gnu", not(test))))]
fn main() -> std::process::ExitCode {
    run().into()
}

/// C's `main`, in place of Rust's, which reads `/proc/self/maps` and maps a signal stack so that
/// it can name a stack overflow. That is a twentieth of a solver's time. This does the rest of
/// its job.
#[cfg(all(target_os = "linux", target_env = "gnu", not(test)))]
#[allow(unsafe_code)]
// SAFETY: with `no_main`, nothing else defines this symbol.
#[unsafe(no_mangle)]
extern "C" fn main() -> libc::c_int {
    // SAFETY: the only pointer is to a C string literal, and no other thread exists yet.
    unsafe {
        // A closed pipe is an error to handle, and no reason to die.
        libc::signal(libc::SIGPIPE, libc::SIG_IGN);
        // No file that is opened later may take the place of a closed standard stream.
        for stream in 0..3 {
            if libc::fcntl(stream, libc::F_GETFD) == -1 {
                libc::open(c"/dev/null".as_ptr(), libc::O_RDWR);
            }
        }
    }
    let code = run();
    // SAFETY: `_exit` takes no pointer. Unlike `exit`, it faults in no code to flush C's streams and
    // run the libraries' destructors. Nothing uses those, and no command leaves output in a buffer.
    unsafe { libc::_exit(code.into()) }
}

#[inline(always)]
fn run() -> u8 {
    commands::run(std::env::args_os().collect())
}
