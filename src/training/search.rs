//! A search that keeps every move it tries, dead ends too.
//!
//! Its moves are those of the textbook methods. Floats only put them in order.

use smallvec::SmallVec;

use crate::core::{Budget, Expr, Meter, Ops, Puzzle, Rules, Stopped, Use};
use crate::deal::mix;
use crate::search::textbook::moves::{TwinQuotient, merges, variants};

/// Factors of the target are found by trial division up to this, each with its cofactor.
const LARGEST_DIVISOR: u64 = 1 << 12;
/// Numbers that are further off count as this far, so that a sum of distances stays finite.
const FARTHEST: f64 = 1e15;

/// Which moves are tried first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Heuristic {
    /// Those that leave the numbers nearest the target.
    Sum,
    /// Those that leave the numbers nearest its factors.
    Multiply,
    /// Any.
    Random,
}

pub(super) struct Plan {
    /// The puzzle's rules, or stricter ones.
    pub(super) rules: Rules,
    pub(super) is_breadth_first: bool,
    pub(super) heuristic: Heuristic,
    pub(super) max_nodes: usize,
    /// The most moves to try from one node.
    pub(super) beam: usize,
    /// Breaks ties.
    pub(super) seed: u64,
}

/// The numbers left after a move.
pub(crate) struct Node {
    pub(crate) parent: usize,
    pub(crate) numbers: SmallVec<[Expr; 4]>,
    /// The place of the number that the move made.
    pub(crate) newest: usize,
}

/// How a search ended.
pub(crate) enum Ending {
    /// With this solution, which the last node holds.
    Solved(Expr),
    /// With every legal move tried in vain.
    NoSolution,
    /// With some moves not tried.
    Unfinished,
}

/// The moves of a search, in the order in which they were tried.
pub struct Search {
    /// The first is the hand itself.
    pub(crate) nodes: Vec<Node>,
    pub(crate) ending: Ending,
    pub(crate) is_breadth_first: bool,
}

/// A move that may be tried.
struct Candidate {
    /// Lower is better. The second number breaks ties.
    rank: (f64, u64),
    pair: (usize, usize),
    result: Expr,
}

struct Searcher<'a> {
    puzzle: &'a Puzzle,
    plan: &'a Plan,
    meter: Meter<'a>,
    targets: Vec<f64>,
    /// What the heuristic wants numbers to be near.
    aims: Vec<f64>,
    nodes: Vec<Node>,
    skips_moves: bool,
}

/// Each target, and its factors but 1.
fn factors(puzzle: &Puzzle) -> Vec<f64> {
    let mut found = Vec::new();
    for target in puzzle.targets() {
        found.push(target.to_f64());
        let whole = target.to_i64().map_or(0, i64::unsigned_abs);
        for divisor in (2..=whole.isqrt().min(LARGEST_DIVISOR)).filter(|divisor| whole % divisor == 0) {
            found.extend([divisor as f64, (whole / divisor) as f64]);
        }
    }
    found
}

fn distance(value: f64, aims: &[f64]) -> f64 {
    aims.iter().fold(FARTHEST, |least, aim| least.min((value - aim).abs()))
}

