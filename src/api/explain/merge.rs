//! A record of the merge search, and its events.

use std::ops::ControlFlow;

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::{Head, PositionRow, Scope};
use crate::core::{Budget, Expr, Puzzle, Stopped};
use crate::search::textbook::hoard::Hoard;
use crate::search::textbook::merge::{Event, search};
use crate::search::textbook::moves::{TwinQuotient, has_choice_of_starts};

/// Which failed visits a trace keeps. The others are only counted, so a long search fits in memory.
#[derive(Clone, Copy)]
pub(crate) enum Detail {
    /// All in the scope.
    Within(Scope),
    /// So many from the start, and the last steps tried from any visit that is kept.
    Opening(u64),
}

/// A position that the search came to.
#[derive(Default)]
pub(crate) struct Visit {
    pub(crate) numbers: Vec<Expr>,
    /// The place in `numbers` of the merge's result, if a merge led here.
    pub(crate) newest: Option<usize>,
    /// How many merges had been made on arriving, and on leaving.
    pub(crate) arrived: u64,
    pub(crate) left: u64,
    /// Whether the search ended here or below, at the target.
    pub(crate) wins: bool,
    pub(crate) children: Vec<Visit>,
    /// The failed children that were not kept. They come after the failed ones that were.
    pub(crate) dropped: u64,
    /// How many visits began before this one.
    order: u64,
}

/// The part of the analysis tree that the search walked before its first solution.
pub(crate) struct Trace {
    /// The root alone.
    top: Hoard<Vec<Visit>>,
    pub(crate) solution: Option<Expr>,
    pub(crate) undo_count: u64,
    /// Whether the first level chooses the cards.
    pub(crate) chooses: bool,
}

struct Recorder {
    detail: Detail,
    /// The visits that are still open, from the root down.
    path: Hoard<Vec<Visit>>,
    visit_count: u64,
    merge_count: u64,
}

impl Recorder {
    fn enter(&mut self, numbers: &[Expr], newest: Option<usize>) {
        self.merge_count += u64::from(newest.is_some());
        let (arrived, order) = (self.merge_count, self.visit_count);
        self.path.push(Visit { numbers: numbers.to_vec(), newest, arrived, order, ..Visit::default() });
        self.visit_count += 1;
    }

    /// Closes the deepest open visit, unless that is the root.
    fn leave(&mut self, wins: bool) -> Result<(), Stopped> {
        let Hoard { value: path, memory } = &mut self.path;
        let level = path.len() - 1;
        let [.., parent, visit] = &mut path[..] else { return Ok(()) };
        let keep = match self.detail {
            Detail::Within(scope) if scope.holds(level, wins) => {
                let value_bytes = visit.newest.map_or(0, |place| visit.numbers[place].value().heap_bytes());
                let exprs = visit.numbers.len() + 4;
                memory.grow(4 * size_of::<Visit>() + exprs * size_of::<Expr>() + value_bytes)?;
                true
            }
            Detail::Within(_) => false,
            Detail::Opening(count) => {
                wins || visit.order < count || (visit.newest.is_some() && visit.numbers.len() == 1)
            }
        };
        if keep {
            parent.children.push(Visit { wins, left: self.merge_count, ..std::mem::take(visit) });
        } else {
            parent.dropped += u64::from(!wins);
        }
        path.pop();
        Ok(())
    }
}

impl Trace {
    /// Runs the search. As in the analysis tree, where any cards may be used the root's children choose them.
    pub(crate) fn record(puzzle: &Puzzle, detail: Detail, budget: &Budget) -> Result<Trace, Stopped> {
        let root = Visit { numbers: puzzle.leaves(), ..Visit::default() };
        let chooses = has_choice_of_starts(puzzle);
        let mut recorder = Recorder { detail, path: Hoard::new(budget), visit_count: 0, merge_count: 0 };
        recorder.path.push(root);
        let (mut solution, mut undo_count) = (None, 0);
        search(puzzle, TwinQuotient::Skip, budget, |event| {
            match event {
                Event::Start(cards) if chooses => {
                    recorder.leave(false)?;
                    recorder.enter(cards, None);
                }
                Event::Start(_) => {}
                Event::Merge { numbers, newest } => recorder.enter(numbers, Some(newest)),
                Event::Undo => {
                    undo_count += 1;
                    recorder.leave(false)?;
                }
                Event::Win(found) => {
                    solution = Some(found.clone());
                    return Ok(ControlFlow::Break(()));
                }
            }
            Ok(ControlFlow::Continue(()))
        })?;
        let wins = solution.is_some();
        while recorder.path.len() > 1 {
            recorder.leave(wins)?;
        }
        let mut top = recorder.path;
        (top[0].wins, top[0].left) = (wins, recorder.merge_count);
        Ok(Trace { top, solution, undo_count, chooses })
    }

    pub(crate) fn root(&self) -> &Visit {
        &self.top[0]
    }
}

/// What happened, and how things stand after it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MergeEvent"))]
struct EventRow<'a> {
    #[cfg_attr(feature = "typescript", ts(type = "'start' | 'merge' | 'undo' | 'win'"))]
    event: &'static str,
    depth: usize,
    step_count: u64,
    #[serde(flatten)]
    position: PositionRow<'a>,
}

struct Events<'a>(&'a Trace);

fn write_events<S: SerializeSeq>(out: &mut S, visit: &Visit, depth: usize) -> Result<(), S::Error> {
    let event = if visit.newest.is_some() { "merge" } else { "start" };
    let position = PositionRow::new(&visit.numbers, visit.newest);
    out.serialize_element(&EventRow { event, depth, step_count: visit.arrived, position })?;
    for child in &visit.children {
        write_events(out, child, depth + 1)?;
        if !child.wins {
            let step = PositionRow::new(&child.numbers, child.newest).step;
            let position = PositionRow { step, ..PositionRow::new(&visit.numbers, None) };
            out.serialize_element(&EventRow { event: "undo", depth, step_count: child.left, position })?;
        }
    }
    Ok(())
}

impl Serialize for Events<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (Trace { solution, chooses, .. }, root) = (self.0, self.0.root());
        let mut out = out.serialize_seq(None)?;
        write_events(&mut out, root, 0)?;
        if let Some(solution) = solution {
            let depth = solution.cards().len() - 1 + usize::from(*chooses);
            let position = PositionRow::new(std::slice::from_ref(solution), None);
            out.serialize_element(&EventRow { event: "win", depth, step_count: root.left, position })?;
        }
        out.end()
    }
}

/// The row of `explain --method merge`.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MergeRow<'a> {
    #[serde(flatten)]
    head: Head<'a>,
    undo_count: u64,
    #[cfg_attr(feature = "typescript", ts(as = "Vec<EventRow<'a>>"))]
    events: Events<'a>,
}

pub(crate) fn row<'a>(puzzle: &Puzzle, trace: &'a Trace) -> MergeRow<'a> {
    let head = Head::new(puzzle, "merge", trace.solution.as_ref(), trace.root().left);
    MergeRow { head, undo_count: trace.undo_count, events: Events(trace) }
}
