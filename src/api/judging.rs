//! The rows of `check` and `hint`.

use std::ops::Range;

use serde::Serialize;

use super::{JsonNumber, Terms, target_made};
use crate::core::{Describe, Expr, Lang, Number, Position, Puzzle, Stopped};
use crate::judge::{AnswerForm, Clue, FaultKind, Hint, Judgement, Marking, Reveal, Trace, TracedStep};

/// The name of every verdict.
pub fn verdict_names() -> impl Iterator<Item = &'static str> {
    <crate::judge::Verdict as strum::VariantArray>::VARIANTS.iter().map(|verdict| verdict.name())
}

/// The start and the end of a span of bytes, counted in characters.
fn in_characters(text: &str, span: &Range<usize>) -> [usize; 2] {
    [span.start, span.end].map(|byte| text[..text.floor_char_boundary(byte)].chars().count())
}

/// The row of `check`. Spans count Unicode characters from 0, and leave out their end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CheckRow {
    /// The cards, in the order given.
    pub cards: Vec<JsonNumber>,
    /// The target.
    pub target: JsonNumber,
    /// A choice of targets, and the bound on digits.
    #[serde(flatten)]
    pub terms: Terms,
    /// Whether the answer is right.
    pub correct: bool,
    /// The name of the verdict.
    pub verdict: &'static str,
    /// The answer as it was read.
    pub expression: Option<String>,
    /// What it works out to.
    pub value: Option<Number>,
    /// Whether its notation is plain.
    pub plain: bool,
    /// What is wrong and what to fix.
    pub message: String,
    /// The place of the fault.
    pub span: Option<[usize; 2]>,
    /// The place of the answer.
    pub answer_span: Option<[usize; 2]>,
    /// `expression`, `steps` or `no_solution`.
    pub form: Option<&'static str>,
    /// `tags`, `boxed`, `label` or `unclosed`, if the answer is marked.
    pub marking: Option<&'static str>,
    /// The labels of the steps, if they were asked for.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub trace: Option<TraceFields>,
    /// The limit that stopped the search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stopped>,
}

/// What `--trace` adds to the row of `check`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TraceFields {
    /// Whether the puzzle has a solution, if that is known.
    pub solvable: Option<bool>,
    /// The steps.
    pub steps: Vec<StepRow>,
    /// The first step that is illegal or loses the puzzle, counting from 1.
    pub first_fatal: Option<usize>,
}

/// One step of a trace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StepRow {
    /// The step as it is written.
    pub text: String,
    /// Its place.
    pub span: [usize; 2],
    /// Whether it is legal and true.
    pub legal: bool,
    /// `legal`, `rounded`, or the name of the verdict that it earns.
    pub label: &'static str,
    /// The numbers left after it.
    pub left: Vec<Number>,
    /// Whether its note of the numbers left is right, if it has one.
    pub left_correct: Option<bool>,
    /// Whether the target can still be made, if that is known.
    pub solvable: Option<bool>,
    /// The labels in words.
    pub message: String,
}

impl CheckRow {
    /// The row for the judgement of `text`.
    pub fn new(puzzle: &Puzzle, text: &str, judgement: &Judgement, lang: Lang) -> CheckRow {
        let fault_span = judgement.fault.as_ref().and_then(|fault| fault.span.as_ref());
        CheckRow {
            cards: JsonNumber::all(puzzle.cards()),
            target: target_made(puzzle, judgement.value.as_ref()),
            // The bound on digits is for searches, and only a claim of no solution needs one.
            terms: Terms {
                max_digits: puzzle
                    .rules()
                    .digit_limit()
                    .filter(|_| judgement.form == Some(AnswerForm::NoSolution)),
                ..Terms::of(puzzle)
            },
            correct: judgement.is_correct(),
            verdict: judgement.verdict().name(),
            expression: judgement.expression(),
            value: judgement.value.clone(),
            plain: judgement.plain,
            message: judgement.describe(lang),
            span: fault_span.map(|span| in_characters(text, span)),
            answer_span: judgement.answer_span.as_ref().map(|span| in_characters(text, span)),
            form: judgement.form.map(|form| match form {
                AnswerForm::Expression => "expression",
                AnswerForm::Steps => "steps",
                AnswerForm::NoSolution => "no_solution",
            }),
            marking: match judgement.marking {
                Marking::Unmarked => None,
                Marking::Tags => Some("tags"),
                Marking::Boxed => Some("boxed"),
                Marking::Label => Some("label"),
                Marking::Unclosed => Some("unclosed"),
            },
            trace: None,
            stopped: judgement.fault.as_ref().and_then(|fault| match fault.kind {
                FaultKind::Unknown(stopped) => Some(stopped),
                _ => None,
            }),
        }
    }

