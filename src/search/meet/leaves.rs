//! Groups of an equation's leaves, and the ways to divide them.
//!
//! The leaves are the cards and the target. In a free order a group is a sorted multiset, so equal
//! cards share their tables. In a fixed order the leaves stand in a ring, with the target between
//! the last card and the first, and a group is an arc of it.

use std::hint::select_unpredictable;

use smallvec::SmallVec;

use crate::core::{Rules, Use};

/// A card's place in the engine's list of different values, or [`TARGET`].
pub(crate) type Leaf = u16;

/// A group of leaves.
pub(crate) type Leaves = SmallVec<[Leaf; 8]>;

/// The target as a leaf. It sorts last.
pub(super) const TARGET: Leaf = Leaf::MAX;

#[inline]
pub(super) fn has_target(leaves: &[Leaf]) -> bool {
    leaves.iter().rev().any(|&leaf| leaf == TARGET)
}

#[inline(always)]
fn lowest_bits(count: usize) -> u64 {
    u64::MAX.checked_shr(64 - count as u32).unwrap_or(0)
}

/// Each different choice of `size` leaves, with those left over.
pub(crate) struct Choices<'a> {
    leaves: &'a [Leaf],
    kind: Kind,
    /// The places of the next choice, as bits; 0 when there is none.
    places: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Sub-multisets of sorted leaves.
    Multisets,
    /// Any places, equal leaves told apart.
    Subsequences,
    /// The first leaves, then the last.
    Ends,
}

