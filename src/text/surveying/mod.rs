//! The answers of `targets` and `census`, in words and as a plot.

mod plot;

pub use plot::plot;
use unicode_width::UnicodeWidthStr;

use super::operators::{bound, goal};
use super::solving::{counted, equation, unfinished, unknown};
use super::{Describe, Lang, grouped, say};
use crate::api::JsonNumber;
use crate::api::surveying::TargetsRow;
use crate::core::Number;
use crate::solve::Distinct;
use crate::survey::{Census, CensusError, TargetCount};

/// A longer fraction says nothing that its percentage does not.
const LONGEST_FRACTION: usize = 24;
/// In 80 columns, this leaves room for a comma and for the indent of a batch.
const LINE_WIDTH: usize = 76;

impl Describe for CensusError {
    fn describe(&self, lang: Lang) -> String {
        match self {
            CensusError::NoHands => {
                say!(lang, "the deck has too few cards for a hand of that size", "牌堆里的牌不够发一手")
            }
            CensusError::TooManyValues(most) => say!(
                lang,
                "a census takes a deck of at most {} different values",
                "统计时，牌堆最多只能有{}种不同的点数",
                grouped(*most as u64, lang)
            ),
            CensusError::TooManyPuzzles(_) => say!(
                lang,
                "there are more than 2^53 puzzles; choose a smaller deck, hand size or range of targets",
                "题目超过2^53道，请缩小牌堆、牌数或目标数的范围"
            ),
            CensusError::TooManySolutions => {
                say!(lang, "there are too many solutions to count in 64 bits", "解法太多，64位整数数不下")
            }
            CensusError::Stopped(stopped) => stopped.describe(lang),
        }
    }
}

/// Only all is 100%, and only none is 0%.
fn percent(share: &Number) -> String {
    match share.to_f64() * 100.0 {
        _ if share.is_zero() => "0%".into(),
        _ if *share == Number::ONE => "100%".into(),
        ..0.01 => "<0.01%".into(),
        99.99.. => ">99.99%".into(),
        hundredths => format!("{hundredths:.2}%"),
    }
}

fn percent_of(part: u64, all: u64) -> String {
    percent(&Number::from(part).checked_div(&all.into()).unwrap_or(Number::ZERO))
}

/// `heading`, then ascending `targets` as `10, 11, 13..15`. A terminal would break its lines within a number.
fn runs(heading: &str, targets: &[JsonNumber], lang: Lang) -> Vec<String> {
    let written = targets.chunk_by(|one, next| &one.0 + &Number::ONE == next.0).flat_map(|run| match run {
        [first, _, .., last] => vec![say!(lang, "{}..{}", "{}～{}", first.0, last.0)],
        _ => run.iter().map(|target| target.0.to_string()).collect(),
    });
    let (mut lines, mut line) = (Vec::new(), heading.to_owned());
    for (place, run) in written.enumerate() {
        if place > 0 {
            line += lang.comma();
        }
        if line.width() + run.width() > LINE_WIDTH {
            lines.push(std::mem::replace(&mut line, "  ".into()).trim_end().to_owned());
        }
        line += &run;
    }
    lines.push(line);
    lines
}

fn reach(row: &TargetsRow, lang: Lang) -> Vec<String> {
    let Some(checked) = row.targets.stretch(0, row.checked_count).filter(|_| row.checked_count > 0) else {
        return Vec::new();
    };
    let (first, last) = (checked.first(), checked.last());
    let (made, all) = (grouped(row.reachable_count, lang), grouped(row.checked_count, lang));
    let only = if row.targets.has_choice() { goal(&row.targets, lang) } else { first.to_string() };
    match (row.reachable_count, row.missing.len()) {
        (1, 0) => vec![say!(lang, "Makes {only}", "能算出{only}")],
        (0, 1) => vec![say!(lang, "Cannot make {only}", "算不出{only}")],
        (_, 0) => {
            vec![say!(lang, "Makes every target from {first} to {last}", "从{first}到{last}的每个数都能算出")]
        }
        (0, _) => {
            vec![say!(lang, "Makes no target from {first} to {last}", "从{first}到{last}的数一个也算不出")]
        }
        _ => {
            let made = say!(
                lang,
                "Makes {made} of the {all} targets from {first} to {last}",
                "从{first}到{last}共{all}个数，能算出{made}个"
            );
            [vec![made], runs(lang.pick("Missing: ", "算不出的数："), &row.missing, lang)].concat()
        }
    }
}

