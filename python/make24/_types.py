"""What the functions take. These names are for type checkers; the native module checks the values."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from os import PathLike
from types import EllipsisType
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias, TypedDict, Union

if TYPE_CHECKING:
    from make24._results import Solution

Number: TypeAlias = int | Fraction
NumberLike: TypeAlias = SupportsIndex | Fraction | Decimal | float | str
Cards: TypeAlias = str | Iterable[NumberLike]
# `...` stands for a target left out. `None` is refused, as it is usually a hole in the data.
Target: TypeAlias = NumberLike | EllipsisType
Answer: TypeAlias = Union[str, bytes, "Solution", Mapping[str, Any], Sequence[Mapping[str, Any]], None]
Range: TypeAlias = int | range | str
# A file, or rows in memory.
Source: TypeAlias = str | PathLike[str] | Iterable[Any]


class Options(TypedDict, total=False):
    """The rules, named as the command's flags are, then the language of messages and the limits."""

    rules: str | None
    intermediates: str | None
    use: str | None
    ops: str | Sequence[str] | None
    keep_order: bool | None
    faces: int | str | None
    deck: Range | None
    size: Range | None
    lang: str | None
    threads: int | None
    time_limit: float | None
    memory_limit: int | str | None


class GameOptions(Options, total=False):
    target: NumberLike
    targets: Range | None


class ReadingOptions(TypedDict, total=False):
    """Where the puzzles of a source are."""

    cards_column: str | None
    target_column: str | None
    pattern: str | None
    sheet: str | int | None


class DrawOptions(GameOptions, ReadingOptions, total=False):
    seed: int | None
    level: Range | None
    rate: bool
    model: int | None
    unsolvable: float | str | None
    exclude: Source | None
    shard: tuple[int, int] | str | None


class DealOptions(DrawOptions, total=False):
    split: str | None


if TYPE_CHECKING:
    from typing_extensions import Unpack as Unpack
else:
    # Python 3.10 lacks it, and the package has no dependencies.
    import typing

    class _Anything:
        def __class_getitem__(cls, _keywords: object) -> object:
            return Any

    Unpack = getattr(typing, "Unpack", _Anything)
