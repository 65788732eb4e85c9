//! All that differs between the languages, apart from the sentences themselves.
//!
//! Every text is chosen by [`say!`], [`Lang::pick`] or [`Lang::plural`], which take one argument for each language.
//! So once a language is added here, the compiler lists the texts that lack it.

use super::{Lang, printable};

/// Formats the English or the Chinese text: `say!(lang, "{count} cards", "{count}张牌")`.
macro_rules! say {
    ($lang:expr, $english:literal, $chinese:literal $(, $argument:expr)* $(,)?) => {
        match $lang {
            $crate::text::Lang::En => format!($english $(, $argument)*),
            $crate::text::Lang::Zh => format!($chinese $(, $argument)*),
        }
    };
}
pub(crate) use say;

impl Lang {
    /// The one that is in this language.
    pub(crate) fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Lang::En => english,
            Lang::Zh => chinese,
        }
    }

    /// The form of a word that goes with `amount`.
    pub(crate) fn plural<'a>(self, amount: u64, [one, many]: [&'a str; 2], chinese: &'a str) -> &'a str {
        self.pick(if amount == 1 { one } else { many }, chinese)
    }

    /// `1,820 cards`. The Chinese noun comes with its measure word.
    pub(crate) fn counted(self, amount: u64, english: [&str; 2], chinese: &str) -> String {
        format!("{}{}{}", grouped(amount, self), self.space(), self.plural(amount, english, chinese))
    }

    /// Its name in `--lang`.
    pub(crate) fn code(self) -> &'static str {
        self.pick("en", "zh")
    }

    /// Its name in HTML and SVG.
    pub(crate) fn tag(self) -> &'static str {
        self.pick("en", "zh-Hans")
    }

    /// What stands between two words or sentences.
    pub(crate) fn space(self) -> &'static str {
        self.pick(" ", "")
    }

    /// What stands between the items of a list.
    pub(crate) fn comma(self) -> &'static str {
        self.pick(", ", "、")
    }
}

/// `1,820` in English. Chinese text does without the commas.
pub(crate) fn grouped(count: u64, lang: Lang) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{}{}{:03}", grouped(count / 1000, lang), lang.pick(",", ""), count % 1000),
    }
}

/// Users' text, [`printable`] and in quotation marks.
pub(crate) fn quoted(text: &str, lang: Lang) -> String {
    say!(lang, "'{}'", "“{}”", printable(text))
}

/// `a, b or c`.
pub(crate) fn either(items: &[impl AsRef<str>], lang: Lang) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            say!(lang, "{} or {last}", "{} 或 {last}", others.join(lang.comma()))
        }
        _ => items.concat(),
    }
}
