//! `stress` and `judge` in a sandbox: with a small temporary folder, or without a `/proc` of their
//! own, where they run as they do on macOS.

#![cfg(target_os = "linux")]

use crate::common::published::DIPUTS_MAX_VALUE;
use crate::common::{NUMTAB, Ran, Scratch, run, spell};
use crate::stress::{NO_SAMPLES, with_buggy};

/// Runs a shell script in a new PID namespace. In it, `$0` is numtab.
fn in_namespace(scratch: &Scratch, script: &str) -> Ran {
    let flags = ["--map-root-user", "--mount", "--pid", "--fork"];
    run(scratch.command("unshare").args(flags).args(["sh", "-c", script, NUMTAB]), "")
}

#[test]
#[ignore = "needs unshare, and the right to make namespaces"]
fn each_verdict_is_given_at_the_end_of_the_run() {
    let scratch = with_buggy();
    scratch.write("a.in", "3 2 1");
    scratch.write("b.in", "text");
    scratch.write("spin", "while :; do :; done");
    scratch.write("slow-crash", "./buggy diputs spins-350-ms; exit 3");
    // A parent that waits may reap its child while the two are killed, and then has its time too.
    scratch.write("calls-spin", "sh spin & exec sleep 100");
    for (call, code, verdict) in [
        (". --time-limit 60 -- ./buggy diputs none", 0, "passed 2 of 2 tests"),
        (". --time-limit 60 -- ./buggy diputs never-sorts", 1, "a: wrong answer"),
        ("a.in --time-limit 60 -- ./buggy diputs touches-300-mib", 1, "a: memory limit: used 30"),
        (
            "a.in --time-limit 0.01 -- sh spin",
            1,
            "time-out: it did not finish, and was stopped after",
        ),
        ("a.in --time-limit 0.1 -- ./buggy diputs spins-350-ms", 1, "time-out: it "),
        ("a.in --time-limit 0.1 -- sh slow-crash", 1, "that run pass: crash: exit status: 3"),
        ("a.in -- sh calls-spin", 1, "time-out: still running after 2 s; a higher"),
    ] {
        let ran = in_namespace(&scratch, &format!("\"$0\" judge diputs {call}"));
        ran.ends(code, "");
        let report = ran.text();
        assert!(report.contains(verdict) && !report.contains("It was"), "{report}");
        assert_eq!(report.matches(NO_SAMPLES).count(), 1, "{report}");
    }
}

#[test]
#[ignore = "needs unshare and mount, and the right to make namespaces"]
fn only_a_proc_of_its_own_is_used() {
    let scratch = with_buggy();
    for (setup, is_own) in
        [("true", false), ("mount -t tmpfs none /proc", false), ("mount -t proc none /proc", true)]
    {
        for (bug, code) in [("none", 0), ("pads", 1)] {
            let stress = format!("stress sevens --cases 2 --time-limit 60 -- ./buggy sevens {bug}");
            let ran = in_namespace(&scratch, &format!("{setup} && \"$0\" {stress}"));
            ran.ends(code, "");
            assert_eq!(ran.text().ends_with(NO_SAMPLES), !is_own, "{setup}: {ran:?}");
        }
    }
}

#[test]
#[ignore = "needs unshare, and the right to make namespaces"]
fn the_programs_group_is_killed_and_no_other_process() {
    let scratch = Scratch::new();
    scratch.write("a.in", "text");
    scratch.write("leaves-child", "exec 3> held; sleep 100 & cat");
    // The reader of the FIFO ends only when the child that holds it open is gone.
    let script = r#"mkfifo held; sleep 100 & other=$!; timeout 60 cat held & reader=$!
        "$0" judge diputs a.in --time-limit 60 -- sh leaves-child || exit
        wait $reader || exit; kill $other; wait $other; echo "ended by signal $(($? - 128))""#;
    let report = in_namespace(&scratch, script).ok();
    assert!(report.ends_with("ended by signal 15\n"), "{report}");
}

#[test]
#[ignore = "needs unshare, and the right to make namespaces"]
fn process_1_exits_with_130_after_ctrl_c() {
    let script = r#"exec "$0" stress sevens --time-limit 60 -- sh -c 'kill -INT 1; sleep 100'"#;
    in_namespace(&Scratch::new(), script).ends(130, "interrupted");
}

#[test]
#[ignore = "needs unshare and mount, and the right to make namespaces"]
fn a_run_that_fills_the_temporary_folder_has_no_verdict() {
    let scratch = with_buggy();
    // The input has 540 KB, and its answer 720 KB.
    scratch.write("a.in", spell("[1]+[1]=\n").repeat(60_000) + "BYE\n");
    scratch.write("small/.keep", "");
    let judge = |room: &str, program: &str| {
        let mount = format!("mount -t tmpfs -o {room} none small");
        let call = format!("judge sevens a.in --time-limit 60 -- {program}");
        in_namespace(&scratch, &format!("{mount} && TMPDIR=small \"$0\" {call}"))
    };
    let right = "./buggy sevens none";
    for (room, program) in [
        ("size=1m", right),
        ("size=1m", "sh -c './buggy sevens none; true'"),
        ("size=2m", "sh -c 'head -c 2000000 /dev/zero >&2 && ./buggy sevens none'"),
        // As after one large write that ext4 refuses, there is room for a block but not for the answer.
        ("size=1m", "false"),
        ("size=100k", right),
        ("nr_inodes=1", right),
        ("nr_inodes=3", right),
    ] {
        let ran = judge(room, program);
        ran.ends(1, "numtab: cannot judge the program: ");
        assert!(ran.stderr.contains("directory small: ") && ran.stdout.is_empty(), "{ran:?}");
    }

    judge("size=1300k", right).ok();
    for (room, program, verdict) in [
        ("size=1300k", "echo wrong", "a: wrong answer"),
        ("size=1300k", "false", "a: crash"),
        ("size=1300k", "sh -c './buggy sevens none; false'", "a: crash"),
        ("size=9m", "cat /dev/zero", "a: runaway output"),
    ] {
        assert!(judge(room, program).text().contains(verdict), "{program}");
    }
}

#[test]
fn a_limit_on_the_size_of_files_does_not_kill_numtab() {
    let scratch = Scratch::new();
    // The answer is ten times as long, and only the input is within the limit.
    scratch.write("a.in", format!("{DIPUTS_MAX_VALUE} ").repeat(4_000));
    let script = r#"ulimit -f 100 && "$0" judge diputs a.in --time-limit 60 -- false"#;
    let ran = run(scratch.command("sh").args(["-c", script, NUMTAB]), "");
    ran.ends(1, "numtab: cannot judge the program: ");
    ran.ends(1, "file too large");
}
