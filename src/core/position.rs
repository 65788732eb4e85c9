//! A game in progress: the numbers left, legal moves and undo.

use crate::core::expr::{Expr, Parts, Step};
use crate::core::operator::Op;
use crate::core::puzzle::Puzzle;
use crate::core::rules::{IllegalStep, Use};

/// Two of [`Position::numbers`], by their places, and the operator between them.
///
/// An operator on one number, such as `√`, names its place twice.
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
    /// It does not name two different numbers that are left, or for an operator on one number, that one twice.
    #[error("a move needs two different numbers")]
    NotTwoNumbers,
    /// The cards must keep their order, and it does not.
    #[error("the cards must keep their order")]
    Order,
    /// The rules forbid the step.
    #[error(transparent)]
    Step(#[from] IllegalStep),
}

/// The numbers left, and where each lies.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Spread {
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
    spread: Spread,
    /// Each step played, with the numbers before it.
    history: Vec<(Step, Spread)>,
}

impl Position {
    /// The position before any move.
    pub fn new(puzzle: Puzzle) -> Position {
        let numbers = puzzle.leaves();
        let slots = (0..numbers.len()).collect();
        Position { puzzle, spread: Spread { numbers, slots }, history: Vec::new() }
    }

    /// The puzzle as it was dealt.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The numbers left, each with the expression that made it.
    pub fn numbers(&self) -> &[Expr] {
        &self.spread.numbers
    }

    /// For each of the numbers left, the place of the card where it lies. A result lies where the
    /// number after its operator lay.
    pub fn slots(&self) -> &[usize] {
        &self.spread.slots
    }

    /// The steps played so far.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &Step> + DoubleEndedIterator {
        self.history.iter().map(|(step, _)| step)
    }

    /// The numbers left as a puzzle of their own.
    pub fn remaining(&self) -> Puzzle {
        self.puzzle.with_numbers(self.numbers())
    }

    /// The winning expression, if the game is won.
    pub fn solution(&self) -> Option<&Expr> {
        let may_end = self.numbers().len() == 1 || self.puzzle.rules().use_cards == Use::Any;
        self.numbers().iter().find(|number| may_end && self.puzzle.is_target(number.value()))
    }

    /// Whether the target is made, with every card that the rules demand.
    pub fn is_won(&self) -> bool {
        self.solution().is_some()
    }

    /// What a move would give.
    pub fn result_of(&self, Move { left, op, right }: Move) -> Result<Expr, IllegalMove> {
        let rules = self.puzzle.rules();
        let (Some(first), Some(second), true) =
            (self.numbers().get(left), self.numbers().get(right), (left == right) == op.is_unary())
        else {
            return Err(IllegalMove::NotTwoNumbers);
        };
        if rules.keep_order
            && left != right
            && (right < left || rules.use_cards == Use::All && right != left + 1)
        {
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
        let step = Step::new(&self.numbers()[left], op, &self.numbers()[right], &result);
        self.history.push((step, self.spread.clone()));
        let gone = if self.puzzle.rules().keep_order || left == right { left..right } else { left..left + 1 };
        self.spread.numbers[right] = result;
        self.spread.numbers.drain(gone.clone());
        self.spread.slots.drain(gone.clone());
        Ok(if left < right { right - gone.len() } else { right })
    }

    /// Takes the last step back, if there is one.
    pub fn undo(&mut self) -> Option<Step> {
        let (step, spread) = self.history.pop()?;
        self.spread = spread;
        Some(step)
    }

    /// Plays every step of `expr`, whose cards stand for the numbers in `slots`, and gives the moves.
    pub(crate) fn play_expr(&mut self, expr: &Expr, slots: &[usize]) -> Result<Vec<Move>, IllegalMove> {
        let mut moves = Vec::new();
        self.play_part(expr, &mut slots.iter().copied(), &mut moves)?;
        Ok(moves)
    }

    /// Plays one part of an expression, and gives the slot of its result.
    fn play_part(
        &mut self,
        part: &Expr,
        slots: &mut dyn Iterator<Item = usize>,
        moves: &mut Vec<Move>,
    ) -> Result<usize, IllegalMove> {
        match part.parts() {
            Parts::Card => slots.next().ok_or(IllegalMove::NotTwoNumbers),
            Parts::Unary(op, operand) => {
                let slot = self.play_part(operand, slots, moves)?;
                self.play_slots(slot, op, slot, moves)
            }
            Parts::Binary(op, left, right) => {
                let (left, right) =
                    (self.play_part(left, slots, moves)?, self.play_part(right, slots, moves)?);
                self.play_slots(left, op, right, moves)
            }
            Parts::Digits(digits) => {
                let mut written = None;
                for (at, _) in digits.match_indices(|digit: char| digit.is_ascii_digit()) {
                    let mut slot = slots.next().ok_or(IllegalMove::NotTwoNumbers)?;
                    if digits[..at].ends_with('.') {
                        slot = self.play_slots(
                            slot,
                            if digits.ends_with('~') { Op::Recurring } else { Op::Point },
                            slot,
                            moves,
                        )?;
                    }
                    written = Some(
                        written.map_or(Ok(slot), |before| self.play_slots(before, Op::Join, slot, moves))?,
                    );
                }
                written.ok_or(IllegalMove::NotTwoNumbers)
            }
        }
    }

    fn play_slots(
        &mut self,
        left: usize,
        op: Op,
        right: usize,
        moves: &mut Vec<Move>,
    ) -> Result<usize, IllegalMove> {
        let place =
            |slot| self.slots().iter().position(|&held| held == slot).ok_or(IllegalMove::NotTwoNumbers);
        let played = Move { left: place(left)?, op, right: place(right)? };
        moves.push(played);
        self.play(played).map(|result| self.slots()[result])
    }
}
