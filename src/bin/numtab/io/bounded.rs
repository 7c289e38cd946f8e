//! Reads and buffers bytes so that running out of memory is an error, and does not abort numtab.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// Enough for the small buffers and messages that follow a large allocation.
const HEADROOM: usize = 200 << 10;

/// All of a file.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path).and_then(with_headroom)
}

/// At most the first `len` bytes of a file.
pub fn read_start(path: &Path, len: usize) -> io::Result<Vec<u8>> {
    read_at_most(&File::open(path)?, len)
}

/// A regular file, or if it is longer than that, `len` bytes of each end with dots between them.
pub fn read_ends(path: &Path, len: usize) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    if file.metadata()?.len() <= 2 * len as u64 {
        return read_at_most(&file, 2 * len);
    }
    let start = read_at_most(&file, len)?;
    file.seek(SeekFrom::End(-(len as i64)))?;
    Ok([&start[..], b" ... ", &read_at_most(&file, len)?].concat())
}

fn read_at_most(file: &File, len: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(len as u64).read_to_end(&mut bytes)?;
    with_headroom(bytes)
}

/// The text that the solver sees, if `input` is UTF-16.
pub fn utf16_text(input: &[u8]) -> io::Result<Option<Vec<u8>>> {
    with_headroom(numtab::diputs::utf16_text(input)?.map(String::into_bytes))
}

/// An empty buffer with this `capacity`.
pub fn allocate_bytes(capacity: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(capacity)?;
    with_headroom(std::hint::black_box(bytes))
}

/// Gives `large` back, unless it took the last of the memory.
pub fn with_headroom<T>(large: T) -> io::Result<T> {
    let mut probe: Vec<u8> = Vec::new();
    probe.try_reserve_exact(HEADROOM)?;
    // Or the compiler would drop the allocation, and take it to succeed.
    std::hint::black_box(&probe);
    Ok(large)
}

/// A growing buffer whose writes fail when memory runs out.
#[derive(Default)]
pub struct Buffer(pub Vec<u8>);

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Where doubling is too much, an eighth more may still do.
        let modest = bytes.len() + self.0.len() / 8;
        self.0.try_reserve(bytes.len()).or_else(|_| self.0.try_reserve_exact(modest))?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
