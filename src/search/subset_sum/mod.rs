//! Puzzles with `+ −` alone, or `× ÷` alone.
//!
//! However such an expression is bracketed, each card is added or subtracted, or multiplied or divided by. So the
//! question is only which cards are turned over, and that is a subset sum.

mod link;
mod spell;
mod walk;

use self::link::Link;
use self::walk::{Role, Walk};
use crate::core::{Budget, Expr, Number, Puzzle, Rules, Stopped, Use};

/// What the sums say of a puzzle.
#[derive(Debug)]
pub(super) enum Finding {
    Solution(Expr),
    NoSolution,
    /// The rules have other operators, or they forbid a step of the sum that was found.
    Unsure,
}

/// The places of the card that an expression starts with, which cannot be turned over, and of the next, if that must be.
#[derive(Clone, Copy)]
struct Start(usize, Option<usize>);

impl Start {
    /// Every way to start.
    fn all(puzzle: &Puzzle, link: Link) -> Vec<Start> {
        let (count, rules) = (puzzle.cards().len(), puzzle.rules());
        let is_fixed = rules.keep_order && rules.use_cards == Use::All;
        let mut starts = Vec::new();
        for first in 0..if is_fixed { 1 } else { count } {
            if rules.ops.contains(link.op()) {
                starts.push(Start(first, None));
                continue;
            }
            let seconds = if rules.keep_order { first + 1..count } else { 0..count };
            let seconds = seconds.filter(|&second| second != first).take(if is_fixed { 1 } else { count });
            starts.extend(seconds.map(|second| Start(first, Some(second))));
        }
        starts
    }

    fn allows(self, place: usize, role: Role, keep_order: bool) -> bool {
        let Start(first, second) = self;
        if place == first {
            role == Role::Plain
        } else if Some(place) == second {
            role == Role::Turned
        } else if keep_order && place < second.unwrap_or(first) {
            role == Role::Unused
        } else {
            true
        }
    }
}

/// Whether a large hand is quick to settle under these rules.
pub(crate) fn is_subset_sum(rules: &Rules) -> bool {
    rules.brackets && Link::of(rules).is_some()
}

pub(super) fn search(puzzle: &Puzzle, budget: &Budget) -> Result<Finding, Stopped> {
    let Some(link) = Link::of(puzzle.rules()) else { return Ok(Finding::Unsure) };
    let (puzzle, rules, target) = (&puzzle.sorted(), puzzle.rules(), puzzle.target());
    if puzzle.cards().contains(target) && (rules.use_cards == Use::Any || puzzle.cards().len() == 1) {
        return Ok(Finding::Solution(Expr::card(target)));
    }
    if link == Link::Product && target.is_zero() {
        let has_zero = puzzle.cards().iter().any(Number::is_zero);
        return Ok(if has_zero { Finding::Unsure } else { Finding::NoSolution });
    }
    let Some(roles) = Walk::new(puzzle, link, &|_, _| true, budget).in_quickest_order()? else {
        return Ok(Finding::NoSolution);
    };
    if let Some(solution) = spell::solution(puzzle, link, &roles) {
        return Ok(Finding::Solution(solution));
    }
    for start in Start::all(puzzle, link) {
        budget.check()?;
        let allows = |place, role| start.allows(place, role, rules.keep_order);
        let Some(roles) = Walk::new(puzzle, link, &allows, budget).in_quickest_order()? else { continue };
        let mut solution = spell::solution(puzzle, link, &roles);
        if solution.is_none() && rules.keep_order {
            let roles = Walk::new(puzzle, link, &allows, budget).by_legal_steps()?;
            solution = roles.and_then(|roles| spell::solution(puzzle, link, &roles));
        }
        return Ok(solution.map_or(Finding::Unsure, Finding::Solution));
    }
    Ok(Finding::NoSolution)
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{RngCore, SeedableRng};

    use super::*;
    use crate::core::Intermediates::{Fractions, Integers, NonNegative, Positive};
    use crate::core::Op::{Add, Div, Mul, Sub};
    use crate::search::textbook::subset::{self, Keep};

    #[test]
    fn the_sums_agree_with_the_subset_table_and_are_sure_where_any_step_is_legal() {
        let number = |text: &str| text.parse::<Number>().unwrap();
        let values =
            ["1", "2", "3", "6", "4", "3/2", "0", "-1", "-1/2", "1000000007000000063000"].map(number);
        let kinds = [&[Add, Sub][..], &[Mul, Div], &[Add], &[Sub], &[Mul], &[Div]];
        let (mut random, budget) = (ChaCha8Rng::seed_from_u64(1), Budget::default());
        let mut below = |end: usize| random.next_u32() as usize % end;
        for _ in 0..800 {
            let (ops, choice) = (kinds[below(6)], 1 + below(values.len()));
            let rules = Rules {
                ops: ops.iter().copied().collect(),
                use_cards: [Use::All, Use::Any][below(2)],
                intermediates: [Fractions, Fractions, Integers, NonNegative, Positive][below(5)],
                keep_order: below(3) == 0,
                ..Rules::default()
            };
            let cards: Vec<Number> = (0..=below(5)).map(|_| values[below(choice)].clone()).collect();
            let hand = Puzzle::new(cards.clone(), 0, rules).unwrap();
            let table = subset::build(&hand, Keep::One, &budget).unwrap();
            let made = table.by_mask.values().rev().take(2).flat_map(|values| values.keys());
            let near = made.flat_map(|value| [value.clone(), -value, value + value]);
            for target in near.chain(Number::ONE.checked_div(&cards[0])) {
                let puzzle = hand.with_target(&target);
                match search(&puzzle, &budget).unwrap() {
                    Finding::Solution(found) => {
                        let mut unused = puzzle.leaves();
                        assert_eq!(found.expand(&mut unused, &rules).unwrap().value(), &target);
                        assert!(rules.use_cards == Use::Any || found.cards().len() == cards.len());
                    }
                    Finding::NoSolution => assert!(table.solutions(&puzzle).next().is_none(), "{puzzle:?}"),
                    Finding::Unsure => {
                        let is_zero_product = ops[0].is_product() && target.is_zero();
                        assert!(rules.intermediates != Fractions || is_zero_product, "{puzzle:?}");
                    }
                }
            }
        }
    }
}
