//! The options of a game, for the command, Python, the page and the rows of a file.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::deck::{read_deck, read_size, read_target, read_targets, write_range};
use super::game_option::{Field, GameOption, game_options};
use super::option::Definition;
use super::value::{Choice, FlagError, FlagErrorKind, Kind, Value, read_ops};
use crate::core::{Faces, Game, Intermediates, MAX_DIGITS, Op, Preset, Use};

game_options! {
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
    pub struct GameFlags;

    /// The target of every puzzle.
    TARGET {
        /// An integer or a fraction.
        target: String = ("target", "N", Kind::Target)
            .short('t')
            .help([
                "The integer or fraction to make, or a choice such as ±24 [default: 24]",
                "目标数，可以是整数、分数，或 ±24 这样的任选其一（默认24）",
            ]),
        read: |game, value| game.targets = value.parse(read_target)?,
        write: |game| (game.targets.count() == 1).then(|| game.targets.to_string());
    }

    /// The preset, which [`GameFlags::game`] starts from.
    PRESET {
        /// The name of a [`Preset`], such as `countdown`.
        rules: String = ("rules", "PRESET", Kind::of::<Preset>())
            .help([
                "classic (default), school, krypto, countdown, signed, make10, fours or year; other flags override it",
                "预设规则： classic（经典，默认）、 school（小学）、 krypto、 countdown、 signed（有理数）、 make10（凑10）、 fours（四个4）或 year（年份）；其他选项优先",
            ]),
        read: |_, value| value.choice::<Preset>()?,
        write: |_| None;
    }

    /// The rules, which a row of a file or of a dataset may also give for itself.
    RULES {
        /// `fractions`, `integers`, `non-negative` or `positive`.
        intermediates: String = ("intermediates", "KIND", Kind::of::<Intermediates>())
            .help([
                "What a step may give: fractions, integers, non-negative or positive",
                "每一步的得数可以是： fractions（分数）、 integers（整数）、 non-negative（自然数）或 positive（正整数）",
            ]),
        read: |game, value| game.rules.intermediates = value.choice()?,
        write: |game| Some(game.rules.intermediates.name().into());

        /// `all` or `any`. Its name as a flag and in serde is `use`.
        use_cards: String = ("use", "all|any", Kind::of::<Use>())
            .help(["Use all the cards, or any of them", "all 为每张牌都要用，any 为可以只用一部分"]),
        read: |game, value| game.rules.use_cards = value.choice()?,
        write: |game| Some(game.rules.use_cards.name().into());

        /// Names such as `add,sub,mul,div`, or their signs.
        ops: String = ("ops", "OPS", Kind::Operators)
            .help([
                "Operators allowed: some of add,sub,mul,div (or +-*/), pow, sqrt, factorial, double-factorial, neg, join, point and recurring",
                "允许的运算： add,sub,mul,div（或 +-*/）、 pow（乘方）、 sqrt（开平方）、 factorial（阶乘）、 double-factorial（双阶乘）、 neg（负号）、 join（拼接）、 point（小数点）、 recurring（循环小数）中的几个",
            ]),
        read: |game, value| game.rules.ops = value.parse(read_ops)?,
        // Names need no quotes in a shell and no escapes in an address.
        write: |game| Some(game.rules.ops.iter().map(Op::name).collect::<Vec<_>>().join(","));

        /// Whether the cards stay in the order given.
        keep_order: bool = ("keep_order", "", Kind::Switch)
            .help(["Keep the cards in the order given", "不许调换牌的顺序"]),
        read: |game, value| game.rules.keep_order = value.is_on(),
        write: |game| Some(game.rules.keep_order.to_string());

        /// Whether only expressions that need no brackets count.
        no_brackets: bool = ("no_brackets", "", Kind::Switch)
            .help(["Allow only expressions that need no brackets", "不许用括号"]),
        read: |game, value| game.rules.brackets = !value.is_on(),
        write: |game| Some((!game.rules.brackets).to_string());

        /// The most digits that a step may give, with powers or factorials.
        max_digits: String = ("max_digits", "N", Kind::Whole(1, MAX_DIGITS as u64))
            .help([
                "With powers or factorials, search steps of up to N digits [default: 18]",
                "有乘方或阶乘时，只搜索每步得数不超过 N 位的算式（默认18）",
            ]),
        read: |game, value| game.rules.max_digits = value.whole()? as u32,
        write: |game| Some(game.rules.max_digits.to_string());

        /// `11`, `10` or `1`.
        faces: String = ("faces", "11|10|1", Kind::of::<Faces>())
            .help([
                "J, Q, K are 11, 12, 13 (default), all 10, or all 1",
                "J、Q、K 算作11、12、13（默认），都算10，或都算1",
            ]),
        read: |game, value| game.rules.faces = value.choice()?,
        write: |game| Some(game.rules.faces.name().into());
    }

    /// What hands are drawn from.
    DECK {
        /// Such as `1..10x2,25x1`.
        deck: String = ("deck", "DECK", Kind::Range)
            .help(["The deck, such as 1..13x4 or 1..10x2,25x1", "牌堆，如 1..13x4 或 1..10x2,25x1"]),
        read: |game, value| game.deck = value.parse(read_deck)?,
        write: |game| Some(game.deck.to_string());

        /// Such as `4` or `4..6`.
        size: String = ("size", "N", Kind::Range)
            .help([
                "Cards in a hand, such as 4 or 4..6; a run like 3388 splits into so many",
                "每题的牌数，如4，或 4..6；3388这样的连写按此拆分",
            ]),
        read: |game, value| game.size = value.parse(read_size)?,
        write: |game| Some(write_range(game.size.start(), game.size.end()));

        /// Whether a red card is negative.
        signed: bool = ("signed", "", Kind::Switch)
            .help(["A red card is negative, and a dealt hand has both signs", "红色的牌算负数，发的每手牌都有正有负"]),
        read: |game, value| game.signed = value.is_on(),
        write: |game| Some(game.signed.to_string());
    }

    /// The targets of a game that has a range of them.
    TARGETS {
        /// Such as `24` or `100..999`.
        targets: String = ("targets", "RANGE", Kind::Range)
            .help([
                "A range of targets, such as 1..100 [default: the preset's]",
                "目标数的范围，如 1..100（默认跟随预设规则）",
            ]),
        read: |game, value| game.targets = value.parse(read_targets)?,
        write: |game| (game.targets.count() > 1).then(|| game.targets.to_string());
    }
}

