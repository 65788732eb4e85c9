//! The title and the rule.

use super::maths;
use crate::core::{Ops, Rules, Use};
use crate::text::explain::rules::{changes, signs};
use crate::text::operators::{extras, goal};
use crate::text::{Lang, is_hidden, say};
use crate::worksheet::{Layout, Request, Sheets};

/// Two or three lines of a small heading, in the width of a Latin letter.
const WIDEST_TITLE: usize = 120;

/// Chinese and emoji count double. That is close enough, and spares the web page Unicode's tables.
fn letter_width(letter: char) -> usize {
    if letter < '\u{2e80}' { 1 } else { 2 }
}

pub(super) fn width(text: &str) -> usize {
    text.chars().map(letter_width).sum()
}

/// `text` on one line and short enough for a heading. Doing this twice changes nothing more.
fn heading(text: &str) -> String {
    // Emoji and some scripts are spelt with the two joiners.
    let is_joiner = |letter| matches!(letter, '\u{200c}' | '\u{200d}');
    let is_gap = |letter: char| letter.is_whitespace() || is_hidden(letter) && !is_joiner(letter);
    let mut text = text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let mut used = width(&text);
    if used > WIDEST_TITLE {
        while used >= WIDEST_TITLE {
            used -= text.pop().map_or(used, letter_width);
        }
        text.push('…');
    }
    text
}

/// The target, if every question has the same one and it is short enough for a sentence.
fn sole_target(request: &Request<'_>) -> Option<String> {
    let goal = maths::goal(request.goal.as_ref()?.choices());
    Some(goal).filter(|goal| goal.len() <= 12)
}

/// What the rule says to make.
fn aim(request: &Request<'_>, lang: Lang) -> String {
    if request.layout == Layout::Targets {
        return say!(lang, "each target", "每个目标数");
    }
    match &request.goal {
        Some(targets) if sole_target(request).is_some() => goal(targets, lang),
        _ => say!(lang, "the target", "目标数"),
    }
}

/// The user's title, as it is printed.
pub(super) fn own_title(request: &Request<'_>) -> Option<String> {
    request.options.title.as_deref().map(heading).filter(|title| !title.is_empty())
}

pub(super) fn title(sheets: &Sheets<'_>, lang: Lang) -> String {
    let request = &sheets.request;
    let (first, last) = (request.game.targets.first().pretty(), request.game.targets.last().pretty());
    own_title(request).unwrap_or_else(|| match sole_target(request) {
        Some(target) if target.parse::<u64>().is_ok() => {
            say!(lang, "Make {target}", "巧算{target}点")
        }
        // Cards are never worth a negative or fractional number of 点.
        Some(target) => say!(lang, "Make {target}", "巧算{target}"),
        None if request.layout == Layout::Targets && first.len() + last.len() <= 12 => {
            say!(lang, "Make {first} to {last}", "巧算{first}到{last}")
        }
        None => say!(lang, "Make the target", "巧算目标数"),
    })
}

/// The task under the rules in force.
pub(super) fn rule(request: &Request<'_>, lang: Lang) -> String {
    let rules = request.game.rules;
    let basic = rules.ops.and(Ops::BASIC);
    let signs = signs(if basic.iter().next().is_some() { basic } else { rules.ops });
    let tools = if rules.brackets {
        say!(lang, "{signs} and brackets", "{signs} 和括号")
    } else {
        say!(lang, "{signs} and no brackets", "{signs}（不加括号）")
    };
    let target = aim(request, lang);
    let task = match (request.layout, rules.use_cards) {
        (Layout::Operators, _) => say!(
            lang,
            "Write one of {signs} in each circle to make the equation true",
            "在圆圈里填上运算符号（{signs}），使等式成立"
        ),
        (_, Use::All) => say!(
            lang,
            "Make {target} with {tools}, using each number exactly once",
            "用 {tools}算出{target}，每个数都要用，且只能用一次"
        ),
        (_, Use::Any) => say!(
            lang,
            "Make {target} with {tools}, using each number at most once",
            "用 {tools}算出{target}，每个数最多用一次，可以不用完"
        ),
    };
    let keep_order = rules.keep_order && request.layout != Layout::Operators;
    let unsaid = Rules { ops: Ops::BASIC, use_cards: Use::All, keep_order, brackets: true, ..rules };
    let rule = match changes(&unsaid, lang) {
        Some(changes) => say!(lang, "{task}; {changes}.", "{task}；{changes}。"),
        None => say!(lang, "{task}.", "{task}。"),
    };
    let extras = extras(rules.ops, false, lang).join(lang.comma());
    match request.layout {
        _ if extras.is_empty() => rule,
        Layout::Operators => {
            say!(lang, "{rule} An equation may have {extras}.", "{rule}等式里可能有{extras}。")
        }
        _ => say!(lang, "{rule} You may also use {extras}.", "{rule}还可以用{extras}。"),
    }
}

/// That there are fractions, or hands with no solution.
pub(super) fn warnings(sheets: &Sheets<'_>, lang: Lang) -> Vec<&'static str> {
    let mut warnings = Vec::new();
    if sheets.may_need_fractions() {
        warnings.push(lang.pick("You may need fractions.", "有的题可能要用到分数。"));
    }
    if sheets.has_unsolvable() && sheets.request.layout == Layout::Targets {
        warnings.push(lang.pick(
            "Not every target can be made: if one cannot, answer “no solution”.",
            "有的目标数算不出来，请回答“无解”。",
        ));
    } else if sheets.has_unsolvable() {
        warnings.push(lang.pick(
            "Not every hand can be solved: if one cannot, answer “no solution”.",
            "有的题算不出来，请回答“无解”。",
        ));
    }
    warnings
}
