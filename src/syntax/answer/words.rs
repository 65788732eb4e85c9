//! English and Chinese words that mean something in a calculation.

use super::token::{Kind, Relation};
use crate::rules::Op::{Add, Div, Mul, Sub};

const EQUAL: Kind = Kind::Relation(Relation::Equal);
const ABOUT: Kind = Kind::Relation(Relation::About);
const UNEQUAL: Kind = Kind::Relation(Relation::Unequal);

/// Phrases by their first word, the longest first.
const PHRASES: &[(&str, &str, Kind)] = &[
    ("divided", " by", Kind::Op(Div)),
    ("multiplied", " by", Kind::Op(Mul)),
    ("added", " to", Kind::Op(Add)),
    ("take", " away", Kind::Op(Sub)),
    ("is", " equal to", EQUAL),
    ("is", " not equal to", UNEQUAL),
    ("is", " not", UNEQUAL),
    ("isn", "'t equal to", UNEQUAL),
    ("isn", "'t", UNEQUAL),
    ("does", " not equal", UNEQUAL),
    ("does", " not make", UNEQUAL),
    ("doesn", "'t equal", UNEQUAL),
    ("doesn", "'t make", UNEQUAL),
    ("comes", " to", Kind::Yields),
    ("is", " approximately", ABOUT),
    ("is", " about", ABOUT),
    ("evaluates", " to", EQUAL),
    ("results", " in", Kind::Yields),
    ("which", " equals", EQUAL),
    ("which", " gives", Kind::Yields),
    ("which", " makes", Kind::Yields),
    ("which", " is", Kind::Yields),
    ("gives", " us", Kind::Yields),
    ("gives", " you", Kind::Yields),
    ("to", " get", Kind::Yields),
    ("to", " make", Kind::Yields),
    ("to", " give", Kind::Yields),
    ("to", " obtain", Kind::Yields),
    ("to", " the power of", Kind::Foreign),
    ("square", " root of", Kind::Function),
    ("square", " of", Kind::Function),
    ("cube", " of", Kind::Function),
    ("half", " of", Kind::Function),
    ("third", " of", Kind::Function),
    ("quarter", " of", Kind::Function),
    ("double", " of", Kind::Function),
    ("negative", " of", Kind::Function),
    ("opposite", " of", Kind::Function),
    ("reciprocal", " of", Kind::Function),
    ("inverse", " of", Kind::Function),
    ("factorial", " of", Kind::Function),
    ("absolute", " value of", Kind::Function),
    ("start", " over", Kind::Retry),
];

/// Whether `text` starts with `prefix`, in any letter case.
pub(super) fn starts_with(text: &str, prefix: &str) -> bool {
    text.as_bytes().get(..prefix.len()).is_some_and(|head| head.eq_ignore_ascii_case(prefix.as_bytes()))
}

/// The meaning of a lower-case `word`, and how many bytes of the text `after` it belong with it.
pub(super) fn english(word: &str, after: &str) -> (Kind, usize) {
    let follows = |rest: &str| {
        starts_with(after, rest) && !after.as_bytes().get(rest.len()).is_some_and(u8::is_ascii_alphabetic)
    };
    if let Some((_, rest, kind)) = PHRASES.iter().find(|(first, rest, _)| *first == word && follows(rest)) {
        return (*kind, rest.len());
    }
    let kind = match word {
        "plus" => Kind::Op(Add),
        "minus" | "negative" => Kind::Op(Sub),
        "times" => Kind::Op(Mul),
        "over" => Kind::Op(Div),
        "add" | "adding" => Kind::Verb(Add),
        "subtract" | "subtracting" => Kind::Verb(Sub),
        "multiply" | "multiplying" => Kind::Verb(Mul),
        "divide" | "dividing" => Kind::Verb(Div),
        "and" | "by" | "to" | "with" => Kind::Link { turns: false },
        "from" | "into" => Kind::Link { turns: true },
        "equals" | "equal" => EQUAL,
        "is" | "gives" | "giving" | "makes" | "making" | "yields" | "leaves" | "getting" => Kind::Yields,
        "squared" | "cubed" | "doubled" | "halved" | "negated" | "factorial" | "mod" | "modulo" | "xor"
        | "choose" => Kind::Foreign,
        "sqrt" | "log" | "ln" | "abs" | "floor" | "ceil" | "twice" | "double" | "half" => Kind::Function,
        "try" | "trying" | "no" | "nope" | "wrong" | "incorrect" | "wait" | "instead" | "another"
        | "alternatively" | "or" | "attempt" | "option" | "restart" | "doesn" | "fails" => Kind::Retry,
        _ => Kind::Word,
    };
    (kind, 0)
}

