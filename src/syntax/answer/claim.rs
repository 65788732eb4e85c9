//! Sentences that say there is no solution, and clauses that take an answer back.
//!
//! Each is one phrase of the vocabulary among words that are known to leave it as it is. Any other word may
//! hedge it, deny it or make it about something else, so then there is no statement.

use super::passage::{Said, Statement};
use super::token::{Kind, Sense, Token, kind_at, span_of};
use crate::number::Number;

/// Adds the claims and retractions of `tokens`, and says whether there may be any. The answer starts at the
/// byte `start`.
pub(super) fn find(tokens: &[Token], start: usize, statements: &mut Vec<Statement>) -> bool {
    if !tokens.iter().any(|token| {
        matches!(token.kind, Kind::Word(Sense::Claim | Sense::No | Sense::Retraction | Sense::Cross))
    }) {
        return false;
    }
    let bare = bare_no(tokens, start);
    statements.extend(bare.map(|word| Statement { said: Said::Claim(Vec::new()), span: word.span() }));
    let mut question: &[Token] = &[];
    for sentence in tokens.split_inclusive(|token| token.kind.ends_sentence()) {
        // "Any mistakes? No." is about something other than the answer.
        let replies = std::mem::take(&mut question).iter().any(|token| token.kind.is_loaded());
        let sentence = match sentence {
            [.., last] if last.kind == Kind::Question => {
                question = sentence;
                continue;
            }
            [first, _] | [first] if replies && first.kind == Kind::Word(Sense::No) => continue,
            [words @ .., last] if last.kind.ends_sentence() => words,
            words => words,
        };
        match claim(sentence) {
            Some(claim) => statements.push(claim),
            None if bare.is_some_and(|word| span_of(sentence).contains(&word.span().start)) => {}
            None => statements.extend(clauses(sentence).filter_map(|clause| retraction(clause, sentence))),
        }
    }
    true
}

/// "No" or "none", if it is the answer's first word and ends its line.
fn bare_no(tokens: &[Token], start: usize) -> Option<&Token> {
    let is_said =
        |token: &Token| token.kind.is_prose() || matches!(token.kind, Kind::Number | Kind::Calculation);
    let first = tokens.iter().position(|token| token.start as usize >= start && is_said(token))?;
    let ends_line =
        tokens[first + 1..].iter().take_while(|token| token.kind != Kind::Line).all(|token| !is_said(token));
    (tokens[first].kind == Kind::Word(Sense::No) && ends_line && kind_at(tokens, first + 1) != Kind::Question)
        .then(|| &tokens[first])
}

/// The clauses of a sentence, each without the reason that it gives.
fn clauses(sentence: &[Token]) -> impl Iterator<Item = &[Token]> {
    let whole = sentence.split(|token| matches!(token.kind, Kind::Comma | Kind::Colon));
    whole.filter_map(|clause| clause.split(|token| token.kind == Kind::Word(Sense::Reason)).next())
}

fn count(tokens: &[Token], sense: Sense) -> usize {
    tokens.iter().filter(|token| token.kind == Kind::Word(sense)).count()
}

fn numbers<'a>(tokens: impl Iterator<Item = &'a Token>) -> Vec<Number> {
    tokens.filter(|token| token.kind == Kind::Number).map(|token| token.value.clone()).collect()
}

fn claim(sentence: &[Token]) -> Option<Statement> {
    use Sense::*;
    let phrase = sentence.iter().position(|token| token.kind == Kind::Word(Claim))?;
    // What follows one of these explains the claim.
    let explains = |token: &Token| matches!(token.kind, Kind::Colon | Kind::Calculation | Kind::Word(Reason));
    let sentence =
        &sentence[..sentence[phrase..].iter().position(explains).map_or(sentence.len(), |at| phrase + at)];
    let mut is_made = false;
    for clause in clauses(sentence) {
        let claims = count(clause, Claim);
        let fits = |token: &Token| match token.kind {
            Kind::Word(No) => clause.len() == 1,
            Kind::Word(sense) => !matches!(sense, Retraction | Or | Other),
            Kind::Calculation => claims == 0,
            _ => true,
        };
        if claims > 1 || !clause.iter().all(fits) {
            return None;
        }
        is_made |= claims == 1;
    }
    // To name only some of the operations is to speak of another game.
    let is_narrowed = (1..4).contains(&count(sentence, Operation));
    let start =
        sentence[..phrase].iter().rposition(|token| token.kind == Kind::Calculation).map_or(0, |at| at + 1);
    let said = Said::Claim(numbers(clauses(sentence).flatten()));
    (is_made && !is_narrowed).then(|| Statement { said, span: span_of(&sentence[start..]) })
}

fn retraction(clause: &[Token], sentence: &[Token]) -> Option<Statement> {
    use Sense::*;
    let is_only = |senses: &[Sense], tokens: &[Token]| {
        tokens
            .iter()
            .all(|token| if let Kind::Word(sense) = token.kind { senses.contains(&sense) } else { true })
    };
    let is_said = count(clause, Retraction).max(count(clause, Cross)) == 1
        && is_only(&[Retraction, Cross, Neutral, Counted, Aside], clause);
    // "No" may also open a remark, so it must have the sentence to itself.
    let is_no = count(clause, No) == 1 && sentence.len() < 8 && is_only(&[No, Aside], sentence);
    (is_said || is_no)
        .then(|| Statement { said: Said::Retraction(numbers(clause.iter())), span: span_of(clause) })
}
