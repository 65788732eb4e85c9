//! Settles what tokens mean from their neighbours: whether "a" is an ace, or a dash a minus.

use super::token::{Kind, Relation, Token, is_simple_frac, kind_at, kind_before, literal_end};
use crate::number::Number;
use crate::rules::Op;

/// Leaves as arithmetic only the tokens that belong to a calculation.
pub(super) fn settle(text: &str, mut tokens: Vec<Token>) -> Vec<Token> {
    if tokens.iter().any(|token| token.spelt || matches!(token.kind, Kind::Junk | Kind::Yields | Kind::Word))
    {
        settle_spelt_numbers(&mut tokens);
        tokens = unfold_verbs(bracket_outcomes(tokens));
        settle_words(text, &mut tokens);
    }
    if tokens.windows(2).any(|pair| {
        pair[0].is_integer() && !pair[1].kind.is_operator() && !matches!(pair[1].kind, Kind::Close(_))
    }) {
        tokens = join_mixed_numbers(text, tokens);
    }
    settle_brackets(&mut tokens);
    tokens
}

fn settle_spelt_numbers(tokens: &mut [Token]) {
    for at in 0..tokens.len() {
        if !(tokens[at].spelt && tokens[at].kind == Kind::Number) {
            continue;
        }
        let (before, after) = (kind_before(tokens, at), kind_at(tokens, at + 1));
        let is_article =
            tokens[at].value == Number::ONE && matches!(after, Kind::Word | Kind::Retry | Kind::Junk);
        let kept = match (before, after) {
            (Kind::Op(op), _) if is_article => {
                !tokens[at - 1].spelt && (op != Op::Sub || tokens[at - 1].touches(&tokens[at]))
            }
            _ if is_article => false,
            (Kind::Op(_) | Kind::Into | Kind::Relation(_) | Kind::Yields | Kind::Verb(_), _) => true,
            (Kind::Link { .. } | Kind::Foreign | Kind::Function, _) | (Kind::Open(_), Kind::Close(_)) => true,
            (Kind::Number | Kind::Close(_), _) if tokens[at - 1].touches(&tokens[at]) => {
                !tokens[at - 1].spelt
            }
            (_, Kind::Op(_) | Kind::Into | Kind::Foreign | Kind::Link { .. }) => true,
            (_, Kind::Open(_) | Kind::Number) => tokens[at].touches(&tokens[at + 1]),
            _ => tokens.len() == 1,
        };
        if !kept {
            tokens[at].kind = Kind::Word;
        }
    }
}

/// Whether a result is stated at `at`, perhaps after a comma.
fn states_result(tokens: &[Token], at: usize) -> bool {
    let at = at + usize::from(kind_at(tokens, at) == Kind::Comma);
    matches!(kind_at(tokens, at), Kind::Relation(_) | Kind::Yields) && literal_end(tokens, at + 1).is_some()
}

/// Rewrites 4与8的和乘6减4的差 as `(4+8)×(6−4)`.
fn bracket_outcomes(tokens: Vec<Token>) -> Vec<Token> {
    if !tokens.iter().any(|token| matches!(token.kind, Kind::Outcome(_))) {
        return tokens;
    }
    let mut out: Vec<Token> = Vec::with_capacity(tokens.len());
    for token in tokens {
        let (Kind::Outcome(op), [.., first, sign, second]) = (token.kind, &mut out[..]) else {
            out.push(token);
            continue;
        };
        let is_named = sign.kind == Kind::Op(op);
        let is_joined = is_named || sign.kind == Kind::Link { turns: false };
        if !is_joined || first.kind != Kind::Number || second.kind != Kind::Number {
            out.push(token);
            continue;
        }
        sign.kind = Kind::Op(op);
        let mut start = out.len() - 3;
        // In 1加2加3的和 the sum is of all three.
        while is_named
            && !op.is_product()
            && kind_before(&out, start) == Kind::Op(op)
            && kind_before(&out, start - 1) == Kind::Number
        {
            start -= 2;
        }
        let opening = out[start].start as usize;
        out.insert(start, Token::new(Kind::Open('('), opening..opening));
        out.push(Token::new(Kind::Close('('), token.span()));
    }
    out
}

/// Rewrites "subtract 4 from 6 to get 2" as "6 − 4 to get 2". Without a result it stays prose.
fn unfold_verbs(tokens: Vec<Token>) -> Vec<Token> {
    if !tokens.iter().any(|token| matches!(token.kind, Kind::Verb(_) | Kind::FinalVerb(_))) {
        return tokens;
    }
    let (mut unfolded, mut at) = (Vec::with_capacity(tokens.len()), 0);
    while at < tokens.len() {
        at = unfold_verb(&tokens, at, &mut unfolded).unwrap_or_else(|| {
            unfolded.push(tokens[at].clone());
            at + 1
        });
    }
    unfolded
}

