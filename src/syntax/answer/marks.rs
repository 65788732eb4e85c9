//! Finds the part of a long text that is marked as its answer.

use memchr::{memchr2_iter, memchr3_iter, memrchr_iter};

use super::Span;
use super::words::starts_with;
use crate::syntax::lookalike::colour_code;

/// How an answer is marked off from the text round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Marking {
    /// It is not.
    Unmarked,
    /// It stands between `<answer>` and `</answer>`, perhaps boxed or labelled as well.
    Tags,
    /// It stands in `\boxed{}`.
    Boxed,
    /// It follows `Answer:` or `答案：`.
    Label,
    /// It follows an `<answer>` or a `\boxed{` that is never closed.
    Unclosed,
}

#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub(crate) marking: Marking,
    /// Where the mark itself starts.
    pub(crate) start: usize,
    pub(crate) content: Span,
    /// Whether the answer ends with its line, rather than with the content.
    pub(crate) open_ended: bool,
    /// Whether it is a box that closes.
    pub(crate) is_box: bool,
}

impl Mark {
    /// Whether it holds only the result of what stands before it, as in `4×6 = \boxed{24}`.
    pub(crate) fn holds_result(&self, text: &str) -> bool {
        let plain = || {
            let inside = text[self.content.clone()].trim().replace("\\frac{", "").replace("\\dfrac{", "");
            inside.trim_end_matches('}').replace("}{", "/")
        };
        text[..self.start].trim_end().ends_with('=') && plain().parse::<crate::Number>().is_ok()
    }
}

/// Where to look for the answer, in this order.
pub(crate) struct Layout {
    /// The last mark outside the model's thinking.
    pub(crate) mark: Option<Mark>,
    /// What is said after the thinking.
    pub(crate) reply: Span,
    /// The last mark inside the thinking, if the reply has none.
    pub(crate) mark_in_thought: Option<Mark>,
}

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Tag,
    TagEnd,
    Box,
    Label,
    Think,
    ThinkEnd,
    EndOfText,
}

/// The sign that starts `text`, and its length.
fn sign_at(text: &str) -> Option<(Sign, usize)> {
    let past = |rest: &str| text.len() - rest.len();
    let strip = |text, prefix: &str| starts_with(text, prefix).then(|| &text[prefix.len()..]);
    if let Some(tag) = text.strip_prefix('<') {
        if tag.starts_with(['|', '｜']) || tag.starts_with("/s>") {
            return Some((Sign::EndOfText, 1));
        }
        let (name, closes) = tag.strip_prefix('/').map_or((tag, false), |name| (name, true));
        let names = [
            ("answer", Sign::Tag, Sign::TagEnd),
            ("think", Sign::Think, Sign::ThinkEnd),
            ("thinking", Sign::Think, Sign::ThinkEnd),
        ];
        let name = name.trim_start_matches(' ');
        return names.into_iter().find_map(|(known, opening, closing)| {
            let rest = strip(name, known)?.trim_start_matches(' ').strip_prefix('>')?;
            Some((if closes { closing } else { opening }, past(rest)))
        });
    }
    if let Some(rest) = text.strip_prefix("\\boxed").or_else(|| text.strip_prefix("\\fbox")) {
        return Some((Sign::Box, past(rest.trim_start_matches(' ').strip_prefix('{')?)));
    }
    let rest = strip(text, "answer").or_else(|| text.strip_prefix("答案"))?;
    let rest = [" is", "是", "为"].into_iter().find_map(|verb| strip(rest, verb)).unwrap_or(rest);
    let rest = rest[colour_code(rest)..]
        .trim_start_matches(['*', '_', '\t', ' ', '"', '\'', '】'])
        .strip_prefix([':', '：'])?;
    Some((
        Sign::Label,
        past(rest.strip_prefix("**").filter(|rest| rest.starts_with(char::is_whitespace)).unwrap_or(rest)),
    ))
}

/// The sign that starts at `at`, and its place.
fn placed_sign(text: &str, at: usize) -> Option<(Sign, Span)> {
    sign_at(&text[at..]).map(|(sign, length)| (sign, at..at + length))
}

/// The signs that start in `span`, in order.
fn signs(text: &str, span: Span) -> Vec<(Sign, Span)> {
    let bytes = &text.as_bytes()[span.clone()];
    // The rarest letter of "answer" is its fourth. In a tag, the word is no label.
    let words = memchr2_iter(b'w', b'W', bytes)
        .filter_map(|at| at.checked_sub(3))
        .filter(|&at| bytes[at] | 32 == b'a' && bytes.get(at + "answer".len()) != Some(&b'>'));
    let starts = memchr3_iter(b'<', b'\\', "答".as_bytes()[0], bytes).chain(words);
    let mut signs: Vec<_> = starts.filter_map(|at| placed_sign(text, span.start + at)).collect();
    signs.sort_unstable_by_key(|(_, span)| span.start);
    signs
}

/// Where the last tag that closes the thinking ends.
fn end_of_thought(text: &str) -> Option<usize> {
    let closing = memrchr_iter(b'<', text.as_bytes()).filter(|&at| text[at..].starts_with("</"));
    let mut tags = closing.filter_map(|at| placed_sign(text, at));
    tags.find(|(sign, _)| *sign == Sign::ThinkEnd).map(|(_, span)| span.end)
}

