//! The constants of the Diputs solver.

use itertools::{Itertools, izip};

use super::super::table::Numerals;
use super::{Constants, array, byte_literal, rows};

pub fn render(table: &Numerals) -> Result<String, String> {
    if table.max_value < 9 {
        return Err(format!(
            "the largest value is {}, but the solver needs a numeral for each digit up to 9",
            table.max_value
        ));
    }
    let mut file = Constants::default();
    add_notation(&mut file, table);
    add_byte_classes(&mut file, table);
    add_tables_by_rank(&mut file, table);
    add_short_swaps(&mut file, table);
    add_pieces(&mut file, table);
    Ok(file.0)
}

fn add_notation(file: &mut Constants, table: &Numerals) {
    file.public("The numeral for zero.", "ZERO: u8", byte_literal(table.zero));
    file.public(
        "The symbols, least significant first.",
        "SYMBOLS: &[u8]",
        format!("b\"{}\"", table.symbols.escape_ascii()),
    );
    file.public(
        "How many times each of [`SYMBOLS`] may repeat.",
        "MAX_COUNTS: &[u8]",
        format!("&{}", array(&table.max_counts)),
    );
    file.public(
        "What each of [`SYMBOLS`] is worth.",
        "PLACE_VALUES: &[u32]",
        format!("&{}", array(&table.place_values)),
    );
    file.public("The largest value that has a numeral.", "MAX_VALUE: u32", table.max_value);
    file.internal("The length of the longest numeral.", "MAX_NUMERAL_LEN: usize", table.max_len());
    file.internal(
        "The length of the longest decimal.",
        "MAX_DECIMAL_LEN: usize",
        table.max_value.to_string().len(),
    );
    let (fewest, most) = table.max_counts.iter().minmax().into_option().unwrap_or((&1, &1));
    file.internal("The least of [`MAX_COUNTS`].", "LEAST_MAX_COUNT: u8", fewest);
    file.internal("The greatest of [`MAX_COUNTS`].", "GREATEST_MAX_COUNT: u8", most);
}

fn add_byte_classes(file: &mut Constants, table: &Numerals) {
    let mut ranks = [0u8; 256];
    let mut values = [0u32; 256];
    for (rank, &symbol, &value) in izip!(1u8.., &table.symbols, &table.place_values) {
        ranks[usize::from(symbol)] = rank;
        values[usize::from(symbol)] = value;
    }
    for (digit, value) in izip!(b'0'..=b'9', 0..) {
        values[usize::from(digit)] = value;
    }
    let mut number_bytes = [b"0123456789", &table.symbols[..], &[table.zero]].concat();
    number_bytes.sort_unstable();
    let mut columns = [0u8; 16];
    for byte in &number_bytes {
        columns[usize::from(byte % 16)] |= 1 << (byte / 16);
    }

    file.internal(
        "For a symbol, one more than its index in [`SYMBOLS`]; for any other byte, 0.",
        "RANKS: [u8; 256]",
        sparse_array(&ranks.map(u32::from)),
    );
    file.internal(
        "[`RANKS`] as the perfect hashes of an `AsciiMap`.",
        "RANK_HASHES: &[[[u8; 16]; 3]]",
        hashes_literal(&ranks),
    );
    file.internal(
        "What a byte is worth as a number on its own; 0 for text.",
        "BYTE_VALUES: [u32; 256]",
        sparse_array(&values),
    );
    file.internal(
        "Every byte that can be part of a number.",
        &format!("NUMBER_BYTES: [u8; {}]", number_bytes.len()),
        format!("*b\"{}\"", number_bytes.escape_ascii()),
    );
    file.internal(
        "The same set as a bitmap: bit `byte / 16` of entry `byte % 16`.",
        "NUMBER_BITMAP: [u8; 16]",
        array(columns),
    );
}

fn add_tables_by_rank(file: &mut Constants, table: &Numerals) {
    let row_count = (table.symbols.len() + 1).div_ceil(16);
    let by_rank = |entries: &[u8]| {
        let entries = [0].iter().chain(entries).pad_using(16 * row_count, |_| &0);
        array(entries.chunks(16).into_iter().map(array))
    };
    let kind = format!("[[u8; 16]; {row_count}]");
    file.internal(
        "[`MAX_COUNTS`] by rank, in rows of sixteen.",
        &format!("MAX_COUNT_BY_RANK: {kind}"),
        by_rank(&table.max_counts),
    );

    // Each place value is a multiple of those below it, so a plane serves until one is too large.
    let mut planes: Vec<(u32, Vec<u8>)> = Vec::new();
    for (index, &value) in table.place_values.iter().enumerate() {
        match planes.last_mut().map(|(unit, plane)| (u8::try_from(value / *unit), plane)) {
            Some((Ok(multiple), plane)) => plane.push(multiple),
            _ => planes.push((value, [vec![0; index], vec![1]].concat())),
        }
    }
    file.record(
        "Some of the place values, as multiples of a unit.",
        "Plane",
        &["unit: u32", &format!("multiples: {kind}")],
    );
    file.internal(
        "The place values by rank, as bytes. Each is a multiple of one plane's unit, and 0 elsewhere.",
        &format!("PLACE_VALUE_PLANES: [Plane; {}]", planes.len()),
        rows(planes.iter().map(|(unit, plane)| format!("Plane {{ unit: {unit}, multiples: {} }}", by_rank(plane)))),
    );
}

