"""Many puzzles at once: a range of targets, or a whole deck."""

from make24 import _native
from make24._options import GameOptions, Options
from make24._results import Census, CensusRow, Made, Reach, TargetCount, from_row
from make24._types import Cards, Range, Unpack


def targets(
    cards: Cards, targets: Range | None = None, *, solutions: bool = False, **options: Unpack[Options]
) -> Reach:
    """Which of `targets` the hand can make. They default to the preset's range, or else 1 to 100."""
    row = _native.targets(cards, {**options, "targets": targets, "solutions": solutions})
    found = {made["target"]: made["solution"] for made in row["solutions"]} if solutions else None
    return from_row(Reach, row, solutions=found)


def values(cards: Cards, *, solutions: bool = False, **options: Unpack[Options]) -> list[Made]:
    """Every value that the hand can make, from the lowest up, as `make24 targets --all` lists them."""
    return [from_row(Made, row) for row in _native.values(cards, {**options, "solutions": solutions})]


def first_missing(cards: Cards, **options: Unpack[Options]) -> int:
    """The lowest target that the hand cannot make, counting from 1."""
    return _native.first_missing(cards, options)


def census(*, count: bool = False, distinct: str = "ideas", **options: Unpack[GameOptions]) -> Census:
    """Tries every hand of the deck at every target. `count` counts their solutions too."""
    row = _native.census({**options, "distinct": distinct if count else None})
    extremes = {name: from_row(TargetCount, row[name]) for name in ("hardest", "easiest")}
    return from_row(Census, row, **extremes)


def census_rows(
    *, count: bool = False, distinct: str = "ideas", **options: Unpack[GameOptions]
) -> list[CensusRow]:
    """Every puzzle that `census` counts, in order, each with its easiest solution."""
    rows: list[CensusRow] = []
    _native.census_rows(
        lambda row: rows.append(from_row(CensusRow, row)),
        {**options, "distinct": distinct if count else None},
    )
    return rows
