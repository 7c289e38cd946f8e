//! Writes a table as a source file that depends on nothing. Each language has a module.
//!
//! The code is in `templates/`; the modules supply its constants, as literals that a user's text
//! cannot break out of.

mod c;
mod font;
mod header;
mod json;
mod language;
mod message;
mod prefix;
mod python;
mod rust;
mod selection;
mod template;
mod typescript;
mod verilog;

use std::ops::RangeInclusive;

use super::points::Points;
use super::table::wiring::Wiring;
use super::table::{Model, Numerals, Segments};
use super::{Error, Table};
use font::Font;
use language::Flag;
pub use language::Language;
use message::{Message, Rendered};
use prefix::Prefix;

/// A request to write a table as source code. Each option is one of `numtab emit`'s flags.
///
/// No option can fail: [`Emit::render`] checks them all.
#[derive(Clone, Debug)]
#[must_use]
pub struct Emit<'a> {
    table: &'a Table,
    language: Language,
    order: Option<String>,
    active_low: Option<bool>,
    prefix: Option<String>,
    progmem: bool,
    codes_only: bool,
    fold: Option<String>,
    chars: Option<String>,
    char_range: Option<RangeInclusive<u32>>,
    messages: Vec<Message>,
    command: Vec<String>,
}

impl<'a> Emit<'a> {
    /// Starts with the table's own wiring, and every option at its default.
    pub fn new(table: &'a Table, language: Language) -> Emit<'a> {
        Emit {
            table,
            language,
            order: None,
            active_low: None,
            prefix: None,
            progmem: false,
            codes_only: false,
            fold: None,
            chars: None,
            char_range: None,
            messages: Vec::new(),
            command: Vec::new(),
        }
    }

    /// `--order`: the segment that each bit drives, most significant first.
    pub fn order(self, letters: &str) -> Self {
        Emit { order: Some(letters.to_owned()), ..self }
    }

    /// `--active-low` if true, and `--active-high` if false.
    pub fn active_low(self, active_low: bool) -> Self {
        Emit { active_low: Some(active_low), ..self }
    }

    /// `--prefix`: starts functions with `name_` and constants with `NAME_`.
    ///
    /// C and Verilog default to [the table's name](Table::named), and the other languages to none.
    pub fn prefix(self, name: &str) -> Self {
        Emit { prefix: Some(name.to_owned()), ..self }
    }

    /// `--progmem`: keeps a C header's tables in an AVR's flash.
    pub fn progmem(self, progmem: bool) -> Self {
        Emit { progmem, ..self }
    }

    /// `--codes-only`: writes a font's codes and the constants that cost nothing, with no function
    /// and no other table. For C, Rust, Python and TypeScript.
    pub fn codes_only(self, codes_only: bool) -> Self {
        Emit { codes_only, ..self }
    }

    /// `--fold`: makes `render` and messages treat each of these ASCII characters as they treat `.`.
    /// For C, Rust, Python and TypeScript, on a wiring with a point.
    pub fn fold(self, characters: &str) -> Self {
        Emit { fold: Some(characters.to_owned()), ..self }
    }

    /// `--chars`: makes the codes exactly these characters' glyphs, in this order.
    pub fn chars(self, text: &str) -> Self {
        Emit { chars: Some(text.to_owned()), ..self }
    }

    /// `--char-range`: makes the codes exactly these code points' glyphs, with a blank for any
    /// that the table lacks.
    pub fn char_range(self, code_points: RangeInclusive<u32>) -> Self {
        Emit { char_range: Some(code_points), ..self }
    }

    /// `--message`: adds the constant `MESSAGE_NAME`, with the cells that the emitted `render` gives
    /// for `text`. Call it once for each message. For C, Rust, Python and TypeScript.
    ///
    /// ```
    /// # use numtab::generator::{Emit, Language, Table};
    /// let ascii = Table::builtin("ascii").unwrap();
    /// let code = Emit::new(&ascii, Language::C).prefix("font").message("done", "donE").render()?;
    /// assert!(code.contains("#define FONT_MESSAGE_DONE {0x5E, 0x5C, 0x54, 0x79}"));
    /// # Ok::<(), numtab::generator::Error>(())
    /// ```
    pub fn message(mut self, name: &str, text: &str) -> Self {
        self.messages.push(Message { name: name.to_owned(), text: text.to_owned() });
        self
    }

    /// The command for the header's "Regenerate" line, a word at a time.
    pub fn regenerate_with(self, words: impl IntoIterator<Item: Into<String>>) -> Self {
        Emit { command: words.into_iter().map(Into::into).collect(), ..self }
    }

    /// The text of the file.
    ///
    /// # Errors
    ///
    /// If an option is malformed, or does not go with the table or the language.
    pub fn render(&self) -> Result<String, Error> {
        self.check_flags().map_err(Error)?;
        let mut table = self.table.clone();
        // Glyphs are chosen before the rewiring, which need not be able to show the others.
        let selection = self.select(&mut table.model).map_err(Error)?;
        let table = table.rewired(self.order.as_deref(), self.active_low)?;
        let prefix = self.chosen_prefix().map_err(Error)?;
        let body = match &table.model {
            Model::Numerals(table) => self.numerals(table, &prefix).map_err(Error)?,
            Model::Segments(table) => {
                self.segments(table, selection.as_deref(), &prefix).map_err(Error)?
            }
        };
        Ok(match self.language.profile().comment_mark {
            Some(mark) => header::render(mark, &table.model, &self.command) + "\n" + &body,
            None => body,
        })
    }

    /// `--check`: whether `file` is what [`Emit::render`] gives, but for a byte order mark, CRLF
    /// line ends and the "Regenerate" line.
    ///
    /// # Errors
    ///
    /// As for [`Emit::render`].
    pub fn is_current(&self, file: &str) -> Result<bool, Error> {
        let file = file.trim_prefix('\u{FEFF}');
        let file = header::without_command(&file.replace("\r\n", "\n"));
        Ok(file == header::without_command(&self.render()?))
    }

    /// Refuses an option that could have no effect.
    fn check_flags(&self) -> Result<(), String> {
        for (flag, is_given) in [
            (Flag::Message, !self.messages.is_empty()),
            (Flag::CodesOnly, self.codes_only),
            (Flag::Fold, self.fold.is_some()),
            (Flag::Chars, self.chars.is_some()),
            (Flag::CharRange, self.char_range.is_some()),
            (Flag::Progmem, self.progmem),
            (Flag::Prefix, self.prefix.is_some()),
        ] {
            if is_given {
                flag.check(self.language, self.table.font().is_some())?;
            }
        }
        if self.fold.is_some() && self.codes_only && self.messages.is_empty() {
            return Err("--fold changes `render`, which --codes-only leaves out".to_owned());
        }
        Ok(())
    }

    /// Drops from `table` the glyphs that `--chars` or `--char-range` leaves out, and gives the names
    /// that it asks for, in order. With neither flag it gives `None`.
    fn select(&self, table: &mut Model) -> Result<Option<Vec<String>>, String> {
        let Model::Segments(table) = table else { return Ok(None) };
        if self.chars.is_none() && self.char_range.is_none() {
            return Ok(None);
        }
        let names = selection::names(table, self.chars.as_deref(), self.char_range.as_ref())?;
        table.glyphs.retain(|glyph| names.contains(&glyph.name));
        Ok(Some(names))
    }

    fn chosen_prefix(&self) -> Result<Prefix, String> {
        match &self.prefix {
            Some(name) => name.parse(),
            None if self.language.profile().has_global_names => {
                Ok(Prefix::derive(&self.table.name))
            }
            None => Ok(Prefix::default()),
        }
    }

    fn numerals(&self, table: &Numerals, prefix: &Prefix) -> Result<String, String> {
        match self.language {
            Language::Rust => Ok(rust::numerals(table, prefix)),
            Language::C => Ok(self.c_header(&c::numerals(table, prefix), prefix)),
            Language::Python => Ok(python::numerals(table, prefix)),
            Language::TypeScript => Ok(typescript::write_numerals(table, prefix)),
            Language::Json => Ok(json::numerals(table)),
            Language::RustPhf | Language::Verilog => {
                let name = self.language.name();
                Err(format!("--lang {name} needs a segments table, and this one is numerals"))
            }
        }
    }

    fn c_header(&self, body: &str, prefix: &Prefix) -> String {
        c::frame(body, prefix, self.progmem, !self.codes_only)
    }

    /// The cells of each message. They come from the whole table, whichever glyphs were chosen.
    fn messages(&self, wiring: &Wiring, points: &Points) -> Result<Vec<Rendered>, String> {
        let Some(font) = self.table.font() else { return Ok(Vec::new()) };
        let whole = Segments { wiring: wiring.clone(), ..font.clone() };
        message::render(&self.messages, &whole, points)
    }

    fn segments(
        &self,
        table: &Segments,
        selection: Option<&[String]>,
        prefix: &Prefix,
    ) -> Result<String, String> {
        let font = Font::new(table, selection);
        let points = Points::new(self.fold.as_deref(), &table.wiring)?;
        let rendered = self.messages(&table.wiring, &points)?;
        let messages = |write: fn(&Rendered, &Prefix) -> String| -> String {
            rendered.iter().map(|message| write(message, prefix)).collect()
        };
        Ok(match self.language {
            Language::Rust if self.codes_only => {
                rust::codes_only(&font, prefix) + &messages(rust::message)
            }
            Language::Rust => rust::segments(&font, &points, prefix) + &messages(rust::message),
            Language::RustPhf => rust::phf(table, prefix),
            Language::C if self.codes_only => {
                self.c_header(&(c::codes_only(&font, prefix) + &messages(c::message)), prefix)
            }
            Language::C => self
                .c_header(&(c::segments(&font, &points, prefix) + &messages(c::message)), prefix),
            Language::Python if self.codes_only => {
                python::codes_only(&font, &messages(python::message), prefix)
            }
            Language::Python => {
                python::segments(&font, &points, &messages(python::message), prefix)
            }
            Language::TypeScript if self.codes_only => {
                typescript::write_codes_only(&font, &messages(typescript::write_message), prefix)
            }
            Language::TypeScript => typescript::write_segments(
                &font,
                &points,
                &messages(typescript::write_message),
                prefix,
            ),
            Language::Verilog => verilog::segments(&font, prefix),
            // JSON has no indices, so it keeps the order of the file.
            Language::Json if selection.is_none() => {
                let names: Vec<String> =
                    table.glyphs.iter().map(|glyph| glyph.name.clone()).collect();
                json::segments(&Font::new(table, Some(&names)))
            }
            Language::Json => json::segments(&font),
        })
    }
}
