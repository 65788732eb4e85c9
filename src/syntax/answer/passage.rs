//! A part of a text, cut into statements: the runs of arithmetic between its words.

use std::ops::Range;

use super::token::{Kind, Token, kind_at, kind_before, literal_end, span_of};
use super::{Flaw, Limit, MAX_NESTING, Span, context, lex, over};
use crate::number::Number;
use crate::rules::{Faces, Op};

/// A run of arithmetic, such as `4+8=12`.
#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub(super) tokens: Range<usize>,
    pub(super) limit: Option<(Flaw, Span)>,
    pub(crate) span: Span,
    /// Whether it calculates something, unlike a number that a sentence mentions.
    pub(crate) calculates: bool,
    /// Whether words such as "no" or "try" stand between it and the calculation before.
    pub(crate) retries: bool,
    /// Which line of the passage it starts on.
    pub(crate) line: usize,
    /// Its note of the numbers left.
    pub(crate) left: Option<Span>,
}

pub(crate) struct Passage<'a> {
    /// The whole text, which spans refer to.
    pub(crate) text: &'a str,
    pub(crate) span: Span,
    pub(crate) statements: Vec<Statement>,
    pub(crate) has_prose: bool,
    pub(super) tokens: Vec<Token>,
}

impl<'a> Passage<'a> {
    /// Reads `span` of `text`. It is `enclosed` if marks stand on both sides of it.
    pub(crate) fn read(text: &'a str, span: Span, faces: Faces, enclosed: bool) -> Passage<'a> {
        let mut tokens = context::settle(text, over::unfold(lex::lex(text, span.clone(), faces, enclosed)));
        join_lines(&mut tokens);
        let has_prose = tokens.iter().any(|token| token.kind.is_prose());
        let mut passage = Passage { text, span, statements: Vec::new(), has_prose, tokens };
        passage.cut();
        passage
    }

    fn cut(&mut self) {
        let (mut at, mut line, mut retries) = (0, 0, false);
        while at < self.tokens.len() {
            match self.tokens[at].kind {
                Kind::Line => line += 1,
                Kind::Retry => retries = true,
                Kind::Left => {
                    if let Some(step) = self.statements.iter_mut().rev().take(4).find(|step| step.calculates)
                    {
                        step.left.get_or_insert(self.tokens[at].span());
                    }
                }
                kind if kind.is_arithmetic() => {
                    let end = run_end(&self.tokens, at);
                    if let Some(statement) = self.statement(at..end, line, retries) {
                        retries &= !statement.calculates;
                        self.statements.push(statement);
                    }
                    at = end - 1;
                }
                _ => {}
            }
            at += 1;
        }
    }

    fn statement(&self, run: Range<usize>, line: usize, retries: bool) -> Option<Statement> {
        let run = self.trimmed(run);
        let tokens = &self.tokens[run.clone()];
        let limit = passed_limit(tokens);
        if limit.is_none() && !tokens.iter().any(|token| token.kind == Kind::Number) {
            return None;
        }
        let has_result = tokens.iter().any(|token| token.kind.is_relation());
        let side_calculates = |side: &[Token]| {
            let numbers = side.iter().filter(|token| token.kind == Kind::Number).count();
            let joins = |pair: &[Token]| {
                pair[0].kind.ends_operand() && !matches!(pair[1].kind, Kind::Number | Kind::Close(_))
                    || matches!(pair[0].kind, Kind::Close(_)) && pair[1].kind == Kind::Number
            };
            numbers > 1 && side.windows(2).any(joins)
                || has_result && side.iter().any(|token| matches!(token.kind, Kind::Foreign | Kind::Function))
        };
        let follows_step =
            || self.statements.last().is_some_and(|last| last.calculates && last.tokens.end + 2 >= run.start);
        let runs_on = tokens[0].kind.is_operator() && (has_result || follows_step());
        let calculates =
            limit.is_some() || runs_on || tokens.split(|token| token.kind.is_relation()).any(side_calculates);
        Some(Statement { span: span_of(tokens), tokens: run, limit, calculates, retries, line, left: None })
    }

    /// Drops a dangling `=`, the stars of italics, and the exclamation mark after a result.
    fn trimmed(&self, Range { mut start, mut end }: Range<usize>) -> Range<usize> {
        let is = |at: usize, sign: &str| &self.text[self.tokens[at].span()] == sign;
        if end - start > 2 && is(start, "*") && is(end - 1, "*") {
            (start, end) = (start + 1, end - 1);
        }
        if let Some(last) = (start..end).rfind(|&at| self.tokens[at].kind.is_relation())
            && end - 1 > last
            && is(end - 1, "!")
            && literal_end(&self.tokens, last + 1) == Some(end - 1)
        {
            end -= 1;
        }
        start += usize::from(start < end && self.tokens[start].kind.is_relation());
        end -= usize::from(start < end && self.tokens[end - 1].kind.is_relation());
        start..end
    }

    /// Whether `statement` has an operator that lacks a number, as `(1+` has.
    pub(crate) fn breaks_off(&self, statement: &Statement) -> bool {
        let last = self.tokens[statement.tokens.end - 1].kind;
        last.is_operator() || matches!(last, Kind::Open(_))
    }

    /// The size of each number in `statement`.
    pub(crate) fn numbers(&self, statement: &Statement) -> impl Iterator<Item = &Number> {
        let tokens = self.tokens[statement.tokens.clone()].iter();
        tokens.filter(|token| token.kind == Kind::Number).map(|token| &token.value)
    }

    /// The tokens before `span`, and those after it.
    pub(super) fn around(&self, span: &Span) -> (&[Token], &[Token]) {
        let from = |place: usize| self.tokens.partition_point(|token| (token.start as usize) < place);
        (&self.tokens[..from(span.start)], &self.tokens[from(span.end)..])
    }

    /// `span` with the arithmetic that a sign joins to it on either side.
    pub(crate) fn joined_by_signs(&self, span: &Span) -> Span {
        let statement_of = |sign: Option<&Token>, is_before: bool| {
            let sign = sign.filter(|sign| {
                sign.kind.is_operator()
                    || is_before && matches!(sign.kind, Kind::Open(_))
                    || matches!(sign.kind, Kind::Relation(_) | Kind::Foreign | Kind::Function)
            })?;
            let holds_sign = |statement: &&Statement| statement.span.contains(&(sign.start as usize));
            Some(&self.statements.iter().find(holds_sign)?.span)
        };
        let (before, after) = self.around(span);
        let joined = statement_of(before.last(), true).into_iter().chain(statement_of(after.first(), false));
        joined.fold(span.clone(), |all, part| all.start.min(part.start)..all.end.max(part.end))
    }

    /// Whether `statement` is put forward, as in "the answer is 24", or has a line to itself.
    pub(crate) fn puts_forward(&self, statement: &Statement) -> bool {
        let ends = |kind| matches!(kind, Kind::Line | Kind::Stop);
        let before = kind_before(&self.tokens, statement.tokens.start);
        (ends(before) || before == Kind::Yields) && ends(kind_at(&self.tokens, statement.tokens.end))
    }
}

/// Removes the line ends that fall inside a calculation.
fn join_lines(tokens: &mut Vec<Token>) {
    if tokens.iter().all(|token| token.kind != Kind::Line) {
        return;
    }
    let mut kept = 0;
    for at in 0..tokens.len() {
        let (before, after) = (kind_before(tokens, kept), kind_at(tokens, at + 1));
        let inside = tokens[at].kind == Kind::Line && {
            let dangles = before.is_operator() && kind_before(tokens, kept - 1).ends_operand()
                || matches!(before, Kind::Open(_) | Kind::Relation(_));
            let goes_on = matches!(after, Kind::Relation(_) | Kind::Close(_))
                || after.is_operator() && !states_result(&tokens[..kept]) && {
                    // A minus that touches its number starts a new expression.
                    after != Kind::Op(Op::Sub)
                        || tokens.get(at + 2).is_some_and(|next| !tokens[at + 1].touches(next))
                };
            dangles && after.starts_operand() || before.ends_operand() && goes_on
        };
        if !inside {
            tokens.swap(kept, at);
            kept += 1;
        }
    }
    tokens.truncate(kept);
}

/// Whether `tokens` end in `=` and a lone number.
fn states_result(tokens: &[Token]) -> bool {
    let near = tokens.len().saturating_sub(9)..tokens.len();
    near.into_iter()
        .any(|at| tokens[at].kind.is_relation() && literal_end(tokens, at + 1) == Some(tokens.len()))
}

/// Where the statement that starts at `start` ends. Only a space may part it from the next.
fn run_end(tokens: &[Token], start: usize) -> usize {
    let starts_another = |at: usize| {
        tokens[at].kind.starts_operand()
            && at > start
            && !tokens[at - 1].touches(&tokens[at])
            && states_result(&tokens[start..at])
    };
    (start..tokens.len())
        .find(|&at| !tokens[at].kind.is_arithmetic() || starts_another(at))
        .unwrap_or(tokens.len())
}

fn passed_limit(tokens: &[Token]) -> Option<(Flaw, Span)> {
    let mut depth = 0usize;
    tokens.iter().find_map(|token| {
        match token.kind {
            Kind::Huge => return Some((Flaw::Limit(Limit::Digits), token.span())),
            Kind::Open(_) => depth += 1,
            Kind::Close(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
        (depth > MAX_NESTING).then(|| (Flaw::Limit(Limit::Nesting), token.span()))
    })
}
