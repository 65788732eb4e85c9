//! A view as plain text.

use unicode_width::UnicodeWidthStr;

use super::output::Output;
use super::subset::VALUE_COLUMNS;
use super::view::{Body, Kind, Row, Subset, SubsetRows, View};
use crate::core::Stopped;

/// A column is never padded past this, so that one long entry does not push every line off the screen.
const WIDEST_COLUMN: usize = 44;

fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.min(WIDEST_COLUMN).saturating_sub(text.width())))
}

fn numbers(row: &Row) -> String {
    format!("[{}]", row.numbers.join(" "))
}

fn outline(rows: &[Row], out: &mut Output<'_>) -> Result<(), Stopped> {
    let positions = || rows.iter().filter(|row| !row.is_remark() && row.level > 0);
    let step_width = positions().map(|row| 3 * row.level + 2 + row.step.width()).max().unwrap_or(0);
    let numbers_width = positions().map(|row| numbers(row).width()).max().unwrap_or(0);
    let mut rails = Vec::new();
    for row in rows {
        if row.level == 0 {
            let mark = if row.kind.wins() { "✓ " } else { "" };
            out.line(format!("{mark}{}  {}", numbers(row), row.note))?;
            continue;
        }
        rails.truncate(row.level - 1);
        let mark = match row.kind {
            Kind::Winning | Kind::Win => "✓ ",
            Kind::Dead => "",
            Kind::Folded | Kind::FoldedWins => "… ",
            Kind::Undo => "← ",
        };
        let stem = format!("{}{}{mark}", rails.concat(), if row.last { "└─ " } else { "├─ " });
        rails.push(if row.last { "   " } else { "│  " });
        if row.is_remark() {
            out.line(stem + &row.note)?;
        } else {
            let (step, numbers) = (pad(&(stem + &row.step), step_width), pad(&numbers(row), numbers_width));
            out.line(format!("{step}  {numbers}  {}", row.note))?;
        }
    }
    Ok(())
}

fn table(table: &SubsetRows<'_>, out: &mut Output<'_>) -> Result<(), Stopped> {
    fn cells(subset: &Subset) -> [&str; 3] {
        [&subset.bits, &subset.cards, &subset.count]
    }
    let (subsets, [mask, cards, count, values]) = (&table.subsets.rows, table.headings);
    let [mask_width, cards_width, count_width] = [0, 1, 2].map(|column| {
        let widths = subsets.iter().map(|subset| cells(subset)[column].width());
        widths.fold(table.headings[column].width(), usize::max)
    });
    let lead = |[mask, cards, count]: [&str; 3]| {
        let space = " ".repeat(count_width - count.width());
        format!("{}  {}  {space}{count}  ", pad(mask, mask_width), pad(cards, cards_width))
    };
    if !subsets.is_empty() {
        out.line(lead([mask, cards, count]) + values)?;
    }
    for subset in subsets.iter() {
        for (number, line) in subset.lines(VALUE_COLUMNS).enumerate() {
            let mark = |(place, value)| {
                if subset.used == Some(place) { format!("[{value}]") } else { String::from(value) }
            };
            let values = line.into_iter().map(mark).collect::<Vec<_>>().join("  ");
            out.line(lead(if number == 0 { cells(subset) } else { [""; 3] }) + &values)?;
        }
        subset.remark.iter().try_for_each(|remark| out.line(remark))?;
    }
    if let Some((heading, steps)) = table.working.split_first() {
        out.line(format!("\n{heading}"))?;
        steps.iter().try_for_each(|step| out.line(format!("  {step}")))?;
    }
    Ok(())
}

pub(super) fn write(view: &View<'_>, out: &mut Output<'_>) -> Result<(), Stopped> {
    let caption = &view.caption;
    out.line(&caption.title)?;
    caption.intro.iter().try_for_each(|line| out.line(line))?;
    out.line("")?;
    match &view.body {
        Body::Outline(rows) => outline(&rows.rows, out)?,
        Body::Table(values) => table(values, out)?,
    }
    out.line("")?;
    caption.summary.iter().chain([&caption.verdict]).chain(&caption.hint).try_for_each(|line| out.line(line))
}
