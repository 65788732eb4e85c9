//! What a worksheet is to hold.

use crate::core::Puzzle;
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
    /// One hand, and a line for each of the game's targets. A game with one target gets 1 to 20.
    Targets,
}

impl Layout {
    /// How many ordinary hands fill a page.
    pub(crate) fn usual_count(self) -> usize {
        match self {
            Layout::Beginner => 8,
            Layout::Cards | Layout::Starters => 12,
            Layout::Standard | Layout::Operators | Layout::Targets => 20,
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
    /// How many more sheets follow the copies. Unlike more copies, they change none of the others.
    pub extra: u64,
    /// How many questions on each sheet cannot be solved without a fraction.
    pub fractions: u64,
    /// The hands to print, in place of dealt ones. They bring their own rules and targets. One with no
    /// solution is refused, unless `deal.unsolvable` is above 0.
    pub hands: Vec<Puzzle>,
    /// Which hands to draw on. Here `rate` prints each question's level, `unsolvable` is the share of
    /// each sheet, and hands that need a fraction start out avoided, though a target that is one lets them in.
    pub deal: DealOptions,
    /// The flags through which the command read `hands`, `deal.shard` and `deal.exclude`, for the footer.
    pub(crate) file_flags: Vec<(&'static str, String)>,
}

impl Default for WorksheetOptions {
    fn default() -> WorksheetOptions {
        WorksheetOptions {
            layout: Layout::default(),
            paper: Paper::default(),
            title: None,
            count: None,
            copies: 1,
            extra: 0,
            fractions: 0,
            hands: Vec::new(),
            deal: DealOptions { avoid_fractions: true, ..DealOptions::default() },
            file_flags: Vec::new(),
        }
    }
}
