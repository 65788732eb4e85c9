//! From places in tables back to expressions.

use super::steps::Wish;
use super::store::{Aimed, ExtendedEngine};
use super::table::{Origin, Ways};
use crate::core::sort::Sort;
use crate::core::{Expr, Meter, Stopped};
use crate::search::meet::leaves::{Leaf, Split, base_and_piece, splits};

/// How many chains are followed at once, in the hunt for a value of some kind.
const CHAINS: usize = 16;

impl ExtendedEngine {
    fn split(&self, leaves: &[Leaf], place: u32) -> Split {
        splits(leaves, self.steps.rules.keep_order).nth(place as usize).expect("an origin names a split")
    }

    /// The expression of the value at `place` in `ways`, a table of `cards`.
    pub(super) fn expression(
        &self,
        cards: &[Leaf],
        ways: &Ways,
        place: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Expr, Stopped> {
        Ok(match ways.origin(place) {
            Origin::Leaf => self.cards[usize::from(cards[0])].clone(),
            Origin::Digits(numeral) => Expr::digits(ways.numerals[numeral as usize].clone()),
            Origin::Unary(op, operand) => {
                self.steps.apply(op, &self.expression(cards, ways, operand, meter)?)
            }
            Origin::Binary { split, step, base, piece } => {
                let split = self.split(cards, split);
                let (base_cards, piece_cards, _) = base_and_piece(&split);
                self.steps.join(
                    step,
                    &self.made_at(base_cards, base, meter)?,
                    &self.made_at(piece_cards, piece, meter)?,
                )
            }
        })
    }

    fn made_at(&self, cards: &[Leaf], place: u32, meter: &mut Meter<'_>) -> Result<Expr, Stopped> {
        self.expression(cards, &*self.made(cards, meter)?, place, meter)
    }

    /// An expression over `cards` that `wish` admits. A chain of the cards in turn nearly always gives one,
    /// which spares their table.
    pub(super) fn granting(
        &self,
        cards: &[Leaf],
        wish: Wish,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Expr>, Stopped> {
        let (rules, card) = (&self.steps.rules, |leaf: &Leaf| &self.cards[usize::from(*leaf)]);
        let mut chains = vec![card(&cards[0]).clone()];
        for next in cards[1..].iter().map(card) {
            let mut longer = Vec::new();
            for (chain, step) in chains.iter().flat_map(|chain| {
                self.steps.moves(rules.keep_order.then_some(true)).map(move |step| (chain, step))
            }) {
                meter.step()?;
                let (left, right) = step.arrange(chain, next);
                longer.extend(Expr::join(rules, step.op, left, right));
            }
            longer.order_by_key(|chain| {
                (
                    chain.effort(),
                    !chain.value().is_integer(),
                    chain.value().is_negative(),
                    chain.value().clone(),
                )
            });
            longer.dedup_by(|a, b| a.value() == b.value());
            longer.truncate(CHAINS);
            chains = longer;
        }
        if let Some(chain) = chains.into_iter().find(|chain| wish.admits(chain.value())) {
            return Ok(Some(chain));
        }
        let place = self.made(cards, meter)?.easiest(wish, meter.budget())?;
        place.map(|place| self.made_at(cards, place, meter)).transpose()
    }
}

impl Aimed<'_> {
    /// Takes `inner`, whose value `outer` needs at `place`, on to the target.
    pub(super) fn complete(
        &self,
        outer: &[Leaf],
        place: u32,
        inner: Expr,
        meter: &mut Meter<'_>,
    ) -> Result<Expr, Stopped> {
        let engine = self.engine;
        match self.needed(outer, meter)?.origin(place) {
            Origin::Leaf | Origin::Digits(_) => Ok(inner),
            Origin::Unary(op, result) => self.complete(outer, result, engine.steps.apply(op, &inner), meter),
            Origin::Binary { split, step, base, piece } => {
                let split = engine.split(outer, split);
                let (base_leaves, piece_cards, _) = base_and_piece(&split);
                let joined = engine.steps.join(step, &inner, &engine.made_at(piece_cards, piece, meter)?);
                self.complete(base_leaves, base, joined, meter)
            }
        }
    }
}
