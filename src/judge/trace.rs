//! Labels each step of an answer.

use std::ops::Range;

use super::attempts;
use super::follow::{Goal, follow, is_rounding};
use super::pool::Pool;
use super::{AnswerForm, Fault, FaultKind, Judgement, MAX_ANSWER_BYTES, check};
use crate::budget::Budget;
use crate::expr::Step;
use crate::number::Number;
use crate::puzzle::{MAX_CARDS, Puzzle};
use crate::solve::is_solvable;
use crate::syntax::answer::{Calculation, Item, Passage, Relation, listed_numbers, marks};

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
    /// Whether the target can still be made. It is `None` if a limit stopped the search, and from
    /// an illegal step on, unless the puzzle was lost before.
    pub solvable: Option<bool>,
}

impl TracedStep {
    /// `legal`, `rounded`, or the name of the verdict that the step earns.
    pub fn label(&self) -> &'static str {
        self.fault.as_ref().map_or("legal", |fault| match fault.kind {
            FaultKind::Rounded(_) => "rounded",
            _ => fault.verdict().name(),
        })
    }
}

/// The outcome of [`trace`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The judgement of the answer, as [`check`] gives it.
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
    let judgement = check(puzzle, text, budget);
    let solvable = match judgement.form {
        Some(AnswerForm::Expression | AnswerForm::Steps) if judgement.is_correct() => Some(true),
        _ => is_solvable(puzzle, budget).ok(),
    };
    let tracer = Tracer { puzzle, budget, solvable };
    let steps = match text.len() {
        0..=MAX_ANSWER_BYTES => {
            tracer.written_steps(text, &judgement).or_else(|| tracer.operations(&judgement))
        }
        _ => None,
    };
    Trace { judgement, solvable, steps: steps.unwrap_or_default() }
}

struct Tracer<'a> {
    puzzle: &'a Puzzle,
    budget: &'a Budget,
    solvable: Option<bool>,
}

impl Tracer<'_> {
    fn passage<'t>(&self, text: &'t str, span: Range<usize>) -> Passage<'t> {
        Passage::read(text, span, self.puzzle.rules().faces, false)
    }

    fn written_steps(&self, text: &str, judgement: &Judgement) -> Option<Vec<TracedStep>> {
        let answer = judgement.answer_span.as_ref();
        let span = match (judgement.form, answer) {
            (Some(AnswerForm::Steps), Some(steps)) => {
                steps.start..text[steps.end..].find('\n').map_or(text.len(), |rest| steps.end + rest)
            }
            _ => 0..marks::layout(text).mark.map_or(text.len(), |mark| mark.start),
        };
        let passage = self.passage(text, span);
        let calculations = attempts::last_calculations(&passage, self.puzzle);
        let all = attempts::split(&passage, self.puzzle, &calculations);
        let is_list = |steps: &&[Calculation]| {
            steps.len() > 1
                || !steps[0].stated.is_empty() && steps[0].work.nodes.len() <= 4
                || steps[0].left.is_some()
        };
        // A list counts if it is the last attempt, or if the last only sums it up.
        let is_followed_up = |back: usize| back == 0 || !calculations[all[all.len() - 1].start].retries;
        let mut lists = all.iter().rev().take(2).enumerate().filter(|&(back, _)| is_followed_up(back));
        let steps = lists.find_map(|(_, attempt)| Some(&calculations[attempt.clone()]).filter(is_list))?;
        Some(self.label(&passage, &steps[..steps.len().min(2 * MAX_CARDS)]))
    }

    /// The operations of an expression, traced as if they had been written as steps.
    fn operations(&self, judgement: &Judgement) -> Option<Vec<TracedStep>> {
        let (mut stack, mut lines) = (Vec::<Number>::new(), String::new());
        for item in judgement.written.iter().take(4 * MAX_CARDS) {
            let value = match item {
                Item::Number(number) => number.clone(),
                Item::Minus { odd } => stack.pop().map(|value| if *odd { -&value } else { value })?,
                &Item::Op(op) => {
                    let (right, left) = (stack.pop()?, stack.pop()?);
                    let result = op.evaluate(&left, &right);
                    let step =
                        Step { left, op, right, result: result.clone().unwrap_or(Number::ZERO) }.pretty();
                    let Some(result) = result else {
                        lines += step.trim_end_matches(" = 0");
                        break;
                    };
                    lines += &(step + ";\n");
                    result
                }
            };
            stack.push(value);
        }
        let (passage, span) = (self.passage(&lines, 0..lines.len()), judgement.answer_span.clone()?);
        let mut steps = self.label(&passage, &attempts::last_calculations(&passage, self.puzzle));
        for step in &mut steps {
            step.span = span.clone();
            step.fault.iter_mut().for_each(|fault| fault.span = Some(span.clone()));
        }
        Some(steps)
    }

    fn label(&self, passage: &Passage<'_>, steps: &[Calculation]) -> Vec<TracedStep> {
        let mut pool = Pool::new(self.puzzle.cards().iter().cloned());
        let won = follow(passage, self.puzzle, &pool, steps, Goal::Target);
        let is_won = won.failure.is_none();
        let mut legal =
            if is_won { won.taken } else { follow(passage, self.puzzle, &pool, steps, Goal::Legal).taken }
                .into_iter();
        let (mut labelled, mut solvable, mut has_faulted) = (Vec::new(), self.solvable, false);
        for step in steps {
            let (mut fault, after) = match legal.next().filter(|_| !has_faulted) {
                Some(taken) => (None, taken.after),
                None => self.step_alone(passage, &pool, step),
            };
            pool = after;
            if fault.is_none() && !is_won {
                fault = go_on_rounded(step, &mut pool);
            }
            has_faulted |= fault.is_some();
            let left = pool.values();
            solvable = match solvable {
                Some(false) => Some(false),
                _ if has_faulted => None,
                _ if is_won => Some(true),
                _ => Puzzle::new(left.clone(), self.puzzle.target().clone(), *self.puzzle.rules())
                    .ok()
                    .and_then(|rest| is_solvable(&rest, self.budget).ok()),
            };
            let left_correct =
                step.left.clone().map(|note| are_same(listed_numbers(&passage.text[note]), left.clone()));
            let (text, span) = (passage.text[step.span.clone()].to_owned(), step.span.clone());
            labelled.push(TracedStep {
                text,
                span,
                fault: fault.map(|fault| Fault { step: None, ..fault }),
                left,
                left_correct,
                solvable,
            });
        }
        labelled
    }

    /// The fault of one step, and the numbers that its writer goes on with.
    fn step_alone(&self, passage: &Passage<'_>, pool: &Pool, step: &Calculation) -> (Option<Fault>, Pool) {
        let mut followed = follow(passage, self.puzzle, pool, std::slice::from_ref(step), Goal::Legal);
        match followed.failure {
            Some(failure) => (Some(failure.fault), pool.despite_fault(&failure.side, step.result())),
            None => (None, followed.taken.pop().map_or_else(|| pool.clone(), |taken| taken.after)),
        }
    }
}

/// If `step` states only a rounding of its result, its writer goes on with that.
fn go_on_rounded(step: &Calculation, pool: &mut Pool) -> Option<Fault> {
    let [stated] = &step.stated[..] else { return None };
    let exact = &mut pool.held.get_mut(pool.newest)?.value;
    let rounded =
        stated.value.as_ref().ok().filter(|&value| stated.relation == Relation::About && value != exact)?;
    Some(Fault::at(FaultKind::Rounded(std::mem::replace(exact, rounded.clone())), &stated.span))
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
