//! Cuts text into tokens.

use super::token::{Kind, Relation, Token};
use super::{Span, numeral, words};
use crate::number::Number;
use crate::rules::{Faces, Op};
use crate::syntax::card;
use crate::syntax::lookalike::{colour_code, is_invisible, plain, rank_of_letter};

#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    /// Whether anything but layout has been read.
    pub(super) started: bool,
    /// Whether it is an item of a list or states a result, so that the next line does not continue it.
    pub(super) finished: bool,
    pub(super) bold: bool,
    pub(super) is_table_row: bool,
}

/// What an open brace is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Brace {
    Bracket,
    /// It belongs to a style such as `\text`, and groups nothing.
    Style,
    /// It is a bracket with a note after it, as in `\underbrace{4+8}_{12}`.
    Noted,
}

pub(super) struct Lexer<'a> {
    /// The text up to the end of the part that is read.
    pub(super) text: &'a str,
    pub(super) at: usize,
    pub(super) braces: Vec<Brace>,
    pub(super) tokens: Vec<Token>,
    faces: Faces,
    pub(super) enclosed: bool,
    pub(super) line: Line,
    /// Whether the line above ends in a calculation that this line may continue.
    pub(super) continues: bool,
    pub(super) last_label: u32,
    /// Whether the list has no space after its numbers, as in `1.4+8=12`.
    pub(super) tight_list: bool,
}

/// The tokens of `span`. If it is `enclosed` in marks, one expression may run over several lines.
pub(super) fn lex(text: &str, span: Span, faces: Faces, enclosed: bool) -> Vec<Token> {
    let mut lexer = Lexer {
        text: &text[..span.end],
        at: span.start,
        braces: Vec::new(),
        tokens: Vec::with_capacity(span.len().min(24)),
        faces,
        enclosed,
        line: Line::default(),
        continues: false,
        last_label: 0,
        tight_list: false,
    };
    while let Some(typed) = lexer.rest().chars().next() {
        lexer.read(typed);
    }
    lexer.tokens
}

pub(super) fn first_plain(text: &str) -> char {
    text.chars().next().map_or('\n', |typed| if typed == '\t' { ' ' } else { plain(typed) })
}

pub(super) fn starts_operand(text: &str) -> bool {
    let mut ahead = text[colour_code(text)..].chars().map(plain);
    match (ahead.next(), ahead.next().unwrap_or(' ')) {
        (Some('0'..='9' | '(' | '[' | '{'), _) | (Some('-' | '+' | '.'), '0'..='9' | '(') => true,
        (Some(letter), next) => rank_of_letter(letter).is_some() && !next.is_alphabetic(),
        (None, _) => false,
    }
}

