//! What the value of an option should have been, in words.

use super::input::Naming;
use super::{Describe, Lang, either, quoted, say};
use crate::syntax::{Definition, FlagError, FlagErrorKind, Kind, Phrase};

/// The words of `phrase` that are in `lang`.
pub fn in_language(phrase: Phrase, lang: Lang) -> &'static str {
    let [english, chinese] = phrase;
    lang.pick(english, chinese)
}

/// What a value of `kind` is, as it follows "expected" or "must be".
pub(super) fn expected(kind: Kind, naming: Naming, lang: Lang) -> String {
    match kind {
        Kind::Switch => say!(lang, "True or False", "True 或 False"),
        Kind::Text | Kind::Path => say!(lang, "a string", "字符串"),
        Kind::Name(names) => either(names, lang),
        Kind::Place => say!(lang, "a name or a position", "名称或序号"),
        Kind::WHOLE => say!(lang, "a whole number below 2^64", "小于2^64的自然数"),
        Kind::POSITIVE => say!(lang, "a whole number from 1, below 2^64", "小于2^64的正整数"),
        Kind::Whole(least, most @ ..10) if naming == Naming::Flag => {
            either(&(least..=most).map(|whole| whole.to_string()).collect::<Vec<_>>(), lang)
        }
        Kind::Whole(least, most) => say!(lang, "from {least} to {most}", "{least}到{most}的整数"),
        Kind::Range => say!(
            lang,
            "an int, a range in steps of 1 or a string such as '1..5'",
            "整数、步长为1的 range，或 '1..5' 这样的字符串"
        ),
        Kind::Target => say!(lang, "an int, a Fraction or a string", "整数、Fraction 或字符串"),
        Kind::Operators => say!(lang, "a string or a list of names", "字符串或名称的列表"),
        Kind::Language => say!(lang, "en or zh", " en 或 zh"),
        Kind::Seconds => say!(lang, "seconds, such as 10 or 0.5", "秒数，如10或0.5"),
        Kind::Bytes => say!(lang, "a size above 0, such as 512MiB or 2GB", "大于0的容量，如512MiB或2GB"),
        Kind::Share => say!(lang, "a share from 0 to 1, such as 0.2 or 20%", "0到1之间的比例，如0.2或20%"),
        Kind::Levels => {
            say!(lang, "a level from 1 to 5, or a range such as 2..4", "1到5的等级，或 2..4 这样的范围")
        }
        Kind::Model => say!(lang, "the number of a difficulty model of this version", "本版本的难度模型编号"),
        Kind::Shard => say!(lang, "I/N, such as 1/8", " I/N 的形式，如 1/8"),
    }
}

/// That a value, which is `shown`, is no value of `kind`.
pub fn must_be(name: &str, kind: Kind, shown: &str, lang: Lang) -> String {
    let expected = expected(kind, Naming::Keyword, lang);
    say!(lang, "{name} must be {expected}, not {shown}", "{name} 应为{expected}，而不是{shown}")
}

/// Why the page refuses a value of `definition`. Its forms show no keywords, so a noun stands for one.
pub fn refusal_on_page<T>(definition: &Definition<T>, error: &FlagError, lang: Lang) -> String {
    let (Some(noun), FlagErrorKind::Expected(_)) = (definition.noun, &error.kind) else {
        return error.describe(lang);
    };
    let (noun, value) = (in_language(noun, lang), quoted(&error.value, lang));
    say!(lang, "{value} is not a valid {noun}", "无法识别的{noun}：{value}")
}
