//! The attempts in a passage, and which of them is the last.
//!
//! The choice goes by what is written and by the cards. Nothing is worked out here, so no text has two chances.

use smallvec::{SmallVec, smallvec};

use super::spelling::spellings;
use super::step::part_run_ons;
use crate::core::{MAX_CARDS, Number, Ops, Puzzle, Use};
use crate::syntax::answer::{Mark, Passage, Remark, Span, Step};

/// No list of steps that is right has nearly so many.
pub(super) const MOST_STEPS: usize = 4 * MAX_CARDS;

/// How many steps an answer can have: one for each card, and a few more that need no card if the rules have such.
fn most_steps(puzzle: &Puzzle) -> usize {
    let count = puzzle.cards().len();
    if puzzle.rules().ops.are_among(Ops::BINARY) { count } else { (4 * count + 4).min(MOST_STEPS) }
}

/// After more words than this, steps are a new try and not the workings of an expression.
const MOST_WORDS_BEFORE_WORKINGS: usize = 12;

/// Places in [`Writing::steps`], in order.
pub(super) type Places = SmallVec<[usize; 6]>;

pub(super) enum Attempt {
    Steps(Places),
    NoSolution(Span),
}

impl Attempt {
    /// A claim has no steps.
    pub(super) fn places(&self) -> &[usize] {
        if let Attempt::Steps(places) = self { places } else { &[] }
    }
}

/// What a passage says about a puzzle. Each list is in the order of the text.
pub(super) struct Writing<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) passage: Passage,
    pub(super) steps: Vec<Step>,
    /// Arithmetic that joins no numbers.
    pub(super) numbers: Vec<Step>,
    pub(super) claims: Vec<Span>,
    pub(super) retractions: Vec<Span>,
}

/// Whether `numbers` are only those of the puzzle: its target, the game's name, and all of its cards or none.
pub(super) fn name_the_puzzle<'a>(
    numbers: impl Iterator<Item = &'a Number> + Clone,
    puzzle: &Puzzle,
) -> bool {
    let is_named = |card: &Number| numbers.clone().any(|number| number.abs() == card.abs());
    let is_card = |number: &Number| puzzle.cards().iter().any(|card| card.abs() == number.abs());
    let mut others = numbers.clone().filter(|number| {
        puzzle.targets().all(|target| target.abs() != number.abs()) && **number != 24.into()
    });
    others.clone().next().is_none() || others.all(is_card) && puzzle.cards().iter().all(is_named)
}

