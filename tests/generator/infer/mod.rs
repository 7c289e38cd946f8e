//! The tests of `infer`, and what they share.

mod changes;
mod defaults;
mod forms;
mod mutations;
mod names;
mod samples;
mod stray_codes;
mod two_places;
mod unread;
mod values;
mod wrappers;

use itertools::Itertools;
use numtab::generator::{Emit, Inference, Language, Table};
use serde_json::Value;

const HEX: [u8; 16] = [
    0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F, 0x77, 0x7C, 0x39, 0x5E, 0x79, 0x71,
];
const D: &str = "0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F";
const L: &str = "0x77, 0x7C, 0x39, 0x5E, 0x79, 0x71";
const DIGITS: &str = "0:3F 1:06 2:5B 3:4F 4:66 5:6D 6:7D 7:07 8:7F 9:6F";

fn json(emit: Emit<'_>) -> Value {
    serde_json::from_str(&emit.render().unwrap()).unwrap()
}

/// Each glyph's name and code, after a trip through the table file.
fn glyphs(table: &Table) -> String {
    let table = json(Emit::new(&Table::parse(table.to_toml().as_bytes()).unwrap(), Language::Json));
    let codes = table["codes"].as_object().unwrap().iter();
    codes.map(|(name, code)| format!("{name}:{:02X}", code.as_u64().unwrap())).join(" ")
}

#[track_caller]
fn infer(source: &str) -> Inference {
    Inference::from_source(source.as_bytes()).unwrap_or_else(|error| panic!("{error}:\n{source}"))
}

/// The notes of `found`, but for the list of numbers outside the font.
fn list_audit_notes(found: &Inference) -> Vec<&String> {
    found.notes.iter().filter(|note| !note.contains("would draw")).collect()
}

/// A `row` for each of the first `count` hexadecimal digits and its code.
fn rows(count: usize, row: impl Fn(usize, u8) -> String) -> String {
    (0..count).map(|digit| row(digit, HEX[digit])).collect()
}

/// The ten digits as C's `case`s.
fn cases() -> String {
    rows(10, |n, code| format!("case {n}: return {code:#04X}; "))
}

/// The ten digits as the items of a dict whose keys are characters.
fn items() -> String {
    rows(10, |n, code| format!("'{n}': {code:#04X}, "))
}

/// The ten digits as `#define`s, from `SEG_0` on.
fn defines() -> String {
    rows(10, |n, code| format!("#define SEG_{n} {code:#04X}\n"))
}

/// The ten digits as a list for a common-anode display.
fn inverted() -> String {
    rows(10, |_, code| format!("{:#04X}, ", !code))
}

/// The usual code of each of `characters`, with a comma and then `comment`, in which `$c` is that
/// character.
fn ascii_codes(characters: impl Iterator<Item = char>, comment: &str) -> String {
    let ascii = Table::builtin("ascii").unwrap();
    let item = |c: String| format!("{}, {}", ascii.code(&c).unwrap(), comment.replace("$c", &c));
    characters.map(String::from).map(item).collect()
}

/// The names that the note on guesses lists, run together.
fn guessed(notes: &[String]) -> String {
    let lists = notes.iter().filter_map(|note| note.split_once("a guess, to check with `show`: "));
    lists.flat_map(|(_, list)| list.split('`').skip(1).step_by(2)).collect()
}
