//! The three textbook methods. They share nothing with the fast engine, and so can check it.

pub(crate) mod hoard;
pub(crate) mod merge;
pub(crate) mod moves;
pub(crate) mod subset;
pub(crate) mod tree;
