//! Cuts a failing input down to a small one that still fails.

use itertools::Itertools;

use crate::problem::Problem;
use crate::verify::validator::validate;

/// Up to this many pieces, cuts are tried at every offset, not only end to end.
const FEW: usize = 256;

/// Removes ever smaller parts of `input` for as long as `still_fails` agrees.
///
/// `still_fails` sees only valid inputs. It ends the search by returning `None`.
///
/// Valid UTF-8 stays so, since a program may fail on half a character for quite another reason.
pub fn shrink(
    problem: Problem,
    input: &mut Vec<u8>,
    mut still_fails: impl FnMut(&[u8]) -> Option<bool>,
) -> Option<()> {
    let mut keep = |candidate: &[u8]| match validate(problem, candidate) {
        Ok(Ok(())) => still_fails(candidate),
        _ => Some(false),
    };
    let is_utf8 = str::from_utf8(input).is_ok();
    let allowed = |text: &[u8], mut edges: Vec<usize>| {
        if is_utf8 && let Ok(text) = str::from_utf8(text) {
            edges.retain(|&at| text.is_char_boundary(at));
        }
        edges
    };
    loop {
        let len = input.len();
        remove_runs(input, |text| allowed(text, piece_edges(problem, text)), &mut keep)?;
        if input.len() <= FEW {
            remove_runs(input, |text| allowed(text, (0..=text.len()).collect()), &mut keep)?;
        }
        if input.len() == len {
            return Some(());
        }
    }
}

/// Where an input can be cut without changing what the pieces mean.
fn piece_edges(problem: Problem, text: &[u8]) -> Vec<usize> {
    let inner = match problem {
        Problem::Sevens => text.iter().positions(|&byte| byte == b'\n').map(|at| at + 1).collect(),
        Problem::Diputs => {
            let mut inside = vec![false; text.len()];
            for number in numtab::diputs::numbers(text) {
                inside[number.range][1..].fill(true);
            }
            inside.into_iter().positions(|inside| !inside).collect_vec()
        }
    };
    [0].into_iter().chain(inner).chain([text.len()]).dedup().collect()
}

/// Tries to remove runs of pieces: halves, quarters and so on, then every short length.
///
/// The short lengths matter: a triplet is three bytes, and keeping the parity takes two numbers.
fn remove_runs(
    input: &mut Vec<u8>,
    edges_of: impl Fn(&[u8]) -> Vec<usize>,
    keep: &mut impl FnMut(&[u8]) -> Option<bool>,
) -> Option<()> {
    let mut edges = edges_of(input);
    let mut run = edges.len() / 2;
    while run > 0 {
        let mut first = 0;
        while let Some(&end) = edges.get(first + run) {
            let candidate = [&input[..edges[first]], &input[end..]].concat();
            if keep(&candidate)? {
                *input = candidate;
                edges = edges_of(input);
            } else {
                first += if edges.len() <= FEW && run <= 4 { 1 } else { run };
            }
        }
        run = if run > 4 { (run / 2).max(4) } else { run - 1 };
    }
    Some(())
}
