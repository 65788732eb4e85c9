//! Where a command's puzzles come from, and how the answer to each is written.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use super::context::Context;
use super::outcome::{Answer, Exit, Failure, json_line, note};
use super::pipeline::{self, Input};
use crate::batch::reader::Reader;
use crate::batch::{Columns, Row};
use crate::core::{Budget, Game, Puzzle, PuzzleError, Targets};
use crate::syntax::read_hand;
use crate::text::{Lang, command as words, quoted};

/// Where the puzzles come from.
pub(super) enum Source<'a> {
    Cards,
    /// A file, or `-` for standard input.
    File(&'a Path),
    Terminal,
}

impl Source<'_> {
    pub(super) fn of(context: &Context) -> Source<'_> {
        match &context.options.input {
            Some(path) => Source::File(path),
            None if context.are_cards_piped() => Source::File(Path::new("-")),
            None if context.cards.is_empty() => Source::Terminal,
            None => Source::Cards,
        }
    }
}

/// The rows of the file at `path`, or of standard input if it is `-`.
pub(super) fn open(path: &Path, reader: Reader, lang: Lang) -> Result<Input, Failure> {
    if path == Path::new("-") {
        return Ok(reader.rows(Box::new(io::stdin())));
    }
    let file = if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    let file = file.map_err(|error| {
        Failure::Input(words::cannot_read(
            quoted(&path.to_string_lossy(), lang),
            words::cause(&error, lang),
            lang,
        ))
    })?;
    Ok(reader.rows(Box::new(file)))
}

/// The puzzle of a command that takes only one: on the command line, or else in a pipe.
pub(super) fn only_puzzle(context: &Context) -> Result<Puzzle, Failure> {
    if !context.are_cards_piped() {
        return context.puzzle();
    }
    let reader = Reader::new(context.game.clone(), context.options.flags.clone(), Columns::default());
    let mut rows = reader.rows(io::stdin());
    let first = rows.next().ok_or(PuzzleError::NoCards).map_err(context.refuse())?;
    let puzzle = first.map_err(context.refuse())?.puzzle;
    match rows.next().transpose().map_err(context.refuse())? {
        None => Ok(puzzle),
        Some(row) => {
            Err(Failure::Input(words::at_line(row.line, words::only_one_hand(context.lang), context.lang)))
        }
    }
}

/// Where the target changes from round to round, one typed as a last card would pass unnoticed.
pub(super) fn point_out_no_target(typed: &str, game: &Game, lang: Lang) {
    if game.targets.count() > 1 && read_hand(typed, game).is_ok_and(|hand| hand.target.is_none()) {
        note(&words::no_target_typed(game.targets.last(), lang));
    }
}

/// Prints `answer` for each row of a file.
pub(super) fn answer_rows(
    path: &Path,
    with_answers: bool,
    context: &Context,
    answer: impl Fn(&Row, &Budget) -> Answer + Send + Sync + 'static,
) -> Result<Exit, Failure> {
    let (rows, notice) = (open(path, reader(with_answers, context)?, context.lang)?, NoTarget::new(context));
    pipeline::run(rows, context, move |row, budget| {
        notice.point_out(row);
        answer(row, budget)
    })
}

pub(super) fn reader(with_answers: bool, context: &Context) -> Result<Reader, Failure> {
    let columns = context.options.columns(with_answers).map_err(context.refuse())?;
    let mut reader = Reader::new(context.game.clone(), context.options.flags.clone(), columns);
    // A range of targets is tried whatever the row's own may be.
    reader.checks_targets = context.options.flags.targets.is_none();
    Ok(reader)
}

/// Does as [`point_out_no_target`] for the first such row of a file.
pub(super) struct NoTarget {
    is_due: AtomicBool,
    lang: Lang,
}

impl NoTarget {
    pub(super) fn new(context: &Context) -> NoTarget {
        let is_due = context.options.flags.targets.is_none() && context.game.targets.count() > 1;
        NoTarget { is_due: AtomicBool::new(is_due), lang: context.lang }
    }

    pub(super) fn point_out(&self, row: &Row) {
        if !row.has_target && self.is_due.swap(false, Ordering::Relaxed) {
            note(&words::no_target_in_row(row.line, self.lang));
        }
    }
}

/// The text of a row for a person: the puzzle, then the answer beside it or, if long, beneath it.
fn labelled(puzzle: &Puzzle, lines: &[String]) -> String {
    let mut label = puzzle.cards().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    if puzzle.choice() != Targets::one(24) {
        label += &format!(" -> {}", puzzle.choice());
    }
    match lines {
        [line] => format!("{label}: {line}\n"),
        _ => format!("{label}:\n  {}\n", lines.join("\n  ")),
    }
}

/// How the answer to one puzzle is written.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) lang: Lang,
    pub(super) json: bool,
    /// The puzzle's line, if it is from a batch.
    line: Option<u64>,
}

impl Style {
    pub(super) fn of(context: &Context) -> Style {
        Style { lang: context.lang, json: context.json, line: None }
    }

    pub(super) fn at(self, line: u64) -> Style {
        Style { line: Some(line), ..self }
    }

    /// As [`Style::write`], for an answer of many rows, each of which is one `line` to a person.
    pub(super) fn write_each<R: Serialize>(
        self,
        puzzle: &Puzzle,
        rows: impl Iterator<Item = R>,
        line: impl Fn(R) -> String,
    ) -> String {
        match self.line {
            at if self.json => rows.map(|row| json_line(at, &row)).collect(),
            Some(_) => labelled(puzzle, &rows.map(line).collect::<Vec<_>>()),
            None => rows.map(|row| line(row) + "\n").collect(),
        }
    }

    /// `row` as JSON, or else the `lines` that say it to a person.
    pub(super) fn write(
        self,
        puzzle: &Puzzle,
        row: &impl Serialize,
        lines: impl FnOnce() -> Vec<String>,
    ) -> String {
        match self.line {
            line if self.json => json_line(line, row),
            Some(_) => labelled(puzzle, &lines()),
            None => lines().join("\n") + "\n",
        }
    }
}

/// Prints `answer` for the puzzle on the command line, or for each of a file or a pipe.
pub(super) fn answer_each(
    context: &Context,
    answer: impl Fn(&Puzzle, Style, &Budget) -> Answer + Send + Sync + 'static,
) -> Result<Exit, Failure> {
    let style = Style::of(context);
    if let Source::File(path) = Source::of(context) {
        return answer_rows(path, false, context, move |row, budget| {
            answer(&row.puzzle, style.at(row.line), budget)
        });
    }
    let puzzle = context.puzzle()?;
    let answer = answer(&puzzle, style, &context.puzzle_budget(&puzzle));
    answer.print()
}
