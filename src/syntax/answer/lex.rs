//! Cuts text into tokens. The `vocabulary` has the signs that always mean the same; the others are here.

use super::layout::{KEYCAP, List};
use super::reply::closing_brace;
use super::token::{Kind, Relation, Sense, Token, end_in_result};
use super::vocabulary::{Meaning, look_up};
use super::{Span, numeral};
use crate::core::{Faces, Number, Op, Ops, Rules};
use crate::syntax::card::vulgar_fraction;
use crate::syntax::lookalike::{colour_code, is_invisible, plain, rank_of_letter};

pub(super) struct Lexer<'a> {
    /// The text up to the end of the part that is read.
    pub(super) text: &'a str,
    pub(super) at: usize,
    pub(super) tokens: Vec<Token>,
    /// The part in tags or a box, where one expression may run over several lines.
    pub(super) enclosed: Span,
    pub(super) list: List,
    faces: Faces,
    pub(super) ops: Ops,
    /// The command, if any, that each open brace belongs to.
    braces: Vec<Option<Meaning>>,
    /// The [`Meaning::Edge`] or [`Meaning::Box`] that has been passed since the last token.
    edge: Option<Meaning>,
}

pub(super) fn lex(text: &str, span: Span, enclosed: Span, &Rules { faces, ops, .. }: &Rules) -> Vec<Token> {
    let (text, at, tokens) = (&text[..span.end], span.start, Vec::with_capacity(span.len().min(24)));
    let mut lexer = Lexer {
        text,
        at,
        tokens,
        enclosed,
        list: Default::default(),
        faces,
        ops,
        braces: Vec::new(),
        edge: None,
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
    let mut ahead = text.chars().map(plain);
    match (ahead.next(), ahead.next().unwrap_or(' ')) {
        (Some('0'..='9' | '(' | '[' | '{'), _) | (Some('-' | '+' | '.'), '0'..='9' | '(') => true,
        (letter, next) => letter.and_then(rank_of_letter).is_some() && !next.is_alphabetic(),
    }
}

impl<'a> Lexer<'a> {
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(super) fn last_kind(&self) -> Kind {
        self.tokens.last().map_or(Kind::Line, |last| last.kind)
    }

    pub(super) fn touches_operand(&self) -> bool {
        self.tokens.last().is_some_and(|last| last.kind.ends_operand() && last.end as usize == self.at)
    }

    pub(super) fn push(&mut self, kind: Kind, length: usize) {
        self.add(Token::new(kind, self.at..self.at + length));
    }

    fn push_spelt(&mut self, kind: Kind, value: Number, length: usize) {
        self.add(Token { spelt: true, value, ..Token::new(kind, self.at..self.at + length) });
    }

    pub(super) fn add(&mut self, token: Token) {
        if let (Some(edge), Some(last)) = (self.edge.take(), self.tokens.last()) {
            let gap = last.end as usize..self.at;
            if last.kind.ends_operand() && token.kind.starts_operand() {
                let is_spaced = self.text[gap.clone()].contains(char::is_whitespace);
                self.tokens.push(Token::new(if is_spaced { Kind::Comma } else { Kind::Junk }, gap));
            } else if edge == Meaning::Box && (last.kind.is_prose() || token.kind.is_prose()) {
                self.tokens.push(Token::new(Kind::Stop, gap));
            }
        }
        self.at = token.end as usize;
        self.list.note(token.kind);
        if token.kind != Kind::Line || self.last_kind() != Kind::Line {
            self.tokens.push(token);
        }
    }

    fn add_digits(&mut self, grouped: bool) {
        let number = numeral::digits(self.text, self.at, grouped);
        self.add(Token { is_numeral: self.ops.meet(Ops::ON_DIGITS), ..number });
    }

    fn pass_edge(&mut self, length: usize) {
        self.edge.get_or_insert(Meaning::Edge);
        self.at += length;
    }

    fn read(&mut self, typed: char) {
        let length = typed.len_utf8();
        let after = &self.rest()[length..];
        let ends_sign = |next: char| next == ' ' || next.is_ascii_digit();
        match plain(typed) {
            _ if matches!(typed, '\n' | '\r' | '\u{2028}') => self.push(Kind::Line, length),
            ' ' | '\t' | '\x0b' | '\x0c' => self.at += length,
            _ if self.list.may_have_layout() && self.skip_layout(typed) => {}
            _ if !self.ops.are_basic() && self.read_operator() => {}
            '0'..='9' => self.add_digits(!self.last_kind().is_relation()),
            // The commonest signs skip the vocabulary.
            '+' => self.push(Kind::Op(Op::Add), length),
            '*' if !after.starts_with(typed) => self.push(Kind::Op(Op::Mul), length),
            '-' if after.starts_with(ends_sign) => self.push(Kind::MINUS, length),
            '=' if after.starts_with(ends_sign) => self.push(Kind::Relation(Relation::Equal), length),
            '(' => self.push(Kind::Open('('), length),
            ')' => self.push(Kind::Close('('), length),
            '{' => self.open_brace(None, length),
            '}' => self.close_brace(length),
            '*' if matches!(typed, '*' | '＊') && after.starts_with(typed) => self.stars(typed),
            // `——` is the dash of prose, unless it joins two numbers.
            '-' if matches!(typed, '—' | '―')
                && after.starts_with(typed)
                && !(self.last_kind().is_arithmetic() && starts_operand(after[length..].trim_start())) =>
            {
                self.push(Kind::Comma, self.rest().len() - after.trim_start_matches(typed).len());
            }
            // An input method offers these for the signs that they look like.
            '十' | '一'
                if self.text[..self.at].ends_with(|last| matches!(plain(last), '0'..='9' | ')'))
                    && starts_operand(after) =>
            {
                self.push(if typed == '十' { Kind::Op(Op::Add) } else { Kind::MINUS }, length);
            }
            '•' if self.touches_operand() && starts_operand(after) => self.push(Kind::Op(Op::Mul), length),
            '万' | '千' | '百' | '亿' if self.touches_operand() => self.push(Kind::Junk, length),
            // A tick is often typed as a root, and a tilde is a flourish.
            '√' | '~' if self.touches_operand() && !starts_operand(after) && !after.starts_with('\\') => {
                self.push(Kind::Stop, length);
            }
            '~' if numeral::starts_decimal(after) && self.last_kind().is_operator() => self.at += length,
            '~' if numeral::starts_decimal(after) => self.push(Kind::Relation(Relation::About), length),
            '~' if after.starts_with('\\') || self.text[..self.at].ends_with(char::is_alphabetic) => {
                self.at += length
            }
            '!' if self.touches_operand() && (typed == '!' || "+-*/=)".contains(first_plain(after))) => {
                self.push(Kind::Foreign, length);
            }
            '!' if after.starts_with('=') => self.push(Kind::Relation(Relation::Unequal), length + 1),
            '|' if self.touches_operand() && !self.list.is_table_row => self.push(Kind::Foreign, length),
            '|' if starts_operand(after) && !self.list.is_table_row => self.push(Kind::Function, length),
            '|' => self.push(Kind::Stop, length),
            '.' if first_plain(after).is_ascii_digit()
                && !self.text[..self.at]
                    .ends_with(|last: char| last.is_alphabetic() || ".)".contains(last)) =>
            {
                self.add_digits(false);
            }
            ':' if typed == ':' && self.is_division_colon(after) => self.push(Kind::DIVIDE, length),
            '\\' if after.starts_with(['(', ')']) => self.pass_edge(2),
            // Text that went through JSON once too often has every backslash doubled.
            '\\' if after.starts_with('\\') && look_up(after).is_some_and(|(_, length)| length > 2) => {
                self.at += length
            }
            '\x1b' if colour_code(self.rest()) > 0 => self.at += colour_code(self.rest()),
            _ => match look_up(self.rest()) {
                Some((meaning, length)) => self.obey(meaning, length),
                None => self.unknown(typed),
            },
        }
    }

    fn obey(&mut self, meaning: Meaning, length: usize) {
        let after = &self.rest()[length..];
        let brace =
            after.trim_start_matches(' ').strip_prefix('{').map(|inside| self.rest().len() - inside.len());
        match meaning {
            Meaning::Sign(kind) => {
                self.push(kind, length);
                if kind == Kind::Frac {
                    self.unbraced_digits();
                }
            }
            // In 6减4剩2 it states the result.
            Meaning::Spelt(Kind::Left) if self.touches_operand() && !end_in_result(&self.tokens) => {
                self.push_spelt(Kind::Yields, Number::ZERO, length);
            }
            Meaning::Spelt(Kind::Left) => self.left_note(length),
            Meaning::Spelt(kind) => self.push_spelt(kind, Number::ZERO, length),
            Meaning::Count(value) => self.push_spelt(Kind::Number, value.into(), length),
            Meaning::Rank(rank) => {
                self.push_spelt(Kind::Number, self.faces.value_of(rank.into()).into(), length)
            }
            Meaning::Silent => self.at += length,
            Meaning::Edge => self.pass_edge(length),
            Meaning::Style | Meaning::Box | Meaning::Noted => match brace {
                Some(length) => self.open_brace(Some(meaning), length),
                None => self.at += length,
            },
            Meaning::Named(kind) => {
                self.at += length;
                self.skip_argument();
                if let Some(kind) = kind {
                    self.push(kind, 0);
                }
            }
            Meaning::Ordinal => self.push(Kind::Colon, length + numeral::ordinal_length(after)),
        }
    }

    fn open_brace(&mut self, command: Option<Meaning>, length: usize) {
        self.braces.push(command);
        self.pass_brace(command, Kind::Open('{'), length);
    }

    fn close_brace(&mut self, length: usize) {
        let command = self.braces.pop().flatten();
        match &self.tokens[..] {
            // The braces of `4{\times}6` only tighten the spacing.
            [.., open, sign]
                if command.is_none() && open.kind == Kind::Open('{') && sign.kind.is_operator() =>
            {
                self.tokens.remove(self.tokens.len() - 2);
                self.at += length;
            }
            _ => self.pass_brace(command, Kind::Close('{'), length),
        }
        if command == Some(Meaning::Noted) && self.rest().starts_with(['_', '^']) {
            self.at += 1;
            self.skip_argument();
        }
    }

    fn pass_brace(&mut self, command: Option<Meaning>, bracket: Kind, length: usize) {
        match command {
            Some(Meaning::Style) => self.at += length,
            Some(Meaning::Box) => (self.edge, self.at) = (command, self.at + length),
            _ => self.push(bracket, length),
        }
    }

    /// Skips a short argument in braces, or one digit.
    fn skip_argument(&mut self) {
        let rest = &self.rest()[..self.rest().floor_char_boundary(48)];
        let digit = usize::from(rest.starts_with(|first: char| first.is_ascii_digit()));
        self.at += rest.strip_prefix('{').and_then(closing_brace).map_or(digit, |close| close + 2);
    }

    /// In `\frac84`, each digit is an argument.
    fn unbraced_digits(&mut self) {
        for _ in 0..2 {
            self.at = self.text.len() - self.rest().trim_start_matches(' ').len();
            if self.rest().starts_with(|next: char| next.is_ascii_digit()) {
                self.push(Kind::Open('{'), 0);
                self.add(numeral::digits(&self.text[..=self.at], self.at, false));
                self.push(Kind::Close('{'), 0);
            }
        }
    }

    /// Stars between two operands are a power, unless they lean on the one that they could make bold.
    fn stars(&mut self, star: char) {
        let after = self.rest().trim_start_matches(star);
        let is_between =
            self.last_kind().ends_operand() && starts_operand(after.trim_start_matches([' ', '\t']));
        let length = self.rest().len() - after.len();
        let leans =
            (self.touches_operand(), starts_operand(after)) == (self.list.is_bold, !self.list.is_bold);
        if is_between && !leans {
            self.push(
                if self.ops.contains(Op::Pow) && length == 2 * star.len_utf8() {
                    Kind::Op(Op::Pow)
                } else {
                    Kind::Foreign
                },
                length,
            );
        } else {
            self.list.is_bold ^= true;
            self.pass_edge(length);
        }
    }

    /// `8:4` and `8 : 4` divide, but `24: …` introduces.
    fn is_division_colon(&self, after: &str) -> bool {
        let spaced = after.strip_prefix(' ');
        self.last_kind().ends_operand()
            && if spaced.is_some() { self.text[..self.at].ends_with(' ') } else { self.touches_operand() }
            && starts_operand(spaced.unwrap_or(after))
    }

    /// Reads `left: 4 6 12` as one token, if a list follows the `label`.
    fn left_note(&mut self, label: usize) {
        let list = &self.rest()[label..];
        let is_listed = |typed: char| typed != '\n' && "0123456789 :,./-[]…~≈和".contains(plain(typed));
        let after = list.trim_start_matches(is_listed);
        let list = &list[..list.len() - after.len()];
        // A list that runs into an operator has swallowed the next step.
        let is_note = list.contains(char::is_numeric) && !"+*=".contains(first_plain(after));
        let (kind, more) = if is_note { (Kind::Left, list.len()) } else { (Kind::Word(Sense::Other), 0) };
        self.push(kind, label + more);
    }

    /// Reads what the vocabulary lacks.
    fn unknown(&mut self, typed: char) {
        let (rest, length) = (self.rest(), typed.len_utf8());
        if plain(typed).is_ascii_alphabetic() {
            self.latin();
        } else if let Some(length) = tag_length(rest) {
            self.push(Kind::Line, length);
        } else if let Some(value) = vulgar_fraction(typed) {
            self.add(Token { value, ..Token::new(Kind::Number, self.at..self.at + length) });
        } else if let Some((value, length)) = numeral::chinese(rest) {
            self.push_spelt(Kind::Number, value, length);
        } else if is_invisible(typed) {
            self.at += length;
        } else {
            match typed {
                '\u{3400}'..='\u{9fff}' => self.push(Kind::Word(Sense::Other), length),
                // Ticks and emoji decorate; other symbols may be meant as operators.
                KEYCAP | '①'..='⒛' | '\u{2600}'..='\u{27bf}' | '\u{3000}'..='\u{303f}' | '\u{1f000}'.. => {
                    self.push(Kind::Stop, length)
                }
                _ => self.push(Kind::Junk, rest.len() - rest.trim_start_matches(typed).len()),
            }
        }
    }

    fn latin(&mut self) {
        let after = self.rest().trim_start_matches(|typed| plain(typed).is_ascii_alphabetic());
        let word = &self.rest()[..self.rest().len() - after.len()];
        // Cards and times signs may run together, as in `KxQ`.
        let ranks = || word.chars().map(|typed| (typed, rank_of_letter(plain(typed))));
        let is_times = |typed| plain(typed).eq_ignore_ascii_case(&'x');
        let fits = |typed, rank: Option<i64>, wants_x| if wants_x { is_times(typed) } else { rank.is_some() };
        let alternates =
            |x_at| ranks().enumerate().all(|(at, (typed, rank))| fits(typed, rank, at % 2 == x_at));
        if alternates(0) || alternates(1) {
            for (typed, rank) in ranks() {
                let (kind, value) =
                    rank.map_or((Kind::Op(Op::Mul), 0), |rank| (Kind::Number, self.faces.value_of(rank)));
                self.push_spelt(kind, value.into(), typed.len_utf8());
            }
        } else if after.starts_with('(') {
            self.push(Kind::Function, word.len());
        } else {
            self.push(if word.len() == 1 { Kind::Junk } else { Kind::Word(Sense::Other) }, word.len());
        }
    }
}

/// The length of the HTML tag or the model's special token that starts `text`. A closing tag may be cut short.
fn tag_length(text: &str) -> Option<usize> {
    let name = text.strip_prefix('<')?;
    let is_named = name.starts_with(|first: char| first.is_ascii_alphabetic() || "/\\|｜".contains(first));
    let close = name.bytes().take(48).position(|byte| byte == b'>').filter(|_| is_named);
    close.map(|close| close + 2).or((name.starts_with('/') && name.len() < 9).then_some(text.len()))
}
