//! What a column's name says that it holds. A heading is known by its stem, in any case.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::syntax::{plain_text, read_whole};

/// Whose answer a column holds. Of two columns, the later kind is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Author {
    Key,
    /// Plain `answer`, which may be anyone's.
    Unsaid,
    /// `response`, `output` and their like.
    Model,
    /// A heading that names the pupil, or a prediction.
    Candidate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Cards,
    /// One card, with its place in the hand.
    Card(u64),
    /// Text that may be a puzzle, or have one in it.
    Prompt,
    Target,
    /// A dataset's `ground_truth`, which may be a puzzle, a target or a key.
    Truth,
    Answer(Author),
    /// A rule, with its flag. That is empty if there is no such rule here.
    Rule(&'static str),
    /// Something about a row, such as its serial number, time or score.
    Note,
    Unnamed,
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Heading {
    pub(super) role: Role,
    /// Whether it is the usual name itself, which is preferred to any other.
    pub(super) is_usual: bool,
    /// Whether it says what whole numbers under it are, and they are no targets.
    pub(super) explains_numbers: bool,
}

const USUAL: &str = "cards nums numbers hand puzzle puzzles target";
const CARDS: &str = "card num number hand puzzle digit operand 牌 题目 題目 数字 數字";
const ONE_CARD: &str = "card cards number num nums no n c x 牌 数 數 数字 數字 第张 第張 第张牌 第張牌 第个数 第個數 第个数字 点数 扑克牌";
const PROMPTS: &str = "input question prompt problem query instruction task x source 题 題 数 點數 点数";
const TARGETS: &str = "target goal tgt 目标 目標";
const ANSWERS: &str =
    "answer ans expression expr equation formula working ys 答案 回答 算式 解答 解法 表达式 式子";
const REPLIES: &str = "response resps output completion reply generation generated rollout sample message \
    conversation choices assistant 输出 回复";
const CANDIDATES: &str =
    "student pupil learner your my submitted prediction predicted predict pred 学生 學生 作答 你的 我的";
const KEYS: &str = "key correct expected reference gold true right standard oracle teacher example 标准 標準 参考 參考 正确 正確";
/// A heading that ends in one of these tells about something: `puzzle_id`, `答题时间`.
const NOTES: &str = "id uid idx index no rank line row page step epoch iteration seed count len length size token \
    time timestamp date year week second ms latency score reward acc accuracy mark grade rate level difficulty \
    correct valid type format name reason note remark comment feedback explanation hint logprob mask \
    号 號 序 数量 个数 次数 人数 张数 时间 時間 用时 日期 分 分数 分值 成绩 率 难度 難度 等级 星级 类型 姓名 名次 备注 备註 评语 提示";
/// So does one that starts with one of these: `num_cards`, `is_correct`.
const MEASURES: &str = "num n is has min max mean avg";
/// Numbers under these are no targets either.
const LABELS: &str = "student pupil class group team age round trial attempt sample puzzle question problem task \
    hand item solution solved idea star point version 题 題 解法 班 组 年级 年龄 学生 轮 周";
const RULES: [(&str, &str); 7] = [
    ("rules", "rules make24rules ruleset 规则 規則"),
    (
        "ops",
        "ops operators operations allowedops allowedoperators allowedoperations 运算符 运算符号 允许的运算",
    ),
    ("intermediates", "intermediates"),
    ("use", "use"),
    ("use_all", "useall useallnumbers useallcards mustuseall"),
    ("keep_order", "keeporder"),
    ("faces", "faces"),
];
/// A heading with one of each is a rule too: `allow_fractions`.
const PERMISSIONS: &str = "allow allowed only must 允许 允許 可以 只能 必须";
const MATTERS: &str = "fraction decimal integer negative division reuse repeat concatenation power parentheses \
    order use 分数 小数 整数 负数 除法 重复 括号 顺序";

fn is_numeral(letter: char) -> bool {
    letter.is_ascii_digit() || "一二三四五六七八九十".contains(letter)
}

/// The words of a name in lower case. `targetValue2` has three.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in name.chars() {
        let is_camel = last.is_lowercase() && letter.is_uppercase();
        if is_camel
            || last.is_ascii_digit() != letter.is_ascii_digit()
            || last.is_ascii() != letter.is_ascii()
        {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
        last = letter;
    }
    spaced
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

/// A name without its case, spaces and punctuation.
pub(super) fn key(name: &str) -> String {
    words(&plain_text(name)).concat()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|each| each == word)
}

fn ends_in(word: &str, stems: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    stems.split(' ').any(|stem| stem == word || stem == singular || !stem.is_ascii() && word.ends_with(stem))
}

/// Chinese has no spaces, and a long English stem is known without them.
fn has(words: &[String], stems: &str) -> bool {
    let is_inside =
        |word: &str| stems.split(' ').any(|stem| (stem.len() > 5 || !stem.is_ascii()) && word.contains(stem));
    words.iter().any(|word| ends_in(word, stems) || is_inside(word))
}