fn unfold_verb(tokens: &[Token], at: usize, out: &mut Vec<Token>) -> Option<usize> {
    let verb = if let Kind::Verb(op) = tokens[at].kind { Some(op) } else { None };
    let is_link = |at| matches!(kind_at(tokens, at), Kind::Link { .. });
    let first = at + usize::from(verb.is_some()) + usize::from(verb.is_some() && is_link(at + 1));
    let link = literal_end(tokens, first)?;
    let sign = |op, place: usize| Token { kind: Kind::Op(op), ..tokens[place].clone() };
    if let Some(op) = verb.filter(|_| states_result(tokens, link)) {
        out.push(sign(op, at));
        return Some(first);
    }
    let Kind::Link { turns } = kind_at(tokens, link) else { return None };
    let second_end = literal_end(tokens, link + 1)?;
    let (op, end) = match (verb, kind_at(tokens, second_end)) {
        (Some(op), _) => (op, second_end),
        (None, Kind::FinalVerb(op)) => (op, second_end + 1),
        _ => return None,
    };
    if !states_result(tokens, end) {
        return None;
    }
    let mut operands = [&tokens[first..link], &tokens[link + 1..second_end]];
    if turns {
        operands.reverse();
    }
    // The brackets keep a fraction whole, and give the step the place of the whole phrase.
    let (start, finish) = (tokens[at].start as usize, tokens[end - 1].end as usize);
    for (side, operand) in operands.into_iter().enumerate() {
        out.extend((side == 1).then(|| sign(op, link)));
        out.push(Token::new(Kind::Open('('), start..start));
        out.extend_from_slice(operand);
        out.push(Token::new(Kind::Close('('), finish..finish));
    }
    Some(end)
}

fn settle_words(text: &str, tokens: &mut Vec<Token>) {
    // The commas in "4+8, which is 12" are dropped.
    let (mut has_result, mut commas) = (false, Vec::new());
    for at in 0..tokens.len() {
        let (before, after) = (kind_before(tokens, at), kind_at(tokens, at + 1));
        let token = &tokens[at];
        let operand_follows =
            after.starts_operand() || after == Kind::MINUS && kind_at(tokens, at + 2).starts_operand();
        let past_comma = before == Kind::Comma && kind_before(tokens, at - 1).ends_operand() && !has_result;
        let wordy = |kind: Kind| kind.is_prose() || kind == Kind::Junk;
        let settled = match token.kind {
            Kind::Op(_) | Kind::Into if token.spelt => {
                let is_x = token.span().len() == 1;
                let stands =
                    operand_follows && (before.is_arithmetic() || !is_x || states_result(tokens, at + 2));
                if stands {
                    token.kind
                } else if is_x
                    && (before.is_operator() || before.ends_operand() && tokens[at - 1].touches(token))
                {
                    Kind::Junk
                } else {
                    Kind::Word
                }
            }
            // In `pi + 4×6` the plus is no sign of the 4.
            Kind::Op(Op::Add) if before == Kind::Word && !states_result(tokens, at + 2) => Kind::Junk,
            Kind::MINUS => {
                let spaced =
                    text[token.span().end..].starts_with([' ', '—']) || text[token.span()].starts_with('—');
                let ends_thought =
                    wordy(after) && (wordy(kind_at(tokens, at + 2)) || has_result && after != Kind::Junk);
                let introduces = spaced && before.is_prose() && before != Kind::Yields;
                if ends_thought || introduces { Kind::Stop } else { token.kind }
            }
            Kind::Relation(_)
                if token.spelt && !(operand_follows && (before.ends_operand() || past_comma)) =>
            {
                Kind::Yields
            }
            Kind::Yields if (before.ends_operand() || past_comma) && !has_result => {
                let ends = |end| !kind_at(tokens, end).is_operator() && !kind_at(tokens, end).is_relation();
                if literal_end(tokens, at + 1).is_some_and(ends) {
                    Kind::Relation(Relation::Equal)
                } else {
                    token.kind
                }
            }
            Kind::Foreign if token.spelt && !before.ends_operand() => Kind::Word,
            Kind::Function if token.spelt && !operand_follows => Kind::Word,
            Kind::Junk => {
                let touches = before.ends_operand() && tokens[at - 1].touches(token)
                    || after.starts_operand() && token.touches(&tokens[at + 1]);
                let joins = before.ends_operand() && after.starts_operand() && !has_result;
                if before.is_operator() || after.is_operator() || touches || joins {
                    Kind::Junk
                } else {
                    Kind::Word
                }
            }
            kind => kind,
        };
        if past_comma && settled.is_relation() && token.spelt {
            commas.push(at - 1);
        }
        tokens[at].kind = settled;
        let carries = settled.is_arithmetic()
            || settled == Kind::Comma && matches!(after, Kind::Yields | Kind::Relation(_));
        has_result = settled.is_relation() || has_result && carries;
    }
    let (mut commas, mut places) = (commas.into_iter().peekable(), 0..);
    tokens.retain(|_| commas.next_if_eq(&places.next().unwrap_or(0)).is_none());
}

