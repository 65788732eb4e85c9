//! Words for ratings, and for why a deal fails.

use super::{Describe, Lang, say};
use crate::api::dealing::Unrated;
use crate::core::{Expr, MAX_CARDS, Number, Stopped};
use crate::deal::DealError;
use crate::solve::difficulty::{Level, Rating, Reason};

/// The level's name.
impl Describe for Level {
    fn describe(&self, lang: Lang) -> String {
        let names = lang.pick(
            ["very easy", "easy", "medium", "hard", "very hard"],
            ["入门", "简单", "中等", "较难", "很难"],
        );
        names[usize::from(self.number()) - 1].to_owned()
    }
}

/// The level and the score, on one line and without the reasons.
impl Describe for Rating {
    fn describe(&self, lang: Lang) -> String {
        let (level, name, score) = (self.level.number(), self.level.describe(lang), self.score);
        say!(
            lang,
            "Level {level} of 5 ({name}), score {score:.1}",
            "难度{level}级（{name}，共5级），难度分{score:.1}"
        )
    }
}

/// A number as it is written beside an operator.
fn operand(number: &Number) -> String {
    let text = Expr::card(number.clone()).pretty();
    let is_bare = number.is_integer() && !number.is_negative();
    if is_bare || text.starts_with('(') { text } else { format!("({text})") }
}

impl Describe for Reason {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Reason::NeedsFraction => {
                say!(lang, "Every solution passes through a fraction.", "每种解法都要用到分数。")
            }
            Reason::NeedsNegative => {
                say!(lang, "Every solution passes through a negative number.", "每种解法都会算出负数。")
            }
            Reason::NeedsDivision => say!(lang, "Every solution needs division.", "每种解法都要用到除法。"),
            Reason::LargeResult(number) => say!(
                lang,
                "The easiest solution passes through {number}, far from the target.",
                "最简单的解法也要先算出{number}，离目标数很远。"
            ),
            Reason::AdjustsProduct => say!(
                lang,
                "The easiest solution multiplies or divides first, then adds or subtracts.",
                "最简单的解法要先乘除，再用加减凑出目标数。"
            ),
            Reason::EndsInDivision => say!(
                lang,
                "The easiest solution reaches the target by dividing, which few people try.",
                "最简单的解法要靠除法得出目标数，不容易想到。"
            ),
            Reason::FactorPair(left, right) => {
                say!(lang, "It can be made as {} × {}.", "可以凑成 {} × {}。", operand(left), operand(right))
            }
            Reason::TwoHalves(half) => {
                say!(lang, "It can be made as {0} + {0}.", "可以凑成 {0} + {0}。", operand(half))
            }
            Reason::OnlySums => {
                say!(lang, "It comes down to adding and subtracting.", "主要靠加减法就能算出。")
            }
            Reason::FewSteps(0) => say!(lang, "One card is already the target.", "有一张牌正好就是目标数。"),
            Reason::FewSteps(_) => say!(lang, "One step is enough.", "一步就能算出。"),
            Reason::Cancels => say!(lang, "Two equal numbers cancel out.", "两个相同的数可以互相抵消。"),
            Reason::EasyStep => {
                say!(lang, "A 1 or a 0 makes a step easy.", "有一步用到1或0，很好算。")
            }
            Reason::RepeatedCards => {
                say!(lang, "Repeated cards leave fewer things to try.", "有相同的牌，要试的组合比较少。")
            }
            Reason::DistinctCards => say!(
                lang,
                "The cards all differ, so there is more to try.",
                "每张牌都不一样，要试的组合比较多。"
            ),
            Reason::FalseLead => say!(
                lang,
                "Two cards can make a factor of the target, which can mislead.",
                "有两张牌能凑出目标数的因数，容易把思路带偏。"
            ),
            Reason::OneRoute => say!(lang, "There is only one way to do it.", "只有一种解法。"),
            Reason::ManyRoutes => {
                say!(lang, "Many sequences of steps reach the target.", "能算出目标数的途径很多。")
            }
            Reason::ManyCards(count) => {
                say!(
                    lang,
                    "There are {count} cards to keep track of.",
                    "一共有{count}张牌，要兼顾的数比较多。"
                )
            }
            Reason::FromSample => say!(
                lang,
                "This is a rough figure from a sample of the solutions: the hand is too large to weigh them all.",
                "牌太多，无法比较所有解法，这里只按抽样粗略估计。"
            ),
        }
    }
}

impl Describe for Unrated {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Unrated::Unsolvable => {
                say!(lang, "It has no solution, so it has no level.", "这道题无解，所以没有难度等级。")
            }
            Unrated::NoModel => Stopped::NoModel.describe(lang),
            Unrated::Stopped => {
                say!(lang, "The search was stopped before it could be rated.", "搜索提前停止，没能评出难度。")
            }
        }
    }
}

impl Describe for DealError {
    fn describe(&self, lang: Lang) -> String {
        let kind = |unsolvable: bool| {
            if unsolvable { lang.pick("unsolvable", "无解") } else { lang.pick("solvable", "有解") }
        };
        let advice = lang.pick(
            "widen the deck or the targets, or drop a filter",
            "请扩大牌堆或目标数的范围，或减少筛选条件",
        );
        match *self {
            DealError::BadSize => {
                say!(
                    lang,
                    "a hand must have 1 to {MAX_CARDS} cards",
                    "每道题的牌数必须在1到{MAX_CARDS}张之间"
                )
            }
            DealError::DeckTooSmall { size } => {
                say!(lang, "the deck has too few cards for a hand of {size}", "牌堆里的牌不够发{size}张")
            }
            DealError::NoModel => say!(
                lang,
                "these rules have no levels: difficulty is rated only for + − × ÷ with brackets",
                "这套规则没有难度等级：难度评级只适用于可用括号的 + − × ÷"
            ),
            DealError::BadShare => {
                say!(
                    lang,
                    "the share of unsolvable puzzles must be from 0 to 1",
                    "无解题的比例必须在0到1之间"
                )
            }
            DealError::NoSuchShard { index, count } => say!(
                lang,
                "there is no shard {index}/{count}: in I/N, N is at least 1 and I is at most N",
                "没有{index}/{count}这个分片：I/N中的N至少是1，I不能大于N"
            ),
            DealError::TooMany { wanted, most } => say!(
                lang,
                "{wanted} puzzles were asked for, but at most {most} fit; {advice}",
                "要出{wanted}道题，但符合条件的最多只有{most}道；{advice}"
            ),
            DealError::Exhausted { dealt: 0, unsolvable } => {
                say!(lang, "no {} puzzle fits; {advice}", "没有符合条件的{}题；{advice}", kind(unsolvable))
            }
            DealError::Exhausted { dealt, unsolvable } => {
                let (kind, fit) =
                    (kind(unsolvable), lang.plural(dealt, ["puzzle fits", "puzzles fit"], "道"));
                say!(
                    lang,
                    "only {dealt} {kind} {fit}; {advice}",
                    "符合条件的{kind}题只有{dealt}{fit}；{advice}"
                )
            }
            DealError::TooRare { tried, unsolvable } => say!(
                lang,
                "gave up after {tried} tries in a row found no {} puzzle that fits (there may be a few, or none); {advice}",
                "连续试了{tried}道题，都不是符合条件的{}题，已停止（这样的题可能极少，也可能没有）；{advice}",
                kind(unsolvable)
            ),
            DealError::Stopped(stopped) => stopped.describe(lang),
        }
    }
}
