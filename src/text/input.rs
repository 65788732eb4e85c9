//! Why a number, a hand or a flag was refused, in words.

use super::options::{expected, must_be};
use super::{Describe, Lang, either, quoted, say};
use crate::core::{MAX_CARDS, MAX_DIGITS, Number, NumberError, Ops, PuzzleError};
use crate::syntax::MOST_COUNTED;
use crate::syntax::{FlagError, FlagErrorKind, HandError, HandErrorKind};

/// How a message names a setting.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Naming {
    /// `cards_column`
    Keyword,
    /// `--cards-column`
    Flag,
    /// The label of its field on the page.
    Page(Lang),
}

impl Naming {
    pub(super) fn of(self, keyword: &str) -> String {
        match self {
            Naming::Page(lang) => match keyword {
                "target" => say!(lang, "Target", "目标数"),
                "targets" => say!(lang, "Targets", "目标数的范围"),
                "rules" => say!(lang, "Rules", "规则"),
                "layout" => say!(lang, "Layout", "版式"),
                _ => keyword.to_owned(),
            },
            Naming::Keyword => keyword.to_owned(),
            Naming::Flag => format!("--{}", keyword.replace('_', "-")),
        }
    }
}

/// Implements [`Describe`] for errors whose `worded` method takes a [`Naming`].
macro_rules! describe_by_naming {
    ($($error:ty),+) => {$(
        impl Describe for $error {
            fn describe(&self, lang: Lang) -> String {
                self.worded(lang, Naming::Keyword)
            }

            fn describe_with_flags(&self, lang: Lang) -> String {
                self.worded(lang, Naming::Flag)
            }
        }
    )+};
}
#[cfg(feature = "tables")]
pub(super) use describe_by_naming;

describe_by_naming!(HandError, FlagError);

impl Describe for NumberError {
    fn describe(&self, lang: Lang) -> String {
        match self {
            NumberError::Malformed => say!(lang, "is not a number", "不是一个数"),
            NumberError::ZeroDenominator => say!(lang, "has a denominator of 0", "的分母是0"),
            NumberError::TooManyDigits => {
                say!(lang, "is over the limit of {MAX_DIGITS} digits", "超过了{MAX_DIGITS}位数字的上限")
            }
        }
    }
}

impl Describe for PuzzleError {
    fn describe(&self, lang: Lang) -> String {
        match self {
            PuzzleError::NoCards => say!(lang, "no cards were given", "没有给出牌"),
            PuzzleError::TooManyCards(count) if *count > MOST_COUNTED => say!(
                lang,
                "more than {MOST_COUNTED} cards are over the limit of {MAX_CARDS}",
                "牌多于{MOST_COUNTED}张，超过了{MAX_CARDS}张的上限"
            ),
            PuzzleError::TooManyCards(count) => say!(
                lang,
                "{count} cards are over the limit of {MAX_CARDS}",
                "共有{count}张牌，超过了{MAX_CARDS}张的上限"
            ),
        }
    }
}

