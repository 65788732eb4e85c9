//! Listing and counting the different solutions.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::ease::easiest_first;
use super::{Method, visit_all, visit_solutions};
use crate::core::expr::form::{FormId, Forms};
use crate::core::{Budget, Expr, Meter, Puzzle, Rules, Stopped};
use crate::search::meet::extended::{Descent, ExtendedEngine};
use crate::search::meet::{self, Forest, Root, Signs};
use crate::search::textbook::hoard::Hoard;
use crate::search::textbook::merge::Flow;
use crate::search::textbook::moves::TwinQuotient;
use crate::search::textbook::subset::Keep;
use crate::search::{self, Coverage, ForestForms, MOST_CARDS_TO_WEIGH, STEP_BYTES, Unfold};

/// When two solutions count as different.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Distinct {
    /// They differ in more than order, bracketing and how spare cards are wasted.
    #[default]
    Ideas,
    /// They differ in more than order and bracketing.
    Forms,
    /// They are different winning leaves of the analysis tree.
    Paths,
}

/// Which solutions to list or count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// When two solutions count as different.
    pub distinct: Distinct,
    /// Stop after this many.
    pub limit: Option<u64>,
    /// How to search.
    pub method: Method,
}

/// The solutions found, and whether they are all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// One expression for each, the easiest first. A count leaves this empty.
    pub solutions: Vec<Expr>,
    /// How many were found.
    pub count: u64,
    /// Whether there are no others: false if [`Listing::limit`] or the budget cut the list short.
    pub complete: bool,
    /// The budget's reason, if it cut the list short.
    pub stopped: Option<Stopped>,
}

impl Distinct {
    /// Whether two solutions count as one.
    pub fn same(self, a: &Expr, b: &Expr, budget: &Budget) -> Result<bool, Stopped> {
        if self == Distinct::Paths {
            return Ok(a == b);
        }
        let (mut forms, mut meter) = (Forms::new(budget), budget.meter());
        let mut key = |expr| self.key(forms.of(expr)?.id(), &mut forms, &mut meter);
        Ok(key(a)? == key(b)?)
    }

    /// What two solutions share if they count as one, given the form of either.
    fn key(self, form: FormId, forms: &mut Forms, meter: &mut Meter<'_>) -> Result<FormId, Stopped> {
        if self == Distinct::Ideas { forms.idea(form, meter) } else { Ok(form) }
    }

    /// What this means under `rules`. Without brackets nothing counts as wasted, so every form is an idea.
    fn under(self, rules: &Rules) -> Distinct {
        if self == Distinct::Ideas && !rules.brackets { Distinct::Forms } else { self }
    }

    /// The signs that a search must try to meet every such solution, if `needed` are enough to find one.
    pub(crate) fn signs(self, needed: Signs) -> Signs {
        if self == Distinct::Paths { Signs::Both } else { needed }
    }
}

/// Counts the solutions at the roots of one growing forest.
pub(crate) struct Tally {
    distinct: Distinct,
    forms: ForestForms,
    paths: Vec<u64>,
}

impl Tally {
    pub(crate) fn new(distinct: Distinct, budget: &Budget) -> Tally {
        Tally { distinct, forms: ForestForms::new(budget), paths: Vec::new() }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.forms.bytes()
    }

