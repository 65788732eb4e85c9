//! The rows of `targets` and `census`, and the searches that fill them.

use serde::{Serialize, Serializer};

use super::{JsonNumber, Terms};
use crate::core::{Budget, Expr, Game, Number, Puzzle, Stopped, Targets};
use crate::survey::{self, Census, CensusRow, TargetCount};

/// What `targets` is asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TargetsOptions {
    /// The targets to try.
    pub targets: Targets,
    /// Give a solution for each target that is made.
    pub solutions: bool,
    /// Find the lowest target out of reach too, counting from 1 whatever the range.
    pub first_missing: bool,
}

/// A target, and how to make it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Made {
    /// The target.
    pub target: JsonNumber,
    /// Its easiest solution.
    pub solution: Expr,
}

/// What one hand can and cannot make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TargetsRow {
    /// The cards, in the order given.
    pub cards: Vec<JsonNumber>,
    /// The targets asked about, written as `--targets` takes them.
    #[serde(serialize_with = "as_flag")]
    pub targets: Targets,
    /// The bound on digits that the search kept to, if the operators need one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_digits: Option<u32>,
    /// How many of them were settled, from the lowest up: all, unless a limit stopped the search.
    #[serde(skip)]
    pub checked_count: u64,
    /// How many of those can be made.
    pub reachable_count: u64,
    /// Those that cannot, ascending.
    pub missing: Vec<JsonNumber>,
    /// If it was asked for, the lowest target from 1 that cannot be made; `None` inside if a limit hid it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_missing: Option<Option<u64>>,
    /// If they were asked for, the targets that can be made, ascending, each with a solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<Made>>,
    /// Whether all that was asked for is here.
    pub complete: bool,
    /// The limit that stopped the search: `time`, `memory` or `cancelled`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stopped>,
}

fn as_flag<S: Serializer>(targets: &Targets, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(targets)
}

impl TargetsRow {
    /// Surveys `hand`, whose own target is ignored. A limit leaves in the row whatever was known by then.
    pub fn new(hand: &Puzzle, options: &TargetsOptions, budget: &Budget) -> TargetsRow {
        let (reach, solutions) = if options.solutions {
            survey::solve_targets(hand, &options.targets, budget)
        } else {
            (survey::targets(hand, &options.targets, budget), Vec::new())
        };
        let made = |solution: Expr| Made { target: JsonNumber(solution.value().clone()), solution };
        let mut row = TargetsRow {
            cards: JsonNumber::all(hand.cards()),
            targets: options.targets.clone(),
            max_digits: hand.rules().digit_limit(),
            checked_count: reach.reachable_count + reach.missing.len() as u64,
            reachable_count: reach.reachable_count,
            missing: reach.missing.into_iter().map(JsonNumber).collect(),
            first_missing: options.first_missing.then_some(None),
            solutions: options.solutions.then(|| solutions.into_iter().map(made).collect()),
            complete: false,
            stopped: None,
        };
        let found = row.find_first_missing(hand, budget);
        row.stopped = reach.stopped.or(found.err());
        row.complete = row.stopped.is_none();
        row
    }

    fn find_first_missing(&mut self, hand: &Puzzle, budget: &Budget) -> Result<(), Stopped> {
        let Some(first_missing) = &mut self.first_missing else { return Ok(()) };
        let known = self
            .missing
            .first()
            .filter(|_| *self.targets.first() == Number::ONE && !self.targets.has_choice());
        *first_missing = Some(match known.and_then(|target| target.0.to_i64()) {
            Some(target) => target.unsigned_abs(),
            None => survey::first_missing(hand, budget)?,
        });
        Ok(())
    }
}

/// One row of `targets --all`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ValueRow {
    /// A value that the hand makes.
    pub value: Number,
    /// How, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Expr>,
    /// The bound on digits that the search kept to, if the operators need one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_digits: Option<u32>,
}

/// A row for each value of `hand`, from the lowest up, or for those that are `among` some targets.
pub fn value_rows<'a>(
    hand: &Puzzle,
    among: Option<&'a Targets>,
    with_solutions: bool,
    budget: &Budget,
) -> Result<impl Iterator<Item = ValueRow> + use<'a>, Stopped> {
    let (values, max_digits) = (survey::values(hand, budget)?, hand.rules().digit_limit());
    Ok((0..values.len()).filter_map(move |place| {
        let value =
            Some(values.value(place)).filter(|value| among.is_none_or(|targets| targets.contains(value)))?;
        Some(ValueRow {
            value: value.clone(),
            solution: with_solutions.then(|| values.solution(place)),
            max_digits,
        })
    }))
}

