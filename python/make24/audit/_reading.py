"""The good rows of a source, each with the keywords to judge it by."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeAlias

from make24 import _native
from make24._columns import for_row
from make24._errors import InputError
from make24._options import Options, ReadingOptions
from make24._results import Result
from make24._sources import Purpose, read_rows, refusal
from make24._types import Number, NumberLike, Source

Key: TypeAlias = tuple[tuple[Number, ...], Number | str]


class AuditOptions(Options, ReadingOptions, total=False):
    target: NumberLike
    skip_bad: bool


@dataclass(frozen=True, kw_only=True)
class BadLine(Result):
    """A row that was left out because its puzzle cannot be read."""

    line: int
    error: str


class Reading:
    """One pass over rows. The first bad one is an error, unless they are to be skipped and listed."""

    def __init__(self, source: Source, options: Mapping[str, Any], purpose: Purpose) -> None:
        self._options = dict(options)
        self._skips = self._options.pop("skip_bad", False)
        self.bad_lines: list[BadLine] = []
        self._rows = self._good(source, purpose)
        first = next(self._rows, None)
        if first is None and self.bad_lines:
            raise refusal(self.bad_lines[0].line, self.bad_lines[0].error)
        if first is None:
            raise InputError("there are no rows")
        self.first = first
        # An unknown keyword is refused whatever is done with the rows.
        _native.read_puzzle([1], ..., for_row(first, self._options))

    def _good(self, source: Source, purpose: Purpose) -> Iterator[_native.Row]:
        for row in read_rows(source, self._options, purpose):
            if not isinstance(row, tuple):
                yield row
            elif self._skips:
                self.bad_lines.append(BadLine(line=row[0], error=row[1]))
            else:
                raise refusal(*row)

    def __iter__(self) -> Iterator[tuple[_native.Row, Key, Mapping[str, Any]]]:
        """Each good row, what makes another the same puzzle, and its rules in full."""
        known: dict[tuple[Any, ...], Mapping[str, Any]] = {}
        for row in chain([self.first], self._rows):
            rules = tuple(row.rules.values())
            if rules not in known:
                keywords = for_row(row, self._options)
                known[rules] = keywords | _native.read_rules(keywords)
            cards, target = row.puzzle
            yield row, (cards if known[rules]["keep_order"] else tuple(sorted(cards)), target), known[rules]
