//! Solvability by target as an SVG, of much the same size for one target or millions.

use super::{grouped, percent_of};
use crate::core::{Game, Number, Targets};
use crate::survey::Census;
use crate::syntax::GameFlags;
use crate::text::{Lang, escape_markup, say};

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

const INK: &str = "#1f2328";
const MUTED: &str = "#57606a";
const GRID: &str = "#d8dee4";
const BAR: &str = "#1f6feb";
const SPREAD: &str = "#b6d4fb";

fn text(x: f64, y: f64, anchor: &str, colour: &str, words: &str) -> String {
    let mut shown: String = words.chars().take(LONGEST_TEXT).collect();
    shown.extend((shown.len() < words.len()).then_some('…'));
    let shown = escape_markup(&shown);
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" fill="{colour}">{shown}</text>"#)
}

fn rule(path: &str, colour: &str) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{colour}"/>"#)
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

    fn grid(&self) -> Vec<String> {
        let places = (5.0 / self.ceiling).log10().ceil().max(0.0) as usize;
        let line = |fifths: u8| {
            let height = f64::from(fifths) / 5.0;
            let (y, label) =
                (BOTTOM - (BOTTOM - TOP) * height, format!("{:.places$}%", self.ceiling * height));
            rule(&format!("M{LEFT} {y:.1}H{RIGHT}"), GRID) + &text(LEFT - 8.0, y + 4.0, "end", MUTED, &label)
        };
        (0..=5).map(line).collect()
    }

    /// Round targets, as many as have room.
    fn ticks(&self) -> Vec<String> {
        let targets = &self.census.targets;
        let letters = targets.first().to_string().len().max(targets.last().to_string().len());
        let room = ((RIGHT - LEFT) as usize / (8 * letters + 24)).max(2) as u64;
        let step = round_numbers().find(|&step| targets.count().div_ceil(step) <= room).unwrap_or(u64::MAX);
        let offset = targets.first().to_i64().map_or(0, |first| (-i128::from(first)).rem_euclid(step.into()));
        let tick = |index: u64| {
            let (x, label) = (self.x(index as f64 + 0.5), Number::pretty(&targets.at(index)).to_string());
            // A long label at either end stays on the paper.
            let half = (4 * label.len().min(LONGEST_TEXT)) as f64;
            let centre = x.max(half).min(WIDTH - half);
            rule(&format!("M{x:.1} {BOTTOM}v5"), MUTED)
                + &text(centre, BOTTOM + 20.0, "middle", MUTED, &label)
        };
        let indices = std::iter::successors(Some(offset as u64), |index| index.checked_add(step));
        indices.take_while(|&index| index < targets.count()).map(tick).collect()
    }

    fn bars(&self) -> Vec<String> {
        let counts = &self.census.solvable_by_target;
        let width = ((self.x(1.0) - LEFT) * 0.8).min(WIDEST_BAR);
        let (mut path, mut labels) = (String::new(), String::new());
        for (index, &hands) in counts.iter().enumerate() {
            let (x, y) = (self.x(index as f64 + 0.5), self.y(hands as f64));
            path += &format!("M{x:.1} {BOTTOM}V{y:.1}");
            if counts.len() <= MOST_LABELLED {
                labels += &text(x, y - 6.0, "middle", INK, &percent_of(hands, self.census.hand_count));
            }
        }
        vec![format!(r#"<path d="{path}" stroke="{BAR}" stroke-width="{width:.2}"/>"#), labels]
    }

    /// A line through the mean of each `span` targets, over a band from their lowest to their highest.
    fn band(&self, span: usize) -> Vec<String> {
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
        lower.reverse();
        let (upper, lower, means) = (upper.join(" "), lower.join(" "), means.join(" "));
        vec![
            format!(r#"<polygon points="{upper} {lower}" fill="{SPREAD}"/>"#),
            format!(
                r#"<polyline points="{means}" fill="none" stroke="{BAR}" stroke-width="1.5" stroke-linejoin="round"/>"#
            ),
        ]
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
    let (hands, puzzles) = (grouped(census.hand_count, lang), census.puzzle_count);
    let (share, noun) =
        (percent_of(census.solvable_count, puzzles), if hands == "1" { "hand" } else { "hands" });
    let mut summary = say!(
        lang,
        "{hands} {noun}; {share} of the puzzles are solvable.",
        "共{hands}组牌，{share}的题目有解。"
    );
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
    let mut parts = vec![
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{HEIGHT}\" \
             viewBox=\"0 0 {WIDTH} {HEIGHT}\" xml:lang=\"{}\" role=\"img\" font-size=\"13\" \
             font-family=\"Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif\">",
            lang.pick("en", "zh-Hans")
        ),
        format!("<title>{title}</title><desc>{}</desc>", escape_markup(&summary)),
        format!(r##"<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>"##),
        format!(r#"<g font-size="20" font-weight="bold">{}</g>"#, text(24.0, 38.0, "start", INK, title)),
        text(24.0, 62.0, "start", INK, &summary),
        text(24.0, 82.0, "start", MUTED, command.trim_end()),
    ];
    parts.extend(scales.grid());
    parts.extend(if span > 1 { scales.band(span) } else { scales.bars() });
    parts.extend(scales.ticks());
    let axis = match cropped {
        Some(_) => say!(
            lang,
            "Target (no hand makes any in the rest of the range)",
            "目标数（范围内其余的数都算不出）"
        ),
        None => say!(lang, "Target", "目标数"),
    };
    parts.push(text(LEFT.midpoint(RIGHT), HEIGHT - 14.0, "middle", INK, &axis));
    parts.join("\n") + "\n</svg>\n"
}
