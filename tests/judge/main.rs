//! The judge, traces, hints and positions.

mod coaching;
#[path = "../../benches/checking/texts.rs"]
mod degenerate;
mod hedges;
mod kinds;
mod operators;
mod properties;
mod reference;

use make24::judge::{Judgement, check};
use make24::{Budget, Intermediates, Number, Op, Puzzle, Rules, Use};

/// A puzzle from cards, then perhaps `=target`, `any`, `order`, `school` or `ops:+-`.
fn puzzle(spec: &str) -> Puzzle {
    let (mut cards, mut target, mut rules) = (Vec::<Number>::new(), Number::from(24), Rules::default());
    for word in spec.split(' ') {
        match word {
            "any" => rules.use_cards = Use::Any,
            "order" => rules.keep_order = true,
            "school" => rules.intermediates = Intermediates::NonNegative,
            _ if word.starts_with("ops:") => {
                rules.ops = Op::BASIC.into_iter().filter(|op| word.contains(op.ascii())).collect()
            }
            _ if word.starts_with('=') => target = word[1..].parse().unwrap(),
            _ => cards.push(word.parse().unwrap()),
        }
    }
    Puzzle::new(cards, target, rules).unwrap()
}

fn judge(spec: &str, text: &str) -> Judgement {
    check(&puzzle(spec), text, &Budget::default())
}

/// The words for `puzzle` of the hand in a JSON row.
fn spec_of(cards: &serde_json::Value, target: &serde_json::Value) -> String {
    let cards: Vec<String> = cards.as_array().unwrap().iter().map(|card| card.to_string()).collect();
    format!("{} ={target}", cards.join(" "))
}
