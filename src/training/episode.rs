//! One puzzle, played turn by turn.
//!
//! A turn is first read as an [`Action`], which changes nothing and may need a search. Then it is applied.

use crate::core::{Budget, Fixity, Move, Number, Op, Ops, Position, Puzzle, Step, Use};
use crate::judge::{AnswerForm, Fault, Judgement, MAX_ANSWER_BYTES, Verdict, check, play_steps};
use crate::search::is_classic;
use crate::syntax::answer::Reply;
use crate::syntax::value::read_ops;

const USUAL_TRIES: usize = 3;
const USUAL_TURNS_PER_CARD: usize = 5;

/// What a turn is.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    /// One move, or taking one back.
    Moves,
    /// A whole answer.
    Answers,
}

/// How an episode is played. The keywords of the same names say what the fields mean.
#[derive(Clone, Copy, Debug, Default)]
#[expect(missing_docs)]
pub struct EpisodeOptions {
    pub mode: Option<Mode>,
    pub max_turns: Option<usize>,
}

/// What a turn asks for.
pub enum Action {
    /// A legal move.
    Move(Move),
    /// To go on to this position.
    Reach(Box<Position>),
    /// To take the last move back.
    Undo,
    /// To have this stand as the answer to the whole puzzle.
    Answer(Box<Judgement>),
    /// What is no legal move.
    Illegal(Fault),
    /// More moves than one.
    SeveralMoves,
}

/// What came of a turn.
pub enum Outcome {
    /// So many steps were played. There are several in a move such as `√4 + 3`.
    Played(usize),
    /// These steps were taken back, perhaps none.
    Undid(Vec<Step>),
    /// A whole answer was judged.
    Judged(Box<Judgement>),
    /// The move is not legal.
    Illegal(Fault),
    /// There were more moves than one, and none was played.
    SeveralMoves,
    /// The episode had already ended.
    TooLate,
}

/// A puzzle with the turns taken so far.
pub struct Episode {
    position: Position,
    pub(crate) mode: Mode,
    pub(crate) max_turns: usize,
    turns: usize,
    /// How many steps each move that stands took.
    moves: Vec<usize>,
    /// Whether it was won, once it is decided.
    result: Option<bool>,
}

/// The text of the move that applies `op`, a sign or a name, to `first` and perhaps `second`.
pub fn move_text(first: &str, op: &str, second: &str) -> String {
    let (first, second) = (first.trim(), second.trim());
    let side = |number: &str| match number.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        true => number.to_owned(),
        false => format!("({number})"),
    };
    let named: Vec<Op> = read_ops(op).into_iter().flat_map(Ops::iter).collect();
    match named[..] {
        [Op::Sub | Op::Neg] if second.is_empty() => format!("-({first})"),
        [Op::Join] => format!("{first}{second}"),
        [Op::Point] if second.is_empty() => format!(".{first}"),
        [Op::Recurring] if second.is_empty() => format!(".{first}~"),
        [op] if !op.is_unary() => format!("{} {} {}", side(first), op.ascii(), side(second)),
        [op] if second.is_empty() && op.row().fixity == Fixity::Prefix => format!("{}({first})", op.ascii()),
        [op] if second.is_empty() => format!("{}{}", side(first), op.ascii()),
        _ => format!("{} {op} {}", side(first), side(second)),
    }
}

/// What the last mark of a reply holds, or else its words without its reasoning.
fn own_words(text: &str) -> &str {
    let reply = Reply::of(text);
    &text[reply.marks.last().map_or(reply.last_part, |mark| mark.content.clone())]
}

fn is_undo(words: &str) -> bool {
    let last_line = words.trim_end().lines().next_back().unwrap_or_default();
    let word = last_line.trim_matches(|letter: char| !letter.is_alphanumeric());
    word.eq_ignore_ascii_case("undo") || word == "撤销"
}

impl Episode {
    /// The episode before any turn.
    pub fn new(puzzle: Puzzle, options: EpisodeOptions) -> Episode {
        let mode = options.mode.unwrap_or(Mode::Moves);
        let max_turns = options.max_turns.unwrap_or(match mode {
            Mode::Moves => USUAL_TURNS_PER_CARD * puzzle.cards().len(),
            Mode::Answers => USUAL_TRIES,
        });
        Episode {
            position: Position::new(puzzle),
            mode,
            max_turns,
            turns: 0,
            moves: Vec::new(),
            result: None,
        }
    }

    /// The puzzle, with the moves that stand.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The numbers left: sorted, unless the rules keep their order.
    pub fn left(&self) -> smallvec::SmallVec<[&Number; 8]> {
        let mut left: smallvec::SmallVec<_> = self.position.numbers().iter().map(|it| it.value()).collect();
        if !self.position.puzzle().rules().keep_order {
            left.sort_unstable();
        }
        left
    }

    /// How many turns have been taken.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// Whether the puzzle was solved, or rightly said to have no solution.
    pub fn is_won(&self) -> bool {
        self.result == Some(true)
    }

    /// Whether it is won, or lost by a claim that there is no solution.
    pub fn is_terminated(&self) -> bool {
        self.result.is_some()
    }

