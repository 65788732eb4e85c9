//! `make24 worksheet`

use super::choosing::{announce, deal_options, failure};
use super::context::Context;
use super::outcome::{Exit, Failure, json_line, note, print};
use super::output::Output;
use crate::api::options::Options;
use crate::deal::DealError;
use crate::text::{Describe, command as words, quoted};
use crate::worksheet::{WorksheetError, worksheet};

/// The flags that say which puzzles to leave out, with their values, for the footer.
fn exclude_flags(options: &Options) -> Vec<(&'static str, String)> {
    let mut flags =
        Vec::from_iter(options.shard.map(|(index, count)| ("--shard", format!("{index}/{count}"))));
    flags.extend(options.exclude.iter().map(|path| ("--exclude", path.to_string_lossy().into_owned())));
    for (flag, value) in [
        ("--cards-column", &options.cards_column),
        ("--target-column", &options.target_column),
        ("--pattern", &options.pattern),
        ("--sheet", &options.workbook_sheet),
    ] {
        flags.extend(value.clone().map(|value| (flag, value)));
    }
    flags
}

/// The error, with the flags that would mend it.
fn refusal(error: WorksheetError, context: &Context) -> Failure {
    let flags = match error {
        WorksheetError::Deal(DealError::Exhausted { dealt: 1.., .. }) | WorksheetError::BadCount => "-n",
        WorksheetError::Deal(error) => return failure(error, context),
        WorksheetError::BadCopies => "--copies",
        WorksheetError::BadSize => "--size",
        WorksheetError::TooManyQuestions | WorksheetError::TooFewHands { .. } => "-n, --copies",
        WorksheetError::NeedsFractions => "--intermediates fractions",
        WorksheetError::NeedsSolutions => "--unsolvable",
        WorksheetError::NoLevels => "--level, --rate",
        WorksheetError::NumbersTooLong | WorksheetError::OptionsTooLong => return context.refuse()(error),
    };
    Failure::Input(words::mended_by(error.describe(context.lang), flags, context.lang))
}

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let (lang, path) = (context.lang, context.options.output.as_deref());
    let (game, mut options) = context.options.worksheet(deal_options(context)?).map_err(context.refuse())?;
    options.exclude_flags = exclude_flags(&context.options);
    let output = Output::create(path, "HTML", lang)?;
    if path.is_none() && output.is_terminal() && !context.json {
        return Err(Failure::Input(words::name_a_sheet(lang)));
    }
    let html =
        worksheet(&game, &options, lang, &context.shown_budget()).map_err(|error| refusal(error, context))?;
    let seed = options.deal.seed;
    match path.filter(|_| !output.is_standard()).map(|path| path.to_string_lossy()) {
        None if context.json => print(&json_line(None, &serde_json::json!({"seed": seed, "html": html})))?,
        None => output.finish_with(&html)?,
        Some(file) => {
            output.finish_with(&html)?;
            if context.json {
                print(&json_line(None, &serde_json::json!({"seed": seed, "file": file})))?;
            } else {
                note(&words::wrote_sheet(quoted(&file, lang), lang));
            }
        }
    }
    announce(seed, context);
    Ok(Exit::Success)
}
