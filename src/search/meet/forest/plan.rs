//! The meetings that hold the centres of a hand's solutions, in a fixed order and a batch at a time.

use super::{Cut, Forest, NodeId};
use crate::core::{Budget, Meter, Number};
use crate::search::meet::Halt;
use crate::search::meet::leaves::{
    Choices, Leaf, Leaves, Split, TARGET, base_and_piece, branches, splits, splits_from, ways_to_draw,
};

/// Batches start small and double, so that the first solutions cost little.
const FIRST_BATCH: usize = 1;
const LARGEST_BATCH: usize = 256;
/// With fewer cards, all the meetings are over before a thread has started.
const FEWEST_CARDS_FOR_THREADS: usize = 7;

/// Which step of a solution is taken for its centre.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    /// The one that needs the smallest tables.
    FromMiddle,
    /// The last, so that trees come in the order of their last steps. Only a small hand can afford the tables.
    FromTop,
}

/// Where some solutions are to be found.
#[derive(Clone, Copy)]
pub(crate) enum Meeting {
    /// One card is used, and this is its node.
    Card(NodeId),
    /// The group of a context, and the other cards cut in two.
    Three { context: u32, cut: Cut },
    /// The same, where a zero absorbs a base of any size, as in `24 + (a−a)×(…)`.
    /// No context can go on into that base, since any value will do.
    Absorbed { context: u32, cut: Cut },
}

/// Meetings whose tables are ready.
pub(crate) struct Batch<'a> {
    pub(crate) forest: &'a Forest,
    pub(crate) meetings: &'a [Meeting],
    /// How many threads they are worth.
    pub(crate) threads: usize,
}

type Take<'a> = &'a mut dyn FnMut(Batch<'_>) -> Result<(), Halt>;

struct Planner<'a> {
    forest: &'a mut Forest,
    meetings: Vec<Meeting>,
    batch_size: usize,
    is_large_hand: bool,
    meter: Meter<'a>,
    take: Take<'a>,
}

impl Forest {
    /// Gives `take` every meeting of `hand` for `target`: the fewest cards first, and then the smallest tables.
    pub(crate) fn plan(
        &mut self,
        hand: &[Leaf],
        target: &Number,
        order: Order,
        budget: &Budget,
        take: Take<'_>,
    ) -> Result<(), Halt> {
        let (rules, is_large_hand) = (self.rules, hand.len() >= FEWEST_CARDS_FOR_THREADS);
        let mut planner = Planner {
            forest: self,
            meetings: Vec::with_capacity(16),
            batch_size: if is_large_hand { FIRST_BATCH } else { LARGEST_BATCH },
            is_large_hand,
            meter: budget.meter(),
            take,
        };
        for (cards, _) in Choices::usable(hand, &rules) {
            match order {
                _ if cards.len() == 1 => planner.add_card(&cards, target)?,
                Order::FromMiddle => planner.add_from_middle(&cards, target)?,
                Order::FromTop => planner.add_from_top(&cards, target)?,
            }
        }
        planner.flush()
    }

    /// In how many ways the groups of `meeting` can be drawn from `hand`, when equal cards are told apart.
    pub(crate) fn draws(&self, meeting: Meeting, hand: &[Leaf]) -> u64 {
        let groups: &[u32] = match meeting {
            _ if self.rules.keep_order => &[],
            Meeting::Card(node) => &[node.group],
            Meeting::Three { context, cut } | Meeting::Absorbed { context, cut } => {
                &[context, cut.base, cut.piece]
            }
        };
        let (mut left, mut draws) = (Leaves::from_slice(hand), 1u64);
        for &group in groups {
            let leaves = &self.groups[group as usize].leaves;
            let cards = leaves.strip_suffix(&[TARGET]).unwrap_or(leaves);
            draws = draws.saturating_mul(ways_to_draw(cards, &left));
            for card in cards {
                left.remove(left.partition_point(|held| held < card));
            }
        }
        draws
    }
}

/// Each context that holds `held` of `cards`, with the cards that are left for its centre.
fn contexts(cards: &[Leaf], held: usize, keep_order: bool) -> impl Iterator<Item = (Leaves, Leaves)> {
    let mut bare = Some((Leaves::from_slice(&[TARGET]), Leaves::from_slice(cards)));
    let mut others = (held > 0).then(|| branches(cards, held + 1, true, keep_order));
    std::iter::from_fn(move || if let Some(others) = &mut others { others.next() } else { bare.take() })
}

/// Each way to cut `size` of `cards` from the others, which are no fewer.
fn cuts_of(cards: &[Leaf], size: usize, keep_order: bool) -> impl Iterator<Item = Split> {
    splits_from(cards, size, keep_order).take_while(move |split| split.small.len() == size)
}

