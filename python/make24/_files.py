"""Paths, and files that appear whole or not at all."""

import os
import re
import stat
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from make24._errors import InputError


def local_path(path: str | os.PathLike[str]) -> Path:
    # `Path` would take `s3://bucket` for a folder named `s3:`.
    if isinstance(path, str) and re.match(r"\w\w+://", path):
        raise InputError(f"{path!r} is not on this machine; give a local path")
    return Path(path).expanduser()


def _identity(file: Any) -> tuple[int, int] | None:
    """What tells a regular file from all others, given its path, `-` for standard input, or an open file."""
    try:
        if isinstance(file, str | os.PathLike):
            found = os.fstat(sys.stdin.fileno()) if str(file) == "-" else Path(file).expanduser().stat()
        else:
            found = os.fstat(file.fileno())
    except (AttributeError, OSError, RuntimeError, ValueError):
        return None
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None


def is_among(output: object, sources: object) -> bool:
    """Whether `output` is, under any name or link, the file that `sources` is, or one of those it lists."""
    each = sources if isinstance(sources, list | tuple) else [sources]
    # A list of rows is no list of files, and may be long.
    return _identity(output) in takewhile(bool, map(_identity, each))


def refuse_shared(outputs: Iterable[Path], exclude: object) -> None:
    """Raises if one of `outputs` is another of them, or is a file of puzzles to `exclude`."""
    earlier: dict[object, Path] = {}
    for path in outputs:
        file = path.resolve()
        if is_among(file, exclude):
            raise InputError(f"{str(path)!r} is both an output and a file to exclude; write to another file")
        if (other := earlier.setdefault(_identity(file) or file, path)) != path:
            raise InputError(f"{str(other)!r} and {str(path)!r} are the same file; give each its own")


@contextmanager
def all_or_none(paths: Collection[Path]) -> Iterator[list[Path]]:
    """A draft for each of `paths`. They take those names together, and only if the block succeeds.

    So a failure leaves no short dataset, and spoils no old one.
    """
    for path in paths:
        if path.exists() and not path.is_file():
            raise InputError(f"{str(path)!r} is a folder or a device; name a file")
    # A link is written through, not replaced.
    files, drafts = [path.resolve() for path in paths], []
    with ExitStack() as folders:
        for file in files:
            file.parent.mkdir(parents=True, exist_ok=True)
            folder = folders.enter_context(TemporaryDirectory(prefix=".make24-", dir=file.parent))
            drafts.append(Path(folder, "draft"))
        yield drafts
        for draft in drafts:
            # Some file systems report a full disk only now.
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
        for draft, file in zip(drafts, files, strict=True):
            draft.replace(file)
