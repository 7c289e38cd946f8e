//! The Diputs solver against its oracle.

#![no_main]

#[path = "../../tests/common/oracle.rs"]
mod oracle;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The last byte chooses how far in the text starts, which can be near the end of a chunk.
    let Some((&choice, text)) = data.split_last() else { return };
    let lead = if choice < 252 { usize::from(choice % 64) + 1 } else { 32_400 };
    // It may also repeat the text, since values must be many to be counted or spelled beforehand.
    let copies = if choice % 16 == 7 { 1 + 6000 / (1 + text.len()) } else { 1 };
    let tail = &[b' '; 256][..usize::from(choice & 64) * 4];
    let padded = [&vec![b' '; lead], &text.repeat(copies), tail].concat();

    let mut answer = Vec::new();
    numtab::diputs::solve(&padded[..], &mut answer).unwrap();
    assert_eq!(answer, oracle::Notation::diputs().solve(&padded));

    // Without the padding it may be UTF-16.
    numtab::diputs::solve(text, std::io::sink()).unwrap();
});
