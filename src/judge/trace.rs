//! Labels each step of an answer.

use std::ops::Range;

use super::answer::Answer;
use super::arithmetic::{is_rounding, whatever_the_rules};
use super::attempt::{MOST_STEPS, Writing};
use super::check::{find, judge};
use super::pool::Held;
use super::replay::{Taken, replay};
use super::{Fault, FaultKind, Judgement, written};
use crate::core::expr::{self, Expr};
use crate::core::{Budget, MAX_DIGITS, Number, Op, Puzzle, Rules};
use crate::search::is_classic;
use crate::solve::is_solvable;
use crate::syntax::answer::{EquationSide, Item, Node, Span, Step, listed_numbers};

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
        Ok(answer) => written_steps(answer, text)
            .unwrap_or_else(|| operations(&judgement.written, &answer.span(), puzzle.rules())),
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
fn operations(items: &[Item], span: &Span, rules: &Rules) -> Vec<Shown> {
    let (mut steps, node) = (Vec::new(), |item: Item| Node::new(item, span.clone()));
    // Each operand is as a step shows it, with the nodes that take it from the numbers left.
    written::fold(&items[..items.len().min(MOST_STEPS)], |item, operands: &[(Expr, Vec<Node>)]| {
        let mut nodes: Vec<Node> = operands.iter().flat_map(|(_, nodes)| nodes.clone()).collect();
        nodes.push(node(item.clone()));
        let op = match item {
            Item::Number(number) | Item::Digit(number) => return Some((Expr::card(number), nodes)),
            Item::Numeral(numeral) => {
                let whole =
                    Node { digits: Some(numeral.text().into()), ..node(Item::Number(numeral.value())) };
                return Some((Expr::digits((**numeral).clone()), vec![whole]));
            }
            // A minus that the rules lack is part of the step that takes it.
            Item::Op(Op::Neg) if !rules.ops.contains(Op::Neg) => {
                return Some((Expr::card(-operands[0].0.value()), nodes));
            }
            Item::Op(op) => *op,
        };
        let (left, right) = (&operands.first()?.0, &operands.last()?.0);
        let result = whatever_the_rules(op, left.value(), right.value());
        let shown =
            expr::Step::new(left, op, right, &Expr::card(result.clone().unwrap_or(Number::ZERO))).pretty();
        let work = EquationSide { nodes, span: span.clone(), ..EquationSide::default() };
        let shown = if result.is_some() { shown } else { shown.trim_end_matches(" = 0").to_owned() };
        steps.push((shown, Step { span: span.clone(), work, ..Step::default() }));
        result.map(|result| (Expr::card(&result), vec![node(Item::Number(result))]))
    });
    steps
}

/// The numbers left after the last of `taken`, as a puzzle of their own.
fn remaining(puzzle: &Puzzle, taken: &[Taken]) -> Option<Puzzle> {
    let number = |held: &Held| match held.maker {
        None => Some(Expr::card(&held.value)),
        Some(_) if is_classic(puzzle.rules()) => Some(Expr::card(&held.value)),
        Some(maker) => {
            written::build(&taken[maker].written, &Rules { max_digits: MAX_DIGITS as u32, ..*puzzle.rules() })
        }
    };
    let numbers: Vec<Expr> = taken.last()?.left.held.iter().map(number).collect::<Option<_>>()?;
    (!numbers.is_empty()).then(|| puzzle.with_numbers(&numbers))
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
    let all = replay(puzzle, &steps, text);
    for (at, ((shown, step), taken)) in texts.into_iter().zip(&steps).zip(&all).enumerate() {
        let left = taken.left.values();
        let ends_exactly =
            left.len() == 1 && taken.value.as_ref().is_some_and(|value| puzzle.is_target(value));
        let fault = taken
            .fault
            .clone()
            .filter(|fault| !(ends_exactly && matches!(fault.kind, FaultKind::GoesOnRounded(_))));
        solvable = match solvable {
            _ if has_faulted => None,
            Some(false) => Some(false),
            _ if fault.is_some() => None,
            _ if ends_exactly => Some(true),
            _ => remaining(puzzle, &all[..=at]).and_then(|rest| is_solvable(&rest, budget).ok()),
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