    /// Whether the turns ran out before that.
    pub fn is_truncated(&self) -> bool {
        self.result.is_none() && self.turns == self.max_turns
    }

    /// A legal move written as `4 + 8` or `4+8=12`. Most turns are such, and need no more reading.
    fn plain_move(&self, text: &str) -> Option<Move> {
        let rules = self.position.puzzle().rules();
        if !is_classic(rules) || rules.keep_order || text.len() > 64 {
            return None;
        }
        let whole = |digits: &str| {
            let digits = digits.trim_ascii();
            let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
            digits.parse::<i64>().ok().filter(|_| is_plain).map(Number::from)
        };
        let (work, stated) = text.split_once('=').map_or((text, None), |(work, rest)| (work, Some(rest)));
        let at = work.bytes().position(|byte| b"+-*/".contains(&byte))?;
        let op = Op::BASIC.into_iter().find(|op| op.ascii().as_bytes()[0] == work.as_bytes()[at])?;
        let (first, second) = (whole(&work[..at])?, whole(&work[at + 1..])?);
        let result = rules.apply(op, &first, &second).ok()?;
        if stated.is_some_and(|stated| whole(stated) != Some(result)) {
            return None;
        }
        let numbers = self.position.numbers();
        let left = numbers.iter().position(|number| *number.value() == first)?;
        let right = (0..numbers.len()).find(|&place| place != left && *numbers[place].value() == second)?;
        Some(Move::new(left, op, right))
    }

    /// `text` as an answer to the whole puzzle. The budget is spent only on a claim that there is no solution.
    pub fn read_answer(&self, text: &str, budget: &Budget) -> Action {
        Action::Answer(Box::new(check(self.position.puzzle(), text, budget)))
    }

    /// `text` as a turn. Whatever wins is taken, even if it is more than one move.
    pub fn read(&self, text: &str, budget: &Budget) -> Action {
        if self.mode == Mode::Answers || text.len() > MAX_ANSWER_BYTES {
            return self.read_answer(text, budget);
        }
        if let Some(played) = self.plain_move(text) {
            return Action::Move(played);
        }
        let words = own_words(text);
        if let Some(played) = self.plain_move(words) {
            return Action::Move(played);
        }
        if is_undo(words) {
            return Action::Undo;
        }
        let whole = Box::new(check(self.position.puzzle(), text, budget));
        if whole.is_correct() || whole.form == Some(AnswerForm::NoSolution) {
            return Action::Answer(whole);
        }
        let uses_all = self.position.puzzle().rules().use_cards == Use::All;
        match play_steps(&self.position, words) {
            Ok(next) if next.is_won() || self.is_one_move_from(&next) => Action::Reach(Box::new(next)),
            // It has the right cards, so it is a try at the whole puzzle.
            _ if uses_all && whole.verdict() > Verdict::MissingCards => Action::Answer(whole),
            Ok(_) => Action::SeveralMoves,
            Err(fault) => Action::Illegal(fault),
        }
    }

    /// Digits written together and operators on one number are part of a move.
    fn is_one_move_from(&self, next: &Position) -> bool {
        let steps = || next.steps().skip(self.position.steps().len());
        steps().next().is_some() && steps().filter(|step| Ops::BINARY.contains(step.op)).count() <= 1
    }

    /// Takes a turn. `action` is what [`Episode::read`] gave in this very position.
    pub fn apply(&mut self, action: Action) -> Outcome {
        if self.is_terminated() || self.is_truncated() {
            return Outcome::TooLate;
        }
        self.turns += 1;
        let steps_before = self.position.steps().len();
        match action {
            Action::Move(played) => drop(self.position.play(played)),
            Action::Reach(next) => self.position = *next,
            Action::Undo => {
                let count = self.moves.pop().unwrap_or(0);
                let mut undone: Vec<Step> = (0..count).filter_map(|_| self.position.undo()).collect();
                undone.reverse();
                return Outcome::Undid(undone);
            }
            Action::Answer(judgement) => {
                // A wrong claim is final, or it would be a free way to learn that there is a solution.
                if judgement.is_correct() || judgement.form == Some(AnswerForm::NoSolution) {
                    self.result = Some(judgement.is_correct());
                }
                return Outcome::Judged(judgement);
            }
            Action::Illegal(fault) => return Outcome::Illegal(fault),
            Action::SeveralMoves => return Outcome::SeveralMoves,
        }
        let count = self.position.steps().len() - steps_before;
        self.moves.push(count);
        self.result = self.position.is_won().then_some(true);
        Outcome::Played(count)
    }

    /// The name of what the latest turn came to: `legal`, `undo`, `several_moves`, `too_late` or a verdict.
    pub fn verdict(&self, outcome: &Outcome) -> &'static str {
        match outcome {
            Outcome::Played(_) if self.is_won() => Verdict::Correct.name(),
            Outcome::Played(_) => "legal",
            Outcome::Undid(_) => "undo",
            Outcome::Judged(judgement) => judgement.verdict().name(),
            Outcome::Illegal(fault) => fault.verdict().name(),
            Outcome::SeveralMoves => "several_moves",
            Outcome::TooLate => "too_late",
        }
    }
}
