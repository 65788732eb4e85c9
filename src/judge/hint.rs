//! Help from the player's position that spoils no more than is asked.

use rustc_hash::FxHashSet;

use crate::core::{Budget, Expr, Move, Number, Op, Parts, Position, Step, Stopped, Targets};
use crate::solve::{is_solvable, solve};

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reveal {
    /// Whether it can still be done.
    #[default]
    Solvable = 1,
    /// The last step.
    LastStep,
    /// Which two numbers to join next.
    Pair,
    /// The next step.
    NextStep,
    /// Everything.
    Solution,
}

impl Reveal {
    /// The one with this number, if it is 1 to 5.
    pub fn from_number(number: u8) -> Option<Reveal> {
        use Reveal::*;
        [Solvable, LastStep, Pair, NextStep, Solution].into_iter().find(|reveal| reveal.number() == number)
    }

    /// 1 to 5.
    pub fn number(self) -> u8 {
        self as u8
    }

    /// The one after this, up to the last.
    #[must_use]
    pub fn next(self) -> Reveal {
        Reveal::from_number(self.number() + 1).unwrap_or(self)
    }
}

/// What a hint says. Places are those of [`Position::numbers`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clue {
    /// The target is already made.
    Won(Expr),
    /// The puzzle had no solution from the start.
    Unsolvable,
    /// It cannot be done from here, but can once this many steps are taken back.
    DeadEnd(usize),
    /// It can still be done.
    Solvable,
    /// A solution ends with this step.
    LastStep(Step),
    /// Join the numbers at these two places next. The lower place stands first. An operator on one number
    /// has its place twice.
    Pair(usize, usize),
    /// Play this next.
    NextStep(Move, Step),
    /// Play these in turn, and they make this expression of the cards.
    Solution(Vec<(Move, Step)>, Expr),
}

/// A hint, with the position that it is for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The numbers left.
    pub left: Vec<Number>,
    /// The target.
    pub target: Number,
    /// The target, with any others that win as well.
    pub targets: Targets,
    /// The bound on digits that the search kept to, if the operators need one.
    pub max_digits: Option<u32>,
    /// How much was asked for.
    pub reveal: Reveal,
    /// What it says.
    pub clue: Clue,
}

impl Hint {
    /// Whether the target can still be made.
    pub fn is_solvable(&self) -> bool {
        !matches!(self.clue, Clue::Unsolvable | Clue::DeadEnd(_))
    }
}

/// A hint for `position`. All levels speak of the same solution, the easiest.
pub fn hint(position: &Position, reveal: Reveal, budget: &Budget) -> Result<Hint, Stopped> {
    let clue = match position.solution() {
        Some(won) => Some(Clue::Won(won.clone())),
        None if reveal == Reveal::Solvable => can_be_won(position, budget)?.then_some(Clue::Solvable),
        None => first_with_more_digits(
            position,
            &mut FxHashSet::default(),
            budget,
            &|extended, moves| {
                let rest = solve(&extended.remaining(), budget)?;
                Ok(rest.map(|rest| disclose(extended, moves, &rest, reveal).unwrap_or(Clue::Solvable)))
            },
            &mut Vec::new(),
        )?,
    };
    let clue = clue.map_or_else(|| way_back(position.clone(), budget), Ok)?;
    let left = position.numbers().iter().map(|number| number.value().clone()).collect();
    let (puzzle, max_digits) = (position.puzzle(), position.puzzle().rules().digit_limit());
    Ok(Hint { left, target: puzzle.target().clone(), targets: puzzle.choice(), max_digits, reveal, clue })
}

fn can_be_won(position: &Position, budget: &Budget) -> Result<bool, Stopped> {
    let ask = |extended: &Position, _: &[Move]| Ok(is_solvable(&extended.remaining(), budget)?.then_some(()));
    Ok(first_with_more_digits(position, &mut FxHashSet::default(), budget, &ask, &mut Vec::new())?.is_some())
}

type Question<'a, T> = &'a dyn Fn(&Position, &[Move]) -> Result<Option<T>, Stopped>;

/// The first answer to `ask`, for `position` or for one that more digits lead to by `moves`.
/// A search takes `44` as finished, though its player may be on the way to `444`.
fn first_with_more_digits<T>(
    position: &Position,
    seen: &mut FxHashSet<Vec<Expr>>,
    budget: &Budget,
    ask: Question<'_, T>,
    moves: &mut Vec<Move>,
) -> Result<Option<T>, Stopped> {
    let mut found = ask(position, moves)?;
    if !position.numbers().iter().any(|number| matches!(number.parts(), Parts::Digits(_))) {
        return Ok(found);
    }
    for played in
        position.legal_moves().into_iter().filter(|played| matches!(played.op, Op::Join | Op::Point))
    {
        let mut extended = position.clone();
        if found.is_none() && extended.play(played).is_ok() && seen.insert(extended.numbers().to_vec()) {
            budget.check()?;
            moves.push(played);
            found = first_with_more_digits(&extended, seen, budget, ask, moves)?;
            moves.pop();
        }
    }
    Ok(found)
}

fn way_back(mut position: Position, budget: &Budget) -> Result<Clue, Stopped> {
    let mut undone = 0;
    while position.undo().is_some() {
        undone += 1;
        if can_be_won(&position, budget)? {
            return Ok(Clue::DeadEnd(undone));
        }
    }
    Ok(Clue::Unsolvable)
}

/// As much as is asked of the moves `before`, which led to `position`, and of `rest`, a solution from there.
fn disclose(position: &Position, before: &[Move], rest: &Expr, reveal: Reveal) -> Option<Clue> {
    let (cards, keep_order) = (position.remaining().leaves(), position.puzzle().rules().keep_order);
    let mut free: Vec<_> = cards.iter().zip(position.slots()).collect();
    let mut slot_of = |leaf: &Expr| {
        let at = free.iter().position(|(card, _)| *card == leaf)?;
        free.drain(if keep_order { 0 } else { at }..=at).next_back().map(|(_, &slot)| slot)
    };
    let slots: Vec<usize> = rest.leaves().iter().map(&mut slot_of).collect::<Option<_>>()?;
    let mut end = position.clone();
    let moves = [before, &end.play_expr(rest, &slots).ok()?].concat();
    let steps = end.steps().skip(end.steps().len() - moves.len()).cloned();
    let plan: Vec<(Move, Step)> = moves.into_iter().zip(steps).collect();
    Clue::of(plan, end.solution()?, reveal)
}

impl Clue {
    /// As much as `reveal` gives away of `plan`, the moves that make `solution`. `None` if there are none.
    pub fn of(plan: Vec<(Move, Step)>, solution: &Expr, reveal: Reveal) -> Option<Clue> {
        let (next, step) = plan.first()?.clone();
        Some(match reveal {
            Reveal::Solvable => Clue::Solvable,
            Reveal::LastStep => Clue::LastStep(plan.last()?.1.clone()),
            Reveal::Pair => Clue::Pair(next.left.min(next.right), next.left.max(next.right)),
            Reveal::NextStep => Clue::NextStep(next, step),
            Reveal::Solution => Clue::Solution(plan, solution.clone()),
        })
    }
}
