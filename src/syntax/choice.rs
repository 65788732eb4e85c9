//! Settings whose values have names.

use super::flags::{FlagError, FlagErrorKind, refusal};
use super::words::plain_text;
use crate::core::{Faces, Intermediates, Preset, Use};

/// A setting whose values have names, such as [`Preset`].
pub trait Choice: Copy + PartialEq + 'static {
    /// The flag that sets it.
    const FLAG: &'static str;
    /// Each value with its name.
    const NAMES: &'static [(&'static str, Self)];

    /// The value with this name, in any letter case, with `_` for `-` if you like.
    fn from_name(text: &str) -> Result<Self, FlagError> {
        let bare = |name: &str| plain_text(name).to_lowercase().replace(['-', '_', ' '], "");
        let found = Self::NAMES.iter().find(|(name, _)| bare(name) == bare(text) && !text.starts_with('-'));
        let names = || FlagErrorKind::NotAChoice(Self::NAMES.iter().map(|(name, _)| *name).collect());
        found.map(|(_, value)| *value).ok_or_else(|| refusal(Self::FLAG, text)(names()))
    }

    /// This value's name.
    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, value)| *value == self).map_or("", |(name, _)| name)
    }
}

macro_rules! choices {
    ($($type:ident $flag:literal: $($name:literal $value:ident),+;)+) => {$(
        impl $crate::syntax::Choice for $type {
            const FLAG: &'static str = $flag;
            const NAMES: &'static [(&'static str, $type)] = &[$(($name, $type::$value)),+];
        }
    )+};
}

choices! {
    Preset "rules": "classic" Classic, "school" School, "krypto" Krypto, "countdown" Countdown,
        "signed" Signed, "make10" Make10, "fours" Fours, "year" Year;
    Intermediates "intermediates":
        "fractions" Fractions, "integers" Integers, "non-negative" NonNegative, "positive" Positive;
    Use "use": "all" All, "any" Any;
    Faces "faces": "11" Eleven, "10" Ten, "1" One;
}
pub(crate) use choices;
