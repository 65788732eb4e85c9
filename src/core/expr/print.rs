//! Expressions and steps as text that reads back to the same tree.

use std::fmt::{self, Write};

use super::{Expr, Parts, Step};
use crate::core::number::Number;
use crate::core::operator::{Binding, Fixity, Op};

/// Which of an operator's two signs to print.
#[derive(Clone, Copy, PartialEq)]
enum Signs {
    Ascii,
    School,
}

impl Expr {
    pub(super) fn binding(&self) -> Binding {
        match self.parts() {
            Parts::Unary(op, _) | Parts::Binary(op, ..) => op.row().binding,
            _ => Binding::Leaf,
        }
    }

    /// Whether its text, without brackets round it, starts with the sign of a negation.
    pub(super) fn starts_with_sign(&self) -> bool {
        match self.parts() {
            Parts::Unary(op, _) => op.row().binding == Binding::Sign,
            Parts::Binary(op, left, _) => left.starts_with_sign() && !left.needs_brackets(op, true),
            _ => false,
        }
    }

    /// Whether it needs brackets as an operand of `op`: the one before the sign if `is_before`.
    fn needs_brackets(&self, op: Op, is_before: bool) -> bool {
        self.binding().needs_brackets(op, is_before) || !is_before && self.starts_with_sign()
    }
}

impl Number {
    /// The number with a true minus sign: `−6`, `8/3`.
    pub fn pretty(&self) -> String {
        self.to_string().replace('-', "−")
    }
}

/// Negative and fractional numbers go in brackets, so that their signs are not read as steps.
fn write_number(out: &mut impl Write, number: &Number, signs: Signs) -> fmt::Result {
    match signs {
        _ if number.is_integer() && !number.is_negative() => write!(out, "{number}"),
        Signs::Ascii => write!(out, "({number})"),
        Signs::School => write!(out, "({})", number.pretty()),
    }
}

fn write_digits(out: &mut impl Write, digits: &str, signs: Signs) -> fmt::Result {
    match digits.strip_suffix(Op::Recurring.ascii()) {
        Some(digit) => write!(out, "{digit}{}", Op::Recurring.row().signs[signs as usize]),
        None => out.write_str(digits),
    }
}

/// The digits of `exponent` raised, if it is a whole number as it stands.
fn superscript(exponent: &Expr) -> Option<String> {
    let digits = match exponent.parts() {
        Parts::Card => exponent.value().to_string(),
        Parts::Digits(digits) => digits.to_owned(),
        _ => return None,
    };
    digits.chars().map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize)).collect()
}

fn write(out: &mut impl Write, tree: &Expr, signs: Signs) -> fmt::Result {
    fn side(out: &mut impl Write, tree: &Expr, signs: Signs, is_bracketed: bool) -> fmt::Result {
        out.write_str(if is_bracketed { "(" } else { "" })?;
        write(out, tree, signs)?;
        out.write_str(if is_bracketed { ")" } else { "" })
    }
    let sign = |op: Op| op.row().signs[signs as usize];
    match tree.parts() {
        Parts::Card => write_number(out, tree.value(), signs),
        Parts::Digits(digits) => write_digits(out, digits, signs),
        Parts::Unary(op, operand) if op.row().fixity == Fixity::Prefix => {
            // A name is followed by brackets, which a negative or fractional card has already.
            let value = operand.value();
            let has_own =
                matches!(operand.parts(), Parts::Card) && (value.is_negative() || !value.is_integer());
            let is_name = sign(op).starts_with(char::is_alphabetic);
            out.write_str(sign(op))?;
            side(out, operand, signs, operand.needs_brackets(op, false) || is_name && !has_own)
        }
        Parts::Unary(op, operand) => {
            side(out, operand, signs, operand.needs_brackets(op, true))?;
            out.write_str(sign(op))
        }
        Parts::Binary(op, left, right) => {
            side(out, left, signs, left.needs_brackets(op, true))?;
            match signs {
                Signs::School if op == Op::Pow => match superscript(right) {
                    Some(raised) => return out.write_str(&raised),
                    None => out.write_str(sign(op))?,
                },
                Signs::School => write!(out, " {} ", sign(op))?,
                Signs::Ascii => out.write_str(sign(op))?,
            }
            side(out, right, signs, right.needs_brackets(op, false))
        }
    }
}

impl Expr {
    /// The expression as printed in school: `8 ÷ (3 − 8 ÷ 3)`, `5² − √1`.
    pub fn pretty(&self) -> String {
        fmt::from_fn(|out| write(out, self, Signs::School)).to_string()
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(out, self, Signs::Ascii)
    }
}

impl fmt::Debug for Expr {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl Step {
    /// The step as printed in school: `3 − (8/3) = 1/3`. One that writes digits is `4, 4 → 44`.
    pub fn pretty(&self) -> String {
        if let Parts::Digits(_) = self.work.parts() {
            let cards: Vec<String> = self.work.cards().iter().map(Number::pretty).collect();
            return format!("{} → {}", cards.join(", "), self.work.pretty());
        }
        format!("{} = {}", self.work_text(Signs::School), self.result.pretty())
    }

    /// A negation has brackets, since `−4 = −4` would show no step.
    fn work_text(&self, signs: Signs) -> String {
        let text = fmt::from_fn(|out| write(out, &self.work, signs)).to_string();
        let sign = Op::Neg.row().signs[signs as usize];
        match text.strip_prefix(sign).filter(|operand| self.op == Op::Neg && !operand.starts_with('(')) {
            Some(operand) => format!("{sign}({operand})"),
            None => text,
        }
    }
}

/// The step in ASCII: `3-(8/3)=1/3`.
impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}={}", self.work_text(Signs::Ascii), self.result)
    }
}
