//! What the further runs of a failed test add to a report.

#![cfg(unix)]

use pretty_assertions::assert_eq;

use crate::common::{Scratch, spell};
use crate::stress::{stress_script, with_buggy};

const CRASH: &str =
    "crash: exit status: 1\ninput:    `x\\n` (length 2)\nexpected: `x\\n`\nfound:    ``\n";

/// What came of judging a program on one test.
struct Judged {
    /// What the report says after the verdict.
    advice: String,
    /// How each run after the judged one was fed: `f` for a file, and `p` for a pipe.
    feeds: String,
}

/// Judges a program that runs the shell commands `misdeeds`, and then answers rightly. In them, `$run`
/// counts from 1, which is the run that is judged and must crash. A shrunk input always passes.
fn judge(feed: &str, misdeeds: &str) -> Judged {
    let scratch = Scratch::new();
    scratch.write("a.in", "x\n");
    scratch.write(
        "program",
        format!(
            "read word; [ \"$word\" = x ] || exit 0
             if [ -p /dev/stdin ]; then printf p; else printf f; fi >> feeds
             run=$(($(wc -c < feeds))); {misdeeds}; echo x"
        ),
    );
    let ran =
        scratch.numtab(&format!("judge diputs a.in --feed {feed} --time-limit 60 -- sh program"));
    ran.ends(1, "");
    let advice = ran.text().split_once(CRASH).unwrap().1.to_owned();
    Judged { advice, feeds: scratch.read("feeds")[1..].to_owned() }
}

fn crash_on(runs: &str) -> String {
    format!("case $run in {runs}) exit 1;; esac")
}

fn count_of_passes(passes: usize, runs: usize) -> String {
    format!(
        "The failure does not always repeat: the whole test passed {passes} of {runs} more runs"
    )
}

#[test]
fn the_pipe_is_blamed_at_any_size_once_it_has_failed_five_times_and_the_file_never() {
    for (failing, rounds) in [("1|3|5|7|9|11", 5), ("1|5|7|13|19|21", 10)] {
        let Judged { advice, feeds } = judge("pipe", &crash_on(failing));
        let blame = format!("passes from a file and fails from a pipe: in {rounds} more runs");
        assert!(advice.contains(&blame) && !advice.contains("always repeat"), "{advice}");
        assert_eq!(feeds, "fp".repeat(rounds));
    }
}

#[test]
fn a_failure_that_does_not_repeat_gets_the_count_of_runs_that_passed() {
    for (failing, more_failures) in [("1", 0), ("1|3|5|7|9", 4)] {
        let Judged { advice, feeds } = judge("pipe", &crash_on(failing));
        let count = count_of_passes(feeds.len() - more_failures, feeds.len());
        assert_eq!(advice, count + ",\nfrom a file and from a pipe.\n");
    }
}

#[test]
fn a_failure_from_a_file_keeps_the_passes_before_it() {
    for (failing, passes, expected_feeds) in
        [("1|4", 2, "fpf"), ("1|3|5|7|9|10|11", 4, "fpfpfpfpf")]
    {
        let Judged { advice, feeds } = judge("pipe", &crash_on(failing));
        assert_eq!(feeds, expected_feeds);
        assert!(advice.starts_with(&count_of_passes(passes, feeds.len())), "{advice}");
    }
}

#[test]
fn the_test_is_run_as_the_user_asked_until_it_passes() {
    for (feed, failing, expected_feeds, ending) in [
        ("pipe", "1|2", "fp", ",\nfrom a file and from a pipe.\n"),
        ("pipe", "1|2|3", "fpp", ",\nfrom a file and from a pipe.\n"),
        ("file", "1", "f", ".\n"),
        ("file", "1|2|3", "fff", ".\n"),
    ] {
        let Judged { advice, feeds } = judge(feed, &crash_on(failing));
        assert_eq!(feeds, expected_feeds);
        assert_eq!(advice, count_of_passes(1, feeds.len()) + ending);
    }
}

