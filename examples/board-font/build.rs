use std::{env, error::Error, fs, path::Path};

use numtab::generator::{Emit, Language, Table};

fn main() {
    println!("cargo::rerun-if-changed=board.toml");
    if let Err(error) = write_font() {
        println!("cargo::error={error}");
    }
}

fn write_font() -> Result<(), Box<dyn Error>> {
    let file = fs::read("board.toml").map_err(|error| format!("board.toml: {error}"))?;
    let table = Table::parse(&file)
        .map_err(|error| format!("board.toml:{}: {}", error.line(), error.message()))?;
    for warning in table.warnings() {
        println!("cargo::warning=board.toml:{}: {}", warning.line(), warning.message());
    }
    let code = Emit::new(&table, Language::Rust).order("edpcgbfa").prefix("board_font").render()?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("font.rs"), code)?;
    Ok(())
}
