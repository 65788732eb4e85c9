//! The options of datasets and environments, which only Python takes.

#![expect(clippy::unit_arg, reason = "`Ok(to.field = value)` keeps a definition to a line")]

use super::{Definition, Group};
use crate::syntax::Kind;
use crate::syntax::value::{read_ops, read_share};
use crate::training::{Heuristic, Levels, Mode, Style, TraceKind};

/// A trace of more moves would be too long to judge.
const NODES: Kind = Kind::Whole(1, 100_000);

/// Which puzzles are worth training on, and how their cards lie.
pub const SELECTION: Group = &[
    Definition::new("require", "", Kind::Operators, |to, value| {
        Ok(to.deal.required = Some(value.parse(read_ops)?))
    }),
    Definition::switch("shuffle", |to, value| Ok(to.row.shuffle = value.is_on())),
];

/// What a row of a dataset holds.
pub const ROW: Group = &[
    Definition::switch("solution_count", |to, value| Ok(to.row.solution_count = value.is_on())),
    Definition::new("heuristic", "", Kind::of::<Heuristic>(), |to, value| {
        Ok(to.row.heuristic = Some(value.choice()?))
    }),
    Definition::new("max_nodes", "", NODES, |to, value| Ok(to.row.max_nodes = Some(value.count()?))),
    Definition::new("beam", "", Kind::POSITIVE, |to, value| Ok(to.row.beam = Some(value.count()?))),
    Definition::new("trace_style", "", Kind::of::<Style>(), |to, value| {
        Ok(to.row.trace_style = Some(value.choice()?))
    }),
];

/// What the package makes of a dataset's `trace`, `layout` and `stages`.
pub const LAYOUT: Group = &[
    Definition::new("trace", "", Kind::of::<TraceKind>(), |to, value| {
        Ok(to.row.trace = Some(value.choice()?))
    }),
    Definition::switch("completion", |to, value| Ok(to.row.completion = value.is_on())),
    Definition::new("share", "", Kind::Share, |to, value| Ok(to.share = Some(value.read(read_share)?))),
];

/// How an environment is played.
pub const EPISODE: Group = &[
    Definition::new("mode", "", Kind::of::<Mode>(), |to, value| Ok(to.episode.mode = Some(value.choice()?))),
    Definition::new("max_turns", "", Kind::POSITIVE, |to, value| {
        Ok(to.episode.max_turns = Some(value.count()?))
    }),
];

/// One entry of `mix`, from the text of its key and of its value.
pub fn read_mix_entry(levels: &str, share: &str) -> Option<(Levels, f64)> {
    super::read_levels(levels).zip(read_share(share))
}
