//! Help from the player's position that spoils no more than is asked.

use crate::budget::{Budget, Stopped};
use crate::expr::{Expr, Step};
use crate::number::Number;
use crate::position::{Move, Position};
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
    /// Join the numbers at these two places next. The lower place stands first.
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
    let remaining = position.remaining();
    let clue = match position.solution() {
        Some(won) => Some(Clue::Won(won.clone())),
        None if reveal == Reveal::Solvable => is_solvable(&remaining, budget)?.then_some(Clue::Solvable),
        None => {
            solve(&remaining, budget)?.map(|rest| disclose(position, &rest, reveal).unwrap_or(Clue::Solvable))
        }
    };
    let clue = clue.map_or_else(|| way_back(position.clone(), budget), Ok)?;
    Ok(Hint { left: remaining.cards().to_vec(), target: remaining.target().clone(), reveal, clue })
}

fn way_back(mut position: Position, budget: &Budget) -> Result<Clue, Stopped> {
    let mut undone = 0;
    while position.undo().is_some() {
        undone += 1;
        if is_solvable(&position.remaining(), budget)? {
            return Ok(Clue::DeadEnd(undone));
        }
    }
    Ok(Clue::Unsolvable)
}

/// As much as is asked of `rest`, a solution over the numbers left.
fn disclose(position: &Position, rest: &Expr, reveal: Reveal) -> Option<Clue> {
    let mut free: Vec<_> = position.numbers().iter().zip(position.slots()).collect();
    let mut slot_of = |card: &Number| {
        let at = free.iter().position(|(number, _)| number.value() == card)?;
        let passed = if position.puzzle().rules().keep_order { 0 } else { at };
        free.drain(passed..=at).next_back().map(|(_, &slot)| slot)
    };
    let slots: Vec<usize> = rest.cards().iter().map(&mut slot_of).collect::<Option<_>>()?;
    let mut end = position.clone();
    let plan: Vec<(Move, Step)> = end.play_expr(rest, &slots).ok()?.into_iter().zip(rest.steps()).collect();
    let (next, step) = plan.first()?.clone();
    Some(match reveal {
        Reveal::Solvable => Clue::Solvable,
        Reveal::LastStep => Clue::LastStep(plan.last()?.1.clone()),
        Reveal::Pair => Clue::Pair(next.left.min(next.right), next.left.max(next.right)),
        Reveal::NextStep => Clue::NextStep(next, step),
        Reveal::Solution => Clue::Solution(plan, end.solution()?.clone()),
    })
}
