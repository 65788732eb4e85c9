use make24::{Number, NumberError};
use proptest::prelude::*;

use crate::support::seeded;

#[test]
fn text_is_read_exactly() {
    for (text, value) in [
        ("0.5", "1/2"),
        ("-6/4", "-3/2"),
        ("+3.0", "3"),
        ("-0", "0"),
        ("9223372036854775808", "9223372036854775808"),
    ] {
        assert_eq!(text.parse::<Number>().unwrap().to_string(), value);
    }
    assert_eq!("1/0".parse::<Number>(), Err(NumberError::ZeroDenominator));
    assert_eq!("1".repeat(101).parse::<Number>(), Err(NumberError::TooManyDigits));
    for text in ["", ".", "--1", "1/-2", "1e3", "NaN", "1.2.3"] {
        assert_eq!(text.parse::<Number>(), Err(NumberError::Malformed), "{text}");
    }
}

fn near_overflow() -> impl Strategy<Value = Number> {
    let term = || prop_oneof![-4..4i64, i64::MIN..i64::MIN + 3, i64::MAX - 2..=i64::MAX, any::<i64>()];
    (term(), term()).prop_map(|(num, den)| Number::from(num).checked_div(&den.into()).unwrap_or(num.into()))
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn arithmetic_survives_overflow(a in near_overflow(), b in near_overflow()) {
        prop_assert_eq!(&(&(&a + &b) - &b), &a);
        prop_assert_eq!((&a * &b).checked_div(&b), (!b.is_zero()).then(|| a.clone()));
        prop_assert_eq!(a < b, (&a - &b).is_negative());
        prop_assert_eq!(&a.to_string().parse::<Number>().unwrap(), &a);
        prop_assert!(a.floor() <= a && &a.floor() + &Number::ONE > a);
    }
}
