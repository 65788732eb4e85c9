//! Large hands, which usually have many solutions: shrink the puzzle at random until the exact
//! search is quick, and try again if that fails. A failure here proves nothing.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::core::parallel::find_first;
use crate::core::{Budget, Expr, Number, Op, Ops, Puzzle, Rules, Stopped, Use};

/// How many numbers to shrink to, and how many times to try it. Each round costs several times the last.
const ROUNDS: [(usize, usize); 7] = [(5, 4), (6, 24), (7, 48), (8, 48), (9, 24), (8, 2000), (10, 24)];

/// A step from the other numbers' result towards the target: `result op piece`.
struct LastStep(Op, Expr);

/// A puzzle being shrunk.
struct Attempt<'a> {
    puzzle: &'a Puzzle,
    rules: &'a Rules,
    random: ChaCha8Rng,
    numbers: Vec<Expr>,
    target: Number,
    /// The outermost first.
    last_steps: Vec<LastStep>,
}

/// How unwieldy a number is. Small whole ones leave the most solutions.
fn bulk(number: &Number) -> Number {
    let denominator = number.denominator();
    let size = &number.numerator().abs() + &Number::ONE;
    &size * &(&denominator * &denominator)
}

impl Attempt<'_> {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    /// Joins two numbers, aiming for a result that is small but not trivial. `None` if no step is legal.
    fn merge_two(&mut self) -> Option<()> {
        let ideal = Number::from(2 + self.below(60) as i64);
        let (mut best, near_enough) = (None, (false, false, Number::from(100)));
        let (count, keep_order) = (self.numbers.len(), self.rules.keep_order);
        // A very large number is dealt with first, or it would be left to the end.
        let bulkiest = (0..count).map(|place| (bulk(self.numbers[place].value()), place)).max();
        let urgent = bulkiest.filter(|(bulk, _)| *bulk > Number::from(1000)).map(|(_, place)| place);
        for tries in 0..4 * count {
            let first = urgent.filter(|_| tries < count).unwrap_or_else(|| self.below(count));
            let (i, j) = if keep_order {
                let i = first.saturating_sub(self.below(2)).min(count - 2);
                (i, i + 1)
            } else {
                (first, (first + 1 + self.below(count - 1)) % count)
            };
            let orders = [(i, j), (j, i)].into_iter().take(if keep_order { 1 } else { 2 });
            for (op, (a, b)) in
                orders.flat_map(|order| self.rules.ops.and(Ops::BINARY).iter().map(move |op| (op, order)))
            {
                let Ok(value) = self.rules.apply(op, self.numbers[a].value(), self.numbers[b].value()) else {
                    continue;
                };
                let awkwardness = (!value.is_positive(), !value.is_integer(), bulk(&(&value - &ideal)));
                if best.as_ref().is_none_or(|(least, _)| awkwardness < *least) {
                    best = Some((awkwardness, (op, a, b)));
                }
            }
            if tries > 0 && best.as_ref().is_some_and(|(least, _)| *least < near_enough || tries + 1 >= count)
            {
                break;
            }
        }
        let (_, (op, a, b)) = best?;
        let (result, i, j) =
            (Expr::join(self.rules, op, &self.numbers[a], &self.numbers[b]).ok()?, a.min(b), a.max(b));
        self.numbers[i] = result;
        self.numbers.remove(j);
        Some(())
    }

    /// The target that is left if the last step is `op` with `piece`, if that step is legal.
    fn undo(&self, target: &Number, op: Op, piece: &Number) -> Option<Number> {
        let before = match op {
            Op::Add => target - piece,
            Op::Sub => target + piece,
            Op::Mul => target.checked_div(piece)?,
            Op::Div => target * piece,
            _ => return None,
        };
        let is_legal = self.rules.intermediates.allow(&(&before).into());
        (is_legal && self.rules.apply(op, &before, piece).as_ref() == Ok(target)).then_some(before)
    }

    /// Spends one or two numbers on the last steps, as in `(…)×b + a`, if that makes the target smaller.
    fn shrink_target(&mut self) -> Option<()> {
        let count = self.numbers.len();
        let mut best = (bulk(&self.target), None);
        for _ in 0..if self.rules.keep_order { 1 } else { 4 * count } {
            let outer = if self.rules.keep_order { count - 1 } else { self.below(count) };
            let inner =
                if self.rules.keep_order { count - 2 } else { (outer + 1 + self.below(count - 1)) % count };
            for op in self.rules.ops.iter() {
                let Some(middle) = self.undo(&self.target, op, self.numbers[outer].value()) else { continue };
                let further = self.undo(&middle, Op::Mul, self.numbers[inner].value());
                for (target, inner) in
                    [(middle, None)].into_iter().chain(further.map(|target| (target, Some(inner))))
                {
                    if bulk(&target) < best.0 {
                        best = (bulk(&target), Some((target, op, outer, inner)));
                    }
                }
            }
        }
        let (target, op, outer, inner) = best.1?;
        self.target = target;
        self.last_steps.push(LastStep(op, self.numbers.remove(outer)));
        if let Some(inner) = inner {
            self.last_steps.push(LastStep(Op::Mul, self.numbers.remove(inner - usize::from(inner > outer))));
        }
        Some(())
    }

    fn shrink(&mut self, size: usize) -> Option<()> {
        // An exact search over `size` numbers reaches most targets up to about this.
        let in_reach = Number::from(1i64 << (2 * size - 2 + self.below(4)));
        while self.numbers.len() > size + 1 && bulk(&self.target) > in_reach && self.shrink_target().is_some()
        {
        }
        while self.numbers.len() > size {
            if self.rules.use_cards == Use::Any {
                let spare = self.below(self.numbers.len());
                self.numbers.remove(spare);
            } else {
                self.merge_two()?;
            }
        }
        Some(())
    }

    fn solve(mut self, size: usize, budget: &Budget) -> Option<Result<Expr, Stopped>> {
        self.shrink(size)?;
        let shrunk = self.puzzle.with_numbers(&self.numbers).with_target(&self.target);
        let search = if super::is_classic(self.rules) { super::meet::find } else { super::find };
        match search(&shrunk, budget) {
            Ok(found) => {
                let inner = found?.expand(&mut self.numbers, self.rules)?;
                let finish =
                    |inner, LastStep(op, piece): &LastStep| Expr::join(self.rules, *op, &inner, piece).ok();
                self.last_steps.iter().rev().try_fold(inner, finish).map(Ok)
            }
            Err(reason) => Some(Err(reason)),
        }
    }
}

