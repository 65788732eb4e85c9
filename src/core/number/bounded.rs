//! The four operations within a limit of digits, where most results past it cost no big number.

use std::num::NonZeroI64;

use num_integer::Integer;

use super::{Digits, Number, Repr};

/// The greatest common divisor of two terms that each fit a word.
#[inline]
fn common_divisor(a: i128, b: i128) -> i128 {
    let (a, b) = (a.unsigned_abs() as u64, b.unsigned_abs() as u64);
    // One of the two is usually small, and a division then saves most of the work.
    match (a.min(b), a.max(b)) {
        (0, larger) => larger.into(),
        (1, _) => 1,
        (smaller, larger) => smaller.gcd(&(larger % smaller)).into(),
    }
}

/// A term that fits a word, over one of its divisors.
#[inline]
fn over(term: i128, divisor: i128) -> i128 {
    if divisor == 1 { term } else { term.signum() * i128::from(term.unsigned_abs() as u64 / divisor as u64) }
}

impl Number {
    /// The sum, or with `is_product` the product, of this and `other`, which is first negated or inverted if it
    /// `is_turned`. It is `None` past `digits`, and for a division by zero.
    #[inline]
    pub(crate) fn bounded(
        &self,
        other: &Number,
        is_product: bool,
        is_turned: bool,
        digits: Digits,
    ) -> Option<Number> {
        let (Some((a, b)), Some((c, d))) = (self.0.words(), other.0.words()) else {
            return self.bounded_big(other, is_product, is_turned, digits);
        };
        let [a, b, c, d] = [a, b, c, d].map(i128::from);
        let (c, d) = match (is_product, is_turned) {
            (_, false) => (c, d),
            (false, true) => (-c, d),
            (true, true) if c == 0 => return None,
            (true, true) => (d * c.signum(), c.abs()),
        };
        // Of terms that are lowest, only these can share a divisor.
        let (num, den) = if is_product {
            let (across, back) = (common_divisor(a, d), common_divisor(c, b));
            (over(a, across) * over(c, back), over(b, back) * over(d, across))
        } else {
            let shared = common_divisor(b, d);
            let (num, den) = (a * over(d, shared) + c * over(b, shared), over(b, shared) * d);
            let common = if shared == 1 { 1 } else { common_divisor(num % shared, shared) };
            if common == 1 { (num, den) } else { (num / common, den / common) }
        };
        match (i64::try_from(num), i64::try_from(den).ok().and_then(NonZeroI64::new)) {
            (Ok(num), Some(den)) => Some(Number(Repr::Small(num, den))).filter(|value| value.fits(digits)),
            _ if digits.0 <= 18 => None,
            _ => self.bounded_big(other, is_product, is_turned, digits),
        }
    }

    #[cold]
    fn bounded_big(
        &self,
        other: &Number,
        is_product: bool,
        is_turned: bool,
        digits: Digits,
    ) -> Option<Number> {
        let value = match (is_product, is_turned) {
            (false, false) => self + other,
            (false, true) => self - other,
            (true, false) => self * other,
            (true, true) => self.checked_div(other)?,
        };
        value.fits(digits).then_some(value)
    }
}
