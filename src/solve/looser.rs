//! Advice for a puzzle with no solution: the least change of rules that gives it one.

use super::solve;
use crate::core::sort::Sort;
use crate::core::{Budget, Expr, Intermediates, Ops, Puzzle, Rules, Use};

/// The rules that are looser than `given`, by the fewest changes first. Leaving cards out comes
/// last, since it changes the game most.
fn looser_rules(given: Rules) -> Vec<Rules> {
    use Intermediates::{Fractions, Integers, NonNegative, Positive};
    let widening = [Positive, NonNegative, Integers, Fractions]
        .into_iter()
        .skip_while(|&kind| kind != given.intermediates);
    let mut all = Vec::new();
    for intermediates in widening {
        for keep_order in [given.keep_order, false] {
            for ops in [given.ops, given.ops.or(Ops::BASIC)] {
                for (brackets, use_cards) in [given.brackets, true]
                    .into_iter()
                    .flat_map(|brackets| [(brackets, given.use_cards), (brackets, Use::Any)])
                {
                    let rules = Rules { intermediates, keep_order, ops, use_cards, brackets, ..given };
                    if rules != given && !all.contains(&rules) {
                        all.push(rules);
                    }
                }
            }
        }
    }
    all.order_by_key(|rules| {
        let changes = [
            rules.intermediates != given.intermediates,
            rules.keep_order != given.keep_order,
            rules.ops != given.ops,
            rules.brackets != given.brackets,
        ];
        (rules.use_cards != given.use_cards, changes.into_iter().filter(|&changed| changed).count())
    });
    all
}

/// For a puzzle with no solution: rules that are looser by as little as will do, and a solution
/// under them. This is advice, so a search that the budget stops counts as finding nothing.
pub fn solve_under_looser_rules(puzzle: &Puzzle, budget: &Budget) -> Option<(Rules, Expr)> {
    let candidates = looser_rules(*puzzle.rules());
    let solve_under = |rules: &Rules| solve(&puzzle.with_rules(*rules), budget).ok().flatten();
    // What the loosest rules cannot solve, none can.
    let (loosest, others) = candidates.split_last()?;
    let last_resort = solve_under(loosest)?;
    others.iter().find_map(|rules| Some((*rules, solve_under(rules)?))).or(Some((*loosest, last_resort)))
}
