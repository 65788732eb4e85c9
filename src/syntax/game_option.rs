//! What the table in `flags.rs` is made into: the fields of `GameFlags`, and a [`GameOption`] and a
//! [`Definition`](super::option::Definition) for each.

use serde::{Deserialize, Deserializer};

use super::flags::GameFlags;
use super::value::{FlagError, Kind, Value};
use crate::core::Game;

/// How one field of [`GameFlags`] bears on a game.
pub struct GameOption {
    /// Its keyword.
    pub name: &'static str,
    /// What it takes.
    pub kind: Kind,
    /// The field as text, if it is set.
    pub(crate) typed: fn(&GameFlags) -> Option<&str>,
    pub(super) store: fn(&mut GameFlags, Value<'_>),
    pub(super) read: fn(&mut Game, Value<'_>) -> Result<(), FlagError>,
    /// The value that a game has for it.
    pub write: fn(&Game) -> Option<String>,
}

impl GameOption {
    /// Sets the field. A switch is typed as `true` or `false`.
    pub(crate) fn set(&self, flags: &mut GameFlags, typed: &str) {
        (self.store)(flags, Value::new(self.name, self.kind, typed));
    }

    pub(super) fn value<'a>(&self, flags: &'a GameFlags) -> Option<Value<'a>> {
        (self.typed)(flags).map(|typed| Value::new(self.name, self.kind, typed))
    }
}

/// The type of a field of [`GameFlags`].
pub(super) trait Field: Sized {
    fn of(value: Value<'_>) -> Self;
    fn typed(&self) -> &str;
    fn from_serde<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Self>, D::Error>;
}

impl Field for String {
    fn of(value: Value<'_>) -> String {
        value.text().into()
    }

    fn typed(&self) -> &str {
        self
    }

    fn from_serde<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected a string or an integer")]
        enum Given {
            Text(String),
            Integer(i64),
        }
        Ok(Option::deserialize(from)?.map(|given| match given {
            Given::Text(text) => text,
            Given::Integer(integer) => integer.to_string(),
        }))
    }
}

impl Field for bool {
    fn of(value: Value<'_>) -> bool {
        value.is_on()
    }

    fn typed(&self) -> &str {
        if *self { "true" } else { "false" }
    }

    fn from_serde<'de, D: Deserializer<'de>>(from: D) -> Result<Option<bool>, D::Error> {
        Option::deserialize(from)
    }
}

/// Takes named groups of options. Each option is its field, the arguments and methods of its `Definition`, and
/// the `read` and `write` of its [`GameOption`].
macro_rules! game_options {
    (
        $(#[$attribute:meta])* pub struct GameFlags;
        $(#[$group_doc:meta] $group:ident {$(
            #[$doc:meta] $field:ident: $type:ty = ($name:literal, $placeholder:literal, $kind:expr)
            $(.$method:ident($argument:expr))*,
            read: |$game:pat_param, $value:pat_param| $read:expr,
            write: $write:expr;
        )+})+
    ) => {
        $(#[$attribute])*
        pub struct GameFlags {$($(
            #[$doc]
            #[serde(rename = $name, skip_serializing_if = "Option::is_none")]
            #[serde(deserialize_with = "Field::from_serde")]
            pub $field: Option<$type>,
        )+)+}

        impl GameOption {
            $(#[$group_doc]
            pub const $group: &[GameOption] = &[$(GameOption {
                name: $name,
                kind: $kind,
                typed: |flags| flags.$field.as_ref().map(Field::typed),
                store: |flags, value| flags.$field = Some(Field::of(value)),
                read: |$game, $value| {
                    $read;
                    Ok(())
                },
                write: $write,
            }),+];)+

            /// All of them.
            pub fn all() -> impl Iterator<Item = &'static GameOption> {
                [$(GameOption::$group),+].into_iter().flatten()
            }
        }

        impl<T: AsMut<GameFlags> + 'static> Definition<T> {
            $(#[$group_doc]
            pub const $group: &[Definition<T>] = &[$(
                Definition::new($name, $placeholder, $kind, |to: &mut T, value| {
                    to.as_mut().$field = Some(Field::of(value));
                    Ok(())
                })$(.$method($argument))*
            ),+];)+
        }
    };
}
pub(super) use game_options;
