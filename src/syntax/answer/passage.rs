//! A stretch of text, as the statements that it makes.

use super::parse::{Item, Node, Side, parse};
use super::token::{Kind, Relation, Sense, Token, end_in_result, kind_at, literal_end, span_of};
use super::{Mark, Marking, Span, claim, lex, prose};
use crate::number::Number;
use crate::rules::Faces;

/// An expression, or an equation of any number of sides.
#[derive(Clone, Debug)]
pub(crate) struct Calculation {
    /// Each side, with what the sign before it says. The first has [`Relation::Equal`].
    pub(crate) sides: Vec<(Relation, Side)>,
    /// What else the first side may mean: 除 as in the textbook, or a bullet as a minus.
    pub(crate) other_meaning: Option<Box<Side>>,
    /// Whether it starts from the result before, as in `…=30, −7=23`.
    pub(crate) goes_on: bool,
    /// Its note of the numbers left.
    pub(crate) left: Option<Span>,
}

#[derive(Clone, Debug)]
pub(crate) enum Said {
    Calculation(Calculation),
    /// Arithmetic that joins no numbers, such as `24`.
    Number(Calculation),
    /// That there is no solution, with the numbers that the sentence names.
    Claim(Vec<Number>),
    /// That what came before is wrong, with the numbers that the clause names.
    Retraction(Vec<Number>),
}

#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub(crate) said: Said,
    pub(crate) span: Span,
}

/// The words of a stretch of text. Each calculation among them is one token.
pub(crate) struct Passage {
    tokens: Vec<Token>,
}

impl Passage {
    /// Reads `span` of `text`, in which `mark` may hold the answer.
    pub(crate) fn read(
        text: &str,
        span: Span,
        mark: Option<&Mark>,
        faces: Faces,
    ) -> (Passage, Vec<Statement>) {
        let enclosed =
            mark.filter(|mark| mark.marking != Marking::Label).map_or(0..0, |mark| mark.content.clone());
        let mut tokens = prose::settle(text, lex::lex(text, span, enclosed, faces));
        let (mut statements, mut kept, mut at) = (Vec::new(), 0, 0);
        while at < tokens.len() {
            let (mut token, end) = (tokens[at].clone(), run_end(&tokens, at));
            if token.kind == Kind::Left {
                if let Some(Statement { said: Said::Calculation(step), .. }) = statements.last_mut() {
                    step.left.get_or_insert(token.span());
                }
            } else if token.kind.is_arithmetic() {
                token = read_run(text, &tokens, at..end, &mut statements);
            }
            tokens[kept] = token;
            (kept, at) = (kept + 1, end);
        }
        tokens.truncate(kept);
        if claim::find(&tokens, mark.map_or(0, |mark| mark.content.start), &mut statements) {
            statements.sort_by_key(|statement| statement.span.end);
        }
        (Passage { tokens }, statements)
    }

    fn place(&self, byte: usize) -> usize {
        self.tokens.partition_point(|token| (token.start as usize) < byte)
    }

    fn within(&self, span: &Span) -> &[Token] {
        &self.tokens[self.place(span.start)..self.place(span.end.max(span.start))]
    }

    /// The first word in `span` that is not neutral, and is no part of one of `claims`.
    pub(crate) fn loaded_word(&self, span: &Span, claims: &[Span]) -> Option<Span> {
        let is_claimed = |word: &Span| {
            claims
                .get(claims.partition_point(|claim| claim.end <= word.start))
                .is_some_and(|claim| claim.start <= word.start)
        };
        self.within(span)
            .iter()
            .filter(|token| token.kind.is_loaded())
            .map(Token::span)
            .find(|word| !is_claimed(word))
    }

    pub(crate) fn word_count(&self, span: &Span) -> usize {
        self.within(span).iter().filter(|token| token.kind.is_prose()).count()
    }

    /// Whether all that `span` has for words is "or", or with `may_be_bare` nothing.
    pub(crate) fn offers_more(&self, span: &Span, may_be_bare: bool) -> bool {
        let mut words = self.within(span).iter().filter(|token| token.kind.is_prose()).peekable();
        (may_be_bare || words.peek().is_some()) && words.all(|word| word.kind == Kind::Word(Sense::Or))
    }

    /// Whether only neutral words share the line of the statement at `span`.
    pub(crate) fn fills_line(&self, span: &Span) -> bool {
        let stops = |token: &&Token| {
            token.kind.is_loaded() || matches!(token.kind, Kind::Line | Kind::Number | Kind::Calculation)
        };
        let before = self.tokens[..self.place(span.start)].iter().rev().find(stops);
        let after = self.tokens[self.place(span.end)..].iter().find(stops);
        [before, after].into_iter().flatten().all(|token| token.kind == Kind::Line)
    }

    /// Whether the statement at `span` is the end of its sentence.
    pub(crate) fn ends_sentence(&self, span: &Span) -> bool {
        kind_at(&self.tokens, self.place(span.end)).ends_sentence()
    }
}

/// Where the run of arithmetic that starts at `start` ends. A space parts it from the next after a result, and
/// in a list of numbers.
fn run_end(tokens: &[Token], start: usize) -> usize {
    let starts_another = |at: usize| {
        let is_listed =
            at == start + 1 && tokens[start].kind == Kind::Number && tokens[at].kind == Kind::Number;
        let is_spaced = tokens[at].kind.starts_operand() && !tokens[at - 1].touches(&tokens[at]);
        is_spaced && (is_listed || end_in_result(&tokens[start..at]))
    };
    let ends = |&at: &usize| {
        !tokens[start].kind.is_arithmetic() || !tokens[at].kind.is_arithmetic() || starts_another(at)
    };
    (start + 1..tokens.len()).find(ends).unwrap_or(tokens.len())
}

