"""Regrading a log."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from operator import index
from typing import Any

from make24 import _native
from make24._errors import InputError, LimitError, expect
from make24._types import Source, Unpack
from make24.audit._reading import AuditOptions, Reading
from make24.audit._reports import Disagreement, LogReport, Tally
from make24.audit._samples import Samples
from make24.audit._stored import samples, says_right, usual_column

# `by` may name these though no column does.
_OF_THE_PUZZLE = ("size", "level", "target")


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
    return float(name) if re.fullmatch(r"-?\d+(\.\d+)?(e-?\d+)?", name) else math.inf, name


def _tallies(groups: Mapping[str, Samples], sizes: list[int] | None) -> dict[str, Tally]:
    return {name: group.summary(sizes)[0] for name, group in sorted(groups.items(), key=_numbers_first)}


def _level(row: _native.Row, options: Mapping[str, Any]) -> str:
    try:
        rating = _native.rate(*row.puzzle, options)
    except LimitError:
        return "unknown"
    return str(rating["level"] or ("unrated" if rating["solvable"] else "unsolvable"))


def _sizes(k: int | Iterable[int] | None) -> list[int] | None:
    if k is None:
        return None
    try:
        sizes = sorted(set(map(index, k if isinstance(k, Iterable) else [k])))
    except TypeError:
        raise TypeError(f"k must be an int or a list of them, not {k!r}") from None
    return sizes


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
    expect(str | None, stored_column=stored_column, by=by)
    expect(bool, strict=strict, rate=rate)
    sizes, unseen = _sizes(k), {name for name in (stored_column, by) if name and name not in _OF_THE_PUZZLE}
    stored_column = stored_column or usual_column(reading.first)
    verdicts, disagreements, as_stored, whole = Counter[str](), [], Counter[bool](), Samples()
    by_level, by_group = defaultdict[str, Samples](Samples), defaultdict[str, Samples](Samples)
    levels: dict[object, str] = {}
    for row, key, keywords in reading:
        unseen = {name for name in unseen if row.cell(name) is None}
        (cards, target), rated = row.puzzle, (key, *row.rules.values())
        if (rate or by == "level") and rated not in levels:
            levels[rated] = _level(row, keywords)
        own = {"size": str(len(cards)), "level": levels.get(rated, ""), "target": str(target)}
        for answer, stored, group in samples(row, stored_column, by):
            checked = _native.check(cards, answer, target, strict=strict, **keywords)
            verdicts[checked.verdict] += 1
            whole.add(key, checked, keywords)
            if rate:
                by_level[levels[rated]].add(key, checked, keywords)
            if by is not None:
                by_group[group or own.get(by, "")].add(key, checked, keywords)
            if stored:
                is_stored_right = says_right(stored)
                as_stored[is_stored_right] += 1
                if is_stored_right != checked.correct:
                    disagreements.append(_disagreement(row.line, stored, checked))
    if unseen:
        raise InputError(f"there is no column named {min(unseen)!r}")
    for size in sizes or ():
        if not 1 <= size <= whole.most_samples:
            most = whole.most_samples
            raise InputError(f"k must be from 1 to {most}, the most answers that any puzzle has, not {size}")
    tally, puzzles = whole.summary(sizes)
    count, right = as_stored.total(), as_stored[True]
    return LogReport(
        **vars(tally),
        puzzles=puzzles,
        verdicts=dict(verdicts.most_common()),
        levels=_tallies(by_level, sizes),
        by=by,
        groups=_tallies(by_group, sizes),
        stored_column=stored_column,
        stored=Tally(answer_count=count, correct_count=right, accuracy=right / count) if count else None,
        disagreements=tuple(disagreements),
        bad_lines=tuple(reading.bad_lines),
    )


def regrade(source: Source, **options: Unpack[LogOptions]) -> LogReport:
    """Judges every answer in a log again.

    Rows with the same cards, in any order, and the same target are samples of one puzzle. `stored_column`
    holds the log's own verdict or reward, and is found if it has a usual name. `by` names a column to group
    by, or is `size`, `level` or `target`. `k` gives the sizes for pass@k and maj@k. `rate=False` leaves
    out the accuracy by level. A bad row raises, unless `skip_bad` is set: then it is left out and listed.
    """
    keywords: dict[str, Any] = dict(options)
    own = {name: keywords.pop(name) for name in options.keys() & LOG_KEYWORDS - {"answer_column"}}
    return regrade_rows(Reading(source, keywords, "answers"), **own)
