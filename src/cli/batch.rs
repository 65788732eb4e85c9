//! A command run on each row of a file: rows side by side, answers in order and as soon as they are known.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::context::{Answer, Context, Exit, Failure, Source, json_line, note, print};
use super::flags::{Cards, FileFlags};
use super::{output, watch};
use crate::batch::{Columns, Row, RowError, Rows};
use crate::budget::{Budget, Stopped};
use crate::game::Game;
use crate::notation::GameFlags;
use crate::parallel::lock;
use crate::present::{Describe, Lang, quoted, say};
use crate::puzzle::{Puzzle, PuzzleError};
use crate::report::ErrorRow;

/// How far the work may run ahead of the output.
const ROWS_AHEAD: usize = 256;
/// Hands of these sizes take turns with all the threads and all the memory. Larger ones are seldom searched through.
const HEAVY_HANDS: std::ops::RangeInclusive<usize> = 9..=11;

type Input = Rows<Box<dyn Read + Send>>;
/// Where one row's answer will arrive.
type Slot = Receiver<Result<Answer, RowError>>;

/// The rows of the file at `path`, or of standard input if it is `-`.
pub(super) fn open(path: &Path, game: Game, columns: Columns, lang: Lang) -> Result<Input, Failure> {
    if path == Path::new("-") {
        return Ok(Rows::new(Box::new(io::stdin()), game, columns));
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
    Ok(Rows::new(Box::new(file), game, columns))
}

/// The puzzle of a command that takes only one: on the command line, or else in a pipe.
pub(super) fn only_puzzle(cards: &Cards, flags: &GameFlags, context: &Context) -> Result<Puzzle, Failure> {
    if !cards.are_piped() {
        return context.puzzle(cards, flags);
    }
    let game = flags.game().map_err(context.refuse())?;
    let mut rows = Rows::new(io::stdin(), game, Columns::default());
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
        let rows = open(path, flags.game().map_err(context.refuse())?, files.columns(), context.lang)?;
        return run(rows, context, move |row, budget| answer(&row.puzzle, style.at(row.line), budget));
    }
    let puzzle = context.puzzle(cards, flags)?;
    let answer = answer(&puzzle, style, &context.puzzle_budget(&puzzle));
    print(&answer.text).map(|()| answer.exit)
}

/// Prints `answer` for each row. Bad lines are reported and the rest goes on.
pub(super) fn run(
    rows: Input,
    context: &Context,
    answer: impl Fn(&Row, &Budget) -> Answer + Send + Sync + 'static,
) -> Result<Exit, Failure> {
    watch::catch_interrupts();
    let (sender, slots) = mpsc::sync_channel(ROWS_AHEAD);
    let threads = context.threads();
    let shared = Arc::new((Mutex::new(rows.fuse()), Mutex::new(()), answer));
    // The workers are not joined: one may be waiting for input that never comes.
    for index in 0..threads.min(ROWS_AHEAD) {
        let (shared, sender, context) = (shared.clone(), sender.clone(), context.clone());
        let worker = thread::Builder::new().stack_size(8 << 20).spawn(move || {
            let (rows, turn, answer) = &*shared;
            work(rows, &sender, |row| {
                let turn = HEAVY_HANDS.contains(&row.puzzle.cards().len()).then(|| lock(turn));
                answer(row, &context.row_budget(if turn.is_some() { threads } else { 1 }))
            });
        });
        match worker {
            Err(error) if index == 0 => return Err(Failure::Input(error.to_string())),
            Err(_) => break,
            Ok(_) => {}
        }
    }
    drop(sender);
    print_in_order(&slots, context)
}

fn work(
    rows: &Mutex<impl Iterator<Item = Result<Row, RowError>>>,
    slots: &SyncSender<Slot>,
    answer: impl Fn(&Row) -> Answer,
) {
    loop {
        // Taking a row and queueing its slot under one lock keeps the slots in order.
        let mut rows = lock(rows);
        let Some(row) = rows.next() else { return };
        let (sender, slot) = mpsc::sync_channel(1);
        if slots.send(slot).is_err() {
            return;
        }
        drop(rows);
        let _ = sender.send(row.map(|row| answer(&row)));
    }
}

/// The next message, or `None` if there will be no more. It flushes `out` rather than keep a reader waiting.
fn receive<T>(from: &Receiver<T>, out: &mut impl Write) -> Result<Option<T>, Failure> {
    let mut patience = Duration::from_micros(200);
    loop {
        let message = from.recv_timeout(patience);
        match message {
            _ if watch::is_interrupted() => return Err(Stopped::Cancelled.into()),
            Err(RecvTimeoutError::Timeout) => out.flush()?,
            _ => return Ok(message.ok()),
        }
        patience = Duration::from_millis(50);
    }
}

fn print_in_order(slots: &Receiver<Slot>, context: &Context) -> Result<Exit, Failure> {
    let (lang, started) = (context.lang, Instant::now());
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    // Rows that scroll past in a terminal are their own progress.
    let shows_progress = watch::obeys_codes(&io::stderr()) && !io::stdout().is_terminal();
    let (mut exit, mut count, mut bar) = (Exit::Success, 0, None);
    while let Some(slot) = receive(slots, &mut out)? {
        match receive(&slot, &mut out)? {
            Some(Ok(answer)) => {
                out.write_all(answer.text.as_bytes())?;
                if answer.exit == Exit::Unknown && exit == Exit::Success {
                    exit = Exit::Unknown;
                }
            }
            Some(Err(error)) if context.json => {
                let row = ErrorRow { error: error.kind.describe(lang) };
                out.write_all(json_line(Some(error.line), &row).as_bytes())?;
                exit = Exit::BadInput;
            }
            Some(Err(error)) => {
                out.flush()?;
                bar = None;
                exit = context.refuse()(error).report(lang);
            }
            None => return Err(Failure::Input(say!(lang, "a worker thread failed", "工作线程出错"))),
        }
        count += 1;
        if shows_progress && started.elapsed() >= watch::BEFORE_SHOWING {
            let template = lang.pick("{spinner} {human_pos} rows", "{spinner} 已处理{human_pos}行");
            bar.get_or_insert_with(|| watch::spinner(template)).set_position(count);
        }
    }
    out.flush()?;
    if count == 0 {
        note(&say!(lang, "The input has no hands.", "输入中没有题目。"));
    }
    Ok(exit)
}
