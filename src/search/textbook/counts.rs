//! The size of a branch of the analysis tree, found without growing it.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::allowance::Allowance;
use super::moves::{TwinQuotient, pairs};
use crate::core::{Expr, Number, Op, Puzzle, Unreduced};

/// With fewer numbers left, a position is counted again sooner than it is looked up.
const FEWEST_NUMBERS_TO_REMEMBER: usize = 4;

/// What lies at a node or below it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counts {
    /// The nodes with one number left.
    pub(crate) leaves: u64,
    /// Those of them that hold the target.
    pub(crate) wins: u64,
    /// The steps that are computed to grow all that is below.
    pub(crate) steps: u64,
    /// The node's own children.
    pub(crate) children: usize,
}

impl Counts {
    pub(super) fn leaf(wins: bool) -> Counts {
        Counts { leaves: 1, wins: wins.into(), ..Counts::default() }
    }

    /// Takes in a child, which a step leads to unless it is a choice of cards.
    #[inline]
    pub(super) fn add(&mut self, child: Counts, is_step: bool) {
        self.leaves = self.leaves.saturating_add(child.leaves);
        self.wins = self.wins.saturating_add(child.wins);
        self.steps = self.steps.saturating_add(child.steps).saturating_add(is_step.into());
        self.children += 1;
    }
}

type Values = SmallVec<[Unreduced; 4]>;

/// Counts under rules for which values alone say what may follow, so that equal positions have equal branches.
pub(super) struct Counter<'a> {
    puzzle: &'a Puzzle,
    twin: TwinQuotient,
    targets: Vec<Unreduced>,
    known: FxHashMap<Box<[Number]>, Counts>,
}

impl<'a> Counter<'a> {
    /// `None` if the rules also ask how a number was made.
    pub(super) fn new(puzzle: &'a Puzzle, twin: TwinQuotient) -> Option<Counter<'a>> {
        let (rules, targets) = (puzzle.rules(), puzzle.targets().map(Unreduced::from).collect());
        (rules.ops.are_basic() && rules.brackets).then(|| Counter {
            puzzle,
            twin,
            targets,
            known: FxHashMap::default(),
        })
    }

    pub(super) fn count(&mut self, numbers: &[Expr], allowance: &mut Allowance<'_>) -> Counts {
        match &Values::from_iter(numbers.iter().map(|number| number.value().into()))[..] {
            [last] => Counts::leaf(self.targets.contains(last)),
            values => self.recall(values, allowance),
        }
    }

    fn recall(&mut self, values: &[Unreduced], allowance: &mut Allowance<'_>) -> Counts {
        if values.len() < FEWEST_NUMBERS_TO_REMEMBER {
            return self.work_out(values, allowance);
        }
        let mut position: Box<[Number]> = values.iter().map(|value| value.clone().reduce()).collect();
        if !self.puzzle.rules().keep_order {
            position.sort_unstable();
        }
        if let Some(&counts) = self.known.get(&position) {
            return counts;
        }
        let counts = self.work_out(&Values::from_iter(position.iter().map(Unreduced::from)), allowance);
        allowance.keep_numbers(position.iter());
        self.known.insert(position, counts);
        counts
    }

    fn work_out(&mut self, values: &[Unreduced], allowance: &mut Allowance<'_>) -> Counts {
        let (puzzle, twin, mut counts) = (self.puzzle, self.twin, Counts::default());
        if let [a, b] = values {
            each_result(puzzle, twin, a, b, |last| {
                counts.add(Counts::leaf(self.targets.contains(&last)), true)
            });
            return counts;
        }
        for (i, j) in pairs(puzzle.rules(), values.len()) {
            if allowance.is_spent() {
                break;
            }
            let mut left = Values::from_iter(values[..j].iter().chain(&values[j + 1..]).cloned());
            each_result(puzzle, twin, &values[i], &values[j], |result| {
                left[i] = result;
                counts.add(self.recall(&left, allowance), true);
            });
        }
        counts
    }
}

/// The values of [`results`](super::moves::results).
#[inline]
fn each_result(
    puzzle: &Puzzle,
    twin: TwinQuotient,
    a: &Unreduced,
    b: &Unreduced,
    mut visit: impl FnMut(Unreduced),
) {
    let rules = puzzle.rules();
    let mut step = |op: Op, result: Option<Unreduced>| {
        if let Some(result) =
            result.filter(|result| rules.ops.contains(op) && rules.intermediates.allow(result))
        {
            visit(result);
        }
    };
    let quotient = a.div(b);
    let is_twin = twin == TwinQuotient::Skip && quotient.as_ref().is_some_and(Unreduced::is_unit);
    step(Op::Add, Some(a.add(b)));
    step(Op::Sub, Some(a.sub(b)));
    step(Op::Mul, Some(a.mul(b)));
    step(Op::Div, quotient);
    if !rules.keep_order {
        step(Op::Sub, Some(b.sub(a)));
        step(Op::Div, b.div(a).filter(|_| !is_twin));
    }
}
