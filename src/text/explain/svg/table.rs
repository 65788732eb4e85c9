//! The subset table, with a rule between one size of subset and the next.

use super::{BODY, Element, GREEN, LINE, MUTED, NOTE, NUMBER, PALE_GREEN, page, rect};
use crate::core::Stopped;
use crate::text::explain::output::Output;
use crate::text::explain::subset::VALUE_COLUMNS;
use crate::text::explain::view::{Caption, Subset, SubsetRows};

const ROW: usize = 28;
const GAP: usize = 24;

fn value_width(value: &str) -> usize {
    NUMBER.bold().width(value) + 14
}

fn draw_values(subset: &Subset, left: usize, mut top: usize, out: &mut Output<'_>) -> Result<(), Stopped> {
    for line in subset.lines(VALUE_COLUMNS) {
        let mut x = left;
        for (place, value) in line {
            let (width, mut pen) = (value_width(value), NUMBER);
            if subset.used == Some(place) {
                out.draw(rect([x, top + 3, width, ROW - 6], GREEN, "none", 0))?;
                pen = pen.colour("#ffffff").bold();
            }
            out.draw(pen.centred(x + width / 2, top + 19, value))?;
            x += width;
        }
        top += ROW;
    }
    Ok(())
}

pub(in crate::text::explain) fn draw(
    caption: &Caption,
    table: &SubsetRows<'_>,
    out: &mut Output<'_>,
) -> Result<(), Stopped> {
    let (subsets, [mask, cards, count, values]) = (&table.subsets.rows, table.headings);
    let column = |heading: &str, cell: fn(&Subset) -> &str| {
        subsets.iter().map(|subset| NUMBER.width(cell(subset))).fold(NUMBER.width(heading), usize::max) + GAP
    };
    let mask_x = GAP / 2;
    let cards_x = mask_x + column(mask, |subset| &subset.bits);
    let values_x = cards_x + column(cards, |subset| &subset.cards) + column(count, |subset| &subset.count);
    let lines = subsets.iter().flat_map(|subset| subset.lines(VALUE_COLUMNS));
    let line_widths = lines.map(|line| line.iter().map(|(_, value)| value_width(value)).sum());
    let width = values_x + line_widths.fold(NUMBER.width(values), usize::max) + GAP / 2;
    let width = table.working.iter().map(|line| BODY.width(line) + GAP).fold(width, usize::max);
    let values_height = |subset: &Subset| subset.lines(VALUE_COLUMNS).count() * ROW;
    let height = |subset: &Subset| values_height(subset) + subset.remark.as_ref().map_or(0, |_| ROW);
    let bottom = ROW + subsets.iter().map(height).sum::<usize>();
    let working_height = table.working.len() * LINE + if table.working.is_empty() { 0 } else { LINE };

    page(caption, [width, bottom + working_height], out, |out| {
        let (pen, rule) = (BODY.bold(), |y| Element::Rule { y, width });
        out.draw(pen.left(mask_x, 19, mask))?;
        out.draw(pen.left(cards_x, 19, cards))?;
        out.draw(pen.right(values_x - GAP, 19, count))?;
        out.draw(pen.left(values_x + 7, 19, values))?;
        let (mut top, mut size) = (ROW, 0);
        for subset in subsets.iter() {
            if subset.used.is_some() {
                out.draw(rect([0, top + 1, width, values_height(subset) - 2], PALE_GREEN, "none", 0))?;
            }
            if std::mem::replace(&mut size, subset.mask.count_ones()) != size {
                out.draw(rule(top))?;
            }
            out.draw(NUMBER.colour(MUTED).left(mask_x, top + 19, &subset.bits))?;
            out.draw(NUMBER.bold().left(cards_x, top + 19, &subset.cards))?;
            out.draw(NUMBER.colour(MUTED).right(values_x - GAP, top + 19, &subset.count))?;
            draw_values(subset, values_x, top, out)?;
            top += height(subset);
            subset.remark.iter().try_for_each(|remark| out.draw(NOTE.left(mask_x, top - 9, remark)))?;
        }
        out.draw(rule(bottom))?;
        for (number, line) in table.working.iter().enumerate() {
            let pen = if number == 0 { BODY.bold() } else { BODY };
            out.draw(pen.left(mask_x, bottom + 10 + (number + 1) * LINE, line))?;
        }
        Ok(())
    })
}
