//! The textbook methods at work, in every format.

mod json;
mod limits;
mod views;

use make24::explain::{ExplainOptions, Format, explain};
use make24::{Budget, Intermediates, Lang, Method, Number, Op, Puzzle, Rules, Use};

const METHODS: [Method; 3] = [Method::Tree, Method::Merge, Method::Subset];
const FORMATS: [Format; 4] = [Format::Text, Format::Json, Format::Dot, Format::Svg];

fn puzzle(cards: &str, rules: Rules) -> Puzzle {
    Puzzle::new(cards.split(' ').map(|card| card.parse::<Number>().unwrap()), 24, rules).unwrap()
}

fn classic(cards: &str) -> Puzzle {
    puzzle(cards, Rules::default())
}

fn rules(change: impl FnOnce(&mut Rules)) -> Rules {
    let mut rules = Rules::default();
    change(&mut rules);
    rules
}

fn integers() -> Rules {
    rules(|rules| rules.intermediates = Intermediates::Integers)
}

fn options(method: Method, format: Format) -> ExplainOptions {
    let mut options = ExplainOptions::default();
    (options.method, options.format) = (method, format);
    options
}

fn scoped(method: Method, format: Format, depth: Option<usize>, winning: bool) -> ExplainOptions {
    let mut options = options(method, format);
    (options.depth, options.winning) = (depth, winning);
    options
}

fn show(puzzle: &Puzzle, options: ExplainOptions, lang: Lang) -> String {
    explain(puzzle, &options, lang, &Budget::default()).unwrap().output
}

/// Hands of every shape that a view has to cope with.
fn awkward_puzzles() -> Vec<Puzzle> {
    let any = rules(|rules| rules.use_cards = Use::Any);
    let long = "9".repeat(100);
    let hands = [
        "24",
        "7",
        "4 6",
        "0 0",
        "2 3 4",
        "1 1 1 1",
        "24 1 1 1",
        "-1/2 0 -48 5",
        &format!("{long} {long} 3 8"),
    ];
    let mut puzzles = Vec::from(hands.map(classic));
    puzzles.extend(["24", "5 24", "3 8 5 7", "1 1 1"].map(|cards| puzzle(cards, any)));
    puzzles.push(puzzle("1 2 3 4 5", rules(|rules| rules.keep_order = true)));
    puzzles.push(puzzle(
        "3 5 7",
        rules(|rules| (*rules, rules.ops) = (integers(), [Op::Div].into_iter().collect())),
    ));
    puzzles
}
