//! The numbers that start in one block and whose values must be listed, as bit masks.
//!
//! ```text
//! text   1 2 x 7 x 9 , . _
//! joins  . 1 . . . . . 1 1
//! all    1 . . . . 1 1 . .     9 is a mark, and 7 stands for itself
//! ends   . . 1 . . . 1 . . 1
//! ```

use super::boundaries::Bits;

#[derive(Clone, Copy)]
pub struct Starts {
    /// The first byte of each of those numbers.
    pub all: u64,
    joins: u64,
    next_joins: u64,
}

impl Starts {
    /// Finds the numbers that start in the first of `blocks`. The second shows how far the last one
    /// reaches.
    #[inline(always)]
    pub fn of(blocks: &[Bits]) -> Starts {
        let (joins, next_joins) = (blocks[0].joins, blocks[1].joins);
        let has_second_byte = joins >> 1 | next_joins << 63;
        let all = !joins & (has_second_byte | blocks[0].marks);
        Starts { all, joins, next_joins }
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.all.count_ones() as usize
    }

    /// The length of the number that starts at `at`, or 65 if it is longer than a block.
    #[inline(always)]
    pub fn len(self, at: usize) -> usize {
        let following = self.joins >> 1 >> at | self.next_joins << (63 - at);
        1 + following.trailing_ones() as usize
    }

    /// The byte just after each number, if that byte is in the block. To add a bit at a number's
    /// second byte makes a carry ripple through its joins and stop there.
    #[inline(always)]
    pub fn ends(self) -> u64 {
        self.joins.wrapping_add(self.all << 1) & !self.joins
    }

    /// Where the last number starts. There must be one.
    #[inline(always)]
    pub fn last(self) -> usize {
        self.all.ilog2() as usize
    }

    /// Whether no number in the block has more than eight bytes.
    #[inline(always)]
    pub fn are_short(self) -> bool {
        let two_joins = self.joins & self.joins >> 1;
        let four_joins = two_joins & two_joins >> 2;
        let eight_joins = four_joins & four_joins >> 4;
        eight_joins == 0 && self.len(self.last()) <= 8
    }
}