/// What stands for the rows of `targets --all` if a limit stopped the search.
pub fn unknown_values(stopped: Stopped) -> impl Serialize {
    #[derive(Serialize)]
    struct Row {
        value: (),
        stopped: Stopped,
    }
    Row { value: (), stopped }
}

fn as_target_count<S: Serializer>(count: &TargetCount, out: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Row {
        target: JsonNumber,
        solvable_count: u64,
    }
    Row { target: JsonNumber(count.target.clone()), solvable_count: count.solvable_count }.serialize(out)
}

/// The totals of a census.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TotalsRow {
    /// The different hands.
    pub hand_count: u64,
    /// Hands times targets.
    pub puzzle_count: u64,
    /// The puzzles that have a solution.
    pub solvable_count: u64,
    /// Their solutions, if they were counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution_count: Option<u64>,
    /// The hands that make every target.
    pub perfect_hand_count: u64,
    /// The exact chance that a shuffled deck deals a solvable puzzle, if the deck can be shuffled.
    pub solvable_chance: Option<Number>,
    /// The targets, written as `--targets` takes them.
    #[serde(serialize_with = "as_flag")]
    pub targets: Targets,
    /// The bound on digits that the search kept to, if the operators need one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_digits: Option<u32>,
    /// The target that the fewest hands make; the lowest, if several tie.
    #[serde(serialize_with = "as_target_count")]
    pub hardest: TargetCount,
    /// The target that the most hands make; the lowest, if several tie.
    #[serde(serialize_with = "as_target_count")]
    pub easiest: TargetCount,
    /// For each target from the lowest up, the hands that make it.
    pub solvable_by_target: Vec<u64>,
}

impl TotalsRow {
    /// The row for `census`.
    pub fn new(census: &Census) -> TotalsRow {
        TotalsRow {
            hand_count: census.hand_count,
            puzzle_count: census.puzzle_count,
            solvable_count: census.solvable_count,
            solution_count: census.solution_count,
            perfect_hand_count: census.perfect_hand_count,
            solvable_chance: census.solvable_chance.clone(),
            targets: census.targets.clone(),
            max_digits: census.max_digits,
            hardest: census.hardest(),
            easiest: census.easiest(),
            solvable_by_target: census.solvable_by_target.clone(),
        }
    }
}

/// What stands for the totals of a census that a limit stopped. Its counts are null.
pub fn unknown_totals(stopped: Stopped) -> impl Serialize {
    #[derive(Serialize)]
    struct Row {
        hand_count: (),
        puzzle_count: (),
        solvable_count: (),
        complete: bool,
        stopped: Stopped,
    }
    Row { hand_count: (), puzzle_count: (), solvable_count: (), complete: false, stopped }
}

/// One puzzle of `census --list`. It borrows, since there may be millions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ListRow<'a> {
    /// The hand.
    #[serde(serialize_with = "as_given")]
    pub cards: &'a [Number],
    /// The target.
    pub target: JsonNumber,
    /// A choice of targets, and the bound on digits.
    #[serde(flatten)]
    pub terms: Terms,
    /// Whether it has a solution.
    pub solvable: bool,
    /// How many it has, if they were counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u64>,
    /// Left out unless solutions were asked for; then null for an unsolvable puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Option<&'a Expr>>,
}

fn as_given<S: Serializer>(cards: &[Number], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(cards.iter().cloned().map(JsonNumber))
}

impl<'a> ListRow<'a> {
    /// The row for `row`. `solutions` is [`CensusOptions::solutions`](survey::CensusOptions::solutions),
    /// so that every row of a list has the same fields.
    pub fn new(row: CensusRow<'a>, game: &Game, solutions: bool) -> ListRow<'a> {
        ListRow {
            cards: row.cards,
            target: JsonNumber(row.solution.map_or(row.target, Expr::value).clone()),
            terms: Terms::new(&game.targets, &game.rules),
            solvable: row.solvable,
            count: row.count,
            solution: solutions.then_some(row.solution),
        }
    }
}
