use std::ops::ControlFlow;

use make24::survey::*;
use make24::*;
use proptest::prelude::*;

use crate::agreement::any_rules;
use crate::support::*;

fn game(preset: Preset, change: impl FnOnce(&mut Game)) -> Game {
    let mut game = preset.game(Faces::Eleven);
    change(&mut game);
    game
}

fn totals(game: &Game, count: Option<Distinct>) -> Census {
    let mut options = CensusOptions::default();
    options.count = count;
    census(game, &options, &budget().with_threads(2)).unwrap()
}

#[test]
fn the_classic_game_has_the_published_totals() {
    let ideas = totals(&Game::default(), Some(Distinct::Ideas));
    assert_eq!((ideas.hand_count, ideas.solvable_count, ideas.solution_count), (1820, 1362, Some(3017)));
    assert_eq!(ideas.solvable_chance, "217817/270725".parse().ok());
    assert_eq!(totals(&Game::default(), Some(Distinct::Forms)).solution_count, Some(4078));
    for (size, hands, solvable) in [(5, 6175, 6095), (6, 18395, 18392)] {
        let found = totals(&game(Preset::Classic, |game| game.size = size..=size), None);
        assert_eq!((found.hand_count, found.solvable_count), (hands, solvable));
    }
}

#[test]
fn countdown_has_the_published_totals() {
    let (countdown, mut by_large_tiles) = (game(Preset::Countdown, |_| ()), [0; 5]);
    let (ten, hundred) = (Number::from(10), Number::from(100));
    let found = census_rows(&countdown, &CensusOptions::default(), &budget().with_threads(2), |row| {
        let large = row.cards.iter().rev().take_while(|card| **card > ten).count();
        by_large_tiles[large] += u64::from(row.solvable && *row.target != hundred);
        ControlFlow::Continue(())
    });
    let found = found.unwrap();
    assert_eq!(
        (found.hand_count, found.puzzle_count, found.solvable_count),
        (13_243, 11_918_700, 10_871_986)
    );
    assert_eq!(found.perfect_hand_count, 1226);
    assert_eq!((found.hardest().target, found.hardest().solvable_count), (947.into(), 13_243 - 4226));
    assert_eq!(by_large_tiles, [1_963_726, 4_966_076, 3_192_103, 693_131, 43_710]);

    let round = classic("25 50 75 100 3 6", 952).with_rules(countdown.rules);
    let reach = targets(&round, &countdown.targets, &budget());
    assert_eq!((reach.reachable_count, &reach.missing[0]), (832, &340.into()));
}

#[test]
fn krypto_has_the_published_total() {
    let found = totals(&game(Preset::Krypto, |game| game.deck = Deck::new([(1..=25, None)])), None);
    assert_eq!((found.puzzle_count, found.puzzle_count - found.solvable_count), (2_968_875, 61_910));
}

#[test]
fn first_missing_targets_follow_a060315_and_a182002() {
    let any = rules_with(|rules| rules.use_cards = Use::Any);
    for (n, expected) in (1..).zip([2, 4, 10, 29, 76, 284, 1413, 7187]) {
        assert_eq!(
            first_missing(&Puzzle::new(1..=n, 0, any).unwrap(), &budget().with_threads(2)),
            Ok(expected)
        );
    }
    for (n, expected) in (1..).zip([2, 2, 1, 10, 13, 22, 38, 91, 195, 443, 634, 1121, 3448]) {
        let hand = Puzzle::new(vec![n; n as usize], 0, Rules::default()).unwrap();
        assert_eq!(first_missing(&hand, &budget().with_threads(2)), Ok(expected));
    }
}

#[test]
fn each_card_alone_is_in_reach_where_any_may_be_used() {
    let hand = classic("1 40 900", 0).with_rules(game(Preset::Countdown, |_| ()).rules);
    let missing = targets(&hand, &Targets::range(1..=900).unwrap(), &budget()).missing;
    assert!(hand.cards().iter().all(|card| !missing.contains(card)));
}

#[test]
fn absurd_surveys_are_refused_or_stopped() {
    let attempt = |change: fn(&mut Game)| {
        census(&game(Preset::Classic, change), &CensusOptions::default(), &budget()).err()
    };
    assert_eq!(attempt(|game| game.size = 53..=64), Some(CensusError::NoHands));
    assert_eq!(
        attempt(|game| game.deck = Deck::new([(i64::MIN..=i64::MAX, None)])),
        Some(CensusError::TooManyValues(65535))
    );
    assert_eq!(
        attempt(|game| game.deck = Deck::new([(1..=60_000, None)])),
        Some(CensusError::TooManyPuzzles(1 << 53))
    );
    assert_eq!(
        attempt(|game| game.targets = Targets::range(1..=1 << 40).unwrap()),
        Some(Stopped::Memory.into())
    );
    let reach = targets(
        &classic("1 2 3 4", 0),
        &Targets::range(1..=i64::MAX).unwrap(),
        &budget().with_memory_limit(1 << 20),
    );
    assert_eq!((reach.stopped, &reach.missing[0]), (Some(Stopped::Memory), &29.into()));
}

