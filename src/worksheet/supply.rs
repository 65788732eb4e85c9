//! Dealt hands of each kind that a sheet may have.

use super::Question;
use super::error::WorksheetError;
use super::options::Layout;
use super::request::Request;
use crate::core::{Budget, Expr, Intermediates, Rules};
use crate::deal::{DealError, DealOptions, Dealer};
use crate::search::is_classic;
use crate::solve::difficulty::rate_by;
use crate::solve::is_solvable;

/// A search for a rare kind of hand ends once so many others have been passed over.
const MOST_PASSED: usize = 10_000;

/// In the order in which they stand on a sheet, before those with no solution are scattered.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Ordinary,
    NeedsFraction,
    Unsolvable,
}

impl Request<'_> {
    /// Each kind that a sheet has, with its number of questions.
    pub(super) fn kinds(&self) -> Vec<(Kind, usize)> {
        let mut kinds = vec![
            (Kind::Ordinary, self.count - self.fractions - self.unsolvable),
            (Kind::NeedsFraction, self.fractions),
            (Kind::Unsolvable, self.unsolvable),
        ];
        kinds.retain(|&(_, each)| each > 0);
        kinds
    }
}

pub(super) struct Supply<'a> {
    pub(super) request: &'a Request<'a>,
    pub(super) seed: u64,
    pub(super) budget: &'a Budget,
}

impl Supply<'_> {
    /// `wanted` hands, or all that there are if that is at least `fewest`.
    pub(super) fn take(
        &self,
        kind: Kind,
        fewest: usize,
        wanted: usize,
    ) -> Result<Vec<Question>, WorksheetError> {
        let options = DealOptions { seed: self.seed, ..self.request.deal.clone() };
        match kind {
            Kind::Ordinary => self.ordinary(options, fewest, wanted),
            Kind::NeedsFraction => self.needing_fractions(options, fewest, wanted),
            Kind::Unsolvable => Ok(self.deal(DealOptions { unsolvable: 1.0, ..options }, fewest, wanted)?),
        }
    }

    /// Hands that need fractions are left out unasked, so a shortage that is due to this must say so.
    fn ordinary(
        &self,
        options: DealOptions,
        fewest: usize,
        wanted: usize,
    ) -> Result<Vec<Question>, WorksheetError> {
        let lenient = DealOptions { avoid_fractions: false, ..options.clone() };
        match self.deal(options, fewest, wanted) {
            Err(DealError::Exhausted { .. })
                if self.request.deal.avoid_fractions && self.deal(lenient, fewest, fewest).is_ok() =>
            {
                Err(WorksheetError::NeedsFractions)
            }
            outcome => Ok(outcome?),
        }
    }

    /// They are nearly all of the highest level, so the level asked for does not bind them.
    fn needing_fractions(
        &self,
        options: DealOptions,
        fewest: usize,
        wanted: usize,
    ) -> Result<Vec<Question>, WorksheetError> {
        let (model, rules) = (options.model, self.request.game.rules);
        let whole = Rules { intermediates: Intermediates::Integers, ..rules };
        let options = DealOptions { avoid_fractions: false, levels: None, rate: false, ..options };
        let mut hands = self.sift(options, wanted, |hand| {
            Ok(hand.has_fraction() && !is_solvable(&hand.puzzle.with_rules(whole), self.budget)?)
        })?;
        if hands.len() < fewest {
            return Err(WorksheetError::TooFewNeedFractions { found: hands.len() });
        }
        for hand in hands.iter_mut().filter(|_| is_classic(&rules)) {
            hand.rating = rate_by(model, &hand.puzzle, self.budget)?;
        }
        Ok(hands)
    }

    fn deal(&self, options: DealOptions, fewest: usize, wanted: usize) -> Result<Vec<Question>, DealError> {
        let request = self.request;
        if request.layout == Layout::Operators && !request.game.rules.ops.are_basic() {
            let hands =
                self.sift(options, wanted, |hand| Ok(hand.solution.as_ref().is_some_and(has_circle)))?;
            let shortage = DealError::Exhausted { dealt: hands.len() as u64, unsolvable: false };
            return if hands.len() < fewest { Err(shortage) } else { Ok(hands) };
        }
        let mut hands = Vec::new();
        for dealt in Dealer::new(&request.game, options)?.deal(wanted as u64, self.budget) {
            match dealt {
                Ok(dealt) => hands.push(dealt.into()),
                Err(DealError::Exhausted { .. } | DealError::TooRare { .. }) if hands.len() >= fewest => {}
                Err(error) => return Err(error),
            }
        }
        Ok(hands)
    }

    /// Up to `wanted` of the solvable hands that `fit`.
    fn sift(
        &self,
        options: DealOptions,
        wanted: usize,
        fits: impl Fn(&Question) -> Result<bool, DealError>,
    ) -> Result<Vec<Question>, DealError> {
        let mut hands = Vec::new();
        for dealt in Dealer::new(&self.request.game, options)?.stream(self.budget).take(wanted + MOST_PASSED)
        {
            let hand = match dealt {
                Err(DealError::Exhausted { .. } | DealError::TooRare { .. }) => break,
                dealt => Question::from(dealt?),
            };
            if fits(&hand)? {
                hands.push(hand);
            }
            if hands.len() == wanted {
                break;
            }
        }
        Ok(hands)
    }
}

/// An equation such as 5² = 25 has nothing to fill in.
fn has_circle(solution: &Expr) -> bool {
    solution.steps().iter().any(|step| step.op.chain().is_some())
}
