//! Which cards a round of Countdown takes: any of them may be used, and every step is whole.
//!
//! The fewest cards never need a zero or a negative step. Each other step is undone by one of the same
//! four, so the target is a leaf like any card. One index maps a value to all the groups that have it,
//! which tries every choice of cards at once.

use std::borrow::Cow;
use std::ops::Range;

use crate::core::{Intermediates, Ops, Puzzle, Rules, Use};
use crate::search::is_classic;

const MOST_CARDS: usize = 6;
/// A group is the places of its leaves, as bits. This is the target's.
const TARGET: usize = 1 << MOST_CARDS;
/// Four leaves below this cannot overflow a word.
const HIGHEST: i64 = 1 << 15;

struct Groups {
    /// Every card, as a group.
    cards: usize,
    values: Vec<u64>,
    /// Where in `values` those of each group of up to three leaves are.
    ranges: [Range<u16>; 2 * TARGET],
    /// For groups without the target and with it, by a hash of a value: the groups that may have it,
    /// with a bit for each choice of cards.
    owners: [[u64; 1024]; 2],
    /// The choices of cards found to make the target, as bits.
    solvable: u64,
}

#[inline(always)]
fn slot(value: u64) -> usize {
    (value.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54) as usize
}

/// The results of two values, with 0 for a step that is not allowed.
#[inline(always)]
fn results(a: u64, b: u64) -> [u64; 4] {
    let (high, low) = (a.max(b), a.min(b));
    [high + low, high - low, high * low, high / low * u64::from(high.is_multiple_of(low))]
}

/// The places of the bits of `set`.
fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        place
    })
}

impl Groups {
    fn values(&self, group: usize) -> &[u64] {
        &self.values[usize::from(self.ranges[group].start)..usize::from(self.ranges[group].end)]
    }

    /// The choices of cards that share none with `group`, as bits.
    fn partners(&self, group: usize) -> u64 {
        members((self.cards & !group) as u64).fold(1, |choices, card| choices | choices << (1 << card))
    }

    /// Records the equations of a value of `group` with the partners that have it too.
    #[inline(always)]
    fn look_up(&mut self, group: usize, partners: u64, value: u64) {
        let side = !group & TARGET;
        for cards in members(self.owners[side / TARGET][slot(value)] & partners) {
            if self.values(cards | side).contains(&value) {
                self.solvable |= 1 << ((cards | group) % TARGET);
            }
        }
    }

    /// Gives `group`, which is the latest to have any, one more value.
    #[inline(always)]
    fn add(&mut self, group: usize, partners: u64, value: u64) {
        let (side, bit) = (group / TARGET, 1 << (group % TARGET));
        if value == 0 || self.owners[side][slot(value)] & bit != 0 && self.values(group).contains(&value) {
            return;
        }
        self.owners[side][slot(value)] |= bit;
        self.values.push(value);
        self.ranges[group].end += 1;
        self.look_up(group, partners, value);
    }

    /// Lists the values of a group of up to three `leaves`, after those of its parts.
    fn list(&mut self, group: usize, leaves: &[u64; MOST_CARDS + 1]) {
        let (partners, start, size) = (self.partners(group), self.values.len() as u16, group.count_ones());
        self.ranges[group] = start..start;
        if size == 1 {
            return self.add(group, partners, leaves[group.ilog2() as usize]);
        }
        for leaf in members(group as u64).take(if size == 2 { 1 } else { 3 }) {
            for at in self.ranges[group ^ 1 << leaf].clone() {
                for value in results(leaves[leaf], self.values[usize::from(at)]) {
                    self.add(group, partners, value);
                }
            }
        }
    }

    /// Looks up the results of two groups, which have four leaves between them.
    fn meet(&mut self, few: usize, many: usize) {
        let partners = self.partners(few | many);
        for a in self.ranges[few].clone() {
            for b in self.ranges[many].clone() {
                for value in results(self.values[usize::from(a)], self.values[usize::from(b)]) {
                    self.look_up(few | many, partners, value);
                }
            }
        }
    }

    /// Meets each way to cut `four` leaves into two pairs.
    fn meet_pairs(&mut self, four: usize) {
        let first = 1 << four.trailing_zeros();
        for second in members((four ^ first) as u64) {
            self.meet(first | 1 << second, four ^ first ^ 1 << second);
        }
    }

    /// Of the choices found, the smallest, and of those the first in dictionary order.
    fn best(&self) -> Option<usize> {
        members(self.solvable).min_by_key(|choice| (choice.count_ones(), !choice.reverse_bits()))
    }
}

