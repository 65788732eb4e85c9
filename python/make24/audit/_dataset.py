"""Examining a dataset."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from make24 import _native
from make24._errors import InputError, LimitError
from make24._types import Source, Unpack
from make24.audit._reading import AuditOptions, Key, Reading
from make24.audit._reports import DatasetReport, Repeat


def _kind(row: _native.Row, keywords: Mapping[str, Any]) -> str:
    # Operators come as their signs, or by name where there are more than the four.
    ops = keywords["ops"].split(",") if keywords["ops"][0].isalpha() else keywords["ops"]
    signs = ",".join(op for op in ops if op in ("+", "-", "add", "sub"))
    try:
        if signs and _native.is_solvable(*row.puzzle, {**keywords, "ops": signs}):
            return "add_sub_only"
        return "other" if _native.is_solvable(*row.puzzle, keywords) else "unsolvable"
    except LimitError:
        return "unknown"


class Examined:
    """A dataset's report, and the first line of each of its puzzles."""

    def __init__(self, reading: Reading, other: "Examined | None" = None) -> None:
        self.first_lines: dict[Key, int] = {}
        duplicates, overlap = [], []
        kinds = defaultdict[str, list[int]](list)
        for row, key, keywords in reading:
            kinds[_kind(row, keywords)].append(row.line)
            if key in self.first_lines:
                duplicates.append(Repeat(line=row.line, same_as=self.first_lines[key]))
            self.first_lines.setdefault(key, row.line)
            if other and key in other.first_lines:
                overlap.append(Repeat(line=row.line, same_as=other.first_lines[key]))
        self.report: DatasetReport = DatasetReport(
            row_count=len(self.first_lines) + len(duplicates),
            puzzle_count=len(self.first_lines),
            duplicates=tuple(duplicates),
            unsolvable=tuple(kinds["unsolvable"]),
            add_sub_only=tuple(kinds["add_sub_only"]),
            unknown=tuple(kinds["unknown"]),
            bad_lines=tuple(reading.bad_lines),
            overlap=tuple(overlap) if other else None,
            other=other.report if other else None,
        )


def examine(source: Source, other: Source | None = None, **options: Unpack[AuditOptions]) -> DatasetReport:
    """Finds the rows that repeat, that have no solution, that need only + and −, or that are in `other`.

    A bad row raises, unless `skip_bad` is set: then it is left out and listed.
    """
    reading = Reading(source, options, "puzzles")
    try:
        second = None if other is None else Examined(Reading(other, options, "puzzles"))
    except InputError as error:
        raise InputError(f"the other dataset: {error}") from None
    return Examined(reading, second).report
