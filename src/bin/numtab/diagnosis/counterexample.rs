//! Searches for a smaller input with the same verdict, within a budget of time and runs.

use std::mem;
use std::time::{Duration, Instant};

use super::{Step, is_large, shrink};
use crate::io::bounded;
use crate::judge::{JudgedInput, Verdict, judge_run};
use crate::problem::MAX_TEST_LEN;
use crate::process::Program;
use crate::testgen::suite::is_typical;
use crate::verify::checker::Checker;

const SHRINK_TIMEOUT: Duration = Duration::from_secs(30);

/// The timeout for a time limit verdict, and for a memory limit verdict on a large input. Each step
/// costs as much as the limit allows, and such a failure most often needs a large input anyway.
const LIMIT_SHRINK_TIMEOUT: Duration = Duration::from_secs(4);

/// A large input is shrunk no further after this many runs that have not cut a tenth off it, since
/// each byte less would take ever more runs.
const MAX_IDLE_RUNS: u32 = 64;

/// An error or an interrupt only ends the search: the best input so far is still worth showing.
pub fn shrink_failure(
    program: &Program,
    original: &JudgedInput,
    only_typical: bool,
    on_progress: fn(Step),
) -> Option<JudgedInput> {
    let Checker { problem, input, .. } = &original.checker;
    let verdict = &original.judgement.verdict;
    // The shrinker's own allocations abort if they fail. They are a few copies of the input, and
    // lists with an offset for each line, or for each byte of a Diputs input.
    bounded::allocate_bytes(8 * input.len() + 32 * input.len().min(MAX_TEST_LEN)).ok()?;

    let start = Instant::now();
    let mut smallest: Option<JudgedInput> = None;
    let (mut checkpoint_len, mut idle_run_count) = (input.len(), 0);
    shrink::shrink(*problem, &mut input.clone(), |candidate| {
        let best = smallest.as_ref().unwrap_or(original);
        let time_left = get_shrink_timeout(best).checked_sub(start.elapsed())?;
        if only_typical && !is_typical(candidate) {
            return Some(false);
        }
        if best.checker.input.len() <= checkpoint_len - checkpoint_len / 10 {
            (checkpoint_len, idle_run_count) = (best.checker.input.len(), 0);
        }
        idle_run_count += 1;
        if is_large(best) && idle_run_count > MAX_IDLE_RUNS {
            return None;
        }
        let checker = Checker::new(*problem, candidate.to_vec()).ok()?;
        let judgement = judge_run(&checker, program, Some(time_left)).ok()?;
        let has_same_verdict = mem::discriminant(&judgement.verdict) == mem::discriminant(verdict);
        if has_same_verdict {
            on_progress(Step::Shrink { input_len: candidate.len() });
            smallest = Some(JudgedInput { checker, judgement });
        }
        Some(has_same_verdict)
    });
    // A large input at the edge of a limit would show only the limit, and may pass next time.
    let is_on_limit = matches!(verdict, Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded);
    smallest.filter(|smallest| !(is_on_limit && is_large(smallest)))
}

fn get_shrink_timeout(best: &JudgedInput) -> Duration {
    match best.judgement.verdict {
        Verdict::TimeLimitExceeded => LIMIT_SHRINK_TIMEOUT,
        Verdict::MemoryLimitExceeded if is_large(best) => LIMIT_SHRINK_TIMEOUT,
        _ => SHRINK_TIMEOUT,
    }
}