    /// The row for the trace of `text`.
    pub fn traced(puzzle: &Puzzle, text: &str, trace: &Trace, lang: Lang) -> CheckRow {
        let row = |step: &TracedStep| StepRow {
            text: step.text.clone(),
            span: in_characters(text, &step.span),
            legal: step.fault.is_none(),
            label: step.label(),
            left: step.left.clone(),
            left_correct: step.left_correct,
            solvable: step.solvable,
            message: step.describe(lang),
        };
        let steps = trace.steps.iter().map(row).collect();
        let fields = TraceFields { solvable: trace.solvable, steps, first_fatal: trace.first_fatal() };
        CheckRow { trace: Some(fields), ..CheckRow::new(puzzle, text, &trace.judgement, lang) }
    }
}

/// The row of `hint`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HintRow {
    /// The cards, in the order given.
    pub cards: Vec<JsonNumber>,
    /// The target.
    pub target: JsonNumber,
    /// A choice of targets, and the bound on digits.
    #[serde(flatten)]
    pub terms: Terms,
    /// Whether the target can still be made; `None` if a limit stopped the search.
    pub solvable: Option<bool>,
    /// The numbers left.
    pub left: Vec<Number>,
    /// How much is given away, from 1 to 5.
    pub reveal: u8,
    /// The hint in words.
    pub hint: String,
    /// The places in `left` of the two numbers to join next, from level 3 on.
    pub pair: Option<[usize; 2]>,
    /// How many steps to take back, at a dead end.
    pub undo: Option<usize>,
    /// The whole solution, at level 5 or once the game is won.
    pub solution: Option<Expr>,
    /// The limit that stopped the search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stopped>,
}

impl HintRow {
    /// The row for a hint on `puzzle`.
    pub fn new(puzzle: &Puzzle, hint: &Hint, lang: Lang) -> HintRow {
        HintRow {
            cards: JsonNumber::all(puzzle.cards()),
            target: JsonNumber(puzzle.target().clone()),
            terms: Terms::of(puzzle),
            solvable: Some(hint.is_solvable()),
            left: hint.left.clone(),
            reveal: hint.reveal.number(),
            hint: hint.describe(lang),
            pair: match &hint.clue {
                Clue::Pair(first, second) => Some([*first, *second]),
                Clue::NextStep(next, _) => Some([next.left, next.right]),
                Clue::Solution(plan, _) => plan.first().map(|(next, _)| [next.left, next.right]),
                _ => None,
            },
            undo: if let Clue::DeadEnd(steps) = hint.clue { Some(steps) } else { None },
            solution: if let Clue::Won(expr) | Clue::Solution(_, expr) = &hint.clue {
                Some(expr.clone())
            } else {
                None
            },
            stopped: None,
        }
    }

    /// The row for a hint that a limit kept from being found.
    pub fn unknown(position: &Position, reveal: Reveal, stopped: Stopped, lang: Lang) -> HintRow {
        HintRow {
            cards: JsonNumber::all(position.puzzle().cards()),
            target: JsonNumber(position.puzzle().target().clone()),
            terms: Terms::of(position.puzzle()),
            solvable: None,
            left: position.remaining().cards().to_vec(),
            reveal: reveal.number(),
            hint: stopped.describe(lang),
            pair: None,
            undo: None,
            solution: None,
            stopped: Some(stopped),
        }
    }
}
