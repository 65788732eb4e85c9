//! Solvability by target as an SVG, of much the same size for one target or millions.

use askama::Template;

use super::percent_of;
use crate::core::{Game, Number, Targets};
use crate::survey::Census;
use crate::syntax::GameFlags;
use crate::text::{Lang, grouped, say};

const WIDTH: f64 = 880.0;
const HEIGHT: f64 = 480.0;
const LEFT: f64 = 76.0;
const RIGHT: f64 = WIDTH - 44.0;
const TOP: f64 = 112.0;
const BOTTOM: f64 = HEIGHT - 56.0;
/// With more targets than this, neighbours share a column.
const MOST_COLUMNS: usize = 300;
/// With no more columns than this, each says its share.
const MOST_LABELLED: usize = 13;
const WIDEST_BAR: f64 = 72.0;
/// The most letters of flags, or of a target, that the plot has room for.
const LONGEST_TEXT: usize = 110;

#[derive(Template)]
#[template(path = "census.svg")]
struct Plot<'a> {
    lang: Lang,
    title: &'a str,
    summary: String,
    command: &'a str,
    axis: &'a str,
    scales: Scales<'a>,
    /// How many targets share a column.
    span: usize,
}

fn shortened(words: &str) -> String {
    let mut shown: String = words.chars().take(LONGEST_TEXT).collect();
    shown.extend((shown.len() < words.len()).then_some('…'));
    shown
}

/// 1, 2, 5, 10, 20, 50, …
fn round_numbers() -> impl Iterator<Item = u64> {
    (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)))
}

/// Where things fall in the frame.
struct Scales<'a> {
    census: &'a Census,
    /// The percentage at the top of the frame.
    ceiling: f64,
}

impl Scales<'_> {
    fn new(census: &Census) -> Scales<'_> {
        let highest = census.easiest().solvable_count as f64 * 100.0 / census.hand_count as f64;
        let lower = round_numbers().map(|divisor| 100.0 / divisor as f64);
        let ceiling = lower.take_while(|&ceiling| ceiling >= highest && highest > 0.0).last();
        Scales { census, ceiling: ceiling.unwrap_or(100.0) }
    }

    /// The left edge of the target at `index`.
    fn x(&self, index: f64) -> f64 {
        LEFT + (RIGHT - LEFT) * index / self.census.targets.count() as f64
    }

    fn y(&self, hands: f64) -> f64 {
        BOTTOM - (BOTTOM - TOP) * hands * 100.0 / self.census.hand_count as f64 / self.ceiling
    }

    /// The height and the label of each line.
    fn grid(&self) -> Vec<(f64, String)> {
        let places = (5.0 / self.ceiling).log10().ceil().max(0.0) as usize;
        let line = |fifths: u8| {
            let height = f64::from(fifths) / 5.0;
            (BOTTOM - (BOTTOM - TOP) * height, format!("{:.places$}%", self.ceiling * height))
        };
        (0..=5).map(line).collect()
    }

    /// Round targets, as many as have room: the place of each, that of its label, and the label.
    fn ticks(&self) -> Vec<(f64, f64, String)> {
        let targets = &self.census.targets;
        let letters = targets.first().to_string().len().max(targets.last().to_string().len());
        let room = ((RIGHT - LEFT) as usize / (8 * letters + 24)).max(2) as u64;
        let step = round_numbers().find(|&step| targets.count().div_ceil(step) <= room).unwrap_or(u64::MAX);
        let offset = targets.first().to_i64().map_or(0, |first| (-i128::from(first)).rem_euclid(step.into()));
        let tick = |index: u64| {
            let (x, label) = (self.x(index as f64 + 0.5), Number::pretty(&targets.at(index)).to_string());
            // A long label at either end stays on the paper.
            let half = (4 * label.len().min(LONGEST_TEXT)) as f64;
            (x, x.max(half).min(WIDTH - half), label)
        };
        let indices = std::iter::successors(Some(offset as u64), |index| index.checked_add(step));
        indices.take_while(|&index| index < targets.count()).map(tick).collect()
    }

    fn bar_width(&self) -> f64 {
        ((self.x(1.0) - LEFT) * 0.8).min(WIDEST_BAR)
    }

    /// The middle, the top and the share of each bar.
    fn bars(&self) -> Vec<(f64, f64, String)> {
        let bar = |(index, &hands): (usize, &u64)| {
            (self.x(index as f64 + 0.5), self.y(hands as f64), percent_of(hands, self.census.hand_count))
        };
        self.census.solvable_by_target.iter().enumerate().map(bar).collect()
    }

    /// The points of a band from the lowest to the highest of each `span` targets, and of a line through their means.
    fn band(&self, span: usize) -> (String, String) {
        let (mut upper, mut lower, mut means) = (Vec::new(), Vec::new(), Vec::new());
        for (column, counts) in self.census.solvable_by_target.chunks(span).enumerate() {
            let [left, right] = [0, counts.len()].map(|past| self.x((column * span + past) as f64));
            let edge = |hands: Option<&u64>| self.y(hands.copied().unwrap_or(0) as f64);
            let (top, bottom) = (edge(counts.iter().max()), edge(counts.iter().min()));
            upper.push(format!("{left:.1},{top:.1} {right:.1},{top:.1}"));
            lower.push(format!("{right:.1},{bottom:.1} {left:.1},{bottom:.1}"));
            let mean = counts.iter().sum::<u64>() as f64 / counts.len() as f64;
            means.push(format!("{:.1},{:.1}", left.midpoint(right), self.y(mean)));
        }
        upper.extend(lower.into_iter().rev());
        (upper.join(" "), means.join(" "))
    }
}

/// `census` without the targets at either end that no hand makes, if those would crowd out the rest.
fn cropped(census: &Census) -> Option<Census> {
    let counts = &census.solvable_by_target;
    let (first, last) =
        (counts.iter().position(|&hands| hands > 0)?, counts.iter().rposition(|&hands| hands > 0)?);
    let kept = &counts[first..=last];
    (counts.len() > MOST_COLUMNS && 2 * kept.len() < counts.len()).then(|| Census {
        targets: Targets::starting_at(census.targets.at(first as u64), kept.len() as u64),
        solvable_by_target: kept.to_vec(),
        solvable_chance: None,
        ..*census
    })
}

/// An SVG document that shows, for each target, the share of the hands of `game` that make it.
pub fn plot(census: &Census, game: &Game, lang: Lang) -> String {
    let title = lang.pick("Share of hands that make each target", "能算出各目标数的牌组占比");
    let hands = lang.counted(census.hand_count, ["hand", "hands"], "组牌");
    let share = percent_of(census.solvable_count, census.puzzle_count);
    let mut summary =
        say!(lang, "{hands}; {share} of the puzzles are solvable.", "共{hands}，{share}的题目有解。");
    let cropped = cropped(census);
    let census = cropped.as_ref().unwrap_or(census);
    let (scales, span) = (Scales::new(census), census.solvable_by_target.len().div_ceil(MOST_COLUMNS));
    if span > 1 {
        summary += &say!(
            lang,
            " Line: the mean of each {} targets. Band: their range.",
            "折线是每{}个目标数的平均值，色带是它们的最低值到最高值。",
            grouped(span as u64, lang)
        );
    }
    let command = format!("make24 census {}", GameFlags::of(game).arguments().join(" "));
    let axis = match cropped {
        Some(_) => lang
            .pick("Target (no hand makes any in the rest of the range)", "目标数（范围内其余的数都算不出）"),
        None => lang.pick("Target", "目标数"),
    };
    Plot { lang, title, summary, command: command.trim_end(), axis, scales, span }.to_string()
}
