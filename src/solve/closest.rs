//! The result nearest a target.

use super::{Method, improve, solve};
use crate::core::{Budget, Expr, Intermediates, Number, Op, Ops, Puzzle, Stopped};
use crate::search::meet::{self, Engine, Next, Signs, Want};
use crate::search::{MOST_CARDS_TO_WEIGH, can_narrow, guess, is_classic, visit_values};

/// How many neighbouring integers to try one by one. Each costs about a twentieth of a full search.
const NEIGHBOURS: i64 = 8;

/// A solution for the nearest of the integers round the target that has one.
fn solve_a_neighbour(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    let target = puzzle.target();
    let around = (-NEIGHBOURS..=NEIGHBOURS).map(|offset| &target.floor() + &offset.into());
    let mut neighbours: Vec<Number> = around.filter(|value| value != target).collect();
    neighbours.sort_unstable_by_key(|value| ((value - target).abs(), value.clone()));
    neighbours.truncate(NEIGHBOURS as usize);
    // Smaller hands are weighed, larger ones guessed at and some narrowed, so only these gain by sharing tables.
    if !(MOST_CARDS_TO_WEIGH + 1..=8).contains(&puzzle.cards().len())
        || !is_classic(puzzle.rules())
        || can_narrow(puzzle)
    {
        return neighbours
            .into_iter()
            .find_map(|value| solve(&puzzle.with_target(value), budget).transpose())
            .transpose();
    }
    let (mut engine, hand) =
        Engine::for_puzzle(puzzle, Signs::needed(puzzle.rules(), puzzle.cards().iter().chain(&neighbours)));
    let want = Want { expression: true, next: Next::SameCards };
    let found = engine.run(|tables| {
        neighbours
            .iter()
            .find_map(|value| tables.aimed_at(value).find(&hand, want, budget).transpose())
            .transpose()
    })?;
    let Some(first) = found.and_then(|found| found.0) else { return Ok(None) };
    Ok(improve(Method::Auto, puzzle, &first, budget)?.map(|near| near.flat(puzzle.rules())))
}

/// The expression whose value is nearest the target, the lower of two that tie, with as few
/// cards as the rules allow. It is `None` if the cards form no legal expression at all.
pub fn closest(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    solve(puzzle, budget)?.map_or_else(|| nearest_miss(puzzle, budget), |exact| Ok(Some(exact)))
}

/// As [`closest`], for a puzzle that is known to have no solution.
fn nearest_miss(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    let (target, rules) = (puzzle.target(), puzzle.rules());
    if puzzle.has_choice() {
        let nearest = puzzle.targets().map(|target| nearest_miss(&puzzle.with_target(target), budget));
        return Ok(nearest
            .collect::<Result<Vec<_>, _>>()?
            .into_iter()
            .flatten()
            .min_by_key(|near| puzzle.distance(near.value())));
    }
    let only_integers = rules.intermediates != Intermediates::Fractions
        && !rules.ops.meet(Ops::from_iter([Op::Point, Op::Recurring]))
        && puzzle.cards().iter().all(Number::is_integer);
    if only_integers && let Some(near) = solve_a_neighbour(puzzle, budget)? {
        return Ok(Some(near));
    }
    if !is_classic(rules) {
        return nearest_of_all(puzzle, budget)?
            .map_or(Ok(None), |value| solve(&puzzle.with_target(value), budget));
    }
    // Around a target of zero, a negative value wins its tie with the positive one.
    let signs = if target.is_zero() { Signs::Both } else { meet::signs_for(puzzle) };
    let (mut engine, hand) = Engine::for_puzzle(puzzle, signs);
    match engine.run(|tables| tables.nearest(&hand, budget))? {
        Some(value) => solve(&puzzle.with_target(value), budget),
        None => Ok(None),
    }
}

