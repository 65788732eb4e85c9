//! From the role of each card to an expression.

use std::cmp::Reverse;

use super::link::Link;
use super::walk::Role;
use crate::core::sort::Sort;
use crate::core::{Expr, Puzzle, Rules};

type Term = (Role, Expr);

/// An expression in which the cards have these `roles`, if the plainest that there is has only legal steps.
pub(super) fn solution(puzzle: &Puzzle, link: Link, roles: &[Role]) -> Option<Expr> {
    let rules = puzzle.rules();
    let mut terms = Vec::from_iter(roles.iter().copied().zip(puzzle.leaves()));
    terms.retain(|(role, _)| *role != Role::Unused);
    if !rules.keep_order {
        terms.order_by_key(|(role, card)| (*role, Reverse(card.value().clone())));
    }
    if terms.first()?.0 == Role::Turned {
        return None;
    }
    let (_, first) = terms.remove(0);
    if rules.ops.contains(link.op()) {
        return left_to_right(first, terms, link, rules);
    }
    if !rules.keep_order {
        // The plain cards then come out of the largest that is turned.
        terms.reverse();
    }
    by_inverse_alone(first, &terms, link, rules)
}

/// `a + b − c`. In a free order, a term waits until its step is legal.
fn left_to_right(mut whole: Expr, mut terms: Vec<Term>, link: Link, rules: &Rules) -> Option<Expr> {
    while !terms.is_empty() {
        let step = |(role, card): &Term| {
            Expr::join(rules, if *role == Role::Plain { link.op() } else { link.inverse() }, &whole, card)
                .ok()
        };
        let choices = if rules.keep_order { 1 } else { terms.len() };
        let (place, joined) = (0..choices).find_map(|place| Some((place, step(&terms[place])?)))?;
        terms.remove(place);
        whole = joined;
    }
    Some(whole)
}

/// `a − (b − c)`. A plain card is taken from the turned one before it.
fn by_inverse_alone(mut whole: Expr, terms: &[Term], link: Link, rules: &Rules) -> Option<Expr> {
    let take = |from: &Expr, part: &Expr| Expr::join(rules, link.inverse(), from, part).ok();
    for group in terms.chunk_by(|_, (role, _)| *role == Role::Plain) {
        let [(Role::Turned, turned), plain @ ..] = group else { return None };
        let bracket = plain.iter().try_fold(turned.clone(), |bracket, (_, card)| take(&bracket, card))?;
        whole = take(&whole, &bracket)?;
    }
    Some(whole)
}
