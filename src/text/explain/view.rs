//! What a view shows, already in words. Text, Graphviz and SVG only lay it out.

use super::words;
use crate::core::{Budget, Expr, Meter, Stopped};
use crate::search::textbook::hoard::Hoard;
use crate::text::Lang;

pub(super) struct View<'a> {
    pub(super) caption: Caption,
    pub(super) body: Body<'a>,
}

pub(super) enum Body<'a> {
    Outline(Rows<'a, Row>),
    Table(SubsetRows<'a>),
}

/// The words above and below a view.
pub(super) struct Caption {
    pub(super) lang: Lang,
    pub(super) title: String,
    /// How the method works and how to read the view, in lines that fit a terminal.
    pub(super) intro: Vec<String>,
    /// The totals, with the work done.
    pub(super) summary: Vec<String>,
    /// The solution with its numbers in full, or that there is none.
    pub(super) verdict: String,
    /// The flags that show more.
    pub(super) hint: Option<String>,
}

/// Rows that are charged to the budget as they are added.
pub(super) struct Rows<'a, T: Send + 'static> {
    pub(super) rows: Hoard<Vec<T>>,
    pub(super) meter: Meter<'a>,
}

impl<'a, T: Send + 'static> Rows<'a, T> {
    pub(super) fn new(budget: &'a Budget) -> Rows<'a, T> {
        Rows { rows: Hoard::new(budget), meter: budget.meter() }
    }

    /// Charges for strings that a row holds.
    pub(super) fn charge<'s>(&mut self, texts: impl IntoIterator<Item = &'s String>) -> Result<(), Stopped> {
        texts.into_iter().try_for_each(|text| {
            self.meter.step()?;
            self.rows.memory.grow(3 * size_of::<String>() + text.capacity())
        })
    }

    pub(super) fn push(&mut self, row: T) -> Result<(), Stopped> {
        self.rows.memory.grow(3 * size_of::<T>())?;
        self.rows.push(row);
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A position from which the target is reached.
    Winning,
    /// The target itself.
    Win,
    /// A position from which it is not.
    Dead,
    /// Dead branches, shown as a count.
    Folded,
    /// Winning branches, shown as a count.
    FoldedWins,
    /// The search gives up the parent's position.
    Undo,
}

impl Kind {
    pub(super) fn wins(self) -> bool {
        matches!(self, Kind::Winning | Kind::Win | Kind::FoldedWins)
    }
}

/// A line of a tree. Each row comes just before all that lies below it.
pub(super) struct Row {
    pub(super) level: usize,
    pub(super) kind: Kind,
    /// Whether no later row has the same parent.
    pub(super) last: bool,
    /// What led here.
    pub(super) step: String,
    /// The numbers left. A row without any is a remark, and has only its note.
    pub(super) numbers: Vec<String>,
    pub(super) newest: Option<usize>,
    pub(super) note: String,
}

impl Row {
    pub(super) fn position(
        level: usize,
        numbers: &[Expr],
        newest: Option<usize>,
        wins: bool,
        lang: Lang,
    ) -> Row {
        let kind = match numbers {
            [_] if wins => Kind::Win,
            _ if wins => Kind::Winning,
            _ => Kind::Dead,
        };
        let step = match newest {
            Some(place) => words::step(&numbers[place]),
            None if level == 0 => String::new(),
            None if !numbers[0].is_fresh_card() => words::step(&numbers[0]),
            None => words::choice(lang, numbers.len()),
        };
        let numbers = numbers.iter().map(|expr| words::number(expr.value())).collect();
        Row { level, kind, last: false, step, numbers, newest, note: String::new() }
    }

    pub(super) fn remark(level: usize, kind: Kind, note: String) -> Row {
        Row { level, kind, last: false, step: String::new(), numbers: Vec::new(), newest: None, note }
    }

    pub(super) fn is_remark(&self) -> bool {
        self.numbers.is_empty()
    }
}

impl<'a> Rows<'a, Row> {
    pub(super) fn add(&mut self, row: Row) -> Result<(), Stopped> {
        self.charge(row.numbers.iter().chain([&row.step, &row.note]))?;
        self.push(row)
    }

    pub(super) fn into_body(mut self) -> Body<'a> {
        // Going backwards: whether a later sibling has been seen, at each level.
        let mut seen = Vec::new();
        for row in self.rows.iter_mut().rev() {
            seen.resize(row.level + 1, false);
            row.last = !std::mem::replace(&mut seen[row.level], true);
        }
        Body::Outline(self)
    }
}

/// The values of each subset.
pub(super) struct SubsetRows<'a> {
    /// Of the mask, the cards, the count and the values.
    pub(super) headings: [&'static str; 4],
    pub(super) subsets: Rows<'a, Subset>,
    /// The solution's steps: the masks of the two sides, the mask of the result, and the step.
    pub(super) joins: Vec<([u64; 2], u64, String)>,
    /// The same steps in words, under a heading.
    pub(super) working: Vec<String>,
}

pub(super) struct Subset {
    pub(super) mask: u64,
    pub(super) bits: String,
    pub(super) cards: String,
    pub(super) count: String,
    /// The count with its noun, for where no heading says what it counts.
    pub(super) count_in_words: String,
    /// Never empty: it ends in "…" if some are left out, and is a dash if there are none.
    pub(super) values: Vec<String>,
    /// The place in `values` of the one that the solution uses.
    pub(super) used: Option<usize>,
    /// How many more subsets of this size are left out, on the last one shown.
    pub(super) remark: Option<String>,
}

impl Subset {
    /// The values with their places, in lines of about `columns` characters.
    pub(super) fn lines(&self, columns: usize) -> impl Iterator<Item = Vec<(usize, &str)>> {
        let mut values = self.values.iter().map(String::as_str).enumerate().peekable();
        std::iter::from_fn(move || {
            let (mut line, mut width) = (Vec::new(), 0);
            while let Some(value) = values
                .next_if(|(_, text)| width == 0 || *text == "…" || width + text.chars().count() <= columns)
            {
                width += value.1.chars().count() + 2;
                line.push(value);
            }
            (!line.is_empty()).then_some(line)
        })
    }
}
