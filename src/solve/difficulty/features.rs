//! The named measurements that a model may weigh. They are integers, so that a sum of them is the
//! same in any order and on any platform.

use std::ops::Index;

/// A feature's value of 1.
pub(super) const UNIT: i64 = 1 << 12;

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// A measurement of one solution or of the hand. A "factor" is an integer that divides the
        /// target, other than 1 and the target. A "plain" step neither wastes a number (`× 1`, `+ 0`)
        /// nor cancels two equal ones. The "finish" is the last step that does not waste a number.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Feature { $($(#[$doc])* $name,)* }

        impl Feature {
            pub(super) const ALL: &[Feature] = &[$(Feature::$name,)*];
        }
    };
}

features! {
    /// Whether any step gives a fraction.
    Fraction,
    /// The log of each result before the finish.
    ResultSize,
    /// Results before the finish that are factors, made from two cards.
    FactorFromCards,
    /// Results before the finish that are factors, made by adding.
    FactorFromSum,
    /// Results before the finish that are multiples of the target.
    MultipleOfTarget,
    /// Results before the finish that equal a card.
    ResultEqualsCard,
    /// Whether every result is a factor, 0, 1 or the target.
    OnlyFactors,
    /// The log of how far each product before the finish is from the target.
    ProductDistance,
    /// Steps that add or subtract 1.
    StepOfOne,
    /// Additions that carry.
    Carry,
    /// Sums and differences of two odd numbers.
    OddWithOdd,
    /// The log of each number that is subtracted.
    SubtractedSize,
    /// The log of the smaller number in each division.
    DivisorSize,
    /// Plain steps on two equal numbers.
    Doubling,
    /// Steps that cancel two equal numbers.
    Cancelling,
    /// Subtractions between a card and a result, before the finish.
    MiddleSubtraction,
    /// Multiplications of two results.
    ProductOfResults,
    /// Products that are then added to.
    ProductInSum,
    /// Sums that are then multiplied.
    SumInProduct,
    /// Sums that are then used in a division.
    SumInQuotient,
    /// Whether the largest card is joined with another card.
    LargestCardFirst,
    /// Whether the finish is `a × b ± a`.
    SharedFactor,
    /// Whether the finish adds or subtracts a factor.
    FinishOnFactor,
    /// Whether the finish multiplies by 2.
    FinishByDoubling,
    /// Whether the finish multiplies a result by a card that has a twin in the hand.
    FinishSplitsPair,
    /// Whether the finish multiplies a result by a card that is a third of the target.
    FinishOnThird,
    /// The log of how many different cards there are. This and the rest measure the hand.
    DistinctCards,
    /// The log of the cards' total.
    CardTotal,
    /// Whether that total is odd and the target even, or the reverse.
    OddTotal,
    /// Whether every card is even.
    AllEven,
    /// The log of the cards' greatest common divisor.
    CommonDivisor,
    /// Cards above 1 that share no divisor with the target.
    CoprimeCards,
    /// Whether the sum or product of two cards is the target.
    PairMakesTarget,
    /// How many factors two cards can make: the first steps that look promising.
    PromisingSteps,
    /// Cards that are factors, and whose partner two other cards make.
    NearMisses,
}

/// A value for every feature, in [`UNIT`]s.
#[derive(Clone, Debug)]
pub(super) struct Features([i64; Feature::ALL.len()]);

impl Features {
    pub(super) fn new() -> Features {
        Features([0; Feature::ALL.len()])
    }

    pub(super) fn add(&mut self, feature: Feature, value: f64) {
        self.0[feature as usize] += (value * UNIT as f64) as i64;
    }

    /// Counts one more, if `holds`.
    pub(super) fn count(&mut self, feature: Feature, holds: bool) {
        self.0[feature as usize] += UNIT * i64::from(holds);
    }

    /// Sets a yes-or-no feature, if `holds`.
    pub(super) fn flag(&mut self, feature: Feature, holds: bool) {
        self.0[feature as usize] |= UNIT * i64::from(holds);
    }

    pub(super) fn has(&self, feature: Feature) -> bool {
        self[feature] != 0
    }
}

impl Index<Feature> for Features {
    type Output = i64;
    fn index(&self, feature: Feature) -> &i64 {
        &self.0[feature as usize]
    }
}
