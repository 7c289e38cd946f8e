//! Reads and writes one number in triplets.

use super::Cause;

/// The length of the largest `u64`.
pub const MAX_LEN: usize = 3 * 20;

/// A number that was read.
pub struct Parsed {
    pub value: u64,
    pub len: usize,
}

/// What is wrong, and at which byte.
pub struct Fault {
    pub offset: usize,
    pub cause: Cause,
}

impl Fault {
    pub fn at(offset: usize, cause: Cause) -> Fault {
        Fault { offset, cause }
    }
}

/// Reads the number at the start of `text`. `get_digit` looks up a triplet.
pub fn read(
    text: &[u8],
    max_digits: usize,
    get_digit: impl Fn([u8; 3]) -> Option<u8>,
) -> Result<Parsed, Fault> {
    let len = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if len == 0 {
        return Err(Fault::at(0, Cause::ExpectedCode));
    }
    let mut value: u64 = 0;
    for (index, code) in text[..len].chunks(3).enumerate() {
        let at = 3 * index;
        let triplet = *code.first_chunk().ok_or(Fault::at(at, Cause::ShortCode))?;
        let digit = get_digit(triplet).ok_or(Fault::at(at, Cause::UnknownCode(triplet)))?;
        if index == max_digits {
            return Err(Fault::at(at, Cause::TooManyDigits));
        }
        let longer = value.checked_mul(10).and_then(|tens| tens.checked_add(u64::from(digit)));
        value = longer.ok_or(Fault::at(at, Cause::TooLarge))?;
    }
    Ok(Parsed { value, len })
}

/// Writes `value` at the start of `out`, and returns its length. `triplets` has each digit's.
pub fn write(mut value: u64, triplets: &[[u8; 3]; 10], out: &mut [u8]) -> usize {
    let len = 3 * (value.checked_ilog10().unwrap_or(0) as usize + 1);
    for triplet in out[..len].rchunks_exact_mut(3) {
        triplet.copy_from_slice(&triplets[(value % 10) as usize]);
        value /= 10;
    }
    len
}
