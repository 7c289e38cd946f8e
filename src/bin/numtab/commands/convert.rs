//! The commands `encode` and `decode`, which convert single numbers.

use core::fmt::NumBuffer;
use std::ffi::OsString;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::num::IntErrorKind;
use std::path::{Path, PathBuf};

use clap::Args;
use numtab::generator::Table;
use numtab::{diputs, sevens};

use crate::args::{example, table};
use crate::error::{CommandResult, Error, Status};
use crate::io::lines::LineReader;
use crate::io::streams::{self, BUFFER_LEN, Input};
use crate::text::UTF8_BOM;

/// Write decimal values as numerals or display codes
#[derive(Args)]
#[command(after_help = example("numtab encode diputs 20 144"))]
pub struct Encode {
    #[arg(id = "TABLE", help = table::format_help())]
    table: PathBuf,
    /// A decimal number [default: one from each line of standard input]
    #[arg(value_name = "VALUE", allow_hyphen_values = true)]
    numbers: Vec<OsString>,
}

impl Encode {
    pub fn run(self) -> CommandResult {
        convert_numbers(&self.table, &self.numbers, Codec::encode)
    }
}

/// Read numerals or display codes as decimal values
#[derive(Args)]
#[command(after_help = example("numtab decode sevens 010079 010106106"))]
pub struct Decode {
    #[arg(id = "TABLE", help = table::format_help())]
    table: PathBuf,
    /// A numeral, or a number's codes [default: one from each line of standard input]
    #[arg(value_name = "TEXT", allow_hyphen_values = true)]
    numbers: Vec<OsString>,
}

impl Decode {
    pub fn run(self) -> CommandResult {
        convert_numbers(&self.table, &self.numbers, Codec::decode)
    }
}

/// Two dashes usually end the flags. With nothing after them, they are a numeral.
pub fn keep_lone_dashes(arguments: &mut Vec<OsString>) {
    if matches!(&arguments[..], [_, command, _, last] if command == "decode" && last == "--") {
        arguments.push("--".into());
    }
}

/// Replaces the contents of its last argument with the converted number, or gives the cause.
type Convert = fn(&Codec, &str, &mut String) -> Result<(), String>;

fn convert_numbers(table: &Path, numbers: &[OsString], convert: Convert) -> CommandResult {
    if table == "-" && numbers.is_empty() {
        return Err(Error::usage(
            "the table and the numbers cannot both come from the standard input",
        ));
    }
    let mut converter = Converter {
        codec: Codec::load(table)?,
        convert,
        converted: String::new(),
        out: BufWriter::with_capacity(BUFFER_LEN, streams::stdout()?),
    };
    let result = match numbers {
        [] => converter.convert_lines(LineReader::new(Input::open(Path::new("-"))?)?),
        _ => converter.convert_arguments(numbers),
    };
    // The answers before a bad number come before its error.
    converter.flush().and(result).map(|()| Status::Success)
}

struct Converter {
    codec: Codec,
    convert: Convert,
    /// The current answer.
    converted: String,
    out: BufWriter<File>,
}

impl Converter {
    fn convert_arguments(&mut self, numbers: &[OsString]) -> Result<(), Error> {
        for number in numbers {
            self.convert_text(&number.to_string_lossy()).map_err(Error::Input)?;
            self.write_answer()?;
        }
        Ok(())
    }

    fn convert_lines(&mut self, mut lines: LineReader) -> Result<(), Error> {
        while let Some(line) = lines.read_line(|| self.flush())? {
            let number = line.trim_prefix(UTF8_BOM).trim_ascii();
            if !number.is_empty() {
                let result = self.convert_text(&String::from_utf8_lossy(number));
                result.map_err(|cause| lines.locate_error(cause))?;
                self.write_answer()?;
            }
        }
        Ok(())
    }

    fn convert_text(&mut self, text: &str) -> Result<(), String> {
        let result = (self.convert)(&self.codec, text, &mut self.converted);
        result.map_err(|cause| format!("`{text}`: {cause}"))
    }

    fn write_answer(&mut self) -> Result<(), Error> {
        let written = self.out.write_all(self.converted.as_bytes());
        written.and_then(|()| self.out.write_all(b"\n")).map_err(Error::output)
    }

    fn flush(&mut self) -> Result<(), Error> {
        self.out.flush().map_err(Error::output)
    }
}

/// The problems' own tables are compiled in, which is faster than interpreting a [`Table`].
enum Codec {
    Diputs,
    Sevens,
    Table(Table),
}

impl Codec {
    fn load(path: &Path) -> Result<Codec, Error> {
        Ok(match path.to_str() {
            Some("diputs") => Codec::Diputs,
            Some("sevens") => Codec::Sevens,
            _ => Codec::Table(table::load(path)?),
        })
    }

    fn encode(&self, text: &str, converted: &mut String) -> Result<(), String> {
        *converted = match text.parse::<u64>() {
            Ok(value) => self.encode_value(value)?,
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => {
                // A numerals table names its own largest value.
                self.encode_value(u64::MAX)?;
                return Err(sevens::Cause::TooLarge.to_string());
            }
            Err(_) => return Err("expected a whole decimal number, 0 or more".to_owned()),
        };
        Ok(())
    }

    fn encode_value(&self, value: u64) -> Result<String, String> {
        match self {
            Codec::Diputs => {
                let value = u32::try_from(value).map_err(|_| diputs::EncodeError::default());
                value.and_then(diputs::encode).map_err(|error| error.to_string())
            }
            Codec::Sevens => Ok(sevens::encode(value)),
            Codec::Table(table) => table.encode(value).map_err(|error| error.to_string()),
        }
    }

    fn decode(&self, text: &str, converted: &mut String) -> Result<(), String> {
        let value = match self {
            Codec::Diputs => diputs::decode(text).map(u64::from).map_err(|error| error.to_string()),
            Codec::Sevens => sevens::decode(text).map_err(|error| error.to_string()),
            Codec::Table(table) => table.decode(text).map_err(|error| error.to_string()),
        }?;
        converted.clear();
        converted.push_str(value.format_into(&mut NumBuffer::new()));
        Ok(())
    }
}
