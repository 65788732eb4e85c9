//! The signs of the operators beyond `+ − × ÷`, where the rules have them. Where they do not, the `vocabulary`
//! knows the same signs as foreign.

use super::lex::{Lexer, first_plain, starts_operand};
use super::strip;
use super::token::{Kind, Token};
use crate::core::{Fixity, Number, OPERATORS, Op, Ops};
use crate::syntax::lookalike::plain;

/// How people and models write an operator, besides its two signs in the table.
#[rustfmt::skip]
const SPELLINGS: &[(Op, &[&str])] = &[
    (Op::Pow, &["＾", "\\^", "raised to the power of", "to the power of", "to the power", "raised to"]),
    (Op::Sqrt, &["\\sqrt", "math.sqrt", "the square root of", "square root of", "根号"]),
    (Op::Factorial, &["！", "factorial", "math.factorial", "的阶乘"]),
    (Op::DoubleFactorial, &["！！", "double factorial", "的双阶乘"]),
];

/// Powers whose exponent is in the words. It still takes its card.
const NAMED_POWERS: [(&str, u8); 4] = [("squared", 2), ("的平方", 2), ("cubed", 3), ("的立方", 3)];

/// What follows or surrounds the digit of a recurring decimal.
const RECURRING: [(&str, &str); 8] = [
    ("", "~"),
    ("", "～"),
    ("", "\u{307}"),
    ("", "\u{305}"),
    ("\\dot{", "}"),
    ("\\overline{", "}"),
    ("\\bar{", "}"),
    ("(", ")"),
];

/// The ASCII character that a raised one stands for.
fn lowered(raised: char) -> Option<char> {
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾"
        .chars()
        .zip("0123456789+-()".chars())
        .find(|&(known, _)| known == raised)
        .map(|(_, low)| low)
}

/// The operator whose longest spelling starts `text`, with that spelling.
fn spelling_at(text: &str) -> Option<(Op, &'static str)> {
    let beyond = OPERATORS
        .iter()
        .filter(|row| row.chain.is_none() && row.op != Op::Neg && !Ops::ON_DIGITS.contains(row.op));
    let signs = beyond.flat_map(|row| row.signs.map(|sign| (row.op, sign)));
    let all = signs.chain(
        SPELLINGS.iter().flat_map(|&(op, spellings)| spellings.iter().map(move |&spelling| (op, spelling))),
    );
    all.filter(|(_, spelling)| whole_word(text, spelling).is_some())
        .max_by_key(|(_, spelling)| spelling.len())
}

fn whole_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let is_letter = |typed: char| typed.is_ascii_alphabetic();
    strip(text, word).filter(|rest| !(word.ends_with(is_letter) && rest.starts_with(is_letter)))
}

