"""The keywords, named as the command's flags are. scripts/generate writes this from their definitions."""

from collections.abc import Sequence
from typing import TypedDict

from make24._types import NumberLike, Range, Source


class Options(TypedDict, total=False):
    rules: str | None
    intermediates: str | None
    use: str | None
    ops: str | Sequence[str] | None
    keep_order: bool | None
    no_brackets: bool | None
    max_digits: int | None
    faces: int | str | None
    deck: Range | None
    size: Range | None
    signed: bool | None
    lang: str | None
    threads: int | None
    time_limit: float | str | None
    memory_limit: int | str | None


class GameOptions(Options, total=False):
    target: NumberLike
    targets: Range | None


class ReadingOptions(TypedDict, total=False):
    cards_column: str | None
    target_column: str | None
    pattern: str | None
    sheet: int | str | None


class DrawOptions(GameOptions, ReadingOptions, total=False):
    seed: int | None
    level: Range | None
    unsolvable: float | str | None
    rate: bool | None
    model: int | None
    exclude: Source | None
    shard: tuple[int, int] | str | None


class DealOptions(DrawOptions, total=False):
    split: str | None


class SelectionOptions(TypedDict, total=False):
    require: str | Sequence[str] | None
    shuffle: bool | None


class RowOptions(TypedDict, total=False):
    solution_count: bool | None
    heuristic: str | None
    max_nodes: int | None
    beam: int | None
    trace_style: str | None


class EpisodeOptions(TypedDict, total=False):
    mode: str | None
    max_turns: int | None