impl Searcher<'_> {
    fn wins(&self, number: &Expr, count_left: usize) -> bool {
        (count_left == 1 || self.plan.rules.use_cards == Use::Any) && self.puzzle.is_target(number.value())
    }

    /// Whether `numbers[i]` and `numbers[j]` may be joined, and no earlier pair is the same two.
    fn is_pair(&self, numbers: &[Expr], i: usize, j: usize) -> bool {
        let rules = &self.plan.rules;
        if rules.keep_order {
            return j == i + 1 || rules.use_cards == Use::Any;
        }
        let repeats = |earlier: &[Expr], number: &Expr| earlier.contains(number);
        !repeats(&numbers[..i], &numbers[i])
            && !repeats(&numbers[..i], &numbers[j])
            && !repeats(&numbers[i + 1..j], &numbers[j])
    }

    fn results(&self, numbers: &[Expr], pair: (usize, usize)) -> Vec<Expr> {
        let rules = &self.plan.rules;
        let mut results = merges(rules, numbers, pair, TwinQuotient::Skip);
        if rules.use_cards == Use::Any && numbers.len() > 2 && !rules.ops.are_among(Ops::BINARY) {
            // Any move may be the last, so its result may need an operator on one number.
            let finished = results.clone().into_iter().flat_map(|result| variants(rules, result));
            results.extend(finished.filter(|result| self.puzzle.is_target(result.value())));
        }
        results
    }

    /// The moves from a node that are to be tried, the best first.
    fn candidates(&mut self, at: usize) -> Result<Vec<Candidate>, Stopped> {
        let numbers = &self.nodes[at].numbers[..];
        let aims = if numbers.len() == 2 { &self.targets } else { &self.aims };
        let costs: SmallVec<[f64; 8]> =
            numbers.iter().map(|number| distance(number.value().to_f64(), aims)).collect();
        let mut candidates = Vec::with_capacity(3 * numbers.len() * (numbers.len() - 1));
        for i in 0..numbers.len() {
            for j in (i + 1..numbers.len()).filter(|&j| self.is_pair(numbers, i, j)) {
                let salt = mix(self.plan.seed ^ (at as u64) << 16 ^ (i << 8 | j) as u64);
                for result in self.results(numbers, (i, j)) {
                    let value = result.value().to_f64();
                    let score = match self.plan.heuristic {
                        Heuristic::Random => 0.0,
                        _ if self.wins(&result, numbers.len() - 1) => f64::NEG_INFINITY,
                        _ => distance(value, aims) - (costs[i] + costs[j]),
                    };
                    let rank = (score, mix(salt ^ value.to_bits()));
                    candidates.push(Candidate { rank, pair: (i, j), result });
                }
            }
        }
        self.meter.spend(Meter::STEP * candidates.len())?;
        // Equal results of one pair have one rank, so they end up side by side, with the plainest first.
        candidates.sort_by(|a, b| {
            let by_rank = a.rank.0.total_cmp(&b.rank.0).then(a.rank.1.cmp(&b.rank.1));
            by_rank.then_with(|| a.result.effort().cmp(&b.result.effort()))
        });
        candidates.dedup_by(|later, kept| {
            later.pair == kept.pair
                && later.result.value() == kept.result.value()
                && kept.result.can_replace(&later.result, &self.plan.rules)
        });
        self.skips_moves |= candidates.len() > self.plan.beam;
        candidates.truncate(self.plan.beam);
        Ok(candidates)
    }

    /// Adds the node that a move leads to, and says if the search ends there.
    fn try_move(
        &mut self,
        parent: usize,
        Candidate { pair: (i, j), result, .. }: Candidate,
    ) -> Option<Ending> {
        if self.nodes.len() > self.plan.max_nodes {
            return Some(Ending::Unfinished);
        }
        let (before, keeps_order) = (&self.nodes[parent].numbers, self.plan.rules.keep_order);
        let mut numbers = SmallVec::new();
        for (place, number) in before.iter().enumerate() {
            // Where the order is kept, a move gives up the numbers that it reaches over.
            let is_gone = if keeps_order { (i..=j).contains(&place) } else { place == i || place == j };
            if !is_gone {
                numbers.push(number.clone());
            }
        }
        let newest = if keeps_order { i } else { numbers.len() };
        let solution = self.wins(&result, numbers.len() + 1).then(|| result.clone());
        numbers.insert(newest, result);
        self.nodes.push(Node { parent, numbers, newest });
        solution.map(Ending::Solved)
    }

    fn depth_first(&mut self, at: usize) -> Result<Option<Ending>, Stopped> {
        for candidate in self.candidates(at)? {
            if let Some(ending) = self.try_move(at, candidate) {
                return Ok(Some(ending));
            }
            let child = self.nodes.len() - 1;
            if self.nodes[child].numbers.len() > 1
                && let Some(ending) = self.depth_first(child)?
            {
                return Ok(Some(ending));
            }
        }
        Ok(None)
    }

    fn breadth_first(&mut self) -> Result<Option<Ending>, Stopped> {
        let mut at = 0;
        while at < self.nodes.len() {
            if self.nodes[at].numbers.len() > 1 {
                for candidate in self.candidates(at)? {
                    if let Some(ending) = self.try_move(at, candidate) {
                        return Ok(Some(ending));
                    }
                }
            }
            at += 1;
        }
        Ok(None)
    }

    /// A solution that joins no two cards, such as `4!`.
    fn lone_card(&self) -> Option<Expr> {
        let cards = &self.nodes[0].numbers;
        if cards.len() > 1 && self.plan.rules.use_cards == Use::All {
            return None;
        }
        let alone = cards.iter().flat_map(|card| variants(&self.plan.rules, card.clone()));
        alone.filter(|number| self.puzzle.is_target(number.value())).min_by_key(Expr::effort)
    }
}

pub(super) fn search(puzzle: &Puzzle, plan: &Plan, budget: &Budget) -> Result<Search, Stopped> {
    let targets: Vec<f64> = puzzle.targets().map(|target| target.to_f64()).collect();
    let aims = if plan.heuristic == Heuristic::Multiply { factors(puzzle) } else { targets.clone() };
    let mut nodes = Vec::with_capacity(plan.max_nodes.min(255) + 1);
    nodes.push(Node { parent: 0, numbers: puzzle.leaves().into(), newest: 0 });
    let skips_moves = plan.rules != *puzzle.rules();
    let mut searcher = Searcher { puzzle, plan, meter: budget.meter(), targets, aims, nodes, skips_moves };
    let ending = match searcher.lone_card() {
        Some(solution) => Some(Ending::Solved(solution)),
        None if plan.is_breadth_first => searcher.breadth_first()?,
        None => searcher.depth_first(0)?,
    };
    let ending = ending.unwrap_or(if searcher.skips_moves { Ending::Unfinished } else { Ending::NoSolution });
    Ok(Search { nodes: searcher.nodes, ending, is_breadth_first: plan.is_breadth_first })
}
