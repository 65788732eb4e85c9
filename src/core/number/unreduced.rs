//! Exact arithmetic that puts off the greatest common divisor, which costs more than the rest.

use std::cmp::Ordering;
use std::num::NonZeroI64;

use dashu_int::IBig;
use dashu_ratio::RBig;
use num_integer::Integer;

use super::{Number, Repr, UNIT};

/// An exact rational that need not be in lowest terms. It compares by value.
#[derive(Clone)]
pub(crate) struct Unreduced(Repr);

impl Unreduced {
    pub(crate) const ZERO: Unreduced = Unreduced(Repr::Small(0, UNIT));
    pub(crate) const ONE: Unreduced = Unreduced(Repr::Small(1, UNIT));

    /// Applies `small` to the terms of a/b and c/d, or `big` where words would overflow.
    #[inline(always)]
    fn combine(
        &self,
        other: &Unreduced,
        small: impl FnOnce(i64, i64, i64, i64) -> Option<(i64, i64)>,
        big: fn(RBig, RBig) -> RBig,
    ) -> Unreduced {
        if let (Some((a, b)), Some((c, d))) = (self.0.words(), other.0.words())
            && let Some((num, den)) = small(a, b, c, d)
            && let Some(den) = NonZeroI64::new(den)
        {
            return Unreduced(Repr::Small(num, den));
        }
        self.combine_big(other, big)
    }

    #[cold]
    fn combine_big(&self, other: &Unreduced, big: fn(RBig, RBig) -> RBig) -> Unreduced {
        Unreduced(Number::from_big(big(self.0.to_big(), other.0.to_big())).0)
    }

    // In WebAssembly, where the page has a size limit, inlining is left to the compiler.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn add(&self, other: &Unreduced) -> Unreduced {
        let small = |a: i64, b: i64, c: i64, d: i64| {
            Some((a.checked_mul(d)?.checked_add(c.checked_mul(b)?)?, b.checked_mul(d)?))
        };
        self.combine(other, small, |x, y| x + y)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn sub(&self, other: &Unreduced) -> Unreduced {
        let small = |a: i64, b: i64, c: i64, d: i64| {
            Some((a.checked_mul(d)?.checked_sub(c.checked_mul(b)?)?, b.checked_mul(d)?))
        };
        self.combine(other, small, |x, y| x - y)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn mul(&self, other: &Unreduced) -> Unreduced {
        let small = |a: i64, b: i64, c: i64, d: i64| Some((a.checked_mul(c)?, b.checked_mul(d)?));
        self.combine(other, small, |x, y| x * y)
    }

    /// The quotient, or `None` if `other` is zero.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn div(&self, other: &Unreduced) -> Option<Unreduced> {
        let small = |a: i64, b: i64, c: i64, d: i64| {
            Some((a.checked_mul(d * c.signum())?, b.checked_mul(c.checked_abs()?)?))
        };
        (!other.is_zero()).then(|| self.combine(other, small, |x, y| x / y))
    }

    /// How the value compares with zero.
    #[inline]
    pub(crate) fn sign(&self) -> Ordering {
        self.0.sign()
    }

    #[inline]
    pub(crate) fn is_zero(&self) -> bool {
        self.sign().is_eq()
    }

    /// Whether it is 1 or −1, which are never big.
    #[inline]
    pub(crate) fn is_unit(&self) -> bool {
        self.0.words().is_some_and(|(num, den)| num.unsigned_abs() == den.unsigned_abs())
    }

    #[inline]
    pub(crate) fn is_integer(&self) -> bool {
        match &self.0 {
            Repr::Small(num, den) => *den == UNIT || num % den.get() == 0,
            Repr::Big(big) => big.denominator().is_one(),
        }
    }

    /// The value, if it is an integer that fits.
    #[inline]
    pub(crate) fn to_i64(&self) -> Option<i64> {
        self.0.words().filter(|(num, den)| num % den == 0).map(|(num, den)| num / den)
    }

    pub(crate) fn abs(&self) -> Unreduced {
        if self.sign().is_lt() { Unreduced::ZERO.sub(self) } else { self.clone() }
    }

    #[inline]
    pub(crate) fn reduce(self) -> Number {
        match self.0 {
            Repr::Small(num, den) if den != UNIT => {
                // The divisor is at most the denominator, so it fits and leaves that non-zero.
                let common = num.unsigned_abs().gcd(&den.get().unsigned_abs()) as i64;
                let den = NonZeroI64::new(den.get() / common).unwrap_or(UNIT);
                Number(Repr::Small(num / common, den))
            }
            lowest => Number(lowest),
        }
    }

    /// The numerator and the denominator modulo `modulus`.
    pub(crate) fn terms_modulo(&self, modulus: u32) -> (u32, u32) {
        let word = |term: i64| term.rem_euclid(i64::from(modulus)) as u32;
        let big = |term: &IBig| word(term % i64::from(modulus));
        match &self.0 {
            Repr::Small(num, den) => (word(*num), word(den.get())),
            Repr::Big(ratio) => (big(ratio.numerator()), big(ratio.denominator().as_ibig())),
        }
    }

    /// The memory that this holds beyond its own size.
    #[inline]
    pub(crate) fn heap_bytes(&self) -> usize {
        self.0.heap_bytes()
    }
}

impl From<&Number> for Unreduced {
    #[inline]
    fn from(number: &Number) -> Unreduced {
        Unreduced(number.0.clone())
    }
}

impl PartialEq for Unreduced {
    #[inline]
    fn eq(&self, other: &Unreduced) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Unreduced {}

impl Ord for Unreduced {
    #[inline]
    fn cmp(&self, other: &Unreduced) -> Ordering {
        self.0.compare(&other.0)
    }
}

impl PartialOrd for Unreduced {
    #[inline]
    fn partial_cmp(&self, other: &Unreduced) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
