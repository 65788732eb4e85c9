"""Solving and rating."""

from collections.abc import Iterable

from make24 import _native
from make24._batches import each_target, listed
from make24._options import Options
from make24._results import Rating, Solution, Solutions, from_row
from make24._types import Cards, NumberLike, Target, Unpack


def solve(
    cards: Cards, target: Target = ..., *, method: str = "auto", **options: Unpack[Options]
) -> Solution | None:
    """The solution that is easiest to follow, or `None` if it is proven that there is none.

    The target is 24 unless it is given, here or after `=` in a string of cards.
    """
    found = _native.solve(cards, target, method, options)
    return Solution(**found) if found else None


def solve_batch(
    hands: Iterable[Cards],
    target: Target | Iterable[NumberLike] = ...,
    *,
    method: str = "auto",
    **options: Unpack[Options],
) -> list[Solution | None]:
    """`solve` for each hand, on all cores, with one target for all or one for each."""
    hands = listed("hands", hands)
    each = _native.solve_batch(hands, each_target(target, len(hands)), method, options)
    return [Solution(**found) if found else None for found in each]


def is_solvable(cards: Cards, target: Target = ..., **options: Unpack[Options]) -> bool:
    """Whether there is a solution. This is quicker than finding the easiest."""
    return _native.is_solvable(cards, target, options)


def closest(cards: Cards, target: Target = ..., **options: Unpack[Options]) -> Solution | None:
    """The expression nearest the target, the lower of two as near, or `None` if the rules allow none."""
    found = _native.closest(cards, target, options)
    return Solution(**found) if found else None


def solutions(
    cards: Cards,
    target: Target = ...,
    *,
    distinct: str = "ideas",
    limit: int | None = None,
    method: str = "auto",
    **options: Unpack[Options],
) -> Solutions:
    """The solutions that differ as `ideas`, `forms` or `paths`, up to `limit` of them."""
    listing = {"distinct": distinct, "limit": limit, "method": method}
    row = _native.solutions(cards, target, True, {**options, **listing})
    return from_row(Solutions, row, solutions=tuple(Solution(**each) for each in row["solutions"]))


def count_solutions(
    cards: Cards, target: Target = ..., *, distinct: str = "ideas", **options: Unpack[Options]
) -> int:
    """How many `solutions` would list."""
    return int(_native.solutions(cards, target, False, {**options, "distinct": distinct})["count"])


def rate(
    cards: Cards, target: Target = ..., *, model: int | None = None, **options: Unpack[Options]
) -> Rating:
    """How hard the puzzle is for a person, by the difficulty model of this number or else the newest."""
    return from_row(Rating, _native.rate(cards, target, {**options, "model": model}))
