//! LaTeX commands and HTML tags.

use super::lex::{Brace, Lexer};
use super::marks::closing_brace;
use super::numeral;
use super::token::{Kind, Relation, Token};
use crate::rules::Op;
use crate::syntax::lookalike::plain;

enum Command {
    Sign(Kind),
    /// Spacing and sizing, which change nothing.
    Silent,
    /// A style, whose braces are not brackets.
    Style,
    /// A brace drawn under or over its argument, with a note.
    Noted,
    /// The argument is a name or a colour, not content.
    Named(Option<Kind>),
}

fn command(name: &str) -> Option<Command> {
    Some(match name {
        "times" | "cdot" | "ast" | "cdotp" | "bullet" => Command::Sign(Kind::Op(Op::Mul)),
        "div" | "slash" => Command::Sign(Kind::OVER),
        "frac" | "dfrac" | "tfrac" | "cfrac" => Command::Sign(Kind::Frac),
        "over" => Command::Sign(Kind::Bar),
        "underbrace" | "overbrace" => Command::Noted,
        "equiv" => Command::Sign(Kind::Relation(Relation::Equal)),
        "lbrack" => Command::Sign(Kind::Open('[')),
        "rbrack" => Command::Sign(Kind::Close('[')),
        "lbrace" => Command::Sign(Kind::Open('{')),
        "rbrace" => Command::Sign(Kind::Close('{')),
        "approx" | "simeq" => Command::Sign(Kind::Relation(Relation::About)),
        "neq" | "ne" => Command::Sign(Kind::Relation(Relation::Unequal)),
        "to" | "rightarrow" | "Rightarrow" | "implies" | "longrightarrow" | "Longrightarrow" | "mapsto" => {
            Command::Sign(Kind::Yields)
        }
        "sqrt" | "log" | "ln" | "lfloor" | "lceil" | "lvert" | "binom" | "lg" | "exp" | "sin" | "cos"
        | "tan" | "max" | "min" | "gcd" | "neg" | "sum" | "prod" => Command::Sign(Kind::Function),
        "rfloor" | "rceil" | "rvert" | "mod" | "bmod" | "pmod" | "pm" | "pi" | "infty" => {
            Command::Sign(Kind::Foreign)
        }
        "checkmark" | "therefore" | "because" => Command::Sign(Kind::Word),
        "newline" | "item" => Command::Sign(Kind::Line),
        "left" | "right" | "mleft" | "mright" | "big" | "Big" | "bigg" | "Bigg" | "bigl" | "bigr"
        | "Bigl" | "Bigr" | "biggl" | "biggr" | "Biggl" | "Biggr" | "quad" | "qquad" | "displaystyle"
        | "textstyle" | "large" | "Large" | "LARGE" | "huge" | "Huge" | "small" | "thinspace" | "enspace"
        | "nonumber" | "notag" | "bf" | "rm" => Command::Silent,
        "text" | "textbf" | "textit" | "textrm" | "texttt" | "mathrm" | "mathbf" | "mathit" | "mathtt"
        | "boldsymbol" | "bm" | "mbox" | "boxed" | "fbox" | "underline" | "operatorname" | "mathbin"
        | "mathsf" | "textsf" | "emph" => Command::Style,
        "begin" | "end" => Command::Named(Some(Kind::Line)),
        "color" | "hspace" | "tag" | "label" => Command::Named(None),
        _ => return None,
    })
}

fn letters(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphabetic).count()]
}

/// The operator whose character has this code.
fn operator_of(code: &str, radix: u32) -> Option<Op> {
    let sign = plain(char::from_u32(u32::from_str_radix(code, radix).ok()?)?);
    Op::BASIC.into_iter().find(|op| op.ascii().starts_with(sign))
}

