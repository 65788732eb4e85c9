//! `make24 rate`

use super::batch;
use super::context::Context;
use super::outcome::{Answer, Exit, Failure};
use crate::api::dealing::RateRow;
use crate::text::Describe;
use crate::text::solving::unknown;

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let model = context.options.deal.model;
    batch::answer_each(context, move |puzzle, style, budget| {
        let (row, rating) = RateRow::rate(model, puzzle, budget, style.lang);
        let lines = || match (&rating, row.stopped) {
            (Some(rating), _) => {
                let reasons = row.reasons.iter().map(|reason| format!("- {reason}"));
                [rating.describe(style.lang)].into_iter().chain(reasons).collect()
            }
            (None, Some(stopped)) => vec![unknown(stopped, style.lang)],
            (None, None) => row.reasons.clone(),
        };
        Answer { text: style.write(puzzle, &row, lines), exit: Exit::of(row.solvable) }
    })
}
