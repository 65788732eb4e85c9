//! Numbers, counts and the sentences that the three views share.

use super::rules::changes;
use super::view::Caption;
use crate::core::{Expr, Number, Puzzle};
use crate::text::operators::{goal, within_bound};
use crate::text::solving::equation;
use crate::text::{Lang, say};

/// Longer runs of digits are shown by their two ends.
const MOST_DIGITS: usize = 15;

pub(super) fn shorten(text: &str) -> String {
    let mut short = String::new();
    for piece in text.split_inclusive(|c: char| !c.is_ascii_digit()) {
        match piece.bytes().take_while(u8::is_ascii_digit).count() {
            0..=MOST_DIGITS => short.push_str(piece),
            digits => short.extend([&piece[..4], "…", &piece[digits - 4..]]),
        }
    }
    short
}

pub(super) fn number(value: &Number) -> String {
    shorten(&value.pretty())
}

pub(super) fn target(puzzle: &Puzzle, lang: Lang) -> String {
    shorten(&goal(&puzzle.choice(), lang))
}

pub(super) fn numbers<'a>(values: impl IntoIterator<Item = &'a Number>) -> String {
    values.into_iter().map(number).collect::<Vec<_>>().join(" ")
}

/// The last step of `expr`, or nothing for a card.
pub(super) fn step(expr: &Expr) -> String {
    expr.last_move().map_or_else(String::new, |step| shorten(&step.pretty()))
}

pub(super) fn choice(lang: Lang, cards: usize) -> String {
    say!(lang, "take {}", "取{}", lang.counted(cards as u64, ["card", "cards"], "张牌"))
}

/// The work count, in the unit that the three methods share.
pub(super) fn work(lang: Lang, steps: u64) -> String {
    say!(lang, "Work: {} computed.", "计算量：共{}。", lang.counted(steps, ["step", "steps"], "次运算"))
}

pub(super) fn stuck(lang: Lang) -> String {
    say!(lang, "no legal step", "无法再算")
}

/// How the rules differ from the classic ones, without which "no solution" would mislead.
fn rules(puzzle: &Puzzle, lang: Lang) -> Option<String> {
    changes(puzzle.rules(), lang).map(|changes| say!(lang, "Rules: {changes}.", "规则：{changes}。"))
}

/// A caption that still lacks its summary and hint.
pub(super) fn caption(
    puzzle: &Puzzle,
    lang: Lang,
    name: &str,
    intro: &str,
    solution: Option<&Expr>,
) -> Caption {
    let (cards, target) = (numbers(puzzle.cards()), target(puzzle, lang));
    Caption {
        lang,
        title: say!(lang, "{name}: {cards} → {target}", "{name}：{cards} → {target}"),
        intro: intro.lines().map(String::from).chain(rules(puzzle, lang)).collect(),
        summary: Vec::new(),
        verdict: match solution {
            Some(solution) => say!(lang, "Solution: {}", "解法：{}", equation(solution)),
            None => {
                say!(lang, "No solution{}.", "无解{}。", within_bound(puzzle.rules().digit_limit(), lang))
            }
        },
        hint: None,
    }
}
