//! Numbers the hands of a deck, so that any one can be had without listing the others.
//!
//! The deck is halved again and again. A hand takes some cards from the lower half and the rest
//! from the upper, so the counts of the halves give both the count of the whole and a way to turn
//! a rank into a hand. Halves of equal length are shared, which keeps a range of any length small.

use std::ops::{Mul, Sub};
use std::sync::Arc;

use dashu_int::UBig;
use dashu_int::ops::DivRem;
use rustc_hash::FxHashMap;

use crate::core::{Deck, DeckRun};

/// A rank, or a count of hands. A word is several times quicker, where the hands are few enough for one.
trait Rank:
    Ord
    + From<u64>
    + TryInto<u64>
    + Mul<Output = Self>
    + Sub<Output = Self>
    + DivRem<OutputDiv = Self, OutputRem = Self>
{
    fn of(count: &UBig) -> Self;

    /// A rank that is known to be small.
    fn word(self) -> u64 {
        self.try_into().unwrap_or(0)
    }
}

impl Rank for u64 {
    fn of(count: &UBig) -> u64 {
        u64::try_from(count).unwrap_or(u64::MAX)
    }
}

impl Rank for UBig {
    fn of(count: &UBig) -> UBig {
        count.clone()
    }
}

/// Some of the deck's values.
struct Part {
    /// How many hands of each size they give, up to the largest that they can fill.
    counts: Vec<UBig>,
    /// How far the last value is above the first, if none between them is missing.
    span: Option<u64>,
    /// The lower half, how far above its start the upper half starts, and the upper half.
    halves: Option<(Arc<Part>, u64, Arc<Part>)>,
}

/// Every hand of a deck, up to some size. If they are ordered, each order of the cards is a hand.
pub(super) struct Hands {
    /// The lowest value and the whole deck, unless it is empty.
    root: Option<(i64, Arc<Part>)>,
    ordered: bool,
}

impl Hands {
    pub(super) fn new(deck: &Deck, largest: usize, ordered: bool) -> Hands {
        let mut builder = Builder { largest, ordered, known: FxHashMap::default() };
        Hands { root: deck.runs().first().map(|run| (run.first, builder.runs(deck.runs()))), ordered }
    }

    pub(super) fn count(&self, size: usize) -> UBig {
        self.root.as_ref().and_then(|(_, part)| part.counts.get(size)).cloned().unwrap_or_default()
    }

    /// The hand with this rank, which is below [`Hands::count`]. It is sorted unless ordered.
    pub(super) fn at(&self, size: usize, rank: UBig) -> Vec<i64> {
        let mut cards = vec![0; size];
        if let Some((first, part)) = &self.root {
            match u64::try_from(&part.counts[size]) {
                Ok(_) => self.fill(part, *first, u64::of(&rank), &mut cards),
                Err(_) => self.fill(part, *first, rank, &mut cards),
            }
        }
        cards
    }

    fn fill<R: Rank>(&self, part: &Part, first: i64, mut rank: R, cards: &mut [i64]) {
        let size = cards.len();
        // Halving would reach the same card.
        if let ([card], Some(span)) = (&mut *cards, part.span) {
            *card = first.wrapping_add_unsigned(span - rank.word());
            return;
        }
        let Some((lower, distance, upper)) = part.halves.as_ref().filter(|_| size > 0) else {
            return cards.fill(first);
        };
        for (low, ways) in shares::<R>(lower, upper, size, self.ordered) {
            if rank >= ways {
                rank = rank - ways;
                continue;
            }
            let (rest, lower_rank) = rank.div_rem(R::of(&lower.counts[low]));
            let (weaving, upper_rank) = rest.div_rem(R::of(&upper.counts[size - low]));
            self.fill(lower, first, lower_rank, &mut cards[..low]);
            self.fill(upper, first.wrapping_add_unsigned(*distance), upper_rank, &mut cards[low..]);
            if self.ordered {
                weave(cards, low, weaving.word());
            }
            return;
        }
    }
}

/// For each number of cards that the lower half can give to a hand of `size`, how many hands there are.
fn shares<R: Rank>(
    lower: &Part,
    upper: &Part,
    size: usize,
    ordered: bool,
) -> impl Iterator<Item = (usize, R)> {
    let fewest = size.saturating_sub(upper.counts.len() - 1);
    (fewest..=size.min(lower.counts.len() - 1)).map(move |low| {
        let ways = R::of(&lower.counts[low]) * R::of(&upper.counts[size - low]);
        (low, if ordered { ways * R::from(choose(size, low)) } else { ways })
    })
}

/// A binomial coefficient. A hand has at most 64 cards, so it fits.
fn choose(count: usize, chosen: usize) -> u64 {
    num_integer::binomial(count as u128, chosen as u128) as u64
}

/// Interleaves the first `low` cards with the others, each in their order, in the way with this rank.
fn weave(cards: &mut [i64], mut low: usize, mut rank: u64) {
    for place in 0..cards.len() {
        if low == 0 {
            return;
        }
        let with_lower_next = choose(cards.len() - place - 1, low - 1);
        if rank < with_lower_next {
            low -= 1;
        } else {
            rank -= with_lower_next;
            cards[place..=place + low].rotate_right(1);
        }
    }
}

struct Builder {
    largest: usize,
    ordered: bool,
    known: FxHashMap<(u64, usize), Arc<Part>>,
}

impl Builder {
    /// One or more runs.
    fn runs(&mut self, runs: &[DeckRun]) -> Arc<Part> {
        if let [run] = runs {
            let copies = run.copies.map_or(self.largest, |copies| self.largest.min(copies as usize));
            return self.range(run.last.abs_diff(run.first), copies);
        }
        let (lower, upper) = runs.split_at(runs.len() / 2);
        let halves = (self.runs(lower), upper[0].first.abs_diff(lower[0].first), self.runs(upper));
        self.join(halves, None)
    }

    /// Consecutive values, the last of them `span` above the first.
    fn range(&mut self, span: u64, copies: usize) -> Arc<Part> {
        if let Some(part) = self.known.get(&(span, copies)) {
            return part.clone();
        }
        let part = if span == 0 {
            Arc::new(Part { counts: vec![UBig::ONE; copies + 1], span: Some(0), halves: None })
        } else {
            let distance = span / 2 + 1;
            let halves = (self.range(distance - 1, copies), distance, self.range(span - distance, copies));
            self.join(halves, Some(span))
        };
        self.known.insert((span, copies), part.clone());
        part
    }

    fn join(&self, halves: (Arc<Part>, u64, Arc<Part>), span: Option<u64>) -> Arc<Part> {
        let (lower, _, upper) = &halves;
        let largest = self.largest.min(lower.counts.len() + upper.counts.len() - 2);
        let count = |size| shares::<UBig>(lower, upper, size, self.ordered).map(|(_, ways)| ways).sum();
        Arc::new(Part { counts: (0..=largest).map(count).collect(), span, halves: Some(halves) })
    }
}
