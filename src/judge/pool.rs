//! The numbers left while steps are checked, and what one expression does to them.

use smallvec::SmallVec;

use super::{Fault, FaultKind};
use crate::number::Number;
use crate::puzzle::Puzzle;
use crate::rules::{IllegalStep, Intermediates, Op, Use};
use crate::syntax::answer::{Item, Node, Side, Span};

/// Places in a pool, one for each number of an expression.
pub(super) type Places = SmallVec<[u8; 16]>;

#[derive(Clone, Debug)]
pub(super) struct Held {
    pub(super) value: Number,
    /// How it was made, in postfix order. This is empty for a card.
    pub(super) written: Vec<Item>,
    /// Whether it is a result that was never stated.
    pub(super) unstated: bool,
}

/// Results stand last, unless the order is kept.
#[derive(Clone, Debug)]
pub(super) struct Pool {
    pub(super) held: Vec<Held>,
    /// The numbers that a step reached over, where the order is kept.
    skipped: Vec<Number>,
    /// The place of the last result.
    pub(super) newest: usize,
}

/// Whether a minus sign before an operand cannot turn an impossible puzzle into a possible one.
fn minus_is_harmless(puzzle: &Puzzle) -> bool {
    let rules = puzzle.rules();
    puzzle.cards().iter().chain([puzzle.target()]).all(Number::is_positive)
        && rules.ops.contains(Op::Add)
        && rules.ops.contains(Op::Sub)
        && matches!(rules.intermediates, Intermediates::Fractions | Intermediates::Integers)
        && !rules.keep_order
}

fn leaves(side: &Side) -> impl Iterator<Item = (&Number, &Span)> {
    side.nodes.iter().filter_map(|node| {
        if let Item::Number(number) = &node.item { Some((number, &node.span)) } else { None }
    })
}

impl Pool {
    pub(super) fn new(cards: impl IntoIterator<Item = Number>) -> Pool {
        let held =
            cards.into_iter().map(|value| Held { value, written: Vec::new(), unstated: false }).collect();
        Pool { held, skipped: Vec::new(), newest: 0 }
    }

    pub(super) fn values(&self) -> Vec<Number> {
        self.held.iter().map(|held| held.value.clone()).collect()
    }

    /// Whether `number` or its negative is left.
    pub(super) fn has_size(&self, number: &Number) -> bool {
        let negative = -number;
        self.held.iter().any(|held| held.value == *number || held.value == negative)
    }

    /// The last place of `number` that is not `taken`. So a result is used before an equal card.
    fn find(&self, number: &Number, taken: u64) -> Option<usize> {
        (0..self.held.len()).rfind(|&place| taken >> place & 1 == 0 && self.held[place].value == *number)
    }

    /// Joins each minus to its number, where that is a negative number to use.
    pub(super) fn join_signs(&self, side: &Side, puzzle: &Puzzle) -> Side {
        let (mut nodes, mut taken) = (Vec::<Node>::with_capacity(side.nodes.len()), 0);
        for node in &side.nodes {
            if let (Item::Minus { odd: true }, Some(Node { item: Item::Number(number), span })) =
                (&node.item, nodes.last_mut())
                && number.is_positive()
            {
                let negative = -&*number;
                let place = self.find(&negative, taken);
                if place.is_some() || puzzle.cards().contains(&negative) && self.find(number, 0).is_none() {
                    taken |= place.map_or(0, |place| 1 << place);
                    (*number, span.start) = (negative, node.span.start.min(span.start));
                    continue;
                }
            }
            nodes.push(node.clone());
        }
        Side { nodes, implies: side.implies }
    }

    /// Finds each number of `side`, whatever their order, once its operators are seen to be allowed.
    pub(super) fn locate(&self, side: &Side, puzzle: &Puzzle) -> Result<Places, Fault> {
        for node in &side.nodes {
            match node.item {
                Item::Op(op) if !puzzle.rules().ops.contains(op) => {
                    return Err(Fault::at(FaultKind::Illegal(IllegalStep::Operator(op)), &node.span));
                }
                Item::Minus { .. } if !minus_is_harmless(puzzle) => {
                    return Err(Fault::at(FaultKind::UnaryMinus, &node.span));
                }
                _ => {}
            }
        }
        let (mut places, mut taken) = (Places::new(), 0);
        for (number, span) in leaves(side) {
            let Some(place) = self.find(number, taken) else {
                let kind = if self.skipped.contains(number) {
                    FaultKind::WrongOrder(puzzle.cards().to_vec())
                } else {
                    FaultKind::ExtraNumber { number: number.clone(), available: self.values() }
                };
                return Err(Fault::at(kind, span));
            };
            taken |= 1 << place;
            places.push(place as u8);
        }
        Ok(places)
    }

