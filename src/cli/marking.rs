//! `make24 check -i` for a class: marks as a table or in a file, totals, and the report.

use std::io::{BufWriter, Write};
use std::path::Path;

use super::batch::{self, NoTarget, Style};
use super::check::{Judge, Mark};
use super::context::Context;
use super::listing;
use super::marks_table::{self, MarksTable};
use super::outcome::{Exit, Failure, json_line, note};
use super::output::Output;
use super::watch;
use crate::api::ErrorRow;
use crate::api::marking::group_of;
use crate::api::options::ListFormat as Format;
use crate::batch::{Row, RowError};
use crate::core::{Budget, Stopped};
use crate::marking::Class;
use crate::text::{Describe, command as words, marking as report};

/// Whether the cards are on the command line, so that the file has answers alone.
pub(super) fn has_one_hand(context: &Context) -> bool {
    !context.cards.is_empty() && context.cards != ["-"]
}

struct Marking<'a> {
    context: &'a Context,
    format: Format,
    out: BufWriter<Output>,
    class: Class,
    table: MarksTable,
    correct: u64,
    count: u64,
    exit: Exit,
}

impl Marking<'_> {
    fn has_report(&self) -> bool {
        self.format == Format::Text && (self.context.options.by.is_some() || has_one_hand(self.context))
    }

    fn add(&mut self, row: &Row, mark: &Mark<'_>, budget: &Budget) -> Result<(), Failure> {
        let lang = self.context.lang;
        self.correct += u64::from(mark.row.correct);
        self.count += 1;
        if mark.exit() == Exit::Unknown && self.exit == Exit::Success {
            self.exit = Exit::Unknown;
        }
        if self.has_report() {
            self.class.add_to_hand(&row.puzzle, &mark.judgement, budget)?;
        }
        if let Some(by) = &self.context.options.by {
            let missing = || words::at_line(row.line, report::no_such_column(by, row, lang), lang);
            let group = group_of(row, by).ok_or_else(|| Failure::Input(missing()))?;
            self.class.add_to_group(group, &mark.judgement);
        } else if self.format == Format::Csv {
            self.table.add(row, &mark.row);
        } else {
            let mut style = Style::of(self.context);
            style.json = self.format == Format::Json;
            self.out.write_all(mark.in_file(row, style).as_bytes())?;
        }
        Ok(())
    }

    fn add_error(&mut self, error: RowError) -> Result<(), Failure> {
        let Context { lang, options, .. } = self.context;
        self.exit = Exit::BadInput;
        let is_listed = self.format == Format::Json && options.by.is_none();
        if is_listed {
            let row = ErrorRow { error: error.kind.describe_with_flags(*lang) };
            self.out.write_all(json_line(Some(error.line), &row).as_bytes())?;
        }
        if !is_listed || !self.out.get_ref().is_standard() {
            self.context.refuse()(error).report(*lang);
        }
        Ok(())
    }

    fn finish(self) -> Result<Exit, Failure> {
        let (lang, is_grouped) = (self.context.lang, self.context.options.by.is_some());
        let (totals, is_file) = (self.class.groups.values(), !self.out.get_ref().is_standard());
        let mut summary = words::tally(self.correct, self.count, lang) + "\n";
        if self.has_report() {
            summary += &report::report(&self.class, lang);
        }
        let last = match self.format {
            Format::Csv if is_grouped => marks_table::of_totals(totals, is_file),
            Format::Csv => self.table.finish(is_file),
            Format::Json => totals.map(|total| json_line(None, total)).collect(),
            Format::Text if is_grouped => format!("{}\n{summary}", report::totals(&self.class, lang)),
            Format::Text => String::new(),
        };
        self.out.into_inner().map_err(|error| error.into_error())?.finish_with(&last)?;
        if !self.context.json && (is_file || self.format == Format::Text && !is_grouped) {
            note(summary.trim_end());
        }
        Ok(self.exit)
    }
}

pub(super) fn run(judge: Judge, path: &Path, context: &Context) -> Result<Exit, Failure> {
    let (lang, mut reader) = (context.lang, batch::reader(true, context)?);
    if has_one_hand(context) {
        reader.answer_only(&context.cards.join(" ")).map_err(context.refuse())?;
    }
    let (rows, output) = (batch::open(path, reader, lang)?, listing::create(context)?);
    let mut marking = Marking {
        context,
        format: listing::format(context).unwrap_or(Format::Text),
        // Standard output has a buffer of its own, which holds no line back.
        out: BufWriter::with_capacity(if output.is_standard() { 0 } else { 1 << 16 }, output),
        class: Class::default(),
        table: MarksTable::default(),
        correct: 0,
        count: 0,
        exit: Exit::Success,
    };
    let (notice, unhurried) = (NoTarget::new(context), context.job_budget(false));
    for row in rows {
        if watch::is_interrupted() {
            return Err(Stopped::Cancelled.into());
        }
        match row {
            Ok(row) => {
                notice.point_out(&row);
                let budget = context.budget(context.options.limits, 1, false);
                let mark = judge.mark(&row.puzzle, row.answer.as_deref().unwrap_or_default(), lang, &budget);
                marking.add(&row, &mark, &unhurried)?;
            }
            Err(error) => marking.add_error(error)?,
        }
    }
    // With nothing marked, a file of earlier marks stays as it is.
    match marking.count {
        0 if marking.exit == Exit::Success => note(&words::no_hands(lang)),
        0 => {}
        _ => return marking.finish(),
    }
    Ok(marking.exit)
}
