//! What language models are trained and tested with: datasets, search traces, episodes and votes.
//!
//! A [`Source`] is a deal with its mix of levels, and a [`Curriculum`] is several in turn. [`RowOptions`] make
//! an [`Example`] of each puzzle, perhaps with a [`Search`]. An [`Episode`] is one puzzle played turn by turn.

mod curriculum;
mod episode;
mod error;
mod example;
mod random;
mod search;
mod source;
mod votes;

pub use curriculum::{Course, Curriculum};
pub use episode::{Action, Episode, EpisodeOptions, Mode, Outcome, move_text};
pub use error::{OptionError, Shortage};
pub use example::{Example, RowOptions, Style, TraceKind};
pub(crate) use search::Ending;
pub use search::{Heuristic, Search};
pub use source::{Levels, Source};
pub use votes::{Vote, majority_at, same_ideas};