impl Lexer<'_> {
    pub(super) fn close_brace(&mut self, length: usize) {
        let brace = self.braces.pop();
        let holds_only_sign = matches!(&self.tokens[..], [.., open, sign] if open.kind == Kind::Open('{') && sign.kind.is_operator());
        if brace == Some(Brace::Style) {
            self.at += length;
        } else if holds_only_sign {
            // The braces of `4{\times}6` only tighten the spacing.
            self.tokens.remove(self.tokens.len() - 2);
            self.at += length;
        } else {
            self.push(Kind::Close('{'), length);
        }
        if brace == Some(Brace::Noted) && self.rest().starts_with(['_', '^']) {
            self.at += 1;
            if self.skip_argument().is_empty() && self.rest().starts_with(|note: char| note.is_ascii_digit())
            {
                self.at += 1;
            }
        }
    }

    pub(super) fn backslash(&mut self) {
        let mut after = &self.rest()[1..];
        // Text that went through JSON once too often has every backslash doubled.
        if after.strip_prefix('\\').is_some_and(|name| command(letters(name)).is_some()) {
            self.at += 1;
            after = &after[1..];
        }
        // JSON writes × as `\u00d7`.
        if let Some(op) = after.strip_prefix('u').and_then(|code| operator_of(code.get(..4)?, 16)) {
            return self.push(Kind::Op(op), 6);
        }
        let name = letters(after);
        let length = 1 + name.len();
        match (command(name), after.bytes().next()) {
            // A style's braces leave no token to say how far the bar reaches.
            (Some(Command::Sign(Kind::Bar)), _) if self.braces.last() == Some(&Brace::Style) => {
                self.push(Kind::Foreign, length);
            }
            (Some(Command::Sign(kind)), _) => {
                self.push(kind, length);
                if kind == Kind::Frac {
                    self.unbraced_digits();
                }
            }
            (Some(Command::Silent), _) => self.at += length,
            (Some(Command::Style), _) => {
                self.at += length;
                if self.skip_spaces().starts_with('{') {
                    self.at += 1;
                    self.braces.push(Brace::Style);
                }
            }
            (Some(Command::Noted), _) if after[name.len()..].starts_with('{') => {
                self.braces.push(Brace::Noted);
                self.push(Kind::Open('{'), length + 1);
            }
            _ if after.starts_with("not=") => self.push(Kind::Relation(Relation::Unequal), length + 1),
            (Some(Command::Named(kind)), _) => {
                self.at += length;
                if self.skip_argument() == "{array}" {
                    self.skip_argument();
                }
                kind.into_iter().for_each(|kind| self.push(kind, 0));
            }
            (_, Some(b'(' | b')' | b',' | b';' | b':' | b'!' | b' ')) => self.at += 2,
            (_, Some(b'[' | b']' | b'\\')) => self.push(Kind::Line, 2),
            (_, Some(b'{')) => self.push(Kind::Open('{'), 2),
            (_, Some(b'}')) => self.push(Kind::Close('{'), 2),
            (_, Some(b'*')) if after[1..].starts_with("\\*") => self.push(Kind::Foreign, 4),
            (_, Some(b'*')) => self.push(Kind::Op(Op::Mul), 2),
            (_, Some(b'+' | b'-' | b'=' | b'/' | b'%' | b'\n')) => self.at += 1,
            (_, Some(b'n')) if name.len() == 1 => self.push(Kind::Line, 2),
            _ => self.push(Kind::Junk, length),
        }
    }

    /// Whether the tilde here is LaTeX's space, beside a command.
    pub(super) fn is_latex_space(&self, after: &str) -> bool {
        after.starts_with('\\')
            || self.tokens.last().is_some_and(|last| self.text[last.span()].starts_with('\\'))
    }

    /// In `\frac84`, each digit is an argument.
    fn unbraced_digits(&mut self) {
        for _ in 0..2 {
            if self.skip_spaces().starts_with(|next: char| next.is_ascii_digit()) {
                let digit = numeral::digits(&self.text[..=self.at], self.at, false);
                self.push(Kind::Open('{'), 0);
                self.add(digit);
                self.add(Token::new(Kind::Close('{'), self.at..self.at));
            }
        }
    }

    fn skip_argument(&mut self) -> &str {
        let rest = self.rest();
        let close = rest[..rest.floor_char_boundary(48)].strip_prefix('{').and_then(closing_brace);
        let length = close.map_or(0, |close| close + 2);
        self.at += length;
        &rest[..length]
    }

    /// Reads an HTML tag or a model's control token, if one starts here.
    pub(super) fn tag(&mut self) -> bool {
        let inside = &self.rest()[1..];
        // A closing tag may be mistyped, or cut short with the text.
        if let Some(name) = inside.strip_prefix(['/', '\\']) {
            let rest = &name[letters(name).len()..];
            if "answer".starts_with(letters(name)) && matches!(rest.trim_start(), "" | ">") {
                self.push(Kind::Line, self.rest().len());
                return true;
            }
        }
        let named = inside.starts_with(|first: char| first.is_ascii_alphabetic() || "/|｜>".contains(first));
        let Some(close) = inside.bytes().take(48).position(|byte| byte == b'>').filter(|_| named) else {
            return false;
        };
        match letters(inside.trim_start_matches('/')) {
            "b" | "i" | "u" | "em" | "strong" | "code" | "span" => self.at += close + 2,
            "sup" | "sub" => self.push(Kind::Foreign, close + 2),
            _ => self.push(Kind::Line, close + 2),
        }
        true
    }

    /// Reads an HTML entity, or LaTeX's mark of alignment.
    pub(super) fn ampersand(&mut self) {
        let after = &self.rest()[1..];
        let code =
            after[..after.floor_char_boundary(10)].strip_prefix('#').and_then(|rest| rest.split_once(';'));
        if let Some((code, _)) = code
            && let Some(op) =
                code.strip_prefix('x').map_or_else(|| operator_of(code, 10), |hex| operator_of(hex, 16))
        {
            return self.push(Kind::Op(op), "&#;".len() + code.len());
        }
        let entities = [("times;", Op::Mul), ("divide;", Op::Div), ("minus;", Op::Sub)];
        let aligns = self.text[..self.at].ends_with(['=', '&'])
            || after.trim_start_matches(' ').starts_with(['=', '\\', '&'])
            || !self.last_kind().ends_operand();
        match entities.iter().find(|(name, _)| after.starts_with(name)) {
            Some((name, op)) => self.push(Kind::Op(*op), 1 + name.len()),
            None if after.starts_with("nbsp;") => self.at += "&nbsp;".len(),
            None if aligns => self.at += 1,
            None => self.push(Kind::Junk, 1),
        }
    }
}
