//! The meeting, for operators beyond `+ − × ÷`.
//!
//! An operator on one number sits on an edge of the equation's tree, so each table of made values is closed
//! under it, and each table of needed values under its inverse. Joined digits are more leaves. Residues do
//! not carry through a power, but powers are few, and are matched exactly.
//!
//! Unlike the tables of the four operators, these remember the least effort that gives each value, so that
//! a solution uses no more of the extra operators than it must.

mod descent;
mod find;
mod meeting;
mod rebuild;
mod steps;
mod store;
mod table;
mod values;

pub(crate) use descent::Descent;
pub(crate) use find::Pick;
pub(crate) use store::ExtendedEngine;
pub(crate) use values::AllValues;

use crate::core::{Op, Ops};

/// The operators that this engine knows. Another is left to the textbook methods until it is added here: one
/// on a single number needs no more than that, if it is endless or makes no number higher than its operand.
pub(crate) const KNOWN: Ops = Ops::BASIC.with(&[
    Op::Pow,
    Op::Sqrt,
    Op::Factorial,
    Op::DoubleFactorial,
    Op::Neg,
    Op::Join,
    Op::Point,
    Op::Recurring,
]);
