//! Turns the files in `tables/` into the constants that the solvers run on, and for the binary
//! bundles each solver into a submission.

#[cfg(feature = "cli")]
#[path = "src/bin/numtab/submission/bundler/mod.rs"]
mod bundler;
#[path = "src/generator/constants/mod.rs"]
mod constants;
#[path = "src/generator/table/mod.rs"]
#[allow(dead_code, reason = "the library uses the rest")]
mod table;

use std::path::{Path, PathBuf};
use std::{env, fs};

use table::{Model, ParseError, Parsed};

fn main() {
    if let Err(message) = generate_files() {
        println!("cargo::error={message}");
    }
}

fn generate_files() -> Result<(), String> {
    println!("cargo::rerun-if-changed=tables");
    let path = Path::new("tables/diputs.toml");
    let Model::Numerals(diputs) = load(path)?.model else {
        return Err(at_start(path, "the kind must be \"numerals\""));
    };
    let diputs_constants =
        constants::diputs::render(&diputs).map_err(|cause| at_start(path, &cause))?;
    write("diputs.rs", &diputs_constants)?;

    let path = Path::new("tables/sevens.toml");
    let Model::Segments(sevens) = load(path)?.model else {
        return Err(at_start(path, "the kind must be \"segments\""));
    };
    let sevens_constants =
        constants::sevens::render(&sevens).map_err(|cause| at_start(path, &cause))?;
    write("sevens.rs", &sevens_constants)?;
    write("sevens_map.rs", &constants::sevens::render_map(&sevens))?;

    // The generator embeds the other tables as they are, so a slip in one stops the build too.
    for path in list_table_files()? {
        for warning in load(&path)?.warnings {
            println!("cargo::warning={}", at_line(&path, &warning));
        }
    }
    #[cfg(feature = "cli")]
    write_submissions(&diputs_constants, &sevens_constants)?;
    Ok(())
}

#[cfg(feature = "cli")]
fn write_submissions(diputs_constants: &str, sevens_constants: &str) -> Result<(), String> {
    use bundler::Solver;

    // The library looks digits up in a phf map, which a submission cannot depend on.
    const DIGIT_LOOKUP: &str = "use self::solver::portable::quick_digit as digit;";
    println!("cargo::rerun-if-changed=src/cpu");
    for solver in [
        Solver { name: "diputs", constants: diputs_constants, parent_items: "" },
        Solver { name: "sevens", constants: sevens_constants, parent_items: DIGIT_LOOKUP },
    ] {
        println!("cargo::rerun-if-changed=src/{}/solver", solver.name);
        let source = bundler::bundle_solver(Path::new("src"), &solver)?;
        write(&format!("{}_submission.rs", solver.name), &source)?;
    }
    Ok(())
}

fn list_table_files() -> Result<Vec<PathBuf>, String> {
    let entries = fs::read_dir("tables").map_err(|error| format!("tables: {error}"))?;
    let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    // An editor's lock file is a link to nothing.
    files.retain(|path| path.is_file() && path.extension().is_some_and(|found| found == "toml"));
    files.sort();
    Ok(files)
}

fn load(path: &Path) -> Result<Parsed, String> {
    let file = fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Model::parse(&file).map_err(|error| at_line(path, &error))
}

fn at_line(path: &Path, found: &ParseError) -> String {
    format!("{}:{}: {}", path.display(), found.line(), found.message())
}

fn at_start(path: &Path, cause: &str) -> String {
    format!("{}:1: {cause}", path.display())
}

fn write(name: &str, code: &str) -> Result<(), String> {
    let path = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join(name);
    fs::write(&path, code).map_err(|error| format!("{}: {error}", path.display()))
}
