//! Expressions as they were read, which unlike an `Expr` may break the rules.

use crate::core::{Binding, Expr, Fixity, MAX_CARDS, Op, Ops, Rules};
use crate::syntax::answer::Item;

/// No longer expression is kept to be shown.
pub(super) const MOST_ITEMS: usize = 16 * MAX_CARDS;

/// Folds an expression in postfix order. `join` gets each item with what its operands came to.
pub(super) fn fold<T>(items: &[Item], mut join: impl FnMut(&Item, &[T]) -> Option<T>) -> Option<T> {
    let mut stack = Vec::new();
    for item in items {
        let first = stack.len().checked_sub(item.operand_count())?;
        let joined = join(item, &stack[first..])?;
        stack.truncate(first);
        stack.push(joined);
    }
    stack.pop()
}

/// The ASCII text of an expression, bracketed as an `Expr` is. A minus goes in brackets unless it leads a sum.
pub(super) fn print(items: &[Item]) -> Option<String> {
    let side = |(text, binding): &(String, Binding), op: Op, is_before: bool| {
        let is_plain_name = op.ascii().starts_with(char::is_alphabetic)
            && !(text.starts_with('(') && *binding == Binding::Leaf);
        if binding.needs_brackets(op, is_before) || is_plain_name {
            format!("({text})")
        } else {
            text.clone()
        }
    };
    let printed = fold(items, |item, operands: &[(String, Binding)]| {
        Some(match (item, operands) {
            (Item::Number(number) | Item::Digit(number), _) => {
                (Expr::card(number).to_string(), Binding::Leaf)
            }
            (Item::Numeral(numeral), _) => (numeral.text().to_owned(), Binding::Leaf),
            (&Item::Op(op), [left, right]) => {
                (side(left, op, true) + op.ascii() + &side(right, op, false), op.row().binding)
            }
            (&Item::Op(op), [operand]) if op.row().fixity == Fixity::Postfix => {
                (side(operand, op, true) + op.ascii(), op.row().binding)
            }
            (&Item::Op(op), [operand]) => (
                op.ascii().to_owned() + &side(operand, op, false),
                if op == Op::Neg { Binding::Sum } else { op.row().binding },
            ),
            _ => return None,
        })
    });
    printed.map(|(text, _)| text)
}

/// The expression, if `rules` allow each of its steps. A minus is taken as allowed.
pub(super) fn build(items: &[Item], rules: &Rules) -> Option<Expr> {
    let rules = Rules { ops: rules.ops.with(&[Op::Neg]), ..*rules };
    fold(items, |item, operands: &[Expr]| match item {
        Item::Number(number) | Item::Digit(number) => Some(Expr::card(number)),
        Item::Numeral(numeral) => Some(Expr::digits((**numeral).clone())),
        &Item::Op(op) => Expr::join(&rules, op, operands.first()?, operands.last()?).ok(),
    })
}

/// Whether a minus stands within a power, a root or a factorial, where no other order of the cards replaces it.
pub(super) fn has_buried_minus(items: &[Item]) -> bool {
    let holds_minus = fold(items, |item, operands: &[bool]| match item {
        Item::Op(Op::Neg) => Some(true),
        &Item::Op(op) if !Ops::BASIC.contains(op) && operands.contains(&true) => None,
        _ => Some(operands.contains(&true)),
    });
    holds_minus.is_none()
}
