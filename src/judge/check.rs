//! Finds the one answer in a text, and judges it.

use rustc_hash::FxHashSet;

use super::attempts::{self, MOST_CALCULATIONS};
use super::follow::{Goal, follow};
use super::pool::Pool;
use super::written::MOST_ITEMS;
use super::{AnswerForm, Fault, FaultKind, Judgement, Limit, MAX_ANSWER_BYTES, Marking, Syntax, Verdict};
use crate::budget::Budget;
use crate::number::Number;
use crate::puzzle::Puzzle;
use crate::solve::is_solvable;
use crate::syntax::answer::claim::{self, Stance};
use crate::syntax::answer::marks::{self, Mark};
use crate::syntax::answer::{Calculation, Passage, Span, Statement};

/// More attempts than this in one marked answer are a list of guesses, whatever they say.
const MOST_MARKED_ATTEMPTS: usize = 8;

/// Judges the answer in `text`, exactly and in linear time.
///
/// If an answer is marked, the last such is judged, and nothing else. Otherwise it is the last list of
/// steps or expression. The budget is spent only on a claim that there is no solution.
pub fn check(puzzle: &Puzzle, text: &str, budget: &Budget) -> Judgement {
    if text.len() > MAX_ANSWER_BYTES {
        return Judgement::of(Some(Fault::nowhere(FaultKind::TooLong(Limit::Text))));
    }
    let judge = Judge { puzzle, text, budget };
    let layout = marks::layout(text);
    let marked = |mark: Mark| match judge.marked(&mark) {
        alone if mark.is_box => judge.in_place(&mark, &layout.reply, alone),
        judgement => judgement,
    };
    match layout.mark {
        Some(mark) => Some(marked(mark)),
        None => judge.reply(layout.reply.clone()).or_else(|| layout.mark_in_thought.map(marked)),
    }
    .unwrap_or_else(no_answer)
}

fn no_answer() -> Judgement {
    Judgement::of(Some(Fault::nowhere(FaultKind::NoAnswer)))
}

fn several_answers(span: &Span) -> Judgement {
    Judgement {
        answer_span: Some(span.clone()),
        ..Judgement::of(Some(Fault::at(FaultKind::SeveralAnswers, span)))
    }
}

pub(super) struct Judge<'a> {
    puzzle: &'a Puzzle,
    pub(super) text: &'a str,
    budget: &'a Budget,
}

