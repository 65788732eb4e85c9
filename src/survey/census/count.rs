//! A census under way: hands are surveyed side by side, and added up in order.

use std::ops::ControlFlow;

use super::hands::Pack;
use super::surveyor::{Surveyed, Surveyor};
use super::{Census, CensusError, CensusOptions, CensusRow};
use crate::core::parallel::stream;
use crate::core::{Budget, Game, MAX_CARDS, Number, Reservation, Rules, Stopped};
use crate::search::meet::{Engine, Halt, Leaf, Leaves, MOST_VALUES, Signs};

/// The most puzzles in a census: years of work, and the most that JSON counts exactly.
const MOST_PUZZLES: u64 = 1 << 53;

type RowReader<'a> = &'a mut dyn FnMut(CensusRow<'_>) -> ControlFlow<()>;

struct Count<'a> {
    pack: &'a Pack,
    totals: Census,
    /// The real deals of the size in hand, and those that are solvable summed over the targets.
    deals: (Number, Number),
    reader: Option<RowReader<'a>>,
    _memory: Reservation,
}

impl Count<'_> {
    fn add(&mut self, hand: &[Leaf], surveyed: &Surveyed) -> Result<(), Stopped> {
        let (totals, reached) = (&mut self.totals, surveyed.reached.count() as u64);
        let targets = totals.targets.count();
        totals.hand_count += 1;
        totals.puzzle_count += targets;
        totals.solvable_count += reached;
        totals.perfect_hand_count += u64::from(reached == targets);
        surveyed.reached.for_each(|index| totals.solvable_by_target[index] += 1);
        if let Some(total) = &mut totals.solution_count {
            *total = surveyed.counts.iter().copied().fold(*total, u64::saturating_add);
        }
        let deals = self.pack.deals(hand);
        self.deals = (&self.deals.0 + &deals, &self.deals.1 + &(&deals * &reached.into()));
        let Some(reader) = &mut self.reader else { return Ok(()) };
        let cards: Vec<Number> =
            hand.iter().map(|&card| self.pack.values[usize::from(card)].clone()).collect();
        let (mut counts, mut solutions) = (surveyed.counts.iter(), surveyed.solutions.iter());
        for index in 0..targets {
            let solvable = surveyed.reached.contains(index as usize);
            let (count, solution) = if solvable { (counts.next(), solutions.next()) } else { (None, None) };
            let count = totals.solution_count.map(|_| count.copied().unwrap_or(0));
            let (target, solution) = (&totals.targets.at(index), solution.and_then(Option::as_ref));
            if reader(CensusRow { cards: &cards, target, solvable, count, solution }).is_break() {
                return Err(Stopped::Cancelled);
            }
        }
        Ok(())
    }

    /// Adds the hands of `size` that come after the first `done`, each as soon as those before it are in.
    fn add_hands(
        &mut self,
        surveyor: &Surveyor<'_>,
        size: usize,
        done: u64,
        all: u64,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let (block, bytes_per_hand) =
            (surveyor.hands_per_block(size), self.totals.targets.count() as usize / 8);
        let (mut hands, piece) = (self.pack.hands(size).skip(done as usize), budget.for_piece());
        let blocks = std::iter::from_fn(|| {
            Some(Vec::from_iter(hands.by_ref().take(block))).filter(|block| !block.is_empty())
        });
        let survey = |surveyor: &mut Surveyor<'_>, hands: Vec<Leaves>| {
            budget.check()?;
            let mut memory = budget.reserve();
            memory.grow(hands.len() * bytes_per_hand)?;
            let surveyed: Result<Vec<_>, Halt> =
                hands.iter().map(|hand| surveyor.survey(hand, &piece)).collect();
            Ok::<_, Halt>((hands, surveyed?, memory))
        };
        let threads = budget.threads().min(usize::try_from(all.div_ceil(block as u64)).unwrap_or(usize::MAX));
        stream(
            threads,
            blocks,
            || surveyor.fork(threads),
            survey,
            |outcome| {
                let (hands, surveyed, _memory) = outcome?;
                for (hand, surveyed) in hands.iter().zip(&surveyed) {
                    self.add(hand, surveyed)?;
                }
                budget.progress(self.totals.hand_count, all);
                Ok(())
            },
        )
    }
}

pub(super) fn take(
    game: &Game,
    options: &CensusOptions,
    budget: &Budget,
    reader: Option<RowReader<'_>>,
) -> Result<Census, CensusError> {
    let (rules, targets) = (&game.rules, &game.targets);
    let pack = Pack::new(&game.deck, rules.keep_order).ok_or(CensusError::TooManyValues(MOST_VALUES))?;
    let (mut sizes, mut all) = (Vec::new(), 0u64);
    for size in (1..=MAX_CARDS).filter(|size| game.size.contains(size)) {
        let hands = pack.count(size);
        sizes.extend((hands > 0).then_some(size));
        all = all.saturating_add(hands);
        if all.saturating_mul(targets.count()) > MOST_PUZZLES {
            return Err(CensusError::TooManyPuzzles(MOST_PUZZLES));
        }
    }
    if all == 0 {
        return Err(CensusError::NoHands);
    }
    let mut memory = budget.reserve();
    memory.grow(usize::try_from(targets.count() * 8).map_err(|_| Stopped::Memory)?)?;
    let totals = Census {
        hand_count: 0,
        puzzle_count: 0,
        solvable_count: 0,
        solution_count: options.count.map(|_| 0),
        perfect_hand_count: 0,
        solvable_chance: None,
        targets: targets.clone(),
        max_digits: rules.digit_limit(),
        solvable_by_target: vec![0; targets.count() as usize],
    };
    let reader = reader.map(|reader| reader as RowReader<'_>);
    let mut count =
        Count { pack: &pack, totals, deals: (Number::ZERO, Number::ZERO), reader, _memory: memory };
    // Other rules leave the engine idle, but for its list of cards.
    let classic = Rules { brackets: true, ..rules.basic() };
    let signs = Signs::needed(rules, [&pack.values[0], targets.first()]);
    let mut engine =
        Engine::new(&pack.values, &classic, options.count.map_or(signs, |distinct| distinct.signs(signs)));
    let (mut chance, cases) = (Number::ZERO, Number::from(targets.count() * sizes.len() as u64));
    for size in sizes {
        let before = count.totals.hand_count;
        engine.run(|tables| {
            let surveyor = Surveyor::new(tables, size, game, options);
            let mut budget = budget.clone();
            loop {
                match count.add_hands(&surveyor, size, count.totals.hand_count - before, all, &budget) {
                    // Fewer hands at a time may fit.
                    Err(Halt::Stopped(Stopped::Memory)) if budget.threads() > 1 => {
                        budget = budget.clone().with_threads(budget.threads() / 2);
                    }
                    outcome => return outcome,
                }
            }
        })?;
        let (deals, solvable) = std::mem::replace(&mut count.deals, (Number::ZERO, Number::ZERO));
        chance = &chance + &solvable.checked_div(&(&deals * &cases)).unwrap_or(Number::ZERO);
    }
    if count.totals.solution_count == Some(u64::MAX) {
        return Err(CensusError::TooManySolutions);
    }
    Ok(Census { solvable_chance: pack.can_be_dealt().then_some(chance), ..count.totals })
}
