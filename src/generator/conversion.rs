//! Converts single numbers with any table, as [`crate::diputs`] and [`crate::sevens`] do with theirs.

use std::iter;

use itertools::izip;

use super::table::{Model, Numerals};
use super::{Error, Table};
use crate::diputs::{DecodeError, Stop};
use crate::sevens;

impl Table {
    /// Writes `value` as a numeral or, with a font, as each digit's code in three decimal digits.
    ///
    /// ```
    /// use numtab::generator::Table;
    ///
    /// assert_eq!(Table::builtin("hex").unwrap().encode(12)?, "006091");
    /// # Ok::<(), numtab::generator::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `value` is past the largest value of a numerals table.
    pub fn encode(&self, value: u64) -> Result<String, Error> {
        match &self.model {
            Model::Numerals(table) => encode_numeral(table, value),
            Model::Segments(_) => Ok(sevens::encode_with(value, &self.triplets)),
        }
    }

    /// Reads `text` as exactly one number, written as [`Table::encode`] writes it. With a font,
    /// leading zeros are allowed.
    ///
    /// ```
    /// use numtab::generator::Table;
    ///
    /// assert_eq!(Table::builtin("hex").unwrap().decode("006091")?, 12);
    /// # Ok::<(), numtab::generator::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `text` is not one number, or its value is past `u64`. The message gives the column.
    pub fn decode(&self, text: &str) -> Result<u64, Error> {
        let text = text.as_bytes();
        match &self.model {
            Model::Numerals(table) => {
                decode_numeral(table, text).map_err(|error| error.to_string())
            }
            Model::Segments(_) => {
                decode_triplets(&self.triplets, text).map_err(|error| error.to_string())
            }
        }
        .map_err(Error)
    }
}

fn encode_numeral(table: &Numerals, value: u64) -> Result<String, Error> {
    let Some(mut rest) = u32::try_from(value).ok().filter(|&value| value <= table.max_value) else {
        return Err(Error(format!("the largest value with a numeral is {}", table.max_value)));
    };
    let mut numeral = Vec::with_capacity(table.max_len());
    for (&symbol, &place_value) in iter::zip(&table.symbols, &table.place_values).rev() {
        numeral.extend(iter::repeat_n(symbol, (rest / place_value) as usize));
        rest %= place_value;
    }
    numeral.extend((value == 0).then_some(table.zero));
    Ok(String::from_utf8(numeral).expect("symbols are ASCII"))
}

fn decode_numeral(table: &Numerals, text: &[u8]) -> Result<u64, DecodeError> {
    let (mut value, mut offset) = (0, 0);
    let digits = izip!(&table.symbols, &table.max_counts, &table.place_values);
    for (symbol, &max_count, &place_value) in digits.rev() {
        let run = text[offset..].iter().take(max_count.into());
        let count = run.take_while(|&byte| byte == symbol).count();
        value += count as u64 * u64::from(place_value);
        offset += count;
    }
    if text.starts_with(&[table.zero]) {
        offset = 1;
    }
    let stop = match text.get(offset) {
        None if offset > 0 => return Ok(value),
        None => Stop::EndOfInput,
        Some(_) if offset == 0 => Stop::OtherByte,
        Some(_) if value == 0 => Stop::Zero,
        Some(&next) if next == text[offset - 1] => Stop::TooManyRepeats,
        Some(next) if table.symbols.contains(next) => Stop::MoreSignificant,
        Some(_) => Stop::OtherByte,
    };
    Err(DecodeError { offset, stop })
}

fn decode_triplets(triplets: &[[u8; 3]; 10], text: &[u8]) -> Result<u64, sevens::DecodeError> {
    let get_digit =
        |triplet: [u8; 3]| (0..10).find(|&digit| triplets[usize::from(digit)] == triplet);
    sevens::decode_with(text, get_digit)
}
