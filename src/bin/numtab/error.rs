//! How a command ends, and the exit code for that.

use std::fmt::Display;
use std::io;

use serde::{Deserialize, Serialize};

use crate::protocol::{Protocol, ProtocolVerdict};

pub type CommandResult = Result<Status, Error>;

/// The result of a command that did its job, and has printed its report.
pub enum Status {
    Success,
    /// A contestant's program failed a test, or a test is defective.
    TestFailed,
    /// The answer to a judging system.
    Protocol(Protocol, ProtocolVerdict),
}

/// Why numtab could not do its job. What a contestant's program does wrong is a verdict instead.
///
/// It is serializable because a supervisor process can return one.
#[derive(Serialize, Deserialize)]
pub enum Error {
    /// Bad input or failed I/O.
    Input(String),
    Usage(String),
    /// A usage error that clap has formatted.
    Clap(String),
    /// Any of those under a judging system, where their exit codes would blame the contestant.
    Jury(String),
    /// numtab received a signal.
    Interrupted,
    /// A run was cancelled at the timeout that its caller set.
    Timeout,
    /// The reader of the standard output has closed it, which is reported as success.
    ClosedPipe,
}

impl Status {
    pub fn exit_code(self) -> u8 {
        match self {
            Status::Success => 0,
            Status::TestFailed => 1,
            Status::Protocol(protocol, verdict) => protocol.exit_code(verdict),
        }
    }
}

impl Error {
    /// An error at `location`, which is most often a path.
    pub fn at(location: impl Display, cause: impl Display) -> Error {
        Error::Input(format!("{location}: {cause}"))
    }

    pub fn usage(cause: impl Display) -> Error {
        Error::Usage(cause.to_string())
    }

    /// A fault of the machine, which leaves a run without a verdict.
    pub fn system(cause: impl Display) -> Error {
        Error::at("cannot judge the program", cause)
    }

    /// A failed write to the standard output.
    pub fn output(error: io::Error) -> Error {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Error::ClosedPipe,
            _ => Error::at("cannot write the output", error),
        }
    }

    pub fn exit_code(&self) -> u8 {
        match self {
            Error::ClosedPipe => 0,
            Error::Input(_) | Error::Timeout => 1,
            Error::Usage(_) | Error::Clap(_) => 2,
            Error::Jury(_) => Protocol::FAIL_CODE,
            Error::Interrupted => 130,
        }
    }

    /// What to tell the user, if anything.
    pub fn message(&self) -> Option<String> {
        Some(match self {
            Error::Input(cause) | Error::Usage(cause) => format!("numtab: {cause}"),
            Error::Clap(message) => message.clone(),
            Error::Jury(cause) => ProtocolVerdict::Fail.line(cause),
            Error::Interrupted => "numtab: interrupted".to_owned(),
            Error::Timeout => "numtab: a run exceeded its timeout".to_owned(),
            Error::ClosedPipe => return None,
        })
    }
}
