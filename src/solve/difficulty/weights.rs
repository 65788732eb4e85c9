//! Written by `scripts/fit_difficulty.py`. A released model never changes.

use super::features::Feature;
use super::model::Weights;

pub(super) const MODEL_1: Weights = Weights {
    bias: -585,
    level_starts: [-1180, -425, 303, 1265],
    features: &[
        (Feature::AllEven, 232),
        (Feature::CardTotal, -669),
        (Feature::Carry, 477),
        (Feature::CommonDivisor, 351),
        (Feature::CoprimeCards, -115),
        (Feature::DistinctCards, 2492),
        (Feature::DivisorSize, 361),
        (Feature::Doubling, -374),
        (Feature::FactorFromCards, -421),
        (Feature::FactorFromSum, -330),
        (Feature::FinishByDoubling, -270),
        (Feature::FinishOnThird, -289),
        (Feature::FinishSplitsPair, 696),
        (Feature::Fraction, 1402),
        (Feature::LargestCardFirst, -229),
        (Feature::MiddleSubtraction, 321),
        (Feature::NearMisses, 156),
        (Feature::OddTotal, 141),
        (Feature::OddWithOdd, 285),
        (Feature::OnlyFactors, -528),
        (Feature::PairMakesTarget, 211),
        (Feature::ProductInSum, -300),
        (Feature::ProductOfResults, 916),
        (Feature::PromisingSteps, 63),
        (Feature::ResultEqualsCard, 172),
        (Feature::ResultSize, 433),
        (Feature::SharedFactor, -898),
        (Feature::StepOfOne, -1304),
        (Feature::SumInProduct, 352),
        (Feature::SumInQuotient, 811),
    ],
};
