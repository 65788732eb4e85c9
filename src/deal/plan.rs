//! What each index of a deal holds.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::DivRem;

use super::candidates::Candidates;
use super::hands::Hands;
use super::key::Key;
use super::options::{DealError, DealOptions, Dealt};
use super::schedule::Schedule;
use crate::core::parallel;
use crate::core::sort::Sort;
use crate::core::{Budget, Game, Intermediates, MAX_CARDS, Meter, Number, Puzzle, Rules, Stopped};
use crate::search::{height_bound, is_classic};
use crate::solve::difficulty::rate_by;
use crate::solve::{Method, any_solution, easiest_solution, is_solvable};

/// Up to this size, the easiest solution costs little more than the first.
const MOST_CARDS_SOLVED_BEST: usize = 4;

/// How many candidates a strand holds where lanes share a deal. Longer strands keep the shares
/// even when fewer candidates fit, but a turn that finds nothing pays for them all.
fn strand_length(size: usize) -> u16 {
    match size {
        ..=6 => 2048,
        7 => 256,
        _ => 32,
    }
}

/// The greatest absolute value in the deck.
fn largest_card(game: &Game) -> u64 {
    game.deck.runs().iter().flat_map(|run| [run.first, run.last]).map(i64::unsigned_abs).max().unwrap_or(0)
}

/// Whether every target is too far from zero for any hand.
fn is_out_of_reach(game: &Game, largest_card: u64, size: usize) -> bool {
    height_bound(&vec![Number::from(largest_card); size], &game.rules).is_some_and(|reach| {
        let is_too_far = *game.targets.first() >= reach || game.targets.last() <= -&reach;
        is_too_far && game.targets.others().iter().all(|other| other.abs() >= reach)
    })
}

/// A signed game deals only hands with both signs, unless its deck or the size rules that out.
fn has_its_signs(cards: &[i64], game: &Game) -> bool {
    let has_both = |least: Option<i64>, most: Option<i64>| least < Some(0) && most > Some(0);
    let runs = game.deck.runs();
    !game.signed
        || cards.len() == 1
        || !has_both(runs.first().map(|run| run.first), runs.last().map(|run| run.last))
        || has_both(cards.iter().copied().min(), cards.iter().copied().max())
}

/// An index, as a turn of a lane.
struct Slot {
    index: u64,
    /// How many puzzles of its strand come before its own.
    earlier: u64,
}

/// What an index turned out to hold.
pub(super) struct Outcome {
    index: u64,
    pub(super) lane: usize,
    /// How many candidates were searched for it.
    pub(super) searched: u64,
    pub(super) dealt: Option<Dealt>,
}

pub(super) struct Plan {
    pub(super) game: Game,
    options: DealOptions,
    hands: Hands,
    pub(super) schedule: Schedule,
    sizes: u64,
    pub(super) largest_card: u64,
    /// A lane for each size: the solvable ones first, if any, then the unsolvable, if any.
    pub(super) lanes: Vec<Candidates>,
}

impl Plan {
    pub(super) fn new(game: &Game, options: DealOptions) -> Result<Plan, DealError> {
        if game.size.is_empty() || *game.size.start() == 0 || *game.size.end() > MAX_CARDS {
            return Err(DealError::BadSize);
        }
        if !(0.0..=1.0).contains(&options.unsolvable) {
            return Err(DealError::BadShare);
        }
        if options.is_rated() && !is_classic(&game.rules) {
            return Err(DealError::NoModel);
        }
        let hands = Hands::new(&game.deck, *game.size.end(), game.rules.keep_order);
        if let Some(size) = game.size.clone().find(|&size| hands.count(size).is_zero()) {
            return Err(DealError::DeckTooSmall { size });
        }
        let schedule = Schedule::new(options.unsolvable, options.seed);
        let kinds = [false, true].into_iter().filter(|&unsolvable| schedule.includes(unsolvable));
        let wanted: Vec<_> = kinds.flat_map(|kind| game.size.clone().map(move |size| (size, kind))).collect();
        let no_level = options.levels.as_ref().is_some_and(|levels| levels.is_empty());
        let largest_card = largest_card(game);
        let lane = |&(size, unsolvable): &(usize, bool)| {
            let hopeless = !unsolvable && (no_level || is_out_of_reach(game, largest_card, size));
            let ranks = if hopeless { UBig::ZERO } else { hands.count(size) * game.targets.count() };
            let length = if wanted.len() == 1 { 1 } else { strand_length(size) };
            Candidates::new((size, unsolvable), ranks, length, options.seed, options.shard)
        };
        let (lanes, sizes) = (wanted.iter().map(lane).collect(), game.size.clone().count() as u64);
        Ok(Plan { game: game.clone(), options, hands, schedule, sizes, largest_card, lanes })
    }

    /// No index from this one on holds a puzzle.
    pub(super) fn end(&self) -> u64 {
        let end = |lane: &Candidates| {
            self.schedule.covering(lane.unsolvable, u128::from(lane.turns()) * u128::from(self.sizes))
        };
        let end = self.lanes.iter().map(end).max().unwrap_or(0);
        // A steered deal fills every place, after passing over fewer empty indices than this.
        if self.schedule.is_mixed() { end.saturating_mul(2) } else { end }
    }

