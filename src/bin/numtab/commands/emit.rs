//! The command `emit`, which writes a table as source code.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{env, io};

use clap::Args;
use encoding_rs::UTF_8;
use numtab::generator::{self, Language, Table};

use crate::args::table::{self, Fold, WiredTable};
use crate::args::{example, one_of};
use crate::error::{CommandResult, Error, Status};
use crate::io::bounded;
use crate::io::table_guard::is_table_file;
use crate::io::{output, streams};
use crate::report::diff;

/// The room that `--check` allows for the "Regenerate" line when it reads a file.
const MAX_COMMAND_LEN: usize = 1 << 16;

/// Write a table as source code, or check that a copy is fresh
#[derive(Args)]
#[command(after_help = example("numtab emit hex --lang c --order pabcdefg -o max7219_font.h"))]
#[command(mut_arg("TABLE", |table| table.required(true)))]
pub struct Emit {
    /// The language
    #[arg(long, ignore_case = true, value_parser = one_of(Language::ALL, Language::name))]
    lang: Language,
    /// Replace this file, if it differs, instead of printing; - prints
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write nothing; fail if FILE is stale or missing
    #[arg(long, requires = "output")]
    check: bool,
    /// Start every name with this [default for c and verilog: the table's name]
    #[arg(long, value_name = "NAME")]
    prefix: Option<String>,
    /// With --lang c, keep the tables in AVR flash
    #[arg(long)]
    progmem: bool,
    /// Write the codes and constants, with no function or other table
    #[arg(long)]
    codes_only: bool,
    #[command(flatten)]
    points: Fold,
    /// Make the codes exactly these characters, in this order
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    chars: Option<String>,
    /// Make the codes exactly these code points, with blanks for any missing
    #[arg(long, value_name = "FIRST-LAST", value_parser = code_points)]
    char_range: Option<CodePoints>,
    /// Add the constant MESSAGE_NAME, with the cells of TEXT; may be repeated
    #[arg(long = "message", value_name = "NAME=TEXT", value_parser = message)]
    messages: Vec<Message>,
    #[command(flatten)]
    table: WiredTable,
}

#[derive(Clone)]
struct Message {
    name: String,
    text: String,
}

fn message(word: &str) -> Result<Message, &'static str> {
    let (name, text) = word.split_once('=').ok_or("expected NAME=TEXT, such as done=donE")?;
    Ok(Message { name: name.to_owned(), text: text.to_owned() })
}

#[derive(Clone)]
struct CodePoints {
    range: RangeInclusive<u32>,
    /// As the user wrote them, for the emitted header.
    text: String,
}

fn code_points(text: &str) -> Result<CodePoints, &'static str> {
    let number = |text: &str| match text.trim().to_ascii_lowercase().strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None => text.trim().parse().ok(),
    };
    let range = text.split_once('-').and_then(|(first, last)| Some(number(first)?..=number(last)?));
    let range = range.ok_or("expected two code points, such as 32-126 or 0x20-0x7E")?;
    Ok(CodePoints { range, text: text.to_owned() })
}

impl Emit {
    pub fn run(self) -> CommandResult {
        let path = self.table.path.as_deref().expect("clap requires TABLE");
        let table = table::load(path)?;
        let emit = self.request(&table).regenerate_with(self.words(&portable_path(path)));
        let code = emit.render().map_err(Error::usage)?;
        match self.output.as_deref().filter(|output| output.as_os_str() != "-") {
            None if self.check => Err(Error::usage("--check needs a file, not `-o -`")),
            None => streams::finish_with(code),
            Some(output) if self.check => {
                let mut update = self.words(&path.to_string_lossy());
                update.extend(["-o".to_owned(), output.to_string_lossy().into_owned()]);
                let update = shlex::try_join(update.iter().map(String::as_str)).unwrap_or_default();
                check(output, &emit, &code, &update)
            }
            Some(output) if is_table_file(output) => Err(Error::usage(format!(
                "-o would replace {}, which looks like a table file; name another file, or \
                 delete this one first",
                output.display()
            ))),
            Some(output) => {
                output::redirect(output, code.as_bytes())?;
                Ok(Status::Success)
            }
        }
    }

