//! Derives the solvers' constants from checked tables and writes them as Rust.
//!
//! Only `build.rs` and the unit tests compile this. The output also goes into single-file
//! submissions, so it stays short, readable and within Rust 1.78.

pub mod diputs;
pub mod sevens;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use itertools::Itertools;

/// A file of documented constants.
#[derive(Default)]
struct Constants(String);

impl Constants {
    /// Adds a constant of the library's public API. `declaration` is `NAME: Type`.
    fn public(&mut self, doc: &str, declaration: &str, value: impl Display) {
        self.0 += &format!("/// {doc}\npub const {declaration} = {value};\n");
    }

    /// Adds an internal struct. Each of `fields` is `name: Type`.
    fn record(&mut self, doc: &str, name: &str, fields: &[&str]) {
        let fields = fields.iter().format(", pub ");
        self.0 += &format!("/// {doc}\npub(crate) struct {name} {{ pub {fields} }}\n");
    }

    fn internal(&mut self, doc: &str, declaration: &str, value: impl Display) {
        self.0 += &format!("/// {doc}\npub(crate) const {declaration} = {value};\n");
    }
}

fn array(items: impl IntoIterator<Item: Display>) -> String {
    format!("[{}]", items.into_iter().format(", "))
}

/// An array literal with one item a line.
fn rows(items: impl IntoIterator<Item: Display>) -> String {
    format!("[\n    {},\n]", items.into_iter().format(",\n    "))
}

fn byte_literal(byte: u8) -> String {
    format!("b'{}'", byte.escape_ascii())
}
