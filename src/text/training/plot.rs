//! Accuracy by step, by level or by any group, as an SVG.

use askama::Template;

use crate::text::printable;

const WIDTH: f64 = 880.0;
const HEIGHT: f64 = 480.0;
const LEFT: f64 = 76.0;
const RIGHT: f64 = WIDTH - 44.0;
const TOP: f64 = 96.0;
const BOTTOM: f64 = HEIGHT - 56.0;
/// The room between the frame and the first or the last point of a line.
const INSET: f64 = 28.0;
/// With no more points than this, each says its accuracy.
const MOST_LABELLED: usize = 13;
/// About the width of a letter of a label.
const LETTER: f64 = 7.5;
const LONGEST_NAME: usize = 24;

/// A group, its accuracy, and the ends of the interval of that.
pub type Measured = (String, f64, f64, f64);

struct Point {
    x: f64,
    y: f64,
    low: f64,
    high: f64,
    name: String,
    /// Whether there is room for its name under the axis.
    is_named: bool,
    accuracy: String,
}

#[derive(Template)]
#[template(path = "accuracy.svg")]
struct Plot {
    axis: String,
    summary: String,
    grid: Vec<(f64, String)>,
    points: Vec<Point>,
    /// Whether the groups are numbers, such as steps, which a line joins.
    is_line: bool,
}

/// To a tenth, which keeps the file short.
fn rounded(place: f64) -> f64 {
    libm::round(place * 10.0) / 10.0
}

fn shortened(words: &str, most: usize) -> String {
    let words = printable(words).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    words.char_indices().nth(most).map_or_else(|| words.clone(), |(at, _)| format!("{}…", &words[..at]))
}

/// Where the groups stand along a line, if they are rising numbers.
fn places_on_a_line(groups: &[Measured]) -> Option<Vec<f64>> {
    let numbers: Vec<f64> = groups.iter().map(|(name, ..)| name.parse().ok()).collect::<Option<_>>()?;
    let (first, span) = (*numbers.first()?, numbers.last()? - numbers.first()?);
    let place = |number: &f64| LEFT + INSET + (RIGHT - LEFT - 2.0 * INSET) * (number - first) / span;
    (numbers.is_sorted() && span > 0.0 && span.is_finite()).then(|| numbers.iter().map(place).collect())
}

/// The accuracy of each of `groups`, which `axis` names, under the line `summary`. It is in English, as audits are.
pub fn accuracy_plot(axis: &str, summary: &str, groups: &[Measured]) -> String {
    let highest = groups.iter().fold(0.0, |highest: f64, group| highest.max(group.3));
    let ceiling =
        [5, 10, 25, 50].into_iter().find(|&percent| f64::from(percent) >= 100.0 * highest).unwrap_or(100);
    let y = |share: f64| rounded(BOTTOM - (BOTTOM - TOP) * 100.0 * share / f64::from(ceiling));
    let line = |step: i32| (y(f64::from(step * ceiling) / 500.0), format!("{}%", step * ceiling / 5));
    let on_a_line = places_on_a_line(groups);
    let (mut points, mut named_up_to) = (Vec::new(), 0.0);
    for (at, (name, accuracy, low, high)) in groups.iter().enumerate() {
        let evenly = LEFT + (RIGHT - LEFT) * (at as f64 + 0.5) / groups.len() as f64;
        let x = rounded(on_a_line.as_ref().map_or(evenly, |places| places[at]));
        let name = shortened(name, LONGEST_NAME);
        let half = LETTER * (unicode_width::UnicodeWidthStr::width(&*name) + 2) as f64 / 2.0;
        let is_named = x - half >= named_up_to || at == 0;
        if is_named {
            named_up_to = x + half;
        }
        let shown = format!("{:.1}%", 100.0 * accuracy);
        points.push(Point {
            x,
            y: y(*accuracy),
            low: y(*low),
            high: y(*high),
            name,
            is_named,
            accuracy: shown,
        });
    }
    let (axis, summary) = (shortened(axis, 2 * LONGEST_NAME), summary.to_owned());
    Plot { axis, summary, grid: (0..=5).map(line).collect(), points, is_line: on_a_line.is_some() }
        .to_string()
}
