//! A whole game: rules, a deck, hand sizes and targets, with the presets that name common ones.

use std::ops::RangeInclusive;

use crate::core::number::Number;
use crate::core::operator::{Op, Ops};
use crate::core::puzzle::Puzzle;
use crate::core::rules::{Faces, Intermediates, Rules, Use};
use crate::core::sort::Sort;

/// Consecutive card values, with the same number of copies of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DeckRun {
    pub(crate) first: i64,
    pub(crate) last: i64,
    /// `None` if a value repeats freely.
    pub(crate) copies: Option<u32>,
}

/// The integer cards that hands are drawn from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deck {
    /// Ascending, disjoint, and joined where they can be, so that equal decks have equal runs.
    runs: Vec<DeckRun>,
}

impl Deck {
    /// A deck with so many copies of each value in each range; `None` lets a value repeat freely.
    /// Where ranges overlap, the copies add up.
    pub fn new(ranges: impl IntoIterator<Item = (RangeInclusive<i64>, Option<u32>)>) -> Deck {
        // Each edge is a place, and the change there in counted copies and in free ranges.
        let mut edges: Vec<(i128, i128, i64)> = Vec::new();
        for (values, copies) in ranges.into_iter().filter(|(values, _)| !values.is_empty()) {
            let (counted, free) = copies.map_or((0, 1), |copies| (i128::from(copies), 0));
            edges.push((i128::from(*values.start()), counted, free));
            edges.push((i128::from(*values.end()) + 1, -counted, -free));
        }
        edges.order();
        let (mut runs, mut counted, mut free) = (Vec::<DeckRun>::new(), 0, 0);
        for pair in edges.windows(2) {
            counted += pair[0].1;
            free += pair[0].2;
            if pair[0].0 == pair[1].0 || (counted == 0 && free == 0) {
                continue;
            }
            let (first, last) = (pair[0].0 as i64, (pair[1].0 - 1) as i64);
            let copies = (free == 0).then(|| u32::try_from(counted).unwrap_or(u32::MAX));
            match runs.last_mut() {
                Some(run) if run.last + 1 == first && run.copies == copies => run.last = last,
                _ => runs.push(DeckRun { first, last, copies }),
            }
        }
        Deck { runs }
    }

    pub(crate) fn runs(&self) -> &[DeckRun] {
        &self.runs
    }

    /// The most copies of `value` that one hand can hold.
    pub fn copies_of(&self, value: i64) -> u32 {
        let at = self.runs.partition_point(|run| run.last < value);
        let run = self.runs.get(at).filter(|run| run.first <= value);
        run.map_or(0, |run| run.copies.unwrap_or(u32::MAX))
    }
}

/// One target of any value, a choice of such, or a range of integers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Targets {
    first: Number,
    count: u64,
    /// What wins as well as the one target.
    others: Vec<Number>,
}

impl Targets {
    /// This target alone.
    pub fn one(target: impl Into<Number>) -> Targets {
        Targets::starting_at(target.into(), 1)
    }

    /// One target, which any of `others` may stand for, as −24 may for 24.
    pub fn either(target: impl Into<Number>, others: impl IntoIterator<Item = impl Into<Number>>) -> Targets {
        let mut targets = Targets::one(target);
        for other in others.into_iter().map(Into::into) {
            if other != targets.first && !targets.others.contains(&other) {
                targets.others.push(other);
            }
        }
        targets
    }

    /// What wins as well as the first target. A range has none.
    pub fn others(&self) -> &[Number] {
        &self.others
    }

    /// The first target, and what wins as well.
    pub fn choices(&self) -> impl Iterator<Item = &Number> + Clone {
        std::iter::once(&self.first).chain(&self.others)
    }

    /// Of this choice and `other`, the one that holds the other. Or else a target of each that the other lacks.
    pub fn wider(self, other: &Targets) -> Result<Targets, (Number, Number)> {
        let beyond = |one: &Targets, two: &Targets| {
            one.choices().find(|&target| two.choices().all(|known| known != target)).cloned()
        };
        match (beyond(&self, other), beyond(other, &self)) {
            (Some(ours), Some(theirs)) => Err((ours, theirs)),
            (None, Some(_)) => Ok(other.clone()),
            (_, None) => Ok(self),
        }
    }

    pub(crate) fn has_choice(&self) -> bool {
        !self.others.is_empty()
    }

    /// `hand` with the target at `index`, and with the others that win as well.
    pub fn aim(&self, hand: &Puzzle, index: u64) -> Puzzle {
        self.others.iter().fold(hand.with_target(self.at(index)), Puzzle::or_target)
    }

    /// The integers of `range`, or `None` if there are none or too many to count.
    pub fn range(range: RangeInclusive<i64>) -> Option<Targets> {
        let count = range.end().abs_diff(*range.start()).checked_add(1)?;
        (!range.is_empty()).then(|| Targets::starting_at(Number::from(*range.start()), count))
    }

    /// The lowest target.
    pub fn first(&self) -> &Number {
        &self.first
    }

    /// Whether `value` is in the range, or among the choices.
    pub fn contains(&self, value: &Number) -> bool {
        let is_in_range = *value >= self.first && *value <= self.last() && (value - &self.first).is_integer();
        is_in_range || self.others.contains(value)
    }

