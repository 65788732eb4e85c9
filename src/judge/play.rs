//! Plays typed steps on a position.

use super::attempt::{MOST_STEPS, Writing};
use super::pool::Reading;
use super::replay::replay;
use super::{Fault, FaultKind, MAX_ANSWER_BYTES};
use crate::core::{Expr, IllegalMove, MAX_DIGITS, Op, Position, Rules};
use crate::syntax::answer::{Item, Step};

/// The position after the steps in `text`, such as `8/3` or `8÷3=8/3, 3−8/3=1/3`.
///
/// A step may have several operations, and need not state its result.
pub fn play_steps(position: &Position, text: &str) -> Result<Position, Fault> {
    if text.len() > MAX_ANSWER_BYTES {
        return Err(Fault::nowhere(FaultKind::TextTooLong));
    }
    let remaining = position.remaining();
    let writing = Writing::read(text, 0..text.len(), None, &remaining);
    if let Some(flaw) = writing.numbers.iter().find_map(|unfinished| unfinished.flaws().next()) {
        return Err(Fault::of_flaw(text, flaw));
    }
    let mut steps: Vec<&Step> = writing.steps.iter().take(MOST_STEPS).collect();
    if steps.is_empty() {
        // Digits written together are a move too.
        steps.extend(
            writing
                .numbers
                .iter()
                .filter(|number| {
                    number.work.nodes.iter().any(|node| {
                        node.digits.is_some()
                            || node.item == Item::MINUS && remaining.rules().ops.contains(Op::Neg)
                    })
                })
                .take(MOST_STEPS),
        );
    }
    if steps.is_empty() {
        return Err(Fault::nowhere(FaultKind::NoAnswer));
    }
    let (mut position, mut slots) = (position.clone(), position.slots().to_vec());
    for (at, taken) in replay(&remaining, &steps, text).into_iter().enumerate() {
        if let Some(fault) = taken.fault {
            return Err(Fault { step: (steps.len() > 1).then_some(at + 1), ..fault });
        }
        let unary_minus = || Fault::at(FaultKind::UnaryMinus, &steps[at].work.span);
        let (expr, used) = without_minus(
            &taken.reading,
            &slots,
            &Rules { max_digits: MAX_DIGITS as u32, ..*remaining.rules() },
        )
        .ok_or_else(unary_minus)?;
        position.play_expr(&expr, &used).map_err(|illegal| match illegal {
            IllegalMove::Step(illegal) => Fault::at(FaultKind::Illegal(illegal), &steps[at].work.span),
            _ => unary_minus(),
        })?;
        slots.retain(|slot| !used.contains(slot) && position.slots().contains(slot));
        let place = taken.left.held.iter().position(|held| held.maker == Some(at));
        slots.insert(place.unwrap_or(0).min(slots.len()), used[used.len() - 1]);
    }
    Ok(position)
}

/// A step as moves can make it, `5−3` for `−3+5`, with the slot of each of its numbers.
fn without_minus(reading: &Reading, slots: &[usize], rules: &Rules) -> Option<(Expr, Vec<usize>)> {
    let mut places = reading.places.iter();
    // Each operand, its slots, and whether it is still to be negated.
    let mut stack: Vec<(Expr, Vec<usize>, bool)> = Vec::new();
    for node in reading.nodes.iter() {
        match &node.item {
            Item::Number(number) | Item::Digit(number) => {
                let slot = *slots.get(usize::from(*places.next()?))?;
                stack.push((Expr::card(number.clone()), vec![slot], false));
            }
            Item::Numeral(numeral) => {
                let digits = stack.split_off(stack.len().checked_sub(node.item.operand_count())?);
                stack.push((
                    Expr::digits((**numeral).clone()),
                    digits.into_iter().flat_map(|(_, slots, _)| slots).collect(),
                    false,
                ));
            }
            Item::Op(Op::Neg) if !rules.ops.contains(Op::Neg) => stack.last_mut()?.2 ^= true,
            Item::Op(op) if op.is_unary() => {
                let (operand, used, _) = stack.pop().filter(|(.., negated)| !negated)?;
                stack.push((Expr::apply(rules, *op, &operand).ok()?, used, false));
            }
            Item::Op(op) => {
                let (mut right, mut left) = (stack.pop()?, stack.pop()?);
                let (op, negated) = match (left.2, right.2 ^ (*op == Op::Sub)) {
                    _ if op.is_product() => (*op, left.2 ^ right.2),
                    _ if op.chain().is_none() => (Some(*op).filter(|_| !left.2 && !right.2)?, false),
                    (false, true) => (Op::Sub, false),
                    (true, false) => {
                        std::mem::swap(&mut left, &mut right);
                        (Op::Sub, false)
                    }
                    (both, _) => (Op::Add, both),
                };
                let joined = Expr::join(rules, op, &left.0, &right.0).ok()?;
                stack.push((joined, [left.1, right.1].concat(), negated));
            }
        }
    }
    stack.pop().filter(|(.., negated)| !negated).map(|(expr, used, _)| (expr, used))
}
