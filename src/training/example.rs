//! What a row of a dataset holds beside its puzzle.

use super::error::OptionError;
use super::random::{Purpose, Random};
use super::search::{Heuristic, Plan, Search, search};
use crate::core::{Budget, Intermediates, Number, Puzzle, Rules, Stopped};
use crate::deal::{Dealt, Key};
use crate::solve::{Listing, count_solutions};

const USUAL_MAX_NODES: usize = 200;
/// Without a beam, breadth-first search would spend any usual budget before its first leaf.
const USUAL_BEAM: usize = 5;

/// What a trace shows.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum TraceKind {
    /// The steps of the solution.
    Path,
    /// A depth-first search.
    Dfs,
    /// A breadth-first search.
    Bfs,
}

/// How a search is written.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    /// A line for each move.
    Short,
    /// The lines of Stream of Search.
    Sos,
}

/// What to do with each dealt puzzle. The keywords of the same names say what the fields mean.
#[derive(Clone, Copy, Debug, Default)]
#[expect(missing_docs)]
pub struct RowOptions {
    pub shuffle: bool,
    pub solution_count: bool,
    pub trace: Option<TraceKind>,
    pub completion: bool,
    pub heuristic: Option<Heuristic>,
    pub max_nodes: Option<usize>,
    pub beam: Option<usize>,
    pub trace_style: Option<Style>,
}

/// A puzzle as a row has it.
pub struct Example {
    /// The puzzle, with its cards perhaps shuffled.
    pub dealt: Dealt,
    /// How many different ideas solve it, if that was asked for.
    pub solution_count: Option<u64>,
    /// The search for its trace, if that is one.
    pub search: Option<Search>,
}

fn shuffled(puzzle: &Puzzle, mut random: Random) -> Puzzle {
    let mut cards = puzzle.leaves();
    for last in (1..cards.len()).rev() {
        cards.swap(last, random.below(last as u64 + 1) as usize);
    }
    puzzle.with_numbers(&cards)
}

/// The rules with steps held to whole numbers from 0, which are all that the tools of Stream of Search read.
fn for_stream_of_search(puzzle: &Puzzle) -> Rules {
    let (rules, is_whole) = (*puzzle.rules(), |number: &Number| number.is_integer() && !number.is_negative());
    let is_looser = matches!(rules.intermediates, Intermediates::Fractions | Intermediates::Integers);
    if is_looser && puzzle.cards().iter().chain(puzzle.targets()).all(is_whole) {
        Rules { intermediates: Intermediates::NonNegative, ..rules }
    } else {
        rules
    }
}

impl RowOptions {
    /// Refuses what would do nothing, or harm, under `rules`.
    pub fn check(&self, rules: &Rules) -> Result<(), OptionError> {
        if self.shuffle && rules.keep_order {
            return Err(OptionError::ShuffledOrder);
        }
        let of_a_search = [
            ("heuristic", self.heuristic.is_some()),
            ("max_nodes", self.max_nodes.is_some()),
            ("beam", self.beam.is_some()),
            ("trace_style", self.trace_style.is_some()),
        ];
        match of_a_search.into_iter().find(|&(_, is_given)| is_given && self.nodes().is_none()) {
            Some((name, _)) => Err(OptionError::NoSearch(name)),
            None => Ok(()),
        }
    }

    /// The most moves that a trace tries, if it is a search.
    pub fn nodes(&self) -> Option<usize> {
        let is_search = matches!(self.trace, Some(TraceKind::Dfs | TraceKind::Bfs));
        is_search.then(|| self.max_nodes.unwrap_or(USUAL_MAX_NODES))
    }

    /// `dealt` as a row. It depends on the seed and the puzzle, and not on its place in the deal.
    pub fn example(&self, mut dealt: Dealt, seed: u64, budget: &Budget) -> Result<Example, Stopped> {
        let random = |purpose, puzzle: &Puzzle| Random::new(seed, purpose, Key::of(puzzle).digest());
        if self.shuffle {
            dealt.puzzle = shuffled(&dealt.puzzle, random(Purpose::Shuffle, &dealt.puzzle));
        }
        let mut example = Example { dealt, solution_count: None, search: None };
        let puzzle = &example.dealt.puzzle;
        if self.solution_count {
            let found = count_solutions(puzzle, &Listing::default(), budget);
            example.solution_count = Some(found.stopped.map_or(Ok(found.count), Err)?);
        }
        if let Some(max_nodes) = self.nodes() {
            let is_breadth_first = self.trace == Some(TraceKind::Bfs);
            let is_sos = self.trace_style == Some(Style::Sos);
            let plan = Plan {
                rules: if is_sos { for_stream_of_search(puzzle) } else { *puzzle.rules() },
                is_breadth_first,
                heuristic: self.heuristic.unwrap_or(Heuristic::Sum),
                max_nodes,
                beam: self.beam.unwrap_or(if is_breadth_first { USUAL_BEAM } else { usize::MAX }),
                seed: random(Purpose::Search, puzzle).word(),
            };
            example.search = Some(search(puzzle, &plan, budget)?);
        }
        Ok(example)
    }
}
