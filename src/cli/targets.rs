//! `make24 targets`

use super::batch;
use super::context::Context;
use super::outcome::{Answer, Exit, Failure};
use crate::api::surveying::TargetsRow;
use crate::core::Targets;
use crate::text::surveying::targets_lines;

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let (mut context, mut options) = (context.clone(), context.options.reaching(&context.game));
    let with_range = !options.first_missing || options.solutions || context.options.has_targets();
    // A hand's own target plays no part.
    (context.options.flags.target, context.options.flags.targets) = (None, Some(options.targets.to_string()));
    context.options.limits = context.options.limits.for_a_job();
    if !with_range && !context.json {
        options.targets = Targets::one(1);
    }
    batch::answer_each(&context, move |hand, style, budget| {
        let row = TargetsRow::new(hand, &options, budget);
        // A label names any target but 24, and the hand's own plays no part here.
        let text = style.write(&hand.with_target(24), &row, || targets_lines(&row, with_range, style.lang));
        Answer { text, exit: if row.complete { Exit::Success } else { Exit::Unknown } }
    })
}
