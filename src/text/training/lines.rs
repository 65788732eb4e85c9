//! The pieces of a line of working. A dataset has millions of them, so they are added to one string.

use std::fmt::Write;

use crate::core::{Expr, Number, Op, Parts, Step};
use crate::text::Lang;

pub(super) fn put_number(text: &mut String, number: &Number) {
    match number.to_i64() {
        Some(integer) => text.push_str(itoa::Buffer::new().format(integer)),
        None => _ = write!(text, "{number}"),
    }
}

pub(super) fn put_numbers<'a>(
    text: &mut String,
    numbers: impl IntoIterator<Item = &'a Number>,
    between: &str,
) {
    for (place, number) in numbers.into_iter().enumerate() {
        if place > 0 {
            text.push_str(between);
        }
        put_number(text, number);
    }
}

/// ` (left: 4 6 12)`
pub(super) fn put_left<'a>(text: &mut String, numbers: impl IntoIterator<Item = &'a Number>, lang: Lang) {
    text.push_str(lang.pick(" (left: ", "（剩余："));
    put_numbers(text, numbers, " ");
    text.push_str(lang.pick(")", "）"));
}

/// `3 - (8/3) = 1/3`, with `gap` round each sign.
fn put_basic(text: &mut String, [left, right, result]: [&Number; 3], op: Op, gap: &str) {
    for (number, sign) in [(left, op.ascii()), (right, "=")] {
        if number.is_integer() && !number.is_negative() {
            put_number(text, number);
        } else {
            _ = write!(text, "({number})");
        }
        text.push_str(gap);
        text.push_str(sign);
        text.push_str(gap);
    }
    put_number(text, result);
}

pub(super) fn put_step(text: &mut String, step: &Step, gap: &str) {
    if step.is_basic() {
        put_basic(text, [&step.left, &step.right, &step.result], step.op, gap);
    } else {
        text.push_str(&step.to_string().replace('=', &format!("{gap}={gap}")));
    }
}

/// The move of a search that made `result`.
pub(super) fn put_move(text: &mut String, result: &Expr, gap: &str) {
    let is_bare = |side: &Expr| matches!(side.parts(), Parts::Card | Parts::Binary(..));
    match result.last_step() {
        Some((op, left, right)) if op.chain().is_some() && is_bare(left) && is_bare(right) => {
            put_basic(text, [left.value(), right.value(), result.value()], op, gap);
        }
        _ => result.last_move().iter().for_each(|step| put_step(text, step, gap)),
    }
}

/// The answer in the tags that the prompt asks for. `None` is the claim that there is no solution.
pub(super) fn put_answer(text: &mut String, solution: Option<&Expr>, lang: Lang) {
    match solution {
        Some(solution) => _ = write!(text, "<answer>{solution}</answer>"),
        None => text.push_str(lang.pick("<answer>no solution</answer>", "<answer>无解</answer>")),
    }
}
