"""The good rows of a source, each with the keywords to judge it by."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from make24 import _native
from make24._columns import with_rules
from make24._errors import InputError
from make24._results import Result
from make24._sources import Row, refusal
from make24._types import Number, NumberLike, Options

Key: TypeAlias = tuple[tuple[Number, ...], Number]


class AuditOptions(Options, total=False):
    cards_column: str | None
    target_column: str | None
    target: NumberLike
    skip_bad: bool


@dataclass(frozen=True, kw_only=True)
class BadLine(Result):
    """A row that was left out because its puzzle cannot be read."""

    line: int
    error: str


class Reading:
    """One pass over rows. The first bad one is an error, unless they are to be skipped and listed."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        self._options = dict(options)
        self._skips = self._options.pop("skip_bad", False)
        # The table has made use of these.
        for name in ("cards_column", "target_column", "answer_column", "target"):
            self._options.pop(name, None)
        _native.read_puzzle([1], ..., self._options)
        self._keywords: dict[str | None, Mapping[str, Any]] = {}
        self.bad_lines: list[BadLine] = []

    def _keywords_of(self, row: Row) -> Mapping[str, Any]:
        if row.error:
            raise InputError(row.error)
        if row.rules not in self._keywords:
            keywords = with_rules(row.rules, self._options)
            self._keywords[row.rules] = {**keywords, **_native.read_rules(keywords)}
        return self._keywords[row.rules]

    def good(self, rows: Iterable[Row]) -> Iterator[tuple[Row, Key, Mapping[str, Any]]]:
        """Each good row, what makes another the same puzzle, and its rules in full. There is at least one."""
        is_empty = True
        for row in rows:
            try:
                keywords = self._keywords_of(row)
            except (InputError, TypeError) as error:
                if not self._skips:
                    raise refusal(row.line, str(error)) from None
                self.bad_lines.append(BadLine(line=row.line, error=str(error)))
                continue
            is_empty = False
            cards = row.cards if keywords["keep_order"] else tuple(sorted(row.cards))
            yield row, (cards, row.target), keywords
        if is_empty and self.bad_lines:
            raise refusal(self.bad_lines[0].line, self.bad_lines[0].error)
        if is_empty:
            raise InputError("there are no rows")
