"""Puzzles as Parquet files and Hugging Face datasets.

Each function takes the keywords of `make24.deal`, with a seed of 0 unless one is given, and these:

- `layout`: `nums` for the columns `nums`, `target` and `solution`, or `verl` for verl's.
- `prompt`: add a `prompt` column. `True` states the puzzle and its rules in English; a string has `{nums}`
  and `{target}` filled in; a function is called with the two.
- `chat`: make the prompt a list of one user message, as it always is for verl.
- `traces`: add a `trace` column with the solution worked as `a + b = c (left: …)`.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from make24._dealing import batches, settled
from make24._extras import need
from make24._layouts import DatasetOptions, Layout, SplitsOptions
from make24._types import Unpack

if TYPE_CHECKING:
    import pyarrow
    from datasets import Dataset, DatasetDict

__all__ = ["to_dataset", "to_dataset_dict", "to_table", "write_parquet", "write_splits"]


def _tables(layout: Layout, n: int) -> Iterator[pyarrow.Table]:
    return map(layout.table, batches(layout.dealer().stream(n)))


def _table(layout: Layout, n: int) -> pyarrow.Table:
    return need("pyarrow").concat_tables([layout.table(), *_tables(layout, n)])


def _write(files: Mapping[Path, tuple[Layout, int]], folder: Path) -> None:
    """Writes all of the files or none, so that a failure leaves no short dataset and spoils no old one."""
    parquet = need("pyarrow.parquet")
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".make24-", dir=folder) as scratch:
        for path, (layout, n) in files.items():
            with parquet.ParquetWriter(Path(scratch, path.name), layout.table().schema) as writer:
                for table in _tables(layout, n):
                    writer.write_table(table)
        for path in files:
            Path(scratch, path.name).replace(path)


def _splits(sizes: Mapping[str, int], options: SplitsOptions) -> dict[str, tuple[Layout, int]]:
    if "split" in options:
        raise TypeError("the sizes name the splits, so split cannot be given too")
    shared = settled({"seed": 0, **options})
    return {split: (Layout(**shared, split=split), n) for split, n in sizes.items()}


def to_table(n: int, **options: Unpack[DatasetOptions]) -> pyarrow.Table:
    """`n` puzzles as a `pyarrow.Table`."""
    return _table(Layout(**options), n)


def write_parquet(path: str | os.PathLike[str], n: int, **options: Unpack[DatasetOptions]) -> Path:
    """Streams `n` puzzles to a Parquet file, in constant memory."""
    file = Path(path).expanduser()
    _write({file: (Layout(**options), n)}, file.parent)
    return file


def write_splits(
    folder: str | os.PathLike[str], sizes: Mapping[str, int], **options: Unpack[SplitsOptions]
) -> dict[str, Path]:
    """Writes `train.parquet` and so on, for `sizes` such as `{"train": 8000, "test": 1000}`.

    A puzzle belongs to `train`, `validation` or `test` whatever the seed and the order of its cards, so
    splits never overlap, even between datasets.
    """
    home = Path(folder).expanduser()
    splits = _splits(sizes, options)
    paths = {split: home / f"{split}.parquet" for split in splits}
    _write({paths[split]: part for split, part in splits.items()}, home)
    return paths


def to_dataset(n: int, **options: Unpack[DatasetOptions]) -> Dataset:
    """`n` puzzles as a Hugging Face `Dataset` in memory."""
    return need("datasets").Dataset(_table(Layout(**options), n), split=options.get("split"))


def to_dataset_dict(sizes: Mapping[str, int], **options: Unpack[SplitsOptions]) -> DatasetDict:
    """The splits of `write_splits` as a Hugging Face `DatasetDict` in memory."""
    hub = need("datasets")
    splits = _splits(sizes, options).items()
    return hub.DatasetDict({split: hub.Dataset(_table(*part), split=split) for split, part in splits})