/// `run` without a dangling `=`, the stars of italics, or the exclamation mark after a result.
fn trimmed<'a>(text: &str, mut run: &'a [Token]) -> &'a [Token] {
    let is = |token: &Token, sign: &str| &text[token.span()] == sign;
    if let [first, inside @ .., last] = run
        && is(first, "*")
        && is(last, "*")
    {
        run = inside;
    }
    if let [rest @ .., last] = run
        && (last.kind.is_relation() || is(last, "!") && end_in_result(rest))
    {
        run = rest;
    }
    &run[usize::from(kind_at(run, 0).is_relation())..]
}

/// Whether an operator or a bracket stands between two numbers of `side`.
fn joins_numbers(side: &[Token]) -> bool {
    let is_number = |token: &Token| token.kind == Kind::Number;
    let between = side.iter().position(is_number).zip(side.iter().rposition(is_number));
    between.is_some_and(|(first, last)| !side[first..last].iter().all(is_number))
}

/// Adds what the arithmetic at `run` says to `statements`, and gives the token that stands for it.
fn read_run(text: &str, tokens: &[Token], run: Span, statements: &mut Vec<Statement>) -> Token {
    let (whole, after) = (&tokens[run.clone()], kind_at(tokens, run.end));
    let own = trimmed(text, whole);
    if !own.iter().any(|token| matches!(token.kind, Kind::Number | Kind::Huge)) {
        let is_sign =
            |token: &Token| token.kind.is_operator() || matches!(token.kind, Kind::Foreign | Kind::Frac);
        let sense = match own.iter().filter(|token| is_sign(token)).count() {
            0 => Sense::Other,
            // `+-*/` names the whole game.
            4 => Sense::Aside,
            _ => Sense::Operation,
        };
        let is_bare = own.iter().all(|token| matches!(token.kind, Kind::Open(_) | Kind::Close(_)));
        return Token::new(if is_bare { Kind::Comma } else { Kind::Word(sense) }, span_of(whole));
    }
    if let ([count], Kind::Word(Sense::Counted)) = (own, after)
        && count.kind == Kind::Number
    {
        return Token::new(after, count.span());
    }
    let mut span = span_of(own);
    let mut parts = own.split(|token| token.kind.is_relation());
    let first = parts.next().unwrap_or_default();
    let lead = lead(first, first.len() < own.len(), statements, &mut span);
    let (goes_on, has_into) = (lead.len() == 1, first.iter().any(|token| token.kind == Kind::Into));
    let calculates = !lead.is_empty()
        || own.split(|token| token.kind.is_relation()).any(joins_numbers)
        || first.len() < own.len()
            && own.iter().any(|token| matches!(token.kind, Kind::Foreign | Kind::Function));
    let bullet =
        tokens[..run.start].last().filter(|last| last.kind == Kind::Stop && &text[last.span()] == "-");
    let other_meaning = match bullet {
        _ if has_into && lead.len() + first.len() < 1 << 10 => {
            Some(Box::new(parse(text, first, lead.clone(), true)))
        }
        Some(bullet) if first.len() < own.len() && !goes_on => {
            let signed = [&[Token::new(Kind::MINUS, bullet.span())], first].concat();
            Some(Box::new(parse(text, &signed, Vec::new(), false)))
        }
        _ => None,
    };
    let mut sides = Vec::with_capacity(2);
    sides.push((Relation::Equal, parse(text, first, lead, false)));
    let mut at = first.len();
    for part in parts {
        let sign = &own[at];
        at += 1 + part.len();
        // In `= ~2.67` the second sign says what is meant.
        if part.is_empty() && kind_at(own, at) == Kind::Relation(Relation::About) {
            continue;
        }
        let relation = match sign.kind {
            Kind::Relation(Relation::Equal) if part.last().is_some_and(|last| last.trails) => Relation::About,
            Kind::Relation(relation) => relation,
            _ => Relation::Equal,
        };
        let side = if part.is_empty() { std::slice::from_ref(sign) } else { part };
        sides.push((relation, parse(text, side, Vec::new(), false)));
    }
    let value = sides[0].1.literal.clone().map_or(Number::ZERO, |(value, _)| value);
    let calculation = Calculation { sides, other_meaning, goes_on, left: None };
    let said = if calculates { Said::Calculation(calculation) } else { Said::Number(calculation) };
    statements.push(Statement { said, span });
    Token { value, ..Token::new(if calculates { Kind::Calculation } else { Kind::Number }, span_of(own)) }
}

/// The operand before `side`, if that starts with an operator which goes on from the calculation before.
///
/// That is its written result. With none, words go on from the whole of it, which then joins `span`.
fn lead(side: &[Token], has_result: bool, statements: &mut Vec<Statement>, span: &mut Span) -> Vec<Node> {
    let Some(sign) = side.first().filter(|sign| sign.kind.is_operator()) else { return Vec::new() };
    let Some(Statement { said: Said::Calculation(last), span: last_span }) = statements.last_mut() else {
        return Vec::new();
    };
    // A minus may also start a negative number.
    let is_sign = sign.kind == Kind::MINUS && literal_end(side, 0) != Some(side.len());
    match &mut last.sides[..] {
        _ if is_sign && !sign.spelt || !sign.spelt && !has_result && span.start > last_span.end + 4 => {
            Vec::new()
        }
        [_, .., (_, Side { literal: Some((result, _)), .. })] => {
            vec![Node::new(Item::Number(result.clone()), sign.span())]
        }
        [(_, work)] if sign.spelt && work.flaw.is_none() => {
            span.start = last_span.start;
            let nodes = std::mem::take(&mut work.nodes);
            statements.pop();
            nodes
        }
        _ => Vec::new(),
    }
}
