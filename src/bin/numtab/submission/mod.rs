//! A solver as one source file, to paste into a judge.

#[cfg(test)]
mod bundler;

use numtab::generator::{Emit, Language, Table};

use crate::problem::Problem;

/// The C function `solve`, which needs the table's header before it.
pub const C_DIPUTS_SOLVER: &str = include_str!("templates/diputs.c");

/// A whole Rust program for `problem`, which `build.rs` has bundled from the library's own source.
pub fn rust(problem: Problem) -> &'static str {
    match problem {
        Problem::Diputs => include_str!(concat!(env!("OUT_DIR"), "/diputs_submission.rs")),
        Problem::Sevens => include_str!(concat!(env!("OUT_DIR"), "/sevens_submission.rs")),
    }
}

/// A whole C program for `problem`: the header that `emit` writes, and a plain `main` that uses it.
pub fn c(problem: Problem) -> String {
    let main = match problem {
        Problem::Diputs => [C_DIPUTS_SOLVER, include_str!("templates/diputs_main.c")].join("\n"),
        Problem::Sevens => include_str!("templates/sevens.c").to_owned(),
    };
    c_header(problem, &["numtab", "submission", problem.name(), "--lang", "c"]) + "\n" + &main
}

/// The problem's table in C, for the start of a file that `command` writes.
pub fn c_header(problem: Problem, command: &[&str]) -> String {
    let table = Table::builtin(problem.name()).expect("each problem has a built-in table");
    let emit = Emit::new(&table, Language::C).regenerate_with(command.iter().copied());
    emit.render().expect("every table can be written in C")
}
