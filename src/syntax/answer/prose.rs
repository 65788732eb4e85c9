//! Tells words from arithmetic by their neighbours: whether "a" is an ace, "is" an equals sign, a dash a minus.

use smallvec::SmallVec;

use super::token::{
    Kind, Relation, Sense, Token, end_in_result, fraction_end, kind_at, kind_before, literal_end,
};
use crate::core::{Number, Op};

/// Leaves every token as arithmetic, a [`Kind::Word`] or punctuation.
pub(super) fn settle(text: &str, mut tokens: Vec<Token>) -> Vec<Token> {
    if tokens.iter().any(|token| token.spelt || token.kind.is_prose() || token.kind == Kind::Junk) {
        settle_spelt_numbers(&mut tokens);
        if tokens.iter().any(|token| matches!(token.kind, Kind::Verb(_) | Kind::Outcome(_))) {
            tokens = rewritten(&tokens, spoken_operation);
        }
        settle_words(text, &mut tokens);
    }
    let may_be_mixed =
        |pair: &[Token]| pair[0].is_integer() && (pair[1].kind.starts_operand() || pair[1].kind.is_prose());
    if tokens.windows(2).any(may_be_mixed) {
        tokens = rewritten(&tokens, |tokens, at, out| mixed_number(text, tokens, at, out));
    }
    settle_brackets(&mut tokens);
    if tokens.windows(3).any(|row| row[1].kind == Kind::Line) {
        tokens = rewritten(&tokens, |tokens, at, out| inner_line_end(tokens, at, out));
    }
    tokens
}

/// `tokens`, with what `rewrite` adds in place of those from its index up to the one that it returns.
fn rewritten(
    tokens: &[Token],
    rewrite: impl Fn(&[Token], usize, &mut Vec<Token>) -> Option<usize>,
) -> Vec<Token> {
    let (mut out, mut at) = (Vec::with_capacity(tokens.len()), 0);
    while at < tokens.len() {
        at = rewrite(tokens, at, &mut out).unwrap_or_else(|| {
            out.push(tokens[at].clone());
            at + 1
        });
    }
    out
}

/// A word is a number only where something works on it.
fn settle_spelt_numbers(tokens: &mut [Token]) {
    for at in 0..tokens.len() {
        if !(tokens[at].spelt && tokens[at].kind == Kind::Number) {
            continue;
        }
        let (before, after) = (kind_before(tokens, at), kind_at(tokens, at + 1));
        let is_article = tokens[at].value == Number::ONE && matches!(after, Kind::Word(_) | Kind::Junk);
        let follows_sign = || !tokens[at - 1].spelt && tokens[at - 1].touches(&tokens[at]);
        let is_number = match (before, after) {
            (Kind::Op(op), _) if is_article => follows_sign() || op != Op::Sub && !tokens[at - 1].spelt,
            _ if is_article => false,
            (
                Kind::Op(_)
                | Kind::Into
                | Kind::Relation(_)
                | Kind::Yields
                | Kind::Verb(_)
                | Kind::Function
                | Kind::Prefix(_),
                _,
            ) => true,
            (Kind::And | Kind::From | Kind::Foreign, _) | (Kind::Open(_), Kind::Close(_)) => true,
            (_, Kind::Op(_) | Kind::Postfix(_) | Kind::Into | Kind::Foreign | Kind::And | Kind::From) => true,
            (Kind::Number | Kind::Close(_), _) => follows_sign(),
            (_, Kind::Open(_) | Kind::Number) => tokens[at].touches(&tokens[at + 1]),
            _ => tokens.len() == 1,
        };
        if !is_number {
            tokens[at].kind = Kind::Word(Sense::Neutral);
        }
    }
}

/// Whether a result is stated at `at`, perhaps after a comma.
fn states_result(tokens: &[Token], at: usize) -> bool {
    let at = at + usize::from(kind_at(tokens, at) == Kind::Comma);
    matches!(kind_at(tokens, at), Kind::Relation(_) | Kind::Yields) && literal_end(tokens, at + 1).is_some()
}

