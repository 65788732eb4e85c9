//! Exact rationals: machine words that grow to big integers instead of overflowing.

mod bounded;
mod powers;
mod text;
mod unreduced;

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::num::NonZeroI64;
use std::ops::{Add, Mul, Neg, Sub};
use std::sync::Arc;

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use num_integer::Integer;

pub(crate) use powers::{Digits, NoResult, Preimages};
pub use text::{MAX_DIGITS, NumberError};
pub(crate) use unreduced::Unreduced;

const UNIT: NonZeroI64 = NonZeroI64::new(1).unwrap();

/// An exact rational number of any size.
///
/// ```
/// use make24::Number;
///
/// let third: Number = "1/3".parse()?;
/// assert_eq!(&third * &Number::from(72), Number::from(24));
/// # Ok::<(), make24::NumberError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Number(Repr);

/// The denominator is positive. In a `Number` the terms are lowest, and `Big` never fits `Small`.
#[derive(Clone, PartialEq, Eq)]
enum Repr {
    Small(i64, NonZeroI64),
    Big(Arc<RBig>),
}

impl Hash for Repr {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Repr::Small(num, den) => (num, den).hash(state),
            Repr::Big(big) => big.hash(state),
        }
    }
}

impl Repr {
    fn to_big(&self) -> RBig {
        match self {
            Repr::Small(num, den) => RBig::from_parts(IBig::from(*num), UBig::from(den.get().unsigned_abs())),
            Repr::Big(big) => RBig::clone(big),
        }
    }

    #[inline]
    fn words(&self) -> Option<(i64, i64)> {
        match self {
            Repr::Small(num, den) => Some((*num, den.get())),
            Repr::Big(_) => None,
        }
    }

    #[inline]
    fn sign(&self) -> Ordering {
        match self {
            Repr::Small(num, _) => num.cmp(&0),
            Repr::Big(big) => big.numerator().cmp(&IBig::ZERO),
        }
    }

    #[inline]
    fn compare(&self, other: &Repr) -> Ordering {
        match (self.words(), other.words()) {
            (Some((a, b)), Some((c, d))) => {
                (i128::from(a) * i128::from(d)).cmp(&(i128::from(c) * i128::from(b)))
            }
            _ => self.compare_big(other),
        }
    }

    #[cold]
    fn compare_big(&self, other: &Repr) -> Ordering {
        self.to_big().cmp(&other.to_big())
    }

    #[inline]
    fn heap_bytes(&self) -> usize {
        match self {
            Repr::Small(..) => 0,
            Repr::Big(big) => 112 + (big.numerator().bit_len() + big.denominator().bit_len()) / 7,
        }
    }
}

impl Number {
    /// The number 0.
    pub const ZERO: Number = Number(Repr::Small(0, UNIT));
    /// The number 1.
    pub const ONE: Number = Number(Repr::Small(1, UNIT));

    fn from_big(big: RBig) -> Number {
        let den = i64::try_from(big.denominator()).ok();
        match (i64::try_from(big.numerator()), den.and_then(NonZeroI64::new)) {
            (Ok(num), Some(den)) => Number(Repr::Small(num, den)),
            _ => Number(Repr::Big(Arc::new(big))),
        }
    }

    fn loose(&self) -> Unreduced {
        Unreduced::from(self)
    }

    /// The quotient, or `None` if `divisor` is zero.
    pub fn checked_div(&self, divisor: &Number) -> Option<Number> {
        self.loose().div(&divisor.loose()).map(Unreduced::reduce)
    }

    /// Whether this is 0.
    pub fn is_zero(&self) -> bool {
        self.0.sign().is_eq()
    }

    /// Whether this is below 0.
    pub fn is_negative(&self) -> bool {
        self.0.sign().is_lt()
    }

    /// Whether this is above 0.
    pub fn is_positive(&self) -> bool {
        self.0.sign().is_gt()
    }

    /// Whether the denominator is 1.
    pub fn is_integer(&self) -> bool {
        match &self.0 {
            Repr::Small(_, den) => *den == UNIT,
            Repr::Big(big) => big.denominator().is_one(),
        }
    }

    /// The absolute value.
    pub fn abs(&self) -> Number {
        if self.is_negative() { -self } else { self.clone() }
    }

    /// The largest integer that is not above this.
    pub fn floor(&self) -> Number {
        match &self.0 {
            Repr::Small(num, den) => Number::from(Integer::div_floor(num, &den.get())),
            Repr::Big(big) => Number::from_big(big.floor().into()),
        }
    }

    /// The numerator in lowest terms, which carries the sign.
    pub fn numerator(&self) -> Number {
        match &self.0 {
            Repr::Small(num, _) => Number::from(*num),
            Repr::Big(big) => Number::from_big(big.numerator().clone().into()),
        }
    }

    /// The positive denominator in lowest terms.
    pub fn denominator(&self) -> Number {
        match &self.0 {
            Repr::Small(_, den) => Number::from(den.get()),
            Repr::Big(big) => Number::from_big(big.denominator().clone().into()),
        }
    }

    /// The value, if it is an integer that fits.
    pub fn to_i64(&self) -> Option<i64> {
        self.0.words().filter(|&(_, den)| den == 1).map(|(num, _)| num)
    }

    /// An approximation, for display and scoring. It never decides a result.
    pub fn to_f64(&self) -> f64 {
        match &self.0 {
            Repr::Small(num, den) => *num as f64 / den.get() as f64,
            Repr::Big(big) => big.to_f64().value(),
        }
    }

    /// The memory that this holds beyond its own size.
    pub(crate) fn heap_bytes(&self) -> usize {
        self.0.heap_bytes()
    }
}

impl From<i64> for Number {
    fn from(value: i64) -> Number {
        Number(Repr::Small(value, UNIT))
    }
}

/// Integers that always fit a word, and those that may not.
macro_rules! from_integers {
    ($($narrow:ty),*; $($wide:ty),*) => {
        $(impl From<$narrow> for Number {
            fn from(value: $narrow) -> Number {
                Number::from(i64::from(value))
            }
        })*
        $(impl From<$wide> for Number {
            fn from(value: $wide) -> Number {
                i64::try_from(value).map_or_else(|_| Number::from_big(value.into()), Number::from)
            }
        })*
    };
}

from_integers!(u8, i32, u32; u64, usize, i128);

impl From<&Number> for Number {
    fn from(number: &Number) -> Number {
        number.clone()
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Number) -> Ordering {
        self.0.compare(&other.0)
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Number) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Number {
    type Output = Number;
    fn add(self, other: &Number) -> Number {
        self.loose().add(&other.loose()).reduce()
    }
}

impl Sub for &Number {
    type Output = Number;
    fn sub(self, other: &Number) -> Number {
        self.loose().sub(&other.loose()).reduce()
    }
}

impl Mul for &Number {
    type Output = Number;
    fn mul(self, other: &Number) -> Number {
        self.loose().mul(&other.loose()).reduce()
    }
}

impl Neg for &Number {
    type Output = Number;
    #[inline]
    fn neg(self) -> Number {
        match self.0 {
            Repr::Small(num, den) if num != i64::MIN => Number(Repr::Small(-num, den)),
            _ => &Number::ZERO - self,
        }
    }
}
