//! Bullets, numbered items, rules and tables, which must not be taken for arithmetic.

use super::lex::{Lexer, first_plain};
use super::token::{Kind, Token, end_in_result};
use crate::syntax::lookalike::plain;

/// The frame that makes an emoji of a digit.
pub(super) const KEYCAP: char = '\u{20e3}';

/// What is known of the line and the list that are being read.
#[derive(Default)]
pub(super) struct List {
    /// Whether the line has more than layout so far.
    is_started: bool,
    pub(super) is_table_row: bool,
    pub(super) is_bold: bool,
    /// The number of the last item.
    last_item: u32,
    /// Whether the list has no space after its numbers, as in `1.4+8=12`.
    is_tight: bool,
}

impl List {
    /// A numbered list may go on along its line.
    pub(super) fn may_have_layout(&self) -> bool {
        !self.is_started || self.last_item > 0
    }

    pub(super) fn note(&mut self, read: Kind) {
        self.is_started = read != Kind::Line;
        self.is_table_row &= self.is_started;
        self.is_bold &= self.is_started;
    }
}

impl Lexer<'_> {
    /// Passes the layout that starts with `typed`, if any does. It leaves a full stop in its place.
    pub(super) fn skip_layout(&mut self, typed: char) -> bool {
        if self.list.is_started && self.last_kind().is_arithmetic() && self.last_kind() != Kind::Number {
            return false;
        }
        let (length, after) = (typed.len_utf8(), &self.rest()[typed.len_utf8()..]);
        let past_run = || after.trim_start_matches(typed);
        let layout = match plain(typed) {
            '(' if !self.list.is_started && matches!(after.as_bytes(), [b'a'..=b'h', b')', b' ', ..]) => {
                Some(length + 2)
            }
            '0'..='9' | '(' => self.item_number(),
            _ if self.list.is_started => None,
            '-' | '=' | '*'
                if after.starts_with(typed)
                    && past_run().trim_start_matches(' ').starts_with(['\r', '\n']) =>
            {
                Some(self.rest().len() - past_run().len())
            }
            '-' | '+' | '*' => (first_plain(after) == ' ' && self.is_bullet(typed, after)).then_some(length),
            '|' => {
                self.list.is_table_row = after.starts_with([' ', '-', ':']);
                None
            }
            '>' => Some(length),
            'a'..='h' | 'A'..='H' => after.starts_with(") ").then_some(length + 1),
            _ => None,
        };
        let Some(length) = layout else { return false };
        self.tokens.push(Token::new(Kind::Stop, self.at..self.at + length));
        self.at += length;
        true
    }

    fn is_bullet(&self, typed: char, after: &str) -> bool {
        let after = &after[..after.floor_char_boundary(400)];
        let (line, below) = after.split_once('\n').unwrap_or((after, ""));
        // `- 7 = 23` goes on from the step above.
        let past_number = line.trim_start().trim_start_matches(|typed: char| typed.is_ascii_digit());
        let result = past_number.trim_start().strip_prefix('=');
        if result
            .is_some_and(|result| !result.trim().chars().skip(1).any(|sign| "+-*(".contains(plain(sign))))
        {
            return false;
        }
        let is_enclosed = self.enclosed.contains(&self.at);
        if let (true, [above @ .., _]) = (is_enclosed, &self.tokens[..])
            && above.last().is_some_and(|last| last.kind.ends_operand())
            && !end_in_result(above)
        {
            return false;
        }
        // With no sign of a list round it, a dash is a minus.
        let above = self.text[..self.at].trim_end_matches(' ');
        let is_under_text = above.ends_with('\n') && !above.trim_end().ends_with(['$', '[']) && !is_enclosed;
        plain(typed) != '-'
            || is_under_text
            || line.contains(['=', '＝'])
            || below.trim_start().starts_with("- ")
    }

    /// The length of `1.`, `2)` or `(3)` before an item of a list.
    fn item_number(&mut self) -> Option<usize> {
        let mut ahead = self.rest().char_indices().map(|(at, typed)| (at, typed, plain(typed))).peekable();
        let is_bracketed = ahead.next_if(|&(.., sign)| sign == '(').is_some();
        let digits = std::iter::from_fn(|| ahead.next_if(|(.., sign)| sign.is_ascii_digit())?.2.to_digit(10));
        let number = digits.take(2).fold(0, |number, digit| number * 10 + digit);
        let ((_, typed, sign), (length, _, next)) = (ahead.next()?, ahead.next()?);
        let counts_on = number == self.list.last_item + 1 || number == 1 && !self.list.is_started;
        let is_tight = sign == '.' && next.is_ascii_digit();
        let is_label = match sign {
            ')' if is_bracketed => counts_on && (next == ' ' || next.is_alphanumeric() && next != 'x'),
            _ if is_bracketed || self.list.is_started && !counts_on => false,
            '.' if is_tight => counts_on && !self.list.is_started && self.is_tight_list(number),
            ')' | '.' => true,
            ':' => next == ' ' || typed != ':',
            // `1、2、3、4` lists cards.
            ',' => {
                typed == '、' && !self.rest()[length..].trim_start_matches(char::is_numeric).starts_with('、')
            }
            _ => next == KEYCAP,
        };
        let item = || self.rest()[length..].trim_start_matches(' ');
        if number == 0 || !is_label || "\n\r+/=)".contains(first_plain(item())) || item().starts_with("* ") {
            return None;
        }
        (self.list.last_item, self.list.is_tight) = (number, is_tight);
        Some(length)
    }

    /// Whether the lines start `1.`, `2.`, and no step above them can have made a decimal.
    fn is_tight_list(&self, number: u32) -> bool {
        let follows_step = self.tokens.iter().rev().take(16).any(|token| token.kind.is_relation());
        let ahead = &self.rest()[..self.rest().floor_char_boundary(400)];
        let has_second = ahead.split_once('\n').is_some_and(|(_, below)| below.starts_with("2."));
        if number == 1 { has_second && !follows_step } else { self.list.is_tight }
    }
}
