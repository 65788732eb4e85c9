//! The jobs that list, count and explain solutions.

use std::time::Instant;

use make24::*;

use crate::jobs::{Job, Outcome, PRIMES, Peer, assert_solves, classic, job};

fn listing(distinct: Distinct, limit: Option<u64>) -> Listing {
    let mut listing = Listing::default();
    (listing.distinct, listing.limit) = (distinct, limit);
    listing
}

/// Times a list with the text of each solution, and then checks them all.
fn list(name: &str, puzzle: Puzzle, listing: Listing, answer: u64, peer: Option<Peer>) -> Job {
    job(name, answer, peer, move |budget| {
        let start = Instant::now();
        let found = solutions(&puzzle, &listing, budget).solutions;
        let texts = std::hint::black_box(found.iter().map(Expr::to_string).collect::<Vec<_>>());
        let seconds = Some(start.elapsed().as_secs_f64());
        found.iter().for_each(|solution| assert_solves(&puzzle, solution));
        Outcome { answer: texts.len() as u64, seconds }
    })
}

fn count(name: &str, puzzle: Puzzle, distinct: Distinct, answer: u64) -> Job {
    job(name, answer, None, move |budget| count_solutions(&puzzle, &listing(distinct, None), budget).count)
}

fn explain_six_primes(budget: &Budget) -> u64 {
    let puzzle = classic(PRIMES.into_iter().take(6), 24);
    let shown = explain::explain(&puzzle, &explain::ExplainOptions::default(), Lang::En, budget).unwrap();
    u64::from(shown.output.contains("20,722,279 leaves"))
}

pub fn all() -> Vec<Job> {
    use Distinct::*;
    let find24 =
        || Some(Peer::Solver { program: "find24", puzzles: || vec![classic(PRIMES, 24)], answer: 98_940 });
    let (rare, solve_rare) = (|| classic(1..=10, 231_050), "solve 1..10 → 231050");
    let first = |limit: u64| {
        let (name, peer) = (format!("list {limit} of 1..10 → 231050"), Peer::Job(solve_rare.into()));
        list(&name, rare(), listing(Ideas, Some(limit)), limit, Some(peer))
    };
    vec![
        list("list forms of 8 primes → 24", classic(PRIMES, 24), listing(Forms, None), 99_408, find24()),
        list("list ideas of 8 primes → 24", classic(PRIMES, 24), listing(Ideas, None), 74_147, find24()),
        job(solve_rare, 1, None, move |budget| u64::from(solve(&rare(), budget).unwrap().is_some())),
        first(1),
        first(10),
        first(100),
        count("count forms of 8 primes → 24", classic(PRIMES, 24), Forms, 99_408),
        count("count forms of 1..9 → 100", classic(1..=9, 100), Forms, 6_360_539),
        job("explain 2 3 5 7 11 13", 1, None, explain_six_primes),
    ]
}
