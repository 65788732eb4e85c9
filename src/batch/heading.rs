//! What a column's name says that it holds. A heading is known by its stem, in any case.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::syntax::{GameOption, plain_text, read_whole};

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
    /// One letter, with its place in the alphabet from 0.
    Letter(u64),
    /// Text that may be a puzzle, or have one in it.
    Prompt,
    Target,
    /// A dataset's `ground_truth`, which may be a puzzle, a target or a key.
    Truth,
    /// Where trainers keep an object, perhaps as text.
    Nest,
    Answer(Author),
    /// A rule, with its flag. That is empty if there is no such rule here.
    Rule(&'static str),
    /// Something about a row, such as its serial number, time or score.
    Note,
    /// Words about a row, which may quote a puzzle or an answer.
    Remark,
    Unnamed,
    Unknown,
}

impl Role {
    pub(super) fn may_hold_hand(self) -> bool {
        matches!(self, Role::Cards | Role::Prompt | Role::Truth)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heading {
    pub(super) role: Role,
    /// Whether it is the usual name itself, which is preferred to any other.
    pub(super) is_usual: bool,
}

const USUAL: &str = "cards nums numbers hand puzzle puzzles target";
const CARDS: &str = "card num number hand puzzle digit operand 牌 题目 題目 数字 數字";
const ONE_CARD: &str = "card cards number num nums no n c x 牌 数 數 数字 數字 第张 第張 第张牌 第張牌 第个数 第個數 第个数字 点数 扑克牌";
const PROMPTS: &str = "input question prompt problem query instruction task source 题 題 数 點數 点数";
const TARGETS: &str = "target goal tgt 目标 目標";
const ANSWERS: &str =
    "answer ans expression expr equation formula working ys 答案 回答 算式 解答 解法 表达式 式子";
const REPLIES: &str = "response resps output completion reply generation generated rollout sample message \
    conversation choices assistant 输出 回复";
const CANDIDATES: &str =
    "student pupil learner your my submitted prediction predicted predict pred 学生 學生 作答 你的 我的";
const KEYS: &str = "key correct expected reference gold true right standard oracle teacher example 标准 標準 参考 參考 正确 正確";
/// A heading that ends in one of these tells about something: `puzzle_id`, `答题时间`.
const NOTES: &str = "id uid idx index no rank line row page step epoch iteration checkpoint temperature seed count len length size token \
    time timestamp date year week second ms latency score reward acc accuracy mark grade rate level difficulty \
    correct valid type format name logprob mask \
    号 號 序 数量 个数 次数 人数 张数 时间 時間 用时 日期 分 分数 分值 成绩 率 难度 難度 等级 星级 类型 姓名 名次";
const REMARKS: &str = "reason note remark comment feedback explanation hint error 备注 備註 评语 提示";
/// So does one that starts with one of these: `num_cards`, `is_correct`.
const MEASURES: &str = "num n is has min max mean avg";
/// And one that has none of the other stems, but one of these.
const LABELS: &str = "student pupil class group team age round trial attempt item solved idea star point \
    version 班 组 年级 年龄 学生 轮 周";
/// Other names for rules, beside those of their options.
const RULES: [(&str, &str); 3] = [
    ("rules", "rules make24rules ruleset 规则 規則"),
    (
        "ops",
        "ops operators operations allowedops allowedoperators allowedoperations 运算符 运算符号 允许的运算",
    ),
    ("use_all", "useall useallnumbers useallcards mustuseall"),
];
/// A heading with one of each is a rule too: `allow_fractions`.
const PERMISSIONS: &str = "allow allowed only must 允许 允許 可以 只能 必须";
const MATTERS: &str = "fraction decimal integer negative division reuse repeat concatenation power parentheses \
    order use 分数 小数 整数 负数 除法 重复 括号 顺序";

pub(super) fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub(super) fn digit_groups(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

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

pub(super) fn is_among(word: &str, list: &str) -> bool {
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

/// Whether a column of this name may bear on a row's puzzle.
pub fn bears_on_puzzle(name: &str) -> bool {
    name == CHOICES
        || !matches!(Heading::of(name).role, Role::Answer(_) | Role::Note | Role::Remark | Role::Unknown)
}

/// Where a row that make24 wrote has its choice of targets.
pub(super) const CHOICES: &str = "target_choices";

/// The positions of `card1, card2, …` or else of `a, b, …` among `roles`, in the order of the hand.
pub(super) fn card_columns(roles: impl Iterator<Item = Role>) -> Vec<usize> {
    let (mut numbered, mut lettered) = (Vec::new(), Vec::new());
    for (at, role) in roles.enumerate() {
        match role {
            Role::Card(place) => numbered.push((place, at)),
            Role::Letter(place) => lettered.push((place, at)),
            _ => {}
        }
    }
    let gap = (0..26).find(|letter| lettered.iter().all(|(place, _)| place != letter)).unwrap_or(26);
    lettered.retain(|(place, _)| *place < gap);
    let mut found = [numbered, lettered].into_iter().find(|found| found.len() > 1).unwrap_or_default();
    found.sort_unstable();
    found.into_iter().map(|(_, at)| at).collect()
}

/// The place of the card under `card1`, `第一张`, `2nd number`, `Card C` or a plain `3`.
fn card_place(words: &[String]) -> Option<u64> {
    let spelled = "first second third fourth fifth sixth a b c d e f".split(' ').zip((1..=6).cycle());
    let spelled = |word: &str| spelled.clone().find(|(each, _)| *each == word).map(|(_, place)| place);
    let (numeral, stem): (String, String) = words.concat().chars().partition(|&it| is_numeral(it));
    match words {
        [number] if number.parse::<u8>().is_ok() => read_whole(number),
        [_, _, stem] if is_among(stem, ONE_CARD) && stem.is_ascii() => read_whole(&words[0]),
        [stem, word] | [word, stem] if numeral.is_empty() && is_among(stem, ONE_CARD) => spelled(word),
        _ => read_whole(&numeral).filter(|_| is_among(&stem, ONE_CARD)),
    }
}

fn is_note(words: &[String], remark: &[String]) -> bool {
    let (first, last) = (&words[0], &words[words.len() - 1]);
    let is_count = is_among(first, MEASURES) || first == "number" && has(words, "of");
    let is_numbering = last == "number" && !has(words, TARGETS);
    let is_measure = words.len() > 1 && (is_count && !is_among(last, "list set") || is_numbering);
    is_measure || ends_in(last, NOTES) || has(words, "是否 unnamed") || has(remark, "s ms 秒")
}

/// `words` are those before any remark in brackets, and `whole` includes it.
fn role(words: &[String], whole: &[String]) -> Role {
    let key = words.concat();
    let is_answer = has(words, ANSWERS) || has(words, REPLIES) || has(words, "solution predict pred 作答");
    match key.as_bytes() {
        [] => Role::Unnamed,
        [b'x'] => Role::Prompt,
        [letter @ b'a'..=b'z'] => Role::Letter((letter - b'a').into()),
        _ if is_among(&key, "groundtruth gts gt") => Role::Truth,
        _ if key == "targetchoices" => Role::Note,
        _ if is_among(&key, "rewardmodel metadata extrainfo") => Role::Nest,
        _ if has(words, PERMISSIONS) && has(words, MATTERS) && words.len() < 5 && key.len() < 40 => {
            Role::Rule("")
        }
        _ if ends_in(&words[words.len() - 1], REMARKS) || words[0] == "feedback" => Role::Remark,
        // `Target score` may be the target.
        _ if is_note(words, &whole[words.len()..]) => {
            if has(words, TARGETS) && !has(words, "min max") {
                Role::Unknown
            } else {
                Role::Note
            }
        }
        _ if is_answer && (has(whole, KEYS) || is_among(&key, "solution solutions")) => {
            Role::Answer(Author::Key)
        }
        _ if is_answer && has(whole, CANDIDATES) => Role::Answer(Author::Candidate),
        _ if is_answer && (has(whole, REPLIES) || has(whole, "model")) => Role::Answer(Author::Model),
        _ if is_answer => Role::Answer(Author::Unsaid),
        _ if has(words, TARGETS) => Role::Target,
        _ if has(words, CARDS) => Role::Cards,
        _ if has(words, PROMPTS) => Role::Prompt,
        _ if has(whole, LABELS) || has(whole, NOTES) => Role::Note,
        _ => Role::Unknown,
    }
}

impl Heading {
    /// Every row of JSON brings its names again, so the latest are remembered.
    pub(super) fn of(name: &str) -> Heading {
        thread_local!(static KNOWN: RefCell<FxHashMap<String, Heading>> = RefCell::default());
        // Anything longer is prose.
        let name = if name.len() > 120 { "prose" } else { name };
        KNOWN.with_borrow_mut(|known| {
            if let Some(heading) = known.get(name) {
                return *heading;
            } else if known.len() > 10_000 {
                known.clear();
            }
            *known.entry(name.to_owned()).or_insert(Heading::read(&plain_text(name)))
        })
    }

    fn read(name: &str) -> Heading {
        let before_remark = name.split(['(', '[']).find(|part| !part.trim().is_empty());
        let (main, whole) = (words(before_remark.unwrap_or_default()), words(name));
        let (joined, mut options) = (main.concat(), GameOption::RULES.iter().map(|option| option.name));
        let rule = RULES.iter().find(|(_, names)| is_among(&joined, names)).map(|(flag, _)| *flag);
        let rule =
            rule.or_else(|| options.find(|name| name.split('_').flat_map(str::chars).eq(joined.chars())));
        let role = match (rule, card_place(&main)) {
            (Some(flag), _) => Role::Rule(flag),
            // Several numbers are a puzzle or an answer, and no heading.
            _ if digit_groups(&main.join(" ")).count() > 1 && !has(&main, "unnamed") => Role::Unknown,
            (_, Some(place)) => Role::Card(place),
            _ => role(&main, &whole),
        };
        Heading { role, is_usual: is_among(&whole.concat(), USUAL) }
    }
}

/// How plainly a heading says that its column has pupils' names, the plainest being 0.
pub(super) fn name_rank(name: &str) -> Option<usize> {
    if name.len() > 120 || name.is_empty() {
        return None;
    }
    let words = words(&plain_text(name));
    let is_a_persons = |word: &String| {
        is_among(word, "name your full student pupil first last what is s") || !has_letter(word)
    };
    let is_name = has(&words, "姓名 名字") || has(&words, "name") && words.iter().all(is_a_persons);
    let is_pupil = is_among(&words.concat(), "pupil student learner 学生 學生 同学 学号 學號 提交者");
    [is_name, is_pupil].iter().position(|&holds| holds)
}
