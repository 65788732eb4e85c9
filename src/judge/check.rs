//! The judgement of the answer in a text.

use super::answer::Answer;
use super::attempt::{Attempt, Writing};
use super::replay::{final_fault, replay};
use super::{AnswerForm, Fault, FaultKind, Judgement, MAX_ANSWER_BYTES, Marking, Verdict};
use crate::core::{Budget, Puzzle};
use crate::solve::is_solvable;
use crate::syntax::answer::Step;

/// Judges the answer in `text`, exactly and in linear time.
///
/// The answer is what the last mark holds, or else the last attempt. It is chosen from what is written, never
/// by being right. The budget is spent only on a claim that there is no solution.
pub fn check(puzzle: &Puzzle, text: &str, budget: &Budget) -> Judgement {
    match find(puzzle, text) {
        Ok(answer) => judge(&answer, text, budget),
        Err(fault) => Judgement::of(Some(fault)),
    }
}

pub(super) fn find<'a>(puzzle: &'a Puzzle, text: &str) -> Result<Answer<'a>, Fault> {
    if text.len() > MAX_ANSWER_BYTES {
        return Err(Fault::nowhere(FaultKind::TextTooLong));
    }
    Answer::find(puzzle, text).ok_or(Fault::nowhere(FaultKind::NoAnswer))
}

pub(super) fn judge(answer: &Answer<'_>, text: &str, budget: &Budget) -> Judgement {
    let mut judgement = judge_attempt(&answer.writing, &answer.attempt, text, budget);
    let differs = |rival: &Attempt| {
        rival.places().is_empty()
            || answer.attempt.places().is_empty()
            || judge_attempt(&answer.writing, rival, text, budget).is_correct() != judgement.is_correct()
    };
    let several =
        || answer.rivals.iter().any(differs).then(|| Fault::at(FaultKind::SeveralAnswers, &answer.room));
    let objection =
        answer.stray.clone().or_else(several).filter(|_| judgement.verdict() > Verdict::Unreadable);
    judgement.fault =
        objection.or(judgement.fault).or_else(|| Some(Fault::at(FaultKind::TakenBack, answer.retraction()?)));
    judgement.plain =
        matches!(answer.attempt.places(), &[at] if is_plain(answer, &answer.writing.steps[at], text));
    Judgement { marking: answer.marking, ..judgement }
}

fn judge_attempt(writing: &Writing<'_>, attempt: &Attempt, text: &str, budget: &Budget) -> Judgement {
    let (puzzle, span) = (writing.puzzle, writing.span_of(attempt));
    let Attempt::Steps(places) = attempt else {
        let fault = match is_solvable(puzzle, budget) {
            Ok(solvable) => solvable.then_some(FaultKind::GaveUp),
            Err(stopped) => Some(FaultKind::Unknown(stopped)),
        };
        let judgement = Judgement::of(fault.map(|kind| Fault::at(kind, &span)));
        return Judgement { form: Some(AnswerForm::NoSolution), answer_span: Some(span), ..judgement };
    };
    let steps: smallvec::SmallVec<[&Step; 6]> = places.iter().map(|&at| &writing.steps[at]).collect();
    let mut taken = replay(puzzle, &steps, text);
    let fault = final_fault(puzzle, &steps, &taken);
    let reaches_end = fault.as_ref().and_then(|fault| fault.step).is_none_or(|step| step == steps.len());
    let form = if steps.len() == 1 { AnswerForm::Expression } else { AnswerForm::Steps };
    let mut judgement = Judgement { form: Some(form), answer_span: Some(span), ..Judgement::of(fault) };
    if let Some(last) = taken.pop().filter(|_| reaches_end) {
        (judgement.value, judgement.written) = (last.value, last.written);
    }
    judgement
}

/// Whether `step` is one ASCII expression with every operator written, perhaps followed by `=` and the target.
fn is_plain(answer: &Answer<'_>, step: &Step, text: &str) -> bool {
    let (span, room) = (&step.span, &answer.room);
    let (before, after) = (&text[room.start.min(span.start)..span.start], &text[span.end..]);
    let is_wrapped = before.trim_end_matches(' ').ends_with(['*', '$', '`', '{', '(', '['])
        && after.trim_start_matches([' ', '.']).starts_with(['*', '$', '`', '}', '\\']);
    let stands_alone = match answer.marking {
        Marking::Unmarked | Marking::Label => !is_wrapped,
        _ if before.ends_with("\\boxed{") => after.starts_with('}'),
        _ => text[room.clone()].trim() == &text[span.clone()],
    };
    let ends_plainly = match &step.stated[..] {
        [] => !after.trim_start_matches(' ').starts_with('='),
        [(_, stated)] => {
            let is_target = text[stated.span.clone()]
                .trim_matches(['(', ')'])
                .parse()
                .is_ok_and(|stated| answer.writing.puzzle.is_target(&stated));
            is_target && stated.span.start > step.work.span.start
        }
        _ => false,
    };
    let is_ascii = |byte: u8| matches!(byte, b'0'..=b'9' | b'('..=b'+' | b'-'..=b'/' | b' ' | b'\t' | b'=');
    let mut written = std::borrow::Cow::from(&text[span.clone()]);
    for op in
        answer.writing.puzzle.rules().ops.iter().filter(|op| op.chain().is_none() && !op.ascii().is_empty())
    {
        written = written.replace(op.ascii(), "+").into();
    }
    let written = written.as_bytes();
    stands_alone
        && ends_plainly
        && step.flaws().next().is_none()
        && !step.work.implies
        && written.iter().copied().all(is_ascii)
        && !written.windows(2).any(|pair| pair == b"**" || pair == b"==")
}
