//! The accounts of time and memory, kept out of the methods' way.

use super::hoard::Hoard;
use crate::core::{Budget, Expr, Meter, Number, Reservation, Stopped};

/// What a method may still spend. Once it is spent the method unwinds, and its work is thrown away.
pub(super) struct Allowance<'a> {
    meter: Meter<'a>,
    memory: Reservation,
    outcome: Result<(), Stopped>,
}

impl Allowance<'_> {
    pub(super) fn new(budget: &Budget) -> Allowance<'_> {
        Allowance { meter: budget.meter(), memory: budget.reserve(), outcome: Ok(()) }
    }

    /// Counts a step, and says whether the method must stop.
    pub(super) fn is_spent(&mut self) -> bool {
        self.outcome = self.outcome.and_then(|()| self.meter.step());
        self.outcome.is_err()
    }

    /// Counts the memory of a node or an entry that holds `numbers`.
    pub(super) fn keep(&mut self, numbers: &[Expr]) {
        self.keep_numbers(numbers.iter().map(Expr::value));
    }

    pub(super) fn keep_numbers<'n>(&mut self, numbers: impl Iterator<Item = &'n Number>) {
        let bytes: usize = numbers.map(|number| size_of::<Expr>() + number.heap_bytes()).sum();
        self.outcome = self.outcome.and_then(|()| self.memory.grow(256 + bytes));
    }

    pub(super) fn outcome(&self) -> Result<(), Stopped> {
        self.outcome
    }

    /// What the method built, with all the memory counted so far, unless it had to stop.
    pub(super) fn settle<T: Default + Send>(&mut self, value: T) -> Result<Hoard<T>, Stopped> {
        let built =
            Hoard { value, memory: std::mem::replace(&mut self.memory, self.meter.budget().reserve()) };
        self.outcome.map(|()| built)
    }
}
