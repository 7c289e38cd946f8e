//! `judge`, and the limits that it shares with `stress`.

use itertools::Itertools;
use pretty_assertions::assert_eq;

#[cfg(unix)]
use crate::common::{NUMTAB, Scratch, run};
use crate::common::{Ran, spell, utf16};
use crate::stress::with_buggy;

/// The rows of a report, without their figures.
pub fn verdicts(ran: &Ran) -> Vec<String> {
    let is_word =
        |word: &&str| word.parse::<f64>().is_err() && !["s", "MiB", "unknown"].contains(word);
    let text = ran.text();
    let rows = text.lines().take_while(|line| !line.is_empty());
    rows.map(|row| row.split_whitespace().filter(is_word).join(" ")).collect()
}

#[test]
fn every_test_gets_a_row_in_natural_order() {
    let scratch = with_buggy();
    for (name, contents) in [
        ("t10.in", "3 2 1"),
        ("t9.in", "9 8"),
        ("t9.ans", spell("<9> <8>\r\n")),
        ("deep/er/x.in", "5 4 6"),
        ("notes.txt", "1\0"),
    ] {
        scratch.write(&format!("tests/{name}"), contents);
    }
    let judge = |bug| {
        scratch.numtab(&format!("judge diputs tests --time-limit 60 -- ./buggy diputs {bug}"))
    };
    let ran = judge("never-sorts");
    ran.ends(1, "");
    let rows = verdicts(&ran).join("; ").replace('\\', "/");
    assert_eq!(rows, "deep/er/x wrong answer; t9 ok; t10 wrong answer");
    assert!(ran.text().contains("passed 1 of 3 tests\n"));
    for part in ["x: wrong answer: line 1, column ", spell("\nexpected: `<4> <5> <6>`\n")] {
        assert!(ran.text().contains(part), "{}", ran.text());
    }
    assert!(
        judge("none")
            .ok()
            .contains("passed 3 of 3 tests\n1 file was not used: notes.txt\nslowest test: ")
    );

    scratch.numtab("judge diputs absent -- x").ends(1, "absent");
    scratch.write("none/a.txt", "");
    let none = scratch.numtab("judge diputs none -- x");
    none.ends(1, "none: found no test");
    none.ends(1, "is a test if you give the file itself");
}

#[test]
fn a_bad_test_is_not_held_against_the_program() {
    let scratch = with_buggy();
    let sum = spell("[1]+[1]=\nBYE\n");
    scratch.write("t/a.in", sum);
    scratch.write("t/a.out", spell("[1]+[1]=[3]\n"));
    scratch.write("t/b.in", spell("999+[1]=\n"));
    scratch.write("t/c.in", utf16(sum, u16::to_le_bytes));
    scratch.write("t/d.in", sum);
    scratch.write("t/d.ans", utf16(spell("[1]+[1]=[2]\r\n"), u16::to_le_bytes));
    let ran = scratch.numtab("judge sevens t --time-limit 60 -- ./buggy sevens none");
    ran.ends(1, "");
    assert_eq!(
        verdicts(&ran),
        ["a ok bad test", "b not run bad test", "c not run bad test", "d ok"]
    );
    for flaw in [
        "a: its answer file a.out is wrong at line 1",
        "b: line 1, column 1",
        "c: the input is UTF-16",
    ] {
        assert!(ran.text().contains(&format!("the test's fault, not the program's: {flaw}")));
    }
    assert!(!ran.text().contains("first failure"));
}

#[test]
fn a_failure_on_an_invalid_input_says_so_and_a_pass_stands() {
    let scratch = with_buggy();
    scratch.write("t/a.in", spell(&format!("{}+[1]=\nBYE\n", spell("[9]").repeat(11))));
    let judge =
        |bug| scratch.numtab(&format!("judge sevens t --time-limit 60 -- ./buggy sevens {bug}"));
    assert!(!judge("none").ok().contains("valid"));
    let ran = judge("truncates");
    assert_eq!(verdicts(&ran), ["a wrong answer invalid input"]);
    assert!(ran.text().contains("not valid by the statement: a: line 1: a + b must be below"));
}

