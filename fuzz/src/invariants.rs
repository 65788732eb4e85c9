//! Assertions that several targets share.

use std::ops::Range;

use make24::{Describe, Expr, Lang, Number, Puzzle, Use};

/// Whether `used` are cards of the puzzle, as many and in such an order as its rules ask.
pub(crate) fn are_right_cards(puzzle: &Puzzle, mut used: Vec<Number>) -> bool {
    let mut hand = puzzle.cards().to_vec();
    if !puzzle.rules().keep_order {
        used.sort();
        hand.sort();
    }
    let mut unused = hand.iter();
    used.iter().all(|card| unused.any(|held| held == card))
        && (puzzle.rules().use_cards == Use::Any || used.len() == hand.len())
}

/// `expr` is made from the puzzle's cards by steps that its rules allow.
pub(crate) fn assert_legal(puzzle: &Puzzle, expr: &Expr) {
    assert!(are_right_cards(puzzle, expr.cards()), "{expr} for {puzzle:?}");
    for step in expr.steps() {
        let result = puzzle.rules().apply(step.op, &step.left, &step.right);
        assert_eq!(result, Ok(step.result), "{expr} for {puzzle:?}");
    }
}

/// `span` is a part of `text`, with whole characters.
pub(crate) fn assert_within(text: &str, span: &Range<usize>) {
    assert!(text.get(span.clone()).is_some(), "{span:?} of {text:?}");
}

/// There are words for it in each language, and nothing in them that a terminal would obey.
pub(crate) fn assert_describable(outcome: &impl Describe) {
    for words in [Lang::En, Lang::Zh].map(|lang| outcome.describe(lang)) {
        assert!(!words.is_empty() && !words.contains(char::is_control), "{words:?}");
    }
}

/// The puzzle as `3 3 8 8 = 24`, where a list keeps a lone card from being split.
pub(crate) fn written(puzzle: &Puzzle) -> String {
    let cards: Vec<String> = puzzle.cards().iter().map(Number::to_string).collect();
    format!("[{}] = {}", cards.join(", "), puzzle.choice())
}
