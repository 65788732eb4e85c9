//! Labels each step of an answer.

use std::ops::Range;

use super::answer::Answer;
use super::arithmetic::is_rounding;
use super::attempt::{MOST_STEPS, Writing};
use super::check::{find, judge};
use super::replay::replay;
use super::{Fault, FaultKind, Judgement};
use crate::budget::Budget;
use crate::expr;
use crate::number::Number;
use crate::puzzle::Puzzle;
use crate::solve::is_solvable;
use crate::syntax::answer::{Item, Node, Side, Span, Step, listed_numbers};

/// One step with its labels.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TracedStep {
    /// The step as it is written. For one operation of an expression, it is that operation.
    pub text: String,
    /// Where it is, in bytes of the text.
    pub span: Range<usize>,
    /// Why it is not legal, or `None` if it is.
    pub fault: Option<Fault>,
    /// The numbers left after it, going by the results that the writer states.
    pub left: Vec<Number>,
    /// Whether its note of the numbers left is right, if it has one.
    pub left_correct: Option<bool>,
    /// Whether the target can still be made. It is `None` if a limit stopped the search, after an illegal
    /// step, and at one unless the puzzle was lost before it.
    pub solvable: Option<bool>,
}

impl TracedStep {
    /// `legal`, `rounded`, or the name of the verdict that the step earns.
    pub fn label(&self) -> &'static str {
        self.fault.as_ref().map_or("legal", |fault| match fault.kind {
            FaultKind::Rounded(_) | FaultKind::GoesOnRounded(_) => "rounded",
            _ => fault.verdict().name(),
        })
    }
}

/// The outcome of [`trace`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The judgement of the answer, as [`check`](super::check) gives it.
    pub judgement: Judgement,
    /// Whether the puzzle has a solution, or `None` if a limit stopped the search.
    pub solvable: Option<bool>,
    /// The steps.
    pub steps: Vec<TracedStep>,
}

impl Trace {
    /// The first step that is illegal or loses a puzzle that could be solved, counting from 1.
    pub fn first_fatal(&self) -> Option<usize> {
        let loses = |step: &TracedStep| self.solvable == Some(true) && step.solvable == Some(false);
        self.steps.iter().position(|step| step.fault.is_some() || loses(step)).map(|index| index + 1)
    }
}

/// Judges `text` and labels each step: those of the answer, or else the last list of steps before
/// it, or else the operations of its expression.
pub fn trace(puzzle: &Puzzle, text: &str, budget: &Budget) -> Trace {
    let answer = find(puzzle, text);
    let judgement = match &answer {
        Ok(answer) => judge(answer, text, budget),
        Err(fault) => Judgement::of(Some(fault.clone())),
    };
    let is_solved = judgement.is_correct() && judgement.value.is_some();
    let solvable = if is_solved { Some(true) } else { is_solvable(puzzle, budget).ok() };
    let steps = match &answer {
        Ok(answer) => {
            written_steps(answer, text).unwrap_or_else(|| operations(&judgement.written, &answer.span()))
        }
        Err(fault) if fault.kind == FaultKind::NoAnswer => {
            last_list(puzzle, text, text.len()).unwrap_or_default()
        }
        Err(_) => Vec::new(),
    };
    Trace { steps: label(puzzle, text, steps, solvable, budget), judgement, solvable }
}

/// A step with its text.
type Shown = (String, Step);

/// The steps at `places`, if they are written as steps and are not one expression.
fn as_list(writing: &Writing<'_>, places: &[usize], text: &str) -> Option<Vec<Shown>> {
    let first = &writing.steps[*places.first()?];
    let is_list =
        places.len() > 1 || first.left.is_some() || !first.stated.is_empty() && first.work.nodes.len() <= 4;
    let shown = |&at: &usize| (text[writing.steps[at].span.clone()].to_owned(), writing.steps[at].clone());
    is_list.then(|| places.iter().map(shown).collect())
}

fn written_steps(answer: &Answer<'_>, text: &str) -> Option<Vec<Shown>> {
    as_list(&answer.writing, answer.attempt.places(), text)
        .or_else(|| last_list(answer.writing.puzzle, text, answer.span().start))
}

