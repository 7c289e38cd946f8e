//! The subcommands. Each takes its arguments, calls the other modules and returns an exit status.

mod check;
mod completions;
mod convert;
mod emit;
mod explain;
mod generate;
mod infer;
mod judge;
mod package;
mod show;
mod solve;
mod stress;
mod submission;
mod validate;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{Command, CommandFactory, FromArgMatches, Parser};

use crate::args::separator::suggest_separator;
use crate::args::{example, foreign_call};
use crate::error::{CommandResult, Error, Status};
use crate::io::streams;
use crate::process::supervisor;
use crate::terminal;

#[derive(Parser)]
#[command(version, about, after_help = example("echo '2 0 1' | numtab diputs"))]
enum Numtab {
    Diputs(solve::Diputs),
    Sevens(solve::Sevens),
    Encode(convert::Encode),
    Decode(convert::Decode),
    Emit(emit::Emit),
    Show(show::Show),
    Infer(infer::Infer),
    Stress(stress::Stress),
    Judge(judge::Judge),
    Explain(explain::Explain),
    Submission(submission::Submission),
    Package(package::Package),
    Generate(generate::Generate),
    Validate(validate::Validate),
    Check(check::Check),
    Completions(completions::Completions),
}

/// The headings in `--help`, each with the first command below it.
const HEADINGS: [(&str, &str); 6] = [
    ("Solve", "diputs"),
    ("Convert", "encode"),
    ("Vendor a table", "emit"),
    ("Test a solution", "stress"),
    ("Host a problem", "package"),
    ("Set up", "completions"),
];

/// Runs the command line, and gives the exit code.
///
/// This and each call on the way to a solver are inlined into `main`. A solve is so short that the
/// page fault for each further page of code shows in its time.
#[inline(always)]
pub fn run(arguments: Vec<OsString>) -> u8 {
    let result = solve::run_if_plain(&arguments).unwrap_or_else(|| parse_and_run(arguments));
    result.map_or_else(report_error, Status::exit_code)
}

/// Prints an error's message, and gives its exit code. After Ctrl-C, it may end the process instead.
#[inline(never)]
fn report_error(error: Error) -> u8 {
    if let Some(text) = error.message() {
        terminal::note(format_args!("{}\n", text.trim_end()));
    }
    #[cfg(unix)]
    if matches!(error, Error::Interrupted) {
        crate::process::interrupt::die_if_ctrl_c();
    }
    error.exit_code()
}

/// Parses the arguments with clap, and runs the command. It is never inlined, so that its code does
/// not stand among the few pages that a plain solve loads.
#[inline(never)]
fn parse_and_run(mut arguments: Vec<OsString>) -> CommandResult {
    if arguments.get(1..).is_some_and(|rest| rest == [supervisor::FLAG]) {
        return streams::finish_with(supervisor::serve());
    }
    convert::keep_lone_dashes(&mut arguments);
    foreign_call::adapt(&mut arguments);
    let matches = command().try_get_matches_from(&arguments);
    match matches.and_then(|matches| Numtab::from_arg_matches(&matches)) {
        Ok(call) => dispatch(call),
        Err(error) if !error.use_stderr() => {
            error.print().and_then(|()| io::stdout().flush()).map_err(Error::output)?;
            Ok(Status::Success)
        }
        Err(error) if arguments.get(1).is_some_and(|name| name == "check") => {
            Err(Error::Jury(error.to_string()))
        }
        Err(error) => {
            Err(suggest_separator(&arguments, command()).unwrap_or(Error::Clap(error.to_string())))
        }
    }
}

fn dispatch(call: Numtab) -> CommandResult {
    match call {
        Numtab::Diputs(call) => call.run(),
        Numtab::Sevens(call) => call.run(),
        Numtab::Encode(call) => call.run(),
        Numtab::Decode(call) => call.run(),
        Numtab::Emit(call) => call.run(),
        Numtab::Show(call) => call.run(),
        Numtab::Infer(call) => call.run(),
        Numtab::Stress(call) => call.run(),
        Numtab::Judge(call) => call.run(),
        Numtab::Explain(call) => call.run(),
        Numtab::Submission(call) => call.run(),
        Numtab::Package(call) => call.run(),
        Numtab::Generate(call) => call.run(),
        Numtab::Validate(call) => call.run(),
        Numtab::Check(call) => call.run(),
        Numtab::Completions(call) => call.run(command()),
    }
}

fn command() -> Command {
    let numtab = Numtab::command();
    // clap has no headings for subcommands, so the list is part of the template.
    let mut list = String::new();
    for command in numtab.get_subcommands() {
        let name = command.get_name();
        if let Some((heading, _)) = HEADINGS.iter().find(|&&(_, first)| first == name) {
            list += &format!("\n{heading}:\n");
        }
        list += &format!("  {name:<12} {}\n", command.get_about().unwrap_or_default());
    }
    numtab.help_template(format!(
        "{{about}}\n\nUsage: {{usage}}\n{list}\nOptions:\n{{options}}{{after-help}}"
    ))
}
