//! Seeds are printed on worksheets and in papers, so what they deal must never change.

use make24::deal::{Dealer, Shard, Split};
use make24::difficulty::Level;
use make24::{Deck, Faces, Game, Preset};

use crate::{cards, dealer, every_hand, first, game};

fn text(dealer: &Dealer, count: u64) -> String {
    let dealt = first(dealer, count);
    Vec::from_iter(dealt.iter().map(|dealt| format!("{:?} {}", cards(dealt), dealt.puzzle.target())))
        .join("; ")
}

#[test]
fn seeds_deal_what_they_always_have() {
    let (classic, mixed) = (Game::default(), game(1..=100, 3..=5, 100..=999));
    let level = Level::new(4).unwrap();
    let deals = [
        ("classic", text(&dealer(&classic, 1, |_| {}), 4)),
        ("last seed", text(&dealer(&classic, u64::MAX, |_| {}), 4)),
        ("countdown", text(&dealer(&Preset::Countdown.game(Faces::Eleven), 1, |_| {}), 2)),
        ("sizes", text(&dealer(&mixed, 42, |_| {}), 3)),
        ("split", text(&dealer(&classic, 1, |options| options.split = Some(Split::Test)), 4)),
        ("shard", text(&dealer(&classic, 1, |options| options.shard = Shard::new(1, 3).ok()), 4)),
        ("unsolvable", text(&dealer(&classic, 1, |options| options.unsolvable = 0.5), 5)),
        ("level", text(&dealer(&classic, 1, |options| options.levels = Some(level..=level)), 4)),
        ("wide", text(&every_hand(Deck::new([(0..=i64::MAX, Some(1))]), 3, true, 1), 1)),
    ];
    insta::assert_snapshot!(deals.map(|(name, text)| format!("{name}: {text}")).join("\n"));
}
