//! Every Diputs value, against an odometer that knows no arithmetic on place values.

use std::thread;

use numtab::diputs::{decode, encode, solve};

#[path = "common/published.rs"]
mod published;

use published::{DIPUTS_DIGITS, DIPUTS_MAX_VALUE};

/// Counts through the numerals in the statement's order.
struct Odometer {
    counts: [usize; 9],
    text: String,
}

impl Odometer {
    /// Steps to the next numeral, or returns false after the last.
    fn step(&mut self) -> bool {
        for (wheel, &(symbol, max, _)) in DIPUTS_DIGITS.iter().enumerate() {
            let (symbol, max) = (char::from(symbol), usize::from(max));
            if self.counts[wheel] < max {
                self.counts[wheel] += 1;
                self.text.push(symbol);
                return true;
            }
            self.counts[wheel] = 0;
            self.text.truncate(self.text.len() - max);
        }
        false
    }
}

/// Numerals go through the vector scanner too, in batches of an even count so that none is sorted.
#[derive(Default)]
struct Batch {
    numerals: String,
    values: Vec<u32>,
}

impl Batch {
    fn check(&mut self) {
        if self.values.len() % 2 == 1 {
            self.numerals += "O ";
            self.values.push(0);
        }
        let mut decimals = Vec::new();
        solve(self.numerals.as_bytes(), &mut decimals).unwrap();
        let words = str::from_utf8(&decimals).unwrap().split_terminator(' ');
        assert!(words.map(|word| word.parse::<u32>().unwrap()).eq(self.values.drain(..)));
        let mut numerals = Vec::new();
        solve(&decimals[..], &mut numerals).unwrap();
        assert!(numerals == self.numerals.as_bytes());
        self.numerals.clear();
    }
}

/// Walks the whole range, and checks one in `shares` of its stretches. Returns how many values.
fn check_share(share: usize, shares: usize) -> u32 {
    const STRETCH: u32 = 4096;
    let mut odometer = Odometer { counts: [0; 9], text: String::new() };
    let (mut batch, mut checked) = (Batch::default(), 0);
    for value in 0u32.. {
        if (value / STRETCH) as usize % shares == share {
            let text = if value == 0 { "O" } else { &odometer.text };
            assert_eq!(encode(value).as_deref(), Ok(text));
            assert_eq!(decode(text), Ok(value));
            batch.numerals.extend([text, " "]);
            batch.values.push(value);
            checked += 1;
        }
        if batch.values.len() == STRETCH as usize {
            batch.check();
        }
        if !odometer.step() {
            assert!(encode(value + 1).is_err());
            break;
        }
    }
    batch.check();
    checked
}

#[test]
#[ignore = "needs a release build and a few minutes"]
fn every_value_encodes_and_decodes_as_the_odometer_counts() {
    let shares = thread::available_parallelism().map_or(1, usize::from);
    let threads: Vec<_> =
        (0..shares).map(|share| thread::spawn(move || check_share(share, shares))).collect();
    assert_eq!(
        threads.into_iter().map(|thread| thread.join().unwrap()).map(u64::from).sum::<u64>(),
        DIPUTS_MAX_VALUE + 1
    );
}
