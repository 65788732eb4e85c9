"""Examining a dataset."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from make24 import _native
from make24._columns import chosen_in
from make24._errors import InputError, LimitError
from make24._sources import Row, Table, open_table
from make24._types import Source, Unpack
from make24.audit._reading import AuditOptions, Key, Reading
from make24.audit._reports import DatasetReport, Repeat


def _kind(row: Row, keywords: Mapping[str, Any]) -> str:
    signs = "".join(sign for sign in keywords["ops"] if sign in "+-")
    try:
        if signs and _native.is_solvable(row.cards, row.target, {**keywords, "ops": signs}):
            return "add_sub_only"
        return "other" if _native.is_solvable(row.cards, row.target, keywords) else "unsolvable"
    except LimitError:
        return "unknown"


class Examined:
    """A dataset's report, and the first line of each of its puzzles."""

    def __init__(self, table: Table, options: Mapping[str, Any], other: "Examined | None" = None) -> None:
        self.first_lines: dict[Key, int] = {}
        reading, duplicates, overlap = Reading(options), [], []
        kinds = defaultdict[str, list[int]](list)
        for row, key, keywords in reading.good(table.rows()):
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
    with open_table(source, chosen_in(options), options) as table:
        if other is None:
            return Examined(table, options).report
        try:
            with open_table(other, chosen_in(options), options) as other_table:
                second = Examined(other_table, options)
        except InputError as error:
            raise InputError(f"the other dataset: {error}") from None
        return Examined(table, options, second).report
