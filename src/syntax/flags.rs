//! The rule and deck flags as text, read the same way for the command, Python and the page.

use serde::{Deserialize, Deserializer, Serialize};

use super::choice::Choice;
use super::deck::{read_deck, read_range, read_targets, write_range};
use super::hand::{read_number, shortened};
use super::words::plain_text;
use crate::core::{Faces, Game, MAX_CARDS, NumberError, OPERATORS, Op, Ops, Preset, Targets};

/// Why a flag's value was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{flag} {value:?}: {kind}")]
#[non_exhaustive]
pub struct FlagError {
    /// The flag's name, without dashes.
    pub flag: &'static str,
    /// The value given, shortened if it is long.
    pub value: String,
    /// The cause.
    pub kind: FlagErrorKind,
}

/// The cause of a [`FlagError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FlagErrorKind {
    /// It is none of these.
    #[error("not one of {}", .0.join(", "))]
    NotAChoice(Vec<&'static str>),
    /// It does not have the flag's form.
    #[error("malformed")]
    Malformed,
    /// A number in it cannot be read.
    #[error(transparent)]
    Number(NumberError),
    /// A range ends below its start.
    #[error("the range is empty")]
    EmptyRange,
    /// A range does not fit in 64 bits.
    #[error("too large")]
    TooLarge,
    /// A hand size is not from 1 to [`MAX_CARDS`].
    #[error("a hand has 1 to {MAX_CARDS} cards")]
    Size,
    /// It contradicts this other flag.
    #[error("conflicts with {0}")]
    Conflict(&'static str),
}

pub(super) fn refusal(flag: &'static str, value: &str) -> impl FnOnce(FlagErrorKind) -> FlagError {
    move |kind| FlagError { flag, value: shortened(value.trim()), kind }
}

/// The rule and deck flags, each as it is typed. The others override the preset in `rules`.
///
/// ```
/// use make24::notation::GameFlags;
///
/// let mut flags = GameFlags::default();
/// flags.rules = Some("countdown".into());
/// flags.size = Some("4..6".into());
/// let game = flags.game()?;
/// assert_eq!(game.size, 4..=6);
/// assert_eq!(GameFlags::of(&game), flags);
/// # Ok::<(), make24::notation::FlagError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Flags", optional_fields))]
pub struct GameFlags {
    /// `classic`, `school`, `krypto` or `countdown`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    /// An integer or a fraction.
    #[serde(deserialize_with = "text_or_integer", skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// `fractions`, `integers`, `non-negative` or `positive`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub intermediates: Option<String>,
    /// `all` or `any`. Its name as a flag and in serde is `use`.
    #[serde(rename = "use", skip_serializing_if = "Option::is_none")]
    pub use_cards: Option<String>,
    /// Names such as `add,sub,mul,div`, or their signs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ops: Option<String>,
    /// Whether the cards stay in the order given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep_order: Option<bool>,
    /// `11`, `10` or `1`.
    #[serde(deserialize_with = "text_or_integer", skip_serializing_if = "Option::is_none")]
    pub faces: Option<String>,
    /// Such as `1..10x2,25x1`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<String>,
    /// Such as `4` or `4..6`.
    #[serde(deserialize_with = "text_or_integer", skip_serializing_if = "Option::is_none")]
    pub size: Option<String>,
    /// Such as `24` or `100..999`.
    #[serde(deserialize_with = "text_or_integer", skip_serializing_if = "Option::is_none")]
    pub targets: Option<String>,
}

fn text_or_integer<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a string or an integer")]
    enum Value {
        Text(String),
        Integer(i64),
    }
    Ok(Option::deserialize(from)?.map(|value| match value {
        Value::Text(text) => text,
        Value::Integer(integer) => integer.to_string(),
    }))
}

fn choice_or<T: Choice>(text: Option<&str>, default: T) -> Result<T, FlagError> {
    text.map_or(Ok(default), T::from_name)
}