/// Makes one number of `2 2/3`, `2\frac{2}{3}`, `2⅔` or `2又2/3`.
fn join_mixed_numbers(text: &str, tokens: Vec<Token>) -> Vec<Token> {
    let (mut joined, mut at) = (Vec::with_capacity(tokens.len()), 0);
    while at < tokens.len() {
        let mut token = tokens[at].clone();
        at += 1;
        if let Some((part, end)) = token.is_integer().then(|| proper_fraction(text, &tokens, at)).flatten() {
            token.value = &token.value + &part;
            token.end = tokens[end - 1].end;
            at = end;
        }
        joined.push(token);
    }
    joined
}

/// The fraction below 1 that starts at `at`, right after a whole number, and where it ends.
fn proper_fraction(text: &str, tokens: &[Token], at: usize) -> Option<(Number, usize)> {
    let linked = &text[tokens.get(at)?.span()] == "又";
    let start = at + usize::from(linked);
    let first = tokens.get(start)?;
    let (value, end) = match tokens.get(start..start + 3) {
        _ if is_simple_frac(tokens, start) => {
            (tokens[start + 2].value.checked_div(&tokens[start + 5].value)?, start + 7)
        }
        Some([top, bar, bottom]) if top.is_integer() && bottom.is_integer() && &text[bar.span()] == "/" => {
            // In `2*6=12 1/2=0.5` the next step has begun.
            let next_step =
                kind_before(tokens, at - 1).is_relation() && kind_at(tokens, start + 3).is_arithmetic();
            if !top.touches(bar) || next_step && !linked {
                return None;
            }
            (top.value.checked_div(&bottom.value)?, start + 3)
        }
        _ if first.places == 0 && !first.value.is_integer() => (first.value.clone(), start + 1),
        _ => return None,
    };
    (value.is_positive() && value < Number::ONE).then_some((value, end))
}

/// Brackets round a remark, a list or a whole equation are punctuation.
fn settle_brackets(tokens: &mut [Token]) {
    // Each open bracket, and whether it holds more than an expression.
    let mut open: smallvec::SmallVec<[(usize, bool); 8]> = smallvec::SmallVec::new();
    for at in 0..tokens.len() {
        match (tokens[at].kind, open.last_mut()) {
            (Kind::Open(_), _) if kind_at(tokens, at + 1).is_prose() => {
                tokens[at].kind = Kind::Stop;
                open.push((at, true));
            }
            (Kind::Open(_), _) => open.push((at, false)),
            (Kind::Close(_), Some(&mut (start, is_remark))) => {
                open.pop();
                if is_remark {
                    // In `-(4×6 = 24)` the sign still works on what the brackets hold.
                    let is_operand = tokens[start].kind != Kind::Stop
                        && tokens[..start].last().is_some_and(|sign| {
                            (sign.kind == Kind::MINUS || sign.kind == Kind::Function && sign.spelt)
                                && sign.touches(&tokens[start])
                        });
                    tokens[start].kind = if is_operand { Kind::Junk } else { Kind::Stop };
                    // Words over a fraction's bar spoil what stands under it.
                    let is_numerator = kind_before(tokens, start) == Kind::Frac;
                    tokens[at].kind = if is_numerator { Kind::Junk } else { Kind::Stop };
                    open.last_mut().into_iter().for_each(|outer| outer.1 = true);
                }
            }
            (Kind::Comma, Some((start, _))) if kind_before(tokens, *start) == Kind::Function => {
                tokens[at].kind = Kind::Foreign;
            }
            (Kind::Line, _) => open.clear(),
            (kind, Some((_, is_remark))) => *is_remark |= !kind.is_arithmetic() || kind.is_relation(),
            _ => {}
        }
    }
}
