//! Listing and counting the different solutions.

mod gather;
mod keys;
mod stream;
mod tally;

use std::ops::ControlFlow;

use self::tally::Sink;
pub(crate) use self::tally::Tally;
use super::Method;
use crate::core::expr::form::{FormId, Forms};
use crate::core::{Budget, Expr, Meter, Puzzle, Rules, Stopped};
use crate::search::meet::Signs;
use crate::search::{STEP_BYTES, is_classic};

/// Up to this many cards, a list is short enough to be sorted before any of it is shown.
const MOST_CARDS_TO_SORT: usize = 6;
/// Up to this many cards, it costs little to look for one more solution than the limit, and so to know if there is any.
const MOST_CARDS_TO_LOOK_PAST_LIMIT: usize = 8;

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
    /// One expression for each. Up to six cards the easiest come first. A count leaves this empty.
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

type Reader<'a> = &'a mut dyn FnMut(Expr) -> Result<(), Stopped>;

/// Counts solutions on their way to the reader, if there is one, and ends the search at the limit.
struct Outlet<'a> {
    reader: Option<Reader<'a>>,
    limit: Option<u64>,
    /// The count at which the search ends.
    enough: Option<u64>,
    count: u64,
    /// The number of the next solution. It is behind the count while a search goes over old ground.
    next: u64,
}

impl Outlet<'_> {
    fn is_enough(&self, count: u64) -> bool {
        self.enough.is_some_and(|enough| count >= enough)
    }
}

impl Sink for Outlet<'_> {
    fn wants_expressions(&self) -> bool {
        self.reader.is_some()
    }

    fn add_count(&mut self, count: u64) -> Result<(), Stopped> {
        self.next = self.next.saturating_add(count);
        self.count = self.count.max(self.next);
        if self.is_enough(self.count) { Err(Stopped::Cancelled) } else { Ok(()) }
    }

    fn add(&mut self, solution: Expr) -> Result<(), Stopped> {
        let is_due = self.next == self.count && self.limit.is_none_or(|limit| self.count < limit);
        if let Some(reader) = self.reader.as_mut().filter(|_| is_due) {
            reader(solution)?;
        }
        self.add_count(1)
    }
}

fn search(puzzle: &Puzzle, listing: &Listing, budget: &Budget, reader: Option<Reader<'_>>) -> Solutions {
    let listing = &Listing { distinct: listing.distinct.under(puzzle.rules()), ..*listing };
    let (size, limit) = (puzzle.cards().len(), listing.limit);
    let is_sorted = reader.is_some() && size <= MOST_CARDS_TO_SORT;
    let streams = listing.method == Method::Auto && is_classic(puzzle.rules()) && !is_sorted;
    let looks_past = !streams || size <= MOST_CARDS_TO_LOOK_PAST_LIMIT;
    let enough = limit.map(|limit| limit.saturating_add(looks_past.into()));
    let mut outlet =
        Outlet { reader: reader.map(|reader| reader as Reader<'_>), limit, enough, count: 0, next: 0 };
    let outcome = match streams {
        true => stream::stream(puzzle, listing.distinct, budget, &mut outlet),
        false => gather::gather(puzzle, listing, budget, &mut outlet),
    };
    Solutions {
        solutions: Vec::new(),
        count: outlet.count.min(limit.unwrap_or(u64::MAX)),
        complete: outcome.is_ok() && outlet.count < u64::MAX,
        stopped: outcome
            .err()
            .filter(|&reason| reason != Stopped::Cancelled || !outlet.is_enough(outlet.count)),
    }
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
    let (mut solutions, mut memory) = (Vec::new(), budget.reserve());
    let mut keep = |solution| {
        // The first is kept whatever the limit, since it shows that there is one.
        memory.grow(if solutions.is_empty() { 0 } else { puzzle.cards().len() * STEP_BYTES })?;
        solutions.push(solution);
        Ok(())
    };
    let outcome = search(puzzle, listing, budget, Some(&mut keep));
    Solutions { solutions, ..outcome }
}

/// As [`solutions`], but shows `reader` each one in turn, on the calling thread, and keeps none. From seven cards on,
/// the fast engine shows each soon after it is found. If `reader` breaks off, the search ends with
/// [`Stopped::Cancelled`].
///
/// ```
/// use std::ops::ControlFlow;
///
/// use make24::{Budget, Listing, Puzzle, Rules, stream_solutions};
///
/// let puzzle = Puzzle::new(1..=10, 100, Rules::default())?;
/// let mut found = None;
/// stream_solutions(&puzzle, &Listing::default(), &Budget::default(), |solution| {
///     found = Some(solution).filter(|solution| !solution.to_string().contains('-'));
///     if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
/// });
/// assert!(found.is_some());
/// # Ok::<(), make24::PuzzleError>(())
/// ```
pub fn stream_solutions(
    puzzle: &Puzzle,
    listing: &Listing,
    budget: &Budget,
    mut reader: impl FnMut(Expr) -> ControlFlow<()>,
) -> Solutions {
    let mut read = |solution| if reader(solution).is_break() { Err(Stopped::Cancelled) } else { Ok(()) };
    search(puzzle, listing, budget, Some(&mut read))
}

/// Counts the different solutions without keeping their expressions.
pub fn count_solutions(puzzle: &Puzzle, listing: &Listing, budget: &Budget) -> Solutions {
    search(puzzle, listing, budget, None)
}
