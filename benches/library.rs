//! Times each public function of the library, on small and large arguments, and verifies its results.
//! Run it with `cargo bench --bench library`.

mod common;

use std::fmt::Debug;
use std::hint::black_box;
use std::time::Instant;
use std::{io, iter};

use itertools::Itertools;
use numtab::generator::{Emit, Inference, Language, Table};
use numtab::tables::sevens::TRIPLETS;
use numtab::{diputs, sevens};

use common::inputs;
use common::oracle::published::{DIPUTS_EXAMPLES, DIPUTS_MAX_VALUE, SEVENS_EXAMPLE};
use common::oracle::{Display, Notation};
use common::program::interleave;

const ROUND_COUNT: u32 = 31;

/// So many different arguments keep the branch predictor from learning them.
const VALUE_COUNT: usize = 20_000;

/// A function and its arguments. The closure returns the seconds for one call.
struct Job<'a>(String, Box<dyn Fn() -> f64 + 'a>);

/// Checks that `function` gives each of `expected` for its argument, and returns a job that times it.
fn verify_job<'a, Argument, Output: PartialEq + Debug>(
    name: &str,
    arguments: &'a [Argument],
    expected: impl IntoIterator<Item = Output>,
    function: impl Fn(&'a Argument) -> Output + 'a,
) -> Job<'a> {
    assert!(arguments.iter().map(&function).eq(expected), "{name} gives a wrong result");
    let measure = move || {
        let start = Instant::now();
        for argument in arguments {
            black_box(function(black_box(argument)));
        }
        start.elapsed().as_secs_f64() / arguments.len() as f64
    };
    Job(name.to_owned(), Box::new(measure))
}

