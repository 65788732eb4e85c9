//! What an environment says to a model.

use std::fmt::Write;

use super::lines::{put_left, put_number, put_step};
use super::{task, where_to_answer};
use crate::core::{Number, Step};
use crate::text::{Describe, Lang, either, say};
use crate::training::{Episode, Mode, Outcome};

/// How to play by calling tools.
pub fn tool_instructions(lang: Lang) -> String {
    say!(
        lang,
        "Call combine to join two of the numbers left, and undo to take a move back. You win when a move finishes the puzzle, or when you call submit with a right answer.",
        "调用 combine 把剩下的两个数算成一个，调用 undo 撤销一步。一步步算到目标数，或者调用 submit 提交正确的答案，就算成功。"
    )
}

/// The puzzle of `episode` and its rules, and how to play unless that is by tools.
pub fn opening(episode: &Episode, may_be_unsolvable: bool, has_tools: bool, lang: Lang) -> String {
    let (puzzle, turns) = (episode.position().puzzle(), episode.max_turns as u64);
    let cards: Vec<String> = puzzle.cards().iter().map(Number::to_string).collect();
    let targets: Vec<String> = puzzle.targets().map(Number::to_string).collect();
    let task = task(puzzle.rules(), lang)
        .replace("{nums}", &format!("[{}]", cards.join(", ")))
        .replace("{target}", &either(&targets, lang));
    let how = match episode.mode {
        _ if has_tools => tool_instructions(lang),
        Mode::Moves => say!(
            lang,
            "Make one move a turn: join two of the numbers left, as in a + b, or write undo to take a move back. Put the move between <answer> and </answer>.",
            "每回合走一步：把剩下的两个数算成一个，如 a + b；或者写“撤销”退回一步。把这一步写在 <answer> 和 </answer> 之间。"
        ),
        Mode::Answers => where_to_answer(lang),
    };
    let mut sentences = vec![task, how];
    if may_be_unsolvable {
        sentences.push(say!(
            lang,
            "If there is no such expression, answer with the words no solution, which ends the game.",
            "如果没有这样的算式，就回答“无解”，游戏随即结束。"
        ));
    }
    sentences.push(say!(lang, "You have {}.", "你有{}。", lang.counted(turns, ["turn", "turns"], "个回合")));
    sentences.join(lang.space())
}

fn put_steps<'a>(text: &mut String, steps: impl Iterator<Item = &'a Step>, lang: Lang) {
    for (place, step) in steps.enumerate() {
        if place > 0 {
            text.push_str(lang.pick(", ", "，"));
        }
        put_step(text, step, " ");
    }
}

/// What came of the latest turn of `episode`.
pub fn observation(episode: &Episode, outcome: &Outcome, lang: Lang) -> String {
    let (position, mut text) = (episode.position(), String::with_capacity(96));
    match outcome {
        Outcome::TooLate => return say!(lang, "The game is over.", "游戏已经结束。"),
        Outcome::Played(count) => {
            put_steps(&mut text, position.steps().skip(position.steps().len() - count), lang)
        }
        Outcome::Undid(steps) if steps.is_empty() => {
            text.push_str(lang.pick("There is no move to undo.", "还没有可以撤销的步骤。"));
        }
        Outcome::Undid(steps) => {
            text.push_str(lang.pick("Took back ", "已撤销 "));
            put_steps(&mut text, steps.iter(), lang);
        }
        Outcome::Judged(_) if episode.is_terminated() && !episode.is_won() => {
            text.push_str(lang.pick("That is not so. The game is over.", "不对，游戏结束。"));
        }
        Outcome::Judged(judgement) => text.push_str(&judgement.describe(lang)),
        Outcome::Illegal(fault) => text.push_str(&fault.kind.describe(lang)),
        Outcome::SeveralMoves => text.push_str(lang.pick("Make one move a turn.", "每回合只能走一步。")),
    }
    if episode.is_terminated() {
        if let (Outcome::Played(_), Some(solution)) = (outcome, position.solution()) {
            _ = write!(text, "\n{}{solution} = ", lang.pick("Correct: ", "正确："));
            put_number(&mut text, solution.value());
        }
        return text;
    }
    if episode.mode == Mode::Moves {
        put_left(&mut text, episode.left(), lang);
        if let (Outcome::Played(_), [_]) = (outcome, position.numbers()) {
            text.push_str(lang.pick("\nThat is not the target.", "\n这不是目标数。"));
        }
    }
    if episode.is_truncated() {
        text.push_str(lang.pick("\nNo turns are left.", "\n回合已经用完。"));
    } else if episode.mode == Mode::Answers {
        text.push_str(lang.pick("\nTry again.", "\n请再试一次。"));
    }
    text
}
