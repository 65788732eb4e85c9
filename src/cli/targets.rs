//! `make24 targets`

use super::batch::{self, Style};
use super::context::Context;
use super::outcome::{Answer, Exit, Failure};
use crate::api::surveying::{TargetsOptions, TargetsRow, unknown_values, value_rows};
use crate::core::{Budget, Puzzle, Targets};
use crate::text::solving::{equation, unknown};
use crate::text::surveying::targets_lines;

/// A row for each value of `hand`, or for each that is among the targets if they `are_named`.
fn values(hand: &Puzzle, options: &TargetsOptions, are_named: bool, style: Style, budget: &Budget) -> Answer {
    match value_rows(hand, are_named.then_some(&options.targets), options.solutions, budget) {
        Ok(rows) => {
            let text = style.write_each(hand, rows, |row| {
                row.solution.as_ref().map_or_else(|| row.value.to_string(), equation)
            });
            Answer { text, exit: Exit::Success }
        }
        Err(stopped) => {
            let text = style.write(hand, &unknown_values(stopped), || vec![unknown(stopped, style.lang)]);
            Answer { text, exit: Exit::Unknown }
        }
    }
}

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let (mut context, mut options) = (context.clone(), context.options.reaching(&context.game));
    let (lists_all, are_named) = (context.options.all, context.options.has_targets());
    let with_range = !options.first_missing || options.solutions || are_named;
    // A hand's own target plays no part.
    (context.options.flags.target, context.options.flags.targets) = (None, Some(options.targets.to_string()));
    context.options.limits = context.options.limits.for_a_job();
    if !with_range && !context.json {
        options.targets = Targets::one(1);
    }
    batch::answer_each(&context, move |hand, style, budget| {
        // A label names any target but 24, and the hand's own plays no part here.
        let hand = &hand.with_target(24);
        if lists_all {
            return values(hand, &options, are_named, style, budget);
        }
        let row = TargetsRow::new(hand, &options, budget);
        let text = style.write(hand, &row, || targets_lines(&row, with_range, style.lang));
        Answer { text, exit: if row.complete { Exit::Success } else { Exit::Unknown } }
    })
}
