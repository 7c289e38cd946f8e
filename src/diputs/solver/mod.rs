//! The Diputs solver: scan the input onto a tape, sort if the count is odd, write the answer.
//!
//! The tape holds the input as a *skeleton*, in which each number has shrunk to one byte, and a
//! list of values. That one byte is the number's *place*. `tape.rs` explains this, and
//! `docs/architecture.md` follows one input through every step.
//!
//! Submissions are made of this folder, so it keeps to std and to Rust 1.78.

mod answer;
mod ascending;
mod common;
pub mod greedy;
mod in_place;
mod places;
mod portable;
pub mod render;
mod sort;
mod spellings;
mod tape;
#[cfg(test)]
mod tests;
mod vector;

use std::collections::TryReserveError;
use std::fmt;
use std::io::{self, Read, Write};

use self::spellings::{Spelling, Spellings};
use self::tape::{Census, Tape};
use crate::cpu::Cpu;

/// The longest input that the solver accepts, in bytes: 1 GiB.
pub const MAX_INPUT_LEN: u64 = 1 << 30;

/// The loops take this many bytes at a time, and describe them with one bit each in a `u64`.
const BLOCK: usize = 64;

/// How much input is scanned at a time. Half or twice as much is no faster.
const CHUNK: usize = 32 * 1024;

/// Why the solver gave no answer, or only part of one.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input could not be read.
    Read(io::Error),
    /// The output could not be written.
    Write(io::Error),
    /// The input is longer than [`MAX_INPUT_LEN`].
    TooLong,
    /// The input does not fit in memory.
    OutOfMemory,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Read(error) => write!(f, "cannot read the input: {error}"),
            Error::Write(error) => write!(f, "cannot write the output: {error}"),
            Error::TooLong => write!(f, "the input is longer than 1 GiB ({MAX_INPUT_LEN} bytes)"),
            Error::OutOfMemory => write!(f, "out of memory"),
        }
    }
}

impl std::error::Error for Error {}

fn out_of_memory(_: TryReserveError) -> Error {
    Error::OutOfMemory
}

/// Pads `items` with default values to at least `len`, and fails cleanly if memory runs out.
///
/// Scratch space comes from here and not from the stack, because the first touch of each page of
/// the stack is a page fault, and the heap may be in one huge page.
fn grow<T: Clone + Default>(items: &mut Vec<T>, len: usize) -> Result<(), TryReserveError> {
    items.try_reserve(len.saturating_sub(items.len()))?;
    items.resize(len.max(items.len()), T::default());
    Ok(())
}

/// Returns `index` unchanged. It must be below `limit`, which is a power of two. The remainder
/// costs one instruction and proves that bound to the compiler, which can then drop a bounds check.
#[inline(always)]
fn known_below(limit: usize, index: usize) -> usize {
    debug_assert!(index < limit);
    index % limit
}

/// How far a scan got.
#[derive(Default)]
struct Scanned {
    /// The bytes of input that it read.
    read: usize,
    /// The bytes of skeleton that they became.
    kept: usize,
}

/// The steps that have a version for each instruction set.
trait Kernel: Cpu {
    /// What a scan needs to remember of each block.
    type BlockNotes: Clone + Default;

    /// Turns the start of the text `buffer[BLOCK..]` into skeleton, in place, and appends the
    /// values of its marks to `values`.
    ///
    /// The text does not start in the middle of a number. More input may follow it, so the scan
    /// stops before any number that could reach its end. The block before the text is there so that
    /// wide loads can reach back, and its contents do not matter.
    fn scan(
        self,
        buffer: &mut [u8],
        notes: &mut [Self::BlockNotes],
        values: &mut Vec<u32>,
    ) -> Scanned;

    /// Counts how often each byte that can be a number stands in `skeleton`, which is whole blocks.
    /// Gives `None` if the total is even, since nothing is sorted then.
    fn odd_census(self, skeleton: &[u8]) -> Result<Option<Census>, TryReserveError>;

    /// One bit for each byte of `block` that can be part of a number.
    fn number_bits(self, block: &[u8]) -> u64;

    /// One bit for each mark in `block`.
    fn mark_bits(self, block: &[u8]) -> u64;

    /// Writes a block that has no marks in the other notation, and returns its length.
    ///
    /// It gives `None` if a number at one of `places` would take more than two bytes. A kernel that
    /// has no quick way to do this always gives `None`.
    fn swap_short(self, block: &[u8], places: u64, out: &mut [u8]) -> Option<usize>;

    /// Writes `spelling` `count` times in a row, and returns their length.
    fn repeat(self, spelling: &Spelling, count: usize, out: &mut [u8]) -> usize;

    /// Writes a block whose numbers all have one value, and returns its length.
    fn expand(self, block: &[u8], spellings: &Spellings, out: &mut [u8]) -> usize;
}

pub fn solve(input: &mut dyn Read, output: &mut dyn Write) -> Result<(), Error> {
    with_best!(cpu => solve_on(cpu, input, output))
}

fn solve_on(cpu: impl Kernel, input: &mut dyn Read, output: &mut dyn Write) -> Result<(), Error> {
    answer::write(cpu, scan_all(cpu, input)?, output)
}

/// Reads the whole input onto a tape. Each chunk is read in just after the skeleton so far, and is
/// shrunk to skeleton where it lies, so the input is never held whole.
fn scan_all(cpu: impl Kernel, input: &mut dyn Read) -> Result<Tape, Error> {
    let (mut tape, mut notes) = (Tape::default(), Vec::new());
    // The input that is not yet scanned is `tape.skeleton[start..end]`.
    let (mut start, mut end, mut total) = (BLOCK, BLOCK, 0u64);
    loop {
        let room = if total < tape::SMALL_INPUT as u64 { tape::SMALL_INPUT } else { CHUNK };
        tape.make_room(start, room).map_err(out_of_memory)?;
        let fresh = match input.read(&mut tape.skeleton[end..start + room]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            result => result.map_err(Error::Read)?,
        };
        (end, total) = (end + fresh, total + fresh as u64);
        if total > MAX_INPUT_LEN {
            return Err(Error::TooLong);
        }
        if fresh == 0 || end == start + CHUNK {
            tape.values.try_reserve(end - start).map_err(out_of_memory)?;
            grow(&mut notes, (end - start) / BLOCK).map_err(out_of_memory)?;
            let buffer = &mut tape.skeleton[start - BLOCK..end];
            let done = cpu.scan(buffer, &mut notes, &mut tape.values);
            tape.skeleton.copy_within(start + done.read..end, start + done.kept);
            start += done.kept;
            end -= done.read - done.kept;
        }
        if fresh == 0 {
            let rest = &mut tape.skeleton[start..end];
            let done = portable::scan(rest, end - start, &mut tape.values);
            tape.skeleton.truncate(start + done.kept);
            return Ok(tape);
        }
    }
}

/// The positions of the set bits of a mask, lowest first.
struct SetBits(u64);

impl Iterator for SetBits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}
