"""What both audits share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from make24._results import Result
from make24._sources import Row, refusal
from make24._types import Number, NumberLike, Options
from make24.errors import InputError

Key: TypeAlias = tuple[tuple[Number, ...], Number]

_MOST_SHOWN = 10


class AuditOptions(Options, total=False):
    target: NumberLike
    skip_bad: bool


@dataclass(frozen=True, slots=True)
class BadLine(Result):
    """A row that was left out because its puzzle cannot be read."""

    line: int
    error: str


class Faults:
    """The bad rows of a source, the first of which is an error unless they are to be skipped."""

    def __init__(self, skip: bool) -> None:
        self._skip = skip
        self.lines: list[BadLine] = []

    def add(self, line: int, error: str) -> None:
        if not self._skip:
            raise refusal(line, error)
        self.lines.append(BadLine(line, error))

    def nothing_read(self) -> InputError:
        return (
            refusal(self.lines[0].line, self.lines[0].error)
            if self.lines
            else InputError("there are no rows")
        )


def key_of(row: Row, keep_order: object = False) -> Key:
    """What makes two rows the same puzzle."""
    return row.cards if keep_order else tuple(sorted(row.cards)), row.target


def counted(count: int, total: int) -> str:
    return f"{count:,} ({count / total:.1%})"


def some(lines: Sequence[object]) -> str:
    """The first few of these lines."""
    shown = ", ".join(map(str, lines[:_MOST_SHOWN])) + (", …" if len(lines) > _MOST_SHOWN else "")
    return f"line {shown}" if len(lines) == 1 else f"lines {shown}"


def section(title: str, rows: Iterable[tuple[str, str]]) -> list[str]:
    """A heading and its rows in two columns, or nothing if there are none."""
    listed = list(rows)
    width = max((len(name) for name, _ in listed), default=0)
    return ["", title, *(f"  {name:<{width}}  {text}" for name, text in listed)] if listed else []


def bad_section(bad: Sequence[BadLine]) -> list[str]:
    shown = ((f"line {each.line}", each.error) for each in bad[:_MOST_SHOWN])
    return section(f"Bad lines, left out: {len(bad):,}", shown)
