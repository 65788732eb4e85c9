"""Puzzles out of files and tables, as the library reads them."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from make24 import _native
from make24._columns import CLASSIC_RULES, RULES_COLUMN, Chosen
from make24._errors import InputError
from make24._transcribing import transcribed
from make24._types import Number, Source, Target

_READING_OPTIONS = (*CLASSIC_RULES, "rules", "deck", "size", "target", "targets", "lang")


class Row(NamedTuple):
    line: int
    error: str | None
    """What is wrong with the row, whose other fields then mean nothing."""
    cards: tuple[Number, ...] = ()
    target: Number = 0
    answer: str = ""
    rules: str | None = None
    cells: Sequence[str | None] = ()
    """The text in each of the other columns that were asked for."""


class Table:
    """Rows that can be read again and again. Each reading gives the puzzles and one other column."""

    def __init__(self, path: Path, chosen: Chosen, options: Mapping[str, Any]) -> None:
        self._path, self._chosen = path, chosen
        self._options = {name: value for name, value in options.items() if name in _READING_OPTIONS}

    def _read(self, answer: str | None, with_answers: bool = True) -> _native.Rows:
        return _native.Rows(self._path, (*self._chosen[:2], answer, with_answers), self._options)

    def has_column(self, name: str | None) -> bool:
        """Whether the first good row has this column, or with `None` a column of answers."""
        rows = zip(self._read(None, with_answers=False), self._read(name), strict=False)
        return next((not lacks for (_, puzzle, *_), (*_, lacks) in rows if puzzle), False)

    def require(self, *names: str | None) -> None:
        """Raises unless some row has each of the columns named."""
        for name in filter(None, names):
            is_found = any(puzzle for _, puzzle, *_ in self._read(name))
            if not is_found and any(not row.error for row in self.rows()):
                raise InputError(f"there is no column named {name!r}")

    def _column(self, name: str | None) -> Iterator[str | None]:
        """The text of a cell for each row, or `None` where there is no such column. It never ends."""
        if name is not None:
            yield from (text if puzzle else None for _, puzzle, _, text, _ in self._read(name))
        yield from repeat(None)

    def rows(self, with_answers: bool = False, columns: Sequence[str | None] = ()) -> Iterator[Row]:
        """Each row, good or bad."""
        others = map(self._column, (RULES_COLUMN, *columns))
        rows = zip(self._read(self._chosen.answer, with_answers), *others, strict=False)
        for (line, puzzle, _, text, _), rules, *cells in rows:
            yield (
                Row(line, text)
                if puzzle is None
                else Row(line, None, puzzle[0], puzzle[1], text, rules, cells)
            )

    def puzzles(self) -> Iterator[tuple[tuple[Number, ...], Target]]:
        """The cards of each row, and its target or else `...`. A bad row raises."""
        for line, puzzle, has_target, text, _ in self._read(None, with_answers=False):
            if puzzle is None:
                raise refusal(line, text)
            yield puzzle[0], puzzle[1] if has_target else ...


@contextmanager
def open_table(source: Source, chosen: Chosen, options: Mapping[str, Any]) -> Iterator[Table]:
    """The rows of a file, of standard input if it is `-`, or of anything that iterates over rows."""
    with TemporaryDirectory(prefix="make24-") as scratch:
        yield Table(transcribed(source, chosen, Path(scratch)), chosen, options)


def refusal(line: int, error: str) -> InputError:
    return InputError(f"line {line}: {error}")


class Exclusions(list[tuple[tuple[Number, ...], Target]]):
    """Puzzles to leave out of a deal, which have been read."""


def _is_path(item: object) -> bool:
    """Any other string is a hand."""
    return isinstance(item, os.PathLike) or (isinstance(item, str) and os.path.isfile(item))


def read_exclusions(exclude: Source, options: Mapping[str, Any]) -> Exclusions:
    """The puzzles of one source, or of each file in a list of paths."""
    if isinstance(exclude, Exclusions):
        return exclude
    is_files = isinstance(exclude, list | tuple) and all(map(_is_path, exclude))
    sources: Any = exclude if is_files else [exclude]
    found = Exclusions()
    for source in sources:
        try:
            with open_table(source, Chosen(), options) as table:
                found += table.puzzles()
        except InputError as error:
            name = f" {os.fspath(source)!r}" if isinstance(source, str | os.PathLike) else ""
            raise InputError(f"exclude{name}: {error}") from None
    return found
