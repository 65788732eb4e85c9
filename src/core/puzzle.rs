//! A validated hand with its target and rules.

use crate::core::expr::Expr;
use crate::core::game::Targets;
use crate::core::number::Number;
use crate::core::operator::Ops;
use crate::core::rules::Rules;
use crate::core::sort::Sort;

/// The most cards that a hand may have.
pub const MAX_CARDS: usize = 64;

/// Why some cards are not a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// There are none.
    #[error("no cards")]
    NoCards,
    /// There are this many, more than [`MAX_CARDS`].
    #[error("{0} cards; the limit is {MAX_CARDS}")]
    TooManyCards(usize),
}

/// Cards, a target and rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    cards: Vec<Number>,
    target: Number,
    /// The targets that win as well.
    others: Vec<Number>,
    rules: Rules,
    /// The cards as expressions, if the rules tell some of them, which earlier steps made, from fresh cards.
    made: Option<Vec<Expr>>,
}

impl Puzzle {
    /// A puzzle of 1 to [`MAX_CARDS`] cards.
    pub fn new(
        cards: impl IntoIterator<Item = impl Into<Number>>,
        target: impl Into<Number>,
        rules: Rules,
    ) -> Result<Puzzle, PuzzleError> {
        let cards: Vec<Number> = cards.into_iter().map(Into::into).collect();
        match cards.len() {
            0 => Err(PuzzleError::NoCards),
            1..=MAX_CARDS => {
                Ok(Puzzle { cards, target: target.into(), others: Vec::new(), rules, made: None })
            }
            count => Err(PuzzleError::TooManyCards(count)),
        }
    }

    /// The cards, in the order given.
    pub fn cards(&self) -> &[Number] {
        &self.cards
    }

    /// The value to make. Of several [`targets`](Puzzle::targets), it is the first.
    pub fn target(&self) -> &Number {
        &self.target
    }

    /// Every value that wins. There is one, unless [`Puzzle::or_target`] has added more.
    pub fn targets(&self) -> impl Iterator<Item = &Number> + Clone {
        std::iter::once(&self.target).chain(&self.others)
    }

    /// The same, as one value.
    pub fn choice(&self) -> Targets {
        Targets::either(&self.target, &self.others)
    }

    /// The same puzzle, which the choices of `targets` win, and no others.
    #[must_use]
    pub fn with_choice(self, targets: &Targets) -> Puzzle {
        Puzzle { target: targets.first().clone(), others: targets.others().to_vec(), ..self }
    }

    /// Whether `value` wins.
    pub fn is_target(&self, value: &Number) -> bool {
        self.targets().any(|target| target == value)
    }

    /// The same puzzle, which `target` wins too, as −24 does beside 24.
    #[must_use]
    pub fn or_target(mut self, target: impl Into<Number>) -> Puzzle {
        let target = Some(target.into()).filter(|target| !self.is_target(target));
        self.others.extend(target);
        self
    }

    /// How far `value` is from the nearest of the targets.
    pub(crate) fn distance(&self, value: &Number) -> Number {
        self.others.iter().fold((value - &self.target).abs(), |least, other| least.min((value - other).abs()))
    }

    /// Whether more than one value wins.
    pub(crate) fn has_choice(&self) -> bool {
        !self.others.is_empty()
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The same cards and rules with another target alone.
    #[must_use]
    pub fn with_target(&self, target: impl Into<Number>) -> Puzzle {
        Puzzle { target: target.into(), others: Vec::new(), ..self.clone() }
    }

    /// The same cards and target under other rules.
    #[must_use]
    pub fn with_rules(&self, rules: Rules) -> Puzzle {
        Puzzle { rules, ..self.clone() }
    }

    /// The same targets and rules, with `numbers` for cards. There must be 1 to [`MAX_CARDS`].
    pub(crate) fn with_numbers(&self, numbers: &[Expr]) -> Puzzle {
        // A result is no digit, and without brackets it cannot stand just anywhere.
        let tells_apart = self.rules.ops.meet(Ops::ON_DIGITS) || !self.rules.brackets;
        let made = (tells_apart && !numbers.iter().all(Expr::is_fresh_card))
            .then(|| numbers.iter().map(Expr::as_card).collect());
        let cards = numbers.iter().map(|number| number.value().clone()).collect();
        Puzzle { cards, made, target: self.target.clone(), others: self.others.clone(), rules: self.rules }
    }

    /// False for a card that earlier steps made, where the rules tell those apart.
    pub(crate) fn is_fresh(&self, place: usize) -> bool {
        self.made.as_ref().is_none_or(|made| made[place].is_fresh_card())
    }

    /// The cards as expressions.
    pub(crate) fn leaves(&self) -> Vec<Expr> {
        self.made.clone().unwrap_or_else(|| self.cards.iter().map(Expr::card).collect())
    }

    /// The same puzzle with its cards sorted, unless the rules keep their order.
    pub(crate) fn sorted(&self) -> Puzzle {
        let mut sorted = self.clone();
        if !self.rules.keep_order {
            sorted.cards.sort_unstable();
            sorted.made.iter_mut().for_each(|made| made.order_by(|a, b| a.value().cmp(b.value())));
        }
        sorted
    }
}
