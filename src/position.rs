//! A game in progress: the numbers left, legal moves and undo.

use crate::expr::{Expr, Step};
use crate::puzzle::Puzzle;
use crate::rules::{IllegalStep, Op, Use};

/// Two of [`Position::numbers`], by their places, and the operator between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The place of the number before the operator.
    pub left: usize,
    /// The operator.
    pub op: Op,
    /// The place of the number after the operator.
    pub right: usize,
}

impl Move {
    /// The move `left op right`.
    pub fn new(left: usize, op: Op, right: usize) -> Move {
        Move { left, op, right }
    }
}

/// Why a move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// It does not name two different numbers that are left.
    #[error("a move needs two different numbers")]
    NotTwoNumbers,
    /// The cards must keep their order, and it does not.
    #[error("the cards must keep their order")]
    Order,
    /// The rules forbid the step.
    #[error(transparent)]
    Step(#[from] IllegalStep),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Table {
    numbers: Vec<Expr>,
    slots: Vec<usize>,
}

/// A puzzle with some moves played.
///
/// ```
/// use make24::position::{Move, Position};
/// use make24::{Op, Puzzle, Rules};
///
/// let mut position = Position::new(Puzzle::new([4, 6], 24, Rules::default())?);
/// position.play(Move::new(0, Op::Mul, 1))?;
/// assert_eq!(position.solution().map(|won| won.to_string()), Some("4*6".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    puzzle: Puzzle,
    table: Table,
    /// Each step played, with the table before it.
    history: Vec<(Step, Table)>,
}

impl Position {
    /// The position before any move.
    pub fn new(puzzle: Puzzle) -> Position {
        let numbers: Vec<Expr> = puzzle.cards().iter().cloned().map(Expr::card).collect();
        let slots = (0..numbers.len()).collect();
        Position { puzzle, table: Table { numbers, slots }, history: Vec::new() }
    }

    /// The puzzle as it was dealt.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The numbers left, each with the expression that made it.
    pub fn numbers(&self) -> &[Expr] {
        &self.table.numbers
    }

    /// For each of the numbers left, the place of the card where it lies. A result lies where the
    /// number after its operator lay.
    pub fn slots(&self) -> &[usize] {
        &self.table.slots
    }

    /// The steps played so far.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &Step> + DoubleEndedIterator {
        self.history.iter().map(|(step, _)| step)
    }

    /// The numbers left as a puzzle of their own.
    pub fn remaining(&self) -> Puzzle {
        let values = self.numbers().iter().map(|number| number.value().clone());
        Puzzle::new(values, self.puzzle.target().clone(), *self.puzzle.rules())
            .unwrap_or_else(|_| self.puzzle.clone())
    }

    /// The winning expression, if the game is won.
    pub fn solution(&self) -> Option<&Expr> {
        let may_end = self.numbers().len() == 1 || self.puzzle.rules().use_cards == Use::Any;
        self.numbers().iter().find(|number| may_end && number.value() == self.puzzle.target())
    }

    /// Whether the target is made, with every card that the rules demand.
    pub fn is_won(&self) -> bool {
        self.solution().is_some()
    }

    /// What a move would give.
    pub fn result_of(&self, Move { left, op, right }: Move) -> Result<Expr, IllegalMove> {
        let rules = self.puzzle.rules();
        let (Some(first), Some(second), true) =
            (self.numbers().get(left), self.numbers().get(right), left != right)
        else {
            return Err(IllegalMove::NotTwoNumbers);
        };
        if rules.keep_order && (right < left || rules.use_cards == Use::All && right != left + 1) {
            return Err(IllegalMove::Order);
        }
        Ok(Expr::join(rules, op, first, second)?)
    }

    /// Every move that can be played.
    pub fn legal_moves(&self) -> Vec<Move> {
        let places = || 0..self.numbers().len();
        let pairs = places().flat_map(|left| places().map(move |right| (left, right)));
        let moves = pairs
            .flat_map(|(left, right)| self.puzzle.rules().ops.iter().map(move |op| Move { left, op, right }));
        moves.filter(|&played| self.result_of(played).is_ok()).collect()
    }

    /// Plays a move and gives the place of its result. An illegal move changes nothing.
    ///
    /// Where the order is kept and any cards may be used, the numbers that a move reaches over are
    /// given up.
    pub fn play(&mut self, played: Move) -> Result<usize, IllegalMove> {
        let result = self.result_of(played)?;
        let Move { left, op, right } = played;
        let value = |place: usize| self.numbers()[place].value().clone();
        let step = Step { left: value(left), op, right: value(right), result: result.value().clone() };
        self.history.push((step, self.table.clone()));
        let gone = if self.puzzle.rules().keep_order { left..right } else { left..left + 1 };
        self.table.numbers[right] = result;
        self.table.numbers.drain(gone.clone());
        self.table.slots.drain(gone.clone());
        Ok(if left < right { right - gone.len() } else { right })
    }

    /// Takes the last step back, if there is one.
    pub fn undo(&mut self) -> Option<Step> {
        let (step, table) = self.history.pop()?;
        self.table = table;
        Some(step)
    }

    /// Plays every step of `expr`, whose cards stand for the numbers in `slots`, and gives the moves.
    pub(crate) fn play_expr(&mut self, expr: &Expr, slots: &[usize]) -> Result<Vec<Move>, IllegalMove> {
        let (mut parts, mut slots) = (Vec::new(), slots.iter().copied());
        expr.visit(&mut |part| parts.push(part.last_step().map(|(op, ..)| op)));
        let (mut waiting, mut moves) = (Vec::new(), Vec::new());
        for part in parts {
            let Some(op) = part else {
                waiting.extend(slots.next());
                continue;
            };
            let mut place = || {
                let slot = waiting.pop();
                self.slots().iter().position(|&held| Some(held) == slot).ok_or(IllegalMove::NotTwoNumbers)
            };
            let (right, left) = (place()?, place()?);
            moves.push(Move { left, op, right });
            let result = self.play(Move { left, op, right })?;
            waiting.push(self.slots()[result]);
        }
        Ok(moves)
    }
}
