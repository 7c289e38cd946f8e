//! The command `check`, which judges one output for a judging system.

use std::fmt::Display;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::args::judging_system::JudgingSystem;
use crate::args::{WhichProblem, example};
use crate::discovery::{self, FileSet};
use crate::error::{CommandResult, Error, Status};
use crate::problem::Problem;
use crate::protocol::{Protocol, ProtocolVerdict, format_xml_report};
use crate::report::difference::describe_difference;
use crate::terminal;
use crate::verify::checker::Checker;

const EXIT_CODES: &str = "\
Exit codes:
  testlib  0 ok, 1 wrong answer, 2 no output, 3 FAIL
  icpc     42 accepted, 43 wrong, 3 FAIL
";

/// Judge a contestant's output
#[derive(Args)]
#[command(after_help = format!("{EXIT_CODES}\n{}", example("numtab check diputs 01.in mine.out 01.ans")))]
pub struct Check {
    #[command(flatten)]
    which: WhichProblem,
    /// testlib: INPUT OUTPUT ANSWER [REPORT [-appes]]
    /// icpc: INPUT ANSWER FEEDBACK_DIR, with the output on standard input
    #[arg(id = "PATH", verbatim_doc_comment)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    system: JudgingSystem,
    // `foreign_call::adapt` gives it its second dash.
    #[arg(long, hide = true)]
    appes: bool,
}

/// The files of one call.
struct Paths<'a> {
    input: &'a Path,
    /// `None` for the standard input.
    output: Option<&'a Path>,
    answer: &'a Path,
    report: Option<PathBuf>,
}

impl Check {
    pub fn run(self) -> CommandResult {
        let protocol = self.system.protocol;
        let paths = self.files()?;
        check_report_path(&paths)?;
        let (verdict, text) = judge_output(self.which.problem, protocol, &paths)
            .unwrap_or_else(|cause| (ProtocolVerdict::Fail, cause));
        let line = verdict.line(&text);
        if let Some(report) = paths.report {
            let contents = match protocol {
                Protocol::Icpc => line.clone(),
                Protocol::Testlib if self.appes => format_xml_report(verdict, &text),
                Protocol::Testlib => text,
            };
            fs::write(&report, contents)
                .map_err(|error| Error::Jury(locate_cause(&report, error)))?;
        }
        terminal::note(line);
        Ok(Status::Protocol(protocol, verdict))
    }

    fn files(&self) -> Result<Paths<'_>, Error> {
        let expected = |call: &str| Err(Error::Jury(format!("expected {call}")));
        match (self.system.protocol, &self.paths[..]) {
            (Protocol::Testlib, [input, output, answer]) if !self.appes => {
                Ok(Paths { input, output: Some(output), answer, report: None })
            }
            (Protocol::Testlib, [input, output, answer, report]) => {
                Ok(Paths { input, output: Some(output), answer, report: Some(report.clone()) })
            }
            (Protocol::Testlib, _) => expected("INPUT OUTPUT ANSWER [REPORT [-appes]]"),
            (Protocol::Icpc, [input, answer, directory, ..]) => Ok(Paths {
                input,
                output: None,
                answer,
                report: Some(directory.join("judgemessage.txt")),
            }),
            (Protocol::Icpc, _) => expected("INPUT ANSWER FEEDBACK_DIR"),
        }
    }
}

/// A shell's `*` can put a test where REPORT belongs. Any other file is replaced, since judging
/// systems reuse names such as `result.txt`.
fn check_report_path(paths: &Paths<'_>) -> Result<(), Error> {
    let Some(report) = &paths.report else { return Ok(()) };
    let own_test = FileSet::among([paths.input, paths.answer].map(PathBuf::from).into_iter());
    if own_test.contains(report) || discovery::is_test_file(report) {
        let cause = "REPORT is a test's input or answer, and would be overwritten; expected \
                     INPUT OUTPUT ANSWER [REPORT] for one test";
        return Err(Error::Jury(locate_cause(report, cause)));
    }
    Ok(())
}

/// An error is the jury's fault.
fn judge_output(
    problem: Problem,
    protocol: Protocol,
    paths: &Paths<'_>,
) -> Result<(ProtocolVerdict, String), String> {
    let &Paths { input, output, answer, .. } = paths;
    let checker = problem.read_input(input).and_then(|text| Checker::new(problem, text));
    let mut checker = checker.map_err(|error| locate_cause(input, error))?;
    checker.skips_bom = protocol == Protocol::Testlib;
    let compare_file = |path: &Path| checker.find_difference(File::open(path)?);

    if let Some(difference) = compare_file(answer).map_err(|error| locate_cause(answer, error))? {
        let difference = describe_difference(&checker, &difference);
        return Err(locate_cause(answer, format!("the jury's answer is wrong at {difference}")));
    }
    Ok(match output.map_or_else(|| checker.find_difference(io::stdin().lock()), compare_file) {
        Ok(None) => (ProtocolVerdict::Accepted, "the output is right".to_owned()),
        Ok(Some(difference)) => {
            (ProtocolVerdict::WrongAnswer, describe_difference(&checker, &difference))
        }
        Err(error) => {
            (ProtocolVerdict::NoOutput, locate_cause(output.unwrap_or(Path::new("<stdin>")), error))
        }
    })
}

fn locate_cause(path: &Path, cause: impl Display) -> String {
    format!("{}: {cause}", path.display())
}
