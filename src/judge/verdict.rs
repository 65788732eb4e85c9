//! What the judge says of an answer.

use std::fmt;
use std::ops::Range;

use super::{Marking, Syntax, written};
use crate::core::{Expr, IllegalStep, Number, Rules, Stopped};
use crate::syntax::answer::{Flaw, Item};

/// The verdict on an answer. Of those up to `Correct`, the first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
#[non_exhaustive]
pub enum Verdict {
    /// It is past a limit on its length, its nested brackets or its digits.
    TooLong,
    /// The text holds no answer.
    NoAnswer,
    /// It is not arithmetic, or not one answer.
    Unreadable,
    /// It has an operation that the rules lack.
    OperatorNotAllowed,
    /// It has a number that is not there to use.
    ExtraCards,
    /// It leaves numbers unused.
    MissingCards,
    /// It changes the order of the cards, which the rules forbid.
    WrongOrder,
    /// It divides by zero.
    DivisionByZero,
    /// A step gives a value that the rules forbid.
    StepNotAllowed,
    /// It does not make the target.
    WrongValue,
    /// It states a result that is false.
    FalseEquality,
    /// It is right, but a strict check wants plain notation.
    NotPlain,
    /// It is right.
    Correct,
    /// It says that there is no solution, and there is one.
    GaveUp,
    /// It says that there is no solution, and a limit leaves that open.
    Unknown,
}

impl Verdict {
    /// The name in JSON, such as `wrong_value`.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::TooLong => "too_long",
            Verdict::NoAnswer => "no_answer",
            Verdict::Unreadable => "unreadable",
            Verdict::OperatorNotAllowed => "operator_not_allowed",
            Verdict::ExtraCards => "extra_cards",
            Verdict::MissingCards => "missing_cards",
            Verdict::WrongOrder => "wrong_order",
            Verdict::DivisionByZero => "division_by_zero",
            Verdict::StepNotAllowed => "step_not_allowed",
            Verdict::WrongValue => "wrong_value",
            Verdict::FalseEquality => "false_equality",
            Verdict::NotPlain => "not_plain",
            Verdict::Correct => "correct",
            Verdict::GaveUp => "gave_up",
            Verdict::Unknown => "unknown",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

/// What is wrong, in more detail than a [`Verdict`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FaultKind {
    /// The text is longer than [`MAX_ANSWER_BYTES`](super::MAX_ANSWER_BYTES).
    TextTooLong,
    /// Brackets are nested deeper than [`MAX_NESTING`](super::MAX_NESTING).
    TooDeep,
    /// A number has more than [`MAX_DIGITS`](crate::MAX_DIGITS).
    TooManyDigits,
    /// A stated result works out to numbers far larger than any hand can make.
    ValueTooLarge,
    /// The text holds no answer.
    NoAnswer,
    /// The words after the answer take it back.
    TakenBack,
    /// Tags or a box hold a word that may change the answer.
    Word,
    /// The text is not arithmetic.
    Syntax(Syntax),
    /// The marked answer offers a choice.
    SeveralAnswers,
    /// This sign is no operator of the game.
    ForeignOperator(String),
    /// A minus sign negates, where that could help.
    UnaryMinus,
    /// The rules forbid a step.
    Illegal(IllegalStep),
    /// A number is not there to use.
    ExtraNumber { number: Number, available: Vec<Number> },
    /// These numbers are never used.
    Unused(Vec<Number>),
    /// Every card is used, but these numbers are left.
    Unfinished(Vec<Number>),
    /// The cards are not in this order.
    WrongOrder(Vec<Number>),
    /// The result is not the target.
    WrongValue { value: Number, targets: Vec<Number> },
    /// A stated result is false.
    Miscalculated { value: Number, stated: Number },
    /// This value is written as a rounded decimal.
    Rounded(Number),
    /// This value is truly said to be near a decimal, which then stands for it.
    GoesOnRounded(Number),
    /// Two sides are said to differ, and do not.
    FalseInequality,
    /// The notation is not plain.
    NotPlain,
    /// The answer says that there is no solution, and there is one.
    GaveUp,
    /// The answer says that there is no solution, and the search for one was stopped.
    Unknown(Stopped),
}

/// What is wrong, and where. [`Describe`](crate::Describe) puts it into words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.verdict())]
#[non_exhaustive]
pub struct Fault {
    pub(crate) kind: FaultKind,
    /// The place, in bytes of the whole text.
    pub span: Option<Range<usize>>,
    /// In a list of steps, which one, counting from 1.
    pub step: Option<usize>,
}