/// Rewrites "subtract 4 from 6" before a result as `((6)−(4))`, and 4与8的和 or 4加8的和 as `((4)+(8))`.
fn spoken_operation(tokens: &[Token], at: usize, out: &mut Vec<Token>) -> Option<usize> {
    let verb = if let Kind::Verb(op) = tokens[at].kind { Some(op) } else { None };
    // A minus before the first number may subtract it.
    let first = at + verb.map_or(0, |_| 1 + usize::from(kind_at(tokens, at + 1) == Kind::And));
    let mut link = literal_end(tokens, first).filter(|_| verb.is_some() || tokens[at].kind != Kind::MINUS)?;
    if let Some(op) = verb.filter(|_| states_result(tokens, link)) {
        // "Subtract 7 to get 23" goes on from the step before.
        out.push(Token { kind: Kind::Op(op), ..tokens[at].clone() });
        return Some(first);
    }
    // In 1加2加3的和 the sum is of all three.
    let is_sum =
        |at: usize| kind_at(tokens, at) == Kind::Op(Op::Add) && kind_at(tokens, at + 1) == Kind::Number;
    while verb.is_none() && link < first + 32 && is_sum(link) && is_sum(link + 2) {
        link += 2;
    }
    let second_end = literal_end(tokens, link + 1)?;
    let (op, end) = match (verb, tokens[link].kind, kind_at(tokens, second_end)) {
        (Some(op), Kind::And | Kind::From, _) if states_result(tokens, second_end) => (op, second_end),
        (None, sign, Kind::Outcome(op)) if sign == Kind::And || sign == Kind::Op(op) => (op, second_end + 1),
        _ => return None,
    };
    let mut operands = [&tokens[first..link], &tokens[link + 1..second_end]];
    if tokens[link].kind == Kind::From {
        operands.reverse();
    }
    // The brackets keep a fraction whole, and give the step the place of the whole phrase.
    let (start, finish) = (tokens[at].start as usize, tokens[end - 1].end as usize);
    let (open, close) =
        (Token::new(Kind::Open('('), start..start), Token::new(Kind::Close('('), finish..finish));
    out.extend([open.clone(), open.clone()]);
    out.extend_from_slice(operands[0]);
    out.extend([close.clone(), Token::new(Kind::Op(op), tokens[link].span()), open]);
    out.extend_from_slice(operands[1]);
    out.extend([close.clone(), close]);
    Some(end)
}

/// Whether a number starts at `at`, and nothing works on it.
fn is_lone_number(tokens: &[Token], at: usize) -> bool {
    let next = literal_end(tokens, at).map(|end| kind_at(tokens, end));
    next.is_some_and(|next| !next.is_operator() && !next.is_relation())
}

/// A word is an operator or an equals sign only between the things that those need.
fn settle_words(text: &str, tokens: &mut Vec<Token>) {
    let (mut kept, mut has_result) = (0, false);
    for at in 0..tokens.len() {
        let (token, before, after) = (&tokens[at], kind_before(tokens, kept), kind_at(tokens, at + 1));
        // "Is not" and "is equal to" say what their second word says.
        if token.kind == Kind::Yields && after.is_relation() {
            continue;
        }
        let operand_follows =
            after.starts_operand() || after == Kind::MINUS && kind_at(tokens, at + 2).starts_operand();
        let past_comma = before == Kind::Comma && kind_before(tokens, kept - 1).ends_operand() && !has_result;
        let touches_operand = before.ends_operand() && tokens[kept - 1].touches(token);
        let relates = (before.ends_operand() || past_comma) && operand_follows;
        let is_x = token.spelt && token.span().len() == 1;
        let kind = match token.kind {
            // "Plus" is an operator before an operand. The letter x needs one before it too, or a result after.
            Kind::Op(_) | Kind::Into
                if token.spelt && operand_follows && (!is_x || before.is_arithmetic()) =>
            {
                token.kind
            }
            Kind::Op(_) if is_x && states_result(tokens, at + 2) => token.kind,
            Kind::Op(_) if is_x && (touches_operand || before.is_operator()) => Kind::Junk,
            Kind::Op(_) | Kind::Into if token.spelt => Kind::Word(Sense::Operation),
            // A dash beside words is punctuation.
            Kind::MINUS if kind_at(tokens, at + 1 + usize::from(after == Kind::MINUS)).is_prose() => {
                Kind::Comma
            }
            Kind::MINUS if before.is_prose() && text[token.span().end..].starts_with(' ') => Kind::Comma,
            Kind::Relation(Relation::Unequal) if token.spelt && !relates => Kind::Word(Sense::Retraction),
            Kind::Relation(_) if token.spelt && !relates => Kind::Word(Sense::Neutral),
            Kind::Yields if relates && !has_result && is_lone_number(tokens, at + 1) => {
                Kind::Relation(Relation::Equal)
            }
            Kind::Yields | Kind::And => Kind::Word(Sense::Neutral),
            Kind::From => Kind::Word(Sense::Aside),
            // "Add:" is a heading.
            Kind::Verb(_) if after == Kind::Colon => Kind::Word(Sense::Neutral),
            Kind::Verb(_) | Kind::Outcome(_) => Kind::Word(Sense::Operation),
            Kind::Foreign if token.spelt && !before.ends_operand() => Kind::Word(Sense::Other),
            Kind::Function if token.spelt && !operand_follows => Kind::Word(Sense::Other),
            Kind::Junk => {
                let touches = touches_operand || after.starts_operand() && token.touches(&tokens[at + 1]);
                let joins = before.ends_operand() && after.starts_operand() && !has_result;
                let spoils = touches || joins || before.is_operator() || after.is_operator();
                if spoils { Kind::Junk } else { Kind::Word(Sense::Other) }
            }
            kind => kind,
        };
        // The comma in "4+8, which is 12" is dropped.
        kept -= usize::from(past_comma && kind.is_relation() && token.spelt);
        tokens.swap(kept, at);
        tokens[kept].kind = kind;
        kept += 1;
        has_result = kind.is_relation()
            || has_result && (kind.is_arithmetic() || kind == Kind::Comma && !after.is_arithmetic());
    }
    tokens.truncate(kept);
}

