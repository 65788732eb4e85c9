//! The rules, the instructions and the score of a game.

use std::time::Duration;

use serde::Serialize;

use crate::core::{Intermediates, Op, Rules, Use};
use crate::text::{Lang, say};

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
pub(super) fn instructions(rules: &Rules, lang: Lang) -> String {
    let signs = rules.ops.iter().map(Op::symbol).collect::<Vec<_>>().join(" ");
    let mut sentences = vec![match rules.use_cards {
        Use::All => say!(
            lang,
            "Use every card once, with {signs} and brackets.",
            "用 {signs} 和括号来算，每张牌都要用，且只用一次。"
        ),
        Use::Any => say!(
            lang,
            "Use any of the cards, each at most once, with {signs} and brackets.",
            "用 {signs} 和括号来算，牌可以不用完，每张最多用一次。"
        ),
    }];
    sentences.push(match rules.intermediates {
        Intermediates::Fractions => say!(lang, "Fractions are allowed.", "中间可以出现分数。"),
        Intermediates::Integers => say!(lang, "No step may give a fraction.", "中间不能出现分数。"),
        Intermediates::NonNegative => say!(lang, "No fractions or negatives.", "中间不能出现分数和负数。"),
        Intermediates::Positive => say!(lang, "No fractions, negatives or 0.", "每一步的得数都要是正整数。"),
    });
    sentences.extend(rules.keep_order.then(|| say!(lang, "Keep the cards in order.", "牌的顺序不能调换。")));
    format!("{}\n{}", sentences.join(lang.pick("\n", "")), lang.pick(COMMANDS, CHINESE_COMMANDS))
}

pub(super) fn duration(time: Duration, lang: Lang) -> String {
    match (time.as_secs() / 60, time.as_secs() % 60) {
        (0, seconds) => say!(lang, "{} s", "{}秒", seconds.max(1)),
        (minutes, seconds) => say!(lang, "{minutes} min {seconds} s", "{minutes}分{seconds}秒"),
    }
}

/// The puzzles that are over. One that is left unfinished does not count.
#[derive(Default, Serialize)]
pub(super) struct Score {
    pub(super) played: u64,
    solved: u64,
    /// Solved with no hint.
    unaided: u64,
    best_streak: u64,
    #[serde(skip)]
    pub(super) streak: u64,
    /// Spent on those that were solved.
    #[serde(skip)]
    time: Duration,
}

impl Score {
    pub(super) fn add_solved(&mut self, is_unaided: bool, time: Duration) {
        self.played += 1;
        self.solved += 1;
        self.unaided += u64::from(is_unaided);
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        self.time += time;
    }

    pub(super) fn add_skipped(&mut self) {
        self.played += 1;
        self.streak = 0;
    }

    pub(super) fn describe(&self, is_timed: bool, lang: Lang) -> String {
        let Score { played, solved, unaided, best_streak, .. } = *self;
        let mut text = say!(lang, "Score: {solved} of {played} solved", "成绩：共{played}题，答对{solved}题");
        if let aided @ 1.. = solved - unaided {
            text += &say!(lang, ", {aided} with a hint", "，其中{aided}题用了提示");
        }
        text += lang.pick(".", "。");
        if best_streak > 1 {
            text += &say!(lang, " Best streak: {best_streak}.", "最多连对{best_streak}题。");
        }
        if is_timed && solved > 0 {
            let mean = duration(self.time.div_f64(solved as f64), lang);
            text += &say!(lang, " Average time: {mean}.", "平均用时{mean}。");
        }
        text
    }
}
