//! The operators beyond `+ − × ÷`, and choices of targets, in words.

use super::{Lang, either, say};
use crate::core::{Op, Ops, Targets};

/// What `op` is called, with an example in ASCII and as printed in school.
fn about(op: Op, lang: Lang) -> Option<(&'static str, [&'static str; 2])> {
    Some(match op {
        Op::Add | Op::Sub | Op::Mul | Op::Div => return None,
        Op::Pow => (lang.pick("powers", "乘方"), ["2^3", "2^3"]),
        Op::Sqrt => (lang.pick("square roots", "开平方"), ["sqrt(9)", "√9"]),
        Op::Factorial => (lang.pick("factorials", "阶乘"), ["3!", "3!"]),
        Op::DoubleFactorial => (lang.pick("double factorials", "双阶乘"), ["5!! = 5*3*1", "5!! = 5 × 3 × 1"]),
        Op::Neg => (lang.pick("a leading minus", "负号"), ["-3", "−3"]),
        Op::Join => (lang.pick("digits joined", "数字拼接"), ["12", "12"]),
        Op::Point => (lang.pick("a decimal point", "小数点"), [".5", ".5"]),
        Op::Recurring => (lang.pick("a recurring digit", "循环小数"), [".4~ = 4/9", ".4\u{307} = 4/9"]),
    })
}

/// The signs of those of `+ − × ÷` that are in `ops`, and then the other operators by name.
pub(crate) fn listed(ops: Ops, is_ascii: bool, lang: Lang) -> String {
    let sign = if is_ascii { Op::ascii } else { Op::symbol };
    let signs = ops.and(Ops::BASIC).iter().map(sign).collect::<Vec<_>>().join(" ");
    let others = ops
        .iter()
        .filter_map(|op| about(op, lang))
        .map(|(name, examples)| say!(lang, "{name} ({})", "{name}（{}）", examples[usize::from(!is_ascii)]));
    let all: Vec<String> = Some(signs).filter(|signs| !signs.is_empty()).into_iter().chain(others).collect();
    all.join(lang.comma())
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
