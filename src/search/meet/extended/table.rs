//! The values of one group of leaves, each with the easiest way to it.

use std::sync::OnceLock;

use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::steps::{Move, Wish};
use crate::core::sort::Sort;
use crate::core::{Budget, Number, Numeral, Op, Reservation, Stopped};
use crate::search::meet::field::Field;
use crate::search::meet::table::Filter;

/// How much a way to a value counts against it. Any operator's own effort outweighs all awkward steps.
pub(super) type Effort = u32;

/// The [`Effort`] of operators whose efforts add up to `total`.
pub(super) fn weight(total: u16) -> Effort {
    Effort::from(total) << 8
}

/// What a step adds for giving a fraction, a negative number or a long one.
#[inline]
pub(super) fn awkwardness(value: &Number) -> Effort {
    4 * Effort::from(!value.is_integer())
        + 2 * Effort::from(value.is_negative())
        + (value.bits() as Effort / 8).min(3)
}

/// The last step to a value. The numbers are places in tables.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    /// The card, or the target.
    Leaf,
    /// One of the table's numerals.
    Digits(u32),
    Unary(Op, u32),
    Binary {
        split: u32,
        step: Move,
        base: u32,
        piece: u32,
    },
}

/// The table laid out for a meeting, from the least effort up.
pub(super) struct Rows {
    pub(super) places: Vec<u32>,
    pub(super) efforts: Vec<Effort>,
    /// Zero, for a value that has none.
    pub(super) residues: Vec<u32>,
    pub(super) inverses: Vec<u32>,
    /// The places of the values that have no residue, because the prime divides one of their terms.
    pub(super) unlucky: Vec<u32>,
    /// The least effort among the values of each key.
    pub(super) keys: FxHashMap<u32, Effort>,
    pub(super) filter: Filter,
    _memory: Reservation,
}

pub(super) struct Ways {
    entries: IndexMap<Number, (Effort, Origin), FxBuildHasher>,
    /// Every way to write the group's cards as one number.
    pub(super) numerals: Vec<Numeral>,
    rows: OnceLock<Rows>,
    pub(super) memory: Reservation,
}

/// An entry, its hash and its share of the index.
const ENTRY_BYTES: usize = size_of::<(Number, Effort, Origin)>() + 20;

impl Ways {
    pub(super) fn new(budget: &Budget) -> Ways {
        Ways {
            entries: IndexMap::default(),
            numerals: Vec::new(),
            rows: OnceLock::new(),
            memory: budget.reserve(),
        }
    }

    /// Takes a way to `value`, and gives its place if it is the first or the easiest.
    #[inline]
    pub(super) fn offer(
        &mut self,
        value: Number,
        effort: Effort,
        origin: Origin,
    ) -> Result<Option<u32>, Stopped> {
        if self.entries.len() == self.entries.capacity() {
            self.grow()?;
        }
        let entry = self.entries.entry(value);
        let place = entry.index() as u32;
        match entry {
            Entry::Occupied(known) if known.get().0 <= effort => return Ok(None),
            Entry::Occupied(mut known) => drop(known.insert((effort, origin))),
            Entry::Vacant(new) => {
                self.memory.grow(new.key().heap_bytes())?;
                new.insert((effort, origin));
            }
        }
        Ok(Some(place))
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Stopped> {
        let more = self.entries.len().max(7);
        u32::try_from(2 * more).map_err(|_| Stopped::Memory)?;
        self.memory.grow(more.saturating_mul(ENTRY_BYTES) + size_of::<Ways>())?;
        self.entries.reserve(more);
        Ok(())
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    /// Each value with its place and effort.
    pub(super) fn iter(&self) -> impl Iterator<Item = (u32, &Number, Effort)> {
        (0..).zip(&self.entries).map(|(place, (value, (effort, _)))| (place, value, *effort))
    }

    #[inline]
    pub(super) fn place_of(&self, value: &Number) -> Option<u32> {
        self.entries.get_index_of(value).map(|place| place as u32)
    }

    #[inline]
    pub(super) fn value(&self, place: u32) -> &Number {
        self.entries.get_index(place as usize).expect("a place is in its table").0
    }

    #[inline]
    pub(super) fn effort(&self, place: u32) -> Effort {
        self.entries[place as usize].0
    }

    pub(super) fn origin(&self, place: u32) -> Origin {
        self.entries[place as usize].1
    }

    /// Whether the easiest way to this value is to negate another.
    pub(super) fn is_negation(&self, place: u32) -> bool {
        matches!(self.origin(place), Origin::Unary(Op::Neg, _))
    }

    /// The place of the easiest value that `wish` admits.
    pub(super) fn easiest(&self, wish: Wish, budget: &Budget) -> Result<Option<u32>, Stopped> {
        Ok(self.rows(budget)?.places.iter().copied().find(|&place| wish.admits(self.value(place))))
    }

    pub(super) fn rows(&self, budget: &Budget) -> Result<&Rows, Stopped> {
        if let Some(rows) = self.rows.get() {
            return Ok(rows);
        }
        let (field, mut memory) = (Field::FIRST, budget.reserve());
        memory.grow(size_of::<Rows>() + 48 * self.len())?;
        let mut places: Vec<u32> = (0..self.len() as u32).collect();
        places.order_by_key(|&place| self.effort(place));
        let efforts: Vec<Effort> = places.iter().map(|&place| self.effort(place)).collect();
        let residues = field.residues(places.iter().map(|&place| self.value(place)));
        let is_unlucky = |&(&place, &residue): &(&u32, &u32)| residue == 0 && !self.value(place).is_zero();
        let unlucky = places.iter().zip(&residues).filter(is_unlucky).map(|(&place, _)| place).collect();
        let keys = residues.iter().map(|&residue| field.key(residue));
        let rows = Rows {
            filter: Filter::new(keys.clone()),
            keys: keys.zip(efforts.iter().copied()).rev().collect(),
            inverses: field.invert_all(&residues).into_vec(),
            places,
            efforts,
            residues,
            unlucky,
            _memory: memory,
        };
        Ok(self.rows.get_or_init(|| rows))
    }
}
