"""Puzzles out of files and tables.

The library reads text: lines of hands, CSV and JSON. Anything else is first written out as JSON Lines, so
that every source is read by the same rules.
"""

import gzip
import json
import math
import os
import shutil
import sys
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, NamedTuple

from make24 import _native
from make24._answers import answer_text
from make24._batches import is_listing
from make24._extras import need
from make24._results import Dealt, Solution
from make24._rows import CLASSIC_RULES, RULES_COLUMN, Chosen, flattened, with_keywords
from make24._types import Number, Source
from make24.errors import InputError

_LONGEST_LINE = 4 << 20
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_, _USUAL_TARGET = _native.read_puzzle([1], ..., {})
_READING_OPTIONS = (*CLASSIC_RULES, "rules", "deck", "size", "target", "targets", "lang")


class Row(NamedTuple):
    line: int
    cards: tuple[Number, ...]
    target: Number
    answer: str
    rules: str | None
    error: str | None
    """What is wrong with the row, whose other fields then mean nothing."""


def _plain(value: Any) -> object:
    """What `json` should write for a value that it does not know."""
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _cell(value: Any) -> object:
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if isinstance(value, Solution | bytes):
        return answer_text(value)
    if hasattr(value, "tolist"):
        return _cell(value.tolist())
    if isinstance(value, list | tuple):
        is_chat = bool(value) and all(isinstance(item, Mapping) and "role" in item for item in value)
        return answer_text(value) if is_chat else [_cell(item) for item in value]
    return {str(name): _cell(item) for name, item in value.items()} if isinstance(value, Mapping) else value


def _as_row(item: Any) -> Mapping[str, Any]:
    if isinstance(item, Mapping):
        return item
    if isinstance(item, Dealt):
        return item.to_dict()
    if not is_listing(item):
        return {"cards": item}
    parts = list(item)
    is_pair = len(parts) == 2 and is_listing(parts[0])
    return {"cards": list(parts[0]), "target": parts[1]} if is_pair else {"cards": parts}


def _encoded(row: Mapping[str, Any], chosen: Chosen) -> bytes:
    text = json.dumps(_cell(flattened(row, chosen)), ensure_ascii=False, default=_plain)
    try:
        return text.encode()
    except UnicodeEncodeError:
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").encode()


def _items(rows: Any) -> Iterable[Any]:
    if hasattr(rows, "to_batches"):
        return (row for batch in rows.to_batches(1024) for row in batch.to_pylist())
    if hasattr(rows, "iterrows"):
        records: Iterable[Any] = rows.to_dict("records")
        return records
    if not is_listing(rows):
        raise TypeError(f"expected a path or a list of rows, not a {type(rows).__name__}")
    items: Iterable[Any] = rows
    return items


def _parquet_rows(path: Path) -> Iterator[Mapping[str, Any]]:
    try:
        with need("pyarrow.parquet").ParquetFile(path) as file:
            for batch in file.iter_batches(1024):
                yield from batch.to_pylist()
    except need("pyarrow").ArrowException as error:
        raise InputError(f"the Parquet file is damaged: {error}") from None


def _tidied(line: bytes, chosen: Chosen) -> bytes:
    """A line of JSON free of what Python writes and the library does not read. Any other line stays."""
    try:
        found = json.loads(line.decode("utf-8-sig"), parse_float=Decimal)
        rows = found if isinstance(found, list) else [found]
        if not rows or not all(isinstance(row, dict) for row in rows):
            return line
        text = b",".join(_encoded(row, chosen) for row in rows)
    except (ValueError, ArithmeticError, RecursionError):
        return line
    indent = line[: len(line) - len(line.lstrip())]
    return indent + (b"[%s]\n" if rows is found else b"%s\n") % text


def _write_rows(rows: Iterable[Any], chosen: Chosen, path: Path) -> Path:
    with path.open("wb") as out:
        out.writelines(_encoded(_as_row(item), chosen) + b"\n" for item in rows)
    return path


def _copy(stream: IO[bytes] | gzip.GzipFile, path: Path) -> Path:
    with path.open("wb") as out:
        shutil.copyfileobj(stream, out)
    return path


