//! Memory on large inputs. How time grows is the benchmark's business: `cargo bench -- --scale 10`.

#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::process::Stdio;

use crate::common::published::DIPUTS_MAX_VALUE;
use crate::common::{NUMTAB, Ran, Scratch, run, spell};

const MB: usize = 1_000_000;

fn write_input(scratch: &Scratch, len: usize, piece: impl Fn(usize) -> String) {
    let mut file = BufWriter::new(File::create(scratch.path("input")).unwrap());
    let (mut index, mut written) = (0, 0);
    while written < len {
        let text = piece(index);
        file.write_all(text.as_bytes()).unwrap();
        (index, written) = (index + 1, written + text.len());
    }
}

/// The solver's peak memory, in bytes, as it last stood while there was output left to read.
fn peak_memory(scratch: &Scratch, problem: &str) -> usize {
    let mut child =
        scratch.command(NUMTAB).args([problem, "input"]).stdout(Stdio::piped()).spawn().unwrap();
    let (mut output, mut peak) = (child.stdout.take().unwrap(), 0);
    while io::copy(&mut output.by_ref().take(MB as u64), &mut io::sink()).unwrap() > 0 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        if let Some(line) = status.lines().find(|line| line.starts_with("VmHWM:")) {
            peak = 1024 * line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap();
        }
    }
    assert!(child.wait().unwrap().success() && peak > 0);
    peak
}

#[test]
#[ignore = "needs a release build and 1 GB of memory"]
fn diputs_keeps_within_six_bytes_an_input_byte() {
    let pieces: [fn(usize) -> String; 9] = [
        |index| format!("{index} "),
        |index| format!("{} ", DIPUTS_MAX_VALUE - index as u64),
        |_| format!("{DIPUTS_MAX_VALUE} "),
        |_| "_".repeat(100),
        |_| "9".repeat(100),
        // Every byte is a listed number, and half of them are too large to be counted.
        |_| "\"9".repeat(50),
        |_| "\"_".repeat(50),
        // Enough different values to fill the counting table, and then only marks.
        |index| if index < 100_000 { format!("{index} ") } else { "\"9".repeat(50) },
        // Every two bytes are a value that finds no room in that table.
        |index| if index < 100_000 { format!("{} ", index + 100) } else { "^~12".repeat(25) },
    ];
    let scratch = Scratch::new();
    for piece in pieces {
        write_input(&scratch, 100 * MB, piece);
        for _parity in 0..2 {
            let peak = peak_memory(&scratch, "diputs");
            assert!(peak <= 16 * MB + 6 * 100 * MB, "{}: {peak}", piece(0));
            File::options()
                .append(true)
                .open(scratch.path("input"))
                .unwrap()
                .write_all(b" 0")
                .unwrap();
        }
    }
}

#[test]
#[ignore = "needs a release build"]
fn sevens_streams_and_diputs_never_holds_its_output() {
    let scratch = Scratch::new();
    write_input(&scratch, 100 * MB, |index| {
        [spell("[1]+[2]=\n"), spell(" [1] + [2]\r\n")][index % 2].to_owned()
    });
    assert!(peak_memory(&scratch, "sevens") <= 8 * MB);
    // The answer is 101 MB.
    write_input(&scratch, 10 * MB, |_| format!("{DIPUTS_MAX_VALUE} "));
    assert!(peak_memory(&scratch, "diputs") <= 26 * MB);
}

#[test]
#[ignore = "needs a release build and 2 GB of memory"]
fn a_stream_may_be_a_gibibyte_and_no_more() {
    let solve = |len: u64| numtab::diputs::solve(io::repeat(b'x').take(len), io::sink());
    assert!(solve(1 << 30).is_ok());
    std::assert_matches!(solve((1 << 30) + 1), Err(numtab::diputs::Error::TooLong));
}

/// Runs the binary with that much address space, and drops its output.
fn run_capped(scratch: &Scratch, kilobytes: usize, arguments: &str) -> Ran {
    let script = format!("ulimit -v {kilobytes}; exec \"$0\" {arguments} > /dev/null");
    run(scratch.command("sh").args(["-c", &script, NUMTAB]), "")
}

#[test]
fn the_drift_check_reads_only_the_start_of_a_huge_file() {
    let scratch = Scratch::new();
    scratch.write("font.h", "x\n".repeat(20 * MB));
    run_capped(&scratch, 40_000, "emit hex --lang c -o font.h --check").ends(1, "font.h is stale");
}

#[test]
fn a_diputs_test_past_the_limit_is_refused_without_being_read() {
    let scratch = Scratch::new();
    scratch.write("t/a.in", "text");
    for name in ["t/huge.in", "t/7"] {
        File::create(scratch.path(name)).unwrap().set_len((1 << 30) + 1).unwrap();
    }
    let capped = "ulimit -v 900000; \"$0\" judge diputs t --time-limit 60 -- cat";
    let report = run(scratch.command("sh").args(["-c", capped, NUMTAB]), "").text();
    assert!(report.contains("passed 1 of 2 tests\n1 file was not used: 7\n"), "{report}");
    assert!(report.contains("not the program's: huge: the input is longer than 1 GiB"), "{report}");
    run_capped(&scratch, 900_000, "check diputs t/huge.in t/a.in t/a.in")
        .ends(3, "t/huge.in: the input is longer than 1 GiB");
}

#[test]
fn a_memory_cap_gives_a_message_not_an_abort() {
    let scratch = Scratch::new();
    let capped = |kilobytes, arguments| run_capped(&scratch, kilobytes, arguments);
    scratch.write("input", "\"9".repeat(5 * MB) + "0");
    capped(30_000, "diputs input").ends(1, "numtab: input: out of memory");
    capped(30_000, "explain diputs input").ends(1, "numtab: input: out of memory");
    // Wherever in the run the memory gives out.
    for kilobytes in (40_000..130_000).step_by(10_000) {
        let ran = capped(kilobytes, "diputs input");
        assert!(ran.code == Some(0) || ran.stderr == "numtab: input: out of memory\n", "{ran:?}");
    }
    scratch.write("input", [b"\xFF\xFE", &b"1\0".repeat(20 * MB)[..]].concat());
    capped(30_000, "diputs input").ends(1, "out of memory");
}

#[test]
fn check_and_judge_never_abort_under_a_cap() {
    let scratch = Scratch::new();
    // The answer is ten times as long.
    scratch.write("t/a.in", format!("{DIPUTS_MAX_VALUE} ").repeat(300_000));
    scratch.write("ans", scratch.numtab("diputs t/a.in").stdout);
    scratch.write("out", "no");
    let mut codes = Vec::new();
    for kilobytes in (20_000..70_000).step_by(4_000) {
        let check = run_capped(&scratch, kilobytes, "check diputs t/a.in out ans");
        match check.code {
            Some(1) => check.ends(1, "wrong answer line 1"),
            _ => check.ends(3, "out of memory"),
        }
        codes.push(check.code);
        run_capped(&scratch, kilobytes, "judge diputs t -- true").ends(1, "");
    }
    codes.dedup();
    assert_eq!(codes, [Some(3), Some(1)]);
}
