//! The levels of the learners' path. The difficulty model's reasons say which one a hand belongs to.

use make24::Number;
use make24::difficulty::Reason;
use serde::Deserialize;
use strum::VariantArray;

/// In the order in which they are taught.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, VariantArray, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Trick {
    Sums,
    ThreeEights,
    FourSixes,
    TwoTwelves,
    Ones,
    Pair,
    Adjust,
    FalseLead,
    Large,
    Divide,
    Fraction,
}

impl Trick {
    fn is_named_by(self, reason: &Reason) -> bool {
        let ends_times =
            |factor: i64| matches!(reason, Reason::FactorPair(least, _) if *least == Number::from(factor));
        match self {
            Trick::Sums => *reason == Reason::OnlySums,
            Trick::ThreeEights => ends_times(3),
            Trick::FourSixes => ends_times(4),
            Trick::TwoTwelves => ends_times(2),
            Trick::Ones => *reason == Reason::EasyStep,
            Trick::Pair => *reason == Reason::Cancels,
            Trick::Adjust => *reason == Reason::AdjustsProduct,
            Trick::FalseLead => *reason == Reason::FalseLead,
            Trick::Large => matches!(reason, Reason::LargeResult(_)),
            Trick::Divide => *reason == Reason::EndsInDivision,
            Trick::Fraction => *reason == Reason::NeedsFraction,
        }
    }

    /// The last trick that `reasons` name, so that no hand needs one that is yet to be taught.
    pub(crate) fn of(reasons: &[Reason]) -> Option<Trick> {
        let is_named = |trick: &&Trick| reasons.iter().any(|reason| trick.is_named_by(reason));
        Trick::VARIANTS.iter().rfind(is_named).copied()
    }
}
