//! Plays typed steps on a position.

use super::attempts::last_calculations;
use super::follow::{Goal, Taken, follow};
use super::pool::Pool;
use super::{Fault, FaultKind, Limit, MAX_ANSWER_BYTES};
use crate::expr::Expr;
use crate::position::Position;
use crate::rules::{Op, Rules};
use crate::syntax::answer::{Item, Passage};

/// The position after the steps in `text`, such as `8/3` or `8÷3=8/3, 3−8/3=1/3`.
///
/// A step may have several operations, and need not state its result.
pub fn play_steps(position: &Position, text: &str) -> Result<Position, Fault> {
    if text.len() > MAX_ANSWER_BYTES {
        return Err(Fault::nowhere(FaultKind::TooLong(Limit::Text)));
    }
    let (puzzle, remaining) = (position.puzzle(), position.remaining());
    let passage = Passage::read(text, 0..text.len(), puzzle.rules().faces, false);
    let unfinished = passage.statements.iter().filter(|statement| passage.breaks_off(statement)).take(1);
    if let Some(flaw) =
        passage.calculations(unfinished, &remaining).iter().find_map(|step| step.flaw.as_ref())
    {
        return Err(Fault::of_flaw(text, flaw));
    }
    let steps = last_calculations(&passage, &remaining);
    if steps.is_empty() {
        return Err(Fault::nowhere(FaultKind::NoAnswer));
    }
    let start = Pool::new(remaining.cards().iter().cloned());
    // Where a step can be read in two ways, one that wins is meant.
    let mut followed = follow(&passage, puzzle, &start, &steps, Goal::Target);
    if followed.failure.is_some() {
        followed = follow(&passage, puzzle, &start, &steps, Goal::Legal);
    }
    if let Some(failure) = followed.failure {
        return Err(failure.fault);
    }
    let (mut position, mut slots) = (position.clone(), position.slots().to_vec());
    for (taken, step) in followed.taken.iter().zip(&steps) {
        let unary_minus = || Fault::at(FaultKind::UnaryMinus, &step.work_span);
        let (expr, used) = without_minus(taken, &slots, puzzle.rules()).ok_or_else(unary_minus)?;
        position.play_expr(&expr, &used).map_err(|_| unary_minus())?;
        slots.retain(|slot| !used.contains(slot) && position.slots().contains(slot));
        slots.insert(taken.after.newest.min(slots.len()), used[used.len() - 1]);
    }
    Ok(position)
}

/// A step as moves can make it, `5−3` for `−3+5`, with the slot of each of its numbers.
fn without_minus(taken: &Taken<'_>, slots: &[usize], rules: &Rules) -> Option<(Expr, Vec<usize>)> {
    let mut places = taken.places.iter();
    let mut stack: Vec<(Expr, Vec<usize>, bool)> = Vec::new();
    for node in &taken.side.nodes {
        match &node.item {
            Item::Number(number) => stack.push((
                Expr::card(number.clone()),
                vec![*slots.get(usize::from(*places.next()?))?],
                false,
            )),
            Item::Minus { odd } => stack.last_mut()?.2 ^= odd,
            Item::Op(op) => {
                let (mut right, mut left) = (stack.pop()?, stack.pop()?);
                let (op, negated) = match (left.2, right.2 ^ (*op == Op::Sub)) {
                    _ if op.is_product() => (*op, left.2 ^ right.2),
                    (false, true) => (Op::Sub, false),
                    (true, false) => {
                        std::mem::swap(&mut left, &mut right);
                        (Op::Sub, false)
                    }
                    (both, _) => (Op::Add, both),
                };
                stack.push((
                    Expr::join(rules, op, &left.0, &right.0).ok()?,
                    [left.1, right.1].concat(),
                    negated,
                ));
            }
        }
    }
    stack.pop().filter(|(.., negated)| !negated).map(|(expr, used, _)| (expr, used))
}
