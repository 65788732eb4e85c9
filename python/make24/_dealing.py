"""Seeded sets of puzzles."""

import os
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from make24 import _native
from make24._options import DealOptions, ReadingOptions
from make24._results import Dealt, from_columns
from make24._types import Unpack

Columns: TypeAlias = dict[str, list[Any]]

# Enough to find that a small game has too few puzzles, before their memory is counted.
_FIRST_BATCH = 1 << 11
_LARGEST_BATCH = 1 << 15
_BYTES_PER_PUZZLE = 320


def settled(options: Mapping[str, Any]) -> dict[str, Any]:
    """`options` with the seed chosen and the exclusions read, so that they deal the same anywhere."""
    chosen = dict(options)
    if chosen.get("seed") is None:
        chosen["seed"] = int.from_bytes(os.urandom(8), "little")
    if chosen.get("exclude") is not None:
        # The command starts by importing this module, and should not wait for the readers.
        from make24._sources import read_exclusions

        chosen["exclude"] = read_exclusions(chosen["exclude"], chosen)
    return {name: value for name, value in chosen.items() if name not in ReadingOptions.__annotations__}


def batches(stream: _native.Stream, first: int = _FIRST_BATCH) -> Iterator[Columns]:
    """The puzzles of `stream`, in batches that double in size from `first`."""
    size = first
    while (columns := stream.take(size))["cards"]:
        yield columns
        size = min(2 * size, _LARGEST_BATCH)


def deal(n: int = 1, **options: Unpack[DealOptions]) -> list[Dealt]:
    """`n` different puzzles, drawn evenly from those that fit, each with a solution.

    A seed gives the same puzzles as the command's `--seed`, on any machine; without one the draw is
    random. If fewer than `n` fit, this raises `DealError`.
    """
    dealer, puzzles = _native.Dealer([settled(options)], "deal"), []
    for batch in batches(dealer.stream(n)):
        dealer.afford(n, _BYTES_PER_PUZZLE)
        puzzles += from_columns(Dealt, batch)
    return puzzles


def iter_deal(n: int, **options: Unpack[DealOptions]) -> Iterator[Dealt]:
    """The puzzles of `deal`, worked out as they are needed and in constant memory."""
    stream = _native.Dealer([settled(options)], "deal").stream(n)
    return (dealt for batch in batches(stream, first=1) for dealt in from_columns(Dealt, batch))
