//! A stretch of text, as the statements that it makes.

use super::claim::{self, Remark};
use super::step::Step;
use super::token::{Kind, Sense, Token, end_in_result, kind_at, span_of};
use super::{Mark, Marking, Span, lex, prose};
use crate::core::{Number, Rules};

/// What a passage says. Each list is in the order of the text.
#[derive(Default)]
pub(crate) struct Statements {
    pub(crate) steps: Vec<Step>,
    /// Arithmetic that joins no numbers, such as `24`.
    pub(crate) numbers: Vec<Step>,
    /// That there is no solution.
    pub(crate) claims: Vec<Remark>,
    /// That what came before is wrong.
    pub(crate) retractions: Vec<Remark>,
}

/// The words of a stretch of text. Each step among them is one token.
pub(crate) struct Passage {
    tokens: Vec<Token>,
}

impl Passage {
    /// Reads `span` of `text`, in which `mark` may hold the answer. `rules` say which signs are operators.
    pub(crate) fn read(text: &str, span: Span, mark: Option<&Mark>, rules: &Rules) -> (Passage, Statements) {
        let enclosed =
            mark.filter(|mark| mark.marking != Marking::Label).map_or(0..0, |mark| mark.content.clone());
        let mut tokens = prose::settle(text, lex::lex(text, span, enclosed, rules));
        let (mut said, mut kept, mut at) = (Statements::default(), 0, 0);
        while at < tokens.len() {
            let (mut token, mut end) = (tokens[at].clone(), at + 1);
            if token.kind.is_arithmetic() {
                end = run_end(&tokens, at);
                token = said.add_run(text, &tokens, at..end);
            } else if let (Kind::Left, Some(step)) = (token.kind, said.latest_step()) {
                step.left.get_or_insert(token.span());
            }
            tokens[kept] = token;
            (kept, at) = (kept + 1, end);
        }
        tokens.truncate(kept);
        claim::find(&tokens, mark.map_or(0, |mark| mark.content.start), &mut said);
        (Passage { tokens }, said)
    }

    fn place(&self, byte: usize) -> usize {
        self.tokens.partition_point(|token| (token.start as usize) < byte)
    }

    fn within(&self, span: &Span) -> &[Token] {
        &self.tokens[self.place(span.start)..self.place(span.end.max(span.start))]
    }

    /// The first word in `span` that could change an answer, and is no part of one of `claims`.
    pub(crate) fn loaded_word(&self, span: &Span, claims: &[Span]) -> Option<Span> {
        let claim_at = |byte: usize| claims.get(claims.partition_point(|claim| claim.end <= byte));
        let mut words = self.within(span).iter().filter(|token| token.kind.is_loaded()).map(Token::span);
        words.find(|word| claim_at(word.start).is_none_or(|claim| claim.start > word.start))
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
            token.kind.is_loaded() || matches!(token.kind, Kind::Line | Kind::Number | Kind::Step)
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

impl Statements {
    /// The last step, unless a lone number has come since.
    fn latest_step(&mut self) -> Option<&mut Step> {
        let number = self.numbers.last();
        self.steps.last_mut().filter(|step| number.is_none_or(|number| number.span.start < step.span.start))
    }

    /// Adds what the arithmetic at `place` says, and gives the token that stands for it.
    fn add_run(&mut self, text: &str, tokens: &[Token], place: Span) -> Token {
        let run = trimmed(text, &tokens[place.clone()]);
        if !run.iter().any(|token| matches!(token.kind, Kind::Number | Kind::Huge)) {
            return Token::new(as_word(run), span_of(&tokens[place]));
        }
        if let ([count], counted @ Kind::Word(Sense::Counted)) = (run, kind_at(tokens, place.end))
            && count.kind == Kind::Number
        {
            return Token::new(counted, count.span());
        }
        let lead = self.latest_step().map_or(Vec::new(), |last| last.lead_for(run));
        let is_step = !lead.is_empty() || calculates(run);
        let bullet =
            tokens[..place.start].last().filter(|last| last.kind == Kind::Stop && &text[last.span()] == "-");
        let mut step = Step::read(text, run, lead, bullet);
        if !is_step {
            let value = step.work.literal.clone().map_or(Number::ZERO, |(value, _)| value);
            self.numbers.push(step);
            return Token { value, ..Token::new(Kind::Number, span_of(run)) };
        }
        // A step that has given up its work is now the start of this one.
        if let Some(taken_in) =
            self.steps.pop_if(|last| last.work.nodes.is_empty() && last.work.flaw.is_none())
        {
            step.span.start = taken_in.span.start;
        }
        self.steps.push(step);
        Token::new(Kind::Step, span_of(run))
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
    (start + 1..tokens.len())
        .find(|&at| !tokens[at].kind.is_arithmetic() || starts_another(at))
        .unwrap_or(tokens.len())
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
        && (last.kind.is_relation()
            || (is(last, "!") || matches!(last.kind, Kind::Postfix(_))) && end_in_result(rest))
    {
        run = rest;
    }
    &run[usize::from(kind_at(run, 0).is_relation())..]
}

/// What signs with no number among them come to in a sentence.
fn as_word(run: &[Token]) -> Kind {
    let is_sign =
        |token: &&Token| token.kind.is_operator() || matches!(token.kind, Kind::Foreign | Kind::Frac);
    match run.iter().filter(is_sign).count() {
        0 if run.iter().all(|token| matches!(token.kind, Kind::Open(_) | Kind::Close(_))) => Kind::Comma,
        0 => Kind::Word(Sense::Other),
        // `+-*/` names the whole game.
        4 => Kind::Word(Sense::Aside),
        _ => Kind::Word(Sense::Operation),
    }
}

/// Whether `run` joins two numbers on one side, or is an equation such as `4! = 24`.
fn calculates(run: &[Token]) -> bool {
    let is_number = |token: &Token| token.kind == Kind::Number;
    let joins_numbers = |side: &[Token]| {
        let between = side.iter().position(is_number).zip(side.iter().rposition(is_number));
        between.is_some_and(|(first, last)| !side[first..last].iter().all(is_number))
    };
    let is_relation = |token: &Token| token.kind.is_relation();
    run.split(is_relation).any(joins_numbers)
        || run.iter().any(|token| matches!(token.kind, Kind::Prefix(_) | Kind::Postfix(_)))
        || run.iter().any(is_relation)
            && run.iter().any(|token| matches!(token.kind, Kind::Foreign | Kind::Function))
}
