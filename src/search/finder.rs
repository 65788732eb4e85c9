//! Solutions under rules that are not classic, for any number of targets of one hand.

use super::coverage::Coverage;
use super::meet::extended::{Descent, ExtendedEngine, Pick};
use super::textbook::hoard::Hoard;
use super::textbook::subset::{self, Keep, SubsetTable};
use super::{MOST_CARDS_TO_WEIGH, large, meet};
use crate::core::{Budget, Expr, Number, Puzzle, Stopped, Use};

/// A hand of this many cards is first shrunk at random, to no more than [`LARGEST_GUESS`] numbers.
const FEWEST_CARDS_TO_GUESS: usize = 11;
const LARGEST_GUESS: usize = 6;

enum Means {
    Meeting(ExtendedEngine),
    /// With the engine for `+ − × ÷` alone, if the rules have more.
    Descent(ExtendedEngine, Option<Box<ExtendedEngine>>),
    Table(Hoard<SubsetTable>),
}

/// What the searches for one hand's targets share.
pub(crate) struct Finder {
    hand: Puzzle,
    means: Means,
}

impl Finder {
    /// A finder that is to be asked for about `targets` targets.
    pub(crate) fn new(hand: &Puzzle, targets: u64, budget: &Budget) -> Result<Finder, Stopped> {
        let (hand, rules) = (hand.sorted(), hand.rules());
        let engine = |hand: &Puzzle| {
            let mut engine = ExtendedEngine::new(hand);
            engine.expect_targets(targets, budget).map(|()| engine)
        };
        let means = match Coverage::of(rules) {
            Coverage::Classic | Coverage::Extended => Means::Meeting(engine(&hand)?),
            Coverage::Unbracketed => {
                let basic = (!rules.ops.are_basic())
                    .then(|| Box::new(ExtendedEngine::new(&hand.with_rules(rules.basic()))));
                Means::Descent(engine(&hand)?, basic)
            }
            Coverage::Textbook => Means::Table(subset::build(&hand, Keep::One, budget)?),
        };
        Ok(Finder { hand, means })
    }

    /// A solution, or `None` if a complete search found none. The easiest has as few cards as the rules
    /// allow, and no operator beyond `+ − × ÷` if those will do.
    pub(crate) fn find(&self, target: &Number, pick: Pick, budget: &Budget) -> Result<Option<Expr>, Stopped> {
        let puzzle = self.hand.with_target(target);
        let rank = |solution: &&Expr| (solution.cards().len(), solution.hurdles());
        match &self.means {
            Means::Meeting(engine) => meet_or_do_without(engine, &puzzle, pick, budget),
            Means::Table(table) => Ok(table.solutions(&puzzle).min_by_key(rank).cloned()),
            Means::Descent(engine, basic) => {
                let weighs = pick == Pick::Easiest && puzzle.cards().len() <= MOST_CARDS_TO_WEIGH;
                let descend = |engine| {
                    Descent::new(engine, false, if weighs { usize::MAX } else { 1 }, budget).solutions(target)
                };
                let mut found = descend(engine)?;
                if let Some(basic) =
                    basic.as_ref().filter(|_| pick == Pick::Easiest && !weighs && !found.is_empty())
                {
                    found
                        .extend(descend(basic)?.iter().filter_map(|solution| solution.under(puzzle.rules())));
                }
                Ok(found.iter().min_by_key(rank).cloned())
            }
        }
    }
}

/// The four operators alone are far quicker to search, and their solution is the one to show.
fn meet_or_do_without(
    engine: &ExtendedEngine,
    puzzle: &Puzzle,
    pick: Pick,
    budget: &Budget,
) -> Result<Option<Expr>, Stopped> {
    let (rules, basic) = (puzzle.rules(), puzzle.with_rules(puzzle.rules().basic()));
    let within_digits = |found: Option<Expr>| found?.expand(&mut puzzle.leaves(), rules);
    if rules.use_cards == Use::Any && pick == Pick::Easiest {
        match engine.find(puzzle.target(), pick, budget) {
            Ok(Some(fewest)) if fewest.effort() > 0 => {
                return Ok(
                    within_digits(meet::find_short(&basic, fewest.cards().len(), budget)?).or(Some(fewest))
                );
            }
            // A large hand may still have a longer solution that is easy to find.
            Err(Stopped::Memory) => {
                return within_digits(super::find(&basic, budget)?).ok_or(Stopped::Memory).map(Some);
            }
            outcome => return outcome,
        }
    }
    if let Some(plain) = within_digits(super::find(&basic, budget)?) {
        return Ok(Some(plain));
    }
    if puzzle.cards().len() >= FEWEST_CARDS_TO_GUESS
        && rules.use_cards == Use::All
        && let Some(guessed) = large::guess(puzzle, LARGEST_GUESS, 0, budget)?
    {
        return Ok(Some(guessed));
    }
    engine.find(puzzle.target(), pick, budget)
}
