//! What an option is. One [`Definition`] gives its flag, its help, its Python keyword and its name on the page.

use std::ffi::OsStr;

use super::value::{FlagError, Kind, Value};

/// Words in each language, English first.
pub type Phrase = [&'static str; 2];

/// Stores a value where it belongs.
pub type Setter<T> = fn(&mut T, Value<'_>) -> Result<(), FlagError>;

/// An option that sets a part of a `T`.
pub struct Definition<T> {
    /// The Python keyword. With hyphens for its underscores, it is the flag and the name in an address.
    pub name: &'static str,
    /// The letter of the short flag.
    pub short: Option<char>,
    /// What stands for the value in the help.
    pub placeholder: &'static str,
    /// What the value is.
    pub kind: Kind,
    /// The help. It is empty in a build without the command, so that the page does not carry it.
    pub help: Phrase,
    /// Its name in the page's calls, if they take it.
    pub on_page: Option<&'static str>,
    /// What the page calls a bad value of it.
    pub noun: Option<Phrase>,
    /// Whether the command takes it more than once.
    pub repeats: bool,
    /// An option that the command demands beside it.
    pub needs: Option<&'static str>,
    /// An option that the command refuses beside it.
    pub excludes: Option<&'static str>,
    setter: Setter<T>,
}

impl<T> Clone for Definition<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Definition<T> {}

impl<T> Definition<T> {
    pub(crate) const fn new(
        name: &'static str,
        placeholder: &'static str,
        kind: Kind,
        setter: Setter<T>,
    ) -> Self {
        Definition {
            name,
            short: None,
            placeholder,
            kind,
            help: [""; _],
            on_page: None,
            noun: None,
            repeats: false,
            needs: None,
            excludes: None,
            setter,
        }
    }

    pub(crate) const fn switch(name: &'static str, setter: Setter<T>) -> Self {
        Definition::new(name, "", Kind::Switch, setter)
    }

    pub(crate) const fn short(self, letter: char) -> Self {
        Definition { short: Some(letter), ..self }
    }

    pub(crate) const fn help(self, help: Phrase) -> Self {
        if cfg!(feature = "cli") { Definition { help, ..self } } else { self }
    }

    pub(crate) const fn on_page(self) -> Self {
        Definition { on_page: Some(self.name), ..self }
    }

    pub(crate) const fn on_page_as(self, name: &'static str) -> Self {
        Definition { on_page: Some(name), ..self }
    }

    pub(crate) const fn noun(self, noun: Phrase) -> Self {
        Definition { noun: Some(noun), ..self }
    }

    pub(crate) const fn repeats(self) -> Self {
        Definition { repeats: true, ..self }
    }

    pub(crate) const fn needs(self, name: &'static str) -> Self {
        Definition { needs: Some(name), ..self }
    }

    pub(crate) const fn excludes(self, name: &'static str) -> Self {
        Definition { excludes: Some(name), ..self }
    }

    /// The flag without its dashes: `keep-order`.
    pub fn flag(&self) -> String {
        self.name.replace('_', "-")
    }

    /// Reads `typed` into its place in `options`. A switch is typed as `true` or `false`.
    pub fn set(&self, options: &mut T, typed: impl AsRef<OsStr>) -> Result<(), FlagError> {
        (self.setter)(options, Value::new(self.name, self.kind, typed.as_ref()))
    }
}
