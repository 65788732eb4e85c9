//! Where a command's puzzles come from, and how the answer to each is written.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use super::context::Context;
use super::flags::{Cards, FileFlags};
use super::outcome::{Answer, Exit, Failure, json_line, note};
use super::output;
use super::pipeline::{self, Input};
use crate::batch::reader::Reader;
use crate::batch::{Columns, Row};
use crate::core::{Budget, Game, Puzzle, PuzzleError};
use crate::syntax::{GameFlags, read_hand};
use crate::text::{Lang, quoted, say};

/// Where the puzzles come from.
pub(super) enum Source<'a> {
    Cards,
    /// A file, or `-` for standard input.
    File(&'a Path),
    Terminal,
}

impl Source<'_> {
    pub(super) fn of<'a>(cards: &Cards, files: &'a FileFlags) -> Source<'a> {
        match &files.input {
            Some(path) => Source::File(path),
            None if cards.are_piped() => Source::File(Path::new("-")),
            None if cards.words.is_empty() => Source::Terminal,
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
        let cause = output::cause(&error, lang);
        Failure::Input(say!(
            lang,
            "cannot read {}: {cause}",
            "无法读取{}：{cause}",
            quoted(&path.to_string_lossy(), lang)
        ))
    })?;
    Ok(reader.rows(Box::new(file)))
}

/// The puzzle of a command that takes only one: on the command line, or else in a pipe.
pub(super) fn only_puzzle(cards: &Cards, flags: &GameFlags, context: &Context) -> Result<Puzzle, Failure> {
    if !cards.are_piped() {
        return context.puzzle(cards, flags);
    }
    let game = flags.game().map_err(context.refuse())?;
    let mut rows = Reader::new(game, flags.clone(), Columns::default()).rows(io::stdin());
    let first = rows.next().ok_or(PuzzleError::NoCards).map_err(context.refuse())?;
    let puzzle = first.map_err(context.refuse())?.puzzle;
    match rows.next().transpose().map_err(context.refuse())? {
        None => Ok(puzzle),
        Some(row) => Err(Failure::Input(say!(
            context.lang,
            "line {}: only one hand can be given here",
            "第{}行：这里一次只能给一组牌",
            row.line
        ))),
    }
}

/// Where the target changes from round to round, one typed as a last card would pass unnoticed.
pub(super) fn point_out_no_target(typed: &str, game: &Game, lang: Lang) {
    if game.targets.count() > 1 && read_hand(typed, game).is_ok_and(|hand| hand.target.is_none()) {
        let example = game.targets.last();
        note(&say!(
            lang,
            "No target was given, so it is 24. For another, end the cards with = {example}.",
            "没有给出目标数，按24来算。要算别的数，请在牌的后面写上，如 = {example}。"
        ));
    }
}

/// Prints `answer` for each row of a file, and does as [`point_out_no_target`] for the first such row.
pub(super) fn answer_rows(
    path: &Path,
    flags: &GameFlags,
    columns: Columns,
    context: &Context,
    answer: impl Fn(&Row, &Budget) -> Answer + Send + Sync + 'static,
) -> Result<Exit, Failure> {
    let game = flags.game().map_err(context.refuse())?;
    // A range of targets is tried whatever the row's own may be.
    let uses_target = flags.targets.is_none();
    let (lang, is_due) = (context.lang, AtomicBool::new(uses_target && game.targets.count() > 1));
    let mut reader = Reader::new(game, flags.clone(), columns);
    reader.checks_targets = uses_target;
    pipeline::run(open(path, reader, lang)?, context, move |row, budget| {
        if !row.has_target && is_due.swap(false, Ordering::Relaxed) {
            note(&say!(
                lang,
                "Line {} gives no target, so it is 24. To name the target's column, use --target-column.",
                "第{}行没有给出目标数，按24来算。可以用 --target-column 指定目标数所在的列。",
                row.line
            ));
        }
        answer(row, budget)
    })
}

/// The text of a row for a person: the puzzle, then the answer beside it or, if long, beneath it.
fn labelled(puzzle: &Puzzle, lines: &[String]) -> String {
    let mut label = puzzle.cards().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    if *puzzle.target() != 24.into() {
        label += &format!(" -> {}", puzzle.target());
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
    cards: &Cards,
    files: &FileFlags,
    flags: &GameFlags,
    context: &Context,
    answer: impl Fn(&Puzzle, Style, &Budget) -> Answer + Send + Sync + 'static,
) -> Result<Exit, Failure> {
    let style = Style::of(context);
    if let Source::File(path) = Source::of(cards, files) {
        return answer_rows(path, flags, files.columns(), context, move |row, budget| {
            answer(&row.puzzle, style.at(row.line), budget)
        });
    }
    let puzzle = context.puzzle(cards, flags)?;
    let answer = answer(&puzzle, style, &context.puzzle_budget(&puzzle));
    answer.print()
}
