"""Puzzles as Parquet files and Hugging Face datasets.

Each function takes the keywords of `make24.deal`, with a seed of 0 unless one is given, and these:

- `layout`: `nums` for the columns `nums`, `target` and `solution`; `sft` for `prompt` and `completion` too;
  or `verl` for verl's, to which `tools` adds what its tools need.
- `prompt`: add a `prompt` column. `True` states the puzzle and its rules in the language `lang`; a string has
  `{nums}` and `{target}` filled in; a function is called with the two.
- `chat`: make the prompt a list of messages, as it always is for verl. `system` is the first of them.
- `prefill`: the first words of the model's reply.
- `data_source`: the value of the column of that name.
- `shuffle`: give the cards in a seeded order, and not sorted.
- `require`: keep the puzzles that cannot be solved without one of these operators, such as `"mul,div"`.
- `mix`: give levels their shares, as `{1: 0.2, "2..5": 0.8}` does.
- `stages`: a curriculum, as a list of the keywords that each stage changes. No puzzle is in two stages.
- `solution_count`: add a column with the number of different ideas that solve the puzzle.
- `trace`: add a `trace` column. `True` works the solution as `a + b = c (left: …)`. `"dfs"` and `"bfs"` show
  a search with its dead ends, which `heuristic`, `max_nodes`, `beam` and `trace_style` shape.
"""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from make24._dealing import batches, settled
from make24._errors import InputError
from make24._extras import need
from make24._files import all_or_none, local_path, refuse_shared
from make24._layouts import DatasetOptions, Layout, SplitsOptions
from make24._public import publish
from make24._types import Unpack

if TYPE_CHECKING:
    import pyarrow
    from datasets import Dataset, DatasetDict

__all__ = ["to_dataset", "to_dataset_dict", "to_table", "write_parquet", "write_splits"]


def _table(layout: Layout, n: int) -> pyarrow.Table:
    dealer, tables = layout.dealer(), [layout.table()]
    for table in map(layout.table, batches(dealer.stream(n))):
        dealer.afford(n, table.nbytes // len(table))
        tables.append(table)
    return need("pyarrow").concat_tables(tables)


def _write(parts: Mapping[Path, tuple[Layout, int]]) -> None:
    parquet = need("pyarrow.parquet")
    with all_or_none(parts) as drafts:
        # A bad count is refused before the first file takes its time.
        streams = [(layout, layout.dealer().stream(n)) for layout, n in parts.values()]
        for draft, (layout, stream) in zip(drafts, streams, strict=True):
            with parquet.ParquetWriter(draft, layout.table().schema) as writer:
                for batch in batches(stream):
                    writer.write_table(layout.table(batch))


def _splits(sizes: Mapping[str, int], options: SplitsOptions) -> dict[str, tuple[Layout, int]]:
    if not isinstance(sizes, Mapping) or not all(isinstance(name, str) for name in sizes):
        raise TypeError('sizes must give each split its count, as {"train": 8000, "test": 1000} does')
    if "split" in options:
        raise TypeError("the sizes name the splits, so split cannot be given too")
    shared = settled({"seed": 0, **options})
    splits = {name: (Layout(**shared, split=name), n) for name, n in sizes.items()}
    if len({layout.split for layout, _ in splits.values()}) < len(splits):
        raise InputError(f"two of {', '.join(sizes)} name the same split, so they would share their puzzles")
    return splits


def to_table(n: int, **options: Unpack[DatasetOptions]) -> pyarrow.Table:
    """`n` puzzles as a `pyarrow.Table`."""
    return _table(Layout(**options), n)


def write_parquet(path: str | os.PathLike[str], n: int, **options: Unpack[DatasetOptions]) -> Path:
    """Streams `n` puzzles to a Parquet file, in constant memory."""
    file = local_path(path)
    refuse_shared([file], options.get("exclude"))
    _write({file: (Layout(**options), n)})
    return file


def write_splits(
    folder: str | os.PathLike[str], sizes: Mapping[str, int], **options: Unpack[SplitsOptions]
) -> dict[str, Path]:
    """Writes `train.parquet` and so on, for `sizes` such as `{"train": 8000, "test": 1000}`.

    A puzzle belongs to `train`, `validation` or `test` whatever the seed and the order of its cards, so
    splits never overlap, even between datasets.
    """
    home = local_path(folder)
    splits = _splits(sizes, options)
    paths = {split: home / f"{split}.parquet" for split in splits}
    refuse_shared(paths.values(), options.get("exclude"))
    _write({paths[split]: part for split, part in splits.items()})
    return paths


def to_dataset(n: int, **options: Unpack[DatasetOptions]) -> Dataset:
    """`n` puzzles as a Hugging Face `Dataset` in memory."""
    hub, layout = need("datasets"), Layout(**options)
    return hub.Dataset(_table(layout, n), split=layout.split)


def to_dataset_dict(sizes: Mapping[str, int], **options: Unpack[SplitsOptions]) -> DatasetDict:
    """The splits of `write_splits` as a Hugging Face `DatasetDict` in memory."""
    hub = need("datasets")
    splits = _splits(sizes, options).items()
    return hub.DatasetDict({name: hub.Dataset(_table(*part), split=part[0].split) for name, part in splits})


publish(globals())
