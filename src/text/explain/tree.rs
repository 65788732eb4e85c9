//! Which nodes of the analysis tree to show.

use rustc_hash::FxHashSet;

use super::view::{Kind, Row, Rows, View};
use super::words;
use crate::api::explain::Scope;
use crate::core::{Budget, Expr, Puzzle, Stopped};
use crate::search::textbook::moves::has_choice_of_starts;
use crate::search::textbook::tree::{Grower, Node};
use crate::text::solving::equation;
use crate::text::{Lang, say};

/// The overview shows as many winning paths as fit in this many rows, and at least one.
const OVERVIEW_ROWS: usize = 52;
/// How many dead branches of a node stand as a sample: one pair's worth.
const SAMPLE: usize = 6;

struct Outliner<'a> {
    rows: Rows<'a, Row>,
    lang: Lang,
}

fn tally(lang: Lang, leaves: u64, wins: u64) -> String {
    let leaves = lang.counted(leaves, ["leaf", "leaves"], "个叶子");
    match wins {
        0 => leaves,
        _ => say!(lang, "{leaves}, {}", "{leaves}，{}", lang.counted(wins, ["win", "wins"], "个成功")),
    }
}

/// Shares `paths` among the children of `node`. Equal cards repeat a step, so new steps come first.
fn share(node: &Node, paths: u64) -> Vec<u64> {
    let mut seen = FxHashSet::default();
    let winning = node.children.iter().enumerate().filter(|(_, child)| child.counts.wins > 0);
    let (new, repeated): (Vec<_>, Vec<_>) = winning.partition(|(_, child)| {
        seen.insert(child.newest.map_or(&child.numbers[..], |place| &child.numbers[place..=place]))
    });
    let (mut shares, mut spare) = (vec![0; node.children.len()], paths);
    for round in 0..paths {
        for &(place, child) in new.iter().chain(&repeated) {
            if spare > 0 && child.counts.wins > round {
                shares[place] += 1;
                spare -= 1;
            }
        }
    }
    shares
}

impl Outliner<'_> {
    fn add(&mut self, node: &Node, level: usize) -> Result<(), Stopped> {
        let note = match &node.numbers[..] {
            [last] if node.counts.wins > 0 => words::shorten(&equation(last)),
            [_] => String::new(),
            _ if node.counts.children == 0 => words::stuck(self.lang),
            _ => tally(self.lang, node.counts.leaves, node.counts.wins),
        };
        self.rows.add(Row {
            note,
            ..Row::position(level, &node.numbers, node.newest, node.counts.wins > 0, self.lang)
        })
    }

    fn within(&mut self, node: &Node, level: usize, scope: Scope) -> Result<(), Stopped> {
        self.add(node, level)?;
        let mut wanted = node.children.iter().filter(|child| scope.holds(level + 1, child.counts.wins > 0));
        wanted.try_for_each(|child| self.within(child, level + 1, scope))
    }

    /// Shows `paths` winning paths and counts the rest. The `first` path shows dead branches too.
    fn overview(
        &mut self,
        grower: &mut Grower<'_>,
        node: &mut Node,
        level: usize,
        paths: u64,
        first: bool,
    ) -> Result<(), Stopped> {
        self.add(node, level)?;
        grower.open(node)?;
        let (mut folded, mut leading) = (Vec::new(), first);
        let is_sample = first
            && (node.counts.wins == 0
                || node.children.iter().all(|child| child.newest.is_some() && child.numbers.len() == 1));
        // With no win to follow, follow the largest branch, which reaches leaves if any does.
        let largest = node
            .children
            .iter()
            .enumerate()
            .min_by_key(|(_, child)| (child.counts.leaves == 0, std::cmp::Reverse(child.numbers.len())));
        let followed = largest.filter(|_| first && node.counts.wins == 0).map(|(place, _)| place);
        let shares = share(node, paths);
        for (place, (child, paths)) in node.children.iter_mut().zip(shares).enumerate() {
            self.rows.meter.step()?;
            if paths > 0 || followed == Some(place) {
                self.overview(grower, child, level + 1, paths, std::mem::take(&mut leading))?;
            } else if is_sample && place < SAMPLE {
                self.add(child, level + 1)?;
            } else {
                folded.push(&*child);
            }
        }
        let (winning, dead): (Vec<&Node>, _) = folded.into_iter().partition(|child| child.counts.wins > 0);
        self.fold(&winning, level + 1)?;
        self.fold(&dead, level + 1)
    }

    fn fold(&mut self, nodes: &[&Node], level: usize) -> Result<(), Stopped> {
        let (lang, count) = (self.lang, nodes.len() as u64);
        let (leaves, wins) =
            nodes.iter().fold((0, 0), |sum, node| (sum.0 + node.counts.leaves, sum.1 + node.counts.wins));
        let folded = match (wins > 0, nodes.iter().all(|node| node.numbers.len() == 1)) {
            _ if nodes.is_empty() => return Ok(()),
            (true, true) => lang.counted(count, ["more winning leaf", "more winning leaves"], "个成功的叶子"),
            (false, true) => lang.counted(count, ["leaf that misses", "leaves that miss"], "个不成功的叶子"),
            (true, false) => {
                lang.counted(count, ["more winning branch", "more winning branches"], "个有解的分支")
            }
            (false, false) => lang.counted(count, ["dead branch", "dead branches"], "个无解的分支"),
        };
        let mut note = say!(lang, "{}", "另有{}", folded);
        if nodes.iter().any(|node| node.numbers.len() > 1) {
            note += &say!(lang, " ({})", "（{}）", tally(lang, leaves, wins));
        }
        self.rows.add(Row::remark(level, if wins > 0 { Kind::FoldedWins } else { Kind::Folded }, note))
    }
}

