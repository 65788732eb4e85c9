//! The one answer in a text: what its last mark holds, or else its last attempt.

use smallvec::smallvec;

use super::attempt::{Attempt, Writing, name_the_puzzle};
use super::{Fault, FaultKind, Marking};
use crate::core::Puzzle;
use crate::syntax::answer::{Mark, Reply, Span, Step};

/// More answers than this in one mark are a list of guesses, whatever they say.
const MOST_RIVALS: usize = 8;

pub(super) struct Answer<'a> {
    pub(super) writing: Writing<'a>,
    pub(super) attempt: Attempt,
    /// The other answers that its mark offers. It is right only if they are too.
    pub(super) rivals: Vec<Attempt>,
    pub(super) marking: Marking,
    /// The part of the text that it was chosen from.
    pub(super) room: Span,
    /// Something in its tags or box that is no part of an answer.
    pub(super) stray: Option<Fault>,
}

impl<'a> Answer<'a> {
    pub(super) fn find(puzzle: &'a Puzzle, text: &str) -> Option<Answer<'a>> {
        let reply = Reply::of(text);
        let marked = reply.marks.iter().rev().find_map(|mark| Answer::marked(puzzle, text, mark));
        marked.or_else(|| {
            let mut writing = Writing::read(text, reply.last_part.clone(), None, puzzle);
            let attempt = writing.last_attempt(&reply.last_part, false).or_else(|| {
                let number = writing.numbers.pop_if(|number| writing.passage.fills_line(&number.span))?;
                Some(writing.alone(number))
            })?;
            Some(Answer::new(writing, attempt, Marking::Unmarked, reply.last_part))
        })
    }

    fn new(writing: Writing<'a>, attempt: Attempt, marking: Marking, room: Span) -> Answer<'a> {
        Answer { writing, attempt, rivals: Vec::new(), marking, room, stray: None }
    }

    /// The answer that `mark` holds, or `None` if the text only mentions the mark.
    fn marked(puzzle: &'a Puzzle, text: &str, mark: &Mark) -> Option<Answer<'a>> {
        let mut writing = Writing::read(text, mark.context.clone(), Some(mark), puzzle);
        let is_label = mark.marking == Marking::Label;
        let room = if is_label { writing.under_label(text, &mark.content) } else { mark.content.clone() };
        let held = writing.steps_in(&room);
        let is_held =
            |number: &Step| number.span.end > mark.content.start && number.span.start < mark.content.end;
        let mut numbers = std::mem::take(&mut writing.numbers);
        numbers.retain(is_held);
        let word = writing.passage.loaded_word(&mark.content, &writing.claims);
        let attempt = writing.last_attempt(&room, true);

        // "Put it in <answer> tags" has no end, and neither has "my answer: I used 4 of them".
        let first = writing.steps[held.clone()].first().or(numbers.first());
        let opens_with_word =
            word.as_ref().zip(first).is_some_and(|(word, first)| word.start < first.span.start);
        if opens_with_word && (mark.marking == Marking::Unclosed || is_label && attempt.is_none()) {
            return None;
        }

        let mut stray = word.map(|word| Fault::at(FaultKind::Word, &word));
        let is_result = held.len() == 1 && writing.steps[held.start].work.span.end <= mark.content.start;
        let mut answer = match attempt {
            Some(_) if is_result => Answer::leading_to(puzzle, text, mark, None)?,
            Some(attempt) => {
                let rivals = writing.rivals(&attempt, &room);
                Answer { rivals, ..Answer::new(writing, attempt, mark.marking, room) }
            }
            None if numbers.is_empty() => return None,
            None => {
                let number = numbers.remove(0);
                Answer::leading_to(puzzle, text, mark, Some(&number)).unwrap_or_else(|| {
                    let attempt = writing.alone(number);
                    Answer::new(writing, attempt, mark.marking, mark.content.clone())
                })
            }
        };
        if !name_the_puzzle(numbers.iter().flat_map(|number| number.work.numbers()), puzzle) {
            stray = stray.or_else(|| Some(Fault::at(FaultKind::SeveralAnswers, &numbers[0].span)));
        }
        answer.stray = stray.filter(|_| !is_label);
        if answer.rivals.len() > MOST_RIVALS {
            answer.stray = Some(Fault::at(FaultKind::SeveralAnswers, &answer.room));
        }
        Some(answer)
    }

    /// The attempt whose result `mark` holds: as the end of its equation, or again as a lone `number`.
    fn leading_to(puzzle: &'a Puzzle, text: &str, mark: &Mark, number: Option<&Step>) -> Option<Answer<'a>> {
        let writing = Writing::read(text, mark.part_start..mark.context.end, None, puzzle);
        let room = mark.part_start..mark.content.end;
        let Some(number) = number else {
            let places = writing.steps_in(&room);
            let attempt = (!places.is_empty()).then(|| Attempt::Steps(writing.ending_with(places)))?;
            return Some(Answer::new(writing, attempt, mark.marking, room));
        };
        let is_answer_itself = writing.may_skip_cards() && number.has_only_cards(puzzle);
        let (value, _) =
            number.work.literal.as_ref().filter(|_| !is_answer_itself && !number.has_every_card(puzzle))?;
        let attempt = writing.last_attempt(&(room.start..number.span.start), false)?;
        let result = writing.steps[*attempt.places().last()?].result();
        result
            .map_or(puzzle.is_target(value), |result| result == value)
            .then(|| Answer::new(writing, attempt, mark.marking, room))
    }

    pub(super) fn span(&self) -> Span {
        self.writing.span_of(&self.attempt)
    }

    /// The words after the answer that take it back. Those after other arithmetic are about that.
    pub(super) fn retraction(&self) -> Option<&Span> {
        let (writing, end) = (&self.writing, self.span().end);
        let own = self.attempt.places().last();
        let is_other = |step: &&Step| own.is_none_or(|&own| !step.items().eq(writing.steps[own].items()));
        let next = writing.steps[writing.steps_in(&(end..usize::MAX))].iter().find(is_other);
        let is_about_answer =
            |words: &&Span| words.end >= end && next.is_none_or(|next| words.end <= next.span.start);
        let denial = writing.claims.last().filter(|claim| own.is_some() && claim.start >= self.room.end);
        writing.retractions.iter().find(is_about_answer).or(denial)
    }
}

impl Writing<'_> {
    /// A lone number as the attempt.
    fn alone(&mut self, number: Step) -> Attempt {
        let at = self.steps.partition_point(|step| step.span.start < number.span.start);
        self.steps.insert(at, number);
        Attempt::Steps(smallvec![at])
    }

    pub(super) fn span_of(&self, attempt: &Attempt) -> Span {
        match attempt {
            Attempt::NoSolution(span) => span.clone(),
            Attempt::Steps(places) => {
                self.steps[places[0]].span.start..self.steps[places[places.len() - 1]].span.end
            }
        }
    }

    /// The part of `content` that its label holds, since a label has no end: up to the first attempt that is
    /// finished, and on for as long as more is offered or the result is worked on.
    fn under_label(&self, text: &str, content: &Span) -> Span {
        let opening = content.end - text[content.clone()].trim_start().len();
        let line_end = |at: usize| text[at..content.end].find('\n').map_or(content.end, |length| at + length);
        let first_line_end = line_end(opening);
        let heads_list = text[content.start..opening].contains('\n');
        let claim = self.claims.first().filter(|claim| content.contains(&claim.start));
        let (mut last, mut joins, mut is_finished) = (None::<&Step>, 0, false);
        for step in &self.steps[self.steps_in(content)] {
            if !is_finished && let Some(claim) = claim.filter(|claim| claim.start < step.span.start) {
                return content.start..line_end(claim.end);
            }
            if let (true, Some(last)) = (is_finished, last) {
                let between = last.span.end..step.span.start.max(last.span.end);
                let is_beside = heads_list || !text[between.clone()].contains('\n');
                let works_on = step
                    .work
                    .numbers()
                    .any(|number| self.puzzle.is_target(number) || self.puzzle.is_target(&-number));
                if !(step.goes_on || self.passage.offers_more(&between, is_beside || works_on)) {
                    break;
                }
            } else if step.span.start > first_line_end && !self.is_attempt(step) {
                continue;
            }
            joins += step.size().saturating_sub(1);
            let has_enough = self.may_skip_cards()
                || joins + 1 >= self.puzzle.cards().len()
                || step.has_every_card(self.puzzle);
            (last, is_finished) = (Some(step), is_finished || has_enough && !step.is_near_miss(self.puzzle));
        }
        let end = last.map(|last| last.span.end).max(claim.filter(|_| !is_finished).map(|claim| claim.end));
        content.start..end.unwrap_or(content.start)
    }

    /// The answers in `room` other than `attempt`: claims, and arithmetic that is not said to miss.
    fn rivals(&self, attempt: &Attempt, room: &Span) -> Vec<Attempt> {
        let places = self.steps_in(room);
        if places.len() + self.claims.len() == 1 {
            return Vec::new();
        }
        let own = attempt.places();
        let claim = self.claims.iter().find(|claim| !own.is_empty() && room.contains(&claim.start));
        let is_offered = |at: &usize| !own.contains(at) && !self.steps[*at].is_near_miss(self.puzzle);
        let rival = |at: usize| {
            let is_expression =
                self.steps[at].stated.is_empty() || self.steps[at].size() >= self.puzzle.cards().len();
            self.plainly_drawn_on(places.start..at + 1)
                .or(is_expression.then(|| smallvec![at]))
                .map(Attempt::Steps)
        };
        let offered = places.clone().rev().filter(is_offered).take(4 * MOST_RIVALS).filter_map(rival);
        offered.chain(claim.cloned().map(Attempt::NoSolution)).collect()
    }
}
