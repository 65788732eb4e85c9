//! A view as an SVG. It paints its own white paper, so a dark page does not hide it, and
//! whatever colour says is also said by weight or a mark, so it prints in black and white.

pub(super) mod outline;
pub(super) mod table;

use askama::Template;
use unicode_width::UnicodeWidthChar;

use super::output::Output;
use super::view::Caption;
use super::words;
use crate::core::Stopped;
use crate::text::Lang;

pub(super) const INK: &str = "#1f2328";
pub(super) const MUTED: &str = "#57606a";
pub(super) const FAINT: &str = "#afb8c1";
pub(super) const GREEN: &str = "#116329";
pub(super) const PALE_GREEN: &str = "#dafbe1";
pub(super) const RUST: &str = "#a04100";
const MARGIN: usize = 24;
const LINE: usize = 20;

/// A place, or a size.
type Point = [usize; 2];

#[derive(Template)]
#[template(path = "explain.svg")]
enum Element<'a> {
    Start { size: Point, lang: Lang, title: &'a str, summary: String },
    Body { left: usize, top: usize },
    End,
    Text { pen: Pen, x: usize, baseline: usize, anchor: Option<&'a str>, text: String },
    Rect { area: [usize; 4], fill: &'a str, stroke: &'a str, weight: usize },
    Rule { y: usize, width: usize },
    Edge { from: Point, fork: usize, to: Point, colour: &'a str, weight: usize },
    ArrowUp { from: Point, to: Point },
}

#[derive(Clone, Copy)]
struct Pen {
    size: usize,
    colour: &'static str,
    bold: bool,
}

const TITLE: Pen = Pen { size: 20, colour: INK, bold: true };
const BODY: Pen = Pen { size: 13, colour: INK, bold: false };
const NUMBER: Pen = Pen { size: 14, colour: INK, bold: false };
const NOTE: Pen = Pen { size: 12, colour: MUTED, bold: false };

impl Pen {
    fn colour(self, colour: &'static str) -> Pen {
        Pen { colour, ..self }
    }

    fn bold(self) -> Pen {
        Pen { bold: true, ..self }
    }

    /// The reader's fonts are unknown, so this errs on the wide side.
    fn width(self, text: &str) -> usize {
        let hundredths = text.chars().map(|c| match c {
            ' ' => 42,
            ',' | '.' | ':' | '/' | '(' | ')' | 'i' | 'l' => 34,
            '0'..='9' => 62,
            'a'..='z' => 56,
            _ if c == '…' || c == '→' || c.width() == Some(2) => 100,
            _ => 74,
        });
        (hundredths.sum::<usize>() * self.size * if self.bold { 108 } else { 100 }).div_ceil(10_000)
    }

    fn element(
        self,
        x: usize,
        baseline: usize,
        anchor: Option<&'static str>,
        text: &str,
    ) -> Element<'static> {
        // An ordinary space is so narrow that the cards 3 8 would read as 38.
        let wide = |(place, c): (usize, char)| {
            let between_digits = c == ' '
                && text[..place].ends_with(|c: char| c.is_ascii_digit())
                && text[place + 1..].starts_with(|c: char| c.is_ascii_digit() || c == '−')
                && !text[place + 1..].starts_with("− ");
            if between_digits { '\u{2002}' } else { c }
        };
        Element::Text { pen: self, x, baseline, anchor, text: text.char_indices().map(wide).collect() }
    }

    fn left(self, x: usize, baseline: usize, text: &str) -> Element<'static> {
        self.element(x, baseline, None, text)
    }

    fn centred(self, x: usize, baseline: usize, text: &str) -> Element<'static> {
        self.element(x, baseline, Some("middle"), text)
    }

    fn right(self, x: usize, baseline: usize, text: &str) -> Element<'static> {
        self.element(x, baseline, Some("end"), text)
    }
}

fn rect<'a>(area: [usize; 4], fill: &'a str, stroke: &'a str, weight: usize) -> Element<'a> {
    Element::Rect { area, fill, stroke, weight }
}

/// Writes the document, with the caption above a body of this size whose corner is the origin.
fn page(
    caption: &Caption,
    [body_width, body_height]: [usize; 2],
    out: &mut Output<'_>,
    body: impl FnOnce(&mut Output<'_>) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    let verdict = words::shorten(&caption.verdict);
    let mut lines = vec![(TITLE, &caption.title)];
    lines.extend(caption.intro.iter().map(|line| (BODY.colour(MUTED), line)));
    lines.extend(caption.summary.iter().map(|line| (BODY, line)));
    lines.push((BODY.bold(), &verdict));
    let width = lines.iter().map(|(pen, line)| pen.width(line)).fold(body_width, usize::max) + 2 * MARGIN;
    let top = 2 * MARGIN + lines.len() * LINE;
    let height = top + body_height + MARGIN;

    let summary = format!("{} {verdict}", caption.summary.join(" "));
    out.draw(Element::Start { size: [width, height], lang: caption.lang, title: &caption.title, summary })?;
    out.draw(rect([0, 0, width, height], "#ffffff", "none", 0))?;
    for (number, (pen, line)) in lines.into_iter().enumerate() {
        out.draw(pen.left(MARGIN, MARGIN + 14 + number * LINE + if number > 0 { 6 } else { 0 }, line))?;
    }
    out.draw(Element::Body { left: MARGIN, top })?;
    body(out)?;
    out.draw(Element::End)
}
