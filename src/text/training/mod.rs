//! Text that language models are trained on: the task, its solution, searches for it, and an environment's replies.
//!
//! It has the ASCII signs, so that a model that copies it writes plain answers.

mod dataset;
mod episode;
mod lines;
mod plot;
mod search;

pub use self::dataset::{RowText, in_stage};
pub use self::episode::{observation, opening, tool_instructions};
pub use self::plot::{Measured, accuracy_plot};
use super::operators::{limits, listed};
use super::{Lang, either, say};
use crate::core::{Expr, Intermediates, Number, Op, Rules, Targets, Use};
use crate::deal::Dealt;

/// The task under `rules`, with `{nums}` and `{target}` for the caller to fill in.
fn task(rules: &Rules, lang: Lang) -> String {
    let signs = listed(rules.ops, true, lang);
    let tools = if rules.brackets {
        say!(lang, "only brackets and {signs}", "只能用括号和 {signs}")
    } else {
        say!(lang, "no brackets, and only {signs}", "不能用括号，只能用 {signs}")
    };
    let limits = Some(limits(rules.ops, lang).join(lang.space())).filter(|limits| !limits.is_empty());
    let times = match rules.use_cards {
        Use::All => lang.pick("exactly once", "恰好用一次"),
        Use::Any => lang.pick("at most once", "最多用一次"),
    };
    let order =
        if rules.keep_order { lang.pick(" and in the order given", "，顺序不能变") } else { "" };
    let step = match rules.intermediates {
        Intermediates::Fractions => None,
        Intermediates::Integers => Some(lang.pick("an integer", "整数")),
        Intermediates::NonNegative => Some(lang.pick("an integer that is not negative", "非负整数")),
        Intermediates::Positive => Some(lang.pick("a positive integer", "正整数")),
    };
    let sentences = [
        Some(say!(
            lang,
            "Using the numbers {{nums}}, write an expression that equals {{target}}.",
            "用 {{nums}} 这些数写一个等于 {{target}} 的算式。"
        )),
        Some(say!(lang, "Use each number {times}{order}, with {tools}.", "每个数{times}{order}，{tools}。")),
        limits,
        step.map(|kind| say!(lang, "Every step must give {kind}.", "每一步的得数都必须是{kind}。")),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(lang.space())
}

fn where_to_answer(lang: Lang) -> String {
    say!(
        lang,
        "Put the expression between <answer> and </answer>.",
        "把算式写在 <answer> 和 </answer> 之间。"
    )
}

/// The task, and how to answer it. It has `{nums}` and `{target}` for the caller to fill in.
pub fn prompt(rules: &Rules, may_be_unsolvable: bool, lang: Lang) -> String {
    let sentences = [
        Some(task(rules, lang)),
        Some(where_to_answer(lang)),
        may_be_unsolvable.then(|| {
            say!(
                lang,
                "If there is none, put the words no solution there.",
                "如果没有这样的算式，就在那里写“无解”。"
            )
        }),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(lang.space())
}

/// What stands for `{target}` in a prompt, if there is a choice: `24 or -24`.
pub fn choice_in_prompt(targets: &Targets, lang: Lang) -> Option<String> {
    targets.has_choice().then(|| either(&targets.choices().map(Number::to_string).collect::<Vec<_>>(), lang))
}

/// The solution as steps, each on a line with the numbers left after it.
fn worked_steps(dealt: &Dealt, lang: Lang) -> String {
    let (mut left, mut text) = (dealt.puzzle.cards().to_vec(), String::new());
    for step in dealt.solution.iter().flat_map(Expr::steps) {
        for used in &step.takes() {
            left.iter().position(|number| number == used).map(|at| left.swap_remove(at));
        }
        left.push(step.result.clone());
        left.sort_unstable();
        lines::put_step(&mut text, &step, " ");
        lines::put_left(&mut text, &left, lang);
        text.push('\n');
    }
    text
}

/// Those steps, and then the answer after a label.
pub fn worked(dealt: &Dealt, lang: Lang) -> String {
    let Some(solution) = &dealt.solution else { return say!(lang, "Answer: no solution", "答案：无解") };
    let answer = match solution.effort() {
        0 => super::solving::equation(solution),
        _ => format!("{solution} = {}", solution.value()),
    };
    let answer = Op::BASIC.iter().fold(answer, |text, op| text.replace(op.symbol(), op.ascii()));
    worked_steps(dealt, lang) + &say!(lang, "Answer: {answer}", "答案：{answer}")
}
