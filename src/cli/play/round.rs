//! One puzzle of a game: what each line that the player types does to it.

use crate::api::playing::Event;
use crate::cli::check::marked_place;
use crate::core::{Budget, Expr, Ops, Position, Step, Use};
use crate::deal::Dealt;
use crate::judge::{AnswerForm, Fault, Reveal, Verdict, check, hint, play_steps};
use crate::text::command::play as words;
use crate::text::operators::goal;
use crate::text::solving::equation;
use crate::text::{Describe, Lang};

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
            Err(stopped) => (Event::Refused, words::no_hint(stopped.describe(self.lang), self.lang)),
        }
    }

    /// Takes back as many as `most` steps.
    pub(super) fn undo(&mut self, most: usize) -> Reply {
        let undone: Vec<Step> = std::iter::from_fn(|| self.position.undo()).take(most).collect();
        let message = match &undone[..] {
            [] => return (Event::Refused, words::nothing_to_undo(self.lang)),
            [step] => words::took_back(step.pretty(), self.lang),
            _ => words::back_to_start(self.lang),
        };
        self.revealed = None;
        (Event::Undo, message)
    }

    pub(super) fn skip(&self) -> Reply {
        let message = match &self.solution {
            Some(solution) => words::one_way(equation(solution), self.lang),
            None => words::had_none(self.lang),
        };
        (Event::Skipped, message)
    }

    pub(super) fn claim_no_solution(&mut self) -> Reply {
        if self.solution.is_none() {
            return (Event::Solved, words::rightly_none(self.lang));
        }
        // The claim would otherwise be a free hint.
        self.has_had_help |= !std::mem::replace(&mut self.is_known_solvable, true);
        let message = match self.position.steps().len() {
            0 => words::has_one(self.lang),
            _ => words::dealt_has_one(self.lang),
        };
        (Event::Refused, message)
    }

    fn refusal(&self, typed: &str, fault: &Fault) -> Reply {
        if fault.verdict() == Verdict::NoAnswer {
            return (Event::Refused, words::type_a_step(self.lang));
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
            return (Event::Solved, words::correct(equation(solution), lang));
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
        // A root or a factorial may still turn the last number into the target.
        if let [last] = next.numbers()
            && !next.puzzle().rules().ops.meet(Ops::UNARY)
        {
            let (value, target) = (last.value().pretty(), goal(&next.puzzle().choice(), lang));
            let mut message = words::makes_other(value, target, lang);
            if self.position.steps().len() > 0 {
                message += &words::try_or_undo(lang);
            }
            return (Event::Refused, message);
        }
        let steps: Vec<String> = next.steps().skip(self.position.steps().len()).map(Step::pretty).collect();
        if steps.is_empty() {
            return (Event::Refused, words::no_step(lang));
        }
        (self.position, self.revealed) = (next, None);
        (Event::Step, steps.join(&words::between_steps(lang)))
    }
}
