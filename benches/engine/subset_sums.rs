//! The jobs with `+ −` alone, or `× ÷` alone.

use make24::Op::{Add, Div, Mul, Sub};
use make24::*;

use crate::jobs::{Job, assert_solves, classic, job};

fn rules(ops: &[Op]) -> Rules {
    let mut rules = Rules::default();
    rules.ops = ops.iter().copied().collect();
    rules
}

fn decide(name: &str, puzzle: Puzzle, ops: &[Op], is_solvable: bool) -> Job {
    let puzzle = puzzle.with_rules(rules(ops));
    job(format!("subset sum, {name}"), is_solvable.into(), None, move |budget| {
        let found = solve(&puzzle, budget).unwrap();
        u64::from(found.inspect(|solution| assert_solves(&puzzle, solution)).is_some())
    })
}

fn deal_products(budget: &Budget) -> u64 {
    let mut game = Game::default();
    (game.size, game.rules) = (30..=30, rules(&[Mul, Div]));
    let dealer = deal::Dealer::new(&game, deal::DealOptions::default()).unwrap();
    let dealt = dealer.deal(10, budget).map(Result::unwrap);
    dealt.inspect(|dealt| assert_solves(&dealt.puzzle, dealt.solution.as_ref().unwrap())).count() as u64
}

pub fn all() -> Vec<Job> {
    let (tens, ranks) = ((1..=63).map(|card| 10 * card).chain([1]), (0..64).map(|place| place % 13 + 1));
    vec![
        decide("1..14 → 24 by + −", classic(1..=14, 24), &[Add, Sub], false),
        decide("1..20 → 24 by +", classic(1..=20, 24), &[Add], false),
        decide("1..64 → 24 by + −", classic(1..=64, 24), &[Add, Sub], true),
        decide("1 and 63 tens → 23 by + −", classic(tens, 23), &[Add, Sub], false),
        decide("64 playing cards → 231 by × ÷", classic(ranks, 231), &[Mul, Div], true),
        job("subset sum, ten deals of 30 cards by × ÷", 10, None, deal_products),
    ]
}
