//! The constants that the build script derives from the files in `tables/`.

/// From `tables/diputs.toml`.
///
/// ```
/// use numtab::tables::diputs::{MAX_VALUE, PLACE_VALUES, SYMBOLS};
///
/// assert_eq!((SYMBOLS[2], PLACE_VALUES[2]), (b',', 12));
/// assert_eq!(MAX_VALUE, 836_075_519);
/// ```
pub mod diputs {
    include!(concat!(env!("OUT_DIR"), "/diputs.rs"));
}

/// From `tables/sevens.toml`.
///
/// ```
/// use numtab::tables::sevens::{CODES, DIGIT_BY_TRIPLET, TRIPLETS};
///
/// assert_eq!((CODES[2], &TRIPLETS[2]), (93, b"093"));
/// assert_eq!(DIGIT_BY_TRIPLET.get(&u32::from_le_bytes(*b"093\0")), Some(&2));
/// ```
pub mod sevens {
    include!(concat!(env!("OUT_DIR"), "/sevens.rs"));
    include!(concat!(env!("OUT_DIR"), "/sevens_map.rs"));
}