    /// The outcome of each of `turns`, in order. Each is an index, a kind, and how many turns of that kind
    /// come before it.
    pub(super) fn outcomes(
        &self,
        turns: impl Iterator<Item = (u64, (bool, u64))>,
        budget: &Budget,
    ) -> Result<Vec<Outcome>, Stopped> {
        let mut by_strand = BTreeMap::<(usize, u64), Vec<Slot>>::new();
        for (index, (unsolvable, ordinal)) in turns {
            let first_lane = if unsolvable { self.lanes.len() - self.sizes as usize } else { 0 };
            let (lane, turn) = (first_lane + (ordinal % self.sizes) as usize, ordinal / self.sizes);
            let strands = self.lanes[lane].strands;
            by_strand
                .entry((lane, turn % strands))
                .or_default()
                .push(Slot { index, earlier: turn / strands });
        }
        let (jobs, piece) = (Vec::from_iter(by_strand), budget.for_piece());
        let search = |((lane, strand), slots): &(_, Vec<Slot>)| self.search(*lane, *strand, slots, &piece);
        let mut outcomes: Vec<_> =
            parallel::try_map(budget.threads(), &jobs, search)?.into_iter().flatten().collect();
        outcomes.order_by_key(|outcome| outcome.index);
        Ok(outcomes)
    }

    /// Fills `slots`, which are successive turns of one strand.
    fn search(
        &self,
        at: usize,
        strand: u64,
        slots: &[Slot],
        budget: &Budget,
    ) -> Result<Vec<Outcome>, Stopped> {
        let (lane, mut meter) = (&self.lanes[at], budget.meter());
        let mut bookmark = lane.resume(strand, slots[0].earlier);
        let mut outcomes = Vec::with_capacity(slots.len());
        budget.check()?;
        for &Slot { index, earlier } in slots {
            let mut outcome = Outcome { index, lane: at, searched: 0, dealt: None };
            while u64::from(bookmark.found) <= earlier
                && let Some(rank) = lane.rank(strand, bookmark.tried)
            {
                meter.spend(Meter::STEP << (2 * lane.size).min(10))?;
                bookmark.tried += 1;
                let Some(puzzle) = self.puzzle(lane.size, rank) else { continue };
                let dealt = self.examine(index, puzzle, lane.unsolvable, budget)?;
                // Catching up to the slot does not count, so that a bookmark changes nothing.
                let is_due = u64::from(bookmark.found) == earlier;
                bookmark.found += u16::from(dealt.is_some());
                if is_due {
                    outcome.searched += 1;
                    outcome.dealt = dealt;
                }
            }
            outcomes.push(outcome);
        }
        lane.save(strand, bookmark);
        Ok(outcomes)
    }

    /// The puzzle of this rank, unless its key rules it out.
    fn puzzle(&self, size: usize, rank: UBig) -> Option<Puzzle> {
        let (hand, target) = rank.div_rem(self.game.targets.count());
        let cards = Some(self.hands.at(size, hand)).filter(|cards| has_its_signs(cards, &self.game))?;
        let puzzle = Puzzle::new(cards, self.game.targets.at(target), self.game.rules).ok()?;
        let puzzle = self.game.targets.others().iter().fold(puzzle, Puzzle::or_target);
        let DealOptions { split, exclude, .. } = &self.options;
        let is_excluded = |key: Key| exclude.contains(&key) || exclude.contains(&key.without_target());
        let allows = |key: Key| split.is_none_or(|split| split == key.split()) && !is_excluded(key);
        let allows_other = |other| !exclude.contains(&Key::of(&puzzle.with_target(other)));
        let is_allowed = || allows(Key::of(&puzzle)) && puzzle.targets().skip(1).all(allows_other);
        (split.is_none() && exclude.is_empty() || is_allowed()).then_some(puzzle)
    }

    /// `puzzle` with all that is asked about it, if it fits.
    fn examine(
        &self,
        index: u64,
        puzzle: Puzzle,
        unsolvable: bool,
        budget: &Budget,
    ) -> Result<Option<Dealt>, Stopped> {
        if unsolvable {
            let fits = !is_solvable(&puzzle, budget)?;
            return Ok(fits.then_some(Dealt { index, puzzle, solution: None, rating: None }));
        }

        let (options, rules) = (&self.options, self.game.rules);
        if let Some(required) = options.required {
            let ops = rules.ops.iter().filter(|&op| !required.contains(op)).collect();
            if is_solvable(&puzzle.with_rules(Rules { ops, ..rules }), budget)? {
                return Ok(None);
            }
        }
        let stricter = (options.avoid_fractions && rules.intermediates == Intermediates::Fractions)
            .then(|| puzzle.with_rules(Rules { intermediates: Intermediates::Integers, ..rules }));
        let to_solve = stricter.as_ref().unwrap_or(&puzzle);
        let is_small = puzzle.cards().len() <= MOST_CARDS_SOLVED_BEST;
        let found = if is_small {
            easiest_solution(Method::Auto, to_solve, budget)?
        } else {
            any_solution(to_solve, budget)?
        };
        if found.is_none() {
            return Ok(None);
        }
        let is_rated = options.is_rated();
        let rating = if is_rated { rate_by(options.model, &puzzle, budget)? } else { None };
        if let (Some(rating), Some(levels)) = (&rating, &options.levels)
            && !levels.contains(&rating.level)
        {
            return Ok(None);
        }
        let solution =
            if is_rated && !is_small { easiest_solution(Method::Auto, to_solve, budget)? } else { found };
        Ok(Some(Dealt { index, puzzle, solution, rating }))
    }
}
