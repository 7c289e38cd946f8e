//! Helpers for the unit tests.

#[path = "../tests/common/oracle.rs"]
pub mod oracle;
#[cfg(feature = "generator")]
#[path = "../tests/common/random_tables.rs"]
pub mod random_tables;
#[path = "../tests/common/seeded.rs"]
pub mod seeded;

use std::io::{self, Read};

/// Gives at most `step` bytes a read, and is interrupted before each.
pub struct Trickle<'a> {
    bytes: &'a [u8],
    step: usize,
    interrupted: bool,
}

impl Trickle<'_> {
    pub fn new(bytes: &[u8], step: usize) -> Trickle<'_> {
        Trickle { bytes, step, interrupted: false }
    }
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.interrupted = !self.interrupted;
        if self.interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let len = buffer.len().min(self.step);
        self.bytes.read(&mut buffer[..len])
    }
}

/// Fails every read.
pub struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("broken"))
    }
}

/// Runs `test` on a copy of `bytes` that ends where unreadable memory starts.
#[cfg(unix)]
pub fn at_page_end(bytes: &[u8], test: impl FnOnce(&mut [u8])) {
    /// A multiple of every page size in use.
    const PAGE: usize = 1 << 16;
    assert!(bytes.len() <= PAGE);
    let (usable, private) =
        (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANON);
    // SAFETY: the slice lies in the first half of a fresh mapping, and is gone before that is.
    unsafe {
        let start = libc::mmap(std::ptr::null_mut(), 2 * PAGE, usable, private, -1, 0);
        assert_ne!(start, libc::MAP_FAILED);
        let guard = start.add(PAGE);
        assert_eq!(libc::mprotect(guard, PAGE, libc::PROT_NONE), 0);
        let copy = std::slice::from_raw_parts_mut(guard.sub(bytes.len()).cast(), bytes.len());
        copy.copy_from_slice(bytes);
        test(copy);
        libc::munmap(start, 2 * PAGE);
    }
}
