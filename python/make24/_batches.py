"""The parallel lists that the batch functions take."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from make24._types import Target
from make24.errors import InputError

T = TypeVar("T")


def is_listing(value: Any) -> bool:
    """Whether `value` holds one item for each row, and is not itself one value."""
    is_one = isinstance(value, str | bytes | Mapping) or getattr(value, "ndim", None) == 0
    return not is_one and isinstance(value, Iterable)


def listed(name: str, items: Iterable[T], count: int | None = None) -> list[T]:
    """`items` as a list, which must be `count` long."""
    if not is_listing(items):
        raise TypeError(f"{name} must be a list with an item for each puzzle, not a {type(items).__name__}")
    to_list = getattr(items, "to_pylist", None)
    found: list[T] = to_list() if to_list else list(items)
    if count is not None and len(found) != count:
        raise InputError(f"{name} has {len(found)} items where {count} are needed")
    return found


def each_target(targets: Any, target: Any, count: int) -> list[Target]:
    """A target for each of `count` hands. Either argument may be one for all, or one for each."""
    if targets is not ... and target is not ...:
        raise TypeError("give targets or target, not both")
    given = target if targets is ... else targets
    return listed("targets", given, count) if is_listing(given) else [given] * count
