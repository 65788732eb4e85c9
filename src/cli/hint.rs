//! `make24 hint`

use std::io::{self, IsTerminal};

use super::batch::only_puzzle;
use super::check::marked_place;
use super::context::Context;
use super::outcome::{Answer, Exit, Failure, json_line, note, print_unknown};
use crate::api::judging::HintRow;
use crate::judge::hint;
use crate::text::{Describe, command as words};

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let (lang, puzzle) = (context.lang, only_puzzle(context)?);
    let position = context.options.position(puzzle.clone()).map_err(|(steps, fault)| {
        let cause = words::about_flag("--after", fault.describe(lang), lang);
        Failure::Input([vec![cause], marked_place(steps, &fault)].concat().join("\n"))
    })?;
    let reveal = context.options.reveal.unwrap_or_default();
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
    if has_more && context.options.reveal.is_none() && !context.json && io::stderr().is_terminal() {
        note(&words::more_hints(lang));
    }
    Ok(exit)
}