/// Tabulates the one-byte numbers that take one or two bytes in the other notation.
fn add_short_swaps(file: &mut Constants, table: &Numerals) {
    let digits = izip!(b'0'..=b'9', 0..).map(|(digit, value)| (digit, numeral(table, value)));
    let symbols = izip!(&table.symbols, &table.place_values).chain([(&table.zero, &0)]);
    let symbols = symbols.map(|(&symbol, value)| (symbol, value.to_string().into_bytes()));
    let (mut firsts, mut seconds) = ([0u8; 256], [0u8; 256]);
    for (byte, swapped) in digits.chain(symbols) {
        if swapped.len() <= 2 {
            firsts[usize::from(byte)] = swapped[0];
            seconds[usize::from(byte)] = swapped.get(1).copied().unwrap_or(0);
        }
    }
    for (which, entries) in [("first", firsts), ("second", seconds)] {
        let name = which.to_uppercase();
        file.internal(
            &format!(
                "For a one-byte number that is short in the other notation, its {which} byte there."
            ),
            &format!("{name}_BYTES: [u8; 256]"),
            sparse_array(&entries.map(u32::from)),
        );
        file.internal(
            &format!("[`{name}_BYTES`] as the perfect hashes of an `AsciiMap`."),
            &format!("{name}_BYTE_HASHES: &[[[u8; 16]; 3]]"),
            hashes_literal(&entries),
        );
    }
}

fn numeral(table: &Numerals, mut value: u32) -> Vec<u8> {
    let mut text = Vec::new();
    for (&symbol, &worth) in izip!(&table.symbols, &table.place_values).rev() {
        text.extend(std::iter::repeat_n(symbol, (value / worth) as usize));
        value %= worth;
    }
    if text.is_empty() { vec![table.zero] } else { text }
}

/// Groups neighbouring symbols into as few pieces as have short texts, and few enough to tabulate.
fn add_pieces(file: &mut Constants, table: &Numerals) {
    const MAX_TEXTS: usize = 512;
    const MAX_LEN: usize = 63;
    struct Piece {
        unit: u32,
        texts: usize,
        max_len: usize,
    }
    let mut pieces: Vec<Piece> = Vec::new();
    for (&unit, &max) in izip!(&table.place_values, &table.max_counts) {
        let max = usize::from(max);
        match pieces.last_mut() {
            Some(piece)
                if piece.texts * (max + 1) <= MAX_TEXTS && piece.max_len + max <= MAX_LEN =>
            {
                piece.texts *= max + 1;
                piece.max_len += max;
            }
            _ => pieces.push(Piece { unit, texts: max + 1, max_len: max }),
        }
    }
    let literal = |Piece { unit, texts, max_len }: &Piece| {
        format!("Piece {{ unit: {unit}, texts: {texts}, max_len: {max_len} }}")
    };
    file.record(
        "Neighbouring symbols, which spell each of `texts` multiples of a unit.",
        "Piece",
        &["unit: u32", "texts: usize", "max_len: usize"],
    );
    file.internal(
        "A numeral's pieces, most significant first.",
        &format!("PIECES: [Piece; {}]", pieces.len()),
        rows(pieces.iter().rev().map(literal)),
    );
    let text_count: usize = pieces.iter().map(|piece| piece.texts).sum();
    file.internal("The texts of all [`PIECES`].", "PIECE_TEXT_COUNT: usize", text_count);
}

fn hashes_literal(entries: &[u8; 256]) -> String {
    format!("&{}", rows(hashes(entries).iter().map(|hash| array(hash.map(array)))))
}

/// Packs the rows of sixteen `entries` into as few rows as it can, by sliding each along until its
/// keys fall in free slots. A key's slot is `(key + offsets[key / 16]) % 16`.
fn hashes(entries: &[u8; 256]) -> Vec<[[u8; 16]; 3]> {
    let mut hashes: Vec<[[u8; 16]; 3]> = Vec::new();
    let keys = (0..128u8).filter(|&byte| entries[usize::from(byte)] != 0);
    for (row, keys) in &keys.chunk_by(|key| key / 16) {
        let keys = keys.collect_vec();
        let slot = |key: u8, slide: u8| usize::from((key + slide) % 16);
        let fits = |&(index, slide): &(usize, u8)| {
            keys.iter().all(|&key| hashes[index][1][slot(key, slide)] == 0)
        };
        let found = (0..hashes.len()).cartesian_product(0..16).find(fits);
        let (index, slide) = found.unwrap_or_else(|| {
            hashes.push([[0; 16]; 3]);
            (hashes.len() - 1, 0)
        });
        let [offsets, slot_keys, slot_entries] = &mut hashes[index];
        // Taking the row away keeps the sum below 128, from where a shuffle gives 0.
        offsets[usize::from(row)] = slide.wrapping_sub(16 * row);
        for key in keys {
            slot_keys[slot(key, slide)] = key;
            slot_entries[slot(key, slide)] = entries[usize::from(key)];
        }
    }
    hashes
}

/// A table by byte that is mostly zeros, as a block that sets the other entries.
fn sparse_array(entries: &[u32; 256]) -> String {
    let set = izip!(0..=u8::MAX, entries).filter(|&(_, &entry)| entry != 0);
    let lines = set.map(|(byte, entry)| format!("    t[{byte}] = {entry};\n"));
    format!("{{\n    let mut t = [0; 256];\n{}    t\n}}", lines.format(""))
}
