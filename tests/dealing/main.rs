//! Rating puzzles, and dealing them.

mod drawing;
mod failing;
mod filters;
mod pinned;
mod rating;
mod shares;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use make24::deal::{DealError, DealOptions, Dealer, Dealt};
use make24::{Budget, Deck, Game, Op, Puzzle, Targets};

/// A game whose cards repeat freely.
fn game(deck: RangeInclusive<i64>, size: RangeInclusive<usize>, targets: RangeInclusive<i64>) -> Game {
    let mut game = Game::default();
    (game.deck, game.size) = (Deck::new([(deck, None)]), size);
    game.targets = Targets::range(targets).unwrap();
    game
}

/// A game in which every hand is unsolvable and quick to search, with options that deal them all.
fn every_hand(deck: Deck, size: usize, keep_order: bool, seed: u64) -> Dealer {
    let mut game = Game::default();
    (game.deck, game.size) = (deck, size..=size);
    game.targets = Targets::one("1/2".parse::<make24::Number>().unwrap());
    game.rules.ops = [Op::Add].into_iter().collect();
    game.rules.keep_order = keep_order;
    dealer(&game, seed, |options| options.unsolvable = 1.0)
}

fn dealer(game: &Game, seed: u64, change: impl FnOnce(&mut DealOptions)) -> Dealer {
    let mut options = DealOptions::default();
    options.seed = seed;
    change(&mut options);
    Dealer::new(game, options).unwrap()
}

fn first(dealer: &Dealer, count: u64) -> Vec<Dealt> {
    dealer.deal(count, &Budget::default()).collect::<Result<_, _>>().unwrap()
}

/// All that there is, and the error that follows.
fn until_error(dealer: &Dealer) -> (Vec<Dealt>, DealError) {
    let mut items: Vec<_> = dealer.stream(&Budget::default()).collect();
    let error = items.pop().unwrap().unwrap_err();
    (items.into_iter().map(Result::unwrap).collect(), error)
}

/// The puzzles, none of which may repeat.
fn puzzles(dealt: &[Dealt]) -> HashSet<Puzzle> {
    let puzzles: HashSet<_> = dealt.iter().map(|dealt| dealt.puzzle.clone()).collect();
    assert_eq!(puzzles.len(), dealt.len(), "a puzzle was dealt twice");
    puzzles
}

fn cards(dealt: &Dealt) -> Vec<i64> {
    dealt.puzzle.cards().iter().map(|card| card.to_i64().unwrap()).collect()
}
