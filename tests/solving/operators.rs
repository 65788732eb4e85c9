//! The engine against the textbook methods, under random sets of operators.

use make24::position::Position;
use make24::*;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::agreement::any_rules;
use crate::support::*;

/// Some of the four operators, and up to `most` others.
fn rules(most: usize) -> impl Strategy<Value = Rules> {
    let others: Vec<Op> = Ops::ALL.iter().filter(|op| !Op::BASIC.contains(op)).collect();
    let choices =
        (subsequence(others, 0..=most), prop::bool::weighted(0.8), select(vec![2, 4, 6, 18, 18, 30]));
    (any_rules(), choices).prop_map(|(mut rules, (others, brackets, digits))| {
        rules.ops = rules.ops.iter().chain(others).collect();
        (rules.brackets, rules.max_digits) = (brackets, digits);
        rules
    })
}

fn card() -> impl Strategy<Value = Number> {
    // The prime of the engine's residues is among them.
    let odd = numbers("-1 -2 -8 1/4 -1/2 16 27 120 2000000011 1/2000000011 100000000000000000000");
    prop_oneof![5 => (0..=4i64).prop_map(Number::from), 3 => (5..=9i64).prop_map(Number::from), 2 => select(odd)]
}

/// The hand with a target that random legal moves give, if they use the cards as the rules ask.
fn planted(hand: Puzzle, picks: &[Index]) -> Option<Puzzle> {
    let mut position = Position::new(hand);
    for pick in picks {
        let moves = position.legal_moves();
        if !moves.is_empty() {
            position.play(*pick.get(&moves)).unwrap();
        }
        if position.numbers().len() == 1 && pick.index(2) == 0 {
            break;
        }
    }
    let may_end = position.numbers().len() == 1 || position.puzzle().rules().use_cards == Use::Any;
    may_end.then(|| position.puzzle().with_target(position.numbers()[0].value()))
}

fn puzzles(sizes: std::ops::RangeInclusive<usize>, most_others: usize) -> impl Strategy<Value = Puzzle> {
    let picks = prop::collection::vec(any::<Index>(), 0..10);
    (prop::collection::vec(card(), sizes), rules(most_others), picks, -3..30i64).prop_map(
        |(cards, rules, picks, small)| {
            let hand = Puzzle::new(cards, small, rules).unwrap();
            planted(hand.clone(), &picks).unwrap_or(hand)
        },
    )
}

/// Builds `solution` again through the legal step, which refuses what the rules do.
fn replay(solution: &Expr, rules: &Rules) -> Expr {
    match solution.parts() {
        Parts::Unary(Op::Neg, operand) if matches!(operand.parts(), Parts::Unary(Op::Neg, _)) => {
            panic!("{solution}")
        }
        Parts::Unary(op, operand) => Expr::apply(rules, op, &replay(operand, rules)),
        Parts::Binary(op, left, right) => Expr::join(rules, op, &replay(left, rules), &replay(right, rules)),
        _ => Ok(solution.clone()),
    }
    .unwrap_or_else(|fault| panic!("{solution}: {fault}"))
}

pub fn assert_wins(puzzle: &Puzzle, solution: &Expr) {
    assert!(puzzle.is_target(replay(solution, puzzle.rules()).value()), "{solution} for {puzzle:?}");
    assert_uses_cards(puzzle, solution);
    let is_idle = |step: &Step| step.op.is_unary() && step.left == step.result;
    assert!(!solution.steps().iter().any(is_idle), "{solution}");
}

fn has_only_basic_steps(solution: &Expr) -> bool {
    match solution.parts() {
        Parts::Binary(op, left, right) => {
            Op::BASIC.contains(&op) && has_only_basic_steps(left) && has_only_basic_steps(right)
        }
        parts => parts == Parts::Card,
    }
}

