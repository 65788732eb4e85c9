//! The complete search for one target: try every way for three branches to meet.

use std::ops::RangeInclusive;

use super::Halt;
use super::leaves::{
    Choices, Leaf, Leaves, Split, TARGET, base_and_piece, branches, has_target, splits, splits_from,
};
use super::meeting::{Branch, Meeting, Scratch};
use super::regroup::fits;
use super::store::Tables;
use crate::core::parallel::find_first;
use crate::core::{Budget, Expr, Meter, Unreduced, Use};
use crate::search::small::Screen;

/// What a caller wants of a search.
#[derive(Clone, Copy)]
pub(crate) struct Want {
    /// An expression with as few cards as the rules allow, rather than only that there is one.
    pub(crate) expression: bool,
    /// The searches that follow, for which even the largest tables are kept.
    pub(crate) next: Next,
}

/// What the searches that follow share with this one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Next {
    Nothing,
    /// The cards, but not the target.
    SameCards,
    /// The target, and many groups of cards.
    SameTarget,
}

/// A solution, with its expression if that was wanted.
pub(crate) struct Found(pub(crate) Option<Expr>);

/// With fewer cards, a search ends before a thread has started.
const FEWEST_CARDS_FOR_THREADS: usize = 8;
/// Choices of this many cards are each worth a thread, and not worth several.
const CARDS_FOR_A_THREAD: RangeInclusive<usize> = 6..=8;
/// The most jobs listed at a time, which matters only for hands too large to finish.
const MOST_JOBS: usize = 1 << 14;

/// Orders branches by the likely size of their tables. Each meeting belongs to its greatest branch.
fn rank(leaves: &[Leaf]) -> (usize, bool, &[Leaf]) {
    (leaves.len(), has_target(leaves), leaves)
}

/// The places of each branch's leaves among `cards` and the target after them, as bits.
fn places(cards: &[Leaf], branches: [&[Leaf]; 3]) -> [u8; 3] {
    let mut taken = 0;
    branches.map(|branch| {
        let before = taken;
        for &leaf in branch {
            let is_free = |&place: &usize| cards[place] == leaf && taken >> place & 1 == 0;
            let place = if leaf == TARGET { None } else { (0..cards.len()).find(is_free) };
            taken |= 1 << place.unwrap_or(cards.len());
        }
        taken ^ before
    })
}

