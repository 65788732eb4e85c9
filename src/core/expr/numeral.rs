//! Single-digit cards written as one number: `44`, `.4`, `4.04`, `.4~`.

use crate::core::number::Number;
use crate::core::operator::{Op, Ops};

/// Digits, perhaps with a point, as ASCII text. The digit of a recurring decimal is followed by `~`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Numeral(String);

impl Numeral {
    /// The card as a digit, if it is one.
    pub(crate) fn of_card(card: &Number) -> Option<Numeral> {
        card.to_i64().filter(|digit| (0..=9).contains(digit)).map(|digit| Numeral(digit.to_string()))
    }

    /// `text`, if it is what some digits can be written as.
    pub(crate) fn read(text: &str) -> Option<Numeral> {
        let (plain, recurs) = text.strip_suffix('~').map_or((text, false), |plain| (plain, true));
        let (whole, places) =
            plain.split_once('.').map_or((plain, None), |(whole, places)| (whole, Some(places)));
        let is_digits = |digits: &str| digits.bytes().all(|digit| digit.is_ascii_digit());
        let is_well_formed = is_digits(whole)
            && (whole.len() <= 1 || !whole.starts_with('0'))
            && places.map_or(!whole.is_empty(), |places| !places.is_empty() && is_digits(places))
            && (!recurs || whole.is_empty() && plain.len() == 2);
        is_well_formed.then(|| Numeral(text.to_owned()))
    }

    /// This one digit after a point, once or without end.
    pub(crate) fn pointed(&self, op: Op) -> Option<Numeral> {
        let is_digit = self.0.len() == 1;
        Numeral::read(&format!(".{}{}", self.0, if op == Op::Recurring { "~" } else { "" }))
            .filter(|_| is_digit)
    }

    /// This with one more card after it. Adding a card at a time gives each numeral in one way.
    pub(crate) fn joined(&self, next: &Numeral) -> Option<Numeral> {
        Numeral::read(&format!("{}{}", self.0, next.0)).filter(|_| next.digits().count() == 1)
    }

    /// Every way in which `ops` can write these `digits`, in this order, as one number.
    pub(crate) fn all_of(digits: &[u8], ops: Ops) -> impl Iterator<Item = Numeral> + use<> {
        let digits: String = digits.iter().map(|&digit| char::from(b'0' + digit)).collect();
        let pointed = (0..digits.len()).map(|at| format!("{}.{}", &digits[..at], &digits[at..]));
        let texts: Vec<String> =
            [digits.clone()].into_iter().chain(pointed).chain([format!(".{digits}~")]).collect();
        texts
            .into_iter()
            .filter_map(|text| Numeral::read(&text))
            .filter(move |numeral| numeral.ops().all(|op| ops.contains(op)))
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }

    /// Its cards, from left to right.
    pub(crate) fn digits(&self) -> impl Iterator<Item = u8> {
        self.0.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0')
    }

    /// The operators that write it, each once for every use.
    pub(crate) fn ops(&self) -> impl Iterator<Item = Op> {
        let point = if self.0.ends_with('~') {
            Some(Op::Recurring)
        } else {
            self.0.contains('.').then_some(Op::Point)
        };
        self.digits().skip(1).map(|_| Op::Join).chain(point)
    }

    pub(crate) fn effort(&self) -> u16 {
        self.ops().map(|op| op.row().effort).sum()
    }

    pub(crate) fn value(&self) -> Number {
        let whole = self.digits().fold(Number::ZERO, |whole, digit| &(&whole * &10.into()) + &digit.into());
        let scale = match self.0.split_once('.') {
            Some((_, places)) if places.ends_with('~') => 9.into(),
            Some((_, places)) => places.bytes().fold(Number::ONE, |scale, _| &scale * &10.into()),
            None => Number::ONE,
        };
        whole.checked_div(&scale).unwrap_or(whole)
    }
}
