//! Which search is complete for which rules. Every caller asks here before it takes a fast path.

use super::meet::extended::KNOWN;
use crate::core::Rules;

/// The fastest family of searches that covers some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coverage {
    /// Some of `+ − × ÷`, with brackets. Only this has the filter for small hands, the bounds, the sieve, the
    /// forest and the search for the nearest value.
    Classic,
    /// The extended meeting finds a solution, and a descent through its tables lists them.
    Extended,
    /// Without brackets a value alone does not say what may follow, so the descent finds solutions too.
    Unbracketed,
    /// An operator that no engine knows. The subset method needs only its row of the table.
    Textbook,
}

impl Coverage {
    #[inline]
    pub(crate) fn of(rules: &Rules) -> Coverage {
        match rules.brackets {
            _ if !rules.ops.are_among(KNOWN) => Coverage::Textbook,
            false => Coverage::Unbracketed,
            true if rules.ops.are_basic() => Coverage::Classic,
            true => Coverage::Extended,
        }
    }
}

#[inline]
pub(crate) fn is_classic(rules: &Rules) -> bool {
    Coverage::of(rules) == Coverage::Classic
}
