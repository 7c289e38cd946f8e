//! Fills the places when the count of numbers is odd, so that the values come in ascending order.
//!
//! The sorted values are *runs* of one common value, and rare values called *singles*. Most blocks
//! take all their values from one run, whose text is worked out only once, or all from the singles
//! between two runs. Each of those cases has its own loop.

use super::places::{DENSE, Filler, one_by_one};
use super::sort::{Run, Sorted};
use super::spellings::Spellings;
use super::tape::NUMERAL_MARK;
use super::{BLOCK, Kernel, render};

/// The sorted values that have not been written yet.
pub struct Ascending<'a> {
    singles: &'a [u32],
    runs: &'a [Run],
    /// What is left of the current run.
    run: Run,
    spellings: &'a mut Spellings,
    /// The length of the longer of the current run's two spellings. It is `None` if one of them is
    /// too long for a `Spelling`.
    width: Option<usize>,
}

impl<'a> Ascending<'a> {
    #[inline(always)]
    pub fn new(Sorted { runs, singles }: &'a Sorted, spellings: &'a mut Spellings) -> Self {
        Ascending { singles, runs, run: Run::default(), spellings, width: None }
    }

    /// Takes the next `count` values in ascending order, if all of them are singles. It takes
    /// nothing if a run comes first, or falls among them.
    #[inline(always)]
    fn take_singles(&mut self, count: usize) -> Option<&'a [u32]> {
        let taken = self.singles.get(..count).filter(|_| self.run.count == 0)?;
        let next_run = self.runs.first().map_or(u32::MAX, |run| run.value);
        if taken.last().is_some_and(|&last| last > next_run) {
            return None;
        }
        self.singles = &self.singles[count..];
        Some(taken)
    }

    /// Writes the next value for the skeleton byte `place`, and returns its length.
    #[inline(always)]
    fn write_next(&mut self, place: u8, out: &mut [u8]) -> usize {
        if self.run.count == 0 {
            if let Some(&[single]) = self.take_singles(1) {
                return render::swapped(single, place, out);
            }
            (self.run, self.runs) = (self.runs[0], &self.runs[1..]);
            self.width = self.spellings.respell(self.run.value);
            if self.expands(self.run.count) {
                self.spellings.tabulate();
            }
        }
        self.run.count -= 1;
        match self.width {
            Some(_) => self.spellings.pair.at(place).write(out),
            None => render::swapped(self.run.value, place, out),
        }
    }

    /// Fills a block in which every byte is the place of a numeral. Its answer is then just the
    /// next `BLOCK` values as decimals, so the block need not be read.
    #[inline(always)]
    fn fill_with_decimals(&mut self, cpu: impl Kernel, out: &mut [u8]) -> usize {
        let (mut left, mut len) = (BLOCK as u32, 0);
        while left > 0 {
            if self.run.count > 0 && self.width.is_some() {
                let copies = left.min(self.run.count);
                len += cpu.repeat(
                    self.spellings.pair.at(NUMERAL_MARK),
                    copies as usize,
                    &mut out[len..],
                );
                self.run.count -= copies;
                left -= copies;
            } else {
                len += self.write_next(NUMERAL_MARK, &mut out[len..]);
                left -= 1;
            }
        }
        len
    }

    /// Whether a block with `count` numbers of the current run is written faster with a step for
    /// each byte, by `Kernel::expand`, than with a step for each number.
    #[inline(always)]
    fn expands(&self, count: u32) -> bool {
        self.width
            .is_some_and(|width| width <= 2 || (width <= Spellings::TABLE_WIDTH && count >= DENSE))
    }
}

/// Whether the first block of `window` has a decimal digit. The loop does not stop at the first, so
/// that the compiler can turn it into vector code.
#[inline(always)]
fn has_digit(window: &[u8]) -> bool {
    window[..BLOCK].iter().fold(false, |found, byte| found | byte.is_ascii_digit())
}

impl Filler for Ascending<'_> {
    #[inline(always)]
    fn fill(&mut self, cpu: impl Kernel, window: &[u8], places: u64, out: &mut [u8]) -> usize {
        if places == u64::MAX && !has_digit(window) {
            return self.fill_with_decimals(cpu, out);
        }
        let count = places.count_ones();
        // Every place in the block takes the value of the current run.
        if (1..=self.run.count).contains(&count) && self.width.is_some() {
            self.run.count -= count;
            if self.expands(count) {
                return cpu.expand(window, self.spellings, out);
            }
            return one_by_one(window, places, out, |place, out| {
                self.spellings.pair.at(place).write(out)
            });
        }
        // Every place in the block takes a single.
        if let Some(singles) = self.take_singles(count as usize) {
            let mut singles = singles.iter();
            return one_by_one(window, places, out, |place, out| {
                render::swapped(*singles.next().expect("a place has a value"), place, out)
            });
        }
        // A run starts or ends within the block, or is too long to spell.
        one_by_one(window, places, out, |place, out| self.write_next(place, out))
    }
}
