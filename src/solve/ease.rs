//! The order of solutions, from the easiest to follow. Their text breaks ties, so that the order
//! in which they were found never shows.

use std::cmp::Ordering;

use crate::budget::{Budget, Stopped};
use crate::difficulty::solution_cost;
use crate::expr::Expr;
use crate::parallel::try_map;
use crate::puzzle::Puzzle;
use crate::search::STEP_BYTES;

/// A solution as it will be shown, with what makes it hard.
struct Weighed {
    shown: Expr,
    /// How many cards it uses, and whether a step gives a fraction, or a negative number.
    hurdles: (usize, bool, bool),
    cost: f64,
}

impl Weighed {
    fn new(puzzle: &Puzzle, shown: Expr) -> Weighed {
        let (mut cards, mut fraction, mut negative) = (0, false, false);
        shown.visit(&mut |part| match part.last_step() {
            None => cards += 1,
            // The last step gives the target in every solution.
            Some(_) if std::ptr::eq(part, &shown) => {}
            Some(_) => {
                fraction |= !part.value().is_integer();
                negative |= part.value().is_negative();
            }
        });
        Weighed { cost: solution_cost(puzzle, &shown), hurdles: (cards, fraction, negative), shown }
    }

    fn weigh_against(&self, other: &Weighed) -> Ordering {
        self.hurdles.cmp(&other.hurdles).then(self.cost.total_cmp(&other.cost))
    }
}

/// The easiest of `found`, arranged for showing.
pub(super) fn easiest(puzzle: &Puzzle, found: &[Expr]) -> Option<Expr> {
    let order = |a: &Weighed, b: &Weighed| {
        a.weigh_against(b).then_with(|| a.shown.to_string().cmp(&b.shown.to_string()))
    };
    found
        .iter()
        .map(|solution| Weighed::new(puzzle, solution.tidy(puzzle.rules())))
        .min_by(order)
        .map(|best| best.shown)
}

/// The tidy solution that `make` gives for each of `found`, with its tag, in order.
pub(super) fn easiest_first<T: Copy + Send + Sync, F: Sync>(
    puzzle: &Puzzle,
    found: &[(T, F)],
    make: impl Fn(&F) -> Expr + Sync,
    budget: &Budget,
) -> Result<Vec<(T, Expr)>, Stopped> {
    let mut claim = budget.claim();
    claim.grow(found.len().saturating_mul((puzzle.cards().len() + 2) * STEP_BYTES))?;
    let weigh = |(tag, found): &(T, F)| {
        let solution = Weighed::new(puzzle, make(found));
        (*tag, solution.shown.to_string(), solution)
    };
    let blocks: Vec<&[(T, F)]> = found.chunks(512).collect();
    let weighed = try_map(budget.threads(), &blocks, |block| {
        if blocks.len() > 1 {
            budget.check()?;
        }
        Ok(block.iter().map(weigh).collect::<Vec<_>>())
    })?;
    let mut sorted: Vec<_> = weighed.iter().flatten().collect();
    sorted.sort_unstable_by(|(_, a_text, a), (_, b_text, b)| {
        a.weigh_against(b).then_with(|| a_text.cmp(b_text))
    });
    Ok(sorted.into_iter().map(|(tag, _, solution)| (*tag, solution.shown.clone())).collect())
}