/// Makes one number of `2 2/3`, `2\frac{2}{3}`, `2⅔` or `2又2/3`.
fn mixed_number(text: &str, tokens: &[Token], at: usize, out: &mut Vec<Token>) -> Option<usize> {
    let whole = Some(&tokens[at]).filter(|whole| whole.is_integer())?;
    let is_linked = &text[tokens.get(at + 1)?.span()] == "又";
    let start = at + 1 + usize::from(is_linked);
    let first = tokens.get(start)?;
    let (part, end) = match fraction_end(tokens, start) {
        _ if first.places == 0 && !first.value.is_integer() => (first.value.clone(), start + 1),
        end => {
            let mut terms = tokens[start..end?].iter().filter(|token| token.is_integer());
            (terms.next()?.value.checked_div(&terms.next()?.value)?, end?)
        }
    };
    if first.is_integer() {
        // In `2*6=12 1/2=0.5` the next step has begun.
        let is_next_step = kind_before(tokens, at).is_relation() && kind_at(tokens, end).is_arithmetic();
        let bar = &tokens[start + 1];
        if &text[bar.span()] != "/" || !first.touches(bar) || is_next_step && !is_linked {
            return None;
        }
    }
    (part.is_positive() && part < Number::ONE).then(|| {
        out.push(Token { value: &whole.value + &part, end: tokens[end - 1].end, ..whole.clone() });
        end
    })
}

/// Brackets round a remark, a list or a whole equation are punctuation.
fn settle_brackets(tokens: &mut [Token]) {
    // Each open bracket, and whether it holds more than an expression.
    let mut open: SmallVec<[(usize, bool); 8]> = SmallVec::new();
    for at in 0..tokens.len() {
        match (tokens[at].kind, open.last_mut()) {
            (Kind::Open(_), _) if kind_at(tokens, at + 1).is_prose() => {
                tokens[at].kind = Kind::Comma;
                open.push((at, true));
            }
            (Kind::Open(_), _) => open.push((at, false)),
            (Kind::Close(_), Some(&mut (start, is_remark))) => {
                open.pop();
                if is_remark {
                    (tokens[start].kind, tokens[at].kind) = (Kind::Comma, Kind::Comma);
                    if let Some((_, outer_is_remark)) = open.last_mut() {
                        *outer_is_remark = true;
                    }
                }
            }
            (Kind::Comma, Some((start, _))) if kind_before(tokens, *start) == Kind::Function => {
                tokens[at].kind = Kind::Foreign;
            }
            (Kind::Line, _) => {}
            (kind, Some((_, is_remark))) => *is_remark |= !kind.is_arithmetic() || kind.is_relation(),
            _ => {}
        }
    }
}

/// Drops a line end that falls inside a calculation.
fn inner_line_end(tokens: &[Token], at: usize, out: &[Token]) -> Option<usize> {
    let (before, after) = (kind_before(out, out.len()), kind_at(tokens, at + 1));
    if tokens[at].kind != Kind::Line {
        return None;
    }
    let dangles = before.is_operator() && kind_before(out, out.len() - 1).ends_operand()
        || matches!(before, Kind::Open(_) | Kind::Relation(_));
    // A minus that touches its number starts a new expression.
    let is_sign = after == Kind::MINUS && tokens.get(at + 2).is_none_or(|next| tokens[at + 1].touches(next));
    let goes_on = matches!(after, Kind::Relation(_) | Kind::Close(_))
        || after.is_operator() && !is_sign && !end_in_result(out);
    (dangles && after.starts_operand() || before.ends_operand() && goes_on).then_some(at + 1)
}
