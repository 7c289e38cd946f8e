//! The command `validate`, which checks that an input keeps to its problem statement.

use std::io::{self, BufReader, Write};
use std::path::Path;

use clap::Args;

use crate::args::judging_system::{JudgingSystem, TestlibOption};
use crate::args::{InputFile, WhichProblem, example};
use crate::error::{CommandResult, Error, Status};
use crate::io::output;
use crate::io::streams::{self, Input};
use crate::protocol::{Protocol, ProtocolVerdict, format_markup};
use crate::terminal;
use crate::verify::validator::validate;

const EXIT_CODES: &str = "\
Exit codes:
  testlib  0 valid, 3 invalid
  icpc     42 valid, 43 invalid
";

/// Check that an input keeps strictly to the statement
#[derive(Args)]
#[command(after_help = format!("{EXIT_CODES}\n{}", example("numtab validate sevens tests/01.in")))]
pub struct Validate {
    #[command(flatten)]
    which: WhichProblem,
    #[command(flatten)]
    input: InputFile,
    #[command(flatten)]
    system: JudgingSystem,
    /// Create this file, empty, if the input is valid
    #[arg(long = "testOverviewLogFileName", value_name = "FILE", testlib_option = "overview")]
    overview: Option<String>,
    /// Write a valid input to this file, in testlib's markup
    #[arg(long = "testMarkupFileName", value_name = "FILE", testlib_option = "markup")]
    markup: Option<String>,
    /// The number of a test case, which is ignored
    #[arg(long = "testCase", value_name = "N", testlib_option = "case")]
    case: Option<String>,
    /// The file for that test case, which is ignored
    #[arg(long = "testCaseFileName", value_name = "FILE", testlib_option = "case_file")]
    case_file: Option<String>,
}

impl Validate {
    pub fn run(self) -> CommandResult {
        let protocol = self.system.protocol;
        let rule = match self.broken_rule() {
            Ok(None) => return Ok(Status::Protocol(protocol, ProtocolVerdict::Accepted)),
            Ok(Some(rule)) => rule,
            Err(Error::Input(cause)) => return Err(Error::Jury(cause)),
            Err(other) => return Err(other),
        };
        terminal::note(ProtocolVerdict::Fail.line(&rule));
        let verdict = match protocol {
            Protocol::Testlib => ProtocolVerdict::Fail,
            Protocol::Icpc => ProtocolVerdict::WrongAnswer,
        };
        Ok(Status::Protocol(protocol, verdict))
    }

    /// Validates the input. Like testlib, it writes the files that are asked for only if that passes.
    fn broken_rule(&self) -> Result<Option<String>, Error> {
        let problem = self.which.problem;
        let mut input = Input::open(&self.input.path)?;
        let text = self.markup.is_some().then(|| input.read_all()).transpose()?;
        let result = match &text {
            Some(text) => validate(problem, &text[..]),
            None => validate(problem, BufReader::with_capacity(streams::BUFFER_LEN, input.file)),
        };
        if let Err(rule) = result.map_err(|error| Error::at(input.name, error))? {
            return Ok(Some(rule));
        }
        for (option, contents) in
            [(&self.overview, Vec::new()), (&self.markup, format_markup(&text.unwrap_or_default()))]
        {
            match option.as_deref() {
                None | Some("") => {}
                Some("stdout") => streams::print(contents)?,
                Some("stderr") => io::stderr().write_all(&contents).map_err(Error::output)?,
                Some(path) => output::replace(Path::new(path), &contents)?,
            }
        }
        Ok(None)
    }
}