/// Times `jobs` in one interleaved run, and prints a row for each.
fn measure_group(arguments: &str, jobs: &[Job<'_>]) -> io::Result<()> {
    let times = interleave(jobs, ROUND_COUNT, |Job(_, measure)| Ok(measure()))?;
    for (Job(name, _), own) in iter::zip(jobs, &times) {
        let (nanoseconds, ratio) = (own.median() * 1e9, own.ratio_to(&times[0]));
        println!("| {arguments} | {name} | {nanoseconds:.1} | {ratio:.2} |");
    }
    Ok(())
}

fn main() -> io::Result<()> {
    println!("| arguments | function | ns a call | of the first row |\n| --- | --- | --: | --: |");
    let mut random = oorandom::Rand64::new(436);
    for (name, min, max) in [("2 digits", 2, 2), ("1 to 9 digits", 1, 9), ("9 digits", 9, 9)] {
        let values = iter::repeat_with(|| {
            let limit = 10u64.pow(random.rand_range(min..max + 1) as u32);
            random.rand_range(0..limit.min(DIPUTS_MAX_VALUE + 1))
        });
        measure_conversions(name, &values.take(VALUE_COUNT).collect_vec())?;
    }

    measure_diputs_text("diputs-small", DIPUTS_EXAMPLES[5].0.as_bytes())?;
    measure_sevens_text("sevens-small", SEVENS_EXAMPLE.0.as_bytes())?;
    let directory = tempfile::tempdir()?;
    inputs::write(directory.path(), 1, 1)?;
    for input in inputs::find(directory.path())? {
        let measure =
            if input.problem == "diputs" { measure_diputs_text } else { measure_sevens_text };
        measure(&input.name, &std::fs::read(&input.path)?)?;
    }
    ["hex", "ascii"].into_iter().try_for_each(measure_generator)
}

/// The plain way to decode, which `sevens::decode` must beat.
fn decode_by_linear_search(text: &str) -> Option<u64> {
    text.as_bytes().chunks(3).try_fold(0, |value, triplet| {
        Some(10 * value + TRIPLETS.iter().position(|known| known == triplet)? as u64)
    })
}

fn measure_conversions(name: &str, values: &[u64]) -> io::Result<()> {
    let encode_numeral =
        |&value: &u64| String::from_utf8_lossy_owned(Notation::diputs().encode(value));
    let numerals = values.iter().map(encode_numeral).collect_vec();
    let triplets = values.iter().map(|&value| Display::SEVENS.encode(value)).collect_vec();
    let [numerals_table, font] = ["diputs", "sevens"].map(load_builtin);
    let decoded = || values.iter().copied().map(Some);
    let encoded = |texts: &[String]| texts.iter().cloned().map(Some).collect_vec();
    let last_digits = values.iter().map(|value| Some((value % 10) as u8));
    let get_last_digit = |text: &String| sevens::digit(*text.as_bytes().last_chunk()?);
    let decode_numeral = |text: &String| diputs::decode(text).ok().map(u64::from);
    let jobs = [
        verify_job("a linear search", &triplets, decoded(), |text| decode_by_linear_search(text)),
        verify_job("sevens::decode", &triplets, decoded(), |text| sevens::decode(text).ok()),
        verify_job("sevens::digit", &triplets, last_digits, get_last_digit),
        verify_job("sevens::encode", values, triplets.clone(), |&value| sevens::encode(value)),
        verify_job("diputs::decode", &numerals, decoded(), decode_numeral),
        verify_job("diputs::encode", values, encoded(&numerals), |&it| {
            diputs::encode(it as u32).ok()
        }),
        verify_job("Table::decode, font", &triplets, decoded(), |text| font.decode(text).ok()),
        verify_job("Table::encode, font", values, encoded(&triplets), |&it| font.encode(it).ok()),
        verify_job("Table::decode, numerals", &numerals, decoded(), |it| {
            numerals_table.decode(it).ok()
        }),
        verify_job("Table::encode, numerals", values, encoded(&numerals), |&it| {
            numerals_table.encode(it).ok()
        }),
    ];
    measure_group(name, &jobs)
}

fn measure_diputs_text(name: &str, text: &[u8]) -> io::Result<()> {
    let answer = Notation::diputs().solve(text);
    let solve = |text: &&[u8]| {
        let mut output = Vec::with_capacity(answer.len());
        diputs::solve(*text, &mut output).ok().map(|()| output)
    };
    let sum: u64 = Notation::diputs().list_values(text).iter().sum();
    let sum_values = |text: &&[u8]| diputs::numbers(text).map(|it| u64::from(it.value)).sum();
    let string = String::from_utf8_lossy(text).into_owned();
    let utf16 =
        [iter::once(0xFEFF).chain(string.encode_utf16()).flat_map(u16::to_le_bytes).collect_vec()];
    let texts = [text];
    let jobs = [
        verify_job("diputs::solve", &texts, [Some(answer.clone())], solve),
        verify_job("diputs::numbers", &texts, [sum], sum_values),
        verify_job("diputs::utf16_text", &utf16, [Ok(Some(string))], |it| diputs::utf16_text(it)),
    ];
    measure_group(name, &jobs)
}

fn measure_sevens_text(name: &str, text: &[u8]) -> io::Result<()> {
    let answer = Display::SEVENS.solve(text).0.into_bytes();
    let solve = |text: &&[u8]| {
        let mut output = Vec::with_capacity(answer.len());
        sevens::solve(*text, &mut output).ok().map(|()| output)
    };
    measure_group(name, &[verify_job("sevens::solve", &[text], [Some(answer.clone())], solve)])
}

/// Each result is verified by the code of A, which is 0x77 in both fonts.
fn measure_generator(name: &str) -> io::Result<()> {
    const CODE: Option<u8> = Some(0x77);
    let table = load_builtin(name);
    let file = table.to_toml();
    let emit = Emit::new(&table, Language::C);
    let source = emit.render().map_err(io::Error::other)?;
    let line = source.lines().position(|line| line.contains("0x3F,")).unwrap_or(0) + 1;
    let get_code = |found: Result<Inference, _>| found.ok().and_then(|it| it.table.code("A"));
    let checks: [(&str, &dyn Fn() -> bool); 14] = [
        ("Table::parse", &|| Table::parse(file.as_bytes()).is_ok_and(|it| it.code("A") == CODE)),
        ("Table::builtin", &|| load_builtin(name).code("A") == CODE),
        ("Table::builtins", &|| Table::builtins().any(|(known, _)| known == name)),
        ("Table::code", &|| table.code(black_box("A")) == CODE),
        ("Table::glyphs", &|| table.glyphs().contains(&("A", 0x77))),
        ("Table::rewired", &|| {
            table.rewired(None, Some(true)).is_ok_and(|it| it.code("A") == Some(!0x77))
        }),
        ("Table::to_toml", &|| table.to_toml().contains("A = \"abcefg\"")),
        ("Table::draw", &|| table.draw().contains("77")),
        ("Table::draw_text", &|| table.draw_text("A1", None).is_ok_and(|it| it.contains("77"))),
        ("Emit::render", &|| emit.render().is_ok_and(|it| it.contains("0x77"))),
        ("Emit::is_current", &|| emit.is_current(&source) == Ok(true)),
        ("Inference::from_source", &|| get_code(Inference::from_source(source.as_bytes())) == CODE),
        ("Inference::from_source_line", &|| {
            get_code(Inference::from_source_line(source.as_bytes(), line)) == CODE
        }),
        ("Inference::from_codes", &|| get_code(Inference::from_codes(&source)) == CODE),
    ];
    let jobs =
        checks.map(|(name, check)| verify_job(name, &[(); 10], [true; 10], move |()| check()));
    measure_group(name, &jobs)
}

fn load_builtin(name: &str) -> Table {
    Table::builtin(name).expect("the table is built in")
}
