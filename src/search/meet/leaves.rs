//! Groups of an equation's leaves, and the ways to divide them.
//!
//! The leaves are the cards and the target. In a free order a group is a sorted multiset, so equal
//! cards share their tables. In a fixed order the leaves stand in a ring, with the target between
//! the last card and the first, and a group is an arc of it.

use smallvec::SmallVec;

use crate::rules::{Rules, Use};

/// A card's place in the engine's list of different values, or [`TARGET`].
pub(crate) type Leaf = u16;

/// A group of leaves.
pub(crate) type Leaves = SmallVec<[Leaf; 12]>;

/// The target as a leaf. It sorts last.
pub(super) const TARGET: Leaf = Leaf::MAX;

pub(super) fn has_target(leaves: &[Leaf]) -> bool {
    leaves.contains(&TARGET)
}

/// Each different choice of `size` leaves, with those left over.
pub(crate) struct Choices<'a> {
    leaves: &'a [Leaf],
    kind: Kind,
    /// The places of the next choice.
    places: SmallVec<[u8; 16]>,
    done: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Sub-multisets of sorted leaves.
    Multisets,
    /// Any places, equal leaves told apart.
    Subsequences,
    /// Arcs of the ring. The rest follows on round it.
    Arcs,
    /// The first leaves, then the last.
    Ends,
}

impl<'a> Choices<'a> {
    fn new(leaves: &'a [Leaf], size: usize, kind: Kind) -> Choices<'a> {
        Choices { leaves, kind, places: (0..size as u8).collect(), done: size == 0 || size > leaves.len() }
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

    /// The groups of `size` that can form one branch of an equation over all of `ring`.
    pub(super) fn of_branches(ring: &'a [Leaf], size: usize, keep_order: bool) -> Choices<'a> {
        Choices::new(ring, size, if keep_order { Kind::Arcs } else { Kind::Multisets })
    }

    fn restart(&mut self, from: usize, first: usize) {
        for (offset, place) in self.places[from..].iter_mut().enumerate() {
            *place = (first + offset) as u8;
        }
    }

    fn advance(&mut self) {
        let (count, size, first) = (self.leaves.len(), self.places.len(), usize::from(self.places[0]));
        let next = match self.kind {
            Kind::Arcs => (first + 1 < count).then_some((0, first + 1)),
            Kind::Ends => (first == 0 && 2 * size < count).then_some((0, count - size)),
            Kind::Multisets | Kind::Subsequences => (0..size).rev().find_map(|at| {
                let place = usize::from(self.places[at]);
                let is_new = |later: &usize| {
                    self.kind == Kind::Subsequences || self.leaves[*later] != self.leaves[place]
                };
                (place + 1..=count - (size - at)).find(is_new).map(|later| (at, later))
            }),
        };
        match next {
            Some((from, first)) => self.restart(from, first),
            None => self.done = true,
        }
    }

    #[inline]
    fn current(&self) -> (Leaves, Leaves) {
        let (mut chosen, mut rest) = (Leaves::new(), Leaves::new());
        if self.kind == Kind::Arcs {
            let mut ring = self.leaves.iter().copied().cycle().skip(usize::from(self.places[0]));
            chosen.extend(ring.by_ref().take(self.places.len()));
            rest.extend(ring.take(self.leaves.len() - self.places.len()));
            return (chosen, rest);
        }
        let mut places = &self.places[..];
        for (place, &leaf) in self.leaves.iter().enumerate() {
            match places {
                [next, later @ ..] if usize::from(*next) == place => {
                    chosen.push(leaf);
                    places = later;
                }
                _ => rest.push(leaf),
            }
        }
        (chosen, rest)
    }
}

impl Iterator for Choices<'_> {
    type Item = (Leaves, Leaves);

    #[inline]
    fn next(&mut self) -> Option<(Leaves, Leaves)> {
        if self.done {
            return None;
        }
        let choice = self.current();
        self.advance();
        Some(choice)
    }
}

/// A group cut in two.
pub(crate) struct Split {
    pub(crate) small: Leaves,
    pub(crate) large: Leaves,
    /// Whether `small` stands before `large`, where the order is fixed.
    pub(crate) small_first: Option<bool>,
}

/// Each different way to cut `leaves` in two, where the smaller part has `size` of them.
pub(super) fn splits_of_size(leaves: &[Leaf], size: usize, keep_order: bool) -> impl Iterator<Item = Split> {
    let choices = Choices::new(leaves, size, if keep_order { Kind::Ends } else { Kind::Multisets });
    choices
        .enumerate()
        .filter(move |(_, (small, large))| keep_order || small.len() < large.len() || small <= large)
        .map(move |(index, (small, large))| Split {
            small,
            large,
            small_first: keep_order.then_some(index == 0),
        })
}

/// Each different way to cut `leaves` in two, the most uneven first.
pub(crate) fn splits(leaves: &[Leaf], keep_order: bool) -> impl Iterator<Item = Split> {
    (1..=leaves.len() / 2).flat_map(move |size| splits_of_size(leaves, size, keep_order))
}

/// In how many ways `part` can be drawn from `whole` when equal cards are told apart.
pub(crate) fn ways_to_draw(part: &[Leaf], whole: &[Leaf]) -> u64 {
    let copies = |run: &[Leaf]| whole.iter().filter(|&&leaf| leaf == run[0]).count() as u128;
    let ways = part.chunk_by(Leaf::eq).map(|run| num_integer::binomial(copies(run), run.len() as u128));
    // The product is at most 64 choose 32.
    ways.product::<u128>() as u64
}