/// Other operators keep no order among the values of a part, so every value of the hand is looked at.
fn nearest_of_all(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Number>, Stopped> {
    let (target, mut below, mut above) = (puzzle.target(), None::<Number>, None::<Number>);
    visit_values(puzzle, budget, |value| {
        if value < target && below.as_ref().is_none_or(|below| value > below) {
            below = Some(value.clone());
        } else if value >= target && above.as_ref().is_none_or(|above| value < above) {
            above = Some(value.clone());
        }
    })?;
    Ok(below.into_iter().chain(above).min_by_key(|value| puzzle.distance(value)))
}

/// The search for the closest result, with something to show if a limit stops it.
///
/// It joins cards until few numbers are left and finds the closest result of those, then again with
/// one number more. Each round costs many times the last, so together they add little to the full search.
pub(crate) struct Approach<'a> {
    puzzle: &'a Puzzle,
    /// The nearest so far, which nothing proves to be the closest.
    best: Option<Expr>,
    /// How many numbers the next round keeps.
    next_size: usize,
}

impl<'a> Approach<'a> {
    /// A round that keeps this many numbers is too short to need a limit.
    const INSTANT: usize = 4;
    /// One that keeps this many takes about a tenth of a second.
    const QUICK: usize = 7;
    /// A smaller hand is searched through in about that time.
    const LEAST_CARDS: usize = 8;

    pub(crate) fn new(puzzle: &'a Puzzle) -> Approach<'a> {
        Approach { puzzle, best: None, next_size: Self::INSTANT + 1 }
    }

    /// The quick rounds, for before the search for an exact solution, which may take all the time.
    pub(crate) fn start(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let count = self.puzzle.cards().len();
        if count < Self::LEAST_CARDS
            || !is_classic(self.puzzle.rules())
            || guess(self.puzzle, Self::QUICK - 1, 0, budget)?.is_some()
        {
            return Ok(());
        }
        self.rounds_up_to(Self::QUICK.min(count - 3), budget)
    }

    /// The closest result of a puzzle that is known to have no solution.
    pub(crate) fn finish(&mut self, budget: &Budget) -> Result<Option<Expr>, Stopped> {
        if let count @ Self::LEAST_CARDS.. = self.puzzle.cards().len() {
            self.rounds_up_to(count - 1, budget)?;
        }
        nearest_miss(self.puzzle, budget)
    }

    /// The nearest result found, however early a limit came.
    pub(crate) fn best(&mut self) -> Option<Expr> {
        if self.best.is_none() {
            self.round(Self::INSTANT, &Budget::default()).ok()?;
        }
        self.best.clone()
    }

    fn rounds_up_to(&mut self, size: usize, budget: &Budget) -> Result<(), Stopped> {
        while self.next_size <= size
            && self.best.as_ref().is_none_or(|best| !self.puzzle.is_target(best.value()))
        {
            self.round(self.next_size, budget)?;
            self.next_size += 1;
        }
        Ok(())
    }

    fn round(&mut self, size: usize, budget: &Budget) -> Result<(), Stopped> {
        let rules = self.puzzle.rules();
        let Some(mut numbers) = joined(self.puzzle, size) else { return Ok(()) };
        // A round is only a stopgap, and more operators would make even the smallest slow.
        let smaller = self.puzzle.with_numbers(&numbers).with_rules(rules.basic());
        let found = closest(&smaller, budget)?.and_then(|found| found.expand(&mut numbers, rules));
        let candidates = self.best.take().into_iter().chain(found.map(|found| found.tidy(rules)));
        self.best = candidates.min_by_key(|near| (self.puzzle.distance(near.value()), near.value().clone()));
        Ok(())
    }
}

/// The cards joined into `size` numbers, whose product stays a little above the target if it can.
fn joined(puzzle: &Puzzle, size: usize) -> Option<Vec<Expr>> {
    let rules = puzzle.rules();
    let digits = |value: &Number| libm::log10(value.to_f64().abs().max(1.0));
    let mut numbers = puzzle.sorted().leaves();
    while numbers.len() > size {
        if !rules.keep_order {
            numbers.sort_by_key(|number| std::cmp::Reverse(number.value().abs()));
        }
        let (right, left) = (numbers.pop()?, numbers.pop()?);
        let others: f64 = numbers.iter().map(|number| digits(number.value())).sum();
        let ideal = digits(puzzle.target()) + 1.0 - others;
        let results = rules.basic().ops.iter().filter_map(|op| {
            let result = Expr::join(rules, op, &left, &right).ok()?;
            Some(((!op.commutes(), (digits(result.value()) - ideal).abs().to_bits()), result))
        });
        numbers.push(results.min_by_key(|(awkwardness, _)| *awkwardness)?.1);
    }
    Some(numbers)
}
