//! Hints in words.

use super::list;
use crate::core::Number;
use crate::judge::{Clue, Hint};
use crate::text::operators::{goal, within_bound};
use crate::text::solving::equation;
use crate::text::{Describe, Lang, say};

impl Describe for Hint {
    fn describe(&self, lang: Lang) -> String {
        let (left, target) = (list(&self.left, lang), goal(&self.targets, lang));
        let bound = within_bound(self.max_digits, lang);
        match &self.clue {
            Clue::Won(expr) => {
                say!(lang, "You have made it: {}.", "已经算出来了：{}。", equation(expr))
            }
            Clue::Unsolvable => {
                say!(lang, "These cards cannot make {target}{bound}.", "这副牌算不出{target}{bound}。")
            }
            Clue::DeadEnd(1) => say!(
                lang,
                "{target} cannot be made from {left}{bound}. Undo the last step.",
                "用{left}算不出{target}{bound}，请退回一步。"
            ),
            Clue::DeadEnd(steps) => say!(
                lang,
                "{target} cannot be made from {left}{bound}. Undo {steps} steps.",
                "用{left}算不出{target}{bound}，请退回{steps}步。"
            ),
            Clue::Solvable => {
                say!(lang, "{target} can be made from {left}.", "用{left}可以算出{target}。")
            }
            Clue::LastStep(step) => {
                say!(lang, "Aim for this last step: {}.", "想办法凑出最后一步：{}。", step.pretty())
            }
            Clue::Pair(first, second) if first == second => {
                let number = self.left.get(*first).map(Number::pretty).unwrap_or_default();
                say!(lang, "Start with {number} alone.", "先单独算{number}这个数。")
            }
            Clue::Pair(first, second) => {
                let number = |place: &usize| self.left.get(*place).map(Number::pretty).unwrap_or_default();
                say!(lang, "Start with {} and {}.", "先算{}和{}这两个数。", number(first), number(second))
            }
            Clue::NextStep(_, step) => say!(lang, "The next step is {}.", "下一步：{}。", step.pretty()),
            Clue::Solution(plan, expr) => {
                let steps: Vec<String> = plan.iter().map(|(_, step)| step.pretty()).collect();
                let steps = steps.join(lang.pick(", then ", "，"));
                say!(lang, "{steps}. In all: {}.", "{steps}。综合算式：{}。", equation(expr))
            }
        }
    }
}
