//! The calls that the benchmark times, each with the result that it must give.

use std::path::{Path, PathBuf};
use std::{fs, io, iter};

use itertools::Itertools;
use numtab::generator::{Emit, Language, Table};

use crate::common::inputs::Input;
use crate::common::oracle::published::{DIPUTS_EXAMPLES, DIPUTS_MAX_VALUE, SEVENS_EXAMPLE};
use crate::common::oracle::{Display, Notation};
use crate::common::program::Program;

const LARGE_NUMBER_COUNT: u64 = 50_000;

/// How many other inputs stand beside a failed test, and the size of each.
const OTHER_INPUT_COUNT: usize = 2000;
const OTHER_INPUT_LEN: usize = 330_000;

type ListJobs = fn(&Workspace) -> io::Result<Vec<Job>>;

/// The groups that need none of the large inputs.
pub const OTHER_GROUPS: [(&str, ListJobs); 5] = [
    ("1 number", |workspace| workspace.list_conversion_jobs(1)),
    ("50,000 numbers", |workspace| workspace.list_conversion_jobs(LARGE_NUMBER_COUNT)),
    ("tables", Workspace::list_table_jobs),
    ("suites", Workspace::list_suite_jobs),
    ("2,000 other inputs", Workspace::list_failure_jobs),
];

pub struct Job {
    pub name: String,
    pub stdin: PathBuf,
    arguments: Vec<String>,
    exit_code: i32,
    expected: Expected,
}

enum Expected {
    /// The whole standard output.
    Stdout(Vec<u8>),
    /// A part of the standard output or the standard error.
    Text(String),
}

impl Job {
    pub fn build_program(&self, numtab: &str) -> Program {
        let words = iter::once(numtab).chain(self.arguments.iter().map(String::as_str));
        Program::new(words).expect_exit_code(self.exit_code)
    }

    pub fn verify_program(&self, program: &Program) -> io::Result<bool> {
        let output = program.capture_output(&self.stdin)?;
        let is_right = match &self.expected {
            Expected::Stdout(expected) => output.stdout == *expected,
            Expected::Text(text) => [&output.stdout, &output.stderr]
                .iter()
                .any(|stream| String::from_utf8_lossy(stream).contains(text)),
        };
        Ok(is_right && output.status.code() == Some(self.exit_code))
    }

    fn expect_failure(self) -> Job {
        Job { exit_code: 1, ..self }
    }
}

fn expect_text(text: &str) -> Expected {
    Expected::Text(text.to_owned())
}

/// The name, problem and text of a statement's example for each problem, and of each large input.
pub fn list_inputs(large_inputs: &[Input]) -> io::Result<Vec<(String, &'static str, Vec<u8>)>> {
    let small = [("diputs", DIPUTS_EXAMPLES[5].0), ("sevens", SEVENS_EXAMPLE.0)];
    let small = small.map(|(problem, text)| Ok((format!("{problem}-small"), problem, text.into())));
    let read = |input: &Input| Ok((input.name.clone(), input.problem, fs::read(&input.path)?));
    small.into_iter().chain(large_inputs.iter().map(read)).collect()
}

/// A directory for the jobs' files.
pub struct Workspace {
    directory: PathBuf,
    /// The solver that `stress` and `judge` run.
    numtab: String,
}

impl Workspace {
    pub fn new(directory: PathBuf, numtab: &str) -> io::Result<Workspace> {
        let workspace = Workspace { directory, numtab: numtab.to_owned() };
        workspace.write_file("empty", b"")?;
        Ok(workspace)
    }

    fn write_file(&self, name: &str, contents: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.directory.join(name);
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        fs::write(path, contents)
    }

    /// `call` is split at spaces. In it, `@name` is a file of the workspace, and `NUMTAB` the solver.
    fn build_job(&self, name: &str, call: &str, stdin: &str, expected: Expected) -> Job {
        let expand = |word: &str| match word.strip_prefix('@') {
            Some(name) => self.directory.join(name).display().to_string(),
            None => word.replace("NUMTAB", &self.numtab),
        };
        let arguments = call.split(' ').map(expand).collect();
        let stdin = self.directory.join(stdin);
        Job { name: name.to_owned(), stdin, arguments, exit_code: 0, expected }
    }

    /// The commands that take one problem input. The first is the solver.
    pub fn list_input_jobs(&self, problem: &str, text: &[u8]) -> io::Result<Vec<Job>> {
        let answer = match problem {
            "diputs" => Notation::diputs().solve(text),
            _ => Display::SEVENS.solve(text).0.into_bytes(),
        };
        let mut wrong = answer.clone();
        wrong[answer.trim_ascii_end().len() - 1] = b'?';
        self.write_file("input", text)?;
        self.write_file("answer", &answer)?;
        self.write_file("right", &answer)?;
        self.write_file("crlf", replace_byte(&answer, b'\n', b"\r\n"))?;
        self.write_file("wrong", wrong)?;

        let solve = |name: &str, stdin: &str| {
            self.build_job(name, problem, stdin, Expected::Stdout(answer.clone()))
        };
        let check = |name: &str, output: &str, verdict: &str| {
            let call = format!("check {problem} @input @{output} @answer");
            self.build_job(name, &call, "empty", expect_text(verdict))
        };
        let validate = format!("validate {problem}");
        let mut jobs = vec![
            solve("solve", "input"),
            check("check, right", "right", "ok "),
            check("check, CRLF", "crlf", "ok "),
            check("check, wrong at the end", "wrong", "wrong answer line").expect_failure(),
            self.build_job("validate", &validate, "input", Expected::Stdout(Vec::new())),
        ];
        if problem == "diputs" {
            let count = format!("\n{} numbers: ", Notation::diputs().list_values(text).len());
            jobs.push(self.build_job("explain", "explain diputs", "input", expect_text(&count)));
            return Ok(jobs);
        }
        for (name, byte, replacement) in [
            ("solve, blanks around +", b'+', " + "),
            ("solve, no =", b'=', ""),
            ("solve, blank lines", b'\n', "\n\n"),
        ] {
            self.write_file(name, replace_byte(text, byte, replacement.as_bytes()))?;
            jobs.push(solve(name, name));
        }
        Ok(jobs)
    }

