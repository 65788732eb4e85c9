//! clap's errors, in the user's language.

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use crate::core::Preset;
use crate::syntax::Choice;
use crate::text::{Lang, either, quoted, say};

pub(super) fn describe(error: &Error, lang: Lang) -> String {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    };
    // clap writes a flag with its value's name: `--limit <N>`.
    let flag_of = |kind| {
        let names = all(kind).into_iter().map(|name| name.split(" <").next().unwrap_or_default().to_owned());
        names.collect::<Vec<_>>().join(", ")
    };
    let (flag, value) = (flag_of(ContextKind::InvalidArg), all(ContextKind::InvalidValue).concat());
    let shown = quoted(&value, lang);
    let cause = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let word = quoted(&all(ContextKind::InvalidSubcommand).concat(), lang);
            say!(lang, "{word} is not a command or a card", "{word}既不是命令，也不是牌")
        }
        ErrorKind::UnknownArgument => {
            say!(lang, "this command does not take {}", "这个命令不接受{}", quoted(&flag, lang))
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            say!(lang, "{flag} needs a value", "{flag} 后面缺少取值")
        }
        ErrorKind::InvalidValue => {
            let choices = either(&all(ContextKind::ValidValue), lang);
            say!(lang, "{flag}: {shown} is not {choices}", "{flag}：{shown}无效，可选 {choices}")
        }
        ErrorKind::ValueValidation => {
            let expected = std::error::Error::source(error).map(ToString::to_string).unwrap_or_default();
            say!(lang, "{flag}: {shown} is not valid; {expected}", "{flag}：{shown}无效；{expected}")
        }
        ErrorKind::TooManyValues => say!(lang, "{flag} does not take {shown}", "{flag} 不接受{shown}"),
        ErrorKind::ArgumentConflict => {
            let other = flag_of(ContextKind::PriorArg);
            say!(lang, "{flag} cannot be used with {other}", "{flag} 不能与 {other} 同时使用")
        }
        ErrorKind::MissingRequiredArgument => say!(lang, "{flag} is required", "缺少 {flag}"),
        ErrorKind::InvalidUtf8 => say!(lang, "an argument is not valid UTF-8", "参数不是有效的 UTF-8 文本"),
        kind => say!(lang, "{kind}", "用法有误（{kind}）"),
    };
    let mut suggestions = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(all).concat();
    let preset = Preset::from_name(&all(ContextKind::InvalidSubcommand).concat());
    suggestions.extend(preset.map(|preset| format!("--rules {}", preset.name())));
    match suggestions.last().map(|suggestion| quoted(suggestion, lang)) {
        Some(nearest) => say!(lang, "{cause}; did you mean {nearest}?", "{cause}；是想输入{nearest}吗？"),
        None => say!(lang, "{cause}\nSee 'make24 --help'.", "{cause}\n用法见 make24 --help。"),
    }
}
