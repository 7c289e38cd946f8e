//! Writes the answer: the skeleton, with each number byte replaced by a number.

use std::io::{self, Write};

use super::ascending::Ascending;
use super::in_place::InPlace;
use super::places::Filler;
use super::render::ROOM;
use super::spellings::Spellings;
use super::tape::Tape;
use super::{BLOCK, Error, Kernel, grow, out_of_memory, sort};

/// The buffer is written out when it holds about this many bytes.
const FLUSH_LEN: usize = 32 * 1024;

/// Enough room for the answer to one block, even if each of its bytes becomes the longest numeral.
const BLOCK_ROOM: usize = (BLOCK + 1) * ROOM;

pub fn write(cpu: impl Kernel, tape: Tape, output: &mut dyn Write) -> Result<(), Error> {
    let Tape { mut skeleton, values } = tape;
    // The skeleton is padded with zero bytes to whole blocks. They count as text, so they come out
    // at the end of the answer, and are cut off there.
    let padding = skeleton.len().wrapping_neg() % BLOCK;
    skeleton.try_reserve_exact(padding + BLOCK).map_err(out_of_memory)?;
    skeleton.resize(skeleton.len() + padding + BLOCK, 0);
    let skeleton = &skeleton[BLOCK..];
    let mut buffer = Vec::new();
    grow(&mut buffer, FLUSH_LEN.min(skeleton.len()) + BLOCK_ROOM).map_err(out_of_memory)?;

    let len = if let Some(census) = cpu.odd_census(skeleton).map_err(out_of_memory)? {
        let sorted = sort::sort(values, &census).map_err(out_of_memory)?;
        let spellings = &mut Spellings::new();
        run_on!(
            cpu,
            write_blocks(cpu, skeleton, Ascending::new(&sorted, spellings), &mut buffer, output)
        )
    } else {
        let values = InPlace::new(&values).map_err(out_of_memory)?;
        run_on!(cpu, write_blocks(cpu, skeleton, values, &mut buffer, output))
    };
    len.and_then(|len| output.write_all(&buffer[..len - padding]))
        .and_then(|()| output.flush())
        .map_err(Error::Write)
}

/// Writes the answer to every block of `skeleton` but the last. That one is padding, which lets
/// wide loads pass the end of the block before it. Returns how many bytes are still in `buffer`.
#[inline(always)]
fn write_blocks(
    cpu: impl Kernel,
    mut skeleton: &[u8],
    mut values: impl Filler,
    buffer: &mut [u8],
    output: &mut dyn Write,
) -> io::Result<usize> {
    let mut len = 0;
    while let Some(window) = skeleton.get(..2 * BLOCK) {
        if len + BLOCK_ROOM > buffer.len() {
            output.write_all(&buffer[..len])?;
            len = 0;
        }
        let places = cpu.number_bits(window);
        let out = &mut buffer[len..len + BLOCK_ROOM];
        len += values.fill(cpu, window, places, out);
        skeleton = &skeleton[BLOCK..];
    }
    Ok(len)
}