#[test]
fn the_suite_reaches_every_limit() {
    let scratch = with_buggy();
    scratch.numtab("generate diputs --out all").ok();
    for (bug, test) in [
        ("few-lines", "limit-line-ends"),
        ("few-numbers", "limit-numbers"),
        ("few-sorted-numbers", "limit-numbers-sorted"),
        ("short-input-buffer", "limit-one-line-no-final-newline"),
        ("short-output-buffer", "limit-answer-no-final-newline"),
        ("shortcut-skips-first", "sort-ascending-but-first"),
        ("shortcut-skips-last", "sort-ascending-but-last"),
    ] {
        let (name, ..) =
            scratch.suite("all").into_iter().find(|(name, ..)| name[3..] == *test).unwrap();
        let judge = |bug| {
            scratch.numtab(&format!(
                "judge diputs all/{name}.in --time-limit 60 -- ./buggy diputs {bug}"
            ))
        };
        judge("none").ok();
        assert!(judge(bug).text().contains("first failure"), "{bug}");
    }
}

#[test]
fn the_suites_catch_slow_sorts_and_small_arrays() {
    let scratch = with_buggy();
    for (problem, bug, test) in [
        ("diputs", "pivot-first", "sort-ascending"),
        ("diputs", "pivot-last", "sort-descending"),
        ("diputs", "pivot-middle", "sort-organ-pipe"),
        ("sevens", "fixed-array", "most-cases"),
    ] {
        scratch.numtab(&format!("generate {problem} --typical --force --out {problem}")).ok();
        let ran = scratch.numtab(&format!(
            "judge {problem} {problem} --time-limit 60 -- ./buggy {problem} {bug}"
        ));
        let failed = verdicts(&ran).into_iter().filter(|row| !row.ends_with(" ok")).collect_vec();
        assert!(failed.iter().any(|row| row.contains(test)), "{bug}: {failed:?}");
        assert!(
            failed.iter().all(|row| row.contains("-sort-") || row.contains(test)),
            "{bug}: {failed:?}"
        );
    }
}

#[test]
fn a_program_that_reads_once_passes_only_from_a_file() {
    let scratch = with_buggy();
    scratch.write("t/a.in", "x".repeat(999_999));
    let judge = |flags| {
        scratch
            .numtab(&format!("judge diputs t --time-limit 60 {flags} -- ./buggy diputs reads-once"))
    };
    assert_eq!(verdicts(&judge("")), ["a wrong answer"]);
    assert!(judge("").text().contains("test with --feed file"));
    judge("--feed file").ok();
}

