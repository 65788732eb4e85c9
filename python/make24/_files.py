"""Paths, and files that appear whole or not at all."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from make24._errors import InputError


def local_path(path: str | os.PathLike[str]) -> Path:
    # `Path` would take `s3://bucket` for a folder named `s3:`.
    if isinstance(path, str) and re.match(r"\w\w+://", path):
        raise InputError(f"{path!r} is not on this machine; give a local path")
    return Path(path).expanduser()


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
