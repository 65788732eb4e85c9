//! Exact powers, roots and factorials, and their inverses. None works out a number far past its limit.

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use num_integer::Roots;
use smallvec::SmallVec;

use super::{Number, Repr};

/// The most digits that a numerator or a denominator may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Digits(pub(crate) u32);

/// The operands for which an operator gives some result.
pub(crate) type Preimages = SmallVec<[Number; 2]>;

/// Why an operator gives no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoResult {
    DivisionByZero,
    /// It is not rational, or not defined at all.
    Undefined,
    TooManyDigits,
}

impl Digits {
    /// For the four operators, which need no limit and heed none.
    pub(crate) const ANY: Digits = Digits(u32::MAX);

    /// No number within the limit has more bits than this.
    pub(crate) fn bits(self) -> u64 {
        u64::from(self.0) * 10 / 3 + 1
    }

    /// The least number past the limit, or one past every word.
    #[inline]
    pub(super) fn ceiling(self) -> u64 {
        const POWERS: [u64; 20] = {
            let (mut powers, mut digits) = ([1; 20], 1);
            while digits < 20 {
                powers[digits] = 10 * powers[digits - 1];
                digits += 1;
            }
            powers
        };
        POWERS[self.0.min(19) as usize]
    }

    #[cold]
    fn hold(self, big: &RBig) -> bool {
        let ceiling = UBig::from(10u8).pow(self.0 as usize);
        big.numerator().unsigned_abs() < ceiling && *big.denominator() < ceiling
    }

    fn check(self, value: Number) -> Result<Number, NoResult> {
        if value.fits(self) { Ok(value) } else { Err(NoResult::TooManyDigits) }
    }
}

impl Number {
    /// Whether the numerator and the denominator are within `digits`.
    #[inline]
    pub(crate) fn fits(&self, digits: Digits) -> bool {
        match &self.0 {
            Repr::Small(num, den) => num.unsigned_abs().max(den.get().unsigned_abs()) < digits.ceiling(),
            // No number has more digits than bits.
            Repr::Big(_) if self.bits() <= digits.0.into() => true,
            Repr::Big(big) => self.bits() <= digits.bits() && digits.hold(big),
        }
    }

    /// The bits of the larger of the numerator and the denominator.
    #[inline]
    pub(crate) fn bits(&self) -> u64 {
        match &self.0 {
            Repr::Small(num, den) => u64::from((num.unsigned_abs() | den.get().unsigned_abs()).ilog2() + 1),
            Repr::Big(big) => big.numerator().bit_len().max(big.denominator().bit_len()) as u64,
        }
    }

    /// Whether this is an integer that 2 divides.
    pub(crate) fn is_even(&self) -> bool {
        match self.0.words() {
            Some((num, den)) => den == 1 && num % 2 == 0,
            None => self.checked_div(&2.into()).is_some_and(|half| half.is_integer()),
        }
    }

    /// The root of this `degree`, if this is not negative and the root is rational.
    pub(crate) fn root(&self, degree: u32) -> Option<Number> {
        match &self.0 {
            _ if self.is_negative() => None,
            _ if degree == 1 => Some(self.clone()),
            Repr::Small(num, den) => {
                let root = |term: i64| Some(term.nth_root(degree)).filter(|root| root.pow(degree) == term);
                Some(Number(Repr::Small(root(*num)?, root(den.get())?.try_into().ok()?)))
            }
            Repr::Big(big) => {
                let root = |term: &UBig| {
                    Some(term.nth_root(degree as usize)).filter(|root| root.pow(degree as usize) == *term)
                };
                let (num, den) = (root(&big.numerator().unsigned_abs())?, root(big.denominator())?);
                Some(Number::from_big(RBig::from_parts(IBig::from(num), den)))
            }
        }
    }

    /// This to the power `exponent`.
    pub(crate) fn power(&self, exponent: &Number, digits: Digits) -> Result<Number, NoResult> {
        if self.is_negative() && !exponent.is_integer() || self.is_zero() && exponent.is_zero() {
            return Err(NoResult::Undefined);
        }
        if self.is_zero() {
            return if exponent.is_negative() { Err(NoResult::DivisionByZero) } else { Ok(Number::ZERO) };
        }
        if self.bits() == 1 {
            return Ok(if self.is_negative() && !exponent.is_even() { self.clone() } else { Number::ONE });
        }
        // A root of any other number is at least 2 in one term, so its degree is below the number's bits.
        let degree = exponent.denominator().to_i64().filter(|&degree| (degree as u64) < self.bits());
        let root = match degree {
            Some(1) => self.clone(),
            degree => degree.and_then(|degree| self.root(degree as u32)).ok_or(NoResult::Undefined)?,
        };
        let times = exponent.numerator().to_i64().map(i64::unsigned_abs);
        let times = times
            .filter(|times| times.saturating_mul(root.bits() - 1) < digits.bits())
            .ok_or(NoResult::TooManyDigits)?;
        let power = digits.check(root.whole_power(times as u32))?;
        if exponent.is_negative() {
            Number::ONE.checked_div(&power).ok_or(NoResult::DivisionByZero)
        } else {
            Ok(power)
        }
    }

