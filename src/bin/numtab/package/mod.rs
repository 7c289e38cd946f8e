//! An ICPC problem package, all but its statement. It is text alone, and needs no numtab to run.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::problem::{MAX_SUM, MAX_TEST_LEN, MEMORY_LIMIT_MIB, Problem, in_seconds};
use crate::submission;
use crate::testgen::suite::suite;

/// The path of each file within the package, and its contents.
pub fn files(problem: Problem, seed: u64, time_limit: Duration) -> Vec<(PathBuf, Vec<u8>)> {
    let sources = [
        ("problem.yaml", include_str!("problem.yaml").replace("@memory@", MEMORY_LIMIT_MIB)),
        ("domjudge-problem.ini", format!("timelimit = {}\n", in_seconds(time_limit))),
        ("input_validators/validate.c", validator(problem)),
        ("output_validators/compare/compare.c", include_str!("compare.c").to_owned()),
        // The Rust submission needs Rust 1.78, which not every host has.
        ("submissions/accepted/plain.c", submission::c(problem)),
        ("submissions/wrong_answer/echo.c", include_str!("echo.c").to_owned()),
    ];
    let tests = suite(problem, seed, true).into_iter().flat_map(|test| {
        let directory = Path::new(if test.is_example() { "data/sample" } else { "data/secret" });
        test.into_files(problem, "ans").map(|(name, contents)| (directory.join(name), contents))
    });
    sources.into_iter().map(|(path, text)| (path.into(), text.into_bytes())).chain(tests).collect()
}

/// `numtab validate --protocol icpc`, in C.
fn validator(problem: Problem) -> String {
    let header =
        submission::c_header(problem, &["numtab", "package", problem.name(), "--out", "DIR"]);
    let parts = match problem {
        Problem::Diputs => [
            format!("#define MAX_TEST_LEN {MAX_TEST_LEN}\n\n{}", submission::C_DIPUTS_SOLVER),
            include_str!("validate_diputs.c").to_owned(),
        ],
        Problem::Sevens => {
            [format!("#define MAX_SUM {MAX_SUM}\n"), include_str!("validate_sevens.c").to_owned()]
        }
    };
    format!("{header}\n{}", parts.join("\n"))
}
