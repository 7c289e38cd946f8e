//! The Sevens solver. A tight loop answers clean lines. `untidy` makes a clean line of one that has
//! blanks, and `fallback_parser` answers any other line or finds its error.
//!
//! Submissions are made of this folder, so it keeps to std and to Rust 1.78.

mod error;
mod fallback_parser;
pub mod number;
pub mod portable;
#[cfg(test)]
mod tests;
mod untidy;
mod vector;

use std::io::{self, Read, Write};
use std::ops::ControlFlow;

pub use self::error::{Cause, Error};

use crate::cpu::Cpu;

/// The most bytes in a line, without its end.
const MAX_LINE_LEN: usize = 4096;

/// The most digits in an operand. The sum of two such fits a `u64`.
const MAX_DIGITS: usize = 18;

/// The most digits in an operand of a clean line, as in the statement.
const CLEAN_DIGITS: usize = 9;

/// How much input is read at a time, and how much output is gathered.
const CHUNK: usize = 32 * 1024;

/// Wide loads reach at most this far before the start of a line.
const BEFORE: usize = 32;

/// Holds any clean line and its end.
const AFTER: usize = 64;

/// Holds any operand of a clean line.
const OPERAND_WINDOW_LEN: usize = 32;

/// Holds any answer, and the junk that wide stores leave after it.
const ANSWER_ROOM: usize = 2 * 3 * MAX_DIGITS + number::MAX_LEN + 3;

/// The bytes of a line up to its `=`, and of the answer with its line end.
struct Lengths {
    question: usize,
    answer: usize,
}

/// The steps that have a version for each instruction set.
trait Kernel: Cpu {
    /// Answers the line at `window[BEFORE..]` if it starts with `A+B=` in clean triplets.
    ///
    /// What follows the `=` is unchecked.
    fn add(self, window: &[u8; BEFORE + AFTER], out: &mut [u8]) -> Option<Lengths>;

    /// How many decimal digits start `text`.
    fn count_digits(self, text: &[u8; OPERAND_WINDOW_LEN]) -> usize;
}

pub fn solve(input: &mut dyn Read, output: &mut dyn Write) -> Result<(), Error> {
    with_best!(cpu => solve_on(cpu, input, output))
}

fn solve_on(cpu: impl Kernel, input: &mut dyn Read, output: &mut dyn Write) -> Result<(), Error> {
    let mut stream = Stream::new();
    loop {
        run_on!(cpu, stream.answer_usual_lines(cpu));
        if stream.answers_len >= CHUNK {
            stream.flush(output)?;
            continue;
        }
        match stream.answer_any_line() {
            Some(ControlFlow::Continue(())) => {}
            Some(ControlFlow::Break(result)) => return stream.flush(output).and(result),
            None => {
                stream.flush(output)?;
                stream.refill(input)?;
            }
        }
    }
}

struct Stream {
    /// The input not yet answered is `text[start..end]`.
    text: Vec<u8>,
    start: usize,
    end: usize,
    ended: bool,
    /// Whether the last line ended in CR, so that an LF now is part of that line end.
    after_cr: bool,
    /// The number of the line at `start`.
    line: u64,
    answers: Vec<u8>,
    answers_len: usize,
}

impl Stream {
    fn new() -> Stream {
        Stream {
            text: vec![0; BEFORE + CHUNK + AFTER],
            start: BEFORE,
            end: BEFORE,
            ended: false,
            after_cr: false,
            line: 1,
            answers: vec![0; CHUNK + ANSWER_ROOM],
            answers_len: 0,
        }
    }

    /// Goes on until a line needs the fallback parser or more input, or the answers need flushing.
    #[inline(always)]
    fn answer_usual_lines(&mut self, cpu: impl Kernel) {
        self.answer_clean_lines(cpu);
        while self.answers_len < CHUNK && self.answer_untidy_line(cpu) {
            self.answer_clean_lines(cpu);
        }
    }