impl<'a> Writing<'a> {
    pub(super) fn read(text: &str, span: Span, mark: Option<&Mark>, puzzle: &'a Puzzle) -> Writing<'a> {
        let (passage, mut said) = Passage::read(text, span, mark, puzzle.rules());
        for step in said.steps.iter_mut().chain(&mut said.numbers) {
            step.choose_work(puzzle);
        }
        let about_puzzle = |remarks: &[Remark]| {
            let kept = remarks.iter().filter(|remark| name_the_puzzle(remark.numbers.iter(), puzzle));
            kept.map(|remark| remark.span.clone()).collect()
        };
        let (claims, retractions) = (about_puzzle(&said.claims), about_puzzle(&said.retractions));
        Writing {
            puzzle,
            passage,
            steps: part_run_ons(said.steps, puzzle),
            numbers: said.numbers,
            claims,
            retractions,
        }
    }

    pub(super) fn may_skip_cards(&self) -> bool {
        self.puzzle.rules().use_cards == Use::Any
    }

    /// The places of the steps that stand in `span`, wholly or in part.
    pub(super) fn steps_in(&self, span: &Span) -> Span {
        let first = self.steps.partition_point(|step| step.span.end <= span.start);
        first..self.steps.partition_point(|step| step.span.start < span.end).max(first)
    }

    /// Whether a step is put forward, and is not arithmetic that a remark mentions.
    pub(super) fn is_attempt(&self, step: &Step) -> bool {
        !step.stated.is_empty()
            || step.goes_on
            || self.passage.fills_line(&step.span)
            || step.has_every_card(self.puzzle)
            || self.may_skip_cards()
                && step.has_only_cards(self.puzzle)
                && self.passage.ends_sentence(&step.span)
    }

    /// The last attempt in `span`. If it `is_marked`, all of its arithmetic is put forward.
    pub(super) fn last_attempt(&self, span: &Span, is_marked: bool) -> Option<Attempt> {
        let places = self.steps_in(span);
        let attempts = || places.clone().rev().filter(|&at| is_marked || self.is_attempt(&self.steps[at]));
        if let Some(claim) = self.claims.iter().rfind(|claim| span.contains(&claim.start)) {
            let mut later = attempts().take_while(|&at| self.steps[at].span.start >= claim.start);
            if later.all(|at| self.steps[at].is_near_miss(self.puzzle)) {
                return Some(Attempt::NoSolution(claim.clone()));
            }
        }
        let last = attempts().next().or(places.clone().last())?;
        Some(Attempt::Steps(self.ending_with(places.start..last + 1)))
    }

    /// The attempt that ends with the last of the steps at `places`.
    pub(super) fn ending_with(&self, places: Span) -> Places {
        let last = &self.steps[places.end - 1];
        // A bare expression of cards sums up what came before, and must not borrow a card from it.
        if places.len() == 1
            || last.stated.is_empty() && !last.goes_on && last.size() > 2 && last.has_only_cards(self.puzzle)
        {
            return smallvec![places.end - 1];
        }
        // Branches drop out only on the way to the target. Short of it, every step is of interest.
        let is_finished = !last.is_near_miss(self.puzzle) || self.may_skip_cards() && last.size() > 2;
        let drawn = is_finished.then(|| self.drawn_on(places.clone())).flatten();
        // Writers check an exact expression with rounded decimals, so such steps may be only its workings.
        let has_decimals = |drawn: &Places| drawn.iter().any(|&at| self.steps[at].states_decimal());
        if drawn.as_ref().is_none_or(has_decimals)
            && let Some(whole) = self.explained(places.clone())
        {
            return smallvec![whole];
        }
        drawn.unwrap_or_else(|| self.list(places).collect())
    }

    /// The place of the expression that the last steps at `places` only explain, as in
    /// "(4+8)×(6−4) = 24, since 12×2 = 24".
    fn explained(&self, places: Span) -> Option<usize> {
        let is_answer =
            |&at: &usize| !self.steps[at].is_near_miss(self.puzzle) && self.drawn_on(at..at + 1).is_some();
        let at = places.clone().rev().take(most_steps(self.puzzle) + 1).find(is_answer)?;
        let (whole, rest) = (&self.steps[at], &self.steps[at + 1..places.end]);
        let last = rest.last()?;
        let is_part = if last.is_near_miss(self.puzzle) {
            let mut starts = 0..whole.work.nodes.len().min(MOST_STEPS);
            starts.any(|start| whole.items().skip(start).take(last.work.nodes.len()).eq(last.items()))
        } else {
            last.items().last() == whole.items().last()
                && (rest.len() > 1 || !last.has_only_cards(self.puzzle))
        };
        let follows_closely =
            self.passage.word_count(&(whole.span.end..rest[0].span.start)) <= MOST_WORDS_BEFORE_WORKINGS;
        (is_part && follows_closely && rest.iter().all(|step| step.size() < whole.size() && !step.goes_on))
            .then_some(at)
    }

    /// The last steps at `places` that follow one another: from a whole expression or a retraction on.
    pub(super) fn list(&self, places: Span) -> Span {
        let count = self.puzzle.cards().len();
        let first = places.start.max(places.end.saturating_sub(MOST_STEPS));
        let (mut start, mut joins, mut has_fraction) = (first, 0, false);
        for at in first..places.end {
            let step = &self.steps[at];
            let fractions = step.work.nodes.iter().filter(|node| has_fraction && node.is_denominator).count();
            let size = step.size() - fractions;
            let since = self.steps[at.saturating_sub(1)].span.end..step.span.end;
            let next = self.retractions.partition_point(|retraction| retraction.end < since.start);
            let is_retried = self.retractions.get(next).is_some_and(|retraction| retraction.end < since.end);
            let is_over = joins + 1 >= count && (at == start + 1 || step.has_only_cards(self.puzzle));
            if !step.goes_on && (size >= count || is_retried || is_over) {
                (start, joins, has_fraction) = (at, 0, false);
            }
            joins += size.saturating_sub(1);
            has_fraction |= size < count && step.result().is_none_or(|result| !result.is_integer());
        }
        start..places.end
    }

    /// The last of the steps at `places` with those that it draws on, if their written results and the cards
    /// account for all of their numbers. The latest steps that do so are taken.
    pub(super) fn drawn_on(&self, places: Span) -> Option<Places> {
        let work = ((1 << 12) + 256 * places.len()).min(1 << 20);
        self.drawn_within(places, work)
    }

    /// As [`Writing::drawn_on`], for one of many steps of a text, which can each have only a short search.
    pub(super) fn plainly_drawn_on(&self, places: Span) -> Option<Places> {
        self.drawn_within(places.start.max(places.end.saturating_sub(MOST_STEPS))..places.end, 1 << 9)
    }

    fn drawn_within(&self, places: Span, work: usize) -> Option<Places> {
        let last = places.end - 1;
        let mut makers: SmallVec<_> =
            (places.start..last).filter_map(|at| Some((self.steps[at].result()?, at))).collect();
        makers.sort_unstable();
        let cards = self.puzzle.cards().iter().collect();
        let mut search = Sources { writing: self, makers, cards, taken: smallvec![last], work };
        search.account(&mut smallvec![(last, 0)]).then(|| {
            search.taken.sort_unstable();
            search.taken
        })
    }
}

/// Steps whose numbers still need sources, each with the node to go on from.
type Open = SmallVec<[(usize, usize); 8]>;

/// A search for where each number of some steps comes from.
struct Sources<'a> {
    writing: &'a Writing<'a>,
    /// Each written result with its step, sorted.
    makers: SmallVec<[(&'a Number, usize); 8]>,
    /// The cards not yet drawn on.
    cards: SmallVec<[&'a Number; 8]>,
    taken: Places,
    /// How much longer it may go on, which keeps it linear in the text.
    work: usize,
}

impl Sources<'_> {
    /// Whether there are sources for the numbers of each `open` step.
    fn account(&mut self, open: &mut Open) -> bool {
        let Some((step, from)) = open.pop() else {
            return self.cards.is_empty() || self.writing.may_skip_cards();
        };
        let nodes = &self.writing.steps[step].work.nodes;
        let is_found = match (from..nodes.len()).find(|&at| nodes[at].number().is_some()) {
            None => self.account(open),
            Some(at) => spellings(nodes, at).iter().any(|spelling| {
                open.push((step, spelling.last + 1));
                let is_found = if spelling.numeral.is_some() {
                    self.find_cards(&spelling.numbers(), open)
                } else {
                    self.find_step(&spelling.value, step, open)
                        || self.find_cards(std::slice::from_ref(&spelling.value), open)
                };
                open.pop();
                is_found
            }),
        };
        open.push((step, from));
        is_found
    }

    fn afford(&mut self) -> bool {
        self.work = self.work.saturating_sub(1);
        self.work > 0
    }

    fn find_step(&mut self, number: &Number, before: usize, open: &mut Open) -> bool {
        for index in (0..self.makers.partition_point(|&made| made < (number, before))).rev() {
            let (made, maker) = self.makers[index];
            if made != number || self.taken.len() >= most_steps(self.writing.puzzle) || !self.afford() {
                return false;
            }
            if self.taken.contains(&maker) {
                continue;
            }
            self.taken.push(maker);
            open.push((maker, 0));
            let is_found = self.account(open);
            open.pop();
            if is_found {
                return true;
            }
            self.taken.pop();
        }
        false
    }

    fn find_cards(&mut self, numbers: &[Number], open: &mut Open) -> bool {
        let [number, rest @ ..] = numbers else { return self.account(open) };
        let Some(at) = self.cards.iter().position(|&card| card == number) else { return false };
        let card = self.cards.swap_remove(at);
        let is_found = self.afford() && self.find_cards(rest, open);
        self.cards.push(card);
        is_found
    }
}
