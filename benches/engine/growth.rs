//! How the time to prove "no solution" grows with the cards, for us and for the peers.

use std::fmt::Write;
use std::ops::RangeInclusive;

use make24::Puzzle;

use crate::jobs::{FIRST_MISSING, Job, Peer, classic, unsolvable};
use crate::{peer, run, shown};

const CARDS: RangeInclusive<i64> = 4..=12;
/// A peer that takes this long would take many minutes for one card more.
const SLOWEST_PEER: f64 = 5.0;
const COLOURS: [&str; 4] = ["#14624b", "#46627f", "#b3541e", "#7d4a94"];

/// The cards 1..n, and the first target that they cannot make.
fn puzzle(cards: i64) -> Puzzle {
    classic(1..=cards, FIRST_MISSING[cards as usize - 1])
}

fn name(cards: i64) -> String {
    format!("slow growth, {cards} cards")
}

pub fn all() -> impl Iterator<Item = Job> {
    CARDS.map(|cards| unsolvable(&name(cards), puzzle(cards), false))
}

/// The best of a few runs for each number of cards, until one takes more than `slowest`.
fn series(slowest: f64, time: impl Fn(i64) -> Option<f64>) -> Vec<f64> {
    let mut times: Vec<f64> = Vec::new();
    for cards in CARDS {
        let is_due = times.last().is_none_or(|&last| last < slowest);
        let Some(first) = is_due.then(|| time(cards)).flatten() else { break };
        times.push((0..if first < 1.0 { 5 } else { 0 }).filter_map(|_| time(cards)).fold(first, f64::min));
    }
    times
}

fn ours(cards: i64) -> Option<f64> {
    let run = run(&name(cards), 1);
    eprintln!("{cards} cards: {}, {:.0} MB", shown(run.work), run.megabytes);
    Some(run.work)
}

pub fn plot() -> String {
    let solver = |program| series(SLOWEST_PEER, |cards| peer::solver_seconds(program, &[puzzle(cards)], 0));
    let lines = [
        ("make24", series(f64::INFINITY, ours)),
        ("yardstick", series(SLOWEST_PEER, |cards| peer::seconds(&Peer::Yardstick(puzzle(cards))))),
        ("Find24", solver("find24")),
        ("inrust", solver("inrust-first")),
    ];
    let (x, y) = (|place: usize| 80 + 66 * place, |seconds: f64| 156.0 - 40.0 * seconds.log10());
    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="690" height="450" font-family="sans-serif" font-size="13">
<title>The time to prove that a hand has no solution, by the number of cards</title>
<path d="M0 0H690V450H0z" fill="#fff"/><text x="344" y="440" text-anchor="middle">Cards</text>
"##,
    );
    for (label, seconds) in [("1 µs", 1e-6), ("1 ms", 1e-3), ("1 s", 1.0), ("1,000 s", 1e3)] {
        let y = y(seconds);
        _ = writeln!(svg, r##"<path d="M70 {y:.0}H620" stroke="#ddd"/>"##);
        _ = writeln!(svg, r#"<text x="62" y="{y:.0}" dy="4" text-anchor="end">{label}</text>"#);
    }
    for (place, cards) in CARDS.enumerate() {
        _ = writeln!(svg, r#"<text x="{}" y="418" text-anchor="middle">{cards}</text>"#, x(place));
    }
    for (row, ((name, times), colour)) in lines.iter().zip(COLOURS).enumerate() {
        eprintln!("{name}: {}", Vec::from_iter(times.iter().copied().map(shown)).join(", "));
        let points = times.iter().enumerate().map(|(place, &time)| format!("{},{:.1}", x(place), y(time)));
        let (points, y) = (Vec::from_iter(points).join(" "), 300 + 20 * row);
        _ = writeln!(
            svg,
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2.5"/>"#
        );
        _ = writeln!(svg, r#"<text x="520" y="{y}" fill="{colour}" font-weight="bold">— {name}</text>"#);
    }
    svg + "</svg>\n"
}