    /// The values that are not at `places`.
    pub(super) fn others(&self, places: &[u8]) -> Vec<Number> {
        let others = self.held.iter().zip(0..).filter(|(_, place)| !places.contains(place));
        others.map(|(held, _)| held.value.clone()).collect()
    }

    /// The ways to find the numbers of `side` in their order: side by side, unless cards may go unused.
    pub(super) fn locate_in_order(&self, side: &Side, puzzle: &Puzzle) -> Vec<Places> {
        let reach = if puzzle.rules().use_cards == Use::Any { self.held.len() } else { 1 };
        let from = |start: usize| {
            let mut window = start..start + 1;
            let find = |number: &Number| {
                let place =
                    window.find(|&place| self.held.get(place).is_some_and(|held| held.value == *number))?;
                window = place + 1..place + 1 + reach;
                Some(place as u8)
            };
            side.numbers().map(find).collect::<Option<Places>>()
        };
        (0..self.held.len()).filter_map(from).collect()
    }

    /// The pool after the numbers at `places` have made `value`.
    pub(super) fn after(&self, side: &Side, places: &[u8], value: Number, keep_order: bool) -> Pool {
        let (mut written, mut sources) = (Vec::with_capacity(side.nodes.len()), places.iter());
        for node in side.nodes.iter().take(super::written::MOST_ITEMS) {
            let source = matches!(node.item, Item::Number(_)).then(|| sources.next()).flatten();
            match source.map(|&place| &self.held[usize::from(place)].written) {
                Some(earlier) if !earlier.is_empty() => written.extend_from_slice(earlier),
                _ => written.push(node.item.clone()),
            }
        }
        if written.len() >= super::written::MOST_ITEMS {
            written.clear();
        }
        let first = places.iter().min().map_or(0, |&first| usize::from(first));
        let reached = first..places.iter().max().map_or(0, |&last| usize::from(last));
        let mut pool =
            Pool { held: Vec::with_capacity(self.held.len()), skipped: self.skipped.clone(), newest: 0 };
        for (place, held) in
            self.held.iter().enumerate().filter(|&(place, _)| !places.contains(&(place as u8)))
        {
            if keep_order && reached.contains(&place) {
                pool.skipped.push(held.value.clone());
            } else {
                pool.held.push(held.clone());
            }
        }
        pool.newest = if keep_order { first } else { pool.held.len() };
        pool.held.insert(pool.newest, Held { value, written, unstated: false });
        pool
    }

    /// The pool that a writer who has made a mistake goes on with.
    pub(super) fn despite_fault(&self, side: &Side, result: Option<&Number>) -> Pool {
        let mut pool = self.clone();
        for number in side.numbers() {
            if let Some(place) = pool.find(number, 0) {
                pool.held.remove(place);
                pool.newest = place;
            }
        }
        if let Some(value) = result.cloned().filter(|_| pool.held.len() < crate::MAX_CARDS) {
            pool.newest = pool.newest.min(pool.held.len());
            pool.held.insert(pool.newest, Held { value, written: Vec::new(), unstated: false });
        }
        pool
    }
}

/// Works `side` out under the rules. A division by zero outranks an earlier forbidden value.
pub(super) fn work_out(side: &Side, puzzle: &Puzzle) -> Result<Number, Fault> {
    let (mut stack, mut forbidden) = (SmallVec::<[(Number, Span); 8]>::new(), None);
    let cover = |a: &Span, b: &Span| a.start.min(b.start)..a.end.max(b.end);
    for node in &side.nodes {
        let mut pop = || stack.pop().unwrap_or((Number::ZERO, 0..0));
        let part = match &node.item {
            Item::Number(number) => (number.clone(), node.span.clone()),
            Item::Minus { odd } => {
                let (value, span) = pop();
                (if *odd { -&value } else { value }, cover(&span, &node.span))
            }
            Item::Op(op) => {
                let ((right, right_span), (left, left_span)) = (pop(), pop());
                let span = cover(&left_span, &right_span);
                match puzzle.rules().apply(*op, &left, &right) {
                    Ok(value) => (value, span),
                    Err(IllegalStep::Intermediate(value)) => {
                        forbidden.get_or_insert(Fault::at(
                            FaultKind::Illegal(IllegalStep::Intermediate(value.clone())),
                            &span,
                        ));
                        (value, span)
                    }
                    Err(illegal) => return Err(Fault::at(FaultKind::Illegal(illegal), &right_span)),
                }
            }
        };
        stack.push(part);
    }
    forbidden.map_or_else(|| Ok(stack.pop().map_or(Number::ZERO, |(value, _)| value)), Err)
}