#[test]
fn a_failure_that_always_repeats_gets_ten_more_runs_at_most_and_no_line() {
    for (feed, most_feeds) in [("pipe", "fppppppppp"), ("file", "ffffffffff")] {
        let Judged { advice, feeds } = judge(feed, "exit 1");
        // On a busy machine, the time may run out first.
        assert!(feeds.len() > 1 && most_feeds.starts_with(&feeds), "{feeds}");
        assert_eq!(advice, "");
    }
}

#[test]
fn a_slow_failure_is_run_only_once_more() {
    for feed in ["pipe", "file"] {
        let Judged { advice, feeds } = judge(feed, "[ $run = 1 ] || sleep 2; exit 1");
        assert_eq!(feeds, "f");
        assert_eq!(advice, "");
    }
}

const UNUSUAL: &str = "This failure needs an unusual input";
const SHOWN_INPUT_PASSES: &str = "The input above does not always fail: it passed 1 of ";

/// Stresses a right Diputs program, which first runs the shell commands `misdeeds` if its input has a
/// high byte. In them, `$run` counts such runs, and `$visit` those on this very input.
fn stress_with_high_bytes(flags: &str, misdeeds: &str) -> String {
    let script = format!(
        r#"cat > input
        if [ $(LC_ALL=C tr -d '\000-\177' < input | wc -c) -gt 0 ]; then
            sum=$(cksum < input); echo "$sum" >> seen
            run=$(($(wc -l < seen))); visit=$(grep -cx "$sum" seen); len=$(($(wc -c < input)))
            {misdeeds}
        fi
        "$0" diputs input"#
    );
    let ran = stress_script(&Scratch::new(), &format!("diputs --cases 0 {flags}"), &script);
    ran.ends(1, "");
    ran.text()
}

#[test]
fn unusual_bytes_are_blamed_only_if_no_further_run_has_passed() {
    for (misdeeds, is_blamed, does_shown_input_pass) in [
        ("exit 1", true, false),
        ("[ $run = 1 ] && exit 1", false, false),
        // The whole test always fails, and the one character that is left of it only at first.
        ("[ $len -gt 4 -o $visit = 1 ] && exit 1", false, true),
        // The other way round.
        ("[ $len -le 4 -o $visit = 1 ] && exit 1", false, false),
    ] {
        let report = stress_with_high_bytes("--time-limit 60 --feed file", misdeeds);
        assert_eq!(report.contains(UNUSUAL), is_blamed, "{misdeeds}: {report}");
        assert_eq!(report.contains(SHOWN_INPUT_PASSES), does_shown_input_pass, "{report}");
    }
}

#[test]
fn a_time_out_that_does_not_repeat_is_not_blamed_on_unusual_bytes() {
    // A hang gets a longer run at the first limit, and none at the second.
    for (limit, does_shown_input_pass) in [("0.5", false), ("1", true)] {
        let flags = format!("--time-limit {limit}");
        let report = stress_with_high_bytes(&flags, "[ $run = 1 ] && sleep 100");
        assert!(report.contains("time-out") && !report.contains(UNUSUAL), "{report}");
        assert_eq!(report.contains(SHOWN_INPUT_PASSES), does_shown_input_pass, "{report}");
    }
}

#[test]
fn a_hang_that_passes_only_with_more_time_is_blamed_on_unusual_bytes() {
    let report = stress_with_high_bytes("--time-limit 0.5", "sleep 3");
    assert!(report.contains("it ends after") && report.contains(UNUSUAL), "{report}");
}

