//! Samples of one puzzle as votes for ideas.

use crate::core::{Budget, Expr, Puzzle, Stopped};
use crate::judge::check;
use crate::solve::Distinct;

/// The samples that gave one answer.
#[derive(Clone, Copy, Debug)]
pub struct Vote {
    /// How many they are.
    pub count: usize,
    /// Whether the answer is right.
    pub is_right: bool,
}

/// For each of `answers`, the place of the first that says the same. Each is its text and whether it is right.
///
/// Right answers say the same if they are one idea. Wrong ones do if they differ only in order and bracketing.
pub fn same_ideas(
    puzzle: &Puzzle,
    answers: &[(String, bool)],
    budget: &Budget,
) -> Result<Vec<usize>, Stopped> {
    let mut firsts: Vec<(usize, Expr)> = Vec::new();
    let mut places = Vec::with_capacity(answers.len());
    for (at, (text, is_right)) in answers.iter().enumerate() {
        places.push(at);
        let Some(expr) = check(puzzle, text, budget).tree(puzzle.rules()) else { continue };
        let distinct = if *is_right && puzzle.rules().brackets { Distinct::Ideas } else { Distinct::Forms };
        for (first, other) in &firsts {
            let may_be_same = answers[*first].1 == *is_right && (*is_right || other.value() == expr.value());
            if may_be_same && distinct.same(other, &expr, budget)? {
                places[at] = *first;
                break;
            }
        }
        if places[at] == at {
            firsts.push((at, expr));
        }
    }
    Ok(places)
}

/// The ways to draw 0 to `most` of `count` samples. Each draw is divided by `all`, so that none overflows.
fn ways(count: usize, most: usize, all: usize) -> Vec<f64> {
    let mut ways = vec![1.0];
    for drawn in 0..most.min(count) {
        ways.push(ways[drawn] * (count - drawn) as f64 / (drawn + 1) as f64 / all as f64);
    }
    ways
}

/// The ways to draw `k` samples in which the most votes for one answer are `top`, each weighted by the share
/// of right answers among those that have so many.
fn wins_with(top: usize, k: usize, votes: &[Vote], all: usize) -> f64 {
    let silent = all - votes.iter().map(|vote| vote.count).sum::<usize>();
    // By samples drawn and by answers at the top: the ways, and the sum over them of the right ones at the top.
    let mut table = vec![vec![(0.0, 0.0); k / top + 1]; k + 1];
    for (drawn, ways) in ways(silent, k, all).into_iter().enumerate() {
        table[drawn][0].0 = ways;
    }
    for vote in votes {
        let choices = ways(vote.count, top, all);
        for drawn in (0..k).rev() {
            for tied in 0..=drawn / top {
                let (ways, right) = table[drawn][tied];
                for (more, choice) in choices.iter().enumerate().take(k - drawn + 1).skip(1) {
                    let cell = &mut table[drawn + more][tied + usize::from(more == top)];
                    cell.0 += ways * choice;
                    cell.1 += (right + if more == top && vote.is_right { ways } else { 0.0 }) * choice;
                }
            }
        }
    }
    table[k].iter().enumerate().skip(1).map(|(tied, (_, right))| right / tied as f64).sum()
}

/// The chance that the commonest answer among `k` of `all` samples is right. A tie is settled by lot.
///
/// Samples beyond those of `votes` gave no answer. `k` is from 1 to `all`. Unless it is `all`, the work grows
/// with its square, and it must be below 100 or so.
pub fn majority_at(k: usize, votes: &[Vote], all: usize) -> f64 {
    let most_right = votes.iter().filter(|vote| vote.is_right).map(|vote| vote.count).max();
    let Some(most_right) = most_right else { return 0.0 };
    if k == all || most_right == all {
        let top = votes.iter().map(|vote| vote.count).max().unwrap_or(0);
        let leaders = || votes.iter().filter(|vote| vote.count == top);
        return leaders().filter(|vote| vote.is_right).count() as f64 / leaders().count() as f64;
    }
    let wins: f64 = (1..=most_right.min(k)).map(|top| wins_with(top, k, votes, all)).sum();
    (wins / ways(all, k, all)[k]).min(1.0)
}
