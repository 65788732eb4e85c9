//! The writer's own words in a text, and the marks that set an answer off from them.

use memchr::{memchr2_iter, memchr3_iter};
use smallvec::SmallVec;

use super::{Span, strip};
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
    pub(crate) content: Span,
    /// The text to read with it: up to the next mark, and for a box the formula that leads to it.
    pub(crate) context: Span,
    /// Where the stretch of the reply that holds it starts.
    pub(crate) part_start: usize,
}

/// The writer's message without its reasoning.
#[derive(Default)]
pub(crate) struct Reply {
    /// The last stretch of it that is not blank.
    pub(crate) last_part: Span,
    /// Its marks that are not blank, in order. Marks inside tags or a box are only their content.
    pub(crate) marks: SmallVec<[Mark; 2]>,
}

/// What starts or ends a turn, reasoning or a mark.
#[derive(Clone, Copy, PartialEq)]
enum Cue {
    OwnTurn,
    OthersTurn,
    TurnEnd,
    Thought,
    ThoughtEnd,
    Tag,
    TagEnd,
    Box,
    Label,
}

impl Cue {
    fn parts_turns(self) -> bool {
        matches!(self, Cue::OwnTurn | Cue::OthersTurn | Cue::TurnEnd)
    }
}

/// What chat templates write. Where one starts another, the longer stands first.
#[rustfmt::skip]
const TEMPLATE_CUES: &[(Cue, &[&str])] = &[
    (Cue::Thought, &["<think>", "<thinking>", "<thought>", "<seed:think>", "<reasoning>", "<scratchpad>", "[THINK]",
        "<|begin_of_thought|>", "<|channel|>analysis"]),
    (Cue::ThoughtEnd, &["</think>", "</thinking>", "</thought>", "</seed:think>", "</reasoning>", "</scratchpad>",
        "[/THINK]", "<|end_of_thought|>", "<|end|><|start|>assistant<|channel|>final"]),
    (Cue::TurnEnd, &["<|im_end|>", "<|endoftext|>", "<|eot_id|>", "<|end_of_text|>", "<|end|>", "<|return|>",
        "</s>", "<eos>", "<end_of_turn>", "<｜end▁of▁sentence｜>"]),
    (Cue::OwnTurn, &["<|im_start|>assistant", "<|start_header_id|>assistant", "<|start|>assistant",
        "<start_of_turn>model", "<|assistant|>", "<｜Assistant｜>", "[/INST]"]),
    (Cue::OthersTurn, &["<|im_start|>", "<|start_header_id|>", "<|start|>", "<start_of_turn>", "<|user|>",
        "<|system|>", "<｜User｜>", "[INST]"]),
];

/// The cue that starts `text`, and what follows it.
fn cue_at(text: &str) -> Option<(Cue, &str)> {
    if let Some(rest) = text.strip_prefix("\\boxed").or_else(|| text.strip_prefix("\\fbox")) {
        return Some((Cue::Box, rest.trim_start_matches(' ').strip_prefix('{')?));
    }
    if let Some(rest) = strip(text, "answer").or_else(|| text.strip_prefix("答案")) {
        let rest = [" is", "是", "为"].into_iter().find_map(|verb| strip(rest, verb)).unwrap_or(rest);
        let rest = rest[colour_code(rest)..].trim_start_matches(['*', '_', '\t', ' ', '"', '\'', '】']);
        return Some((Cue::Label, rest.strip_prefix([':', '：'])?));
    }
    for (cue, opening) in [(Cue::Tag, "<"), (Cue::TagEnd, "</")] {
        let name = text.strip_prefix(opening).and_then(|name| strip(name.trim_start_matches(' '), "answer"));
        if let Some(rest) = name {
            return Some((cue, rest.trim_start_matches(' ').strip_prefix('>')?));
        }
    }
    let third = |text: &str| text.as_bytes().get(2).map(u8::to_ascii_lowercase);
    let spelt = |names: &[&str]| {
        names.iter().filter(|name| third(name) == third(text)).find_map(|name| strip(text, name))
    };
    let may_be_template = text.starts_with(['<', '[']) && !text[1..].starts_with(char::is_numeric);
    TEMPLATE_CUES.iter().filter(|_| may_be_template).find_map(|(cue, names)| Some((*cue, spelt(names)?)))
}

type Cues = SmallVec<[(Cue, Span); 8]>;

fn cues(text: &str) -> Cues {
    let bytes = text.as_bytes();
    // The rarest letter of "answer" is its fourth.
    let labels = memchr2_iter(b'w', b'W', bytes).filter_map(|at| at.checked_sub(3));
    let labels = labels.filter(|&at| bytes[at] | 32 == b'a' && bytes.get(at + 6) != Some(&b'>'));
    let starts = memchr3_iter(b'<', b'\\', b'[', bytes).chain(labels);
    let starts = starts.chain(memchr::memchr_iter("答".as_bytes()[0], bytes));
    let placed = |at: usize| cue_at(&text[at..]).map(|(cue, rest)| (cue, at..text.len() - rest.len()));
    let mut cues: Cues = starts.filter_map(placed).collect();
    cues.sort_unstable_by_key(|(_, span)| span.start);
    cues.dedup_by(|later, earlier| later.1.start < earlier.1.end);
    cues
}

