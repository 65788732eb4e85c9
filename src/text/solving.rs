//! The answer of `solve`, in words.

use super::operators::within_bound;
use super::{Describe, Lang, say};
use crate::api::solving::{Closest, Looser, SolveOptions, SolveRow};
use crate::core::{Expr, Number, Op, Rules, Stopped};
use crate::solve::Distinct;

impl Describe for Stopped {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Stopped::NoModel => say!(
                lang,
                "Difficulty is rated only for + − × ÷ with brackets.",
                "难度评级只适用于可用括号的 + − × ÷。"
            ),
            Stopped::Time => say!(lang, "the time limit stopped the search", "已到时间上限，搜索中止"),
            Stopped::Memory => say!(lang, "the memory limit stopped the search", "已到内存上限，搜索中止"),
            Stopped::Cancelled => say!(lang, "the search was cancelled", "搜索已取消"),
        }
    }
}

/// That a limit left the answer open.
pub(crate) fn unknown(stopped: Stopped, lang: Lang) -> String {
    say!(lang, "Unknown: {}", "未知：{}", stopped.describe(lang))
}

/// That a limit cut short an answer of which part is shown.
pub(super) fn unfinished(stopped: Stopped, lang: Lang) -> String {
    say!(lang, "Unfinished: {}", "未完成：{}", stopped.describe(lang))
}

pub(crate) fn equation(expression: &Expr) -> String {
    format!("{} = {}", expression.pretty(), expression.value().pretty())
}

fn steps(expression: &Expr, indent: &str) -> Vec<String> {
    expression.steps().iter().map(|step| format!("{indent}{}", step.pretty())).collect()
}

/// `3 solutions`
pub(super) fn counted(count: u64, distinct: Distinct, lang: Lang) -> String {
    match distinct {
        Distinct::Ideas => lang.counted(count, ["solution", "solutions"], "种解法"),
        Distinct::Forms => lang.counted(count, ["form", "forms"], "种算式"),
        Distinct::Paths => lang.counted(count, ["path", "paths"], "条路径"),
    }
}

fn total(count: u64, complete: bool, distinct: Distinct, lang: Lang) -> String {
    let counted = counted(count, distinct, lang);
    if complete {
        say!(lang, "{counted}", "共{counted}")
    } else {
        say!(lang, "At least {counted}", "至少{counted}")
    }
}

/// Names what the solution does that the given rules forbid.
fn advice(looser: &Looser, given: &Rules, card_count: usize, lang: Lang) -> String {
    let steps = looser.expression.steps();
    let forbidden =
        || steps.iter().map(|step| &step.result).filter(|&value| !given.intermediates.allow(&value.into()));
    let is_new = |op: &Op| !given.ops.contains(*op) && steps.iter().any(|step| step.op == *op);
    let signs: Vec<&str> = Op::BASIC.into_iter().filter(is_new).map(Op::symbol).collect();
    let signs = signs.join(" ");
    let drops_cards =
        looser.rules.use_cards != given.use_cards && looser.expression.cards().len() < card_count;
    let needs = [
        (forbidden().any(|value| !value.is_integer()), say!(lang, "fractions", "出现分数")),
        (forbidden().any(|value| value.is_negative()), say!(lang, "negative steps", "出现负数")),
        (forbidden().any(|value| value.is_zero()), say!(lang, "a step that gives 0", "出现0")),
        (!signs.is_empty(), say!(lang, "{signs}", "使用 {signs} 运算")),
        (looser.rules.keep_order != given.keep_order, say!(lang, "the cards in any order", "调换牌的顺序")),
        (looser.rules.brackets != given.brackets, say!(lang, "brackets", "用括号")),
        (drops_cards, say!(lang, "only some of the cards", "只用部分牌")),
    ];
    let needs: Vec<String> =
        needs.into_iter().filter_map(|(needed, words)| needed.then_some(words)).collect();
    let (needs, equation) = (needs.join(lang.pick(" and ", "、")), equation(&looser.expression));
    say!(lang, "With {needs} there is one: {equation}", "如果允许{needs}，则有解：{equation}")
}

/// The lines of the solution that has this `number` in a list.
pub(crate) fn listed(number: usize, solution: &Expr, options: &SolveOptions, lang: Lang) -> Vec<String> {
    let equation = equation(solution);
    let mut lines = vec![say!(lang, "{number}. {equation}", "第{number}种解法：{equation}")];
    if options.steps {
        lines.extend(steps(solution, "    "));
    }
    lines
}

/// The lines that tell a person what `row` says. It was filled under `rules` and `options`.
pub fn lines(row: &SolveRow, rules: &Rules, options: &SolveOptions, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, solution) in row.solutions.iter().enumerate() {
        if options.all {
            lines.extend(listed(index + 1, solution, options, lang));
        } else if options.steps && solution.step().is_some() {
            lines.extend(steps(solution, ""));
        } else {
            lines.push(equation(solution));
        }
    }
    if let Some(count @ 1..) = row.count {
        lines.push(total(count, row.complete == Some(true), options.listing.distinct, lang));
    }
    let near = |heading: &str, near: &Closest| {
        let gap = row.terms.winning(&row.target).choices().map(|target| (&near.value - target).abs()).min();
        let (equation, gap) = (equation(&near.expression), gap.unwrap_or(Number::ZERO));
        let line = say!(lang, "{heading}: {equation} ({gap} away)", "{heading}：{equation}（相差{gap}）");
        [vec![line], if options.steps { steps(&near.expression, "    ") } else { Vec::new() }].concat()
    };
    if row.solvable == Some(false) {
        lines.push(say!(lang, "No solution{}", "无解{}", within_bound(row.terms.max_digits, lang)));
        let heading = lang.pick("Closest", "最接近的结果");
        lines.extend(row.closest.iter().flatten().flat_map(|closest| near(heading, closest)));
        lines.extend(row.looser.iter().map(|looser| advice(looser, rules, row.cards.len(), lang)));
    }
    let heading = lang.pick("Closest so far", "目前找到的最接近的结果");
    lines.extend(row.closest_so_far.iter().flat_map(|closest| near(heading, closest)));
    let tell = if row.solvable.is_some() { unfinished } else { unknown };
    lines.extend(row.stopped.map(|stopped| tell(stopped, lang)));
    lines
}
