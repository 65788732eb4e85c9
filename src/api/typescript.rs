//! The TypeScript types of the values that write their own JSON.

use ts_rs::{Config, TS};

use super::JsonNumber;
use crate::core::{Expr, Number, Stopped};

macro_rules! written_as {
    ($($type:ty: $name:literal),+) => {$(
        impl TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                $name.into()
            }

            fn inline(_: &Config) -> String {
                $name.into()
            }
        }
    )+};
}

written_as!(Number: "string", Expr: "string", Stopped: "string", JsonNumber: "number | string");