#[test]
fn a_shrunk_input_that_can_pass_is_said_to() {
    // Two sums fail, except that the shortest such input passes on its visit number `lucky`.
    for (lucky, line) in [(2, "1 more runs"), (4, "3 more runs"), (99, "")] {
        let script = format!(
            r#"cat > input; [ $(wc -l < input) -lt 3 ] && exec "$0" sevens input
            [ $(wc -c < input) = 22 ] || exit 1
            echo >> visits; [ $(wc -l < visits) = {lucky} ] && "$0" sevens input"#
        );
        let report = stress_script(&Scratch::new(), "sevens --time-limit 60", &script).text();
        assert!(report.contains("(length 22)") && !report.contains("whole test"), "{report}");
        let said = report.contains(&format!("{SHOWN_INPUT_PASSES}{line}"));
        assert_eq!(said, !line.is_empty(), "{report}");
    }
}

#[test]
fn judge_says_which_change_made_a_diputs_test_pass() {
    let passed = "The program passed this input once";
    let spaces = format!("{passed} each unusual byte was made a space");
    let first = ".\nSuch a byte is neither printable ASCII nor LF. The first is";
    let newline = "a final newline was added";
    for (input, bug, advice) in [
        (
            &b"1\nb\xFF 2\n"[..],
            "ff-is-the-end",
            format!("{spaces}{first} `\\xff`, at line 1, column 1.\n"),
        ),
        (b"1\r2", "drops-cr", format!("{spaces}{first} `\\r`, at line 1, column 1.\n")),
        ("café 00".as_bytes(), "drops-last", format!("{passed} {newline}.\n")),
        // The shrunk input needs only one of the two bugs.
        (b"1\r2", "drops-cr-and-last", format!("{passed} {newline}.\n")),
        (b"1 2", "drops-last", format!("{passed} {newline}.\n")),
        (b"", "needs-input", format!("{passed} {newline}.\n")),
        (b"3 \xFF 2 1", "never-sorts", String::new()),
    ] {
        let scratch = with_buggy();
        scratch.write("a.in", input);
        let ran =
            scratch.numtab(&format!("judge diputs a.in --time-limit 60 -- ./buggy diputs {bug}"));
        ran.ends(1, "");
        let report = ran.text();
        assert_eq!(report.find(passed).map_or("", |start| &report[start..]), advice, "{bug}");
    }
}

#[test]
fn judge_names_both_changes_if_the_input_needs_both() {
    let scratch = Scratch::new();
    scratch.write("a.in", "x\ry");
    // Only this input and its two partial normalizations fail.
    scratch.write("program", r#"cat > input; case "$(cat input)$(wc -c < input)" in x?y*3|x[!\ ]y*4) exit 1;; esac; cat input"#);
    let report = scratch.numtab("judge diputs a.in --time-limit 60 -- sh program").text();
    assert!(report.contains("made a space,\nand a final newline was added.\n"), "{report}");
}

#[test]
fn judge_blames_no_byte_for_a_chance_failure_or_in_sevens() {
    let scratch = Scratch::new();
    scratch.write("high.in", b"\xFF\n");
    scratch.write("unended.in", spell("[1]+[1]=\nBYE"));
    scratch.write("crashes-once", "[ -e crashed ] || { touch crashed; exit 1; }; cat");
    // The first run is repeated, and at this limit a hang gets no longer run.
    scratch.write("hangs-twice", "echo >> runs; [ $(wc -l < runs) -gt 2 ] || sleep 100; cat");
    scratch.write("needs-newline", spell("read sum && read bye && echo ${sum}[2]"));
    for (call, is_by_chance) in [
        ("diputs high.in --feed file --time-limit 60 -- sh crashes-once", true),
        ("diputs high.in --time-limit 1 -- sh hangs-twice", true),
        ("sevens unended.in --time-limit 60 -- sh needs-newline", false),
    ] {
        let report = scratch.numtab(&format!("judge {call}")).text();
        assert!(
            report.contains("first failure") && !report.contains("this input once"),
            "{report}"
        );
        assert_eq!(
            report.matches("passed 1 of 1 more runs").count(),
            usize::from(is_by_chance),
            "{report}"
        );
    }
}
