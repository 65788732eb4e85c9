//! `make24 hint`

use std::io::{self, IsTerminal};

use clap::Args;

use super::batch::only_puzzle;
use super::check::marked_place;
use super::context::Context;
use super::flags::{Cards, RuleFlags};
use super::help::tr;
use super::outcome::{Answer, Exit, Failure, json_line, note, print_unknown};
use super::values::whole;
use crate::api::judging::HintRow;
use crate::core::Position;
use crate::judge::{Reveal, hint, play_steps};
use crate::text::Describe;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    cards: Cards,
    #[arg(long, value_name = "STEPS")]
    #[arg(help = tr("The steps played so far, such as \"8/3\" or \"4+8=12, 6-4=2\"", "已经算了哪几步，如 \"8/3\" 或 \"4+8=12, 6-4=2\""))]
    after: Vec<String>,
    #[arg(long, value_name = "1..5", value_parser = reveal)]
    #[arg(help = tr(
        "1 whether it can be done (default), 2 the last step, 3 which two numbers, 4 the next step, 5 everything",
        "提示多少：1是否有解（默认），2最后一步，3先算哪两个数，4下一步，5全部"
    ))]
    reveal: Option<Reveal>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn reveal(text: &str) -> Result<Reveal, &'static str> {
    let reveal = whole(text).ok().and_then(|level| Reveal::from_number(level.try_into().ok()?));
    reveal.ok_or(tr("expected 1, 2, 3, 4 or 5", "应为1、2、3、4或5"))
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<Exit, Failure> {
    let (lang, puzzle) =
        (context.lang, only_puzzle(&arguments.cards, &arguments.rules.game_flags(), context)?);
    let mut position = Position::new(puzzle.clone());
    for steps in arguments.after.iter().filter(|steps| !steps.trim().is_empty()) {
        position = play_steps(&position, steps).map_err(|fault| {
            let cause = format!("--after{}{}", lang.pick(": ", "："), fault.describe(lang));
            Failure::Input([vec![cause], marked_place(steps, &fault)].concat().join("\n"))
        })?;
    }
    let reveal = arguments.reveal.unwrap_or_default();
    let found = hint(&position, reveal, &context.puzzle_budget(&puzzle));
    let row = match found {
        Err(stopped) if context.json => {
            return Err(print_unknown(&HintRow::unknown(&position, reveal, stopped, lang), stopped));
        }
        found => HintRow::new(&puzzle, &found?, lang),
    };
    let text = if context.json { json_line(None, &row) } else { format!("{}\n", row.hint) };
    let exit = Answer { text, exit: Exit::of(row.solvable) }.print()?;
    let has_more = exit == Exit::Success && row.solution.is_none();
    if has_more && arguments.reveal.is_none() && !context.json && io::stderr().is_terminal() {
        note(lang.pick("For more, add --reveal 2, 3, 4 or 5.", "想要更多提示，请加上 --reveal 2、3、4或5。"));
    }
    Ok(exit)
}
