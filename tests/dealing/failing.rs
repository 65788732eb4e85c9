//! A deal that cannot be made says why.

use std::time::Duration;

use make24::deal::{DealError, DealOptions, Dealer, Shard};
use make24::{Budget, Deck, Describe, Game, Lang, Number, Op, Stopped, Targets};

use crate::{dealer, game, until_error};

#[test]
fn bad_options_are_refused() {
    let error = |game: &Game, share| {
        let mut options = DealOptions::default();
        options.unsolvable = share;
        Dealer::new(game, options).err()
    };
    for share in [-0.1, 1.1, f64::NAN] {
        assert_eq!(error(&Game::default(), share), Some(DealError::BadShare));
    }
    for (least, most) in [(0, 4), (4, 65), (5, 4), (1, usize::MAX)] {
        assert_eq!(error(&game(1..=9, least..=most, 1..=9), 0.0), Some(DealError::BadSize));
    }
    for deck in [Deck::new([]), Deck::new([(1..=3, Some(1))])] {
        let mut game = Game::default();
        game.deck = deck;
        assert_eq!(error(&game, 0.0), Some(DealError::DeckTooSmall { size: 4 }));
    }
    assert_eq!(Shard::new(5, 4), Err(DealError::NoSuchShard { index: 5, count: 4 }));
    assert!(Shard::new(0, 0).is_err());
}

#[test]
fn an_empty_game_is_proven_empty() {
    let empty = (Vec::new(), DealError::Exhausted { dealt: 0, unsolvable: false });
    assert_eq!(until_error(&dealer(&game(1..=1, 4..=4, 5..=5), 0, |_| {})), empty);
    let out_of_reach = game(1..=100, 4..=6, 10_000_000_000_000..=20_000_000_000_000);
    assert_eq!(until_error(&dealer(&out_of_reach, 0, |_| {})), empty);
    let spare_shard = dealer(&game(1..=2, 1..=1, 1..=2), 0, |options| options.shard = Shard::new(7, 9).ok());
    assert_eq!(until_error(&spare_shard), empty);
    assert!(empty.1.describe(Lang::En).starts_with("no solvable puzzle fits"));
    assert!(empty.1.describe(Lang::Zh).starts_with("没有符合条件的有解题"));
}

#[test]
fn a_huge_game_in_which_nothing_fits_is_given_up_and_not_called_empty() {
    let mut game = game(1..=1_000_000, 6..=6, -999..=-1);
    game.rules.ops = [Op::Add].into_iter().collect();
    game.rules.keep_order = true;
    let (dealt, error) = until_error(&dealer(&game, 0, |_| {}));
    assert!(dealt.is_empty());
    assert!(matches!(error, DealError::TooRare { unsolvable: false, .. }), "{error}");
}

#[test]
fn a_bound_rules_out_large_hands_without_a_search() {
    // No search has the memory for a single table.
    let budget = Budget::default().with_memory_limit(1);
    for (ops, size, target) in [
        ("+", 12, "24"),
        ("*", 12, "24"),
        ("+*", 64, "24"),
        ("*/", 12, "24"),
        ("/", 20, "24"),
        ("+-", 64, "100000"),
        ("+-*", 12, "1/2"),
        ("+*/", 12, "-3"),
    ] {
        let mut game = game(1..=1000, size..=size, 0..=0);
        game.targets = Targets::one(target.parse::<Number>().unwrap());
        game.rules.ops = Op::BASIC.into_iter().filter(|op| ops.contains(op.ascii())).collect();
        let refusal = dealer(&game, 1, |_| {}).deal(1, &budget).next();
        assert!(matches!(refusal, Some(Err(DealError::TooRare { .. }))), "{ops}: {refusal:?}");
    }
}

#[test]
fn asking_a_large_game_for_too_many_fails_at_once() {
    let mut deal = dealer(&game(1..=100, 2..=2, 1..=10), 0, |_| {}).deal(60_000, &Budget::default());
    assert_eq!(deal.next(), Some(Err(DealError::TooMany { wanted: 60_000, most: 50_500 })));
    assert_eq!(deal.next(), None);
}

#[test]
fn a_deal_ends_when_it_cannot_keep_its_unsolvable_share() {
    let (dealt, error) = until_error(&dealer(&Game::default(), 0, |options| options.unsolvable = 0.5));
    assert_eq!(error, DealError::Exhausted { dealt: 458, unsolvable: true });
    assert!(dealt.len().abs_diff(2 * 458) <= 10);
}

#[test]
fn the_budget_stops_a_deal() {
    let budget = Budget::default().with_time_limit(Duration::ZERO);
    let items: Vec<_> = dealer(&Game::default(), 0, |_| {}).deal(5, &budget).collect();
    assert_eq!(items, [Err(DealError::Stopped(Stopped::Time))]);
}
