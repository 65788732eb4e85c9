//! The rules in words, for captions and worksheets.

use crate::core::{Intermediates, Op, Ops, Rules, Use};
use crate::text::operators::listed;
use crate::text::{Lang, say};

/// `+ − × ÷`, or those of them that are in `ops`.
pub(in crate::text) fn signs(ops: Ops) -> String {
    ops.iter().map(Op::symbol).collect::<Vec<_>>().join(" ")
}

/// How `rules` differ from the classic ones, if they do, as clauses with no full stop.
pub(in crate::text) fn changes(rules: &Rules, lang: Lang) -> Option<String> {
    let changes = [
        match rules.intermediates {
            Intermediates::Fractions => None,
            Intermediates::Integers => Some(say!(lang, "no step may give a fraction", "每步结果须为整数")),
            Intermediates::NonNegative => {
                Some(say!(lang, "no step may give a fraction or go below 0", "每步结果须为自然数"))
            }
            Intermediates::Positive => {
                Some(say!(lang, "no step may give a fraction or go below 1", "每步结果须为正整数"))
            }
        },
        (rules.use_cards == Use::Any).then(|| say!(lang, "any of the cards", "牌不必用完")),
        (rules.ops != Ops::BASIC).then(|| say!(lang, "only {}", "只用 {}", listed(rules.ops, false, lang))),
        (!rules.brackets).then(|| say!(lang, "no brackets", "不用括号")),
        rules.keep_order.then(|| say!(lang, "the numbers stay in order", "数的顺序不能变")),
    ];
    let changes = changes.into_iter().flatten().collect::<Vec<_>>().join(lang.pick("; ", "；"));
    (!changes.is_empty()).then_some(changes)
}
