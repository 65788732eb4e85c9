//! The jobs with operators beyond `+ − × ÷`.

use make24::notation::GameFlags;
use make24::survey::{first_missing, solve_targets, targets, values};
use make24::*;

use crate::jobs::{Job, Peer, assert_solves, job};

/// OEIS A078405, from one card on.
const FIRST_MISSING_OF_EQUAL: [u64; 9] = [2, 2, 5, 11, 18, 50, 131, 226, 438];

fn rules(ops: &str, change: impl FnOnce(&mut Rules)) -> Rules {
    let mut flags = GameFlags::default();
    flags.ops = Some(ops.into());
    let mut rules = flags.game().unwrap().rules;
    change(&mut rules);
    rules
}

fn tchisla_puzzles() -> Vec<Puzzle> {
    let rules = rules("+-*/^!,sqrt,join", |rules| rules.use_cards = Use::Any);
    (1..=9).map(|digit| Puzzle::new([digit; 9], 2027, rules).unwrap()).collect()
}

/// The answer is the sum of the fewest copies of each digit.
fn tchisla(budget: &Budget) -> u64 {
    let fewest = |puzzle: &Puzzle| {
        let solution = solve(puzzle, budget).unwrap().unwrap();
        assert_solves(puzzle, &solution);
        solution.cards().len() as u64
    };
    tchisla_puzzles().iter().map(fewest).sum()
}

/// A solution for each target up to `highest`, as `targets --solutions` gives them, beside the textbook's table.
fn solved_range(name: &str, preset: Preset, cards: [i64; 4], highest: i64, made: u64) -> [Job; 2] {
    let hand = Puzzle::new(cards, 1, preset.game(Faces::default()).rules).unwrap();
    let (textbook, same_hand) = (format!("slow subset table of {name}"), hand.clone());
    let solve_all = move |budget: &Budget| {
        let (_, solutions) = solve_targets(&hand, &Targets::range(1..=highest).unwrap(), budget);
        solutions.iter().for_each(|solution| assert_solves(&hand.with_target(solution.value()), solution));
        solutions.len() as u64
    };
    [
        job(format!("{name}, solutions to {highest}"), made, Some(Peer::Job(textbook.clone())), solve_all),
        job(textbook, 1, None, move |budget| {
            u64::from(solve_by(Method::Subset, &same_hand, budget).unwrap().is_some())
        }),
    ]
}

fn one_to_nine(ops: &str) -> Puzzle {
    Puzzle::new(1..=9, 1, rules(ops, |rules| rules.keep_order = true)).unwrap()
}

pub fn all() -> Vec<Job> {
    let peer = Peer::Solver { program: "tchisla", puzzles: tchisla_puzzles, answer: 65 };
    let mut jobs = vec![
        job("Tchisla, 2027 from each digit", 65, Some(peer), tchisla),
        job("Project Euler 259", 20_101_196_798, None, |budget| {
            let all = values(&one_to_nine("+-*/,join"), budget).unwrap();
            all.iter().filter(|value| value.is_positive()).filter_map(Number::to_i64).sum::<i64>() as u64
        }),
        // The answer is the sum of the missing targets.
        job("1..9 in order, targets 0..11111", 10_958, None, |budget| {
            let reach = targets(&one_to_nine("+-*/^,join,neg"), &Targets::range(0..=11_111).unwrap(), budget);
            assert_eq!(reach.stopped, None);
            reach.missing.iter().filter_map(Number::to_i64).sum::<i64>() as u64
        }),
    ];
    jobs.extend(solved_range("the year 2027", Preset::Year, [2, 0, 2, 7], 100, 100));
    jobs.extend(solved_range("four fours", Preset::Fours, [4; 4], 1000, 534));
    jobs.extend((7..=9).map(|n: usize| {
        let hand = Puzzle::new(vec![n; n], 1, rules("+-*/^,join", |_| {})).unwrap();
        job(format!("A078405, {n} cards"), FIRST_MISSING_OF_EQUAL[n - 1], None, move |budget| {
            first_missing(&hand, budget).unwrap()
        })
    }));
    jobs
}