/// Judges a bug on one small test, with so much time that only memory can decide.
#[cfg(target_os = "linux")]
fn judge_of_memory(scratch: &Scratch) -> impl Fn(&str, &str) -> Ran {
    scratch.write("t/a.in", "1");
    move |flags, bug| {
        scratch.numtab(&format!("judge diputs t --time-limit 60 {flags} -- ./buggy diputs {bug}"))
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_memory_limit_is_on_what_is_touched() {
    let scratch = with_buggy();
    let judge = judge_of_memory(&scratch);
    for bug in ["touches-300-mib", "allocates-forever"] {
        let ran = judge("", bug);
        assert_eq!(verdicts(&ran), ["a memory limit"]);
        assert!(ran.text().contains("--memory-limit is 256 MiB"));
    }
    assert!(judge("--memory-limit 400", "touches-300-mib").ok().contains("peak memory: 30"));
    judge("--memory-limit 16", "reserves-4-gib").ok();
    judge("--memory-limit 0", "none").ends(2, "a whole number of MiB");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a /proc of its own"]
fn memory_that_a_child_only_borrows_is_counted_once() {
    let scratch = with_buggy();
    let judge = judge_of_memory(&scratch);
    assert!(judge("", "lends-150-mib").ok().contains("peak memory: 15"));
    assert_eq!(verdicts(&judge("", "two-use-170-mib")), ["a memory limit"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs gcc, and a /proc of its own"]
fn memory_is_sampled_after_the_main_thread_exits() {
    let scratch = Scratch::new();
    scratch.write("a.in", "");
    scratch.write(
        "grow.c",
        "#include <pthread.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>
         static void *grow(void *unused) {
             for (int step = 0; step < 100; step++) { memset(malloc(1 << 20), 1, 1 << 20); usleep(1000); }
             sleep(5);
             system(\"touch survived\");
             return unused;
         }
         int main(void) { pthread_t thread; pthread_create(&thread, 0, grow, 0); pthread_exit(0); }",
    );
    scratch.run("gcc", "-pthread grow.c -o grow").ok();
    scratch.write("parent", "./grow; true");
    for command in ["./grow", "sh parent"] {
        let call = format!("judge diputs a.in --time-limit 10 --memory-limit 64 -- {command}");
        assert_eq!(verdicts(&scratch.numtab(&call)), ["a memory limit"]);
        assert!(!scratch.path("survived").exists(), "{command}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs `ulimit -Hs` to allow more than 256 MiB"]
fn the_stack_grows_to_the_memory_limit() {
    let scratch = with_buggy();
    let judge = judge_of_memory(&scratch);
    judge("", "recurses-40-mb").ok();
    assert_eq!(verdicts(&judge("", "recurses-forever")), ["a memory limit"]);
    assert_eq!(verdicts(&judge("--memory-limit 20", "recurses-40-mb")), ["a memory limit"]);
    judge("--memory-limit 1000000", "recurses-40-mb").ok();
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_limit_is_raised_to_the_memory_limit_or_the_hard_limit() {
    let scratch = Scratch::new();
    scratch.write("a.in", "1");
    for (mebibytes, kibibytes) in [(7, "7168\n"), (256, "8000\n")] {
        let script = format!(
            "ulimit -s 8000 && ulimit -S -s 2000 &&
             \"$0\" judge diputs a.in --memory-limit {mebibytes} -- sh -c 'ulimit -s > stack'"
        );
        run(scratch.command("sh").args(["-c", &script, NUMTAB]), "").ends(1, "");
        assert_eq!(scratch.read("stack"), kibibytes);
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[ignore = "needs gcc"]
fn a_higher_memory_limit_never_gives_a_thread_less_stack() {
    let scratch = Scratch::new();
    scratch.write("t/a.in", "");
    scratch.write(
        "deep.c",
        "#include <pthread.h>
         static int down(int n) { volatile char frame[1000] = {0}; return n ? down(n - 1) + frame[0] : 0; }
         static void *run(void *unused) { down(40000); return unused; }
         int main(void) { pthread_t thread; return pthread_create(&thread, 0, run, 0) || pthread_join(thread, 0); }",
    );
    scratch.run("gcc", "-pthread deep.c -o deep").ok();
    for limit in [256, 2048, 1_000_000] {
        scratch
            .numtab(&format!("judge diputs t --time-limit 60 --memory-limit {limit} -- ./deep"))
            .ok();
    }
}

#[test]
#[cfg(unix)]
fn a_parent_may_ignore_its_children() {
    use std::os::unix::process::CommandExt;
    let scratch = Scratch::new();
    scratch.write("a.in", "text");
    let mut command = scratch.command(NUMTAB);
    // SAFETY: the closure makes one system call, which takes no pointer.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGCHLD, libc::SIG_IGN);
            Ok(())
        });
    }
    run(command.args("judge diputs . --time-limit 60 -- cat".split(' ')), "").ok();
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs taskset"]
fn waiting_for_a_core_is_no_hang() {
    let scratch = with_buggy();
    scratch.write("t/a.in", "1");
    // SAFETY: `sched_getcpu` takes no argument.
    let core = unsafe { libc::sched_getcpu() }.to_string();
    // Each rival ends with this process, even if the test fails before it has killed them.
    let words = ["-c", &core, "sh", "-c", "while kill -0 $PPID; do :; done"];
    let rivals = [(); 9].map(|()| scratch.command("taskset").args(words).spawn().unwrap());
    let ran = scratch.run(
        "taskset",
        &format!("-c {core} {NUMTAB} judge diputs t -- ./buggy diputs spins-350-ms"),
    );
    for mut rival in rivals {
        rival.kill().unwrap();
        rival.wait().unwrap();
    }
    ran.ok();
}

/// Judges a shell script on one large test. In it, `$0` is the real solver.
#[cfg(unix)]
fn judge_script(time_limit: &str, script: &str) -> Ran {
    let scratch = Scratch::new();
    scratch.write("a.in", "x".repeat(999_999));
    let mut command = scratch.command(NUMTAB);
    run(
        command.args([
            "judge",
            "diputs",
            ".",
            "--time-limit",
            time_limit,
            "--",
            "sh",
            "-c",
            script,
            NUMTAB,
        ]),
        "",
    )
}

#[test]
#[cfg(unix)]
fn the_time_limit_is_on_cpu_time_and_a_hang_is_stopped() {
    judge_script("0.5", "sleep 0.7; \"$0\" diputs").ok();
    let hang = judge_script("0.1", "sleep 100").text();
    assert!(
        hang.contains("time-out: still running after 2 s") && hang.contains("--time-limit"),
        "{hang}"
    );
}

#[test]
#[cfg(unix)]
fn a_time_out_on_the_very_first_run_counts_only_if_it_repeats() {
    // What the program does on which run. The test `a` is UTF-16, so the first run is on `b`.
    for (misdeeds, rows, is_excused) in [
        ("1) sleep 100;;", "b ok; c ok", true),
        ("1) while :; do :; done;;", "b ok; c ok", true),
        ("1) sleep 100;; 2) exit 1;;", "b crash; c ok", true),
        ("1|2) sleep 100;;", "b time-out; c ok", false),
        ("2) sleep 100;;", "b ok; c time-out", false),
        ("1) exit 1;;", "b crash; c ok", false),
    ] {
        let scratch = Scratch::new();
        scratch.write("a.in", utf16("text", u16::to_le_bytes));
        scratch.write("b.in", "text");
        scratch.write("c.in", "text");
        let program = format!("echo >> runs; case $(($(wc -l < runs))) in {misdeeds} esac; cat");
        scratch.write("program", program);
        let ran = scratch.numtab("judge diputs . --feed file -- sh program");
        assert_eq!(verdicts(&ran)[1..].join("; "), rows, "{misdeeds}");
        assert_eq!(ran.text().contains("only the repeat counts"), is_excused, "{misdeeds}");
    }
}

#[test]
#[cfg(unix)]
fn a_repeat_that_is_given_up_leaves_the_time_out() {
    // The limit would let the repeat wait for 6 s, and it would pass after 5.
    let script = "if [ -e ran ]; then sleep 5; else touch ran; sleep 100; fi; cat";
    assert_eq!(verdicts(&judge_script("1.5", script)), ["a time-out"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs setsid"]
fn the_time_of_an_orphan_in_a_session_of_its_own_counts() {
    let spin = judge_script("0.05", "(setsid sh -c 'while :; do :; done' &); sleep 100").text();
    assert!(spin.contains("of CPU time; --time-limit is 0.05 s"), "{spin}");
}

#[test]
#[cfg(unix)]
fn a_program_need_not_read_before_it_writes() {
    judge_script("60", "\"$0\" diputs a.in").ok();
    judge_script("60", "cat a.in; cat > /dev/null").ok();
}

#[test]
#[cfg(unix)]
fn both_ends_of_the_standard_error_are_shown_safely() {
    let script = r"n=0; while [ $((n += 1)) -le 100000 ]; do echo $n; done >&2
        printf 'start%0999d\033[2Jpanic\n' 0 >&2; exit 1";
    let report = judge_script("60", script).text();
    assert!(report.contains("its first and last lines:\n  1\n  2\n"), "{report}");
    assert!(report.contains("\n  10\n  ...\n  99994\n"), "{report}");
    assert!(report.contains("\n  100000\n  start00") && report.ends_with("00\\x1b[2Jpanic\n"));
    assert!(report.len() < 800, "{report}");
}

#[test]
#[cfg(unix)]
fn a_crash_with_no_standard_error_shows_the_output() {
    let long = r"echo first; yes '' | head -n 4000000; printf '\033[2Jlast'; exit 1";
    let both_ends = format!(
        "\nstdout, its first and last lines:\n  first\n{}  ...\n{}  \\x1b[2Jlast\n",
        "  \n".repeat(9),
        "  \n".repeat(7)
    );
    for (script, ending) in [
        ("echo Too small maximum heap; exit 1", "found:    `Too small maximum heap\\n`\n"),
        (long, &both_ends),
        ("echo answer; echo cause >&2; exit 1", "`answer\\n`\nstderr:\n  cause\n"),
        ("exit 1", "found:    ``\n"),
    ] {
        let report = judge_script("60", script).text();
        assert!(report.ends_with(ending), "{report}");
    }
    assert!(!judge_script("60", "echo wrong").text().contains("stdout"));
}

#[test]
#[cfg(unix)]
fn a_pass_says_that_the_standard_error_was_written_to() {
    let script = r#"printf '\n\033[1mruntime error%0999d\nmore\n' 0 >&2; "$0" diputs"#;
    let report = judge_script("60", script).ok();
    let line = report.lines().find(|line| line.contains("standard error")).unwrap();
    assert!(line.starts_with("1 run wrote to standard error, first on a: \\x1b[1mruntime error"));
    assert!(line.len() < 260 && !report.contains("more"), "{report}");
    assert!(!judge_script("60", "\"$0\" diputs").ok().contains("standard error"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a /proc of its own"]
fn advice_on_time_fits_the_input_and_the_limit() {
    let scratch = with_buggy();
    scratch.write("small.in", spell("[1]+[1]=\nBYE\n"));
    scratch.write("large.in", spell("[1]+[1]=\n").repeat(1000) + "BYE\n");
    scratch.write("spin", "while :; do :; done");
    scratch.write("large-spin", "cat > input; cmp -s input large.in && sh spin");
    scratch.write("slow", "for half in 1 2; do ./buggy sevens spins-350-ms < small.in > out; done");
    scratch.write("slow-right", "sh slow; cat out");
    scratch.write("slow-crash", "sh slow; exit 3");
    scratch.write("sleepy-right", "sleep 3; ./buggy sevens none");
    for (call, advice) in [
        ("small.in -- sh slow-right", "Give your judge's limit with --time-limit."),
        ("small.in --time-limit 0.1 -- sh slow-right", "Given more time, it ends after 0."),
        ("small.in --time-limit 0.1 -- sh sleepy-right", "Given more time, it ends after 3."),
        (
            "small.in -- sh slow",
            "A higher time limit would not make that run pass: wrong answer: it",
        ),
        (
            "small.in -- sh slow-crash",
            "A higher time limit would not make that run pass: crash: exit",
        ),
        (
            "small.in -- sleep 3",
            "A higher time limit would not make that run pass: wrong answer: it",
        ),
        ("small.in -- sh spin", "It was computing, not waiting."),
        ("small.in -- sleep 100", "It was waiting, not computing"),
        ("large.in -- sh large-spin", "Give your judge's limit with --time-limit."),
        ("large.in --time-limit 0.1 -- sh large-spin", "No small input was found"),
    ] {
        let report = scratch.numtab(&format!("judge sevens {call}")).text();
        let is_endless = call.ends_with("spin") || call.ends_with("sleep 100");
        let mut from_end = report.lines().rev();
        if is_endless {
            let clock = if call.ends_with("spin") { "of CPU time" } else { "on the wall clock" };
            let line = format!("Given more time, it was still running after 4 s {clock}.");
            assert_eq!(from_end.next().unwrap(), line, "{call}");
        }
        assert!(from_end.next().unwrap().starts_with(advice), "{call}: {report}");
        assert_eq!(report.contains("it ends after"), !is_endless, "{report}");
        assert_eq!(report.contains("numtab's own"), advice.contains("judge's limit"), "{report}");
        assert_eq!(report.contains("It was computing"), call == "small.in -- sh spin", "{report}");
    }
}

#[test]
#[cfg(unix)]
fn a_hang_gets_a_longer_run_only_if_it_had_less_than_four_seconds() {
    // The first run and its repeat come before it. A hang is stopped after four times the limit.
    for (limit, runs) in [("0.5", 3), ("1", 2)] {
        let scratch = Scratch::new();
        scratch.write("a.in", "text\n");
        // Every shrunk input passes, and is not counted.
        scratch.write(
            "hang",
            "cat > input; cmp -s input a.in || exec cat input; echo >> runs; sleep 100",
        );
        let ran = scratch.numtab(&format!("judge diputs a.in --time-limit {limit} -- sh hang"));
        ran.ends(1, "");
        assert_eq!(scratch.read("runs").lines().count(), runs);
        assert_eq!(ran.text().contains("Given more time, it was still running"), runs == 3);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a /proc of its own"]
fn a_longer_run_is_said_to_end_only_if_it_ends_by_itself() {
    // The first run and its repeat time out, and the third run is the longer one.
    for time_out in ["while :; do :; done", "sleep 100"] {
        for (longer_run, fault, ends) in [
            ("yes", "runaway output", false),
            ("./buggy diputs allocates-forever", "memory limit", false),
            ("exit 3", "crash", true),
            ("echo wrong", "wrong answer", true),
        ] {
            let scratch = with_buggy();
            scratch.write("a.in", "text");
            let program = format!(
                "echo >> runs; if [ $(wc -l < runs) -lt 3 ]; then {time_out}; else {longer_run}; fi"
            );
            scratch.write("program", program);
            let report = scratch.numtab("judge diputs a.in --time-limit 0.1 -- sh program").text();
            assert!(report.contains(&format!("would not make that run pass: {fault}")), "{report}");
            assert_eq!(report.contains("Given more time"), ends, "{report}");
            assert_eq!(report.contains("it ends after"), ends, "{report}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn java_is_told_to_cap_its_heap_unless_it_has() {
    let scratch = with_buggy();
    scratch.write("t/a.in", "1");
    std::os::unix::fs::symlink("buggy", scratch.path("java")).unwrap();
    for (program, flag, is_told) in
        [("java", "", true), ("java", "-Xmx1g", false), ("buggy", "", false)]
    {
        let call =
            format!("judge diputs t --time-limit 60 -- ./{program} diputs touches-300-mib {flag}");
        let ran = scratch.numtab(&call);
        assert_eq!(verdicts(&ran), ["a memory limit"]);
        assert_eq!(ran.text().contains("-Xmx"), is_told, "{}", ran.text());
    }
}

#[test]
#[cfg(unix)]
fn a_quotation_that_starts_within_a_line_says_so() {
    let scratch = Scratch::new();
    scratch.write("a.in", spell("[1]+[3]=\nBYE\n"));
    scratch.write("a.ans", spell("[1]+[3]=[4]\n"));
    let cut = &spell("[1]+[3]=[4]")[1..];
    for (output, quoted) in [
        (spell("[1]+[3]=[4] \n."), &*format!(r"expected ...`{cut}\n`, found ...`{cut} \n`")),
        (spell("[1]+[3]=[9]\n"), spell(r"expected `[1]+[3]=[4]\n`, found `[1]+[3]=[9]\n`")),
    ] {
        scratch.write("output", output);
        scratch.numtab("check sevens a.in output a.ans").ends(1, quoted);
    }
}

#[test]
#[cfg(unix)]
fn a_wrong_sum_is_shown_in_decimals() {
    let scratch = Scratch::new();
    scratch.write("t/a.in", spell("[1]+[1]=\n[5]+[7]=\nBYE\n"));
    for (line, found) in [
        (spell("[5]+[7]=[2]"), "found 2"),
        (spell("[5]+[7]=[1]999"), "found no number: `999` is no digit's triplet"),
        (spell("[5]+[7]=12"), "found no number: `12` is no digit's triplet"),
        (spell("[5]+[7]=[012]"), "found it with a leading zero digit"),
        (spell("[5]+[7]= [12]"), "and that sum is there; the text around it differs"),
    ] {
        scratch.write("output", spell(&format!("[1]+[1]=[2]\r\n{line}\r\n")));
        let report = scratch.numtab("judge sevens t --time-limit 60 -- cat output").text();
        assert!(report.contains(&format!("\nin decimals: 5 + 7 is 12, {found}\n")), "{report}");
    }
    for output in [
        spell("[1]+[1]=[25]+[7]=[12]"),
        spell("sum=[1]\n[1]+[1]=[2]\n[5]+[7]=[12]\n"),
        spell("[1]+[1]=[2] [1]\n"),
        spell("[1]+[1]=\n"),
        spell("[2]\n"),
    ] {
        scratch.write("output", output);
        let report = scratch.numtab("judge sevens t --time-limit 60 -- cat output").text();
        assert!(
            report.contains("wrong answer: line 1") && !report.contains("decimals"),
            "{report}"
        );
    }
}

/// What a shell command shows on a terminal. In it, `$NUMTAB` is numtab.
#[cfg(target_os = "linux")]
fn on_terminal(scratch: &Scratch, call: &str) -> String {
    let mut script = scratch.command("script");
    script.env("TERM", "xterm").env_remove("NO_COLOR").env("NUMTAB", NUMTAB);
    run(script.args(["--quiet", "--command", call, "/dev/null"]), "").text()
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script"]
fn each_experiment_has_a_progress_line_that_is_erased() {
    let scratch = Scratch::new();
    scratch.write("a.in", "1");
    scratch.write("t/a.in", "text");
    scratch.write("t/notes", "text");
    scratch.write("needs-text", "tr -d '\\000' | \"$NUMTAB\" diputs");
    for (call, line) in [
        (
            "judge diputs a.in -- sleep 100",
            "the first run was over the time limit; running it again",
        ),
        ("judge diputs a.in -- sleep 100", "looking for the cause: a longer run, of up to 4 s"),
        ("judge diputs t --time-limit 60 -- cat", "other files: 1 of 1"),
        ("judge diputs a.in -- cat", "looking for the cause: a file against a pipe, round 1"),
        ("judge diputs a.in -- cat", "looking for the cause: whether the failure repeats, run 2"),
        (
            "stress diputs --cases 0 --time-limit 60 -- sh needs-text",
            "looking for the cause: the input in a more typical form",
        ),
    ] {
        let shown = on_terminal(&scratch, &format!("\"$NUMTAB\" {call}"));
        assert!(shown.contains(&format!("{line}\r\x1b[K")), "{shown}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script"]
fn verdicts_are_in_colour_on_a_terminal_alone() {
    let scratch = Scratch::new();
    scratch.write("a.in", "text");
    scratch.write("b.in", "1");
    let on_terminal = |call: &str| on_terminal(&scratch, call);
    let judge = "\"$NUMTAB\" judge diputs . --time-limit 60 -- cat";
    let coloured = on_terminal(judge);
    assert!(
        coloured.contains("\x1b[32mok\x1b[0m") && coloured.contains("\x1b[31mwrong answer\x1b[0m")
    );
    assert!(
        on_terminal(&judge.replace("judge diputs .", "stress diputs"))
            .contains("\x1b[31mwrong answer")
    );
    for call in [
        format!("NO_COLOR=1 {judge}"),
        format!("{judge} | cat"),
        format!("TERM=dumb CI=true {}", judge.replace("judge diputs .", "stress diputs")),
        "\"$NUMTAB\" check diputs a.in b.in a.in".to_owned(),
    ] {
        let plain = on_terminal(&call);
        // A progress line is no colour, but a dumb terminal cannot erase one.
        let plain = if call.contains("dumb") { plain } else { plain.replace("\r\x1b[K", "") };
        assert!(plain.contains("wrong answer") && !plain.contains('\x1b'), "{plain}");
    }
}

#[test]
fn a_limit_that_may_be_in_the_wrong_unit_gets_a_note_and_is_kept() {
    let scratch = with_buggy();
    scratch.write("a.in", spell("[1]+[1]=\nBYE\n"));
    let on_time = "numtab: --time-limit is in seconds; for 100 milliseconds, give 0.1\n";
    let on_memory = "numtab: --memory-limit is in MiB; 65536 looks like KB: give 64\n";
    for call in ["judge sevens a.in", "stress sevens --cases 0"] {
        for (limits, notes) in [
            ("--time-limit 99.9 --memory-limit 65535", String::new()),
            ("--time-limit 100 --memory-limit 65536", format!("{on_time}{on_memory}")),
            (
                "--time-limit 100000 --memory-limit 268435456",
                "numtab: --time-limit is in seconds\n\
                 numtab: --memory-limit is in MiB; 268435456 looks like bytes: give 256\n"
                    .to_owned(),
            ),
        ] {
            let ran = scratch.numtab(&format!("{call} {limits} -- ./buggy sevens none"));
            assert_eq!((ran.code, ran.stderr), (Some(0), notes), "{call} {limits}");
        }
    }
    let ran = scratch.numtab("package sevens --out p --time-limit 500");
    ran.ends(0, "numtab: --time-limit is in seconds; for 500 milliseconds, give 0.5\n");
    assert_eq!(scratch.read("p/domjudge-problem.ini"), "timelimit = 500\n");
    assert_eq!(scratch.numtab("package sevens --out q --time-limit 3").stderr, "");
}
