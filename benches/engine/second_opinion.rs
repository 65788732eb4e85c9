//! Checks of a first missing target of n cards that all show n.
//!
//! [`makes`] shares no code and no method with the engine: it keeps signed fractions in lowest
//! terms, and works from the target down with no meeting, residues, or skipped bracketings.

use std::collections::BTreeMap;

use make24::{Budget, Expr, Op, Puzzle, solve};
use num_integer::Integer;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::jobs::assert_solves;

/// A solution for most whole numbers up to `highest`, by whole steps.
fn easy_solutions(hand: &Puzzle, highest: i64) -> BTreeMap<i64, Expr> {
    let card = Expr::card(hand.cards()[0].clone());
    let mut made = vec![BTreeMap::new(), BTreeMap::from([(hand.cards().len() as i64, card)])];
    for size in 2..=hand.cards().len() {
        let mut found = FxHashMap::default();
        for small in 1..=size / 2 {
            for (&x, a) in &made[small] {
                // Adding large groups to each other takes long and finds little.
                for (&y, b) in made[size - small].range(..=if small <= 4 { highest } else { highest / x }) {
                    let (larger, smaller) = if x > y { (a, b) } else { (b, a) };
                    let quotient = if x.max(y) % x.min(y) == 0 { x.max(y) / x.min(y) } else { 0 };
                    for (op, value) in Op::BASIC.into_iter().zip([x + y, (x - y).abs(), x * y, quotient]) {
                        if (1..=highest).contains(&value) {
                            found
                                .entry(value)
                                .or_insert_with(|| Expr::join(hand.rules(), op, larger, smaller).unwrap());
                        }
                    }
                }
            }
        }
        made.push(found.into_iter().collect());
    }
    made.pop().unwrap()
}

/// Evaluates a solution for each target from 1 to `last`, and returns how many there were.
pub fn solve_each(hand: &Puzzle, last: u64, budget: &Budget) -> u64 {
    let mut easy = easy_solutions(hand, 4 * last as i64);
    let solved = (1..=last as i64).map(|target| {
        let puzzle = hand.with_target(target);
        let solution = easy.remove(&target).or_else(|| solve(&puzzle, budget).unwrap());
        assert_solves(&puzzle, &solution.unwrap());
    });
    solved.count() as u64
}

type Fraction = (i128, i128);

/// a+b, a−b, b−a, a×b, a÷b and b÷a.
fn results((a, b): Fraction, (c, d): Fraction) -> impl Iterator<Item = Fraction> {
    let [ad, cb, ac, bd] =
        [(a, d), (c, b), (a, c), (b, d)].map(|(x, y)| x.checked_mul(y).expect("terms fit"));
    let all = [(ad + cb, bd), (ad - cb, bd), (cb - ad, bd), (ac, bd), (ad, cb), (cb, ad)];
    all.into_iter().filter(|&(_, den)| den != 0).map(|(num, den)| {
        let common = num.gcd(&den) * den.signum();
        (num / common, den / common)
    })
}

/// Whether `count` cards that all show `count` make `target`.
///
/// Every value that is asked for is non-zero, so a zero can only be added or subtracted, and for
/// each value of the smaller side the other side must make one of the six results with the goal.
pub fn makes(count: usize, target: u64) -> bool {
    let tabled = (count * 2 / 3).min(12);
    let mut made: Vec<FxHashSet<Fraction>> =
        vec![FxHashSet::default(), FxHashSet::from_iter([(count as i128, 1)])];
    for size in 2..=tabled {
        let pairs = (1..=size / 2).flat_map(|small| made[small].iter().map(move |&x| (x, size - small)));
        made.push(
            pairs.flat_map(|(x, large)| made[large].iter().flat_map(move |&y| results(x, y))).collect(),
        );
    }
    let mut goals = vec![FxHashSet::default(); count + 1];
    goals[count].insert((i128::from(target), 1));
    for size in (tabled + 1..=count).rev() {
        for goal in std::mem::take(&mut goals[size]) {
            for small in 1..=size / 2 {
                for &x in &made[small] {
                    // Where the small side is the goal itself, the rest must make zero, as any two equal cards can.
                    if x == goal {
                        return true;
                    }
                    for needed in results(goal, x).filter(|&(num, _)| num != 0) {
                        if size - small > tabled {
                            goals[size - small].insert(needed);
                        } else if made[size - small].contains(&needed) {
                            return true;
                        }
                    }
                }
            }
        }
    }
    false
}
