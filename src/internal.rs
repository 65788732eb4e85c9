//! What the command, the bindings and the tests of this repository share beyond the public interface.
//! Any of it may change in any release.

#[cfg(feature = "batch")]
pub use crate::batch::{
    reader::{Reader, bears_on_puzzle},
    record::{Record, Value},
    reply::reply,
};
pub use crate::budget::DEFAULT_MEMORY_LIMIT;
#[cfg(feature = "cli")]
pub use crate::cli::{run as run_command, values::bytes as read_bytes};
pub use crate::difficulty::fitting::feature_rows;
pub use crate::present::choosing::{read_levels, read_shard, read_share, read_split};
pub use crate::present::explain::explain_as_json;
pub use crate::present::judging::underline;
pub use crate::present::printable;
pub use crate::present::solving::lines as solve_lines;
pub use crate::present::training::{prompt, worked};
pub use crate::present::worksheet::flags::read_game as read_worksheet_game;
pub use crate::report::dealing::{DealRow, RateRow};
pub use crate::report::judging::{CheckRow, HintRow};
pub use crate::report::solving::{SolveOptions, SolveRow};
pub use crate::report::surveying::{ListRow, TargetsOptions, TargetsRow, TotalsRow};
pub use crate::syntax::choice::Choice;
pub use crate::syntax::hand::{Hand, read_card, read_hand, read_whole};