impl Lexer<'_> {
    /// Reads such an operator if one starts here, and says whether it did.
    pub(super) fn read_operator(&mut self) -> bool {
        self.ops.meet(Ops::ON_DIGITS) && self.recurring_decimal()
            || self.ops.contains(Op::Pow) && self.exponent()
            || self.sign()
    }

    fn sign(&mut self) -> bool {
        // `−(4) = −4` is a step, where `−4` would be only a number.
        if let Some(minus) =
            self.rest().chars().next().filter(|&first| plain(first) == '-' && self.ops.contains(Op::Neg))
        {
            let is_step =
                !self.last_kind().ends_operand() && first_plain(&self.rest()[minus.len_utf8()..]) == '(';
            return is_step.then(|| self.push(Kind::Prefix(Op::Neg), minus.len_utf8())).is_some();
        }
        let Some((op, spelling)) = spelling_at(self.rest()) else { return false };
        let (after, follows_operand) = (&self.rest()[spelling.len()..], self.last_kind().ends_operand());
        let ahead = after.trim_start_matches(' ');
        let has_operand = starts_operand(ahead)
            || spelling_at(ahead).is_some()
            || ahead.starts_with(['\\', '.'])
            || ahead.starts_with(char::is_numeric)
            || super::numeral::chinese(ahead).is_some();
        let kind = match op.row().fixity {
            // `\sqrt[3]{8}` is another root, and a lone √ is a tick.
            Fixity::Prefix if has_operand && !after.starts_with('[') => Kind::Prefix(op),
            Fixity::Postfix if !follows_operand && after.starts_with('(') && spelling.len() > 6 => {
                Kind::Prefix(op)
            }
            Fixity::Postfix if follows_operand && first_plain(after) == '!' => {
                self.push(Kind::Foreign, self.rest().len() - after.trim_start_matches(['!', '！']).len());
                return true;
            }
            // `5 != 4` denies.
            Fixity::Postfix if self.touches_operand() || follows_operand && !after.starts_with('=') => {
                Kind::Postfix(op)
            }
            Fixity::Left | Fixity::Right if follows_operand => Kind::Op(op),
            _ => return false,
        };
        // `3!!` is never `(3!)!`, whether or not the rules have it.
        let is_read = self.ops.contains(op) || op == Op::DoubleFactorial && self.ops.contains(Op::Factorial);
        if is_read {
            self.push(if self.ops.contains(op) { kind } else { Kind::Foreign }, spelling.len());
        }
        is_read
    }

    /// `2³`, `2<sup>3</sup>`, `2的3次方` and `2 squared`.
    fn exponent(&mut self) -> bool {
        let (rest, is_numeral) = (self.rest(), self.ops.meet(Ops::ON_DIGITS));
        if let Some(after) = ["次方", "次幂"].into_iter().find_map(|end| rest.strip_prefix(end)) {
            let link = self.tokens.iter().rev().take(32).position(|token| !token.kind.is_arithmetic());
            let Some(link) = link
                .map(|back| self.tokens.len() - 1 - back)
                .filter(|&link| &self.text[self.tokens[link].span()] == "的")
            else {
                return false;
            };
            self.tokens[link].kind = Kind::Op(Op::Pow);
            let end = self.tokens[link].end as usize;
            self.tokens.insert(link + 1, Token::new(Kind::Open('{'), end..end));
            self.push(Kind::Close('{'), rest.len() - after.len());
        } else if rest.starts_with("</sup>") {
            self.push(Kind::Close('{'), "</sup>".len());
        } else if !self.last_kind().ends_operand() {
            return false;
        } else if rest.starts_with("<sup>") {
            self.push(Kind::Op(Op::Pow), "<sup>".len());
            self.push(Kind::Open('{'), 0);
        } else if let Some((name, exponent)) = NAMED_POWERS
            .into_iter()
            .find(|(name, _)| whole_word(rest, name).is_some_and(|after| !after.starts_with('根')))
        {
            self.push(Kind::Op(Op::Pow), 0);
            self.add(Token {
                value: exponent.into(),
                ..Token::new(Kind::Number, self.at..self.at + name.len())
            });
        } else if rest.starts_with(|first| lowered(first).is_some()) {
            self.push(Kind::Op(Op::Pow), 0);
            self.push(Kind::Open('{'), 0);
            while let Some((raised, low)) =
                self.rest().chars().next().and_then(|raised| Some((raised, lowered(raised)?)))
            {
                let digits = self
                    .rest()
                    .chars()
                    .take_while(|&next| lowered(next).is_some_and(|low| low.is_ascii_digit()));
                let (length, number) = (
                    digits.clone().map(char::len_utf8).sum(),
                    String::from_iter(digits.filter_map(lowered)).parse(),
                );
                match (low, number) {
                    ('0'..='9', Ok(value)) => self.add(Token {
                        value,
                        is_numeral,
                        ..Token::new(Kind::Number, self.at..self.at + length)
                    }),
                    ('0'..='9', Err(_)) => self.push(Kind::Huge, length),
                    ('+', _) => self.push(Kind::Op(Op::Add), raised.len_utf8()),
                    ('-', _) => self.push(Kind::MINUS, raised.len_utf8()),
                    _ => self
                        .push(if low == '(' { Kind::Open('(') } else { Kind::Close('(') }, raised.len_utf8()),
                }
            }
            self.push(Kind::Close('{'), 0);
        } else {
            return false;
        }
        true
    }

    /// `.4~`, `0.4̇` or `.\overline{4}`.
    fn recurring_decimal(&mut self) -> bool {
        let rest = self.rest();
        let Some(places) = rest.strip_prefix('0').unwrap_or(rest).strip_prefix('.') else { return false };
        let read = |(open, close): (&str, &str)| {
            let inside = places.strip_prefix(open)?;
            let digit = inside.chars().next()?.to_digit(10)?;
            Some((Number::from(digit).checked_div(&9.into())?, inside[1..].strip_prefix(close)?))
        };
        let Some((value, after)) = RECURRING.into_iter().find_map(read) else { return false };
        let token = Token::new(Kind::Number, self.at..self.text.len() - after.len());
        self.add(Token { value, places: 1, is_numeral: true, recurs: true, ..token });
        true
    }
}

/// The digits of a number as it is written, in the ASCII of a `Numeral`.
pub(super) fn written_digits(text: &str, token: &Token) -> Box<str> {
    let ascii = text[token.span()].chars().map(|typed| lowered(typed).unwrap_or(plain(typed)));
    ascii.filter(|&typed| typed.is_ascii_digit() || typed == '.').chain(token.recurs.then_some('~')).collect()
}