/// Names and signs of operators, with or without commas between. The longest that fits is meant, so `**` is a power.
fn read_ops(text: &str) -> Result<Ops, FlagErrorKind> {
    let (text, mut ops) = (plain_text(text).to_lowercase().replace('_', "-"), Vec::new());
    for mut rest in text.split([',', ' ', '、']) {
        while !rest.is_empty() {
            let spellings = OPERATORS
                .iter()
                .flat_map(|row| row.aliases.iter().chain([&row.name]).map(|spelling| (spelling, row.op)));
            let longest = spellings
                .filter(|(spelling, _)| rest.starts_with(**spelling))
                .max_by_key(|(spelling, _)| spelling.len());
            let (spelling, op) = longest.ok_or(FlagErrorKind::Malformed)?;
            rest = &rest[spelling.len()..];
            ops.push(op);
        }
    }
    if ops.is_empty() { Err(FlagErrorKind::Malformed) } else { Ok(Ops::from_iter(ops)) }
}

impl GameFlags {
    /// The preset named, or the classic one.
    pub(crate) fn preset(&self) -> Result<Preset, FlagError> {
        choice_or(self.rules.as_deref(), Preset::default())
    }

    /// The game that the flags describe.
    pub fn game(&self) -> Result<Game, FlagError> {
        let mut game = self.preset()?.game(choice_or(self.faces.as_deref(), Faces::default())?);
        game.rules.intermediates = choice_or(self.intermediates.as_deref(), game.rules.intermediates)?;
        game.rules.use_cards = choice_or(self.use_cards.as_deref(), game.rules.use_cards)?;
        game.rules.keep_order = self.keep_order.unwrap_or(game.rules.keep_order);
        if let Some(text) = &self.ops {
            game.rules.ops = read_ops(text).map_err(refusal("ops", text))?;
        }
        if let Some(text) = &self.deck {
            game.deck = read_deck(text).map_err(refusal("deck", text))?;
        }
        if let Some(text) = &self.size {
            let (least, most) = read_range(text).map_err(refusal("size", text))?.into_inner();
            if least < 1 || most > MAX_CARDS as i64 {
                return Err(refusal("size", text)(FlagErrorKind::Size));
            }
            game.size = least as usize..=most as usize;
        }
        if let Some(text) = &self.targets {
            game.targets = read_targets(text).map_err(refusal("targets", text))?;
        }
        if let Some(text) = &self.target {
            let target = read_number(text).map_err(FlagErrorKind::Number).map_err(refusal("target", text))?;
            let target = Targets::one(target);
            if self.targets.is_some() && game.targets != target {
                return Err(refusal("target", text)(FlagErrorKind::Conflict("targets")));
            }
            game.targets = target;
        }
        Ok(game)
    }

    /// The fewest flags that give `game`.
    pub fn of(game: &Game) -> GameFlags {
        let each = Preset::NAMES.iter().map(|&(_, preset)| GameFlags::overriding(preset, game));
        each.min_by_key(|flags| flags.arguments().len()).unwrap_or_default()
    }

    fn overriding(preset: Preset, game: &Game) -> GameFlags {
        fn changed<T: Choice>(value: T, base: T) -> Option<String> {
            (value != base).then(|| value.name().to_owned())
        }
        let (rules, base) = (game.rules, preset.game(game.rules.faces));
        let targets = (game.targets != base.targets).then(|| game.targets.to_string());
        let (target, targets) = if game.targets.count() == 1 { (targets, None) } else { (None, targets) };
        GameFlags {
            rules: changed(preset, Preset::default()),
            target,
            intermediates: changed(rules.intermediates, base.rules.intermediates),
            use_cards: changed(rules.use_cards, base.rules.use_cards),
            // Names need no quotes in a shell and no escapes in an address.
            ops: (rules.ops != base.rules.ops)
                .then(|| rules.ops.iter().map(Op::name).collect::<Vec<_>>().join(",")),
            keep_order: (rules.keep_order != base.rules.keep_order).then_some(rules.keep_order),
            faces: changed(rules.faces, Faces::default()),
            deck: (game.deck != base.deck).then(|| game.deck.to_string()),
            size: (game.size != base.size).then(|| write_range(game.size.start(), game.size.end())),
            targets,
        }
    }

    /// The flags as the words of a command line.
    pub(crate) fn arguments(&self) -> Vec<String> {
        let valued = [
            ("--rules", &self.rules),
            ("--target", &self.target),
            ("--intermediates", &self.intermediates),
            ("--use", &self.use_cards),
            ("--ops", &self.ops),
            ("--faces", &self.faces),
            ("--deck", &self.deck),
            ("--size", &self.size),
            ("--targets", &self.targets),
        ];
        let given = valued.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value.clone()?]));
        given.flatten().chain((self.keep_order == Some(true)).then(|| "--keep-order".to_owned())).collect()
    }
}
