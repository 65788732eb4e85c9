//! The options that the command, Python and the page take, and the requests that they add up to.
//!
//! A face finds the [`Definition`] of each option that it was given, and has it set an [`Options`].

pub(crate) mod commands;
pub mod definitions;
mod limits;
pub mod training;
mod values;

use std::path::PathBuf;

pub use self::commands::{each_of, keywords, on_page};
pub use self::definitions::{Definition, Group};
pub use self::limits::Limits;
pub use self::values::read_levels;
use super::explain::{ExplainOptions, Format};
use super::solving::SolveOptions;
use super::surveying::TargetsOptions;
#[cfg(feature = "tables")]
use crate::batch::{Columns, PatternError};
use crate::core::{Game, Lang, Position, Preset, Puzzle, Targets};
use crate::deal::{DealError, DealOptions, Shard};
use crate::judge::{Fault, Reveal, play_steps};
use crate::solve::{Distinct, Listing, Method};
use crate::survey::CensusOptions;
use crate::syntax::{FlagError, GameFlags};
use crate::training::{EpisodeOptions, RowOptions};
use crate::worksheet::WorksheetOptions;
use crate::worksheet::flags::read_game;

/// How a long list is written.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ListFormat {
    Text,
    Csv,
    Json,
}

/// What was given for each option. The definitions say what the fields mean.
#[derive(Clone, Debug, Default)]
#[expect(missing_docs)]
pub struct Options {
    pub flags: GameFlags,
    pub lang: Lang,
    pub limits: Limits,
    pub(crate) json: bool,
    // Solving and surveying.
    pub(crate) all: bool,
    pub(crate) count: bool,
    pub(crate) distinct: Option<Distinct>,
    pub(crate) limit: Option<u64>,
    pub(crate) steps: bool,
    pub closest: Option<bool>,
    pub method: Method,
    pub(crate) depth: Option<usize>,
    pub(crate) winning: bool,
    pub(crate) solutions: bool,
    pub(crate) first_missing: bool,
    pub(crate) list: bool,
    // Judging.
    pub answer: Option<String>,
    pub(crate) strict: bool,
    pub(crate) trace: bool,
    pub by: Option<String>,
    pub(crate) after: Vec<String>,
    pub reveal: Option<Reveal>,
    // Dealing.
    pub(crate) number: Option<u64>,
    pub(crate) seed: Option<u64>,
    pub(crate) shard: Option<(u64, u64)>,
    pub index: u64,
    pub deal: DealOptions,
    pub sheet: WorksheetOptions,
    // Training.
    pub row: RowOptions,
    pub share: Option<f64>,
    pub episode: EpisodeOptions,
    // Files.
    pub(crate) input: Option<PathBuf>,
    pub(crate) exclude: Vec<PathBuf>,
    pub(crate) cards_column: Option<String>,
    pub(crate) target_column: Option<String>,
    pub(crate) answer_column: Option<String>,
    pub(crate) pattern: Option<String>,
    pub(crate) workbook_sheet: Option<String>,
    pub(crate) output: Option<PathBuf>,
    pub(crate) plot: Option<PathBuf>,
    pub(crate) explain_format: Option<Format>,
    pub(crate) list_format: Option<ListFormat>,
}

impl AsMut<GameFlags> for Options {
    fn as_mut(&mut self) -> &mut GameFlags {
        &mut self.flags
    }
}

impl Options {
    /// What differs between solutions, how many are wanted, and the method.
    pub fn listing(&self) -> Listing {
        Listing { distinct: self.distinct.unwrap_or_default(), limit: self.limit, method: self.method }
    }

    /// The request of `solve`. Countdown asks for the closest value unless it is told not to.
    pub fn solving(&self) -> SolveOptions {
        SolveOptions {
            all: self.all || !self.count && (self.limit.is_some() || self.distinct.is_some()),
            count: self.count,
            listing: self.listing(),
            steps: self.steps,
            closest: self.closest.unwrap_or_else(|| self.flags.preset() == Ok(Preset::Countdown)),
        }
    }

    /// The request of `explain`.
    pub fn explaining(&self, format: Format) -> ExplainOptions {
        ExplainOptions { method: self.method, format, depth: self.depth, winning: self.winning }
    }

    /// Whether the user named the targets.
    pub(crate) fn has_targets(&self) -> bool {
        self.flags.target.is_some() || self.flags.targets.is_some()
    }

    /// The request of `targets`. It tries those that were named, or the range of `game`, or else 1 to 100.
    pub fn reaching(&self, game: &Game) -> TargetsOptions {
        let is_chosen = self.has_targets() || game.targets.count() > 1;
        let targets = if is_chosen { game.targets.clone() } else { Targets::starting_at(1.into(), 100) };
        TargetsOptions { targets, solutions: self.solutions, first_missing: self.first_missing }
    }

    /// The request of `census`.
    pub fn census(&self) -> CensusOptions {
        CensusOptions {
            count: self.distinct.or(self.count.then(Distinct::default)),
            solutions: self.solutions,
        }
    }

    /// The position after the steps that were played, or else those at fault.
    pub fn position(&self, puzzle: Puzzle) -> Result<Position, (&str, Fault)> {
        let mut position = Position::new(puzzle);
        for steps in self.after.iter().filter(|steps| !steps.trim().is_empty()) {
            position = play_steps(&position, steps).map_err(|fault| (steps.as_str(), fault))?;
        }
        Ok(position)
    }

    /// The request of a deal. Reading what to leave out is up to the caller.
    pub fn dealing(&self) -> Result<DealOptions, DealError> {
        let shard = self.shard.map(|(index, count)| Shard::new(index, count)).transpose()?;
        Ok(DealOptions { seed: self.seed.unwrap_or_default(), shard, ..self.deal.clone() })
    }

    /// The request of `worksheet`, for the puzzles of `deal`.
    pub fn worksheet(&self, deal: DealOptions) -> Result<(Game, WorksheetOptions), FlagError> {
        let mut sheet = WorksheetOptions { count: self.number, deal, ..self.sheet.clone() };
        Ok((read_game(&self.flags, &mut sheet)?, sheet))
    }

    /// Where the puzzles and the answers are in a file.
    #[cfg(feature = "tables")]
    pub fn columns(&self, with_answers: bool) -> Result<Columns, PatternError> {
        Ok(Columns {
            cards: self.cards_column.clone(),
            target: self.target_column.clone(),
            answer: self.answer_column.clone(),
            with_answers,
            pattern: self.pattern.as_deref().map(str::parse).transpose()?,
            sheet: self.workbook_sheet.clone(),
        })
    }
}
