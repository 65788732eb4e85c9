//! A view as an SVG. It paints its own white paper, so a dark page does not hide it, and
//! whatever colour says is also said by weight or a mark, so it prints in black and white.

pub(super) mod outline;
pub(super) mod table;

use unicode_width::UnicodeWidthChar;

use super::output::Output;
use super::view::Caption;
use super::words;
use crate::core::Stopped;
use crate::text::escape_markup;

pub(super) const INK: &str = "#1f2328";
pub(super) const MUTED: &str = "#57606a";
pub(super) const FAINT: &str = "#afb8c1";
pub(super) const GREEN: &str = "#116329";
pub(super) const PALE_GREEN: &str = "#dafbe1";
pub(super) const RUST: &str = "#a04100";
const FONTS: &str = "Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";
const MARGIN: usize = 24;
const LINE: usize = 20;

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

    fn element(self, x: usize, baseline: usize, anchor: &str, text: &str) -> String {
        let Pen { size, colour, bold } = self;
        let (weight, text) = (if bold { " font-weight=\"bold\"" } else { "" }, escape_markup(text));
        // An ordinary space is so narrow that the cards 3 8 would read as 38.
        let wide = |(place, c): (usize, char)| {
            let between_digits = c == ' '
                && text[..place].ends_with(|c: char| c.is_ascii_digit())
                && text[place + 1..].starts_with(|c: char| c.is_ascii_digit() || c == '−')
                && !text[place + 1..].starts_with("− ");
            if between_digits { '\u{2002}' } else { c }
        };
        let text: String = text.char_indices().map(wide).collect();
        format!(
            "<text x=\"{x}\" y=\"{baseline}\" font-size=\"{size}\" fill=\"{colour}\"{weight}{anchor}>{text}</text>"
        )
    }

    fn left(self, x: usize, baseline: usize, text: &str) -> String {
        self.element(x, baseline, "", text)
    }

    fn centred(self, x: usize, baseline: usize, text: &str) -> String {
        self.element(x, baseline, " text-anchor=\"middle\"", text)
    }

    fn right(self, x: usize, baseline: usize, text: &str) -> String {
        self.element(x, baseline, " text-anchor=\"end\"", text)
    }
}

fn rect([x, y, width, height]: [usize; 4], fill: &str, stroke: &str, weight: usize) -> String {
    format!(
        "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"6\" fill=\"{fill}\" \
         stroke=\"{stroke}\" stroke-width=\"{weight}\"/>"
    )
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

    let lang = caption.lang.pick("en", "zh-Hans");
    out.line(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" xml:lang=\"{lang}\" role=\"img\" font-family=\"{FONTS}\">"
    ))?;
    out.line(format!("<title>{}</title>", escape_markup(&caption.title)))?;
    out.line(format!(
        "<desc>{} {}</desc>",
        escape_markup(&caption.summary.join(" ")),
        escape_markup(&verdict)
    ))?;
    out.line(rect([0, 0, width, height], "#ffffff", "none", 0))?;
    for (number, (pen, line)) in lines.into_iter().enumerate() {
        out.line(pen.left(MARGIN, MARGIN + 14 + number * LINE + if number > 0 { 6 } else { 0 }, line))?;
    }
    out.line(format!("<g transform=\"translate({MARGIN} {top})\">"))?;
    body(out)?;
    out.line("</g>\n</svg>")
}
