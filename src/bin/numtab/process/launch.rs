//! Says why a program does not start. The system has the same few words for many causes.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, io};

use crate::io::bounded::read_start;

/// As much of a `#!` line as Linux reads.
const MAX_FIRST_LINE_LEN: usize = 256;

const CRLF_ADVICE: &str = "its #! line ends in CR, which spoils the interpreter's name; \
                           save it with LF line ends, as dos2unix does";

/// The extensions of source files: those that are compiled, and those that an interpreter runs.
const COMPILED: [&str; 11] = ["c", "cc", "cpp", "cxx", "cs", "go", "hs", "java", "kt", "pas", "rs"];
const INTERPRETED: [(&str, &str); 6] = [
    ("js", "node"),
    ("lua", "lua"),
    ("php", "php"),
    ("pl", "perl"),
    ("py", "python3"),
    ("rb", "ruby"),
];

/// The remedy, if `command` is source code with no `#!` line.
///
/// Ask before starting it: if such a file may be executed, the system gives it to the shell.
pub fn source_file(command: &OsStr) -> Option<String> {
    let start = read_start(&locate(command).unwrap_or(command.into()), MAX_FIRST_LINE_LEN).ok()?;
    if starts_program(&start) {
        return None;
    }
    let extension = Path::new(command).extension()?.to_str()?.to_ascii_lowercase();
    if COMPILED.contains(&&*extension) {
        return Some(
            "it is a source file; compile it, and give the program that comes of it".into(),
        );
    }
    let (_, interpreter) = INTERPRETED.iter().find(|(known, _)| *known == extension)?;
    let name = command.display();
    Some(format!(
        "it is a source file; give it to its interpreter, as in `-- {interpreter} {name}`"
    ))
}

/// Whether `path` is more likely a file or a directory of tests than the first word of a command.
pub fn is_data(path: &Path) -> bool {
    // The system looks for a bare name on PATH, so a file of that name here is not what would run.
    let is_runnable = path.components().count() > 1
        && path.is_file()
        && read_start(path, MAX_FIRST_LINE_LEN).is_ok_and(|start| starts_program(&start));
    path.exists() && !is_runnable
}

/// Whether a file that starts so is a program: a script has `#!`, and a binary has a NUL early on.
fn starts_program(start: &[u8]) -> bool {
    start.starts_with(b"#!") || start.contains(&0)
}

/// The cause of `error` from starting `command`, with the remedy if there is a known one.
pub fn explain(command: &OsStr, error: &io::Error) -> String {
    let advice = match error.kind() {
        io::ErrorKind::NotFound => why_not_found(command),
        io::ErrorKind::PermissionDenied => why_denied(command),
        _ => None,
    };
    advice.unwrap_or_else(|| error.to_string())
}

/// The cause and the remedy, if `command` is a script that was saved with CRLF.
pub fn crlf_script(command: &OsStr) -> Option<String> {
    interpreter_line(&locate(command)?)?.ends_with('\r').then(|| CRLF_ADVICE.to_owned())
}

fn why_not_found(command: &OsStr) -> Option<String> {
    let name = command.to_string_lossy();
    if let Some(script) = locate(command) {
        let line = interpreter_line(&script)?;
        let missing = format!("its #! line names `{}`, which is not installed", line.trim());
        return Some(crlf_script(command).unwrap_or(missing));
    }
    if Path::new(command).is_file() {
        return Some(format!("it is not on PATH; write ./{name} for the file in this directory"));
    }
    name.contains(char::is_whitespace).then(|| {
        "the whole command is one argument, so it is taken for a file's name; \
         leave out the quotes, or put `sh -c` before them"
            .to_owned()
    })
}

fn why_denied(command: &OsStr) -> Option<String> {
    let line = interpreter_line(&locate(command)?)?;
    Some(format!(
        "it is a source file that may not be executed; run `chmod +x` on it, or give it to its \
         interpreter, as in `-- {} {}`",
        line.trim(),
        command.display()
    ))
}

/// The file that the system would run for `command`.
fn locate(command: &OsStr) -> Option<PathBuf> {
    let path = Path::new(command);
    if path.components().count() > 1 {
        return path.is_file().then(|| path.to_owned());
    }
    let search_path = env::var_os("PATH")?;
    env::split_paths(&search_path).map(|directory| directory.join(path)).find(|path| path.is_file())
}

/// What follows `#!`, up to the LF.
fn interpreter_line(script: &Path) -> Option<String> {
    let start = read_start(script, MAX_FIRST_LINE_LEN).ok()?;
    let line = start.strip_prefix(b"#!")?.split(|&byte| byte == b'\n').next()?;
    Some(String::from_utf8_lossy(line).into_owned())
}