/// The list of steps that the text before `end` closes with, perhaps summed up, unless it is taken back.
fn last_list(puzzle: &Puzzle, text: &str, end: usize) -> Option<Vec<Shown>> {
    let writing = Writing::read(text, 0..end, None, puzzle);
    let ending_at = |count: usize| {
        let last = writing.steps[..count].last()?;
        let is_kept =
            writing.retractions.last().is_none_or(|words| words.end < last.span.end || last.left.is_some());
        let places = writing.ending_with(0..count);
        // The workings of an expression are no attempt, but they are steps to label.
        let places = if places.contains(&(count - 1)) { places } else { writing.drawn_on(0..count)? };
        as_list(&writing, &places, text).filter(|_| is_kept)
    };
    ending_at(writing.steps.len()).or_else(|| ending_at(writing.steps.len().checked_sub(1)?))
}

/// The operations of an expression at `span`, as if they had been written as steps.
fn operations(items: &[Item], span: &Span) -> Vec<Shown> {
    // Each operand is its value, and the nodes that take it from the numbers left.
    let (mut stack, mut steps) = (Vec::<(Number, Vec<Node>)>::new(), Vec::new());
    let node = |item: &Item| Node::new(item.clone(), span.clone());
    for item in items.iter().take(MOST_STEPS) {
        match *item {
            Item::Number(ref number) => stack.push((number.clone(), vec![node(item)])),
            Item::Minus => {
                let Some((value, nodes)) = stack.pop() else { break };
                stack.push((-&value, [nodes, vec![node(item)]].concat()));
            }
            Item::Op(op) => {
                let Some(((right, second), (left, first))) = stack.pop().zip(stack.pop()) else { break };
                let nodes = [first, second, vec![node(item)]].concat();
                let work = Side { nodes, span: span.clone(), ..Side::default() };
                let step = Step { span: span.clone(), work, ..Step::default() };
                let shown =
                    |result| expr::Step { left: left.clone(), op, right: right.clone(), result }.pretty();
                let Some(result) = op.evaluate(&left, &right) else {
                    steps.push((shown(Number::ZERO).trim_end_matches(" = 0").to_owned(), step));
                    break;
                };
                steps.push((shown(result.clone()), step));
                stack.push((result.clone(), vec![node(&Item::Number(result))]));
            }
        }
    }
    steps
}

fn label(
    puzzle: &Puzzle,
    text: &str,
    steps: Vec<Shown>,
    mut solvable: Option<bool>,
    budget: &Budget,
) -> Vec<TracedStep> {
    let (texts, steps): (Vec<&String>, Vec<&Step>) = steps.iter().map(|(shown, step)| (shown, step)).unzip();
    let (mut labelled, mut has_faulted) = (Vec::new(), false);
    for ((shown, step), taken) in texts.into_iter().zip(&steps).zip(replay(puzzle, &steps, text)) {
        let left = taken.left.values();
        let ends_exactly = left.len() == 1 && taken.value.as_ref() == Some(puzzle.target());
        let fault =
            taken.fault.filter(|fault| !(ends_exactly && matches!(fault.kind, FaultKind::GoesOnRounded(_))));
        solvable = match solvable {
            _ if has_faulted => None,
            Some(false) => Some(false),
            _ if fault.is_some() => None,
            _ if ends_exactly => Some(true),
            _ => Puzzle::new(left.clone(), puzzle.target().clone(), *puzzle.rules())
                .ok()
                .and_then(|rest| is_solvable(&rest, budget).ok()),
        };
        has_faulted |= fault.is_some();
        let left_correct = step.left.clone().map(|note| are_same(listed_numbers(&text[note]), left.clone()));
        let (text, span) = (shown.clone(), step.span.clone());
        labelled.push(TracedStep { text, span, fault, left, left_correct, solvable });
    }
    labelled
}

/// Whether a note lists the numbers left, in any order. It may round a fraction to two places.
fn are_same(mut noted: Vec<Number>, mut left: Vec<Number>) -> bool {
    noted.sort_unstable();
    left.sort_unstable();
    noted.len() == left.len()
        && noted
            .iter()
            .zip(&left)
            .all(|(noted, left)| noted == left || !noted.is_integer() && is_rounding(noted, 2, left))
}
