//! The languages, and the trait through which `present` puts results into them.

/// A language for messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

impl Lang {
    /// The language of a tag or a locale such as `zh`, `en-GB` or `zh_CN.UTF-8`, if it is one of ours.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        match tag.trim().split(['-', '_', '.', '@']).next()?.to_lowercase().as_str() {
            "en" | "english" => Some(Lang::En),
            "zh" | "cn" | "chinese" | "中文" => Some(Lang::Zh),
            _ => None,
        }
    }

    /// The one of the two that is in this language.
    pub(crate) fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Lang::En => english,
            Lang::Zh => chinese,
        }
    }
}

/// Something that can be put into words.
pub trait Describe {
    /// The words, in `lang`.
    fn describe(&self, lang: Lang) -> String;

    /// The same for the command, which names a setting by its flag.
    #[doc(hidden)]
    fn describe_with_flags(&self, lang: Lang) -> String {
        self.describe(lang)
    }
}
