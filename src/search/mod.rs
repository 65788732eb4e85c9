//! The searches: three textbook methods, and the fast engine.

pub(crate) mod textbook;
mod trees;

pub(crate) use trees::solution_trees;
