"""Any source of rows as a text file that the library reads: lines of hands, CSV or JSON.

What it does not read is written out as JSON Lines, so that every source is read by the same rules.
"""

import gzip
import json
import math
import os
import shutil
import sys
import zlib
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from pathlib import Path
from typing import IO, Any

from make24._answers import answer_text
from make24._batches import is_listing
from make24._columns import Chosen, flattened
from make24._errors import InputError
from make24._extras import need
from make24._files import local_path
from make24._native import MAX_LINE_BYTES
from make24._results import Result, Solution
from make24._types import Source

_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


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
    if isinstance(item, Result):
        return item.to_dict()
    if not is_listing(item):
        return {"cards": item}
    parts = list(item)
    is_pair = len(parts) == 2 and is_listing(parts[0])
    return {"cards": list(parts[0]), "target": parts[1]} if is_pair else {"cards": parts}


def _encoded(row: Mapping[str, Any], chosen: Chosen) -> bytes:
    text = json.dumps(
        _cell(flattened(row, chosen)), ensure_ascii=False, separators=(",", ":"), default=_plain
    )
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
    tidy = indent + (b"[%s]\n" if rows is found else b"%s\n") % text
    return tidy if len(tidy) <= MAX_LINE_BYTES else line


def _tidied_lines(file: IO[bytes], chosen: Chosen) -> Iterator[bytes]:
    """The lines of `file`. One near the limit, or past it, is left as it is for the library to judge."""
    starts_line = True
    while piece := file.readline(MAX_LINE_BYTES):
        yield _tidied(piece, chosen) if starts_line and len(piece) < MAX_LINE_BYTES else piece
        starts_line = piece.endswith(b"\n")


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
    if path.is_dir():
        raise InputError(f"{str(path)!r} is a folder; name a file in it, or join its files first")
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
            out.writelines(_tidied_lines(file, chosen))
        return scratch / "rows"


def transcribed(source: Source, chosen: Chosen, scratch: Path) -> Path:
    """A file with the rows of `source`: itself if that will do, and otherwise one in the folder `scratch`."""
    if isinstance(source, str | os.PathLike):
        return _as_text(local_path(source), chosen, scratch)
    return _write_rows(_items(source), chosen, scratch / "rows")
