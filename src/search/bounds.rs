//! Proofs, far cheaper than a search, that a hand cannot make its target.
//!
//! Each is argued for the four operators alone. Under rules with any other, they say nothing.

use crate::core::{Number, Op, Ops, Puzzle, Rules, Use};

/// The sum of a fraction's two terms, without the sign.
fn height(number: &Number) -> Number {
    &number.numerator().abs() + &number.denominator()
}

fn allows_only(rules: &Rules, ops: impl IntoIterator<Item = Op>) -> bool {
    rules.ops.are_among(Ops::from_iter(ops))
}

/// No expression over `cards` has a greater height, since a step's is at most the product of its sides'.
/// It is `None` under rules for which that is not known.
pub(crate) fn height_bound(cards: &[Number], rules: &Rules) -> Option<Number> {
    allows_only(rules, Op::BASIC)
        .then(|| cards.iter().fold(Number::ONE, |product, card| &product * &height(card)))
}

/// Whether the puzzle is proven to have no solution. `false` says nothing.
pub(super) fn is_hopeless(puzzle: &Puzzle) -> bool {
    is_of_another_kind(puzzle) || is_too_large(puzzle) || is_too_small(puzzle)
}

/// Only ÷ makes a fraction of whole numbers, and only − a negative number of others.
fn is_of_another_kind(puzzle: &Puzzle) -> bool {
    let (rules, cards, target) = (puzzle.rules(), puzzle.cards(), puzzle.target());
    let stays_whole = allows_only(rules, [Op::Add, Op::Sub, Op::Mul]) && cards.iter().all(Number::is_integer);
    let keeps_sign =
        allows_only(rules, [Op::Add, Op::Mul, Op::Div]) && !cards.iter().any(Number::is_negative);
    let is_forbidden_step = !rules.intermediates.allow(&target.into()) && !cards.contains(target);
    stays_whole && !target.is_integer()
        || keeps_sign && target.is_negative()
        || is_forbidden_step && allows_only(rules, Op::BASIC)
}

fn is_too_large(puzzle: &Puzzle) -> bool {
    height_bound(puzzle.cards(), puzzle.rules()).is_some_and(|bound| height(puzzle.target()) > bound)
}

/// With + and × alone and no card below 1, a step is no less than either side. From 2 on, a product is
/// no less than the sum.
fn is_too_small(puzzle: &Puzzle) -> bool {
    let (rules, cards, target) = (puzzle.rules(), puzzle.cards(), puzzle.target());
    if !allows_only(rules, [Op::Add, Op::Mul]) || cards.iter().any(|card| *card < Number::ONE) {
        return false;
    }
    let from_two = cards.iter().filter(|&card| *card >= Number::from(2));
    match rules.use_cards {
        Use::All => *target < from_two.fold(Number::ZERO, |sum, card| &sum + card),
        Use::Any => cards.iter().all(|card| target < card),
    }
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{RngCore, SeedableRng};

    use super::*;
    use crate::core::Budget;
    use crate::core::rules::Intermediates::{Fractions, Integers, NonNegative, Positive};
    use crate::search::textbook::subset::{self, Keep};

    #[test]
    fn no_value_that_a_hand_makes_is_called_hopeless() {
        let values =
            ["1", "2", "3", "7", "3/2", "0", "1/2", "-1", "-5"].map(|text| text.parse::<Number>().unwrap());
        let (mut random, budget) = (ChaCha8Rng::seed_from_u64(1), Budget::default());
        let mut below = |end: usize| random.next_u32() as usize % end;
        for _ in 0..4000 {
            let (op_bits, choice) = (1 + below(15), 1 + below(values.len()));
            let rules = Rules {
                ops: Op::BASIC.into_iter().filter(|&op| op_bits >> op as usize & 1 == 1).collect(),
                use_cards: [Use::All, Use::Any][below(2)],
                intermediates: [Fractions, Fractions, Integers, NonNegative, Positive][below(5)],
                ..Rules::default()
            };
            let cards: Vec<Number> = (0..=below(4)).map(|_| values[below(choice)].clone()).collect();
            let hand = Puzzle::new(cards, 0, rules).unwrap();
            let table = subset::build(&hand, Keep::One, &budget).unwrap();
            for mask in crate::search::textbook::masks::usable_masks(&hand) {
                for value in table.by_mask[&mask].keys() {
                    let puzzle = hand.with_target(value.clone());
                    assert!(!is_hopeless(&puzzle), "{puzzle:?}");
                }
            }
        }
    }

    #[test]
    fn any_other_operator_silences_every_bound() {
        let puzzle = Puzzle::new([2, 3], "-1000/7".parse::<Number>().unwrap(), Rules::default()).unwrap();
        for ops in [Ops::BASIC, Ops::from_iter([Op::Add]), Ops::from_iter([Op::Mul])] {
            let under = |ops| is_hopeless(&puzzle.with_rules(Rules { ops, ..Rules::default() }));
            assert_eq!((under(ops), under(ops.with(&[Op::Pow]))), (true, false));
        }
    }
}