impl Planner<'_> {
    fn flush(&mut self) -> Result<(), Halt> {
        let budget = self.meter.budget();
        let threads =
            if self.is_large_hand { budget.threads().min(self.meetings.len() / 4).max(1) } else { 1 };
        self.forest.fill(threads, budget)?;
        (self.take)(Batch { forest: self.forest, meetings: &self.meetings, threads })?;
        self.meetings.clear();
        self.batch_size = LARGEST_BATCH.min(2 * self.batch_size);
        Ok(())
    }

    #[inline]
    fn add(&mut self, meeting: Meeting) -> Result<(), Halt> {
        self.meter.spend(4 * Meter::STEP)?;
        self.meetings.push(meeting);
        if self.meetings.len() < self.batch_size { Ok(()) } else { self.flush() }
    }

    #[inline]
    fn cut(&mut self, split: &Split) -> Result<Cut, Halt> {
        let (base, piece, base_first) = base_and_piece(split);
        let mut group = |leaves| self.forest.group(leaves, None, &mut self.meter);
        Ok(Cut { base: group(base)?, piece: group(piece)?, base_first })
    }

    fn add_from_top(&mut self, cards: &[Leaf], target: &Number) -> Result<(), Halt> {
        let aim = self.forest.aim(target, cards.len())?;
        let context = self.forest.group(&[TARGET], Some(aim), &mut self.meter)?;
        for split in splits(cards, self.forest.rules.keep_order) {
            let cut = self.cut(&split)?;
            self.add(Meeting::Three { context, cut })?;
        }
        Ok(())
    }

    /// The meetings of the solutions that use all of `cards`.
    fn add_from_middle(&mut self, cards: &[Leaf], target: &Number) -> Result<(), Halt> {
        let (count, keep_order) = (cards.len(), self.forest.rules.keep_order);
        let (tabled, aim) = (count.div_ceil(2), self.forest.aim(target, count)?);
        // A centre has more cards than a table, so its context has fewer than the rest.
        for largest in count.div_ceil(3)..=tabled {
            for held in 0..largest.min(count - tabled) {
                let inner = count - held;
                let is_due = |&piece: &usize| (inner - piece).max(held + 1) == largest;
                for piece in (1..=inner / 2).filter(is_due) {
                    for (context, rest) in contexts(cards, held, keep_order) {
                        let context = self.forest.group(&context, Some(aim), &mut self.meter)?;
                        for split in cuts_of(&rest, piece, keep_order) {
                            let cut = self.cut(&split)?;
                            self.add(Meeting::Three { context, cut })?;
                        }
                    }
                }
            }
        }
        // With no zero to start from, it takes two cards to make one, and one beside the target to need one.
        let has_zero = target.is_zero() || cards.iter().any(|&card| self.forest.tables.card(card).is_zero());
        let fewest = if has_zero { 1 } else { 3 };
        for outside in (fewest..count - tabled).rev() {
            self.add_absorbed(cards, outside, aim)?;
        }
        Ok(())
    }

    fn add_card(&mut self, card: &[Leaf], target: &Number) -> Result<(), Halt> {
        if self.forest.tables.card(card[0]) != target {
            return Ok(());
        }
        let group = self.forest.group(card, None, &mut self.meter)?;
        self.add(Meeting::Card(NodeId { group, index: 0 }))
    }

    fn has_zero(&mut self, leaves: &[Leaf], aim: Option<u32>) -> Result<bool, Halt> {
        self.meter.step()?;
        Ok(self.forest.tables_for(aim).get(leaves, &mut self.meter)?.zero.is_some())
    }

    /// The meetings in which a zero absorbs all but `outside` of `cards`.
    fn add_absorbed(&mut self, cards: &[Leaf], outside: usize, aim: u32) -> Result<(), Halt> {
        let (allowed, keep_order) = (self.forest.tables.allowed, self.forest.rules.keep_order);
        for held in 0..outside {
            for (context, rest) in contexts(cards, held, keep_order) {
                if !self.has_zero(&context, Some(aim))? {
                    continue;
                }
                for split in cuts_of(&rest, outside - held, keep_order) {
                    let can_absorb = allowed.moves(base_and_piece(&split).2).any(|step| step.absorbs());
                    if can_absorb && self.has_zero(&split.small, None)? {
                        // The table of the base may be out of reach, so what has been found goes out first.
                        self.flush()?;
                        let context = self.forest.group(&context, Some(aim), &mut self.meter)?;
                        let cut = self.cut(&split)?;
                        self.add(Meeting::Absorbed { context, cut })?;
                    }
                }
            }
        }
        Ok(())
    }
}