    fn list_conversion_jobs(&self, count: u64) -> io::Result<Vec<Job>> {
        // Short numerals keep the arguments within the system's limit on their size.
        let values = (0..count).map(|index| index * 7919 % 100_000.min(DIPUTS_MAX_VALUE));
        let decimals = values.clone().map(|value| format!("{value}\n")).join("");
        self.write_file("decimals", &decimals)?;
        let numeral = |value| String::from_utf8_lossy_owned(Notation::diputs().encode(value));
        let numerals = values.clone().map(|value| numeral(value) + "\n").join("");
        let triplets = values.map(|value| Display::SEVENS.encode(value) + "\n").join("");

        let mut jobs = Vec::new();
        for (problem, encoded) in [("diputs", numerals), ("sevens", triplets)] {
            let file = format!("{problem}.toml");
            self.write_file(&file, load_builtin(problem).to_toml())?;
            self.write_file(problem, &encoded)?;
            for (command, stdin, input, output) in [
                ("encode", "decimals", &decimals, &encoded),
                ("decode", problem, &encoded, &decimals),
            ] {
                let arguments = input.lines().join(" ");
                for (name, operands) in [
                    (format!("{problem}, arguments"), format!("{problem} -- {arguments}")),
                    (format!("{problem}, stdin"), problem.to_owned()),
                    (format!("{file}, stdin"), format!("@{file}")),
                ] {
                    let (name, call) =
                        (format!("{command} {name}"), format!("{command} {operands}"));
                    jobs.push(self.build_job(
                        &name,
                        &call,
                        stdin,
                        Expected::Stdout(output.clone().into()),
                    ));
                }
            }
        }
        Ok(jobs)
    }

    fn list_table_jobs(&self) -> io::Result<Vec<Job>> {
        let mut jobs = Vec::new();
        let mut add = |call: &str, text: &str| {
            jobs.push(self.build_job(call, call, "empty", expect_text(text)));
        };
        add("--version", "numtab ");
        for name in ["hex", "ascii"] {
            let table = load_builtin(name);
            for &language in Language::ALL {
                let code = Emit::new(&table, language).render().map_err(io::Error::other)?;
                // The second line has the command.
                let body = code.split_inclusive('\n').skip(2).join("");
                add(&format!("emit {name} --lang {}", language.name()), &body);
                self.write_file(&format!("{name}.{}", language.name()), code)?;
            }
            add(&format!("emit {name} --lang c -o @{name}.c --check"), "");
            add(&format!("show {name}"), &table.draw());
            add(&format!("infer --file @{name}.c"), "A = \"abcefg\"");
        }
        add("submission diputs --lang rust", "fn main()");
        add("submission sevens --lang c", "int main(");
        add("completions bash", "_numtab()");
        Ok(jobs)
    }

    fn list_suite_jobs(&self) -> io::Result<Vec<Job>> {
        let calls = ["sevens", "diputs"].into_iter().flat_map(|problem| {
            [
                (format!("generate {problem} --out @{problem}-suite --force"), "wrote "),
                (format!("package {problem} --out @{problem}-package --force"), "wrote a package"),
                (format!("judge {problem} @{problem}-suite -- NUMTAB {problem}"), "\npassed "),
                (format!("stress {problem} -- NUMTAB {problem}"), "ok: passed all"),
            ]
        });
        let build = |(call, text): (String, &str)| {
            self.build_job(&call.split(' ').take(2).join(" "), &call, "empty", expect_text(text))
        };
        Ok(calls.map(build).collect())
    }

    fn list_failure_jobs(&self) -> io::Result<Vec<Job>> {
        self.write_file("failure/a.in", "1\n")?;
        self.write_file("other", "text 12 ,.\n".repeat(OTHER_INPUT_LEN / 11))?;
        for index in 0..OTHER_INPUT_COUNT {
            let link = self.directory.join(format!("failure/{index}.txt"));
            fs::hard_link(self.directory.join("other"), link)?;
        }
        let count = expect_text(&format!("\n{OTHER_INPUT_COUNT} other "));
        let job =
            self.build_job("judge after a failure", "judge diputs @failure -- cat", "empty", count);
        Ok(vec![job.expect_failure()])
    }
}

fn load_builtin(name: &str) -> Table {
    Table::builtin(name).expect("the table is built in")
}

fn replace_byte(text: &[u8], byte: u8, replacement: &[u8]) -> Vec<u8> {
    text.split(|&other| other == byte).collect_vec().join(replacement)
}
