//! The expression tree. Every step in one has passed [`Rules::apply`].

pub(crate) mod form;
mod idea;
mod print;

use std::sync::Arc;

use crate::number::Number;
use crate::rules::{IllegalStep, Op, Rules};

/// Cards joined by legal steps. Clones share their parts.
///
/// It displays in ASCII, as `8/(3-8/3)`; [`Expr::pretty`] gives `8 ÷ (3 − 8 ÷ 3)`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Expr {
    value: Number,
    last_step: Option<Arc<(Op, Expr, Expr)>>,
}

/// One operation of an expression.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The value before the operator.
    pub left: Number,
    /// The operator.
    pub op: Op,
    /// The value after the operator.
    pub right: Number,
    /// What it gives.
    pub result: Number,
}

impl Expr {
    /// A card alone.
    pub fn card(value: impl Into<Number>) -> Expr {
        Expr { value: value.into(), last_step: None }
    }

    /// `left op right`, if the rules allow that step.
    pub fn join(rules: &Rules, op: Op, left: &Expr, right: &Expr) -> Result<Expr, IllegalStep> {
        let value = rules.apply(op, &left.value, &right.value)?;
        Ok(Expr { value, last_step: Some(Arc::new((op, left.clone(), right.clone()))) })
    }

    /// The exact value.
    pub fn value(&self) -> &Number {
        &self.value
    }

    /// The last operator with its two sides, or `None` for a card alone.
    pub fn last_step(&self) -> Option<(Op, &Expr, &Expr)> {
        self.last_step.as_deref().map(|(op, left, right)| (*op, left, right))
    }

    /// Visits every part, each after its own parts, from left to right.
    pub(crate) fn visit(&self, visit: &mut impl FnMut(&Expr)) {
        if let Some((_, left, right)) = self.last_step() {
            left.visit(visit);
            right.visit(visit);
        }
        visit(self);
    }

    /// The cards used, from left to right.
    pub fn cards(&self) -> Vec<Number> {
        let mut cards = Vec::new();
        self.visit(&mut |part| cards.extend(part.last_step.is_none().then(|| part.value.clone())));
        cards
    }

    /// The operations, in an order in which they can be done.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.visit(&mut |part| {
            steps.extend(part.last_step().map(|(op, left, right)| Step {
                left: left.value.clone(),
                op,
                right: right.value.clone(),
                result: part.value.clone(),
            }));
        });
        steps
    }

    /// This with each card replaced by the one of `numbers` that it stands for, which is taken from them.
    pub(crate) fn expand(&self, numbers: &mut Vec<Expr>, rules: &Rules) -> Option<Expr> {
        if let Some((op, left, right)) = self.last_step() {
            return Expr::join(rules, op, &left.expand(numbers, rules)?, &right.expand(numbers, rules)?).ok();
        }
        let place = numbers.iter().position(|number| number.value == self.value)?;
        numbers.drain(if rules.keep_order { 0 } else { place }..=place).next_back()
    }

    /// The same calculation, arranged to need the fewest brackets that `rules` allow.
    pub(crate) fn tidy(&self, rules: &Rules) -> Expr {
        let Some((op, left, right)) = self.last_step() else {
            return self.clone();
        };
        Expr::join_tidily(rules, op, left.tidy(rules), right.tidy(rules)).unwrap_or_else(|_| self.clone())
    }

    /// As [`Expr::join`] and then [`Expr::tidy`], for sides that are tidy.
    pub(crate) fn join_tidily(
        rules: &Rules,
        op: Op,
        mut left: Expr,
        mut right: Expr,
    ) -> Result<Expr, IllegalStep> {
        let chains =
            |side: &Expr| side.last_step().is_some_and(|(inner, ..)| inner.is_product() == op.is_product());
        if op.commutes() && !rules.keep_order {
            // A chain that stands first keeps its steps as they are and needs no brackets.
            let weight = |side: &Expr| (chains(side), side.last_step.is_some());
            let larger_first =
                || left.value.cmp(&right.value).then_with(|| left.to_string().cmp(&right.to_string()));
            if weight(&left).cmp(&weight(&right)).then_with(larger_first).is_lt() {
                std::mem::swap(&mut left, &mut right);
            }
        }
        Expr::append(rules, op, &left, &right)
    }

    /// Joins as `a + b − c` rather than `a + (b − c)`, unless that makes a step illegal.
    fn append(rules: &Rules, op: Op, left: &Expr, right: &Expr) -> Result<Expr, IllegalStep> {
        if let Some((inner, first, second)) = right.last_step()
            && op.commutes()
            && inner.is_product() == op.is_product()
            && let Ok(head) = Expr::append(rules, op, left, first)
            && let Ok(whole) = Expr::append(rules, inner, &head, second)
        {
            return Ok(whole);
        }
        Expr::join(rules, op, left, right)
    }
}
