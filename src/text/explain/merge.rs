//! The merge search as the part of the tree that it walked, with each merge numbered.

use super::view::{Kind, Row, Rows, View};
use super::words;
use crate::api::explain::Scope;
use crate::api::explain::merge::{Detail, Trace, Visit};
use crate::core::{Budget, Expr, Puzzle, Stopped};
use crate::text::grouped;
use crate::text::solving::equation;
use crate::text::{Lang, say};

fn merges(amount: u64, lang: Lang) -> String {
    lang.counted(amount, ["merge", "merges"], "次合并")
}

/// Enough for the search to reach the bottom, fail there, and come back up, twice.
pub(super) fn opening(puzzle: &Puzzle) -> Detail {
    Detail::Opening(puzzle.cards().len() as u64 + 11)
}

struct Outliner<'a> {
    rows: Rows<'a, Row>,
    target: String,
    scope: Scope,
    lang: Lang,
}

impl Outliner<'_> {
    fn note(&self, visit: &Visit, level: usize) -> String {
        let (lang, target) = (self.lang, &self.target);
        let failure = match &visit.numbers[..] {
            [last] if visit.wins => return words::shorten(&equation(last)),
            [_] => say!(lang, "not {target}", "不是{target}"),
            _ if visit.wins || !visit.children.is_empty() => return String::new(),
            _ if visit.dropped == 0 => words::stuck(lang),
            _ => say!(lang, "fails after {}", "再试{}仍无解", merges(visit.left - visit.arrived, lang)),
        };
        if level == 0 { failure } else { say!(lang, "{failure}, undo", "{failure}，撤销") }
    }

    fn visit(&mut self, visit: &Visit, parent: Option<&Visit>, level: usize) -> Result<(), Stopped> {
        let lang = self.lang;
        let mut row = Row::position(level, &visit.numbers, visit.newest, visit.wins, lang);
        if visit.newest.is_some() {
            row.step = format!("#{}: {}", visit.arrived, row.step);
        }
        self.rows.add(Row { note: self.note(visit, level), ..row })?;

        let (winner, failed) = match visit.children.split_last() {
            Some((last, others)) if last.wins => (Some(last), others),
            _ => (None, &visit.children[..]),
        };
        failed.iter().try_for_each(|child| self.visit(child, Some(visit), level + 1))?;
        if self.scope.is_default() && visit.dropped > 0 && !visit.children.is_empty() {
            let from = failed.last().map_or(visit.arrived, |child| child.left);
            let to = winner.map_or(visit.left, |child| child.arrived - u64::from(child.newest.is_some()));
            let tries = lang.counted(visit.dropped, ["try fails", "tries fail"], "种试法都不行");
            let merges = merges(to - from, lang);
            let note = say!(lang, "{tries} ({merges})", "{tries}（{merges}）");
            self.rows.add(Row::remark(level + 1, Kind::Folded, note))?;
        }
        match (winner, parent) {
            (Some(winner), _) => self.visit(winner, Some(visit), level + 1),
            (None, Some(parent)) if !visit.wins && !failed.is_empty() => {
                let (numbers, merge) =
                    (words::numbers(parent.numbers.iter().map(Expr::value)), visit.arrived);
                let note = match visit.newest {
                    Some(_) => {
                        say!(lang, "undo #{merge}, back to {numbers}", "撤销 #{merge}，退回 {numbers}")
                    }
                    None => say!(lang, "back to {numbers}", "退回 {numbers}"),
                };
                self.rows.add(Row::remark(level + 1, Kind::Undo, note))
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn view<'a>(
    puzzle: &Puzzle,
    trace: &Trace,
    scope: Scope,
    lang: Lang,
    budget: &'a Budget,
) -> Result<View<'a>, Stopped> {
    let mut shown = Outliner { rows: Rows::new(budget), target: words::target(puzzle, lang), scope, lang };
    shown.visit(trace.root(), None, 0)?;

    let intro = lang.pick(
        "Merge two numbers and go on. At a dead end, undo the last merge and try the next.\n\
         The search stops at its first solution. # counts the merges as they are made.",
        "把两个数合并成一个，接着往下算；走不通就撤销上一步（回溯），换一种再试。\n\
         找到第一种解法就停止。# 后面的数表示第几次合并。",
    );
    let name = lang.pick("Merge search", "两两合并法");
    let mut caption = words::caption(puzzle, lang, name, intro, trace.solution.as_ref());
    let (merges, undone) = (merges(trace.root().left, lang), grouped(trace.undo_count, lang));
    let work = words::work(lang, trace.root().left);
    caption.summary.push(say!(
        lang,
        "The search made {merges} and undid {undone}. {work}",
        "一共做了{merges}，撤销了{undone}次。{work}"
    ));
    let height = puzzle.cards().len() - usize::from(!trace.chooses);
    let positions = shown.rows.rows.iter().filter(|row| row.newest.is_some()).count() as u64;
    caption.hint = (scope.is_default() && positions < trace.root().left)
        .then(|| say!(lang, "--depth {height} shows every merge.", "用 --depth {height} 查看每一次合并。"));
    Ok(View { caption, body: shown.rows.into_body() })
}
