//! `make24 targets`

use clap::Args;

use super::batch;
use super::context::Context;
use super::flags::{Cards, FileFlags, RuleFlags};
use super::help::tr;
use super::outcome::{Answer, Exit, Failure};
use crate::api::surveying::{TargetsOptions, TargetsRow};
use crate::core::Targets;
use crate::syntax::GameFlags;
use crate::text::surveying::targets_lines;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    cards: Cards,
    #[arg(long, value_name = "RANGE")]
    #[arg(help = tr("The targets to try [default: 1..100, or the preset's range]", "目标数的范围（默认 1..100，或预设规则的范围）"))]
    targets: Option<String>,
    #[arg(long, help = tr("Show a solution for each target that can be made", "给每个能算出的目标数列出一种解法"))]
    solutions: bool,
    #[arg(long, help = tr("Find the lowest target that cannot be made, counting from 1", "从1起，找出第一个算不出的数"))]
    first_missing: bool,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    files: FileFlags,
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<Exit, Failure> {
    let flags = arguments.rules.with_targets(arguments.targets.as_deref());
    let mut options = TargetsOptions::for_flags(&flags).map_err(context.refuse())?;
    options.solutions = arguments.solutions;
    options.first_missing = arguments.first_missing;
    let with_range =
        !options.first_missing || options.solutions || flags.targets.is_some() || flags.target.is_some();
    let flags = GameFlags { target: None, targets: Some(options.targets.to_string()), ..flags };
    if !with_range && !context.json {
        options.targets = Targets::one(1);
    }
    let context = &context.untimed_by_default();
    batch::answer_each(&arguments.cards, &arguments.files, &flags, context, move |hand, style, budget| {
        let row = TargetsRow::new(hand, &options, budget);
        // A label names any target but 24, and the hand's own plays no part here.
        let text = style.write(&hand.with_target(24), &row, || targets_lines(&row, with_range, style.lang));
        Answer { text, exit: if row.complete { Exit::Success } else { Exit::Unknown } }
    })
}
