//! Sentences that have nothing to decide.

/// Defines a function for each sentence. It takes what fills the gaps, and then the language.
macro_rules! sentences {
    ($($name:ident($($gap:ident),*): $($text:literal),+;)+) => {$(
        pub fn $name($($gap: impl std::fmt::Display,)* lang: $crate::text::Lang) -> String {
            $crate::text::say!(lang, $($text),+)
        }
    )+};
}
pub(super) use sentences;
