//! Reads a text stream one line at a time, as people save or type it.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::streams::{BUFFER_LEN, Input};
use crate::error::Error;

/// The most bytes in a line, without its end.
const MAX_LINE_LEN: usize = 4096;

pub struct LineReader {
    name: String,
    reader: BufReader<Box<dyn Read>>,
    line: Vec<u8>,
    /// The number of `line`, counted from 1.
    line_number: u64,
    /// Whether the last line ended in CR, so that an LF now is part of that line end.
    follows_cr: bool,
    is_at_end: bool,
}

impl LineReader {
    pub fn new(Input { name, file }: Input) -> Result<LineReader, Error> {
        let mut bytes = BufReader::new(file);
        let start = bytes.fill_buf().map_err(|error| Error::at(&name, error))?;
        let is_at_end = start.is_empty();
        // The decoder waits for three bytes, and so would delay the answer to a short typed line.
        let text: Box<dyn Read> = match Encoding::for_bom(start) {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().build(bytes)),
            None => Box::new(bytes),
        };
        let reader = BufReader::with_capacity(BUFFER_LEN, text);
        Ok(LineReader {
            name,
            reader,
            line: Vec::new(),
            line_number: 0,
            follows_cr: false,
            is_at_end,
        })
    }

    /// The next line, without its LF, CRLF or CR. It calls `before_read` whenever it may block.
    pub fn read_line(
        &mut self,
        mut before_read: impl FnMut() -> Result<(), Error>,
    ) -> Result<Option<&[u8]>, Error> {
        self.line.clear();
        self.line_number += 1;
        while !self.is_at_end {
            if self.reader.buffer().is_empty() {
                before_read()?;
            }
            let is_complete =
                self.append_to_line().map_err(|error| Error::at(&self.name, error))?;
            if self.line.len() > MAX_LINE_LEN {
                return Err(
                    self.locate_error(format!("a line may have at most {MAX_LINE_LEN} bytes"))
                );
            }
            if is_complete {
                return Ok(Some(&self.line));
            }
        }
        Ok((!self.line.is_empty()).then_some(&self.line))
    }

    /// An error on the current line.
    pub fn locate_error(&self, cause: String) -> Error {
        Error::at(format_args!("{}:{}", self.name, self.line_number), cause)
    }

    /// Consumes buffered bytes up to a line end, and returns whether there was one.
    fn append_to_line(&mut self) -> io::Result<bool> {
        let buffer = self.reader.fill_buf()?;
        self.is_at_end = buffer.is_empty();
        let start = usize::from(self.follows_cr && buffer.starts_with(b"\n"));
        let end = memchr::memchr2(b'\n', b'\r', &buffer[start..]).map(|len| start + len);
        self.line.extend_from_slice(&buffer[start..end.unwrap_or(buffer.len())]);
        self.follows_cr = end.is_some_and(|end| buffer[end] == b'\r');
        let consumed_len = end.map_or(buffer.len(), |end| end + 1);
        self.reader.consume(consumed_len);
        Ok(end.is_some())
    }
}
