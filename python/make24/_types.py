"""What the functions take. These names are for type checkers; the native module checks the values."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from os import PathLike
from types import EllipsisType
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias, Union

if TYPE_CHECKING:
    from make24._results import Solution

Number: TypeAlias = int | Fraction
NumberLike: TypeAlias = SupportsIndex | Fraction | Decimal | float | str
Cards: TypeAlias = str | Iterable[NumberLike]
# `...` stands for a target left out. `None` is refused, as it is usually a hole in the data.
Target: TypeAlias = NumberLike | tuple[NumberLike, ...] | EllipsisType
Answer: TypeAlias = Union[str, bytes, "Solution", Mapping[str, Any], Sequence[Mapping[str, Any]], None]
Range: TypeAlias = int | range | str
# A file, or rows in memory.
Source: TypeAlias = str | PathLike[str] | Iterable[Any]

if TYPE_CHECKING:
    from typing_extensions import Unpack as Unpack
else:
    # Python 3.10 lacks it, and the package has no dependencies.
    import typing

    class _Anything:
        def __class_getitem__(cls, _keywords: object) -> object:
            return Any

    Unpack = getattr(typing, "Unpack", _Anything)
