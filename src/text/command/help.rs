//! The help, apart from that of each option, which is in its definition.

use crate::api::options::commands::{Command, Section};
use crate::text::Lang;
use crate::text::sentences::sentences;

sentences! {
    about_make24():
        "Solve the 24 game exactly, with any cards, target and rules", "精确求解24点：牌、目标数和规则都可以自定";
    usage(): "Usage: ", "用法：";
    command_placeholder(): "COMMAND", "命令";
    cards_placeholder(): "CARDS", "牌";
    options_placeholder(): "OPTIONS", "选项";
    about_cards():
        "Such as 3 3 8 8, A 5 5 5, 10JQK or 2 5 6 6 = 17", "牌，如 3 3 8 8、A 5 5 5、10JQK 或 2 5 6 6 = 17";
    about_shell(): "bash, zsh, fish, powershell or elvish", "bash、zsh、fish、powershell 或 elvish";
    about_help(): "Print help", "显示帮助";
    about_version(): "Print the version", "显示版本";
}

pub(crate) fn about(command: Command, lang: Lang) -> &'static str {
    match command {
        Command::Solve => lang.pick(
            "Find the solution that is easiest to follow (the default)",
            "求出最容易看懂的解法（默认命令）",
        ),
        Command::Explain => lang.pick("Show a textbook method at work", "演示经典算法的求解过程"),
        Command::Targets => lang.pick("What a hand can and cannot make", "一组牌能算出哪些数"),
        Command::Census => lang.pick("Solve every hand of a deck", "统计一副牌的所有牌组"),
        Command::Check => lang.pick("Judge an answer", "批改答案"),
        Command::Hint => lang.pick("Help without spoiling", "给一点提示，不直接说答案"),
        Command::Rate => lang.pick("Say how hard a puzzle is for a person", "评估题目的难度"),
        Command::Deal => lang.pick("Make puzzles", "出题"),
        Command::Play => lang.pick("Play the game in a terminal", "在终端里玩24点"),
        Command::Worksheet => lang.pick("Make a printable sheet with its key", "生成可打印的练习卷，附答案"),
        Command::Completions => lang.pick("Print a completion script for a shell", "输出命令行自动补全脚本"),
    }
}

pub(crate) fn heading(section: Section, lang: Lang) -> &'static str {
    match section {
        Section::Arguments => lang.pick("Arguments", "参数"),
        Section::Options => lang.pick("Options", "选项"),
        Section::Rules => lang.pick("Rules", "规则"),
        Section::Files => lang.pick("Files", "文件"),
        Section::Puzzles => lang.pick("Puzzles", "选题"),
        Section::Output => lang.pick("Output", "输出"),
        Section::General => lang.pick("General", "通用选项"),
        Section::Commands => lang.pick("Commands", "命令"),
    }
}

pub(crate) fn examples(lang: Lang) -> &'static str {
    lang.pick(EXAMPLES, CHINESE_EXAMPLES)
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
