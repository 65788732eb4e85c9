//! Tables, built when first asked for and shared by every search that needs them.
//!
//! A group of cards has the values that it can make. A group that holds the target has the values
//! that it needs: those that the other cards must make for the whole to reach the target.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::Halt;
use super::cache::Cache;
use super::field::Field;
use super::leaves::{Leaf, Leaves, TARGET, base_and_piece, has_target, splits};
use super::moves::{AllowedSteps, Basic, Move, Operand};
use super::table::{Entries, Origins, ValueTable, origin};
use crate::core::{Budget, Meter, Number, Rules, Unreduced};

/// How many values go into a large table at a time.
const BATCH: usize = 128;

/// The tables of one list of cards under one set of rules, and perhaps for one target.
pub(crate) struct Tables {
    pub(super) allowed: AllowedSteps,
    pub(super) field: Field,
    cards: Arc<[Number]>,
    target: Number,
    made: Arc<Cache<ValueTable>>,
    needed: Cache<ValueTable>,
}

/// One way to get a value of a group: `step` joins a value of `base` to one of `piece`.
/// In a group that holds the target it is turned round: `step` joins the needed value to one of
/// `piece`, and gives a value that `base` needs.
pub(super) struct Derivation<'a> {
    pub(super) base: (&'a Leaves, Operand<'a>),
    pub(super) piece: (&'a Leaves, Operand<'a>),
    pub(super) step: Move,
    /// The move that computes the value from `base` and `piece`.
    pub(super) calculation: Move,
}

/// The derivations that share a piece and a step.
struct Row<'a> {
    base: &'a Leaves,
    bases: &'a ValueTable,
    piece: (&'a Leaves, Operand<'a>),
    step: Move,
}

