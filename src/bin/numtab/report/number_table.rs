//! The table that `explain` prints, with a row for each number of a Diputs input.

use core::fmt::NumBuffer;
use std::io::{self, Write};

use numtab::diputs::{self, Notation, Stop};

use crate::io::streams::BUFFER_LEN;
use crate::text::{Position, format_count};
use crate::verify::explanation::{Explanation, Replacement, count_decimal_digits};

const COLUMN_GAP: usize = 2;

/// The width of each column but the last.
struct Widths {
    position: usize,
    text: usize,
    value: usize,
    stop: usize,
}

/// The description of each [`Stop`] so far, since formatting one for each row would be slow.
#[derive(Default)]
struct StopLabels(Vec<(Stop, String)>);

impl StopLabels {
    fn get_label(&mut self, stop: Stop) -> &str {
        let index = self.0.iter().position(|(known, _)| *known == stop).unwrap_or_else(|| {
            self.0.push((stop, stop.to_string()));
            self.0.len() - 1
        });
        &self.0[index].1
    }
}

pub fn write_table(explanation: &Explanation<'_>, out: &mut impl Write) -> io::Result<()> {
    let [place, text, value, stop] = ["place", "text", "value", "stopped because"];
    let mut labels = StopLabels::default();
    let mut widths =
        Widths { position: place.len(), text: text.len(), value: value.len(), stop: stop.len() };
    for (Position { line, column }, Replacement { number, .. }) in list_rows(explanation) {
        let position_len = count_decimal_digits(line) + ":".len() + count_decimal_digits(column);
        widths.position = widths.position.max(position_len);
        widths.text = widths.text.max(number.range.len());
        widths.value = widths.value.max(count_decimal_digits(number.value as usize));
        widths.stop = widths.stop.max(labels.get_label(number.stop).len());
    }

    let mut rows = RowBuffer::new(widths);
    rows.push_row(&[place], text.as_bytes(), value, stop, "written");
    for (Position { line, column }, Replacement { number, value }) in list_rows(explanation) {
        let [line_digits, column_digits] = &mut [NumBuffer::new(), NumBuffer::new()];
        let [value_digits, written_digits] = &mut [NumBuffer::new(), NumBuffer::new()];
        let written = match number.notation {
            Notation::Decimal => &diputs::encode(value).expect("it was read as a Diputs number"),
            Notation::Numeral => value.format_into(written_digits),
        };
        rows.push_row(
            &[line.format_into(line_digits), ":", column.format_into(column_digits)],
            &explanation.text[number.range],
            number.value.format_into(value_digits),
            labels.get_label(number.stop),
            written,
        );
        if rows.bytes.len() >= BUFFER_LEN {
            out.write_all(&rows.bytes)?;
            rows.bytes.clear();
        }
    }

    let count = format_count(explanation.number_count(), "number");
    match explanation.is_sorted() {
        true => writeln!(rows.bytes, "{count}: an odd count, so the values are sorted"),
        false => writeln!(rows.bytes, "{count}: an even count, so the values are not sorted"),
    }?;
    out.write_all(&rows.bytes)
}

/// Each replacement, with the position of its number in the input.
fn list_rows(explanation: &Explanation<'_>) -> impl Iterator<Item = (Position, Replacement)> {
    let (mut position, mut offset) = (Position::START, 0);
    explanation.replacements().map(move |replacement| {
        position = position.after(&explanation.text[offset..replacement.number.range.start]);
        offset = replacement.number.range.start;
        (position, replacement)
    })
}

struct RowBuffer {
    bytes: Vec<u8>,
    widths: Widths,
}

impl RowBuffer {
    fn new(widths: Widths) -> RowBuffer {
        RowBuffer { bytes: Vec::with_capacity(2 * BUFFER_LEN), widths }
    }

    /// Appends a row of spaces, and then copies each cell into it. Only `value` is right-aligned.
    fn push_row(&mut self, position: &[&str], text: &[u8], value: &str, stop: &str, written: &str) {
        let row_start = self.bytes.len();
        let text_start = row_start + self.widths.position + COLUMN_GAP;
        let value_end = text_start + self.widths.text + COLUMN_GAP + self.widths.value;
        let stop_start = value_end + COLUMN_GAP;
        self.bytes.resize(stop_start + self.widths.stop + COLUMN_GAP, b' ');

        let mut copy_cell = |start: usize, cell: &[u8]| {
            self.bytes[start..][..cell.len()].copy_from_slice(cell);
            start + cell.len()
        };
        position.iter().fold(row_start, |start, part| copy_cell(start, part.as_bytes()));
        copy_cell(text_start, text);
        copy_cell(value_end - value.len(), value.as_bytes());
        copy_cell(stop_start, stop.as_bytes());
        self.bytes.extend_from_slice(written.as_bytes());
        self.bytes.push(b'\n');
    }
}
