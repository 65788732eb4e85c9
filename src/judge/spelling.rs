//! The numbers that digits may stand for: `-6` and `3/4` are one number each, and `44` is two, where those are
//! there to use.

use smallvec::{SmallVec, smallvec};

use crate::core::{MAX_CARDS, Number, Numeral, Op};
use crate::syntax::answer::{Item, Node};

pub(super) struct Spelling {
    pub(super) value: Number,
    /// Whether it takes in the minus before it.
    is_signed: bool,
    /// The place of its last number, which is a later one if it is a fraction.
    pub(super) last: usize,
    /// Its digits, if each of them is a card.
    pub(super) numeral: Option<Box<Numeral>>,
}

impl Spelling {
    /// The numbers that it takes.
    pub(super) fn numbers(&self) -> SmallVec<[Number; 4]> {
        self.numeral.as_ref().map_or_else(
            || smallvec![self.value.clone()],
            |numeral| numeral.digits().map(Number::from).collect(),
        )
    }
}

/// What the node at `at` may stand for if it is a number, the likeliest first.
pub(super) fn spellings(nodes: &[Node], at: usize) -> SmallVec<[Spelling; 4]> {
    let mut all = SmallVec::new();
    let Some(number) = nodes[at].number() else { return all };
    let mut add = |value: Number, last: usize| {
        if nodes[at].minus.is_none() || value.is_zero() {
            return all.push(Spelling { value, is_signed: false, last, numeral: None });
        }
        // In `4−6` the 6 may be the card −6 with its plus left out, but it is more likely subtracted.
        let negates = nodes.get(at + 1).is_some_and(|next| next.item == Item::MINUS);
        for is_signed in [negates, !negates] {
            all.push(Spelling {
                value: if is_signed { -&value } else { value.clone() },
                is_signed,
                last,
                numeral: None,
            });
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
    // `0.4` spends a 0, or is only the usual way to write `.4`.
    let texts = nodes[at]
        .digits
        .iter()
        .flat_map(|digits| [Some(&**digits), digits.strip_prefix('0').filter(|rest| rest.starts_with('.'))]);
    let numerals = texts.flatten().filter(|digits| digits.len() <= 2 * MAX_CARDS).filter_map(Numeral::read);
    all.extend(numerals.map(|numeral| Spelling {
        value: number.clone(),
        is_signed: false,
        last: at,
        numeral: Some(Box::new(numeral)),
    }));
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
            let Spelling { value, is_signed, last, numeral } = all.swap_remove(pick(&all, node));
            let sign = node.minus.filter(|_| is_signed).map(|sign| sign as usize);
            signs.extend(sign);
            denominator = (last > at).then_some(last);
            let span = sign.unwrap_or(node.span.start)..nodes[last].span.end;
            let digits = numeral.iter().flat_map(|numeral| numeral.digits());
            read.extend(digits.map(|digit| Node::new(Item::Digit(digit.into()), span.clone())));
            read.push(Node::new(numeral.map_or(Item::Number(value), Item::Numeral), span));
        } else if signs.last() != Some(&node.span.start) {
            read.push(node.clone());
        } else if signs.pop().is_some() && node.item != Item::MINUS {
            read.push(Node::new(Item::Op(Op::Add), node.span.clone()));
        }
    }
    read
}
