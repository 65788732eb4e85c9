//! The languages, and the trait through which `text` puts results into them.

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