/// The first of the smallest choices of `count` cards that make the target.
fn fewest(leaves: &[u64; MOST_CARDS + 1], count: usize) -> Option<usize> {
    let (cards, values) = ((1 << count) - 1, Vec::with_capacity(1024));
    let mut groups = Groups { cards, values, ranges: [const { 0..0 }; _], owners: [[0; _]; _], solvable: 0 };
    let sized = |sizes: Range<u32>| {
        (1..2 * TARGET)
            .filter(move |group| group & !(cards | TARGET) == 0 && sizes.contains(&group.count_ones()))
    };
    // Up to four cards, some step of a solution has at most three leaves on each side.
    sized(1..4).for_each(|group| groups.list(group, leaves));
    if groups.best().is_none_or(|best| best.count_ones() > 4) {
        // Five cards may also meet as three pairs, of which two are cards.
        sized(4..5).filter(|&four| four < TARGET).for_each(|four| groups.meet_pairs(four));
    }
    for four in sized(4..5).filter(|_| count == MOST_CARDS) {
        if groups.solvable != 0 {
            break;
        }
        members(four as u64).for_each(|leaf| groups.meet(1 << leaf, four ^ 1 << leaf));
        if four >= TARGET {
            groups.meet_pairs(four);
        }
    }
    groups.best()
}

/// Whether [`narrow`] can tell which cards `puzzle` takes.
pub(crate) fn can_narrow(puzzle: &Puzzle) -> bool {
    let (rules, mut leaves) = (puzzle.rules(), puzzle.cards().iter().chain([puzzle.target()]));
    rules.use_cards == Use::Any
        && rules.intermediates != Intermediates::Fractions
        && rules.ops == Ops::BASIC
        && is_classic(rules)
        && !rules.keep_order
        && !puzzle.has_choice()
        && puzzle.cards().len() <= MOST_CARDS
        && leaves.all(|leaf| leaf.to_i64().is_some_and(|leaf| (1..HIGHEST).contains(&leaf)))
}

/// `puzzle` with only the cards of the engine's first solution, all to be used; or unchanged, if that
/// cannot be told. `None` if it has no solution.
pub(crate) fn narrow(puzzle: &Puzzle) -> Option<Cow<'_, Puzzle>> {
    if !can_narrow(puzzle) {
        return Some(Cow::Borrowed(puzzle));
    }
    let (mut leaves, count) = ([0; MOST_CARDS + 1], puzzle.cards().len());
    for (leaf, card) in leaves.iter_mut().zip(puzzle.cards()) {
        *leaf = card.to_i64()?.unsigned_abs();
    }
    leaves[..count].sort_unstable();
    leaves[MOST_CARDS] = puzzle.target().to_i64()?.unsigned_abs();
    let cards = members(fewest(&leaves, count)? as u64).map(|place| leaves[place]);
    let rules = Rules { use_cards: Use::All, ..*puzzle.rules() };
    Some(Cow::Owned(Puzzle::new(cards, puzzle.target(), rules).expect("a solution has a valid size")))
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{RngCore, SeedableRng};

    use super::*;
    use crate::core::Budget;
    use crate::search::meet::find;

    #[test]
    fn a_narrowed_puzzle_has_the_same_first_solution() {
        let (mut random, mut by_size) = (ChaCha8Rng::seed_from_u64(24), [0; 7]);
        for case in 0..1200 {
            let steps = [Intermediates::Integers, Intermediates::NonNegative, Intermediates::Positive];
            let rules = Rules { intermediates: steps[case % 3], use_cards: Use::Any, ..Rules::default() };
            let mut draw = |highest: u32| i64::from(1 + random.next_u32() % highest);
            let size = if case % 4 == 0 { draw(5) } else { 6 };
            let cards = Vec::from_iter((0..size).map(|_| draw([5, 10, 25, 100, 32_767][case % 5])));
            let puzzle = Puzzle::new(cards, draw(if case % 7 == 0 { 30 } else { 999 }), rules).unwrap();
            let first =
                |puzzle: &Puzzle| find(puzzle, &Budget::default()).unwrap().map(|found| found.to_string());
            let narrowed = narrow(&puzzle);
            assert_eq!(narrowed.as_deref().map(first), first(&puzzle).map(Some), "{puzzle:?}");
            by_size[narrowed.map_or(0, |narrowed| narrowed.cards().len())] += 1;
        }
        assert!(by_size.iter().all(|&count| count > 5), "{by_size:?}");
    }
}