impl<'a> Lexer<'a> {
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(super) fn skip_spaces(&mut self) -> &'a str {
        self.at = self.text.len() - self.rest().trim_start_matches(' ').len();
        self.rest()
    }

    pub(super) fn last_kind(&self) -> Kind {
        self.tokens.last().map_or(Kind::Line, |last| last.kind)
    }

    pub(super) fn push(&mut self, kind: Kind, length: usize) {
        self.add(Token::new(kind, self.at..self.at + length));
    }

    fn push_spelt(&mut self, kind: Kind, value: Number, length: usize) {
        self.add(Token { spelt: true, value, ..Token::new(kind, self.at..self.at + length) });
    }

    pub(super) fn add(&mut self, token: Token) {
        self.at = token.end as usize;
        if token.kind != Kind::Line {
            self.line.started = true;
            self.line.finished |= token.kind.is_relation();
        } else if self.last_kind() == Kind::Line {
            self.line = Line::default();
            return;
        } else {
            self.continues = self.enclosed && !self.line.finished && self.last_kind().ends_operand();
            self.line = Line::default();
        }
        self.tokens.push(token);
    }

    fn read(&mut self, typed: char) {
        let length = typed.len_utf8();
        let after = &self.rest()[length..];
        let sign = plain(typed);
        let next = || first_plain(after);
        let with_next = || length + after.chars().next().map_or(0, char::len_utf8);
        match sign {
            _ if matches!(typed, '\n' | '\r' | '\u{2028}') => self.push(Kind::Line, length),
            // Dropping it would multiply what stands on its two sides.
            '"' | '\'' if self.touches_operand() && after.starts_with(['(', '（', '[']) => {
                self.push(Kind::Junk, length)
            }
            ' ' | '\t' | '\x0b' | '\x0c' | '"' | '\'' => self.at += length,
            '-' if self.is_long_dash(typed, after) => {
                self.push(Kind::Stop, self.rest().len() - after.trim_start_matches(typed).len());
            }
            '\x1b' if colour_code(self.rest()) > 0 => self.at += colour_code(self.rest()),
            '•' if self.last_kind().ends_operand()
                && !self.line.finished
                && starts_operand(after.trim_start_matches(' ')) =>
            {
                self.push(Kind::Op(Op::Mul), length);
            }
            // An input method offers these for the signs that they look like.
            '十' | '一' if self.touches_digits() && starts_operand(after) => {
                self.push(if sign == '十' { Kind::Op(Op::Add) } else { Kind::MINUS }, length);
            }
            '0'..='9' | '(' if self.list_number() => {}
            '0'..='9' => self.add(numeral::digits(self.text, self.at, !self.last_kind().is_relation())),
            '-' | '+' | '*' if next() == ' ' && self.is_bullet(typed, after) => self.skip_label(length),
            '=' if !self.line.started && after.starts_with("==") => {
                self.push(Kind::Stop, self.rest().len() - after.trim_start_matches('=').len());
            }
            '-' | '=' if after.strip_prefix(typed).is_some_and(|head| head.starts_with('>')) => {
                self.push(Kind::Yields, 2 * length + 1);
            }
            '-' | '=' if next() == '>' => self.push(Kind::Yields, with_next()),
            '+' => self.push(Kind::Op(Op::Add), length),
            '-' => self.push(Kind::MINUS, length),
            '*' if matches!(typed, '*' | '＊') && after.starts_with(typed) => self.stars(typed),
            '*' => self.push(Kind::Op(Op::Mul), length),
            '/' if next() == '/' => self.push(Kind::Foreign, with_next()),
            '/' => self.push(Kind::OVER, length),
            '(' | '[' if self.left_note(length) => {}
            '(' | '[' | '{' => {
                self.braces.extend((sign == '{').then_some(Brace::Bracket));
                self.push(Kind::Open(sign), length);
            }
            ')' => self.push(Kind::Close('('), length),
            ']' => self.push(Kind::Close('['), length),
            '}' => self.close_brace(length),
            '=' => {
                self.push(Kind::Relation(Relation::Equal), if next() == '=' { with_next() } else { length })
            }
            '≈' | '≒' => self.push(Kind::Relation(Relation::About), length),
            '~' if numeral::starts_decimal(after) && !self.last_kind().ends_operand() => {
                if let Some(equals) =
                    self.tokens.last_mut().filter(|last| last.kind == Kind::Relation(Relation::Equal))
                {
                    equals.kind = Kind::Relation(Relation::About);
                }
                self.at += length;
            }
            '~' if self.is_latex_space(after) => self.at += length,
            '~' if self.touches_operand() && !starts_operand(after.trim_start_matches(' ')) => {
                self.push(Kind::Stop, length);
            }
            '♠'..='♧' => self.at += length,
            '≠' => self.push(Kind::Relation(Relation::Unequal), length),
            '!' if next() == '=' && !self.touches_operand() => {
                self.push(Kind::Relation(Relation::Unequal), with_next());
            }
            '!' if self.touches_operand() && (typed == '!' || "+-*/=)".contains(next())) => {
                self.push(Kind::Foreign, length);
            }
            '^' | '%' | '²' | '³' | '¹' | '⁰'..='⁻' | '⌋' | '⌉' => {
                self.push(Kind::Foreign, length)
            }
            // A tick is often typed as a root.
            '√' if self.line.finished && self.last_kind().ends_operand() && !starts_operand(after) => {
                self.push(Kind::Stop, length);
            }
            '<' | '>' if after.starts_with(typed) && self.last_kind().ends_operand() => {
                self.push(Kind::Junk, with_next());
            }
            '万' | '千' | '百' | '亿' if self.touches_digits() => self.push(Kind::Junk, length),
            '√' | '∛' | '⌊' | '⌈' => self.push(Kind::Function, length),
            '|' if self.line.is_table_row || !self.line.started && next() == ' ' => {
                self.push(Kind::Stop, length);
                self.line.is_table_row = true;
            }
            '|' if self.touches_operand() => self.push(Kind::Foreign, length),
            '|' if starts_operand(after) => self.push(Kind::Function, length),
            '→' | '⇒' | '⟶' | '⟹' | '➡' => self.push(Kind::Yields, length),
            '.' if next().is_ascii_digit() && !self.follows_word() => {
                self.add(numeral::digits(self.text, self.at, false));
            }
            ':' if typed == ':' && self.is_division_colon(after) => self.push(Kind::OVER, length),
            '.' | '。' | '…' | ';' | ':' | '!' | '?' | '#' | '①'..='⒛' | '•' | '∴' | '∵' => {
                self.push(Kind::Stop, length)
            }
            ',' => self.push(Kind::Comma, length),
            '\\' if typed == '\\' => self.backslash(),
            '&' if typed == '&' => self.ampersand(),
            '<' if typed == '<' && self.tag() => {}
            '>' if !self.line.started => self.at += length,
            '$' if next() == '$' => self.push(Kind::Line, with_next()),
            '`' if after.starts_with("``") => self.fence(),
            '$' | '`' => self.at += length,
            '_' if !(self.touches_operand() && starts_operand(after)) => self.at += length,
            'a'..='z' | 'A'..='Z'
                if !self.line.started
                    && !self.continues
                    && after.starts_with(") ")
                    && !after[2..].starts_with(['+', '-', '*', '/', '=']) =>
            {
                self.skip_label(length + 1);
            }
            'a'..='z' | 'A'..='Z' => self.latin(),
            _ if is_invisible(typed) => self.at += length,
            _ => self.other(typed),
        }
    }

    pub(super) fn touches_operand(&self) -> bool {
        self.tokens.last().is_some_and(|last| last.kind.ends_operand() && last.end as usize == self.at)
    }

    fn touches_digits(&self) -> bool {
        self.touches_operand() && self.tokens.last().is_some_and(|last| !last.spelt)
    }

    fn follows_word(&self) -> bool {
        let touching = self.tokens.last().filter(|last| last.end as usize == self.at);
        touching.is_some_and(|last| last.kind.is_prose() || matches!(last.kind, Kind::Stop | Kind::Close(_)))
    }

    /// Whether `typed` starts the dash of prose, `——` or a spaced `—`, where no minus is due.
    fn is_long_dash(&self, typed: char, after: &str) -> bool {
        let last = self.last_kind();
        match after.strip_prefix(typed) {
            _ if !matches!(typed, '—' | '―') => false,
            Some(past) => !(last.is_arithmetic() && starts_operand(past.trim_start_matches(' '))),
            None => last.is_prose() && after.starts_with(' '),
        }
    }

    /// `8:4` and `8 : 4` divide, but `24: …` introduces.
    fn is_division_colon(&self, after: &str) -> bool {
        match after.strip_prefix(' ') {
            _ if !self.last_kind().ends_operand() => false,
            Some(spaced) => self.text[..self.at].ends_with(char::is_whitespace) && starts_operand(spaced),
            None => self.touches_operand() && starts_operand(after),
        }
    }

    /// Reads `(left: 4 6 12)` as one token. `opening` is the length of its bracket, if it has one.
    fn left_note(&mut self, opening: usize) -> bool {
        let inside = self.rest()[opening..].trim_start_matches(' ');
        let Some(label) = words::left_label(inside) else { return false };
        let list = &inside[label..];
        let (mut depth, mut length) = (usize::from(opening > 0), 0);
        for (at, typed) in list.char_indices().take(2048) {
            match plain(typed) {
                _ if typed == '\n' || opening == 0 && typed == '，' => break,
                '(' | '[' => depth += 1,
                ')' | ']' if depth > 0 => depth -= 1,
                '0'..='9' | ' ' | ':' | ',' | '.' | '/' | '-' | '…' | '~' | '≈' | '和' => {}
                // Without brackets, a list that runs into an operator has swallowed the next step.
                '+' | '*' | '=' if opening == 0 => return false,
                _ => break,
            }
            length = at + typed.len_utf8();
            if depth == 0 && opening > 0 {
                break;
            }
        }
        let has_numbers = list[..length].contains(|typed| plain(typed).is_ascii_digit());
        let is_note = has_numbers
            && (opening > 0
                || !inside.starts_with(|first: char| first.is_ascii())
                || first_plain(list) == ':');
        if is_note {
            self.push(Kind::Left, self.rest().len() - list.len() + length);
        }
        is_note
    }

    fn latin(&mut self) {
        let rest = self.rest();
        let length = rest.find(|typed| !plain(typed).is_ascii_alphabetic()).unwrap_or(rest.len());
        let (word, after) = rest.split_at(length);
        let letters = || word.chars().map(|typed| (plain(typed).to_ascii_lowercase(), typed.len_utf8()));
        // Cards and times signs may run together, as in `KxQ`.
        let alternates = |x_at| {
            letters().enumerate().all(|(at, (letter, _))| {
                if at % 2 == x_at { letter == 'x' } else { rank_of_letter(letter).is_some() }
            })
        };
        if alternates(0) || alternates(1) {
            for (letter, length) in letters() {
                match rank_of_letter(letter) {
                    Some(rank) => self.push_spelt(Kind::Number, self.faces.value_of(rank).into(), length),
                    None => self.push_spelt(Kind::Op(Op::Mul), Number::ZERO, length),
                }
            }
            return;
        }
        if self.left_note(0) {
            return;
        }
        let mut lower = [0; 16];
        lower.iter_mut().zip(letters()).for_each(|(byte, (letter, _))| *byte = letter as u8);
        let lower = str::from_utf8(&lower[..letters().count().min(16)]).unwrap_or_default();
        if let Some((value, more)) = numeral::english(lower, after) {
            return self.push_spelt(Kind::Number, value, length + more);
        }
        if let Some(rank) =
            ["ace", "jack", "queen", "king"].contains(&lower).then(|| card::rank(lower)).flatten()
        {
            return self.push_spelt(Kind::Number, self.faces.value_of(rank).into(), length);
        }
        let past_digits =
            after.trim_start_matches(' ').trim_start_matches(|typed: char| typed.is_ascii_digit());
        match words::english(lower, after) {
            _ if lower == "step" && ":.) \n*".contains(first_plain(past_digits)) => {
                let closing = usize::from(past_digits.starts_with(')'));
                self.push(Kind::Word, rest.len() - past_digits.len() + closing);
            }
            (Kind::Word, _) if after.starts_with('(') && lower != "print" => {
                self.push(Kind::Function, length)
            }
            (Kind::Word, _) if lower.len() == 1 => self.push(Kind::Junk, length),
            (kind, more) => self.push_spelt(kind, Number::ZERO, length + more),
        }
    }

    fn other(&mut self, typed: char) {
        let (rest, length) = (self.rest(), typed.len_utf8());
        if let Some(value) = card::vulgar_fraction(typed) {
            self.add(Token { value, ..Token::new(Kind::Number, self.at..self.at + length) });
        } else if !matches!(typed, '\u{3400}'..='\u{9fff}' | '〇') {
            // Ticks and emoji decorate; other symbols may be meant as operators.
            let decorates =
                matches!(typed, '\u{2600}'..='\u{27bf}' | '\u{3000}'..='\u{303f}' | '\u{1f000}'..);
            self.push(if decorates { Kind::Stop } else { Kind::Junk }, length);
        } else if let Some(counted) = rest.strip_prefix('第').or_else(|| rest.strip_prefix("步骤")) {
            let count = numeral::chinese(counted).map_or(0, |(_, length)| length);
            let past = counted[count..].trim_start_matches(|typed| plain(typed).is_ascii_digit());
            self.push(Kind::Word, rest.len() - past.len());
        } else if let Some((value, length)) = numeral::chinese(rest) {
            self.push_spelt(Kind::Number, value, length);
        } else if !self.left_note(0) {
            let (kind, length) = words::chinese(rest).unwrap_or((Kind::Word, length));
            self.push_spelt(kind, Number::ZERO, length);
        }
    }
}
