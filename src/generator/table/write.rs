//! Writes a table back out as a table file.

use itertools::{Itertools, izip};

use super::names::{key, string};
use super::numerals::Numerals;
use super::segments::{Glyph, Segments};

pub fn numerals(table: &Numerals) -> String {
    let digits = izip!(&table.symbols, &table.max_counts).format_with("", |(&symbol, max), f| {
        f(&format_args!("    {{ symbol = {}, max = {max} }},\n", string(char::from(symbol))))
    });
    format!(
        "kind = \"numerals\"\nzero = {}\n\
         # Least significant first; `max` is the most times that a symbol may repeat.\n\
         digits = [\n{digits}]\n",
        string(char::from(table.zero))
    )
}

pub fn segments(table: &Segments) -> String {
    format!(
        "kind = \"segments\"\n{}\nactive_low = {}\n{}\n[glyphs]\n{}\n",
        order(&table.wiring.order),
        table.wiring.active_low,
        if table.shared_codes { "shared_codes = true\n" } else { "" },
        table.glyphs.iter().map(glyph).format("\n")
    )
}

fn order(letters: &str) -> String {
    let line = format!("order = \"{letters}\" # most significant bit first");
    if letters.contains('p') {
        return line;
    }
    format!(
        "# This order has no point, so bit 7 is always 0. With --active-low, that lights the point of a\n\
         # display that has one. To keep it dark, give --order p{letters} as well.\n{line}"
    )
}

fn glyph(Glyph { name, shape, alias_of }: &Glyph) -> String {
    let key = key(name);
    match alias_of {
        Some(original) => format!("{key} = {{ alias = {} }}", string(original)),
        // Run together, these two letters look like a name for the point, and get a warning.
        None => format!("{key} = \"{}\"", shape.to_string().replace("dp", "d p")),
    }
}
