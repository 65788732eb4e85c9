"""A log's own verdicts, and its samples."""

import json
from collections.abc import Iterable
from typing import Any

from make24._sources import Table

_COLUMNS = (
    "correct",
    "is_correct",
    "upstream_correct",
    "verdict",
    "acc",
    "make24_reward",
    "trl_reward",
    "reward",
    "score",
    "r",
)
_WORDS_FOR_RIGHT = ("true", "correct", "right", "yes", "y", "pass", "passed", "ok", "对", "正确", "是", "✓")


def usual_column(table: Table) -> str | None:
    """The column of the stored verdicts, if it has a usual name."""
    # Beside a level, `score` says how hard the puzzle is.
    names = (name for name in _COLUMNS if name != "score" or not table.has_column("level"))
    return next(filter(table.has_column, names), None)


def says_right(stored: str) -> bool:
    try:
        # Less than full marks is credit for the format.
        return float(stored.replace(",", ".")) >= 1
    except ValueError:
        return stored.strip().lower() in _WORDS_FOR_RIGHT


def _list_in(cell: str | None) -> list[Any] | None:
    try:
        found = json.loads(cell) if cell and cell.startswith("[") else None
    except (ValueError, RecursionError):
        return None
    return found if isinstance(found, list) else None


def samples(answer: str, stored: str | None) -> Iterable[tuple[str | None, str]]:
    """The answers of a row, which may hold a list of them, each with its stored verdict or an empty one."""
    answers = _list_in(answer)
    if not answers or not all(each is None or isinstance(each, str) for each in answers):
        answers = [answer]
    verdicts = _list_in(stored) or [stored]
    if len(verdicts) != len(answers):
        verdicts = [None] * len(answers)
    return zip(answers, ("" if each is None else str(each).strip() for each in verdicts), strict=True)
