//! Shows a table in a terminal.

use itertools::{Itertools, izip};

use super::cells::Cells;
use super::points::Points;
use super::table::segments::Glyph;
use super::table::wiring::Shape;
use super::table::{Model, Numerals, Segments};

/// The width of a terminal.
const COLUMNS: usize = 80;

/// A font of more glyphs is drawn as a sheet, since its list would pass 70 lines.
const MAX_LISTED: usize = 21;

/// Lines that stand side by side with others.
type Tile = Vec<String>;

pub fn table(table: &Model) -> String {
    joined(match table {
        Model::Numerals(table) => numerals(table),
        Model::Segments(table) if table.glyphs.len() <= MAX_LISTED => {
            [legend(table), list(table)].concat()
        }
        Model::Segments(table) => [legend(table), sheet(table)].concat(),
    })
}

/// The cells that the emitted `render` fills for `text`, and a word on what the table lacks.
pub fn text(table: &Segments, text: &str, points: &Points) -> String {
    let Cells { shapes, lacking } = Cells::new(table, text, points);
    let tile = |&shape: &Shape| {
        [&picture(shape)[..], &[format!("{:02X}", table.wiring.code(shape))]].concat()
    };
    let mut lines = side_by_side(shapes.iter().map(tile));
    if !lacking.is_empty() {
        lines.push("\nThe table lacks these, so they are blank:".to_owned());
        lines.extend(side_by_side(
            lacking.iter().unique().map(|character| vec![format!("{character:?}")]),
        ));
    }
    joined(lines)
}

fn joined(lines: Vec<String>) -> String {
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn numerals(table: &Numerals) -> Vec<String> {
    let mut lines = vec!["symbol  most repeats  place value".to_owned()];
    for (&symbol, max, value) in izip!(&table.symbols, &table.max_counts, &table.place_values) {
        lines.push(format!("{:<6}  {max:>12}  {value:>11}", char::from(symbol)));
    }
    lines.push(format!("\nzero: {}", char::from(table.zero)));
    lines.push(format!("largest value: {}", table.max_value));
    lines
}

fn legend(table: &Segments) -> Vec<String> {
    let [bits, letters, level] = table.wiring.legend();
    vec![
        " aaa".to_owned(),
        format!("f   b     {bits}"),
        format!(" ggg      {letters}"),
        format!("e   c     {level}"),
        " ddd  p".to_owned(),
    ]
}

/// Three lines of four characters.
fn picture(shape: Shape) -> [String; 3] {
    [" a  ", "fgb ", "edcp"].map(|row| {
        let strokes = izip!(row.chars(), "|_|.".chars());
        strokes.map(|(letter, stroke)| if shape.lights(letter) { stroke } else { ' ' }).join("")
    })
}

/// One glyph below another, each with its code in three bases.
fn list(table: &Segments) -> Vec<String> {
    let name_width =
        table.glyphs.iter().map(|glyph| width(&shown(&glyph.name))).fold(0, usize::max);
    let bit_count = table.wiring.order.len();
    let lines = |Glyph { name, shape, alias_of }: &Glyph| {
        let [top, middle, bottom] = picture(*shape);
        let code = table.wiring.code(*shape);
        let codes = format!("0x{code:02X}  0b{code:0bit_count$b}  {code:03}");
        let note =
            alias_of.as_ref().map_or(shape.to_string(), |name| format!("alias of {}", shown(name)));
        [top, format!("{middle}  {:name_width$}  {codes}  {note}", shown(name)), bottom]
    };
    table.glyphs.iter().flat_map(lines).collect()
}

/// Glyphs side by side, each with its name and code.
fn sheet(table: &Segments) -> Vec<String> {
    let tile = |glyph: &Glyph| {
        let [top, middle, bottom] = picture(glyph.shape);
        let code = table.wiring.code(glyph.shape);
        vec![top, format!("{middle}{} ", shown(&glyph.name)), format!("{bottom}0x{code:02X} ")]
    };
    side_by_side(table.glyphs.iter().map(tile))
}

/// Sets tiles of one height in rows that fit a terminal, with a blank line between tall rows.
fn side_by_side(tiles: impl Iterator<Item = Tile>) -> Vec<String> {
    let mut rows: Vec<Tile> = Vec::new();
    for tile in tiles {
        let tile_width = 1 + tile.iter().map(|line| width(line)).fold(0, usize::max);
        let padded = tile.iter().map(|line| format!("{line:tile_width$}"));
        match rows.last_mut().filter(|row| width(&row[0]) + tile_width <= COLUMNS) {
            Some(row) => row.iter_mut().zip(padded).for_each(|(line, more)| *line += &more),
            None => rows.push(padded.collect()),
        }
    }
    let is_tall = rows.first().is_some_and(|row| row.len() > 1);
    let gap = if is_tall { vec![String::new()] } else { Vec::new() };
    Itertools::intersperse(rows.into_iter(), gap).concat()
}

fn width(text: &str) -> usize {
    text.chars().count()
}

/// A glyph's name as text that can be seen.
fn shown(name: &str) -> String {
    match name.chars().find(|c| c.is_control()) {
        Some(control) => format!("\\x{:02x}", u32::from(control)),
        None if name.trim().is_empty() => format!("\"{name}\""),
        None => name.to_owned(),
    }
}
