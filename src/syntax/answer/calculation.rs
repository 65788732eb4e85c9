//! What statements say: the work that each does, and the results that it states.

use std::ops::Range;

use smallvec::SmallVec;

use super::parse::{self, Fraction, Item, NoValue, Reading, Side};
use super::passage::{Passage, Statement};
use super::token::{Kind, Relation, Token, literal_end, span_of};
use super::{Flaw, Span, Syntax};
use crate::number::Number;
use crate::puzzle::{MAX_CARDS, Puzzle};

/// The bytes of big numbers that one passage may work through: a few times what the largest hand needs.
const BIG_NUMBER_ALLOWANCE: usize = 4 << 20;

/// No side with more tokens than this is read in more than one way.
const MOST_AMBIGUOUS_TOKENS: usize = 32 * MAX_CARDS;

/// A result as it is stated.
#[derive(Clone, Debug)]
pub(crate) struct Stated {
    pub(crate) relation: Relation,
    pub(crate) span: Span,
    pub(crate) value: Result<Number, NoValue>,
    /// The decimal places of a lone number.
    pub(crate) places: Option<u8>,
}

/// An expression or a step, with the results stated for it.
#[derive(Clone, Debug)]
pub(crate) struct Calculation {
    pub(crate) span: Span,
    /// The side that uses the cards. It is empty if there is a flaw.
    pub(crate) work: Side,
    pub(crate) work_span: Span,
    /// The value of the work, with every slash as a division.
    pub(crate) value: Option<Number>,
    pub(crate) stated: SmallVec<[Stated; 1]>,
    pub(crate) flaw: Option<(Flaw, Span)>,
    /// The earlier result that it goes on from, as in `…=30, −7=23`.
    pub(crate) lead: Option<Number>,
    pub(crate) retries: bool,
    pub(crate) line: usize,
    pub(crate) left: Option<Span>,
    tokens: Range<usize>,
    divides_into: bool,
}

impl Calculation {
    /// The number that the writer goes on with.
    pub(crate) fn result(&self) -> Option<&Number> {
        let mut stated = self.stated.iter().rev().filter(|stated| stated.relation == Relation::Equal);
        stated.find_map(|stated| stated.value.as_ref().ok()).or(self.value.as_ref())
    }
}

struct Reader<'a> {
    passage: &'a Passage<'a>,
    puzzle: &'a Puzzle,
    allowance: usize,
    read: Vec<Calculation>,
}

impl Passage<'_> {
    /// What `statements` say. The puzzle only tells which side of an equation holds the cards.
    pub(crate) fn calculations<'s>(
        &self,
        statements: impl Iterator<Item = &'s Statement>,
        puzzle: &Puzzle,
    ) -> Vec<Calculation> {
        let mut reader = Reader { passage: self, puzzle, allowance: BIG_NUMBER_ALLOWANCE, read: Vec::new() };
        statements.for_each(|statement| reader.statement(statement));
        reader.read
    }

    /// The places in the work where `3/4` could be one number.
    pub(crate) fn fractions(&self, calculation: &Calculation) -> impl Iterator<Item = Fraction> {
        let tokens = &self.tokens[calculation.tokens.clone()];
        parse::fractions(self.text, if tokens.len() > MOST_AMBIGUOUS_TOKENS { &[] } else { tokens })
    }

    /// The work, with each of `fractions` as one number.
    pub(crate) fn work_with(&self, calculation: &Calculation, fractions: &[Fraction]) -> Side {
        let reading =
            Reading { lead: calculation.lead.as_ref(), fractions, divides_into: calculation.divides_into };
        parse::parse(&self.tokens[calculation.tokens.clone()], reading)
            .unwrap_or_else(|_| calculation.work.clone())
    }
}

fn count_numbers(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.kind == Kind::Number).count()
}

fn is_literal(tokens: &[Token]) -> bool {
    literal_end(tokens, 0) == Some(tokens.len())
}