impl<'a> Judge<'a> {
    pub(super) fn passage(&self, span: Span, enclosed: bool) -> Passage<'a> {
        Passage::read(self.text, span, self.puzzle.rules().faces, enclosed)
    }

    fn claim_in(&self, passage: &Passage<'_>, span: Span) -> Option<(Stance, Span)> {
        passage.has_prose.then(|| claim::find(self.text, span)).flatten()
    }

    fn firm_claim_in(&self, passage: &Passage<'_>, span: Span) -> Option<Judgement> {
        let (_, span) = self.claim_in(passage, span).filter(|(stance, _)| *stance == Stance::Firm)?;
        let fault = match is_solvable(self.puzzle, self.budget) {
            Ok(solvable) => solvable.then_some(FaultKind::GaveUp),
            Err(stopped) => Some(FaultKind::Unknown(stopped)),
        };
        let judgement = Judgement::of(fault.map(|kind| Fault::at(kind, &span)));
        Some(Judgement { form: Some(AnswerForm::NoSolution), answer_span: Some(span), ..judgement })
    }

    /// Whether the writer says what `calculation` comes to, and that is not the target.
    fn is_admitted_miss(&self, calculation: &Calculation) -> bool {
        let target = Some(self.puzzle.target());
        !calculation.stated.is_empty()
            && calculation.result() != target
            && calculation.value.as_ref() != target
    }

    /// In `- 4×6+1−1 = 24` the dash is a sign or a bullet, and the stated result tells which was meant.
    fn reply(&self, span: Span) -> Option<Judgement> {
        let as_signed = self.unmarked(span.clone())?;
        let item = self.text[span.clone()].trim_start().strip_prefix("- ");
        let item = item.filter(|item| !as_signed.is_correct() && item.contains(['=', '＝']));
        let as_listed = item.and_then(|item| self.unmarked(span.end - item.len()..span.end));
        Some(as_listed.filter(Judgement::is_correct).unwrap_or(as_signed))
    }

    pub(super) fn unmarked(&self, span: Span) -> Option<Judgement> {
        let passage = self.passage(span.clone(), false);
        let calculations = attempts::last_calculations(&passage, self.puzzle);
        let Some(last) = calculations.last() else {
            return self.firm_claim_in(&passage, span).or_else(|| self.lone_number(&passage, false));
        };
        let all = attempts::without_workings(
            self.puzzle,
            &calculations,
            attempts::split(&passage, self.puzzle, &calculations),
        );
        // "No solution: the closest is 5×5 = 25" is a claim too.
        let from = if all.len() == 1 && self.is_admitted_miss(last) { span.start } else { last.span.end };
        // A bare "no" after a calculation rejects only that.
        let claim = self
            .firm_claim_in(&passage, from..span.end)
            .filter(|_| !claim::is_lone(&self.text[last.span.end..span.end]));
        claim.or_else(|| Some(self.attempt(&passage, &calculations[all.last()?.clone()], false)))
    }

    /// A number alone is an answer if it is put forward as one.
    fn lone_number(&self, passage: &Passage<'_>, marked: bool) -> Option<Judgement> {
        let last = passage.statements.last().filter(|last| marked || passage.puts_forward(last))?;
        if marked && passage.statements.len() > 1 {
            return Some(several_answers(&(passage.statements[0].span.start..last.span.end)));
        }
        Some(self.attempt(passage, &passage.calculations([last].into_iter(), self.puzzle), false))
    }

    fn marked(&self, mark: &Mark) -> Judgement {
        let passage = self.passage(mark.content.clone(), !mark.open_ended);
        let judgement = if mark.open_ended { self.labelled(&passage) } else { self.enclosed(&passage) };
        let mut judgement = Judgement { marking: mark.marking, ..judgement.unwrap_or_else(no_answer) };
        if judgement.is_correct()
            && judgement.form != Some(AnswerForm::NoSolution)
            && let Some(word) = judgement.answer_span.as_ref().and_then(|span| passage.qualifier(span))
        {
            judgement.fault = Some(Fault::at(FaultKind::Syntax(Syntax::UnknownSymbol), &word));
        }
        judgement
    }

    /// After a label, the answer is on the first line that has one, and goes on only if it is steps.
    fn labelled(&self, passage: &Passage<'_>) -> Option<Judgement> {
        let is_answer = |statement: &&Statement| statement.calculates || passage.puts_forward(statement);
        let first = passage.statements.iter().find(is_answer);
        let line_start =
            first.map_or(passage.span.end, |first| self.text[..first.span.start].rfind('\n').unwrap_or(0));
        let lead_in = passage.span.start..line_start.max(passage.span.start);
        let opening = self.text[lead_in.clone()].trim_start();
        let opening = lead_in.end - opening.len()
            ..lead_in.end - opening.len() + opening.find('\n').unwrap_or(opening.len());
        if let Some(claim) =
            self.firm_claim_in(passage, opening).or_else(|| self.firm_claim_in(passage, lead_in))
        {
            return Some(claim);
        }
        let Some(first) = first else { return self.lone_number(passage, true) };
        let line_end = |at: usize| {
            self.text[at..passage.span.end].find('\n').map_or(passage.span.end, |length| at + length)
        };
        let statements =
            passage.statements.iter().filter(|statement| statement.calculates).take(MOST_CALCULATIONS);
        let mut calculations = passage.calculations(statements, self.puzzle);
        calculations.truncate(MOST_CALCULATIONS);
        let on_line = calculations.iter().take_while(|calculation| calculation.line == first.line).count();
        if on_line == 0 {
            let claim = self.firm_claim_in(passage, passage.span.start..line_end(first.span.end));
            return claim.or_else(|| {
                Some(self.attempt(passage, &passage.calculations([first].into_iter(), self.puzzle), false))
            });
        }
        let all = attempts::split(passage, self.puzzle, &calculations);
        let end = all.iter().find(|attempt| attempt.end >= on_line).map_or(on_line, |attempt| attempt.end);
        // A check of the steps below them is not one more step.
        let is_done = |count: &usize| self.attempt(passage, &calculations[..*count], true).is_correct();
        let target = self.puzzle.target();
        let size = target.abs();
        let works_on = |step: &Calculation| step.work.numbers().any(|number| *number == size);
        let least = calculations[..end].iter().rposition(works_on).map_or(0, |last| last + 1).max(on_line);
        let reaches = |count: &usize| calculations[count - 1].value.as_ref() == Some(target);
        let mut end = (least..end).filter(reaches).take(2).find(is_done).unwrap_or(end);
        // Expressions listed under the label, or joined by "or", are all offered as the answer.
        let heads_list = self.text[passage.span.start..first.span.start].contains('\n');
        while let Some(next) = calculations.get(end) {
            let between = self.text.get(calculations[end - 1].span.end..next.span.start).unwrap_or_default();
            let words = between.trim_matches(|typed: char| !typed.is_alphabetic());
            let is_offered = words.is_empty() && heads_list
                || ["or", "或", "或者"].iter().any(|word| word.eq_ignore_ascii_case(words));
            if !is_offered || !attempts::is_whole(passage, self.puzzle, next, &calculations[..end]) {
                break;
            }
            end += 1;
        }
        self.one_answer(
            passage,
            &calculations[..end],
            passage.span.start..line_end(calculations[end - 1].span.end),
        )
    }

    pub(super) fn enclosed(&self, passage: &Passage<'_>) -> Option<Judgement> {
        let calculations = attempts::last_calculations(passage, self.puzzle);
        if calculations.is_empty() {
            return self
                .firm_claim_in(passage, passage.span.clone())
                .or_else(|| self.lone_number(passage, true));
        }
        if calculations.len() == MOST_CALCULATIONS {
            return Some(several_answers(&passage.span));
        }
        let mut judgement = self.one_answer(passage, &calculations, passage.span.clone())?;
        let content = self.text[passage.span.clone()].trim();
        judgement.plain &= calculations.len() == 1 && calculations[0].span.len() == content.len();
        // Where nothing explains it, a number beside the expression is part of the answer.
        let mut strays = passage.statements.iter().filter(|statement| !statement.calculates);
        let is_target =
            |stray: &&Statement| self.text[stray.span.clone()].parse().as_ref() == Ok(self.puzzle.target());
        if !passage.has_prose
            && calculations[0].stated.is_empty()
            && judgement.verdict() > Verdict::Unreadable
            && let Some(stray) = strays.find(|stray| !is_target(stray))
        {
            judgement.fault = Some(Fault::at(FaultKind::Syntax(Syntax::MissingOperator), &stray.span));
        }
        if judgement.is_correct() {
            judgement.fault = self.unexplained(passage, &calculations);
        }
        Some(judgement)
    }

    /// Words beside an answer may mention its numbers. Any other number is arithmetic that was not read.
    fn unexplained(&self, passage: &Passage<'_>, calculations: &[Calculation]) -> Option<Fault> {
        let mut strays = passage.statements.iter().filter(|statement| !statement.calculates).peekable();
        strays.peek()?;
        let cards = self.puzzle.cards();
        let mut known: FxHashSet<Number> = cards.iter().map(Number::abs).collect();
        known.insert(Number::from(cards.len() as i64));
        for calculation in calculations {
            let _ = calculation.work.evaluate(&mut (1 << 16), |part| {
                known.insert(part.abs());
            });
        }
        strays.find_map(|stray| {
            let syntax = if passage.breaks_off(stray) {
                Syntax::MissingNumber
            } else {
                passage
                    .numbers(stray)
                    .any(|number| !known.contains(number))
                    .then_some(Syntax::MissingOperator)?
            };
            Some(Fault::at(FaultKind::Syntax(syntax), &stray.span))
        })
    }

    /// Judges all that a mark holds. If it holds several answers, every one must be right.
    fn one_answer(
        &self,
        passage: &Passage<'_>,
        calculations: &[Calculation],
        span: Span,
    ) -> Option<Judgement> {
        if self.claim_in(passage, span.clone()).is_some() {
            let only_explains = calculations.iter().all(|calculation| self.is_admitted_miss(calculation));
            let claim = only_explains.then(|| self.firm_claim_in(passage, span.clone())).flatten();
            return claim.or_else(|| Some(several_answers(&span)));
        }
        if calculations.len() == 1 {
            return Some(self.attempt(passage, calculations, true));
        }
        let mut all = attempts::without_workings(
            self.puzzle,
            calculations,
            attempts::split(passage, self.puzzle, calculations),
        );
        if all.len() > MOST_MARKED_ATTEMPTS {
            return Some(several_answers(&span));
        }
        if let [first, second] = &all[..]
            && attempts::leads_up_to(&calculations[first.clone()], &calculations[second.clone()])
        {
            all.remove(0);
        }
        let mut judged: Vec<Judgement> =
            all.iter().map(|attempt| self.attempt(passage, &calculations[attempt.clone()], true)).collect();
        let right = judged.iter().filter(|judgement| judgement.is_correct()).count();
        if right > 0 && right < judged.len() {
            return Some(several_answers(&span));
        }
        judged.pop().map(|last| Judgement { plain: false, ..last })
    }

    fn attempt(&self, passage: &Passage<'_>, steps: &[Calculation], marked: bool) -> Judgement {
        let (Some(first), Some(last)) = (steps.first(), steps.last()) else { return no_answer() };
        let span = first.span.start..last.span.end.max(first.span.start);
        let start = Pool::new(self.puzzle.cards().iter().cloned());
        let mut followed = follow(passage, self.puzzle, &start, steps, Goal::Target);
        let mut judgement = Judgement {
            form: Some(if steps.len() == 1 { AnswerForm::Expression } else { AnswerForm::Steps }),
            answer_span: Some(span.clone()),
            plain: steps.len() == 1 && self.is_plain(passage, first),
            marking: Marking::Unmarked,
            ..Judgement::of(None)
        };
        let end = match followed.failure {
            None => followed.taken.pop().map(|taken| taken.after),
            Some(failure) => {
                judgement.fault = Some(failure.fault);
                if steps.len() == 1 && failure.side.nodes.len() <= MOST_ITEMS && first.flaw.is_none() {
                    judgement.written = failure.side.nodes.iter().map(|node| node.item.clone()).collect();
                    judgement.value = failure.side.evaluate(&mut MAX_ANSWER_BYTES.clone(), |_| ()).ok();
                }
                failure.after.filter(|_| followed.taken.len() + 1 == steps.len())
            }
        };
        if let Some(mut pool) = end {
            let result = pool.held.swap_remove(pool.newest);
            if marked && judgement.is_correct() && pool.held.iter().any(|unused| unused.unstated) {
                return several_answers(&span);
            }
            (judgement.value, judgement.written) = (Some(result.value), result.written);
        }
        judgement
    }

    fn is_plain(&self, passage: &Passage<'_>, calculation: &Calculation) -> bool {
        let Span { start, end } = calculation.span;
        let is_wrapped = self.text[passage.span.start..start]
            .trim_end_matches(' ')
            .ends_with(['*', '$', '`', '{', '(', '['])
            && self.text[end..passage.span.end]
                .trim_start_matches([' ', '.'])
                .starts_with(['*', '$', '`', '}', '\\']);
        let is_ascii =
            |byte: u8| matches!(byte, b'0'..=b'9' | b'(' ..= b'+' | b'-'..=b'/' | b' ' | b'\t' | b'=');
        let ends_plainly = match &calculation.stated[..] {
            [] => !self.text[end..passage.span.end].trim_start_matches(' ').starts_with('='),
            [stated] => {
                let is_target = self.text[stated.span.clone()].trim_matches(['(', ')']).parse().as_ref()
                    == Ok(self.puzzle.target());
                is_target && stated.span.start > calculation.work_span.start
            }
            _ => false,
        };
        let written = &self.text[start..end];
        calculation.flaw.is_none()
            && !calculation.work.implies
            && ends_plainly
            && !is_wrapped
            && written.bytes().all(is_ascii)
            && !written.as_bytes().windows(2).any(|pair| pair == b"**" || pair == b"==")
    }
}
