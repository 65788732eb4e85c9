//! Long lists of puzzles, streamed as text, CSV or JSON Lines. Each format reads back through `-i`.

use std::fmt::{self, Display, Write as _};
use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::context::Context;
use super::outcome::Failure;
use super::output::{Output, extension};
use super::watch;
use crate::api::options::ListFormat as Format;
use crate::core::{Expr, Number, Stopped, Targets};
use crate::text::command::formats_of_a_list;

const BUFFER_BYTES: usize = 1 << 16;
/// Rows that come more slowly than this are not held back.
const LONGEST_WAIT: Duration = Duration::from_millis(50);
/// A spreadsheet rounds an integer from here on.
const INEXACT_IN_A_SPREADSHEET: u64 = 10u64.pow(15);

pub(super) fn format_by_name(context: &Context) -> Option<Format> {
    match extension(context.options.output.as_ref()?).as_str() {
        "csv" => Some(Format::Csv),
        "json" | "jsonl" | "ndjson" => Some(Format::Json),
        "txt" => Some(Format::Text),
        _ => None,
    }
}

/// The format that the flags or the file's name ask for.
pub(super) fn format(context: &Context) -> Option<Format> {
    context.options.list_format.or(context.json.then_some(Format::Json)).or_else(|| format_by_name(context))
}

pub(super) fn create(context: &Context) -> Result<Output, Failure> {
    Output::create(context.options.output.as_deref(), &formats_of_a_list(context.lang), context.lang)
}

/// A row of a list. As JSON it is its own serialisation.
pub(super) trait Listed: Serialize {
    /// Adds its cells of CSV, with their names.
    fn fill(&self, cells: &mut Cells);
    /// Its line of text.
    fn line(&self, context: &Context) -> String;
}

/// `3 3 8 8 -> 24  # remark`
pub(super) fn line(cards: &[Number], target: &Targets, remark: &str) -> String {
    let cards = match cards {
        // Bare, 3388 would read back as four cards.
        [card] => format!("[{card}]"),
        _ => cards.iter().map(Number::to_string).collect::<Vec<_>>().join(" "),
    };
    format!("{:<17}  # {remark}", format!("{cards} -> {target}"))
}

pub(super) fn cards_cell(cards: &[Number]) -> String {
    format!("[{}]", cards.iter().map(Number::to_string).collect::<Vec<_>>().join(", "))
}

pub(super) fn target_cell(target: &Targets) -> impl Display {
    let integer = target.first().to_i64().filter(|_| !target.has_choice());
    fmt::from_fn(move |out| match integer {
        Some(integer) if integer.unsigned_abs() < INEXACT_IN_A_SPREADSHEET => write!(out, "{integer}"),
        _ => write!(out, "[{target}]"),
    })
}

/// One row of CSV, written so that a spreadsheet takes nothing for a date or a formula.
#[derive(Default)]
pub(super) struct Cells {
    names: Vec<&'static str>,
    record: csv::ByteRecord,
    scratch: String,
    /// The latest hand and its cell, which a census repeats for each target.
    hand: (Vec<Number>, String),
}

impl Cells {
    /// Adds a count, a score or a truth value; `None` leaves the cell empty.
    pub(super) fn add(&mut self, name: &'static str, value: Option<impl Display>) {
        self.scratch.clear();
        if let Some(value) = value {
            let _ = write!(self.scratch, "{value}");
        }
        self.names.push(name);
        self.record.push_field(self.scratch.as_bytes());
    }

    pub(super) fn add_puzzle(&mut self, cards: &[Number], target: &Targets) {
        if self.hand.0 != cards {
            self.hand = (cards.to_vec(), cards_cell(cards));
        }
        self.names.push("cards");
        self.record.push_field(self.hand.1.as_bytes());
        self.add("target", Some(target_cell(target)));
    }

    /// With its value after it, `12/4` is no date. In brackets, what starts with a minus is no formula.
    pub(super) fn add_solution(&mut self, solution: Option<&Expr>) {
        let equation = |solution: &Expr| match (solution.to_string(), solution.value()) {
            (text, value) if text.starts_with('-') => format!("({text}) = {value}"),
            (text, value) => format!("{text} = {value}"),
        };
        self.add("solution", solution.map(equation));
    }
}

enum Sink {
    Lines(BufWriter<Output>),
    Csv(Box<(csv::Writer<Output>, Cells)>),
}

pub(super) struct Listing<'a> {
    sink: Sink,
    format: Format,
    context: &'a Context,
    longest_wait: Duration,
    flushed: Instant,
    is_empty: bool,
}

/// Keeps the kind of the error, which tells a closed pipe from a full disk.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        kind => io::Error::other(format!("{kind:?}")),
    }
}

impl Listing<'_> {
    pub(super) fn new(output: Output, format: Format, context: &Context) -> Listing<'_> {
        let longest_wait = if output.is_terminal() { Duration::ZERO } else { LONGEST_WAIT };
        let sink = if format == Format::Csv {
            let writer = csv::WriterBuilder::new().buffer_capacity(BUFFER_BYTES).from_writer(output);
            Sink::Csv(Box::new((writer, Cells::default())))
        } else {
            Sink::Lines(BufWriter::with_capacity(BUFFER_BYTES, output))
        };
        Listing { sink, format, context, longest_wait, flushed: Instant::now(), is_empty: true }
    }

    pub(super) fn add(&mut self, row: &impl Listed) -> Result<(), Failure> {
        let is_first = std::mem::take(&mut self.is_empty);
        match &mut self.sink {
            Sink::Lines(out) if self.format == Format::Json => {
                serde_json::to_writer(&mut *out, row).map_err(io::Error::from)?;
                out.write_all(b"\n")?;
            }
            Sink::Lines(out) => writeln!(out, "{}", row.line(self.context))?,
            Sink::Csv(table) => {
                let (out, cells) = &mut **table;
                cells.names.clear();
                cells.record.clear();
                row.fill(cells);
                if is_first {
                    out.write_record(&cells.names).map_err(io_error)?;
                }
                out.write_byte_record(&cells.record).map_err(io_error)?;
            }
        }
        if self.flushed.elapsed() >= self.longest_wait {
            match &mut self.sink {
                Sink::Lines(out) => out.flush()?,
                Sink::Csv(table) => table.0.flush()?,
            }
            self.flushed = Instant::now();
        }
        if watch::is_interrupted() { Err(Stopped::Cancelled.into()) } else { Ok(()) }
    }

    /// Ends a whole list. One that is dropped instead is flushed to a stream, and leaves no file.
    pub(super) fn finish(self) -> io::Result<()> {
        match self.sink {
            Sink::Lines(out) => out.into_inner()?.finish(),
            Sink::Csv(table) => table.0.into_inner().map_err(csv::IntoInnerError::into_error)?.finish(),
        }
    }
}
