//! A command run on each row of a file: rows side by side, answers in order and as soon as they are known.

use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::context::Context;
use super::outcome::{Answer, Exit, Failure, json_line, note};
use super::watch;
use crate::api::ErrorRow;
use crate::batch::{Row, RowError, Rows};
use crate::core::parallel::lock;
use crate::core::{Budget, Stopped};
use crate::text::{Describe, command as words};

/// How far the work may run ahead of the output.
const ROWS_AHEAD: usize = 256;
/// No row is started while the answers that wait for the output hold more than this.
const BYTES_AHEAD: usize = 16 << 20;
/// Hands of these sizes take turns with all the threads and all the memory. Larger ones are seldom searched through.
const HEAVY_HANDS: std::ops::RangeInclusive<usize> = 9..=11;

pub(super) type Input = Rows<Box<dyn Read + Send>>;
/// Where one row's answer will arrive.
type Slot = Receiver<Result<Answer, RowError>>;

/// Prints `answer` for each row. Bad lines are reported and the rest goes on.
pub(super) fn run(
    rows: Input,
    context: &Context,
    answer: impl Fn(&Row, &Budget) -> Answer + Send + Sync + 'static,
) -> Result<Exit, Failure> {
    watch::catch_interrupts();
    let (sender, slots) = mpsc::sync_channel(ROWS_AHEAD);
    let threads = context.options.limits.threads();
    let shared = Arc::new((Mutex::new(rows.fuse()), Mutex::new(()), AtomicUsize::new(0), answer));
    // The workers are not joined: one may be waiting for input that never comes.
    for index in 0..threads.min(ROWS_AHEAD) {
        let (shared, sender, context) = (shared.clone(), sender.clone(), context.clone());
        let worker = thread::Builder::new().stack_size(8 << 20).spawn(move || {
            let (rows, turn, waiting, answer) = &*shared;
            work(rows, &sender, waiting, |row| {
                let turn = HEAVY_HANDS.contains(&row.puzzle.cards().len()).then(|| lock(turn));
                answer(
                    row,
                    &context.budget(context.options.limits, if turn.is_some() { threads } else { 1 }, false),
                )
            });
        });
        match worker {
            Err(error) if index == 0 => return Err(Failure::Input(error.to_string())),
            Err(_) => break,
            Ok(_) => {}
        }
    }
    drop(sender);
    print_in_order(&slots, &shared.2, context)
}

/// `waiting` counts the bytes of the answers that are not yet printed.
fn work(
    rows: &Mutex<impl Iterator<Item = Result<Row, RowError>>>,
    slots: &SyncSender<Slot>,
    waiting: &AtomicUsize,
    answer: impl Fn(&Row) -> Answer,
) {
    loop {
        while waiting.load(Ordering::Relaxed) > BYTES_AHEAD {
            thread::sleep(Duration::from_millis(1));
        }
        // Taking a row and queueing its slot under one lock keeps the slots in order.
        let mut rows = lock(rows);
        let Some(row) = rows.next() else { return };
        let (sender, slot) = mpsc::sync_channel(1);
        if slots.send(slot).is_err() {
            return;
        }
        drop(rows);
        let answered = row.map(|row| answer(&row));
        waiting.fetch_add(answered.as_ref().map_or(0, |answer| answer.text.len()), Ordering::Relaxed);
        let _ = sender.send(answered);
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

fn print_in_order(slots: &Receiver<Slot>, waiting: &AtomicUsize, context: &Context) -> Result<Exit, Failure> {
    let (lang, started) = (context.lang, Instant::now());
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    // Rows that scroll past in a terminal are their own progress.
    let shows_progress = watch::obeys_codes(&io::stderr()) && !io::stdout().is_terminal();
    let (mut exit, mut count, mut bar) = (Exit::Success, 0, None);
    while let Some(slot) = receive(slots, &mut out)? {
        match receive(&slot, &mut out)? {
            Some(Ok(answer)) => {
                out.write_all(answer.text.as_bytes())?;
                waiting.fetch_sub(answer.text.len(), Ordering::Relaxed);
                if answer.exit == Exit::Unknown && exit == Exit::Success {
                    exit = Exit::Unknown;
                }
            }
            Some(Err(error)) if context.json => {
                let row = ErrorRow { error: error.kind.describe_with_flags(lang) };
                out.write_all(json_line(Some(error.line), &row).as_bytes())?;
                exit = Exit::BadInput;
            }
            Some(Err(error)) => {
                out.flush()?;
                bar = None;
                exit = context.refuse()(error).report(lang);
            }
            None => return Err(Failure::Input(words::worker_failed(lang))),
        }
        count += 1;
        if shows_progress && started.elapsed() >= watch::BEFORE_SHOWING {
            let template = || format!("{{spinner}} {}", words::rows_done("{human_pos}", lang));
            bar.get_or_insert_with(|| watch::spinner(&template())).set_position(count);
        }
    }
    out.flush()?;
    if count == 0 {
        note(&words::no_hands(lang));
    }
    Ok(exit)
}
