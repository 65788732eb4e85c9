use std::collections::BTreeSet;

use make24::{Budget, Distinct, Expr, Listing, Method, Number, Op, Puzzle, Rules, Use};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn budget() -> Budget {
    Budget::default()
}

pub fn numbers(text: &str) -> Vec<Number> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

pub fn classic(cards: &str, target: i64) -> Puzzle {
    Puzzle::new(numbers(cards), target, Rules::default()).unwrap()
}

pub fn rules_with(change: impl FnOnce(&mut Rules)) -> Rules {
    let mut rules = Rules::default();
    change(&mut rules);
    rules
}

pub fn listing(distinct: Distinct, method: Method) -> Listing {
    let mut listing = Listing::default();
    (listing.distinct, listing.method) = (distinct, method);
    listing
}

/// A seeded run. `PROPTEST_CASES` makes it longer.
pub fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Every sorted hand of four cards from 1 to `highest`.
pub fn hands(highest: i64) -> impl Iterator<Item = [i64; 4]> {
    let from = move |lowest| lowest..=highest;
    from(1).flat_map(move |a| {
        from(a).flat_map(move |b| from(b).flat_map(move |c| from(c).map(move |d| [a, b, c, d])))
    })
}

/// Reads printed ASCII without the library's own reader. `(-6)` and `(3/4)` are cards if `hand` has them.
pub fn read_back(text: &str, hand: &[Number], rules: &Rules) -> Expr {
    let mut depth = 0;
    let mut operators = Vec::new();
    for (at, sign) in text.char_indices() {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        let op = Op::BASIC.into_iter().find(|op| op.ascii().starts_with(sign));
        operators.extend(op.filter(|_| depth == 0).map(|op| (at, op)));
    }
    let last_sum = operators.iter().rfind(|(_, op)| matches!(op, Op::Add | Op::Sub));
    if let Some(&(at, op)) = last_sum.or(operators.last()) {
        let (left, right) = (read_back(&text[..at], hand, rules), read_back(&text[at + 1..], hand, rules));
        return Expr::join(rules, op, &left, &right).unwrap_or_else(|fault| panic!("{text}: {fault}"));
    }
    let inner = text.strip_prefix('(').map_or(text, |rest| &rest[..rest.len() - 1]);
    match hand.iter().find(|card| card.to_string() == inner) {
        Some(card) => Expr::card(card.clone()),
        None => {
            assert_ne!(inner, text, "not a card");
            read_back(inner, hand, rules)
        }
    }
}

/// Asserts that the printed solution reads back, by legal steps, to the target from the right cards.
pub fn assert_solves(puzzle: &Puzzle, solution: &Expr) {
    let read = read_back(&solution.to_string(), puzzle.cards(), puzzle.rules());
    assert_eq!(read.value(), puzzle.target(), "{solution} for {puzzle:?}");
    assert_uses_cards(puzzle, &read);
}

pub fn assert_uses_cards(puzzle: &Puzzle, solution: &Expr) {
    let (mut used, mut hand) = (solution.cards(), puzzle.cards().to_vec());
    if !puzzle.rules().keep_order {
        used.sort();
        hand.sort();
    }
    let mut unused = hand.iter();
    assert!(used.iter().all(|card| unused.any(|held| held == card)), "{solution} for {puzzle:?}");
    assert!(puzzle.rules().use_cards == Use::Any || used.len() == hand.len(), "{solution} for {puzzle:?}");
}

/// Every value that the cards can make, by the plainest recursion.
pub fn all_values(cards: &[Number], rules: &Rules) -> BTreeSet<Number> {
    let mut all = BTreeSet::from_iter(cards.first().filter(|_| cards.len() == 1).cloned());
    for mask in 1u32..(1 << cards.len()) - 1 {
        if rules.keep_order && !(mask + 1).is_power_of_two() {
            continue;
        }
        let side = |bit| (0..cards.len()).filter(move |at| mask >> at & 1 == bit).map(|at| cards[at].clone());
        let [left, right] = [1, 0].map(|bit| all_values(&Vec::from_iter(side(bit)), rules));
        for (a, b) in left.iter().flat_map(|a| right.iter().map(move |b| (a, b))) {
            all.extend(rules.ops.iter().flat_map(|op| rules.apply(op, a, b)));
        }
        if rules.use_cards == Use::Any {
            all.extend(left.into_iter().chain(right));
        }
    }
    all
}
