//! Expressions and steps as text that reads back to the same tree.

use std::fmt::{self, Write};

use super::{Expr, Step};
use crate::number::Number;
use crate::rules::Op;

#[derive(Clone, Copy)]
enum Signs {
    Ascii,
    School,
}

impl Number {
    /// The number with a true minus sign: `−6`, `8/3`.
    pub fn pretty(&self) -> String {
        self.to_string().replace('-', "−")
    }
}

/// Negative and fractional numbers go in brackets, so that their signs are not read as steps.
fn write_operand(out: &mut impl Write, number: &Number, signs: Signs) -> fmt::Result {
    match signs {
        _ if number.is_integer() && !number.is_negative() => write!(out, "{number}"),
        Signs::Ascii => write!(out, "({number})"),
        Signs::School => write!(out, "({})", number.pretty()),
    }
}

fn write_op(out: &mut impl Write, op: Op, signs: Signs) -> fmt::Result {
    match signs {
        Signs::Ascii => out.write_str(op.ascii()),
        Signs::School => write!(out, " {} ", op.symbol()),
    }
}

fn write_expr(out: &mut impl Write, expr: &Expr, signs: Signs, bracketed: bool) -> fmt::Result {
    let Some((op, left, right)) = expr.last_step() else {
        return write_operand(out, expr.value(), signs);
    };
    let binding = |side: &Expr| side.last_step().map_or(2, |(op, ..)| u8::from(op.is_product()));
    out.write_str(if bracketed { "(" } else { "" })?;
    write_expr(out, left, signs, binding(left) < binding(expr))?;
    write_op(out, op, signs)?;
    write_expr(out, right, signs, binding(right) <= binding(expr))?;
    out.write_str(if bracketed { ")" } else { "" })
}

impl Expr {
    /// The expression as printed in school: `8 ÷ (3 − 8 ÷ 3)`.
    pub fn pretty(&self) -> String {
        fmt::from_fn(|out| write_expr(out, self, Signs::School, false)).to_string()
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_expr(out, self, Signs::Ascii, false)
    }
}

impl fmt::Debug for Expr {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl Step {
    fn write_operation(&self, out: &mut impl Write, signs: Signs) -> fmt::Result {
        write_operand(out, &self.left, signs)?;
        write_op(out, self.op, signs)?;
        write_operand(out, &self.right, signs)
    }

    /// The step as printed in school: `3 − (8/3) = 1/3`.
    pub fn pretty(&self) -> String {
        let operation = fmt::from_fn(|out| self.write_operation(out, Signs::School));
        format!("{operation} = {}", self.result.pretty())
    }
}

/// The step in ASCII: `3-(8/3)=1/3`.
impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_operation(out, Signs::Ascii)?;
        write!(out, "={}", self.result)
    }
}
