"""Regrading a log."""

import json
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from operator import index
from typing import Any, Generic, TypeVar

from make24 import _native
from make24._results import Result
from make24._rows import Chosen, with_rules
from make24._sources import Row, Table, open_table
from make24._types import Number, Source, Unpack
from make24.audit._common import (
    AuditOptions,
    BadLine,
    Faults,
    Key,
    bad_section,
    counted,
    key_of,
    section,
    some,
)
from make24.audit._statistics import interval, pass_at
from make24.errors import InputError, LimitError

LOG_KEYWORDS = {"answer_column", "stored_column", "by", "k", "strict", "levels"}
_STORED_COLUMNS = ("correct", "is_correct", "upstream_correct", "verdict", "acc", "reward", "score", "r")
_WORDS_FOR_RIGHT = ("true", "correct", "right", "yes", "y", "pass", "passed", "ok", "对", "正确", "是", "✓")

Group = TypeVar("Group", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Tally(Result):
    """How many answers of some kind there are, and how many of them are right."""

    count: int
    correct_count: int
    accuracy: float

    def __str__(self) -> str:
        return f"{self.accuracy:6.1%} of {self.count:,}"


@dataclass(frozen=True, slots=True)
class Disagreement(Result):
    """An answer that the log's own verdict gets wrong."""

    line: int
    cards: tuple[Number, ...]
    target: Number
    stored: str
    correct: bool
    verdict: str
    expression: str | None
    message: str


@dataclass(frozen=True, slots=True)
class LogReport(Result):
    """A regraded log. `str` gives it as text."""

    count: int
    puzzle_count: int
    correct_count: int
    accuracy: float
    interval: tuple[float, float]
    """The 95% interval of the accuracy, allowing for several samples of one puzzle."""
    pass_at: Mapping[int, float]
    verdicts: Mapping[str, int]
    levels: Mapping[str, Tally]
    """Under `1` to `5`, `unsolvable`, and `unknown` where a limit stopped the rating."""
    groups: Mapping[str, Tally]
    """By the values of the column `by`."""
    stored_column: str | None
    stored: Tally | None
    """What the log's own verdicts come to."""
    disagreements: tuple[Disagreement, ...]
    bad_lines: tuple[BadLine, ...]

    def __str__(self) -> str:
        low, high = self.interval
        lines = [
            f"{self.count:,} answers to {self.puzzle_count:,} puzzles",
            f"Accuracy {self.accuracy:.1%} (95% interval {low:.1%} to {high:.1%})",
            ", ".join(f"pass@{k} {share:.1%}" for k, share in self.pass_at.items()),
            *section(
                "Verdicts", ((name, counted(count, self.count)) for name, count in self.verdicts.items())
            ),
            *section("Accuracy by level", ((name, str(tally)) for name, tally in self.levels.items())),
            *section("Accuracy by group", ((name, str(tally)) for name, tally in self.groups.items())),
        ]
        if self.stored:
            kinds = []
            for name, correct in (
                ("right, but stored as wrong", True),
                ("wrong, but stored as right", False),
            ):
                found = [each.line for each in self.disagreements if each.correct == correct]
                kinds.append((name, f"{len(found):,}: {some(found)}" if found else "0"))
            lines += section(f"Stored verdicts in {self.stored_column!r}: {str(self.stored).strip()}", kinds)
        return "\n".join(lines + bad_section(self.bad_lines))


class _Counts(Generic[Group]):
    """Answers, and right answers, for each group."""

    def __init__(self) -> None:
        self.pairs: defaultdict[Group, tuple[int, int]] = defaultdict(lambda: (0, 0))

    def add(self, group: Group, is_right: bool) -> None:
        count, right = self.pairs[group]
        self.pairs[group] = (count + 1, right + is_right)

    def tallies(self) -> dict[str, Tally]:
        named = sorted((str(group), pair) for group, pair in self.pairs.items())
        return {name: Tally(count, right, right / count) for name, (count, right) in named}


def _says_right(stored: str) -> bool:
    try:
        # Less than full marks is credit for the format.
        return float(stored.replace(",", ".")) >= 1
    except ValueError:
        return stored.strip().lower() in _WORDS_FOR_RIGHT


def _list_in(cell: str | None) -> list[Any] | None:
    try:
        found = json.loads(cell) if cell and cell.startswith("[") else None
    except (ValueError, RecursionError):
        return None
    return found if isinstance(found, list) else None


def _samples(answer: str, stored: str | None) -> Iterable[tuple[str | None, str]]:
    """The answers of a row, which may hold a list of them, each with its stored verdict or an empty one."""
    answers = _list_in(answer)
    if not answers or not all(each is None or isinstance(each, str) for each in answers):
        answers = [answer]
    verdicts = _list_in(stored) or [stored]
    if len(verdicts) != len(answers):
        verdicts = [None] * len(answers)
    return zip(answers, ("" if each is None else str(each).strip() for each in verdicts), strict=True)


def _level(row: Row, options: Mapping[str, Any]) -> str:
    try:
        return str(_native.rate(row.cards, row.target, options)["level"] or "unsolvable")
    except LimitError:
        return "unknown"


def _pass_rates(k: int | Iterable[int] | None, puzzles: list[tuple[int, int]]) -> dict[int, float]:
    fewest = min(count for count, _ in puzzles)
    if k is None:
        k = {fewest, *(1 << power for power in range(fewest.bit_length()))}
    chosen = sorted(map(index, k if isinstance(k, Iterable) else [k]))
    for each in chosen:
        if not 1 <= each <= fewest:
            raise InputError(
                f"k must be from 1 to {fewest}, the fewest answers that any puzzle has, not {each}"
            )
    return {each: pass_at(each, puzzles) for each in chosen}


def regrade_table(
    table: Table,
    *,
    stored_column: str | None = None,
    by: str | None = None,
    k: int | Iterable[int] | None = None,
    strict: bool = False,
    levels: bool = True,
    skip_bad: bool = False,
    **options: Any,
) -> LogReport:
    options.pop("target", None)
    _native.check([1], "", strict=strict, **options)
    table.require(stored_column, by)
    stored_column = stored_column or next(filter(table.has_column, _STORED_COLUMNS), None)
    faults, verdicts, disagreements = Faults(skip_bad), Counter[str](), []
    puzzles, by_level, by_group, stored_counts = (
        _Counts[Key](),
        _Counts[str](),
        _Counts[str](),
        _Counts[str](),
    )
    known_levels: dict[tuple[Key, str | None], str] = {}
    rows = zip(table.rows(with_answers=True), table.column(stored_column), table.column(by), strict=False)
    for row, stored_cell, group in rows:
        try:
            if row.error:
                raise InputError(row.error)
            rules = with_rules(row.rules, options)
            samples = [
                (_native.check(row.cards, answer, row.target, strict=strict, **rules), stored)
                for answer, stored in _samples(row.answer, stored_cell)
            ]
        except InputError as error:
            faults.add(row.line, str(error))
            continue
        key = key_of(row, rules.get("keep_order"))
        if levels and (key, row.rules) not in known_levels:
            known_levels[key, row.rules] = _level(row, rules)
        for checked, stored in samples:
            verdicts[checked.verdict] += 1
            puzzles.add(key, checked.correct)
            if levels:
                by_level.add(known_levels[key, row.rules], checked.correct)
            if by is not None:
                by_group.add(group or "", checked.correct)
            if stored:
                stored_counts.add("stored", _says_right(stored))
                if _says_right(stored) != checked.correct:
                    found = (checked.correct, checked.verdict, checked.expression, checked.message)
                    disagreements.append(Disagreement(row.line, row.cards, row.target, stored, *found))
    if not verdicts:
        raise faults.nothing_read()
    pairs, count = list(puzzles.pairs.values()), verdicts.total()
    return LogReport(
        count=count,
        puzzle_count=len(pairs),
        correct_count=verdicts["correct"],
        accuracy=verdicts["correct"] / count,
        interval=interval(pairs),
        pass_at=_pass_rates(k, pairs),
        verdicts=dict(verdicts.most_common()),
        levels=by_level.tallies(),
        groups=by_group.tallies(),
        stored_column=stored_column,
        stored=stored_counts.tallies().get("stored"),
        disagreements=tuple(disagreements),
        bad_lines=tuple(faults.lines),
    )


def regrade(
    source: Source,
    *,
    cards_column: str | None = None,
    target_column: str | None = None,
    answer_column: str | None = None,
    stored_column: str | None = None,
    by: str | None = None,
    k: int | Iterable[int] | None = None,
    strict: bool = False,
    levels: bool = True,
    **options: Unpack[AuditOptions],
) -> LogReport:
    """Judges every answer in a log again.

    Rows with the same cards, in any order, and the same target are samples of one puzzle. `stored_column`
    holds the log's own verdict or reward, and is found if it has a usual name. `by` names a column to group
    by. A bad row raises, unless `skip_bad` is set: then it is left out and listed.
    """
    with open_table(source, Chosen(cards_column, target_column, answer_column), options) as table:
        return regrade_table(
            table, stored_column=stored_column, by=by, k=k, strict=strict, levels=levels, **options
        )
