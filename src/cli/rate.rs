//! `make24 rate`

use super::batch;
use super::context::Context;
use super::outcome::{Answer, Exit, Failure};
use crate::api::dealing::RateRow;
use crate::solve::difficulty::rate_by;
use crate::text::Describe;
use crate::text::solving::unknown;

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let model = context.options.deal.model;
    batch::answer_each(context, move |puzzle, style, budget| {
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
