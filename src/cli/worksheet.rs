//! `make24 worksheet`

use std::path::Path;

use serde::Serialize;

use super::batch::{self, NoTarget};
use super::choosing::{announce, deal_options, failure};
use super::context::Context;
use super::listing::{self, Cells, Listed, Listing};
use super::outcome::{Exit, Failure, json_line, note, print};
use super::output::Output;
use crate::api::QuestionRow;
use crate::api::options::{ListFormat, Options};
use crate::core::{Number, Puzzle};
use crate::deal::DealError;
use crate::text::{Describe, command as words, quoted, sheet_notes, worksheet_html};
use crate::worksheet::{Layout, Sheets, WorksheetError};

/// The flags that name files or say how to read them, with their values, for the footer.
fn file_flags(options: &Options) -> Vec<(&'static str, String)> {
    let shown = |path: &Path| path.to_string_lossy().into_owned();
    let mut flags = Vec::from_iter(options.input.as_deref().map(|path| ("-i", shown(path))));
    flags.extend(options.shard.map(|(index, count)| ("--shard", format!("{index}/{count}"))));
    flags.extend(options.exclude.iter().map(|path| ("--exclude", shown(path))));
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
    use WorksheetError::*;
    let flags = match error {
        Deal(DealError::Exhausted { dealt: 1.., .. }) | BadCount | TooFewGiven { .. } => "-n",
        Deal(error) => return failure(error, context),
        BadCopies => "--copies, --extra",
        BadSize => "--size",
        TooManyQuestions | TooFewHands { .. } => "-n, --copies",
        NeedsFractions => "--intermediates fractions",
        NoFractionsAllowed | TooFewNeedFractions { .. } | TooManySpecial => "--fractions",
        NeedsSolutions => "--unsolvable",
        NoSolution(_) => "--unsolvable 1",
        MixedRules => "--rules",
        NotDealt => "--level, --fractions, --exclude, --split, --shard",
        NoLevels => "--level, --rate",
        NumbersTooLong | OptionsTooLong => return context.refuse()(error),
    };
    Failure::Input(words::mended_by(error.describe(context.lang), flags, context.lang))
}

/// The hand on the command line, or those of `-i`. Every bad line is reported, and then there is no sheet.
fn own_hands(context: &Context, layout: Layout) -> Result<Vec<Puzzle>, Failure> {
    let Context { options, lang, .. } = context;
    let needs_targets = layout != Layout::Targets;
    let Some(path) = &options.input else {
        if context.cards.is_empty() {
            return Ok(Vec::new());
        } else if needs_targets {
            batch::point_out_no_target(&context.cards.join(" "), &context.game, *lang);
        }
        return Ok(vec![context.puzzle()?]);
    };
    let (mut reader, notice) = (batch::reader(false, context)?, NoTarget::new(context));
    reader.checks_targets = needs_targets;
    let (mut hands, mut fault) = (Vec::new(), None);
    for row in batch::open(path, reader, *lang)? {
        match row {
            Ok(row) => {
                if needs_targets {
                    notice.point_out(&row);
                }
                hands.push(row.puzzle);
            }
            Err(error) => _ = fault.replace(context.refuse()(error)).map(|earlier| earlier.report(*lang)),
        }
    }
    match fault {
        Some(last) => Err(last),
        None if hands.is_empty() => Err(Failure::Input(words::no_hands(*lang))),
        None => Ok(hands),
    }
}

fn cards_of(row: &QuestionRow) -> Vec<Number> {
    row.cards.iter().map(|card| card.0.clone()).collect()
}

impl Listed for QuestionRow {
    fn fill(&self, cells: &mut Cells) {
        cells.add("sheet", Some(self.sheet));
        cells.add("question", Some(self.question));
        cells.add_puzzle(&cards_of(self), &self.terms.winning(&self.target));
        self.rules.iter().for_each(|(name, value)| cells.add(name, Some(value)));
        cells.add("name", Some(""));
        cells.add("answer", Some(self.answer));
    }

    fn line(&self, _: &Context) -> String {
        listing::line(
            &cards_of(self),
            &self.terms.winning(&self.target),
            &format!("{}-{}", self.sheet, self.question),
        )
    }
}

/// What `--json` prints.
#[derive(Serialize)]
struct Made<'a> {
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    html: Option<&'a str>,
    questions: Vec<QuestionRow>,
}

fn write_document(sheets: &Sheets<'_>, output: Output, context: &Context) -> Result<(), Failure> {
    let lang = context.lang;
    let html = worksheet_html(sheets, lang).map_err(|error| refusal(error, context))?;
    let path = context.options.output.as_deref().filter(|_| !output.is_standard()).map(Path::to_string_lossy);
    let file = path.as_deref();
    if file.is_some() || !context.json {
        output.finish_with(&html)?;
    }
    if context.json {
        let (seed, html) = (sheets.request.deal.seed, file.is_none().then_some(html.as_str()));
        print(&json_line(None, &Made { seed, file, html, questions: QuestionRow::all(sheets) }))?;
    } else if let Some(file) = file {
        note(&words::wrote_sheet(quoted(file, lang), lang));
    }
    Ok(())
}

fn write_list(
    sheets: &Sheets<'_>,
    output: Output,
    format: ListFormat,
    context: &Context,
) -> Result<(), Failure> {
    let mut list = Listing::new(output, format, context);
    QuestionRow::all(sheets).iter().try_for_each(|row| list.add(row))?;
    Ok(list.finish()?)
}

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let (lang, path) = (context.lang, context.options.output.as_deref());
    let (game, mut options) = context.options.worksheet(deal_options(context)?).map_err(context.refuse())?;
    options.hands = own_hands(context, options.layout)?;
    options.file_flags = file_flags(&context.options);
    // `--json` alone tells of the document.
    let format = context.options.list_format.or_else(|| listing::format_by_name(context));
    let output = Output::create(path, "HTML", lang)?;
    if path.is_none() && output.is_terminal() && !context.json && format.is_none() {
        return Err(Failure::Input(words::name_a_sheet(lang)));
    }
    let sheets =
        Sheets::new(&game, &options, &context.shown_budget()).map_err(|error| refusal(error, context))?;
    match format {
        Some(format) => write_list(&sheets, output, format, context)?,
        None => write_document(&sheets, output, context)?,
    }
    sheet_notes(&sheets, lang).iter().for_each(|line| note(line));
    if sheets.has_seed() {
        announce(options.deal.seed, context);
    }
    Ok(Exit::Success)
}
