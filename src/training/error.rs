//! Why a dataset cannot be made.

use super::Levels;
use crate::deal::DealError;

/// Options that do not go together.
#[derive(Clone, Debug, PartialEq)]
pub enum OptionError {
    /// The deal itself is refused.
    Deal(DealError),
    /// The rules allow none of the operators that are required.
    RequiredNotAllowed,
    /// Cards that keep their order are to be shuffled.
    ShuffledOrder,
    /// This option is for a search, and no trace is one.
    NoSearch(&'static str),
    /// There is a mix of levels, and a level too.
    MixBesideLevel,
    /// The mix names a level twice.
    MixOverlaps,
    /// The shares of this option add up to this, and not to 1.
    Total(&'static str, f64),
}

/// A deal that failed, with the part of the dataset that it was for.
#[derive(Clone, Debug, PartialEq)]
pub struct Shortage {
    /// The stage, from 1, if there are several.
    pub stage: Option<usize>,
    /// The levels, if there is a mix.
    pub levels: Option<Levels>,
    /// The cause.
    pub error: DealError,
}

/// Refuses shares that do not add up to 1, beyond the rounding of floats.
pub(super) fn check_total(option: &'static str, total: f64) -> Result<(), OptionError> {
    if (total - 1.0).abs() < 1e-6 { Ok(()) } else { Err(OptionError::Total(option, total)) }
}