    /// Passes on the flags that shape the output.
    fn request<'a>(&self, table: &'a Table) -> generator::Emit<'a> {
        let mut emit = generator::Emit::new(table, self.lang);
        if let Some(letters) = &self.table.order {
            emit = emit.order(letters);
        }
        if let Some(active_low) = self.table.polarity() {
            emit = emit.active_low(active_low);
        }
        if let Some(name) = &self.prefix {
            emit = emit.prefix(name);
        }
        if let Some(text) = &self.chars {
            emit = emit.chars(text);
        }
        if let Some(points) = &self.char_range {
            emit = emit.char_range(points.range.clone());
        }
        if let Some(characters) = &self.points.fold {
            emit = emit.fold(characters);
        }
        for Message { name, text } in &self.messages {
            emit = emit.message(name, text);
        }
        emit.progmem(self.progmem).codes_only(self.codes_only)
    }

    /// The words of a command that prints the same code. Its flags stand in one order, however they
    /// were typed.
    fn words(&self, table: &str) -> Vec<String> {
        let mut words = vec!["numtab", "emit", table, "--lang", self.lang.name()];
        for (option, value) in [
            ("--prefix", self.prefix.as_ref()),
            ("--order", self.table.order.as_ref()),
            ("--chars", self.chars.as_ref()),
            ("--char-range", self.char_range.as_ref().map(|points| &points.text)),
            ("--fold", self.points.fold.as_ref()),
        ] {
            words.extend(value.into_iter().flat_map(|value| [option, value]));
        }
        for (flag, is_given) in [
            ("--active-low", self.table.active_low),
            ("--active-high", self.table.active_high),
            ("--progmem", self.progmem),
            ("--codes-only", self.codes_only),
        ] {
            words.extend(is_given.then_some(flag));
        }
        let mut words: Vec<String> = words.into_iter().map(str::to_owned).collect();
        for Message { name, text } in &self.messages {
            words.extend(["--message".to_owned(), format!("{name}={text}")]);
        }
        words
    }
}

/// `path` without what is particular to this machine: relative if it is, or lies below the current
/// directory, and otherwise only the file's name.
fn portable_path(path: &Path) -> String {
    if path.is_relative() {
        return path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    }
    let below = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    let relative = below.or(path.file_name().map(Path::new)).unwrap_or(Path::new(""));
    let relative = portable_path(relative);
    // Neither a built-in's name nor a flag.
    match relative.starts_with('-') || Table::builtin(&relative).is_some() {
        true => format!("./{relative}"),
        false => relative,
    }
}

fn check(
    path: &Path,
    emit: &generator::Emit<'_>,
    fresh: &str,
    update_command: &str,
) -> CommandResult {
    let fail = |state: &str, diff: &str| {
        Error::Input(format!("{} is {state}\n{diff}To update it: {update_command}", path.display()))
    };
    // There is no need to read all of a huge file. One that is current can be longer than `fresh`
    // only by a byte order mark, a CR on each line, and its "Regenerate" line.
    let max_len = 2 * fresh.len() + MAX_COMMAND_LEN;
    let bytes = match bounded::read_start(path, max_len) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(fail("missing", "")),
        Err(error) => return Err(Error::at(path.display(), error)),
    };
    let (old, encoding, _) = UTF_8.decode(&bytes);
    if encoding != UTF_8 {
        return Err(fail("in UTF-16, but numtab writes UTF-8", ""));
    }
    let mut old = old.replace("\r\n", "\n");
    if emit.is_current(&old).map_err(Error::usage)? {
        return Ok(Status::Success);
    }
    // Where the reading stopped is not the file's end, so the diff must not miss a newline there.
    if bytes.len() == max_len {
        old.push('\n');
    }
    Err(fail("stale", &diff::format_diff(&old, fresh)))
}
