//! `make24 rate`

use clap::Args;

use super::batch;
use super::choosing::ModelFlag;
use super::context::Context;
use super::flags::{Cards, FileFlags, RuleFlags};
use super::outcome::{Answer, Exit, Failure};
use crate::api::dealing::RateRow;
use crate::solve::difficulty::rate_by;
use crate::text::Describe;
use crate::text::solving::unknown;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    cards: Cards,
    #[command(flatten)]
    model: ModelFlag,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    files: FileFlags,
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<Exit, Failure> {
    let (flags, model) = (arguments.rules.game_flags(), arguments.model.chosen());
    batch::answer_each(&arguments.cards, &arguments.files, &flags, context, move |puzzle, style, budget| {
        let (lang, outcome) = (style.lang, rate_by(model, puzzle, budget));
        let row = RateRow::new(puzzle, &outcome, lang);
        let lines = || match &outcome {
            Ok(Some(rating)) => {
                let reasons = row.reasons.iter().map(|reason| format!("- {reason}"));
                [rating.describe(lang)].into_iter().chain(reasons).collect()
            }
            Ok(None) => row.reasons.clone(),
            Err(stopped) => vec![unknown(*stopped, lang)],
        };
        Answer { text: style.write(puzzle, &row, lines), exit: Exit::of(row.solvable) }
    })
}
