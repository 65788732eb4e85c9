//! Expressions as they were read, which unlike an `Expr` may break the rules.

use crate::expr::Expr;
use crate::puzzle::MAX_CARDS;
use crate::syntax::answer::Item;

/// No longer expression is kept to be shown.
pub(super) const MOST_ITEMS: usize = 16 * MAX_CARDS;

/// The ASCII text of an expression in postfix order, bracketed as an `Expr` is.
pub(super) fn print(items: &[Item]) -> Option<String> {
    const ATOM: u8 = 2;
    let wrap = |text: String, needed: bool| if needed { format!("({text})") } else { text };
    let mut stack: Vec<(String, u8)> = Vec::new();
    for item in items {
        let part = match item {
            Item::Number(number) => (Expr::card(number.clone()).to_string(), ATOM),
            Item::Minus => {
                let (text, binding) = stack.pop()?;
                (format!("-{}", wrap(text, binding < ATOM)), 0)
            }
            Item::Op(op) => {
                let ((right, right_binding), (left, left_binding)) = (stack.pop()?, stack.pop()?);
                let binding = u8::from(op.is_product());
                let left = wrap(left, left_binding < binding);
                (left + op.ascii() + &wrap(right, right_binding <= binding), binding)
            }
        };
        stack.push(part);
    }
    stack.pop().map(|(text, _)| text)
}
