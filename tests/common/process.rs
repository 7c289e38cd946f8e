//! Runs the binary and other programs.

use std::ffi::OsStr;
use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::root;

pub const NUMTAB: &str = env!("CARGO_BIN_EXE_numtab");

/// What a program did.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    #[cfg(unix)]
    pub signal: Option<i32>,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Ran {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.stdout).into_owned()
    }

    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(&self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.text(), self.stderr);
        self.text()
    }

    #[track_caller]
    pub fn ends(&self, code: i32, message: &str) {
        assert_eq!(self.code, Some(code), "{}{}", self.text(), self.stderr);
        assert!(self.stderr.contains(message), "expected {message:?} in {:?}", self.stderr);
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let output = command.stdin(stdin).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
    Ran {
        code: output.status.code(),
        #[cfg(unix)]
        signal: std::os::unix::process::ExitStatusExt::signal(&output.status),
        stdout: output.stdout,
        stderr,
    }
}

/// Runs the binary. `arguments` is split at white space.
pub fn numtab(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    run(Command::new(NUMTAB).current_dir(root()).args(arguments.split_whitespace()), input)
}

/// A temporary folder to run commands in.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0);
        command
    }

    /// Runs `program` on `input`. `arguments` is split at white space.
    pub fn feed(&self, program: impl AsRef<OsStr>, arguments: &str, input: &[u8]) -> Ran {
        run(self.command(program).args(arguments.split_whitespace()), input)
    }

    pub fn run(&self, program: impl AsRef<OsStr>, arguments: &str) -> Ran {
        self.feed(program, arguments, b"")
    }

    pub fn numtab(&self, arguments: &str) -> Ran {
        self.run(NUMTAB, arguments)
    }

    /// The input and the answer of each test that `generate` wrote into `folder`, by name.
    pub fn suite(&self, folder: &str) -> Vec<(String, Vec<u8>, Vec<u8>)> {
        let paths = fs::read_dir(self.path(folder)).unwrap().map(|entry| entry.unwrap().path());
        let test = |path: PathBuf| {
            let name = path.file_stem().unwrap().to_string_lossy().into_owned();
            (name, fs::read(&path).unwrap(), fs::read(path.with_extension("ans")).unwrap())
        };
        let mut tests: Vec<_> =
            paths.filter(|path| path.extension().unwrap() == "in").map(test).collect();
        tests.sort();
        tests
    }
}
