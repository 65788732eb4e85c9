//! Every hand of a deck against every target of a range.

use std::ops::ControlFlow;
use std::sync::Mutex;

use super::bits::Bits;
use super::hands::Pack;
use super::range::RangeSearch;
use crate::budget::{Budget, Claim, Stopped};
use crate::expr::Expr;
use crate::game::{Game, Targets};
use crate::number::Number;
use crate::parallel::{lock, try_map};
use crate::puzzle::MAX_CARDS;
use crate::search::meet::{Engine, Forest, Halt, Leaf, Leaves, MOST_VALUES, Signs, Tables};
use crate::solve::{Distinct, Tally, solve};

/// The most puzzles in a census: years of work, and the most that JSON counts exactly.
const MOST_PUZZLES: u64 = 1 << 53;
/// What each store of work that hands share may hold before it starts afresh.
const SHARED_BYTES: usize = 96 << 20;

/// What to find out besides which puzzles are solvable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CensusOptions {
    /// Count each puzzle's solutions, as different in this sense.
    pub count: Option<Distinct>,
    /// Give each solvable row of [`census_rows`] a solution.
    pub solutions: bool,
}

/// One puzzle of a census.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CensusRow<'a> {
    /// The hand, ascending unless the rules keep its order.
    pub cards: &'a [Number],
    /// The target.
    pub target: &'a Number,
    /// Whether it has a solution.
    pub solvable: bool,
    /// How many it has, if they were counted.
    pub count: Option<u64>,
    /// The easiest, if that was asked for.
    pub solution: Option<&'a Expr>,
}

/// The totals of a census.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The different hands. Where the rules keep the order, each order counts.
    pub hand_count: u64,
    /// Hands times targets.
    pub puzzle_count: u64,
    /// The puzzles that have a solution.
    pub solvable_count: u64,
    /// Their solutions, if they were counted.
    pub solution_count: Option<u64>,
    /// The hands that make every target.
    pub perfect_hand_count: u64,
    /// The exact chance that a shuffled deck deals a solvable puzzle, each size and target being as
    /// likely. It is `None` for a deck that counts some values and lets others repeat freely.
    pub solvable_chance: Option<Number>,
    /// The targets.
    pub targets: Targets,
    /// For each target from the lowest up, the hands that make it.
    pub solvable_by_target: Vec<u64>,
}

impl Census {
    /// The target that the fewest hands make, the lowest if several tie, and how many do.
    pub fn hardest_target(&self) -> (Number, u64) {
        self.first_target_with(self.solvable_by_target.iter().min())
    }

    /// The target that the most hands make, the lowest if several tie, and how many do.
    pub fn easiest_target(&self) -> (Number, u64) {
        self.first_target_with(self.solvable_by_target.iter().max())
    }

    fn first_target_with(&self, hands: Option<&u64>) -> (Number, u64) {
        let index = self.solvable_by_target.iter().position(|count| Some(count) == hands).unwrap_or(0);
        (self.targets.at(index as u64), hands.copied().unwrap_or(0))
    }
}

/// Why a census has no totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CensusError {
    /// The deck cannot deal a hand of any of the sizes.
    #[error("the deck has no hand of that size")]
    NoHands,
    /// The deck has more different values than this.
    #[error("the deck has more than {0} different values")]
    TooManyValues(usize),
    /// There are more puzzles than this.
    #[error("there are more than {0} puzzles")]
    TooManyPuzzles(u64),
    /// There are more solutions than can be counted in 64 bits.
    #[error("there are too many solutions to count")]
    TooManySolutions,
    /// The budget, or the reader of the rows, stopped it.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// What was found for one hand. The lists have an entry for each target reached, if they were asked for.
struct Surveyed {
    reached: Bits,
    counts: Vec<u64>,
    solutions: Vec<Option<Expr>>,
}

/// Surveys hands of one size.
struct Surveyor<'a> {
    tables: &'a Tables,
    range: RangeSearch<'a>,
    targets: &'a Targets,
    options: &'a CensusOptions,
    /// Forests that no thread is using just now.
    idle: Mutex<Vec<(Forest, Tally)>>,
}

impl Surveyor<'_> {
    fn survey(&self, hand: &[Leaf], budget: &Budget) -> Result<Surveyed, Halt> {
        let shared_bytes = SHARED_BYTES.min(budget.memory_limit() / 8);
        self.range.trim(shared_bytes);
        let (mut counts, mut solutions, mut indices) = (Vec::new(), Vec::new(), Vec::new());
        let reached = self.range.reach(hand, budget)?;
        if self.options.count.is_some() || self.options.solutions {
            reached.for_each(|index| indices.push(index as u64));
        }
        if let Some(distinct) = self.options.count {
            let mut counter = lock(&self.idle).pop();
            for &index in &indices {
                counter.take_if(|(forest, tally)| forest.bytes() + tally.bytes() > shared_bytes);
                let (forest, tally) = counter.get_or_insert_with(|| {
                    (Forest::new(self.tables, hand.len(), u64::MAX, budget), Tally::new(distinct, budget))
                });
                let roots = forest.grow(self.tables, hand, &self.targets.at(index), budget)?;
                counts.push(tally.count(forest, &roots, budget)?);
            }
            lock(&self.idle).extend(counter);
        }
        for &index in indices.iter().filter(|_| self.options.solutions) {
            budget.check()?;
            solutions.push(solve(&self.range.puzzle(hand, self.targets.at(index)), budget)?);
        }

        Ok(Surveyed { reached, counts, solutions })
    }
}

