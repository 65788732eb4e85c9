//! Puzzles, games and solutions, as the page draws them.

use make24::api::{Choice, read_hand};
use make24::{Expr, Game, Number, Op, Puzzle, Rules, Step, difficulty};
use serde::Serialize;

use crate::request::Request;
use crate::{Reply, reply};

/// The page has a button or a row for each target of a range.
const MOST_TARGETS: usize = 1000;
/// The cards that a keypad may have.
const KEYS: std::ops::RangeInclusive<i64> = -13..=100;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Rules"))]
struct ShownRules {
    #[cfg_attr(test, ts(type = "Array<OpName>"))]
    ops: Vec<&'static str>,
    intermediates: &'static str,
    #[serde(rename = "use")]
    use_cards: &'static str,
    /// Whether the difficulty model covers these rules.
    has_levels: bool,
}

impl ShownRules {
    fn new(rules: &Rules, request: &Request) -> ShownRules {
        let trivial = Puzzle::new([1], 1, *rules);
        ShownRules {
            ops: rules.ops.iter().map(Op::name).collect(),
            intermediates: rules.intermediates.name(),
            use_cards: rules.use_cards.name(),
            has_levels: trivial.is_ok_and(|puzzle| difficulty::rate(&puzzle, &request.budget()).is_ok()),
        }
    }
}

/// A choice of targets as people write it: `24`, `±24` or `24, 36`.
fn written(targets: &[&Number]) -> String {
    match *targets {
        [first, second] if *first == -second => format!("±{}", first.abs()),
        _ => targets.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "),
    }
}

/// A puzzle, with what the page must know of its rules to draw it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Puzzle"))]
pub(crate) struct Shown<'a> {
    cards: &'a [Number],
    /// Every value that wins.
    targets: Vec<&'a Number>,
    /// The same, to show.
    target: String,
    rules: ShownRules,
}

impl<'a> Shown<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, request: &Request) -> Shown<'a> {
        let (targets, rules) = (Vec::from_iter(puzzle.targets()), ShownRules::new(puzzle.rules(), request));
        Shown { cards: puzzle.cards(), target: written(&targets), targets, rules }
    }
}

pub(crate) fn read(request: &Request) -> Reply {
    reply(&Shown::new(&request.puzzle()?, request))
}

/// What some flags come to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Game"))]
pub(crate) struct ShownGame {
    rules: ShownRules,
    /// Null if there is a range of them.
    target: Option<String>,
    /// The targets of a range, or as many of them as the page shows.
    range: Vec<Number>,
    /// The target that `text` names, as `2 5 6 6 = 17` does.
    typed_target: Option<String>,
    /// The small cards of the deck, each as often as one hand can hold it.
    deck: Vec<i64>,
}

pub(crate) fn range_of(game: &Game) -> Vec<Number> {
    let offsets = (0..game.targets.count()).take(MOST_TARGETS);
    offsets.map(|offset| game.targets.first() + &Number::from(offset)).collect()
}

pub(crate) fn game(request: &Request) -> Reply {
    let game = request.game()?;
    let typed = request.text.as_deref().and_then(|text| read_hand(text, &game).ok()?.target);
    let copies = |value| (game.deck.copies_of(value) as usize).min(*game.size.end());
    reply(&ShownGame {
        rules: ShownRules::new(&game.rules, request),
        target: (game.targets.count() == 1).then(|| written(&Vec::from_iter(game.targets.choices()))),
        range: range_of(&game),
        typed_target: typed.map(|targets| written(&Vec::from_iter(targets.choices()))),
        deck: KEYS.flat_map(|value| std::iter::repeat_n(value, copies(value))).collect(),
    })
}

/// An expression in school signs, with its steps.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Worked {
    expression: String,
    value: Number,
    steps: Vec<String>,
}

impl Worked {
    pub(crate) fn new(expr: &Expr) -> Worked {
        let steps = expr.steps().iter().map(Step::pretty).collect();
        Worked { expression: expr.pretty(), value: expr.value().clone(), steps }
    }
}