    fn whole_power(&self, times: u32) -> Number {
        let words = || {
            let (num, den) = self.0.words()?;
            Some(Number(Repr::Small(num.checked_pow(times)?, den.checked_pow(times)?.try_into().ok()?)))
        };
        words().unwrap_or_else(|| {
            let (num, den) = self.0.to_big().into_parts();
            Number::from_big(RBig::from_parts(num.pow(times as usize), den.pow(times as usize)))
        })
    }

    /// The size of this as `root` to the power `times`, where `root` is above 1 and is no power itself.
    /// 0, 1 and −1 have no such form.
    pub(crate) fn as_power(&self) -> Option<(Number, i64)> {
        let size = Some(self.abs()).filter(|size| size.bits() > 1)?;
        let (mut root, mut times) =
            if size < Number::ONE { (Number::ONE.checked_div(&size)?, -1) } else { (size, 1) };
        let mut degree = 2;
        while u64::from(degree) < root.bits() {
            match root.may_be_power(degree).then(|| root.root(degree)).flatten() {
                Some(smaller) => (root, times) = (smaller, times * i64::from(degree)),
                None => degree += 1 + degree % 2,
            }
        }
        Some((root, times))
    }

    /// The exponent that takes the size of `base` to the size of this, if it is rational. `base` is not 0, 1 or −1.
    pub(crate) fn logarithm(&self, base: &Number) -> Option<Number> {
        if self.bits() == 1 {
            return (!self.is_zero()).then_some(Number::ZERO);
        }
        // Of two powers of one root, the terms of the lower divide those of the higher.
        if let (Some((a, b)), Some((c, d))) = (self.0.words(), base.0.words()) {
            let larger = |num: i64, den: i64| num.unsigned_abs().max(den.unsigned_abs());
            let (ours, theirs) = (larger(a, b), larger(c, d));
            if ours.max(theirs) % ours.min(theirs) != 0 {
                return None;
            }
        }
        let ((root, times), (base_root, base_times)) = (self.as_power()?, base.as_power()?);
        Number::from(times).checked_div(&base_times.into()).filter(|_| root == base_root)
    }

    /// False for most numbers that have no root of this `degree`, and for no other.
    fn may_be_power(&self, degree: u32) -> bool {
        // In a power, each prime comes a multiple of the degree times.
        let may_be = |term: i64| {
            let (odd, twos) = (term >> term.trailing_zeros(), term.trailing_zeros());
            twos % degree == 0 && (odd == 1 || u64::from(odd.ilog2() + 1) * 2 > u64::from(degree) * 3)
        };
        self.0.words().is_none_or(|(num, den)| may_be(num) && may_be(den))
    }

    /// The number whose square root this is.
    pub(crate) fn with_square_root(&self, digits: Digits) -> Preimages {
        self.power(&2.into(), digits).ok().filter(|_| !self.is_negative()).into_iter().collect()
    }

    /// n × (n − `STEP`) × (n − 2 `STEP`) × …, for a whole n from 0.
    pub(crate) fn factorial<const STEP: usize>(&self, digits: Digits) -> Result<Number, NoResult> {
        if self.is_negative() || !self.is_integer() {
            return Err(NoResult::Undefined);
        }
        let highest = self
            .to_i64()
            .filter(|&highest| highest as u64 <= 2 * digits.bits())
            .ok_or(NoResult::TooManyDigits)?;
        (1..=highest)
            .rev()
            .step_by(STEP)
            .try_fold(Number::ONE, |product, factor| digits.check(&product * &factor.into()))
    }

    /// The numbers whose [`Number::factorial`] this is.
    pub(crate) fn with_factorial<const STEP: usize>(&self, _: Digits) -> Preimages {
        let mut found = Preimages::new();
        found.extend((*self == Number::ONE).then_some(Number::ZERO));
        for lowest in (1..=STEP as i64).filter(|_| self.is_integer()) {
            // Divide by each factor in turn, until nothing is left or it does not go.
            let (mut rest, mut factor) = (self.clone(), lowest);
            while rest.is_positive()
                && let Some(next) =
                    rest.bounded(&factor.into(), true, true, Digits::ANY).filter(Number::is_integer)
            {
                found.extend((next == Number::ONE).then(|| factor.into()));
                (rest, factor) = (next, factor + STEP as i64);
            }
        }
        found
    }
}
