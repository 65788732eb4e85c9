//! A view as a Graphviz graph.

use askama::filters::{Html, escape};
use rustc_hash::FxHashSet;

use super::output::Output;
use super::svg::{FAINT, GREEN, INK, MUTED, PALE_GREEN, RUST};
use super::view::{Caption, Kind, Row, Rows, Subset, SubsetRows};
use super::words;
use crate::core::Stopped;

/// The width of a line of values in a node, in characters.
const NODE_COLUMNS: usize = 26;

/// `text` for a label, which Graphviz reads as HTML.
fn escaped(text: &str) -> String {
    let Ok(text) = escape(text, Html);
    text.to_string()
}

fn small(text: &str) -> String {
    format!("<br/><font point-size=\"10\">{}</font>", escaped(text))
}

fn open(caption: &Caption, direction: &str, out: &mut Output<'_>) -> Result<(), Stopped> {
    let verdict = words::shorten(&caption.verdict);
    let lines = caption.intro.iter().chain(&caption.summary).chain([&verdict]);
    let lines: String = lines.map(|line| escaped(line) + "<br align=\"left\"/>").collect();
    let title = escaped(&caption.title);
    out.line("digraph make24 {")?;
    out.line(format!(
        "  graph [rankdir={direction}, bgcolor=white, pad=0.25, nodesep=0.2, ranksep=0.45, fontname=Helvetica, \
         fontsize=12, labelloc=t, labeljust=l, \
         label=<<font point-size=\"18\"><b>{title}</b></font><br align=\"left\"/>{lines} >];"
    ))?;
    out.line(format!(
        "  node [shape=box, style=\"rounded,filled\", fillcolor=white, color=\"{FAINT}\", fontcolor=\"{INK}\", \
         fontname=Helvetica, fontsize=13, height=0.3];"
    ))?;
    out.line(format!("  edge [color=\"{FAINT}\", arrowsize=0.6, fontname=Helvetica, fontsize=12];"))
}

fn winning_node() -> String {
    format!(", color=\"{GREEN}\", fillcolor=\"{PALE_GREEN}\", penwidth=2")
}

fn winning_edge() -> String {
    format!(", color=\"{GREEN}\", penwidth=2")
}

pub(super) fn outline(caption: &Caption, rows: &Rows<'_, Row>, out: &mut Output<'_>) -> Result<(), Stopped> {
    open(caption, "LR", out)?;
    out.line("  ordering=out;")?;
    let mut path: Vec<usize> = Vec::new();
    for (id, row) in rows.rows.iter().enumerate() {
        path.truncate(row.level);
        let (step, note) = (escaped(&row.step), escaped(&row.note));
        if let (Kind::Undo, [.., back, from]) = (row.kind, &path[..]) {
            // Drawn along the tree's own direction, so that it does not disturb the ranks.
            let style =
                format!("dir=back, style=dashed, color=\"{RUST}\", fontcolor=\"{RUST}\", fontsize=10");
            out.line(format!("  n{back} -> n{from} [label=<{note}>, {style}];"))?;
            continue;
        }
        let node = if row.is_remark() {
            let colour = if row.kind.wins() { GREEN } else { MUTED };
            format!("label=<{note}>, style=\"rounded,dashed\", fontsize=10, fontcolor=\"{colour}\"")
        } else {
            let numbers = row.numbers.iter().enumerate().map(|(place, number)| match row.newest {
                Some(newest) if newest == place => format!("<b>{number}</b>"),
                _ => number.clone(),
            });
            let numbers = numbers.collect::<Vec<_>>().join("&nbsp;&nbsp; ");
            let mark = if row.kind.wins() { "✓ " } else { "" };
            let note = if row.note.is_empty() { String::new() } else { small(&row.note) };
            let style = if row.kind.wins() { winning_node() } else { String::new() };
            let border = if row.kind == Kind::Win { ", peripheries=2" } else { "" };
            format!("label=<{mark}{numbers}{note}>{style}{border}")
        };
        out.line(format!("  n{id} [{node}];"))?;
        if let Some(parent) = path.last() {
            let edge = match row.kind {
                _ if row.is_remark() => "style=dashed".into(),
                Kind::Dead => format!("label=<{step}>"),
                _ => format!("label=<{step}>{}", winning_edge()),
            };
            out.line(format!("  n{parent} -> n{id}:w [{edge}];"))?;
        }
        path.push(id);
    }
    out.line("}")
}

/// Each subset leads to those with one card more, and the solution's steps stand out.
pub(super) fn lattice(
    caption: &Caption,
    table: &SubsetRows<'_>,
    out: &mut Output<'_>,
) -> Result<(), Stopped> {
    open(caption, "LR", out)?;
    let shown: FxHashSet<u64> = table.subsets.rows.iter().map(|subset| subset.mask).collect();
    for subset in table.subsets.rows.iter() {
        let Subset { mask, bits, cards, count_in_words, .. } = subset;
        let style = if subset.used.is_some() { winning_node() } else { String::new() };
        out.line(format!("  s{mask} [label=<{bits}:&nbsp; <b>{cards}</b>{}", small(count_in_words)))?;
        for line in subset.lines(NODE_COLUMNS) {
            let mark = |(place, value)| {
                if subset.used == Some(place) { format!("[{value}]") } else { String::from(value) }
            };
            out.line(small(&line.into_iter().map(mark).collect::<Vec<_>>().join("  ")))?;
        }
        out.line(format!("  >{style}];"))?;
        if let Some(remark) = &subset.remark {
            out.line(format!("  more{mask} [label=<{remark}>, style=\"rounded,dashed\", fontsize=10];"))?;
            out.line(format!("  {{ rank=same; s{mask}; more{mask} }}"))?;
        }
        let join = table.joins.iter().find(|join| join.1 == *mask);
        let smaller = (0..u64::BITS).map(|bit| mask & !(1 << bit)).filter(|part| part != mask);
        for part in
            smaller.filter(|part| shown.contains(part) && join.is_none_or(|join| !join.0.contains(part)))
        {
            out.line(format!("  s{part} -> s{mask} [arrowhead=none];"))?;
        }
        if let Some(([left, right], _, step)) = join {
            out.line(format!(
                "  s{left} -> s{mask} [label=<{step}>, fontcolor=\"{GREEN}\"{}];",
                winning_edge()
            ))?;
            out.line(format!("  s{right} -> s{mask} [weight=1{}];", winning_edge()))?;
        }
    }
    out.line("}")
}
