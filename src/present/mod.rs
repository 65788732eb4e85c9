//! Text out: English and Chinese sentences, and pictures. No other module makes a sentence.

pub mod explain;
pub mod judging;
pub mod rating;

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
}

/// Formats the English or the Chinese text: `say!(lang, "{count} cards", "{count}张牌")`.
macro_rules! say {
    ($lang:expr, $english:literal, $chinese:literal $(, $argument:expr)* $(,)?) => {
        match $lang {
            $crate::present::Lang::En => format!($english $(, $argument)*),
            $crate::present::Lang::Zh => format!($chinese $(, $argument)*),
        }
    };
}
pub(crate) use say;

/// `text` made safe as the text or a quoted attribute of an HTML or SVG element.
pub(crate) fn escape_markup(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\'', "&#39;")
}
