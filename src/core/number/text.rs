//! Numbers as ASCII text.

use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::{Number, Repr};

/// The most digits that a written number may have, on either side of a fraction bar.
pub const MAX_DIGITS: usize = 100;

/// Why a text is not a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// It is not an integer, a decimal or a fraction.
    #[error("not a number")]
    Malformed,
    /// It is a fraction over zero.
    #[error("the denominator is zero")]
    ZeroDenominator,
    /// It has more than [`MAX_DIGITS`] digits.
    #[error("more than {MAX_DIGITS} digits")]
    TooManyDigits,
}

fn unsigned_decimal(text: &str) -> Result<Number, NumberError> {
    let (whole, places) = text.split_once('.').unwrap_or((text, ""));
    let digits = || whole.bytes().chain(places.bytes());
    let count = whole.len() + places.len();
    if count == 0 || !digits().all(|digit| digit.is_ascii_digit()) {
        return Err(NumberError::Malformed);
    }
    if count > MAX_DIGITS {
        return Err(NumberError::TooManyDigits);
    }
    if places.is_empty()
        && let Ok(word) = whole.parse::<i64>()
    {
        return Ok(Number::from(word));
    }
    let num = digits().fold(UBig::ZERO, |num, digit| num * 10u8 + (digit - b'0'));
    let den = UBig::from(10u8).pow(places.len());
    Ok(Number::from_big(RBig::from_parts(num.into(), den)))
}

/// Reads `24`, `-6`, `3/4` or `0.5`, exactly.
impl FromStr for Number {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Number, NumberError> {
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        let value = match unsigned.split_once('/') {
            None => unsigned_decimal(unsigned)?,
            Some((num, den)) => unsigned_decimal(num)?
                .checked_div(&unsigned_decimal(den)?)
                .ok_or(NumberError::ZeroDenominator)?,
        };
        // Whatever is read is written as a fraction, and must then be read again.
        let may_grow = unsigned.len() > MAX_DIGITS && unsigned.contains('.');
        if may_grow && value.to_string().split('/').any(|part| part.len() > MAX_DIGITS) {
            return Err(NumberError::TooManyDigits);
        }
        Ok(if text.starts_with('-') { -&value } else { value })
    }
}

/// Writes `24`, `-6` or `3/4`.
impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small(num, _) if self.is_integer() => num.fmt(out),
            Repr::Small(num, den) => out.pad(&format!("{num}/{den}")),
            Repr::Big(big) => out.pad(&big.to_string()),
        }
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
