//! Splits, shards, exclusion, levels, fractions and unsolvable puzzles.

use std::collections::HashSet;

use make24::api::DealRow;
use make24::deal::{Key, Shard, Split};
use make24::difficulty::{Level, rate};
use make24::{Budget, Game, Puzzle, Rules, is_solvable};
use serde_json::{Value, json};

use crate::{cards, dealer, first, game, puzzles, until_error};

fn small_game() -> Game {
    game(1..=12, 3..=3, 1..=12)
}

/// Checks that `parts` are disjoint and make up the small game.
fn assert_partition(parts: &[HashSet<Puzzle>]) {
    let whole = puzzles(&until_error(&dealer(&small_game(), 0, |_| {})).0);
    assert_eq!(parts.iter().map(HashSet::len).sum::<usize>(), whole.len());
    assert_eq!(parts.iter().flatten().cloned().collect::<HashSet<_>>(), whole);
}

#[test]
fn splits_divide_the_game_whatever_their_seeds() {
    let parts = [(1, Split::Train), (2, Split::Validation), (3, Split::Test)].map(|(seed, split)| {
        puzzles(&until_error(&dealer(&small_game(), seed, |options| options.split = Some(split))).0)
    });
    assert_partition(&parts);
    let total = parts.iter().map(HashSet::len).sum::<usize>() as f64;
    for (part, share) in parts.iter().zip([0.8, 0.1, 0.1]) {
        assert!((part.len() as f64 / total - share).abs() < 0.03);
    }
}

#[test]
fn shards_divide_the_game_whatever_their_seeds() {
    let shard = |index| {
        let dealer = dealer(&small_game(), index, |options| options.shard = Shard::new(index, 4).ok());
        puzzles(&until_error(&dealer).0)
    };
    assert_partition(&[0, 1, 2, 3].map(shard));
    assert_partition(&[1, 2, 3, 4].map(shard));
    let targets: HashSet<_> = shard(0).iter().map(|puzzle| puzzle.target().clone()).collect();
    assert_eq!(targets.len(), 12, "a shard is a fair sample");
}

#[test]
fn a_key_ignores_the_order_of_the_cards() {
    let mut ordered = Rules::default();
    ordered.keep_order = true;
    let key = |cards: [i32; 3], rules| Key::of(&Puzzle::new(cards, 6, rules).unwrap());
    assert_eq!(key([3, 1, 2], ordered), key([1, 2, 3], Rules::default()));
    assert_ne!(key([3, 1, 2], ordered), key([3, 1, 3], ordered));
}

#[test]
fn excluded_puzzles_are_skipped_and_nothing_else_moves() {
    let plain = first(&dealer(&Game::default(), 9, |_| {}), 40);
    let exclude = plain[..20].iter().map(|dealt| Key::of(&dealt.puzzle)).collect();
    assert_eq!(first(&dealer(&Game::default(), 9, |options| options.exclude = exclude), 20), plain[20..]);
}

#[test]
fn the_unsolvable_share_is_exact_and_in_no_fixed_pattern() {
    let dealt = first(&dealer(&Game::default(), 1, |options| options.unsolvable = 0.25), 200);
    puzzles(&dealt);
    for dealt in &dealt {
        assert_eq!(is_solvable(&dealt.puzzle, &Budget::default()), Ok(dealt.solution.is_some()));
    }
    let unsolvable: Vec<_> = dealt.iter().filter(|dealt| dealt.solution.is_none()).collect();
    assert_eq!(unsolvable.len(), 50);
    assert_eq!(unsolvable.iter().map(|dealt| dealt.index % 10).collect::<HashSet<_>>().len(), 10);
}

#[test]
fn a_level_holds_only_puzzles_rated_so() {
    for level in Level::ALL {
        for dealt in first(&dealer(&Game::default(), 3, |options| options.levels = Some(level..=level)), 8) {
            assert_eq!(rate(&dealt.puzzle, &Budget::default()).unwrap(), dealt.rating);
            assert_eq!(dealt.rating.unwrap().level, level);
        }
    }
}

#[test]
fn avoiding_fractions_leaves_out_the_sixteen_hands_that_need_them() {
    let (dealt, _) = until_error(&dealer(&Game::default(), 0, |options| options.avoid_fractions = true));
    assert_eq!(dealt.len(), 1362 - 16);
    for dealt in dealt {
        assert_ne!(cards(&dealt), [3, 3, 8, 8]);
        assert!(dealt.solution.unwrap().steps().iter().all(|step| step.result.is_integer()));
    }
}

#[test]
fn kept_order_is_the_order_of_the_solution() {
    let mut game = Game::default();
    game.rules.keep_order = true;
    let dealt = first(&dealer(&game, 2, |_| {}), 30);
    assert!(dealt.iter().any(|dealt| !cards(dealt).is_sorted()));
    for dealt in dealt {
        assert_eq!(dealt.solution.unwrap().cards(), dealt.puzzle.cards());
    }
}

#[test]
fn rows_have_a_score_only_when_it_is_asked_for() {
    let row = |rate: bool, unsolvable: f64| -> Value {
        let dealer = dealer(&game(6..=6, 2..=2, 12..=13), 0, |options| {
            (options.rate, options.unsolvable) = (rate, unsolvable);
        });
        serde_json::to_value(DealRow::new(&first(&dealer, 1)[0], rate)).unwrap()
    };
    assert_eq!(row(false, 0.0), json!({"cards": [6, 6], "target": 12, "solution": "6+6"}));
    assert_eq!(row(true, 0.0)["level"], 1);
    assert_eq!(
        row(true, 1.0),
        json!({"cards": [6, 6], "target": 13, "solution": null, "score": null, "level": null})
    );
}
