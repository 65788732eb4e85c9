"""Examining a dataset."""

from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

from make24 import _native
from make24._results import Result
from make24._rows import Chosen, with_rules
from make24._sources import Row, Table, open_table
from make24._types import Source, Unpack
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
from make24.errors import InputError, LimitError


@dataclass(frozen=True, slots=True)
class Repeat(Result):
    """A row, and the first row that has the same puzzle."""

    line: int
    same_as: int

    def __str__(self) -> str:
        return f"{self.line} = {self.same_as}"


@dataclass(frozen=True, slots=True)
class DatasetReport(Result):
    """An examined dataset, whose rows are named by their lines, from 1. `str` gives it as text."""

    count: int
    puzzle_count: int
    duplicates: tuple[Repeat, ...]
    """Rows whose target and cards, in any order, came before."""
    unsolvable: tuple[int, ...]
    add_sub_only: tuple[int, ...]
    """Rows that + and − alone can solve."""
    unknown: tuple[int, ...]
    """Rows on which a limit stopped the search."""
    bad_lines: tuple[BadLine, ...]
    overlap: tuple[Repeat, ...] | None
    """Rows whose puzzle is in the other dataset too, with its line there."""
    other: "DatasetReport | None"

    def __str__(self) -> str:
        findings: dict[str, tuple[object, ...] | None] = {
            "duplicates, up to order": self.duplicates,
            "unsolvable": self.unsolvable,
            "need only + and −": self.add_sub_only,
            "stopped by a limit": self.unknown or None,
            "also in the other dataset": self.overlap,
        }
        rows = (
            (name, f"{counted(len(found), self.count)}: {some(found)}" if found else "0")
            for name, found in findings.items()
            if found is not None
        )
        lines = section(f"{self.count:,} rows, {self.puzzle_count:,} different puzzles", rows)[1:]
        other = ["", f"The other dataset: {self.other}"] if self.other else []
        return "\n".join(lines + bad_section(self.bad_lines) + other)


def _kind(row: Row, options: Mapping[str, Any]) -> str:
    signs = "".join(sign for sign in _native.read_rules(options)["ops"] if sign in "+-")
    try:
        if signs and _native.is_solvable(row.cards, row.target, {**options, "ops": signs}):
            return "add_sub_only"
        return "other" if _native.is_solvable(row.cards, row.target, options) else "unsolvable"
    except LimitError:
        return "unknown"


def _keyed(table: Table, options: Mapping[str, Any], faults: Faults) -> Iterator[tuple[int, Key, str]]:
    for row in table.rows():
        try:
            if row.error:
                raise InputError(row.error)
            rules = with_rules(row.rules, options)
            kind = _kind(row, rules)
        except InputError as error:
            faults.add(row.line, str(error))
        else:
            yield row.line, key_of(row, rules.get("keep_order")), kind


class _Examined:
    """A dataset's report, and the first line of each of its puzzles."""

    def __init__(
        self, table: Table, other: "_Examined | None", skip_bad: bool, options: Mapping[str, Any]
    ) -> None:
        self.first_lines: dict[Key, int] = {}
        faults, duplicates, overlap = Faults(skip_bad), [], []
        kinds: dict[str, list[int]] = {"unsolvable": [], "add_sub_only": [], "unknown": [], "other": []}
        for line, key, kind in _keyed(table, options, faults):
            kinds[kind].append(line)
            if key in self.first_lines:
                duplicates.append(Repeat(line, self.first_lines[key]))
            self.first_lines.setdefault(key, line)
            if other and key in other.first_lines:
                overlap.append(Repeat(line, other.first_lines[key]))
        if not self.first_lines:
            raise faults.nothing_read()
        self.report: DatasetReport = DatasetReport(
            count=len(self.first_lines) + len(duplicates),
            puzzle_count=len(self.first_lines),
            duplicates=tuple(duplicates),
            unsolvable=tuple(kinds["unsolvable"]),
            add_sub_only=tuple(kinds["add_sub_only"]),
            unknown=tuple(kinds["unknown"]),
            bad_lines=tuple(faults.lines),
            overlap=tuple(overlap) if other else None,
            other=other.report if other else None,
        )


def examine_table(
    table: Table, other: Table | None = None, *, skip_bad: bool = False, **options: Any
) -> DatasetReport:
    options.pop("target", None)
    _native.read_puzzle([1], ..., options)
    try:
        second = _Examined(other, None, skip_bad, options) if other else None
    except InputError as error:
        raise InputError(f"the other dataset: {error}") from None
    return _Examined(table, second, skip_bad, options).report


def examine(
    source: Source,
    other: Source | None = None,
    *,
    cards_column: str | None = None,
    target_column: str | None = None,
    **options: Unpack[AuditOptions],
) -> DatasetReport:
    """Finds the rows that repeat, that have no solution, that need only + and −, or that are in `other`.

    A bad row raises, unless `skip_bad` is set: then it is left out and listed.
    """
    chosen = Chosen(cards_column, target_column)
    opened = nullcontext() if other is None else open_table(other, chosen, options)
    with open_table(source, chosen, options) as table, opened as second:
        return examine_table(table, second, **options)