fn assert_agrees_with_the_subset_table(puzzle: &Puzzle) {
    let [fast, plain] =
        [Method::Auto, Method::Subset].map(|method| solve_by(method, puzzle, &budget()).unwrap());
    let traits =
        |found: &Option<Expr>| found.as_ref().map(|found| (found.cards().len(), has_only_basic_steps(found)));
    assert_eq!(traits(&fast), traits(&plain), "{fast:?} and {plain:?} for {puzzle:?}");
    assert_eq!(is_solvable(puzzle, &budget()), Ok(plain.is_some()));
    fast.iter().chain(&plain).for_each(|solution| assert_wins(puzzle, solution));
}

#[test]
fn a_sum_of_zero_under_a_factorial_is_one_form() {
    let rules = rules_with(|rules| rules.ops = Op::BASIC.into_iter().chain([Op::DoubleFactorial]).collect());
    let puzzle = Puzzle::new([0, 0, 1], 1, rules).unwrap();
    let [fast, plain] = [Method::Auto, Method::Tree]
        .map(|method| count_solutions(&puzzle, &listing(Distinct::Ideas, method), &budget()));
    assert_eq!(fast, plain);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_method_counts_the_same_solutions(puzzle in prop_oneof![puzzles(1..=2, 8), puzzles(3..=3, 3)]) {
        for distinct in [Distinct::Ideas, Distinct::Forms] {
            let fast = solutions(&puzzle, &listing(distinct, Method::Auto), &budget());
            fast.solutions.iter().for_each(|solution| assert_wins(&puzzle, solution));
            for method in [Method::Tree, Method::Merge, Method::Subset] {
                let plain = count_solutions(&puzzle, &listing(distinct, method), &budget());
                prop_assert_eq!((plain.count, plain.complete), (fast.count, true), "{:?} {:?} {:?}", distinct, method, fast);
            }
        }
    }

    #[test]
    fn the_engine_solves_what_the_subset_table_does(puzzle in prop_oneof![puzzles(1..=3, 8), puzzles(4..=4, 2)]) {
        assert_agrees_with_the_subset_table(&puzzle);
    }

    #[test]
    fn values_targets_and_the_closest_result_agree(puzzle in puzzles(1..=3, 4), pick in any::<Index>()) {
        let values = survey::values(&puzzle, &budget()).unwrap();
        let all: Vec<&Number> = values.iter().collect();
        prop_assert!(all.is_sorted_by(|a, b| a < b));
        for solution in values.solutions().step_by(1 + all.len() / 20) {
            assert_wins(&puzzle.with_target(solution.value()), &solution);
        }
        let missing = (-20..=40).map(Number::from).filter(|target| all.binary_search(&target).is_err());
        prop_assert_eq!(survey::targets(&puzzle, &Targets::range(-20..=40).unwrap(), &budget()).missing, Vec::from_iter(missing));
        let target = Number::from(pick.index(2000)).checked_div(&7.into()).unwrap();
        let nearest = all.iter().copied().min_by_key(|&value| (value - &target).abs());
        let found = closest(&puzzle.with_target(target), &budget()).unwrap();
        prop_assert_eq!(found.as_ref().map(Expr::value), nearest);
    }

    #[test]
    fn a_planted_solution_is_found(cards in prop::collection::vec(card(), 5..=6), rules in rules(3), picks in prop::collection::vec(any::<Index>(), 16)) {
        if let Some(puzzle) = planted(Puzzle::new(cards, 0, rules).unwrap(), &picks) {
            assert_wins(&puzzle, &solve(&puzzle, &budget()).unwrap().expect("it was planted"));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn larger_hands_agree_too(puzzle in puzzles(4..=5, 1)) {
        assert_agrees_with_the_subset_table(&puzzle);
        if puzzle.cards().len() == 4 {
            let [fast, plain] = [Method::Auto, Method::Subset].map(|method| count_solutions(&puzzle, &listing(Distinct::Forms, method), &budget()));
            prop_assert_eq!(fast, plain);
        }
    }
}