def _as_text(path: Path, chosen: Chosen, scratch: Path) -> Path:
    """A file with the rows of `path` that the library can read, and more than once."""
    if str(path) == "-":
        path = _copy(sys.stdin.buffer, scratch / "piped")
    with path.open("rb") as file:
        if not file.seekable():
            return _as_text(_copy(file, scratch / "piped"), chosen, scratch)
        start = file.read(256).removeprefix(_BYTE_ORDER_MARK)
        file.seek(0)
        if start.startswith(b"\x1f\x8b") and path != scratch / "unzipped":
            try:
                unzipped = _copy(gzip.GzipFile(fileobj=file), scratch / "unzipped")
            except (gzip.BadGzipFile, EOFError, zlib.error) as error:
                raise InputError(f"the gzip file is damaged: {error}") from None
            return _as_text(unzipped, chosen, scratch)
        if start.startswith(b"PAR1"):
            return _write_rows(_parquet_rows(path), chosen, scratch / "rows")
        if not start.lstrip().startswith((b"{", b"[")):
            return path
        with (scratch / "rows").open("wb") as out:
            out.writelines(_tidied(line, chosen) for line in iter(lambda: file.readline(_LONGEST_LINE), b""))
        return scratch / "rows"


class Table:
    """Rows that can be read again and again."""

    def __init__(self, path: Path, chosen: Chosen, options: Mapping[str, Any]) -> None:
        self._path, self._chosen = path, chosen
        self._options = {name: value for name, value in options.items() if name in _READING_OPTIONS}

    def _read(self, answer: str | None, with_answers: bool = True) -> _native.Rows:
        return _native.Rows(self._path, (*self._chosen[:2], answer, with_answers), self._options)

    def has_column(self, name: str | None) -> bool:
        """Whether the first good row has this column, or with `None` a column of answers."""
        rows = zip(self._read(None, with_answers=False), self._read(name), strict=False)
        return next((not lacks for (_, puzzle, _, _), (_, _, _, lacks) in rows if puzzle), False)

    def require(self, *names: str | None) -> None:
        """Raises unless some row has each of the columns named."""
        for name in filter(None, names):
            if not any(puzzle for _, puzzle, _, _ in self._read(name)) and any(
                not row.error for row in self.rows()
            ):
                raise InputError(f"there is no column named {name!r}")

    def column(self, name: str | None) -> Iterator[str | None]:
        """The text of a cell for each row, or `None` where there is no such column. It never ends."""
        if name is not None:
            yield from (text if puzzle else None for _, puzzle, text, _ in self._read(name))
        yield from repeat(None)

    def rows(self, with_answers: bool = False) -> Iterator[Row]:
        """Each row, good or bad."""
        target_column = None if "target" in self._options else self._chosen.target or "target"
        cells = zip(self.column(RULES_COLUMN), self.column(target_column), strict=False)
        rows = self._read(self._chosen.answer, with_answers)
        for (line, puzzle, text, _), (rules, target) in zip(rows, cells, strict=False):
            if puzzle is None:
                yield Row(line, (), 0, "", None, text)
            else:
                is_guessed = target is not None and not target.strip() and puzzle[1] == _USUAL_TARGET
                error = "the target is blank; fill it in, or give a default target" if is_guessed else None
                yield Row(line, *puzzle, text, rules, error)


@contextmanager
def open_table(source: Source, chosen: Chosen, options: Mapping[str, Any]) -> Iterator[Table]:
    """The rows of a file, of standard input if it is `-`, or of anything that iterates over rows."""
    with TemporaryDirectory(prefix="make24-") as scratch:
        if isinstance(source, str | os.PathLike):
            path = _as_text(Path(source), chosen, Path(scratch))
        else:
            path = _write_rows(_items(source), chosen, Path(scratch, "rows"))
        yield Table(path, chosen, options)


def refusal(line: int, error: str) -> InputError:
    return InputError(f"line {line}: {with_keywords(error)}")


def read_puzzles(source: Source, options: Mapping[str, Any]) -> list[tuple[tuple[Number, ...], Number]]:
    """The cards and the target of every row. A row with no target has the game's, if that is one number."""
    puzzles = []
    with open_table(source, Chosen(), options) as table:
        for row in table.rows():
            if row.error:
                raise refusal(row.line, row.error)
            puzzles.append((row.cards, row.target))
    return puzzles
