//! Writes a font as a combinational Verilog-2001 decoder.

use itertools::Itertools;

use super::font::{Entry, Font};
use super::prefix::Prefix;
use super::template::fill;

pub fn segments(font: &Font<'_>, prefix: &Prefix) -> String {
    let index_bits = font.entries.len().next_power_of_two().ilog2().max(1);
    let code_bits = font.wiring.order.len();
    let literal = |code: u8| format!("{code_bits}'b{code:0code_bits$b}");
    let cases = font.entries.iter().enumerate().map(|(index, &Entry { name, code })| {
        // The quotes keep a name from reading as a directive to a synthesis tool.
        let (code, name) = (literal(code), name.escape_default());
        format!("            {index_bits}'d{index}: code_of = {code}; // \"{name}\"")
    });
    fill(
        include_str!("templates/decoder.v.in"),
        prefix,
        &[
            ("index_rule", &font.index_rule),
            ("index_top", &(index_bits - 1)),
            ("code_top", &(code_bits - 1)),
            // One bit wider than an index, since every index may have a glyph.
            ("count", &format!("{}'d{}", index_bits + 1, font.entries.len())),
            ("cases", &cases.format("\n")),
            ("blank", &literal(font.blank())),
        ],
    )
}
