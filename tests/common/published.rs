//! The values that the two problem statements publish. This file shares no code with the crate, and
//! the oracle and every other test take these values from it.
//!
//! After an edit of `tables/diputs.toml` or `tables/sevens.toml`, edit this file to match.

#![allow(dead_code, reason = "each test binary needs only some of them")]

pub const DIPUTS_ZERO: u8 = b'O';

/// Each symbol, the most times that it may repeat, and its place value.
pub const DIPUTS_DIGITS: [(u8, u8, u32); 9] = [
    (b'_', 2, 1),
    (b'.', 3, 3),
    (b',', 5, 12),
    (b'-', 7, 72),
    (b'~', 11, 576),
    (b'=', 13, 6912),
    (b'\'', 17, 96_768),
    (b'^', 19, 1_741_824),
    (b'"', 23, 34_836_480),
];

pub const DIPUTS_MAX_VALUE: u64 = 836_075_519;

/// The statement's numerals, with their values.
pub const DIPUTS_NUMERALS: [(u64, &str); 8] = [
    (1, "_"),
    (2, "__"),
    (3, "."),
    (4, "._"),
    (6, ".."),
    (20, ",..__"),
    (34_836_480, "\""),
    (36_682_648, "\"^'=~-,._"),
];

/// The statement's inputs, with their outputs.
pub const DIPUTS_EXAMPLES: [(&str, &str); 6] = [
    ("___", "21"),
    ("020", "O,..__"),
    ("2 O _", "O 1 2"),
    ("_12", "1,"),
    ("need 2 sort\nO\n_\n", "need O sort\n1\n2\n"),
    ("1\n2\n020\n___\n-A-\n,._\n0\n", "_\n__\nO,..__\n21\n72A72\n16\nO\n"),
];

/// The segment that each bit drives, most significant first. A 1 bit lights its segment.
pub const SEVENS_ORDER: &str = "gfebdca";

/// The code of each digit.
pub const SEVENS_CODES: [u8; 10] = [63, 10, 93, 79, 106, 103, 119, 11, 127, 107];

/// The statement's input, with its output.
pub const SEVENS_EXAMPLE: (&str, &str) =
    ("010079010+010079=\n106010+010=\nBYE\n", "010079010+010079=010106106\n106010+010=106093\n");
