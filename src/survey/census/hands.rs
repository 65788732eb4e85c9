//! Every hand of a deck, and how likely each is.

use crate::core::{Deck, Number};
use crate::search::meet::{Leaf, Leaves, MOST_VALUES};

/// A deck with its values listed.
pub(super) struct Pack {
    pub(super) values: Vec<Number>,
    /// For each value; `None` if it repeats freely.
    copies: Vec<Option<u32>>,
    /// Whether each order of some cards is a hand of its own.
    ordered: bool,
}

impl Pack {
    /// `None` if the deck has too many different values.
    pub(super) fn new(deck: &Deck, ordered: bool) -> Option<Pack> {
        let cards = deck
            .runs()
            .iter()
            .flat_map(|run| (run.first..=run.last).map(|value| (Number::from(value), run.copies)));
        let (values, copies): (Vec<_>, _) = cards.take(MOST_VALUES + 1).unzip();
        (values.len() <= MOST_VALUES).then_some(Pack { values, copies, ordered })
    }

    fn most(&self, value: usize) -> usize {
        self.copies[value].map_or(usize::MAX, |copies| copies as usize)
    }

    /// How many hands have `size` cards, or `u64::MAX` if no fewer do.
    pub(super) fn count(&self, size: usize) -> u64 {
        let mut by_size = vec![0u64; size + 1];
        by_size[0] = 1;
        for value in 0..self.values.len() {
            for held in (1..=size).rev() {
                let mut places = 1u128;
                for taken in 1..=held.min(self.most(value)) {
                    if self.ordered {
                        places = places * (held + 1 - taken) as u128 / taken as u128;
                    }
                    by_size[held] =
                        by_size[held].saturating_add(by_size[held - taken].saturating_mul(places as u64));
                }
            }
            if by_size[size] == u64::MAX {
                break;
            }
        }
        by_size[size]
    }

    /// Whether a real deal can be made: from a counted deck, or with each value as likely every time.
    pub(super) fn can_be_dealt(&self) -> bool {
        self.copies.iter().all(Option::is_some) || self.copies.iter().all(Option::is_none)
    }

    /// How many real deals give `hand`. Those of a counted deck ignore order unless the hands keep it.
    pub(super) fn deals(&self, hand: &[Leaf]) -> Number {
        let mut deals = Number::ONE;
        for (place, &card) in hand.iter().enumerate() {
            let before = hand[..place].iter().filter(|&&other| other == card).count() as i64;
            let choices = match self.copies[usize::from(card)] {
                Some(copies) => i64::from(copies) - before,
                None if self.ordered => 1,
                None => place as i64 + 1,
            };
            deals = &deals * &choices.into();
            if before > 0 && !self.ordered {
                deals = deals.checked_div(&(before + 1).into()).unwrap_or(deals);
            }
        }
        deals
    }

    /// Fills `hand` up to `size` with the lowest cards that it may take, the next no lower than `lowest`.
    fn fill(&self, hand: &mut Leaves, size: usize, mut lowest: usize) -> bool {
        let held = hand.len();
        while hand.len() < size {
            let is_left = |&value: &usize| {
                hand.iter().filter(|&&card| usize::from(card) == value).count() < self.most(value)
            };
            let Some(value) = (lowest..self.values.len()).find(is_left) else {
                hand.truncate(held);
                return false;
            };
            hand.push(value as Leaf);
            lowest = if self.ordered { 0 } else { value };
        }
        true
    }

    /// The hands of `size`, in dictionary order.
    pub(super) fn hands(&self, size: usize) -> impl Iterator<Item = Leaves> {
        let mut first = Leaves::new();
        std::iter::successors(self.fill(&mut first, size, 0).then_some(first), move |last| {
            let mut hand = last.clone();
            while let Some(card) = hand.pop() {
                if self.fill(&mut hand, size, usize::from(card) + 1) {
                    return Some(hand);
                }
            }
            None
        })
    }
}