    /// The count, or `u64::MAX` if it is no less.
    pub(crate) fn count(&mut self, forest: &Forest, roots: &[Root], budget: &Budget) -> Result<u64, Stopped> {
        if self.distinct == Distinct::Paths {
            return Ok(forest.count_paths(roots, &mut self.paths));
        }
        let mut meter = budget.meter();
        let forms = self.forms.at(forest, roots, &mut meter)?.into_iter();
        let keys = forms.map(|(form, _)| self.distinct.key(form, &mut self.forms.forms, &mut meter));
        let mut keys = keys.collect::<Result<Vec<_>, _>>()?;
        keys.sort_unstable();
        keys.dedup();
        Ok(keys.len() as u64)
    }
}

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
    fn keep_easiest<F: Sync>(
        &mut self,
        found: &[(FormId, F)],
        make: impl Fn(&F) -> Expr + Sync,
    ) -> Result<(), Stopped> {
        let mut seen = FxHashSet::default();
        let sorted = easiest_first(self.puzzle, found, make, self.budget)?.into_iter();
        let kept = sorted.filter(|(key, _)| self.listing.distinct == Distinct::Paths || seen.insert(*key));
        self.expressions = kept.map(|(_, expr)| expr).collect();
        Ok(())
    }

    /// Takes solutions one at a time, from a search that shows each to a visitor.
    fn collect_each(
        &mut self,
        search: impl FnOnce(&mut dyn FnMut(&Expr) -> Flow) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let distinct = self.listing.distinct;
        let weighs = self.wants_expressions && self.puzzle.cards().len() <= MOST_CARDS_TO_WEIGH;
        let (mut forms, mut seen) = (Forms::new(self.budget), FxHashSet::default());
        let (mut meter, mut found) = (self.budget.meter(), Hoard::<Vec<_>>::new(self.budget));
        let puzzle = self.puzzle;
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
        outcome.and_then(|()| self.keep_easiest(&found, |solution| solution.tidy(puzzle.rules())))
    }

    fn collect_by_method(&mut self, method: Method) -> Result<(), Stopped> {
        let (puzzle, budget) = (self.puzzle, self.budget);
        let (method, twin) = match (method, self.listing.distinct) {
            // A table of subsets has no order of steps, so its paths are the tree's.
            (Method::Subset, Distinct::Paths) => (Method::Merge, TwinQuotient::Skip),
            (method, Distinct::Paths) => (method, TwinQuotient::Skip),
            (method, _) => (method, TwinQuotient::Keep),
        };
        self.collect_each(|visit| visit_solutions(method, puzzle, twin, Keep::All, budget, visit))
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
            self.collect_each(|visit| visit_all(found.iter(), visit))?;
            if !descent.is_cut_short || self.is_over_limit(self.count) {
                return Ok(());
            }
            enough = if self.listing.limit.is_some() { enough.saturating_mul(16) } else { usize::MAX };
        }
    }

    /// Samples the solutions of a hand that is too large to search in order.
    fn collect_guesses(&mut self) -> Result<(), Stopped> {
        let (puzzle, budget) = (self.puzzle, self.budget);
        let guesses = self.listing.limit.map_or(256, |limit| limit.saturating_mul(4).saturating_add(16));
        self.collect_each(|visit| {
            let (mut seen, mut repeats) = (FxHashSet::default(), 0);
            for seed in 0..guesses {
                let Some(guess) = search::guess(puzzle, 7, seed, budget)? else { break };
                let is_new = seen.insert(guess.tidy(puzzle.rules()));
                repeats = if is_new { 0 } else { repeats + 1 };
                if repeats == 16 || (is_new && visit(&guess)?.is_break()) {
                    break;
                }
            }
            Ok(())
        })
    }

    /// Takes the solutions of a forest that grew to `enough` trees, and says whether they are all.
    fn collect_forest(&mut self, enough: u64) -> Result<bool, Stopped> {
        let (puzzle, budget, distinct) = (self.puzzle, self.budget, self.listing.distinct);
        let (forest, roots) = meet::forest(puzzle, distinct.signs(meet::signs_for(puzzle)), enough, budget)?;
        let mut tally = Tally::new(distinct, budget);
        let count = tally.count(&forest, &roots, budget)?;
        if forest.truncated && count <= self.count {
            return Ok(false);
        }
        if self.wants_expressions && distinct == Distinct::Paths {
            let limit = self.listing.limit.filter(|_| puzzle.cards().len() > MOST_CARDS_TO_WEIGH);
            let most = limit.or(forest.truncated.then_some(enough)).unwrap_or(u64::MAX);
            let paths =
                forest.unfold(&roots, Unfold::Paths, usize::try_from(most).unwrap_or(usize::MAX), budget)?;
            self.keep_easiest(&Vec::from_iter(paths.into_iter().map(|path| (0, path))), |solution| {
                solution.tidy(puzzle.rules())
            })?;
        } else if self.wants_expressions {
            let mut meter = budget.meter();
            let mut found = tally.forms.at(&forest, &roots, &mut meter)?;
            for (key, _) in &mut found {
                *key = distinct.key(*key, &mut tally.forms.forms, &mut meter)?;
            }
            self.keep_easiest(&found, |&witness| tally.forms.expression(&forest, witness))?;
        }
        self.count = count;
        Ok(!forest.truncated)
    }

    /// Grows ever larger forests, so that a limit of either kind ends the search early with a result.
    fn collect_forests(&mut self) -> Result<(), Stopped> {
        if self.puzzle.cards().len() <= 6 {
            return self.collect_forest(u64::MAX).map(drop);
        }
        if self.puzzle.cards().len() > 10 {
            self.collect_guesses()?;
        }
        if self.count == 0 {
            let Some(first) = search::find(self.puzzle, self.budget)? else { return Ok(()) };
            self.take(&first);
        }
        let mut enough = self.listing.limit.map_or(1 << 12, |limit| limit.clamp(1, 1 << 12));
        while !self.is_over_limit(self.count) && !self.collect_forest(enough)? {
            let is_limited = self.listing.limit.is_some() || self.puzzle.cards().len() > 8;
            enough = if is_limited { enough.saturating_mul(8) } else { u64::MAX };
        }
        Ok(())
    }
}

