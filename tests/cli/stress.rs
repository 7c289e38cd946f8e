//! `stress` catches the wrong solutions in `tests/fixtures/buggy.rs`, and shrinks their inputs.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

#[cfg(unix)]
use crate::common::{NUMTAB, Ran};
use crate::common::{Scratch, root, run, spell};

const DIPUTS_BUGS: [&str; 8] = [
    "drops-last",
    "any-order",
    "merges-zeros",
    "off-by-one",
    "extra-repeat",
    "never-sorts",
    "loses-ties",
    "moves-notation",
];
const SEVENS_BUGS: [&str; 4] = ["wrong-six", "wrong-nine", "pads", "truncates"];

/// A folder with the program `buggy` in it.
pub fn with_buggy() -> Scratch {
    static COMPILED: LazyLock<PathBuf> = LazyLock::new(compile_buggy);
    let scratch = Scratch::new();
    let program = scratch.path(&format!("buggy{EXE_SUFFIX}"));
    // A copy could not be run while another test's child had inherited it open for writing.
    let installed = cfg_select! {
        unix => std::os::unix::fs::symlink(&*COMPILED, program),
        _ => std::fs::copy(&*COMPILED, program),
    };
    installed.unwrap();
    scratch
}

/// The program takes its place in one step, since another run of the tests may be using the old one.
fn compile_buggy() -> PathBuf {
    let (folder, name) = (Path::new(env!("CARGO_TARGET_TMPDIR")), format!("buggy{EXE_SUFFIX}"));
    let build = tempfile::tempdir_in(folder).unwrap();
    let mut rustc = std::process::Command::new("rustc");
    rustc.args(["--edition", "2024", "-O"]).arg(root().join("tests/fixtures/buggy.rs"));
    run(rustc.current_dir(&build), "").ok();
    std::fs::rename(build.path().join(&name), folder.join(&name)).unwrap();
    folder.join(name)
}

fn catches_and_shrinks(problem: &str, bugs: &[&str]) {
    let scratch = with_buggy();
    scratch.numtab(&format!("generate {problem} --out suite")).ok();
    let suite = scratch.suite("suite");
    // A generous limit, so that a busy machine cannot fail the test.
    let stress = |bug| {
        scratch.numtab(&format!(
            "stress {problem} --cases 30 --time-limit 60 --save small -- ./buggy {problem} {bug}"
        ))
    };
    let output = |bug, input: &[u8]| {
        scratch.feed(scratch.path("buggy"), &format!("{problem} {bug}"), input).stdout
    };

    let pass = stress("none").ok();
    assert!(pass.starts_with("ok: passed all"), "{pass}");
    assert!(pass.contains(" 30 of them random\nslowest test: "), "{pass}");
    for &bug in bugs {
        let caught = suite.iter().any(|(_, input, answer)| {
            output(bug, input).trim_ascii_end() != answer.trim_ascii_end()
        });
        assert!(caught, "the suite misses {bug}");

        let ran = stress(bug);
        ran.ends(1, "");
        let report = ran.text();
        assert!(
            ["wrong answer", "input:", "expected:", "found:"]
                .iter()
                .all(|part| report.contains(part))
        );
        let small = scratch.read("small").into_bytes();
        assert!(small.len() <= 80, "{bug}: {report}");
        assert_ne!(output(bug, &small), output("none", &small));
        scratch.numtab(&format!("validate {problem} small")).ok();
    }
}

#[test]
fn every_diputs_bug_is_caught_and_shrunk() {
    catches_and_shrinks("diputs", &DIPUTS_BUGS);
}

#[test]
fn every_sevens_bug_is_caught_and_shrunk() {
    catches_and_shrinks("sevens", &SEVENS_BUGS);
}

#[test]
fn a_failure_that_needs_an_unusual_input_says_so() {
    let scratch = with_buggy();
    let stress = |flags: &str, bug: &str| {
        scratch.numtab(&format!(
            "stress diputs --cases 4 --time-limit 60 --save small {flags} -- ./buggy diputs {bug}"
        ))
    };
    for (bug, smallest) in [
        ("stops-at-nul", &b"\0"[..]),
        ("ff-is-the-end", b"\xFF"),
        ("drops-cr", &[b'\r', *spell("<4>").as_bytes().last().unwrap()]),
        ("needs-input", b""),
        ("unicode-digits", "\u{1D7D7}".as_bytes()),
        ("decodes-text", "\u{1D7D7}".as_bytes()),
        ("unicode-spaces", "\u{2029}".as_bytes()),
        ("unicode-line-ends", "\u{2028}".as_bytes()),
    ] {
        let ran = stress("", bug);
        ran.ends(1, "");
        assert!(ran.text().contains("needs an unusual input") && ran.text().contains("--typical"));
        assert_eq!(std::fs::read(scratch.path("small")).unwrap(), smallest, "{bug}");
        stress("--typical", bug).ok();
    }
    assert!(!stress("", "never-sorts").text().contains("--typical"));
    stress("--typical", "merges-zeros").ends(1, "");
    assert_eq!(scratch.read("small"), "00\n");
}

