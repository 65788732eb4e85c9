//! Why a worksheet cannot be made, in words.

use super::maths::puzzle_in_short;
use crate::deal::DealError;
use crate::text::{Describe, Lang, say};
use crate::worksheet::{MOST_CARDS, MOST_COPIES, MOST_PER_SHEET, MOST_QUESTIONS, WorksheetError};

/// The most hands that a message lists.
const MOST_LISTED: usize = 20;

/// The error as the page says it. Its form has levels, but no deck and no filters.
pub fn sheet_refusal_on_page(error: &WorksheetError, lang: Lang) -> String {
    match error {
        WorksheetError::Deal(DealError::Exhausted { dealt: dealt @ 1.., unsolvable: false }) => say!(
            lang,
            "too few hands fit, only {dealt}; choose another level or other rules, or fewer questions",
            "符合条件的题只有{dealt}道；请换一个难度或规则，或减少题数"
        ),
        WorksheetError::Deal(DealError::Exhausted { .. } | DealError::TooRare { .. }) => say!(
            lang,
            "too few hands fit; choose another level, other rules or another target",
            "符合条件的题太少；请换一个难度、规则或目标数"
        ),
        WorksheetError::TooFewHands { most_copies } => say!(
            lang,
            "the hands that fit make only {most_copies} different sheets; choose another level, or fewer sheets or questions",
            "符合条件的题只够出{most_copies}份不同的练习卷；请换一个难度，或减少份数、题数"
        ),
        error => error.describe(lang),
    }
}

/// The words name no flag, since the page shows them too.
impl Describe for WorksheetError {
    fn describe(&self, lang: Lang) -> String {
        match self {
            WorksheetError::Deal(error @ DealError::Exhausted { dealt: 1.., .. }) => {
                say!(lang, "{}; fewer questions would also do", "{}；也可以减少题数", error.describe(lang))
            }
            WorksheetError::Deal(error) => error.describe(lang),
            WorksheetError::BadCount => {
                say!(
                    lang,
                    "a sheet has 1 to {MOST_PER_SHEET} questions",
                    "每份的题数必须在1到{MOST_PER_SHEET}之间"
                )
            }
            WorksheetError::BadCopies => {
                say!(lang, "there can be 1 to {MOST_COPIES} copies", "份数必须在1到{MOST_COPIES}之间")
            }
            WorksheetError::BadSize => {
                say!(
                    lang,
                    "a hand on a sheet has 2 to {MOST_CARDS} cards",
                    "练习卷上每题的牌数必须在2到{MOST_CARDS}之间"
                )
            }
            WorksheetError::TooManyQuestions => say!(
                lang,
                "the copies together may have at most {MOST_QUESTIONS} questions; ask for fewer questions or copies",
                "各份练习卷合计不能超过{MOST_QUESTIONS}道题；请减少题数或份数"
            ),
            WorksheetError::TooFewHands { most_copies } => say!(
                lang,
                "too few hands fit for the copies to differ; lower the copies to {most_copies}, ask for fewer questions, or widen the deck",
                "符合条件的题太少，只够出{most_copies}份不同的练习卷；请减少份数或题数，或扩大牌堆"
            ),
            WorksheetError::NeedsFractions => say!(
                lang,
                "too few hands can be solved without fractions; include those that need them",
                "不用分数就能算出的题太少；可以包含要用到分数的题"
            ),
            WorksheetError::NeedsSolutions => say!(
                lang,
                "a sheet of operators to fill in cannot have hands with no solution",
                "填运算符号的练习卷不能有无解的题"
            ),
            WorksheetError::NoFractionsAllowed => {
                say!(lang, "these rules allow no step to give a fraction", "这套规则不允许出现分数")
            }
            WorksheetError::TooFewNeedFractions { found: 0 } => {
                say!(
                    lang,
                    "no hand of this game was found that needs a fraction",
                    "这种玩法里找不到必须用分数的题"
                )
            }
            WorksheetError::TooFewNeedFractions { found } => say!(
                lang,
                "too few hands of this game need a fraction; ask for at most {found}",
                "这种玩法里必须用分数的题太少，最多只能出{found}道"
            ),
            WorksheetError::TooManySpecial => say!(
                lang,
                "a sheet has too few questions for so many that need a fraction or have no solution",
                "每份的题数太少，放不下这么多要用分数或无解的题"
            ),
            WorksheetError::NoSolution(puzzles) => {
                let mut listed: Vec<String> = puzzles.iter().take(MOST_LISTED).map(puzzle_in_short).collect();
                if let more @ 1.. = puzzles.len() - listed.len() {
                    listed.push(say!(lang, "and {more} more", "另有{more}组"));
                }
                let listed = listed.join(lang.pick("; ", "；"));
                let them = lang.plural(puzzles.len() as u64, ["it", "them"], "");
                say!(
                    lang,
                    "there is no solution for {listed}. Change {them}, or include hands with no solution",
                    "这些牌无解：{listed}。请换掉{them}，或选择包含无解的题"
                )
            }
            WorksheetError::TooFewGiven { given } => say!(
                lang,
                "a sheet cannot have more questions than the {given} given",
                "只给出了{given}组牌，每份的题数不能比它多"
            ),
            WorksheetError::MixedRules => say!(
                lang,
                "the hands have different rules, and a sheet can state only one set",
                "各组牌的规则不一样，而一份练习卷只能有一套规则"
            ),
            WorksheetError::NotDealt => say!(
                lang,
                "your own hands, and a range of targets, are printed as given, so they cannot be chosen by level or in other ways",
                "自己给出的牌和目标数范围都是照原样印出的，不能再按难度等条件挑选"
            ),
            WorksheetError::NoLevels => say!(
                lang,
                "difficulty is rated only for + − × ÷ with brackets, so this sheet can have no levels or stars",
                "难度评级只适用于可用括号的 + − × ÷，所以这份练习卷不能选难度，也不能标星级"
            ),
            WorksheetError::NumbersTooLong => say!(
                lang,
                "the numbers are too long to fit on the page; use smaller or fewer cards, or a shorter target",
                "数太长，纸上排不下；请改用小一些的牌或目标数，或减少牌数"
            ),
            WorksheetError::OptionsTooLong => say!(
                lang,
                "the options are too long to fit in the footer; shorten the deck or the file names",
                "选项太长，页脚排不下；请缩短牌堆或文件名"
            ),
        }
    }
}