fn node_count(puzzle: &Puzzle, root: &Node) -> u64 {
    let choices = if has_choice_of_starts(puzzle) { root.counts.children } else { 0 };
    root.counts.steps.saturating_add(1 + choices as u64)
}

/// A view of the tree. For the default scope, `root` needs no more than its own children.
pub(super) fn view<'a>(
    puzzle: &Puzzle,
    grower: &mut Grower<'_>,
    root: &mut Node,
    solution: Option<&Expr>,
    scope: Scope,
    lang: Lang,
    budget: &'a Budget,
) -> Result<View<'a>, Stopped> {
    let outliner = || Outliner { rows: Rows::new(budget), lang };
    let (mut shown, is_overview) =
        (outliner(), scope.is_default() && node_count(puzzle, root) > OVERVIEW_ROWS as u64);
    if is_overview {
        shown.overview(grower, root, 0, 1, true)?;
        for paths in 2..=root.counts.wins.min(OVERVIEW_ROWS as u64) {
            let mut fuller = outliner();
            fuller.overview(grower, root, 0, paths, true)?;
            if fuller.rows.rows.len() <= OVERVIEW_ROWS {
                shown = fuller;
            }
        }
    } else if scope.is_default() {
        shown.within(&*grower.build(usize::MAX)?, 0, scope)?;
    } else {
        shown.within(root, 0, scope)?;
    }

    let intro = lang.pick(
        "Each step replaces two numbers by their result, in every way allowed.\n\
         A leaf has one number left, and wins if that is the target. ✓ marks the way.",
        "每一步任取两个数，用运算结果代替它们，列出所有可能。\n\
         只剩一个数的结点是叶子，它等于目标数就算成功。✓ 标出成功的路径。",
    );
    let name = lang.pick("Analysis tree", "分析树");
    let mut caption = words::caption(puzzle, lang, name, intro, solution);
    let (leaves, wins) = (
        lang.counted(root.counts.leaves, ["leaf", "leaves"], "个叶子"),
        lang.counted(root.counts.wins, ["win", "wins"], "个成功"),
    );
    let work = words::work(lang, root.counts.steps);
    caption.summary.push(say!(
        lang,
        "The tree has {leaves} and {wins}. {work}",
        "整棵树有{leaves}，其中{wins}。{work}"
    ));
    let height = puzzle.cards().len() - usize::from(!has_choice_of_starts(puzzle));
    caption.hint = is_overview.then(|| match root.counts.wins {
        0 => say!(lang, "--depth {height} shows the whole tree.", "用 --depth {height} 查看整棵树。"),
        _ => say!(
            lang,
            "--winning shows every winning path, and --depth {height} the whole tree.",
            "用 --winning 查看所有成功的路径，用 --depth {height} 查看整棵树。"
        ),
    });
    Ok(View { caption, body: shown.rows.into_body() })
}
