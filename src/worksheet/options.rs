//! What a worksheet is to hold.

use crate::deal::DealOptions;

/// The kind of question, and how many fill a page.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Layout {
    /// 8 of the easier hands, with boxes for each step.
    Beginner,
    /// 20 hands, each with a line for its expression.
    #[default]
    Standard,
    /// 42 hands.
    Drill,
    /// 12 cards to cut out.
    Cards,
    /// 12 hands of three cards, whatever the game's size, with boxes for each step.
    Starters,
    /// 20 equations whose operators are left out. Each uses every card, whatever the rules allow.
    Operators,
}

impl Layout {
    /// How many ordinary hands fill a page.
    pub(crate) fn usual_count(self) -> usize {
        match self {
            Layout::Beginner => 8,
            Layout::Cards | Layout::Starters => 12,
            Layout::Standard | Layout::Operators => 20,
            Layout::Drill => 42,
        }
    }
}

/// A size of paper, upright.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

/// What to print of a game. The default is one standard sheet on A4.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WorksheetOptions {
    /// The kind of question.
    pub layout: Layout,
    /// The size of the paper.
    pub paper: Paper,
    /// The heading, as plain text. A very long one is cut short.
    pub title: Option<String>,
    /// Questions on each sheet, if not the layout's own number.
    pub count: Option<u64>,
    /// How many different sheets of equal difficulty to make.
    pub copies: u64,
    /// Which hands to draw on. Here `rate` prints each question's level, `unsolvable` is the share of
    /// each sheet, and hands that need a fraction start out avoided, though a target that is one lets them in.
    pub deal: DealOptions,
    /// The flags through which the command read `deal.shard` and `deal.exclude`, for the footer.
    pub(crate) exclude_flags: Vec<(&'static str, String)>,
}

impl Default for WorksheetOptions {
    fn default() -> WorksheetOptions {
        WorksheetOptions {
            layout: Layout::default(),
            paper: Paper::default(),
            title: None,
            count: None,
            copies: 1,
            deal: DealOptions { avoid_fractions: true, ..DealOptions::default() },
            exclude_flags: Vec::new(),
        }
    }
}
