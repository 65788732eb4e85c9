//! Every value that one hand can make.

use crate::core::{Budget, Expr, Number, Puzzle, Rules, Stopped};
use crate::search::HandValues;

/// The values of a hand, from the lowest up.
pub struct Values {
    values: HandValues,
    rules: Rules,
}

impl Values {
    /// The values.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Number> + DoubleEndedIterator {
        (0..self.values.len()).map(|index| self.values.value(index))
    }

    /// An expression for each value, in the same order. It has as few cards as the rules allow, and as few
    /// operators beyond `+ − × ÷`.
    pub fn solutions(&self) -> impl ExactSizeIterator<Item = Expr> {
        (0..self.len()).map(|place| self.solution(place))
    }

    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }

    pub(crate) fn value(&self, place: usize) -> &Number {
        self.values.value(place)
    }

    pub(crate) fn solution(&self, place: usize) -> Expr {
        self.values.expression(place).tidy(&self.rules).flat(&self.rules)
    }
}

/// All that the cards of `hand` make under its rules. Its own target is ignored.
///
/// ```
/// use make24::{Budget, Puzzle, Rules, survey};
///
/// let hand = Puzzle::new([2, 3], 24, Rules::default())?;
/// let values = survey::values(&hand, &Budget::default())?;
/// assert_eq!(values.iter().map(ToString::to_string).collect::<Vec<_>>(), ["-1", "2/3", "1", "3/2", "5", "6"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn values(hand: &Puzzle, budget: &Budget) -> Result<Values, Stopped> {
    Ok(Values { values: HandValues::new(hand, budget)?, rules: *hand.rules() })
}
