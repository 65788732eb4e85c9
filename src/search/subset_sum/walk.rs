//! The search for a role for each card, one card at a time.
//!
//! It remembers each need that the later cards could not meet, so small cards take few steps. As those needs pile up,
//! it tables all that the last cards make, so large cards meet in the middle.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::link::{Link, Reach};
use crate::core::sort::Sort;
use crate::core::{Budget, Meter, Number, Puzzle, Reservation, Stopped, Use};

/// The memory of a number in a set, which doubles as it grows.
const ENTRY_BYTES: usize = 4 * size_of::<Number>();

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Unused,
    /// Added, or multiplied.
    Plain,
    /// Subtracted, or divided by.
    Turned,
}

/// A role for each card, by its place.
pub(super) type Roles = Vec<Role>;

/// Each role that is open to a card, with a number.
type Ways = SmallVec<[(Role, Number); 3]>;

struct Term {
    place: usize,
    /// With the part that each brings to the whole.
    ways: Ways,
    /// That of this term and all later ones.
    reach: Reach,
    /// What they are known not to make.
    missed: FxHashSet<Number>,
}

pub(super) struct Walk<'a> {
    puzzle: &'a Puzzle,
    link: Link,
    terms: Vec<Term>,
    /// Whether the rules must allow the result so far, after each term.
    checks_steps: bool,
    /// All that the last terms make, by how many they are.
    tails: Vec<FxHashSet<Number>>,
    /// How many more needs have been missed than values tabled.
    lead: isize,
    roles: Roles,
    meter: Meter<'a>,
    memory: Reservation,
}

impl<'a> Walk<'a> {
    /// A walk in which the card at each place has the roles that the rules and `allows` leave it.
    pub(super) fn new(
        puzzle: &'a Puzzle,
        link: Link,
        allows: &dyn Fn(usize, Role) -> bool,
        budget: &'a Budget,
    ) -> Walk<'a> {
        let (rules, neutral, mut terms) = (puzzle.rules(), link.neutral(), Vec::new());
        for (place, card) in puzzle.cards().iter().enumerate() {
            let mut ways = Ways::new();
            if rules.use_cards == Use::Any {
                ways.push((Role::Unused, neutral.clone()));
            }
            // The target is not zero, so no factor is.
            if link == Link::Sum || !card.is_zero() {
                ways.push((Role::Plain, card.clone()));
                if rules.ops.contains(link.inverse()) {
                    ways.push((Role::Turned, link.without(&neutral, card)));
                }
            }
            ways.retain(|(role, _)| allows(place, *role));
            terms.push(Term { place, ways, reach: link.reach_of_none(), missed: FxHashSet::default() });
        }
        Walk {
            puzzle,
            link,
            roles: vec![Role::Unused; terms.len()],
            terms,
            checks_steps: false,
            tails: vec![FxHashSet::from_iter([neutral])],
            lead: 0,
            meter: budget.meter(),
            memory: budget.reserve(),
        }
    }

    /// Roles that make the target, if there are any.
    pub(super) fn in_quickest_order(mut self) -> Result<Option<Roles>, Stopped> {
        self.terms.order_by_key(|term| Reverse(self.link.urgency(&self.puzzle.cards()[term.place])));
        self.run()
    }

    /// The same, among the roles for which each step from left to right is legal.
    pub(super) fn by_legal_steps(mut self) -> Result<Option<Roles>, Stopped> {
        self.checks_steps = true;
        self.run()
    }

    fn run(mut self) -> Result<Option<Roles>, Stopped> {
        let (link, target) = (self.link, self.puzzle.target());
        let (mut reach, mut gap, mut changes) = (link.reach_of_none(), target.clone(), Vec::new());
        for term in self.terms.iter_mut().rev() {
            let Some(((_, first), others)) = term.ways.split_first() else { return Ok(None) };
            gap = link.without(&gap, first);
            changes.extend(others.iter().map(|(_, other)| link.without(other, first)));
            reach = link.widen(&reach, term.ways.iter().map(|(_, part)| part));
            term.reach = reach.clone();
        }
        let is_made = link.may_close(&gap, &changes) && self.makes(0, target.clone())?;
        Ok(is_made.then_some(self.roles))
    }

    /// Whether the terms from `at` on make `need`. If they do, their roles are noted.
    fn makes(&mut self, at: usize, need: Number) -> Result<bool, Stopped> {
        self.meter.spend(4 * Meter::STEP)?;
        if self.tails.get(self.terms.len() - at).is_some_and(|made| !made.contains(&need)) {
            return Ok(false);
        }
        let (link, Some(term)) = (self.link, self.terms.get(at)) else { return Ok(true) };
        if term.missed.contains(&need) || !link.is_within(&need, &term.reach) {
            return Ok(false);
        }
        let mut rests: Ways =
            term.ways.iter().map(|(role, part)| (*role, link.without(&need, part))).collect();
        rests.order_by_key(|(_, rest)| link.size(rest));
        for (role, rest) in rests {
            if (role == Role::Unused || self.may_leave(&rest)) && self.makes(at + 1, rest)? {
                self.roles[self.terms[at].place] = role;
                return Ok(true);
            }
        }
        self.memory.grow(ENTRY_BYTES + need.heap_bytes())?;
        self.terms[at].missed.insert(need);
        self.lead += 1;
        if self.lead > 0 && self.tails.len() < self.terms.len() {
            self.add_tail()?;
        }
        Ok(false)
    }

    fn may_leave(&self, rest: &Number) -> bool {
        let so_far = || self.link.without(self.puzzle.target(), rest);
        !self.checks_steps || self.puzzle.rules().intermediates.allow(&(&so_far()).into())
    }

    fn add_tail(&mut self) -> Result<(), Stopped> {
        let (term, mut made) = (&self.terms[self.terms.len() - self.tails.len()], FxHashSet::default());
        for value in &self.tails[self.tails.len() - 1] {
            for (_, part) in &term.ways {
                self.meter.step()?;
                let joined = self.link.join(value, part);
                let bytes = ENTRY_BYTES + joined.heap_bytes();
                if made.insert(joined) {
                    self.memory.grow(bytes)?;
                }
            }
        }
        self.lead -= made.len() as isize;
        self.tails.push(made);
        Ok(())
    }
}
