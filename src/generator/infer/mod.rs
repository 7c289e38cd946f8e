//! Finds the font in source code, and the wiring behind its codes.
//!
//! [`Reader`] runs six stages in turn, each in a directory: `lexer`, `evaluate`, `find`,
//! `selection`, `diagnostics` and `name`. They share `syntax` and the files beside this one.

mod diagnostics;
mod evaluate;
mod find;
mod font;
mod glyph_name;
mod lexer;
mod name;
mod note;
mod recogniser;
mod selection;
mod syntax;
mod vocabulary;

use encoding_rs::UTF_8;

use super::table::Model;
use super::table::text::with_lf;
use super::{Error, Table};
use find::pasted;
use lexer::Source;
use lexer::dialect::Dialect;
use name::{Reading, refusal};
use note::Note;
use syntax::{LeadingZero, Outline, has_doubtful_zero, is_word_char};

/// A table that was worked out from its codes.
///
/// The source is read as text, and nothing is compiled. The digits must fit one wiring. A literal, an
/// operator or a call in the font that was not understood gets a note, and so does a name that is a
/// guess. Look at the result with [`Table::draw`]. Its table file names the lines that were read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Inference {
    /// The table, with the codes as the source writes them.
    pub table: Table,
    /// What was guessed or left out, and what to do next, a line each.
    pub notes: Vec<String>,
}

impl Inference {
    /// The size of the largest source, in bytes.
    pub const MAX_SOURCE_LEN: usize = 2_000_000;

    /// `numtab infer --file`: finds the font in the bytes of a whole source file.
    ///
    /// ```
    /// let source = b"const byte font[] = {126, 48, 109, 121, 51, 91, 95, 112, 127, 123};";
    /// let found = numtab::generator::Inference::from_source(source)?;
    /// assert!(found.table.to_toml().contains(r#"order = "pabcdefg""#));
    /// # Ok::<(), numtab::generator::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no font with all ten digits, fonts of two wirings, or one that cannot be read
    /// for sure.
    pub fn from_source(source: &[u8]) -> Result<Inference, Error> {
        Inference::from_source_lines(source, &[])
    }

    /// `numtab infer --file --line`: as [`Inference::from_source`], but takes the font that has
    /// `line`, counted from 1, whatever others there are.
    ///
    /// # Errors
    ///
    /// As for [`Inference::from_source`], and if no font has that line.
    pub fn from_source_line(source: &[u8], line: usize) -> Result<Inference, Error> {
        Inference::from_source_lines(source, &[line])
    }

    /// `numtab infer --file` with `--line` repeated. The first of `lines` is as for
    /// [`Inference::from_source_line`]. Each later one is in a table or a run of constants with no
    /// digits, which is read on the same wiring and appended.
    ///
    /// ```
    /// let source = b"DIGITS = [63, 6, 91, 79, 102, 109, 125, 7, 127, 111]\nMORE = {'H': 118}";
    /// let found = numtab::generator::Inference::from_source_lines(source, &[1, 2])?;
    /// assert_eq!(found.table.code("H"), Some(118));
    /// # Ok::<(), numtab::generator::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Inference::from_source_line`], and if a later line holds no codes.
    pub fn from_source_lines(source: &[u8], lines: &[usize]) -> Result<Inference, Error> {
        Inference::new(source, Some(lines))
    }

    /// `numtab infer CODE...`: as [`Inference::from_source`], but a bare list may stop short of
    /// the digit 9.
    ///
    /// # Errors
    ///
    /// As for [`Inference::from_source`], and if several wirings fit a short list.
    pub fn from_codes(text: &str) -> Result<Inference, Error> {
        Inference::new(text.as_bytes(), None)
    }

