//! Why a worksheet cannot be made.

use crate::deal::DealError;
use crate::notation::FlagError;
use crate::present::{Describe, Lang, say};

/// Why a worksheet cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WorksheetError {
    /// A flag's value was refused.
    #[error(transparent)]
    Flag(#[from] FlagError),
    /// The hands could not be dealt, or a limit stopped the search for them.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// A number is more or less than a worksheet can have.
    #[error("{}", self.describe(Lang::En))]
    OutOfRange {
        /// The flag, with its dashes.
        flag: &'static str,
        /// The least that it may be.
        least: u64,
        /// The most that it may be.
        most: u64,
    },
    /// The sheets together would have too many questions.
    #[error("{}", self.describe(Lang::En))]
    TooManyQuestions {
        /// The limit.
        most: u64,
    },
    /// So few hands fit that some copies would be alike.
    #[error("{}", self.describe(Lang::En))]
    TooFewHands {
        /// How many copies can be made.
        most_copies: u64,
    },
    /// Enough hands fit only if those that need a fraction are let in.
    #[error("{}", self.describe(Lang::En))]
    NeedsFractions,
    /// The shard is not written as `I/N`.
    #[error("{}", self.describe(Lang::En))]
    MalformedShard,
    /// This release has no difficulty model of this number.
    #[error("{}", self.describe(Lang::En))]
    UnknownModel(u32),
    /// The numbers are too long to print at a size that can be read.
    #[error("{}", self.describe(Lang::En))]
    NumbersTooLong,
    /// The options are too long for the footer.
    #[error("{}", self.describe(Lang::En))]
    OptionsTooLong,
}

impl Describe for WorksheetError {
    fn describe(&self, lang: Lang) -> String {
        match self {
            WorksheetError::Flag(error) => error.describe(lang),
            WorksheetError::Deal(error @ DealError::Exhausted { dealt: 1.., .. }) => {
                say!(lang, "{}; a lower -n would also do", "{}；也可以减小 -n", error.describe(lang))
            }
            WorksheetError::Deal(error) => error.describe(lang),
            WorksheetError::OutOfRange { flag, least, most } => say!(
                lang,
                "{flag} must be from {least} to {most} for a worksheet",
                "练习卷的 {flag} 必须在{least}到{most}之间"
            ),
            WorksheetError::TooManyQuestions { most } => say!(
                lang,
                "the copies together may have at most {most} questions; lower -n or --copies",
                "各份练习卷合计不能超过{most}道题；请减小 -n 或 --copies"
            ),
            WorksheetError::TooFewHands { most_copies } => say!(
                lang,
                "too few hands fit for the copies to differ; lower --copies to {most_copies}, lower -n, or widen the deck",
                "符合条件的题太少，只够出{most_copies}份不同的练习卷；请减小 --copies 或 -n，或扩大牌组"
            ),
            WorksheetError::NeedsFractions => say!(
                lang,
                "too few hands can be solved without fractions; allow them with --intermediates fractions",
                "不用分数就能算出的题太少；可以加上 --intermediates fractions，允许出现分数"
            ),
            WorksheetError::MalformedShard => {
                say!(lang, "--shard must be I/N, such as 1/4", "--shard 应写成 I/N，例如 1/4")
            }
            WorksheetError::UnknownModel(number) => say!(
                lang,
                "this version of make24 has no difficulty model {number}",
                "这个版本的 make24 没有{number}号难度模型"
            ),
            WorksheetError::NumbersTooLong => say!(
                lang,
                "the numbers are too long to fit on the page; use smaller or fewer cards, or a shorter target",
                "数太长，纸上排不下；请改用小一些的牌或目标数，或减少牌数"
            ),
            WorksheetError::OptionsTooLong => say!(
                lang,
                "the options are too long to fit in the footer; shorten the deck or the file names",
                "选项太长，页脚排不下；请缩短牌组或文件名"
            ),
        }
    }
}
