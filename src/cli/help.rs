//! The help, in the user's language.

use std::cell::Cell;

use clap::{Arg, ArgAction, Command, CommandFactory};

use super::Cli;
use crate::text::Lang;

thread_local! {
    /// clap's derived code takes no arguments, so the language reaches it here.
    pub(super) static LANG: Cell<Lang> = const { Cell::new(Lang::En) };
}

/// The one of the two that is in the language of the help.
pub(super) fn tr(english: &'static str, chinese: &'static str) -> &'static str {
    LANG.get().pick(english, chinese)
}

const EXAMPLES: &str = "\
Examples:
  make24 3 3 8 8                 one solution
  make24 A 5 5 5 --steps         one operation a line
  make24 2 4 6 8 --all           every different solution
  make24 25 50 75 100 3 6 -t 952 --rules countdown
  make24 -i hands.csv --json     a file of hands
  make24                         type hands one after another
  make24 check 3 3 8 8 -a \"8/(3-8/3)\"
  make24 deal -n 10 --level 2    ten easy puzzles
  make24 play                    the game
  make24 solve --help            the rules and the other options

Exit codes: 0 solved or right, 1 no solution or wrong, 2 bad input,
3 a limit stopped the search.";

const CHINESE_EXAMPLES: &str = "\
示例：
  make24 3 3 8 8                 求一种解法
  make24 A 5 5 5 --steps         分步列式
  make24 2 4 6 8 --all           列出所有不同的解法
  make24 25 50 75 100 3 6 -t 952 --rules countdown
  make24 -i 题目.csv --json      批量求解
  make24                         逐题输入
  make24 check 3 3 8 8 -a \"8/(3-8/3)\"
  make24 deal -n 10 --level 2    出10道简单的题
  make24 play                    玩游戏
  make24 solve --help            查看规则和其他选项

退出码：0有解或答对，1无解或答错，2输入有误，3搜索因达到上限而中止。";

/// The whole command, with its help in `lang`.
pub(super) fn command(lang: Lang) -> Command {
    LANG.set(lang);
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let general = tr("General", "通用选项");
    let command = Cli::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .arg(help.help(tr("Print help", "显示帮助")).help_heading(general))
        .arg(version.help(tr("Print the version", "显示版本")).help_heading(general))
        .subcommand_help_heading(tr("Commands", "命令"))
        .override_usage(tr("make24 [COMMAND] [CARDS]... [OPTIONS]", "make24 [命令] [牌]... [选项]"))
        .after_help(tr(EXAMPLES, CHINESE_EXAMPLES));
    localise(command).mut_subcommands(|command| localise(with_usage(command)))
}

/// clap would write `[OPTIONS]` in every language.
fn with_usage(command: Command) -> Command {
    let operand = command.get_positionals().next().map_or("", |operand| match operand.get_id().as_str() {
        "shell" => " <SHELL>",
        _ => tr(" [CARDS]...", " [牌]..."),
    });
    let usage = format!("make24 {}{operand} {}", command.get_name(), tr("[OPTIONS]", "[选项]"));
    command.override_usage(usage)
}

/// Replaces the words that clap would add in English, and lets any flag's value start with `-`.
fn localise(command: Command) -> Command {
    let template = tr(
        "{about}\n\nUsage: {usage}\n\n{all-args}{after-help}",
        "{about}\n\n用法：{usage}\n\n{all-args}{after-help}",
    );
    command.help_template(template).args_override_self(true).mut_args(|arg| {
        let usual = if arg.is_positional() { tr("Arguments", "参数") } else { tr("Options", "选项") };
        let arg = if arg.get_help_heading().is_none() { arg.help_heading(usual) } else { arg };
        if !arg.get_action().takes_values() {
            return arg;
        }
        let is_flag = !arg.is_positional();
        arg.allow_hyphen_values(is_flag).hide_possible_values(true).hide_default_value(true)
    })
}
