//! TeX's `{8 \over 3}`, rewritten as `\frac{8}{3}`.

use super::token::{Kind, Token};

/// The bar divides all that stands with it in its brackets, or on its side of an equation.
pub(super) fn unfold(tokens: Vec<Token>) -> Vec<Token> {
    if !tokens.iter().any(|token| token.kind == Kind::Bar) {
        return tokens;
    }
    // What each token is written as. A group is where it starts, and its bar.
    let mut written: Vec<Vec<Token>> = Vec::with_capacity(tokens.len() + 1);
    let (mut outer, mut group) = (Vec::new(), (0, None));
    let end = tokens.last().map_or(0, |last| last.end as usize);
    for (at, token) in tokens.into_iter().chain([Token::new(Kind::Line, end..end)]).enumerate() {
        let kind = token.kind;
        written.push(vec![token]);
        match kind {
            Kind::Open(_) => outer.push(std::mem::replace(&mut group, (at + 1, None))),
            Kind::Bar if group.0 == at => written[at][0].kind = Kind::Foreign,
            Kind::Bar if group.1.is_none() => group.1 = Some(at),
            Kind::Bar => written[at][0].kind = Kind::Junk,
            _ if matches!(kind, Kind::Close(_)) || kind.is_relation() || !kind.is_arithmetic() => {
                if let (start, Some(bar)) = group {
                    rewrite(&mut written, start, bar, at);
                }
                let resumed = matches!(kind, Kind::Close(_)).then(|| outer.pop()).flatten();
                group = resumed.unwrap_or((at + 1, None));
            }
            _ => {}
        }
    }
    written.last_mut().and_then(Vec::pop);
    // A bar before a bracket that never closes is left over.
    let spoilt =
        |token: Token| if token.kind == Kind::Bar { Token { kind: Kind::Junk, ..token } } else { token };
    written.into_iter().flatten().map(spoilt).collect()
}

/// Makes a fraction of the tokens from `start` up to `end`.
fn rewrite(written: &mut [Vec<Token>], start: usize, bar: usize, end: usize) {
    let mark = |kind, at: u32| Token::new(kind, at as usize..at as usize);
    let (first, middle) = (written[start][0].start, written[bar][0].start);
    let last = written[end - 1].last().map_or(middle, |last| last.end);
    let is_braced = start > 0 && written[end][0].kind == Kind::Close('{');
    // Its own braces are no brackets, so that `2{2 \over 3}` is a mixed number.
    if is_braced && let Some(brace) = written[start - 1].pop_if(|token| token.kind == Kind::Open('{')) {
        written[start - 1].extend([mark(Kind::Frac, brace.start), brace]);
    } else {
        written[start].splice(..0, [mark(Kind::Frac, first), mark(Kind::Open('{'), first)]);
        written[end].insert(0, mark(Kind::Close('{'), last));
    }
    written[bar] = vec![mark(Kind::Close('{'), middle), mark(Kind::Open('{'), middle)];
}