/// Where the brace that is open at the start of `text` closes.
pub(super) fn closing_brace(text: &str) -> Option<usize> {
    let mut depth = 1usize;
    text.bytes().position(|byte| {
        depth = depth + usize::from(byte == b'{') - usize::from(byte == b'}');
        depth == 0
    })
}

pub(crate) fn layout(text: &str) -> Layout {
    let Some(thought_end) = end_of_thought(text) else {
        // Thinking that never ends was cut off, and only a mark in it counts.
        let signs = signs(text, 0..text.len());
        let think = signs.iter().rfind(|(sign, _)| *sign == Sign::Think);
        let end = think.map_or(text.len(), |(_, span)| span.start);
        return Layout { mark: last_mark(text, &signs), reply: 0..end, mark_in_thought: None };
    };
    let reply = thought_end..text.len();
    // The thinking is most of a text, and is read only if the reply has no mark.
    if let mark @ Some(_) = last_mark(text, &signs(text, reply.clone())) {
        return Layout { mark, reply, mark_in_thought: None };
    }
    let signs = signs(text, 0..thought_end);
    // The opening tag is often part of the prompt.
    let first_thought = signs.iter().position(|(sign, _)| *sign == Sign::Think).unwrap_or(0);
    Layout {
        mark: last_mark(&text[..signs[first_thought].1.start], &signs[..first_thought]),
        reply,
        mark_in_thought: last_mark(text, &signs),
    }
}

fn last_mark(text: &str, signs: &[(Sign, Span)]) -> Option<Mark> {
    // Where the next sign that is not a box starts, and whether that closes a tag.
    let (mut end, mut tag_closes) = (text.len(), false);
    let (mut blank, mut box_limit) = (None, text.len());
    for (index, (sign, span)) in signs.iter().enumerate().rev() {
        let content = span.end..end.max(span.end);
        let mark = |marking, content, open_ended| Mark {
            marking,
            start: span.start,
            content,
            open_ended,
            is_box: false,
        };
        let in_tags =
            || tag_closes && signs[..index].iter().rev().take(4).any(|(sign, _)| *sign == Sign::Tag);
        let quoted = json_string(text, span, &content);
        let outer = signs[..index].last();
        let is_open_box = |(sign, opening): &(Sign, Span)| {
            *sign == Sign::Box && closing_brace(&text[opening.end..span.start.max(opening.end)]).is_none()
        };
        let found = match sign {
            Sign::Tag if is_mention(text, &content, tag_closes) => None,
            Sign::Tag if tag_closes => return Some(mark(Marking::Tags, content, false)),
            Sign::Tag => Some(mark(Marking::Unclosed, content, false)),
            // As in `\boxed{\text{Answer: } 4×6}`.
            Sign::Label
                if outer.is_some_and(is_open_box) && closing_brace(&text[content.clone()]).is_some() =>
            {
                continue;
            }
            Sign::Label if in_tags() => Some(mark(Marking::Tags, content, false)),
            Sign::Label if quoted.is_some() => quoted.map(|string| mark(Marking::Label, string, false)),
            Sign::Label => Some(mark(Marking::Label, content, true)),
            Sign::Box => {
                let limit = std::mem::replace(&mut box_limit, span.start);
                let close = closing_brace(&text[span.end..limit.max(span.end)]);
                let inside = span.end..close.map_or(content.end.min(limit), |close| span.end + close);
                let marking = if in_tags() { Marking::Tags } else { Marking::Boxed };
                let boxed = Mark { is_box: true, ..mark(marking, inside.clone(), false) };
                let is_marked_too = outer.is_some_and(|(sign, _)| matches!(sign, Sign::Tag | Sign::Label));
                match close {
                    _ if is_marked_too && boxed.holds_result(text) => continue,
                    Some(_) => return Some(boxed),
                    None => Some(mark(Marking::Unclosed, inside, false)),
                }
            }
            _ => None,
        };
        // A mark that the text breaks off at yields to an earlier one.
        match found {
            Some(mark) if text[mark.content.clone()].contains(char::is_alphanumeric) => return Some(mark),
            found => blank = blank.or(found),
        }
        (end, tag_closes) = (span.start, *sign == Sign::TagEnd);
    }
    blank
}

/// The inside of the string that follows a `label` such as `"answer":`.
fn json_string(text: &str, label: &Span, content: &Span) -> Option<Span> {
    let value = text[content.clone()].trim_start();
    let quote = value.chars().next().filter(|&quote| matches!(quote, '"' | '\''))?;
    let start = content.end - value.len() + 1;
    text[..label.start].ends_with([quote, '_']).then(|| Some(start..start + value[1..].find(quote)?))?
}

/// Whether the text only talks of the tags, as in "put it in `<answer></answer>` tags".
fn is_mention(text: &str, content: &Span, closed: bool) -> bool {
    let names_tags =
        |rest: &str| starts_with(rest.trim_start_matches([' ', '`', '"']), "tag") || rest.starts_with("标签");
    let inside = &text[content.clone()];
    let after_close = || text[content.end..].split_once('>').map_or("", |(_, rest)| rest);
    names_tags(inside)
        || closed && !inside.contains(|typed: char| typed.is_ascii_digit()) && names_tags(after_close())
}
