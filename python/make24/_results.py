"""What the functions return. Fields are named as in the command's JSON, and numbers are exact."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from fractions import Fraction
from itertools import repeat
from typing import Any, TypeVar

from make24._types import Number

# JSON has these as strings whatever their value, so that a column keeps one type.
_COMPUTED = ("value", "left", "solvable_chance")
_LARGEST_IN_JSON = 2**53


def _in_json(value: object, is_computed: bool) -> object:
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, tuple):
        return [_in_json(item, is_computed) for item in value]
    if isinstance(value, Mapping):
        return {str(key): _in_json(item, is_computed) for key, item in value.items()}
    if isinstance(value, Fraction) or (type(value) is int and (is_computed or abs(value) > _LARGEST_IN_JSON)):
        return str(value)
    return value


@dataclass(frozen=True, kw_only=True)
class Result:
    """The base of the results, which are immutable and can be pickled.

    A pickle holds the fields by name. Give a new field a default, which older pickles will then have.
    """

    def to_dict(self) -> dict[str, Any]:
        """The fields as `json.dumps` takes them, with numbers written as the command writes them."""
        # A field with a default is one that only some games or requests have.
        unset = {it.name for it in fields(self) if it.default is None and getattr(self, it.name) is None}
        names = (field.name for field in fields(self) if field.name not in unset)
        return {name: _in_json(getattr(self, name), name in _COMPUTED) for name in names}


R = TypeVar("R", bound=Result)


def from_row(kind: type[R], row: Mapping[str, Any], **nested: object) -> R:
    """The result for one of the library's rows, which leaves out what was not asked for."""
    return kind(**{name: row.get(name) for name in kind.__dataclass_fields__} | nested)


def from_columns(kind: type[R], columns: Mapping[str, Sequence[object]]) -> list[R]:
    """A result for each row. Filling them a column at a time is several times as fast as `__init__`."""
    results = [object.__new__(kind) for _ in columns["cards"]]
    for name in kind.__dataclass_fields__:
        deque(map(object.__setattr__, results, repeat(name), columns[name]), maxlen=0)
    return results


@dataclass(frozen=True, kw_only=True)
class Solution(Result):
    """An expression of the cards. `str` gives its ASCII form."""

    cards: tuple[Number, ...]
    target: Number
    expression: str
    """In ASCII, with the fewest brackets."""
    pretty: str
    """With ×, ÷ and spaces."""
    value: Number
    """The target, unless this came from `closest`."""
    steps: tuple[str, ...]

    def __str__(self) -> str:
        return self.expression


@dataclass(frozen=True, kw_only=True)
class Solutions(Result):
    """The different solutions of a puzzle, easiest first up to six cards. It can be iterated and indexed."""

    cards: tuple[Number, ...]
    target: Number
    solvable: bool
    solutions: tuple[Solution, ...]
    count: int
    complete: bool
    """False if `limit` cut the list short."""

    def __iter__(self) -> Iterator[Solution]:
        return iter(self.solutions)

    def __len__(self) -> int:
        return len(self.solutions)

    def __getitem__(self, index: int) -> Solution:
        return self.solutions[index]


@dataclass(frozen=True, kw_only=True)
class TracedStep(Result):
    """One step of a `Trace`."""

    text: str
    span: tuple[int, int]
    legal: bool
    label: str
    """`legal`, `rounded`, or the verdict that the step earns."""
    left: tuple[Number, ...]
    left_correct: bool | None
    """Whether its note of the numbers left is right, if it has one."""
    solvable: bool | None
    """Whether the target can still be made, if that is known."""
    message: str


@dataclass(frozen=True, kw_only=True)
class Trace(Result):
    """The fields of a `Judgement`, and a label for each step. It is true if the answer is right."""

    cards: tuple[Number, ...]
    target: Number
    correct: bool
    verdict: str
    expression: str | None
    value: Number | None
    plain: bool
    message: str
    span: tuple[int, int] | None
    answer_span: tuple[int, int] | None
    form: str | None
    marking: str | None
    solvable: bool | None
    steps: tuple[TracedStep, ...]
    first_fatal: int | None
    """The first step that is illegal or loses the puzzle, counting from 1."""

    def __bool__(self) -> bool:
        return self.correct


@dataclass(frozen=True, kw_only=True)
class Hint(Result):
    """Help with a puzzle, or with what is left of it."""

    cards: tuple[Number, ...]
    target: Number
    solvable: bool
    left: tuple[Number, ...]
    reveal: int
    hint: str
    pair: tuple[int, int] | None
    """The places in `left` of the two numbers to join next, from `reveal=3` on."""
    undo: int | None
    """How many steps to take back, at a dead end."""
    solution: str | None


@dataclass(frozen=True, kw_only=True)
class Rating(Result):
    """How hard a puzzle is for a person. One with no solution has no score, level or model."""

    cards: tuple[Number, ...]
    target: Number
    solvable: bool
    score: float | None
    level: int | None
    reasons: tuple[str, ...]
    model: int | None


@dataclass(frozen=True, kw_only=True)
class Dealt(Result):
    """A dealt puzzle. It has a score and a level if `level` or `rate` was given and it is solvable."""

    cards: tuple[int, ...]
    target: Number
    solution: str | None
    score: float | None
    level: int | None
    target_choices: tuple[Number, ...] | None = None
    """Every target that wins, if more than one does. `target` is then the one that `solution` makes."""


@dataclass(frozen=True, kw_only=True)
class Reach(Result):
    """Which targets of a range a hand can make."""

    cards: tuple[Number, ...]
    targets: str
    reachable_count: int
    missing: tuple[Number, ...]
    solutions: Mapping[Number, str] | None = None
    """A solution for each target that is made, if they were asked for."""
    max_digits: int | None = None
    """The bound that the search kept to, with powers or factorials."""


@dataclass(frozen=True, kw_only=True)
class Made(Result):
    """A value that a hand can make."""

    value: Number
    solution: str | None = None


@dataclass(frozen=True, kw_only=True)
class TargetCount(Result):
    """A target, and how many hands make it."""

    target: Number
    solvable_count: int


@dataclass(frozen=True, kw_only=True)
class Census(Result):
    """The totals over every hand of a deck."""

    hand_count: int
    puzzle_count: int
    solvable_count: int
    solution_count: int | None
    perfect_hand_count: int
    """The hands that make every target."""
    solvable_chance: Number | None
    """The chance that a shuffled deck deals a solvable puzzle."""
    targets: str
    hardest: TargetCount
    easiest: TargetCount
    solvable_by_target: tuple[int, ...]
    max_digits: int | None = None


@dataclass(frozen=True, kw_only=True)
class CensusRow(Result):
    """One puzzle of a census."""

    cards: tuple[int, ...]
    target: Number
    solvable: bool
    count: int | None
    solution: str | None