/// A solution from shrunken forms of the puzzle with at most `largest` numbers. The attempts
/// are seeded, and the earliest that succeeds wins, so the answer is always the same.
pub(crate) fn guess(
    puzzle: &Puzzle,
    largest: usize,
    seed: u64,
    budget: &Budget,
) -> Result<Option<Expr>, Stopped> {
    let cards = puzzle.sorted().leaves();
    let piece = budget.for_piece();
    for (round, (size, attempts)) in ROUNDS.into_iter().take_while(|&(size, _)| size <= largest).enumerate() {
        let attempt = |(): &mut (), index: usize| {
            budget.progress(index as u64, attempts as u64);
            if let Err(reason) = budget.check() {
                return Some(Err(reason));
            }
            let random = ChaCha8Rng::seed_from_u64(seed << 24 | (round as u64) << 16 | index as u64);
            let (numbers, target) = (cards.clone(), puzzle.target().clone());
            Attempt { puzzle, rules: puzzle.rules(), random, numbers, target, last_steps: Vec::new() }
                .solve(size, &piece)
        };
        let threads = if size > 6 { budget.threads() } else { 1 };
        if let Some(outcome) = find_first(threads, attempts, || (), attempt) {
            return outcome.map(Some);
        }
    }
    Ok(None)
}
