//! The share of unsolvable puzzles is kept, or the deal fails.

use std::collections::HashSet;

use make24::deal::{DealError, Dealer, Dealt, Shard};
use make24::{Budget, Game};

use crate::{dealer, first, game, puzzles, until_error};

fn mixed(game: &Game, seed: u64, share: f64) -> Dealer {
    dealer(game, seed, |options| options.unsolvable = share)
}

fn classic(size: std::ops::RangeInclusive<usize>) -> Game {
    let mut game = Game::default();
    game.size = size;
    game
}

fn unsolvable_count(dealt: &[Dealt]) -> usize {
    dealt.iter().filter(|dealt| dealt.solution.is_none()).count()
}

#[test]
fn each_ten_hold_the_share_though_a_size_runs_out() {
    for sizes in [4..=6, 3..=5] {
        let dealt = first(&mixed(&classic(sizes), 1, 0.2), 1000);
        assert_eq!(puzzles(&dealt).len(), 1000);
        assert!(dealt.chunks(10).all(|ten| unsolvable_count(ten) == 2));
        let places: HashSet<_> =
            (500..1000).filter(|&at| dealt[at].solution.is_none()).map(|at| at % 10).collect();
        assert_eq!(places.len(), 10, "a place gives nothing away");
    }
}

#[test]
fn a_share_that_the_game_cannot_give_is_refused() {
    let last = mixed(&classic(7..=7), 1, 0.2).deal(10, &Budget::default()).last();
    assert!(matches!(last, Some(Err(DealError::TooRare { unsolvable: true, .. }))), "{last:?}");
}

#[test]
fn any_share_holds_until_every_puzzle_of_one_kind_is_dealt() {
    let game = game(1..=9, 1..=3, 6..=8);
    for (seed, share) in (0..).zip([0.03, 0.25, 1.0 / 3.0, 0.5, 0.9, 0.99]) {
        for shard in [None, Shard::new(1, 3).ok()] {
            let all = |share| {
                until_error(&dealer(&game, seed, |options| {
                    (options.unsolvable, options.shard) = (share, shard)
                }))
            };
            let (dealt, error) = all(share);
            for count in (10..=dealt.len()).step_by(10) {
                assert_eq!(unsolvable_count(&dealt[..count]) as f64, (count as f64 * share).round());
            }
            let DealError::Exhausted { dealt: count, unsolvable } = error else { panic!("{error}") };
            assert_eq!(count as usize, all(f64::from(unsolvable)).0.len());
        }
    }
}

#[test]
fn windows_follow_a_deal_that_had_empty_turns() {
    let (game, budget) = (game(1..=12, 1..=3, 10..=12), Budget::default().with_threads(2));
    for seed in 0..4 {
        let fresh = || mixed(&game, seed, 0.4);
        let (used, whole) = (fresh(), until_error(&fresh()).0);
        assert_eq!(first(&fresh(), 37), whole[..37]);
        assert!(whole.windows(2).all(|pair| pair[0].index < pair[1].index));
        let (mut joined, mut is_gapless) = (Vec::new(), true);
        for start in (0..whole[whole.len() - 1].index + 20).step_by(7) {
            let window = used.window(start..start + 7, &budget).unwrap();
            if start % 91 == 0 {
                assert_eq!(window, fresh().window(start..start + 7, &budget).unwrap());
            }
            if is_gapless {
                let gapless = fresh().gapless_window(start..start + 7, &budget).unwrap();
                is_gapless = gapless.inspect(|gapless| assert_eq!(*gapless, window)).is_some();
            }
            joined.extend(window);
        }
        assert!(!is_gapless);
        assert_eq!(joined, whole);
        assert_eq!(used.window(0..u64::MAX, &budget).unwrap(), whole);
    }
}
