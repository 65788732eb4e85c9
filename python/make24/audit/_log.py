"""Regrading a log."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from operator import index
from typing import Any, Generic, TypeVar

from make24 import _native
from make24._errors import InputError, LimitError
from make24._types import Source, Unpack
from make24.audit._reading import AuditOptions, Key, Reading
from make24.audit._reports import Disagreement, LogReport, Tally
from make24.audit._statistics import interval, pass_at
from make24.audit._stored import samples, says_right, usual_column

Group = TypeVar("Group", bound=Hashable)


class LogOptions(AuditOptions, total=False):
    answer_column: str | None
    stored_column: str | None
    by: str | None
    k: int | Iterable[int] | None
    strict: bool
    rate: bool


LOG_KEYWORDS = LogOptions.__annotations__.keys() - AuditOptions.__annotations__.keys()


def _numbers_first(item: tuple[str, object]) -> tuple[float, str]:
    """Step 10 comes after step 9."""
    name = item[0]
    return float(name) if name.isdecimal() else math.inf, name


class _Counts(Generic[Group]):
    """Answers, and right answers, for each group."""

    def __init__(self) -> None:
        self.pairs: defaultdict[Group, tuple[int, int]] = defaultdict(lambda: (0, 0))

    def add(self, group: Group, is_right: bool) -> None:
        count, right = self.pairs[group]
        self.pairs[group] = (count + 1, right + is_right)

    def tallies(self) -> dict[str, Tally]:
        named = sorted(((str(group), pair) for group, pair in self.pairs.items()), key=_numbers_first)
        return {
            name: Tally(answer_count=count, correct_count=right, accuracy=right / count)
            for name, (count, right) in named
        }


def _level(row: _native.Row, options: Mapping[str, Any]) -> str:
    try:
        return str(_native.rate(*row.puzzle, options)["level"] or "unsolvable")
    except LimitError:
        return "unknown"


def _pass_rates(k: int | Iterable[int] | None, puzzles: list[tuple[int, int]]) -> dict[int, float]:
    fewest = min(count for count, _ in puzzles)
    if k is None:
        k = {fewest, *(1 << power for power in range(fewest.bit_length()))}
    rates = {}
    for each in map(index, k if isinstance(k, Iterable) else [k]):
        if not 1 <= each <= fewest:
            raise InputError(
                f"k must be from 1 to {fewest}, the fewest answers that any puzzle has, not {each}"
            )
        rates[each] = pass_at(each, puzzles)
    return dict(sorted(rates.items()))


def _disagreement(line: int, stored: str, checked: _native.Judgement) -> Disagreement:
    shared = Disagreement.__dataclass_fields__.keys() - {"line", "stored"}
    return Disagreement(line=line, stored=stored, **{name: getattr(checked, name) for name in shared})


def regrade_rows(
    reading: Reading,
    *,
    stored_column: str | None = None,
    by: str | None = None,
    k: int | Iterable[int] | None = None,
    strict: bool = False,
    rate: bool = True,
) -> LogReport:
    unseen = {name for name in (stored_column, by) if name}
    stored_column = stored_column or usual_column(reading.first)
    verdicts, disagreements, puzzles = Counter[str](), [], _Counts[Key]()
    by_level, by_group, as_stored = _Counts[str](), _Counts[str](), _Counts[str]()
    levels: dict[object, str] = {}
    for row, key, keywords in reading:
        unseen = {name for name in unseen if row.cell(name) is None}
        (cards, target), rated = row.puzzle, (key, *row.rules.values())
        if rate and rated not in levels:
            levels[rated] = _level(row, keywords)
        for answer, stored, group in samples(row, stored_column, by):
            checked = _native.check(cards, answer, target, strict=strict, **keywords)
            verdicts[checked.verdict] += 1
            puzzles.add(key, checked.correct)
            if rate:
                by_level.add(levels[rated], checked.correct)
            if by is not None:
                by_group.add(group, checked.correct)
            if stored:
                is_stored_right = says_right(stored)
                as_stored.add("all", is_stored_right)
                if is_stored_right != checked.correct:
                    disagreements.append(_disagreement(row.line, stored, checked))
    if unseen:
        raise InputError(f"there is no column named {min(unseen)!r}")
    pairs, count = list(puzzles.pairs.values()), verdicts.total()
    return LogReport(
        answer_count=count,
        puzzle_count=len(pairs),
        correct_count=verdicts["correct"],
        accuracy=verdicts["correct"] / count,
        interval=interval(pairs),
        pass_at=_pass_rates(k, pairs),
        verdicts=dict(verdicts.most_common()),
        levels=by_level.tallies(),
        groups=by_group.tallies(),
        stored_column=stored_column,
        stored=as_stored.tallies().get("all"),
        disagreements=tuple(disagreements),
        bad_lines=tuple(reading.bad_lines),
    )


def regrade(source: Source, **options: Unpack[LogOptions]) -> LogReport:
    """Judges every answer in a log again.

    Rows with the same cards, in any order, and the same target are samples of one puzzle. `stored_column`
    holds the log's own verdict or reward, and is found if it has a usual name. `by` names a column to group
    by, and `k` the sizes for pass@k. `rate=False` leaves out the accuracy by level. A bad row raises, unless
    `skip_bad` is set: then it is left out and listed.
    """
    keywords: dict[str, Any] = dict(options)
    own = {name: keywords.pop(name) for name in options.keys() & LOG_KEYWORDS - {"answer_column"}}
    return regrade_rows(Reading(source, keywords, "answers"), **own)