impl<'a> Choices<'a> {
    #[inline]
    fn new(leaves: &'a [Leaf], size: usize, kind: Kind) -> Choices<'a> {
        Choices { leaves, kind, places: if size > leaves.len() { 0 } else { lowest_bits(size) } }
    }

    /// The cards that a solution may use, if it uses `size` of them.
    pub(crate) fn of_cards(hand: &'a [Leaf], size: usize, keep_order: bool) -> Choices<'a> {
        Choices::new(hand, size, if keep_order { Kind::Subsequences } else { Kind::Multisets })
    }

    /// Each choice of cards that a solution may use, the fewest first.
    pub(super) fn usable(
        hand: &'a [Leaf],
        rules: &Rules,
    ) -> impl Iterator<Item = (Leaves, Leaves)> + use<'a> {
        let (fewest, keep_order) =
            (if rules.use_cards == Use::Any { 1 } else { hand.len() }, rules.keep_order);
        (fewest..=hand.len()).flat_map(move |size| Choices::of_cards(hand, size, keep_order))
    }

    /// The places that follow in dictionary order: the last that can moves on, and those after it close up.
    #[inline]
    fn next_combination(&self) -> u64 {
        let (mut kept, mut moved) = (self.places, 0);
        while kept != 0 {
            let place = kept.ilog2() as usize;
            (kept, moved) = (kept ^ 1 << place, moved + 1);
            let is_new =
                |later: &usize| self.kind == Kind::Subsequences || self.leaves[*later] != self.leaves[place];
            if let Some(later) = (place + 1..self.leaves.len() + 1 - moved).find(is_new) {
                return kept | lowest_bits(moved) << later;
            }
        }
        0
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn next_places(&self) -> u64 {
        if self.kind != Kind::Ends {
            return self.next_combination();
        }
        let (count, size) = (self.leaves.len() as u32, self.places.count_ones());
        if self.places & 1 == 1 && 2 * size < count { self.places << (count - size) } else { 0 }
    }

    fn current_unpacked(&self) -> (Leaves, Leaves) {
        let (mut chosen, mut rest) = (Leaves::new(), Leaves::new());
        for (place, &leaf) in self.leaves.iter().enumerate() {
            if self.places >> place & 1 == 1 { chosen.push(leaf) } else { rest.push(leaf) }
        }
        (chosen, rest)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn current(&self) -> (Leaves, Leaves) {
        if self.leaves.len() > 8 {
            return self.current_unpacked();
        }
        // The usual case stays in registers: reading a group just written leaf by leaf would stall.
        let (mut chosen, mut rest, places) = (0u128, 0u128, self.places as u8);
        for (place, &leaf) in self.leaves.iter().enumerate().rev() {
            let is_chosen = places >> place & 1 == 1;
            chosen = select_unpredictable(is_chosen, chosen << 16 | u128::from(leaf), chosen);
            rest = select_unpredictable(is_chosen, rest, rest << 16 | u128::from(leaf));
        }
        let size = places.count_ones() as usize;
        (unpack(chosen, size), unpack(rest, self.leaves.len() - size))
    }
}

#[inline(always)]
fn unpack(packed: u128, size: usize) -> Leaves {
    let leaf = |place: u32| (packed >> (16 * place)) as Leaf;
    Leaves::from_buf_and_len([leaf(0), leaf(1), leaf(2), leaf(3), leaf(4), leaf(5), leaf(6), leaf(7)], size)
}

impl Iterator for Choices<'_> {
    type Item = (Leaves, Leaves);

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn next(&mut self) -> Option<(Leaves, Leaves)> {
        if self.places == 0 {
            return None;
        }
        let choice = self.current();
        self.places = self.next_places();
        Some(choice)
    }
}

/// Each group of `size` leaves, with the target or without, that can be one branch of an equation
/// over `cards`, and the leaves that follow it round the ring. It has at least one card.
#[inline]
pub(super) fn branches(
    cards: &[Leaf],
    size: usize,
    with_target: bool,
    keep_order: bool,
) -> impl Iterator<Item = (Leaves, Leaves)> {
    let (count, held) = (cards.len(), size - usize::from(with_target));
    let mut choices = Choices::new(cards, held, Kind::Multisets);
    let mut starts = if with_target { count - held..=count } else { 0..=count - held };
    std::iter::from_fn(move || {
        if keep_order {
            let mut ring = cards.iter().copied().chain([TARGET]).cycle().skip(starts.next()?);
            return Some((ring.by_ref().take(size).collect(), ring.take(count + 1 - size).collect()));
        }
        let (mut branch, mut rest) = choices.next()?;
        if with_target {
            branch.push(TARGET)
        } else {
            rest.push(TARGET)
        }
        Some((branch, rest))
    })
}

/// A group cut in two.
pub(crate) struct Split {
    pub(crate) small: Leaves,
    pub(crate) large: Leaves,
    /// Whether `small` stands before `large`, where the order is fixed.
    pub(crate) small_first: Option<bool>,
}

/// The parts of a split as base and piece, and whether the base (or the needed value) stands first.
pub(super) fn base_and_piece(split: &Split) -> (&Leaves, &Leaves, Option<bool>) {
    // The ring runs from the needed value through the cards after it, then the target.
    if has_target(&split.small) {
        (&split.small, &split.large, split.small_first.map(|first| !first))
    } else if has_target(&split.large) {
        (&split.large, &split.small, split.small_first)
    } else {
        (&split.large, &split.small, split.small_first.map(|first| !first))
    }
}

/// Each different way to cut a group in two, the most uneven first.
pub(crate) struct Splits<'a> {
    choices: Choices<'a>,
    /// The size of the smaller part.
    size: usize,
}

impl Iterator for Splits<'_> {
    type Item = Split;

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn next(&mut self) -> Option<Split> {
        let Choices { leaves, kind, .. } = self.choices;
        while 2 * self.size <= leaves.len() {
            let small_first = (kind == Kind::Ends).then_some(self.choices.places & 1 == 1);
            match self.choices.next() {
                // Two halves would otherwise be met in both orders.
                Some((small, large))
                    if small_first.is_none() && small.len() == large.len() && small > large => {}
                Some((small, large)) => return Some(Split { small, large, small_first }),
                None => {
                    self.size += 1;
                    self.choices = Choices::new(leaves, self.size, kind);
                }
            }
        }
        None
    }
}

/// The splits of `leaves` whose smaller part has at least `size` of them.
#[inline]
pub(super) fn splits_from(leaves: &[Leaf], size: usize, keep_order: bool) -> Splits<'_> {
    Splits {
        choices: Choices::new(leaves, size, if keep_order { Kind::Ends } else { Kind::Multisets }),
        size,
    }
}

/// Every split of `leaves`.
#[inline]
pub(crate) fn splits(leaves: &[Leaf], keep_order: bool) -> Splits<'_> {
    splits_from(leaves, 1, keep_order)
}

/// In how many ways `part` can be drawn from `whole` when equal cards are told apart.
pub(crate) fn ways_to_draw(part: &[Leaf], whole: &[Leaf]) -> u64 {
    let copies = |run: &[Leaf]| whole.iter().filter(|&&leaf| leaf == run[0]).count() as u128;
    let ways = part.chunk_by(Leaf::eq).map(|run| num_integer::binomial(copies(run), run.len() as u128));
    // The product is at most 64 choose 32.
    ways.product::<u128>() as u64
}
