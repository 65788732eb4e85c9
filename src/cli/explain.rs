//! `make24 explain`

use super::batch::only_puzzle;
use super::context::Context;
use super::outcome::{Answer, Exit, Failure, print_unknown};
use super::output::{Output, extension};
use crate::api::explain::{Format, unknown};
use crate::syntax::Choice;
use crate::text::command::formats_of_an_explanation;
use crate::text::explain::explain;

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let (puzzle, path, lang) = (only_puzzle(context)?, context.options.output.as_deref(), context.lang);
    let by_name = || Format::from_name(&extension(path?)).ok();
    let format = context.options.explain_format.or(context.json.then_some(Format::Json)).or_else(by_name);
    let options = context.options.explaining(format.unwrap_or_default());
    let output = Output::create(path, &formats_of_an_explanation(lang), lang)?;
    let explanation = explain(&puzzle, &options, lang, &context.puzzle_budget(&puzzle));
    let explanation = explanation.map_err(|stopped| match options.format {
        Format::Json if output.is_standard() => print_unknown(&unknown(&puzzle, stopped), stopped),
        _ => stopped.into(),
    })?;
    let answer = Answer { text: explanation.output, exit: Exit::of(Some(explanation.solvable)) };
    if output.is_standard() {
        return answer.print();
    }
    output.finish_with(&answer.text)?;
    Ok(answer.exit)
}
