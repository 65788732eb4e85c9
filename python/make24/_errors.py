"""The exceptions of this package. A value of the wrong type raises the built-in `TypeError`."""

from types import UnionType


class Error(Exception):
    """The base of the others."""


class InputError(Error, ValueError):
    """A puzzle, an option or a row of data is bad. A wrong answer is never an error."""


class DealError(InputError):
    """Fewer puzzles fit than were asked for."""


class LimitError(Error):
    """A limit stopped a search. The answer is unknown, which never means "no solution"."""


class TimeLimitError(LimitError):
    """`time_limit` passed."""


class MemoryLimitError(LimitError):
    """The search needed more than `memory_limit`."""


def expect(kind: type | UnionType, /, **arguments: object) -> None:
    """Raises `TypeError` for the first of `arguments` that is not of this `kind`."""
    for name, value in arguments.items():
        if not isinstance(value, kind):
            raise TypeError(f"{name} must be {getattr(kind, '__name__', kind)}, not {value!r}")