/// The lines that tell a person what `row` says. The range is left out unless `with_range`.
pub fn targets_lines(row: &TargetsRow, with_range: bool, lang: Lang) -> Vec<String> {
    let mut lines: Vec<String> =
        row.solutions.iter().flatten().map(|made| equation(&made.solution)).collect();
    if with_range {
        lines.extend(reach(row, lang));
    }
    if let Some(Some(target)) = row.first_missing {
        lines.push(say!(lang, "First target out of reach: {target}", "第一个算不出的正整数：{target}"));
    }
    if !row.missing.is_empty() && with_range || matches!(row.first_missing, Some(Some(_))) {
        lines.extend(bound(row.max_digits, lang));
    }
    if let Some(stopped) = row.stopped {
        let (next, cause) = (row.targets.at(row.checked_count), stopped.describe(lang));
        lines.push(if lines.is_empty() {
            unknown(stopped, lang)
        } else if row.checked_count < row.targets.count() {
            say!(lang, "Unknown from {next} on: {cause}", "从{next}起未知：{cause}")
        } else {
            unfinished(stopped, lang)
        });
    }
    lines
}

/// The lines that tell a person the totals of a census, whose solutions were counted as `distinct`, if at all.
pub fn census_lines(census: &Census, distinct: Distinct, lang: Lang) -> Vec<String> {
    let (hands, targets) = (census.hand_count, &census.targets);
    let count = |count| grouped(count, lang);
    let of_hands = |some| say!(lang, "{} ({})", "{}组（{}）", count(some), percent_of(some, hands));
    let mut lines = vec![say!(lang, "Hands: {}", "不同的牌组：{}组", count(hands))];
    if targets.count() == 1 {
        let target = if targets.has_choice() { goal(targets, lang) } else { targets.to_string() };
        let solvable = of_hands(census.solvable_count);
        lines.push(say!(lang, "Hands that make {target}: {solvable}", "能算出{target}的：{solvable}"));
    } else {
        let (first, last, all) = (targets.first(), targets.last(), census.puzzle_count);
        let (solvable, share) = (count(census.solvable_count), percent_of(census.solvable_count, all));
        lines.extend([
            say!(
                lang,
                "Puzzles, with targets {first} to {last}: {}",
                "题目（目标数从{first}到{last}）：{}道",
                count(all)
            ),
            say!(lang, "Solvable: {solvable} ({share})", "有解的：{solvable}道（{share}）"),
        ]);
    }
    if let Some(solutions) = census.solution_count {
        let solutions = counted(solutions, distinct, lang);
        lines.push(say!(lang, "In all: {solutions}", "合计：{solutions}"));
    }
    if let Some(chance) = &census.solvable_chance {
        let (share, exact) = (percent(chance), chance.to_string());
        let is_telling = !chance.is_integer() && exact.len() <= LONGEST_FRACTION;
        let exact = if is_telling { say!(lang, " ({exact})", "（{exact}）") } else { String::new() };
        lines.push(say!(
            lang,
            "Chance that a real deal is solvable: {share}{exact}",
            "随机发牌有解的概率：{share}{exact}"
        ));
    }
    if targets.count() > 1 {
        let made = |TargetCount { target, solvable_count: some }| {
            let (share, some) = (percent_of(some, hands), lang.counted(some, ["hand", "hands"], "组"));
            say!(lang, "{target}, made by {some} ({share})", "{target}，有{some}能算出（{share}）")
        };
        lines.extend([
            say!(lang, "Easiest target: {}", "最容易的目标数：{}", made(census.easiest())),
            say!(lang, "Hardest target: {}", "最难的目标数：{}", made(census.hardest())),
            say!(
                lang,
                "Hands that make every target: {}",
                "每个目标数都能算出的：{}",
                of_hands(census.perfect_hand_count)
            ),
        ]);
    }
    lines.extend(bound(census.max_digits, lang));
    lines
}
