//! The game and the options, checked and settled.

use std::ops::RangeInclusive;

use super::error::{MOST_CARDS, MOST_COPIES, MOST_PER_SHEET, MOST_QUESTIONS, WorksheetError};
use super::options::{Layout, WorksheetOptions};
use crate::core::{Game, Intermediates, Op, Targets, Use};
use crate::deal::{DealError, DealOptions};
use crate::search::is_classic;

pub(super) const STARTER_SIZE: RangeInclusive<usize> = 3..=3;

pub(crate) struct Request<'a> {
    pub(crate) options: &'a WorksheetOptions,
    pub(crate) layout: Layout,
    /// The game as the layout plays it, with the rules and the sizes of any hands that were given.
    pub(crate) game: Game,
    /// What wins, if that is the same in every question.
    pub(crate) goal: Option<Targets>,
    /// The deal of the ordinary hands. It is rated if the sheet has levels.
    pub(crate) deal: DealOptions,
    /// Questions on each sheet, and how many of the dealt ones need a fraction or have no solution.
    pub(crate) count: usize,
    pub(crate) fractions: usize,
    pub(crate) unsolvable: usize,
    pub(crate) copies: usize,
    pub(crate) extra: usize,
}

impl<'a> Request<'a> {
    pub(crate) fn new(game: &Game, options: &'a WorksheetOptions) -> Result<Self, WorksheetError> {
        let (layout, share) = (options.layout, options.deal.unsolvable);
        let game = as_played(game.clone(), options)?;
        let count = count(&game, options)?;
        let (copies, extra) = copies(options)?;
        if count * (copies + extra) > MOST_QUESTIONS {
            return Err(WorksheetError::TooManyQuestions);
        }
        if !(0.0..=1.0).contains(&share) {
            return Err(DealError::BadShare.into());
        }
        if share > 0.0 && layout == Layout::Operators {
            return Err(WorksheetError::NeedsSolutions);
        }
        if options.deal.is_rated() && !is_classic(&game.rules) {
            return Err(WorksheetError::NoLevels);
        }
        let (goal, deal) = (goal(&game, options), deal(&game, options));
        let (fractions, unsolvable) = (0, 0);
        let mut request =
            Request { options, layout, game, goal, deal, count, fractions, unsolvable, copies, extra };
        request.share_questions()?;
        Ok(request)
    }

    /// Whether the questions are dealt, rather than the teacher's own or a range of targets.
    pub(crate) fn is_dealt(&self) -> bool {
        self.options.hands.is_empty() && self.layout != Layout::Targets
    }

    /// Settles how many questions are of each kind.
    fn share_questions(&mut self) -> Result<(), WorksheetError> {
        let WorksheetOptions { deal, fractions, hands, .. } = self.options;
        if !self.is_dealt() {
            let is_narrowed = deal.split.is_some() || deal.shard.is_some() || !deal.exclude.is_empty();
            let chooses = deal.levels.is_some() || *fractions > 0 || is_narrowed && !hands.is_empty();
            return if chooses { Err(WorksheetError::NotDealt) } else { Ok(()) };
        }
        if *fractions > 0 && self.game.rules.intermediates != Intermediates::Fractions {
            return Err(WorksheetError::NoFractionsAllowed);
        }
        let rounded = libm::round(deal.unsolvable * self.count as f64) as usize;
        self.unsolvable = rounded.max(usize::from(deal.unsolvable > 0.0));
        if *fractions > (self.count - self.unsolvable) as u64 {
            return Err(WorksheetError::TooManySpecial);
        }
        self.fractions = *fractions as usize;
        Ok(())
    }
}

fn up_to(most: usize, value: u64) -> Option<usize> {
    (1..=most as u64).contains(&value).then_some(value as usize)
}

fn count(game: &Game, options: &WorksheetOptions) -> Result<usize, WorksheetError> {
    let given = options.hands.len();
    let count = match options.count {
        _ if options.layout == Layout::Targets => game.targets.count(),
        Some(count) if given > 0 && count > given as u64 => {
            return Err(WorksheetError::TooFewGiven { given });
        }
        Some(count) => count,
        None if given > 0 => given as u64,
        None => options.layout.usual_count() as u64,
    };
    up_to(MOST_PER_SHEET, count).ok_or(WorksheetError::BadCount)
}

/// The copies, and the extra sheets.
fn copies(options: &WorksheetOptions) -> Result<(usize, usize), WorksheetError> {
    let mut copies = up_to(MOST_COPIES, options.copies).ok_or(WorksheetError::BadCopies)?;
    if options.layout == Layout::Targets {
        copies = copies.max(options.hands.len());
    }
    let all =
        up_to(MOST_COPIES, options.extra.saturating_add(copies as u64)).ok_or(WorksheetError::BadCopies)?;
    Ok((copies, all - copies))
}

fn as_played(mut game: Game, options: &WorksheetOptions) -> Result<Game, WorksheetError> {
    if options.layout == Layout::Starters {
        game.size = STARTER_SIZE;
    }
    if let Some(first) = options.hands.first() {
        if options.hands.iter().any(|hand| hand.rules() != first.rules()) {
            return Err(WorksheetError::MixedRules);
        }
        let sizes = || options.hands.iter().map(|hand| hand.cards().len());
        game.size = sizes().min().unwrap_or(0)..=sizes().max().unwrap_or(0);
        game.rules = *first.rules();
    }
    match options.layout {
        // Only the cards used are shown, so hands that differ in a spare card would look alike.
        Layout::Operators => game.rules.use_cards = Use::All,
        Layout::Targets => game.targets = range(&game.targets, options)?,
        _ => {}
    }
    if *game.size.start() < 2 || *game.size.end() > MOST_CARDS {
        return Err(WorksheetError::BadSize);
    }
    Ok(game)
}

/// The first of a game's `targets`, or else those from 1.
fn range(targets: &Targets, options: &WorksheetOptions) -> Result<Targets, WorksheetError> {
    match options.count {
        Some(0) => Err(WorksheetError::BadCount),
        count if targets.count() > 1 => {
            targets.stretch(0, count.unwrap_or(u64::MAX)).ok_or(WorksheetError::BadCount)
        }
        count => Ok(Targets::starting_at(1.into(), count.unwrap_or(options.layout.usual_count() as u64))),
    }
}

fn goal(game: &Game, options: &WorksheetOptions) -> Option<Targets> {
    match options.hands.first() {
        _ if options.layout == Layout::Targets => None,
        Some(first) => {
            Some(first.choice()).filter(|goal| options.hands.iter().all(|hand| hand.choice() == *goal))
        }
        None => Some(game.targets.clone()).filter(|targets| targets.count() == 1),
    }
}

fn deal(game: &Game, options: &WorksheetOptions) -> DealOptions {
    let has_decimals = [Op::Point, Op::Recurring].iter().any(|&op| game.rules.ops.contains(op));
    let has_fractions = game.rules.intermediates == Intermediates::Fractions
        && (!options.deal.avoid_fractions || has_decimals || !game.targets.first().is_integer());
    // Targets stand in their own order, so they need levels only for stars.
    let rate = is_classic(&game.rules) && (options.layout != Layout::Targets || options.deal.rate);
    DealOptions { rate, avoid_fractions: !has_fractions, unsolvable: 0.0, ..options.deal.clone() }
}