type RowReader<'a> = &'a mut dyn FnMut(CensusRow<'_>) -> ControlFlow<()>;

/// A census under way.
struct Count<'a> {
    pack: &'a Pack,
    totals: Census,
    /// The real deals of the size in hand, and those that are solvable summed over the targets.
    deals: (Number, Number),
    reader: Option<RowReader<'a>>,
    _claim: Claim,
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

    /// Adds the hands of `size` that come after the first `done`.
    fn add_hands(
        &mut self,
        surveyor: &Surveyor<'_>,
        size: usize,
        done: u64,
        all: u64,
        budget: &Budget,
    ) -> Result<(), Halt> {
        // A thread takes neighbouring hands, which share most, and enough of them to be worth a start.
        let per_target = if surveyor.options.solutions { 64 } else { 1 };
        let work = (surveyor.targets.count() as usize / 64 + 1)
            .saturating_mul(per_target << (2 * size.clamp(4, 12) - 8));
        let block = ((1 << 12) / work).clamp(1, 128);
        let (mut hands, piece) = (self.pack.hands(size).skip(done as usize), budget.for_piece());
        loop {
            budget.progress(self.totals.hand_count, all);
            let batch: Vec<Leaves> = hands.by_ref().take(block * 32 * budget.threads().min(256)).collect();
            if batch.is_empty() {
                return Ok(());
            }
            let blocks: Vec<&[Leaves]> = batch.chunks(block).collect();
            let surveyed = try_map(budget.threads(), &blocks, |hands| {
                budget.check()?;
                let mut claim = budget.claim();
                claim.grow(hands.len() * (surveyor.targets.count() as usize / 8))?;
                let surveyed: Result<Vec<_>, Halt> =
                    hands.iter().map(|hand| surveyor.survey(hand, &piece)).collect();
                Ok::<_, Halt>((surveyed?, claim))
            })?;
            for (hand, surveyed) in batch.iter().zip(surveyed.iter().flat_map(|(block, _)| block)) {
                self.add(hand, surveyed)?;
            }
        }
    }
}

fn take(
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
    let mut claim = budget.claim();
    claim.grow(usize::try_from(targets.count() * 8).map_err(|_| Stopped::Memory)?)?;
    let totals = Census {
        hand_count: 0,
        puzzle_count: 0,
        solvable_count: 0,
        solution_count: options.count.map(|_| 0),
        perfect_hand_count: 0,
        solvable_chance: None,
        targets: targets.clone(),
        solvable_by_target: vec![0; targets.count() as usize],
    };
    let reader = reader.map(|reader| reader as RowReader<'_>);
    let mut count = Count { pack: &pack, totals, deals: (Number::ZERO, Number::ZERO), reader, _claim: claim };
    let signs = Signs::needed(rules, [&pack.values[0], targets.first()]);
    let mut engine =
        Engine::new(&pack.values, rules, options.count.map_or(signs, |distinct| distinct.signs(signs)));
    let (mut chance, cases) = (Number::ZERO, Number::from(targets.count() * sizes.len() as u64));
    for size in sizes {
        let before = count.totals.hand_count;
        engine.run(|tables| {
            let range = RangeSearch::new(tables, size, targets);
            let surveyor = Surveyor { tables, range, targets, options, idle: Mutex::default() };
            count.add_hands(&surveyor, size, count.totals.hand_count - before, all, budget)
        })?;
        let (deals, solvable) = std::mem::replace(&mut count.deals, (Number::ZERO, Number::ZERO));
        chance = &chance + &solvable.checked_div(&(&deals * &cases)).unwrap_or(Number::ZERO);
    }
    if count.totals.solution_count == Some(u64::MAX) {
        return Err(CensusError::TooManySolutions);
    }
    Ok(Census { solvable_chance: pack.can_be_dealt().then_some(chance), ..count.totals })
}

/// Solves every hand of the game's deck for every one of its targets.
///
/// ```
/// use make24::survey::{CensusOptions, census};
/// use make24::{Budget, Game};
///
/// let totals = census(&Game::default(), &CensusOptions::default(), &Budget::default())?;
/// assert_eq!((totals.solvable_count, totals.hand_count), (1362, 1820));
/// # Ok::<(), make24::survey::CensusError>(())
/// ```
pub fn census(game: &Game, options: &CensusOptions, budget: &Budget) -> Result<Census, CensusError> {
    take(game, options, budget, None)
}

/// As [`census`], and shows `reader` each puzzle in order, on the calling thread.
/// If it breaks off, the census ends with [`Stopped::Cancelled`].
pub fn census_rows(
    game: &Game,
    options: &CensusOptions,
    budget: &Budget,
    mut reader: impl FnMut(CensusRow<'_>) -> ControlFlow<()>,
) -> Result<Census, CensusError> {
    take(game, options, budget, Some(&mut reader))
}
