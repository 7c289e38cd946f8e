//! Times the emitted `encode`, `decode` and `render` of each language, as `tests/goldens/` has them.
//! Run it with `cargo bench --bench emitted`. It needs `rustc`, `cc`, `python3` and Node.js 26.
//!
//! A driver prints a line for each of [`list_checks`]: the nanoseconds for one call, and a checksum of
//! the results of one batch.

#[path = "../../tests/common/oracle.rs"]
mod oracle;

use std::io;
use std::path::Path;
use std::process::Command;

use itertools::Itertools;

use oracle::Notation;
use oracle::published::{DIPUTS_MAX_VALUE, SEVENS_CODES};

const LANGUAGES: [&str; 4] = ["Rust", "C", "Python", "TypeScript"];

/// Each measurement's name, and its checksum.
fn list_checks() -> Vec<(String, u64)> {
    let mut checks = Vec::new();
    for (size, step) in [("small", 1), ("large", DIPUTS_MAX_VALUE / 100)] {
        let values = (0..100).map(|index| index * step);
        let lens = values.clone().map(|value| Notation::diputs().encode(value).len() as u64);
        checks.push((format!("numerals `encode`, {size} values"), lens.sum()));
        checks.push((format!("numerals `decode`, {size} values"), values.sum()));
    }
    let code_sum: u64 = SEVENS_CODES.iter().copied().map(u64::from).sum();
    checks.extend([
        ("font `encode`".to_owned(), 10 * code_sum),
        ("font `decode`".to_owned(), 10 * (b'0'..=b'9').map(u64::from).sum::<u64>()),
        ("`render`, 10 characters".to_owned(), 100 * u64::from(SEVENS_CODES[9])),
        ("`render`, 1,000 characters".to_owned(), 100 * u64::from(SEVENS_CODES[9])),
    ]);
    checks
}

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (drivers, goldens) = (root.join("benches/emitted"), root.join("tests/goldens"));
    let directory = tempfile::tempdir()?;
    let [rust, c] = ["rust", "c"].map(|name| directory.path().join(name));
    let compile = |compiler: &str, flag: &str, source: &str, output: &Path| {
        run_command(
            Command::new(compiler).arg(flag).arg(drivers.join(source)).arg("-o").arg(output),
        )
    };
    compile("rustc", "-O", "driver.rs", &rust)?;
    compile("cc", "-O2", "driver.c", &c)?;
    let mut python = Command::new("python3");
    let outputs = [
        run_command(&mut Command::new(rust))?,
        run_command(&mut Command::new(c))?,
        run_command(python.arg("-B").arg(drivers.join("driver.py")).env("PYTHONPATH", goldens))?,
        run_command(Command::new("node").arg(drivers.join("driver.ts")))?,
    ];

    println!(
        "| ns a call | {} |\n| --- |{}",
        LANGUAGES.join(" | "),
        " --: |".repeat(LANGUAGES.len())
    );
    for (index, (name, checksum)) in list_checks().into_iter().enumerate() {
        let get_time = |(language, output): (&&str, &String)| match output
            .lines()
            .nth(index)
            .and_then(|line| line.split_once(' '))
        {
            Some((time, found)) if found.parse() == Ok(checksum) => Ok(time.to_owned()),
            _ => Err(io::Error::other(format!("{language}: {name} gives a wrong checksum"))),
        };
        let times: Vec<String> = LANGUAGES.iter().zip(&outputs).map(get_time).try_collect()?;
        println!("| {name} | {} |", times.join(" | "));
    }
    Ok(())
}

/// Returns the standard output.
fn run_command(command: &mut Command) -> io::Result<String> {
    let output =
        command.output().map_err(|error| io::Error::other(format!("{command:?}: {error}")))?;
    match output.status.success() {
        true => Ok(String::from_utf8_lossy_owned(output.stdout)),
        false => Err(io::Error::other(format!(
            "{command:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        ))),
    }
}
