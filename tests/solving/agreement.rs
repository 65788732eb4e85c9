use make24::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::*;

pub fn any_rules() -> impl Strategy<Value = Rules> {
    use Intermediates::*;
    let ops = prop_oneof![Just(15u8), 1u8..16];
    let kinds = select(vec![Fractions, Fractions, Fractions, Integers, NonNegative, Positive]);
    (ops, kinds, prop::bool::weighted(0.25), prop::bool::weighted(0.25)).prop_map(
        |(ops, kind, any, keep_order)| {
            rules_with(|rules| {
                rules.ops = Op::BASIC.into_iter().filter(|&op| ops >> op as u8 & 1 == 1).collect();
                rules.intermediates = kind;
                rules.use_cards = if any { Use::Any } else { Use::All };
                rules.keep_order = keep_order;
            })
        },
    )
}

/// No fraction here is the quotient of two other cards, so printed text reads back in one way.
fn awkward_card() -> impl Strategy<Value = Number> {
    let long = "9".repeat(100);
    let odd = format!(
        "0 0 -1 -2 -6 1/17 -19/2 19/2 4294967296 9007199254740993 9223372036854775807 -9223372036854775808 {long}"
    );
    prop_oneof![3 => (1..=6i64).prop_map(Number::from), 2 => select(numbers(&odd))]
}

/// A target that the cards make when no rule binds them, so that it is often only just in or out of reach.
fn likely_target(cards: &[Number], picks: &[(Index, Index, Index)]) -> Number {
    let mut pool = cards.to_vec();
    for (first, second, op) in picks.iter().take(cards.len() - 1) {
        let a = pool.remove(first.index(pool.len()));
        let place = second.index(pool.len());
        pool[place] = Rules::default().apply(*op.get(&Op::BASIC), &a, &pool[place]).unwrap_or(a);
    }
    pool.swap_remove(0)
}

pub fn puzzles(
    cards: impl Strategy<Value = Vec<Number>>,
    rules: impl Strategy<Value = Rules>,
) -> impl Strategy<Value = Puzzle> {
    let picks = prop::collection::vec(any::<(Index, Index, Index)>(), 12);
    (cards, rules, picks, prop::option::weighted(0.3, -3..30i64)).prop_map(|(cards, rules, picks, small)| {
        let target = small.map_or_else(|| likely_target(&cards, &picks), Number::from);
        Puzzle::new(cards, target, rules).unwrap()
    })
}

fn awkward(sizes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Puzzle> {
    puzzles(prop::collection::vec(awkward_card(), sizes), any_rules())
}

/// Cards so far apart that a target has hardly more solutions than the one that it was made from.
fn sparse(sizes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = (Vec<Number>, Number)> {
    let card = prop_oneof![12 => 100..9000i64, 1 => -9000..-100i64, 2 => Just(777), 1 => Just(0)];
    let picks = prop::collection::vec(any::<(Index, Index, Index)>(), 12);
    (prop::collection::vec(card.prop_map(Number::from), sizes), picks).prop_map(|(cards, picks)| {
        let target = likely_target(&cards, &picks);
        (cards, target)
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn all_four_methods_give_the_same_solutions(puzzle in awkward(1..=4)) {
        let best = solve(&puzzle, &budget()).unwrap();
        prop_assert_eq!(is_solvable(&puzzle, &budget()).unwrap(), best.is_some());
        for distinct in [Distinct::Ideas, Distinct::Forms, Distinct::Paths] {
            let fast = solutions(&puzzle, &listing(distinct, Method::Auto), &budget());
            fast.solutions.iter().for_each(|solution| assert_solves(&puzzle, solution));
            prop_assert_eq!(count_solutions(&puzzle, &listing(distinct, Method::Auto), &budget()).count, fast.count);
            for method in [Method::Tree, Method::Merge, Method::Subset] {
                let plain = solutions(&puzzle, &listing(distinct, method), &budget());
                prop_assert_eq!(plain.count, fast.count, "{:?} {:?}", distinct, method);
                if distinct != Distinct::Paths {
                    prop_assert_eq!(&plain, &fast);
                    prop_assert_eq!(plain.solutions.first(), best.as_ref());
                }
            }
        }
    }

    #[test]
    fn the_closest_result_is_the_nearest_of_all_values(puzzle in awkward(1..=4), shift in -40..40i64) {
        let puzzle = puzzle.with_target(puzzle.target() + &Number::from(shift).checked_div(&2.into()).unwrap());
        let nearest = all_values(puzzle.cards(), puzzle.rules()).into_iter().min_by_key(|value| (value - puzzle.target()).abs());
        let found = closest(&puzzle, &budget()).unwrap();
        prop_assert_eq!(found.as_ref().map(Expr::value), nearest.as_ref());
        found.inspect(|found| assert_solves(&puzzle.with_target(found.value().clone()), found));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_engine_agrees_with_the_subset_table(puzzle in awkward(5..=5)) {
        prop_assert_eq!(is_solvable(&puzzle, &budget()).unwrap(), solve(&puzzle, &budget()).unwrap().is_some());
        for distinct in [Distinct::Ideas, Distinct::Forms] {
            let [fast, plain] = [Method::Auto, Method::Subset].map(|method| count_solutions(&puzzle, &listing(distinct, method), &budget()));
            prop_assert_eq!(fast, plain);
        }
    }

    #[test]
    fn the_closest_result_of_five_cards_is_the_nearest(cards in prop::collection::vec(-2..12i64, 5), rules in any_rules(), target in -50..3000i64) {
        let puzzle = Puzzle::new(cards, target, rules).unwrap();
        let nearest = all_values(puzzle.cards(), &rules).into_iter().min_by_key(|value| (value - puzzle.target()).abs());
        prop_assert_eq!(closest(&puzzle, &budget()).unwrap().map(|found| found.value().clone()), nearest);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Six cards are counted from the top down, which shares only its tables with the meeting.
    #[test]
    fn meeting_in_the_middle_agrees_with_counting(puzzle in awkward(6..=6)) {
        let found = solve(&puzzle, &budget()).unwrap();
        let counted = count_solutions(&puzzle, &listing(Distinct::Paths, Method::Auto), &budget());
        prop_assert_eq!(found.is_some(), counted.count > 0);
        found.inspect(|found| assert_solves(&puzzle, found));
    }

    #[test]
    fn a_planted_solution_is_found_whatever_the_threads((cards, target) in sparse(6..=8)) {
        let puzzle = Puzzle::new(cards, target, Rules::default()).unwrap();
        let found = solve(&puzzle, &budget()).unwrap().unwrap();
        assert_solves(&puzzle, &found);
        prop_assert_eq!(solve(&puzzle, &budget().with_threads(3)).unwrap(), Some(found));
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_planted_solution_of_nine_cards_is_found((cards, target) in sparse(9..=9)) {
        let puzzle = Puzzle::new(cards, target, Rules::default()).unwrap();
        assert_solves(&puzzle, &solve(&puzzle, &budget().with_threads(2)).unwrap().unwrap());
    }
}
