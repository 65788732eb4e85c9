//! Mistakes in a command line.

use crate::text::sentences::sentences;

sentences! {
    no_such_command(word): "{word} is not a command or a card", "{word}既不是命令，也不是牌";
    not_taken(flag): "this command does not take {flag}", "这个命令不接受{flag}";
    needs_a_value(flag): "{flag} needs a value", "{flag} 后面缺少取值";
    not_a_choice(flag, value, choices):
        "{flag}: {value} is not {choices}", "{flag}：{value}无效，可选 {choices}";
    takes_no_value(flag, value): "{flag} does not take {value}", "{flag} 不接受{value}";
    conflict(flag, other): "{flag} cannot be used with {other}", "{flag} 不能与 {other} 同时使用";
    required(flag): "{flag} is required", "缺少 {flag}";
    not_utf8(): "an argument is not valid UTF-8", "参数不是有效的 UTF-8 文本";
    other(kind): "{kind}", "用法有误（{kind}）";
    did_you_mean(cause, nearest): "{cause}; did you mean {nearest}?", "{cause}；是想输入{nearest}吗？";
    see_help(cause): "{cause}\nSee 'make24 --help'.", "{cause}\n用法见 make24 --help。";
}
