//! Words what the experiments on a failure have shown.

use super::difference::describe_difference;
use super::verdict::{VerdictContext, get_verdict_name};
use crate::diagnosis::{
    Clock, EXTENDED_LIMIT, Finding, Normalization, PIPE_FAILURE_COUNT, PassCount,
};
use crate::problem::TIME_LIMIT_SECONDS;
use crate::testgen::suite::is_typical_byte;
use crate::text::{Position, quote};

const COMPUTING: &str = "It was computing, not waiting.\n";
const WAITING: &str =
    "It was waiting, not computing: most of that time it was asleep or blocked.\n";

const PIPE_CAUSES: &str = "\
Possible causes are taking a short `read` for the end of the input, a seek, and mapping the input
into memory. If your judge gives a file, test with --feed file.
";

const JVM_HEAP: &str = "\
The JVM sizes its heap by the machine's memory, and not by this limit. Cap the heap below the limit
with -Xmx, as in `java -Xmx200m` for 256 MiB.
";

/// `context` is that of the input which the report shows.
pub fn format_finding(finding: &Finding, context: &VerdictContext<'_>) -> String {
    match finding {
        Finding::Computing => COMPUTING.to_owned(),
        Finding::Waiting => WAITING.to_owned(),
        Finding::StillRunning(clock) => {
            let seconds = EXTENDED_LIMIT.as_secs();
            let clock = if *clock == Clock::Cpu { "of CPU time" } else { "on the wall clock" };
            format!("Given more time, it was still running after {seconds} s {clock}.\n")
        }
        Finding::EndsWithMoreTime(Clock::Cpu, time) => {
            format!("Given more time, it ends after {:.3} s.\n", time.as_secs_f64())
        }
        Finding::EndsWithMoreTime(Clock::Wall, time) => {
            let seconds = time.as_secs_f64();
            format!("Given more time, it ends after {seconds:.1} s on the wall clock.\n")
        }
        Finding::FailsRegardlessOfTime { verdict, extended_run } => {
            let run = extended_run.as_ref().unwrap_or(context.run);
            let context = VerdictContext { run, ..*context };
            let details = context.describe_verdict(verdict, describe_difference);
            let name = get_verdict_name(verdict);
            format!("A higher time limit would not make that run pass: {name}: {details}\n")
        }
        Finding::ArbitraryTimeLimit => format!(
            "The Sevens statement sets no limit on time or size, so {TIME_LIMIT_SECONDS} s is \
             numtab's own.\nGive your judge's limit with --time-limit.\n"
        ),
        Finding::UncappedJvmHeap => JVM_HEAP.to_owned(),
        Finding::FailsOnlyFromPipe { round_count } => format!(
            "The whole test passes from a file and fails from a pipe: in {round_count} more runs of \
             each, the pipe\nfailed {PIPE_FAILURE_COUNT} times and the file never.\n{PIPE_CAUSES}"
        ),
        Finding::FlakyTest(PassCount { passes, runs }) => {
            let feeds =
                if context.program.is_piped { ",\nfrom a file and from a pipe" } else { "" };
            format!(
                "The failure does not always repeat: the whole test passed {passes} of {runs} more \
                 runs{feeds}.\n"
            )
        }
        Finding::FlakyInput(PassCount { passes, runs }) => format!(
            "The input above does not always fail: it passed {passes} of {runs} more runs. So one \
             pass on it\ndoes not show that a fix is right.\n"
        ),
        Finding::PassesWhenNormalized(normalization) => {
            format_normalization(*normalization, &context.checker.input)
        }
    }
}

fn format_normalization(normalization: Normalization, input: &[u8]) -> String {
    let offset = input.iter().position(|&byte| !is_typical_byte(byte));
    let Some(offset) = offset.filter(|_| normalization != Normalization::Newline) else {
        return "The program passed this input once a final newline was added.\n".to_owned();
    };
    let has_newline = normalization == Normalization::Both;
    let newline = if has_newline { ",\nand a final newline was added" } else { "" };
    let byte = quote(&input[offset..=offset], 1);
    let position = Position::START.after(&input[..offset]);
    format!(
        "The program passed this input once each unusual byte was made a space{newline}.\n\
         Such a byte is neither printable ASCII nor LF. The first is {byte}, at {position}.\n"
    )
}
