//! The same calculation, arranged to need fewer brackets.

use smallvec::SmallVec;

use super::{Expr, Parts};
use crate::core::operator::{Chain, OPERATORS, Op};
use crate::core::rules::{IllegalStep, Rules};
use crate::core::sort::Sort;

pub(super) type Terms<'a> = SmallVec<[(bool, &'a Expr); 8]>;

impl Expr {
    /// This with the sides of + and × in a fixed order, and `a + (b − c)` as `a + b − c`, as far as `rules` allow.
    pub(crate) fn tidy(&self, rules: &Rules) -> Expr {
        let tidied = match self.parts() {
            Parts::Unary(op, operand) => Expr::apply(rules, op, &operand.tidy(rules)),
            Parts::Binary(op, left, right) => {
                Expr::join_tidily(rules, op, left.tidy(rules), right.tidy(rules))
            }
            _ => return self.clone(),
        };
        tidied.unwrap_or_else(|_| self.clone())
    }

    /// As [`Expr::join`] and then [`Expr::tidy`], for sides that are tidy.
    fn join_tidily(rules: &Rules, op: Op, left: Expr, right: Expr) -> Result<Expr, IllegalStep> {
        if op.commutes() && !rules.keep_order {
            // A chain that stands first keeps its steps as they are and needs no brackets.
            let weight = |side: &Expr| (side.link_of(op).is_some(), side.last_step().is_some());
            let larger_first =
                || left.value.cmp(&right.value).then_with(|| left.to_string().cmp(&right.to_string()));
            if weight(&left).cmp(&weight(&right)).then_with(larger_first).is_lt()
                && !left.starts_with_sign()
                && let Ok(turned) = Expr::append(rules, op, &right, &left)
            {
                return Ok(turned);
            }
        }
        Expr::append(rules, op, &left, &right)
    }

    /// The last step, if it is of the same chain as `op`.
    fn link_of(&self, op: Op) -> Option<(Op, &Expr, &Expr)> {
        self.last_step().filter(|(inner, ..)| op.chain().is_some() && inner.chain() == op.chain())
    }

    /// Joins as `a + b − c` rather than `a + (b − c)`, unless that makes a step illegal.
    fn append(rules: &Rules, op: Op, left: &Expr, right: &Expr) -> Result<Expr, IllegalStep> {
        if let Some((inner, first, second)) = right.link_of(op).filter(|_| op.commutes())
            && let Ok(head) = Expr::append(rules, op, left, first)
            && let Ok(whole) = Expr::append(rules, inner, &head, second)
        {
            return Ok(whole);
        }
        Expr::join(rules, op, left, right)
    }

    /// This with `a − (b − c)` as `a − b + c` and `a ÷ (b ÷ c)` as `a ÷ b × c`, wherever `rules` allow that.
    ///
    /// Where the order is free, terms change places rather than bring in a fraction or a negative step.
    pub(crate) fn flat(&self, rules: &Rules) -> Expr {
        let (op, left, right) = match self.parts() {
            Parts::Unary(op, operand) => {
                return Expr::apply(rules, op, &operand.flat(rules)).unwrap_or_else(|_| self.clone());
            }
            Parts::Binary(op, left, right) => (op, left.flat(rules), right.flat(rules)),
            _ => return self.clone(),
        };
        let plain = Expr::join(rules, op, &left, &right).unwrap_or_else(|_| self.clone());
        let Some(chain) = op.chain().filter(|_| right.link_of(op).is_some()) else { return plain };
        let mut terms = Terms::new();
        plain.terms(op, false, &mut terms);
        let mut ways = vec![Expr::chained(rules, chain, &terms)];
        if !rules.keep_order {
            terms.order_by_key(|&(is_turned, _)| is_turned);
            ways.push(Expr::chained(rules, chain, &terms));
        }
        ways.into_iter().flatten().min_by_key(Expr::hurdles).unwrap_or_else(|| plain.clone())
    }

    /// This with its last chain laid out from left to right, where `rules` allow that. In a free order the terms that
    /// are added, or multiplied, come first, so that no step is a fraction or negative without need.
    pub(crate) fn arranged(self, rules: &Rules) -> Expr {
        let Some((op, chain)) = self.last_step().and_then(|(op, ..)| Some((op, op.chain()?))) else {
            return self;
        };
        let mut terms = Terms::new();
        self.terms(op, false, &mut terms);
        let order = |(a_turned, a): &(bool, &Expr), (b_turned, b): &(bool, &Expr)| {
            let weight = |term: &Expr| term.last_step().is_some();
            (a_turned, weight(b)).cmp(&(b_turned, weight(a))).then_with(|| b.value.cmp(&a.value))
        };
        let is_in_order = rules.keep_order || terms.is_sorted_by(|a, b| order(a, b).is_le());
        if is_in_order && self.leans_left(op) {
            drop(terms);
            return self;
        }
        if !is_in_order {
            terms.order_by(order);
        }
        Expr::chained(rules, chain, &terms).unwrap_or_else(|| self.flat(rules))
    }

    /// Whether the chain of `op` has no brackets.
    fn leans_left(&self, op: Op) -> bool {
        self.link_of(op).is_none_or(|(_, left, right)| right.link_of(op).is_none() && left.leans_left(op))
    }

    /// The terms of the chain of `op`, each with whether it is subtracted or divided by.
    pub(super) fn terms<'a>(&'a self, op: Op, is_turned: bool, terms: &mut Terms<'a>) {
        let Some((inner, left, right)) = self.link_of(op) else { return terms.push((is_turned, self)) };
        left.terms(op, is_turned, terms);
        right.terms(op, is_turned == inner.commutes(), terms);
    }

    fn chained(rules: &Rules, chain: Chain, terms: &[(bool, &Expr)]) -> Option<Expr> {
        terms[1..].iter().try_fold(terms[0].1.clone(), |so_far, &(is_turned, term)| {
            let link = OPERATORS.iter().find(|row| row.chain == Some((chain, is_turned)))?;
            Expr::join(rules, link.op, &so_far, term).ok()
        })
    }
}
