//! A deal whose levels come in given shares.
//!
//! Each share has a deal of its own. No puzzle has two levels, so they never overlap.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::error::{OptionError, Shortage, check_total};
use super::random::{Purpose, Random};
use crate::core::{Budget, Game};
use crate::deal::{Deal, DealError, DealOptions, Dealer, Dealt, Key};
use crate::solve::difficulty::Level;

/// One level, or several in a row.
pub type Levels = RangeInclusive<Level>;

/// Shares are counted in parts of this.
const WHOLE: f64 = 1e9;

/// The puzzles of some levels, or the unsolvable ones.
#[derive(Clone)]
struct Part {
    weight: u64,
    levels: Option<Levels>,
    is_unsolvable: bool,
}

/// A game, and which of its puzzles to deal.
#[derive(Clone)]
pub struct Source {
    game: Game,
    options: DealOptions,
    parts: Vec<Part>,
    /// The one deal that gives every puzzle, unless there is a mix.
    dealer: Option<Dealer>,
}

fn check_mix(mix: &[(Levels, f64)], options: &DealOptions) -> Result<(), OptionError> {
    if options.levels.is_some() {
        return Err(OptionError::MixBesideLevel);
    }
    if mix.windows(2).any(|pair| pair[0].0.end() >= pair[1].0.start()) {
        return Err(OptionError::MixOverlaps);
    }
    check_total("mix", mix.iter().fold(0.0, |total, (_, share)| total + share))
}

impl Source {
    /// Checks the options. `mix` gives levels their shares of the solvable puzzles.
    pub fn new(
        game: &Game,
        mut options: DealOptions,
        mut mix: Option<Vec<(Levels, f64)>>,
    ) -> Result<Source, OptionError> {
        if options.required.is_some_and(|required| !required.meet(game.rules.ops)) {
            return Err(OptionError::RequiredNotAllowed);
        }
        if let Some(mix) = &mut mix {
            mix.sort_by_key(|(levels, _)| *levels.start());
            check_mix(mix, &options)?;
            options.rate = true;
        }
        let dealer = Dealer::new(game, options.clone()).map_err(OptionError::Deal)?;
        let part = |share: f64, levels, is_unsolvable| Part {
            weight: libm::round(share * WHOLE) as u64,
            levels,
            is_unsolvable,
        };
        let solvable = 1.0 - options.unsolvable;
        let mut parts = vec![part(options.unsolvable, None, true)];
        match &mix {
            None => parts.push(part(solvable, options.levels.clone(), false)),
            Some(mix) => {
                for (levels, share) in mix {
                    parts.push(part(share * solvable, Some(levels.clone()), false));
                }
            }
        }
        parts.retain(|part| part.weight > 0);
        Ok(Source { game: game.clone(), options, parts, dealer: mix.is_none().then_some(dealer) })
    }

    /// Which puzzles it deals.
    pub fn options(&self) -> &DealOptions {
        &self.options
    }

    /// The one deal that gives every puzzle, unless there is a mix.
    pub fn dealer(&self) -> Option<&Dealer> {
        self.dealer.as_ref()
    }

    fn total_weight(&self) -> u64 {
        self.parts.iter().map(|part| part.weight).sum()
    }

    fn options_of(&self, part: &Part) -> DealOptions {
        let unsolvable = f64::from(u8::from(part.is_unsolvable));
        DealOptions { levels: part.levels.clone(), unsolvable, ..self.options.clone() }
    }

    /// Up to `count` puzzles, none of which is among those `seen`.
    pub(super) fn deal(&self, count: u64, seen: &HashSet<Key>, budget: &Budget) -> Result<Mixed, DealError> {
        let unseen = |mut options: DealOptions| {
            options.exclude.extend(seen.iter().cloned());
            Dealer::new(&self.game, options)
        };
        if let Some(dealer) = &self.dealer {
            let dealer = if seen.is_empty() { dealer.clone() } else { unseen(self.options.clone())? };
            let lane = Lane { deal: dealer.deal(count, budget), levels: None, weight: 1, credit: 0 };
            return Ok(Mixed { lanes: vec![lane], total_weight: 1 });
        }
        let (mut lanes, total_weight) = (Vec::new(), self.total_weight());
        for part in &self.parts {
            let most = (u128::from(count) * u128::from(part.weight)).div_ceil(total_weight.into()) as u64;
            let deal = unseen(self.options_of(part))?.deal(most, budget);
            lanes.push(Lane { deal, levels: part.levels.clone(), weight: part.weight as i64, credit: 0 });
        }
        Ok(Mixed { lanes, total_weight: total_weight as i64 })
    }

    /// One puzzle that depends on `seed` alone. Over many seeds, the levels and the sizes have their shares.
    pub fn draw(&self, seed: u64, budget: &Budget) -> Result<Dealt, Shortage> {
        let mut random = Random::new(seed, Purpose::Draw, 0);
        let (mut place, mut parts) = (random.below(self.total_weight()), &self.parts[..]);
        while place >= parts[0].weight {
            (place, parts) = (place - parts[0].weight, &parts[1..]);
        }
        let mut sizes: Vec<usize> = self.game.size.clone().collect();
        loop {
            let size = sizes.remove(random.below(sizes.len() as u64) as usize);
            let game = Game { size: size..=size, ..self.game.clone() };
            let first = Dealer::new(&game, DealOptions { seed, ..self.options_of(&parts[0]) })
                .and_then(|dealer| dealer.stream(budget).next().expect("an endless deal ends with an error"));
            match first {
                Ok(dealt) => return Ok(dealt),
                // Another size may have a puzzle that fits.
                Err(DealError::Exhausted { .. } | DealError::TooRare { .. }) if !sizes.is_empty() => {}
                Err(error) => return Err(Shortage { stage: None, levels: parts[0].levels.clone(), error }),
            }
        }
    }
}

struct Lane {
    deal: Deal,
    levels: Option<Levels>,
    weight: i64,
    /// How far it is behind its share.
    credit: i64,
}

/// Deals that take turns, so that no part is ever a whole puzzle ahead of its share.
pub(super) struct Mixed {
    lanes: Vec<Lane>,
    total_weight: i64,
}

impl Mixed {
    /// The next puzzle. The caller takes no more than it asked for, and none after an error.
    pub(super) fn take(&mut self) -> Result<Dealt, Shortage> {
        for lane in &mut self.lanes {
            lane.credit += lane.weight;
        }
        let lane = self.lanes.iter_mut().max_by_key(|lane| lane.credit).expect("the shares add up to 1");
        lane.credit -= self.total_weight;
        let dealt = lane.deal.next().expect("a part is asked for all that its share can come to");
        dealt.map_err(|error| Shortage { stage: None, levels: lane.levels.clone(), error })
    }
}
