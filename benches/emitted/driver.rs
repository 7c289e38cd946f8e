//! The Rust driver. `main.rs` describes its output.

#![allow(dead_code)]

#[rustfmt::skip]
#[path = "../../tests/goldens/diputs.rs"]
mod diputs;
#[rustfmt::skip]
#[path = "../../tests/goldens/sevens.rs"]
mod sevens;

use std::hint::black_box;
use std::time::Instant;

/// Repeats a batch of 100 calls for 0.2 s.
fn measure_calls(mut call: impl FnMut(usize) -> u64) {
    let (start, mut count, mut checksum) = (Instant::now(), 0, 0);
    while start.elapsed().as_millis() < 200 {
        checksum = black_box((0..100).map(|index| call(black_box(index))).sum::<u64>());
        count += 100;
    }
    println!("{:.0} {checksum}", start.elapsed().as_secs_f64() * 1e9 / f64::from(count));
}

fn main() {
    let mut buffer = [0; 1000];
    for step in [1, diputs::MAX_VALUE / 100] {
        let numerals: Vec<String> = (0..100)
            .map(|index| diputs::encode(index * step, &mut buffer).unwrap().to_owned())
            .collect();
        measure_calls(|index| {
            black_box(diputs::encode(index as u32 * step, &mut buffer)).unwrap().len() as u64
        });
        measure_calls(|index| diputs::decode(&numerals[index]).unwrap().into());
    }
    measure_calls(|index| sevens::encode(sevens::GLYPHS[index % 10]).unwrap().into());
    measure_calls(|index| sevens::decode(sevens::CODES[index % 10]).unwrap().as_bytes()[0].into());
    for text in [1, 100].map(|count| "0123456789".repeat(count)) {
        measure_calls(|_| {
            let len = sevens::render(black_box(&text), &mut buffer);
            black_box(&buffer)[len - 1].into()
        });
    }
}
