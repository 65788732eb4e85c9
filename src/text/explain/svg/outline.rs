//! A tree that grows to the right: a step on each edge, the numbers left in each box.

use super::{BODY, Element, FAINT, GREEN, MUTED, NOTE, NUMBER, PALE_GREEN, Pen, RUST, page, rect};
use crate::core::Stopped;
use crate::text::explain::output::Output;
use crate::text::explain::view::{Caption, Kind, Row, Rows};

const BOX_HEIGHT: usize = 26;
/// From a box to the line that its children hang on.
const STEM: usize = 12;
const GAP: usize = 8;

fn number_width(number: &str) -> usize {
    NUMBER.bold().width(number) + GAP
}

fn box_width(row: &Row) -> usize {
    let mark = if row.kind.wins() { number_width("✓") } else { 0 };
    row.numbers.iter().map(|number| number_width(number)).sum::<usize>() + mark + GAP
}

fn note_pen(row: &Row) -> Pen {
    match row.kind {
        Kind::Win => BODY.colour(GREEN).bold(),
        Kind::FoldedWins => NOTE.colour(GREEN),
        Kind::Undo => NOTE.colour(RUST),
        _ => NOTE,
    }
}

/// Where the rows go. A first child stands level with its parent, and every other row below the last.
struct Layout {
    /// For each level, the left of its edges and the left of its boxes.
    columns: Vec<[usize; 2]>,
    /// For each row, the height of its middle.
    middles: Vec<usize>,
    size: [usize; 2],
}

fn has_children(rows: &[Row], place: usize) -> bool {
    rows.get(place + 1).is_some_and(|next| next.level > rows[place].level)
}

impl Layout {
    fn new(rows: &[Row]) -> Layout {
        let mut widths = vec![[0, 0]; rows.iter().map(|row| row.level + 1).max().unwrap_or(0)];
        for (place, row) in rows.iter().enumerate().filter(|(_, row)| !row.is_remark()) {
            let [edge, node] = &mut widths[row.level];
            *edge = (*edge).max(if row.level > 0 { BODY.width(&row.step) + 2 * GAP } else { 0 });
            *node = (*node).max(box_width(row));
            if has_children(rows, place) {
                *node = (*node).max(NOTE.width(&row.note));
            }
        }
        let mut right = 0;
        let columns: Vec<_> = (widths.iter())
            .map(|[edge, node]| {
                let left = right;
                right += edge + node + STEM;
                [left, left + edge]
            })
            .collect();

        let (mut middles, mut width, mut bottom) = (Vec::with_capacity(rows.len()), 0, 0);
        // For each level, the lowest point of a note that hangs under a box.
        let mut floors = vec![0; columns.len()];
        let mut first = 0;
        for (place, row) in rows.iter().enumerate().filter(|&(place, _)| !has_children(rows, place)) {
            let line = &rows[first..=place];
            let half = if line.iter().all(Row::is_remark) { 10 } else { BOX_HEIGHT / 2 + 3 };
            // A step stands above its edge, and must not seem to belong to a remark before it.
            if first > 0 && rows[first - 1].is_remark() && !line[0].is_remark() {
                bottom += 12;
            }
            let middle = floors[line[0].level..].iter().copied().fold(bottom, usize::max) + half;
            for parent in line[..line.len() - 1].iter().filter(|parent| !parent.note.is_empty()) {
                floors[parent.level] = middle + BOX_HEIGHT / 2 + 20;
            }
            middles.resize(place + 1, middle);
            let [edge, node] = columns[row.level];
            let end = if row.is_remark() { edge + 2 * GAP } else { node + box_width(row) };
            width = width.max(end + GAP + note_pen(row).width(&row.note));
            (bottom, first) = (middle + half, place + 1);
        }
        Layout { columns, middles, size: [width, floors.into_iter().fold(bottom, usize::max)] }
    }
}

fn draw_box(row: &Row, x: usize, y: usize, out: &mut Output<'_>) -> Result<(), Stopped> {
    let area = [x, y - BOX_HEIGHT / 2, box_width(row), BOX_HEIGHT];
    let (frame, pen) = match row.kind {
        Kind::Win => (rect(area, GREEN, GREEN, 2), NUMBER.colour("#ffffff").bold()),
        Kind::Winning => (rect(area, PALE_GREEN, GREEN, 2), NUMBER),
        _ => (rect(area, "#ffffff", FAINT, 1), NUMBER),
    };
    out.draw(frame)?;
    let mut left = x + GAP / 2;
    let mark = row.kind.wins().then_some((None, "✓"));
    let numbers = row.numbers.iter().enumerate().map(|(place, number)| (Some(place), number.as_str()));
    for (place, text) in mark.into_iter().chain(numbers) {
        let pen = if place.is_some() && place == row.newest { pen.bold() } else { pen };
        out.draw(pen.centred(left + number_width(text) / 2, y + 5, text))?;
        left += number_width(text);
    }
    Ok(())
}

fn draw_edges(rows: &[Row], layout: &Layout, winning: bool, out: &mut Output<'_>) -> Result<(), Stopped> {
    let mut path: Vec<usize> = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        path.truncate(row.level);
        if let Some(&parent) = path.last().filter(|_| row.kind.wins() == winning) {
            let start = layout.columns[row.level - 1][1] + box_width(&rows[parent]);
            let ([fork, node], from, to) =
                (layout.columns[row.level], layout.middles[parent], layout.middles[place]);
            let end = if row.is_remark() { fork + 2 * GAP } else { node };
            let (colour, weight) = if winning { (GREEN, 2) } else { (FAINT, 1) };
            out.draw(match row.kind {
                Kind::Undo => {
                    // An arrow up into the position that the search goes back to.
                    let back = path[row.level - 2];
                    let x = layout.columns[row.level - 2][1] + box_width(&rows[back]) - 12;
                    let y = layout.middles[back] + BOX_HEIGHT / 2 + 2;
                    Element::ArrowUp { from: [end, to], to: [x, y] }
                }
                _ => Element::Edge { from: [start, from], fork, to: [end, to], colour, weight },
            })?;
        }
        path.push(place);
    }
    Ok(())
}

pub(in crate::text::explain) fn draw(
    caption: &Caption,
    rows: &Rows<'_, Row>,
    out: &mut Output<'_>,
) -> Result<(), Stopped> {
    let rows = &rows.rows[..];
    let layout = Layout::new(rows);
    page(caption, layout.size, out, |out| {
        // Winning edges go last, to lie on top where edges share a line.
        draw_edges(rows, &layout, false, out)?;
        draw_edges(rows, &layout, true, out)?;
        for (place, row) in rows.iter().enumerate() {
            let ([fork, x], y) = (layout.columns[row.level], layout.middles[place]);
            if row.is_remark() {
                out.draw(note_pen(row).left(fork + 3 * GAP, y + 4, &row.note))?;
                continue;
            }
            if !row.step.is_empty() {
                let pen = if row.kind.wins() { BODY } else { BODY.colour(MUTED) };
                out.draw(pen.left(fork + GAP, y - 5, &row.step))?;
            }
            draw_box(row, x, y, out)?;
            match row.note.as_str() {
                "" => {}
                note if has_children(rows, place) => out.draw(NOTE.left(x, y + BOX_HEIGHT / 2 + 14, note))?,
                note => out.draw(note_pen(row).left(x + box_width(row) + GAP, y + 4, note))?,
            }
        }
        Ok(())
    })
}