fn collect(puzzle: &Puzzle, listing: &Listing, wants_expressions: bool, budget: &Budget) -> Solutions {
    let listing = &Listing { distinct: listing.distinct.under(puzzle.rules()), ..*listing };
    let mut collector =
        Collector { puzzle, listing, budget, wants_expressions, expressions: Vec::new(), count: 0 };
    // To show the easiest tree of each form, a small hand's trees are all looked at.
    let weighs = wants_expressions
        && puzzle.cards().len() <= MOST_CARDS_TO_WEIGH
        && listing.distinct != Distinct::Paths;
    let outcome = match (listing.method, Coverage::of(puzzle.rules())) {
        (Method::Auto, Coverage::Classic) if !weighs => collector.collect_forests(),
        (Method::Auto, Coverage::Classic) => collector.collect_by_method(Method::Auto),
        (Method::Auto, Coverage::Extended | Coverage::Unbracketed) if listing.distinct != Distinct::Paths => {
            collector.collect_descents()
        }
        (Method::Auto, _) => collector.collect_by_method(Method::Subset),
        (method, _) => collector.collect_by_method(method),
    };
    let complete = outcome.is_ok() && !collector.is_over_limit(collector.count) && collector.count < u64::MAX;
    let mut count = collector.count.min(listing.limit.unwrap_or(u64::MAX));
    if wants_expressions {
        count = count.min(collector.expressions.len() as u64);
        collector.expressions.truncate(count as usize);
        // A path is its order of steps, so it keeps its brackets.
        for solution in collector.expressions.iter_mut().filter(|_| listing.distinct != Distinct::Paths) {
            *solution = solution.flat(puzzle.rules());
        }
    }
    Solutions { solutions: collector.expressions, count, complete, stopped: outcome.err() }
}

/// Lists the different solutions.
///
/// ```
/// use make24::{Budget, Listing, Puzzle, Rules, solutions};
///
/// let puzzle = Puzzle::new([1, 1, 4, 6], 24, Rules::default())?;
/// assert_eq!(solutions(&puzzle, &Listing::default(), &Budget::default()).count, 1);
/// # Ok::<(), make24::PuzzleError>(())
/// ```
pub fn solutions(puzzle: &Puzzle, listing: &Listing, budget: &Budget) -> Solutions {
    collect(puzzle, listing, true, budget)
}

/// Counts the different solutions without keeping their expressions.
pub fn count_solutions(puzzle: &Puzzle, listing: &Listing, budget: &Budget) -> Solutions {
    collect(puzzle, listing, false, budget)
}
