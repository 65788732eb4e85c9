//! Uniform, without repeats, and the same however the work is divided.

use std::collections::{HashMap, HashSet};

use make24::deal::DealError;
use make24::{Budget, Deck, Game};

use crate::{cards, dealer, every_hand, first, game, puzzles, until_error};

fn assert_uniform<K>(counts: &HashMap<K, u32>, kinds: usize) {
    assert_eq!(counts.len(), kinds);
    let expected = f64::from(counts.values().sum::<u32>()) / kinds as f64;
    let chi_squared: f64 =
        counts.values().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
    let freedom = kinds as f64 - 1.0;
    assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared} for {kinds} kinds");
}

#[test]
fn the_classic_game_deals_each_solvable_hand_once() {
    let (dealt, error) = until_error(&dealer(&Game::default(), 7, |_| {}));
    assert_eq!(puzzles(&dealt).len(), 1362);
    assert_eq!(error, DealError::Exhausted { dealt: 1362, unsolvable: false });
    for dealt in dealt {
        let solution = dealt.solution.unwrap();
        let mut used = solution.cards();
        used.sort();
        assert_eq!((&used[..], solution.value()), (dealt.puzzle.cards(), &24.into()));
        assert_eq!(dealt.rating, None);
    }
}

#[test]
fn every_hand_of_a_deck_is_dealt_as_listing_them_finds() {
    let deck = Deck::new([(-2..=0, Some(1)), (1..=3, Some(2)), (7..=7, None), (20..=21, Some(3))]);
    let values = [-2, -1, 0, 1, 2, 3, 7, 20, 21];
    let mut listed = vec![Vec::new()];
    for size in 1..=4 {
        listed = listed.iter().flat_map(|hand| values.map(|value| [&hand[..], &[value]].concat())).collect();
        listed.retain(|hand| {
            let copies = |value| hand.iter().filter(|&card| card == value).count() as u32;
            hand.iter().all(|value| copies(value) <= deck.copies_of(*value))
        });
        for keep_order in [false, true] {
            let expected: HashSet<_> =
                listed.iter().filter(|hand| keep_order || hand.is_sorted()).cloned().collect();
            let (dealt, _) = until_error(&every_hand(deck.clone(), size, keep_order, 3));
            assert_eq!(dealt.len(), expected.len());
            assert_eq!(dealt.iter().map(cards).collect::<HashSet<_>>(), expected);
        }
    }
}

#[test]
fn every_order_of_a_small_game_is_as_likely() {
    let mut counts = HashMap::new();
    for seed in 0..2400 {
        let dealt = first(&every_hand(Deck::new([(1..=4, None)]), 1, false, seed), 4);
        *counts.entry(dealt.iter().flat_map(cards).collect::<Vec<_>>()).or_default() += 1;
    }
    assert_uniform(&counts, 24);
}

#[test]
fn every_puzzle_that_fits_is_as_likely_even_with_mixed_sizes() {
    let game = game(1..=6, 2..=3, 6..=6);
    let mut counts = [HashMap::new(), HashMap::new()];
    for seed in 0..1500 {
        for (dealt, counts) in first(&dealer(&game, seed, |_| {}), 2).iter().zip(&mut counts) {
            *counts.entry(cards(dealt)).or_default() += 1;
        }
    }
    let (all, _) = until_error(&dealer(&game, 0, |_| {}));
    for (size, counts) in (2..).zip(&counts) {
        assert_uniform(counts, all.iter().filter(|dealt| cards(dealt).len() == size).count());
    }
}

#[test]
fn ranks_past_128_bits_cover_the_whole_deck() {
    let dealt = first(&every_hand(Deck::new([(i64::MIN..=i64::MAX, None)]), 3, true, 1), 800);
    assert_eq!(puzzles(&dealt).len(), 800);
    for place in 0..3 {
        for shift in [0, 31, 61] {
            let mut counts = HashMap::new();
            for dealt in &dealt {
                *counts.entry(cards(dealt)[place] >> shift & 7).or_default() += 1;
            }
            assert_uniform(&counts, 8);
        }
    }
}

#[test]
fn neighbouring_seeds_are_unrelated() {
    let game = game(1..=100, 3..=3, 1..=100);
    let [one, other] = [42, 43].map(|seed| puzzles(&first(&dealer(&game, seed, |_| {}), 100)));
    assert!(one.is_disjoint(&other));
}

#[test]
fn sizes_get_even_shares_however_rarely_they_are_solvable() {
    let dealt = first(&dealer(&game(1..=40, 2..=4, 10..=99), 5, |_| {}), 90);
    for size in 2..=4 {
        assert_eq!(dealt.iter().filter(|dealt| cards(dealt).len() == size).count(), 30);
    }
}

#[test]
fn a_size_that_runs_out_leaves_the_rest_to_the_others() {
    let all = |size| puzzles(&until_error(&dealer(&game(1..=12, size, 1..=12), 2, |_| {})).0);
    let apart: HashSet<_> = (1..=3).flat_map(|size| all(size..=size)).collect();
    assert_eq!(all(1..=3), apart);
}

#[test]
fn counts_threads_and_windows_do_not_change_the_deal() {
    for (sizes, unsolvable) in [(3..=3, 0.0), (2..=3, 0.0), (2..=3, 0.3)] {
        let game = game(1..=20, sizes, 1..=30);
        let fresh = || dealer(&game, 11, |options| options.unsolvable = unsolvable);
        let whole = first(&fresh(), 200);
        assert_eq!(first(&fresh(), 10), whole[..10]);

        let threads = Budget::default().with_threads(3);
        assert_eq!(fresh().deal(200, &threads).map(Result::unwrap).collect::<Vec<_>>(), whole);
        assert_eq!(fresh().stream(&threads).take(200).map(Result::unwrap).collect::<Vec<_>>(), whole);

        // Backwards, by a dealer that has been used, as a worker in a cluster might.
        let (used, end) = (fresh(), whole[199].index + 1);
        let starts: Vec<u64> = (0..end).step_by(67).collect();
        let mut joined = Vec::new();
        for &start in starts.iter().rev() {
            let window = used.window(start..end.min(start + 67), &threads).unwrap();
            assert_eq!(window, fresh().window(start..end.min(start + 67), &threads).unwrap());
            joined.splice(0..0, window);
        }
        assert_eq!(joined, whole);
    }
}

#[test]
fn a_window_past_the_end_holds_all_that_fits() {
    let dealer = dealer(&game(1..=9, 2..=3, 12..=12), 4, |_| {});
    assert_eq!(dealer.window(0..u64::MAX, &Budget::default()).unwrap(), until_error(&dealer).0);
    assert_eq!(dealer.window(dealer.index_count()..u64::MAX, &Budget::default()), Ok(Vec::new()));
}
