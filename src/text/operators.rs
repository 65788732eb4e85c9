//! The operators beyond `+ − × ÷`, and choices of targets, in words.

use super::{Lang, either, say};
use crate::core::{Op, Ops, Targets};

/// What `op` is called, an example in ASCII, and one for a pupil who has not met it.
fn about(op: Op, lang: Lang) -> Option<[&'static str; 3]> {
    Some(match op {
        Op::Add | Op::Sub | Op::Mul | Op::Div => return None,
        Op::Pow => [lang.pick("powers", "乘方"), "2^3", lang.pick("5² uses a 5 and a 2", "5²要用掉5和2")],
        Op::Sqrt => [lang.pick("square roots", "开平方"), "sqrt(9)", "√9 = 3"],
        Op::Factorial => [lang.pick("factorials", "阶乘"), "3!", "3! = 3 × 2 × 1"],
        Op::DoubleFactorial => [lang.pick("double factorials", "双阶乘"), "5!! = 5*3*1", "5!! = 5 × 3 × 1"],
        Op::Neg => [lang.pick("a minus sign in front", "负号"), "-3", "−3"],
        Op::Join => {
            [lang.pick("digits side by side", "数字拼接"), "12", lang.pick("1 and 2 make 12", "1和2拼成12")]
        }
        Op::Point => [lang.pick("decimal points", "小数点"), ".5", lang.pick(".5 is 0.5", ".5就是0.5")],
        Op::Recurring => [
            lang.pick("recurring digits", "循环小数"),
            ".3~ = 1/3",
            lang.pick(".3\u{307} is 1/3", ".3\u{307}就是1/3"),
        ],
    })
}

/// Those of `ops` that are beyond `+ − × ÷`, each by its name and with an example.
pub(crate) fn extras(ops: Ops, is_ascii: bool, lang: Lang) -> Vec<String> {
    let with_example = |[name, ascii, for_a_pupil]: [&str; 3]| {
        say!(lang, "{name} ({})", "{name}（{}）", if is_ascii { ascii } else { for_a_pupil })
    };
    ops.iter().filter_map(|op| about(op, lang)).map(with_example).collect()
}

/// The signs of those of `+ − × ÷` that are in `ops`, and then the [`extras`].
pub(crate) fn listed(ops: Ops, is_ascii: bool, lang: Lang) -> String {
    let sign = if is_ascii { Op::ascii } else { Op::symbol };
    let signs = ops.and(Ops::BASIC).iter().map(sign).collect::<Vec<_>>().join(" ");
    let signs = Some(signs).filter(|signs| !signs.is_empty());
    signs.into_iter().chain(extras(ops, is_ascii, lang)).collect::<Vec<_>>().join(lang.comma())
}

/// A sentence for each limit on the operators of `ops` that their names leave unsaid.
pub(crate) fn limits(ops: Ops, lang: Lang) -> Vec<&'static str> {
    let limits = [
        (ops.contains(Op::Pow), lang.pick("An exponent is made of the numbers too.", "指数也要用给出的数。")),
        (
            ops.contains(Op::Pow) || ops.contains(Op::Sqrt),
            lang.pick("No step may give an irrational number.", "每一步的得数都不能是无理数。"),
        ),
        (
            ops.meet(Ops::ON_DIGITS),
            lang.pick(
                "Only the given single digits, and never results, may be written together or with a point.",
                "只有给出的一位数可以拼接或加小数点，算出的得数不行。",
            ),
        ),
    ];
    limits.into_iter().filter_map(|(holds, sentence)| holds.then_some(sentence)).collect()
}

/// What "no solution" must add if the search had a bound: ` with steps of up to 18 digits`.
pub(crate) fn within_bound(digits: Option<u32>, lang: Lang) -> String {
    let named = |digits| say!(lang, " with steps of up to {digits} digits", "（每步得数不超过{digits}位）");
    digits.map(named).unwrap_or_default()
}

/// The bound that a search kept to, as a line of its own.
pub(crate) fn bound(digits: Option<u32>, lang: Lang) -> Option<String> {
    let digits = digits?;
    Some(say!(
        lang,
        "Steps of up to {digits} digits were tried.",
        "已搜索每步得数不超过{digits}位的所有算式。"
    ))
}

/// `24`, or `24 or −24`.
pub(crate) fn goal(targets: &Targets, lang: Lang) -> String {
    either(&targets.choices().map(|target| target.pretty()).collect::<Vec<_>>(), lang)
}
