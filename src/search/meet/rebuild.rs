//! From values back to expressions. Tables hold no expressions, so each step is found again.

use std::ops::ControlFlow;

use super::Halt;
use super::leaves::{Leaf, Leaves};
use super::moves::Move;
use super::store::Tables;
use crate::core::{Expr, Meter, Unreduced};

type Part = (Leaves, Unreduced);

impl Tables {
    /// The first step that gives `value`, which is in the table of `leaves`: its base, move and piece.
    fn derive(
        &self,
        leaves: &[Leaf],
        value: &Unreduced,
        meter: &mut Meter<'_>,
    ) -> Result<(Part, Move, Part), Halt> {
        let found = self.derivations(leaves, meter, |derivation| {
            let ((base, a), (piece, b)) = (derivation.base, derivation.piece);
            if derivation.calculation.exact(a.value, b.value).as_ref() != Some(value) {
                return Ok(ControlFlow::Continue(()));
            }
            Ok(ControlFlow::Break((
                (base.clone(), a.value.clone()),
                derivation.step,
                (piece.clone(), b.value.clone()),
            )))
        })?;
        Ok(found.expect("every value in a table has a derivation"))
    }

    /// An expression over `cards` for a value in their table.
    pub(super) fn expression(
        &self,
        cards: &[Leaf],
        value: &Unreduced,
        meter: &mut Meter<'_>,
    ) -> Result<Expr, Halt> {
        if let [card] = *cards {
            return Ok(Expr::card(self.card(card).clone()));
        }
        let ((base, a), step, (piece, b)) = self.derive(cards, value, meter)?;
        Ok(self.allowed.join(step, &self.expression(&base, &a, meter)?, &self.expression(&piece, &b, meter)?))
    }

    /// Takes `inner`, whose value `outer` needs, on to the target.
    pub(super) fn complete(&self, outer: &[Leaf], inner: Expr, meter: &mut Meter<'_>) -> Result<Expr, Halt> {
        if outer.len() == 1 {
            return Ok(inner);
        }
        let ((base, _), step, (piece, b)) = self.derive(outer, &inner.value().into(), meter)?;
        let joined = self.allowed.join(step, &inner, &self.expression(&piece, &b, meter)?);
        self.complete(&base, joined, meter)
    }

    /// Any legal expression over `cards`, non-zero if it can be.
    pub(super) fn any_expression(&self, cards: &[Leaf], meter: &mut Meter<'_>) -> Result<Option<Expr>, Halt> {
        let rules = &self.allowed.rules;
        let extend = |so_far: Expr, card: &Leaf| {
            let card = Expr::card(self.card(*card).clone());
            let steps = self.allowed.moves(rules.keep_order.then_some(true));
            let results = steps.filter_map(|step| {
                let (left, right) = step.arrange(&so_far, &card);
                Expr::join(rules, step.op.op(), left, right).ok()
            });
            results.min_by_key(|result| result.value().is_zero())
        };
        let chain = cards[1..].iter().try_fold(Expr::card(self.card(cards[0]).clone()), extend);
        if let Some(chain) = chain.filter(|chain| !chain.value().is_zero()) {
            return Ok(Some(chain));
        }
        let table = self.get(cards, meter)?;
        let index = table.non_zero().or(table.zero);
        index.map(|index| self.expression(cards, &table.values()[index], meter)).transpose()
    }
}
