//! The questions of a sheet, in each layout.

use askama::Template;

use super::fit::{self, mm};
use super::maths;
use crate::core::{Number, Ops, Use};
use crate::text::solving::equation;
use crate::worksheet::{Layout, Question, Request, Sheets, WorksheetError};

/// Of each column, what the question's number and the gaps take.
const MARGIN: usize = 140;
/// Rather than go below this size, a page has fewer columns.
const COMFORTABLE_TYPE: usize = 30;
/// With more steps than this, their boxes stand in two columns.
const MOST_STEPS_STACKED: usize = 3;
/// The heights of a row of cards with its gaps, and of a row of boxes.
const CARDS_HEIGHT: usize = 180;
const STEP_HEIGHT: usize = 100;
/// The most targets on a page, and the fewest rows that share its height.
const MOST_TARGETS: usize = 50;
const FEWEST_ROWS: usize = 10;

/// One arrangement for every page of a document.
pub(super) struct Grid<'a> {
    request: &'a Request<'a>,
    columns: usize,
    rows: usize,
    type_size: usize,
    /// Whether some card is negative, so that a bare row of them could be read as a sum.
    is_signed: bool,
    shows_stars: bool,
}

#[derive(Template)]
#[template(path = "worksheet/questions.html")]
struct QuestionsPage<'a> {
    grid: &'a Grid<'a>,
    questions: &'a [Shown],
}

/// A question, as text.
struct Shown {
    label: String,
    stars: Option<String>,
    cards: Vec<String>,
    target: String,
    room: Room,
}

/// The room for the answer. With `shows_goal`, the target stands beside the cards.
enum Room {
    Line {
        shows_goal: bool,
    },
    Boxes {
        shows_goal: bool,
        steps: usize,
        shows_result: bool,
    },
    /// Lines in place of boxes, which hold only steps on two numbers.
    Working {
        lines: usize,
    },
    Card {
        across: usize,
    },
    Circles {
        html: String,
    },
    /// A line after the target. The cards stand once, above all the questions.
    Target,
}

impl<'a> Grid<'a> {
    pub(super) fn new(sheets: &'a Sheets<'a>) -> Result<Grid<'a>, WorksheetError> {
        let request = &sheets.request;
        let mut columns = if matches!(request.layout, Layout::Drill | Layout::Cards) { 3 } else { 2 };
        let mut rows = match request.layout {
            Layout::Targets => request
                .count
                .div_ceil(request.count.div_ceil(MOST_TARGETS))
                .div_ceil(columns)
                .max(FEWEST_ROWS),
            layout => layout.usual_count() / columns,
        };
        let widest = sheets.questions().map(|hand| width(request, hand)).max().unwrap_or(0);
        let largest = match request.layout {
            Layout::Beginner => 70,
            Layout::Starters | Layout::Standard | Layout::Operators => 54,
            Layout::Drill | Layout::Targets => 44,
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
        let is_signed = sheets.questions().flat_map(|hand| hand.puzzle.cards()).any(Number::is_negative);
        Ok(Grid { request, columns, rows, type_size, is_signed, shows_stars: sheets.shows_stars() })
    }

    /// The body of each page of one sheet. `copy` is its number, if there are several.
    pub(super) fn pages(&self, sheet: &[Question], copy: Option<usize>) -> Vec<String> {
        let questions: Vec<Shown> =
            sheet.iter().zip(1..).map(|(hand, number)| self.question(hand, number, copy)).collect();
        let page = |questions| QuestionsPage { grid: self, questions }.to_string();
        questions.chunks(self.columns * self.rows).map(page).collect()
    }

    fn question(&self, hand: &Question, number: usize, copy: Option<usize>) -> Shown {
        let (request, target) = (self.request, maths::goal(hand.puzzle.targets()));
        let cards: Vec<String> = hand.puzzle.cards().iter().map(Number::pretty).collect();
        let room = match request.layout {
            // At the end of the line, a question's own target could be taken for that of the next.
            Layout::Standard | Layout::Drill => Room::Line { shows_goal: targets_vary(request) },
            Layout::Beginner | Layout::Starters if !suits_boxes(request) => {
                Room::Working { lines: cards.len() - 1 }
            }
            Layout::Beginner | Layout::Starters => Room::Boxes {
                shows_goal: shows_goal(request),
                steps: cards.len() - 1,
                // Where cards may be left over, any step may be the last.
                shows_result: hand.puzzle.rules().use_cards == Use::All
                    && !hand.puzzle.has_choice()
                    && fits_box(&target),
            },
            Layout::Cards => Room::Card { across: cards_across(hand) },
            Layout::Targets => Room::Target,
            Layout::Operators => {
                Room::Circles { html: maths::blanked(&maths::html(&solved(hand)), "<i></i>") }
            }
        };
        let label = match copy {
            // Once it is cut out, a card must still lead to its key.
            Some(copy) if request.layout == Layout::Cards => format!("{copy}-{number}"),
            _ if request.layout == Layout::Targets => String::new(),
            _ => format!("{number}."),
        };
        let rating = hand.rating.as_ref().filter(|_| self.shows_stars);
        let stars = rating.map(|rating| "★".repeat(rating.level.number().into()));
        Shown { label, stars, cards, target, room }
    }
}

fn targets_vary(request: &Request<'_>) -> bool {
    request.goal.is_none()
}

/// Whether the target stands beside the cards, since the last box cannot hold it.
fn shows_goal(request: &Request<'_>) -> bool {
    let fits =
        request.goal.as_ref().is_some_and(|goal| !goal.has_choice() && fits_box(&goal.first().pretty()));
    request.game.rules.use_cards == Use::Any || !fits || !suits_boxes(request)
}

fn suits_boxes(request: &Request<'_>) -> bool {
    request.game.rules.ops.are_among(Ops::BINARY)
}

fn fits_box(number: &str) -> bool {
    number.chars().count() <= 3
}

/// How many numbers stand side by side on a card to cut out.
fn cards_across(hand: &Question) -> usize {
    hand.puzzle.cards().len().div_ceil(2).max(2)
}

fn solved(hand: &Question) -> String {
    hand.solution.as_ref().map(equation).unwrap_or_default()
}

/// The width of a question's widest line, as the style sheet sets it.
fn width(request: &Request<'_>, hand: &Question) -> usize {
    let cards = || hand.puzzle.cards().iter().map(Number::pretty).map(|card| fit::width(&card));
    let target = fit::width(&maths::goal(hand.puzzle.targets())) + 150;
    let framed = cards().map(|card| (card + 40).max(165) + 30).sum::<usize>();
    let with_line = |row: usize| if targets_vary(request) { row + target } else { row.max(3 * target) };
    match request.layout {
        Layout::Standard => with_line(framed),
        Layout::Drill => with_line(cards().map(|card| card + 70).sum()),
        Layout::Beginner | Layout::Starters => framed + if shows_goal(request) { target } else { 0 },
        Layout::Cards => ((cards().max().unwrap_or(0) + 60) * cards_across(hand)).max(target),
        Layout::Targets => framed.max(2 * target),
        Layout::Operators => fit::width(&maths::blanked(&solved(hand), "000")),
    }
}