impl HandError {
    pub(super) fn worded(&self, lang: Lang, naming: Naming) -> String {
        let token = quoted(&self.token, lang);
        match &self.kind {
            HandErrorKind::Card(NumberError::Malformed) if self.token == "-" && naming == Naming::Flag => {
                say!(
                    lang,
                    "{token} is not a card; join a minus sign to its number, and in a shell put '->' in quotes",
                    "{token}不是一张牌；负号要紧挨着数字，命令行里的 '->' 要加引号"
                )
            }
            HandErrorKind::Card(NumberError::Malformed) if self.token == "-" => say!(
                lang,
                "{token} is not a card; join a minus sign to its number",
                "{token}不是一张牌；负号要紧挨着数字"
            ),
            HandErrorKind::Card(NumberError::Malformed) => say!(
                lang,
                "{token} is not a card; type numbers or A, J, Q, K with spaces between them",
                "{token}不是一张牌；请输入数字或 A、J、Q、K，用空格隔开"
            ),
            HandErrorKind::Card(error) => {
                say!(lang, "the card {token} {}", "{token}{}", error.describe(lang))
            }
            HandErrorKind::Target(error) => {
                say!(lang, "the target {token} {}", "目标{token}{}", error.describe(lang))
            }
            HandErrorKind::LooseSuit => say!(
                lang,
                "it is not clear which card {token} belongs to; write each suit right before its card",
                "看不出{token}属于哪张牌，请把花色紧挨着写在每张牌前面"
            ),
            HandErrorKind::MissingTarget => say!(lang, "no target follows {token}", "{token}后面缺少目标数"),
            HandErrorKind::AmbiguousRun(readings) => {
                let spaced =
                    |cards: &Vec<Number>| cards.iter().map(Number::to_string).collect::<Vec<_>>().join(" ");
                let readings: Vec<String> =
                    readings.iter().map(|cards| quoted(&spaced(cards), lang)).collect();
                say!(
                    lang,
                    "{token} is ambiguous: it could be {}; put spaces between the cards",
                    "{token}有歧义，可以读作{}；请用空格把牌隔开",
                    either(&readings, lang)
                )
            }
            HandErrorKind::UnsplitRun => say!(
                lang,
                "{token} does not split into a hand; put spaces between the cards, or for one card write [{}]",
                "{token}拆不成一组牌；请用空格把牌隔开，如果只是一张牌，请写成 [{}]",
                self.token
            ),
            HandErrorKind::AmbiguousSeparator => say!(
                lang,
                "{token} is ambiguous: one number or several cards? Write numbers as 1500 or 0.5, and part all the cards the same way",
                "{token}有歧义：是一个数，还是几张牌？数字请写成1500或0.5的形式，牌与牌之间用同一种分隔符"
            ),
            HandErrorKind::SeveralLists => say!(
                lang,
                "{token} has a list of cards and more beside it; give one hand, and its target after '='",
                "{token}在一组牌之外还有别的数；请一次只给一组牌，目标数写在“=”后面"
            ),
            HandErrorKind::SetApart => say!(
                lang,
                "{token} is ambiguous: a card, a serial number or the target? Part all the cards the same way, and put a target after '='",
                "{token}有歧义：是牌、题号，还是目标数？请去掉题号，牌与牌之间用同一种分隔符，目标数写在“=”后面"
            ),
            HandErrorKind::Puzzle(error) => error.describe(lang),
        }
    }
}

impl FlagError {
    /// The message with the page's labels in place of the names of options.
    #[doc(hidden)]
    pub fn describe_on_page(&self, lang: Lang) -> String {
        self.worded(lang, Naming::Page(lang))
    }

    fn worded(&self, lang: Lang, naming: Naming) -> String {
        let (flag, value) = (self.flag, quoted(&self.value, lang));
        let cause = match &self.kind {
            FlagErrorKind::NotAChoice(names) => say!(lang, "is not {}", "无效，可选 {}", either(names, lang)),
            FlagErrorKind::Malformed => {
                let example = match flag {
                    "ops" | "require" => {
                        let names = Ops::ALL.iter().map(|op| op.name()).collect::<Vec<_>>().join(",");
                        say!(lang, "some of +-*/ or of {names}", " +-*/ 或 {names} 中的几个")
                    }
                    "deck" => say!(
                        lang,
                        "a deck such as 1..13x4 or 1..10x2,25x1",
                        "1..13x4或1..10x2,25x1这样的牌堆"
                    ),
                    _ => say!(
                        lang,
                        "a number, or a range of integers such as 4..6",
                        "一个数，或4..6这样的整数范围"
                    ),
                };
                say!(lang, "is not {example}", "无效，应为{example}")
            }
            FlagErrorKind::Number(error) => error.describe(lang),
            FlagErrorKind::EmptyRange => {
                say!(lang, "has a range that ends below its start", "的范围终点小于起点")
            }
            FlagErrorKind::TooLarge => {
                say!(lang, "is over the limit of 64-bit integers", "超出了64位整数的范围")
            }
            FlagErrorKind::OneTarget => {
                say!(
                    lang,
                    "is one target, and this needs a range such as 1..20",
                    "只是一个目标数，这里需要一个范围，如1..20"
                )
            }
            FlagErrorKind::Size => {
                say!(lang, "is outside the limit of 1 to {MAX_CARDS} cards", "超出了1到{MAX_CARDS}张牌的范围")
            }
            FlagErrorKind::Expected(kind) if naming == Naming::Keyword => {
                return must_be(flag, *kind, &value, lang);
            }
            FlagErrorKind::Expected(kind) => {
                say!(lang, "is not valid; expected {}", "无效；应为{}", expected(*kind, naming, lang))
            }
            FlagErrorKind::Conflict(other) => say!(lang, "contradicts {}", "与 {} 矛盾", naming.of(other)),
        };
        say!(lang, "{}: {value} {cause}", "{}：{value}{cause}", naming.of(flag))
    }
}
