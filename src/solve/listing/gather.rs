//! Lists that are gathered whole, so that the easiest solutions can stand first.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::tally::Sink;
use super::{Distinct, Listing, Outlet};
use crate::core::expr::form::{FormId, Forms};
use crate::core::{Budget, Expr, Puzzle, Stopped};
use crate::search::meet::Order;
use crate::search::meet::extended::{Descent, ExtendedEngine};
use crate::search::textbook::hoard::Hoard;
use crate::search::textbook::merge::Flow;
use crate::search::textbook::moves::TwinQuotient;
use crate::search::textbook::subset::Keep;
use crate::search::{Coverage, MOST_CARDS_TO_WEIGH, STEP_BYTES, Unfold, unfold};
use crate::solve::ease::easiest_first;
use crate::solve::{Method, visit_all, visit_solutions};

type Visit<'a> = &'a mut dyn FnMut(&Expr) -> Flow;

/// A list in the making. What it holds stays good if the budget stops the search.
struct Collector<'a> {
    puzzle: &'a Puzzle,
    listing: &'a Listing,
    budget: &'a Budget,
    wants_expressions: bool,
    expressions: Vec<Expr>,
    count: u64,
}

impl Collector<'_> {
    fn is_over_limit(&self, count: u64) -> bool {
        self.listing.limit.is_some_and(|limit| count > limit)
    }

    fn take(&mut self, solution: &Expr) {
        self.expressions.extend(self.wants_expressions.then(|| solution.tidy(self.puzzle.rules())));
        self.count += 1;
    }

    /// Keeps the easiest of each kind among `found`.
    fn keep_easiest(&mut self, found: &[(FormId, Expr)]) -> Result<(), Stopped> {
        let mut seen = FxHashSet::default();
        let sorted = easiest_first(self.puzzle, found, self.budget)?.into_iter();
        let kept = sorted.filter(|(key, _)| self.listing.distinct == Distinct::Paths || seen.insert(*key));
        self.expressions = kept.map(|(_, expr)| expr).collect();
        Ok(())
    }

    /// Takes solutions one at a time, from a search that shows each to a visitor. Those of a hand of up to
    /// `most_to_weigh` cards are all weighed, whatever the limit.
    fn collect_each(
        &mut self,
        most_to_weigh: usize,
        search: &mut dyn FnMut(Visit<'_>) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let (puzzle, distinct) = (self.puzzle, self.listing.distinct);
        let weighs = self.wants_expressions && puzzle.cards().len() <= most_to_weigh;
        let (mut forms, mut seen) = (Forms::new(self.budget), FxHashSet::default());
        let (mut meter, mut found) = (self.budget.meter(), Hoard::<Vec<_>>::new(self.budget));
        let outcome = search(&mut |solution| {
            meter.step()?;
            // The first counts before its key is known: the idea of a vast hand's can take all the time.
            let is_first = self.count == 0;
            if is_first {
                self.take(solution);
            }
            let key = match distinct {
                Distinct::Paths => 0,
                _ => distinct.key(forms.of(solution)?.id(), &mut forms, &mut meter)?,
            };
            let is_new = distinct == Distinct::Paths || seen.insert(key);
            if weighs || (is_new && self.wants_expressions) {
                found.memory.grow(puzzle.cards().len() * STEP_BYTES)?;
                found.push((key, solution.clone()));
            }
            if is_new && !is_first {
                self.take(solution);
            }
            let has_enough = !weighs && self.is_over_limit(self.count);
            Ok(if has_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        });
        outcome.and_then(|()| self.keep_easiest(&found))
    }

    fn collect_by_method(&mut self, method: Method) -> Result<(), Stopped> {
        let (puzzle, budget) = (self.puzzle, self.budget);
        let (method, twin) = match (method, self.listing.distinct) {
            // A table of subsets has no order of steps, so its paths are the tree's.
            (Method::Subset, Distinct::Paths) => (Method::Merge, TwinQuotient::Skip),
            (method, Distinct::Paths) => (method, TwinQuotient::Skip),
            (method, _) => (method, TwinQuotient::Keep),
        };
        self.collect_each(MOST_CARDS_TO_WEIGH, &mut |visit| {
            visit_solutions(method, puzzle, twin, Keep::All, budget, visit)
        })
    }

    /// Weighs the first tree of each form.
    fn collect_forms(&mut self) -> Result<(), Stopped> {
        let (mut forms, mut seen, mut firsts) = (Forms::new(self.budget), FxHashSet::default(), Vec::new());
        let mut meter = self.budget.meter();
        for (_, tree) in unfold(self.puzzle, Unfold::Trees, Order::FromTop, self.budget)? {
            meter.step()?;
            if seen.insert(forms.of(&tree)?.id()) {
                firsts.push(tree);
            }
        }
        self.collect_each(usize::MAX, &mut |visit| visit_all(firsts.iter(), visit))
    }

    /// Descends with ever more room for each goal, so that a limit of either kind ends the search early with a result.
    fn collect_descents(&mut self) -> Result<(), Stopped> {
        let (puzzle, budget, engine) = (self.puzzle, self.budget, ExtendedEngine::new(self.puzzle));
        let mut enough = if puzzle.cards().len() <= MOST_CARDS_TO_WEIGH { usize::MAX } else { 1 };
        loop {
            let (mut descent, mut found) =
                (Descent::new(&engine, puzzle.rules().brackets, enough, budget), Vec::new());
            for target in puzzle.targets() {
                found.extend(descent.solutions(target)?);
            }
            (self.count, self.expressions) = (0, Vec::new());
            self.collect_each(MOST_CARDS_TO_WEIGH, &mut |visit| visit_all(found.iter(), visit))?;
            if !descent.is_cut_short || self.is_over_limit(self.count) {
                return Ok(());
            }
            enough = if self.listing.limit.is_some() { enough.saturating_mul(16) } else { usize::MAX };
        }
    }
}

/// Gives `outlet` each tree of a small hand, as often as it has paths. A path keeps its brackets.
fn give_paths(puzzle: &Puzzle, budget: &Budget, outlet: &mut Outlet<'_>) -> Result<(), Stopped> {
    let (trees, mut meter) = (unfold(puzzle, Unfold::Paths, Order::FromTop, budget)?, budget.meter());
    for (paths, tree) in easiest_first(puzzle, &trees, budget)? {
        for _ in 0..paths {
            meter.step()?;
            outlet.add(tree.clone())?;
        }
    }
    Ok(())
}

/// Gives `outlet` the solutions of `puzzle` once they have been found, or those that were when the budget ran out.
pub(super) fn gather(
    puzzle: &Puzzle,
    listing: &Listing,
    budget: &Budget,
    outlet: &mut Outlet<'_>,
) -> Result<(), Stopped> {
    let (wants_expressions, is_paths) = (outlet.wants_expressions(), listing.distinct == Distinct::Paths);
    let mut collector =
        Collector { puzzle, listing, budget, wants_expressions, expressions: Vec::new(), count: 0 };
    let outcome = match (listing.method, Coverage::of(puzzle.rules())) {
        (Method::Auto, Coverage::Classic) if is_paths => return give_paths(puzzle, budget, outlet),
        // To show the easiest tree of each form, the smallest hands' trees are all looked at.
        (Method::Auto, Coverage::Classic) if puzzle.cards().len() <= MOST_CARDS_TO_WEIGH => {
            collector.collect_by_method(Method::Auto)
        }
        (Method::Auto, Coverage::Classic) => collector.collect_forms(),
        (Method::Auto, Coverage::Extended | Coverage::Unbracketed) if !is_paths => {
            collector.collect_descents()
        }
        (Method::Auto, _) => collector.collect_by_method(Method::Subset),
        (method, _) => collector.collect_by_method(method),
    };
    // A path is its order of steps, so it keeps its brackets.
    let mut shown = collector
        .expressions
        .into_iter()
        .map(|found| if is_paths { found } else { found.flat(puzzle.rules()) });
    let given = if wants_expressions {
        shown.try_for_each(|solution| outlet.add(solution))
    } else {
        outlet.add_count(collector.count)
    };
    outcome.and(given)
}
