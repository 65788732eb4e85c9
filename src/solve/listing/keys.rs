//! What two solutions share if they count as one, in words that do not depend on the thread that found them.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Distinct;
use crate::core::expr::form::Forms;
use crate::core::{Budget, Expr, Meter, Rules, Stopped, Use};

/// Forms that are met again were mostly met lately, so a store of them starts afresh at this size.
const MOST_BYTES: usize = 4 << 20;

/// The spelling of a form, or of its idea.
pub(super) type Key = Box<str>;

/// A solution's key, and its [`mark`].
pub(super) struct Marked {
    pub(super) key: Key,
    pub(super) mark: u64,
}

/// A number that equal forms share and few others do, which is far quicker to find than a key.
fn mark(solution: &Expr) -> u64 {
    let Some((op, left, right)) = solution.last_step() else { return 0 };
    let closed = |side: &Expr| match side.last_step() {
        Some((inner, ..)) if inner.chain() == op.chain() => mark(side),
        _ => FxBuildHasher.hash_one((side.value().abs(), op.is_product(), mark(side))),
    };
    closed(left).wrapping_add(closed(right))
}

pub(super) struct Marker {
    distinct: Distinct,
    /// Whether a form that wastes nothing may still be the idea of another, which has more cards.
    sizes_differ: bool,
    forms: Forms,
}

impl Marker {
    pub(super) fn new(distinct: Distinct, rules: &Rules, budget: &Budget) -> Marker {
        Marker { distinct, sizes_differ: rules.use_cards == Use::Any, forms: Forms::new(budget) }
    }

    fn key(&mut self, solution: &Expr, meter: &mut Meter<'_>) -> Result<Key, Stopped> {
        if self.forms.bytes() > MOST_BYTES {
            self.forms = Forms::new(meter.budget());
        }
        let form = self.forms.of(solution)?.id();
        let key = self.distinct.key(form, &mut self.forms, meter)?;
        Ok(self.forms.spelling(key).into())
    }

    pub(super) fn marked(&mut self, solution: &Expr, meter: &mut Meter<'_>) -> Result<Marked, Stopped> {
        Ok(Marked { key: self.key(solution, meter)?, mark: mark(solution) })
    }

    /// The key of a form that comes once, if it may count as another does, or as one with a mark in `shown`.
    pub(super) fn key_if_needed(
        &mut self,
        solution: &Expr,
        shown: &FxHashSet<u64>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Key>, Stopped> {
        let may_repeat = self.distinct == Distinct::Ideas && (self.sizes_differ || solution.may_waste())
            || !shown.is_empty() && shown.contains(&mark(solution));
        may_repeat.then(|| self.key(solution, meter)).transpose()
    }
}
