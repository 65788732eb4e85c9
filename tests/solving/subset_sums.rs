//! Large hands with `+ −` alone, or `× ÷` alone.

use make24::Op::{Add, Div, Mul, Sub};
use make24::*;

use crate::support::*;

fn puzzle(cards: impl IntoIterator<Item = i64>, target: impl Into<Number>, ops: &[Op]) -> Puzzle {
    Puzzle::new(cards, target, rules_with(|rules| rules.ops = ops.iter().copied().collect())).unwrap()
}

fn changed(puzzle: &Puzzle, change: impl FnOnce(&mut Rules)) -> Puzzle {
    let mut rules = *puzzle.rules();
    change(&mut rules);
    puzzle.with_rules(rules)
}

/// Solves in less memory than the tables of such a hand would take.
fn is_solved(puzzle: &Puzzle) -> bool {
    let found = solve(puzzle, &budget().with_memory_limit(32 << 20)).unwrap();
    found.inspect(|solution| assert_solves(puzzle, solution)).is_some()
}

#[test]
fn signs_make_24_of_a_run_of_cards_if_its_total_is_even() {
    for highest in 9..=64 {
        let is_even = highest * (highest + 1) % 4 == 0;
        for ops in [&[Add, Sub][..], &[Sub]] {
            let free = puzzle(1..=highest, 24, ops);
            assert_eq!(is_solved(&free), is_even, "{free:?}");
            assert_eq!(is_solved(&changed(&free, |rules| rules.keep_order = true)), is_even, "{free:?}");
        }
    }
}

#[test]
fn plus_alone_makes_the_total_or_with_any_cards_what_lies_below_it() {
    for (target, with_all, with_any) in
        [(24, false, true), (2079, false, true), (2080, true, true), (2081, false, false)]
    {
        let all = puzzle(1..=64, target, &[Add]);
        assert_eq!(is_solved(&all), with_all);
        assert_eq!(is_solved(&changed(&all, |rules| rules.use_cards = Use::Any)), with_any);
    }
}

#[test]
fn some_card_must_be_added() {
    assert!(!is_solved(&puzzle(1..=64, -2080, &[Add, Sub])));
    assert!(is_solved(&puzzle(1..=64, -2078, &[Add, Sub])));
    assert!(!is_solved(&puzzle(1..=64, 2080, &[Sub])));
    assert!(!is_solved(&changed(&puzzle(1..=64, -2076, &[Add, Sub]), |rules| rules.keep_order = true)));
}

#[test]
fn cards_in_order_are_summed_without_a_negative_step() {
    let school =
        |rules: &mut Rules| (rules.keep_order, rules.intermediates) = (true, Intermediates::NonNegative);
    assert!(is_solved(&changed(&puzzle(1..=64, 24, &[Add, Sub]), school)));
}

#[test]
fn a_gap_that_no_common_divisor_explains_is_found() {
    let cards = || (1..=63).map(|card| 10 * card).chain([1]);
    assert!(is_solved(&puzzle(cards(), 21, &[Add, Sub])));
    assert!(!is_solved(&puzzle(cards(), 23, &[Add, Sub])));
}

#[test]
fn large_cards_meet_in_the_middle() {
    let cards = Vec::from_iter((1..=26i64).map(|place| place.pow(11) * 1009 % 999_999_999_989));
    let target: i64 =
        cards.iter().enumerate().map(|(at, card)| if at % 3 == 1 { -card } else { *card }).sum();
    assert!(is_solved(&puzzle(cards.clone(), target, &[Add, Sub])));
    assert!(!is_solved(&puzzle(cards, target + 2, &[Add, Sub])));
}

#[test]
fn factors_must_pair_off() {
    let ranks = || (0..64).map(|place| place % 13 + 1);
    // Five of each rank, but for four kings: the product is a square times 12!, which is a square times 3 × 7 × 11.
    for (target, is_solvable) in
        [(24, false), (231, true), (924, true), (231 * 17 * 17, false), (-231, false)]
    {
        let fractions = puzzle(ranks(), target, &[Mul, Div]);
        assert_eq!(is_solved(&fractions), is_solvable, "{target}");
        let integers = changed(&fractions, |rules| rules.intermediates = Intermediates::Integers);
        assert_eq!(is_solved(&integers), is_solvable, "{target}");
    }
    assert!(!is_solved(&puzzle((0..=63).map(|card| card % 4), 24, &[Mul, Div])));
    assert!(is_solved(&puzzle((0..=63).map(|card| card % 4), 0, &[Mul, Div])));
}

#[test]
fn any_quotient_of_64_different_cards_is_found_again() {
    for period in 2..=7 {
        let step = |whole: Number, card: i64| {
            let op = if card % period == 0 { Div } else { Mul };
            Rules::default().apply(op, &whole, &card.into()).unwrap()
        };
        assert!(is_solved(&puzzle(1..=64, (1..=64).fold(Number::ONE, step), &[Mul, Div])));
    }
}
