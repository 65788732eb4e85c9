//! Words beside an answer that change what it says.

use super::Span;
use super::passage::Passage;
use super::token::{Kind, Token};
use super::words::starts_with;
use crate::syntax::card::chinese_digit;

/// Just before an answer, these deny it or make it part of something else.
const LEADING: &[&str] = &["not", "is not", "else", "than", "不是"];

/// Just after an answer, these set it a condition or work on from it.
const TRAILING: &[&str] = &[
    "if",
    "unless",
    "plus",
    "minus",
    "times",
    "divided by",
    "multiplied by",
    "percent",
    "hundred",
    "thousand",
    "million",
    "加上",
    "减去",
    "乘以",
    "除以",
];

/// After "and" or "then", these work on from an answer.
const GOING_ON: &[&str] =
    &["double", "halve", "square", "negate", "plus", "minus", "times", "加上", "减去", "乘以", "除以"];

/// These take back the answer that they follow.
const DENIALS: &[&str] =
    &["is wrong", "is incorrect", "does not work", "doesn't work", "不对", "是错的", "❌", "✗", "✘"];

impl Passage<'_> {
    /// The word beside `span` that denies it, sets it a condition or works on from it.
    pub(crate) fn qualifier(&self, span: &Span) -> Option<Span> {
        let is_one_of = |token: &Token, words: &[&str]| {
            words.iter().any(|word| self.text[token.span()].eq_ignore_ascii_case(word))
        };
        let (before, after) = self.around(span);
        if let Some(word) = before.last().filter(|word| is_one_of(word, LEADING)) {
            return Some(word.span());
        }
        let links = after
            .iter()
            .take_while(|token| token.kind == Kind::Comma || is_one_of(token, &["and", "then", "再"]))
            .count();
        let word = after.get(links)?;
        let rest = &self.text[word.start as usize..self.span.end];
        let qualifies = match &after[..links] {
            // 的两倍 and 的4次方 work on from it too.
            [] => is_one_of(word, TRAILING) || rest.strip_prefix('的').is_some_and(starts_with_count),
            links if links.iter().all(|link| link.kind == Kind::Comma) => false,
            _ => matches!(word.kind, Kind::Verb(_)) || is_one_of(word, GOING_ON),
        };
        (qualifies || DENIALS.iter().any(|denial| starts_with(rest, denial))).then(|| word.span())
    }
}

fn starts_with_count(text: &str) -> bool {
    let rest = text.trim_start_matches(|typed: char| typed.is_numeric() || chinese_digit(typed).is_some());
    rest.starts_with(['倍', '次'])
}
