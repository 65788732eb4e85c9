//! LaTeX commands and HTML tags.

use super::lex::Lexer;
use super::numeral;
use super::token::{Kind, Relation, Token};
use crate::rules::Op;

enum Command {
    Sign(Kind),
    /// Spacing and sizing, which change nothing.
    Silent,
    /// A style, whose braces are not brackets.
    Style,
    /// The argument is a name or a colour, not content.
    Named(Option<Kind>),
}

fn command(name: &str) -> Option<Command> {
    Some(match name {
        "times" | "cdot" | "ast" | "cdotp" | "bullet" => Command::Sign(Kind::Op(Op::Mul)),
        "div" | "slash" => Command::Sign(Kind::OVER),
        "frac" | "dfrac" | "tfrac" | "cfrac" => Command::Sign(Kind::Frac),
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
        "rfloor" | "rceil" | "rvert" | "mod" | "bmod" | "pmod" | "pm" => Command::Sign(Kind::Foreign),
        "checkmark" | "therefore" | "because" => Command::Sign(Kind::Word),
        "newline" | "item" => Command::Sign(Kind::Line),
        "left" | "right" | "mleft" | "mright" | "big" | "Big" | "bigg" | "Bigg" | "bigl" | "bigr"
        | "Bigl" | "Bigr" | "biggl" | "biggr" | "Biggl" | "Biggr" | "quad" | "qquad" | "displaystyle"
        | "textstyle" | "large" | "Large" => Command::Silent,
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

impl Lexer<'_> {
    pub(super) fn backslash(&mut self) {
        let mut after = &self.rest()[1..];
        // Text that went through JSON once too often has every backslash doubled.
        if after.strip_prefix('\\').is_some_and(|name| command(letters(name)).is_some()) {
            self.at += 1;
            after = &after[1..];
        }
        let name = letters(after);
        let length = 1 + name.len();
        match (command(name), after.bytes().next()) {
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
                    self.style_braces.push(true);
                }
            }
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
        let close = rest.bytes().take(32).position(|byte| byte == b'}').filter(|_| rest.starts_with('{'));
        let length = close.map_or(0, |close| close + 1);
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
