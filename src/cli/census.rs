//! `make24 census`

use std::ops::ControlFlow;

use super::context::Context;
use super::listing::{self, Cells, Listed, Listing};
use super::outcome::{Exit, Failure, json_line, print_unknown};
use super::output::Output;
use crate::api::options::ListFormat as Format;
use crate::api::surveying::{ListRow, TotalsRow, unknown_totals};
use crate::survey::{Census, CensusError, CensusOptions, census, census_rows};
use crate::text::command as words;
use crate::text::surveying::{census_lines, plot};

impl Listed for ListRow<'_> {
    fn fill(&self, cells: &mut Cells) {
        cells.add_puzzle(self.cards, &self.terms.winning(&self.target));
        cells.add("solvable", Some(self.solvable));
        if self.count.is_some() {
            cells.add("count", self.count);
        }
        if let Some(solution) = self.solution {
            cells.add_solution(solution);
        }
    }

    fn line(&self, context: &Context) -> String {
        let lang = context.lang;
        let mut remark = match self.solution.flatten() {
            Some(solution) => solution.pretty(),
            None if self.solvable => words::solvable(lang),
            None => words::no_solution(lang),
        };
        if let Some(count @ 1..) = self.count {
            remark += &words::in_all(count, lang);
        }
        listing::line(self.cards, &self.terms.winning(&self.target), &remark)
    }
}

fn failure(error: CensusError, context: &Context) -> Failure {
    match error {
        CensusError::Stopped(stopped) => stopped.into(),
        error => context.refuse()(error),
    }
}

fn list(
    options: &CensusOptions,
    output: Output,
    format: Format,
    context: &Context,
) -> Result<Census, Failure> {
    // Rows that scroll past in a terminal are their own progress.
    let budget = context.job_budget(!output.is_terminal());
    let (mut listing, mut written) = (Listing::new(output, format, context), Ok(()));
    let totals = census_rows(&context.game, options, &budget, |row| {
        written = listing.add(&ListRow::new(row, &context.game, options.solutions));
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written?;
    let totals = totals.map_err(|error| failure(error, context))?;
    listing.finish()?;
    Ok(totals)
}

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let (lang, game, given, options) =
        (context.lang, &context.game, &context.options, context.options.census());
    let picture = given.plot.as_deref().map(|path| Output::create(Some(path), "SVG", lang)).transpose()?;
    let (format, output) = (listing::format(context), listing::create(context)?);
    let is_list = given.list || given.solutions || format == Some(Format::Csv);
    let (is_json, is_printed) = (format == Some(Format::Json), output.is_standard());
    let is_plot_printed = picture.as_ref().is_some_and(Output::is_standard);
    if is_plot_printed && is_printed && is_list {
        return Err(Failure::Input(words::plot_and_list(lang)));
    }

    let (totals, for_totals) = if is_list {
        let totals = list(&options, output, format.unwrap_or(Format::Csv), context);
        (totals, (!is_printed).then(|| Output::Standard(std::io::stdout())))
    } else {
        let totals = census(game, &options, &context.job_budget(true));
        (totals.map_err(|error| failure(error, context)), Some(output))
    };
    let totals = totals.map_err(|failure| match failure {
        Failure::Stopped(stopped) if is_json && is_printed => {
            print_unknown(&unknown_totals(stopped), stopped)
        }
        _ if failure.is_closed_pipe() && picture.is_some() => Failure::Input(words::no_plot(lang)),
        _ => failure,
    })?;
    picture.map_or(Ok(()), |picture| picture.finish_with(&plot(&totals, game, lang)))?;
    if let Some(output) = for_totals.filter(|output| !(is_plot_printed && output.is_standard())) {
        output.finish_with(&if context.json || is_json && !is_list {
            json_line(None, &TotalsRow::new(&totals))
        } else {
            census_lines(&totals, options.count.unwrap_or_default(), lang).join("\n") + "\n"
        })?;
    }
    Ok(Exit::Success)
}
