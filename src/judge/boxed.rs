//! A box that is only part of a calculation: `2×\boxed{…}`, `\boxed{…} = 25` or `… = \boxed{24}`.

use super::check::Judge;
use super::{AnswerForm, Judgement};
use crate::syntax::answer::Span;
use crate::syntax::answer::marks::Mark;

impl Judge<'_> {
    /// The judgement of a box and the arithmetic that it stands in, given that of its content alone.
    pub(super) fn in_place(&self, mark: &Mark, reply: &Span, alone: Judgement) -> Judgement {
        let whole = match alone.form {
            _ if !alone.is_correct() && mark.holds_result(self.text) => self.leading_to(mark, reply),
            Some(AnswerForm::Expression | AnswerForm::Steps) if alone.is_correct() => self.spoilt(mark),
            _ => None,
        };
        whole.map(|whole| Judgement { marking: alone.marking, plain: false, ..whole }).unwrap_or(alone)
    }

    /// The rest of the formula or the line, on each side of the box.
    fn surroundings(&self, mark: &Mark) -> (&str, &str) {
        let before = self.text[..mark.start].rsplit(['\n', '$']).next().unwrap_or_default();
        (before, self.text[mark.content.end + 1..].split(['\n', '$']).next().unwrap_or_default())
    }

    /// The attempt whose result the box holds.
    fn leading_to(&self, mark: &Mark, reply: &Span) -> Option<Judgement> {
        let start = if reply.start <= mark.start { reply.start } else { 0 };
        let judgement = self.unmarked(start..mark.content.end + 1 + self.surroundings(mark).1.len())?;
        let span = judgement.answer_span.as_ref()?;
        (span.start < mark.start && span.end > mark.content.start).then_some(judgement)
    }

    /// What is wrong with the calculation that runs on outside the box.
    fn spoilt(&self, mark: &Mark) -> Option<Judgement> {
        let (before, after) = self.surroundings(mark);
        let before =
            if before.contains(char::is_numeric) || before.ends_with(['-', '{']) { before } else { "" };
        if before.is_empty() && !after.contains(char::is_numeric) {
            return None;
        }
        let whole = mark.start..mark.content.end + 1;
        let line = self.passage(whole.start - before.len()..whole.end + after.len(), false);
        let joined = Some(line.joined_by_signs(&whole)).filter(|joined| *joined != whole)?;
        self.enclosed(&self.passage(joined, true)).filter(|judgement| !judgement.is_correct())
    }
}
