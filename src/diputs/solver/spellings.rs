//! One value in both notations, ready to copy.

use super::BLOCK;
use super::render::{self, ROOM};
use super::tape::{DECIMAL_MARK, NUMERAL_MARK};
use crate::tables::diputs::NUMBER_BYTES;

/// The text of a number, of at most 15 bytes, with its length in the last byte. All 16 bytes are
/// copied at once.
#[derive(Clone, Copy, Default)]
pub struct Spelling(pub [u8; 16]);

impl Spelling {
    /// Stands for a text that is too long, or not known.
    pub const MISSING: Spelling = Spelling([0; 16]);

    const LEN_AT: usize = 15;

    /// How `value` is written in place of the skeleton byte `place`.
    #[inline(always)]
    pub fn new(value: u32, place: u8) -> Spelling {
        let mut text = [0; ROOM];
        let len = render::swapped(value, place, &mut text);
        text[Self::LEN_AT] = if len <= Self::LEN_AT { len as u8 } else { 0 };
        Spelling(std::array::from_fn(|at| text[at]))
    }

    /// A byte that stands for itself.
    pub fn text(byte: u8) -> Spelling {
        let mut text = [byte; 16];
        text[Self::LEN_AT] = 1;
        Spelling(text)
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        usize::from(self.0[Self::LEN_AT])
    }

    #[inline(always)]
    pub fn is_missing(&self) -> bool {
        self.len() == 0
    }

    #[inline(always)]
    pub fn write(&self, out: &mut [u8]) -> usize {
        out[..16].copy_from_slice(&self.0);
        self.len()
    }
}

/// One value's two spellings: first the decimal, for a place that held a numeral, and then the
/// numeral, for one that held a decimal.
#[derive(Clone, Copy, Default)]
pub struct Pair(pub [Spelling; 2]);

impl Pair {
    #[inline(always)]
    pub fn new(value: u32) -> Pair {
        Pair([Spelling::new(value, NUMERAL_MARK), Spelling::new(value, DECIMAL_MARK)])
    }

    #[inline(always)]
    pub fn at(&self, place: u8) -> &Spelling {
        &self.0[usize::from(place.is_ascii_digit())]
    }

    /// Whether neither spelling is missing.
    #[inline(always)]
    pub fn is_whole(&self) -> bool {
        !self.0.iter().any(Spelling::is_missing)
    }

    #[inline(always)]
    pub fn width(&self) -> usize {
        self.0[0].len().max(self.0[1].len())
    }
}

/// The spellings of a run's value, for blocks in which every place takes that value.
pub struct Spellings {
    pub pair: Pair,
    /// What to write for each skeleton byte, as of the last [`Spellings::tabulate`].
    texts: [[u8; Spellings::TABLE_WIDTH]; 256],
    lens: [u8; 256],
}

impl Spellings {
    /// The longest spelling that `texts` holds. To store this many bytes is nearly as cheap as to
    /// store one.
    pub const TABLE_WIDTH: usize = 8;

    pub fn new() -> Spellings {
        let texts = std::array::from_fn(|byte| (byte as u64).to_le_bytes());
        Spellings { pair: Default::default(), texts, lens: [1; 256] }
    }

    /// Spells `value` in place of the last one. Gives the length of its longer spelling, or `None`
    /// if one is too long to hold.
    #[inline(always)]
    pub fn respell(&mut self, value: u32) -> Option<usize> {
        self.pair = Pair::new(value);
        self.pair.is_whole().then(|| self.pair.width())
    }

    /// Fills in the table that [`Spellings::expand`] reads. Neither spelling may be longer than
    /// `TABLE_WIDTH`.
    pub fn tabulate(&mut self) {
        for place in NUMBER_BYTES {
            let spelling = *self.pair.at(place);
            self.texts[usize::from(place)].copy_from_slice(&spelling.0[..Self::TABLE_WIDTH]);
            self.lens[usize::from(place)] = spelling.len() as u8;
        }
    }

    /// Writes a whole block without a branch, and returns its length.
    #[inline(always)]
    pub fn expand(&self, block: &[u8], out: &mut [u8]) -> usize {
        let mut len = 0;
        // The total length of sixteen spellings fits a `u8`. An index of that type cannot pass the
        // end of this slice, so the compiler drops the bounds checks.
        for group in block[..BLOCK].chunks_exact(16) {
            let out = &mut out[len..][..256 + Self::TABLE_WIDTH];
            let mut at: u8 = 0;
            for &byte in group {
                out[usize::from(at)..][..Self::TABLE_WIDTH]
                    .copy_from_slice(&self.texts[usize::from(byte)]);
                at += self.lens[usize::from(byte)];
            }
            len += usize::from(at);
        }
        len
    }
}
