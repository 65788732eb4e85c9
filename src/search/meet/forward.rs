//! Every integer that a small hand makes, found forwards.

use std::ops::ControlFlow;

use super::Halt;
use super::leaves::{Choices, Leaf};
use super::store::Tables;
use crate::core::Budget;

impl Tables {
    /// Shows `visit` each integer that `hand` can make and a word can hold, most of them many times.
    pub(crate) fn visit_integers(
        &self,
        hand: &[Leaf],
        budget: &Budget,
        mut visit: impl FnMut(i64),
    ) -> Result<(), Halt> {
        let mut meter = budget.meter();
        for (cards, _) in Choices::usable(hand, &self.allowed.rules) {
            if let [card] = cards[..] {
                self.card(card).to_i64().into_iter().for_each(&mut visit);
            }
            self.derivations::<()>(&cards, &mut meter, |derivation| {
                let value = derivation.calculation.exact(derivation.base.1.value, derivation.piece.1.value);
                if let Some(value) = value
                    && let Some(integer) = value.to_i64()
                    && self.allowed.allows(&value)
                {
                    visit(integer);
                }
                Ok(ControlFlow::Continue(()))
            })?;
        }
        Ok(())
    }
}
