//! Sentences that say there is no solution, and clauses that take an answer back.
//!
//! Each is one phrase of the vocabulary among words that are known to leave it as it is. Any other word may
//! hedge it, deny it or make it about something else, so then there is no statement.

use super::Span;
use super::passage::Statements;
use super::token::Kind::{self, Word};
use super::token::Sense::{self, *};
use super::token::{Token, span_of};
use crate::core::Number;

/// A claim or a retraction.
pub(crate) struct Remark {
    pub(crate) span: Span,
    /// The numbers that it names, which may make it about another puzzle.
    pub(crate) numbers: Vec<Number>,
}

/// Adds the claims and retractions of `tokens` to `said`. The answer starts at the byte `start`.
pub(super) fn find(tokens: &[Token], start: usize, said: &mut Statements) {
    if !tokens.iter().any(|token| matches!(token.kind, Word(Claim | No | Retraction | Cross))) {
        return;
    }
    let bare = bare_no(tokens, start);
    let mut question: &[Token] = &[];
    for sentence in tokens.split_inclusive(|token| token.kind.ends_sentence()) {
        let asked = std::mem::take(&mut question);
        let sentence = match sentence {
            [.., last] if last.kind == Kind::Question => {
                question = sentence;
                continue;
            }
            [words @ .., last] if last.kind.ends_sentence() => words,
            words => words,
        };
        // "Any mistakes? No." is about something other than the answer.
        let is_reply = matches!(sentence, [word] if word.kind == Word(No))
            && asked.iter().any(|word| word.kind.is_loaded());
        if let Some(word) = bare.filter(|word| span_of(sentence).contains(&word.span().start)) {
            said.claims.push(Remark { span: word.span(), numbers: Vec::new() });
        } else if let Some(claim) = claim(sentence) {
            said.claims.push(claim);
        } else if !is_reply {
            said.retractions.extend(clauses(sentence).filter_map(|clause| retraction(clause, sentence)));
        }
    }
}

/// "No" or "none", if it is the answer's first word and the last of its line.
fn bare_no(tokens: &[Token], start: usize) -> Option<&Token> {
    let is_said = |token: &Token| token.kind.is_prose() || matches!(token.kind, Kind::Number | Kind::Step);
    let mut rest = tokens.iter().skip_while(|token| token.span().start < start || !is_said(token));
    let first = rest.next().filter(|first| first.kind == Word(No))?;
    (!rest.take_while(|token| token.kind != Kind::Line).any(is_said)).then_some(first)
}

/// The clauses of a sentence, each without the reason that it gives.
fn clauses(sentence: &[Token]) -> impl Iterator<Item = &[Token]> {
    let whole = sentence.split(|token| matches!(token.kind, Kind::Comma | Kind::Colon));
    whole.filter_map(|clause| clause.split(|token| token.kind == Word(Reason)).next())
}

fn count(tokens: &[Token], sense: Sense) -> usize {
    tokens.iter().filter(|token| token.kind == Word(sense)).count()
}

fn numbers<'a>(tokens: impl Iterator<Item = &'a Token>) -> Vec<Number> {
    tokens.filter(|token| token.kind == Kind::Number).map(|token| token.value.clone()).collect()
}

fn claim(sentence: &[Token]) -> Option<Remark> {
    let phrase = sentence.iter().position(|token| token.kind == Word(Claim))?;
    // What follows one of these explains the claim.
    let explains = |&at: &usize| matches!(sentence[at].kind, Kind::Colon | Kind::Step | Word(Reason));
    let sentence = &sentence[..(phrase..sentence.len()).find(explains).unwrap_or(sentence.len())];
    let mut is_made = false;
    for clause in clauses(sentence) {
        let claims = count(clause, Claim);
        let fits = |token: &Token| match token.kind {
            Word(No) => clause.len() == 1,
            Word(Retraction | Or | Other) => false,
            Kind::Step => claims == 0,
            _ => true,
        };
        if claims > 1 || !clause.iter().all(fits) {
            return None;
        }
        is_made |= claims == 1;
    }
    // To name only some of the operations is to speak of another game.
    let is_narrowed = (1..4).contains(&count(sentence, Operation));
    let start = sentence[..phrase].iter().rposition(|token| token.kind == Kind::Step).map_or(0, |at| at + 1);
    (is_made && !is_narrowed)
        .then(|| Remark { span: span_of(&sentence[start..]), numbers: numbers(clauses(sentence).flatten()) })
}

fn retraction(clause: &[Token], sentence: &[Token]) -> Option<Remark> {
    let has_only = |tokens: &[Token], senses: &[Sense]| {
        tokens.iter().all(|token| !matches!(token.kind, Word(sense) if !senses.contains(&sense)))
    };
    let is_said = count(clause, Retraction).max(count(clause, Cross)) == 1
        && has_only(clause, &[Retraction, Cross, Neutral, Counted, Aside]);
    // "No" may also open a remark, so it must have the sentence to itself.
    let is_no = count(clause, No) == 1 && sentence.len() < 8 && has_only(sentence, &[No, Aside]);
    (is_said || is_no).then(|| Remark { span: span_of(clause), numbers: numbers(clause.iter()) })
}
