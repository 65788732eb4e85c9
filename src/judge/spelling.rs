//! The numbers that digits may stand for: `-6` and `3/4` are one number each, where that number is there to use.

use smallvec::SmallVec;

use crate::number::Number;
use crate::rules::Op;
use crate::syntax::answer::{Item, Node};

pub(super) struct Spelling {
    pub(super) value: Number,
    /// Whether it takes in the minus before it.
    is_signed: bool,
    /// The place of its last number, which is a later one if it is a fraction.
    pub(super) last: usize,
}

/// What the node at `at` may stand for if it is a number, the likeliest first.
pub(super) fn spellings(nodes: &[Node], at: usize) -> SmallVec<[Spelling; 4]> {
    let mut all = SmallVec::new();
    let Some(number) = nodes[at].number() else { return all };
    let mut add = |value: Number, last: usize| {
        if nodes[at].minus.is_none() || value.is_zero() {
            return all.push(Spelling { value, is_signed: false, last });
        }
        // In `4−6` the 6 may be the card −6 with its plus left out, but it is more likely subtracted.
        let negates = nodes.get(at + 1).is_some_and(|next| next.item == Item::Minus);
        for is_signed in [negates, !negates] {
            all.push(Spelling { value: if is_signed { -&value } else { value.clone() }, is_signed, last });
        }
    };
    let mut later =
        nodes.iter().enumerate().skip(at + 1).filter_map(|(at, node)| Some((at, node, node.number()?)));
    if let Some((last, _, denominator)) = later.next().filter(|(_, next, _)| next.is_denominator)
        && let Some(fraction) = number.checked_div(denominator).filter(|fraction| !fraction.is_integer())
    {
        add(fraction, last);
    }
    add(number.clone(), at);
    all
}

/// `nodes` with each number as `pick` chooses among its spellings.
pub(super) fn respell(nodes: &[Node], mut pick: impl FnMut(&[Spelling], &Node) -> usize) -> Vec<Node> {
    let mut read = Vec::with_capacity(nodes.len());
    let (mut signs, mut denominator) = (SmallVec::<[usize; 4]>::new(), None);
    for (at, node) in nodes.iter().enumerate() {
        // A denominator is followed by its division.
        if denominator.is_some_and(|place| at == place || at == place + 1) {
            continue;
        }
        if node.number().is_some() {
            let mut all = spellings(nodes, at);
            let Spelling { value, is_signed, last } = all.swap_remove(pick(&all, node));
            let sign = node.minus.filter(|_| is_signed).map(|sign| sign as usize);
            signs.extend(sign);
            denominator = (last > at).then_some(last);
            read.push(Node::new(Item::Number(value), sign.unwrap_or(node.span.start)..nodes[last].span.end));
        } else if signs.last() != Some(&node.span.start) {
            read.push(node.clone());
        } else if signs.pop().is_some() && node.item != Item::Minus {
            read.push(Node::new(Item::Op(Op::Add), node.span.clone()));
        }
    }
    read
}
