//! The verdict on an answer, the label of each step, and hints.
//!
//! ```
//! use make24::judge::{Verdict, check};
//! use make24::{Budget, Puzzle, Rules};
//!
//! let puzzle = Puzzle::new([4, 4, 6, 8], 24, Rules::default())?;
//! assert!(check(&puzzle, "（4＋8）×（6－4）＝24", &Budget::default()).is_correct());
//! assert_eq!(check(&puzzle, "4*6", &Budget::default()).verdict(), Verdict::MissingCards);
//! # Ok::<(), make24::PuzzleError>(())
//! ```

// The text is read by `syntax::answer`. `attempt` and `answer` choose what to judge, from what is written alone.
// Only then does `replay` take each step's numbers from a `pool` and work it out, in `arithmetic`.
mod answer;
mod arithmetic;
mod attempt;
mod check;
mod hint;
mod play;
mod pool;
mod replay;
mod spelling;
mod step;
mod trace;
mod verdict;
mod written;

pub(crate) use crate::syntax::answer::Syntax;
pub use crate::syntax::answer::{MAX_ANSWER_BYTES, MAX_NESTING, Marking};
pub use check::check;
pub use hint::{Clue, Hint, Reveal, hint};
pub use play::play_steps;
pub use trace::{Trace, TracedStep, trace};
pub(crate) use verdict::FaultKind;
pub use verdict::{AnswerForm, Fault, Judgement, Verdict};
