//! Text out: English and Chinese sentences, and pictures. No other module makes a sentence.

#[cfg(feature = "batch")]
mod batch;
pub(crate) mod choosing;
pub mod explain;
mod input;
pub mod judging;
pub mod rating;
pub mod solving;
pub mod surveying;
pub mod training;
pub mod worksheet;

pub(crate) use crate::language::{Describe, Lang};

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

/// Users' text in quotation marks, with control characters escaped so that a terminal only shows them.
pub(crate) fn quoted(text: &str, lang: Lang) -> String {
    let shown =
        |letter: char| if letter.is_control() { letter.escape_default().to_string() } else { letter.into() };
    let text: String = text.chars().map(shown).collect();
    say!(lang, "'{text}'", "“{text}”")
}

/// `a, b or c`.
pub(crate) fn either(items: &[impl AsRef<str>], lang: Lang) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            let others = others.join(lang.pick(", ", "、"));
            say!(lang, "{others} or {last}", "{others} 或 {last}")
        }
        _ => items.concat(),
    }
}
