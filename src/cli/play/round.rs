//! One puzzle of a game: what each line that the player types does to it.

use serde::Serialize;

use crate::cli::check::marked_place;
use crate::core::{Budget, Expr, Position, Step, Use};
use crate::deal::Dealt;
use crate::judge::{AnswerForm, Fault, Reveal, Verdict, check, hint, play_steps};
use crate::syntax::plain_text;
use crate::text::solving::equation;
use crate::text::{Describe, Lang, say};

/// What the player asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Request {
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
    pub(super) fn of(typed: &str) -> Request {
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

/// What has just happened.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Event {
    Puzzle,
    Step,
    Undo,
    Hint,
    Help,
    /// The line changed nothing.
    Refused,
    Solved,
    Skipped,
}

pub(super) type Reply = (Event, String);

pub(super) struct Round {
    pub(super) position: Position,
    pub(super) has_had_help: bool,
    solution: Option<Expr>,
    /// Whether the player knows that the puzzle has a solution, so that saying so is no hint.
    is_known_solvable: bool,
    /// The latest hint for this position.
    revealed: Option<Reveal>,
    lang: Lang,
}

impl Round {
    pub(super) fn new(dealt: Dealt, is_known_solvable: bool, lang: Lang) -> Round {
        let (position, solution) = (Position::new(dealt.puzzle), dealt.solution);
        Round { position, has_had_help: false, solution, is_known_solvable, revealed: None, lang }
    }

    pub(super) fn hint(&mut self, budget: &Budget) -> Reply {
        let is_at_start = self.position.steps().len() == 0;
        let first = if is_at_start && self.is_known_solvable { Reveal::LastStep } else { Reveal::Solvable };
        let reveal = self.revealed.map_or(first, Reveal::next);
        match hint(&self.position, reveal, budget) {
            Ok(hint) => {
                (self.revealed, self.has_had_help) = (Some(reveal), true);
                (Event::Hint, hint.describe(self.lang))
            }
            Err(stopped) => (
                Event::Refused,
                say!(self.lang, "No hint: {}.", "没能给出提示：{}。", stopped.describe(self.lang)),
            ),
        }
    }

    /// Takes back as many as `most` steps.
    pub(super) fn undo(&mut self, most: usize) -> Reply {
        let undone: Vec<Step> = std::iter::from_fn(|| self.position.undo()).take(most).collect();
        let message = match &undone[..] {
            [] => {
                return (
                    Event::Refused,
                    say!(self.lang, "There is no step to undo.", "还没有可以撤销的步骤。"),
                );
            }
            [step] => say!(self.lang, "Took back {}.", "已撤销 {}。", step.pretty()),
            _ => say!(self.lang, "Back to the start.", "已回到开头。"),
        };
        self.revealed = None;
        (Event::Undo, message)
    }

    pub(super) fn skip(&self) -> Reply {
        let message = match &self.solution {
            Some(solution) => say!(self.lang, "One way: {}", "参考答案：{}", equation(solution)),
            None => say!(self.lang, "That one had no solution.", "这道题无解。"),
        };
        (Event::Skipped, message)
    }

    pub(super) fn claim_no_solution(&mut self) -> Reply {
        if self.solution.is_none() {
            return (
                Event::Solved,
                say!(self.lang, "Right, it has no solution!", "答对了！这道题确实无解。"),
            );
        }
        // The claim would otherwise be a free hint.
        self.has_had_help |= !std::mem::replace(&mut self.is_known_solvable, true);
        let message = match self.position.steps().len() {
            0 => say!(
                self.lang,
                "It does have a solution. Try again, or type hint.",
                "这道题是有解的。再想想，或者输入“提示”。"
            ),
            _ => say!(
                self.lang,
                "The cards that were dealt do have a solution. Type hint to see if you are on the way.",
                "原来的牌是有解的。输入“提示”，看看这样算下去行不行。"
            ),
        };
        (Event::Refused, message)
    }

    fn refusal(&self, typed: &str, fault: &Fault) -> Reply {
        if fault.verdict() == Verdict::NoAnswer {
            let message = say!(
                self.lang,
                "Type an expression or a step, or help.",
                "请输入算式或其中一步；输入“帮助”查看玩法。"
            );
            return (Event::Refused, message);
        }
        // A line is most often one step, whose number would not be that of the game.
        let lines = [vec![fault.kind.describe(self.lang)], marked_place(typed, fault)];
        (Event::Refused, lines.concat().join("\n"))
    }

    /// Takes `typed` as an answer to the whole puzzle, or else as steps from the numbers left.
    pub(super) fn answer(&mut self, typed: &str, budget: &Budget) -> Reply {
        let (lang, whole) = (self.lang, check(self.position.puzzle(), typed, budget));
        if whole.form == Some(AnswerForm::NoSolution) {
            return self.claim_no_solution();
        }
        let played = play_steps(&self.position, typed);
        if let Some(solution) = played.as_ref().ok().and_then(Position::solution) {
            return (Event::Solved, say!(lang, "Correct: {}.", "正确：{}。", equation(solution)));
        }
        let uses_all = self.position.puzzle().rules().use_cards == Use::All;
        let next = match (played, &whole.fault) {
            (_, None) => return (Event::Solved, whole.describe(lang)),
            (Ok(next), _) => next,
            // After some steps, an answer with the right cards is a fresh try at the whole puzzle.
            (Err(_), Some(fault)) if uses_all && fault.verdict() > Verdict::MissingCards => {
                return self.refusal(typed, fault);
            }
            (Err(fault), _) => return self.refusal(typed, &fault),
        };
        if let [last] = next.numbers() {
            let (value, target) = (last.value().pretty(), next.puzzle().target().pretty());
            let mut message =
                say!(lang, "That makes {value}, not {target}.", "这样算得{value}，不是{target}。");
            if self.position.steps().len() > 0 {
                message += lang.pick(" Try again, or type undo.", "再试试，或者输入“撤销”。");
            }
            return (Event::Refused, message);
        }
        let steps: Vec<String> = next.steps().skip(self.position.steps().len()).map(Step::pretty).collect();
        if steps.is_empty() {
            return (Event::Refused, say!(lang, "A step joins two numbers.", "每一步要用两个数来算。"));
        }
        (self.position, self.revealed) = (next, None);
        (Event::Step, steps.join(lang.pick(", ", "，")))
    }
}
