//! Seeds are printed on worksheets and in papers, so what they deal must never change.

use make24::deal::{DealOptions, Dealer, Dealt, Shard, Split};
use make24::difficulty::{Level, Model};
use make24::{Budget, Deck, Faces, Game, Preset};

use crate::{cards, dealer, every_hand, first, game};

fn line(dealt: &Dealt) -> String {
    format!("{:?} {}", cards(dealt), dealt.puzzle.target())
}

fn text(dealer: &Dealer, count: u64) -> String {
    Vec::from_iter(first(dealer, count).iter().map(line)).join("; ")
}

#[test]
fn seeds_deal_what_they_always_have() {
    let (classic, mixed) = (Game::default(), game(1..=100, 3..=5, 100..=999));
    let level = Level::new(4).unwrap();
    let of_level =
        |options: &mut DealOptions| (options.levels, options.model) = (Some(level..=level), Model::V1);
    let window = dealer(&mixed, 42, |_| {}).window(1_000_000..1_000_003, &Budget::default()).unwrap();
    let far_on = Vec::from_iter(window.iter().map(line));
    let deals = [
        ("classic", text(&dealer(&classic, 1, |_| {}), 4)),
        ("last seed", text(&dealer(&classic, u64::MAX, |_| {}), 4)),
        ("countdown", text(&dealer(&Preset::Countdown.game(Faces::Eleven), 1, |_| {}), 2)),
        ("sizes", text(&dealer(&mixed, 42, |_| {}), 3)),
        ("split", text(&dealer(&classic, 1, |options| options.split = Some(Split::Test)), 4)),
        ("shard", text(&dealer(&classic, 1, |options| options.shard = Shard::new(1, 3).ok()), 4)),
        ("unsolvable", text(&dealer(&classic, 1, |options| options.unsolvable = 0.5), 5)),
        ("level", text(&dealer(&classic, 1, of_level), 4)),
        ("seven cards by level", text(&dealer(&game(1..=13, 7..=7, 24..=24), 1, of_level), 3)),
        ("no fractions", text(&dealer(&classic, 1, |options| options.avoid_fractions = true), 4)),
        ("far on", far_on.join("; ")),
        ("wide", text(&every_hand(Deck::new([(0..=i64::MAX, Some(1))]), 3, true, 1), 1)),
    ];
    insta::assert_snapshot!(deals.map(|(name, text)| format!("{name}: {text}")).join("\n"));
}
