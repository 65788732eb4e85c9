//! The options, read and checked.

use std::ops::RangeInclusive;

use super::error::WorksheetError;
use super::options::{Layout, Paper, WorksheetOptions};
use super::{fit, words};
use crate::deal::{DealError, DealOptions, Shard};
use crate::difficulty::{Level, Model};
use crate::game::Game;
use crate::notation::{Choice, FlagError, FlagErrorKind};
use crate::present::Lang;
use crate::present::choosing::{read_levels, read_shard, read_split};
use crate::rules::{Intermediates, Use};

const MOST_PER_SHEET: u64 = 500;
const MOST_COPIES: u64 = 200;
pub(super) const MOST_QUESTIONS: usize = 10_000;
const MOST_CARDS: u64 = 8;

pub(super) struct Request<'a> {
    pub(super) options: &'a WorksheetOptions,
    pub(super) lang: Lang,
    pub(super) layout: Layout,
    pub(super) paper: Paper,
    /// The user's title, as it is printed.
    pub(super) title: Option<String>,
    pub(super) game: Game,
    /// The deal of the solvable hands.
    pub(super) deal: DealOptions,
    /// Questions on each sheet, and how many of those have no solution.
    pub(super) count: usize,
    pub(super) unsolvable: usize,
    pub(super) copies: usize,
}

impl Request<'_> {
    pub(super) fn new(options: &WorksheetOptions, lang: Lang) -> Result<Request<'_>, WorksheetError> {
        let layout = options.layout.as_deref().map(Layout::from_name).transpose()?.unwrap_or_default();
        let paper = options.paper.as_deref().map(Paper::from_name).transpose()?.unwrap_or_default();
        let (columns, rows) = fit::usual_grid(layout);
        let count = within("-n", options.count.unwrap_or((columns * rows) as u64), 1..=MOST_PER_SHEET)?;
        let copies = within("--copies", options.copies.unwrap_or(1), 1..=MOST_COPIES)?;
        if count * copies > MOST_QUESTIONS {
            return Err(WorksheetError::TooManyQuestions { most: MOST_QUESTIONS as u64 });
        }
        let share = options.unsolvable.unwrap_or(0.0);
        if !(0.0..=1.0).contains(&share) {
            return Err(DealError::BadShare.into());
        }
        if share > 0.0 && layout == Layout::Operators {
            let kind = FlagErrorKind::Conflict("unsolvable");
            return Err(FlagError { flag: Layout::FLAG, value: layout.name().into(), kind }.into());
        }
        let unsolvable = (libm::round(share * count as f64) as usize).max(usize::from(share > 0.0));
        let game = game(options, layout)?;
        let deal = deal(options, &game)?;
        let title = options.title.as_deref().map(words::heading).filter(|title| !title.is_empty());
        Ok(Request { options, lang, layout, paper, title, game, deal, count, unsolvable, copies })
    }
}

fn within(flag: &'static str, value: u64, range: RangeInclusive<u64>) -> Result<usize, WorksheetError> {
    let refusal = WorksheetError::OutOfRange { flag, least: *range.start(), most: *range.end() };
    range.contains(&value).then_some(value as usize).ok_or(refusal)
}

fn game(options: &WorksheetOptions, layout: Layout) -> Result<Game, WorksheetError> {
    let mut game = options.game.game()?;
    match layout {
        Layout::Starters if options.game.size.is_none() => game.size = 3..=3,
        // Only the cards used are shown, so hands that differ in a spare card would look alike.
        Layout::Operators => game.rules.use_cards = Use::All,
        _ => {}
    }
    for size in [game.size.start(), game.size.end()] {
        within("--size", *size as u64, 2..=MOST_CARDS)?;
    }
    Ok(game)
}

fn deal(options: &WorksheetOptions, game: &Game) -> Result<DealOptions, WorksheetError> {
    let model = |number| Model::from_number(number).ok_or(WorksheetError::UnknownModel(number));
    let asks_for_fractions = game.rules.intermediates == Intermediates::Fractions
        && (options.game.intermediates.is_some() || !game.targets.first().is_integer());
    Ok(DealOptions {
        seed: options.seed.unwrap_or(0),
        levels: options.level.as_deref().map(levels).transpose()?,
        rate: true,
        model: options.model.map(model).transpose()?.unwrap_or_default(),
        avoid_fractions: !asks_for_fractions,
        unsolvable: 0.0,
        exclude: options.exclude.clone(),
        split: options.split.as_deref().map(read_split).transpose()?,
        shard: options.shard.as_deref().map(shard).transpose()?,
    })
}

fn levels(text: &str) -> Result<RangeInclusive<Level>, WorksheetError> {
    let refusal = WorksheetError::OutOfRange { flag: "--level", least: 1, most: Level::ALL.len() as u64 };
    read_levels(text).ok_or(refusal)
}

fn shard(text: &str) -> Result<Shard, WorksheetError> {
    let (index, count) = read_shard(text).ok_or(WorksheetError::MalformedShard)?;
    Ok(Shard::new(index, count)?)
}
