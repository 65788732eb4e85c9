"""The parallel lists that the batch functions take."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeVar

from make24._errors import InputError
from make24._types import Target

T = TypeVar("T")


def is_listing(value: Any) -> bool:
    """Whether `value` holds one item for each row, and is not itself one value."""
    is_one = isinstance(value, str | bytes | Mapping) or getattr(value, "ndim", None) == 0
    # A data frame iterates over its columns, or their names.
    return not is_one and isinstance(value, Iterable) and not hasattr(type(value), "columns")


def listed(name: str, items: Iterable[T], count: int | None = None) -> list[T]:
    """`items` as a list, which must be `count` long."""
    if not is_listing(items):
        raise TypeError(f"{name} must be a list with an item for each puzzle, not a {type(items).__name__}")
    to_list = getattr(items, "to_pylist", None)
    # It may be endless.
    found: list[T] = to_list() if to_list else list(islice(items, None if count is None else count + 1))
    if count is not None and len(found) != count:
        size = len(found) if len(found) < count else "more"
        raise InputError(f"{name} must have {count} items, not {size}")
    return found


def each_target(target: Any, count: int) -> list[Target]:
    """A target for each of `count` hands, given one for all or one for each."""
    return listed("target", target, count) if is_listing(target) else [target] * count
