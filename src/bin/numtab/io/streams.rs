//! Input files and the standard streams, for every command.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use numtab::diputs::Error::TooLong;
use numtab::diputs::MAX_INPUT_LEN;

use crate::error::{CommandResult, Error, Status};

/// The size of a buffer for streaming. A smaller one costs noticeably more system calls.
pub const BUFFER_LEN: usize = 64 << 10;

/// A file or the standard input, unbuffered.
pub struct Input {
    pub name: String,
    pub file: File,
}

impl Input {
    #[inline(always)]
    pub fn open(path: &Path) -> Result<Input, Error> {
        let (name, file) = match path.as_os_str() == "-" {
            true => ("<stdin>".to_owned(), unbuffered(io::stdin())),
            false => (path.display().to_string(), File::open(path)),
        };
        match file {
            Ok(file) => Ok(Input { name, file }),
            Err(error) => Err(Error::at(name, error)),
        }
    }

    /// Refuses, without reading it, a regular file that is too long for the Diputs solver.
    #[inline]
    pub fn check_len(&mut self) -> Result<(), Error> {
        let len = self.file.metadata().ok().filter(fs::Metadata::is_file).map_or(0, |m| m.len());
        let too_long = len > MAX_INPUT_LEN
            && len.saturating_sub(self.file.stream_position().unwrap_or(0)) > MAX_INPUT_LEN;
        if too_long { Err(Error::at(&self.name, TooLong)) } else { Ok(()) }
    }

    /// At most the first `len` bytes.
    pub fn read_start(&self, len: usize) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        let read = (&self.file).take(len as u64).read_to_end(&mut bytes);
        read.map(|_| bytes).map_err(|error| Error::at(&self.name, error))
    }

    pub fn read_all(&mut self) -> Result<Vec<u8>, Error> {
        self.check_len()?;
        let mut bytes = Vec::new();
        match (&self.file).take(MAX_INPUT_LEN + 1).read_to_end(&mut bytes) {
            Ok(len) if len as u64 > MAX_INPUT_LEN => Err(Error::at(&self.name, TooLong)),
            Ok(_) => Ok(bytes),
            Err(error) => Err(Error::at(&self.name, error)),
        }
    }
}

cfg_select! {
    windows => {
        /// A standard stream without std's buffer.
        pub fn unbuffered(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
            stream.as_handle().try_clone_to_owned().map(File::from)
        }
    }
    _ => {
        /// A standard stream without std's buffer.
        pub fn unbuffered(stream: impl std::os::fd::AsFd) -> io::Result<File> {
            stream.as_fd().try_clone_to_owned().map(File::from)
        }
    }
}

/// The standard output, without the line buffer that would split each write in two.
#[inline]
pub fn stdout() -> Result<File, Error> {
    unbuffered(io::stdout()).map_err(Error::output)
}

pub fn print(text: impl AsRef<[u8]>) -> Result<(), Error> {
    stdout()?.write_all(text.as_ref()).map_err(Error::output)
}

/// Prints what a command was asked for, which ends it.
pub fn finish_with(text: impl AsRef<[u8]>) -> CommandResult {
    print(text)?;
    Ok(Status::Success)
}
