//! The constants of the Sevens solver.

use std::array::from_fn;

use itertools::{Itertools, izip};

use super::super::table::Segments;
use super::{Constants, array, rows};

pub fn render(table: &Segments) -> Result<String, String> {
    let triplets = table.triplets();
    let hash = ColumnHash::find(&triplets).ok_or("found no perfect hash for the digits' codes")?;
    let mut digit_by_slot = [0u8; 16];
    let mut columns = [[0u8; 16]; 3];
    for (digit, triplet) in izip!(0u8.., &triplets) {
        digit_by_slot[hash.slot(triplet)] = digit;
        for (column, &byte) in izip!(&mut columns, triplet) {
            column[usize::from(digit)] = byte;
        }
    }

    let mut file = Constants::default();
    file.public(
        "The segment that each bit of a code drives, most significant bit first.",
        "ORDER: &str",
        format!("{:?}", table.wiring.order),
    );
    file.public("Whether a 0 bit lights its segment.", "ACTIVE_LOW: bool", table.wiring.active_low);
    file.public("The code of each digit.", "CODES: [u8; 10]", array(table.digit_codes()));
    file.public(
        "The code of each digit, written in three decimal places.",
        "TRIPLETS: [[u8; 3]; 10]",
        rows(triplets.iter().map(|triplet| format!("*b\"{}\"", triplet.escape_ascii()))),
    );
    file.internal(
        "[`TRIPLETS`] by column: entry `[i][digit]` is byte `i` of that digit's triplet.",
        "TRIPLET_COLUMNS: [[u8; 16]; 3]",
        rows(columns.map(array)),
    );
    file.internal(
        "A triplet's slot is the sum of the entries `[i][triplet[i] % 16]`, modulo 16.",
        "SLOT_TERMS: [[u8; 16]; 3]",
        rows(hash.0.map(array)),
    );
    file.internal(
        "The only digit whose triplet can be in each slot.",
        "DIGIT_BY_SLOT: [u8; 16]",
        array(digit_by_slot),
    );
    Ok(file.0)
}

/// The phf map, apart from the rest because a submission cannot depend on `phf`.
pub fn render_map(table: &Segments) -> String {
    format!(
        "/// The digit of each triplet, keyed by the triplet's bytes as a little-endian `u32`.\n\
         pub static DIGIT_BY_TRIPLET: phf::Map<u32, u8> = {};\n",
        table.phf_map()
    )
}

/// A hash that adds one term for each byte of a triplet, as gperf's do.
///
/// Every table has 16 entries, so a byte shuffle can hash a whole operand at once.
struct ColumnHash([[u8; 16]; 3]);

impl ColumnHash {
    /// About one random choice in forty is perfect for ten keys.
    const TRIES: usize = 1_000_000;

    fn find(triplets: &[[u8; 3]]) -> Option<ColumnHash> {
        let mut rng = oorandom::Rand32::new(0);
        (0..Self::TRIES)
            .map(|_| ColumnHash(from_fn(|_| from_fn(|_| rng.rand_range(0..16) as u8))))
            .find(|hash| triplets.iter().map(|triplet| hash.slot(triplet)).all_unique())
    }

    fn slot(&self, triplet: &[u8; 3]) -> usize {
        let terms = izip!(&self.0, triplet).map(|(terms, byte)| terms[usize::from(byte % 16)]);
        usize::from(terms.sum::<u8>() % 16)
    }
}
