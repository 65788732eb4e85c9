//! A search as text, in either style.

use std::ops::Range;

use smallvec::SmallVec;

use super::lines::{put_answer, put_left, put_move, put_number, put_numbers};
use crate::core::{Expr, Number, Puzzle};
use crate::judge::MAX_ANSWER_BYTES;
use crate::text::Lang;
use crate::training::{Ending, Search, Style};

/// A trace is broken off past this, which leaves room for its last lines in a text that can be judged.
const LONGEST: usize = MAX_ANSWER_BYTES - (1 << 17);

fn is_goal(search: &Search, at: usize) -> bool {
    at + 1 == search.nodes.len() && matches!(search.ending, Ending::Solved(_))
}

/// Adds a line for each move, and says whether there was room for all.
fn put_short(text: &mut String, search: &Search, puzzle: &Puzzle, lang: Lang) -> bool {
    let left = |at: usize| {
        let mut left: SmallVec<[&Number; 8]> = search.nodes[at].numbers.iter().map(Expr::value).collect();
        if !puzzle.rules().keep_order {
            left.sort_unstable();
        }
        left
    };
    let mut current = 0;
    for (at, node) in search.nodes.iter().enumerate().skip(1) {
        if text.len() > LONGEST {
            return false;
        }
        if node.parent != current {
            text.push_str(match search.is_breadth_first {
                true => lang.pick("From ", "再看 "),
                false => lang.pick("Back to ", "退回 "),
            });
            put_numbers(text, left(node.parent), " ");
            text.push('\n');
            current = node.parent;
        }
        put_move(text, &node.numbers[node.newest], " ");
        if is_goal(search, at) {
            text.push_str(lang.pick(" (yes)", "（对）"));
        } else if node.numbers.len() == 1 {
            text.push_str(lang.pick(" (no)", "（不行）"));
        } else {
            put_left(text, left(at), lang);
            current = if search.is_breadth_first { current } else { at };
        }
        text.push('\n');
    }
    true
}

/// Where the text already has what later lines repeat about a node.
#[derive(Clone, Default)]
struct Written {
    name: Range<usize>,
    step: Range<usize>,
    numbers: Range<usize>,
    /// Its lines "Moving to" and "Current State".
    visit: Range<usize>,
    children: usize,
}

/// The lines of Stream of Search. They are a format, and so the same in every language.
struct Stream<'a> {
    text: &'a mut String,
    search: &'a Search,
    target: String,
    written: Vec<Written>,
}

impl Stream<'_> {
    /// Adds to the text, and says where.
    fn span(&mut self, put: impl FnOnce(&mut String)) -> Range<usize> {
        let start = self.text.len();
        put(self.text);
        start..self.text.len()
    }

    fn repeat(&mut self, before: &str, span: Range<usize>) {
        self.text.push_str(before);
        self.text.extend_from_within(span);
    }

    fn put_numbers(&mut self, at: usize) {
        if self.written[at].numbers.is_empty() {
            let values = self.search.nodes[at].numbers.iter().map(Expr::value);
            self.written[at].numbers = self.span(|text| put_numbers(text, values, ", "));
        } else {
            self.text.extend_from_within(self.written[at].numbers.clone());
        }
    }

    /// `24:[6, 4, 12]`
    fn put_puzzle(&mut self, at: usize) {
        self.text.push_str(&self.target);
        self.text.push_str(":[");
        self.put_numbers(at);
        self.text.push(']');
    }

    /// `#0,2` for the third child of the hand, without its `#`.
    fn put_name(&mut self, at: usize) {
        match at {
            0 => self.text.push('0'),
            _ => self.text.extend_from_within(self.written[at].name.clone()),
        }
    }

    fn put_path(&mut self, at: usize) {
        if at > 0 {
            let parent = self.search.nodes[at].parent;
            self.put_path(parent);
            self.repeat(if parent > 0 { ", '" } else { "'" }, self.written[at].step.clone());
            self.text.push('\'');
        }
    }

    fn put_state(&mut self, at: usize) {
        self.text.push_str("Current State: ");
        self.put_puzzle(at);
        self.text.push_str(", Operations: [");
        self.put_path(at);
        self.text.push_str("]\n");
    }

    fn put_visit(&mut self, at: usize) {
        if !self.written[at].visit.is_empty() {
            return self.text.extend_from_within(self.written[at].visit.clone());
        }
        let start = self.text.len();
        self.text.push_str("Moving to Node #");
        self.put_name(at);
        self.text.push('\n');
        self.put_state(at);
        self.written[at].visit = start..self.text.len();
    }

    fn put_node(&mut self, at: usize) {
        let node = &self.search.nodes[at];
        self.text.push_str("Exploring Operation: ");
        self.written[at].step = self.span(|text| put_move(text, &node.numbers[node.newest], ""));
        self.text.push_str(", Resulting Numbers: [");
        self.put_numbers(at);
        self.text.push_str("]\n");
        if is_goal(self.search, at) {
            put_numbers(self.text, [node.numbers[node.newest].value(); 2], ",");
            self.text.push_str(" equal: Goal Reached\n");
        } else if node.numbers.len() == 1 {
            self.put_numbers(at);
            self.text.push(',');
            self.text.push_str(&self.target);
            self.text.push_str(" unequal: No Solution\n");
        } else {
            self.text.push_str("Generated Node #");
            let start = self.text.len();
            self.put_name(node.parent);
            self.text.push(',');
            put_number(self.text, &Number::from(self.written[node.parent].children as u64));
            self.written[node.parent].children += 1;
            self.written[at].name = start..self.text.len();
            self.text.push_str(": ");
            self.put_puzzle(at);
            self.repeat(" Operation: ", self.written[at].step.clone());
            self.text.push('\n');
        }
    }

    /// Adds the lines of every move, and says whether there was room for all.
    fn put_all(&mut self) -> bool {
        self.put_state(0);
        for at in 1..self.search.nodes.len() {
            if self.text.len() > LONGEST {
                return false;
            }
            let parent = self.search.nodes[at].parent;
            let stays = self.search.is_breadth_first && self.search.nodes[at - 1].parent == parent;
            if at > 1 && !stays {
                self.put_visit(parent);
            }
            self.put_node(at);
        }
        true
    }
}

/// The text of a search of `puzzle`, and whether it ends with an answer. If it does, that answer is right.
pub(super) fn search_trace(search: &Search, puzzle: &Puzzle, style: Style, lang: Lang) -> (String, bool) {
    let bytes_each = if style == Style::Sos { 200 } else { 32 };
    let mut text = String::with_capacity((search.nodes.len() * bytes_each).min(MAX_ANSWER_BYTES));
    let (is_whole, lang) = match style {
        Style::Short => (put_short(&mut text, search, puzzle, lang), lang),
        Style::Sos => {
            let (target, written) =
                (puzzle.target().to_string(), vec![Written::default(); search.nodes.len()]);
            (Stream { text: &mut text, search, target, written }.put_all(), Lang::En)
        }
    };
    match &search.ending {
        Ending::Solved(solution) if is_whole => put_answer(&mut text, Some(solution), lang),
        Ending::NoSolution if is_whole => put_answer(&mut text, None, lang),
        _ => {
            text.push_str(lang.pick("The search stops here.", "搜索到此为止。"));
            return (text, false);
        }
    }
    (text, true)
}