#[test]
fn a_free_deck_deals_each_value_as_likely_every_time() {
    // Of the nine ordered draws from 1..3, (1,3), (3,1) and (2,2) make 4.
    for keep_order in [false, true] {
        let small = game(Preset::Classic, |game| {
            (game.deck, game.size, game.targets) = (Deck::new([(1..=3, None)]), 2..=2, Targets::one(4));
            game.rules.keep_order = keep_order;
        });
        let found = totals(&small, None);
        assert_eq!(
            (found.hand_count, found.solvable_chance),
            (if keep_order { 9 } else { 6 }, "1/3".parse().ok())
        );
    }
}

fn assert_range_agrees(hand: &Puzzle, first: i64, last: i64) {
    let missing =
        (first..=last).filter(|&target| !is_solvable(&hand.with_target(target), &budget()).unwrap());
    let reach = targets(hand, &Targets::range(first..=last).unwrap(), &budget().with_threads(2));
    assert_eq!(reach.missing, Vec::from_iter(missing.map(Number::from)));
    assert_eq!(reach.reachable_count as i64 + reach.missing.len() as i64, last - first + 1);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_range_agrees_with_single_searches(
        cards in prop::collection::vec(prop_oneof![8 => 0..8i64, 3 => 8..120i64, 1 => -3..0i64], 1..=6),
        rules in any_rules(),
        first in prop_oneof![-9..3i64, 0..900i64],
        count in 0..60i64,
    ) {
        assert_range_agrees(&Puzzle::new(cards, 0, rules).unwrap(), first, first + count);
    }

    #[test]
    fn the_sieve_agrees_with_single_searches(
        cards in prop::collection::vec(prop_oneof![0..4i64, 0..30i64, 0..3000i64], 3..=6),
        intermediates in prop::sample::select(vec![Intermediates::Integers, Intermediates::NonNegative, Intermediates::Positive]),
        use_cards in prop::sample::select(vec![Use::All, Use::Any]),
        first in prop_oneof![0..3i64, 0..1200i64],
    ) {
        let rules = rules_with(|rules| (rules.intermediates, rules.use_cards) = (intermediates, use_cards));
        assert_range_agrees(&Puzzle::new(cards, 0, rules).unwrap(), first, first + 30);
    }

    #[test]
    fn a_countdown_round_ends_at_the_nearest_target_in_reach(
        cards in prop::collection::vec(prop_oneof![3 => 1..=4i64, 1 => 5..=100i64], 6),
        target in 100..1000i64,
    ) {
        let round = Puzzle::new(cards, target, game(Preset::Countdown, |_| ()).rules).unwrap();
        let missing = targets(&round, &Targets::range(1..=2000).unwrap(), &budget()).missing;
        let in_reach = (1..=2000).filter(|&value| missing.binary_search(&value.into()).is_err());
        let nearest = in_reach.min_by_key(|value: &i64| value.abs_diff(target)).unwrap();
        assert_solves(&round.with_target(nearest), &closest(&round, &budget()).unwrap().unwrap());
    }

    #[test]
    fn a_census_agrees_with_single_searches(
        rules in any_rules(),
        lowest in -1..3i64,
        count in 0..6i64,
        distinct in prop::sample::select(vec![Distinct::Ideas, Distinct::Forms, Distinct::Paths]),
    ) {
        let small = game(Preset::Classic, |game| {
            (game.rules, game.deck, game.size) = (rules, Deck::new([(lowest..=lowest + 2, Some(2))]), 1..=4);
            game.targets = Targets::range(lowest..=lowest + count).unwrap();
        });
        let mut options = CensusOptions::default();
        (options.count, options.solutions) = (Some(distinct), count == 0);
        let mut rows = 0;
        let found = census_rows(&small, &options, &budget().with_threads(2), |row| {
            let puzzle = Puzzle::new(row.cards.to_vec(), row.target.clone(), rules).unwrap();
            let alone = count_solutions(&puzzle, &listing(distinct, Method::Auto), &budget()).count;
            assert_eq!((row.solvable, row.count), (alone > 0, Some(alone)), "{puzzle:?}");
            assert_eq!(row.solution.is_some(), row.solvable && options.solutions);
            rows += 1;
            ControlFlow::Continue(())
        });
        prop_assert_eq!(found.unwrap().puzzle_count, rows);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    /// A wide range is listed forwards, so this checks the bracketings that a meeting skips.
    #[test]
    fn meetings_of_seven_cards_miss_no_rare_target(
        cards in prop::collection::vec(prop_oneof![9 => 1..7i64, 1 => -2..1i64], 7),
        left_out in prop::option::of(prop::sample::select(&Op::BASIC)),
        keep_order in prop::bool::weighted(0.1),
    ) {
        let ops = Op::BASIC.into_iter().filter(|&op| Some(op) != left_out).collect();
        let hand = Puzzle::new(cards, 0, rules_with(|rules| (rules.ops, rules.keep_order) = (ops, keep_order))).unwrap();
        let missing = targets(&hand, &Targets::range(-300..=3000).unwrap(), &budget()).missing;
        let is_missing = |target: i64| missing.binary_search(&target.into()).is_ok();
        for target in (-299..3000).filter(|&target| is_missing(target) != is_missing(target + 1)).take(150) {
            prop_assert_eq!(is_solvable(&hand.with_target(target), &budget()), Ok(!is_missing(target)));
        }
    }
}