#[test]
fn a_character_beyond_ascii_is_named_only_in_valid_utf8() {
    let scratch = with_buggy();
    let report = |bug: &str| {
        let call = format!("stress diputs --cases 0 --time-limit 60 -- ./buggy diputs {bug}");
        scratch.numtab(&call).text()
    };
    for (bug, ending) in [
        ("unicode-digits", "U+1D7D7. Only 0 to 9 are digits.\n"),
        ("unicode-line-ends", "U+2028.\n"),
    ] {
        let named = format!("first character beyond ASCII is {ending}");
        assert!(report(bug).contains(&named), "{bug}");
    }
    for bug in ["ff-is-the-end", "merges-zeros"] {
        let report = report(bug);
        assert!(report.contains("input: ") && !report.contains("UTF-8"), "{report}");
    }
}

#[test]
fn a_failure_that_stays_large_is_shown_in_part() {
    let scratch = with_buggy();
    let stress = |bug: &str| {
        let ran = scratch
            .numtab(&format!("stress diputs --cases 0 --time-limit 60 -- ./buggy diputs {bug}"));
        ran.ends(1, "");
        let report = ran.text();
        assert!(report.contains("to fail in the same way. --save FILE"), "{report}");
        assert!(report.contains(" bytes\nexpected: "), "{report}");
        assert!(report.len() < 1100 && !report.contains("--typical"), "{report}");
        report
    };
    // How much one `read` gets is a matter of timing, and so is where the output first differs.
    assert!(stress("reads-once").contains("passes from a file"));
    let short = stress("short-output-buffer");
    assert!(short.contains("\nexpected: ..."), "{short}");
    assert!(short.contains("(from byte 999959 of 999999)") && !short.contains("--feed"), "{short}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a /proc of its own"]
fn a_limit_that_needs_a_large_input_is_reported_on_the_test_itself() {
    let scratch = with_buggy();
    scratch.numtab("generate sevens --out suite").ok();
    let suite = scratch.suite("suite");
    for (flags, bug, figure) in [
        ("--time-limit 0.2", "spins-350-ms", "Given more time, it ends after 0."),
        ("--time-limit 60", "touches-300-mib", "--memory-limit is 256 MiB"),
    ] {
        let script = format!(
            "cat > input; bug=none; [ $(wc -c < input) -gt 9000 ] && bug={bug}; ./buggy sevens $bug < input"
        );
        let report =
            stress_script(&scratch, &format!("sevens --cases 0 --save saved {flags}"), &script)
                .text();
        assert!(report.contains(" failed; this is the test as it is\n"), "{report}");
        assert!(report.contains(figure) && !report.contains("from a file"), "{report}");
        let (_, input, _) = suite.iter().find(|(name, ..)| report.contains(name)).unwrap();
        assert!(scratch.read("saved").as_bytes() == input);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_pipe_is_blamed_only_if_the_whole_test_passes_from_a_file() {
    // Near its edge, this crash spares a file, as one that comes and goes may by luck.
    let script = "cat > input; len=$(wc -c < input); [ $len -gt 9000 ] && exit 1
        [ $len -gt 5000 ] && [ -p /dev/stdin ] && exit 1; \"$0\" sevens input";
    let report = stress_script(&Scratch::new(), "sevens --cases 0 --time-limit 60", script).text();
    assert!(report.contains("\ninput:    5") && !report.contains("from a file"), "{report}");
}

#[test]
#[cfg(unix)]
fn the_failing_input_is_not_saved_over_a_file_of_the_command() {
    let scratch = Scratch::new();
    let program = "echo >> runs";
    scratch.write("bin/sol", program);
    scratch.write("old.in", "old");
    scratch.run("ln", "-s bin/sol soft").ok();
    scratch.run("ln", "bin/sol hard").ok();
    let absolute = scratch.path("bin/sol").display().to_string();
    for (save, command) in [
        ("bin/sol", "sh bin/sol"),
        ("./bin/../bin/sol", "sh bin/sol"),
        (&absolute, "bin/sol"),
        ("soft", "sh bin/sol"),
        ("bin/sol", "sh soft"),
        ("hard", "sh bin/sol"),
        ("bin/sol", "sol"),
    ] {
        let call = format!("stress sevens --save {save} -- {command}");
        let ran = run(scratch.command(NUMTAB).env("PATH", "bin").args(call.split(' ')), "");
        ran.ends(2, &format!("--save would replace {save}, which COMMAND names"));
    }
    assert!(scratch.read("bin/sol") == program && !scratch.path("runs").exists());

    scratch.numtab("stress sevens --time-limit 60 --save old.in -- sh bin/sol").ends(1, "");
    assert_eq!(scratch.read("old.in"), spell("[1]+[1]=\nBYE\n"));
    scratch.numtab("stress sevens --time-limit 60 --save /dev/null -- cat /dev/null").ends(1, "");
}

#[test]
fn a_program_that_cannot_start_is_no_verdict() {
    let scratch = Scratch::new();
    scratch.numtab("stress sevens -- ./absent").ends(1, "cannot run ./absent: ");
    for (call, remedy) in [
        ("stress diputs ./a.out", "numtab stress diputs -- ./a.out\n"),
        (
            "stress diputs --seed 3 python3 -u a.py",
            "numtab stress diputs --seed 3 -- python3 -u a.py\n",
        ),
        ("judge sevens tests ./a.out", "numtab judge sevens tests -- ./a.out\n"),
        ("stress diputs --tpyical ./a.out", "unexpected argument '--tpyical'"),
    ] {
        scratch.numtab(call).ends(2, remedy);
    }
    scratch.numtab("stress sevens --time-limit 0 -- x").ends(2, "a positive number of seconds");
}

#[test]
#[cfg(unix)]
fn a_program_that_is_not_found_gets_the_cause_and_the_remedy() {
    let scratch = Scratch::new();
    scratch.write("crlf", "#!/bin/sh\r\ncat\r\n");
    scratch.write("crlf-env", "#!/usr/bin/env sh\r\ncat\r\n");
    scratch.write("lost", "#!/no/such/shell\n");
    scratch.write("d.cpp", "int main() {}\n");
    scratch.write("d.py", "print()\n");
    scratch.write("e.py", "#!/usr/bin/env python3\n");
    scratch.run("chmod", "+x crlf crlf-env lost d.py").ok();
    let stress = |program: &str| {
        let mut command = scratch.command(NUMTAB);
        command.args(["stress", "sevens", "--", program]);
        command
    };
    for (program, cause) in [
        ("./crlf", "its #! line ends in CR"),
        ("./crlf-env", "its #! line ends in CR"),
        ("./lost", "its #! line names `/no/such/shell`"),
        ("lost", "it is not on PATH; write ./lost"),
        ("./d.cpp", "it is a source file; compile it"),
        ("d.cpp", "it is a source file; compile it"),
        ("./d.py", "it is a source file; give it to its interpreter, as in `-- python3 ./d.py`"),
        ("./e.py", "it is a source file that may not be executed; run `chmod +x`"),
        ("python3 a.py", "the whole command is one argument"),
    ] {
        run(&mut stress(program), "").ends(1, &format!("cannot run {program}: {cause}"));
    }
    let ran = run(stress("cat").env("TMPDIR", "/no/such/folder"), "");
    ran.ends(1, "numtab: cannot make a temporary directory in /no/such/folder");
    assert!(ran.stderr.contains("set TMPDIR") && !ran.stderr.contains("cannot run"));
}

/// Runs a shell script as the contestant's program. In it, `$0` is the real solver.
#[cfg(unix)]
pub fn stress_script(scratch: &Scratch, flags: &str, script: &str) -> Ran {
    let mut command = scratch.command(NUMTAB);
    run(command.arg("stress").args(flags.split(' ')).args(["--", "sh", "-c", script, NUMTAB]), "")
}

/// What a report says where numtab cannot measure a program while it runs.
#[cfg(unix)]
pub const NO_SAMPLES: &str = "limits were checked only at the end of each run\n";

/// Whether numtab takes samples here, by its own word.
#[cfg(unix)]
pub fn is_sampled() -> bool {
    let report = stress_script(&Scratch::new(), "sevens --time-limit 60", "true").text();
    !report.contains(NO_SAMPLES)
}

#[test]
#[cfg(unix)]
fn each_way_to_fail_gets_its_verdict() {
    let is_sampled = is_sampled();
    let spun = match is_sampled {
        true => "did not finish, and was stopped at the limit of CPU time; --time-limit is 0.05 s",
        false => "did not finish, and was stopped after ",
    };
    for (limit, script, verdict) in [
        (60.0, "echo oops >&2; exit 7", "crash: exit status: 7"),
        (60.0, "kill -SEGV $$", "crash: signal: 11"),
        (60.0, "cat /dev/zero", "runaway output"),
        (
            60.0,
            "true",
            "wrong answer: it wrote nothing to standard output, which is where the judge reads",
        ),
        (0.05, "while :; do :; done", spun),
    ] {
        let ran = stress_script(&Scratch::new(), &format!("sevens --time-limit {limit}"), script);
        ran.ends(1, "");
        assert!(
            ran.text().contains(verdict) && ran.text().contains(spell("`[1]+[1]=\\nBYE\\n`")),
            "{}",
            ran.text()
        );
        assert_eq!(ran.text().contains("expected:"), limit == 60.0, "{}", ran.text());
        assert_eq!(ran.text().contains("It was computing"), limit < 60.0 && is_sampled);
        assert_eq!(ran.text().contains("stderr:\n  oops\n"), script.contains("oops"));
    }
}

#[test]
#[cfg(unix)]
fn a_slow_first_launch_is_no_failure() {
    let script = "[ -e ran ] || { touch ran; sleep 100; }; \"$0\" sevens";
    let report = stress_script(&Scratch::new(), "sevens --cases 0 --time-limit 2", script).ok();
    assert!(report.contains("only the repeat counts"), "{report}");
}

#[test]
#[cfg(unix)]
fn a_slow_program_gets_fewer_random_cases_of_all_kinds() {
    let scratch = Scratch::new();
    // The suite's inputs are known, and only the others are slow.
    scratch.numtab("generate diputs --out suite").ok();
    let script = "cat > input; grep -qF \"$(cksum < input) \" known ||
        { sleep 1; echo $(wc -c < input) $(tail -c 1 input | wc -l) >> seen; }; \"$0\" diputs input";
    run(scratch.command("sh").args(["-c", "cksum suite/*.in > known"]), "").ok();
    let report = stress_script(&scratch, "diputs --time-limit 60", script).ok();

    let seen = scratch.read("seen");
    let count = seen.lines().count();
    assert!(count < 20 && report.contains(&format!(" {count} of them random\n")), "{report}");
    assert!(report.contains("--cases 300 runs all"));
    for final_newlines in [" 1", " 0"] {
        let lens = seen.lines().filter_map(|line| line.strip_suffix(final_newlines));
        let lens: Vec<u32> = lens.map(|len| len.parse().unwrap()).collect();
        assert!(lens.iter().any(|&len| len < 250) && lens.iter().any(|&len| len > 1900), "{seen}");
    }
}

#[test]
#[cfg(unix)]
fn a_failure_on_a_limit_sized_input_shrinks_too() {
    let scratch = Scratch::new();
    let script = "cat > input; grep -q 'greedy' input || \"$0\" diputs input";
    stress_script(&scratch, "diputs --time-limit 60 --save small", script).ends(1, "");
    assert_eq!(scratch.read("small"), "greedy");
}

#[cfg(target_os = "linux")]
fn assert_all_gone(pids: &str) {
    assert!(pids.lines().count() > 0);
    for pid in pids.lines() {
        assert!(!std::path::Path::new("/proc").join(pid).exists(), "process {pid} is still there");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs setsid"]
fn no_child_outlives_a_run() {
    let scratch = Scratch::new();
    let script = "sleep 100 & echo $! >> pids; setsid sleep 100 & echo $! >> pids; \"$0\" sevens";
    stress_script(&scratch, "sevens --cases 5 --time-limit 60", script).ok();
    assert_all_gone(&scratch.read("pids"));
}

/// Sets `$numtab` in a contestant's script. Its parent is the supervisor, and that one's is numtab.
#[cfg(target_os = "linux")]
const FIND_NUMTAB: &str = "numtab=$(cut -d ' ' -f 4 /proc/$PPID/stat)";

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a /proc of its own"]
fn an_interrupt_takes_the_program_with_it() {
    for call in ["stress sevens", "judge diputs a.in"] {
        for (kill, code, signal) in [
            ("-INT $numtab", None, Some(libc::SIGINT)),
            ("-TERM $numtab", Some(130), None),
            ("-TERM $PPID", Some(130), None),
        ] {
            let scratch = Scratch::new();
            scratch.write("a.in", "text");
            let script = format!("{FIND_NUMTAB}; sleep 100 & echo $! >> pids; kill {kill}; wait");
            let temporary = tempfile::tempdir().unwrap();
            let mut command = scratch.command(NUMTAB);
            command.args(call.split(' ')).args(["--time-limit", "60", "--", "sh", "-c", &script]);
            let ran = run(command.env("TMPDIR", temporary.path()), "");
            assert_eq!((ran.code, ran.signal), (code, signal), "{call}: {kill}");
            assert_eq!(ran.stderr, "numtab: interrupted\n");
            assert_all_gone(&scratch.read("pids"));
            assert_eq!(std::fs::read_dir(&temporary).unwrap().count(), 0);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a /proc of its own"]
fn an_interrupt_after_a_failure_gives_the_summary_of_judge() {
    // The program fails on `wrong`. It sends the signal on `stop`, and on a repeat of `again`.
    for (inputs, count, loss) in [
        (&["wrong", "text", "stop", "text"][..], "1 of 2", "2 more tests were not judged"),
        (&["wrong", "stop"], "0 of 1", "1 more test was not judged"),
        (&["text", "again"], "1 of 2", "the failure may not be fully explained"),
    ] {
        for signal in ["INT", "TERM"] {
            let scratch = Scratch::new();
            for (number, input) in inputs.iter().enumerate() {
                scratch.write(&format!("t/{number}.in"), format!("{input}\n"));
            }
            scratch.write("t/README.md", "notes\n");
            let program = format!(
                "{FIND_NUMTAB}; stop() {{ kill -{signal} $numtab; sleep 100; }}; read word
                 case $word in
                     stop) stop;; again) [ -e ran ] && stop; touch ran;; text) echo text;;
                 esac; true"
            );
            scratch.write("program", program);
            let ran = scratch.numtab("judge diputs t --time-limit 60 -- sh program");
            assert_eq!((ran.code, &*ran.stderr), (Some(1), ""), "{ran:?}");
            // The diagnosis comes after the other files.
            let other = match inputs.contains(&"again") {
                true => "1 file was not used: README.md",
                false => "1 other file was not looked at",
            };
            let summary =
                format!("\npassed {count} tests\ncut short by a signal: {loss}\n{other}\n");
            let report = ran.text();
            assert!(report.contains(&summary) && report.contains("first failure: "), "{report}");
        }
    }
}

/// A thread that starts late, when the address space is full, would abort numtab.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a /proc of its own"]
fn the_process_that_holds_the_tests_starts_no_thread() {
    let script = format!("{FIND_NUMTAB}; ls /proc/$numtab/task > threads; \"$0\" sevens");
    let scratch = Scratch::new();
    stress_script(&scratch, "sevens --cases 0 --time-limit 60", &script).ok();
    assert_eq!(scratch.read("threads").lines().count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a /proc of its own"]
fn a_hang_up_ends_the_run_unless_it_is_ignored() {
    use std::os::unix::process::CommandExt;
    let script = format!("{FIND_NUMTAB}; kill -HUP $numtab $PPID; sleep 0.05; \"$0\" sevens");
    for (action, code) in [(libc::SIG_DFL, 130), (libc::SIG_IGN, 0)] {
        let mut command = std::process::Command::new(NUMTAB);
        command.args("stress sevens --cases 0 --time-limit 60 -- sh -c".split(' '));
        // SAFETY: the closure makes one system call, which takes no pointer.
        unsafe {
            command.pre_exec(move || {
                libc::signal(libc::SIGHUP, action);
                Ok(())
            });
        }
        run(command.args([&script, NUMTAB]), "").ends(code, "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn children_that_came_from_the_shell_are_left_alone() {
    let scratch = Scratch::new();
    // One child, and one grandchild whose parent ends while numtab runs. Both wait for `done`.
    let script = "wait_for() { until [ -e $1 ]; do sleep 0.01; done; }
        (wait_for done; echo child) &
        ( (wait_for done; echo grandchild) & wait_for started ) &
        exec \"$0\" stress sevens --cases 5 --time-limit 60 -- sh -c 'touch started; \"$0\" sevens' \"$0\" > report";
    let mut numtab = scratch
        .command("sh")
        .args(["-c", script, NUMTAB])
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let status = numtab.wait().unwrap();
    scratch.write("started", "");
    scratch.write("done", "");
    let log = std::io::read_to_string(numtab.stdout.take().unwrap()).unwrap();
    assert!(status.success() && log.lines().count() == 2, "{status}: {log}");
}