impl Fault {
    pub(super) fn at(kind: FaultKind, span: &Range<usize>) -> Fault {
        Fault { kind, span: Some(span.clone()), step: None }
    }

    pub(super) fn nowhere(kind: FaultKind) -> Fault {
        Fault { kind, span: None, step: None }
    }

    pub(super) fn of_flaw(text: &str, (flaw, span): &(Flaw, Range<usize>)) -> Fault {
        let kind = match *flaw {
            Flaw::TooDeep => FaultKind::TooDeep,
            Flaw::TooManyDigits => FaultKind::TooManyDigits,
            Flaw::Syntax(syntax) => FaultKind::Syntax(syntax),
            Flaw::ForeignOperator => {
                FaultKind::ForeignOperator(text[span.clone()].chars().take(16).collect())
            }
        };
        Fault::at(kind, span)
    }

    /// The verdict that this fault earns.
    pub fn verdict(&self) -> Verdict {
        use FaultKind::*;
        match self.kind {
            TextTooLong
            | TooDeep
            | TooManyDigits
            | ValueTooLarge
            | Illegal(IllegalStep::TooManyDigits(_)) => Verdict::TooLong,
            NoAnswer | TakenBack => Verdict::NoAnswer,
            Syntax(_) | Word | SeveralAnswers => Verdict::Unreadable,
            ForeignOperator(_) | UnaryMinus | Illegal(IllegalStep::Operator(_) | IllegalStep::Brackets) => {
                Verdict::OperatorNotAllowed
            }
            ExtraNumber { .. } => Verdict::ExtraCards,
            Unused(_) | Unfinished(_) => Verdict::MissingCards,
            WrongOrder(_) => Verdict::WrongOrder,
            Illegal(IllegalStep::DivisionByZero) => Verdict::DivisionByZero,
            Illegal(_) => Verdict::StepNotAllowed,
            WrongValue { .. } => Verdict::WrongValue,
            Miscalculated { .. } | Rounded(_) | GoesOnRounded(_) | FalseInequality => Verdict::FalseEquality,
            NotPlain => Verdict::NotPlain,
            GaveUp => Verdict::GaveUp,
            Unknown(_) => Verdict::Unknown,
        }
    }
}

/// What kind of answer was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnswerForm {
    /// One expression.
    Expression,
    /// A list of steps.
    Steps,
    /// A claim that there is no solution.
    NoSolution,
}

/// The outcome of [`check`](super::check).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// What is wrong, or `None` if the answer is right.
    pub fault: Option<Fault>,
    /// What kind of answer was found, if any.
    pub form: Option<AnswerForm>,
    /// How the answer is marked in the text.
    pub marking: Marking,
    /// Where the answer is, in bytes of the text.
    pub answer_span: Option<Range<usize>>,
    /// What the answer works out to.
    pub value: Option<Number>,
    /// Whether the answer is one ASCII expression with every operator written, perhaps followed by
    /// `=` and the target.
    pub plain: bool,
    pub(super) written: Vec<Item>,
}

impl Judgement {
    pub(super) fn of(fault: Option<Fault>) -> Judgement {
        let (marking, written) = (Marking::Unmarked, Vec::new());
        Judgement { fault, form: None, marking, answer_span: None, value: None, plain: false, written }
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.fault.as_ref().map_or(Verdict::Correct, Fault::verdict)
    }

    /// Whether the answer is right.
    pub fn is_correct(&self) -> bool {
        self.fault.is_none()
    }

    /// The answer as it was read, in ASCII. Steps are joined into one expression.
    pub fn expression(&self) -> Option<String> {
        written::print(&self.written)
    }

    /// The same as a tree, if each of its steps is legal under `rules`.
    pub(crate) fn tree(&self, rules: &Rules) -> Option<Expr> {
        written::build(&self.written, rules)
    }

    /// The judgement that demands plain notation too. A claim of no solution has no notation to fault.
    #[must_use]
    pub fn strict(mut self) -> Judgement {
        if self.is_correct() && !self.plain && self.form != Some(AnswerForm::NoSolution) {
            self.fault =
                Some(Fault { span: self.answer_span.clone(), ..Fault::nowhere(FaultKind::NotPlain) });
        }
        self
    }
}
