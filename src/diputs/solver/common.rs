//! Finds the listed values that are common, so that each can be counted or spelled only once.

pub const SAMPLE_LEN: usize = 128;

/// Only one value in this many is offered to a hash table of common values. The step is prime, so
/// that an input with a short period still has each of its values offered.
const CANDIDATE_STEP: usize = 7;

/// Values taken at even steps through a list, and then sorted.
pub struct Sample([u32; SAMPLE_LEN]);

impl Sample {
    /// Gives `None` if there are so few `values` that a table of the common ones would cost more
    /// than it saves.
    pub fn of(values: &[u32]) -> Option<Sample> {
        let step = values.len() / SAMPLE_LEN;
        let mut sample = (step >= 8).then_some([0; SAMPLE_LEN])?;
        for (at, slot) in sample.iter_mut().enumerate() {
            *slot = values[at * step];
        }
        sample.sort_unstable();
        Some(Sample(sample))
    }

    /// A bound on most of the values: seven in eight of the sample are no larger.
    pub fn most(&self) -> u32 {
        self.0[SAMPLE_LEN * 7 / 8]
    }

    /// How many of the values pass `test`.
    pub fn count(&self, test: impl Fn(u32) -> bool) -> usize {
        self.0.iter().filter(|&&value| test(value)).count()
    }

    /// How many of the sampled values repeat an earlier one.
    pub fn repeats(&self) -> usize {
        self.0.windows(2).filter(|two| two[0] == two[1]).count()
    }
}

/// The only slot that `value` can have in a hash table of `slots`, which is a power of two.
#[inline(always)]
pub fn slot(value: u32, slots: usize) -> usize {
    (value.wrapping_mul(0x9E37_79B1) >> (32 - slots.ilog2())) as usize
}

/// One in every few of `values`, with which to fill a hash table of the common ones.
///
/// Several values may share a slot, which only one can have. A common value comes up here more often
/// than a rare one, and so is more likely to be that one.
pub fn slot_candidates(values: &[u32]) -> impl Iterator<Item = u32> + '_ {
    values.chunks_exact(CANDIDATE_STEP).map(|some| some[0])
}
