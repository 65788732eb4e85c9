//! `make24 deal`

use super::choosing::{announce, deal_options, failure};
use super::context::Context;
use super::listing::{self, Cells, Listed, Listing};
use super::outcome::{Exit, Failure};
use crate::api::dealing::DealRow;
use crate::api::options::ListFormat;
use crate::core::{Expr, Number};
use crate::deal::Dealer;
use crate::text::command as words;

fn cards(row: &DealRow) -> Vec<Number> {
    row.cards.iter().map(|card| card.0.clone()).collect()
}

impl Listed for DealRow {
    fn fill(&self, cells: &mut Cells) {
        cells.add_puzzle(&cards(self), &self.terms.winning(&self.target));
        cells.add_solution(self.solution.as_ref());
        if let Some((score, level)) = self.score.zip(self.level) {
            cells.add("score", score);
            cells.add("level", level);
        }
    }

    fn line(&self, context: &Context) -> String {
        let lang = context.lang;
        let mut remark = self.solution.as_ref().map_or_else(|| words::no_solution(lang), Expr::pretty);
        if let Some((score, level)) = self.score.flatten().zip(self.level.flatten()) {
            remark = words::rated(level, score, remark, lang);
        }
        listing::line(&cards(self), &self.terms.winning(&self.target), &remark)
    }
}

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let options = deal_options(context)?;
    let (seed, is_rated) = (options.seed, options.is_rated());
    let dealer = Dealer::new(&context.game, options).map_err(context.refuse())?;
    let output = listing::create(context)?;
    announce(seed, context);
    let budget = context.job_budget(!output.is_terminal());
    let mut listing = Listing::new(output, listing::format(context).unwrap_or(ListFormat::Text), context);
    for dealt in dealer.deal(context.options.number.unwrap_or(1), &budget) {
        listing.add(&DealRow::new(&dealt.map_err(|error| failure(error, context))?, is_rated))?;
    }
    listing.finish()?;
    Ok(Exit::Success)
}
