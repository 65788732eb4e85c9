//! The questions of a sheet, in each layout.

use super::error::WorksheetError;
use super::fit::{self, mm};
use super::options::Layout;
use super::request::Request;
use crate::core::{Expr, Number, Op, Use};
use crate::deal::Dealt;

/// Of each column, what the question's number and the gaps take.
const MARGIN: usize = 140;
/// Rather than go below this size, a page has fewer columns.
const COMFORTABLE_TYPE: usize = 30;
/// With more steps than this, their boxes stand in two columns.
const MOST_STEPS_STACKED: usize = 3;
/// The heights of a row of cards with its gaps, and of a row of boxes.
const CARDS_HEIGHT: usize = 180;
const STEP_HEIGHT: usize = 100;

/// One arrangement for every page of a document.
pub(super) struct Grid<'a> {
    request: &'a Request<'a>,
    columns: usize,
    rows: usize,
    type_size: usize,
}

impl<'a> Grid<'a> {
    pub(super) fn new(request: &'a Request<'a>, sheets: &[Vec<Dealt>]) -> Result<Grid<'a>, WorksheetError> {
        let (mut columns, mut rows) = fit::usual_grid(request.layout);
        let widest = sheets.iter().flatten().map(|hand| width(request, hand)).max().unwrap_or(0);
        let largest = match request.layout {
            Layout::Beginner => 70,
            Layout::Starters | Layout::Standard | Layout::Operators => 54,
            Layout::Drill => 44,
            Layout::Cards => 115,
        };
        let size_in = |columns| fit::type_size(widest, fit::WIDTH / columns - MARGIN, largest);
        while columns > 1 && size_in(columns) < COMFORTABLE_TYPE {
            columns -= 1;
        }
        let type_size = size_in(columns);
        if type_size < fit::SMALLEST_TYPE {
            return Err(WorksheetError::NumbersTooLong);
        }
        if matches!(request.layout, Layout::Beginner | Layout::Starters) {
            let steps = request.game.size.end() - 1;
            let lines =
                if steps > MOST_STEPS_STACKED { steps.div_ceil(2).max(MOST_STEPS_STACKED) } else { steps };
            // A starter's cards are smaller, which leaves room for two lines.
            if request.layout == Layout::Beginner || lines > 2 {
                rows = rows.min(fit::HEIGHT / (CARDS_HEIGHT + lines * STEP_HEIGHT));
            }
        }
        Ok(Grid { request, columns, rows, type_size })
    }

    /// The body of each page of one sheet. `copy` is its number, if there are several.
    pub(super) fn pages(&self, sheet: &[Dealt], copy: Option<usize>) -> Vec<String> {
        let Grid { columns, rows, .. } = *self;
        let style = format!("--columns:{columns};--rows:{rows};--type:{}", mm(self.type_size));
        let questions: Vec<String> =
            sheet.iter().zip(1..).map(|(hand, number)| self.question(hand, number, copy)).collect();
        let page = |questions: &[String]| format!("<ol style=\"{style}\">\n{}</ol>", questions.concat());
        questions.chunks(columns * rows).map(page).collect()
    }

    fn question(&self, hand: &Dealt, number: usize, copy: Option<usize>) -> String {
        let (request, target) = (self.request, hand.puzzle.target().pretty());
        let cards: Vec<String> =
            hand.puzzle.cards().iter().map(|card| format!("<b>{}</b>", card.pretty())).collect();
        let (across, cards) = (cards_across(hand), cards.join(" "));
        let goal = format!("<span class=\"goal\">→ {target}</span>");
        let body = match request.layout {
            // At the end of the line, a question's own target could be taken for that of the next.
            Layout::Standard | Layout::Drill if targets_vary(request) => {
                format!("<p class=\"hand\">{cards}{goal}</p><p class=\"answer\"><u></u></p>")
            }
            Layout::Standard | Layout::Drill => {
                format!("<p class=\"hand\">{cards}</p><p class=\"answer\"><u></u>= {target}</p>")
            }
            Layout::Beginner | Layout::Starters => {
                let goal = if shows_goal(request) { &goal } else { "" };
                format!("<p class=\"hand\">{cards}{goal}</p>{}", step_boxes(hand, &target))
            }
            Layout::Cards => format!("<p class=\"hand\" style=\"--across:{across}\">{cards}</p>{goal}"),
            Layout::Operators => {
                format!("<p class=\"blanks\">{} = {target}</p>", blanked(hand, "<i></i>"))
            }
        };
        let label = match copy {
            // Once it is cut out, a card must still lead to its key.
            Some(copy) if request.layout == Layout::Cards => format!("{copy}-{number}"),
            _ => format!("{number}."),
        };
        // A missing level would give away a hand with no solution.
        let level = hand.rating.as_ref().filter(|_| request.options.deal.rate && request.unsolvable == 0);
        let stars =
            level.map(|rating| format!("<small>{}</small>", "★".repeat(rating.level.number().into())));
        format!(
            "<li><span class=\"number\">{label}{}</span><div>{body}</div></li>\n",
            stars.unwrap_or_default()
        )
    }
}

fn targets_vary(request: &Request<'_>) -> bool {
    request.game.targets.count() > 1
}

/// Whether the target stands beside the cards, since the last box cannot hold it.
fn shows_goal(request: &Request<'_>) -> bool {
    let game = &request.game;
    game.rules.use_cards == Use::Any || targets_vary(request) || !fits_box(&game.targets.first().pretty())
}

fn fits_box(number: &str) -> bool {
    number.chars().count() <= 3
}

/// How many numbers stand side by side on a card to cut out.
fn cards_across(hand: &Dealt) -> usize {
    hand.puzzle.cards().len().div_ceil(2).max(2)
}

fn step_boxes(hand: &Dealt, target: &str) -> String {
    let steps = hand.puzzle.cards().len() - 1;
    let step = |result: &str| format!("<p><u></u><i></i><u></u>=<u>{result}</u></p>");
    // Where cards may be left over, any step may be the last.
    let last = if hand.puzzle.rules().use_cards == Use::All && fits_box(target) { target } else { "" };
    let class = if steps > MOST_STEPS_STACKED { "steps many" } else { "steps" };
    format!("<div class=\"{class}\">{}{}</div>", step("").repeat(steps - 1), step(last))
}

/// The solution with `blank` for each operator. Only an operator has a space on both sides.
fn blanked(hand: &Dealt, blank: &str) -> String {
    let solution = hand.solution.as_ref().map(Expr::pretty).unwrap_or_default();
    Op::BASIC.iter().fold(solution, |text, op| text.replace(&format!(" {} ", op.symbol()), blank))
}

/// The width of a question's widest line, as the style sheet sets it.
fn width(request: &Request<'_>, hand: &Dealt) -> usize {
    let cards = || hand.puzzle.cards().iter().map(Number::pretty).map(|card| fit::width(&card));
    let target = fit::width(&hand.puzzle.target().pretty()) + 150;
    let framed = cards().map(|card| (card + 40).max(165) + 30).sum::<usize>();
    let with_line = |row: usize| if targets_vary(request) { row + target } else { row.max(3 * target) };
    match request.layout {
        Layout::Standard => with_line(framed),
        Layout::Drill => with_line(cards().map(|card| card + 70).sum()),
        Layout::Beginner | Layout::Starters => framed + if shows_goal(request) { target } else { 0 },
        Layout::Cards => ((cards().max().unwrap_or(0) + 60) * cards_across(hand)).max(target),
        Layout::Operators => fit::width(&blanked(hand, "000")) + target,
    }
}