impl Row<'_> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn visit<T>(
        &self,
        op: Basic,
        swapped: bool,
        visit: &mut impl FnMut(Derivation<'_>) -> Result<ControlFlow<T>, Halt>,
    ) -> Result<Option<T>, Halt> {
        let Row { base, bases, piece, step } = *self;
        for a in bases.operands() {
            let derivation = Derivation { base: (base, a), piece, step, calculation: Move { op, swapped } };
            if let ControlFlow::Break(found) = visit(derivation)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}

impl Tables {
    pub(super) fn new(allowed: AllowedSteps, field: Field, cards: Arc<[Number]>) -> Tables {
        Tables { allowed, field, cards, target: Number::ZERO, made: Arc::default(), needed: Cache::default() }
    }

    /// Empty tables for the same cards, under another prime.
    pub(super) fn with_next_prime(&self) -> Tables {
        Tables {
            target: self.target.clone(),
            ..Tables::new(self.allowed, self.field.next(), self.cards.clone())
        }
    }

    /// Tables for `target`, which share with these all that does not depend on it.
    pub(crate) fn aimed_at(&self, target: &Number) -> Tables {
        Tables {
            target: target.clone(),
            made: self.made.clone(),
            ..Tables::new(self.allowed, self.field, self.cards.clone())
        }
    }

    /// The same tables for one of so many `threads`: see [`Cache::fork`].
    pub(crate) fn fork(&self, threads: usize) -> Tables {
        Tables {
            cards: self.cards.clone(),
            target: self.target.clone(),
            made: Arc::new(self.made.fork(threads)),
            needed: self.needed.fork(threads),
            ..*self
        }
    }

    pub(super) fn target(&self) -> &Number {
        &self.target
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.allowed.rules
    }

    /// The different card values, ascending. A leaf is a place in this list.
    pub(crate) fn cards(&self) -> &[Number] {
        &self.cards
    }

    pub(crate) fn card(&self, leaf: Leaf) -> &Number {
        &self.cards[usize::from(leaf)]
    }

    /// The leaves of `cards`, each of which must be among the engine's.
    pub(crate) fn leaves(&self, cards: &[Number]) -> Leaves {
        let mut leaves: Leaves =
            cards.iter().map(|card| self.cards.partition_point(|known| known < card) as Leaf).collect();
        if !self.allowed.rules.keep_order {
            leaves.sort_unstable();
        }
        leaves
    }

    /// Forgets the tables if they hold more than `bytes`. They are built again when needed.
    pub(crate) fn trim(&self, bytes: usize) {
        self.made.trim(bytes);
        self.needed.trim(bytes);
    }

    /// Whether tables that are seldom used may still be kept.
    pub(super) fn has_room(&self, budget: &Budget) -> bool {
        self.made.bytes() <= budget.memory_limit() / 4
    }

    pub(super) fn is_built(&self, leaves: &[Leaf]) -> bool {
        self.cache(leaves).get(leaves).is_some()
    }

    #[inline]
    fn cache(&self, leaves: &[Leaf]) -> &Cache<ValueTable> {
        if has_target(leaves) { &self.needed } else { &self.made }
    }

    /// The table of `leaves`.
    #[inline]
    pub(super) fn get(&self, leaves: &[Leaf], meter: &mut Meter<'_>) -> Result<Arc<ValueTable>, Halt> {
        let cache = self.cache(leaves);
        if let Some(table) = cache.get(leaves) {
            return Ok(table);
        }
        let table = self.build(leaves, meter)?;
        let bytes = table.bytes();
        Ok(cache.insert(leaves, table, bytes))
    }

    /// As [`Tables::get`], for a table that nothing will need again.
    pub(super) fn get_once(&self, leaves: &[Leaf], meter: &mut Meter<'_>) -> Result<Arc<ValueTable>, Halt> {
        self.cache(leaves).get(leaves).map_or_else(|| self.build(leaves, meter).map(Arc::new), Ok)
    }

    fn build_leaf(&self, leaf: Leaf, budget: &Budget) -> Result<ValueTable, Halt> {
        let value = Unreduced::from(if leaf == TARGET { &self.target } else { self.card(leaf) });
        let mut entries = Entries::new(self.field, 1, budget)?;
        // The rules bind the last step, which gives the target, but never a card.
        if leaf != TARGET || self.allowed.allows(&value) {
            let residue = self.field.residue(&value).ok_or(Halt::UnluckyPrime)?;
            entries.insert(value, residue, 0)?;
        }
        Ok(entries.finish())
    }

    /// How much room a table should start with. Growing costs less than clearing far too much.
    fn likely_size(&self, leaves: &[Leaf], meter: &mut Meter<'_>) -> Result<usize, Halt> {
        if leaves.len() <= 3 {
            return Ok(if leaves.len() == 2 { 8 } else { 64 });
        }
        let mut steps = 0usize;
        for split in splits(leaves, self.allowed.rules.keep_order) {
            let pairs =
                self.get(&split.small, meter)?.len().saturating_mul(self.get(&split.large, meter)?.len());
            steps = steps.saturating_add(pairs.saturating_mul(self.allowed.moves(split.small_first).count()));
            meter.step()?;
        }
        // Where the rules forbid some steps, far fewer of them give a new value.
        let share = if self.allowed.regroupable == Origins::MAX { 4 } else { 16 };
        Ok((steps / share).clamp(4, 1 << 18))
    }

    #[inline(never)]
    fn build(&self, leaves: &[Leaf], meter: &mut Meter<'_>) -> Result<ValueTable, Halt> {
        if let [leaf] = *leaves {
            return self.build_leaf(leaf, meter.budget());
        }
        let expected = self.likely_size(leaves, meter)?;
        let mut entries = Entries::new(self.field, expected, meter.budget())?;
        let (is_large, mut batch) = (Entries::is_large(expected), Vec::new());
        let (allowed, field) = (self.allowed, self.field);
        self.derivations::<()>(
            leaves,
            meter,
            #[cfg_attr(not(target_family = "wasm"), inline(always))]
            |Derivation { base: (_, a), piece: (piece, b), calculation, .. }| {
                if let Some(value) = calculation.exact(a.value, b.value)
                    && allowed.allows(&value)
                {
                    let origin = origin(calculation.op.is_product(), piece.len());
                    let residue = calculation.residue(field, a, b);
                    if !is_large {
                        entries.insert(value, residue, origin)?;
                    } else {
                        batch.push((value, residue, origin));
                        if batch.len() == BATCH {
                            entries.insert_all(&mut batch)?;
                        }
                    }
                }
                Ok(ControlFlow::Continue(()))
            },
        )?;
        if is_large {
            entries.insert_all(&mut batch)?;
        }
        Ok(entries.finish())
    }

    /// Shows `visit` every step that might give a value of `leaves`, until it breaks off.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn derivations<T>(
        &self,
        leaves: &[Leaf],
        meter: &mut Meter<'_>,
        mut visit: impl FnMut(Derivation<'_>) -> Result<ControlFlow<T>, Halt>,
    ) -> Result<Option<T>, Halt> {
        let backwards = has_target(leaves);
        for split in splits(leaves, self.allowed.rules.keep_order) {
            meter.step()?;
            let (base, piece, base_first) = base_and_piece(&split);
            let (bases, pieces) = (self.get(base, meter)?, self.get(piece, meter)?);
            for step in self.allowed.moves(base_first) {
                let calculation = if backwards { step.undone() } else { step };
                // Zero has no inverse. What it absorbs is settled apart from the tables.
                let skips_zero = backwards && step.op.is_product();
                for b in pieces.operands().filter(|b| !skips_zero || b.residue != 0) {
                    meter.spend(bases.len() * (8 + b.value.heap_bytes()))?;
                    // Each arm compiles to a loop of its own, with no choice of operator left in it.
                    let row = Row { bases: &bases, base, piece: (piece, b), step };
                    let found = match (calculation.op, calculation.swapped) {
                        (Basic::Add, _) => row.visit(Basic::Add, false, &mut visit),
                        (Basic::Sub, false) => row.visit(Basic::Sub, false, &mut visit),
                        (Basic::Sub, true) => row.visit(Basic::Sub, true, &mut visit),
                        (Basic::Mul, _) => row.visit(Basic::Mul, false, &mut visit),
                        (Basic::Div, false) => row.visit(Basic::Div, false, &mut visit),
                        (Basic::Div, true) => row.visit(Basic::Div, true, &mut visit),
                    }?;
                    if found.is_some() {
                        return Ok(found);
                    }
                }
            }
        }
        Ok(None)
    }
}