/// Where one starts another, the longer stands first.
const CHINESE: &[(&str, Kind)] = &[
    ("加起来", Kind::FinalVerb(Add)),
    ("乘起来", Kind::FinalVerb(Mul)),
    ("加上", Kind::Op(Add)),
    ("加", Kind::Op(Add)),
    ("减去", Kind::Op(Sub)),
    ("减掉", Kind::Op(Sub)),
    ("减", Kind::Op(Sub)),
    ("減去", Kind::Op(Sub)),
    ("減", Kind::Op(Sub)),
    ("负", Kind::Op(Sub)),
    ("負", Kind::Op(Sub)),
    ("乘以", Kind::Op(Mul)),
    ("乘上", Kind::Op(Mul)),
    ("乘于", Kind::Op(Mul)),
    ("乘", Kind::Op(Mul)),
    ("除以", Kind::Op(Div)),
    ("除于", Kind::Op(Div)),
    ("除", Kind::Into),
    ("相加", Kind::FinalVerb(Add)),
    ("相减", Kind::FinalVerb(Sub)),
    ("相乘", Kind::FinalVerb(Mul)),
    ("相除", Kind::FinalVerb(Div)),
    ("和", Kind::Link { turns: false }),
    ("与", Kind::Link { turns: false }),
    ("跟", Kind::Link { turns: false }),
    ("等于", EQUAL),
    ("等於", EQUAL),
    ("就等于", EQUAL),
    ("正好等于", EQUAL),
    ("结果等于", EQUAL),
    ("约等于", ABOUT),
    ("不等于", UNEQUAL),
    ("不是", UNEQUAL),
    ("得到", Kind::Yields),
    ("得出", Kind::Yields),
    ("得", Kind::Yields),
    ("可得", Kind::Yields),
    ("就是", Kind::Yields),
    ("结果是", Kind::Yields),
    ("结果为", Kind::Yields),
    ("是", Kind::Yields),
    ("为", Kind::Yields),
    ("的平方", Kind::Foreign),
    ("的立方", Kind::Foreign),
    ("的阶乘", Kind::Foreign),
    ("的一半", Kind::Foreign),
    ("的倒数", Kind::Foreign),
    ("的相反数", Kind::Foreign),
    ("的绝对值", Kind::Foreign),
    ("的和", Kind::Outcome(Add)),
    ("的差", Kind::Outcome(Sub)),
    ("的积", Kind::Outcome(Mul)),
    ("的乘积", Kind::Outcome(Mul)),
    ("的商", Kind::Outcome(Div)),
    ("根号", Kind::Function),
    ("不对", Kind::Retry),
    ("不行", Kind::Retry),
    ("错", Kind::Retry),
    ("试", Kind::Retry),
    ("换", Kind::Retry),
    ("重新", Kind::Retry),
    ("另一", Kind::Retry),
    ("或", Kind::Retry),
    ("方法", Kind::Retry),
    ("解法", Kind::Retry),
];

/// The meaning and the length of the Chinese word that starts `text`.
pub(super) fn chinese(text: &str) -> Option<(Kind, usize)> {
    CHINESE.iter().find(|(word, _)| text.starts_with(word)).map(|(word, kind)| (*kind, word.len()))
}

/// The length of the word that starts `text`, if it opens a note of the numbers left.
pub(super) fn left_label(text: &str) -> Option<usize> {
    const LABELS: &[&str] = &[
        "left",
        "remaining numbers",
        "remaining",
        "numbers left",
        "剩余数字",
        "剩余",
        "剩下",
        "还剩下",
        "还剩",
        "剩",
        "余下",
    ];
    // Most brackets open arithmetic.
    if text.starts_with(|first: char| first == '(' || first.is_ascii_digit()) {
        return None;
    }
    LABELS.iter().find(|label| starts_with(text, label)).map(|label| label.len())
}
