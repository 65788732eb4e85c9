//! The order of solutions, from the easiest to follow. Their text breaks ties, so that the order
//! in which they were found never shows.

use std::cmp::Ordering;

use crate::core::parallel::try_map;
use crate::core::sort::Sort;
use crate::core::{Budget, Expr, Parts, Puzzle, Stopped};
use crate::search::STEP_BYTES;
use crate::solve::difficulty::solution_cost;

/// A solution as it will be shown, with what makes it hard.
struct Weighed {
    shown: Expr,
    hurdles: Hurdles,
    cost: f64,
}

/// Each counts for more than all that follow it.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Hurdles {
    cards: usize,
    /// That of the operators beyond `+ − × ÷`.
    effort: u16,
    /// Which of the puzzle's targets it makes.
    target: Option<usize>,
    has_fraction: bool,
    goes_negative: bool,
}

impl Weighed {
    fn new(puzzle: &Puzzle, shown: Expr) -> Weighed {
        let target = puzzle.targets().position(|target| target == shown.value());
        let mut hurdles = Hurdles { effort: shown.effort(), target, ..Hurdles::default() };
        shown.visit(&mut |part| match part.parts() {
            Parts::Card => hurdles.cards += 1,
            Parts::Digits(_) => hurdles.cards += part.cards().len(),
            // The last step gives the target in every solution.
            _ if std::ptr::eq(part, &shown) => {}
            _ => {
                hurdles.has_fraction |= !part.value().is_integer();
                hurdles.goes_negative |= part.value().is_negative();
            }
        });
        // The model of difficulty knows only the four operators.
        let cost = if hurdles.effort == 0 { solution_cost(puzzle, &shown) } else { 0.0 };
        Weighed { cost, hurdles, shown }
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

/// Each of `found`, tidied and with its tag, in order.
pub(super) fn easiest_first<T: Copy + Send + Sync>(
    puzzle: &Puzzle,
    found: &[(T, Expr)],
    budget: &Budget,
) -> Result<Vec<(T, Expr)>, Stopped> {
    let mut memory = budget.reserve();
    memory.grow(found.len().saturating_mul((puzzle.cards().len() + 2) * STEP_BYTES))?;
    let weigh = |(tag, found): &(T, Expr)| {
        let solution = Weighed::new(puzzle, found.tidy(puzzle.rules()));
        (*tag, solution.shown.to_string(), solution)
    };
    let blocks: Vec<&[(T, Expr)]> = found.chunks(512).collect();
    let weighed = try_map(budget.threads(), &blocks, |block| {
        if blocks.len() > 1 {
            budget.check()?;
        }
        Ok(block.iter().map(weigh).collect::<Vec<_>>())
    })?;
    let mut sorted: Vec<_> = weighed.iter().flatten().collect();
    sorted.order_by(|(_, a_text, a), (_, b_text, b)| a.weigh_against(b).then_with(|| a_text.cmp(b_text)));
    Ok(sorted.into_iter().map(|(tag, _, solution)| (*tag, solution.shown.clone())).collect())
}
