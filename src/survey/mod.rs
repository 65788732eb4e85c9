//! Many puzzles at once: a range of targets for one hand, or every hand of a deck.

mod bits;
mod census;
mod one_by_one;
mod range;
mod sieve;
mod targets;
mod values;

pub use census::{Census, CensusError, CensusOptions, CensusRow, TargetCount, census, census_rows};
pub use targets::{Reach, first_missing, solve_targets, targets};
pub use values::{Values, values};