    /// `lines` is `None` for pasted codes.
    fn new(source: &[u8], lines: Option<&[usize]>) -> Result<Inference, Error> {
        if source.len() > Self::MAX_SOURCE_LEN {
            return Err(Error(format!("a source may hold at most {} bytes", Self::MAX_SOURCE_LEN)));
        }
        // Comments are often in a legacy encoding, so a bad byte is an error only in a glyph's name.
        let (text, encoding, has_bad_bytes) = UTF_8.decode(source);
        let text = with_lf(&text);
        let reader = Reader {
            text: &text,
            dialect: lexer::survey::dialect(&text),
            lines: lines.unwrap_or_default(),
            is_pasted: lines.is_none(),
            broken_encoding: has_bad_bytes.then(|| encoding.name()),
        };
        let Reading { table, notes, origin, .. } = reader.read().map_err(Error)?;
        let table = Table { comment: origin, ..Table::unnamed(Model::Segments(table)) };
        Ok(Inference { table, notes: notes.iter().map(Note::to_string).collect() })
    }
}

/// One request to read a source.
struct Reader<'a> {
    text: &'a str,
    dialect: Dialect,
    lines: &'a [usize],
    is_pasted: bool,
    /// The name of the source's encoding, if some of its bytes are not valid in that.
    broken_encoding: Option<&'static str>,
}

impl<'a> Reader<'a> {
    /// Tokenizes the source, and turns each constant expression into one number.
    /// `leading_zero` says whether a number such as `010` is octal or decimal.
    fn evaluated(&self, leading_zero: LeadingZero) -> Source<'a> {
        let mut source = lexer::tokenize(self.text, Dialect { leading_zero, ..self.dialect });
        evaluate::evaluate(&mut source);
        source
    }

    /// Finds, checks and names the font in `source`. Gives `None` if the source has no font.
    fn font(&self, source: &Source<'_>) -> Result<Option<Reading>, String> {
        let fonts = find::fonts(&source.tokens);
        let outline = Outline::new(&source.tokens);
        let selection = selection::select_font(&outline, fonts, self.lines)?;
        let Some(selection) = selection else { return Ok(None) };
        let notes = diagnostics::collect_notes(&outline, &selection, self.lines)?;
        if let Some(encoding) = self.broken_encoding {
            refusal::check_names(&source.tokens, &selection.parts, encoding)?;
        }
        name::name(source, &selection.parts, notes).map(Some)
    }

    fn read(&self) -> Result<Reading, String> {
        // `063` is octal in C, but decimal in the Sevens statement. So a source with such a number
        // is read both ways, and the reading whose digits fit a wiring is taken.
        let as_octal = match self.text.split(|c| !is_word_char(c)).any(has_doubtful_zero) {
            true => self.font(&self.evaluated(LeadingZero::Octal)),
            false => Ok(None),
        };
        let source = self.evaluated(LeadingZero::Decimal);
        let font = match (self.font(&source), as_octal) {
            (Ok(Some(decimal)), Ok(Some(octal))) if decimal.table != octal.table => {
                drop(source);
                return Err(self.doubtful_octal(decimal.line));
            }
            // `--line` may name a font that only one of the two readings finds. The other reading's
            // error then does not matter.
            (Err(_), Ok(Some(font))) | (Ok(Some(font)), Err(_)) if !self.lines.is_empty() => {
                Some(font)
            }
            (decimal, octal) => decimal?.or(octal?),
        };

        let is_one_list = || self.is_pasted && pasted::is_one_list(&source.tokens);
        match font {
            Some(font) if is_one_list() => Ok(read_bare_list(&source).unwrap_or(font)),
            Some(font) => Ok(font),
            None if self.is_pasted => read_bare_list(&source),
            None => Err(refusal::explain(&source.tokens)),
        }
    }

    /// The error for a font that reads differently as octal and as decimal. It quotes the first
    /// number with a leading zero from `font_line` on, or else the last one before that line.
    fn doubtful_octal(&self, font_line: usize) -> String {
        let source = lexer::tokenize(self.text, self.dialect);
        let suspects = source.tokens.iter().filter(|token| has_doubtful_zero(token.source));
        let nearest =
            suspects.min_by_key(|token| (token.line < font_line, token.line.abs_diff(font_line)));
        let (line, number) =
            nearest.map_or((font_line, "a number"), |token| (token.line, token.source));
        format!("line {line}: {number} is octal in C, but decimal elsewhere; write it with 0x")
    }
}

fn read_bare_list(source: &Source<'_>) -> Result<Reading, String> {
    name::name(source, &[pasted::read(&source.tokens)?], Vec::new())
}