/// The first solution that `search` finds for any of `jobs`, each a group and the leaves left over.
fn find_on_threads(
    mut jobs: impl Iterator<Item = (Leaves, Leaves)>,
    budget: &Budget,
    search: impl Fn(&[Leaf], &[Leaf], &mut Scratch, &mut Meter<'_>) -> Result<Option<Found>, Halt> + Sync,
) -> Result<Option<Found>, Halt> {
    loop {
        let batch: Vec<_> = jobs.by_ref().take(MOST_JOBS).collect();
        let state = || (Scratch::default(), budget.meter());
        let outcome = find_first(budget.threads(), batch.len(), state, |(scratch, meter), index| {
            budget.progress(index as u64, batch.len() as u64);
            let (group, rest) = &batch[index];
            search(group, rest, scratch, meter).transpose()
        });
        if outcome.is_some() || batch.len() < MOST_JOBS {
            return outcome.transpose();
        }
    }
}

impl Tables {
    /// The first solution in a fixed order.
    pub(crate) fn find(&self, hand: &[Leaf], want: Want, budget: &Budget) -> Result<Option<Found>, Halt> {
        match self.allowed.rules.use_cards {
            Use::All => self.find_using(hand, want, &mut budget.meter()),
            Use::Any => self.find_among(hand, hand.len(), want, budget),
        }
    }

    /// The first solution that uses at most `most` of the cards.
    pub(super) fn find_among(
        &self,
        hand: &[Leaf],
        most: usize,
        want: Want,
        budget: &Budget,
    ) -> Result<Option<Found>, Halt> {
        let mut meter = budget.meter();
        // More cards are likelier to reach a target, so they come first where any solution will do.
        for step in 0..most {
            let size = if want.expression { step + 1 } else { most - step };
            let want = if size < hand.len() { Want { next: Next::SameTarget, ..want } } else { want };
            let choices = Choices::of_cards(hand, size, self.allowed.rules.keep_order);
            if budget.threads() > 1
                && hand.len() > *CARDS_FOR_A_THREAD.end()
                && CARDS_FOR_A_THREAD.contains(&size)
            {
                let piece = budget.for_piece();
                let search = |cards: &[Leaf], _: &[Leaf], _: &mut Scratch, meter: &mut Meter<'_>| {
                    meter.budget().check()?;
                    self.find_using(cards, want, &mut piece.meter())
                };
                match find_on_threads(choices, budget, search)? {
                    None => continue,
                    found => return Ok(found),
                }
            }
            for (cards, _) in choices {
                meter.step()?;
                if let Some(found) = self.find_using(&cards, want, &mut meter)? {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }

    /// The first solution that uses all of `cards`.
    fn find_using(&self, cards: &[Leaf], want: Want, meter: &mut Meter<'_>) -> Result<Option<Found>, Halt> {
        if let [card] = *cards {
            return Ok(
                (self.card(card) == self.target()).then(|| Found(Some(Expr::card(self.target().clone()))))
            );
        }
        if !self.allowed.allows(&self.target().into()) {
            return Ok(None);
        }
        if cards.len() == 2 {
            let target = self.target().into();
            let is_made = self.get(cards, meter)?.values().contains(&target);
            return is_made.then(|| Ok(Found(Some(self.expression(cards, &target, meter)?)))).transpose();
        }
        let (total, keep_order) = (cards.len() + 1, self.allowed.rules.keep_order);
        let has_zero = self.target().is_zero() || cards.iter().any(|&card| self.card(card).is_zero());
        let mut largest = total / 2;
        if (3..=5).contains(&cards.len()) && want.next == Next::SameTarget && !has_zero {
            // Only the meetings of five cards have a shape, (2+2)+1, that this does not cover.
            match self.has_needed_group(cards, meter)? {
                true if !want.expression => return Ok(Some(Found(None))),
                true => {}
                false if cards.len() == 5 => largest = 2,
                false => return Ok(None),
            }
        }
        // A lone search of a small hand would spend most of its time on tables that meet nothing.
        let mut screen = if want.next == Next::Nothing { self.screen(cards) } else { None };
        let mut may_meet = |greatest: &[Leaf], split: &Split| {
            let branches = [greatest, &split.small, &split.large];
            screen.as_mut().is_none_or(|screen| screen.may_meet(places(cards, branches)))
        };
        // Small tables come first, and each branch after those that it outranks, so that a job
        // has no large table to build but its own.
        for size in total.div_ceil(3)..=largest {
            for with_target in [false, true] {
                if !fits((size, with_target), total) {
                    continue;
                }
                let jobs = branches(cards, size, with_target, keep_order);
                let found = if cards.len() < FEWEST_CARDS_FOR_THREADS {
                    let mut scratch = Scratch::default();
                    let mut outcomes = jobs.map(|(branch, rest)| {
                        self.meet_at(&branch, &rest, want, &mut may_meet, &mut scratch, meter)
                    });
                    outcomes.find_map(Result::transpose).transpose()?
                } else {
                    find_on_threads(jobs, meter.budget(), |branch, rest, scratch, meter| {
                        self.meet_at(branch, rest, want, &mut |_, _| true, scratch, meter)
                    })?
                };
                if found.is_some() {
                    return Ok(found);
                }
            }
        }
        Ok(self.find_absorbed(cards, has_zero, meter)?.map(|solution| Found(Some(solution))))
    }

    fn screen(&self, cards: &[Leaf]) -> Option<Screen> {
        Screen::new(cards.iter().map(|&card| self.card(card)), self.target())
    }

    /// Tries every meeting whose greatest branch is `greatest`.
    fn meet_at(
        &self,
        greatest: &[Leaf],
        rest: &[Leaf],
        want: Want,
        may_meet: &mut dyn FnMut(&[Leaf], &Split) -> bool,
        scratch: &mut Scratch,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Found>, Halt> {
        let total = greatest.len() + rest.len();
        // A branch that no other can outrank takes part in its own meetings alone.
        let is_last_use = if has_target(greatest) {
            want.next != Next::SameTarget && greatest.len() == total / 2
        } else {
            want.next == Next::Nothing && 2 * greatest.len() == total
        };
        let is_crowded = greatest.len() == total / 2 && !self.has_room(meter.budget());
        let mut probed = None;
        let fewest = rest.len().saturating_sub(greatest.len()).max(1);
        for split in splits_from(rest, fewest, self.allowed.rules.keep_order) {
            meter.step()?;
            let is_lesser =
                |part: &[Leaf]| rank(part) <= rank(greatest) && fits((part.len(), has_target(part)), total);
            if !is_lesser(&split.small) || !is_lesser(&split.large) || !may_meet(greatest, &split) {
                continue;
            }
            let table = match &mut probed {
                Some(table) => table,
                None if is_last_use || is_crowded => probed.insert(self.get_once(greatest, meter)?),
                None => probed.insert(self.get(greatest, meter)?),
            };
            let small = self.get(&split.small, meter)?;
            let (first, second) =
                (Branch { leaves: greatest, table }, Branch { leaves: &split.small, table: &small });
            let is_half = split.small.len() == 1 && split.large.len() == greatest.len().max(2);
            let large = if !(is_crowded && is_half) || self.is_built(&split.large) {
                self.get(&split.large, meter)?
            } else if self.may_meet_untabled(first, second, &split.large, meter)? {
                self.get_once(&split.large, meter)?
            } else {
                continue;
            };
            let mut branches = [first, second, Branch { leaves: &split.large, table: &large }];
            if split.small_first == Some(false) {
                branches.swap(1, 2);
            }
            let meeting = Meeting::new(self, branches);
            if let Some(hit) = meeting.find(scratch, meter)? {
                return Ok(Some(Found(want.expression.then(|| meeting.expression(hit, meter)).transpose()?)));
            }
        }
        Ok(None)
    }

    /// Whether some two cards (or three of five) make a value that the others need. No card is
    /// zero, and neither is the target.
    ///
    /// That takes larger tables than a meeting of three, but fewer lookups, which pays where many
    /// searches share the tables.
    fn has_needed_group(&self, cards: &[Leaf], meter: &mut Meter<'_>) -> Result<bool, Halt> {
        for (group, outer) in branches(cards, cards.len().div_ceil(2), false, self.allowed.rules.keep_order) {
            let (made, needed) = (self.get(&group, meter)?, self.get(&outer, meter)?);
            let mut values = made.values().iter().zip(made.residues());
            if values.any(|(value, &residue)| {
                needed.may_hold(residue) && needed.index_of(value, residue).is_some()
            }) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A solution in which a zero absorbs more than half of the leaves, as in `24 + (a−a)×(…)`.
    /// No table can list what such cards need to make, since anything will do.
    fn find_absorbed(
        &self,
        cards: &[Leaf],
        has_zero: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Expr>, Halt> {
        let keep_order = self.allowed.rules.keep_order;
        // With no zero to start from, it takes two leaves to make one and two to need one.
        let sizes = (if has_zero { 2 } else { 4 }..).take_while(|&size| fits((size, true), cards.len() + 1));
        for (branch, absorbed) in sizes.flat_map(|size| branches(cards, size, true, keep_order)) {
            for split in splits(&branch, keep_order) {
                meter.step()?;
                let (outer, zero, absorbed_first) = base_and_piece(&split);
                let mut steps = self.allowed.moves(absorbed_first).filter(|step| step.absorbs());
                if self.get(outer, meter)?.zero.is_some()
                    && self.get(zero, meter)?.zero.is_some()
                    && let Some(step) = steps.next()
                    && let Some(anything) = self.any_expression(&absorbed, meter)?
                    && step.exact(&anything.value().into(), &Unreduced::ZERO).is_some()
                {
                    let zero = self.expression(zero, &Unreduced::ZERO, meter)?;
                    return self.complete(outer, self.allowed.join(step, &anything, &zero), meter).map(Some);
                }
            }
        }
        Ok(None)
    }
}
