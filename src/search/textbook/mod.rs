//! The three textbook methods. They share nothing with the fast engine, and so can check it.
//!
//! Read [`moves`] first, and then any of [`tree`], [`merge`] and [`subset`].

mod allowance;
pub(crate) mod counts;
pub(crate) mod hoard;
pub(crate) mod masks;
pub(crate) mod merge;
pub(crate) mod moves;
pub(crate) mod subset;
pub(crate) mod tree;
