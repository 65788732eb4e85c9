"""Dealing and grading on a cluster, with Ray Data.

These use the Ray that you have started or joined with `ray.init`, and never start one themselves.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from make24 import _native
from make24._columns import Chosen, flattened, locate, puzzle_in
from make24._errors import DealError, InputError
from make24._extras import need
from make24._layouts import DatasetOptions, Layout
from make24._public import publish
from make24._types import Options, Target, Unpack

if TYPE_CHECKING:
    import pyarrow
    from ray.data import Dataset

__all__ = ["deal", "grade"]

# So many puzzles are dealt on the driver, to find bad options and the share of indices that hold a puzzle.
_SAMPLE = 64
# Past this, a deal whose shards come back empty is taken to have run out.
_MOST_INDICES_PER_ROW = 1 << 22
_GRADES = {"correct": "bool", "verdict": "string", "plain": "bool", "expression": "string"}


def _ray_data() -> Any:
    if not need("ray").is_initialized():
        raise RuntimeError("Ray is not running: call ray.init() first")
    return need("ray.data")


def _deal_shards(shards: pyarrow.Table, layout: Layout, start: int, width: int) -> Iterator[pyarrow.Table]:
    dealer = layout.dealer(threads=1)
    for shard in shards["id"].to_pylist():
        first = start + shard * width
        yield layout.table(dealer.window(first, first + width))


def deal(n: int, *, rows_per_shard: int = 50_000, **options: Unpack[DatasetOptions]) -> Dataset:
    """The rows of `make24.datasets.to_table`, in the same order, whatever the workers and the shards.

    A shard is a window of the deal's indices, which depends on nothing but the options. So shards share no
    puzzle, and Ray can run a lost one again. The result is materialized in Ray's object store.
    """
    data, layout = _ray_data(), Layout(**options)
    if rows_per_shard < 1:
        raise InputError("rows_per_shard must be at least 1")
    dealer = layout.dealer()
    sample = dealer.stream(n).take(_SAMPLE)
    if n <= _SAMPLE:
        return data.from_arrow(layout.table(sample))
    indices_per_row = (sample["index"][-1] + 1) / _SAMPLE
    width = math.ceil(min(rows_per_shard, n) * indices_per_row)
    parts, start, count = [], 0, 0
    while count < n:
        indices = min(1.05 * (n - count) * indices_per_row, dealer.index_count - start)
        shard_count = max(1, math.ceil(indices / width))
        shards = data.range(shard_count, override_num_blocks=shard_count)
        shards.context.execution_options.preserve_order = True
        keywords = {"layout": layout, "start": start, "width": width}
        part = shards.map_batches(_deal_shards, batch_size=None, batch_format="pyarrow", fn_kwargs=keywords)
        parts.append(part.materialize())
        if not parts[-1].count() and (start >= dealer.index_count or indices_per_row > _MOST_INDICES_PER_ROW):
            raise DealError(f"only {count} puzzles that fit were found; widen the deck or drop a filter")
        start, count = start + shard_count * width, count + parts[-1].count()
        indices_per_row = start / count if parts[-1].count() else 4 * indices_per_row
    joined = parts[0].union(*parts[1:]) if parts[1:] else parts[0]
    joined.context.execution_options.preserve_order = True
    return joined.limit(n).materialize()


def _grade_batch(
    batch: pyarrow.Table, chosen: Chosen, prefix: str, options: Mapping[str, Any]
) -> pyarrow.Table:
    checks = []
    for row in batch.to_pylist():
        cards, keywords = puzzle_in(row, chosen, options)
        flat = flattened(row, chosen)
        checks.append(_native.check(cards, flat[str(locate(flat, chosen)[2])], **keywords))
    for field, kind in _GRADES.items():
        if prefix + field in batch.column_names:
            raise InputError(f"there is a column named {prefix + field!r} already; give a prefix")
        cells = [getattr(checked, field) for checked in checks]
        batch = batch.append_column(prefix + field, need("pyarrow").array(cells, kind))
    return batch


def grade(
    dataset: Dataset,
    *,
    target: Target = ...,
    strict: bool = False,
    cards_column: str | None = None,
    target_column: str | None = None,
    answer_column: str | None = None,
    prefix: str = "",
    **options: Unpack[Options],
) -> Dataset:
    """`dataset` with the columns `correct`, `verdict`, `plain` and `expression` added, each after `prefix`.

    It is lazy, as `map_batches` is. A row with bad puzzle data fails the job.
    """
    _ray_data()
    _native.check([1], "", target, strict=strict, **options)
    keywords = {
        "chosen": Chosen(cards_column, target_column, answer_column, with_answers=True),
        "prefix": prefix,
        "options": {"threads": 1, **options, "target": target, "strict": strict},
    }
    return dataset.map_batches(_grade_batch, batch_size=None, batch_format="pyarrow", fn_kwargs=keywords)


publish(globals())