fn choice_or_default<T: Choice + Default>(flag: &'static str, text: Option<&str>) -> Result<T, FlagError> {
    text.map_or(Ok(T::default()), |text| Value::new(flag, Kind::Text, text).choice())
}

impl GameFlags {
    /// The preset named, or the classic one.
    pub(crate) fn preset(&self) -> Result<Preset, FlagError> {
        choice_or_default("rules", self.rules.as_deref())
    }

    /// The game that the flags describe.
    pub fn game(&self) -> Result<Game, FlagError> {
        let mut game = self.preset()?.game(choice_or_default("faces", self.faces.as_deref())?);
        for option in GameOption::all() {
            if let Some(value) = option.value(self) {
                (option.read)(&mut game, value)?;
            }
        }
        if let (Some(target), Some(_)) = (&self.target, &self.targets)
            && read_target(target).as_ref() != Ok(&game.targets)
        {
            return Err(
                Value::new("target", Kind::Target, target).refusal(FlagErrorKind::Conflict("targets"))
            );
        }
        Ok(game)
    }

    /// The fewest flags that give `game`.
    pub fn of(game: &Game) -> GameFlags {
        // A switch of a preset cannot be turned off on a command line.
        let presets =
            Preset::VARIANTS.iter().filter(|preset| game.signed || !preset.game(Faces::default()).signed);
        let each = presets.map(|&preset| GameFlags::overriding(preset, game));
        each.min_by_key(|flags| flags.arguments().len()).unwrap_or_default()
    }

    /// The flags that make `game` of `preset`.
    pub(crate) fn overriding(preset: Preset, game: &Game) -> GameFlags {
        // The preset's deck follows the faces, which are not the preset's own.
        let mut base = preset.game(game.rules.faces);
        base.rules.faces = Faces::default();
        let rules = (preset != Preset::default()).then(|| preset.name().to_owned());
        let mut flags = GameFlags { rules, ..GameFlags::default() };
        for option in GameOption::all() {
            if let Some(value) = (option.write)(game)
                && (option.write)(&base).as_ref() != Some(&value)
            {
                option.set(&mut flags, &value);
            }
        }
        flags
    }

    /// The flags as the words of a command line: the preset, the others that have values, and the switches.
    pub(crate) fn arguments(&self) -> Vec<String> {
        let (mut valued, mut switches) = (Vec::new(), Vec::new());
        for option in GameOption::all() {
            let Some(value) = option.value(self) else { continue };
            let flag = format!("--{}", option.name.replace('_', "-"));
            match option.kind {
                Kind::Switch => switches.extend(value.is_on().then_some(flag)),
                _ if option.name == "rules" => valued.insert(0, [flag, value.text().into()]),
                _ => valued.push([flag, value.text().into()]),
            }
        }
        valued.into_iter().flatten().chain(switches).collect()
    }
}
