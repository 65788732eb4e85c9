//! Markdown, bullets and the numbers of steps: layout, which must not be taken for arithmetic.

use super::lex::{Lexer, Line, first_plain, starts_operand};
use super::token::Kind;
use crate::syntax::lookalike::plain;

impl Lexer<'_> {
    pub(super) fn skip_label(&mut self, length: usize) {
        self.push(Kind::Stop, length);
        self.line = Line { started: false, finished: true, ..self.line };
    }

    pub(super) fn is_bullet(&self, typed: char, after: &str) -> bool {
        if self.line.started || self.continues || !matches!(typed, '-' | '+' | '*' | '·') {
            return false;
        }
        // `- 7 = 23` goes on from the step above, and a minus before a lone line is a sign.
        let past_number = after.trim_start().trim_start_matches(|typed: char| typed.is_ascii_digit());
        let result =
            past_number.trim_start().strip_prefix('=').map(|rest| rest.lines().next().unwrap_or(rest));
        let runs_on = result
            .is_some_and(|result| !result.trim().chars().skip(1).any(|sign| "+-*(".contains(plain(sign))));
        let is_equation =
            || after.starts_with(" (") && after.lines().next().is_some_and(|line| line.contains('='));
        let is_listed = !self.enclosed
            && (self.text[..self.at].ends_with('\n') || self.tokens.is_empty() && is_equation());
        let alone = || self.tokens.is_empty() && !is_listed && !after.trim_end().contains('\n');
        // No list starts in the middle of a line or of a formula.
        let (above, below) =
            (&self.text[..self.at], || after.split_once('\n').map_or("", |(_, below)| below));
        let is_inline =
            self.tokens.is_empty() && above.ends_with(": ") && !below().trim_start().starts_with('-');
        let is_displayed = above.ends_with("\\[\n") || above.ends_with("$$\n") && below().starts_with("$$");
        !(runs_on || typed == '-' && (alone() || is_inline || is_displayed))
    }

    /// Skips `1.`, `2)` or `(3)` before an item of a list.
    pub(super) fn list_number(&mut self) -> bool {
        let last = self.last_kind();
        if self.line.started && (self.last_label == 0 || last.is_arithmetic() && last != Kind::Number) {
            return false;
        }
        let mut ahead = self.rest().char_indices().map(|(at, typed)| (at, typed, plain(typed))).peekable();
        let bracketed = ahead.next_if(|&(.., sign)| sign == '(').is_some();
        let digits = std::iter::from_fn(|| ahead.next_if(|(.., sign)| sign.is_ascii_digit())?.2.to_digit(10));
        let label = digits.take(2).fold(0, |label, digit| label * 10 + digit);
        let (Some((_, typed, sign)), Some((length, _, next))) = (ahead.next(), ahead.next()) else {
            return false;
        };
        let counts_on = label == self.last_label + 1 || label == 1 && !self.line.started;
        let is_label = match sign {
            ')' if bracketed => counts_on && (next == ' ' || next.is_alphanumeric() && next != 'x'),
            _ if bracketed || self.line.started && !counts_on => false,
            ')' => true,
            '.' if next.is_ascii_digit() => counts_on && self.is_tight_list(label),
            '.' => true,
            ':' => next == ' ' || typed != ':',
            _ => typed == '、',
        };
        let item = || self.rest()[length..].trim_start_matches(' ');
        let is_item =
            label > 0 && is_label && !"\n\r+/=)".contains(first_plain(item())) && !item().starts_with("* ");
        if is_item {
            (self.last_label, self.tight_list) = (label, sign == '.' && next.is_ascii_digit());
            self.skip_label(length);
        }
        is_item
    }

    /// Whether the lines start `1.`, `2.`, and no step above them can have made a decimal.
    fn is_tight_list(&self, label: u32) -> bool {
        let follows_step = || self.tokens.iter().rev().take(16).any(|token| token.kind.is_relation());
        let second = || self.rest().split_once('\n').is_some_and(|(_, below)| below.starts_with("2."));
        !self.line.started
            && if label == 1 {
                !follows_step()
                    && self.text[..self.at].chars().next_back().is_none_or(|last| last == '\n')
                    && second()
            } else {
                self.tight_list
            }
    }

    /// Two or more stars are a power between operands, and otherwise Markdown.
    pub(super) fn stars(&mut self, star: char) {
        let after = self.rest().trim_start_matches(star);
        let length = self.rest().len() - after.len();
        let closes_later = || {
            let mut pairs = after.as_bytes().windows(2).take_while(|pair| pair[0] != b'\n');
            pairs.any(|pair| pair == b"**")
        };
        let (touching, spaced) = (self.touches_operand(), after.starts_with(' '));
        let between =
            self.last_kind().ends_operand() && starts_operand(after.trim_start_matches([' ', '\t']));
        let is_markdown = match (self.line.bold, touching, spaced) {
            (true, true, true) => true,
            (false, false, false) => closes_later(),
            _ => false,
        };
        if between && !is_markdown {
            self.push(Kind::Foreign, length);
        } else if self.last_kind().is_operator() && !self.line.bold && !closes_later() {
            self.push(Kind::Junk, length);
        } else {
            self.line.bold = !self.line.bold;
            // Bold that opens after a number sets something new apart.
            if between && self.line.bold { self.push(Kind::Stop, length) } else { self.at += length }
        }
    }

    pub(super) fn fence(&mut self) {
        let code =
            self.rest()[self.rest().chars().next().map_or(0, char::len_utf8)..].trim_start_matches('`');
        let past_language = code.trim_start_matches(|typed: char| typed.is_ascii_alphabetic());
        let body = if past_language.starts_with(['\n', '\r']) { past_language } else { code };
        self.push(Kind::Line, self.rest().len() - body.len());
    }
}