impl<'a> Reader<'a> {
    fn tokens(&self, side: &Range<usize>) -> &'a [Token] {
        &self.passage.tokens[side.clone()]
    }

    fn value(&mut self, side: &Range<usize>, reading: Reading<'_>) -> Option<Number> {
        parse::parse(self.tokens(side), reading).ok()?.evaluate(&mut self.allowance, |_| ()).ok()
    }

    fn statement(&mut self, statement: &Statement) {
        let mut sides: SmallVec<[Range<usize>; 4]> = SmallVec::new();
        for side in self.tokens(&statement.tokens).split(|token| token.kind.is_relation()) {
            let start = sides.last().map_or(statement.tokens.start, |last| last.end + 1);
            sides.push(start..start + side.len());
        }
        if statement.limit.is_some() {
            return self.push(statement, &[], None);
        }
        let (first, mut start) = (self.read.len(), 0);
        let mut lead = self.lead(&sides);
        // `5×6=30−7=23` is two steps, if there are cards to spare for the second.
        let cards_to_spare = count_numbers(self.tokens(&sides[0])) < self.puzzle.cards().len();
        for next in 1..sides.len().min(2 * MAX_CARDS) {
            if cards_to_spare
                && self.runs_into(&sides[next - 1], &sides[next], lead.as_ref().filter(|_| next == start + 1))
            {
                self.push(statement, &sides[start..next], lead.take());
                let stated = sides[next].start..sides[next].start + 1;
                self.state(&stated, stated.start - 1);
                start = next;
            }
        }
        self.push(statement, &sides[start..], lead);
        let last = self.read.len() - 1;
        self.read[first + 1..].iter_mut().for_each(|later| later.retries = false);
        self.read[first..last].iter_mut().for_each(|earlier| earlier.left = None);
    }

    /// Whether `next` starts with the value of `side` and works on from it.
    fn runs_into(&mut self, side: &Range<usize>, next: &Range<usize>, lead: Option<&Number>) -> bool {
        let (before, after) = (self.tokens(side), self.tokens(next));
        let size = count_numbers(before) + usize::from(lead.is_some());
        if size < 2 || after.len() < 3 || after[0].kind != Kind::Number || !after[1].kind.is_operator() {
            return false;
        }
        let value = self.value(side, Reading { lead, ..Reading::default() });
        // `4×6×1 = 24×1` only simplifies.
        let restates = count_numbers(after) < size;
        value.as_ref() == Some(&after[0].value)
            && !(restates && self.value(next, Reading::default()) == value)
    }

    /// The result before, if this statement starts with an operator that goes on from it.
    fn lead(&mut self, sides: &[Range<usize>]) -> Option<Number> {
        let (work, last) = (self.tokens(&sides[0]), self.read.last()?);
        let sign = work.first().filter(|sign| sign.kind.is_operator())?;
        let lead = last.result().filter(|_| sign.spelt || !last.stated.is_empty())?.clone();
        if sign.kind != Kind::MINUS {
            return Some(lead);
        }
        // A minus may also start a negative number. The stated result tells which.
        let Some(stated) = sides[1..].last().and_then(|side| self.value(side, Reading::default())) else {
            return (work.len() == 2).then_some(lead);
        };
        let own = self.value(&sides[0], Reading::default())?;
        (own != stated && (work.len() == 2 || &lead + &own == stated)).then_some(lead)
    }

    /// The side that uses the cards. This goes by the count of numbers, never by which side is right.
    fn work_index(&self, sides: &[Range<usize>]) -> usize {
        let find = |test: &dyn Fn(&[Token]) -> bool| sides.iter().position(|side| test(self.tokens(side)));
        let cards = self.puzzle.cards();
        let whole = cards.len() + cards.iter().filter(|card| !card.is_integer()).count();
        let first = self.tokens(&sides[0]);
        if sides.len() == 1 || count_numbers(first) >= cards.len() && !is_literal(first) {
            return 0;
        }
        // In `3−8/3 = 9/3−8/3` the second side has four numbers, but they are not the hand.
        let may_be_card = |token: &Token| {
            token.kind != Kind::Number
                || cards.iter().any(|card| !card.is_integer() || card.abs() == token.value)
        };
        let may_be_hand = |side: &[Token]| is_literal(first) || side.iter().all(may_be_card);
        find(&|side| {
            (cards.len()..=whole).contains(&count_numbers(side)) && !is_literal(side) && may_be_hand(side)
        })
        .or_else(|| find(&|side| !is_literal(side)))
        .or_else(|| find(&|side| count_numbers(side) > 1))
        .unwrap_or(0)
    }

    fn push(&mut self, statement: &Statement, sides: &[Range<usize>], lead: Option<Number>) {
        let index = if lead.is_some() || sides.is_empty() { 0 } else { self.work_index(sides) };
        let tokens = sides.get(index).cloned().unwrap_or_default();
        let whole = sides.first().zip(sides.last()).map(|(first, last)| first.start..last.end);
        let mut calculation = Calculation {
            span: whole.map_or(statement.span.clone(), |whole| span_of(self.tokens(&whole))),
            work: Side::default(),
            work_span: span_of(self.tokens(&tokens)),
            value: None,
            stated: SmallVec::new(),
            flaw: statement.limit.clone(),
            lead,
            retries: statement.retries,
            line: statement.line,
            left: statement.left.clone(),
            tokens,
            divides_into: false,
        };
        if !sides.is_empty() {
            self.read_work(&mut calculation, sides, index);
        }
        self.read.push(calculation);
        for (at, side) in sides.iter().enumerate().filter(|&(at, _)| at != index) {
            self.state(side, if at < index { side.end } else { side.start - 1 });
        }
    }

    fn read_work(&mut self, calculation: &mut Calculation, sides: &[Range<usize>], index: usize) {
        let tokens = self.tokens(&sides[index]);
        let mut reading = Reading { lead: calculation.lead.as_ref(), ..Reading::default() };
        // People say 6除3 for both 3÷6 and 6÷3. The textbook's meaning holds if it gives the result.
        if tokens.len() <= MOST_AMBIGUOUS_TOKENS && tokens.iter().any(|token| token.kind == Kind::Into) {
            let stated = sides[index + 1..].last().and_then(|side| self.value(side, Reading::default()));
            let textbook = self.value(&sides[index], Reading { divides_into: true, ..reading });
            reading.divides_into = textbook.as_ref() == Some(stated.as_ref().unwrap_or(self.puzzle.target()));
            calculation.divides_into = reading.divides_into;
        }
        match parse::parse(tokens, reading) {
            Ok(work) => {
                calculation.value = work.evaluate(&mut self.allowance, |_| ()).ok();
                calculation.work = work;
            }
            Err(flaw) => calculation.flaw = Some(flaw),
        }
    }

    /// Adds `side` as a result of the last calculation. `sign` is the token that relates the two.
    fn state(&mut self, side: &Range<usize>, sign: usize) {
        let (tokens, sign) = (self.tokens(side), &self.passage.tokens[sign]);
        let fractions: Vec<Fraction> = parse::fractions(self.passage.text, tokens).collect();
        let parsed = match tokens {
            [] => Err((Flaw::Syntax(Syntax::MissingNumber), sign.span())),
            _ => parse::parse(tokens, Reading { fractions: &fractions, ..Reading::default() }),
        };
        let Some(calculation) = self.read.last_mut() else { return };
        match parsed {
            Ok(parsed) => {
                let lone = tokens
                    .last()
                    .filter(|_| tokens.len() <= 2 && matches!(parsed.nodes[0].item, Item::Number(_)));
                let relation = match sign.kind {
                    Kind::Relation(Relation::Equal) if lone.is_some_and(|number| number.trails) => {
                        Relation::About
                    }
                    Kind::Relation(relation) => relation,
                    _ => Relation::Equal,
                };
                let (span, places) = (span_of(tokens), lone.map(|number| number.places));
                calculation.span.end = calculation.span.end.max(span.end);
                let value = parsed.evaluate(&mut self.allowance, |_| ());
                calculation.stated.push(Stated { relation, span, value, places });
            }
            // Text that cannot be read outranks an operator that is not allowed.
            Err(flaw)
                if matches!(
                    (&calculation.flaw, flaw.0),
                    (None, _) | (Some((Flaw::ForeignOperator, _)), Flaw::Syntax(_))
                ) =>
            {
                calculation.flaw = Some(flaw);
            }
            Err(_) => {}
        }
    }
}
