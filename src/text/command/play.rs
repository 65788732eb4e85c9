//! The words of the game in a terminal: what the player may type, and what the game says.

use std::time::Duration;

use crate::api::playing::Score;
use crate::core::{Intermediates, Ops, Rules, Use};
use crate::syntax::plain_text;
use crate::text::operators::{extras, listed};
use crate::text::sentences::sentences;
use crate::text::{Lang, say};

sentences! {
    heading(number, target): "Puzzle {number}: make {target}", "第{number}题：算出{target}";
    heading_of(number, all, target):
        "Puzzle {number} of {all}: make {target}", "第{number}题（共{all}题）：算出{target}";
    aside(remark): " ({remark})", "（{remark}）";
    took(time): " That took {time}.", "用时{time}。";
    streak(count): " {count} in a row!", "已连对{count}题！";
    no_more(): "There are no more puzzles.", "题目已经全部出完了。";
    no_hint(cause): "No hint: {cause}.", "没能给出提示：{cause}。";
    nothing_to_undo(): "There is no step to undo.", "还没有可以撤销的步骤。";
    took_back(step): "Took back {step}.", "已撤销 {step}。";
    back_to_start(): "Back to the start.", "已回到开头。";
    one_way(equation): "One way: {equation}", "参考答案：{equation}";
    had_none(): "That one had no solution.", "这道题无解。";
    rightly_none(): "Right, it has no solution!", "答对了！这道题确实无解。";
    has_one(): "It does have a solution. Try again, or type hint.", "这道题是有解的。再想想，或者输入“提示”。";
    dealt_has_one():
        "The cards that were dealt do have a solution. Type hint to see if you are on the way.",
        "原来的牌是有解的。输入“提示”，看看这样算下去行不行。";
    type_a_step(): "Type an expression or a step, or help.", "请输入算式或其中一步；输入“帮助”查看玩法。";
    correct(equation): "Correct: {equation}.", "正确：{equation}。";
    makes_other(value, target): "That makes {value}, not {target}.", "这样算得{value}，不是{target}。";
    try_or_undo(): " Try again, or type undo.", "再试试，或者输入“撤销”。";
    no_step(): "A step joins two numbers.", "每一步要用两个数来算。";
    between_steps(): ", ", "，";
}

/// What the player asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Request {
    Hint,
    Undo,
    Restart,
    Skip,
    NoSolution,
    Help,
    Quit,
    /// To see the cards again.
    Look,
    /// Anything else is an answer or a step.
    Answer,
}

impl Request {
    pub(crate) fn of(typed: &str) -> Request {
        match plain_text(typed).trim().trim_end_matches(['.', '!', '。']).to_lowercase().as_str() {
            "hint" | "h" | "?" | "提示" => Request::Hint,
            "undo" | "u" | "back" | "撤销" | "撤回" | "退回" | "退回一步" | "悔棋" => {
                Request::Undo
            }
            "restart" | "r" | "reset" | "重来" | "重做" => Request::Restart,
            "skip" | "s" | "next" | "pass" | "give up" | "跳过" | "下一题" | "放弃" | "过" => {
                Request::Skip
            }
            "no solution" | "n" | "no" | "none" | "无解" => Request::NoSolution,
            "help" | "帮助" => Request::Help,
            "quit" | "q" | "exit" | "退出" | "结束" => Request::Quit,
            "" => Request::Look,
            _ => Request::Answer,
        }
    }
}

const COMMANDS: &str = "\
Type a whole expression, such as (4+8)*(6-4), or one step at a time: 4+8.
  hint (h)   more each time      undo (u)      take back a step
  skip (s)   see the answer      restart (r)   take back all steps
  quit (q)   end the game        no solution (n) if you think there is none";

const CHINESE_COMMANDS: &str = "\
可以输入完整的算式，如 (4+8)*(6-4)；也可以一步一步算，如 4+8。
  提示（h）每次多提示一点    撤销（u）退回一步    重来（r）回到开头
  跳过（s）看答案            无解（n）认为无解    退出（q）结束游戏";

/// The rules in a line, then what may be typed.
pub(crate) fn instructions(rules: &Rules, lang: Lang) -> String {
    let signs = listed(rules.ops.and(Ops::BASIC), false, lang);
    let tools = if rules.brackets {
        say!(lang, "{signs} and brackets", "{signs} 和括号")
    } else {
        say!(lang, "{signs} and no brackets", "{signs}（不用括号）")
    };
    let mut sentences = vec![match rules.use_cards {
        Use::All => {
            say!(lang, "Use every card once, with {tools}.", "用 {tools}来算，每张牌都要用，且只用一次。")
        }
        Use::Any => say!(
            lang,
            "Use any of the cards, each at most once, with {tools}.",
            "用 {tools}来算，牌可以不用完，每张最多用一次。"
        ),
    }];
    if !rules.ops.are_basic() {
        let extras = extras(rules.ops, false, lang).join("\n  ");
        sentences.push(say!(lang, "You may also use:\n  {extras}", "还可以用：\n  {extras}\n"));
    }
    sentences.push(match rules.intermediates {
        Intermediates::Fractions => say!(lang, "Fractions are allowed.", "中间可以出现分数。"),
        Intermediates::Integers => say!(lang, "No step may give a fraction.", "中间不能出现分数。"),
        Intermediates::NonNegative => say!(lang, "No fractions or negatives.", "中间不能出现分数和负数。"),
        Intermediates::Positive => say!(lang, "No fractions, negatives or 0.", "每一步的得数都要是正整数。"),
    });
    sentences.extend(rules.keep_order.then(|| say!(lang, "Keep the cards in order.", "牌的顺序不能调换。")));
    format!("{}\n{}", sentences.join(lang.pick("\n", "")), lang.pick(COMMANDS, CHINESE_COMMANDS))
}

pub(crate) fn duration(time: Duration, lang: Lang) -> String {
    match (time.as_secs() / 60, time.as_secs() % 60) {
        (0, seconds) => say!(lang, "{} s", "{}秒", seconds.max(1)),
        (minutes, seconds) => say!(lang, "{minutes} min {seconds} s", "{minutes}分{seconds}秒"),
    }
}

pub(crate) fn score(score: &Score, is_timed: bool, lang: Lang) -> String {
    let Score { played, solved, unaided, best_streak, .. } = *score;
    let mut text = say!(lang, "Score: {solved} of {played} solved", "成绩：共{played}题，答对{solved}题");
    if let aided @ 1.. = solved - unaided {
        text += &say!(lang, ", {aided} with a hint", "，其中{aided}题用了提示");
    }
    text += lang.pick(".", "。");
    if best_streak > 1 {
        text += &say!(lang, " Best streak: {best_streak}.", "最多连对{best_streak}题。");
    }
    if is_timed && solved > 0 {
        let mean = duration(score.time.div_f64(solved as f64), lang);
        text += &say!(lang, " Average time: {mean}.", "平均用时{mean}。");
    }
    text
}
