use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use make24::*;
use proptest::prelude::*;

use crate::support::*;

const PRIMES: &str = "2 3 5 7 11 13 17 19";

#[test]
fn hard_puzzles_are_proved_unsolvable() {
    assert_eq!(solve(&classic(PRIMES, 999983), &budget().with_threads(2)), Ok(None));
    assert_eq!(solve(&classic("1 2 3 4 5 6 7 8 9", 38103), &budget().with_threads(2)), Ok(None));
    assert_eq!(solve(&classic(&"1 ".repeat(16), 1000), &budget()), Ok(None));
}

#[test]
fn the_closest_result_of_many_equal_cards_is_their_largest_product() {
    let nearest = closest(&classic(&"1 ".repeat(15), 1000), &budget()).unwrap().unwrap();
    assert_eq!(nearest.value(), &243.into());
}

struct Cancel;

impl Watch for Cancel {
    fn check(&self) -> Result<(), Stopped> {
        Err(Stopped::Cancelled)
    }
}

#[test]
fn a_limit_leaves_the_answer_unknown_under_every_method() {
    let puzzle = classic(PRIMES, 999983);
    for method in [Method::Auto, Method::Tree, Method::Merge, Method::Subset] {
        assert_eq!(solve_by(method, &puzzle, &budget().with_time_limit(Duration::ZERO)), Err(Stopped::Time));
        assert_eq!(
            solve_by(method, &puzzle, &budget().with_watch(Arc::new(Cancel))),
            Err(Stopped::Cancelled)
        );
        if matches!(method, Method::Auto | Method::Subset) {
            let small = budget().with_memory_limit(100_000);
            assert_eq!(solve_by(method, &puzzle, &small), Err(Stopped::Memory));
            let listed = solutions(&puzzle, &listing(Distinct::Ideas, method), &small);
            assert_eq!((listed.complete, listed.stopped), (false, Some(Stopped::Memory)));
        }
    }
}

#[test]
fn a_list_stops_at_its_limit_and_says_so() {
    let many = (1..=30).map(|card| format!("{card} ")).collect::<String>();
    for cards in ["2 4 6 8", "1 2 3 4 5 6", PRIMES, "1 2 3 4 5 6 7 8 9 10", &many] {
        for distinct in [Distinct::Ideas, Distinct::Forms, Distinct::Paths] {
            let mut listing = listing(distinct, Method::Auto);
            listing.limit = Some(3);
            let listed = solutions(&classic(cards, 24), &listing, &budget());
            assert_eq!(
                (listed.solutions.len(), listed.count, listed.complete, listed.stopped),
                (3, 3, false, None)
            );
            listed.solutions.iter().for_each(|solution| assert_solves(&classic(cards, 24), solution));
        }
    }
    let mut exactly = Listing::default();
    exactly.limit = Some(1);
    assert!(solutions(&classic("3 3 8 8", 24), &exactly, &budget()).complete);
}

/// Lets a search check its budget so many times.
struct Countdown(AtomicU32);

impl Watch for Countdown {
    fn check(&self) -> Result<(), Stopped> {
        self.0.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).map(drop).or(Err(Stopped::Time))
    }
}

#[test]
fn a_stopped_list_of_a_vast_hand_keeps_its_first_solution() {
    let puzzle = Puzzle::new(1..=64, 24, Rules::default()).unwrap();
    let listed =
        solutions(&puzzle, &Listing::default(), &budget().with_watch(Arc::new(Countdown(30.into()))));
    assert_eq!(listed.stopped, Some(Stopped::Time));
    assert_solves(&puzzle, &listed.solutions[0]);
}

#[test]
fn a_large_hand_of_any_cards_uses_few() {
    let any = rules_with(|rules| rules.use_cards = Use::Any);
    for (highest, target, fewest) in [(12, 7, 1), (12, 132, 2), (12, 1321, 4), (64, 4032, 2)] {
        let found = solve(&Puzzle::new(1..=highest, target, any).unwrap(), &budget()).unwrap().unwrap();
        assert_eq!(found.cards().len(), fewest, "{found}");
    }
}

#[test]
fn a_small_target_is_reached_from_many_large_cards() {
    let cards = (1..=30i64).map(|place| place.pow(5) * 7919 % 1_000_003);
    let puzzle = Puzzle::new(cards, 24, Rules::default()).unwrap();
    assert_solves(&puzzle, &solve(&puzzle, &budget()).unwrap().unwrap());
}

#[test]
fn a_large_target_is_reached_from_many_cards() {
    let puzzle = Puzzle::new(1..=40, 123_456_789_012_345i64, Rules::default()).unwrap();
    assert_solves(&puzzle, &solve(&puzzle, &budget()).unwrap().unwrap());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn large_hands_are_solved_repeatably(
        cards in prop::collection::vec(1..=100i64, 12..=64),
        target in 1..=1000i64,
        preset in prop::sample::select(vec![Preset::Classic, Preset::School, Preset::Countdown]),
        keep_order in prop::bool::weighted(0.2),
    ) {
        let mut rules = preset.game(Faces::Eleven).rules;
        rules.keep_order = keep_order;
        let puzzle = Puzzle::new(cards, target, rules).unwrap();
        let found = solve(&puzzle, &budget()).unwrap().unwrap();
        assert_solves(&puzzle, &found);
        prop_assert_eq!(solve(&puzzle, &budget().with_threads(2)).unwrap(), Some(found));
    }
}
