//! The game and the options, checked and settled.

use std::ops::RangeInclusive;

use super::error::{MOST_CARDS, MOST_COPIES, MOST_PER_SHEET, MOST_QUESTIONS, WorksheetError};
use super::options::{Layout, WorksheetOptions};
use super::{Question, draw};
use crate::core::{Budget, Game, Intermediates, Op, Use};
use crate::deal::{DealError, DealOptions};
use crate::search::is_classic;

pub(super) const STARTER_SIZE: RangeInclusive<usize> = 3..=3;

pub(crate) struct Request<'a> {
    pub(crate) options: &'a WorksheetOptions,
    pub(crate) layout: Layout,
    /// The game as the layout plays it.
    pub(crate) game: Game,
    /// The deal of the solvable hands. It is rated if the rules can be.
    pub(crate) deal: DealOptions,
    /// Questions on each sheet, and how many of those have no solution.
    pub(crate) count: usize,
    pub(crate) unsolvable: usize,
    pub(crate) copies: usize,
}

impl<'a> Request<'a> {
    pub(crate) fn new(game: &Game, options: &'a WorksheetOptions) -> Result<Self, WorksheetError> {
        let (layout, share) = (options.layout, options.deal.unsolvable);
        let count = options.count.unwrap_or(layout.usual_count() as u64);
        let count = up_to(MOST_PER_SHEET, count).ok_or(WorksheetError::BadCount)?;
        let copies = up_to(MOST_COPIES, options.copies).ok_or(WorksheetError::BadCopies)?;
        if count * copies > MOST_QUESTIONS {
            return Err(WorksheetError::TooManyQuestions);
        }
        if !(0.0..=1.0).contains(&share) {
            return Err(DealError::BadShare.into());
        }
        if share > 0.0 && layout == Layout::Operators {
            return Err(WorksheetError::NeedsSolutions);
        }
        let unsolvable = (libm::round(share * count as f64) as usize).max(usize::from(share > 0.0));
        let game = as_played(game.clone(), layout)?;
        let is_rated = is_classic(&game.rules);
        if options.deal.is_rated() && !is_rated {
            return Err(WorksheetError::NoLevels);
        }
        let has_decimals = [Op::Point, Op::Recurring].iter().any(|&op| game.rules.ops.contains(op));
        let has_fractions = game.rules.intermediates == Intermediates::Fractions
            && (!options.deal.avoid_fractions || has_decimals || !game.targets.first().is_integer());
        let deal = DealOptions {
            rate: is_rated,
            avoid_fractions: !has_fractions,
            unsolvable: 0.0,
            ..options.deal.clone()
        };
        Ok(Request { options, layout, game, deal, count, unsolvable, copies })
    }

    /// The questions of each sheet, in printed order.
    pub(crate) fn sheets(&self, budget: &Budget) -> Result<Vec<Vec<Question>>, WorksheetError> {
        draw::sheets(self, budget)
    }
}

fn up_to(most: usize, value: u64) -> Option<usize> {
    (1..=most as u64).contains(&value).then_some(value as usize)
}

fn as_played(mut game: Game, layout: Layout) -> Result<Game, WorksheetError> {
    match layout {
        Layout::Starters => game.size = STARTER_SIZE,
        // Only the cards used are shown, so hands that differ in a spare card would look alike.
        Layout::Operators => game.rules.use_cards = Use::All,
        _ => {}
    }
    if *game.size.start() < 2 || *game.size.end() > MOST_CARDS {
        return Err(WorksheetError::BadSize);
    }
    Ok(game)
}
