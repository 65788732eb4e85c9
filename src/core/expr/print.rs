//! Expressions and steps as text that reads back to the same tree.

use std::fmt;

use smallvec::SmallVec;

use super::{Expr, Parts, Step};
use crate::core::number::Number;
use crate::core::operator::{Binding, Fixity, Op};

/// Which of an operator's two signs to print.
#[derive(Clone, Copy, PartialEq)]
enum Signs {
    Ascii,
    School,
}

/// Text in the making. A list prints millions, so each goes to its formatter in one piece.
#[derive(Default)]
struct Text(SmallVec<[u8; 128]>);

impl Text {
    #[inline]
    fn push(&mut self, text: &str) {
        text.bytes().for_each(|byte| self.0.push(byte));
    }

    fn of(tree: &Expr, signs: Signs) -> Text {
        let mut text = Text::default();
        write(&mut text, tree, signs);
        text
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("it is made of whole strings")
    }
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
fn write_number(out: &mut Text, number: &Number, signs: Signs) {
    match (number.to_i64(), signs) {
        (Some(word @ 0..), _) => out.push(itoa::Buffer::new().format(word)),
        _ if number.is_integer() && !number.is_negative() => out.push(&number.to_string()),
        (_, Signs::Ascii) => out.push(&format!("({number})")),
        (_, Signs::School) => out.push(&format!("({})", number.pretty())),
    }
}

fn write_digits(out: &mut Text, digits: &str, signs: Signs) {
    let recurring = digits.strip_suffix(Op::Recurring.ascii());
    out.push(recurring.unwrap_or(digits));
    if recurring.is_some() {
        out.push(Op::Recurring.row().signs[signs as usize]);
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

fn write_side(out: &mut Text, tree: &Expr, signs: Signs, is_bracketed: bool) {
    if is_bracketed {
        out.push("(");
        write(out, tree, signs);
        out.push(")");
    } else {
        write(out, tree, signs);
    }
}

fn write(out: &mut Text, tree: &Expr, signs: Signs) {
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
            out.push(sign(op));
            write_side(out, operand, signs, operand.needs_brackets(op, false) || is_name && !has_own);
        }
        Parts::Unary(op, operand) => {
            write_side(out, operand, signs, operand.needs_brackets(op, true));
            out.push(sign(op));
        }
        Parts::Binary(op, left, right) => {
            write_side(out, left, signs, left.needs_brackets(op, true));
            match signs {
                Signs::School if op == Op::Pow => match superscript(right) {
                    Some(raised) => return out.push(&raised),
                    None => out.push(sign(op)),
                },
                Signs::School => [" ", sign(op), " "].into_iter().for_each(|text| out.push(text)),
                Signs::Ascii => out.push(sign(op)),
            }
            write_side(out, right, signs, right.needs_brackets(op, false));
        }
    }
}

impl Expr {
    /// The expression as printed in school: `8 ÷ (3 − 8 ÷ 3)`, `5² − √1`.
    pub fn pretty(&self) -> String {
        Text::of(self, Signs::School).as_str().to_owned()
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(Text::of(self, Signs::Ascii).as_str())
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
        let text = Text::of(&self.work, signs).as_str().to_owned();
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
