//! What the command says beside its answers.

pub(crate) mod help;
pub(crate) mod play;
pub(crate) mod usage;

use std::io;

use super::sentences::sentences;
use super::{Lang, say};

sentences! {
    error(cause): "error: {cause}", "错误：{cause}";
    about_flag(flag, cause): "{flag}: {cause}", "{flag}：{cause}";
    mended_by(cause, flags): "{cause} ({flags})", "{cause}（{flags}）";
    at_line(line, text): "line {line}: {text}", "第{line}行：{text}";
    searching(): "Searching", "正在搜索";
    rows_done(count): "{count} rows", "已处理{count}行";
    worker_failed(): "a worker thread failed", "工作线程出错";
}

// Files and streams.
sentences! {
    cannot_read(name, cause): "cannot read {name}: {cause}", "无法读取{name}：{cause}";
    cannot_read_answer(cause): "cannot read the answer: {cause}", "无法读入答案：{cause}";
    cannot_read_terminal(cause): "cannot read from the terminal: {cause}", "无法从终端读入：{cause}";
    cannot_write(name, cause): "cannot write {name}: {cause}", "无法写入{name}：{cause}";
    cannot_write_output(cause): "cannot write the output: {cause}", "无法写入输出：{cause}";
    no_folder(): "its folder does not exist", "所在的文件夹不存在";
    other_format(kind, extension):
        "the output is {kind}, not .{extension}", "输出的是 {kind}，不是 .{extension} 文件";
    formats_of_a_list(): "text, CSV or JSON Lines", "TXT、CSV 或 JSON Lines";
    formats_of_an_explanation(): "text, JSON, DOT or SVG", "文本、JSON、DOT 或 SVG";
    standard_input(): "standard input", "标准输入";
    standard_output(): "standard output", "标准输出";
    standard_error(): "standard error", "标准错误";
    same_file(first, second):
        "{first} and {second} are the same file; give each output a file of its own",
        "{first}和{second}是同一个文件；请给每项输出单独指定一个文件";
    in_file(name, cause): "{name}, {cause}", "{name}{cause}";
    no_hands(): "The input has no hands.", "输入中没有题目。";
    only_one_hand(): "only one hand can be given here", "这里一次只能给一组牌";
    nothing_to_exclude(name): "{name} has no puzzles to leave out.", "{name}里没有可排除的题目。";
}

// Each command's own.
sentences! {
    no_target_typed(example):
        "No target was given, so it is 24. For another, end the cards with = {example}.",
        "没有给出目标数，按24来算。要算别的数，请在牌的后面写上，如 = {example}。";
    no_target_in_row(line):
        "Line {line} gives no target, so it is 24. To name the target's column, use --target-column.",
        "第{line}行没有给出目标数，按24来算。可以用 --target-column 指定目标数所在的列。";
    cards_prompt(): "cards> ", "牌> ";
    type_a_hand():
        "Type a hand, such as 3 3 8 8, A 5 5 5 or 2 5 6 6 = 17. To leave, type quit.",
        "请输入一组牌，如 3 3 8 8、A 5 5 5 或 2 5 6 6 = 17。输入“退出”结束。";
    more_than_one_solution():
        "For more, leave and run make24 --steps, make24 --all or make24 --help.",
        "想看分步算式、所有解法或更多用法，请退出后运行：\n  make24 --steps、make24 --all 或 make24 --help";
    how_to_answer():
        "give the cards, then -a and the answer: make24 check 3 3 8 8 -a \"8/(3-8/3)\"",
        "请先写牌，再用 -a 给出答案：make24 check 3 3 8 8 -a \"8/(3-8/3)\"";
    marks_need_a_file():
        "--by, --format and -o are for a file of answers; name it with -i",
        "--by、--format 和 -o 用于批改文件里的答案；请用 -i 指定文件";
    of_pupil(name, text): "{name}: {text}", "{name}：{text}";
    tally(correct, judged): "Correct: {correct} of {judged}", "共批改{judged}题，答对{correct}题";
    more_hints(): "For more, add --reveal 2, 3, 4 or 5.", "想要更多提示，请加上 --reveal 2、3、4或5。";
    solvable(): "solvable", "有解";
    no_solution(): "no solution", "无解";
    in_all(count): "  [{count} in all]", "  [共{count}种]";
    rated(level, score, remark):
        "level {level}, score {score:.1}: {remark}", "难度{level}级，{score:.1}分：{remark}";
    plot_and_list():
        "the plot and the list cannot both be printed", "图和列表不能同时打印，请把其中一个写入文件";
    no_plot(): "the list was not read to its end, so there is no plot", "列表没有被读完，所以没有画图";
    same_again(seed): "For the same puzzles again: --seed {seed}", "想再出同样的题，请加上 --seed {seed}";
    name_a_sheet():
        "name a file for the sheet, as in: make24 worksheet -o sheet.html",
        "请指定练习卷的文件名，如：make24 worksheet -o 练习卷.html";
    wrote_sheet(file):
        "Wrote {file}. Open it in a browser to print it.", "已生成{file}，用浏览器打开即可打印。";
}

/// Why a file cannot be opened.
pub(crate) fn cause(error: &io::Error, lang: Lang) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => say!(lang, "there is no such file", "文件不存在"),
        io::ErrorKind::IsADirectory => say!(lang, "it is a folder", "这是一个文件夹"),
        io::ErrorKind::PermissionDenied => say!(lang, "permission is denied", "没有权限"),
        _ => error.to_string(),
    }
}

/// Whether `word` asks for help, in any language.
pub(crate) fn is_help(word: &str) -> bool {
    ["help", "帮助"].contains(&word)
}

/// Whether `line` asks to leave, in any language.
pub(crate) fn is_quit(line: &str) -> bool {
    ["quit", "q", "exit", "退出"].contains(&line.trim().to_lowercase().as_str())
}
