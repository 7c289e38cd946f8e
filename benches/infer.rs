//! Times `numtab infer --file` on the hardest sources that are known, at half the size limit and
//! at the limit. Run it with `cargo bench --bench infer`.

mod common;

use std::time::Instant;
use std::{fs, io};

use numtab::generator::Inference;

use common::program::{self, Program};

const DIGITS: &str = "63,6,91,79,102,109,125,7,127,111";
const NINE_CASES: &str = "{0:63,1:6,2:91,3:79,4:102,5:109,6:125,8:127,9:111,else:1}";

/// A source is a `piece` for 0, 1, 2 and so on, for as long as there is room, and then `end`.
struct Source {
    name: &'static str,
    piece: fn(usize) -> String,
    end: &'static str,
}

/// Two readings of a leading zero are the most work, so each source ends in such a number.
const SOURCES: [Source; 17] = [
    Source { name: "digit keys", piece: |_| "0 1 2 3 4 5 6 7 010 8 9 ".into(), end: "" },
    Source { name: "cycling keys", piece: |n| format!("{},", n % 11), end: "" },
    Source {
        name: "rows of keys",
        piece: |n| format!("{} ", n % 10).repeat(12) + ";",
        end: "FONT",
    },
    Source { name: "bitmap", piece: |n| format!("{},", n * n % 251), end: "FONT" },
    Source { name: "byte string", piece: |n| if n == 0 { "b'" } else { "1" }.into(), end: "'" },
    Source { name: "open brackets", piece: |_| "(".into(), end: "FONT" },
    Source {
        name: "chained defines",
        piece: |n| format!("#define N{n} N{0}|N{0}\n", n + 1),
        end: "",
    },
    Source { name: "definitions", piece: |n| format!("n{n:x}=1;"), end: "FONT" },
    Source { name: "names", piece: |_| "a,".into(), end: "FONT" },
    Source { name: "strings", piece: |n| format!("'{}',", n % 10), end: "FONT" },
    Source { name: "many fonts", piece: |_| format!("[{DIGITS}],"), end: "" },
    Source { name: "many named fonts", piece: named_digit, end: "" },
    Source { name: "stray letters", piece: |_| "f('H',118);\n".into(), end: "FONT" },
    Source { name: "nine cases", piece: |_| NINE_CASES.into(), end: "FONT" },
    Source { name: "stray codes", piece: |_| "64,".into(), end: "FONT" },
    Source { name: "blocks", piece: |_| "{'H':118;}".into(), end: "FONT" },
    Source { name: "additions", piece: |_| "f+[f]+".into(), end: "FONT" },
];

fn named_digit(n: usize) -> String {
    format!("g{n}={};", DIGITS.split(',').nth(n % 10).unwrap_or_default())
}

fn main() -> io::Result<()> {
    if let Some(result) = program::serve_peak_memory() {
        return result;
    }
    let mut texts: Vec<(&str, [String; 2])> = Vec::new();
    let limit = Inference::MAX_SOURCE_LEN;
    texts.extend(
        SOURCES.iter().map(|source| (source.name, [limit / 2, limit].map(|len| source.text(len)))),
    );
    texts.push(("nested brackets", [limit / 2, limit].map(nested)));

    let file = tempfile::NamedTempFile::new()?;
    let numtab = Program::new([env!("CARGO_BIN_EXE_numtab"), "infer", "--file", "-"]);
    println!("| source | 1 MB | 2 MB | peak memory |\n| --- | --: | --: | --: |");
    for (name, sizes) in texts {
        let (mut cells, mut memory) = (String::new(), None);
        for text in sizes {
            fs::write(&file, text)?;
            let start = Instant::now();
            memory = numtab.peak_memory(file.path())?;
            cells += &format!("{:.2} s | ", start.elapsed().as_secs_f64());
        }
        println!("| {name} | {cells}{:.0} MB |", memory.unwrap_or_default() as f64 / 1e6);
    }
    Ok(())
}

impl Source {
    fn text(&self, len: usize) -> String {
        let end = self.end.replace("FONT", &format!(";f=[{DIGITS}]")) + ";010";
        let mut text = String::new();
        for piece in (0..).map(self.piece) {
            if text.len() + piece.len() + end.len() > len {
                break;
            }
            text += &piece;
        }
        text + &end
    }
}

fn nested(len: usize) -> String {
    let depth = len / 2 - DIGITS.len();
    format!("{}{DIGITS}{};010", "[".repeat(depth), "]".repeat(depth))
}