/// Whether a cell of this name may hold an object as text, as trainers store a puzzle.
pub(super) fn is_nest(name: &str) -> bool {
    is_among(&key(name), "groundtruth gts rewardmodel metadata extrainfo")
}

/// The place of the card under `card1`, `第一张`, `2nd number`, `Card C` or a plain `3`.
fn card_place(words: &[String]) -> Option<u64> {
    let ordinals = ["first", "second", "third", "fourth", "fifth", "sixth"];
    let (stem, place) = match words {
        [first, stem] if ordinals.contains(&first.as_str()) => {
            (stem.clone(), ordinals.iter().position(|each| each == first)? as u64)
        }
        [number, _, stem] if stem.is_ascii() => (stem.clone(), read_whole(number)?),
        [stem, letter] if matches!(letter.as_bytes(), [b'a'..=b'f']) => {
            (stem.clone(), letter.as_bytes()[0].into())
        }
        _ => {
            let (numeral, stem): (String, String) =
                words.concat().chars().partition(|&letter| is_numeral(letter));
            (stem, read_whole(&numeral)?)
        }
    };
    (is_among(&stem, ONE_CARD) || words.len() == 1 && words[0].parse::<u8>().is_ok()).then_some(place)
}

fn is_note(words: &[String]) -> bool {
    let (first, last) = (&words[0], &words[words.len() - 1]);
    let is_count = is_among(first, MEASURES) || first == "number" && words.contains(&"of".to_owned());
    let is_numbering = last == "number" && !has(words, TARGETS);
    let is_measure = words.len() > 1 && (is_count && !is_among(last, "list set") || is_numbering);
    is_measure || ends_in(last, NOTES) || has(words, "是否")
}

fn author(words: &[String], whole: &[String]) -> Option<Author> {
    let is_solution = has(words, "solution");
    if !(is_solution
        || has(words, ANSWERS)
        || has(words, REPLIES)
        || has(words, "prediction predict pred 作答"))
    {
        return None;
    }
    Some(if has(whole, KEYS) || is_solution && words.len() == 1 {
        Author::Key
    } else if has(whole, CANDIDATES) {
        Author::Candidate
    } else if has(whole, REPLIES) || has(whole, "model") {
        Author::Model
    } else {
        Author::Unsaid
    })
}

/// `words` are those before any remark in brackets, and `whole` includes it.
fn role(words: &[String], whole: &[String]) -> Role {
    let key = words.concat();
    let numbers = words.iter().filter(|word| word.starts_with(|first: char| first.is_ascii_digit())).count();
    let stem = key.trim_end_matches(is_numeral);
    if key.is_empty() || numbers == 1 && is_among(stem, "unnamed column col field v 列") {
        Role::Unnamed
    } else if stem == "unnamed" {
        Role::Note
    } else if let Some((flag, _)) = RULES.iter().find(|(_, names)| is_among(&key, names)) {
        Role::Rule(flag)
    } else if numbers > 1 {
        Role::Unknown
    } else if let Some(place) = card_place(words) {
        Role::Card(place)
    } else if is_among(&key, "groundtruth gts gt") {
        Role::Truth
    } else if has(words, PERMISSIONS) && has(words, MATTERS) && words.len() < 5 && key.chars().count() < 30 {
        Role::Rule("")
    } else if is_note(words) {
        Role::Note
    } else if let Some(author) = author(words, whole) {
        Role::Answer(author)
    } else if has(words, TARGETS) {
        Role::Target
    } else if has(words, CARDS) {
        Role::Cards
    } else if has(words, PROMPTS) {
        Role::Prompt
    } else {
        Role::Unknown
    }
}

impl Heading {
    /// A trainer's rows come one at a time with the same names, so the latest are remembered.
    pub(super) fn of(name: &str) -> Heading {
        thread_local!(static KNOWN: RefCell<HashMap<String, Heading>> = RefCell::default());
        // Anything longer is prose.
        let name = if name.len() > 120 { "prose" } else { name };
        KNOWN.with_borrow_mut(|known| {
            if known.len() > 1000 {
                known.clear();
            }
            *known.entry(name.to_owned()).or_insert_with(|| Heading::read(&plain_text(name)))
        })
    }

    fn read(name: &str) -> Heading {
        let before_remark = name.split(['(', '[']).find(|part| !part.trim().is_empty());
        let (main, whole) = (words(before_remark.unwrap_or_default()), words(name));
        let role = role(&main, &whole);
        let is_label = role == Role::Note
            || has(&main, LABELS)
            || has(&whole, NOTES)
            || has(&whole[main.len()..], "s 秒");
        // `Target score` is no plain note.
        let may_be_target = has(&main, TARGETS) && !has(&main, "min max");
        Heading {
            role,
            is_usual: is_among(&whole.concat(), USUAL),
            explains_numbers: is_label && !may_be_target,
        }
    }
}