    /// Returns whether it has answered the next line.
    #[inline(always)]
    fn answer_untidy_line(&mut self, cpu: impl Kernel) -> bool {
        let text = &self.text[self.start..self.end + AFTER];
        if self.after_cr && text[0] == b'\n' {
            return false;
        }
        let out = &mut self.answers[self.answers_len..];
        let Some(Lengths { question, answer }) = untidy::answer_line(cpu, text, out) else {
            return false;
        };
        let is_crlf = text[question..].starts_with(b"\r\n");
        self.after_cr = text[question] == b'\r' && !is_crlf;
        self.start += question + 1 + usize::from(is_crlf);
        self.answers_len += answer;
        self.line += 1;
        true
    }

    /// Goes on until a line is untidy or incomplete, or the answers need flushing.
    #[inline(always)]
    fn answer_clean_lines(&mut self, cpu: impl Kernel) {
        let (text, answers) = (&self.text[..self.end + AFTER], &mut self.answers[..]);
        let (mut start, mut len, mut lines) = (self.start, self.answers_len, 0u64);
        while len < CHUNK {
            let Some(window) = text[start - BEFORE..].first_chunk() else { break };
            let Some(Lengths { question, answer }) = cpu.add(window, &mut answers[len..]) else {
                break;
            };
            start += match window[BEFORE + question..] {
                [b'\n', ..] => question + 1,
                [b'\r', b'\n', ..] => question + 2,
                _ => break,
            };
            len += answer;
            lines += 1;
        }
        self.after_cr &= lines == 0;
        (self.start, self.answers_len, self.line) = (start, len, self.line + lines);
    }

    /// Deals with one line, or returns `None` if that takes more input.
    fn answer_any_line(&mut self) -> Option<ControlFlow<Result<(), Error>>> {
        let text = &self.text[self.start..self.end];
        if self.after_cr && text.first() == Some(&b'\n') {
            (self.start, self.after_cr) = (self.start + 1, false);
            return Some(ControlFlow::Continue(()));
        }
        let text = &text[..text.len().min(MAX_LINE_LEN + 1)];
        let line_end = text.iter().position(|&byte| byte == b'\n' || byte == b'\r');
        if line_end.is_none() && text.len() <= MAX_LINE_LEN && !self.ended {
            return None;
        }
        let line = &text[..line_end.unwrap_or(text.len())];
        Some(
            match (fallback_parser::answer(line, &mut self.answers[self.answers_len..]), line_end) {
                (Err(number::Fault { offset, cause }), _) => ControlFlow::Break(Err(Error::Line {
                    line: self.line,
                    column: offset + 1,
                    cause,
                })),
                (Ok(None), _) => ControlFlow::Break(Ok(())),
                (Ok(Some(len)), None) => {
                    self.answers_len += len;
                    ControlFlow::Break(Ok(()))
                }
                (Ok(Some(len)), Some(line_end)) => {
                    self.answers_len += len;
                    self.after_cr = text[line_end] == b'\r';
                    self.start += line_end + 1;
                    self.line += 1;
                    ControlFlow::Continue(())
                }
            },
        )
    }

    /// Reads once, so that a line typed at a terminal is answered without waiting for more.
    fn refill(&mut self, input: &mut dyn Read) -> Result<(), Error> {
        self.text.copy_within(self.start..self.end, BEFORE);
        (self.start, self.end) = (BEFORE, BEFORE + self.end - self.start);
        let fresh = loop {
            match input.read(&mut self.text[self.end..BEFORE + CHUNK]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result.map_err(Error::Read)?,
            }
        };
        self.end += fresh;
        self.ended = fresh == 0;
        // Stale bytes must not complete a line that is cut short.
        self.text[self.end..][..AFTER].fill(0);
        Ok(())
    }

    fn flush(&mut self, output: &mut dyn Write) -> Result<(), Error> {
        let answers = &self.answers[..std::mem::take(&mut self.answers_len)];
        output.write_all(answers).and_then(|()| output.flush()).map_err(Error::Write)
    }
}
