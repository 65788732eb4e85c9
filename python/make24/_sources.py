"""Puzzles out of files and tables, as the library reads them."""

import gzip
import io
import os
import sys
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from typing import Any, Literal, TypeAlias

from make24 import _native
from make24._batches import is_listing
from make24._columns import for_reader
from make24._errors import InputError
from make24._extras import need
from make24._files import local_path
from make24._results import Result
from make24._types import Number, Source, Target

Purpose: TypeAlias = Literal["puzzles", "answers", "either", "exclusions"]
# A bad row is its line and what is wrong with it.
Rows: TypeAlias = Iterator[_native.Row | tuple[int, str]]


def _arrow_rows(batches: Iterable[Any]) -> Iterator[Any]:
    return (row for batch in batches for row in batch.to_pylist())


def _parquet_rows(file: Any) -> Iterator[Any]:
    try:
        yield from _arrow_rows(need("pyarrow.parquet").ParquetFile(file).iter_batches(1024))
    except need("pyarrow").ArrowException as error:
        raise InputError(f"the Parquet file is damaged: {error}") from None


def _opened(source: str | os.PathLike[str], stack: ExitStack) -> Any:
    """The file's bytes, unzipped, or its rows if it is Parquet."""
    path = local_path(source)
    if path.is_dir():
        raise InputError(f"{str(path)!r} is a folder; name a file in it, or join its files first")
    file: Any = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
    if file.peek(2).startswith(b"\x1f\x8b"):
        file = stack.enter_context(gzip.GzipFile(fileobj=file))
    if file.peek(4).startswith(b"PAR1"):
        # Parquet is read from its end.
        can_seek = isinstance(file, io.BufferedReader) and file.seekable()
        return _parquet_rows(file if can_seek else io.BytesIO(file.read()))
    return file


def _items(rows: Any) -> Iterator[Any]:
    if hasattr(rows, "to_batches"):
        return _arrow_rows(rows.to_batches(1024))
    if hasattr(rows, "iterrows"):
        rows = rows.to_dict("records")
    if not is_listing(rows):
        raise TypeError(f"expected a path or a list of rows, not a {type(rows).__name__}")
    return (
        row.to_dict() if isinstance(row, Result) else list(row) if is_listing(row) else row for row in rows
    )


def read_rows(source: Source, options: Mapping[str, Any], purpose: Purpose) -> Rows:
    """The rows of a file, of standard input if it is `-`, or of anything that iterates over rows."""
    with ExitStack() as stack:
        try:
            opened = _opened(source, stack) if isinstance(source, str | os.PathLike) else _items(source)
            yield from _native.Rows(opened, for_reader(options), purpose)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise InputError(f"the gzip file is damaged: {error}") from None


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
            for row in read_rows(source, options, "exclusions"):
                if isinstance(row, tuple):
                    raise refusal(*row)
                cards, target = row.puzzle
                found.append((cards, target if row.has_target else ...))
        except InputError as error:
            name = f" {os.fspath(source)!r}" if isinstance(source, str | os.PathLike) else ""
            raise InputError(f"exclude{name}: {error}") from None
    return found
