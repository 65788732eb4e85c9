//! The numbers left while steps are followed, and the ways in which one step can take its numbers from them.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::spelling::respell;
use super::{Fault, FaultKind};
use crate::core::{MAX_CARDS, Number, Ops, Puzzle, Use};
use crate::syntax::answer::{EquationSide, Item, Node};

#[derive(Clone, Debug)]
pub(super) struct Held {
    pub(super) value: Number,
    /// The step that made it, or `None` for a card.
    pub(super) maker: Option<usize>,
    /// Whether it is a card as dealt, which alone can be a digit.
    pub(super) is_fresh: bool,
}

impl Held {
    fn is(&self, number: &Number, is_digit: bool) -> bool {
        self.value == *number && (self.is_fresh || !is_digit)
    }
}

/// Results stand last, unless the order is kept.
#[derive(Clone, Debug)]
pub(super) struct Pool {
    pub(super) held: Vec<Held>,
    /// The numbers that a step reached over, where the order is kept.
    skipped: Vec<Number>,
}

/// One way to read the work of a step.
#[derive(Clone)]
pub(super) struct Reading<'a> {
    pub(super) nodes: Cow<'a, [Node]>,
    /// The place in the pool of each of its numbers that is there.
    pub(super) places: SmallVec<[u8; 16]>,
    /// Why it does not fit the pool.
    pub(super) misfit: Option<Fault>,
}

impl Pool {
    pub(super) fn of(puzzle: &Puzzle) -> Pool {
        let held = puzzle
            .cards()
            .iter()
            .enumerate()
            .map(|(place, card)| Held { value: card.clone(), maker: None, is_fresh: puzzle.is_fresh(place) })
            .collect();
        Pool { held, skipped: Vec::new() }
    }

    pub(super) fn values(&self) -> Vec<Number> {
        self.held.iter().map(|held| held.value.clone()).collect()
    }

    /// The `choice`th way to spell the numbers of `work` with those here, and how many ways there are.
    pub(super) fn spell<'a>(
        &self,
        work: &'a EquationSide,
        mut choice: usize,
        puzzle: &Puzzle,
    ) -> (Reading<'a>, usize) {
        let (mut places, mut misfit, mut ways) = (SmallVec::<[u8; 16]>::new(), None, 1usize);
        // Most often every number is there as it is written, and there is none that could be written otherwise.
        let is_simple = |held: &Held| held.value.is_integer() && !held.value.is_negative();
        let mut take = |number| self.find(number, false, &places).map(|place| places.push(place)).is_some();
        if self.held.iter().all(is_simple)
            && !puzzle.rules().ops.meet(Ops::ON_DIGITS)
            && work.numbers().all(&mut take)
        {
            return (Reading { nodes: Cow::Borrowed(&work.nodes), places, misfit }, ways);
        }
        places.clear();
        let nodes = respell(&work.nodes, |spellings, node| {
            let placed = |at: usize| {
                let (mut taken, is_digit) = (places.clone(), spellings[at].numeral.is_some());
                for number in spellings[at].numbers() {
                    taken.push(self.find(&number, is_digit, &taken)?);
                }
                Some((at, taken))
            };
            let mut found: SmallVec<[_; 4]> = (0..spellings.len()).filter_map(placed).collect();
            if found.is_empty() {
                let card = spellings.iter().position(|spelling| puzzle.cards().contains(&spelling.value));
                let plain = spellings.iter().position(|spelling| Some(&spelling.value) == node.number());
                let at = card.or(plain).unwrap_or(0);
                misfit.get_or_insert_with(|| Fault::at(self.lack(&spellings[at].value, puzzle), &node.span));
                return at;
            }
            let (count, at);
            (count, (at, places)) = (found.len(), found.swap_remove(choice % found.len()));
            (choice, ways) = (choice / count, ways.saturating_mul(count));
            at
        });
        (Reading { nodes: Cow::Owned(nodes), places, misfit }, ways)
    }

    /// The last place of `number` that is not `taken`, so that a result is used before an equal card.
    fn find(&self, number: &Number, is_digit: bool, taken: &[u8]) -> Option<u8> {
        let mut places = (0..self.held.len() as u8).zip(self.held.iter());
        places
            .rfind(|(place, held)| held.is(number, is_digit) && !taken.contains(place))
            .map(|(place, _)| place)
    }

    fn lack(&self, number: &Number, puzzle: &Puzzle) -> FaultKind {
        if self.skipped.contains(number) {
            FaultKind::WrongOrder(puzzle.cards().to_vec())
        } else {
            FaultKind::ExtraNumber { number: number.clone(), available: self.values() }
        }
    }

    /// `reading` at each place where its numbers stand in the order that the rules ask: side by side, unless
    /// cards may go unused.
    pub(super) fn place<'a>(
        &self,
        reading: Reading<'a>,
        work: &EquationSide,
        puzzle: &Puzzle,
    ) -> SmallVec<[Reading<'a>; 1]> {
        if !puzzle.rules().keep_order || reading.misfit.is_some() {
            return smallvec::smallvec![reading];
        }
        let reach = if puzzle.rules().use_cards == Use::Any { self.held.len() } else { 1 };
        let from = |start: usize| {
            let mut window = start..start + 1;
            let find = |(number, is_digit)| {
                let place = window
                    .find(|&place| self.held.get(place).is_some_and(|held| held.is(number, is_digit)))?;
                window = place + 1..place + 1 + reach;
                Some(place as u8)
            };
            let places = reading
                .nodes
                .iter()
                .filter_map(|node| Some((node.number()?, matches!(node.item, Item::Digit(_)))))
                .map(find)
                .collect::<Option<_>>()?;
            Some(Reading { places, ..reading.clone() })
        };
        let mut ways: SmallVec<_> = (0..self.held.len()).filter_map(from).collect();
        if ways.is_empty() {
            let misfit = Some(Fault::at(FaultKind::WrongOrder(self.values()), &work.span));
            ways.push(Reading { misfit, ..reading });
        }
        ways
    }

    /// The pool after the numbers of `reading` have made `result`.
    pub(super) fn after(&self, reading: &Reading, result: Option<Held>, keep_order: bool) -> Pool {
        let is_in_order = keep_order && reading.misfit.is_none();
        let reached = reading.places.iter().min().copied().unwrap_or(0)
            ..reading.places.iter().max().copied().unwrap_or(0);
        let mut pool = Pool { held: Vec::with_capacity(self.held.len()), skipped: self.skipped.clone() };
        for (held, place) in self.held.iter().zip(0..).filter(|(_, place)| !reading.places.contains(place)) {
            if is_in_order && reached.contains(&place) {
                pool.skipped.push(held.value.clone());
            } else {
                pool.held.push(held.clone());
            }
        }
        let place = if keep_order { usize::from(reached.start) } else { pool.held.len() };
        if let Some(result) = result.filter(|_| pool.held.len() < MAX_CARDS) {
            pool.held.insert(place, result);
        }
        pool
    }

    /// The items of `reading`, with those that `written` gives for each result in place of that result.
    pub(super) fn expand<'a>(&self, reading: &Reading, written: impl Fn(usize) -> &'a [Item]) -> Vec<Item> {
        let mut makers = reading.places.iter().map(|&place| self.held[usize::from(place)].maker);
        let mut items = Vec::with_capacity(reading.nodes.len());
        for node in reading.nodes.iter() {
            match node.number().filter(|_| reading.misfit.is_none()).and_then(|_| makers.next()?) {
                Some(maker) => items.extend_from_slice(written(maker)),
                None => items.push(node.item.clone()),
            }
        }
        items
    }
}
