//! Times every command as a whole process, on small and large inputs, after verifying its result.
//! Run it with `cargo bench --bench commands`; `-- --help` lists the options.

#[path = "../common/mod.rs"]
mod common;
mod jobs;

use std::io;
use std::path::{Path, PathBuf};

use clap::Parser;
use itertools::Itertools;

use common::inputs;
use common::program::{Feed, Program, interleave};
use jobs::{Job, Workspace};

/// A group of jobs that take this long together gets at most [`SLOW_ROUND_COUNT`] rounds.
const SLOW_SECONDS: f64 = 0.2;
const SLOW_ROUND_COUNT: u32 = 5;

#[derive(Parser)]
struct Options {
    /// Use every diputs-*.in and sevens-*.in in this directory as the large inputs
    #[arg(long)]
    inputs: Option<PathBuf>,
    /// The seed of the generated inputs
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How often each command is timed
    #[arg(long, default_value_t = 101, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// The binary to time
    #[arg(long, default_value = env!("CARGO_BIN_EXE_numtab"))]
    numtab: String,
    /// Another numtab, such as an older release, to compare with
    #[arg(long)]
    old: Option<String>,
    /// Time only the groups whose name has this text
    #[arg(long, default_value = "")]
    only: String,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    let directory = tempfile::tempdir()?;
    if options.inputs.is_none() {
        inputs::write(directory.path(), options.seed, 1)?;
    }
    let large_inputs = inputs::find(options.inputs.as_deref().unwrap_or(directory.path()))?;
    let workspace = Workspace::new(directory.path().join("work"), &options.numtab)?;

    println!(
        "| input | command | ms | of the first row | of old |\n| --- | --- | --: | --: | --: |"
    );
    for (name, problem, text) in jobs::list_inputs(&large_inputs)? {
        if name.contains(&options.only) {
            measure_group(&options, &name, &workspace.list_input_jobs(problem, &text)?)?;
        }
    }
    for (name, list_jobs) in jobs::OTHER_GROUPS {
        if name.contains(&options.only) {
            measure_group(&options, name, &list_jobs(&workspace)?)?;
        }
    }
    Ok(())
}

/// Verifies `jobs`, times them in one interleaved run, and prints a row for each.
fn measure_group(options: &Options, group_name: &str, jobs: &[Job]) -> io::Result<()> {
    let mut runs: Vec<(Program, &Path)> = Vec::new();
    for job in jobs {
        let program = job.build_program(&options.numtab);
        if !job.verify_program(&program)? {
            return Err(io::Error::other(format!(
                "{group_name}: {} gives a wrong result",
                job.name
            )));
        }
        runs.push((program, &job.stdin));
    }
    // An older release may lack a feature. Its run is then left out.
    let mut old_indices = vec![None; jobs.len()];
    for (old, (job, old_index)) in options.old.iter().cycle().zip(jobs.iter().zip(&mut old_indices))
    {
        let program = job.build_program(old);
        if job.verify_program(&program)? {
            *old_index = Some(runs.len());
            runs.push((program, &job.stdin));
        }
    }

    let measure = |(program, stdin): &(Program, &Path)| program.time(Feed::File(stdin));
    let trial_seconds: f64 = runs.iter().map(measure).sum::<io::Result<f64>>()?;
    let max_round_count = (f64::from(options.runs) * SLOW_SECONDS / trial_seconds) as u32;
    let times =
        interleave(&runs, options.runs.min(max_round_count.max(SLOW_ROUND_COUNT)), measure)?;
    for ((job, own), old_index) in jobs.iter().zip(&times).zip(old_indices) {
        let of_old = old_index.map(|index| own.ratio_to(&times[index]));
        let figures = [Some(own.median() * 1e3), Some(own.ratio_to(&times[0])), of_old];
        let cells = figures.map(|figure| figure.map_or("-".to_owned(), |it| format!("{it:.2}")));
        println!("| {group_name} | {} | {} |", job.name, cells.iter().format(" | "));
    }
    Ok(())
}
