"""A log's own verdicts, and its samples."""

from collections.abc import Iterable

from make24._native import Row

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


def usual_column(row: Row) -> str | None:
    """The column of the stored verdicts, if it has a usual name."""
    # Beside a level, `score` says how hard the puzzle is.
    names = (name for name in _COLUMNS if name != "score" or row.cell("level") is None)
    return next((name for name in names if row.cell(name) is not None), None)


def says_right(stored: str) -> bool:
    try:
        # Less than full marks is credit for the format.
        return float(stored.replace(",", ".")) >= 1
    except ValueError:
        return stored.strip().lower() in _WORDS_FOR_RIGHT


def samples(row: Row, stored_column: str | None, by: str | None) -> Iterable[tuple[str, str, str]]:
    """Each answer of a row, with its stored verdict and its group. Either may be empty."""
    answers = row.answers
    stored, groups = ((row.cell(name) if name else None) or [] for name in (stored_column, by))
    if len(stored) != len(answers):
        stored = [""] * len(answers)
    if len(groups) != len(answers):
        groups = [", ".join(groups)] * len(answers)
    return zip(answers, stored, groups, strict=True)
