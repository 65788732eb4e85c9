"""Dealing and grading on a cluster, with Ray Data.

These use the Ray that you have started or joined with `ray.init`, and never start one themselves.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from make24 import _native
from make24._columns import for_reader, for_row
from make24._dealing import batches
from make24._errors import DealError, InputError
from make24._extras import need
from make24._layouts import DatasetOptions, Layout
from make24._options import Options
from make24._public import publish
from make24._types import Target, Unpack

if TYPE_CHECKING:
    import pyarrow
    from ray.data import Dataset

__all__ = ["deal", "grade"]

# References to Arrow tables in Ray's object store.
_Blocks: TypeAlias = list[Any]

# So many puzzles are dealt on the driver, to find bad options and the share of indices that hold a puzzle.
_SAMPLE = 64
# Past this, a deal whose shards come back empty is taken to have run out.
_MOST_INDICES_PER_ROW = 1 << 22
_GRADES = {"correct": "bool", "verdict": "string", "plain": "bool", "expression": "string"}


def _ray_data() -> Any:
    if not need("ray").is_initialized():
        raise RuntimeError("Ray is not running: call ray.init() first")
    return need("ray.data")


def _deal_shards(shards: pyarrow.Table, layout: Layout, starts: range) -> Iterator[pyarrow.Table]:
    dealer = layout.dealer(threads=1)
    window = dealer.gapless_window if dealer.is_mixed else dealer.window
    for shard in shards["id"].to_pylist():
        yield layout.table(window(starts[shard], min(starts[shard] + starts.step, starts.stop)))


def _deal_round(layout: Layout, starts: range) -> tuple[_Blocks, int]:
    """The blocks of the shards that begin at `starts`, in order, and how many rows they have."""
    shards = _ray_data().range(len(starts), override_num_blocks=len(starts))
    shards.context.execution_options.preserve_order = True
    keywords = {"layout": layout, "starts": starts}
    part = shards.map_batches(_deal_shards, batch_size=None, batch_format="pyarrow", fn_kwargs=keywords)
    part = part.materialize()
    return (part.to_arrow_refs() if part.count() else []), part.count()


def _deal_one_kind(layout: Layout, n: int, rows_per_shard: int, indices_per_row: float) -> _Blocks:
    """Deals rounds of shards until they have `n` rows or more."""
    width, end = math.ceil(min(rows_per_shard, n) * indices_per_row), layout.dealer().index_count
    blocks, start, count = [], 0, 0
    while count < n:
        indices = min(1.05 * (n - count) * indices_per_row, end - start)
        stop = start + max(1, math.ceil(indices / width)) * width
        found, found_count = _deal_round(layout, range(start, stop, width))
        if not found and (start >= end or indices_per_row > _MOST_INDICES_PER_ROW):
            raise DealError(f"only {count} puzzles that fit were found; widen the deck or drop a filter")
        blocks += found
        start, count = stop, count + found_count
        indices_per_row = start / count if found else 4 * indices_per_row
    return blocks


def _deal_on_driver(layout: Layout, n: int) -> _Blocks:
    return [need("ray").put(layout.table(batch)) for batch in batches(layout.dealer().stream(n))]


def _deal_both_kinds(layout: Layout, n: int, rows_per_shard: int) -> _Blocks:
    blocks, count = _deal_round(layout, range(0, n, rows_per_shard))
    if count == n:
        return blocks
    # After a gap, the share is kept only by dealing each row after those before it.
    return _deal_on_driver(layout, n)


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
    if len(sample["index"]) == n:
        return data.from_arrow(layout.table(sample))
    if not dealer.has_windows:
        blocks = _deal_on_driver(layout, n)
    elif dealer.is_mixed:
        blocks = _deal_both_kinds(layout, n, rows_per_shard)
    else:
        indices_per_row = (sample["index"][-1] + 1) / len(sample["index"])
        blocks = _deal_one_kind(layout, n, rows_per_shard, indices_per_row)
    # `union` would interleave the blocks of the rounds.
    joined = data.from_arrow_refs(blocks)
    joined.context.execution_options.preserve_order = True
    return joined.limit(n).materialize()


def _grade_batch(batch: pyarrow.Table, prefix: str, options: Mapping[str, Any]) -> pyarrow.Table:
    checks = []
    for cells in batch.to_pylist():
        row = _native.read_row(cells, for_reader(options), "answers")
        if len(row.answers) > 1:
            raise InputError("a row has a list of samples; give each its own row first, as flat_map does")
        cards, target = row.puzzle
        checks.append(_native.check(cards, row.answers[0], target, **for_row(row, options)))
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
    pattern: str | None = None,
    prefix: str = "",
    **options: Unpack[Options],
) -> Dataset:
    """`dataset` with the columns `correct`, `verdict`, `plain` and `expression` added, each after `prefix`.

    It is lazy, as `map_batches` is. A row with bad puzzle data fails the job.
    """
    _ray_data()
    _native.check([1], "", target, strict=strict, **options)
    columns = {"cards_column": cards_column, "target_column": target_column, "answer_column": answer_column}
    keywords = {
        "prefix": prefix,
        "options": {
            "threads": 1,
            **options,
            **columns,
            "pattern": pattern,
            "target": target,
            "strict": strict,
        },
    }
    return dataset.map_batches(_grade_batch, batch_size=None, batch_format="pyarrow", fn_kwargs=keywords)


publish(globals())
