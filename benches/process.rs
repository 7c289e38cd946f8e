//! Times whole processes against `cat` and any peers, in interleaved runs.
//! `docs/performance.md` gives the method; `cargo bench -- --help` the options.

mod common;

use std::io;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use itertools::Itertools;

use common::inputs::{self, Input};
use common::program::{self, Feed, Program};

const CAT: usize = 0;
const NUMTAB: usize = 1;
const PEER: usize = 2;

fn options() -> ArgMatches {
    let option = |name: &'static str, value: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name(value).help(help)
    };
    let number = |name, default, help| {
        option(name, "N", help).default_value(default).value_parser(value_parser!(u32).range(1..))
    };
    Command::new("cargo bench --")
        .args([
            option("inputs", "DIR", "Time every diputs-*.in and sevens-*.in here")
                .value_parser(value_parser!(PathBuf)),
            number("seed", "1", "The seed of the generated inputs"),
            number("scale", "1", "Their size, in judge's limits"),
            number("runs", "301", "How often each program is timed on each input"),
            option("numtab", "PATH", "The binary to time")
                .default_value(env!("CARGO_BIN_EXE_numtab")),
            option("old", "PATH", "Another numtab, such as an older release, as both peers")
                .conflicts_with_all(["diputs-peer", "sevens-peer"]),
            option("diputs-peer", "COMMAND", "Another Diputs solver; split at spaces"),
            option("sevens-peer", "COMMAND", "Another Sevens solver; split at spaces"),
            Arg::new("pipe")
                .long("pipe")
                .action(ArgAction::SetTrue)
                .help("Feed the input through a pipe"),
            // Cargo passes this.
            Arg::new("bench").long("bench").action(ArgAction::SetTrue).hide(true),
        ])
        .get_matches()
}

fn main() -> io::Result<()> {
    if let Some(result) = program::serve_peak_memory() {
        return result;
    }
    let options = options();
    let number = |name: &str| options.get_one::<u32>(name).copied().unwrap_or(1);
    let scratch = tempfile::tempdir()?;
    let folder = options.get_one::<PathBuf>("inputs");
    if folder.is_none() {
        inputs::write(scratch.path(), number("seed"), number("scale"))?;
    }
    let mut speedups: Vec<f64> = Vec::new();

    println!("A Diputs cell has the figure for an odd count, and then that for an even one.\n");
    println!(
        "| input | bytes | answer, KB | cat, ms | numtab, ms | of cat | peak, MB | peer, ms | peer / numtab |"
    );
    println!("| --- |{}", " --: |".repeat(8));
    for input in inputs::find(folder.map_or(scratch.path(), PathBuf::as_path))? {
        let row = Row::measure(&input, &options)
            .map_err(|error| io::Error::other(format!("{}: {error}", input.path.display())))?;
        println!("| {} | {} |", input.name, row.cells.iter().format(" | "));
        speedups.extend(row.speedups);
    }
    if !speedups.is_empty() {
        let mean = speedups.iter().product::<f64>().powf(1.0 / speedups.len() as f64);
        println!("\nGeometric mean of peer / numtab over {} cases: {mean:.2}x", speedups.len());
    }
    Ok(())
}

/// The figures of one input.
struct Row {
    cells: Vec<String>,
    /// The peer's time over numtab's, for each case.
    speedups: Vec<f64>,
}

impl Row {
    /// Checks the answers to each case of `input`, and then times them all in one race.
    fn measure(input: &Input, options: &ArgMatches) -> io::Result<Row> {
        let programs = programs(input.problem, options);
        let cases = input.cases()?;
        for (case, program) in cases.iter().cartesian_product(&programs[NUMTAB..]) {
            program.check(case.file.path(), &case.answer)?;
        }
        let feeds = cases.iter().map(|case| match options.get_flag("pipe") {
            true => Feed::Pipe(&case.text),
            false => Feed::File(case.file.path()),
        });
        let rounds = options.get_one("runs").copied().unwrap_or(1);
        let times = program::race(&programs, &feeds.collect_vec(), rounds)?;

        let milliseconds = |program: usize| {
            times.iter().filter_map(move |times| Some(times.get(program)?.median() * 1e3))
        };
        let ratios = |over: usize, under: usize| {
            times.iter().filter_map(move |times| Some(times.get(over)?.ratio_to(&times[under])))
        };
        let peaks: Vec<Option<u64>> = cases
            .iter()
            .map(|case| programs[NUMTAB].peak_memory(case.file.path()))
            .try_collect()?;
        let cells = vec![
            cases[0].text.len().to_string(),
            cell(0, cases.iter().map(|case| case.answer.len() as f64 / 1e3)),
            cell(2, milliseconds(CAT).take(1)),
            cell(2, milliseconds(NUMTAB)),
            cell(2, ratios(NUMTAB, CAT)),
            cell(1, peaks.into_iter().flatten().map(|bytes| bytes as f64 / 1e6)),
            cell(2, milliseconds(PEER)),
            cell(2, ratios(PEER, NUMTAB)),
        ];
        Ok(Row { cells, speedups: ratios(PEER, NUMTAB).collect() })
    }
}

/// `cat`, numtab and any peer, at [`CAT`], [`NUMTAB`] and [`PEER`].
fn programs(problem: &str, options: &ArgMatches) -> Vec<Program> {
    let text = |name: &str| options.get_one::<String>(name).map(String::as_str);
    let mut programs =
        vec![Program::new(["cat"]), Program::new(text("numtab").into_iter().chain([problem]))];
    programs
        .extend(text(&format!("{problem}-peer")).map(|command| Program::new(command.split(' '))));
    programs.extend(text("old").map(|path| Program::new([path, problem])));
    programs
}

fn cell(decimals: usize, figures: impl Iterator<Item = f64>) -> String {
    let text = figures.map(|figure| format!("{figure:.decimals$}")).join(" / ");
    if text.is_empty() { "-".to_owned() } else { text }
}
