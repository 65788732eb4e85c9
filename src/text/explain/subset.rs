//! Which subsets and values of the table to show.

use super::view::{Body, Rows, Subset, SubsetRows, View};
use super::words;
use crate::api::explain::Scope;
use crate::api::explain::subset::Filled;
use crate::core::{Budget, Expr, Meter, Number, Stopped};
use crate::search::textbook::masks::cards_of;
use crate::text::grouped;
use crate::text::{Lang, say};

/// The width of a line of values, in characters.
pub(super) const VALUE_COLUMNS: usize = 48;
/// The overview shows this many subsets of each size, which is all for five cards, and the solution's.
const OVERVIEW_SUBSETS: usize = 10;

fn values_in_words(amount: u64, lang: Lang) -> String {
    lang.counted(amount, ["value", "values"], "个值")
}

/// One line of values: the solution's, then the plainest, by ascending value.
fn sample<'a>(filled: &'a Filled<'_>, mask: u64, meter: &mut Meter<'_>) -> Result<Vec<&'a Number>, Stopped> {
    let used = filled.used(mask);
    let mut plainest = Vec::new();
    for value in filled.table.by_mask[&mask].keys() {
        meter.step()?;
        let rank = (used != Some(value), value.denominator(), value.is_negative(), value.abs());
        plainest.insert(plainest.partition_point(|(other, _)| *other < rank), (rank, value));
        plainest.truncate(VALUE_COLUMNS / 2);
    }
    let mut width = 0;
    let fitting = plainest.into_iter().map(|(_, value)| value).take_while(|value| {
        let is_first = width == 0;
        width += words::number(value).chars().count() + 2;
        is_first || width <= VALUE_COLUMNS
    });
    let mut values: Vec<_> = fitting.collect();
    values.sort_unstable();
    Ok(values)
}

fn bits(filled: &Filled<'_>, mask: u64) -> String {
    format!("{mask:0width$b}", width = filled.puzzle.cards().len())
}

fn add(
    rows: &mut Rows<'_, Subset>,
    filled: &Filled<'_>,
    mask: u64,
    scope: Scope,
    lang: Lang,
) -> Result<(), Stopped> {
    let count = filled.table.by_mask[&mask].len();
    let shown: Box<dyn Iterator<Item = &Number>> = if scope.is_default() {
        Box::new(sample(filled, mask, &mut rows.meter)?.into_iter())
    } else {
        Box::new(filled.entries(mask, scope).map(Expr::value))
    };
    let (mut values, mut used) = (Vec::new(), None);
    for value in shown {
        if filled.used(mask) == Some(value) {
            used = Some(values.len());
        }
        values.push(words::number(value));
        rows.charge(values.last())?;
    }
    if count == 0 || values.len() < count {
        values.push(if count == 0 { "—" } else { "…" }.into());
    }
    let subset = Subset {
        mask,
        bits: bits(filled, mask),
        cards: words::numbers(cards_of(filled.puzzle, mask).iter().map(Expr::value)),
        count: grouped(count as u64, lang),
        count_in_words: values_in_words(count as u64, lang),
        values,
        used,
        remark: None,
    };
    rows.charge([&subset.bits, &subset.cards, &subset.count, &subset.count_in_words])?;
    rows.push(subset)
}

pub(super) fn view<'a>(
    filled: &Filled<'_>,
    scope: Scope,
    lang: Lang,
    budget: &'a Budget,
) -> Result<View<'a>, Stopped> {
    let puzzle = filled.puzzle;
    let mut subsets = Rows::new(budget);
    for size in 1..=puzzle.cards().len() {
        let mut left_out = 0;
        for (place, mask) in filled.masks(size, scope).enumerate() {
            if !scope.is_default() || place < OVERVIEW_SUBSETS || filled.used(mask).is_some() {
                add(&mut subsets, filled, mask, scope, lang)?;
            } else {
                left_out += 1;
            }
        }
        if let Some(last) = subsets.rows.last_mut().filter(|_| left_out > 0) {
            let more = lang.counted(left_out, ["more subset", "more subsets"], "个");
            last.remark = Some(say!(lang, "… {more} of {size} cards", "… {size}张牌的子集还有{more}"));
        }
    }

    let join = |(mask, expr): &(u64, Expr)| {
        Some((filled.sides(*mask, expr)?, *mask, words::shorten(&expr.step()?.pretty())))
    };
    let joins: Vec<_> = filled.parts.iter().filter_map(join).collect();
    let heading = say!(lang, "How the solution is put together:", "解法是这样拼出来的：");
    let steps = joins.iter().map(|([left, right], mask, step)| {
        let [left, right, mask] = [left, right, mask].map(|&mask| bits(filled, mask));
        if left == mask {
            return say!(lang, "{mask}:  {step}", "{mask}：{step}");
        }
        say!(lang, "{left} and {right} → {mask}:  {step}", "{left}与{right} → {mask}：{step}")
    });
    let working = (!joins.is_empty()).then_some(heading).into_iter().chain(steps).collect();

    let intro = lang.pick(
        "A mask names a subset of the cards: its rightmost bit is the first card.\n\
         Smallest first, each subset is split in two in every way, and the values of the\n\
         two parts are combined. The values that the solution uses are marked.",
        "用二进制掩码表示选了哪几张牌，最右边一位对应第一张牌。\n\
         从小到大处理每个子集：把它分成两部分，将两边能算出的值两两运算。\n\
         每个子集只算一次，解法用到的值已标出。",
    );
    let name = lang.pick("Subset table", "子集动态规划");
    let mut caption = words::caption(puzzle, lang, name, intro, filled.solution());
    let subset_count = lang.counted(filled.table.by_mask.len() as u64, ["subset", "subsets"], "个子集");
    let (values, work) = (values_in_words(filled.value_count(), lang), words::work(lang, filled.table.steps));
    caption.summary.push(say!(
        lang,
        "The table has {subset_count} and {values}. {work}",
        "表中有{subset_count}、{values}。{work}"
    ));
    let joins = joins.into_iter().filter(|([left, _], mask, _)| left != mask).collect();
    let is_cut =
        |subset: &Subset| subset.remark.is_some() || subset.values.last().is_some_and(|last| last == "…");
    let height = puzzle.cards().len() - 1;
    caption.hint = (scope.is_default() && subsets.rows.iter().any(is_cut))
        .then(|| say!(lang, "--depth {height} shows every value.", "用 --depth {height} 查看所有的值。"));
    let headings = lang.pick(["mask", "cards", "count", "values"], ["掩码", "牌", "个数", "能算出的值"]);
    Ok(View { caption, body: Body::Table(SubsetRows { headings, subsets, joins, working }) })
}
