//! `make24 deal`

use clap::Args;

use super::choosing::{ChoiceFlags, failure};
use super::context::Context;
use super::flags::DeckFlags;
use super::help::tr;
use super::listing::{self, Cells, Format, ListFlags, Listed, Listing};
use super::outcome::{Exit, Failure};
use super::values::whole;
use crate::api::dealing::DealRow;
use crate::core::{Expr, Number};
use crate::deal::{DealOptions, Dealer};
use crate::text::say;

#[derive(Args)]
pub(super) struct Arguments {
    #[arg(short, long, value_name = "N", value_parser = whole, default_value_t = 1)]
    #[arg(help = tr("How many puzzles [default: 1]", "出几道题（默认1）"))]
    number: u64,
    #[arg(long, help = tr("Give each puzzle's score and level", "给出每道题的难度分和等级"))]
    rate: bool,
    #[command(flatten)]
    choice: ChoiceFlags,
    #[command(flatten)]
    deck: DeckFlags,
    #[command(flatten)]
    rows: ListFlags,
}

fn cards(row: &DealRow) -> Vec<Number> {
    row.cards.iter().map(|card| card.0.clone()).collect()
}

impl Listed for DealRow {
    fn fill(&self, cells: &mut Cells) {
        cells.add_puzzle(&cards(self), &self.target.0);
        cells.add_solution(self.solution.as_ref());
        if let Some((score, level)) = self.score.zip(self.level) {
            cells.add("score", score);
            cells.add("level", level);
        }
    }

    fn line(&self, context: &Context) -> String {
        let lang = context.lang;
        let mut remark =
            self.solution.as_ref().map_or_else(|| say!(lang, "no solution", "无解"), Expr::pretty);
        if let Some((score, level)) = self.score.flatten().zip(self.level.flatten()) {
            remark = say!(
                lang,
                "level {level}, score {score:.1}: {remark}",
                "难度{level}级，{score:.1}分：{remark}"
            );
        }
        listing::line(&cards(self), &self.target.0, &remark)
    }
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<Exit, Failure> {
    let game = arguments.deck.game(context)?;
    let options = DealOptions { rate: arguments.rate, ..arguments.choice.options(&game, context)? };
    let (seed, is_rated) = (options.seed, options.is_rated());
    let dealer = Dealer::new(&game, options).map_err(context.refuse())?;
    let output = arguments.rows.create(context)?;
    arguments.choice.announce(seed, context);
    let budget = context.job_budget(!output.is_terminal());
    let mut listing = Listing::new(output, arguments.rows.format(context).unwrap_or(Format::Text), context);
    for dealt in dealer.deal(arguments.number, &budget) {
        listing.add(&DealRow::new(&dealt.map_err(|error| failure(error, context))?, is_rated))?;
    }
    listing.finish()?;
    Ok(Exit::Success)
}