/// The writer's message. A text that opens with someone else's turn is a whole chat, whose last reply
/// counts. In any other, what follows the first turn is a model that failed to stop.
fn own_turn(text: &str, cues: &[(Cue, Span)]) -> Span {
    let (mut start, mut is_own, mut is_chat, mut found) = (0, true, false, 0..0);
    let end = (Cue::TurnEnd, text.len()..text.len());
    for (cue, span) in cues.iter().filter(|(cue, _)| cue.parts_turns()).chain([&end]) {
        // What stands before the first turn of a chat is its preamble.
        let said = text[start..span.start].trim();
        let is_preamble =
            *cue == Cue::OwnTurn || said.starts_with('<') && said.find('>') == Some(said.len() - 1);
        if is_own && !said.is_empty() && !is_preamble {
            found = start..span.start;
            if !is_chat {
                break;
            }
        }
        is_chat |= *cue == Cue::OthersTurn;
        (start, is_own) = (span.end, *cue == Cue::OwnTurn || !is_chat);
    }
    found
}

/// Where the brace that is open at the start of `text` closes.
pub(super) fn closing_brace(text: &str) -> Option<usize> {
    let mut depth = 1usize;
    text.bytes().position(|byte| {
        depth = depth + usize::from(byte == b'{') - usize::from(byte == b'}');
        depth == 0
    })
}

impl Reply {
    pub(crate) fn of(text: &str) -> Reply {
        let mut cues = cues(text);
        let mut turn = 0..text.len();
        if cues.iter().any(|(cue, _)| cue.parts_turns()) {
            turn = own_turn(text, &cues);
            cues.retain(|(_, span)| turn.contains(&span.start));
        }
        let mut reply = Reply::default();
        // The place of the first cue of the stretch now open, and where that starts.
        let (mut open, mut is_thinking) = (Some((0, turn.start)), false);
        for (index, (cue, span)) in cues.iter().enumerate() {
            match cue {
                Cue::Thought => {
                    if let Some((first, start)) = open.take() {
                        reply.add(text, start..span.start, &cues[first..index]);
                    }
                    is_thinking = true;
                }
                // A prompt often holds the opening tag, so this ends all that is open.
                Cue::ThoughtEnd => (open, is_thinking) = (Some((index + 1, span.end)), false),
                // Models forget to close their reasoning.
                Cue::Tag if is_thinking && open.is_none() => open = Some((index, span.start)),
                _ => {}
            }
        }
        if let Some((first, start)) = open {
            reply.add(text, start..turn.end, &cues[first..]);
        }
        reply
    }

    fn add(&mut self, text: &str, part: Span, cues: &[(Cue, Span)]) {
        if !text[part.clone()].trim().is_empty() {
            self.last_part = part.clone();
        }
        let (first_mark, mut taken) = (self.marks.len(), part.start);
        for (index, (cue, span)) in cues.iter().enumerate() {
            if span.start < taken || *cue == Cue::TagEnd {
                continue;
            }
            let next = |wanted: &[Cue]| cues[index + 1..].iter().find(|(cue, _)| wanted.contains(cue));
            let up_to = |next: Option<&(Cue, Span)>| span.end..next.map_or(part.end, |(_, next)| next.start);
            let (marking, content) = match cue {
                Cue::Tag => match next(&[Cue::Tag, Cue::TagEnd]) {
                    closing @ Some((Cue::TagEnd, _)) => (Marking::Tags, up_to(closing)),
                    _ => (Marking::Unclosed, up_to(cues.get(index + 1))),
                },
                Cue::Box => match closing_brace(&text[up_to(next(&[Cue::Box]))]) {
                    Some(length) => (Marking::Boxed, span.end..span.end + length),
                    None => (Marking::Unclosed, up_to(cues.get(index + 1))),
                },
                _ => (Marking::Label, up_to(cues.get(index + 1))),
            };
            if let Some(earlier) = self.marks[first_mark..].last_mut() {
                earlier.context.end = earlier.context.end.min(span.start);
            }
            let before = std::mem::replace(&mut taken, content.end)..span.start;
            if !text[content.clone()].contains(char::is_alphanumeric) {
                continue;
            }
            let mut mark = Mark { marking, content, context: span.end..part.end, part_start: part.start };
            match cue {
                Cue::Box => {
                    mark.context.start = before.start + text[before].rfind(['\n', '$']).map_or(0, |at| at + 1)
                }
                Cue::Label => {
                    if let Some(value) = json_value(text, span, mark.content.clone()) {
                        (mark.content, mark.context) = (value.clone(), value);
                    }
                }
                // Most replies end so, and then there is nothing more to read.
                _ if text[taken..part.end]
                    .strip_prefix("</answer>")
                    .is_some_and(|rest| rest.trim_start().is_empty()) =>
                {
                    mark.context.end = taken
                }
                _ => {}
            }
            self.marks.push(mark);
        }
    }
}

/// The value that starts `content`, if `label` is a key of JSON such as `"answer":`.
fn json_value(text: &str, label: &Span, content: Span) -> Option<Span> {
    let quote = text[label.clone()].chars().find(|quote| "\"'".contains(*quote))?;
    let value = text[content.clone()].trim_start();
    let (value, end) = match value.strip_prefix(quote) {
        Some(string) => (string, string.find(quote)?),
        None if value.starts_with('{') => return None,
        None if value.starts_with('[') => (value, value.rfind(']')? + 1),
        None => (value, value.find([',', '}', '\n'])?),
    };
    Some(content.end - value.len()..content.end - value.len() + end)
}
