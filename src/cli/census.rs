//! `make24 census`

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::flags::DeckFlags;
use super::help::tr;
use super::listing::{self, Cells, Format, ListFlags, Listed, Listing};
use super::outcome::{Exit, Failure, json_line, print_unknown};
use super::output::Output;
use super::values::names;
use crate::api::surveying::{ListRow, TotalsRow, unknown_totals};
use crate::core::Game;
use crate::solve::Distinct;
use crate::survey::{Census, CensusError, CensusOptions, census, census_rows};
use crate::syntax::Choice;
use crate::text::say;
use crate::text::surveying::{census_lines, plot};

#[derive(Args)]
pub(super) struct Arguments {
    #[arg(long, help = tr("Count the different solutions too", "同时统计不同解法的数量"))]
    count: bool,
    #[arg(long, value_name = "KIND", value_parser = names::<Distinct>())]
    #[arg(help = tr("Count ideas (default), forms or paths", "按什么统计解法：ideas（思路，默认）、forms（算式）或 paths（路径）"))]
    distinct: Option<String>,
    #[arg(long, help = tr("Print a row for each puzzle instead, as CSV by default", "改为每道题输出一行，默认是 CSV 格式"))]
    list: bool,
    #[arg(long, help = tr("List each puzzle with a solution", "列出每道题，并附一种解法"))]
    solutions: bool,
    #[arg(long, value_name = "FILE.svg", help = tr("Draw solvability by target", "把各目标数的有解比例画成图"))]
    plot: Option<PathBuf>,
    #[command(flatten)]
    deck: DeckFlags,
    #[command(flatten)]
    rows: ListFlags,
}

impl Listed for ListRow<'_> {
    fn fill(&self, cells: &mut Cells) {
        cells.add_puzzle(self.cards, &self.target.0);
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
            None if self.solvable => say!(lang, "solvable", "有解"),
            None => say!(lang, "no solution", "无解"),
        };
        if let Some(count @ 1..) = self.count {
            remark += &say!(lang, "  [{count} in all]", "  [共{count}种]");
        }
        listing::line(self.cards, &self.target.0, &remark)
    }
}

fn failure(error: CensusError, context: &Context) -> Failure {
    match error {
        CensusError::Stopped(stopped) => stopped.into(),
        error => context.refuse()(error),
    }
}

fn list(
    game: &Game,
    options: &CensusOptions,
    output: Output,
    format: Format,
    context: &Context,
) -> Result<Census, Failure> {
    // Rows that scroll past in a terminal are their own progress.
    let budget = context.job_budget(!output.is_terminal());
    let (mut listing, mut written) = (Listing::new(output, format, context), Ok(()));
    let totals = census_rows(game, options, &budget, |row| {
        written = listing.add(&ListRow::new(row, options.solutions));
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written?;
    let totals = totals.map_err(|error| failure(error, context))?;
    listing.finish()?;
    Ok(totals)
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<Exit, Failure> {
    let (lang, game) = (context.lang, arguments.deck.game(context)?);
    let distinct = arguments.distinct.as_deref().map(Distinct::from_name).transpose();
    let count = distinct.map_err(context.refuse())?.or(arguments.count.then(Distinct::default));
    let options = CensusOptions { count, solutions: arguments.solutions };
    let picture =
        arguments.plot.as_deref().map(|path| Output::create(Some(path), "SVG", lang)).transpose()?;
    let (format, output) = (arguments.rows.format(context), arguments.rows.create(context)?);
    let is_list = arguments.list || arguments.solutions || format == Some(Format::Csv);
    let (is_json, is_printed) = (format == Some(Format::Json), output.is_standard());
    let is_plot_printed = picture.as_ref().is_some_and(Output::is_standard);
    if is_plot_printed && is_printed && is_list {
        let cause = say!(
            lang,
            "the plot and the list cannot both be printed",
            "图和列表不能同时打印，请把其中一个写入文件"
        );
        return Err(Failure::Input(cause));
    }

    let (totals, for_totals) = if is_list {
        let totals = list(&game, &options, output, format.unwrap_or(Format::Csv), context);
        (totals, (!is_printed).then(|| Output::Standard(std::io::stdout())))
    } else {
        let totals = census(&game, &options, &context.job_budget(true));
        (totals.map_err(|error| failure(error, context)), Some(output))
    };
    let totals = totals.map_err(|failure| match failure {
        Failure::Stopped(stopped) if is_json && is_printed => {
            print_unknown(&unknown_totals(stopped), stopped)
        }
        _ if failure.is_closed_pipe() && picture.is_some() => Failure::Input(say!(
            lang,
            "the list was not read to its end, so there is no plot",
            "列表没有被读完，所以没有画图"
        )),
        _ => failure,
    })?;
    picture.map_or(Ok(()), |picture| picture.finish_with(&plot(&totals, &game, lang)))?;
    if let Some(output) = for_totals.filter(|output| !(is_plot_printed && output.is_standard())) {
        output.finish_with(&if context.json || is_json && !is_list {
            json_line(None, &TotalsRow::new(&totals))
        } else {
            census_lines(&totals, count.unwrap_or_default(), lang).join("\n") + "\n"
        })?;
    }
    Ok(Exit::Success)
}
