//! The questions of a set of worksheets, as data. `text` prints them.

mod balance;
mod draw;
mod error;
mod extra;
pub(crate) mod flags;
mod given;
mod options;
mod request;
mod supply;

pub use self::error::WorksheetError;
pub(crate) use self::error::{MOST_CARDS, MOST_COPIES, MOST_PER_SHEET, MOST_QUESTIONS};
pub use self::options::{Layout, Paper, WorksheetOptions};
pub(crate) use self::request::Request;
use crate::core::{Budget, Expr, Game, Puzzle};
use crate::deal::Dealt;
use crate::solve::difficulty::Rating;

/// A puzzle on a sheet, with what its key says.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) puzzle: Puzzle,
    /// `None` if it is proven to have none.
    pub(crate) solution: Option<Expr>,
    pub(crate) rating: Option<Rating>,
}

impl Question {
    /// In thousandths, which is all that a score has. Without a rating, the solution's extra operators count.
    fn score(&self) -> i64 {
        match (&self.rating, &self.solution) {
            (Some(rating), _) => libm::round(rating.score * 1000.0) as i64,
            (None, Some(solution)) => solution.effort().into(),
            (None, None) => 0,
        }
    }

    fn has_fraction(&self) -> bool {
        self.solution.iter().flat_map(Expr::steps).any(|step| !step.result.is_integer())
    }
}

impl From<Dealt> for Question {
    fn from(Dealt { puzzle, solution, rating, .. }: Dealt) -> Question {
        Question { puzzle, solution, rating }
    }
}

/// The sheets of one document. The command and the page print them, and list their questions.
#[doc(hidden)]
pub struct Sheets<'a> {
    pub(crate) request: Request<'a>,
    /// The game as it was given.
    pub(crate) game: &'a Game,
    /// The questions of each sheet, in printed order.
    pub(crate) each: Vec<Vec<Question>>,
}

impl<'a> Sheets<'a> {
    /// Chooses and solves the questions.
    pub fn new(
        game: &'a Game,
        options: &'a WorksheetOptions,
        budget: &Budget,
    ) -> Result<Self, WorksheetError> {
        let request = Request::new(game, options)?;
        let each = match request.layout {
            Layout::Targets => given::target_sheets(&request, budget)?,
            _ if request.is_dealt() => draw::sheets(&request, budget)?,
            _ => given::sheets(&request, budget)?,
        };
        Ok(Sheets { request, game, each })
    }

    /// The puzzles of the first sheet, in printed order.
    pub fn first_puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.each.iter().take(1).flatten().map(|question| &question.puzzle)
    }

    pub(crate) fn questions(&self) -> impl Iterator<Item = &Question> {
        self.each.iter().flatten()
    }

    pub(crate) fn has_unsolvable(&self) -> bool {
        self.questions().any(|question| question.solution.is_none())
    }

    /// Whether a pupil should be told to expect fractions.
    pub(crate) fn may_need_fractions(&self) -> bool {
        if self.request.is_dealt() {
            !self.request.deal.avoid_fractions || self.request.fractions > 0
        } else {
            self.questions().any(Question::has_fraction)
        }
    }

    /// A missing level would give away a hand with no solution.
    pub(crate) fn shows_stars(&self) -> bool {
        self.request.options.deal.rate && !self.has_unsolvable()
    }

    /// Whether another seed would give other sheets.
    pub(crate) fn has_seed(&self) -> bool {
        let request = &self.request;
        request.options.hands.is_empty() || request.layout != Layout::Targets && self.each.len() > 1
    }
}