    /// The highest target.
    pub fn last(&self) -> Number {
        self.at(self.count - 1)
    }

    /// How many targets there are: at least one.
    pub fn count(&self) -> u64 {
        self.count
    }

    pub(crate) fn starting_at(first: Number, count: u64) -> Targets {
        Targets { first, count, others: Vec::new() }
    }

    /// Up to `most` targets from the one at `start` on, if there is one.
    pub(crate) fn stretch(&self, start: u64, most: u64) -> Option<Targets> {
        (start < self.count).then(|| Targets::starting_at(self.at(start), most.min(self.count - start)))
    }

    pub(crate) fn at(&self, index: u64) -> Number {
        &self.first + &Number::from(index)
    }
}

/// A well-known game.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Preset {
    /// Four playing cards make 24.
    #[default]
    Classic,
    /// Four cards up to 10 make 24, with no fraction or negative number on the way.
    School,
    /// Five cards up to 25 make a target up to 25.
    Krypto,
    /// The numbers round of the television show.
    Countdown,
    /// The Chinese grade-7 game: red cards are negative, powers are allowed, and 24 or −24 wins.
    Signed,
    /// Four digits make 10.
    Make10,
    /// Four 4s make each number up to 100.
    Fours,
    /// The digits of a year make each number up to 100.
    Year,
}

/// Rules, and the puzzles that are dealt under them. The deck and sizes never restrict a typed hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// The rules.
    pub rules: Rules,
    /// The cards that hands are drawn from.
    pub deck: Deck,
    /// How many cards a hand has.
    pub size: RangeInclusive<usize>,
    /// The targets.
    pub targets: Targets,
    /// Whether a red playing card is negative. A hand that is dealt then has both signs, if it can.
    pub signed: bool,
}

impl Default for Game {
    fn default() -> Game {
        Preset::Classic.game(Faces::Eleven)
    }
}

impl Game {
    /// The one hand that the deck can deal, if it is all of the deck, as 4 4 4 4 is.
    pub fn only_hand(&self) -> Option<Vec<i64>> {
        let [DeckRun { first, last, copies: Some(copies) }] = self.deck.runs[..] else { return None };
        let size = copies as usize;
        (first == last && self.size == (size..=size)).then(|| vec![first; size])
    }
}

impl Preset {
    /// The game, with `faces` as the worth of J, Q and K, in the classic deck too.
    pub fn game(self, faces: Faces) -> Game {
        let rules = |intermediates, use_cards| Rules { intermediates, use_cards, faces, ..Rules::default() };
        let single = |value: i64, copies| (value..=value, Some(copies));
        let targets = |first: i64, count| Targets::starting_at(first.into(), count);
        let with = |more: &[Op]| Rules { ops: Ops::BASIC.with(more), faces, ..Rules::default() };
        let digits = || Deck::new([(0..=9, None)]);
        let playing_cards = || (1..=13).map(|rank| faces.value_of(rank));
        let classic = Game {
            rules: with(&[]),
            deck: Deck::new(playing_cards().map(|value| single(value, 4))),
            size: 4..=4,
            targets: Targets::one(24),
            signed: false,
        };
        match self {
            Preset::Classic => classic,
            Preset::School => Game {
                rules: rules(Intermediates::NonNegative, Use::All),
                deck: Deck::new([(1..=10, Some(4))]),
                ..classic
            },
            Preset::Krypto => Game {
                rules: rules(Intermediates::NonNegative, Use::All),
                deck: Deck::new([
                    (1..=6, Some(3)),
                    (7..=10, Some(4)),
                    (11..=17, Some(2)),
                    (18..=25, Some(1)),
                ]),
                size: 5..=5,
                targets: targets(1, 25),
                ..classic
            },
            Preset::Countdown => Game {
                rules: rules(Intermediates::Positive, Use::Any),
                deck: Deck::new(
                    [25, 50, 75, 100].map(|large| single(large, 1)).into_iter().chain([(1..=10, Some(2))]),
                ),
                size: 6..=6,
                targets: targets(100, 900),
                ..classic
            },
            Preset::Signed => Game {
                rules: with(&[Op::Pow]),
                deck: Deck::new(playing_cards().flat_map(|value| [single(value, 2), single(-value, 2)])),
                targets: Targets::either(24, [-24]),
                signed: true,
                ..classic
            },
            Preset::Make10 => Game { deck: digits(), targets: Targets::one(10), ..classic },
            Preset::Fours => Game {
                rules: with(&[Op::Pow, Op::Sqrt, Op::Factorial, Op::Neg, Op::Join, Op::Point, Op::Recurring]),
                deck: Deck::new([single(4, 4)]),
                targets: targets(1, 100),
                ..classic
            },
            Preset::Year => Game {
                rules: with(&[
                    Op::Pow,
                    Op::Sqrt,
                    Op::Factorial,
                    Op::DoubleFactorial,
                    Op::Neg,
                    Op::Join,
                    Op::Point,
                ]),
                deck: digits(),
                targets: targets(1, 100),
                ..classic
            },
        }
    }
}
